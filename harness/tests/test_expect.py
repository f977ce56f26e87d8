"""An expect line is true only if what it says is."""

import json

import pytest
from support import ASSETS, REPLAYS, ROOT, trace, write_replay

# The field, its value, the lines that hold of it, and those that do not.
CASES = [
    ("game.score", 0, "== 0.0, != 0.4, < 0.4, > -0.4, < 1e-30", "== 0.4, >= 0.4, <= -0.4"),
    ("game.score", 3, "> 2.5, < 3.4, >= 3, <= 3, == 0.3e1", "== 2.5, <= 2.5, >= 3.4, > 3"),
    ("game.score", -3, "< -2.5, > -3.4, == -3", "== -2.5, >= -2.5, <= -3.4"),
    ("game.generation", 2, "> 1.5, < 2.4, == 2", "== 1.5, >= 2.4"),
    ("player.transform.x", 0.1, "== 0.1, <= 0.1, >= 0.1, < 0.1001", "!= 0.1, > 0.1, == 0.1001"),
    ("player.transform.rotation", 359.99, "< 360, <= 400, > -1", "> 400, >= 360, == 360, < -1"),
    ("player.transform.rotation", 0, "== 360, < 360, < 359.99999999999", ">= 360, > 720"),
    ("player.transform.rotation", 270, "== -90, >= -90, <= -90, > 180", "!= -90, > -90, < 90"),
    ("player.transform.rotation", 180, "== -180, > -181, < -179", "> -10"),
    ("player.transform.pitch", 0, "> -10, >= -0, > -400", "< -10, <= -360, < -200"),
    ("player.transform.pitch", 30, "> -10, > 10", "< -10, < -200, < 10"),
    ("player.transform.pitch", -5, "> -10, < -1e-20, == 355", "< -10, > -1e-20"),
    ("player.transform.pitch", -20, "< -10", "> -10, >= -10"),
    ("game.score", 3, "== 1 +- 2, == 5 +-2, == 2.6 ± 0.4, != 1 +- 1.9", "== 2.4 +- 0.5, != 3 +- 0"),
    ("player.transform.x", 0.4, "== 0.3 +- 0.1, == 0.5 +- 0.1", "== 0.3 +- 0.09, == 0.41 +- 0"),
    ("player.transform.rotation", 359, "== 1 +- 2, == -2 +- 1, == 179 +- 180", "== 1 +- 1.9"),
]


def read_json(name):
    return json.loads((ASSETS / name).read_text())


def play(headless, folder, field, value, lines):
    level = {"game": "asteroids", "state": {"rocks": 0}, "actors": [{"prefab": "ship"}]}
    if field == "game.score":
        level["state"]["score"] = value
    elif field.startswith("player"):
        level["actors"][0]["components"] = {"transform": {field.split(".")[-1]: value}}
    (folder / "level.json").write_text(json.dumps(level))
    body = "".join(f"expect {field} {line}\n" for line in lines)
    replay = write_replay(folder / "a.replay", f"game asteroids\nlevel ./level.json\n{body}")
    return headless("run", replay)


@pytest.mark.parametrize(("field", "value", "true", "false"), CASES)
def test_a_comparison_means_what_it_says(headless, tmp_path, field, value, true, false):
    result = play(headless, tmp_path, field, value, f"{true}, {false}".split(", "))
    failed = [line for line in result.stderr.splitlines() if " is false " in line]
    assert [line.split(f"{field} ")[1].split(" is false")[0] for line in failed] == false.split(
        ", "
    )
    assert result.returncode == 1


def test_a_failure_shows_the_angle_as_it_was_compared(headless, tmp_path):
    result = play(headless, tmp_path, "player.transform.pitch", -20, ["> -10"])
    assert "it is 340, or -20\n" in result.stderr


