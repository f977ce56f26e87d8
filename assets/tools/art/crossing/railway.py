"""Rails, the signal lamps, and a goods train that faces right."""

import numpy as np

from art.crossing.palette import CREAM, GOLD, INK, RED, ROAD, SHADOW, STONE, WOOD
from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, outlined, paint, solid, stamp, stencil
from art.kit.colour import ramp
from art.kit.effects import halo
from art.kit.noise import scatter
from art.kit.shading import bevelled, lookup, sphere
from art.kit.shapes import box, disc, grow, shift
from art.kit.sprite import Sprite, cycle

SIZE = (152, 18)
BALLAST = ramp("3c3834 504a44 68605a")
ENGINE = ramp("6c1420 b82830 f06050")
STEAM = ramp("9098a8 c8d0d8 f8f8f8")


def _rails() -> Picture:
    x, y = cells((16, 16))
    tile = lookup(np.digitize(scatter(x, y, 3), (0.25, 0.8)), BALLAST)
    paint(tile, (x % 4 < 2) & (y > 1) & (y < 14), WOOD[1])
    for top in (4, 10):
        bar(tile, 0, top, 16, 1, STONE[3])
        bar(tile, 0, top + 1, 16, 1, STONE[0])
    return tile


def _train(phase: float) -> Picture:
    x, y = cells(SIZE)
    train = stencil(box(SIZE, 6, 8, 140, 2), ROAD[0])
    for number, left in enumerate((4, 39, 74)):
        stamp(train, bevelled(box(SIZE, left, 3, 32, 12), *STONE[:3]))
        load = box(SIZE, left + 2, 5, 28, 8)
        paint(train, load, ROAD[0] if number == 2 else WOOD[3])
        grain = scatter(x, y, 8) > 0.7 if number == 2 else (y % 3 == 1)
        paint(train, load & grain, ROAD[3] if number == 2 else WOOD[1])
    stamp(train, bevelled(box(SIZE, 118, 4, 30, 10, chamfer=3), *ENGINE))
    stamp(train, bevelled(box(SIZE, 109, 3, 13, 12), *ROAD[:3]))
    paint(train, box(SIZE, 122, 4, 16, 10) & (x % 6 == 0), GOLD)
    paint(train, disc(SIZE, 2.5, (141, 9)), INK)
    bar(train, 147, 8, 2, 2, CREAM)
    frame = stencil(shift(grow(solid(train)), 1, 1), SHADOW)
    stamp(frame, outlined(train, INK))
    for puff in range(3):
        age = puff + phase
        stamp(frame, sphere(SIZE, 2 + age * 0.8, STEAM, (140 - 11 * age, 9 + np.sin(age * 4))))
    return frame


def _signal(lit: int | None) -> Picture:
    frame = blank((16, 22))
    stamp(frame, outlined(stencil(box((16, 22), 5, 5, 6, 12, chamfer=1), INK), STONE[3]))
    for lamp, top in enumerate((6, 12)):
        if lamp == lit:
            stamp(frame, halo(16, RED, 1), 0, top - 6)
        bar(frame, 6, top, 4, 4, RED if lamp == lit else ENGINE[0])
        if lamp == lit:
            bar(frame, 7, top + 1, 2, 2, CREAM)
    return frame


def sprites() -> dict[str, Sprite]:
    return {
        "rails": Sprite([_rails()]),
        "train": Sprite(cycle(3, _train), 4),
        "signal": Sprite([_signal(None)]),
        "signal_flashing": Sprite([_signal(0), _signal(1)], 12),
    }
