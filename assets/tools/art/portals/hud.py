"""The crosshair, the mark of a hurt, and the soft sprites."""

from dataclasses import replace

import numpy as np

from art.kit.arrays import distance, fade, offsets
from art.kit.canvas import stamp
from art.kit.colour import colour, ramp
from art.kit.sprite import Sprite
from art.kit.texture import FIRE, beam_sprite, glow_sprite, mist, puff_sprite

SIZE = (64, 64)
INK = colour("101818c0")


def arc(filled: bool) -> Sprite:
    """The left half of the crosshair."""
    depth = np.minimum(4.5 - np.abs(distance(SIZE) - 22), -offsets(SIZE)[0] - 6)
    picture = mist(fade(depth, -1.8, -0.8), INK)
    stamp(picture, mist(fade(depth, -0.5, 0.5) * (1 if filled else fade(depth, 2, 1))))
    return Sprite([picture], scale=1)


def dot() -> Sprite:
    picture = mist(fade(distance((10, 10)), 4.2, 3.2), INK)
    stamp(picture, mist(fade(distance((10, 10)), 2.8, 1.8)))
    return Sprite([picture], scale=1)


def hurt() -> Sprite:
    x, y = offsets((120, 48))
    chevron = fade(np.abs(y + 12 - np.abs(x) * 0.42), 9, 7) * fade(np.abs(x), 58, 30)
    return Sprite([mist(chevron, colour("ff3020"))], scale=1)


def sprites() -> dict[str, Sprite]:
    return {
        "arc_full": arc(filled=True),
        "arc_empty": arc(filled=False),
        "dot": dot(),
        "hurt": hurt(),
        "glow": glow_sprite(),
        "beam": beam_sprite(),
        "laser": replace(beam_sprite(), glow=False),
        "fire": puff_sprite(FIRE, 3),
        "smoke": puff_sprite(ramp("40404000 505050a0 888888c0"), 5, frame_ticks=6),
    }
