"""Levels of one's own that name images: recording them, changing them and writing them out."""

import json
import shutil

import pytest
from PIL import Image
from support import ASSETS, REPLAYS, bless, final_hash, write_replay

PLAY = "game tanks\nlevel ./work/levels/mine.json\n"


@pytest.fixture
def level(tmp_path):
    """Its height map is in a subfolder, and its texture is beside its own folder."""
    path = tmp_path / "work/levels/mine.json"
    (path.parent / "maps").mkdir(parents=True)
    Image.linear_gradient("L").resize((17, 17)).save(path.parent / "maps/slope.tga")
    shutil.copy(ASSETS / "tanks/levels/sand.png", tmp_path / "work/dirt.png")
    terrain = {"heightmap": "maps/slope.tga", "texture": "../dirt.png", "side_length": 2048}
    raider = {"prefab": "raider", "components": {"transform": {"x": 500}}}
    path.write_text(
        json.dumps({"game": "tanks", "terrain": terrain, "actors": [{"prefab": "player"}, raider]})
    )
    return path


def test_a_recording_keeps_copies_of_its_images(desk, headless, level, tmp_path):
    mine = tmp_path / "mine.replay"
    originals = {
        path.name: path.read_bytes() for path in (tmp_path / "work").rglob("*") if path.is_file()
    }
    program = desk.open("tanks", "--level", level, "--record", mine)
    program.xdotool("key", "space")
    program.wait_for(lambda: "fire" in mine.read_text(), "a shot")
    assert program.quit() == (0, "")
    shutil.rmtree(tmp_path / "work")
    copies = (tmp_path / "mine.level").rglob("*")
    assert {path.name: path.read_bytes() for path in copies if path.is_file()} == originals
    result = headless("verify", mine)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_changed_height_map_is_named(headless, replay, level):
    bless(headless, write_replay(replay, f"{PLAY}30 up\n"))
    heights = level.parent / "maps/slope.tga"
    image = Image.open(heights).copy()

    image.save(heights, compression="tga_rle", orientation=1)
    result = headless("verify", replay)
    assert (result.returncode, result.stderr) == (0, "")

    image.putpixel((8, 8), 0)
    image.save(heights)
    result = headless("verify", replay)
    assert result.returncode == 1
    blamed = [line for line in result.stderr.splitlines() if "changed since" in line]
    assert len(blamed) == 1
    assert "maps/slope.tga (heightmap " in blamed[0]


def test_a_written_world_resumes_on_its_own_terrain(headless, replay, level):
    before, after = "190 up left fire\n", "200 up fire aim=3\n"
    whole = final_hash(headless, write_replay(replay, PLAY + before + after))
    level.write_text(headless("dump", replay, "--tick", 190).stdout)
    assert '"shell": {' in level.read_text()
    assert final_hash(headless, write_replay(replay, PLAY + after)) == whole


def test_a_written_mission_finds_the_bundled_images_from_anywhere(headless, replay, tmp_path):
    world = headless("dump", REPLAYS / "tanks/keep.replay", "--tick", 900).stdout
    (tmp_path / "cut.json").write_text(world)
    write_replay(replay, "game tanks\nrules 2\nlevel ./cut.json\n100 up\n")
    later = json.loads(headless("dump", replay).stdout)
    assert later["terrain"] == json.loads(world)["terrain"]
    assert later["state"]["tick"] == 1000


def test_an_actor_beyond_the_terrain_is_refused(headless, level):
    level.write_text(level.read_text().replace('"x": 500', '"x": 1500'))
    result = headless("check", level)
    assert result.returncode != 0
    assert "terrain: it reaches 1024 each way, but an actor stands at 1500, 0" in result.stderr


def test_a_tree_that_touches_the_terrain_falls_away_from_the_first_actor(headless, tmp_path):
    terrain = {"heightmap": "downs.tga", "max_height": 200, "side_length": 3000}
    actors = [
        {"prefab": "player", "components": {"transform": {"x": -300, "y": -300}}},
        {"prefab": "tree", "name": "oak", "components": {"volume": {"hits_terrain": True}}},
    ]
    level = {"game": "tanks", "terrain": terrain, "actors": actors}
    (tmp_path / "oak.json").write_text(json.dumps(level))
    expects = "expect oak.transform.rotation > 44.99\nexpect oak.transform.rotation < 45.01\n"
    replay = write_replay(tmp_path / "a.replay", f"game tanks\nlevel ./oak.json\n20 -\n{expects}")
    result = headless("run", replay)
    assert result.returncode == 0, result.stderr
