"""The fighting games in the window program."""

import json
from itertools import groupby

import numpy as np
import pytest
from PIL import Image
from support import REPLAYS, trace
from window import presses_in

pytestmark = pytest.mark.sweep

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

    assert bars(46) == ["startup"] * 5 + ["active"]
    assert bars(96) == ["startup"] * 11 + ["active"] * 2 + ["recovery"] * 28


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


@pytest.mark.parametrize("name", ["odo", "isaura", "ansel", "pim"])
def test_each_hit_box_ends_where_the_drawn_blow_does(name):
    duel = REPLAYS.parent / "assets/duel"
    fighter = json.loads((duel / "fighters" / name / "fighter.json").read_text())
    moves = json.loads((duel / "moves" / f"{fighter['moves']}.json").read_text())["moves"]
    for title, move in moves.items():
        if "missile" in move:
            continue
        clip = fighter["actions"][move["action"]]
        sheet = Image.open(duel / "fighters" / name / f"{move['action']}.png").convert("RGBA")
        width = sheet.width // clip["frames"]
        strike = sheet.getchannel("A").crop(
            (clip["strike"] * width, 0, (clip["strike"] + 1) * width, sheet.height)
        )
        _, top, right, _ = strike.getbbox()
        (x, y), (across, high) = move["at"], move["size"]
        assert abs(right - clip["origin"][0] * width - x - across / 2) <= 8, title
        if "hop" in move:
            assert abs(top - clip["origin"][1] * sheet.height - y + high / 2) <= 8, title
