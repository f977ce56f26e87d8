"""Driftrock's sounds. Each loop holds a whole number of cycles of everything in it."""

from ... import drums
from ...effects import drive, echo, reverb
from ...envelopes import fade, fall, glide, strike, vibrato
from ...filters import filter_loop, lowpass
from ...foley import explosion, knock, scatter, whoosh
from ...harmony import hz
from ...instruments import bell, brass, growl_bass, hollow_lead, pad, pluck, saw_lead
from ...master import Sound
from ...oscillators import detuned_saws, noise, sine, wave
from ...samples import Signal, delayed, mix, rms
from ...song import phrase

LOOP_SECONDS = 1.0


def laser() -> Signal:
    seconds = 0.15
    pitch = fall(seconds, 1900, 290, 0.035)
    tone = wave("triangle", pitch, seconds) + 0.4 * wave("saw", pitch * 0.505, seconds)
    return lowpass(tone, glide(seconds, 5500, 1200)) * strike(seconds, 0.05)


def saucer_shot() -> Signal:
    # It rises and warbles where the laser falls, so that the two are told apart by ear.
    seconds = 0.22
    pitch = glide(seconds, 420, 820, 980) * vibrato(seconds, 42, 220)
    return sine(pitch, seconds, 1.3 * sine(pitch * 1.41, seconds)) * strike(seconds, 0.09, 0.004)


def rock_large() -> Signal:
    return explosion(1.0, 48, 2400, seed=40)


def rock_medium() -> Signal:
    return explosion(0.55, 80, 3600, seed=41)


def rock_small() -> Signal:
    return explosion(0.26, 150, 5600, seed=42)


def ship_lost() -> Signal:
    pitch = glide(1.3, 880, 220, 55) * vibrato(1.3, 13, 90)
    dying = lowpass(detuned_saws(pitch, 1.3, 25), pitch * 5, 2) * strike(1.3, 0.5)
    blasts = mix(explosion(0.5, 90, 6000, seed=43), delayed(explosion(1.6, 40, 3000, 44), 0.13))
    return reverb(drive(mix(blasts, 0.55 * dying), 1.3), 0.9, 0.22)


def saucer_lost() -> Signal:
    pitch = glide(0.7, 1500, 620, 170) * vibrato(0.7, 19, 320)
    wail = sine(pitch, 0.7, sine(pitch * 1.41, 0.7)) * strike(0.7, 0.28)
    return reverb(mix(explosion(0.7, 70, 5000, seed=45), 0.5 * wail), 0.6, 0.2)


def warp() -> Signal:
    pitch = glide(0.5, hz("D3"), hz("D4"), hz("D6")) * vibrato(0.5, 26, 70)
    approach = fade(lowpass(detuned_saws(pitch, 0.5, 20), pitch * 4, 2), 0.4, 0.06)
    arrival = delayed(mix(bell(hz("D6"), 0.1), bell(hz("A5"), 0.1)), 0.46)
    return reverb(mix(0.6 * approach, 0.6 * whoosh(0.6, 300, 1200, 6000), 0.4 * arrival), 0.6, 0.3)


def extra_life() -> Signal:
    notes = "D5:1 A5 D6 G5 D6 G6 A6:4 r:6"
    chime = mix(phrase(bell, 210, "Dsus4", notes), 0.5 * phrase(pluck, 210, "Dsus4", notes))
    return reverb(chime, 0.6, 0.25)


def wave_clear() -> Signal:
    bpm, chords = 170, "Csus2 Dsus2"
    run = echo(phrase(pluck, bpm, chords, "G4:2 C5 D5 G5 A5 r:6"), 0.18, 0.35)
    swell = 0.3 * phrase(brass, bpm, chords, "*:8 *:6 r:2")
    return reverb(mix(run, swell, 0.5 * phrase(bell, bpm, chords, "r:8 A5+D6:4 r")), 0.8, 0.3)


def win() -> Signal:
    bpm, chords = 180, "Bb C | D"
    band = mix(
        phrase(saw_lead, bpm, chords, "D5:3 F5 Bb5:2 E5:3 G5 C6:2 | A5:2 D6:9! r:5"),
        0.4 * phrase(brass, bpm, chords, "*:6 *:2 *:6 *:2 | *:11! r:5"),
        0.4 * phrase(growl_bass, bpm, chords, "Bb1:6 Bb2:2 C2:6 C3:2 | D2:12 r:4"),
        0.25 * phrase(bell, bpm, chords, "r:16 | r:4 D6:1 F#6 A6 D7:3 r:6"),
        *(0.5 * delayed(drums.tom(115), step * 15 / bpm) for step in (0, 8, 12, 14)),
        0.7 * delayed(mix(drums.kick(), 0.5 * drums.cymbal(1.3, 3500)), 240 / bpm),
    )
    return reverb(band, 1.0, 0.3)


def lose() -> Signal:
    bpm, chords = 170, "Gm Eb | Dm"
    band = mix(
        phrase(hollow_lead, bpm, chords, "D5:4 Bb4 G4 Eb4 | D4:9 r:7"),
        0.5 * phrase(pad, bpm, chords, "*:8 * | *:9 r:7"),
        0.5 * phrase(growl_bass, bpm, chords, "G2:8 Eb2 | D2:11 r:5"),
        0.5 * delayed(explosion(1.3, 37, 900, seed=46), 240 / bpm),
    )
    return reverb(band, 1.0, 0.3)


