"""Names that differ only in case: one loads and is warned of, and two are an error."""

import json
import shutil

import pytest
from support import ASSETS, final_hash, replace_once, write_replay

PLAY = "game asteroids\nrules 2\n30 right fire\n"


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(ASSETS / "asteroids", tmp_path / "assets/asteroids")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("sprites/ship.png", "sprites/Ship.PNG"),
        ("prefabs/comet.json", "prefabs/Comet.json"),
        ("sounds/laser.ogg", "sounds/laser.OGG"),
        ("levels/rings.json", "levels/RINGS.json"),
        ("prefabs", "Prefabs"),
        ("game.json", "Game.json"),
        ("bindings.json", "Bindings.json"),
    ],
)
def test_a_file_of_the_assets(headless, replay, game, old, new):
    write_replay(replay, PLAY)
    (game / old).rename(game / new)
    assert final_hash(headless, replay, "--assets", game.parent) == final_hash(headless, replay)
    result = headless("check", game)
    assert result.returncode == 0
    (warning,) = result.stderr.splitlines()
    assert warning.startswith(f"{game / new}: warning: this is taken for ")

    (shutil.copytree if (game / new).is_dir() else shutil.copy)(game / new, game / old)
    result = headless("check", game)
    assert result.returncode == 2
    names = sorted(name.rpartition("/")[2] for name in (old, new))
    assert f'"{names[0]}" and "{names[1]}" differ only in letter case' in result.stderr


def test_a_name_in_a_file(headless, replay, game):
    write_replay(replay, PLAY)
    replace_once(game / "prefabs/laser.json", '"image": "laser"', '"image": "LASER"')
    assert final_hash(headless, replay, "--assets", game.parent) == final_hash(headless, replay)
    result = headless("check", game)
    assert result.returncode == 0
    assert 'sprite.image: warning: "LASER" is taken for the sprite "laser"' in result.stderr


def test_two_entries_of_a_list(headless, game):
    sprites = json.loads((game / "sprites.json").read_text())
    (game / "sprites.json").write_text(json.dumps({**sprites, "Ship": {}}))
    result = headless("check", game)
    assert result.returncode == 2
    assert 'already a sprite called "ship", which differs only in letter case' in result.stderr


def test_a_level_by_path_can_be_checked_and_packed(headless, replay, tmp_path):
    (tmp_path / "Maps").mkdir()
    shutil.copy(ASSETS / "quest/levels/keep.csv", tmp_path / "Maps/Keep.CSV")
    shutil.copy(ASSETS / "quest/levels/keep.objects.csv", tmp_path / "Maps/KEEP.Objects.csv")
    write_replay(replay, "game quest\nlevel maps\\keep.csv\n30 up\n")
    result = headless("check", replay)
    assert (result.returncode, result.stderr.count(": warning: this is taken for ")) == (0, 3)
    played = final_hash(headless, replay)
    assert headless("pack", replay, "-o", tmp_path / "packed.replay").returncode == 0

    shutil.copy(tmp_path / "Maps/Keep.CSV", tmp_path / "Maps/keep.csv")
    assert "differ only in letter case" in headless("run", replay).stderr
    shutil.rmtree(tmp_path / "Maps")
    assert final_hash(headless, tmp_path / "packed.replay") == played


def test_a_carried_asset_takes_the_place_of_one_in_another_case(headless, replay, game):
    write_replay(replay, PLAY)
    laser = (game / "prefabs/laser.json").rename(game / "prefabs/Laser.json")
    replace_once(laser, '"ticks": 60', '"ticks": 90')
    packed = replay.with_name("packed.replay")
    assert headless("pack", replay, "--assets", game.parent, "-o", packed).returncode == 0
    assert final_hash(headless, packed) == final_hash(headless, replay, "--assets", game.parent)
    assert final_hash(headless, packed) != final_hash(headless, replay)
