"""The fighting games in the window program."""

from itertools import groupby

import numpy as np
from PIL import Image
from support import REPLAYS, trace
from window import presses_in

PHASES = {
    (0xF8, 0xD8, 0x30): "startup",
    (0x40, 0xD8, 0x60): "active",
    (0xE8, 0x40, 0x40): "recovery",
}


def test_the_timeline_draws_a_bar_a_frame_and_a_cancel_below(desk, tmp_path):
    replay, shot = REPLAYS / "dojo/rules/cancel_on_hit.replay", tmp_path / "shot.png"
    assert desk.run("--replay", replay, "--tick", 75, "--screenshot", shot) == (0, "")
    picture = np.array(Image.open(shot).convert("RGB"))
    assert picture.shape == (720, 1280, 3)

    def bars(y):
        return [PHASES[ink] for ink, _ in groupby(map(tuple, picture[y])) if ink in PHASES]

    assert bars(60) == ["startup"] * 5 + ["active"]
    assert bars(118) == ["startup"] * 11 + ["active"] * 2 + ["recovery"] * 28


def test_two_people_on_one_keyboard_are_recorded_and_verified(desk, headless, tmp_path):
    replay = tmp_path / "match.replay"
    program = desk.open("duel", "--players", 2, "--record", replay)
    program.wait_for_ticks(replay, 90)
    program.xdotool("key", "f", "l")
    program.wait_for(lambda: {"attack", "p2.special"} <= set(presses_in(replay)), "both presses")
    assert program.quit() == (0, "")
    result = headless("verify", replay)
    assert (result.returncode, result.stderr) == (0, "")
    rows = trace(headless, replay, "player.fighter.move", "player2.fighter.move")
    assert "jab" in {row["player.fighter.move"] for row in rows}
    assert "charge" in {row["player2.fighter.move"] for row in rows}
