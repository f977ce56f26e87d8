"""Last Light's sounds, in the key of its tune."""

from ...effects import reverb
from ...envelopes import glide, strike
from ...foley import knock, whoosh
from ...harmony import hz
from ...instruments import bell, hollow_lead, marimba, pluck, round_bass
from ...master import Sound
from ...oscillators import sine, wave
from ...samples import Signal, mix
from ...song import phrase


def _tick(note: str) -> Signal:
    return sine(hz(note), 0.09) * strike(0.09, 0.022)


def spark_low() -> Signal:
    return _tick("E5")


def spark_high() -> Signal:
    return _tick("B5")


def power() -> Signal:
    rise = wave("triangle", glide(0.4, hz("E3"), hz("E5")), 0.4) * strike(0.4, 0.18)
    return reverb(mix(rise, whoosh(0.5, 400, 3000)), 0.5, 0.2)


def ghost_eaten() -> Signal:
    wail = wave("triangle", glide(0.3, 400, 1500, 900), 0.3) * strike(0.3, 0.12)
    return reverb(mix(wail, 0.4 * whoosh(0.25, 3000, 1200)), 0.4, 0.2)


def fruit() -> Signal:
    return phrase(marimba, 220, "E", "E5:1 G#5 B5 E6:3 r:10")


def pulse() -> Signal:
    return wave("triangle", glide(0.14, hz("B3"), hz("E4")), 0.14) * strike(0.14, 0.05)


def slam() -> Signal:
    return reverb(mix(knock(hz("E3"), 0.05, 0.6), 0.5 * knock(hz("B4"), 0.09, 0.3)), 0.4, 0.2)


def toll() -> Signal:
    return reverb(mix(bell(hz("E4"), 0.6), 0.6 * bell(hz("E3"), 0.6)), 0.6, 0.25)


def lamp() -> Signal:
    return mix(whoosh(0.3, 500, 1800), 0.6 * phrase(pluck, 240, "Em", "E4:1 B4 E5:3 r:11"))


def wisp() -> Signal:
    return phrase(bell, 280, "E", "B5:1 E6 G#6 B6:3 r:10")


def moth() -> Signal:
    drone = wave("triangle", glide(1.0, hz("A#2"), hz("B3")), 1.0)
    flutter = (1 + sine(17, 1.0)) / 2
    return reverb(drone * flutter * strike(1.0, 0.5), 0.4, 0.2)


def ready() -> Signal:
    return reverb(phrase(bell, 132, "Em", "B4:2 E5 G5 F#5:1 D#5 E5:4 r"), 0.7, 0.25)


def caught() -> Signal:
    sigh = phrase(hollow_lead, 150, "Em", "B4:2 A#4 A4 G#4 G4:4 r")
    return reverb(mix(whoosh(0.45, 2600, 500), 0.7 * sigh), 0.7, 0.25)


def win() -> Signal:
    bpm, chords = 190, "C D | E"
    tune = "E5:2 G5 C6 G5 F#5 A5 D6 A5 | E6:8! r"
    lead = mix(phrase(bell, bpm, chords, tune), 0.6 * phrase(pluck, bpm, chords, tune))
    return reverb(mix(lead, 0.7 * phrase(round_bass, bpm, chords, "C2:8 D2 | E2 r")), 0.7, 0.25)


def lose() -> Signal:
    bpm, chords = 160, "Am B | Em"
    tune = phrase(hollow_lead, bpm, chords, "E5:4 C5 B4 D#4 | E4:8 r")
    bass = 0.7 * phrase(round_bass, bpm, chords, "A2:8 B2 | E2 r")
    return reverb(mix(whoosh(0.45, 2600, 500), tune, bass), 0.8, 0.25)


SOUNDS = {
    "spark_low": Sound(spark_low, -26),
    "spark_high": Sound(spark_high, -26),
    "power": Sound(power, -18),
    "ghost_eaten": Sound(ghost_eaten, -18),
    "fruit": Sound(fruit, -19),
    "pulse": Sound(pulse, -24),
    "slam": Sound(slam, -19),
    "toll": Sound(toll, -21),
    "lamp": Sound(lamp, -19),
    "wisp": Sound(wisp, -19),
    "moth": Sound(moth, -18),
    "ready": Sound(ready, -19),
    "caught": Sound(caught, -18),
    "win": Sound(win, -18),
    "lose": Sound(lose, -18),
}
