"""Setting tiles, restarting, and pictures with no entry, in a game made as a user's is."""

import shutil

import pytest
from conftest import runner
from PIL import Image
from support import ROOT, bless, carried_by, dump, final_hash, put, replace_once, write_replay
from tiled_maps import layer, objects, thing, tile, tileset, tmx

# The miner starts at x = 16, is 16 wide, and walks 2 pixels a tick. The wall is from 32 to 64, and
# the trap at 112, which is 48 ticks away.
TO_THE_TRAP = "1 dig\n48 right\n"


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(ROOT / "harness/tests/digger/assets", tmp_path / "assets") / "digger"


@pytest.fixture
def digger(build, game):
    return runner(build / "bin/digger-headless", "--assets", game.parent)


@pytest.fixture
def script(tmp_path):
    return lambda lines, name="play": write_replay(
        tmp_path / f"{name}.replay", f"game digger\n{lines}"
    )


def holds(result):
    assert (result.returncode, result.stderr) == (0, "")


def test_a_set_tile_is_read_and_collided_with(digger, script):
    replay = script("""10 right
expect player.transform.x == 24
1 dig
expect tile[1][1] == floor
expect game.tile[1][1] == floor
expect player.miner.task == digging
expect player.miner.skills == spade
1 build
expect tile[1][1] == wall
expect player.miner.task == building
expect player.miner.skills == spade|trowel
10 right
expect player.transform.x == 24
1 dig
10 right
expect player.transform.x == 44
1 build
expect tile[2][1] == wall
20 right
expect player.transform.x == 56
""")
    holds(digger("run", replay))
    holds(digger("synctest", replay))


def test_a_restart_keeps_the_score_and_the_lives_that_the_level_gave(digger, game, script):
    put(game / "levels/shaft.json", {"map": "shaft.txt", "state": {"lives": 2}})
    replay = script(f"""{TO_THE_TRAP}expect game.lives == 1
expect game.score == 10
expect game.dug == 0
expect game.cleared == 0
expect tile[1][1] == wall
expect player.transform.x == 16
{TO_THE_TRAP}expect game.status == lost
expect game.dug == 1
expect player.transform.x == 112
""")
    holds(digger("run", replay))
    holds(digger("synctest", replay))


@pytest.mark.parametrize("level", ["shaft", "./mine.json"])
def test_a_written_world_has_the_tiles_and_restarts_as_the_play_did(
    digger, script, tmp_path, level
):
    decoy = {"prefab": "trap", "components": {"transform": {"x": 900}}}
    put(tmp_path / "mine.json", {"map": "shaft.txt", "state": {"dug": 5}, "actors": [decoy]})
    whole = script(f"level {level}\n{TO_THE_TRAP}3 right\nexpect game.lives == 2\n")
    world = dump(digger, whole, "--tick", 20)
    assert world["state"]["tile"] == [[1, 1, "floor"]]
    put(tmp_path / "cut.json", world)
    rest = script("level ./cut.json\n32 right\n", "rest")
    assert final_hash(digger, rest) == final_hash(digger, whole)
    assert dump(digger, rest, "--tick", 0) == world


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ([[1, 1, "flor"]], 'state.tile[0][2]: unknown tile "flor"'),
        ([[1, 1]], 'state.tile[0]: this must be [column, row, "tile"]'),
        ([[10, 1, "floor"]], "state.tile[0][0]: this must be"),
        ([[5, 1, "floor"]], "state.tile: tile[5][1] is outside the map, which is 5x2"),
        ([[1, 1, "floor"], [1, 1, "glass"]], "state.tile[1]: tile[1][1] is given twice"),
    ],
)
def test_a_bad_tile_of_a_written_world_is_named(digger, script, tmp_path, tiles, cause):
    world = dump(digger, script("1 dig\n"))
    world["state"]["tile"] = tiles
    result = digger("check", put(tmp_path / "cut.json", world))
    assert result.returncode == 2
    assert f"cut.json:1: {cause}" in result.stderr


def test_verify_names_the_cell_that_differs(digger, game, script):
    replay = script("1 dig\n1 build\n70 -\n")
    bless(digger, replay)
    # The wall that is built is no longer what the level has there.
    replace_once(game / "game.json", '"tile": "wall"', '"tile": "glass"')
    result = digger("verify", replay)
    assert result.returncode == 1
    assert "game.tile[1][1]: expected unchanged, got wall\n" in result.stderr
    assert "only game.tile differs" in result.stderr


