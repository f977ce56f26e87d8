"""Arrows and buttons."""

import numpy as np

from art.kit.canvas import centred, outlined, paint, stencil
from art.kit.colour import colour
from art.kit.shapes import disc
from art.kit.sketch import sketch
from art.kit.sprite import Sprite

RIGHT = "....#.... ....##... ....###.. ########. ######### ########. ....###.. ....##... ....#...."
UP_RIGHT = (
    "..####### ...###### ....##### ...###### ..####### .#####.## #####...# .###..... ..#......"
)
NEUTRAL = "##...## ###..## ####.## ##.#### ##..### ##...## ##...##"
SIZE = (11, 11)


def sprites() -> dict[str, Sprite]:
    right, diagonal = (centred(sketch(t, {"#": colour("fff4e0")}), SIZE) for t in (RIGHT, UP_RIGHT))
    neutral = centred(sketch(NEUTRAL, {"#": colour("b0a8b8")}), SIZE)
    numpad = [(diagonal, 2), (right, 3), (diagonal, 3), (right, 2), (neutral, 0), (right, 0)]
    numpad += [(diagonal, 1), (right, 1), (diagonal, 0)]
    frames = [outlined(np.rot90(sign, turns).copy(), colour("100c18")) for sign, turns in numpad]
    button = stencil(disc((20, 20), 10), colour("808080"))
    paint(button, disc((20, 20), 9, (10, 9.4)), colour("ffffff"))
    paint(button, disc((20, 20), 7.8), colour("c8c8c8"))
    return {"directions": Sprite(frames, 1), "button": Sprite([button])}
