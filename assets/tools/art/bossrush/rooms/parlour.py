"""The parlour: green paper, a hearth, a long-case clock and a wing chair."""

import math

import numpy as np

from art.bossrush.rooms import house
from art.bossrush.rooms.house import DARK, LIFE_PEN, PEN, ROOM, X, Y, fixture
from art.kit.arrays import Picture
from art.kit.canvas import blank, cut, paint, stamp
from art.kit.colour import colour, ramp, translucent
from art.kit.figure import mould
from art.kit.noise import dice
from art.kit.shapes import rim
from art.kit.sprite import Sprite, cycle

WOOD = ramp("1a1016 2a1a1e 402a26")
VELVET = ramp("160a18 2a1020 3a1628 4c1e30")
GILT = ramp("1c1414 382a1c 544022 70582c")
STONE = ramp("1c1c26 2c2c36 40404a")
FLAME = ramp("4c1c18 70301a 944c1e")
SPINES = (VELVET[3], GILT[1], colour("1c3038"), colour("28243e"), colour("203424"))
LIFE_AT = (150, 112)


def _wall() -> Picture:
    room = blank(ROOM, colour("101f20"))
    paint(room, X % 32 < 16, colour("122423"))
    paint(room, X % 16 == 0, colour("172a26"))
    x, y = np.abs(X % 32 - 8), np.abs(Y % 24 - 12)
    paint(room, (x**0.7 + (y * 0.6) ** 0.7 < 2.4) & (x + y > 1), colour("1a322b"))
    stamp(room, cut(house.boards(ramp("120a10 1e1218 281a1c"), 8, upright=True), Y > 180))
    for top, height in ((-2, 12), (28, 3), (178, 5), (230, 11)):
        fixture(room, PEN.slab(-2, top, 484, height), WOOD)
    return room


