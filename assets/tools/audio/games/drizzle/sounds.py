"""Drizzle's sounds, in the key of its tune."""

from ...effects import reverb
from ...envelopes import glide, strike
from ...foley import whoosh
from ...instruments import bell, marimba
from ...master import Sound
from ...oscillators import wave
from ...samples import Signal, mix
from ...song import phrase


def bloom() -> Signal:
    return phrase(bell, 240, "G", "D5:1 G5 B5 D6:3 r:10")


def splash() -> Signal:
    plop = wave("triangle", glide(0.14, 700, 180), 0.14) * strike(0.14, 0.05)
    return mix(plop, whoosh(0.25, 3600, 900))


def cheer() -> Signal:
    return reverb(phrase(marimba, 150, "G", "G5:1 B5 D6 B5 D6:2 E6 G6:4 r"), 0.6, 0.2)


SOUNDS = {"bloom": Sound(bloom, -20), "splash": Sound(splash, -18), "cheer": Sound(cheer, -18)}
