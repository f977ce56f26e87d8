"""What Classic's Lilyhop leaves to the second edition, and how that forgives a slow player."""

import shutil
import subprocess

import pytest
from editions import assert_classic_rules_hold
from support import ASSETS, write_replay


def test_classics_rule_tests_hold_under_rules_2(headless, tmp_path):
    assert_classic_rules_hold(headless, tmp_path, "crossing", 13)


@pytest.mark.parametrize("level", ["millrace", "islands", "bypass", "midnight"])
def test_a_copy_of_a_classic_level_plays_under_rules_2(headless, tmp_path, level):
    for ending in ("json", "txt"):
        shutil.copy(ASSETS / f"crossing/rules/1/levels/{level}.{ending}", tmp_path)
    body = f"game crossing\nlevel ./{level}.json\nrules 2\n300 -\nexpect game.lives == 4\n"
    result = headless("run", write_replay(tmp_path / "a.replay", body))
    assert result.returncode == 0, result.stderr


@pytest.mark.sweep
def test_a_late_bot_wins_on_easy(build):
    command = [build / "bin/reprise-bot", "crossing", "--delay", "15", "--option", "skill=easy"]
    play = subprocess.check_output(command, text=True)
    assert play.endswith("expect game.status == won\nexpect game.cleared == 8\n")
