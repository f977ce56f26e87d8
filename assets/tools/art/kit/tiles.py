"""Tiles that join their neighbours."""

from collections.abc import Sequence

import numpy as np

from art.kit.arrays import Picture, cells, size_of
from art.kit.canvas import paint
from art.kit.colour import Colour


def joining(fill: Picture, edge: Sequence[Colour]) -> Picture:
    """The five rows that the engine picks quarters from. `edge` runs from the outside in."""
    width, height = size_of(fill)
    x, y = cells((width, height))
    across, down = np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y)
    rows = []
    for depth in (np.minimum(across, down), down, across, np.maximum(across, down), x + width):
        row = fill.copy()
        for inward, ink in enumerate(edge):
            paint(row, depth == inward, ink)
        rows.append(row)
    return np.vstack(rows)
