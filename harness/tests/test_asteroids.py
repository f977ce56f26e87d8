"""Driftrock's second edition: what it keeps of Classic, and that a slow player can win it."""

import shutil
import subprocess

import pytest
from editions import assert_classic_rules_hold, assets_with
from support import ASSETS, write_replay


def test_classics_rule_tests_hold_under_rules_2_with_three_lives(headless, tmp_path):
    assets = assets_with(tmp_path, "asteroids", spare_lives=[3, 0, 0])
    assert_classic_rules_hold(headless, tmp_path, "asteroids", 26, assets)


def test_a_copy_of_a_classic_level_plays_under_rules_2(headless, tmp_path):
    shutil.copy(ASSETS / "asteroids/rules/1/levels/rings.json", tmp_path / "mine.json")
    body = "game asteroids\nlevel ./mine.json\nrules 2\n60 -\nexpect count.rock_large == 5\n"
    assert headless("run", write_replay(tmp_path / "a.replay", body)).returncode == 0


@pytest.mark.parametrize(("rules", "cleared"), [(1, "> 0"), (2, "== 0")])
def test_spinning_on_the_spot_clears_waves_only_in_classic(headless, replay, rules, cleared):
    ending = f"expect game.status == lost\nexpect game.cleared {cleared}\n"
    write_replay(replay, f"game asteroids\nseed 1\nrules {rules}\n20000 right fire\n{ending}")
    result = headless("run", replay)
    assert result.returncode == 0, result.stderr


@pytest.mark.sweep
def test_a_slow_player_wins_on_easy(build):
    command = [build / "bin/reprise-bot", "asteroids", "--delay", "15", "--option", "skill=easy"]
    assert "expect game.status == won\n" in subprocess.check_output(command, text=True)
