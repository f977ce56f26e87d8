"""The hall: striped paper, a staircase, portraits and a swinging lamp."""

import math

import numpy as np

from art.bossrush.rooms import house
from art.bossrush.rooms.house import LIFE_PEN, PEN, ROOM, X, Y, fixture
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint
from art.kit.colour import colour, ramp
from art.kit.figure import mould
from art.kit.sprite import Sprite, cycle

OAK = ramp("140c14 2c1a20 3e2828 523830")
GILT = ramp("1c140c 40301a 584624")
SITTER = ramp("10101c 222238 30304a 40405c")
LIFE_AT = (176, 0)


def _stairs(room: Picture) -> None:
    tread = 240 - (X - 270) // 18 * 13
    for left in range(297, 480, 18):
        fixture(room, PEN.slab(left - 1, 196 - (left - 279) * 13 / 18, 3, 46), OAK)
    fixture(room, (tread <= Y) & (X > 287), OAK)
    paint(room, (tread <= Y) & (tread + 3 > Y) & (X > 287), colour("4c1c2c"))
    paint(room, (tread + 16 < Y) & (X % 36 == 0), OAK[0])
    mould(room, PEN.limb(2.5, 2.5, (284, 192), (484, 48)), OAK)
    mould(room, PEN.slab(278, 186, 10, 54) | PEN.oval(283, 181, 7), OAK)


def _room() -> Sprite:
    room = blank(ROOM, colour("1e1630"))
    paint(room, X % 24 < 9, colour("241a38"))
    paint(room, np.abs(X % 24 - 16) + np.abs(Y % 20 - 10) < 3, colour("2a2040"))
    for left in range(-6, 480, 40):
        fixture(room, PEN.slab(left, 176, 40, 66), OAK)
        fixture(room, PEN.slab(left + 7, 186, 26, 42), OAK)
    fixture(room, PEN.slab(34, 104, 76, 138), OAK)
    fan = PEN.oval(72, 96, 34, 36) & (Y < 96)
    house.window(room, fan, np.abs(np.abs(X - 72) - (96 - Y) * 0.6) < 1.2, OAK, (82, 78))
    for left, top in ((42, 114), (76, 114), (42, 180), (76, 180)):
        fixture(room, PEN.slab(left, top, 26, 52), OAK)
    mould(room, PEN.oval(103, 173, 3), GILT)
    for x, y in ((160, 108), (236, 124), (322, 80)):
        fixture(room, PEN.slab(x - 19, y - 25, 38, 50, 3), GILT)
        canvas = PEN.slab(x - 14, y - 20, 28, 40)
        paint(room, canvas, SITTER[0])
        ears = PEN.facet((x - 8, y - 15), (x, y - 6), (x + 8, y - 15), (x + 7, y), (x - 7, y))
        mould(
            room, canvas & (PEN.oval(x, y - 3, 8, 7) | PEN.oval(x, y + 16, 11, 14) | ears), SITTER
        )
    _stairs(room)
    house.lay_floor(room, house.boards(OAK, 6), colour("9c7880"))
    return house.finished(room)


def _lamp(phase: float) -> Picture:
    picture, pen = blank(LIFE_PEN.size), LIFE_PEN.at(64, 0, 4 * math.sin(phase * math.tau))
    paint(picture, pen.slab(-0.6, 0, 1.2, 46), GILT[1])
    mould(picture, pen.oval(0, 58, 5), ramp("40301a 786030 94783c"))
    mould(picture, pen.facet((-5, 44), (5, 44), (16, 58), (-16, 58)), GILT)
    return picture


def sprites() -> dict[str, Sprite]:
    life = house.life(cycle(8, _lamp), 10, *LIFE_AT)
    return {"room_hall": _room(), "room_hall_life": life}
