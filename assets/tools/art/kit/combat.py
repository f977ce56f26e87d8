"""The sparks, missiles and panel that the fighting games share."""

import math

import numpy as np

from art.kit import effects
from art.kit.arrays import Picture, Size, offsets
from art.kit.canvas import blank, cut, paint, stencil
from art.kit.colour import WHITE, Ramp, colour, ramp
from art.kit.noise import clouds
from art.kit.shading import shade
from art.kit.shapes import box, disc, inset
from art.kit.sprite import Sprite, cycle

DUST = ramp("8c7c78a0 b0a098b0 d4c8bcc0 f0e8dcd0")


def _burst(diameter: int, age: float) -> Picture:
    size = (diameter, diameter)
    x, y = offsets(size)
    angle, away = np.arctan2(y, x), np.hypot(x, y) / (diameter / 2)
    spikes = (1 - np.abs(np.sin(angle * 4.5 + 1))) ** 2 * (0.8 + 0.2 * np.sin(angle * 3))
    outer = (0.3 + 0.7 * spikes) * min(0.75 + age, 1)
    picture = stencil((away < outer) & (away >= age * 0.95), colour("ffffffb0"))
    paint(picture, (away < outer * 0.7) & (away >= age * 0.95), WHITE)
    return picture


def comet(size: Size, colours: Ramp, scale: int) -> Sprite:
    """A ball that flies right, with its origin in its head."""
    radius = size[1] * 0.42
    centre = (size[0] - size[1] / 2, size[1] / 2)
    x, y = offsets(size, centre)

    def draw(phase: float) -> Picture:
        turn = phase * math.tau
        flicker = clouds(x / 11 + math.cos(turn) + 9, y / 3.5 + math.sin(turn) + 9, 3, 2) - 0.5
        stretched = np.where(x < 0, x / (centre[0] / radius), x)
        heat = 1 - np.hypot(stretched, y) / radius + flicker * np.clip(0.3 - x / radius, 0.2, 1.2)
        return cut(shade(heat * 1.35, colours), heat > 0.06)

    return Sprite(cycle(6, draw), 3, scale=scale, origin=(round(centre[0] / size[0], 3), 0.5))


def crescent(size: Size, colours: Ramp) -> Sprite:
    def draw(phase: float) -> Picture:
        picture, radius = blank(size), size[1] / 2 - 1
        outer = disc(size, radius, (size[0] - radius - 1, size[1] / 2))
        for step, ink in enumerate(colours):
            depth = (len(colours) - step) * (3.4 + 0.7 * math.sin(phase * math.tau))
            hollow = disc(size, radius + 2, (size[0] - radius - 3 - depth, size[1] / 2))
            paint(picture, outer & ~hollow, ink)
        return picture

    return Sprite(cycle(4, draw), 2, scale=1, origin=(0.7, 0.5))


def panel(edge: str, face: str) -> Sprite:
    size = (12, 12)
    shape = box(size, 0, 0, 12, 12, chamfer=2)
    picture = stencil(shape & ~inset(shape), colour(edge))
    paint(picture, inset(shape), colour(face))
    return Sprite([picture])


def sprites(diameter: int) -> dict[str, Sprite]:
    return {
        "burst": effects.once(cycle(5, lambda age: _burst(diameter, age)), 2, glow=True),
        "big_burst": effects.once(cycle(6, lambda age: _burst(diameter * 7 // 4, age)), 2, True),
        "puff": effects.once(cycle(6, lambda age: effects.billow(16, age, DUST, 5, puffs=5)), 3),
        "spark": effects.spark(),
        "ring": effects.ring(diameter),
        "confetti": effects.confetti(),
    }
