"""What earlier releases stored still plays, and is as they left it."""

import hashlib
import shutil

import pytest
from support import ROOT, last_line

FIXTURES = ROOT / "harness/compatibility"
releases = pytest.mark.parametrize("release", ["0.1"])


@releases
def test_the_fixtures_are_untouched(release):
    folder = FIXTURES / release
    found = {
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(folder).as_posix()}"
        for path in folder.rglob("*")
        if path.is_file() and path.name != "FROZEN"
    }
    assert found == set((folder / "FROZEN").read_text().splitlines())


@releases
def test_every_recording_verifies_with_no_warning(headless, release):
    result = headless("verify", FIXTURES / release / "recordings", FIXTURES / release / "user")
    assert (last_line(result.stdout), result.stderr) == ("15 passed, 0 failed\n", "")


def test_every_game_has_a_recording(games):
    assert {path.stem for path in FIXTURES.glob("*/recordings/*.replay")} == set(games)


@releases
def test_bless_cannot_hide_a_change_of_play(headless, assets, tmp_path, release):
    folder = shutil.copytree(FIXTURES / release, tmp_path / release)
    golden = folder / "recordings/asteroids.golden"
    before = golden.read_bytes()
    laser = assets / "asteroids/rules/1/prefabs/laser.json"
    laser.write_text(laser.read_text().replace('"ticks": 60', '"ticks": 90'))
    result = headless("bless", golden.with_suffix(".replay"), "--assets", assets)
    assert (result.returncode, result.stdout) == (1, "0 written, 0 unchanged, 1 refused\n")
    assert "FROZEN forbids writing this golden" in result.stderr
    assert golden.read_bytes() == before
