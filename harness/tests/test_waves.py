"""Hull Down's waves in a level file: refusing bad ones, and writing a world out in the middle."""

import json
import shutil

import pytest
from support import REPLAYS, final_hash, write_replay

RAIDER = {"prefab": "raider", "x": 300, "y": 0}


def write_level(path, waves):
    terrain = {"heightmap": "downs.tga", "side_length": 1792}
    level = {"game": "tanks", "terrain": terrain, "actors": [{"prefab": "player"}], "waves": waves}
    path.write_text(json.dumps(level))
    return path


@pytest.mark.parametrize(
    ("wave", "place", "cause"),
    [
        ({}, "waves[0]", "arrivals"),
        ({"arrivals": [], "secnds": 5}, "waves[0]", "secnds"),
        ({"arrivals": [], "title": "x" * 25}, "waves[0].title", "only 24 fit"),
        ({"arrivals": [{"x": 0, "y": 0}]}, "arrivals[0]", "prefab"),
        ({"arrivals": [RAIDER | {"prefab": "shell"}]}, "arrivals[0].prefab", "footing"),
        ({"arrivals": [RAIDER, RAIDER | {"x": 1100}]}, "arrivals[1]", "reaches 896 each way"),
    ],
)
def test_a_bad_wave_is_refused_by_place_and_cause(headless, tmp_path, wave, place, cause):
    result = headless("check", write_level(tmp_path / "mine.json", [wave]))
    assert result.returncode != 0
    assert place in result.stderr
    assert cause in result.stderr


def test_a_world_written_during_a_wave_gets_the_rest_of_it(headless, replay, tmp_path):
    play = f"game tanks\nlevel {REPLAYS / 'tanks/rules/drop.json'}\n101 fire\n700 -\n"
    whole = final_hash(headless, write_replay(replay, play))
    world = headless("dump", replay, "--tick", 300).stdout
    assert '"parachute"' in world
    (tmp_path / "cut.json").write_text(world)
    shutil.copy(REPLAYS / "tanks/rules/flat.csv", tmp_path)
    rest = "game tanks\nlevel ./cut.json\n501 -\nexpect game.wave == 2\nexpect game.foes == 2\n"
    assert final_hash(headless, write_replay(replay, rest)) == whole
