"""Thaw, the example for four. test_package.py builds it outside."""

import shutil

import pytest
from conftest import runner
from PIL import Image
from support import ROOT

EXAMPLE = ROOT / "harness/example-four"


@pytest.fixture
def thaw(build):
    return runner(build / "bin/thaw-headless")


def test_it_is_under_250_lines():
    assert 0 < sum(len(path.read_text().splitlines()) for path in EXAMPLE.glob("*.[ch]")) < 250


@pytest.mark.parametrize("command", ["verify", "synctest"])
def test_its_replays_hold(thaw, tmp_path, command):
    result = thaw(command, EXAMPLE / "replays", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_its_assets_get_no_warning(thaw):
    result = thaw("check", EXAMPLE / "assets")
    assert (result.returncode, result.stderr) == (0, "")


def test_four_players_at_random_find_no_fault(thaw, tmp_path):
    match = EXAMPLE / "replays/thaw/floe.replay"
    assert "players 4\n" in match.read_text()
    result = thaw("fuzz", "thaw", "--from", match, "--ticks", 30000, cwd=tmp_path)
    assert result.returncode == 0, result.stderr


def test_a_rock_is_solid_by_its_property_in_the_tileset(thaw, tmp_path):
    assets = shutil.copytree(EXAMPLE / "assets", tmp_path / "assets")
    tileset = assets / "thaw/levels/ice.tsx"
    tileset.write_text(tileset.read_text().replace('value="true"', 'value="false"'))
    result = thaw("run", EXAMPLE / "replays/thaw/rules/rock.replay", "--assets", assets)
    assert "expect player.transform.x == 417 is false" in result.stderr


def test_the_sea_shows_through_a_hole(build, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    window = runner(build / "bin/thaw", "--replay", EXAMPLE / "replays/thaw/rules/crack.replay")
    greens = []
    for tick in (100, 400):
        window("--tick", tick, "--screenshot", tmp_path / f"{tick}.png")
        cell = Image.open(tmp_path / f"{tick}.png").crop((5 * 48, 3 * 48, 6 * 48, 4 * 48))
        greens.append(cell.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))[1])
    assert greens[0] > 170 > 110 > greens[1]
