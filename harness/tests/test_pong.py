"""Volley's second edition: what it keeps of Classic, and that a slow player can win it."""

import json
import shutil
import subprocess

import pytest
from support import ASSETS, REPLAYS, bless, replace_once


def test_classics_rule_tests_hold_under_rules_2_with_no_spin_and_a_plain_score(headless, tmp_path):
    tuning = shutil.copytree(ASSETS / "pong", tmp_path / "assets/pong") / "game.json"
    game = json.loads(tuning.read_text())
    game["tuning"] |= {"spin": 0, "point_score": 0, "margin_score": 0, "top_share": [1, 1, 1]}
    tuning.write_text(json.dumps(game))
    rules = shutil.copytree(REPLAYS / "pong/rules", tmp_path / "rules")
    paths = list(rules.glob("*.replay"))
    for path in paths:
        path.write_text(path.read_text().replace("rules 1\n", ""))
        replace_once(path, "game pong\n", "game pong\nrules 2\n")
    assert len(paths) > 20
    bless(headless, rules, "--golden", tmp_path / "golden", "--assets", tmp_path / "assets")


@pytest.mark.sweep
def test_a_slow_player_wins_the_ladder_on_easy(build):
    command = [build / "bin/reprise-bot", "pong", "--delay", "15", "--option", "skill=easy"]
    assert "expect game.status == won\n" in subprocess.check_output(command, text=True)
