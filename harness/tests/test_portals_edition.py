"""What Hither & Yon's second edition promises to lazy, slow, thorough and returning players."""

import itertools
import random
import re
import shutil
import subprocess

import pytest
from lazy_play import assert_all_hold, strategies
from support import ASSETS, REPLAYS, bless, replace_once, trace, write_replay

RULES = REPLAYS / "portals/rules"
HEADER = "game portals\nrules 2\n"


def lines_of(steps):
    return "".join(f"{count} {chord}\n" for count, chord in steps)


def inputs_of(level):
    text = (REPLAYS / f"portals/{level}.replay").read_text()
    return [(int(count), chord) for count, chord in re.findall(r"^(\d+) (.*)$", text, re.MULTILINE)]


def play_bot(build, *flags):
    command = [build / "bin/reprise-bot", "portals", *flags]
    return subprocess.check_output(command, text=True, timeout=120)


@pytest.mark.sweep
def test_no_button_or_pair_at_any_rhythm_clears_either_of_the_first_chambers(headless, tmp_path):
    """Each starts with the restart key, so that one play can hold them all."""
    moves = ("up", "left", "jump", "blue", "orange", "grab", "look_x=45")
    others = ("down", "right", "skip", "reset", "restart")
    plays = [*strategies(moves, 900), *strategies(others, 300)]
    body = "".join(f"1 -\n1 restart\n{lines_of(steps)}" for steps in plays)
    bodies = (
        f"{HEADER}level {level}\noption skill easy\n{body}"
        "expect game.cleared == 0\nexpect game.score == 0\n"
        for level in ("induction", "weighing")
    )
    assert_all_hold(headless, tmp_path, bodies)


@pytest.mark.sweep
@pytest.mark.parametrize("level", ["induction", "weighing"])
def test_standing_still_short_of_the_lift_clears_nothing(headless, tmp_path, level):
    steps = inputs_of(level)
    ends = list(itertools.accumulate(count for count, _ in steps))
    opening = write_replay(tmp_path / "a.replay", f"{HEADER}level {level}\n{lines_of(steps[:900])}")
    rows = trace(headless, opening, "door.door.locks")
    opened = next(int(row["tick"]) for row in rows if row["door.door.locks"] == "0")
    places = random.Random(1).sample([place for place, end in enumerate(ends) if end < opened], 24)
    body = "".join(f"1 restart\n{lines_of(steps[: place + 1])}1800 -\n" for place in places)
    expected = "expect game.cleared == 0\nexpect game.score == 0\n"
    assert_all_hold(headless, tmp_path, [f"{HEADER}level {level}\n{body}{expected}"])


@pytest.mark.sweep
def test_a_bot_a_quarter_of_a_second_late_wins_on_easy_and_starts_on_normal(build):
    whole = play_bot(build, "--delay", "15", "--option", "skill=easy", "--ticks", "60000")
    assert whole.endswith("expect game.status == won\nexpect game.cleared == 16\n")
    first = play_bot(build, "--delay", "15", "--cleared", "1", "--ticks", "4000")
    assert first.endswith("expect game.cleared == 1\n")


@pytest.mark.sweep
def test_hard_can_be_won_with_every_letter(build, headless, replay):
    run = play_bot(build, "--option", "skill=hard", "--ticks", "70000")
    replay.write_text(f"{run}expect game.status == won\nexpect game.letters == 16\n")
    result = headless("run", replay)
    assert result.returncode == 0, result.stderr


def test_classics_rule_tests_hold_under_rules_2(headless, tmp_path):
    rules = shutil.copytree(RULES, tmp_path / "rules")
    for path in rules.glob("*.replay"):
        # It counts spares, and sludge_restarts takes its place.
        if path.stem == "sludge" or "\nrules 2\n" in path.read_text():
            path.unlink()
        else:
            replace_once(path, "game portals\n", HEADER)
    assert len(list(rules.glob("*.replay"))) == 16
    bless(headless, rules, "--golden", tmp_path / "golden")


@pytest.mark.sweep
@pytest.mark.parametrize(
    "level", ["deliveries", "momentum", "ushers", "circulation", "certificate"]
)
def test_a_chamber_made_for_classic_is_won_by_the_same_inputs(headless, tmp_path, level):
    shutil.copy(ASSETS / f"portals/rules/1/levels/{level}.json", tmp_path / "mine.json")
    inputs = lines_of(inputs_of(f"rules-1/{level}"))
    body = f"{HEADER}level ./mine.json\n{inputs}expect game.status == won\n"
    assert_all_hold(headless, tmp_path, [body])
