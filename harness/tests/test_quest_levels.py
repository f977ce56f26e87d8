"""Emberwick's Classic maps: the bundled ones are sound, and broken ones are refused."""

import csv
import json
import re

import pytest
from support import ASSETS, REPLAYS, ROOT, dump, trace, write_replay

QUEST = ASSETS / "quest"
LEVELS = ["vale", "barrow", "keep"]

# Grass, with rocks down the third column.
MAP = "0,0,9,0\n0,0,9,0\n"
HEADER = "type,x,y,to_x,to_y,text\n"
PLAYER = "player,0,0\n"


def write_level(folder, objects, tiles=MAP):
    (folder / "mine.csv").write_text(tiles)
    (folder / "mine.objects.csv").write_text(objects)
    return write_replay(folder / "mine.replay", "game quest\nlevel ./mine.csv\n60 right\n")


@pytest.mark.parametrize(
    ("objects", "error"),
    [
        ("gem,1,1\n", "1:1: there is no player"),
        (PLAYER + "player,1,1\n", '3:1: a level has only one "player"'),
        (PLAYER + "dragon,1,1\n", '3:1: unknown object "dragon"'),
        ("player,2,1\n", "2:2: the player at 2,1 is in a wall: tile 9"),
        (PLAYER + "key,2,0\n", "3:2: the key at 2,0 is in a wall"),
        (PLAYER + "gem,1,2\n", "3:3: "),
        (PLAYER + "soldier,1,1\n", "3:4: a soldier needs to_x and to_y"),
        (PLAYER + "soldier,1,1,2,1\n", "3:4: the patrol's end at 2,1 is in a wall"),
        (PLAYER + "soldier,1,1,3,1\n", "3:4: the patrol has no route from 1,1 to 3,1"),
        (PLAYER + "notice,1,1\n", "3:6: a notice needs a text"),
    ],
)
def test_a_broken_object_is_refused(headless, tmp_path, objects, error):
    result = headless("run", write_level(tmp_path, HEADER + objects))
    assert result.returncode == 2
    assert f"mine.objects.csv:{error}" in result.stderr


def test_an_unknown_tile_is_refused(headless, tmp_path):
    result = headless("run", write_level(tmp_path, HEADER + PLAYER, "0,0,0\n0,0,99\n"))
    assert result.returncode == 2
    assert "mine.csv:2:3: unknown tile id 99" in result.stderr


@pytest.mark.parametrize(("pathable", "x"), [("False", 64 - 10), ("True", 128 - 10)])
def test_the_walkable_table_decides(headless, tmp_path, pathable, x):
    (tmp_path / "mine.walkable.csv").write_bytes(f"id,pathable\r\n9,{pathable}\r\n".encode())
    rows = trace(headless, write_level(tmp_path, HEADER + PLAYER), "player.transform.x")
    assert float(rows[-1]["player.transform.x"]) == x


def test_a_patrol_longer_than_a_route_arrives(headless, tmp_path):
    tiles = ",".join(["0", "9"] + ["0"] * 101) + "\n"
    replay = write_level(tmp_path, HEADER + PLAYER + "soldier,2,0,102,0\n", tiles)
    write_replay(replay, "game quest\nlevel ./mine.csv\n2600 -\n")
    ends = [row["#2.soldier.to[0]"] for row in trace(headless, replay, "#2.soldier.to[0]")]
    assert ends.index("2") == 100 * 32 * 60 // 75 + 1


def test_the_level_in_the_docs_can_be_won(headless, tmp_path):
    page = (ROOT / "docs/games/quest.md").read_text()
    tiles, objects = re.findall(r"^```csv\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
    replay = write_level(tmp_path, objects, tiles)
    write_replay(replay, "game quest\nlevel ./mine.csv\n20 right\n15 attack\n200 right\n")
    assert dump(headless, replay)["state"]["status"] == "won"


def reachable(level, blocked):
    """The objects, and those cells in reach with the `blocked` kinds of tile left standing."""
    ids = json.loads((QUEST / "game.json").read_text())["map"]["ids"]
    tiles = json.loads((QUEST / "tiles.json").read_text())
    rows = csv.reader((QUEST / f"levels/{level}.csv").read_text().splitlines())
    kinds = {}
    for y, row in enumerate(rows):
        for x, number in enumerate(row):
            tile = tiles[ids[number]["tile"]]
            if "becomes" in tile or not tile.get("solid"):
                kinds[x, y] = tile.get("kind", ids[number]["tile"])
    table = csv.DictReader((QUEST / f"levels/{level}.objects.csv").read_text().splitlines())
    things = [(row["type"], (int(row["x"]), int(row["y"]))) for row in table]
    things += [("stairs", cell) for cell, kind in kinds.items() if kind == "stairs"]
    seen, edge = set(), [dict(things)["player"]]
    while edge:
        x, y = cell = edge.pop()
        if cell not in seen and cell in kinds and kinds[cell] not in blocked:
            seen.add(cell)
            edge += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return things, seen


@pytest.mark.parametrize("level", LEVELS)
def test_all_is_in_reach_but_the_goal_needs_a_key(level):
    things, seen = reachable(level, blocked=[])
    assert [thing for thing in things if thing[0] != "notice" and thing[1] not in seen] == []
    things, seen = reachable(level, blocked=["door"])
    assert [cell in seen for kind, cell in things if kind in ("stairs", "guardian")] == [False]


@pytest.mark.parametrize("level", LEVELS)
def test_the_start_is_safe(headless, replay, level):
    write_replay(replay, f"game quest\nlevel {level}\n3600 -\n")
    assert {
        row["player.health.points"] for row in trace(headless, replay, "player.health.points")
    } == {"5"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("button", ["up", "down", "left", "right", "attack"])
def test_holding_one_button_clears_nothing(headless, replay, level, button):
    write_replay(replay, f"game quest\nlevel {level}\n3600 {button}\nexpect game.cleared == 0\n")
    assert headless("run", replay).returncode == 0


def test_vessels_carry_over_and_a_new_level_heals(headless):
    fields = ["game.level", "game.vessels", "player.health.points"]
    rows = trace(headless, REPLAYS / "quest/rules-1/vale.replay", *fields)
    start = next(row for row in rows if row["game.level"] == "keep")
    assert int(start["player.health.points"]) == 5 + int(start["game.vessels"]) > 5


def test_the_guardian_leaps_twice_from_half_health(headless):
    fields = ["guardian.guardian.phase", "guardian.guardian.leaps", "guardian.health.points"]
    rows = trace(headless, REPLAYS / "quest/rules-1/keep.replay", *fields)
    leaps = {
        (int(row[fields[2]]) <= 7, row[fields[1]]) for row in rows if row[fields[0]] == "leaping"
    }
    assert leaps == {(False, "1"), (True, "1"), (True, "2")}
