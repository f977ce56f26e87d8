"""The real window shows a failure where `verify` finds one. platform/tests has each cause."""

import pytest
from support import ROOT

TEAL, RED = (0x60, 0xE8, 0xD0), (0xFF, 0x58, 0x50)

GOLDENS = {
    "cut off": lambda text: text[: text.index("tick 120 ")],
    "unreadable": lambda text: f"shopping\n{text}",
    "another game's": lambda _: (ROOT / "golden/asteroids/lose.golden").read_text(),
}


def has(picture, colour):
    return (picture == colour).all(axis=2).any()


@pytest.mark.parametrize("damage", [*GOLDENS, "false expect"])
def test_a_failure_has_its_cause_and_no_green_golden(desk, headless, replay, golden, damage):
    if damage in GOLDENS:
        golden.write_text(GOLDENS[damage](golden.read_text()))
    else:
        replay.write_text(f"{replay.read_text()}expect game.tick == 1\n")
    assert headless("verify", replay).returncode != 0
    display = desk.add_display(900, 720)
    program = desk.open("--replay", replay, "--tick", 0)
    program.resize(900, 720)
    program.wait_for(lambda: has(display.picture()[590:612], RED), "a cause above the bar")
    assert not has(display.picture()[685:, 600:], TEAL)
    assert program.quit() == (0, "")
