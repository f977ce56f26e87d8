"""Tiles, in six themes. A wall is narrower than its cell, to leave room for the cast."""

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
    "library_": (ramp("2c1414 3c1c1a 48241e a86c44"), ramp("140c14 1c1018 24161e")),
    "pantry_": (ramp("30241c 544430 685438 c8a870"), ramp("14100c 1c1610 241c14")),
    "crypt_": (ramp("20242c 444c58 586470 a8b8c0"), ramp("0c0e12 14181c 1c2026")),
    "attic_": (ramp("281428 482848 583458 b080b0"), ramp("120a14 1a101c 221626")),
    "belfry_": (ramp("0c2c30 1c5450 2c7468 70c8a8"), ramp("081216 0c1a1e 122228")),
}
BOOKS = ramp("4c2020 3c1c1a 44281c 3c1c1a")


def _wall(theme: str, stone: Ramp) -> Picture:
    x, y = cells(TILE)
    if theme == "library_":
        fill = lookup(x * 2 // 5, BOOKS)
        fill[y <= x * 2 // 5 % 2] = stone[0]
        fill[y == 9] = stone[2]
    elif theme == "pantry_":
        fill = lookup(1 + (x // 5 + y // 5) % 2, stone)
    elif theme == "attic_":
        fill = lookup(np.where((x + y) % 5 == 0, 0, 1 + ((x + y) // 5 % 2)), stone)
    elif theme == "crypt_":
        seam = (x == 4) | (y == 4)
        fill = lookup(np.where(seam, 0, 1 + ((y == 5) | (scatter(x, y, 5) > 0.88))), stone)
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
