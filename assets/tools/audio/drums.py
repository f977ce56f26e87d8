"""The drum kit, balanced within itself and placed across the stereo field."""

from functools import cache

from .effects import drive, echo, pan
from .envelopes import fade, fall, glide, strike
from .filters import bandpass, highpass, lowpass
from .oscillators import noise, sine, wave
from .samples import Signal, delayed, gain, mix, peak


def kick() -> Signal:
    body = sine(fall(0.24, 190, 52, 0.022), 0.24) * strike(0.24, 0.07)
    beater = bandpass(noise(0.02, 10), 2800) * strike(0.02, 0.005)
    return drive(mix(body, 0.4 * beater), 1.5)


def snare() -> Signal:
    shell = sine(fall(0.14, 280, 185, 0.015), 0.14) * strike(0.14, 0.04)
    wires = bandpass(noise(0.25, 11), 3000, 0.5) * strike(0.25, 0.06)
    return drive(mix(0.7 * shell, 1.3 * wires), 1.6)


def clap() -> Signal:
    hands = echo(noise(0.012, 12) * strike(0.012, 0.005), 0.009, 0.9, repeats=2)
    room = delayed(noise(0.2, 13) * strike(0.2, 0.045), 0.024)
    return drive(bandpass(mix(hands, room), 1400, 1.3), 1.5)


def cymbal(seconds: float, hz: float) -> Signal:
    metal = mix(*(wave("square", partial, seconds) for partial in (317, 431, 587, 739, 911)))
    tone = lowpass(highpass(0.3 * metal + noise(seconds, 14), hz), 11500)
    return tone * strike(seconds, seconds / 4)


def tom(hz: float) -> Signal:
    skin = sine(fall(0.3, hz * 1.7, hz, 0.04), 0.3) * strike(0.3, 0.08)
    return mix(skin, 0.4 * bandpass(noise(0.04, 15), 1600) * strike(0.04, 0.012))


def riser() -> Signal:
    return fade(bandpass(noise(1.4, 16), glide(1.4, 500, 6500), 2.0), 1.3, 0.08)


@cache
def kit() -> dict[str, Signal]:
    pieces = {  # Sound, peak in dB, pan.
        "kick": (kick(), -1.5, 0.0),
        "snare": (snare(), -1, 0.05),
        "clap": (clap(), -2.5, -0.15),
        "hat": (cymbal(0.07, 6500), -7.5, 0.35),
        "open": (cymbal(0.26, 6000), -11, 0.35),
        "crash": (cymbal(1.8, 3500), -8, -0.35),
        "hightom": (tom(175), -4, -0.4),
        "lowtom": (tom(115), -3, 0.4),
        "riser": (riser(), -12, 0.0),
    }
    return {
        name: pan(sound * gain(level) / peak(sound), position)
        for name, (sound, level, position) in pieces.items()
    }
