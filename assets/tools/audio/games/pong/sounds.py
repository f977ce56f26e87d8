"""Volley's sounds, tuned to notes that both of its tunes share."""

from ... import drums
from ...effects import reverb
from ...envelopes import adsr, fall, glide, strike
from ...filters import lowpass
from ...foley import crowd, knock, scatter, whoosh
from ...harmony import hz
from ...instruments import bell, brass, hollow_lead, pulse_lead, round_bass
from ...master import Sound
from ...oscillators import sine, wave
from ...samples import Signal, delayed, mix
from ...song import phrase


def cheer(seconds: float) -> Signal:
    return mix(crowd(seconds, 1.3, (780, 1400), 30), 0.5 * scatter(seconds, 90, 1700, 31))


def groan(seconds: float) -> Signal:
    return crowd(seconds, 0.82, (480, 820), 32)


def paddle() -> Signal:
    return reverb(knock(hz("A4"), 0.026, 0.4), 0.2, 0.1)


def paddle_fast() -> Signal:
    zing = wave("triangle", glide(0.12, hz("D6"), hz("A6")), 0.12) * strike(0.12, 0.035)
    return reverb(mix(knock(hz("D5"), 0.024, 0.8), 0.35 * zing), 0.25, 0.13)


def wall() -> Signal:
    return reverb(knock(hz("D4"), 0.02, 0.2), 0.18, 0.1)


def bumper() -> Signal:
    return mix(knock(hz("A3"), 0.03, 0.5), 0.6 * bell(hz("A5"), 0.05), 0.4 * bell(hz("D6"), 0.05))


def brick() -> Signal:
    return mix(knock(hz("D3"), 0.03, 0.9), scatter(0.35, 22, 1200, 33))


def spin() -> Signal:
    return whoosh(0.3, 1200, 4200, 1800)


def count() -> Signal:
    tone = sine(hz("A5"), 0.13) + 0.25 * lowpass(wave("square", hz("A4"), 0.13), 3000)
    return tone * adsr(0.13, 0.003, 0.04, 0.55, 0.05)


def serve() -> Signal:
    rise = wave("triangle", fall(0.26, hz("D5"), hz("D6"), 0.025), 0.26) * strike(0.26, 0.08)
    return mix(0.6 * knock(hz("D4"), 0.02, 0.4), rise, 0.45 * whoosh(0.24, 900, 3600))


def point() -> Signal:
    notes = "A5:1 D6 F#6 A6:3 r:10"
    chime = mix(phrase(bell, 230, "D", notes), 0.35 * phrase(pulse_lead, 230, "D", notes))
    return reverb(mix(chime, 1.4 * delayed(cheer(1.3), 0.15)), 0.5, 0.2)


def miss() -> Signal:
    droop = lowpass(wave("pulse", glide(0.42, 370, 294, 147), 0.42), glide(0.42, 2600, 500), 1.5)
    tone = mix(droop * adsr(0.42, 0.004, 0.2, 0.5, 0.15), 0.6 * drums.tom(85))
    return reverb(mix(tone, 0.7 * delayed(groan(0.95), 0.15)), 0.4, 0.15)


def win() -> Signal:
    bpm, chords = 180, "D D Bb C | D"
    tune = "F#5:2 A5:1 r A5:2 B5:1 A5 Bb5:2 F5:1 Bb5 C6:2 G5:1 C6 | D6:10! r:6"
    band = mix(
        phrase(pulse_lead, bpm, chords, tune),
        0.5 * phrase(brass, bpm, chords, "*:3 r:1 *:2 r *:3 r:1 *:3 r:1 | *:10! r:6"),
        0.6 * phrase(round_bass, bpm, chords, "D2:4 A2 Bb2 C3 | D2:10 r:6"),
        *(0.6 * delayed(drums.snare(), step * 15 / bpm) for step in (8, 12, 14, 15)),
        delayed(mix(drums.kick(), 0.5 * drums.cymbal(1.3, 3500)), 240 / bpm),
        1.2 * delayed(cheer(1.6), 1.15),
    )
    return reverb(band, 0.7, 0.2)


def lose() -> Signal:
    bpm, chords = 160, "Gm A | Dm"
    band = mix(
        phrase(hollow_lead, bpm, chords, "Bb4:3 A4:1 G4:4 E4:3 F4:1 E4:4 | D4:8 r:8"),
        0.4 * phrase(brass, bpm, chords, "*:8 * | * r"),
        0.7 * phrase(round_bass, bpm, chords, "G2:8 A2 | D2 r"),
        0.8 * delayed(mix(groan(1.1), drums.tom(73)), 240 / bpm),
    )
    return reverb(band, 0.7, 0.2)


SOUNDS = {
    "paddle": Sound(paddle, -18),
    "paddle_fast": Sound(paddle_fast, -17),
    "wall": Sound(wall, -22),
    "bumper": Sound(bumper, -19),
    "brick": Sound(brick, -21),
    "spin": Sound(spin, -25),
    "count": Sound(count, -20),
    "serve": Sound(serve, -19),
    "point": Sound(point, -16),
    "miss": Sound(miss, -17),
    "win": Sound(win, -17.5),
    "lose": Sound(lose, -17),
}
