"""Emberwick's sounds. The jingles are in the key of its tunes."""

from ...effects import drive, reverb
from ...envelopes import fade, glide, strike, vibrato
from ...filters import lowpass
from ...foley import explosion, knock, scatter, whoosh
from ...instruments import Instrument, bell, brass, flute, marimba, pad, pluck, pulse_lead
from ...master import Sound
from ...oscillators import detuned_saws, sine, wave
from ...samples import Signal, delayed, mix
from ...song import phrase


def jingle(instrument: Instrument, bpm: float, notes: str, chords: str = "D") -> Signal:
    return reverb(phrase(instrument, bpm, chords, notes), 0.6, 0.2)


def clang() -> Signal:
    return mix(*(sine(hz, 0.35) * strike(0.35, 90 / hz) for hz in (1180, 1730, 2790, 3910)))


def hurt() -> Signal:
    yelp = wave("pulse", glide(0.25, 620, 880, 240), 0.25) * strike(0.25, 0.1)
    return drive(mix(lowpass(yelp, 3500), knock(120, 0.04, 0.6)), 1.5)


def fell() -> Signal:
    spring = wave("triangle", glide(0.35, 700, 140) * vibrato(0.35, 30, 200), 0.35)
    return mix(explosion(0.3, 130, 4500, 61), 0.6 * spring * strike(0.35, 0.12))


def door() -> Signal:
    latch = mix(knock(900, 0.012, 0.6), delayed(knock(640, 0.015, 0.6), 0.07))
    return mix(0.6 * latch, delayed(explosion(0.5, 60, 1200, 62), 0.14))


def growl(seconds: float, *path_hz: float) -> Signal:
    pitch = glide(seconds, *path_hz) * vibrato(seconds, 24, 140)
    voice = drive(lowpass(detuned_saws(pitch, seconds, 30), pitch * 8, 2), 2)
    return fade(voice, seconds * 0.2, seconds * 0.4)


def slam() -> Signal:
    toll = mix(*(sine(hz, 0.9) * strike(0.9, 0.25) for hz in (147, 349, 590)))
    return drive(mix(explosion(0.7, 45, 2200, 63), 0.3 * toll), 1.4)


def topple() -> Signal:
    blasts = (delayed(explosion(0.9, 70 - 9 * n, 3500, 64 + n), 0.22 * n) for n in range(4))
    return drive(mix(*blasts, 0.5 * growl(1.5, 160, 110, 40)), 1.4)


def win() -> Signal:
    chords = "D G | C A | D"
    tune = "D5:2 F#5 A5:4 B5:2 G5 D6:4 | C6:2 G5 E5 G5 A5:4 C#6 | D6:16"
    backing = phrase(pad, 120, chords, "*:8 * | * * | *:16")
    voices = phrase(brass, 120, chords, tune), phrase(bell, 120, chords, tune)
    return reverb(mix(voices[0], 0.4 * voices[1], 0.4 * backing), 1.4, 0.3)


def rattle(count: int, hz: float, gap: float) -> Signal:
    return mix(*(delayed(knock(hz + 90 * (n % 3), 0.008, 0.9), gap * n) for n in range(count)))


def twang() -> Signal:
    string = wave("triangle", glide(0.16, 420, 190), 0.16) * strike(0.16, 0.04)
    return mix(string, 0.6 * whoosh(0.18, 3600, 1800))


def gong() -> Signal:
    return mix(*(sine(hz, 1.3) * strike(1.3, 70 / hz) for hz in (196, 293, 467, 701, 988)))


def spit() -> Signal:
    return wave("triangle", glide(0.12, 260, 760, 380), 0.12) * strike(0.12, 0.05)


def fanfare() -> Signal:
    chords, tune = "G A | D", "G4:2 B4 D5 G5 A4 C#5 E5 A5 | D6:6 r:10"
    return mix(jingle(brass, 190, tune, chords), 0.4 * jingle(bell, 190, tune, chords))


