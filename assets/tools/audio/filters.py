"""Two-pole filters."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from .samples import RATE, Control, Signal

Band = Literal["low", "band", "high"]


def _state_variable(signal: Signal, band: Band, hz: Control, q: float) -> Signal:
    # Trapezoidal integrators stay stable however fast the cutoff moves.
    slopes = np.tan(np.pi * np.minimum(np.broadcast_to(hz, len(signal)), 0.45 * RATE) / RATE)
    damping = 1 / q
    band_state = low_state = 0.0
    output = []
    for sample, slope in zip(signal.tolist(), slopes.tolist(), strict=True):
        middle = (band_state + slope * (sample - low_state)) / (1 + slope * (slope + damping))
        low = low_state + slope * middle
        band_state, low_state = 2 * middle - band_state, 2 * low - low_state
        middle *= damping
        output.append(low if band == "low" else middle if band == "band" else sample - middle - low)
    return np.array(output)


def lowpass(signal: Signal, hz: Control, q: float = 0.707) -> Signal:
    return _state_variable(signal, "low", hz, q)


def bandpass(signal: Signal, hz: Control, q: float = 1.0) -> Signal:
    return _state_variable(signal, "band", hz, q)


def highpass(signal: Signal, hz: Control, q: float = 0.707) -> Signal:
    return _state_variable(signal, "high", hz, q)


def response(length: int, band: Band, hz: float, q: float = 0.707) -> NDArray[np.complex128]:
    """The filter's effect on each bin of a real FFT of `length` samples."""
    s = 1j * np.fft.rfftfreq(length, 1 / RATE) / hz
    return np.asarray({"low": 1, "band": s / q, "high": s * s}[band] / (s * s + s / q + 1))


def filter_loop(loop: Signal, band: Band, hz: float, q: float = 0.707) -> Signal:
    """Filter as if the loop had always been playing, so that its seam stays smooth."""
    length = loop.shape[-1]
    return np.fft.irfft(np.fft.rfft(loop) * response(length, band, hz, q), length)
