"""The house from outside, with a window for each maze, and what is behind it at daybreak."""

import numpy as np

from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, outlined, paint, stamp, stencil
from art.kit.colour import colour, ramp
from art.kit.effects import halo
from art.kit.shapes import box, disc, polygon
from art.kit.sprite import Sprite
from art.maze.cast import FLAME, INK

SIZE = (96, 80)
STONE = ramp("1c2044 282c58 343c70")
SLATE = ramp("281428 482848")
# Cellar, library, pantry, crypt, belfry and attic.
WINDOWS = ((22, 66), (22, 48), (52, 48), (72, 66), (72, 24), (37, 28))


def _house(lit: int) -> Picture:
    x, y = cells(SIZE)
    frame = blank(SIZE)
    walls = box(SIZE, 14, 40, 54, 39) | box(SIZE, 66, 18, 18, 61) | box(SIZE, 20, 18, 6, 16)
    roofs = polygon(SIZE, [(9, 42), (40, 14), (71, 42)]) | polygon(
        SIZE, [(62, 19), (75, 1), (87, 19)]
    )
    paint(frame, walls, STONE[2])
    paint(frame, walls & ((y % 4 == 0) | ((x + y // 4 * 4) % 8 == 0)), STONE[1])
    paint(frame, roofs, SLATE[1])
    paint(frame, roofs & (y % 3 == 0), SLATE[0])
    paint(frame, box(SIZE, 36, 62, 10, 17, chamfer=2), SLATE[0])
    frame = outlined(frame, INK)
    for number, (left, top) in enumerate(WINDOWS):
        if number < lit:
            stamp(frame, halo(25, FLAME[1], 0.7), left - 9, top - 8)
        bar(frame, left - 1, top - 1, 9, 11, INK)
        bar(frame, left, top, 7, 9, FLAME[2] if number < lit else STONE[0])
        bar(frame, left + 3, top, 1, 9, FLAME[0] if number < lit else INK)
        bar(frame, left, top + 3, 7, 1, FLAME[0] if number < lit else INK)
    return frame


def _hills() -> Picture:
    x, y = cells((310, 44))
    frame = stencil(y > 6 + 5 * np.sin(x / 23), colour("181830"))
    paint(frame, y > 17 - 3 * np.cos((x - 155) / 40), colour("0e0c1c"))
    return frame


def _sun(glow: float) -> Picture:
    frame = halo(56, FLAME[2], glow)
    paint(frame, disc((56, 56), 12), FLAME[2])
    return frame


def sprites() -> dict[str, Sprite]:
    return {
        "house": Sprite([_house(lit) for lit in range(len(WINDOWS) + 1)], 1, loop=False),
        "hills": Sprite([_hills()]),
        "sun": Sprite([_sun(0.9), _sun(1)], 12),
    }
