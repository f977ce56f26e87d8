"""Volley's second edition: what it keeps of Classic, and that a slow player can win it."""

import subprocess

import pytest
from editions import assert_classic_rules_hold, assets_with


def test_classics_rule_tests_hold_under_rules_2_with_no_spin_and_a_plain_score(headless, tmp_path):
    assets = assets_with(
        tmp_path, "pong", spin=0, point_score=0, margin_score=0, top_share=[1, 1, 1]
    )
    assert_classic_rules_hold(headless, tmp_path, "pong", 21, assets)


@pytest.mark.sweep
def test_a_slow_player_wins_the_ladder_on_easy(build):
    command = [build / "bin/reprise-bot", "pong", "--delay", "15", "--option", "skill=easy"]
    assert "expect game.status == won\n" in subprocess.check_output(command, text=True)
