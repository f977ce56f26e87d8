"""What Iron Crane's second edition keeps from Classic, and what it adds."""

import json
import shutil

import pytest
from support import ASSETS, REPLAYS, bless, replace_once, trace, write_replay

BELTS = ["white", "yellow", "green", "brown", "black"]


def test_classics_rule_tests_hold_under_rules_2(headless, tmp_path):
    """Those that name a belt play a copy of Classic's, whose trials count as cleared."""
    dojo = shutil.copytree(ASSETS / "dojo", tmp_path / "assets/dojo")
    replace_once(dojo / "game.json", '"counts_trials": false', '"counts_trials": true')
    replace_once(dojo / "game.json", '"cheer_ticks": 80', '"cheer_ticks": 100')
    replace_once(dojo / "game.json", '"yellow", "green", "brown"', '"green", "yellow", "brown"')
    shutil.copytree(dojo / "rules/1/levels", dojo / "levels", dirs_exist_ok=True)
    rules = shutil.copytree(REPLAYS / "dojo/rules", tmp_path / "rules")
    for path in rules.glob("*.replay"):
        if "\nrules 2\n" in path.read_text():
            path.unlink()
        else:
            replace_once(path, "game dojo\n", "game dojo\nrules 2\n")
    assert len(list(rules.glob("*.replay"))) == 20
    bless(headless, rules, "--golden", tmp_path / "golden", "--assets", tmp_path / "assets")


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
