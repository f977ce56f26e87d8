"""What Classic's High Ground leaves to the second edition: its rules, its levels and its fault."""

import shutil

import pytest
from support import ASSETS, REPLAYS, bless, replace_once, write_replay


def test_classics_rule_tests_hold_under_rules_2_with_its_tuning(headless, tmp_path):
    tuning = shutil.copytree(ASSETS / "duel", tmp_path / "assets/duel") / "game.json"
    classic = {"health": (160, 100), "round_ticks": (4500, 3600), "frailty": (0.9, 1.1)}
    for key, (now, then) in (classic | {"repeat_loss": (0.125, 0)}).items():
        replace_once(tuning, f'"{key}": {now}', f'"{key}": {then}')
    rules = shutil.copytree(REPLAYS / "duel/rules", tmp_path / "rules")
    paths = list(rules.glob("*.replay"))
    for path in paths:
        if "\nrules 2\n" in path.read_text():
            path.unlink()
        else:
            replace_once(path, "game duel\n", "game duel\nrules 2\n")
    assert len(paths) > 20
    bless(headless, rules, "--golden", tmp_path / "golden", "--assets", tmp_path / "assets")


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
