"""Writes WAV and Ogg Vorbis files, the same bytes for the same samples."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from .samples import RATE, Signal

MUSIC_QUALITY = 1.5
SOUND_QUALITY = 5  # Higher, because a lone click has nothing to hide the encoder's smear.
SPEECH_QUALITY = -1
OGG_SERIAL = 1


def _pcm(signal: Signal) -> bytes:
    return np.round(signal.T * 32767).astype("<i2").tobytes()


def _make_way(path: Path) -> None:
    """The engine allows one file to a name, so the other format's must go."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".ogg" if path.suffix == ".wav" else ".wav").unlink(missing_ok=True)


def write_wav_loop(path: Path, mono: Signal) -> None:
    """At half the rate. Cutting the spectrum treats the signal as a loop, so no seam appears."""
    length = len(mono) // 2
    halved = np.fft.irfft(np.fft.rfft(mono), length) * length / len(mono)
    _make_way(path)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE // 2)
        file.writeframes(_pcm(halved))


def write_ogg(path: Path, signal: Signal, quality: float) -> None:
    channels = len(np.atleast_2d(signal))
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", f"--raw-chan={channels}"]
    command += [f"--quality={quality}", f"--serial={OGG_SERIAL}", "-"]
    encoded = subprocess.run(command, input=_pcm(signal), stdout=subprocess.PIPE, check=True)
    _make_way(path)
    path.write_bytes(encoded.stdout)
