"""The last step for every sound and tune: clean ends, no DC, and the collection's levels."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .envelopes import fade
from .filters import filter_loop, highpass
from .loudness import loudest_level
from .samples import Signal, decibels, frames, gain, peak, rms

SOUND_PEAK_DB = -6.0
MUSIC_RMS_DB = -23.0
MUSIC_PEAK_DB = -7.5  # Leaves room for the encoder's overshoot below -6.
MUSIC_KNEE_DB = -11.0
RUMBLE_HZ = 30
INAUDIBLE_DB = -50  # Against a sound's own peak.


class LevelError(ValueError):
    """A sound cannot be as loud as asked."""


@dataclass(frozen=True)
class Sound:
    make: Callable[[], Signal]
    # Its loudest moment, in dBFS: about -21 if frequent, -16 for big events, -27 for loops.
    level: float
    loops: bool = False
    spoken: bool = False  # Speech is long, and bears a lower quality.


def _tidy_one_shot(signal: Signal) -> Signal:
    signal = highpass(signal, RUMBLE_HZ)
    end = np.flatnonzero(np.abs(signal) > peak(signal) * gain(INAUDIBLE_DB))[-1]
    signal = fade(signal[: end + frames(0.01)], 0.0005, 0.01)
    # Taking the offset out under a window keeps both ends at zero.
    window = np.hanning(len(signal))
    return np.asarray(signal - window * signal.mean() / window.mean())


def _tidy_loop(loop: Signal) -> Signal:
    loop = filter_loop(loop, "high", RUMBLE_HZ)
    # Cut where the wave is nearest to silence, so that starting it does not click.
    return np.roll(loop, -int(np.argmin(np.abs(loop) + np.abs(np.roll(loop, 1)))))


def master_sound(sound: Sound) -> Signal:
    signal = _tidy_loop(sound.make()) if sound.loops else _tidy_one_shot(sound.make())
    signal *= gain(sound.level - loudest_level(signal))
    if (excess := decibels(peak(signal)) - SOUND_PEAK_DB) > 0:
        raise LevelError(f"peaks {excess:.1f} dB over {SOUND_PEAK_DB} dBFS: lower its level")
    return signal


def master_music(loop: Signal) -> Signal:
    loop = filter_loop(loop, "high", RUMBLE_HZ)
    knee = gain(MUSIC_KNEE_DB)
    room = gain(MUSIC_PEAK_DB) - knee
    loop *= gain(MUSIC_RMS_DB) / rms(loop)
    # Only the tips of a few drum hits reach the knee, so rounding them leaves the RMS as it is.
    excess = np.maximum(np.abs(loop) - knee, 0)
    return np.asarray(loop - np.sign(loop) * (excess - room * np.tanh(excess / room)))
