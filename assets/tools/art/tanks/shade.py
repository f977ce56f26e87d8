"""The shadows of hills and clouds, for a tint map. The renderer's ground casts none itself."""

import math

import numpy as np

from art.kit.arrays import Field, Picture
from art.kit.colour import colour
from art.kit.noise import clouds
from art.tanks.land import CELL, POINTS, X, Y, ease

# The hills are gentle, and would cast next to nothing under the sun that lights the tanks.
SUN_LOWERED = 0.55


def horizon(height: Field, degrees: float, cells: int) -> Field:
    """How many degrees up the skyline is from each point, looking one way for so many cells."""
    rows, columns = np.indices(height.shape)
    steepest = np.full(height.shape, -np.inf)
    for away in np.arange(1, cells, 0.5):
        row = np.clip(rows - away * math.sin(math.radians(degrees)), 0, POINTS - 1.001)
        column = np.clip(columns + away * math.cos(math.radians(degrees)), 0, POINTS - 1.001)
        top, left = row.astype(int), column.astype(int)
        upper, lower = (
            height[line, left] + (column - left) * (height[line, left + 1] - height[line, left])
            for line in (top, top + 1)
        )
        there = upper + (row - top) * (lower - upper)
        steepest = np.maximum(steepest, (there - height) / (away * CELL))
    return np.asarray(np.degrees(np.arctan(steepest)))


def shaded(
    tints: Picture, height: Field, sun: tuple[float, float], shade: str, seed: int
) -> Picture:
    """`sun` is a rotation and a pitch, and `shade` the colour of white in full shadow."""
    low = sun[1] * SUN_LOWERED
    cast = ease(horizon(height, sun[0], 40), low - 5, low + 3)
    # The renderer already darkens a slope that faces away from the sun.
    cast *= 1 - 0.75 * ease(horizon(height, sun[0], 2), low, sun[1] + 8)
    cloud = 0.5 * ease(clouds(X / 560 + 80, Y / 420 + 80, seed + 13, 3), 0.54, 0.64)
    skyline = np.mean([horizon(height, way, 9) for way in range(0, 360, 45)], axis=0)
    share = np.minimum(np.maximum(cast, cloud) + 0.2 * ease(skyline, 2, 20), 1)
    light = 1 + share[..., None] * (np.array(colour(shade)) / 255 - 1)
    return np.asarray(np.rint(tints * light), dtype=np.uint8)
