"""Explosions, smoke and the flash of an arrival."""

from art.asteroids.palette import FIRE, MINT
from art.kit import effects
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint
from art.kit.colour import ramp
from art.kit.shapes import disc, rim
from art.kit.sprite import Sprite, cycle

SMOKE = ramp("3a2e5ca0 54487cb0 7a70a0c0 a8a0c8d0")
WARP = (49, 49)


def _warp(age: float) -> Picture:
    """Light falls inward, then flares."""
    frame = blank(WARP)
    if age < 0.45:
        reach = 23 * (1 - age * 1.7)
        paint(frame, effects.streaks(WARP, 12, reach * 0.55, reach, 3), MINT[2])
        paint(frame, rim(disc(WARP, reach)), MINT[1 + int(age * 6)])
        paint(frame, effects.glint(WARP, 2 + age * 16, 2 + age * 30), MINT[4])
        return frame
    left = (1 - age) / 0.5
    paint(frame, rim(disc(WARP, 23 - 13 * left**2), 1 + int(left * 1.5)), MINT[int(left * 2.9)])
    for share, heat in ((1.0, 2), (0.7, 4)):
        flare = effects.glint(WARP, 23 * share * left**0.5, 23 * share * left)
        paint(frame, flare | disc(WARP, 8 * share * left**2), MINT[heat])
    return frame


def sprites() -> dict[str, Sprite]:
    return {
        "blast_small": effects.blast(25, 7, FIRE, seed=1),
        "blast_medium": effects.blast(45, 10, FIRE, seed=2),
        "blast_large": effects.blast(73, 13, FIRE, seed=3),
        "smoke": effects.once(cycle(8, lambda age: effects.billow(16, age, SMOKE, 5, puffs=5)), 4),
        "warp": effects.once(cycle(12, _warp), 3, glow=True),
        "spark": effects.spark(),
        "ring": effects.ring(),
    }
