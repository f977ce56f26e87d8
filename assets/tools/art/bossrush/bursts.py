"""Claw marks, impacts and dust."""

import numpy as np

from art.bossrush.palette import FIRE, GOLD, SCARF
from art.kit import effects
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint, stencil
from art.kit.colour import WHITE, ramp
from art.kit.pen import Pen
from art.kit.shapes import disc, rim
from art.kit.sprite import Sprite, cycle

SLASH = (30, 28)
IMPACT = (25, 25)
POP = (13, 13)
DUST = ramp("6c648cb0 948cb0c0 c0b8d4d0 e8e4f4e0")


def _slash(start: float, end: float, weight: float) -> Picture:
    """Three crescents, between two angles in radians."""
    picture = blank(SLASH)
    x, y = Pen(SLASH, (5, 14), (1.75, 0), (0, 1)).grid()
    along = (np.arctan2(y, x) - start) / (end - start)
    taper = np.sin(np.clip(along, 0, 1) ** 1.5 * np.pi) * weight
    for radius in (12.8, 9.6, 6.4):
        off = np.hypot(x, y) - radius
        paint(picture, np.abs(off + 0.3) < taper * 1.35 - 0.01, SCARF[2 if weight < 0.6 else 3])
        paint(picture, np.abs(off) < taper - 0.25, WHITE)
    return picture


def _impact(age: float) -> Picture:
    picture, pen = blank(IMPACT), Pen(IMPACT, (12.5, 12.5))
    for ray in range(8):
        far = (11.5 if ray % 2 else 8.5) * min(0.8 + age, 1)
        spike = pen.at(0, 0, ray * 45 + 20).limb(1.9 * (1 - age), 0.5, (far * age, 0), (far, 0))
        paint(picture, spike, GOLD[3 if age < 0.5 else 2])
    if age < 0.3:
        paint(picture, effects.glint(IMPACT, 11, 11) | disc(IMPACT, 5 - 8 * age), WHITE)
    return picture


def _pop(age: float) -> Picture:
    if age == 0:
        return stencil(disc(POP, 3.5), WHITE)
    if age < 0.3:
        return stencil(rim(disc(POP, 4.6)), WHITE)
    return stencil(effects.streaks(POP, 7, 2.5 + 4.5 * age, 6.4, 2), DUST[3 if age < 0.7 else 1])


def sprites() -> dict[str, Sprite]:
    sweeps = ((-1.6, 0.1, 0.8), (-1.6, 1.2, 1.1), (-1.1, 1.6, 1), (-0.2, 1.6, 0.7), (0.6, 1.6, 0.4))
    return {
        "slash": effects.once([_slash(*sweep) for sweep in sweeps], 2),
        "impact": effects.once(cycle(5, _impact), 2),
        "pop": effects.once(cycle(4, _pop), 3),
        "puff": effects.once(cycle(6, lambda age: effects.billow(14, age, DUST, 5, puffs=5)), 3),
        "blast": effects.blast(48, 10, FIRE, seed=4),
        "spark": effects.spark(),
        "ring": effects.ring(),
        "confetti": effects.confetti(),
    }
