"""Nine Lives' sounds. Those that come in floods are short and quiet."""

from ... import drums
from ...effects import drive, reverb
from ...envelopes import adsr, fade, fall, glide, strike, vibrato
from ...filters import bandpass, lowpass
from ...foley import explosion, knock, scatter, whoosh
from ...harmony import hz
from ...instruments import bell, brass
from ...master import Sound
from ...oscillators import noise, random_source, sine, wave
from ...samples import Signal, delayed, mix, peak
from ...song import phrase
from .band import clarinet, organ, tuba, xylophone


def meow(seconds: float, *path_hz: float) -> Signal:
    """Two formants open and close, from "ee" through "ah" to "oo"."""
    throat = wave("saw", glide(seconds, *path_hz) * vibrato(seconds, 11, 25), seconds)
    voice = bandpass(throat, glide(seconds, 650, 1400, 1200, 600), 3)
    voice += 0.8 * bandpass(throat, glide(seconds, 3200, 2500, 1900, 1200), 4)
    return fade(voice / peak(voice), 0.025, seconds * 0.4)


def jump() -> Signal:
    spring = wave("triangle", glide(0.15, hz("D4"), hz("A4"), hz("F5")), 0.15)
    return mix(spring * adsr(0.15, 0.004, 0.06, 0.4, 0.06), 0.3 * whoosh(0.12, 900, 2400))


def land() -> Signal:
    thud = sine(fall(0.09, 260, 110, 0.02), 0.09) * strike(0.09, 0.025, attack=0.003)
    return mix(thud, 0.7 * lowpass(noise(0.06, 61), 1300) * strike(0.06, 0.018))


def swipe() -> Signal:
    claws = (
        delayed(whoosh(0.09, top, top / 3), n * 0.018) for n, top in enumerate((4200, 5200, 6400))
    )
    return mix(*claws)


def hit() -> Signal:
    scratch = bandpass(noise(0.08, 62), glide(0.08, 5000, 1800), 1.5) * strike(0.08, 0.025)
    clang = sine(hz("A5"), 0.16, 1.6 * sine(hz("A5") * 1.41, 0.16)) * strike(0.16, 0.035)
    return drive(mix(knock(hz("D3"), 0.03, 0.8), 1.4 * scratch, 0.4 * clang), 1.8)


def dash() -> Signal:
    rush = bandpass(noise(0.24, 63), glide(0.24, 700, 3400, 1500), 1.6)
    zip_up = wave("triangle", glide(0.12, 220, 880), 0.12) * strike(0.12, 0.05)
    return mix(fade(rush / peak(rush), 0.02, 0.2), 0.25 * zip_up)


def hurt() -> Signal:
    return mix(
        0.7 * drums.tom(120), 0.4 * drums.snare(), delayed(meow(0.4, 700, 1050, 900, 560), 0.02)
    )


def pickup() -> Signal:
    gulp = sine(glide(0.07, 260, 620), 0.07) * strike(0.07, 0.04)
    return reverb(mix(gulp, delayed(phrase(bell, 260, "F", "A5:1 C6 F6:2 r:12"), 0.05)), 0.4, 0.15)


def warn() -> Signal:
    """A rising tritone, which no other sound has."""

    def beep(note: str, seconds: float) -> Signal:
        tone = lowpass(wave("square", hz(note), seconds), 4000)
        return tone * adsr(seconds, 0.004, 0.05, 0.7, 0.03)

    return reverb(mix(beep("D5", 0.09), delayed(beep("G#5", 0.18), 0.11)), 0.3, 0.12)


def shot() -> Signal:
    cork = wave("triangle", fall(0.09, 980, 290, 0.02), 0.09) * strike(0.09, 0.026)
    return mix(cork, 0.5 * bandpass(noise(0.03, 64), 2200) * strike(0.03, 0.008))


def rain() -> Signal:
    random = random_source(65)
    drips = []
    for index in range(22):
        pitch = random.uniform(700, 1700)
        drip = sine(glide(0.05, pitch, pitch * 1.7), 0.05) * strike(0.05, 0.014)
        drips.append(delayed(drip * random.uniform(0.3, 0.8), (index + random.uniform()) * 0.038))
    return mix(fade(bandpass(noise(1.0, 66), 4200, 0.7), 0.06, 0.7), *drips)


