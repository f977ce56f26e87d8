"""What the stages bring: the charm, a barrel and lightning."""

import math

import numpy as np

from art.duel.platforms import GILT, IRON, LACQUER, TIMBER
from art.kit import effects
from art.kit.arrays import Picture, distance, offsets
from art.kit.canvas import bar, blank, cut, outlined, paint, stamp
from art.kit.colour import WHITE, colour, ramp
from art.kit.noise import dice
from art.kit.shading import shade
from art.kit.shapes import box, disc, grow, line
from art.kit.sprite import Sprite, cycle

JADE = ramp("185848 288868 58c890 a0f8c0 f0fff0")


def _charm(phase: float) -> Picture:
    """A jade ring on a red cord."""
    size, bob = (56, 56), round(2 * math.sin(phase * math.tau))
    centre = (28, 24 + bob)
    picture, solid = effects.halo(56, JADE[3], 0.75), blank(size)
    x, y = offsets(size, centre)
    away = distance(size, centre)
    bar(solid, 27, 32 + bob, 2, 8, LACQUER[2])
    bar(solid, 25, 40 + bob, 6, 8, LACQUER[3])
    bar(solid, 25, 38 + bob, 6, 2, GILT[2])
    light = 0.85 - np.abs(away - 7.5) / 8 - (x + y) / 40
    stamp(solid, cut(shade(light, JADE), (away < 11) & (away > 3.5)))
    stamp(picture, outlined(solid, JADE[0]))
    reach = 9 * max(math.sin(phase * math.tau), 0.01)
    paint(picture, np.roll(effects.glint(size, reach, reach), (bob - 10, -6), (0, 1)), WHITE)
    return picture


def _barrel() -> Picture:
    """Seen from its end, with boards and a bung that show it turning."""
    size = (36, 36)
    _, y = offsets(size)
    away = distance(size)
    boards = 0.78 - 0.1 * (y // 7 % 2) - 0.4 * (y % 7 < 1) - 0.3 * (away > 12)
    picture = cut(shade(boards, TIMBER), away < 17)
    paint(picture, (away > 14) & (away < 17), IRON[3])
    paint(picture, (away > 16) & (away < 17), IRON[1])
    paint(picture, box(size, 8, 16, 20, 4), LACQUER[2])
    paint(picture, disc(size, 2.5, (18, 10)), TIMBER[0])
    return outlined(picture, IRON[0])


def _bolt(age: float) -> Picture:
    size, random = (64, 560), dice(3 + int(age * 2))
    steps = [(32 + random.randint(-16, 17), y) for y in range(0, 545, 32)]
    core = line(size, [*steps, (32, 559)])
    for x, y in steps[3::4]:
        core = core | line(size, [(x, y), (64 - x, y + 22), (random.randint(6, 58), y + 50)])
    width = round(2.4 * (1 - age))
    picture = blank(size)
    paint(picture, grow(core, width + 4), colour("6080ff50"))
    paint(picture, grow(core, width + 1), colour("a0c0ffc0"))
    paint(picture, grow(core, width), WHITE)
    return picture


def sprites() -> dict[str, Sprite]:
    flashes = effects.once(cycle(4, _bolt), 4).frames
    return {
        "charm": Sprite(cycle(8, _charm), 6),
        "barrel": Sprite([_barrel()]),
        "bolt": Sprite(flashes, 4, loop=False, glow=True, origin=(0.5, 1)),
    }
