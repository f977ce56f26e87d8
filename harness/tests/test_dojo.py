"""What Iron Crane's second edition keeps from Classic, and what it adds."""

import json
import shutil

import pytest
from editions import assert_classic_rules_hold, assets_with
from support import ASSETS, replace_once, trace, write_replay

BELTS = ["white", "yellow", "green", "brown", "black"]


def test_classics_rule_tests_hold_under_rules_2(headless, tmp_path):
    """Those that name a belt play a copy of Classic's, whose trials count as cleared."""
    assets = assets_with(tmp_path, "dojo", counts_trials=True, cheer_ticks=100)
    replace_once(assets / "dojo/game.json", '"yellow", "green"', '"green", "yellow"')
    shutil.copytree(assets / "dojo/rules/1/levels", assets / "dojo/levels", dirs_exist_ok=True)
    assert_classic_rules_hold(headless, tmp_path, "dojo", 20, assets)


def test_there_are_forty_different_trials():
    levels = (json.loads((ASSETS / f"dojo/levels/{belt}.json").read_text()) for belt in BELTS)
    parts = (actor.get("components", {}) for level in levels for actor in level["actors"])
    assert len({json.dumps(part["trial"]) for part in parts if "trial" in part}) == 40


@pytest.mark.parametrize("skill", ["easy", "normal"])
@pytest.mark.parametrize("belt", BELTS)
def test_each_demonstration_lands_its_trial(headless, replay, belt, skill):
    watch = "480 -\n1 skip\n" * 8
    write_replay(replay, f"game dojo\nrules 2\nlevel {belt}\noption skill {skill}\n{watch}")
    rows = trace(headless, replay, "game.scene", "game.trial")
    assert {row["game.trial"] for row in rows if row["game.scene"] == "shown"} == set("01234567")


def test_a_level_with_no_bout_cannot_be_skipped(headless, tmp_path):
    shutil.copy(ASSETS / "dojo/rules/1/levels/white.json", tmp_path / "mine.json")
    body = "game dojo\nlevel ./mine.json\nrules 2\n1 skip\n1 -\nexpect game.trial == 0\n"
    assert headless("run", write_replay(tmp_path / "a.replay", body)).returncode == 0
