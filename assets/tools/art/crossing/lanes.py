"""Vehicles and logs, facing right."""

import math
from functools import partial

import numpy as np

from art.crossing.palette import CREAM, GOLD, GRASS, INK, RED, ROAD, SHADOW, STONE, WATER, WOOD
from art.kit.arrays import Picture, cells, fade, offsets, size_of
from art.kit.canvas import bar, blank, cut, outlined, paint, solid, stamp, stencil
from art.kit.colour import Ramp, ramp, veil
from art.kit.effects import halo
from art.kit.noise import smooth
from art.kit.shading import lookup, shade
from art.kit.shapes import box, ellipse, grow, shift
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle

BEAM = 12
PAINTS = {
    "red": ramp("8c1c2c d83840 ff8070"),
    "blue": ramp("1c5c8c 38a0d8 98e0f8"),
    "gold": ramp("a86014 f0b028 ffe880"),
}
CAR = """
    ..tt.....tt...
    .llllllllllll.
    rmmgllllggmmly
    mmgwmmmmgwgmmm
    mmggmmmmgggmmm
    mmggmmmmgggmmm
    mmggmmmmgggmmm
    rmmgddddggmmdy
    .dddddddddddd.
    ..tt.....tt...
"""
TRUCK = """
    ..tt.tt........tt.......tt....
    ssssssssssssssssssss..llllll..
    rccccccccccccccccccs.mllllgmly
    sccpccpccpccpccpcccs.mmmmgwgmm
    sccpccpccpccpccpcccsttmmmgggmm
    smmmmmmmmmmmmmmmmmmsttmmmgggmm
    sccpccpccpccpccpcccsttmmmgggmm
    sccpccpccpccpccpcccs.mmmmgggmm
    rpppppppppppppppppps.mddddgmdy
    ssssssssssssssssssss..dddddd..
    ..tt.tt........tt.......tt....
"""
RACING_CAR = """
    ll.ttt....tt..
    ml.ttt....tt.l
    rlmmmlllll...y
    mlmmmggwmmlllm
    mlcccgggcccccc
    mlcccgggcccccc
    mlmmmgggmmdddm
    rlmmmddddd...y
    ml.ttt....tt.d
    dd.ttt....tt..
"""
TRACTOR = """
    tststst.......
    stststs...tst.
    rdddddd...sts.
    .mgggmllllllly
    .mgccgmmsmmmmm
    .mgccgmmmmmmmm
    .mgggmdddddddy
    rdddddd...tst.
    tststst...sts.
    stststs.......
"""


def _vehicle(drawing: str, colours: Ramp, braking: bool, phase: float) -> Picture:
    inks = {
        **dict(zip("dml", colours, strict=True)),
        "t": ROAD[3] if phase < 0.5 else ROAD[2],
        "g": WATER[0],
        "w": WATER[4],
        "y": CREAM,
        "r": RED if braking else colours[0],
        "c": CREAM,
        "p": STONE[3],
        "s": STONE[2],
    }
    body = sketch(drawing, inks)
    width, height = size_of(body)
    size = (width + 2 * BEAM, 16)
    top = (16 - height) // 2
    x, y = offsets(size, (BEAM + width - 1, top + height / 2))
    light = fade(x, BEAM, 0) * (x > 0) * (np.abs(np.abs(y) - 2.5) < 1 + x * 0.3)
    frame = shade(light, veil(GOLD, 5, 0.4))
    placed = blank(size)
    stamp(placed, body, BEAM, top)
    paint(frame, shift(grow(solid(placed)), 1, 1), SHADOW)
    stamp(frame, outlined(placed, INK))
    for lamp in (top + 2, top + height - 3) if braking else ():
        stamp(frame, halo(9, RED, 1), BEAM - 5, lamp - 4)
    return frame


def _log(tiles: int, phase: float) -> Picture:
    length = tiles * 16
    size = (length + 6, 18)
    x, y = cells(size)
    trunk = box(size, 4, 3, length - 2, 12, chamfer=2)
    grain = smooth(x / 7, y * 1.3, tiles)
    steps = np.select([y < 6, y < 11, y < 13], [3, 2, 2], 1) + (grain > 0.68) - (grain < 0.3)
    log = cut(lookup(steps, WOOD), trunk)
    paint(log, trunk & (y < 7) & (smooth(x / 5, y / 3, tiles + 9) > 0.7), GRASS[3])
    for radii, ink in (
        ((3.5, 6), WOOD[1]),
        ((2.6, 5), WOOD[5]),
        ((1.5, 3), WOOD[4]),
        ((0.8, 1), WOOD[3]),
    ):
        paint(log, ellipse(size, radii, (length - 1.5, 9)), ink)
    bar(log, length // 3, 8, 3, 2, WOOD[1])
    log = outlined(log, WOOD[0])
    foam = grow(solid(log)) & (np.sin(x * 0.7 + y + phase * math.tau) > 0.1)
    frame = stencil(shift(solid(log), 0, 2), SHADOW)
    paint(frame, foam, WATER[3])
    stamp(frame, log)
    return frame


def sprites() -> dict[str, Sprite]:
    kinds = {f"car_{name}": (CAR, colours) for name, colours in PAINTS.items()}
    kinds["truck"] = (TRUCK, ramp("5c2c8c 9858d0 d0a0f8"))
    kinds["racing_car"] = (RACING_CAR, ramp("a01868 f048a8 ffa8e0"))
    kinds["tractor"] = (TRACTOR, ramp("1c6838 38a850 88e080"))
    found = {
        name + ending: Sprite(cycle(2, partial(_vehicle, *kind, bool(ending))), 9 if ending else 5)
        for name, kind in kinds.items()
        for ending in ("", "_braking")
    }
    for name, tiles in (("short", 2), ("medium", 3), ("long", 4)):
        found[f"log_{name}"] = Sprite(cycle(6, partial(_log, tiles)), 7)
    return found
