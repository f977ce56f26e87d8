"""Synthesized speech, from flite."""

import subprocess
import tempfile
import wave
from pathlib import Path

import numpy as np

from .samples import RATE, Signal, peak


def speak(text: str, voice: str, stretch: float = 1.0, speed: float = 1.0) -> Signal:
    """`stretch` draws the words out. `speed` then plays them faster, which raises the pitch."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        command = ["flite", "-voice", voice, "--setf", f"duration_stretch={stretch}"]
        subprocess.run([*command, "-t", text, "-o", str(path)], check=True)
        with wave.open(str(path)) as file:
            rate = file.getframerate()
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    signal = np.fft.irfft(np.fft.rfft(samples), round(len(samples) * RATE / rate / speed))
    start = np.flatnonzero(np.abs(signal) > peak(signal) / 100)[0]
    return np.asarray(signal[max(start - RATE // 50, 0) :] / peak(signal))
