"""The mite, the ram and the Dredger. All face right."""

import math

import numpy as np

from art.asteroids.palette import FIRE, HULL, INK, LIME, MAGENTA
from art.kit.arrays import Picture, distance, offsets
from art.kit.canvas import blank, centred, cut, outlined, paint, stamp
from art.kit.shading import bevelled, sphere
from art.kit.shapes import box, disc, ellipse, polygon, rim
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle

MITE_INKS = dict(zip("abcde", LIME[1:], strict=True)) | {"r": FIRE[3], "W": FIRE[6]}
# The upper half of each frame, down to the spine.
MITES = (
    "..c...c..... ...b..b..dd. ...bbcb.c..e .abcddcbcr.. abcdeedcdW.. bacadadbdd..",
    "....c..c.... ....b.b..... ...bbcb.cdd. .abcddcbcr.e abcdeedcdW.. bacadadbdd..",
)


def _mite(half: str) -> Picture:
    rows = half.split()
    return outlined(centred(sketch(" ".join(rows + rows[-2::-1]), MITE_INKS), (16, 15)), INK)


def _ram(phase: float) -> Picture:
    size = (35, 33)
    x, y = offsets(size)
    frame = blank(size)
    for side in (-1, 1):
        fin = [(18, 16.5 + side * 4), (4, 16.5 + side * 13), (9, 16.5 + side * 3)]
        stamp(frame, bevelled(polygon(size, fin), *MAGENTA[:3]))
    stamp(frame, bevelled(ellipse(size, (10, 6.5), (16, 16.5)), *MAGENTA[1:4]))
    glow = 4 + round(1 + math.sin(phase * math.tau))
    paint(frame, disc(size, 4.6, (9, 16.5)), FIRE[3])
    paint(frame, disc(size, 3, (9, 16.5)), FIRE[glow])
    plough = disc(size, 14) & ~disc(size, 13.5, (10.5, 16.5)) & (x > 1)
    plough |= polygon(size, [(27, 12.5), (34, 16.5), (27, 20.5)])
    stamp(frame, outlined(bevelled(plough, *HULL[1:4]), INK))
    paint(frame, plough & (np.abs(y) % 5 == 3) & ~rim(plough), HULL[1])
    paint(frame, box(size, 19, 15, 3, 3), FIRE[5])
    return outlined(frame, INK)


def _dredger(phase: float) -> Picture:
    size = (95, 95)
    x, y = offsets(size)
    away, turn = distance(size), np.arctan2(y, x) / math.tau
    frame = blank(size)
    from_arm = np.abs((turn * 8 + 0.5) % 1 - 0.5) * away * math.tau / 8
    stamp(frame, bevelled((from_arm < 1.8) & (away < 43), *HULL[:3]))
    teeth = (away < 30) & ((turn * 16 + 0.75) % 1 < 0.5)
    stamp(frame, outlined(bevelled(teeth | (away < 27), *HULL[1:4]), INK))
    stamp(frame, outlined(sphere(size, 22, MAGENTA[:4]), INK))
    paint(frame, (from_arm < 0.6) & (away < 22), MAGENTA[0])
    lamps = (np.abs(away - 24.7) < 1.1) & (from_arm > 7)
    paint(frame, lamps, FIRE[2])
    paint(frame, lamps & ((turn * 2 + phase) % 1 < 0.3), FIRE[5])
    stamp(frame, outlined(bevelled(away < 14, *HULL[:3]), INK))
    stamp(frame, cut(sphere(size, 11, FIRE[3:]), away < 11))
    paint(frame, ellipse(size, (2.5 + math.sin(phase * math.tau), 8.5)), INK)
    return outlined(frame, INK)


def _plate() -> Picture:
    size = (29, 31)
    x, y = offsets(size)
    shell = disc(size, 13.5) & (x > -8)
    frame = blank(size)
    for tooth in (-8, 0, 8):
        reach = 28 - abs(tooth) / 3
        fang = [(20, 12 + tooth), (reach, 15.5 + tooth * 1.2), (20, 19 + tooth)]
        paint(frame, polygon(size, fang), HULL[4])
    stamp(frame, outlined(cut(sphere(size, 13.5, HULL[:4]), shell & (x < 9)), INK))
    band = shell & (np.abs(x + 2) < 3) & ~rim(shell)
    paint(frame, band, INK)
    paint(frame, band & ((x + y) % 6 < 3), FIRE[5])
    return outlined(frame, INK)


def sprites() -> dict[str, Sprite]:
    return {
        "mite": Sprite([_mite(half) for half in MITES], 5),
        "ram": Sprite(cycle(6, _ram), 4),
        "dredger": Sprite(cycle(8, _dredger), 5),
        "dredger_plate": Sprite([_plate()]),
    }
