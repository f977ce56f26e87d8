"""Tumblescale's sounds, in the key of its first tune."""

from ... import drums
from ...effects import reverb
from ...envelopes import glide, strike
from ...filters import lowpass
from ...foley import explosion, knock, scatter, whoosh
from ...harmony import hz
from ...instruments import bell, brass, electric_piano, marimba, pulse_lead, round_bass
from ...master import Sound
from ...oscillators import Shape, sine, wave
from ...samples import Signal, delayed, mix
from ...song import phrase


def _sweep(shape: Shape, seconds: float, start: str, end: str) -> Signal:
    pitch = glide(seconds, hz(start), hz(end))
    return lowpass(wave(shape, pitch, seconds), 3200) * strike(seconds, seconds / 2.2)


def _rev(start: str, end: str) -> Signal:
    return mix(0.6 * _sweep("saw", 0.35, start, end), whoosh(0.3, 700, 3000))


def spring() -> Signal:
    return mix(
        *(delayed(0.6**n * _sweep("triangle", 0.16, "D3", "A5"), 0.07 * n) for n in range(4))
    )


def rattle() -> Signal:
    return mix(*(delayed(knock(hz("D6") * (1 + n / 16), 0.03, 0.5), 0.06 * n) for n in range(7)))


def gong() -> Signal:
    partials = (1, 1.51, 2.02, 2.74, 3.46, 4.9)
    hum = (sine(hz("D3") * ratio, 1.8) * strike(1.8, 0.55) / ratio for ratio in partials)
    return mix(*hum, 0.5 * drums.cymbal(1.2, 2200))


def spill() -> Signal:
    return mix(phrase(bell, 420, "D", "D7:1 A6 B6 F#6 A6 D6 F#6 A5 r:8"), scatter(0.5, 20, 4200, 2))


def win() -> Signal:
    bpm, chords = 168, "G A | D"
    tune = phrase(brass, bpm, chords, "B4:2 D5:1 G5:3 B5:2 A5 E5:1 A5:3 C#6:2 | D6:10! r:6")
    bass = phrase(round_bass, bpm, chords, "G2:6 G2:2 A2:6 A2:2 | D2:10 r:6")
    return delayed(reverb(mix(tune, 0.8 * bass), 0.7, 0.2), 0.35)


def lose() -> Signal:
    tune = phrase(electric_piano, 132, "Gm A | Dm", "D5:3 Bb4 G4:2 E5:3 C#5 A4:2 | D4+F4+A4:10 r:6")
    return reverb(tune, 0.8, 0.25)


SOUNDS = {
    "jump": Sound(lambda: _sweep("square", 0.18, "A3", "D6"), -25),
    "roll": Sound(lambda: whoosh(0.3, 900, 2600, 1400), -26),
    "rev": Sound(lambda: _rev("D3", "D5"), -23),
    "rev_high": Sound(lambda: _rev("A3", "A5"), -22),
    "dash": Sound(lambda: mix(whoosh(0.45, 4200, 500), 0.4 * drums.tom(120)), -21),
    "skid": Sound(
        lambda: mix(whoosh(0.25, 2600, 1900), 0.3 * _sweep("saw", 0.25, "B5", "G5")), -25
    ),
    "ring": Sound(lambda: phrase(bell, 380, "D", "A6:1 D7:2 r:13"), -25),
    "scatter": Sound(spill, -20),
    "spring": Sound(spring, -21),
    "pop": Sound(lambda: mix(explosion(0.25, 140, 2800, 5), knock(hz("A5"), 0.05, 0.5)), -21),
    "rattle": Sound(rattle, -24),
    "bristle": Sound(
        lambda: mix(whoosh(0.14, 2500, 6000), 0.4 * _sweep("saw", 0.14, "A5", "A6")), -23
    ),
    "whistle": Sound(
        lambda: mix(_sweep("triangle", 0.6, "A5", "F#6"), 0.4 * whoosh(0.5, 3000, 5000)), -25
    ),
    "lob": Sound(lambda: mix(drums.tom(170), 0.5 * _sweep("triangle", 0.12, "D4", "D5")), -23),
    "hurt": Sound(lambda: mix(drums.snare(), _sweep("saw", 0.6, "A5", "D3")), -20),
    "fall": Sound(lambda: _sweep("triangle", 0.9, "D6", "D3"), -20),
    "hurry": Sound(lambda: knock(hz("A5"), 0.06, 0.3), -22),
    "checkpoint": Sound(lambda: phrase(marimba, 260, "D", "D5:1 F#5 A5 D6 A5 F#6:4 r:7"), -20),
    "life": Sound(lambda: phrase(pulse_lead, 220, "D", "A5:1 D6 F#6:2 E6:1 F#6 A6:4 r:6"), -19),
    "smash": Sound(lambda: mix(explosion(0.3, 110, 1800, 3), scatter(0.3, 12, 900, 4)), -20),
    "shield": Sound(lambda: phrase(bell, 320, "D", "D5:1 A5 D6 F#6:3 r:10"), -21),
    "unshield": Sound(lambda: mix(_sweep("triangle", 0.3, "A6", "D4"), drums.snare()), -21),
    "crack": Sound(lambda: scatter(0.25, 9, 700, 6), -24),
    "flame": Sound(lambda: whoosh(0.5, 400, 1600, 700), -24),
    "bump": Sound(lambda: phrase(marimba, 400, "D", "A5:1 E6:3 r:12"), -21),
    "siren": Sound(
        lambda: mix(*(delayed(_sweep("square", 0.2, "D5", "A5"), 0.2 * n) for n in range(2))), -24
    ),
    "clang": Sound(lambda: mix(knock(hz("D5"), 0.2, 0.6), explosion(0.35, 120, 3200, 8)), -19),
    "gong": Sound(gong, -20),
    "win": Sound(win, -19),
    "lose": Sound(lose, -19),
}
