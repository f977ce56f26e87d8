"""From light to colour: ordered dither, ramps, lit spheres, bevels and glows."""

import numpy as np

from art.kit.arrays import Field, Mask, Picture, Point, Size, Steps, cells, offsets, size_of
from art.kit.canvas import cut, paint, stencil
from art.kit.colour import Colour, Ramp
from art.kit.shapes import shift

Direction = tuple[float, float, float]  # x right, y down, z toward the viewer

TOP_LEFT: Direction = (-0.55, -0.62, 0.56)
_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def bayer(size: Size) -> Field:
    """The ordered-dither threshold of each pixel, in 0..1."""
    x, y = cells(size)
    return np.asarray(_BAYER[y % 4, x % 4])


def quantise(level: Field, dither: float = 0.0) -> Steps:
    """Rounds to whole steps; `dither` is the share of each step that is patterned."""
    return np.asarray(np.floor(level + 0.5 + (bayer(size_of(level)) - 0.5) * dither), dtype=int)


def lookup(steps: Steps, colours: Ramp) -> Picture:
    return np.array(colours, dtype=np.uint8)[np.clip(steps, 0, len(colours) - 1)]


def shade(light: Field, colours: Ramp, dither: float = 0.0) -> Picture:
    """Maps 0..1 onto a ramp."""
    return lookup(quantise(light * (len(colours) - 1), dither), colours)


def dome(size: Size, radius: float, centre: Point | None = None) -> tuple[Field, Field, Field]:
    """The normals of a sphere seen from the front; z is zero outside it."""
    x, y = (offset / radius for offset in offsets(size, centre))
    return x, y, np.sqrt(np.maximum(1 - x * x - y * y, 0))


def lit(normal: tuple[Field, Field, Field], sun: Direction = TOP_LEFT) -> Field:
    """How squarely a surface faces the light, in -1..1."""
    return np.asarray(normal[0] * sun[0] + normal[1] * sun[1] + normal[2] * sun[2])


def sphere(size: Size, radius: float, colours: Ramp, centre: Point | None = None) -> Picture:
    normal = dome(size, radius, centre)
    return cut(shade(0.3 + 0.7 * lit(normal), colours), normal[2] > 0)


def bevelled(mask: Mask, dark: Colour, face: Colour, light: Colour) -> Picture:
    """A raised plate, lit from the top left."""
    plate = stencil(mask, face)
    paint(plate, mask & ~(shift(mask, -1, 0) & shift(mask, 0, -1)), dark)
    paint(plate, mask & ~(shift(mask, 1, 0) & shift(mask, 0, 1)), light)
    return plate


def blur(source: Mask | Field, radius: int) -> Field:
    """Spreads a shape into a soft field, for glows and shadows."""
    kernel = np.hanning(2 * radius + 3)[1:-1]
    result = np.pad(source.astype(float), radius, mode="edge")
    for axis in (0, 1):
        result = np.apply_along_axis(np.convolve, axis, result, kernel / kernel.sum(), "valid")
    return result