def dent() -> Signal:
    return mix(knock(hz("A3"), 0.03, 0.9), 0.4 * sine(hz("Eb5"), 0.15) * strike(0.15, 0.04))


def deflect() -> Signal:
    return sine(glide(0.16, 3400, 2100), 0.16) * strike(0.16, 0.04)


def ice() -> Signal:
    return mix(scatter(0.45, 40, 4200, 50), 0.6 * explosion(0.3, 170, 8000, seed=51))


def fuse() -> Signal:
    pitch = glide(1.0, 300, 1500) * vibrato(1.0, 14, 200)
    return fade(wave("triangle", pitch, 1.0), 0.05, 0.05)


def blast() -> Signal:
    return drive(mix(explosion(1.2, 36, 3200, seed=52), explosion(0.3, 110, 7000, seed=53)), 1.5)


def pickup() -> Signal:
    return phrase(bell, 260, "Dm", "A5:1 D6 F6 A6:2 r:11")


def barrier_lost() -> Signal:
    return mix(scatter(0.4, 24, 3000, 54), sine(glide(0.4, 1200, 200), 0.4) * strike(0.4, 0.15))


def jump() -> Signal:
    pitch = glide(0.28, hz("D3"), hz("D7")) * vibrato(0.28, 40, 120)
    return mix(fade(wave("triangle", pitch, 0.28), 0.01, 0.1), whoosh(0.3, 600, 6000))


def comet() -> Signal:
    beep = fade(wave("triangle", hz("A5"), 0.09), 0.005, 0.03)
    return mix(beep, delayed(beep, 0.16), delayed(1.4 * whoosh(1.4, 300, 2600, 500), 1.1))


def flare() -> Signal:
    horn = fade(lowpass(detuned_saws(glide(0.9, 110, 147), 0.9, 18), 700, 2), 0.1, 0.3)
    return mix(horn, delayed(whoosh(1.4, 150, 900, 200), 0.7))


def ram() -> Signal:
    pitch = glide(0.85, 70, 240) * vibrato(0.85, 22, 160)
    return fade(lowpass(wave("saw", pitch, 0.85), pitch * 6, 2), 0.1, 0.08)


def hatch() -> Signal:
    return sine(glide(0.2, 160, 620, 380) * vibrato(0.2, 50, 400), 0.2) * strike(0.2, 0.09)


def arrival() -> Signal:
    return mix(whoosh(0.6, 2400, 250), 0.5 * drums.tom(73))


def thrust() -> Signal:
    roar = filter_loop(noise(LOOP_SECONDS, 47), "low", 420, 0.9)
    hiss = filter_loop(filter_loop(noise(LOOP_SECONDS, 48), "band", 1300), "low", 2500)
    flame = roar / rms(roar) + 0.25 * hiss / rms(hiss)
    return flame * (1 + 0.2 * sine(27, LOOP_SECONDS)) + 0.5 * sine(73, LOOP_SECONDS)


def _siren(centre_hz: int, swing_hz: int, warbles: int) -> Signal:
    warble = sine(warbles, LOOP_SECONDS)
    pitch = centre_hz + swing_hz * warble
    tone = sine(pitch, LOOP_SECONDS, (0.8 + 0.4 * warble) * sine(pitch * 2, LOOP_SECONDS))
    return (tone + 0.4 * sine(pitch + 3, LOOP_SECONDS)) * (1 + 0.2 * warble)


def saucer_large() -> Signal:
    return _siren(220, 36, warbles=4)


def saucer_small() -> Signal:
    return _siren(587, 90, warbles=8)


SOUNDS = {
    "laser": Sound(laser, -22),
    "saucer_shot": Sound(saucer_shot, -21),
    "rock_large": Sound(rock_large, -16.5),
    "rock_medium": Sound(rock_medium, -18.5),
    "rock_small": Sound(rock_small, -21),
    "ship_lost": Sound(ship_lost, -15),
    "saucer_lost": Sound(saucer_lost, -16),
    "warp": Sound(warp, -19),
    "extra_life": Sound(extra_life, -16),
    "wave_clear": Sound(wave_clear, -17),
    "win": Sound(win, -16.5),
    "lose": Sound(lose, -17),
    "dent": Sound(dent, -23),
    "deflect": Sound(deflect, -25),
    "ice": Sound(ice, -21),
    "fuse": Sound(fuse, -25),
    "blast": Sound(blast, -15.5),
    "pickup": Sound(pickup, -19),
    "barrier_lost": Sound(barrier_lost, -19),
    "jump": Sound(jump, -19),
    "comet": Sound(comet, -21),
    "flare": Sound(flare, -20),
    "ram": Sound(ram, -21),
    "hatch": Sound(hatch, -22),
    "arrival": Sound(arrival, -21),
    "thrust": Sound(thrust, -27, loops=True),
    "saucer_large": Sound(saucer_large, -25, loops=True),
    "saucer_small": Sound(saucer_small, -27, loops=True),
}
