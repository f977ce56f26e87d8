"""What Hither & Yon's second edition promises to slow, thorough and returning players."""

import json
import re
import shutil
import subprocess

import pytest
from lazy_play import assert_all_hold
from support import ASSETS, REPLAYS, bless, put, replace_once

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
def test_a_bot_a_quarter_of_a_second_late_wins_on_easy_and_starts_on_normal(build):
    whole = play_bot(build, "--delay", "15", "--option", "skill=easy", "--ticks", "60000")
    assert whole.endswith("expect game.status == won\nexpect game.cleared == 16\n")
    first = play_bot(build, "--delay", "15", "--cleared", "1", "--ticks", "4000")
    assert first.endswith("expect game.cleared == 1\n")


def test_the_bot_holds_its_fire_while_a_wall_hides_the_place(build, assets):
    flags = ("--level", "momentum", "--delay", "15", "--ticks", "900", "--assets", assets)
    assert " orange" in play_bot(build, *flags)
    path = assets / "portals/levels/momentum.json"
    level = json.loads(path.read_text())
    # Its first shot is at 0, 0, 800.
    level["walls"].append({"material": "tile", "from": [60, -150, 650], "to": [80, 150, 900]})
    put(path, level)
    assert " orange" not in play_bot(build, *flags)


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
