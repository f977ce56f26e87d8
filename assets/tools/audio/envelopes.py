"""Curves over time, for level, pitch and cutoff. Times are in seconds."""

import numpy as np

from .samples import Signal, clock, frames


def fade(signal: Signal, start: float, end: float) -> Signal:
    """Ease both ends to exactly zero."""
    index = np.arange(len(signal))
    ramp = np.minimum(index / max(frames(start), 1), index[::-1] / max(frames(end), 1))
    return np.asarray(signal * np.sin(np.minimum(ramp, 1) * np.pi / 2) ** 2)


def fall(seconds: float, start: float, end: float, time_constant: float) -> Signal:
    """Approach `end` exponentially."""
    return end + (start - end) * np.exp(-clock(seconds) / time_constant)


def strike(seconds: float, time_constant: float, attack: float = 0.001) -> Signal:
    """The level of something hit and left to ring."""
    return fade(fall(seconds, 1, 0, time_constant), attack, seconds / 4)


def adsr(seconds: float, attack: float, decay: float, sustain: float, release: float) -> Signal:
    """The level of a held note. `seconds` includes the release."""
    return fade(fall(seconds, 1, sustain, decay), attack, release)


def glide(seconds: float, *points: float) -> Signal:
    """Pass through evenly spaced frequencies, in straight lines of pitch."""
    times = np.linspace(0, seconds, len(points))
    return np.asarray(np.exp(np.interp(clock(seconds), times, np.log(points))))


def vibrato(seconds: float, hz: float, cents: float, onset: float = 0.0) -> Signal:
    """A factor for a frequency, reaching full depth after `onset`."""
    time = clock(seconds)
    depth = np.minimum(time / onset, 1) ** 2 if onset else 1
    return np.asarray(2 ** (cents / 1200 * depth * np.sin(2 * np.pi * hz * time)))