def sweep() -> Signal:
    motor = lowpass(wave("saw", glide(0.8, 90, 230, 260, 150), 0.8), 1500, 2)
    whine = 0.12 * sine(glide(0.8, 700, 1850, 2100, 1200), 0.8)
    return mix(fade(0.6 * motor + whine, 0.1, 0.4), whoosh(0.8, 400, 2400, 700))


def burst() -> Signal:
    volley = (delayed(0.5 * shot(), 0.03 + n * 0.045) for n in range(3))
    return mix(explosion(0.3, 110, 4200, 67), *volley)


def roar() -> Signal:
    seconds = 1.2
    pitch = glide(seconds, 62, 104, 98, 84, 52) * vibrato(seconds, 23, 130)
    throat = wave("saw", pitch, seconds) + wave("pulse", pitch * 1.49, seconds) + noise(seconds, 68)
    mouth = bandpass(throat, glide(seconds, 320, 760, 680, 300), 2.5)
    mouth += 0.6 * bandpass(throat, glide(seconds, 900, 1500, 800), 3)
    return reverb(fade(drive(mouth, 3), 0.07, 0.5), 0.7, 0.25)


def boss_down() -> Signal:
    bangs = (delayed(0.6 * explosion(0.4, 95 - n * 9, 4500, 70 + n), n * 0.2) for n in range(3))
    power_down = lowpass(wave("saw", glide(1.3, 620, 260, 45), 1.3), 1800)
    crash = mix(explosion(1.2, 48, 5200, 74), 0.4 * scatter(1.0, 26, 3400, 75))
    return reverb(mix(*bangs, 0.3 * fade(power_down, 0.02, 0.5), delayed(crash, 0.68)), 0.7, 0.18)


def win() -> Signal:
    bpm, chords = 168, "D A7 | D"
    tune = "D5:2 r:1 F#5 A5:2 G#5:1 A5 G5:2 A5 B5 C#6 | D6:6! r:10"
    band = mix(
        0.7 * phrase(clarinet, bpm, chords, tune),
        0.5 * phrase(xylophone, bpm, chords, tune),
        0.4 * phrase(brass, bpm, chords, "*:3 r:1 *:2 r *:3 r:1 *:3 r:1 | *:6! r:10"),
        0.6 * phrase(tuba, bpm, chords, "D2:4 F#2 A2 A1 | D2:6 r:10"),
        delayed(0.4 * drums.cymbal(1.2, 3500), 240 / bpm),
        delayed(meow(0.45, 620, 760, 880, 800), 2.05),
    )
    return reverb(band, 0.7, 0.2)


def lose() -> Signal:
    bpm, chords = 138, "Bb7 A7 | Dm"
    band = mix(
        0.7 * phrase(clarinet, bpm, chords, "Ab4:4 F4 G4:3 E4 C#4:2 | D4:6 r:10"),
        0.12 * phrase(organ, bpm, chords, "*:8 * | *:6 r:10"),
        0.6 * phrase(tuba, bpm, chords, "Bb2:8 A2 | D2:6 r:10"),
        delayed(0.8 * meow(0.7, 620, 660, 520, 380), 2.2),
    )
    return reverb(band, 0.7, 0.2)


SOUNDS = {
    "jump": Sound(jump, -22),
    "land": Sound(land, -27),
    "swipe": Sound(swipe, -23),
    "hit": Sound(hit, -18),
    "dash": Sound(dash, -21),
    "hurt": Sound(hurt, -16),
    "pickup": Sound(pickup, -18),
    "warn": Sound(warn, -17),
    "shot": Sound(shot, -26),
    "rain": Sound(rain, -22),
    "sweep": Sound(sweep, -19),
    "burst": Sound(burst, -21),
    "roar": Sound(roar, -16),
    "boss_down": Sound(boss_down, -16.5),
    "win": Sound(win, -17.5),
    "lose": Sound(lose, -17.5),
}
