"""Tiles."""

import math

import numpy as np

from art.crossing.frog import as_rival, face
from art.crossing.palette import CREAM, GOLD, GRASS, INK, LEAF, PINK, ROAD, SHADOW, STONE, WATER
from art.kit.arrays import Picture, Size, cells, offsets
from art.kit.canvas import bar, blank, centred, dot, outlined, paint, stamp, stencil
from art.kit.colour import Colour, colour, translucent
from art.kit.effects import halo
from art.kit.noise import dice, scatter
from art.kit.shading import bevelled, lookup, sphere
from art.kit.shapes import disc, ellipse
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle
from art.kit.tiles import joining

TILE = (16, 16)
FLOWER = ".m.h.m. mhmhmhm .mhyhm. mhmhmhm .d.m.d."


def _grass(seed: int, blossom: Colour | None) -> Picture:
    random = dice(seed)
    tile = lookup(np.where(scatter(*cells(TILE), seed) > 0.88, 1, 2), GRASS)
    for x, y in random.randint(1, 13, (4, 2)):
        bar(tile, x, y + 1, 1, 2, GRASS[3])
        bar(tile, x + 2, y, 1, 3, GRASS[3])
        dot(tile, x + 2, y, GRASS[4])
    if blossom is not None:
        x, y = random.randint(3, 12, 2)
        stamp(tile, sketch(".p. pyp .p.", {"p": blossom, "y": GOLD}), x, y)
    return tile


def _road() -> Picture:
    tile = lookup(np.where(scatter(*cells(TILE), 7) > 0.86, 2, 1), ROAD)
    bar(tile, 4, 15, 8, 1, ROAD[3])
    return joining(tile, [ROAD[4], ROAD[0]])


def _water(phase: float) -> Picture:
    x, y = cells(TILE)
    swell = np.sin((x / 16 + phase + y // 4 * 0.37) * math.tau)
    steps = 1 + ((y % 4 == 1) & (swell > 0.2)) + ((y % 8 == 1) & (swell > 0.85))
    steps -= (y % 4 == 3) & (swell < -0.6)
    return joining(lookup(steps, WATER), [LEAF[2], WATER[4], WATER[2]])


def _bank(seed: int) -> Picture:
    size = (20, 20)
    random = dice(seed)
    bush = blank(size)
    for x, y in ((7, 6), (13, 6), (7, 13), (13, 13), (10, 10)):
        centre = (x + random.uniform(-0.7, 0.7), y + random.uniform(-0.7, 0.7))
        stamp(bush, sphere(size, 4.1, LEAF[:4], centre))
    for x, y in random.randint(4, 16, (3, 2)):
        dot(bush, x, y, LEAF[4])
    return outlined(bush, LEAF[0])


def _rock() -> Picture:
    rock = stencil(ellipse(TILE, (7.5, 4), (8.5, 12)), SHADOW)
    lump = sphere(TILE, 6, STONE, (7.5, 8))
    stamp(lump, sphere(TILE, 3.5, STONE, (11, 11)))
    stamp(rock, outlined(lump, INK))
    return rock


def _pad(size: Size, radius: float) -> Picture:
    x, y = offsets(size)
    leaf = disc(size, radius) & ~((y > 0) & (np.abs(x - y * 0.5) < y * 0.3))
    return outlined(bevelled(leaf, GRASS[1], GRASS[3], GRASS[4]), LEAF[1])


def _flower() -> Picture:
    return sketch(FLOWER, {"d": PINK[0], "m": PINK[1], "h": PINK[3], "y": GOLD})


def _home(phase: float) -> Picture:
    frame = halo(20, CREAM, 1)
    ripple = 7 + 2 * phase
    paint(
        frame, disc((20, 20), ripple + 1) & ~disc((20, 20), ripple), translucent(CREAM, 1 - phase)
    )
    stamp(frame, _pad(TILE, 5.5), 2, 2)
    stamp(frame, outlined(centred(_flower(), (9, 7)), PINK[0]), 5, 5)
    return frame


def _filled_home(phase: float) -> Picture:
    frame = centred(_pad(TILE, 6.5), (20, 20))
    stamp(frame, face(), 4, 5 if phase < 0.5 else 4)
    stamp(frame, _flower(), 12, 12)
    return frame


def _firefly(phase: float) -> Picture:
    frame = halo(16, colour("f0ff70"), 0.85 + 0.15 * math.sin(phase * math.tau))
    wings = "w...w .wkw." if int(phase * 8) % 2 else "..... wwkww"
    fly = sketch(
        f"{wings} ..k.. .yyy. .yhy. ..y..", {"w": WATER[4], "k": INK, "y": GOLD, "h": CREAM}
    )
    stamp(frame, fly, 5, 4 + round(math.sin(phase * math.tau)))
    return frame


def sprites() -> dict[str, Sprite]:
    blossoms = (None, None, CREAM, PINK[2])
    blooming = _pad((12, 12), 5)
    stamp(blooming, _flower(), 2, 3)
    bare = blank((12, 12))
    paint(bare, disc((12, 12), 4.5), colour("2c1810"))
    return {
        **{f"grass_{n + 1}": Sprite([_grass(n, blossom)]) for n, blossom in enumerate(blossoms)},
        **{f"bank_{n}": Sprite([_bank(n)]) for n in (1, 2)},
        "road": Sprite([_road()]),
        "water": Sprite(cycle(8, _water), 9),
        "rock": Sprite([_rock()]),
        "home": Sprite(cycle(8, _home), 8),
        "filled_home": Sprite(cycle(2, _filled_home), 24),
        "rival_home": Sprite([as_rival(frame) for frame in cycle(2, _filled_home)], 24),
        "firefly": Sprite(cycle(8, _firefly), 5),
        "icon_flower": Sprite([blooming]),
        "icon_pad": Sprite([bare]),
    }
