"""A CSV of ids needs only `ids` in game.json."""

import json

import pytest
from support import dump, put, write_replay

IDS = {
    "0": {"tile": "ground"},
    "1": {"tile": "coin"},
    "2": {"tile": "coin", "prefab": "hero"},
    "3": {"prefab": "flag"},
    "4": {"tile": "ground"},
}


@pytest.fixture
def replay(assets, tmp_path):
    """The platformer, with ids beside its legend, on a CSV map."""
    game = json.loads((assets / "platformer/rules/1/game.json").read_text())
    game["map"]["ids"] = IDS
    put(assets / "platformer/rules/1/game.json", game)
    put(tmp_path / "mine.csv", "2,1,-1,-1,3\n0,0,4,0,0\n")
    return write_replay(tmp_path / "a.replay", "game platformer\nlevel ./mine.csv\n15 right\n")


def test_ids_stand_beside_a_legend_and_share_tiles_with_no_table(headless, assets, replay):
    put(replay.parent / "mine.txt", "Po--G\nXXXXX\n")
    grid = write_replay(replay.parent / "b.replay", "game platformer\nlevel ./mine.txt\n15 right\n")
    coins = [dump(headless, each, "--assets", assets)["state"]["coins"] for each in (replay, grid)]
    assert coins == [2, 1]


def test_a_table_says_where_it_overrides_a_tile(headless, assets, replay):
    table = put(replay.parent / "mine.walkable.csv", "id,pathable\n1,true\n0,false\n")
    assert headless("check", replay, "--assets", assets).stderr == ""
    put(table, "id,pathable\n0,false\n1,false\n")
    told = 'mine.walkable.csv:3:2: warning: this makes the tile "coin" solid, though tiles.json'
    assert told in headless("check", replay, "--assets", assets).stderr


def test_ids_of_one_tile_must_agree_in_a_table(headless, assets, replay):
    put(replay.parent / "mine.walkable.csv", "id,pathable\n0,false\n4,true\n")
    result = headless("run", replay, "--assets", assets)
    assert result.returncode == 2
    assert "mine.walkable.csv:3:2: line 2 says the opposite" in result.stderr


def test_a_game_with_no_ids_says_where_they_go(headless, replay):
    assert 'a .csv needs "ids" in the "map" of game.json' in headless("run", replay).stderr
