"""Characters built from parts, back to front: each flat mask is inflated, lit and outlined."""

import numpy as np

from art.kit.arrays import Field, Mask, Picture
from art.kit.canvas import paint, solid
from art.kit.colour import Colour, Ramp
from art.kit.shading import lit, shade
from art.kit.shapes import grow

MOST_BREATHS = 260


def _inflated(mask: Mask) -> Field:
    """The height of a skin that is pinned at the mask's edge; a disc becomes a half sphere."""
    rows, columns = np.nonzero(mask)
    window = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    inside = mask[window]
    skin = np.pad(np.zeros(inside.shape), 1)
    for _ in range(min(min(inside.shape) ** 2, MOST_BREATHS)):
        around = skin[:-2, 1:-1] + skin[2:, 1:-1] + skin[1:-1, :-2] + skin[1:-1, 2:]
        skin[1:-1, 1:-1] = inside * (around + 1) / 4
    height = np.zeros(mask.shape)
    height[window] = 2 * np.sqrt(skin[1:-1, 1:-1])
    return height


def relief(mask: Mask) -> Field:
    """The light, in 0..1, on the inflated mask."""
    if not mask.any():
        return np.zeros(mask.shape)
    slope_y, slope_x = np.gradient(_inflated(mask))
    length = np.sqrt(slope_x**2 + slope_y**2 + 1)
    return 0.3 + 0.62 * lit((-slope_x / length, -slope_y / length, 1 / length))


def mould(
    figure: Picture,
    mask: Mask,
    colours: Ramp,
    *markings: tuple[Mask, Ramp],
    edge: Colour | None = None,
) -> None:
    """Adds a part. Markings take its light in other colours.

    The darkest colour, or `edge`, only draws a line against the parts behind.
    """
    light = relief(mask)
    paint(figure, grow(mask) & solid(figure), edge or colours[0])
    for area, inks in ((mask, colours), *markings):
        figure[area & mask] = shade(light[area & mask][None], inks[1:])[0]