def _hearth(room: Picture) -> None:
    fixture(room, PEN.slab(198, 168, 88, 73), STONE)
    paint(
        room, PEN.slab(199, 169, 86, 71) & ((Y % 9 == 0) | ((X + Y // 9 * 8) % 16 == 0)), STONE[0]
    )
    mouth = PEN.oval(242, 204, 26, 18) | PEN.slab(216, 204, 52, 36)
    paint(room, mouth, colour("0a060c"))
    paint(room, rim(mouth), STONE[2])
    fixture(room, PEN.slab(191, 162, 102, 6), WOOD)
    for left in (202, 282):
        mould(room, PEN.slab(left - 1, 150, 3, 12) | PEN.slab(left - 4, 159, 9, 3), GILT)
        paint(room, PEN.slab(left - 1, 139, 3, 11), STONE[2])
    mould(room, PEN.slab(212, 62, 60, 72, 3), GILT, ((X + Y) % 5 == 0, GILT[:3]))
    canvas = PEN.slab(218, 68, 48, 60)
    paint(room, canvas, colour("161a26"))
    ears = PEN.facet((230, 92), (231, 77), (240, 86)) | PEN.facet((253, 92), (252, 77), (243, 86))
    mould(room, PEN.oval(242, 126, 17, 22) & canvas, VELVET)
    mould(room, PEN.oval(242, 105, 13, 4), (DARK, *STONE))
    mould(room, PEN.oval(242, 94, 12.5, 10) | ears, ramp("1c1014 38221c 4c2e1e 5c3a22"))
    paint(room, PEN.oval(237, 93, 2, 1) | PEN.oval(247, 93, 2, 1) | PEN.oval(242, 98, 1.4), DARK)


def _clock(room: Picture) -> None:
    case = PEN.slab(152, 110, 24, 100) | PEN.slab(147, 206, 34, 35) | PEN.slab(147, 84, 34, 36)
    fixture(room, case | PEN.oval(164, 86, 14, 11), WOOD)
    fixture(room, PEN.slab(153, 212, 22, 22), WOOD)
    mould(room, PEN.oval(164, 100, 13), GILT)
    paint(room, PEN.oval(164, 100, 10.5), colour("4a4844"))
    for hour in range(12):
        paint(room, PEN.at(164, 100, hour * 30).oval(8.5, 0, 0.8), WOOD[0])
    paint(room, PEN.thread((164, 100), (164, 92)) | PEN.thread((164, 100), (169, 100)), DARK)
    paint(room, PEN.slab(155, 126, 18, 72, 4), colour("0c080e"))


def _books(room: Picture) -> None:
    random = dice(3)
    fixture(room, PEN.slab(22, 70, 92, 171) | PEN.slab(18, 66, 100, 6), WOOD)
    for shelf in range(100, 205, 26):
        paint(room, PEN.slab(27, shelf - 22, 82, 22), colour("0c080e"))
        left = 28
        while left < 103:
            width, height = random.randint(3, 7), random.randint(13, 21)
            if random.rand() > 0.12:
                paint(
                    room, PEN.slab(left, shelf - height, width, height), SPINES[random.randint(5)]
                )
                paint(room, PEN.slab(left, shelf - height + 3, width, 1), translucent(GILT[3], 0.5))
            left += width + 1
    for left in (28, 70):
        fixture(room, PEN.slab(left, 210, 38, 24), WOOD)


def _window_and_chair(room: Picture) -> None:
    bars = (np.abs(X - 391.5) < 1.5) | (Y % 36 < 2)
    house.window(room, PEN.slab(356, 50, 72, 112), bars, WOOD, (380, 88))
    for side in (-1, 1):
        pen = PEN.at(392, 40, scale=(side, 1))
        drape = pen.blob(
            (14, 0),
            (14, 0),
            (52, 0),
            (52, 0),
            (52, 170),
            (52, 170),
            (34, 170),
            (34, 170),
            (44, 100),
            (22, 60),
        )
        x, y = pen.grid()
        folds = (52 - x) / (1.2 - y.clip(0, 100) / 150) % 9 < 3
        mould(room, drape, VELVET, (folds, VELVET[:3]), (np.abs(y - 104) < 2, GILT))
    mould(room, PEN.slab(334, 37, 116, 4, 2), GILT)
    fixture(room, PEN.slab(306, 230, 4, 10) | PEN.slab(346, 230, 4, 10), WOOD)
    buttons = (X % 8 == 0) & (Y % 10 == 0)
    mould(room, PEN.slab(307, 168, 42, 56, 12), VELVET, (buttons, VELVET[:2]))
    mould(room, PEN.slab(305, 214, 46, 18, 4), VELVET)
    for left in (304, 352):
        mould(room, PEN.limb(6, 4, (left, 206), (left, 227)), VELVET)


def _room() -> Sprite:
    room = _wall()
    for furnish in (_books, _clock, _hearth, _window_and_chair):
        furnish(room)
    floor = house.boards(ramp("1c1014 38221e 543426"), 7)
    rug = (np.abs(X - 240) < 150 + (Y - house.FLOOR) * 1.2) & (Y > 243) & (Y < 264)
    paint(floor, rug, colour("4c1828"))
    paint(floor, rim(rug, 3) & ~rim(rug, 2), GILT[3])
    paint(floor, rug & (np.abs(np.abs(X % 24 - 12) / 2 + np.abs(Y - 253.5) - 4) < 0.8), GILT[2])
    house.lay_floor(room, floor, colour("a0704c"))
    house.lamplight(room, (242, 222), 125)
    house.moonbeam(room, (392, 130), 50, -0.2)
    return house.finished(room)


def _fire_and_pendulum(phase: float) -> Picture:
    picture, pen = blank(LIFE_PEN.size), LIFE_PEN.at(-LIFE_AT[0], -LIFE_AT[1])
    swing = pen.at(164, 127, 4 * math.sin(phase * math.tau))
    paint(picture, swing.thread((0, 0), (0, 54)), GILT[2])
    mould(picture, swing.oval(0, 58, 4.5), GILT)
    for layer, ink in enumerate(FLAME):
        for tongue, height in enumerate((13, 21, 26, 18, 12)):
            beat = (phase * 2 + tongue * 0.37) * math.tau
            x, reach = 228 + tongue * 7, (height + 4 * math.sin(beat)) * (1 - layer * 0.3)
            lick = 2.5 * math.cos(beat)
            flame = pen.limb(
                4.5 - layer * 1.2,
                0.5,
                (x, 233),
                (x - lick, 233 - reach / 2),
                (x + lick, 233 - reach),
            )
            paint(picture, flame, ink)
    for start, end in (((223, 237), (250, 234)), ((236, 235), (261, 237))):
        mould(picture, pen.limb(2.6, 2.6, start, end), (DARK, *WOOD))
    return picture


def sprites() -> dict[str, Sprite]:
    fire = house.life(cycle(16, _fire_and_pendulum), 7, *LIFE_AT)
    return {"room_parlour": _room(), "room_parlour_life": fire}
