"""Harvest Derby's sounds. The engine is a ladder of short loops, one for each band of speed."""

from functools import partial
from string import ascii_lowercase

import numpy as np

from ...effects import reverb
from ...envelopes import fade, glide
from ...filters import filter_loop, lowpass
from ...foley import crowd, knock, scatter, whoosh
from ...instruments import bell, brass, hollow_lead, pulse_lead
from ...master import Sound
from ...oscillators import sine, wave
from ...samples import Signal, mix
from ...song import phrase

ENGINE_NOTES = 18
# Each note is a multiple of 5 Hz, so that a loop holds whole cycles.
ENGINE_SECONDS = 0.2


def engine(note: int) -> Signal:
    hz = 55 + 5 * note
    firing = np.tanh(2 * wave("saw", hz, ENGINE_SECONDS) + sine(2 * hz, ENGINE_SECONDS))
    return filter_loop(firing - firing.mean(), "low", 500 + 60 * note, 1.4)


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
} | {
    f"engine_{ascii_lowercase[note]}": Sound(partial(engine, note), -34 + note / 4, loops=True)
    for note in range(ENGINE_NOTES)
}
