"""The hall: paper screens, open on a mountain lake, over a polished floor."""

from dataclasses import dataclass

import numpy as np

from art.kit.arrays import Picture, cells, distance, fade
from art.kit.canvas import bar, cut, paint, stamp
from art.kit.colour import Ramp, colour, mix, ramp, stretch, translucent
from art.kit.noise import clouds, dice, scatter, smooth
from art.kit.shading import shade
from art.kit.shapes import box, disc, ellipse, line, polygon
from art.kit.sprite import Sprite

SIZE = (640, 360)
FLOOR, LINTEL, SHORE = 292, 150, 262
DOOR = (216, 456)
WOOD = stretch(ramp("1c1018 38201c 5c3828 845838 b08050 d8ac70"), 11)


@dataclass(frozen=True)
class Hour:
    sky: Ramp
    hills: Ramp
    paper: Ramp
    blossom: Ramp
    sun: str
    dimness: float
    rains: bool = False


HOURS = {
    "dawn": Hour(
        ramp("584880 b06888 e89880 f8d0a0"), ramp("9c6888 70507c 483860"),
        ramp("684850 94706c b8907c"), ramp("a04870 e080a0 ffc0d0"), "fff0c8", 0.12,
    ),
    "day": Hour(
        ramp("5890c8 80b8dc b0d8e4 e0ecdc"), ramp("88a8c4 5c8c98 3c6868"),
        ramp("74604c a08c6c c0ac84"), ramp("b85878 f098b0 ffd8e0"), "fffff0", 0.0,
    ),
    "rain": Hour(
        ramp("40545c 5c7478 80989c a8bcb8"), ramp("688484 486860 304c44"),
        ramp("445048 68786c 8c9c88"), ramp("286038 48884c 80b868"), "c0d0cc", 0.16, rains=True,
    ),
    "autumn": Hour(
        ramp("683050 b84838 f08838 ffd070"), ramp("b06040 7c3c34 4c2428"),
        ramp("704030 a86840 d8985c"), ramp("902018 d85018 ffa030"), "ffe8a0", 0.06,
    ),
    "night": Hour(
        ramp("0c1030 1c2450 344478 50689c"), ramp("384478 283058 181c3c"),
        ramp("302c48 484464 686080"), ramp("503868 8868a0 c0a0d0"), "e8ecff", 0.3,
    ),
}  # fmt: skip


