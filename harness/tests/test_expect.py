"""An expect line is true only if what it says is."""

import json

import pytest
from support import write_replay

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
]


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
