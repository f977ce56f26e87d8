"""The sword's arc, and the particles."""

import math

import numpy as np

from art.kit import effects
from art.kit.arrays import Picture, distance, offsets
from art.kit.canvas import blank, outlined, paint, stamp, stencil
from art.kit.colour import WHITE, colour, ramp, translucent
from art.kit.shading import sphere
from art.kit.shapes import grow, line
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle
from art.quest.palette import FIRE, INK, INKS, STONE


def slash(angle: float, trail: float) -> Picture:
    size = (52, 52)
    x, y = offsets(size)
    behind = angle - np.arctan2(y, x)
    reach = distance(size)
    wake = (behind > 0) & (behind < trail) & (reach < 23) & (reach > 11 + 11 * behind / trail)
    frame = stencil(wake, translucent(colour("b8e8ff"), 0.7))
    paint(frame, wake & (reach > 20), WHITE)

    def along(length: float, aside: float = 0) -> tuple[float, float]:
        cosine, sine = math.cos(angle), math.sin(angle)
        return 26 + cosine * length - sine * aside, 26 + sine * length + cosine * aside

    sword = blank(size)
    paint(sword, grow(line(size, [along(12), along(20)])), STONE[3])
    paint(sword, line(size, [along(11), along(22)]), WHITE)
    paint(sword, line(size, [along(7), along(10)]), INKS["B"])
    paint(sword, line(size, [along(10, -3), along(10, 3)]), FIRE[3])
    stamp(frame, outlined(sword, INK))
    return frame


def ember(radius: float) -> Picture:
    picture = effects.halo(18, FIRE[1], 0.7)
    stamp(picture, outlined(sphere((18, 18), radius, FIRE[2:]), FIRE[1]))
    return picture


def sprites() -> dict[str, Sprite]:
    arc = ((-0.9, 0.3), (-0.1, 1.1), (0.7, 1.8), (1.1, 1.3), (1.2, 0.4))
    greens = {"a": colour("a4dc54"), "b": colour("2f7c44")}
    smoke = ramp("5c5a74 84849c b0b4c4 dce0e8 ffffff")
    glints = [stencil(effects.glint((26, 26), r, r), FIRE[4]) for r in (9, 13, 7)]
    return {
        "slash": Sprite([slash(*pose) for pose in arc], 3, loop=False),
        "leaf": Sprite([sketch(s, greens) for s in (".aa aab bb.", "... aaa .bb", "aa. baa .bb")]),
        "chip": Sprite([sketch(s, INKS) for s in ("oo. OoO .O.", ".o. ooO OO.")]),
        "spark": effects.spark(),
        "ring": effects.ring(36),
        "impact": effects.once(glints, 3),
        "puff": effects.once(cycle(7, lambda age: effects.billow(26, age, smoke, 3, 8)), 3),
        "blast": effects.blast(40, 10, (STONE[0], *FIRE), 5),
        "ember": Sprite([ember(3), ember(3.8)], 4),
    }
