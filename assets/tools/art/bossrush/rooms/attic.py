"""The attic: rafters, a round window, lumber under sheets, and a swinging lantern."""

import math

import numpy as np

from art.bossrush.rooms import house
from art.bossrush.rooms.house import DARK, LIFE_PEN, MOONLIGHT, PEN, X, Y, fixture
from art.kit.arrays import Picture
from art.kit.canvas import blank, cut, paint, stamp
from art.kit.colour import colour, ramp, translucent
from art.kit.effects import halo
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.sprite import Sprite, cycle

BEAM = ramp("160f20 281c30 3c2c42")
CARD = ramp("20182a 30243a 443448")
SHEET = ramp("120e24 221e3c 2e2a4c 3c385c")
LEATHER = ramp("120a18 26142a 361c32 46263a")
IRON = ramp("100c18 2a2430 463c3c 605244")
LIFE_AT = (60, 10)


def _cobweb(room: Picture, pen: Pen) -> None:
    web = np.zeros(X.shape, dtype=bool)
    for spoke in range(5):
        strand = pen.at(0, 0, spoke * 22.5)
        web |= strand.thread((0, 0), (42, 0))
        for reach in (12, 23, 35) if spoke < 4 else ():
            web |= strand.thread(
                (reach, 0), (reach * 0.85, reach * 0.17), (reach * 0.92, reach * 0.38)
            )
    paint(room, web, translucent(MOONLIGHT, 0.13))


def _roof(room: Picture) -> None:
    slope = Y - (np.abs(X - 239.5) - 110) * 0.95
    stamp(room, cut(house.boards(ramp("08060f 100c1c 181226"), 9), slope < 0))
    fixture(room, (np.abs(slope) < 8) | (np.abs(slope + 58) < 6), BEAM)
    for side in (-1, 1):
        pen = PEN.at(240, 0, scale=(side, 1))
        _cobweb(room, pen.at(-118, 34))
        fixture(room, pen.facet((119, 82), (119, 72), (78, 30), (68, 30)) & (side < 0), BEAM)
        fixture(room, pen.slab(118, 22, 10, 220), BEAM)
    fixture(room, PEN.slab(96, 22, 288, 12), BEAM)
    for left in (117, 363):
        paint(room, PEN.oval(left, 28, 1.6), IRON[3])


def _lumber(room: Picture) -> None:
    for left, top, width, height in (
        (14, 204, 48, 37),
        (64, 214, 36, 27),
        (26, 176, 40, 28),
        (424, 208, 44, 33),
        (432, 186, 28, 22),
    ):
        fixture(room, PEN.slab(left, top, width, height), CARD)
        paint(room, PEN.slab(left + width // 2 - 2, top + 1, 5, 9), CARD[2])
        paint(room, PEN.slab(left + 5, top + height - 9, 12, 5) & (Y % 2 == 0), CARD[0])
    straps = np.abs(np.abs(X - 168) - 17) < 2
    mould(room, PEN.slab(138, 206, 60, 44, 10) & (Y < 240), LEATHER, (straps | (Y == 219), IRON))
    mould(room, PEN.slab(165, 216, 7, 8, 1), IRON)
    mould(room, PEN.oval(182, 199, 13, 8) & (Y < 206) | PEN.slab(164, 204, 36, 2), SHEET)
    drape = PEN.blob(
        (272, 240),
        (272, 240),
        (280, 204),
        (286, 164),
        (312, 160),
        (318, 202),
        (342, 204),
        (346, 240),
        (346, 240),
    )
    folds = (X - 300) / (Y - 130).clip(1) * 40 % 9 < 2
    mould(room, drape, SHEET, (folds & (Y > 180), SHEET[:3]))
    fixture(room, PEN.slab(395, 196, 3, 42) | PEN.slab(385, 237, 23, 3), BEAM)
    dummy = PEN.blob(
        (393, 148),
        (400, 148),
        (400, 156),
        (414, 158),
        (402, 180),
        (414, 202),
        (379, 202),
        (391, 180),
        (379, 158),
        (393, 156),
    )
    mould(room, dummy, LEATHER, (X == 396, LEATHER[:2]))


def _room() -> Sprite:
    room = house.boards(ramp("0e0a1c 17122a 201836"), 15, upright=True)
    glass = PEN.oval(240, 98, 40)
    reach = np.hypot(X - 239.5, Y - 97.5)
    spokes = (np.minimum(np.abs(X - 239.5), np.abs(Y - 97.5)) < 1.5) & (reach > 14)
    fixture(room, PEN.oval(240, 98, 47), BEAM)
    house.window(room, glass, spokes | (np.abs(reach - 14) < 1.2), BEAM, (259, 79))
    _roof(room)
    _lumber(room)
    house.lay_floor(room, house.boards(ramp("140e1e 30243c 4c3a52"), 8), colour("9078a8"))
    house.moonbeam(room, (240, 108), 76, -0.22)
    return house.finished(room)


def _lantern_and_spider(phase: float) -> Picture:
    picture, pen = blank(LIFE_PEN.size), LIFE_PEN.at(-LIFE_AT[0], -LIFE_AT[1])
    sway = math.sin(phase * math.tau)
    lantern = pen.at(154, 34, 5 * sway)
    x, y = lantern.place(0, 52)
    stamp(picture, halo(56, colour("ff9c48"), 0.24), int(x) - 28, int(y) - 28)
    paint(picture, lantern.thread((0, 0), (0, 40)), IRON[2])
    mould(picture, lantern.slab(-6, 44, 12, 16, 3), ramp("201418 4c3024 6c4428 845830"))
    paint(
        picture,
        lantern.oval(0, 53, 1.6, 3 + 0.7 * math.sin(phase * 3 * math.tau)),
        colour("b88444"),
    )
    mould(picture, lantern.facet((-8, 45), (0, 38), (8, 45)) | lantern.slab(-7, 59, 14, 3), IRON)
    spider = pen.at(88, 96 + round(5 * sway))
    paint(picture, pen.thread((88, 48), (88, 96 + round(5 * sway))), translucent(MOONLIGHT, 0.15))
    for side in (-1, 1):
        for leg in (-2, 1, 4):
            paint(
                picture, spider.thread((0, 0), (side * 4, leg - 2), (side * 5, leg + 1)), SHEET[3]
            )
    mould(picture, spider.oval(0.5, 0, 2.6, 3.2), SHEET, edge=DARK)
    return picture


def sprites() -> dict[str, Sprite]:
    lantern = house.life(cycle(16, _lantern_and_spider), 10, *LIFE_AT)
    return {"room_attic": _room(), "room_attic_life": lantern}
