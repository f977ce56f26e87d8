"""The folder that ./run windows builds, with its window open under Wine."""

import numpy as np
import pytest
from installed import WINE, noticed
from PIL import Image
from support import ROOT, write_replay
from window import presses_in

pytestmark = pytest.mark.wine

BIN = ROOT / "build-windows/reprise/bin"


def test_sdl_has_its_own_drivers_for_pads():
    """Each driver holds the name of the hint that turns it off."""
    program = (BIN / "reprise.exe").read_bytes()
    for pad in (b"PS4", b"PS5", b"SWITCH", b"XBOX"):
        assert b"SDL_JOYSTICK_HIDAPI_" + pad + b"\0" in program


def test_the_folder_has_its_notices():
    assert noticed(BIN.parent) >= {"SDL2", "HIDAPI", "MinGW-w64", "Jansson", "glad"}


def test_the_window_draws_takes_keys_and_records(wine, desk, headless, tmp_path):
    replay = tmp_path / "mine.replay"
    arguments = ("asteroids", "--record", replay.name, "--user-dir", "user")
    program = wine.start(BIN / "reprise.exe", *arguments, variables=WINE)
    # Wine shows other windows first, which are soon gone.
    program.wait_for_ticks(replay, 1)
    program.xdotool("search", "--sync", "--onlyvisible", "--name", "^Reprise$", "windowfocus")
    program.xdotool("keydown", "Left")
    program.wait_for_ticks(replay, 10, "left")
    program.xdotool("keyup", "Left")
    assert len(np.unique(wine.display.picture().reshape(-1, 3), axis=0)) > 100
    assert program.quit()[0] == 0
    assert presses_in(replay) == ["left"]
    assert headless("verify", replay).stdout.splitlines()[-1] == "1 passed, 0 failed"

    write_replay(tmp_path / "3d.replay", "game portals\n30 -\n")
    shot = ("--replay", "3d.replay", "--screenshot")
    assert wine.run(BIN / "reprise.exe", *shot, "windows.png", variables=WINE)[0] == 0
    assert desk.run(*shot, "native.png") == (0, "")
    with Image.open(tmp_path / "windows.png") as own, Image.open(tmp_path / "native.png") as other:
        assert np.abs(np.asarray(own).astype(int) - np.asarray(other)).mean() < 0.1
