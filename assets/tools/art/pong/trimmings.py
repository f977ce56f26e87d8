"""Celebration and signals: confetti, the goal burst, the serve arrow and the lamps."""

import math

from art.kit.arrays import Picture
from art.kit.canvas import blank, centred, outlined, paint, stamp, stencil
from art.kit.colour import WHITE
from art.kit.effects import confetti, ease_out, glint, once, streaks
from art.kit.shapes import disc
from art.kit.sketch import silhouette, sketch
from art.kit.sprite import Sprite, cycle
from art.pong.palette import GOLD, INK, STEEL

BURST = (66, 66)
CHEVRON = "###.... .###... ..###.. ...###. ....### ...###. ..###.. .###... ###...."


def _goal_burst(age: float) -> Picture:
    frame = blank(BURST)
    reach = 12 + 19 * ease_out(age)
    heat = 4 - int(age * 3.2)
    if age < 0.6:
        wave = disc(BURST, reach * 0.8) & ~disc(BURST, reach * 0.8 - 1 - 7 * (0.6 - age))
        paint(frame, wave, GOLD[heat - 1])
    paint(frame, streaks(BURST, 18, reach * (0.4 + 0.6 * age), reach + 1, 4), GOLD[heat])
    if age < 0.4:
        core = 38 * (1 - age * 2)
        paint(frame, glint(BURST, core, core) | disc(BURST, core * 0.3), GOLD[3])
        paint(frame, glint(BURST, core * 0.75, core * 0.75) | disc(BURST, core * 0.22), WHITE)
    if age > 0.15:
        for index in range(9):
            angle, travel = index * math.tau / 9 + 0.3, reach * (0.88, 0.62, 0.76)[index % 3]
            arm = 5 * (1.15 - age)
            star = stencil(glint((9, 9), arm, arm), GOLD[4 - (index + int(age * 12)) % 2])
            stamp(
                frame, star, int(29 + math.cos(angle) * travel), int(29 + math.sin(angle) * travel)
            )
    return frame


def _arrow(phase: float) -> Picture:
    frame = blank((21, 13))
    for index in range(3):
        heat = 4 - (int(phase * 3) - index) % 3
        stamp(frame, stencil(silhouette(CHEVRON), GOLD[heat]), 2 + index * 5, 2)
    return outlined(frame, INK)


def _pip(drawing: str) -> Sprite:
    inks = dict(zip("abcde", GOLD, strict=True)) | dict(zip("012345", STEEL, strict=True))
    return Sprite([outlined(centred(sketch(drawing, inks), (8, 8)), INK)])


def sprites() -> dict[str, Sprite]:
    return {
        "confetti": confetti(),
        "goal_burst": once(cycle(12, _goal_burst), 3),
        "arrow": Sprite(cycle(3, _arrow), 7),
        "pip_on": _pip(".cddc. cdeedc deeedc dedddc cdddcb .cccb."),
        "pip_off": _pip(".3333. 310013 300013 301123 311223 .3443."),
    }
