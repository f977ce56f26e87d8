"""Nine Lives' second edition: what it keeps of Classic, and that a slow player can win it."""

import shutil
import subprocess

import pytest
from editions import assert_classic_rules_hold, assets_with
from support import ASSETS, write_replay


def test_classics_rule_tests_hold_under_rules_2_with_a_press_for_each_strike(headless, tmp_path):
    assets = assets_with(tmp_path, "bossrush", keeps_striking=False)
    assert_classic_rules_hold(headless, tmp_path, "bossrush", 18, assets)


def test_a_copy_of_a_classic_level_plays_under_rules_2(headless, tmp_path):
    shutil.copy(ASSETS / "bossrush/rules/1/levels/baron.json", tmp_path / "mine.json")
    body = "game bossrush\nlevel ./mine.json\nrules 2\n600 -\nexpect boss.boss.phase == 1\n"
    assert headless("run", write_replay(tmp_path / "a.replay", body)).returncode == 0


@pytest.mark.sweep
def test_a_slow_player_wins_on_easy(build):
    command = [build / "bin/reprise-bot", "bossrush", "--delay", "15", "--option", "skill=easy"]
    assert "expect game.status == won\n" in subprocess.check_output(command, text=True)