def test_verify_names_a_changed_tile_that_no_map_has(digger, game, script):
    replay = script("1 dig\n20 right\n")
    bless(digger, replay)
    replace_once(game / "tiles.json", '"floor": {}', '"floor": {"solid": true}')
    result = digger("verify", replay)
    assert result.returncode == 1
    assert "tiles.json" in result.stderr


def paint(game):
    put(game / "sprites/red.png", Image.new("RGB", (32, 32), (255, 0, 0)))
    put(game / "sprites/green.png", Image.new("RGB", (32, 32), (0, 255, 0)))
    tiles = {"wall": {"solid": True, "looks": ["red"]}, "floor": {"looks": ["green"]}}
    put(game / "tiles.json", tiles)


def test_the_window_draws_a_set_tile_from_a_picture_with_no_entry(build, game, script, tmp_path):
    paint(game)
    window = runner(build / "bin/digger", "--assets", game.parent)
    replay = script("1 dig\n1 build\n")
    for tick, colour in enumerate([(255, 0, 0), (0, 255, 0), (255, 0, 0)]):
        shot = tmp_path / f"{tick}.png"
        assert window("--replay", replay, "--tick", tick, "--screenshot", shot).returncode == 0
        picture = Image.open(shot).convert("RGB")
        assert picture.getpixel((picture.width * 48 // 320, picture.height * 48 // 180)) == colour


def test_pictures_with_no_entry_are_checked_and_packed(digger, game, script, tmp_path):
    paint(game)
    holds(digger("check", game))
    holds(digger("pack", script("1 dig\n"), "-o", tmp_path / "packed.replay"))
    assert "assets/digger/sprites/green.png" in carried_by(tmp_path / "packed.replay")
    put(game / "sprites/spare.png", "not a picture")
    result = digger("check", game)
    assert result.returncode == 2
    assert "sprites/spare.png: " in result.stderr


def test_a_sheet_is_no_sprite_and_a_picture_that_an_entry_hides_is_named(digger, game):
    paint(game)
    put(game / "sprites/sheet.png", Image.new("RGB", (8, 8)))
    put(game / "sprites.json", {"red": {"sheet": "sheet"}})
    result = digger("check", game)
    assert (result.returncode, result.stderr.count("\n")) == (0, 1)
    assert (
        "sprites/red.png: warning: the game does not read this file; sprites.json" in result.stderr
    )
    put(game / "tiles.json", {"wall": {"looks": ["sheet"]}})
    assert 'unknown sprite "sheet"' in digger("check", game).stderr


def test_a_picture_with_no_entry_takes_the_aseprite_data_beside_it(digger, game):
    paint(game)
    frame = {"frame": {"x": 16, "y": 0, "w": 32, "h": 32}, "duration": 100}
    put(game / "sprites/red.json", {"frames": [frame], "meta": {}})
    assert "red.json has a frame that reaches 48, 32" in digger("check", game).stderr


def test_a_tiled_map_gives_the_tiles_to_set_and_the_actors_to_restart(digger, game, script):
    def paint(columns):
        tiles = tileset(tile(0, "wall", solid="true"), tile(1, "floor"))
        cells = layer([[0] * columns, [0, 1] + [0] * (columns - 2)])
        cast = objects(thing("miner", 16, 48), thing("trap", 112, 48, {"cost": 2}))
        put(game / "levels/shaft.tmx", tmx(columns, 2, tiles, cells, cast))

    put(game / "tiles.json", {"wall": {"solid": True}})
    put(game / "game.json", {"levels": ["shaft"], "map": {"tile_size": 32}})
    replace_once(game / "levels/shaft.json", "shaft.txt", "shaft.tmx")
    paint(5)
    lives = dump(digger, script("1 -\n"))["state"]["lives"]
    lines = "1 dig\nexpect tile[1][1] == floor\n49 right\nexpect tile[1][1] == wall\n"
    replay = script(f"{lines}expect game.lives == {lives - 2}\n")
    holds(digger("run", replay))
    bless(digger, replay)
    paint(11)
    assert "this map is 11x2, and digger has room for 10x4" in digger("run", replay).stderr
