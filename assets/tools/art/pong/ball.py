"""The ball and the light that it gives off."""

import math

import numpy as np

from art.kit.arrays import Picture
from art.kit.canvas import cut, outlined, stamp
from art.kit.colour import WHITE
from art.kit.effects import halo
from art.kit.shading import dome, sphere
from art.kit.sprite import Sprite, cycle
from art.pong.palette import GOLD, INK

FRAME = (12, 12)
RADIUS = 4.1  # a little over 4 rounds out the 8x8 body


def _ball(phase: float) -> Picture:
    x, y, z = dome(FRAME, RADIUS)
    turn = phase * math.pi  # the stripe looks the same after half a turn
    stripe = np.abs((0.8 * x + 0.6 * y) * math.cos(turn) + z * math.sin(turn)) < 0.28
    ball = sphere(FRAME, RADIUS, (GOLD[3], GOLD[3], GOLD[4], WHITE))
    stamp(ball, cut(sphere(FRAME, RADIUS, (GOLD[1], GOLD[2], GOLD[2], GOLD[3])), stripe))
    return outlined(ball, INK)


def sprites() -> dict[str, Sprite]:
    return {
        "ball": Sprite(cycle(8, _ball), 3),
        "ball_glow": Sprite([halo(36, GOLD[3], o) for o in (0.6, 0.66, 0.72, 0.66)], glow=True),
        "trail": Sprite([halo(12, WHITE, 1.0)], glow=True),
    }
