"""Russet Run's sounds, in the key of its tune."""

from ... import drums
from ...effects import reverb
from ...envelopes import adsr, glide, strike
from ...filters import lowpass
from ...foley import explosion, knock, scatter, whoosh
from ...harmony import hz
from ...instruments import bell, flute, marimba, pulse_lead, round_bass
from ...master import Sound
from ...oscillators import Shape, sine, wave
from ...samples import Signal, delayed, mix
from ...song import phrase


def _slide(shape: Shape, seconds: float, start: float, end: float) -> Signal:
    tone = lowpass(wave(shape, glide(seconds, start, end), seconds), 2600)
    return tone * strike(seconds, seconds / 2.5)


def jump() -> Signal:
    return _slide("square", 0.15, 290, 780)


def bump() -> Signal:
    return mix(knock(hz("G3"), 0.035, 0.15), 0.5 * _slide("triangle", 0.1, 190, 110))


def brick() -> Signal:
    return mix(explosion(0.3, 120, 2400, 3), 0.6 * scatter(0.35, 24, 1500, 4))


def coin() -> Signal:
    return phrase(bell, 340, "G", "D6:1 G6 B6:2 r:12")


def stomp() -> Signal:
    return mix(0.7 * drums.tom(150), delayed(_slide("triangle", 0.12, 330, 990), 0.03))


def cannon() -> Signal:
    return mix(explosion(0.4, 80, 1200, 7), 0.3 * _slide("square", 0.4, 210, 150))


def hurt() -> Signal:
    return mix(0.5 * drums.clap(), _slide("square", 0.55, 880, 130))


def fall() -> Signal:
    return _slide("triangle", 0.8, 1300, 160)


def hurry() -> Signal:
    return sine(hz("D6"), 0.09) * adsr(0.09, 0.003, 0.03, 0.5, 0.04)


def lantern() -> Signal:
    return reverb(phrase(marimba, 220, "G", "G5:1 D6 B5 G6:4 r:9"), 0.5, 0.2)


def life() -> Signal:
    return phrase(pulse_lead, 240, "G", "G5:1 A5 B5 D6 B5 D6 G6:4 r:6")


def spring() -> Signal:
    return mix(_slide("triangle", 0.35, 140, 900), 0.5 * drums.tom(110))


def skid() -> Signal:
    return whoosh(0.16, 3200, 1400)


def throw() -> Signal:
    return whoosh(0.14, 700, 2400)


def ouch() -> Signal:
    return mix(0.5 * drums.clap(), _slide("square", 0.22, 700, 260))


def crumble() -> Signal:
    return mix(0.6 * explosion(0.3, 90, 900, 5), scatter(0.4, 18, 700, 6))


def shatter() -> Signal:
    return scatter(0.3, 22, 4200, 8)


def croak() -> Signal:
    return mix(_slide("square", 0.07, 130, 190), delayed(_slide("square", 0.12, 150, 300), 0.08))


def squeak() -> Signal:
    chirp = _slide("triangle", 0.06, 2300, 1500)
    return mix(chirp, delayed(chirp, 0.08))


def bleat() -> Signal:
    return mix(*(delayed(_slide("square", 0.06, 420 - 14 * n, 360), 0.055 * n) for n in range(5)))


def thud() -> Signal:
    return explosion(0.5, 55, 700, 9)


def rush() -> Signal:
    return whoosh(0.45, 250, 1100, 400)


def roar() -> Signal:
    return mix(_slide("square", 0.6, 210, 70), _slide("square", 0.6, 223, 66), 0.6 * thud())


def gift() -> Signal:
    return phrase(marimba, 300, "G", "G4:1 B4 D5 G5 B5:2 r:10")


def power() -> Signal:
    return phrase(pulse_lead, 260, "G", "D5:1 G5 D5 A5 D5 B5 D6:4 r:6")


def secret() -> Signal:
    return reverb(phrase(flute, 200, "Em", "E5:1 F#5 G5 B5 F#6 E6:4 r:7"), 0.7, 0.3)


def acorn() -> Signal:
    return reverb(phrase(bell, 200, "G", "G5:1 B5 D6 G6 r D6 G6 B6:4 r:5"), 0.6, 0.25)


def win() -> Signal:
    bpm, chords = 184, "G Em C D | G"
    tune = "D5:2 G5 B5:3 G5:1 E5:2 C6 A5 D6 | G6:8! r"
    band = mix(
        phrase(pulse_lead, bpm, chords, tune),
        0.7 * phrase(marimba, bpm, chords, tune),
        0.8 * phrase(round_bass, bpm, chords, "G2:4 E2 C2 D2 | G2:8 r"),
        0.4 * delayed(drums.cymbal(0.9, 3800), 240 / bpm),
    )
    return reverb(band, 0.6, 0.2)


def lose() -> Signal:
    bpm, chords = 140, "Cm D | Gm"
    tune = phrase(flute, bpm, chords, "G5:2 Eb5 C5:4 D5:2 A4 F#4:4 | G4:8 r")
    return reverb(mix(tune, 0.8 * phrase(round_bass, bpm, chords, "C2:8 D2 | G2 r")), 0.6, 0.2)


SOUNDS = {
    "jump": Sound(jump, -24),
    "bump": Sound(bump, -22),
    "brick": Sound(brick, -21),
    "coin": Sound(coin, -22),
    "stomp": Sound(stomp, -19),
    "cannon": Sound(cannon, -22),
    "hurt": Sound(hurt, -19),
    "fall": Sound(fall, -20),
    "hurry": Sound(hurry, -21),
    "lantern": Sound(lantern, -20),
    "life": Sound(life, -19),
    "spring": Sound(spring, -21),
    "skid": Sound(skid, -28),
    "throw": Sound(throw, -26),
    "ouch": Sound(ouch, -20),
    "crumble": Sound(crumble, -25),
    "shatter": Sound(shatter, -27),
    "croak": Sound(croak, -25),
    "squeak": Sound(squeak, -26),
    "bleat": Sound(bleat, -23),
    "thud": Sound(thud, -20),
    "rush": Sound(rush, -24),
    "roar": Sound(roar, -19),
    "gift": Sound(gift, -21),
    "power": Sound(power, -20),
    "secret": Sound(secret, -20),
    "acorn": Sound(acorn, -19),
    "win": Sound(win, -18),
    "lose": Sound(lose, -18),
}
