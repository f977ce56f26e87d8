"""Levels in dBFS, weighted roughly as the ear is: deep bass counts less and treble more."""

import numpy as np

from .filters import response
from .samples import Signal, decibels, frames, gain

SOUNDING_RANGE_DB = 15


def _window_powers(signal: Signal, seconds: float) -> Signal:
    window = frames(seconds)
    size = 1 << (signal.shape[-1] + window).bit_length()
    weight = response(size, "high", 70, 0.5) * (1 + 0.58 * np.abs(response(size, "high", 1500)))
    weighted = np.fft.irfft(np.fft.rfft(np.atleast_2d(signal), size) * weight, size)
    energy = np.cumsum(np.r_[0, np.mean(weighted**2, axis=0)])
    return np.asarray((energy[window:] - energy[:-window]) / window)


def loudest_level(signal: Signal) -> float:
    """The level of the loudest tenth of a second, by which a short sound is judged."""
    return decibels(np.sqrt(_window_powers(signal, 0.1).max()))


def sounding_level(signal: Signal) -> float:
    """The mean level, leaving out the silences."""
    powers = _window_powers(signal, 0.4)
    return decibels(np.sqrt(powers[powers >= powers.max() * gain(-SOUNDING_RANGE_DB) ** 2].mean()))
