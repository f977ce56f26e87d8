"""Volley's colours, and the measurements that its pictures share."""

from dataclasses import dataclass

from art.kit.colour import Ramp, colour, ramp

INK = colour("090818")
TEAL = ramp("0a3a4a 0f6c78 17a8a4 3fe6cf b6fff0")
CORAL = ramp("521638 9c2a4c e8505b ff8a72 ffd9bd")
GOLD = ramp("57301f a8622a eea83a ffdb66 fffbe0")
STEEL = ramp("12122a 1e2040 30355c 4c5680 8390b5 d2dcf0")

SCREEN = (512, 384)
BAND = (512, 40)  # the strip above the top wall
FIELD = (512, 320)
FIELD_TOP = 48
WALL = 8
SOLO_WALL_LEFT = 496


@dataclass(frozen=True)
class Side:
    floor: Ramp
    neon: Ramp
