"""Writes WAV and Ogg Vorbis files, the same bytes for the same samples."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from .samples import RATE, Signal

OGG_QUALITY = 1.5
OGG_SERIAL = 1


def _pcm(signal: Signal) -> bytes:
    return np.round(signal.T * 32767).astype("<i2").tobytes()


def write_wav(path: Path, mono: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(_pcm(mono))


def write_ogg(path: Path, stereo: Signal) -> None:
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--raw-chan=2"]
    command += [f"--quality={OGG_QUALITY}", f"--serial={OGG_SERIAL}", "-"]
    encoded = subprocess.run(command, input=_pcm(stereo), stdout=subprocess.PIPE, check=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded.stdout)
