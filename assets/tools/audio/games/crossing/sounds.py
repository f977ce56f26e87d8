"""Lilyhop's sounds, in the key of its tune."""

from ... import drums
from ...effects import reverb
from ...envelopes import adsr, glide, strike
from ...filters import lowpass
from ...foley import knock, scatter, whoosh
from ...harmony import hz
from ...instruments import bell, flute, marimba, upright_bass
from ...master import Sound
from ...oscillators import sine, wave
from ...samples import Signal, delayed, mix
from ...song import phrase


def hop() -> Signal:
    return wave("triangle", glide(0.11, 300, 720), 0.11) * strike(0.11, 0.04)


def log() -> Signal:
    return knock(hz("C4"), 0.025, 0.2)


def bump() -> Signal:
    return knock(hz("F3"), 0.03, 0.1)


def hurry() -> Signal:
    return sine(hz("C6"), 0.09) * adsr(0.09, 0.003, 0.03, 0.5, 0.04)


def run_over() -> Signal:
    horn = lowpass(mix(wave("square", hz("F4"), 0.3), wave("square", hz("A4"), 0.3)), 1800)
    return mix(drums.tom(90), 0.6 * drums.clap(), 0.3 * horn * adsr(0.3, 0.01, 0.1, 0.8, 0.08))


def drowned() -> Signal:
    gulp = wave("triangle", glide(0.16, 520, 140), 0.16) * strike(0.16, 0.06)
    return reverb(mix(gulp, whoosh(0.35, 3200, 700), 0.5 * scatter(0.5, 40, 1100, 5)), 0.4, 0.15)


def bitten() -> Signal:
    return mix(
        knock(hz("C5"), 0.02, 0.9), delayed(drums.clap(), 0.05), delayed(drums.tom(80), 0.06)
    )


def hiss() -> Signal:
    return whoosh(0.35, 5000, 7000, 5500)


def signal() -> Signal:
    return phrase(bell, 150, "F", "A5:2 F5 A5 F5 A5 F5 r:4")


def train() -> Signal:
    chord = mix(*(wave("square", hz(note), 0.5) for note in ("D4", "F4", "A4")))
    horn = lowpass(chord, 1400) * adsr(0.5, 0.03, 0.1, 0.8, 0.15)
    wheels = mix(*(delayed(knock(hz("F2"), 0.04, 0.5), 0.11 * beat) for beat in range(11)))
    return mix(0.25 * horn, 0.6 * wheels, whoosh(1.3, 300, 900, 250))


def heron() -> Signal:
    cry = lowpass(wave("square", glide(0.3, 620, 880, 540), 0.3), 2600)
    return reverb(cry * adsr(0.3, 0.02, 0.1, 0.7, 0.1), 0.5, 0.25)


def swoop() -> Signal:
    return whoosh(0.3, 2400, 400)


def late() -> Signal:
    return phrase(flute, 170, "F", "C5:2 A4 F4:4 r:8")


def firefly() -> Signal:
    return phrase(bell, 260, "F", "C6:1 F6 A6:3 r:11")


def home() -> Signal:
    notes = "F5:1 A5 C6 F6:4 r:9"
    return reverb(
        mix(phrase(marimba, 200, "F", notes), 0.5 * phrase(bell, 200, "F", notes)), 0.5, 0.2
    )


def win() -> Signal:
    bpm, chords = 176, "F F Bb C | F"
    tune = "A5:2 C6 A5:1 G5 F5:2 D5 F5 G5 C6 | F6:8! r"
    band = mix(
        phrase(flute, bpm, chords, tune),
        0.7 * phrase(marimba, bpm, chords, tune),
        0.8 * phrase(upright_bass, bpm, chords, "F2:4 A2 Bb2 C3 | F2:8 r"),
        0.4 * delayed(drums.cymbal(0.9, 3800), 240 / bpm),
    )
    return reverb(band, 0.6, 0.2)


def lose() -> Signal:
    bpm, chords = 150, "Bbm C | Fm"
    tune = phrase(flute, bpm, chords, "F5:3 Db5:1 Bb4:4 G4:3 E4:1 G4:4 | F4:8 r")
    return reverb(mix(tune, 0.8 * phrase(upright_bass, bpm, chords, "Bb2:8 C3 | F2 r")), 0.6, 0.2)


SOUNDS = {
    "hop": Sound(hop, -22),
    "log": Sound(log, -23),
    "bump": Sound(bump, -23),
    "hurry": Sound(hurry, -21),
    "run_over": Sound(run_over, -18),
    "drowned": Sound(drowned, -18),
    "bitten": Sound(bitten, -18),
    "hiss": Sound(hiss, -24),
    "signal": Sound(signal, -25),
    "train": Sound(train, -23),
    "heron": Sound(heron, -22),
    "swoop": Sound(swoop, -21),
    "late": Sound(late, -19),
    "firefly": Sound(firefly, -20),
    "home": Sound(home, -18),
    "win": Sound(win, -18),
    "lose": Sound(lose, -18),
}
