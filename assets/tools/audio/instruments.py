"""Pitched voices. Each takes a frequency and the seconds it is held, and adds its own release."""

from collections.abc import Callable

from .effects import drive
from .envelopes import adsr, fall, strike, vibrato
from .filters import bandpass, highpass, lowpass
from .oscillators import detuned_saws, noise, sine, wave
from .samples import Signal

Instrument = Callable[[float, float], Signal]


def pulse_lead(hz: float, held: float) -> Signal:
    seconds = held + 0.04
    pitch = hz * vibrato(seconds, 5.8, 18, onset=0.35) * fall(seconds, 0.97, 1, 0.012)
    tone = wave("pulse", pitch, seconds) + 0.5 * wave("triangle", pitch / 2, seconds)
    return lowpass(tone, fall(seconds, 7000, 3600, 0.12)) * adsr(seconds, 0.004, 0.12, 0.62, 0.06)


def saw_lead(hz: float, held: float) -> Signal:
    seconds = held + 0.06
    pitch = hz * vibrato(seconds, 5.5, 20, onset=0.45)
    tone = lowpass(detuned_saws(pitch, seconds, 8), fall(seconds, 6000, 3000, 0.2), 1.1)
    return tone * adsr(seconds, 0.008, 0.2, 0.72, 0.08)


def hollow_lead(hz: float, held: float) -> Signal:
    seconds = held + 0.14
    pitch = hz * vibrato(seconds, 5, 16, onset=0.6) * fall(seconds, 0.965, 1, 0.03)
    tone = wave("square", pitch, seconds) + 0.35 * wave("saw", pitch * 1.003, seconds)
    return lowpass(tone, fall(seconds, 3400, 1800, 0.4)) * adsr(seconds, 0.025, 0.5, 0.65, 0.18)


def bell(hz: float, held: float) -> Signal:
    seconds = held + 0.45
    shimmer = sine(hz * 3, seconds) * fall(seconds, 1.4, 0.15, 0.1)
    return sine(hz, seconds, shimmer) * strike(seconds, 0.12 + held / 2, attack=0.002)


def pluck(hz: float, held: float) -> Signal:
    seconds = held + 0.1
    tone = lowpass(wave("pulse", hz, seconds), fall(seconds, 6500, hz * 1.5, 0.05), 1.5)
    return tone * strike(seconds, 0.09, attack=0.002)


def brass(hz: float, held: float) -> Signal:
    seconds = held + 0.05
    cutoff = fall(seconds, 4800, 1700, 0.12) * fall(seconds, 0.25, 1, 0.015)
    return lowpass(detuned_saws(hz, seconds, 10), cutoff) * adsr(seconds, 0.006, 0.12, 0.55, 0.07)


def pad(hz: float, held: float) -> Signal:
    seconds = held + 0.25
    tone = highpass(lowpass(detuned_saws(hz, seconds, 11), 1700), 180)
    return tone * adsr(seconds, 0.18, 1.0, 0.8, 0.35)


def round_bass(hz: float, held: float) -> Signal:
    seconds = held * 0.85 + 0.02
    tone = lowpass(wave("saw", hz, seconds), fall(seconds, 2400, 480, 0.06), 1.6)
    return (tone + 0.35 * sine(hz, seconds)) * adsr(seconds, 0.003, 0.12, 0.65, 0.025)


def growl_bass(hz: float, held: float) -> Signal:
    seconds = held * 0.85 + 0.02
    tone = wave("saw", hz, seconds) + 0.22 * wave("square", hz * 2.005, seconds)
    tone = drive(lowpass(tone, fall(seconds, 1900, 380, 0.07), 2.0), 1.6)
    return tone * adsr(seconds, 0.003, 0.1, 0.6, 0.025)


def electric_piano(hz: float, held: float) -> Signal:
    seconds = held + 0.2
    bark = sine(hz, seconds) * fall(seconds, 1.5, 0.45, 0.25)
    tine = 0.1 * sine(hz * 7, seconds) * fall(seconds, 1, 0, 0.03)
    return (sine(hz, seconds, bark) + tine) * adsr(seconds, 0.003, 0.7, 0.15, 0.22)


def marimba(hz: float, held: float) -> Signal:
    ring = min(0.015 + held * 0.6, 0.24)
    seconds = ring * 5
    overtone = 0.4 * sine(hz * 4, seconds) * strike(seconds, ring / 5)
    return sine(hz, seconds) * strike(seconds, ring, attack=0.002) + overtone


def flute(hz: float, held: float) -> Signal:
    seconds = held + 0.08
    pitch = hz * vibrato(seconds, 5, 14, onset=0.5)
    breath = bandpass(noise(seconds, 17), hz * 2, 4) * fall(seconds, 0.8, 0.25, 0.06)
    tone = wave("triangle", pitch, seconds) + 0.18 * sine(pitch * 2, seconds) + breath
    return tone * adsr(seconds, 0.04, 0.4, 0.75, 0.12)


def upright_bass(hz: float, held: float) -> Signal:
    seconds = held * 0.92 + 0.03
    string = lowpass(wave("saw", hz, seconds), fall(seconds, 1100, 330, 0.08))
    return (string + 0.4 * sine(hz, seconds)) * adsr(seconds, 0.006, 0.35, 0.25, 0.05)
