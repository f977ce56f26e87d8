"""The player's ship and what belongs to it: flame, shield, laser and wreckage."""

import math
from collections.abc import Mapping

import numpy as np

from art.asteroids.palette import FIRE, HULL, INK, MAGENTA, MINT
from art.kit.arrays import Picture, distance, fade, offsets
from art.kit.canvas import blank, centred, cut, outlined, paint, stamp, stencil
from art.kit.colour import Colour, ramp, veil
from art.kit.effects import once
from art.kit.shading import shade
from art.kit.shapes import disc, grow, polygon, rim
from art.kit.sketch import silhouette, sketch
from art.kit.sprite import Sprite, cycle

FRAME = (21, 19)
FLAME_ROOM = 11
INKS = (
    dict(zip("01234", HULL, strict=True))
    | dict(zip("abcde", MINT, strict=True))
    | {"r": FIRE[3], "o": FIRE[4], "y": FIRE[5], "W": FIRE[6]}
)
# The hulls of the second, third and fourth players.
PARTNERS = (
    ramp("5c3410 a06818 e0a428 ffd850 fff4b0"),
    ramp("14306c 2060b8 3c98f0 80ccff d8f4ff"),
    ramp("5c1420 a82830 e85848 ff9878 ffdcc8"),
)
SHIP = """
    ..LL443..........
    ...2ccd43........
    ....2333.........
    ....12443........
    .123324444.......
    .o122344444443...
    ..0134abbcd44443.
    .o1244abcdeb3cc44
    ..0123aabbc33332.
    .o112233333322...
    .112213333.......
    ....02332........
    ....1222.........
    ...1bbc32........
    ..RR332..........
"""
FLAMES = (
    ".......rooy ...rrooyyWW rooyyyWWWWW ...rrooyyWW .......rooy",
    "........roy .....rooyyW ..r.ooyyWWW .....rooyyW ........roy",
    "......rrooy ..r.rooyyWW .rooyyyWWWW ....rooyyWW .....r.rooy",
    "........ooy ......royWW ...rooyyWWW .r....royWW ........ooy",
)
ICON = "....4.... ...343... ...4d3... ..34b32.. c.44432.b 4344c3322 443333322 3..1o1..2"
LASERS = ("..bccdde. bcdeeeeee ..bccdde.", ".b.ccdee. ccddeeeee .b.ccdee.")
MUZZLE = (
    "..c...... .cd..c... cdeddc... deeeeeedc cdeddc... .cd..c... ..c......",
    "....c.... ...c..... .cdc..... cdeedc.c. .cdc..... ...c..... ....c....",
    ".....b... ......... ..b...... .bcb...b. ..b...... ......... .....b...",
)


def _ship(step: int, inks: Mapping[str, Colour] = INKS) -> Picture:
    lamps = {"L": MAGENTA[3 if step == 0 else 1], "R": MINT[3 if step == 2 else 1]}
    return outlined(centred(sketch(SHIP, {**inks, **lamps}), FRAME), INK)


def _thrusting(step: int, inks: Mapping[str, Colour] = INKS) -> Picture:
    frame = blank((FRAME[0] + FLAME_ROOM, FRAME[1]))
    stamp(frame, _ship(step // 4, inks), FLAME_ROOM, 0)
    stamp(frame, sketch(FLAMES[step % 4], INKS), 3, 7)
    return frame


def _shield(phase: float) -> Picture:
    size, radius = (33, 33), 15.2
    x, y = offsets(size)
    sweep = np.cos(2 * np.arctan2(y, x) - phase * math.tau)
    bubble = disc(size, radius)
    light = fade(distance(size), 8, radius) ** 2 * (0.48 + 0.15 * sweep)
    light += rim(bubble) * (0.35 + 0.25 * sweep)
    frame = cut(shade(light, veil(MINT[2], 7), 0.6), bubble)
    paint(frame, rim(bubble, 2) & (sweep > 0.85), MINT[3])
    return frame


def _laser(drawing: str) -> Picture:
    size = (13, 7)
    frame = stencil(grow(np.pad(silhouette(drawing), 2)), veil(MINT[2], 4)[1])
    stamp(frame, centred(sketch(drawing, INKS), size))
    return frame


def _shard(phase: float) -> Picture:
    size, turn = (11, 11), phase * math.tau
    corners = [
        (5.5 + reach * math.cos(turn + angle), 5.5 + reach * math.sin(turn + angle))
        for reach, angle in ((3.4, 0.0), (2.6, 2.3), (2.8, 3.7))
    ]
    plate = polygon(size, corners)
    frame = stencil(plate, HULL[round(3 + math.cos(turn * 2))])
    paint(frame, plate & disc(size, 1.7, corners[1]), MINT[2])
    paint(frame, plate & disc(size, 1.2, corners[2]), FIRE[4])
    return outlined(frame, INK)


def sprites() -> dict[str, Sprite]:
    hull_x = (FLAME_ROOM + FRAME[0] / 2) / (FLAME_ROOM + FRAME[0])
    partners = {}
    for number, hull in enumerate(PARTNERS, 2):
        inks = INKS | dict(zip("01234", hull, strict=True))
        partners[f"ship{number}"] = Sprite([_ship(step, inks) for step in range(4)], 12)
        flames = [_thrusting(step, inks) for step in range(16)]
        partners[f"ship{number}_thrust"] = Sprite(flames, 3, origin=(hull_x, 0.5))
    return partners | {
        "ship": Sprite([_ship(step) for step in range(4)], 12),
        "ship_thrust": Sprite([_thrusting(step) for step in range(16)], 3, origin=(hull_x, 0.5)),
        "ship_icon": Sprite([outlined(centred(sketch(ICON, INKS), (11, 10)), INK)]),
        "shield": Sprite(cycle(10, _shield), 3, glow=True),
        "laser": Sprite([_laser(drawing) for drawing in LASERS], 3),
        "muzzle": once([centred(sketch(stage, INKS), (11, 9)) for stage in MUZZLE], 2, glow=True),
        "shard": Sprite(cycle(12, _shard), 3),
    }
