"""Noises from which games build their sounds."""

from .effects import drive
from .envelopes import fade, fall, glide, strike, vibrato
from .filters import bandpass, lowpass
from .oscillators import noise, random_source, sine, wave
from .samples import Signal, delayed, mix, peak


def knock(hz: float, ring: float, brightness: float) -> Signal:
    """A hard ball on a hollow surface, ringing with time constant `ring`."""
    seconds = ring * 5
    pitch = fall(seconds, hz * 1.5, hz, 0.004)
    body = sine(pitch, seconds) + brightness * lowpass(wave("square", pitch, seconds), hz * 5)
    overtone = sine(hz * 2.76, seconds) * strike(seconds, ring / 3)
    contact = bandpass(noise(0.02, 20), hz * 5) * strike(0.02, 0.004)
    return drive(mix(body * strike(seconds, ring), 0.3 * overtone, 0.9 * contact), 1.4)


def whoosh(seconds: float, *path_hz: float) -> Signal:
    air = bandpass(noise(seconds, 21), glide(seconds, *path_hz), 2.5)
    return fade(air / peak(air), seconds * 0.45, seconds * 0.55)


def scatter(seconds: float, count: int, hz: float, seed: int) -> Signal:
    """Small impacts around `hz` that thin out: debris or applause."""
    random = random_source(seed)
    grains = []
    for index in range(count):
        when = random.uniform() ** 1.5
        grain = bandpass(noise(0.04, seed + index), hz * 2 ** random.uniform(-0.8, 0.8), 3)
        level = random.uniform(0.4, 1) * (1 - when) ** 1.5
        grains.append(delayed(grain * strike(0.04, 0.008) * level, when * seconds))
    total = mix(*grains)
    return total / peak(total)


def explosion(seconds: float, thump_hz: float, bright_hz: float, seed: int) -> Signal:
    cutoff = fall(seconds, bright_hz, thump_hz * 4, seconds / 6)
    blast = lowpass(noise(seconds, seed), cutoff, 1.1) * (bright_hz / cutoff) ** 0.4
    thump = sine(fall(seconds, thump_hz * 3, thump_hz, seconds / 18), seconds)
    core = blast / peak(blast) * strike(seconds, seconds / 4.5)
    core += 0.45 * thump * strike(seconds, seconds / 7)
    debris = scatter(seconds * 0.85, round(seconds * 36), bright_hz / 2.5, seed)
    return mix(drive(core, 2.2), 0.35 * delayed(debris, seconds / 14))


def crowd(seconds: float, bend: float, vowel_hz: tuple[float, float], seed: int) -> Signal:
    """Many voices on one vowel, given by two formants, their pitch moving by the factor `bend`."""
    random = random_source(seed)
    voices = []
    for _ in range(36):
        hz, length = random.uniform(150, 420), seconds * random.uniform(0.6, 0.9)
        pitch = glide(length, hz, hz * bend, hz * bend * 0.88)
        pitch *= vibrato(length, random.uniform(3, 8), 45)
        voice = fade(wave("saw", pitch, length), length * 0.25, length * 0.7)
        voices.append(delayed(voice, seconds * random.uniform(0, 0.1)))
    throats = mix(*voices, 5 * fade(noise(seconds, seed), seconds * 0.25, seconds * 0.7))
    total = lowpass(bandpass(throats, vowel_hz[0], 2.5) + bandpass(throats, vowel_hz[1], 3), 4000)
    return total / peak(total)
