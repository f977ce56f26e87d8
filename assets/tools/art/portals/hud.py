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


def tag(sides: int) -> Sprite:
    """A badge that a switch shares with what it works: a regular polygon, in a dark ring."""
    x, y = offsets((48, 48))
    sector = 2 * np.pi / sides
    turn = (np.arctan2(x, -y) % sector) - sector / 2
    depth = 17 * np.cos(sector / 2) - distance((48, 48)) * np.cos(turn)
    picture = mist(fade(distance((48, 48)), 24, 23), colour("182440"))
    stamp(
        picture,
        mist(np.maximum(fade(depth, 0, 1), fade(np.abs(distance((48, 48)) - 22), 1.6, 0.8))),
    )
    return Sprite([picture], scale=1)


def envelope() -> Sprite:
    x, y = offsets((32, 22))
    fold = fade(np.abs(y - 3 + np.abs(x) * 0.8), 0.6, 1.6)
    return Sprite([mist(fold * fade(np.abs(x), 15.5, 14.5) * fade(np.abs(y), 10.5, 9.5))], scale=1)


def sprites() -> dict[str, Sprite]:
    return {
        "arc_full": arc(filled=True),
        "arc_empty": arc(filled=False),
        "dot": dot(),
        "envelope": envelope(),
        **{f"tag_{number}": tag(sides) for number, sides in enumerate((32, 3, 4, 5))},
        "hurt": hurt(),
        "glow": glow_sprite(),
        "beam": beam_sprite(),
        "laser": replace(beam_sprite(), glow=False),
        "fire": puff_sprite(FIRE, 3),
        "smoke": puff_sprite(ramp("40404000 505050a0 888888c0"), 5, frame_ticks=6),
    }
