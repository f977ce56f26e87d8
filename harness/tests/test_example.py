"""The example game, and what `reprise_add_game` gives it. test_package.py builds it outside."""

import shlex
import shutil
import subprocess

import pytest
from conftest import runner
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
