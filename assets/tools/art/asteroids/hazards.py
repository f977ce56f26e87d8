"""What cannot be shot: comets, flares, wells and a lit ember."""

import math

import numpy as np

from art.asteroids.palette import FIRE, ICE, INK, MAGENTA
from art.kit.arrays import Picture, cells, distance, fade, offsets
from art.kit.canvas import cut, outlined, paint, stamp
from art.kit.colour import ramp
from art.kit.effects import glint, halo
from art.kit.shading import shade, sphere
from art.kit.shapes import disc, rim
from art.kit.sprite import Sprite, cycle

COMET, COMET_HEAD = (96, 31), (80.0, 15.5)
FLARE, FLARE_FRONT = (44, 384), 34
TAIL = ramp("00000000 3060c060 50a0f0a0 a8e4ffd0 ffffffff")
FLAME = ramp("00000000 8e286860 dc4450b0 ff8c3ae0 ffd65cff fffce8ff")
SWIRL = ramp("00000000 42104c70 851c6ea0 d42c8cd0 ffd4ecff")


def _comet(phase: float) -> Picture:
    x, y = offsets(COMET, COMET_HEAD)
    ripple = 0.85 + 0.15 * np.sin(x / 5 + y * y / 9 + phase * math.tau)
    tail = fade(x, -80, 0) * fade((np.abs(y) - 2) / (12 + x / 11), 1, 0) * ripple * (x < 0)
    frame = shade(np.maximum(tail, fade(np.hypot(x, y), 15, 7)), TAIL, 0.6)
    stamp(frame, sphere(COMET, 9.5, ICE[2:], COMET_HEAD))
    return frame


def _flare(phase: float) -> Picture:
    x, y = cells(FLARE)
    turn = phase * math.tau
    tongues = 21 + 7 * np.sin(y / 3.1 + turn) + 5 * np.sin(y / 7.7 - 2 * turn)
    crest = FLARE_FRONT + 1.5 * np.sin(y / 5.3 + turn)
    return shade(np.where(x < crest, 1 - (crest - x) / tongues, 1 - (x - crest) / 6), FLAME)


def _well(phase: float) -> Picture:
    size = (85, 85)
    x, y = offsets(size)
    away = distance(size)
    arms = 0.62 + 0.38 * np.sin(3 * np.arctan2(y, x) + 7 * np.log(away + 1) + phase * math.tau)
    frame = shade(fade(away, 42, 8) * arms, SWIRL, 0.6)
    paint(frame, disc(size, 10), INK)
    paint(frame, rim(disc(size, 10)), MAGENTA[4])
    return frame


def _lit_ember(phase: float) -> Picture:
    size = (41, 41)
    frame = halo(41, FIRE[4], 0.9)
    stamp(frame, outlined(cut(sphere(size, 9 + 3 * phase, FIRE[3:]), disc(size, 12)), FIRE[2]))
    paint(frame, glint(size, 10 + 12 * phase, 10 + 12 * phase), FIRE[6])
    return frame


def sprites() -> dict[str, Sprite]:
    return {
        "comet": Sprite(cycle(4, _comet), 3, origin=(COMET_HEAD[0] / COMET[0], 0.5)),
        "flare": Sprite(cycle(6, _flare), 4, origin=(0.75, 0.5)),
        "well": Sprite(cycle(10, _well), 4),
        "ember_lit": Sprite(cycle(4, _lit_ember), 3),
    }
