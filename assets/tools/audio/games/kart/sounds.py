"""Harvest Derby's sounds. The game speeds its engine's loop up; Classic has a ladder of loops."""

from functools import partial
from string import ascii_lowercase

import numpy as np

from ...effects import reverb
from ...envelopes import fade, glide, vibrato
from ...filters import filter_loop, lowpass
from ...foley import crowd, knock, scatter, whoosh
from ...instruments import bell, brass, hollow_lead, marimba, pulse_lead
from ...master import Sound
from ...oscillators import sine, wave
from ...samples import Signal, delayed, mix
from ...song import phrase

ENGINE_NOTES = 18
# Each note is a multiple of 5 Hz, so that a loop holds whole cycles.
ENGINE_SECONDS = 0.2


def engine(note: int) -> Signal:
    hz = 55 + 5 * note
    firing = np.tanh(2 * wave("saw", hz, ENGINE_SECONDS) + sine(2 * hz, ENGINE_SECONDS))
    return filter_loop(firing - firing.mean(), "low", 500 + 60 * note, 1.4)


def motor() -> Signal:
    """A second of it, with a slow beat between two cylinders."""
    firing = np.tanh(
        2 * wave("saw", 52, 1) + 0.6 * wave("saw", 51, 1) + 0.7 * sine(26, 1) + sine(104, 1)
    )
    return filter_loop(firing - firing.mean(), "low", 620, 1.3)


def chirp(seconds: float, cutoff: float, *path_hz: float) -> Signal:
    return fade(lowpass(wave("saw", glide(seconds, *path_hz), seconds), cutoff), 0.005, seconds / 2)


def buzz() -> Signal:
    return filter_loop(wave("saw", 220, 0.2) + wave("saw", 230, 0.2), "low", 2200)


def caw() -> Signal:
    rasp = chirp(0.2, 2400, 620, 700, 480) * (1 + sine(70, 0.2))
    return mix(rasp, delayed(rasp, 0.26))


def wobble(seconds: float, rate: float, cents: float, *path_hz: float) -> Signal:
    pitch = glide(seconds, *path_hz) * vibrato(seconds, rate, cents)
    return fade(sine(pitch, seconds), 0.004, seconds * 0.7)


def beep(hz: float, seconds: float) -> Signal:
    return fade(lowpass(wave("square", hz, seconds), 3000), 0.004, seconds / 2)


def boost() -> Signal:
    whine = fade(lowpass(wave("saw", glide(0.6, 260, 700, 1100), 0.6), 2600), 0.02, 0.45)
    return mix(whoosh(0.7, 900, 3000, 1200), 0.5 * whine)


def win() -> Signal:
    tune = phrase(pulse_lead, 190, "Bb C | F", "F5:2 Bb5 D6:4 G5:2 C6 E6:4 | F6:8! r")
    horns = phrase(brass, 190, "Bb C | F", "*:6 *:2 *:6 *:2 | *:8! r")
    return mix(tune, 0.5 * horns, 0.35 * crowd(2.2, 1.3, (750, 1200), 4))


def lose() -> Signal:
    return phrase(hollow_lead, 170, "Gm A | Dm", "Bb4:4 G4 A4 C#4 | D4:6 r:10")


SOUNDS = {
    "count": Sound(lambda: beep(440, 0.22), -21),
    "go": Sound(lambda: beep(880, 0.6), -20),
    "bump": Sound(lambda: mix(knock(120, 0.04, 0.7), 0.4 * scatter(0.2, 8, 2600, 2)), -20),
    "land": Sound(lambda: knock(70, 0.05, 0.3), -20),
    "boost": Sound(boost, -20),
    "lap": Sound(lambda: phrase(bell, 260, "C", "G5:1 C6 G6:3 r:11"), -20),
    "last_lap": Sound(
        lambda: reverb(phrase(brass, 220, "C", "C5:1 C5 C5:2 G5:1 G5 G5:2 C6:6 r:2"), 0.4, 0.2), -19
    ),
    "win": Sound(win, -18.5),
    "lose": Sound(lose, -19),
    "engine": Sound(motor, -32, loops=True),
    "skid": Sound(
        lambda: mix(whoosh(0.3, 2600, 1900), 0.15 * wobble(0.3, 30, 60, 1500, 1300)), -26
    ),
    "charge_1": Sound(lambda: wobble(0.12, 0, 0, 880, 990), -25),
    "charge_2": Sound(lambda: wobble(0.14, 0, 0, 1175, 1320), -24),
    "charge_3": Sound(lambda: wobble(0.2, 24, 80, 1570, 1760), -23),
    "crate": Sound(lambda: mix(knock(260, 0.03, 0.8), 0.6 * scatter(0.16, 7, 1800, 5)), -24),
    "draw": Sound(lambda: phrase(marimba, 160, "C", "C5:1 E5 G5 C5 E5 G5 E5 G5 C6:2! r:6"), -23),
    "throw": Sound(lambda: whoosh(0.22, 600, 2200), -23),
    "hit": Sound(lambda: mix(knock(95, 0.05, 0.8), 0.4 * wobble(0.5, 11, 250, 900, 260)), -20),
    "cloche": Sound(lambda: wobble(0.4, 18, 50, 600, 1800), -23),
    "shatter": Sound(
        lambda: mix(scatter(0.3, 16, 5200, 6), 0.3 * wobble(0.2, 0, 0, 2600, 2500)), -23
    ),
    "spring": Sound(lambda: wobble(0.45, 16, 300, 150, 420), -21),
    "splash": Sound(
        lambda: mix(whoosh(0.5, 2400, 900, 500), 0.5 * wobble(0.15, 0, 0, 320, 110)), -21
    ),
    "buzz": Sound(buzz, -28, loops=True),
    "caw": Sound(caw, -23),
} | {
    f"engine_{ascii_lowercase[note]}": Sound(partial(engine, note), -34 + note / 4, loops=True)
    for note in range(ENGINE_NOTES)
}
