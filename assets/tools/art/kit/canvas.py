"""Making pictures and putting paint on them. Whatever falls outside is clipped."""

import numpy as np

from art.kit.arrays import Mask, Picture, Size, size_of
from art.kit.colour import CLEAR, Colour
from art.kit.shapes import grow


def blank(size: Size, fill: Colour = CLEAR) -> Picture:
    return np.full((size[1], size[0], 4), fill, dtype=np.uint8)


def solid(picture: Picture) -> Mask:
    return picture[..., 3] > 0


def stencil(mask: Mask, ink: Colour) -> Picture:
    return cut(blank(size_of(mask), ink), mask)


def cut(picture: Picture, mask: Mask) -> Picture:
    """A copy that is clear outside the mask."""
    return np.where(mask[..., None], picture, 0).astype(np.uint8)


def stamp(target: Picture, source: Picture, x: int = 0, y: int = 0) -> None:
    """Lays the source over the target, with its top left corner at (x, y)."""
    left, top = max(x, 0), max(y, 0)
    right = min(x + source.shape[1], target.shape[1])
    bottom = min(y + source.shape[0], target.shape[0])
    if left >= right or top >= bottom:
        return
    over = source[top - y : bottom - y, left - x : right - x] / 255
    under = target[top:bottom, left:right] / 255
    showing = under[..., 3:] * (1 - over[..., 3:])
    alpha = over[..., 3:] + showing
    rgb = (over[..., :3] * over[..., 3:] + under[..., :3] * showing) / np.maximum(alpha, 1e-9)
    target[top:bottom, left:right] = np.rint(np.dstack([rgb, alpha]) * 255)


def paint(target: Picture, mask: Mask, ink: Colour) -> None:
    rows, columns = np.nonzero(mask)
    if rows.size:  # Blending only the box around the mask is many times faster.
        top, left = int(rows.min()), int(columns.min())
        stamp(target, stencil(mask[top : rows.max() + 1, left : columns.max() + 1], ink), left, top)


def bar(target: Picture, x: int, y: int, width: int, height: int, ink: Colour) -> None:
    stamp(target, blank((width, height), ink), x, y)


def dot(target: Picture, x: int, y: int, ink: Colour) -> None:
    bar(target, x, y, 1, 1, ink)


def centred(picture: Picture, size: Size) -> Picture:
    """The picture in the middle of a larger clear frame."""
    width, height = size_of(picture)
    if width > size[0] or height > size[1]:
        raise ValueError(f"a {width}x{height} picture does not fit a {size[0]}x{size[1]} frame")
    frame = blank(size)
    stamp(frame, picture, (size[0] - width) // 2, (size[1] - height) // 2)
    return frame


def outlined(picture: Picture, ink: Colour) -> Picture:
    """Adds a line of one pixel outside the shape; the picture must have room for it."""
    result = stencil(grow(solid(picture)), ink)
    stamp(result, picture)
    return result


def washed(picture: Picture, ink: Colour, amount: float) -> Picture:
    """A copy with every colour moved toward one, as in a hit flash."""
    result = picture.copy()
    result[..., :3] = np.rint(picture[..., :3] * (1.0 - amount) + np.array(ink[:3]) * amount)
    return result


def mirrored(picture: Picture) -> Picture:
    return picture[:, ::-1].copy()
