"""Band-limited oscillators and seeded noise."""

from functools import cache
from typing import Literal

import numpy as np

from .samples import RATE, Control, Signal, frames

Shape = Literal["saw", "square", "pulse", "triangle"]

TABLE_SIZE = 8192
TOP_HZ = 18000
# One wavetable per limit, about a third of an octave apart.
HARMONIC_LIMITS = np.unique(np.round(2 ** np.arange(0, 9.1, 1 / 3)).astype(int))


def _cycles(hz: Control, seconds: float) -> Signal:
    step = np.broadcast_to(hz, frames(seconds)) / RATE
    return np.cumsum(step) - step


@cache
def _tables(shape: Shape) -> Signal:
    number = np.arange(1, TABLE_SIZE // 2)
    harmonics = {
        "saw": 0.64 / number,
        "square": 1.27 * (number % 2) / number,
        "pulse": 1.27j * np.sin(np.pi * number / 4) / number,
        "triangle": 0.81 * np.sin(np.pi * number / 2) / number**2,
    }[shape]
    spectra = np.array([np.r_[0, harmonics * (number <= limit)] for limit in HARMONIC_LIMITS])
    return np.fft.irfft(spectra * -0.5j * TABLE_SIZE, TABLE_SIZE)


def wave(shape: Shape, hz: Control, seconds: float, phase: float = 0.0) -> Signal:
    """Read, at each sample, the richest wavetable that does not alias. `phase` is in cycles."""
    row = np.maximum(np.searchsorted(HARMONIC_LIMITS, TOP_HZ / hz, side="right") - 1, 0)
    position = (_cycles(hz, seconds) + phase) * TABLE_SIZE
    index = position.astype(int)
    before = _tables(shape)[row, index % TABLE_SIZE]
    after = _tables(shape)[row, (index + 1) % TABLE_SIZE]
    return np.asarray(before + (after - before) * (position - index))


def sine(hz: Control, seconds: float, modulation: Control = 0.0) -> Signal:
    """`modulation` shifts the phase, in radians: pass another sine for FM."""
    return np.asarray(np.sin(2 * np.pi * _cycles(hz, seconds) + modulation))


def detuned_saws(hz: Control, seconds: float, cents: float) -> Signal:
    ratio = 2 ** (cents / 1200)
    # The phases start close together, or the fundamental would cancel during the attack.
    sides = wave("saw", hz * ratio, seconds, 0.11) + wave("saw", hz / ratio, seconds, 0.06)
    return 0.75 * wave("saw", hz, seconds) + 0.22 * sides


def random_source(seed: int) -> np.random.RandomState:
    # Unlike Generator, RandomState keeps its stream from one numpy version to the next.
    return np.random.RandomState(seed)


def noise(seconds: float, seed: int) -> Signal:
    return random_source(seed).uniform(-1, 1, frames(seconds))
