"""Effects that any game can use. The white ones are meant to be tinted.

Those that play once end on a clear frame, because the engine holds the last.
"""

import math
from collections.abc import Sequence

import numpy as np

from art.kit.arrays import Mask, Picture, Size, distance, fade, offsets
from art.kit.canvas import blank, centred, cut, paint, stamp, stencil
from art.kit.colour import WHITE, Colour, Ramp, colour, translucent, veil
from art.kit.noise import clouds, dice
from art.kit.shading import dome, lit, shade
from art.kit.shapes import disc, line
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle

CONFETTI = (
    "### ### ###",
    "..# ### #..",
    "... +++ ...",
    "#.. +++ ..#",
    ".#+ .#+ .#+",
    ".## ### ##.",
)


def once(frames: Sequence[Picture], frame_ticks: int, glow: bool = False) -> Sprite:
    return Sprite([*frames, np.zeros_like(frames[0])], frame_ticks, loop=False, glow=glow)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 2


def halo(diameter: int, ink: Colour, opacity: float) -> Picture:
    return shade(
        fade(distance((diameter, diameter)), diameter / 2, 0) ** 1.6, veil(ink, 8, opacity)
    )


def glint(size: Size, reach_x: float, reach_y: float) -> Mask:
    """A four-pointed star with hollow sides."""
    x, y = offsets(size)
    return np.asarray((np.abs(x) / reach_x) ** 0.55 + (np.abs(y) / reach_y) ** 0.55 <= 1)


def streaks(size: Size, count: int, near: float, far: float, seed: int) -> Mask:
    """Lines of uneven reach that point away from the middle."""
    random = dice(seed)
    mask = np.zeros((size[1], size[0]), dtype=bool)
    for ray in range(count):
        angle = (ray + random.uniform(-0.3, 0.3)) * math.tau / count
        reach = random.uniform(0.7, 1.0)
        x, y = math.cos(angle) * reach, math.sin(angle) * reach
        mask |= line(size, [(size[0] / 2 + x * r, size[1] / 2 + y * r) for r in (near, far)])
    return mask


def spark() -> Sprite:
    stages = ["..+.. .+#+. +###+ .+#+. ..+..", "+#+ ### +#+", ".#. ### .#.", ".+. +#+ .+.", "#"]
    inks = {"#": WHITE, "+": translucent(WHITE, 0.55)}
    return once([centred(sketch(stage, inks), (7, 7)) for stage in stages], 4, glow=True)


def confetti() -> Sprite:
    paper = {"#": WHITE, "+": colour("a8a8a8")}
    return Sprite([centred(sketch(turn, paper), (5, 5)) for turn in CONFETTI], 4)


def ring(diameter: int = 40) -> Sprite:
    size = (diameter + 2, diameter + 2)

    def draw(age: float) -> Picture:
        radius = 5 + (diameter / 2 - 5) * ease_out(age)
        width = 1 + 2.6 * (1 - age) ** 2
        wake = disc(size, radius) & ~disc(size, radius - width - 2)
        frame = stencil(wake, translucent(WHITE, 0.25 * (1 - age)))
        paint(frame, wake & ~disc(size, radius - width), translucent(WHITE, 1 - age**2))
        return frame

    return once(cycle(9, draw), 2, glow=True)


def billow(diameter: int, age: float, colours: Ramp, seed: int, puffs: int = 12) -> Picture:
    """A cloud of round puffs that swell, drift apart, run down the ramp and wear away."""
    size, reach = (diameter, diameter), diameter / 2 - 1
    random = dice(seed)
    plumpness = (16 / puffs) ** 0.25  # fewer puffs must each cover more
    across, down = offsets(size)
    churn = clouds(across / 6, down / 6, seed, 2)
    frame = blank(size)
    for puff in range(puffs):
        outward = math.sqrt(1 - (puff + 0.5) / puffs)
        angle = puff * 2.4 + random.uniform(-0.4, 0.4)  # the golden angle spreads them evenly
        worn = min(age / random.uniform(0.8, 1.05), 1.0)
        travel = reach * random.uniform(0.6, 0.88) * outward * (0.52 + 0.43 * ease_out(age))
        radius = reach * random.uniform(0.26, 0.4) * (1.05 - 0.4 * outward) * plumpness
        radius *= min(0.8 + 1.4 * worn, 1.1, 2.1 - 1.75 * worn)
        x, y = math.cos(angle), math.sin(angle)
        centre = (diameter / 2 + x * travel, diameter / 2 + y * travel)
        normal = dome(size, radius, centre)
        heat = 0.86 - 0.9 * worn - 0.33 * outward + 0.42 * lit(normal, (-0.4, -0.45, 0.8))
        heat += 0.4 * (churn - 0.5)
        bite = max(worn - 0.45, 0) / 0.55 * radius * 1.55
        hollow = disc(size, bite, (centre[0] - x * radius * 0.6, centre[1] - y * radius * 0.6))
        stamp(frame, cut(shade(heat, colours), (normal[2] > 0) & ~hollow))
    return frame


def blast(diameter: int, frames: int, colours: Ramp, seed: int) -> Sprite:
    """A flash, then a fireball that cools into smoke; the ramp runs from smoke to white heat."""
    size, reach = (diameter, diameter), diameter / 2 - 1
    flash = stencil(glint(size, reach, reach) | disc(size, reach * 0.46), colours[-2])
    paint(flash, glint(size, reach * 0.8, reach * 0.8) | disc(size, reach * 0.36), colours[-1])

    def draw(age: float) -> Picture:
        frame = blank(size)
        if age < 0.55:
            far = reach * (0.9 + 0.18 * age)
            embers = streaks(size, diameter // 6, far * (0.75 + 0.45 * age), far, seed)
            paint(frame, embers, colours[-2 if age < 0.3 else -3])
        stamp(frame, billow(diameter, age, colours, seed, puffs=4 + diameter // 3))
        return frame

    return once([flash, *cycle(frames, draw)], 3)
