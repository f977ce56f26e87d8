"""The three pickups, each told by its sign as well as its colour."""

import math
from functools import partial

from art.asteroids.palette import AMBER, HULL, ICE, INK, MINT
from art.kit.arrays import Picture
from art.kit.canvas import centred, outlined, paint, stamp
from art.kit.colour import Ramp
from art.kit.effects import halo
from art.kit.shading import bevelled
from art.kit.shapes import box
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle

SIZE = (31, 31)
SIGNS = {
    "fan": (MINT, "#...#...# #...#...# .#..#..#. .#..#..#. ..#.#.#.. ..#.#.#.. ...###..."),
    "rapid": (AMBER[1:], "....###.. ...###... ..###.... .#######. ....###.. ...###... ..##....."),
    "barrier": (ICE[1:], ".#######. .#..#..#. .#..#..#. .#######. ..#.#.#.. ...###... ....#...."),
}


def _pickup(tones: Ramp, sign: str, phase: float) -> Picture:
    frame = halo(SIZE[0], tones[3], 0.7 + 0.25 * math.sin(phase * math.tau))
    stamp(frame, outlined(bevelled(box(SIZE, 7, 7, 17, 17, chamfer=4), *tones[2:5]), INK))
    paint(frame, box(SIZE, 9, 9, 13, 13, chamfer=3), tones[0])
    stamp(frame, centred(sketch(sign, {"#": HULL[4]}), SIZE))
    return frame


def sprites() -> dict[str, Sprite]:
    return {
        f"pickup_{name}": Sprite(cycle(6, partial(_pickup, tones, sign)))
        for name, (tones, sign) in SIGNS.items()
    }
