"""Hard-edged masks, and ways to move and thicken them."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from art.kit.arrays import Mask, Point, Size, distance, offsets


def disc(size: Size, radius: float, centre: Point | None = None) -> Mask:
    return distance(size, centre) <= radius


def ellipse(size: Size, radii: Point, centre: Point | None = None) -> Mask:
    x, y = offsets(size, centre)
    return (x / radii[0]) ** 2 + (y / radii[1]) ** 2 <= 1


def box(size: Size, left: int, top: int, width: int, height: int, chamfer: int = 0) -> Mask:
    """A rectangle, with `chamfer` pixels cut from each corner."""
    x, y = offsets(size, (left + width / 2, top + height / 2))
    inset_x, inset_y = width / 2 - np.abs(x), height / 2 - np.abs(y)
    return np.asarray((inset_x > 0) & (inset_y > 0) & (inset_x + inset_y > chamfer))


def polygon(size: Size, corners: Sequence[Point]) -> Mask:
    image = Image.new("L", size)
    ImageDraw.Draw(image).polygon([(int(x), int(y)) for x, y in corners], fill=1)
    return np.asarray(image) > 0


def line(size: Size, points: Sequence[Point]) -> Mask:
    image = Image.new("L", size)
    ImageDraw.Draw(image).line([(int(x), int(y)) for x, y in points], fill=1)
    return np.asarray(image) > 0


def shift(mask: Mask, x: int, y: int) -> Mask:
    margin = max(abs(x), abs(y))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - y : margin - y + height, margin - x : margin - x + width]


def grow(mask: Mask, pixels: int = 1) -> Mask:
    for _ in range(pixels):
        mask = (
            mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)
        )
    return mask


def shrink(mask: Mask, pixels: int = 1) -> Mask:
    return ~grow(~mask, pixels)


def rim(mask: Mask, pixels: int = 1) -> Mask:
    """The outermost pixels of a shape."""
    return mask & ~shrink(mask, pixels)


def inset(mask: Mask, pixels: int = 1) -> Mask:
    """Like `shrink`, for a shape that ends at the picture's border instead of running past it."""
    return shrink(np.pad(mask, 1), pixels)[1:-1, 1:-1]