@pytest.mark.parametrize(
    ("field", "line"),
    [
        ("game.score", "== 4294967296"),
        ("game.generation", "< -1"),
        ("player.transform.x", "== 65536"),
        ("player.transform.pitch", "> 1e99"),
    ],
)
def test_a_number_beyond_the_field_is_refused(headless, tmp_path, field, line):
    result = play(headless, tmp_path, field, 0, [line])
    assert result.returncode == 2
    assert "out of range" in result.stderr or "too large" in result.stderr


def verdicts(run, folder, head, steps):
    """Plays lines of inputs, and between them `expect` lines. It gives those that were false."""
    body = "".join(f"{step}\n" if step[0].isdigit() else f"expect {step}\n" for step in steps)
    result = run("run", write_replay(folder / "play.replay", f"{head}\n{body}"))
    assert result.returncode < 2, result.stderr
    return [line.split(": expect ")[1] for line in result.stderr.splitlines()]


def test_actors_are_counted_by_kind(headless, tmp_path):
    steps = ["count.laser == 0", "70 -", "1 fire", "count.LASER == 1", "count.laser > 1"]
    assert verdicts(headless, tmp_path, "game asteroids", steps) == [
        "count.laser > 1 is false at tick 71: it is 1"
    ]


def test_events_are_counted_so_far(headless, tmp_path):
    """The count sounds at ticks 1, 31 and 61."""
    steps = ["events.count == 0", "30 -", "events.count == 1", "1 -", "events.count == 2"]
    steps += ["50 -", "events.count == 3", "events.win >= 1"]
    assert verdicts(headless, tmp_path, "game pong\nlevel solo", steps) == [
        "events.win >= 1 is false at tick 81: it is 0"
    ]


def test_a_tile_is_read_by_column_and_row(planted, tmp_path):
    rows = (ROOT / "harness/tests/planted/assets/planted/levels/rooms.txt").read_text().split()
    ((x, y),) = ((row.index("D"), y) for y, row in enumerate(rows) if "D" in row)
    steps = [f"tile[{x}][{y}] == door", "tile[0][0] != floor", "tile[0][0] == door"]
    assert verdicts(planted, tmp_path, "game planted", [*steps, "tile[0][999] != wall"]) == [
        "tile[0][0] == door is false at tick 0: it is wall",
        f"tile[0][999] != wall is false at tick 0: the map has {len(rows[0])} columns and "
        f"{len(rows)} rows",
    ]


def test_a_spent_tile_is_what_it_became(headless):
    replay = REPLAYS / "maze" / f"{read_json('maze/game.json')['levels'][0]}.replay"
    tiles = read_json("maze/tiles.json")
    rows = trace(headless, replay, *(f"tile[{x}][1]" for x in range(1, 6)))
    changes = {(rows[0][key], row[key]) for row in rows[:1800] for key in row if "tile" in key}
    changes = {(old, new) for old, new in changes if old != new}
    assert changes
    assert all(tiles[old]["becomes"] == new for old, new in changes)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("count.lazer == 0", 'unknown kind "lazer"'),
        ("events.kaboom == 0", 'unknown event "kaboom"'),
        ("tile[1][1] == wall", "asteroids has no maps"),
        ("tile[1] == wall", "write tile[COLUMN][ROW]"),
        ("tile[-1][0] == wall", "write tile[COLUMN][ROW]"),
        ("game.score == 1 +- -1", "is not a tolerance"),
        ("game.score == 1 +- much", "is not a tolerance"),
        ("game.score == 1 +-", "may have a tolerance"),
        ("game.score < 1 +- 1", "a tolerance goes with a number, and with == or !="),
        ("game.status == won +- 1", "a tolerance goes with a number"),
    ],
)
def test_a_line_that_cannot_be_meant_is_refused(headless, tmp_path, line, cause):
    replay = write_replay(tmp_path / "play.replay", f"game asteroids\nexpect {line}\n")
    result = headless("check", replay)
    assert result.returncode == 2
    assert f"{replay}:3: " in result.stderr
    assert cause in result.stderr
