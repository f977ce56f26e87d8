"""Panning, distortion, echo and reverb. The `_loop` forms wrap their tails round."""

import numpy as np

from .envelopes import fade, fall
from .filters import filter_loop, lowpass, response
from .oscillators import noise
from .samples import Signal, add_wrapped, delayed, frames, mix, peak

ECHO_REPEATS = 6


def pan(signal: Signal, position: float) -> Signal:
    """Place mono between -1 (left) and 1 (right), at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], signal) * 2**0.5


def drive(signal: Signal, amount: float) -> Signal:
    """Saturate softly. The result peaks at 1."""
    return np.asarray(np.tanh(signal / peak(signal) * amount) / np.tanh(amount))


def echo(signal: Signal, seconds: float, feedback: float, repeats: int = 3) -> Signal:
    return mix(*(delayed(signal, seconds * n) * feedback**n for n in range(repeats + 1)))


def echo_loop(loop: Signal, seconds: float, feedback: float) -> Signal:
    """Only the repeats of a stereo loop: darker, and from left and right in turn."""
    source = filter_loop(loop.mean(axis=0), "low", 3200)
    repeats = np.zeros_like(loop)
    for n in range(ECHO_REPEATS):
        add_wrapped(repeats[n % 2], source * feedback**n, frames(seconds * (n + 1)))
    return repeats


def _reverberation(signal: Signal, seconds: float, seed: int) -> Signal:
    room = noise(seconds, seed) * fall(seconds, 1, 0, seconds / 6.9)  # 6.9 is 60 dB of decay.
    room = delayed(fade(lowpass(room, fall(seconds, 7000, 1500, seconds / 3)), 0.01, 0.05), 0.015)
    room /= np.sqrt(np.sum(room**2))
    length = len(signal) + len(room)
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(signal, size) * np.fft.rfft(room, size) * response(size, "high", 250)
    return np.fft.irfft(spectrum, size)[:length]


def reverb(signal: Signal, seconds: float, amount: float) -> Signal:
    return mix(signal, amount * _reverberation(signal, seconds, seed=1))


def reverb_loop(loop: Signal, seconds: float) -> Signal:
    """Only the reverberation of a stereo loop."""
    wet = np.zeros_like(loop)
    for side in range(2):
        add_wrapped(wet[side], _reverberation(loop[side], seconds, seed=side + 1))
    return wet
