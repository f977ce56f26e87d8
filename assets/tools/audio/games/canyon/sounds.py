"""Swiftgorge's sounds, in the key of its tune."""

from ... import drums
from ...effects import drive, reverb
from ...envelopes import fall, strike
from ...filters import filter_loop, lowpass
from ...foley import explosion, knock, scatter, whoosh
from ...instruments import bell, brass, growl_bass, hollow_lead, pluck, saw_lead
from ...master import Sound
from ...oscillators import noise, sine, wave
from ...samples import Signal, delayed, mix, rms
from ...song import phrase


def shot() -> Signal:
    return lowpass(wave("saw", fall(0.14, 2200, 330, 0.035), 0.14), 5000) * strike(0.14, 0.04)


def crash() -> Signal:
    alarm = wave("square", fall(0.5, 660, 220, 0.2), 0.5) * strike(0.5, 0.16)
    return drive(mix(explosion(0.6, 60, 4200, 3), 0.3 * lowpass(alarm, 2200)), 1.5)


def roll() -> Signal:
    return whoosh(0.5, 400, 2400, 700)


def mended() -> Signal:
    return reverb(phrase(bell, 220, "E", "E5:1 G#5 B5 E6:4 r:9"), 0.5, 0.2)


def warning() -> Signal:
    return lowpass(wave("saw", fall(0.6, 160, 620, 0.4), 0.6), 2600) * strike(0.6, 0.3)


def sting() -> Signal:
    return lowpass(wave("square", fall(0.22, 900, 180, 0.07), 0.22), 3200) * strike(0.22, 0.07)


def win() -> Signal:
    bpm, chords = 184, "C D | E"
    band = mix(
        phrase(saw_lead, bpm, chords, "E5:3 G5 C6:2 F#5:3 A5 D6:2 | E6:10! r:6"),
        0.5 * phrase(brass, bpm, chords, "*:6 *:2 *:6 *:2 | *:10! r:6"),
        0.4 * phrase(growl_bass, bpm, chords, "C2:8 D2 | E2:10 r:6"),
        0.4 * delayed(drums.cymbal(1.1, 3500), 240 / bpm),
    )
    return reverb(band, 0.8, 0.25)


def lose() -> Signal:
    tune = phrase(hollow_lead, 160, "Am B | Em", "C5:4 A4 F#4 D#4 | E4:8 r")
    return reverb(mix(explosion(1.5, 40, 3000, 8), 0.5 * delayed(tune, 0.4)), 0.9, 0.25)


def engine() -> Signal:
    wind = filter_loop(noise(1, 7), "band", 700, 0.6)
    return wind / rms(wind) + 0.8 * sine(82, 1) + 0.3 * sine(165, 1)


SOUNDS = {
    "shot": Sound(shot, -25),
    "heavy_shot": Sound(lambda: mix(shot(), sting()), -24),
    "clang": Sound(lambda: knock(1400, 0.05, 0.2), -25),
    "armed": Sound(lambda: phrase(brass, 260, "Em", "E5:1 B5 E6 G6:3 r:10"), -20),
    "break": Sound(lambda: mix(knock(190, 0.03, 0.5), 0.6 * scatter(0.25, 12, 2400, 2)), -22),
    "blast": Sound(lambda: explosion(1.1, 48, 3600, 5), -16),
    "crash": Sound(crash, -16),
    "pass": Sound(lambda: whoosh(0.28, 1500, 500), -26),
    "roll": Sound(roll, -21),
    "mended": Sound(mended, -19),
    "ready": Sound(lambda: phrase(pluck, 240, "Em", "B5:1 E6:2 r:13"), -23),
    "gem": Sound(lambda: phrase(bell, 280, "Em", "G6:1 B6:3 r:12"), -21),
    "faster": Sound(lambda: phrase(brass, 240, "Em", "E4:1 G4 B4:2 r:12"), -24),
    "alarm": Sound(lambda: phrase(brass, 200, "Em", "B4:1 r B4 r E5:3 r:9"), -21),
    "warning": Sound(warning, -26),
    "sting": Sound(sting, -23),
    "parry": Sound(lambda: phrase(bell, 300, "Em", "B6:1 E7:3 r:12"), -21),
    "downed": Sound(lambda: mix(explosion(0.6, 80, 4800, 6), scatter(0.4, 16, 3000, 4)), -19),
    "win": Sound(win, -18.5),
    "lose": Sound(lose, -18),
    "engine": Sound(engine, -32, loops=True),
}
