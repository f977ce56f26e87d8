"""The ground of the vale: grass, roads, water, bridges, cliffs and fences."""

from functools import partial

import numpy as np

from art.kit.arrays import Field, Picture, cells
from art.kit.canvas import bar, blank, cut, dot, paint, stamp
from art.kit.colour import Colour, colour
from art.kit.noise import dice, scatter
from art.kit.shading import lookup
from art.kit.shapes import box, ellipse
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.joins import TILE, joined
from art.quest.palette import EARTH, FIRE, GRASS, INK, INKS, LEAF, SAND, SHADOW, WATER, WOOD

X, Y = cells(TILE)
BLADES = {"d": GRASS[0], "m": GRASS[1], "l": GRASS[3]}
PETALS = (INKS["w"], INKS["p"], colour("a8c8ff"), FIRE[3])


def grass(seed: int, tufts: int) -> Picture:
    tile, random = blank(TILE, GRASS[2]), dice(seed)
    paint(tile, scatter(X // 2, Y, seed) > 0.95, GRASS[1])
    for _ in range(tufts):
        stamp(tile, sketch("l..l m.lm .mm.", BLADES), random.randint(12), random.randint(13))
    return tile


def flowers(seed: int, petal: Colour) -> Sprite:
    frames = []
    for sway in (0, 1):
        tile = grass(seed, 0)
        for x, y in ((1 + seed % 3, 1), (10, 4 + seed % 2), (4, 10)):
            stamp(tile, sketch("d.d .d.", BLADES), x, y + 3)
            stamp(tile, sketch(".p. pyp .p.", {"p": petal, "y": FIRE[2]}), x + sway, y)
        frames.append(tile)
    return Sprite(frames, 34 + 3 * seed)


def meadow(seed: int) -> Picture:
    tile = grass(seed, 0)
    for x, y in ((0, seed), (8, 2 - seed), (3 + seed, 9), (10, 10)):
        stamp(tile, sketch("..l... l.m..l m.m.lm mdmdm. .ddd..", BLADES), x, y)
    return tile


def road(depth: Field) -> Picture:
    tile = blank(TILE, GRASS[2])
    paint(tile, depth > 0.8, GRASS[1])
    paint(tile, depth > 1.8, SAND[1])
    paint(tile, depth > 3, SAND[2])
    paint(tile, (depth > 3) & (scatter(X // 2, Y, 4) > 0.96), SAND[1])
    paint(tile, (depth > 3) & (scatter(X, Y, 5) > 0.96), SAND[3])
    return tile


def ripple(tile: Picture, frame: int, ink: Colour) -> None:
    for number, (x, y) in enumerate(((2, 3), (9, 11))):
        length = (2, 4, 3, 0)[(frame + 2 * number) % 4]
        bar(tile, x + (frame + 2 * number) % 4, y, length, 1, ink)


def water(frame: int, depth: Field) -> Picture:
    tile = blank(TILE, WATER[1])
    paint(tile, (Y + np.rint(np.sin((X + 4 * frame) * np.pi / 8))) % 8 == 6, colour("3680c4"))
    ripple(tile, frame, WATER[3])
    paint(tile, depth < 6.5, WATER[2])
    paint(tile, depth < 3.9 + (0, 0.5, 1, 0.5)[frame], WATER[4])
    paint(tile, depth < 3, EARTH[1])
    paint(tile, depth < 1.8, GRASS[0])
    paint(tile, depth < 0.8, GRASS[2])
    return tile


def bridge() -> Picture:
    deck = lookup(np.where(X % 4 == 3, 1, 2 + (scatter(X // 4, Y // 8, 2) > 0.55)), WOOD)
    railed = deck.copy()
    for top in (0, 12):
        for row, ink in enumerate((WOOD[0], WOOD[3], WOOD[1], WOOD[0])):
            bar(railed, 0, top + row, 16, 1, ink)
        bar(railed, 2, top, 3, 4, WOOD[0])
        bar(railed, 2, top, 2, 2, SAND[3])
    return np.vstack([railed, railed, deck, deck, deck])


def cliff(depth: Field) -> Picture:
    tile = blank(TILE, GRASS[1])
    paint(tile, scatter(X // 2, Y, 8) > 0.9, GRASS[0])
    paint(tile, depth < 4.5, GRASS[3])
    paint(tile, depth < 3.2, EARTH[3])
    paint(tile, depth < 2, EARTH[2])
    paint(tile, depth < 1, EARTH[0])
    return tile


def cliff_face(seed: int) -> Picture:
    column = (X + (Y // 6) * 3) % 16
    steps = np.where(column % 5 == 0, 0, np.where(column % 5 == 1, 3, 2))
    steps -= (Y % 6 == 5) + (scatter(column // 5, Y // 6, seed) > 0.6)
    tile = lookup(steps, EARTH)
    paint(tile, 12 + 3 * scatter(X, Y * 0, seed) < Y, GRASS[0])
    return tile


def cave() -> Picture:
    tile = cliff_face(1)
    paint(tile, ellipse(TILE, (8.4, 15), (8, 15)), EARTH[3])
    paint(tile, ellipse(TILE, (7, 13.5), (8, 15)), colour("100c1c"))
    bar(tile, 2, 13, 12, 1, EARTH[0])
    bar(tile, 1, 15, 14, 1, EARTH[1])
    return tile


def fence() -> Picture:
    def piece(across: bool, down: bool) -> Picture:
        tile = blank(TILE)
        if across:
            bar(tile, 0, 13, 16, 2, SHADOW)
            for top in (4, 9):
                for row, ink in enumerate((WOOD[3], WOOD[2], WOOD[0])):
                    bar(tile, 0, top + row, 16, 1, ink)
        if down:
            bar(tile, 6, 0, 4, 16, WOOD[0])
            bar(tile, 7, 0, 2, 16, WOOD[2])
        post = box(TILE, 4, 0, 8, 15, 2)
        stamp(tile, cut(lookup(np.select([X < 5, X < 7, X < 9, X < 11], [0, 3, 2, 1]), WOOD), post))
        bar(tile, 6, 0, 4, 1, WOOD[0])
        bar(tile, 6, 14, 4, 1, INK)
        dot(tile, 7, 5, WOOD[0])
        dot(tile, 5, 14, LEAF[2])
        return tile

    return np.vstack([piece(row % 2 == 1 or row == 4, row > 1) for row in range(5)])


def sprites() -> dict[str, Sprite]:
    return {
        **{f"grass_{n}": Sprite([grass(n, tufts)]) for n, tufts in enumerate((0, 0, 1, 2))},
        **{f"flowers_{n}": flowers(n, petal) for n, petal in enumerate(PETALS)},
        **{f"meadow_{n}": Sprite([meadow(n)]) for n in range(2)},
        **{f"cliff_face_{n}": Sprite([cliff_face(n)]) for n in range(2)},
        "road": Sprite([joined(road, 8, 0.8)]),
        "water": Sprite([joined(partial(water, frame), 8, 0.6) for frame in range(4)], 16),
        "bridge": Sprite([bridge()]),
        "cliff": Sprite([joined(cliff, 0, 0.7)]),
        "cave": Sprite([cave()]),
        "fence": Sprite([fence()]),
    }
