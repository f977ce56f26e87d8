"""The nursery: starry paper, bunting, a cot, blocks and a rocking horse."""

import math

import numpy as np

from art.bossrush.rooms import house
from art.bossrush.rooms.house import LIFE_PEN, PEN, ROOM, X, Y, fixture
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint
from art.kit.colour import colour, ramp
from art.kit.figure import mould
from art.kit.sprite import Sprite, cycle

PINE = ramp("141428 2c2c48 40405c 545470")
TOYS = (ramp("20101c 44203c 582c4c"), ramp("0c2028 1c404c 285460"), ramp("201c10 484020 5c542c"))
LIFE_AT = (170, 114)


def _room() -> Sprite:
    room = blank(ROOM, colour("161c3c"))
    across, down = np.abs((X + Y // 28 % 2 * 18) % 36 - 18), np.abs(Y % 28 - 14)
    paint(room, (across * down < 2) & (across + down < 4), colour("262e54"))
    paint(room, Y > 170, colour("1c2244"))
    paint(room, (Y > 170) & (X % 10 == 0), colour("141834"))
    fixture(room, PEN.slab(-2, 167, 484, 5), PINE)
    bars = (np.abs(X - 372) < 1.5) | (np.abs(Y - 104) < 1.5)
    house.window(room, PEN.oval(372, 104, 36), bars, PINE, (358, 90))
    for flag in range(20):
        x = 12 + flag * 24
        y = 30 + 18 * abs(math.sin(x / 240 * math.pi))
        fixture(room, PEN.facet((x - 10, y), (x + 10, y), (x, y + 18)), TOYS[flag % 3])
    mould(room, PEN.slab(34, 200, 104, 18, 5), TOYS[1])
    rails = PEN.slab(30, 160, 112, 62) & ((X % 10 < 3) | (Y < 164) | (Y > 216))
    fixture(room, rails | PEN.slab(26, 148, 6, 92, 3) | PEN.slab(140, 148, 6, 92, 3), PINE)
    blocks = ((350, 218), (374, 218), (398, 218), (361, 196), (386, 196), (374, 174), (436, 218))
    for index, (left, top) in enumerate(blocks):
        fixture(room, PEN.slab(left, top, 22, 22, 2), TOYS[index % 3])
        paint(
            room,
            PEN.oval(left + 11, top + 11, 6) & ~PEN.oval(left + 11, top + 11, 3),
            TOYS[index % 3][2],
        )
    house.lay_floor(room, house.boards(PINE, 8), colour("8890c0"))
    return house.finished(room)


def _horse(phase: float) -> Picture:
    picture, pen = blank(LIFE_PEN.size), LIFE_PEN.at(64, 124, 4 * math.sin(phase * math.tau))
    for side in (1, -1):
        mould(picture, pen.limb(4, 2, (side * 14, -30), (side * 22, -5)), PINE[:3])
    mould(picture, pen.limb(3, 1, (20, -36), (32, -38), (32, -22)), TOYS[0])
    body = pen.oval(0, -32, 22, 9) | pen.limb(7, 5, (-15, -35), (-21, -54))
    body |= pen.limb(5, 3.5, (-21, -54), (-33, -48)) | pen.limb(2, 1, (-19, -58), (-18, -64))
    mould(picture, body, PINE[:3], (pen.oval(2, -40, 8), TOYS[0]))
    mould(picture, pen.limb(2, 2, (-38, -10), (-18, 0), (18, 0), (38, -10)), TOYS[0])
    return picture


def sprites() -> dict[str, Sprite]:
    life = house.life(cycle(8, _horse), 10, *LIFE_AT)
    return {"room_nursery": _room(), "room_nursery_life": life}
