"""Instruments from the parlour and the attic."""

from ...effects import drive
from ...envelopes import adsr, fall, strike, vibrato
from ...filters import bandpass, highpass, lowpass
from ...oscillators import noise, sine, wave
from ...samples import Signal, mix

DRAWBARS = ((1, 1.0), (2, 0.75), (3, 0.45), (4, 0.4), (6, 0.18), (8, 0.14))


def clarinet(hz: float, held: float) -> Signal:
    seconds = held * 0.9 + 0.04
    pitch = hz * vibrato(seconds, 6, 18, onset=0.3) * fall(seconds, 0.95, 1, 0.018)
    reed = wave("square", pitch, seconds) + 0.2 * sine(pitch * 2, seconds)
    return lowpass(reed, min(hz * 5, 4200), 1.2) * adsr(seconds, 0.012, 0.15, 0.75, 0.05)


def xylophone(hz: float, held: float) -> Signal:
    seconds = min(held, 0.2) + 0.2
    bar = sine(hz, seconds) * strike(seconds, 0.07)
    twelfth = 0.55 * sine(hz * 3, seconds) * strike(seconds, 0.025)
    return mix(bar, twelfth, 0.5 * bandpass(noise(0.012, 60), 3200) * strike(0.012, 0.003))


def harpsichord(hz: float, held: float) -> Signal:
    seconds = held + 0.07
    strings = wave("pulse", hz, seconds) + 0.6 * wave("saw", hz * 2.003, seconds)
    tone = highpass(lowpass(strings, fall(seconds, 8000, 3000, 0.12)), 300)
    return tone * strike(seconds, 0.2)


def tuba(hz: float, held: float) -> Signal:
    seconds = held * 0.8 + 0.04
    pitch = hz * fall(seconds, 0.94, 1, 0.015)
    cutoff = fall(seconds, 1500, 520, 0.09) * fall(seconds, 0.3, 1, 0.015)
    tone = drive(lowpass(wave("saw", pitch, seconds), cutoff, 1.4), 1.3)
    return tone * adsr(seconds, 0.01, 0.15, 0.6, 0.04)


def organ(hz: float, held: float) -> Signal:
    seconds = held + 0.06
    pitch = hz * vibrato(seconds, 6.4, 6)
    pipes = mix(*(level * sine(pitch * harmonic, seconds) for harmonic, level in DRAWBARS))
    return pipes * adsr(seconds, 0.012, 0.1, 0.85, 0.08)


def theremin(hz: float, held: float) -> Signal:
    seconds = held + 0.08
    pitch = hz * vibrato(seconds, 6.3, 38, onset=0.25) * fall(seconds, 0.92, 1, 0.03)
    return sine(pitch, seconds, 0.9 * sine(pitch, seconds)) * adsr(seconds, 0.03, 0.4, 0.85, 0.1)
