"""Repeatable randomness.

Everything comes from RandomState, whose streams numpy promises never to change.
"""

import numpy as np

from art.kit.arrays import Field, Steps

_LATTICE = 128


def dice(seed: int) -> np.random.RandomState:
    return np.random.RandomState(seed)


def scatter(x: Steps, y: Steps, seed: int) -> Field:
    """An unrelated value in 0..1 for each whole (x, y); it repeats every 128."""
    return np.asarray(dice(seed).rand(_LATTICE, _LATTICE)[y % _LATTICE, x % _LATTICE])


def smooth(x: Field, y: Field, seed: int) -> Field:
    """Value noise in 0..1 with features about one unit across."""
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    across, down = (t * t * (3 - 2 * t) for t in (x - column, y - row))
    upper, lower = (
        scatter(column, r, seed) * (1 - across) + scatter(column + 1, r, seed) * across
        for r in (row, row + 1)
    )
    return np.asarray(upper * (1 - down) + lower * down)


def clouds(x: Field, y: Field, seed: int, octaves: int = 4) -> Field:
    """Layers of ever finer noise, in 0..1."""
    total = np.zeros(x.shape)
    for octave in range(octaves):
        total += smooth(x, y, seed + octave) * 0.5**octave
        # Turning each layer hides the lattice.
        x, y = 1.6 * x - 1.2 * y + 5.3, 1.2 * x + 1.6 * y + 1.7
    return total / (2 - 0.5 ** (octaves - 1))
