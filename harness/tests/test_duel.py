"""What Classic's High Ground leaves to the second edition: its rules, its levels and its fault."""

import shutil

import pytest
from editions import assert_classic_rules_hold, assets_with
from support import ASSETS, write_replay


def test_classics_rule_tests_hold_under_rules_2_with_its_tuning(headless, tmp_path):
    assets = assets_with(tmp_path, "duel", health=100, round_ticks=3600, frailty=1.1, repeat_loss=0)
    assert_classic_rules_hold(headless, tmp_path, "duel", 21, assets)


@pytest.mark.parametrize("level", ["wharf", "shrine", "spire"])
def test_a_copy_of_a_classic_level_plays_under_rules_2(headless, tmp_path, level):
    shutil.copy(ASSETS / f"duel/rules/1/levels/{level}.json", tmp_path / "mine.json")
    body = "game duel\nlevel ./mine.json\nrules 2\n91 -\nexpect game.scene == fight\n"
    assert headless("run", write_replay(tmp_path / "a.replay", body)).returncode == 0


@pytest.mark.parametrize("skill", ["easy", "normal"])
def test_a_missile_thrown_blind_loses_the_first_match(headless, replay, skill):
    throws = "2 down\n2 down right\n1 right special\n10 -\n" * 4000
    head = f"game duel\nrules 2\noption fighter isaura\noption skill {skill}\n"
    write_replay(replay, f"{head}{throws}expect game.status == lost\nexpect game.cleared == 0\n")
    assert headless("run", replay).returncode == 0
