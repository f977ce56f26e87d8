"""The pictures of the launcher's rows that are not games."""

import math

from art.common.palette import AMBER, INK, TEAL
from art.kit import shapes
from art.kit.arrays import Mask, Picture
from art.kit.canvas import blank, outlined, paint
from art.kit.colour import Ramp
from art.kit.sprite import Sprite

SIZE = (34, 34)
MIDDLE = 17


def _embossed(mask: Mask, ramp: Ramp) -> Picture:
    picture = blank(SIZE)
    paint(picture, mask, ramp[-2])
    paint(picture, mask & ~shapes.shift(mask, -1, -2), ramp[-3])
    paint(picture, mask & ~shapes.shift(mask, 0, 1), ramp[-1])
    return outlined(picture, INK)


def _gear() -> Picture:
    outline = []
    for tooth in range(8):
        for turn, radius in ((-0.3, 10.5), (-0.17, 15), (0.17, 15), (0.3, 10.5)):
            angle = (tooth + turn) * math.tau / 8
            outline.append((MIDDLE + radius * math.cos(angle), MIDDLE + radius * math.sin(angle)))
    return _embossed(shapes.polygon(SIZE, outline) & ~shapes.disc(SIZE, 5), TEAL)


def _power() -> Picture:
    ring = shapes.disc(SIZE, 13, (MIDDLE, 19)) & ~shapes.disc(SIZE, 8.5, (MIDDLE, 19))
    gap = shapes.box(SIZE, 12, 0, 10, 16)
    return _embossed(ring & ~gap | shapes.box(SIZE, 15, 2, 4, 17, chamfer=1), AMBER)


def _reel() -> Picture:
    mask = shapes.disc(SIZE, 15) & ~shapes.disc(SIZE, 2)
    for hole in range(5):
        x, y = (MIDDLE + 8.5 * turn(hole * math.tau / 5) for turn in (math.sin, math.cos))
        mask &= ~shapes.disc(SIZE, 3.8, (x, y))
    return _embossed(mask, AMBER)


def sprites() -> dict[str, Sprite]:
    return {
        "icon_recordings": Sprite([_reel()]),
        "icon_settings": Sprite([_gear()]),
        "icon_quit": Sprite([_power()]),
    }
