"""Height maps as terrain programs export them."""

import shutil

import numpy as np
import pytest
from PIL import Image
from support import FILES, bless, final_hash, put, trace, write_replay


def play_on(heightmap, **terrain):
    """Two crates stand an eighth of the way in from the west and from the east."""
    crates = [
        {"prefab": "crate", "name": name, "components": {"transform": {"x": x, "y": 500}}}
        for name, x in (("west", -1500), ("east", 1500))
    ]
    player = {"prefab": "player", "components": {"transform": {"y": 1000}}}
    tower = {"prefab": "tower", "components": {"transform": {"x": 900}}}
    terrain = {"heightmap": heightmap.name, "texture": "grass.png", "side_length": 4000} | terrain
    put(heightmap.with_name("own.json"), {"terrain": terrain, "actors": [player, tower, *crates]})
    return write_replay(heightmap.with_name("a.replay"), "game tanks\nlevel ./own.json\n1 -\n")


def heights(headless, replay):
    last = trace(headless, replay, "west.transform.z", "east.transform.z")[-1]
    return float(last["west.transform.z"]), float(last["east.transform.z"])


def ramp(side):
    """It rises eastward, through all 16 bits."""
    row = np.linspace(0, 65535, side).round().astype(np.uint16)
    return Image.fromarray(np.tile(row, (side, 1)))


@pytest.mark.parametrize(
    ("name", "most", "right"),
    [("ramp16.png", 4000, (2001.5, 2010.3)), ("palette_offset.tga", 255, (87.5, 108.5))],
)
def test_heights_are_those_of_the_file(headless, tmp_path, name, most, right):
    shutil.copy(FILES / name, tmp_path)
    replay = play_on(tmp_path / name, max_height=most)
    assert heights(headless, replay) == pytest.approx(right, abs=0.02)


def test_the_largest_map(headless, tmp_path):
    replay = play_on(put(tmp_path / "big.png", ramp(4097)), max_height=4000)
    assert heights(headless, replay) == pytest.approx((500, 3500), abs=0.1)


def test_a_picture_that_was_only_widened_is_the_same_content(headless, tmp_path):
    greys = np.arange(256, dtype=np.uint8).reshape(16, 16)
    replay = play_on(put(tmp_path / "a.png", Image.fromarray(greys)))
    bless(headless, replay)
    wide = greys.astype(np.uint16) * 257
    put(tmp_path / "a.png", Image.fromarray(wide))
    assert headless("verify", replay).stderr == ""
    wide[15, 0] += 1
    put(tmp_path / "a.png", Image.fromarray(wide))
    assert "changed since" in headless("verify", replay).stderr


def test_a_packed_replay_keeps_all_16_bits(headless, tmp_path):
    replay = play_on(put(tmp_path / "a.png", ramp(100)))
    packed = tmp_path / "elsewhere/packed.replay"
    packed.parent.mkdir()
    assert headless("pack", replay, "-o", packed).returncode == 0
    assert final_hash(headless, packed) == final_hash(headless, replay)


@pytest.mark.parametrize("side", [513, 2049])
def test_the_north_of_a_large_map_is_drawn(desk, tmp_path, side):
    put(tmp_path / "red.png", Image.new("RGB", (2, 2), "red"))
    replay = play_on(put(tmp_path / "a.png", ramp(side)), texture="red.png", max_height=10)
    assert desk.run("--replay", replay, "--tick", 1, "--screenshot", "shot.png") == (0, "")
    picture = np.array(Image.open(tmp_path / "shot.png").convert("RGB"), int)
    red, green, _ = picture[len(picture) * 2 // 3 :].T
    assert np.mean(red > 2 * green + 50) > 0.6
