"""Sample buffers and their units. Mono has shape (n,), stereo has shape (2, n)."""

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Signal = NDArray[np.float64]
# A parameter that is either constant or given for every sample.
Control = float | Signal


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-10)))


def peak(signal: Signal) -> float:
    return float(np.max(np.abs(signal)))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def delayed(signal: Signal, seconds: float) -> Signal:
    return np.concatenate([np.zeros(frames(seconds)), signal])


def mix(*layers: Signal) -> Signal:
    """Sum mono layers of any lengths."""
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def add_wrapped(loop: Signal, signal: Signal, start: int = 0) -> None:
    """Add to a loop in place; whatever runs past its end comes round to the start."""
    length = loop.shape[-1]
    while signal.shape[-1]:
        start %= length
        count = min(length - start, signal.shape[-1])
        loop[..., start : start + count] += signal[..., :count]
        signal, start = signal[..., count:], 0
