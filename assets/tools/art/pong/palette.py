"""Volley's colours, and the measurements that its pictures share."""

from dataclasses import dataclass

from art.kit.colour import Ramp, colour, ramp

INK = colour("090818")
TEAL = ramp("0a3a4a 0f6c78 17a8a4 3fe6cf b6fff0")
CORAL = ramp("521638 9c2a4c e8505b ff8a72 ffd9bd")
GOLD = ramp("57301f a8622a eea83a ffdb66 fffbe0")
STEEL = ramp("12122a 1e2040 30355c 4c5680 8390b5 d2dcf0")

# The ladder's rivals.
RIVALS = {
    "dabble": ramp("2c4418 4c7c20 84bc38 c0e868 f0ffc8"),
    "curlew": ramp("202c6c 3858b8 6898f0 a8d4ff ecf8ff"),
    "tilt": ramp("4c1058 902090 e040c0 ff8ce0 ffdcf8"),
    "gale": ramp("302060 5840a8 9070e8 c4acff f0e8ff"),
    "mason": ramp("50200c 944018 dc7028 ffa858 ffe4b8"),
    "twins": ramp("480c1c 901424 e02c34 ff7468 ffd4c8"),
}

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
