"""Pictures typed as text, one character to a pixel; a full stop is clear."""

from collections.abc import Mapping

import numpy as np

from art.kit.arrays import Mask, Picture
from art.kit.colour import CLEAR, Colour


def _rows(drawing: str) -> list[str]:
    rows = drawing.split()
    if not rows:
        raise ValueError("the drawing is empty")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {number} '{row}' is {len(row)} wide, but row 1 is {len(rows[0])}"
            )
    return rows


def sketch(drawing: str, inks: Mapping[str, Colour]) -> Picture:
    """Rows are separated by white space; `inks` gives each character its colour."""
    legend = {".": CLEAR, **inks}
    rows = _rows(drawing)
    for number, row in enumerate(rows, 1):
        if unknown := sorted(set(row) - legend.keys()):
            raise ValueError(f"row {number} '{row}' uses '{unknown[0]}', which has no ink")
    return np.array([[legend[mark] for mark in row] for row in rows], dtype=np.uint8)


def silhouette(drawing: str) -> Mask:
    return np.array([[mark != "." for mark in row] for row in _rows(drawing)])
