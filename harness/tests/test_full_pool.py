"""Spawns that find no room are reported, and fail nothing."""

import json

import pytest
from support import write_replay


def write_level(folder, rocks):
    """The ship and its flame are two of the 256 actors."""
    rock = {"prefab": "rock_small", "components": {"transform": {"x": 20, "y": 20}}}
    actors = [{"prefab": "ship"}, *[rock] * rocks]
    level = {"game": "asteroids", "state": {"rocks": 0}, "actors": actors}
    (folder / "full.json").write_text(json.dumps(level))
    taps = "30 -\n1 fire\n" * 2
    return write_replay(folder / "a.replay", f"game asteroids\nrules 2\nlevel ./full.json\n{taps}")


def test_dropped_spawns_are_reported(headless, tmp_path):
    replay = write_level(tmp_path, 254)
    warning = (
        f'{replay}:6: warning: at tick 31 a spawn of "laser" was dropped, as the pool of 256 actors'
        " (max_actors) had no room; 2 dropped in all"
    )
    for command in ("run", "bless", "verify"):
        result = headless(command, replay)
        assert (result.returncode, result.stderr) == (0, f"{warning}\n")
    report = headless("verify", replay, "--json", "--junit", tmp_path / "report.xml")
    assert json.loads(report.stdout)["replays"][0]["warnings"] == [warning]
    assert "2 dropped in all" in (tmp_path / "report.xml").read_text()


@pytest.mark.parametrize(("rocks", "full"), [(254, True), (124, False)])
def test_check_warns_of_a_level_that_leaves_no_room(headless, tmp_path, rocks, full):
    replay = write_level(tmp_path, rocks)
    result = headless("check", tmp_path / "full.json")
    assert result.returncode == 0
    assert ("places all 256 actors" in result.stderr) == full
    assert ("dropped" in headless("run", replay).stderr) == full