def _view(hour: Hour) -> Picture:
    x, y = cells(SIZE)
    view = shade(fade(y, LINTEL - 10, SHORE - 12), stretch(hour.sky, 12), 0.8)
    paint(view, disc(SIZE, 22, (392, 200)), translucent(colour(hour.sun), 0.2))
    paint(view, disc(SIZE, 14, (392, 200)), colour(hour.sun))
    peak = 188 + np.abs(x - 318) ** 0.86 * 1.25 + 7 * clouds(x / 9, y * 0.0, 2)
    paint(view, y > peak, hour.hills[0])
    snow = (y > peak) & (y < 198 + 20 * smooth(x / 4, y / 30, 3))
    paint(view, snow, mix(hour.hills[0], colour(hour.sun), 0.7))
    for step, ink in enumerate(hour.hills[1:]):
        paint(view, y > 222 + 16 * step + 32 * clouds(x / 36, y * 0.0, 5 + step), ink)
    ripples = 0.75 - fade(y, SHORE, FLOOR) * 0.5 + 0.5 * (smooth(x / 16, y / 1.2, 4) - 0.5)
    stamp(view, cut(shade(ripples, stretch(hour.sky, 7)), y >= SHORE))
    bough = [(214, 196), (236, 180), (258, 178), (284, 166)]
    for thickness in range(3):
        paint(view, line(SIZE, [(a, b + thickness) for a, b in bough]), WOOD[1])
    random = dice(4)
    for tuft in range(110):
        at = (random.uniform(214, 292), 0.0)
        at = (at[0], 186 - (at[0] - 214) * 0.28 + random.normal(0, 7))
        paint(view, disc(SIZE, 3.4 - tuft / 60, at), hour.blossom[tuft // 37])
    for _ in range(260 * hour.rains):
        left, top = random.uniform(*DOOR), random.uniform(LINTEL, FLOOR)
        paint(view, line(SIZE, [(left, top), (left - 2, top + 8)]), colour("d8e8e850"))
    return view


def _timber(room: Picture, left: int, top: int, width: int, height: int, tone: float) -> None:
    x, y = cells((width, height))
    along, across = (y, x) if height > width else (x, y)
    grain = smooth(along / 26 + left, across / 1.3 + top, 7) - 0.5
    light = tone + 0.14 * grain + 0.16 * (across == 0) - 0.18 * (across >= min(width, height) - 2)
    stamp(room, shade(light, WOOD), left, top)


def _screens(room: Picture, hour: Hour) -> None:
    x, y = cells(SIZE)
    glow = 1 - np.abs(x - 336) / 420 - np.abs(y - 200) / 420 + 0.1 * clouds(x / 14, y / 14, 9)
    paper = shade(glow, stretch(hour.paper, 8), 0.6)
    paint(paper, (x % 20 == 16) | (y % 22 == 18), WOOD[3])
    stamp(room, cut(paper, (x < DOOR[0]) | (x >= DOOR[1]) | (y < LINTEL)))
    for left, right in ((0, DOOR[0]), (DOOR[1], SIZE[0])):
        for plank in range(left, right, 12):
            _timber(room, plank, 260, 12, FLOOR - 260, 0.3)
        _timber(room, left, 257, right - left, 5, 0.42)
    for post in (88, DOOR[0] - 12, DOOR[1], 572):
        _timber(room, post, 0, 12, FLOOR, 0.36)
    for top, height in ((0, 26), (62, 10), (LINTEL - 6, 14), (FLOOR - 5, 6)):
        _timber(room, 0, top, SIZE[0], height, 0.3)


def _floor(room: Picture, hour: Hour) -> None:
    x, y = cells(SIZE)
    near = np.maximum(y - 170, 1) / (FLOOR - 170)
    across = (x - 336) / near
    plank = np.floor(across / 17).astype(int)
    light = 0.46 + 0.12 * scatter(plank, plank * 0, 3) + 0.1 * smooth(across / 1.6, y / 30, 8)
    light += 0.14 * (np.abs(across) < 120) * fade(y, 380, FLOOR) - 0.2 * (across % 17 < 0.9)
    light -= 0.2 * fade(y, FLOOR + 8, FLOOR) + 0.25 * fade(np.abs(x - 336), 140, 420)
    stamp(room, cut(shade(light, WOOD, 0.3), y > FLOOR))
    paint(room, (y > FLOOR) & (np.abs(across) < 120), translucent(hour.sky[-1], 0.1))


def _scroll(room: Picture, x: int, y: int) -> None:
    """A crane on one leg, in ink."""
    bar(room, x - 19, y, 38, 76, colour("48282c"))
    bar(room, x - 15, y + 7, 30, 62, colour("d0bc94"))
    for end in (y - 1, y + 75):
        bar(room, x - 22, end, 44, 3, WOOD[1])
    ink = colour("302430")
    paint(room, disc(SIZE, 7, (x + 4, y + 22)), colour("c85040"))
    paint(
        room,
        polygon(SIZE, [(x - 12, y + 46), (x - 3, y + 35), (x + 4, y + 36), (x + 2, y + 44)]),
        ink,
    )
    neck = [(x + 3, y + 37), (x + 5, y + 32), (x + 1, y + 26), (x + 3, y + 22), (x + 11, y + 24)]
    legs = [(x, y + 64), (x - 1, y + 44), (x + 6, y + 51), (x - 3, y + 54)]
    paint(room, line(SIZE, neck) | line(SIZE, legs), ink)


def _furnish(room: Picture) -> None:
    _scroll(room, 520, 172)
    for staff, left in enumerate(range(124, 184, 12)):
        _timber(room, left, 196 + staff % 2 * 10, 4, FLOOR - 192 - staff % 2 * 10, 0.75)
        bar(room, left, 222, 4, 5, colour("a03038"))
    for top in (234, 280):
        _timber(room, 116, top, 70, 5, 0.2)


def _lantern(room: Picture, left: int) -> None:
    away = distance(SIZE, (left, 186))
    for reach in (52, 38, 26):
        paint(room, away < reach, colour("ffb05014"))
    bar(room, left, LINTEL + 8, 1, 14, WOOD[0])
    paint(room, box(SIZE, left - 5, 170, 10, 32), WOOD[0])
    ribs = 0.12 * (cells(SIZE)[1] % 3 == 0)
    body = shade(1 - away / 17 - ribs, ramp("a02828 d84830 f88840 ffc870 fff0b0"))
    stamp(room, cut(body, ellipse(SIZE, (11, 14), (left, 186))))


def _hall(hour: Hour) -> Picture:
    room = _view(hour)
    outside = cut(room, box(SIZE, DOOR[0], LINTEL + 8, DOOR[1] - DOOR[0], FLOOR - LINTEL - 13))
    _screens(room, hour)
    _floor(room, hour)
    _furnish(room)
    bar(room, 0, 0, *SIZE, translucent(colour("140c30"), 0.12 + hour.dimness))
    stamp(room, outside)
    for left in (DOOR[0] - 6, DOOR[1] + 6):
        _lantern(room, left)
    return room


def sprites() -> dict[str, Sprite]:
    return {f"hall_{name}": Sprite([_hall(hour)]) for name, hour in HOURS.items()}
