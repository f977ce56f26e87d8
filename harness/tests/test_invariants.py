"""Each game's invariants notice a world that has been spoiled."""

import json

import pytest
from support import dump, write_replay

LIVES = "the game is lost with a life left, or goes on with none"

# The game, whose fields to set ("game", or an actor's name and component), and the breach.
SPOILED = [
    ("pong", "player.transform", {"y": -50}, "player is outside the court"),
    ("pong", "game", {"rival_score": 8}, "a side has more points than win the match"),
    ("asteroids", "player.transform", {"x": 2000}, "player is outside the arena"),
    ("asteroids", "game", {"lives": 0}, LIVES),
    ("crossing", "player.transform", {"x": -20}, "player is outside the level"),
    ("crossing", "game", {"homes": 2}, "the count of filled homes differs from the map"),
    ("platformer", "player.transform", {"y": 432}, "player is inside a wall"),
    ("maze", "player.transform", {"x": 10, "y": 10}, "player is inside a wall"),
    ("maze", "game", {"pellets": 3}, "the count of pellets differs from the map"),
    ("quest", "player.health", {"points": 50}, "player has more health than its most"),
    ("runner", "player.transform", {"y": 1200}, "player is inside a wall"),
    ("dojo", "player.transform", {"y": 20}, "player is inside a platform"),
    ("duel", "player2.transform", {"x": -3000}, "player2 is in play outside the ring"),
    ("bossrush", "player.transform", {"y": 500}, "player is outside the room"),
    ("canyon", "player.transform", {"y": 300}, "player is outside the gorge"),
    ("kart", "player.transform", {"z": -500}, "player is under the ground"),
    (
        "kart",
        "player.racer",
        {"lap": 2},
        "player is on a lap that its checkpoints do not add up to",
    ),
    ("tanks", "player.transform", {"z": 3000}, "player is not on the ground"),
    ("portals", "player.transform", {"z": -3000}, "player is outside the room"),
]


def fields_of(world, owner):
    if owner == "game":
        return world["state"]
    name, component = owner.split(".")
    return next(a for a in world["actors"] if a.get("name") == name)["components"][component]


@pytest.mark.parametrize(("game", "owner", "values", "breach"), SPOILED)
def test_a_spoiled_world_is_named(headless, tmp_path, game, owner, values, breach):
    world = dump(headless, write_replay(tmp_path / "start.replay", f"game {game}\n"))
    fields_of(world, owner).update(values)
    (tmp_path / "spoiled.json").write_text(json.dumps(world))
    result = headless("fuzz", game, "--level", "spoiled.json", "--ticks", 1, cwd=tmp_path)
    assert result.returncode == 1, result.stderr
    assert f"at tick 0 {breach}\n" in result.stderr

    # A level may do this on purpose, so a replay of it does not fail.
    result = headless("run", next(tmp_path.glob("*-broken-*.replay")))
    assert result.returncode == 0
    assert f"warning: as the level starts, {breach};" in result.stderr


def test_every_game_is_spoiled(games):
    assert {game for game, *_ in SPOILED} == set(games)


def test_a_dojo_with_no_walls_can_be_left(headless, tmp_path):
    floor = {"components": {"platform": {"size": [2000, 200]}}}
    actors = [{"prefab": "student"}, {"prefab": "dummy"}, floor]
    (tmp_path / "open.json").write_text(json.dumps({"game": "dojo", "actors": actors}))
    body = "game dojo\nlevel ./open.json\n400 left\nexpect player.transform.y > 0\n"
    result = headless("bless", write_replay(tmp_path / "a.replay", body))
    assert (result.returncode, result.stderr) == (0, "")


def test_a_dojo_with_walls_cannot(headless, tmp_path):
    world = dump(headless, write_replay(tmp_path / "start.replay", "game dojo\n"))
    fields_of(world, "player.transform")["x"] = -2000
    (tmp_path / "out.json").write_text(json.dumps(world))
    result = headless("fuzz", "dojo", "--level", "out.json", "--ticks", 1, cwd=tmp_path)
    assert "player is outside the room" in result.stderr
