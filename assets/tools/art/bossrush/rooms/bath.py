"""The bathroom: blue tiles, a basin with a dripping tap, and towels."""

import math

import numpy as np

from art.bossrush.rooms import house
from art.bossrush.rooms.house import DARK, LIFE_PEN, MOONLIGHT, PEN, ROOM, X, Y, fixture
from art.kit.arrays import Picture
from art.kit.canvas import blank, cut, paint, stamp
from art.kit.colour import colour, ramp, translucent
from art.kit.figure import mould
from art.kit.noise import scatter
from art.kit.shading import shade
from art.kit.shapes import rim
from art.kit.sprite import Sprite, cycle

TILE = ramp("0f2636 112a3b 132e40 163446")
TRIM = ramp("122438 1f3c54 2f566e")
CHINA = ramp("0c1828 1c3048 28425c 35546e 456882")
METAL = ramp("14141c 2c2c2c 484430 686040")
CLOTH = ramp("141028 281c40 382650 463060")
FERN = ramp("081c20 103432 18483e 205844")
DADO = 150
LIFE_AT = (40, 40)


def _wall() -> Picture:
    room = blank(ROOM, colour("101c32"))
    scales = np.hypot((X + Y // 10 % 2 * 10) % 20 - 9.5, Y % 10)
    paint(room, np.abs(scales - 9.5) < 0.55, colour("14243c"))
    column, row = X + Y // 10 % 2 * 10, Y // 10
    tiles = shade(scatter(column // 20, row, 1), TILE)
    paint(tiles, (Y % 10 == 1) & (column % 20 < 9), translucent(MOONLIGHT, 0.06))
    paint(tiles, (Y % 10 == 0) | (column % 20 == 0), colour("0b1c2c"))
    stamp(room, cut(tiles, Y >= DADO))
    fixture(room, PEN.slab(-2, DADO - 9, 484, 10), TRIM)
    paint(room, np.abs(X % 10 - 5) + np.abs(Y - DADO + 4.5) < 3, TRIM[0])
    fixture(room, PEN.slab(-2, 229, 484, 12), TRIM)
    fixture(room, PEN.slab(-2, -2, 484, 12), TRIM)
    return room


def _basin(room: Picture) -> None:
    mirror = PEN.oval(88, 92, 24, 33)
    mould(room, PEN.oval(88, 92, 28, 37) | PEN.oval(88, 54, 6, 4), METAL)
    paint(room, mirror, colour("1a3050"))
    paint(room, mirror & (((X + Y) % 46 < 7) | ((X + Y) % 46 == 10)), colour("223c60"))
    paint(room, rim(mirror), METAL[0])
    mould(
        room,
        PEN.blob(
            (78, 180), (98, 180), (94, 222), (104, 240), (104, 240), (72, 240), (72, 240), (82, 222)
        ),
        CHINA,
    )
    mould(room, PEN.oval(88, 172, 32, 20) & (Y > 172), CHINA)
    mould(room, PEN.slab(52, 169, 72, 6, 3), CHINA)
    mould(room, PEN.limb(2, 1.7, (82, 167), (81, 150), (92, 149), (92, 156)), METAL)
    for left in (70, 104):
        mould(room, PEN.slab(left - 1, 163, 3, 6) | PEN.slab(left - 4, 161, 9, 3), METAL)
    for left in (42, 134):
        mould(room, PEN.limb(1.3, 1.3, (left, 96), (left, 108)), METAL)
        mould(
            room, PEN.facet((left - 3, 84), (left + 3, 84), (left + 6, 96), (left - 6, 96)), CHINA
        )


def _linen(room: Picture) -> None:
    mould(room, PEN.slab(304, 158, 66, 3, 1), METAL)
    for left, length, cloth in ((310, 48, CLOTH), (339, 38, CHINA[:4])):
        bands = np.abs(np.abs(Y - 148 - length) - 2) < 1
        mould(
            room, PEN.slab(left, 156, 25, length, 2), cloth, (bands, CHINA), (X % 9 == 0, cloth[:3])
        )
    for frond in range(9):
        x = (frond - 4) * 7
        leaf = PEN.limb(
            2.6, 0.7, (420, 86), (420 + x * 0.6, 56 + abs(x) * 0.4), (420 + x, 62 + abs(x) * 1.2)
        )
        mould(room, leaf, FERN)
    mould(room, PEN.facet((411, 85), (429, 85), (426, 99), (414, 99)), CLOTH)
    for left, height, glass in (
        (338, 16, FERN),
        (352, 22, CHINA),
        (365, 11, CLOTH),
        (378, 17, METAL),
    ):
        bottle = PEN.slab(left, 100 - height, 10, height, 2) | PEN.slab(left + 3, 95 - height, 4, 6)
        mould(room, bottle, glass, (np.abs(Y - 94) < 2, CHINA))
    fixture(
        room, PEN.slab(330, 100, 112, 4) | PEN.slab(340, 104, 3, 7) | PEN.slab(429, 104, 3, 7), TRIM
    )
    mould(room, PEN.slab(142, 206, 32, 34, 4), METAL[:3], ((X // 3 + Y // 2) % 2 == 0, METAL[:2]))
    mould(room, PEN.slab(139, 202, 38, 5, 2), METAL)


def _room() -> Sprite:
    room = _wall()
    glass = PEN.oval(232, 66, 34) | PEN.slab(198, 66, 68, 58)
    house.window(room, glass, (np.abs(X - 231.5) < 1.5) | (np.abs(Y - 78) < 1.5), TRIM, (247, 56))
    fixture(room, PEN.slab(188, 126, 88, 5), TRIM)
    _basin(room)
    _linen(room)
    column = np.floor((X - 240) / (20 + (Y - house.FLOOR).clip(0) * 0.35))
    floor = shade((column + (Y > 246) + (Y > 256)) % 2, ramp("182c44 30506a"))
    paint(floor, (Y == 246) | (Y == 256), translucent(DARK, 0.4))
    house.lay_floor(room, floor, colour("6c9cb8"))
    house.moonbeam(room, (232, 110), 66, -0.35)
    return house.finished(room)


def _drips_and_steam(phase: float) -> Picture:
    picture, pen = blank(LIFE_PEN.size), LIFE_PEN.at(-LIFE_AT[0], -LIFE_AT[1])
    paint(picture, pen.oval(92, 158 + 10 * phase**4, 1, 1 + phase / 2), CHINA[4])
    for wisp in range(4):
        age = (phase + wisp / 4) % 1
        x, y = 70 + wisp * 12 + 4 * math.sin(age * 6 + wisp), 152 - age * 46
        curl = pen.limb(1, 2 + 2 * age, (x, y + 9), (x + 5, y + 3), (x - 5, y - 3), (x, y - 9))
        paint(picture, curl, translucent(MOONLIGHT, 0.09 * math.sin(age * math.pi)))
    return picture


def sprites() -> dict[str, Sprite]:
    steam = house.life(cycle(16, _drips_and_steam), 9, *LIFE_AT)
    return {"room_bath": _room(), "room_bath_life": steam}
