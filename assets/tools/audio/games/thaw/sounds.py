"""Thaw's sounds, in the key of its tune."""

from ...effects import reverb
from ...envelopes import glide, strike
from ...foley import knock, scatter, whoosh
from ...instruments import bell
from ...master import Sound
from ...oscillators import wave
from ...samples import Signal, mix
from ...song import phrase


def crack() -> Signal:
    return scatter(0.12, 5, 3200, 1)


def slide() -> Signal:
    return whoosh(0.28, 1400, 4200, 2400)


def shove() -> Signal:
    squawk = wave("triangle", glide(0.16, 520, 880, 440), 0.16) * strike(0.16, 0.08)
    return mix(knock(150, 0.06, 0.5), squawk)


def splash() -> Signal:
    gulp = wave("triangle", glide(0.25, 420, 90), 0.25) * strike(0.25, 0.1)
    return mix(gulp, whoosh(0.5, 3000, 600))


def cheer() -> Signal:
    return reverb(phrase(bell, 150, "F", "C5:1 F5 A5 C6:2 A5:1 F6:4 r:6"), 0.6, 0.2)


SOUNDS = {
    "crack": Sound(crack, -33),
    "slide": Sound(slide, -24),
    "shove": Sound(shove, -19),
    "splash": Sound(splash, -18),
    "cheer": Sound(cheer, -18),
}
