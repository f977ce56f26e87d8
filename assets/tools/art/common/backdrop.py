"""Behind the menus: a record in the dark, and a stave that drifts past it."""

import numpy as np

from art.common.palette import AMBER, NAVY, TEAL
from art.kit.arrays import Picture, distance, fade, offsets
from art.kit.canvas import dot, paint, stamp
from art.kit.colour import ramp, stretch, translucent, veil
from art.kit.noise import clouds, dice
from art.kit.shading import shade
from art.kit.shapes import box, ellipse
from art.kit.sprite import Sprite

SCREEN = (640, 360)
NIGHT = stretch(ramp("050818 0a1029 101a3c 16254c"), 10)
SPINDLE = (590, 372)


def _record(picture: Picture) -> None:
    x, y = offsets(SCREEN, SPINDLE)
    radius = np.hypot(x, y)
    sheen = fade(np.abs(np.arctan2(y, x) + 2.35), 0.55, 0) ** 1.5
    paint(picture, radius < 270, translucent(NIGHT[0], 0.45))
    grooves = (radius < 264) & (radius > 84) & (radius % 4 < 1) & (radius % 44 > 6)
    stamp(picture, shade(grooves * (0.2 + 0.8 * sheen), veil(NAVY[4], 7, 0.26)))
    stamp(picture, shade((np.abs(radius - 270) < 0.6) * sheen, veil(AMBER[3], 7, 0.35)))
    paint(picture, radius < 70, translucent(AMBER[2], 0.14))
    for band in (69.5, 62, 30):
        paint(picture, np.abs(radius - band) < 0.5, translucent(AMBER[3], 0.14))


def _stave(picture: Picture) -> None:
    x, y = offsets(SCREEN, (0, 0))
    top = 292 + 15 * np.sin(x / 85 + 0.4) - x / 18
    strength = fade(x, 430, 60)
    for string in range(5):
        wire = np.abs(y - top - string * 7) < 0.5
        stamp(picture, shade(wire * strength, veil(TEAL[2], 8, 0.17)))
    for left, step in ((34, 6), (70, 4), (104, 2), (150, 3), (196, 5), (232, 3), (280, 1)):
        row = int(top[0, left] + step * 3.5)
        note = ellipse(SCREEN, (4.4, 3.2), (left, row)) | box(SCREEN, left + 3, row - 19, 1, 19)
        paint(picture, note, translucent(TEAL[2], 0.17 * float(strength[0, left])))


def sprites() -> dict[str, Sprite]:
    x, y = offsets(SCREEN, (0, 0))
    light = fade(distance(SCREEN, (230, 110)), 520, 0) * (0.5 + 0.4 * clouds(x / 170, y / 70, 3))
    picture = shade(light, NIGHT, 0.8)
    random = dice(8)
    for _ in range(90):
        ink = translucent((NAVY[5], NAVY[5], AMBER[3])[random.randint(3)], random.uniform(0.1, 0.3))
        dot(picture, random.randint(SCREEN[0]), int(random.rand() ** 1.6 * 250), ink)
    _record(picture)
    _stave(picture)
    return {"backdrop": Sprite([picture])}
