"""Hull Down's second edition, as a whole: Classic's rules, a late player, and several players."""

import shutil
import subprocess

import pytest
from support import REPLAYS, bless, dump, final_hash, write_replay

RULES = REPLAYS / "tanks/rules"


def test_classics_rule_tests_hold_under_rules_2(headless, tmp_path):
    rules = shutil.copytree(RULES, tmp_path / "rules")
    for path in rules.glob("*.replay"):
        text = path.read_text()
        path.write_text(text.replace("game tanks\n", "game tanks\nrules 2\n"))
        if "\nrules 2\n" in text:
            path.unlink()
    assert len(list(rules.glob("*.replay"))) == 30
    bless(headless, rules, "--golden", tmp_path / "golden")


@pytest.mark.sweep
@pytest.mark.parametrize(("skill", "missions"), [("normal", 1), ("easy", 6)])
def test_a_player_who_is_a_quarter_of_a_second_late_wins(build, skill, missions):
    flags = ["--delay", "15", "--option", f"skill={skill}", "--cleared", str(missions)]
    command = [build / "bin/reprise-bot", "tanks", "--ticks", "60000", *flags]
    assert subprocess.check_output(command, text=True).endswith(f"game.cleared == {missions}\n")


@pytest.mark.parametrize(("level", "players"), [("quarry", 3), ("holdout", 1), ("gorge", 1)])
def test_a_written_world_resumes(headless, replay, tmp_path, level, players):
    head = f"game tanks\nrules 2\nplayers {players}\n"
    before, after = "200 up mine\n", "300 up left fire\n"
    whole = final_hash(headless, write_replay(replay, f"{head}level {level}\n{before}{after}"))
    (tmp_path / "cut.json").write_text(headless("dump", replay, "--tick", 200).stdout)
    assert final_hash(headless, write_replay(replay, f"{head}level ./cut.json\n{after}")) == whole


def test_the_first_mission_played_well_scores_more_than_lazy_play_may(headless):
    """sim/tests/sweeps/tanks_lazy.c holds lazy play to under 9,000."""
    state = dump(headless, REPLAYS / "tanks/downs.replay", "--tick", 6500)["state"]
    assert (state["cleared"], state["score"] > 9000) == (1, True)