SOUNDS = {
    "swing": Sound(lambda: whoosh(0.16, 900, 3200, 1300), -23),
    "cut": Sound(lambda: mix(scatter(0.2, 30, 3200, 60), 0.5 * whoosh(0.12, 4000, 1800)), -25),
    "smash": Sound(lambda: mix(knock(520, 0.02, 0.8), scatter(0.3, 20, 2400, 59)), -22),
    "hit": Sound(lambda: drive(mix(knock(210, 0.035, 0.9), 0.15 * clang()), 1.8), -19),
    "clang": Sound(clang, -22),
    "hurt": Sound(hurt, -17),
    "fell": Sound(fell, -20),
    "alert": Sound(lambda: jingle(pulse_lead, 280, "A5:1 D6:2 r:13"), -23),
    "door": Sound(door, -19),
    "chest": Sound(lambda: mix(knock(260, 0.03, 0.5), delayed(knock(390, 0.03, 0.5), 0.08)), -22),
    "heart": Sound(lambda: jingle(marimba, 240, "F#5:1 A5 D6:3 r:11"), -20),
    "gem": Sound(lambda: jingle(bell, 260, "A6:1 D7:2 r:13"), -23),
    "key": Sound(lambda: jingle(bell, 170, "A5:1 D6 F#6 E6 A6:4 r:8"), -18),
    "vessel": Sound(lambda: jingle(brass, 150, "D5:1 F#5 A5 D6:2 B5:1 D6:6 r:4"), -17),
    "stairs": Sound(lambda: jingle(pluck, 130, "D6:1 A5 F#5 D5 A4 F#4 D4:3 r:7"), -21),
    "roar": Sound(lambda: growl(1.1, 60, 105, 55), -17),
    "windup": Sound(lambda: growl(0.55, 90, 260), -21),
    "slam": Sound(slam, -16),
    "topple": Sound(topple, -15.5),
    "win": Sound(win, -17),
    "lose": Sound(lambda: jingle(flute, 80, "A5:2 F5 E5 D5 A4:2 D4:6", "Dm"), -18),
    "bow": Sound(twang, -22),
    "fuse": Sound(lambda: mix(knock(180, 0.02, 0.4), 0.4 * scatter(0.45, 50, 5200, 70)), -25),
    "boom": Sound(lambda: drive(explosion(0.7, 62, 4200, 71), 1.5), -17),
    "flare": Sound(lambda: mix(whoosh(0.3, 400, 1500, 700), 0.3 * scatter(0.3, 14, 3000, 72)), -22),
    "crackle": Sound(lambda: scatter(0.16, 14, 2800, 73), -28),
    "chain": Sound(lambda: rattle(9, 2100, 0.028), -26),
    "latch": Sound(lambda: mix(knock(420, 0.03, 0.8), 0.5 * rattle(9, 1500, 0.035)), -22),
    "swap": Sound(lambda: rattle(2, 900, 0.045), -27),
    "vane": Sound(lambda: rattle(4, 620, 0.04), -24),
    "tick": Sound(lambda: knock(1300, 0.01, 0.5), -30),
    "shove": Sound(lambda: fade(lowpass(scatter(0.22, 60, 500, 74), 900), 0.02, 0.05), -23),
    "thud": Sound(lambda: explosion(0.3, 80, 1400, 75), -21),
    "gong": Sound(gong, -19),
    "spit": Sound(spit, -25),
    "snort": Sound(lambda: growl(0.3, 130, 190, 90), -22),
    "daze": Sound(lambda: jingle(marimba, 300, "D6:1 A5 D6 A5 F#5:2 r:10"), -21),
    "on": Sound(lambda: jingle(marimba, 260, "D5:1 A5:3 r:12"), -21),
    "off": Sound(lambda: jingle(marimba, 260, "A4:1 D4:3 r:12"), -24),
    "refuse": Sound(lambda: jingle(pulse_lead, 260, "D4:1 r D4:2 r:12"), -25),
    "warp": Sound(lambda: whoosh(0.28, 500, 1600, 400), -26),
    "solved": Sound(lambda: jingle(bell, 210, "D5:1 A5 F#5 D6 A5 E6 F#6:3 r:7"), -19),
    "secret": Sound(lambda: jingle(flute, 190, "A5:1 B5 D6:2 B5:1 D6 F#6:4 r:6"), -19),
    "fanfare": Sound(fanfare, -17),
}
