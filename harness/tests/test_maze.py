"""What Classic's Last Light leaves to the second edition: its rules, its mazes and its fault."""

import shutil
import subprocess

import pytest
from support import ASSETS, REPLAYS, bless, replace_once, write_replay

CLASSIC = ASSETS / "maze/rules/1/levels"
# The way to a corner of Classic's library that no ghost passes.
TO_THE_CORNER = "".join(f"1 {way}\n11 -\n" for way in ["right"] * 2 + ["up"] * 3 + ["left"] * 2)


def test_classics_rule_tests_hold_under_rules_2(headless, tmp_path):
    """The test of the ghosts' clock stands still for minutes, so it is played with no moth."""
    rules = shutil.copytree(REPLAYS / "maze/rules", tmp_path / "rules")
    paths = list(rules.glob("*.replay"))
    for path in paths:
        replace_once(path, "game maze\n", "game maze\nrules 2\n")
    assert len(paths) == 9
    tuning = shutil.copytree(ASSETS / "maze", tmp_path / "assets/maze") / "game.json"
    replace_once(tuning, "[900, 720, 480]", "[0, 0, 0]")
    for path in paths:
        assets = tmp_path / "assets" if path.stem == "scatter_and_chase" else ASSETS
        bless(headless, path, "--golden", tmp_path / "golden", "--assets", assets)


@pytest.mark.parametrize(("rules", "lives"), [(1, 3), (2, 0)])
def test_the_safe_corner_of_classics_library_is_safe_only_in_classic(
    headless, tmp_path, rules, lives
):
    for name in ("library.json", "library.txt"):
        shutil.copy(CLASSIC / name, tmp_path)
    head = f"game maze\nlevel ./library.json\nseed 2\nrules {rules}\n120 -\n"
    body = f"{head}{TO_THE_CORNER}36000 -\nexpect game.lives == {lives}\n"
    result = headless("run", write_replay(tmp_path / "corner.replay", body))
    assert result.returncode == 0, result.stderr


@pytest.mark.sweep
@pytest.mark.parametrize("seed", "123")
def test_a_late_bot_wins_on_easy(build, seed):
    flags = ["--delay", "15", "--option", "skill=easy", "--seed", seed]
    play = subprocess.check_output([build / "bin/reprise-bot", "maze", *flags], text=True)
    assert play.endswith("expect game.status == won\nexpect game.cleared == 6\n")
