"""Tiles, in three themes. A wall is narrower than its cell, to leave room for the cast."""

import math
from functools import partial

import numpy as np

from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, dot, stamp
from art.kit.colour import CLEAR, Ramp, colour, ramp
from art.kit.effects import halo
from art.kit.noise import scatter
from art.kit.shading import lookup
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle
from art.kit.tiles import joining
from art.maze.cast import BLAZES, BLUE_FLAME, BRASS, FLAME, INK

TILE = (10, 10)
THEMES = {
    "": (ramp("1c2044 343c70 48548c 8494cc"), ramp("0e0c1c 141226 1a1830")),
    "library_": (ramp("241014 44201c 542c20 b87848"), ramp("140c14 1c1018 24161e")),
    "belfry_": (ramp("0c2c30 1c5450 2c7468 70c8a8"), ramp("081216 0c1a1e 122228")),
}
BOOKS = ramp("642428 2c3c58 344c30 6c5028")


def _wall(theme: str, stone: Ramp) -> Picture:
    x, y = cells(TILE)
    if theme == "library_":
        fill = lookup(x * 3 // 2 % 4, BOOKS)
        fill[(x % 2 == 1) | (y % 5 <= x // 2 % 2)] = stone[0]
        fill[y % 5 == 4] = stone[2]
    else:
        mortar = (y % 5 == 4) | ((x + y // 5 * 5) % 10 == 2)
        fill = lookup(
            np.where(mortar, 0, 1 + (y % 5 == 0) + (scatter(x, y, 2) > 0.9) * (y % 5 > 0)), stone
        )
    clear = colour("ff00ff")
    wall = joining(fill, [clear, INK, stone[3]])
    wall[(wall == clear).all(axis=2)] = CLEAR
    return wall


def _floor(seed: int, boards: Ramp) -> Picture:
    x, y = cells(TILE)
    return lookup(np.where((x == 0) | (y == 0), 0, 1 + (scatter(x, y, seed) > 0.85)), boards)


def _pellet(offset: float, phase: float) -> Picture:
    frame = halo(8, FLAME[1], 0.45 + 0.15 * math.sin((phase + offset) * math.tau))
    bar(frame, 3, 3, 2, 2, FLAME[1])
    dot(frame, 3 + int((phase + offset) * 2) % 2, 3, FLAME[2])
    return frame


def _power(drawing: str) -> Picture:
    frame = halo(19, BLUE_FLAME[1], 0.8)
    stamp(frame, sketch(drawing, dict(zip("oyh", BLUE_FLAME, strict=True))), 6, 5)
    return frame


def sprites() -> dict[str, Sprite]:
    door = blank((14, 10))
    for x in range(1, 14, 3):
        bar(door, x, 2, 1, 6, BRASS[0])
    bar(door, 0, 4, 14, 1, BRASS[1])
    found = {
        "door": Sprite([door]),
        "pen": Sprite([_floor(9, ramp("140c24 1c1234 281a48"))]),
        "power": Sprite([_power(drawing) for drawing in BLAZES], 8),
        **{f"pellet_{n}": Sprite(cycle(4, partial(_pellet, n / 2)), 12) for n in (1, 2)},
    }
    for theme, (stone, boards) in THEMES.items():
        found[f"{theme}wall"] = Sprite([_wall(theme, stone)])
        found |= {f"{theme}floor_{n}": Sprite([_floor(n, boards)]) for n in (1, 2, 3)}
    return found
