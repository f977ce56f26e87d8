"""What stands on the ladder's courts: bumpers, bricks and fans, and the cup at its top."""

import math

import numpy as np

from art.kit.arrays import Picture, cells, distance, offsets
from art.kit.canvas import blank, outlined, paint, stamp, washed
from art.kit.colour import WHITE, translucent
from art.kit.effects import glint, halo
from art.kit.shading import bevelled, shade, sphere
from art.kit.shapes import box, disc, ellipse
from art.kit.sprite import Sprite, cycle
from art.pong.palette import GOLD, INK, RIVALS, STEEL


def _bumper(phase: float) -> Picture:
    size, neon = (48, 48), RIVALS["tilt"]
    x, y = offsets(size)
    frame = halo(48, neon[2], 0.9)
    stamp(frame, outlined(bevelled(disc(size, 16), *STEEL[2:5]), INK))
    band = np.abs(distance(size) - 12.5) < 1.5
    paint(frame, band, neon[1])
    paint(frame, band & (np.sin(6 * np.arctan2(y, x) + phase * math.tau) > 0), GOLD[3])
    stamp(frame, outlined(sphere(size, 9, neon[1:]), INK))
    paint(frame, glint(size, 6, 6), WHITE)
    return frame


def _brick() -> Picture:
    size = (12, 64)
    frame = blank(size)
    for course in range(4):
        stamp(frame, bevelled(box(size, 2, 2 + course * 15, 8, 14), *RIVALS["mason"][1:4]))
    return outlined(frame, INK)


def _fan(phase: float) -> Picture:
    size = (60, 60)
    x, y = offsets(size)
    away = distance(size)
    frame = blank(size)
    paint(frame, away < 28, translucent(INK, 0.7))
    blades = np.sin(4 * np.arctan2(y, x) + away / 9 + phase * math.tau) > 0.1
    paint(frame, blades & (away < 25), STEEL[2])
    stamp(frame, bevelled((np.abs(away - 27) < 1.6) | (away < 5), *STEEL[1:4]))
    return frame


def _cup(phase: float) -> Picture:
    size = (64, 66)
    x, y = cells(size)
    bowl = ellipse(size, (18, 30), (32, 8)) & (y > 6)
    handles = ellipse(size, (29, 12), (32, 21)) & ~ellipse(size, (25, 8), (32, 21))
    stem = box(size, 29, 36, 6, 14) | (ellipse(size, (12, 6), (32, 52)) & (y < 52))
    metal = bowl | handles | stem | box(size, 12, 4, 40, 4, chamfer=1)
    frame = shade(1 - np.abs(x - 26) / 34 - 0.25 * (handles & ~bowl), GOLD, 0.4)
    frame[~metal] = 0
    stamp(frame, bevelled(box(size, 15, 52, 34, 11, chamfer=1), *STEEL[1:4]))
    paint(frame, box(size, 24, 56, 16, 3), GOLD[2])
    paint(frame, bowl & (np.abs(x + y / 2 - phase * 120) < 2), WHITE)
    return outlined(frame, INK)


def sprites() -> dict[str, Sprite]:
    flashes = [washed(_bumper(0), WHITE, flash) for flash in (0.9, 0.7, 0.4, 0.15)]
    return {
        "bumper": Sprite(cycle(4, _bumper)),
        "bumper_hit": Sprite(flashes, 3, loop=False),
        "brick": Sprite([_brick()]),
        "fan": Sprite(cycle(4, _fan), 3),
        "cup": Sprite(cycle(12, _cup), 5),
    }
