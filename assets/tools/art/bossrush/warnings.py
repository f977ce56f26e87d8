"""Marks for where an attack will fall. Hatching and motion carry them as much as colour."""

import math

from art.bossrush.palette import FIRE, GOLD, INK
from art.kit.arrays import Picture, Size, cells
from art.kit.canvas import blank, outlined, paint
from art.kit.colour import translucent
from art.kit.pen import Pen
from art.kit.shapes import rim
from art.kit.sprite import Sprite, cycle

LANE_WIDTH = 16
HATCH = 12
RING = (42, 42)
SIGN = (16, 15)


def _lane(length: int, phase: float) -> Picture:
    size: Size = (LANE_WIDTH, length)
    x, y = cells(size)
    pulse = 0.5 + 0.5 * math.cos(phase * math.tau)
    picture = blank(size, translucent(FIRE[2], 0.12 + 0.1 * pulse))
    hatching = (x + y - round(phase * HATCH)) % HATCH < 4
    paint(picture, hatching, translucent(FIRE[3], 0.2 + 0.16 * pulse))
    paint(picture, (x == 0) | (x == LANE_WIDTH - 1), translucent(FIRE[3], 0.55 + 0.35 * pulse))
    return picture


def _sign(phase: float) -> Picture:
    picture, pen = blank(SIGN), Pen(SIGN, (8, 1))
    x, y = pen.grid()
    plate = (abs(x) < 0.9 + y * 0.52) & (y > 0) & (y < 13)
    paint(picture, plate, GOLD[2] if phase < 0.5 else FIRE[5])
    paint(picture, rim(plate), FIRE[3] if phase < 0.5 else FIRE[2])
    paint(picture, pen.slab(-1, 4, 2, 5) | pen.slab(-1, 10, 2, 2), INK)
    return outlined(picture, INK)


def _ring(phase: float) -> Picture:
    picture, pen = blank(RING), Pen(RING, (21, 21))
    radius = 20 - 15 * phase
    paint(picture, pen.oval(0, 0, 20), translucent(FIRE[2], 0.14))
    paint(picture, rim(pen.oval(0, 0, 20)), translucent(FIRE[3], 0.6))
    paint(picture, rim(pen.oval(0, 0, radius), 2), translucent(FIRE[4], 0.5 + 0.5 * phase))
    for quarter in range(4):
        paint(picture, pen.at(0, 0, quarter * 90).slab(15, -1, 6, 2), FIRE[3])
    return picture


def sprites() -> dict[str, Sprite]:
    return {
        "warn_column": Sprite(cycle(6, lambda phase: _lane(240, phase)), 4),
        "warn_row": Sprite(cycle(4, lambda phase: _lane(480, phase).swapaxes(0, 1)), 6),
        "warn_mark": Sprite(cycle(2, _sign), 10),
        "warn_ring": Sprite(cycle(10, _ring), 3),
    }
