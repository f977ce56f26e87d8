"""The kitchen: green tiles, a dresser of plates, copper pans and a range."""

import math

import numpy as np

from art.bossrush.rooms import house
from art.bossrush.rooms.house import LIFE_PEN, PEN, ROOM, X, Y, fixture
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint
from art.kit.colour import colour, ramp
from art.kit.figure import mould
from art.kit.sprite import Sprite, cycle

PAINT = ramp("0e1c1a 1c342c 2c4a3c")
COPPER = ramp("1c1010 3c2418 54341e 6c4626")
IRON = ramp("08080e 14161e 1e222c 2c323e")
CHINA = ramp("101c24 283c48 36505c 446470")
LIFE_AT = (20, 120)


def _room() -> Sprite:
    room = blank(ROOM, colour("14241f"))
    paint(room, (Y > 120) & ((X // 12 + Y // 12) % 2 == 0), colour("192c26"))
    fixture(room, PEN.slab(-2, 116, 484, 4), PAINT)
    bars = (np.abs(X - 240) < 1.5) | (np.abs(Y - 76) < 1.5)
    house.window(room, PEN.slab(196, 42, 88, 66), bars, PAINT, (218, 60))
    fixture(room, PEN.slab(30, 44, 124, 3), PAINT)
    for left, radius in ((46, 10), (76, 14), (108, 8), (136, 12)):
        mould(room, PEN.slab(left - 1.5, 46, 3, 22) | PEN.oval(left, 66 + radius, radius), COPPER)
    mould(room, PEN.slab(34, 168, 104, 72, 3) | PEN.slab(112, 104, 14, 66), IRON)
    mould(room, PEN.slab(30, 165, 112, 6, 2) | PEN.slab(48, 146, 34, 20, 4), COPPER)
    fixture(room, PEN.slab(46, 186, 80, 42, 3), IRON[1:])
    paint(room, PEN.slab(56, 196, 60, 22), colour("40200e"))
    fixture(room, PEN.slab(332, 60, 116, 180), PAINT)
    for top in (68, 102, 136):
        paint(room, PEN.slab(338, top, 104, 29), PAINT[0])
        for left in range(352, 440, 25):
            rim = PEN.oval(left, top + 18, 7) & ~PEN.oval(left, top + 18, 5)
            mould(room, PEN.oval(left, top + 18, 11), CHINA, (rim, CHINA[:3]))
    for left in (338, 392):
        fixture(room, PEN.slab(left, 178, 50, 54), PAINT)
        mould(room, PEN.oval(left + 25, 188, 2.5), COPPER)
    fixture(
        room,
        PEN.slab(190, 188, 104, 6) | PEN.slab(198, 194, 6, 46) | PEN.slab(280, 194, 6, 46),
        COPPER,
    )
    mould(room, PEN.oval(224, 182, 16, 7) | PEN.slab(256, 166, 12, 22, 4), CHINA)
    house.lay_floor(room, house.boards(COPPER, 8), colour("a08050"))
    return house.finished(room)


def _coals(phase: float) -> Picture:
    picture, pen = blank(LIFE_PEN.size), LIFE_PEN.at(-LIFE_AT[0], -LIFE_AT[1])
    for jet in range(7):
        height = 9 + 5 * math.sin((phase + jet * 0.37) * math.tau)
        flame = pen.limb(3, 0.6, (62 + jet * 8, 214), (62 + jet * 8, 214 - height))
        paint(picture, flame, colour("70381a"))
    return picture


def sprites() -> dict[str, Sprite]:
    life = house.life(cycle(8, _coals), 10, *LIFE_AT)
    return {"room_kitchen": _room(), "room_kitchen_life": life}
