"""Tiles that join their neighbours, and their pictures in a tileset."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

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


def swatch(frame: Picture, joins: bool, side: int) -> Picture:
    """What of a sprite is most opaque, at double size or as near to that as fits a cell."""
    frame = frame[:16] if joins else frame
    rows, columns = np.nonzero(frame[..., 3] == frame[..., 3].max())
    image = Image.fromarray(frame[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])
    zoom = min(2, side / max(image.size))
    size = (round(image.width * zoom), round(image.height * zoom))
    return np.asarray(image.resize(size, Image.Resampling.NEAREST))
