"""What Swiftgorge's second edition keeps from Classic, and the levels that it refuses."""

import json
import shutil

import pytest
from editions import assert_classic_rules_hold, assets_with
from support import REPLAYS, replace_once, write_replay


def test_classics_rule_tests_hold_under_rules_2(headless, tmp_path):

    assets = assets_with(tmp_path, "canyon", spares=[0, 0, 0], roll_rest=0)
    assert_classic_rules_hold(headless, tmp_path, "canyon", 13, assets)


@pytest.mark.parametrize(
    ("bends", "cause"),
    [
        ([(0, 399, 100)], '"to" must be beyond "from" by at least 4 times "by"'),
        ([(5, 5, 1)], '"to" must be beyond "from"'),
        ([(0, 900, 100), (800, 2000, 100)], "at or beyond the end of the one before"),
        ([(n * 20000, n * 20000 + 20000, 4000) for n in range(3)], "over 10000 units to one side"),
    ],
)
def test_a_bad_bend_is_named(headless, tmp_path, bends, cause):
    level = json.loads((REPLAYS / "canyon/rules/open.json").read_text())
    shutil.copy(REPLAYS / "canyon/rules/open.txt", tmp_path)
    level["course"]["bends"] = [
        dict(zip(("from", "to", "by"), bend, strict=True)) for bend in bends
    ]
    (tmp_path / "mine.json").write_text(json.dumps(level))
    result = headless("check", tmp_path / "mine.json")
    assert result.returncode != 0
    assert f"course.bends[{len(bends) - 1}]" in result.stderr
    assert cause in result.stderr


def test_firing_and_rolling_with_no_steering_loses_the_first_gorge(headless, replay):
    inputs = "1 fire roll\n29 fire\n" * 1000
    expected = "expect game.status == lost\nexpect game.cleared == 0\n"
    write_replay(replay, f"game canyon\nrules 2\noption skill easy\n{inputs}{expected}")
    assert headless("run", replay).returncode == 0


@pytest.mark.parametrize("word", ["Left \r", "LEFT", "sideways"])
def test_a_sheets_motion_is_read_as_typed_or_named(headless, tmp_path, word):
    for name in ("slide.json", "slide.replay", "slide.txt"):
        shutil.copy(REPLAYS / "canyon/rules" / name, tmp_path)
    replace_once(tmp_path / "slide.txt", "left", word)
    result = headless("run", tmp_path / "slide.replay")
    if word == "sideways":
        assert 'slide.txt:1: unknown motion "sideways"; choose from: left' in result.stderr
    else:
        assert result.returncode == 0, result.stderr
