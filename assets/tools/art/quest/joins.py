"""Tiles that grow edges toward other tiles."""

from collections.abc import Callable

import numpy as np

from art.kit.arrays import Field, Picture, offsets

TILE = (16, 16)


def joined(draw: Callable[[Field], Picture], rounding: float = 0, rough: float = 0) -> Picture:
    """The five rows that the engine picks from. `draw` gets each pixel's depth from the edge."""
    x, y = offsets(TILE)
    across, down = 8 - np.abs(x), 8 - np.abs(y)
    alone = np.minimum(across, down)
    if rounding:
        alone = rounding - np.hypot(
            np.maximum(rounding - across, 0), np.maximum(rounding - down, 0)
        )
    turn = np.pi / 8
    wobble = rough * (np.sin(2 * turn * x + 1) + np.sin(3 * turn * y) + np.sin(turn * (x + y))) / 2
    depths = (alone, down, across, np.hypot(across, down), np.full_like(x, 99))
    return np.vstack([draw(depth + wobble) for depth in depths])
