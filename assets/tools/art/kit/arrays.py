"""The kinds of array that the toolkit passes around, all indexed [y, x]."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Picture: TypeAlias = NDArray[np.uint8]  # RGBA with straight alpha
Mask: TypeAlias = NDArray[np.bool_]
Field: TypeAlias = NDArray[np.floating]
Steps: TypeAlias = NDArray[np.integer]
Size: TypeAlias = tuple[int, int]  # width, height
Point: TypeAlias = tuple[float, float]


def size_of(array: Picture | Mask | Field | Steps) -> Size:
    return array.shape[1], array.shape[0]


def cells(size: Size) -> tuple[Steps, Steps]:
    """The column and the row of every pixel."""
    y, x = np.indices((size[1], size[0]))
    return x, y


def offsets(size: Size, centre: Point | None = None) -> tuple[Field, Field]:
    """How far each pixel's centre is from a point, by default the middle."""
    centre_x, centre_y = centre or (size[0] / 2, size[1] / 2)
    x, y = cells(size)
    return x + 0.5 - centre_x, y + 0.5 - centre_y


def distance(size: Size, centre: Point | None = None) -> Field:
    x, y = offsets(size, centre)
    return np.asarray(np.hypot(x, y))


def fade(value: Field | Steps, none_at: float, full_at: float) -> Field:
    """Goes evenly from 0 to 1 between two values, in either order, and stays there."""
    return np.asarray(np.clip((value - none_at) / (full_at - none_at), 0.0, 1.0))
