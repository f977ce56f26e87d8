"""The example game, and what `reprise_add_game` gives it. test_package.py builds it outside."""

import re
import shlex
import shutil
import subprocess

import pytest
from conftest import runner
from PIL import Image
from support import ROOT, replace_once

EXAMPLE = ROOT / "harness/example"


@pytest.fixture
def drizzle(build):
    return runner(build / "bin/drizzle-headless")


def test_it_is_under_200_lines():
    assert 0 < sum(len(path.read_text().splitlines()) for path in EXAMPLE.glob("*.[ch]")) < 200


@pytest.mark.parametrize("command", ["verify", "synctest", "check"])
def test_its_replays_hold(drizzle, tmp_path, command):
    result = drizzle(command, EXAMPLE / "replays", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_it_can_be_fuzzed_and_solved(drizzle, tmp_path):
    assert drizzle("fuzz", "drizzle", "--ticks", 50000, cwd=tmp_path).returncode == 0
    solved = tmp_path / "solved.replay"
    drizzle("solve", "drizzle", "--level", "downpour", "--ticks", 500000, "-o", solved)
    assert " status won " in drizzle("run", solved).stdout


def test_its_help_is_its_own_and_has_only_what_it_offers(build, tmp_path):
    window = runner(build / "bin/drizzle")
    assets = shutil.copytree(EXAMPLE / "assets", tmp_path / "assets")
    offered = window("--help", "--assets", assets).stdout
    assert offered.startswith("Drizzle: One bee, ")
    assert not re.search("launcher|GAME|Reprise|match", offered)
    assert all(word in offered for word in ("rewinds", "bundled run", "--overlay"))
    offers = '"offers": {"rewind": false, "demo": false, "overlay": false},'
    replace_once(assets / "drizzle/game.json", '"layers"', f'{offers} "layers"')
    assert not re.search("rewind|bundled run|overlay", window("--help", "--assets", assets).stdout)


def test_check_lets_a_game_bind_only_the_keys_that_it_has_freed(drizzle, tmp_path):
    assets = shutil.copytree(EXAMPLE / "assets", tmp_path / "assets")
    bindings = '{"reprise-bindings": 1, "keyboard": {"states": {"up": ["P"]}}}'
    (assets / "drizzle/bindings.json").write_text(bindings)
    assert '"P" cannot be bound' in drizzle("check", assets, "--assets", assets).stderr
    replace_once(assets / "drizzle/game.json", '"layers"', '"offers": {"demo": false}, "layers"')
    assert drizzle("check", assets, "--assets", assets).returncode == 0
    (tmp_path / "mine.json").write_text(bindings.replace("1,", '1, "game": "drizzle",'))
    assert drizzle("check", tmp_path / "mine.json", "--assets", assets).returncode == 0
    assert '"P" cannot be bound' in drizzle("check", tmp_path / "mine.json").stderr


def test_its_window_has_its_title_and_its_icon(desk, build):
    desk.executable = build / "bin/drizzle"
    program = desk.open()
    assert desk.display.window_property(program.window, "_NET_WM_NAME") == b"Drizzle"
    width, height, *pixels = desk.display.window_property(program.window, "_NET_WM_ICON")
    bee = Image.open(EXAMPLE / "assets/drizzle/sprites/bee.png").convert("RGBA")
    first_frame = bee.crop((0, 0, bee.width // 4, bee.height))
    colours = {r << 16 | g << 8 | b for _, (r, g, b, a) in first_frame.getcolors() if a}
    assert width == height
    assert {pixel & 0xFFFFFF for pixel in pixels if pixel & 0xFF000000} == colours
    assert program.quit()[0] == 0


def test_a_changed_constant_is_named_and_shown_in_its_own_window(drizzle, build, tmp_path):
    # These assets have no font, which the window must find by itself.
    assets = shutil.copytree(EXAMPLE / "assets", tmp_path / "assets")
    replace_once(assets / "drizzle/game.json", '"points": 100', '"points": 150')
    result = drizzle("verify", EXAMPLE / "replays/drizzle/rules/sip.replay", "--assets", assets)
    assert "first bad tick 80:" in result.stderr
    assert "    game.score: expected 100, got 150\n" in result.stderr
    command = shlex.split(result.stderr.splitlines()[-1])
    assert command[0] == str(build / "bin/drizzle")
    subprocess.run([*command, "--screenshot", tmp_path / "shot.png"], check=True)
    assert (tmp_path / "shot.png").is_file()
