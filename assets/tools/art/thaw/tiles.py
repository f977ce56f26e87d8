"""The tileset, in the order of the ids that levels/ice.tsx gives."""

import math

import numpy as np

from art.kit.arrays import Mask, Picture, cells
from art.kit.canvas import bar, blank, cut, dot, outlined, paint, stamp
from art.kit.colour import WHITE, Ramp, colour, ramp, translucent
from art.kit.noise import dice
from art.kit.shading import sphere
from art.kit.shapes import box, ellipse, line, polygon, shift

SIZE = (24, 24)
SEA = ramp("10244c 16325e 21497a")
FOAM = colour("c8f0ff")
ICE = ramp("3c78b0 62aad8 8ed4f0 a4e0f6 e0f8ff")
OLD_ICE = ramp("2c5c94 487fb4 5c9ccc 68aad6 a0d4f0")
SNOW = ramp("7888c0 a8b8e0 dce8fc f0f6ff ffffff")
STONE = ramp("3a3858 545478 7478a0 989cc0")
CRACKS = (
    [(12, 9), (8, 6), (6, 6), (3, 1)],
    [(12, 9), (16, 7), (18, 3), (21, 2)],
    [(12, 9), (13, 13), (17, 15), (18, 21)],
    [(12, 9), (8, 12), (5, 12), (1, 15)],
)


def sea(phase: float, seed: int) -> Picture:
    picture = blank(SIZE, SEA[0])
    roll = dice(seed)
    for row in (3, 11, 19):
        swell = math.sin((phase + roll.rand()) * math.tau)
        left, top = roll.randint(3, 13) + round(1.5 * swell), row + roll.randint(-2, 3)
        bar(picture, left, top, 6 + round(2 * swell), 1, SEA[2 if swell > 0.5 else 1])
        bar(picture, left - 2, top + 1, 3, 1, SEA[1])
    return picture


def slab(colours: Ramp, top: Mask, depth: int) -> Picture:
    """A floating block, seen from above and in front."""
    picture = blank(SIZE)
    paint(picture, shift(top, 0, depth + 1), translucent(colours[0], 0.45))
    paint(picture, shift(top, 0, depth), colours[0])
    paint(picture, shift(top, 0, depth - 1), colours[1])
    paint(picture, top, colours[2])
    x, y = cells(SIZE)
    paint(picture, top & (x + 2 * y < 30), colours[3])
    paint(picture, top & ~shift(top, 1, 1), colours[4])
    return picture


def ice(seed: int) -> Picture:
    picture = slab(ICE, box(SIZE, 0, 0, 23, 20, 2), 3)
    roll = dice(seed)
    x, y = roll.randint(4, 12), roll.randint(9, 16)
    paint(picture, line(SIZE, [(x, y), (x + 5, y - 5)]), translucent(WHITE, 0.55))
    paint(picture, line(SIZE, [(x + 4, y), (x + 6, y - 2)]), translucent(WHITE, 0.4))
    return picture


def cracked(sag: int) -> Picture:
    top = box(SIZE, 0, sag + 1, 23, 19, 3)
    picture = slab(OLD_ICE, top, 2)
    for points in CRACKS:
        gap = shift(line(SIZE, points), 0, sag + 1) & top
        paint(picture, shift(gap, 0, 1) & top, OLD_ICE[4])
        paint(picture, gap, SEA[1])
    return picture


def snow(seed: int) -> Picture:
    picture = slab(SNOW, box(SIZE, 0, 0, 23, 20, 2), 3)
    roll = dice(seed)
    for row in (5, 10, 15):
        x = roll.randint(3, 15)
        bar(picture, x, row, 4, 1, colour("c4d2f0"))
        bar(picture, x + 1, row - 1, 3, 1, WHITE)
    return picture


def rock(lean: int) -> Picture:
    stone = sphere(SIZE, 10.5, STONE, (12, 11.5))
    shape = polygon(SIZE, [(1, 19), (2, 9), (8 + lean, 1), (15 + lean, 2), (21, 10), (21, 19)])
    stone = cut(stone, shape)
    x, y = cells(SIZE)
    paint(stone, (stone[..., 3] > 0) & (y < 7 + 1.5 * np.sin(x + lean)), SNOW[3])
    paint(stone, line(SIZE, [(13, 11), (11, 14), (12, 18)]), STONE[0])
    picture = snow(0)
    stamp(picture, outlined(stone, colour("20203c")))
    return picture


def brash(seed: int) -> Picture:
    """Loose bits of ice, for decoration."""
    picture = blank(SIZE)
    roll = dice(seed)
    for x, y in ((6, 5), (16, 14)):
        radii = (roll.uniform(2, 4.5), roll.uniform(1.5, 2.2))
        stamp(picture, slab(OLD_ICE, ellipse(SIZE, radii, (x + roll.randint(-1, 3), y)), 1))
    return picture


def buoy(bob: int) -> Picture:
    picture = blank(SIZE)
    cone = polygon(SIZE, [(10, 7 + bob), (13, 7 + bob), (16, 19), (7, 19)])
    paint(picture, cone, colour("d84c48"))
    paint(picture, cone & box(SIZE, 0, 11 + bob, 24, 3), SNOW[2])
    paint(picture, ellipse(SIZE, (7, 2.5), (12, 18)), colour("a03040"))
    bar(picture, 10, 4 + bob, 4, 3, colour("ffe890" if bob else "a08040"))
    picture = outlined(picture, colour("0c1430"))
    bar(picture, 4, 21, 16, 1, translucent(FOAM, 0.6))
    dot(picture, 11, 23, colour("d84c4880"))
    return picture


def tileset() -> Picture:
    rows = [
        [sea(frame / 4, seed) for seed in (1, 2) for frame in range(4)],
        [ice(1), ice(2), ice(5), cracked(0), cracked(1), snow(1), snow(2), blank(SIZE)],
        [rock(0), rock(-2), brash(1), brash(2), buoy(0), buoy(1), blank(SIZE), blank(SIZE)],
    ]
    return np.vstack([np.hstack(row) for row in rows])
