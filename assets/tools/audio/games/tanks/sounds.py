"""Hull Down's sounds. Each loop holds a whole number of cycles of everything in it."""

from ... import drums
from ...effects import drive, reverb
from ...envelopes import fall, glide, strike
from ...filters import bandpass, filter_loop, lowpass
from ...foley import explosion, knock, scatter, whoosh
from ...instruments import bell, brass, pulse_lead, round_bass
from ...master import Sound
from ...oscillators import noise, sine, wave
from ...samples import Signal, delayed, mix, peak, rms
from ...song import phrase

LOOP_SECONDS = 0.75


def _report(seconds: float, hz: float, seed: int) -> Signal:
    crack = bandpass(noise(0.05, seed), 2200) * strike(0.05, 0.01)
    boom = sine(fall(seconds, hz * 4, hz, 0.025), seconds) * strike(seconds, seconds / 5)
    return drive(mix(crack, boom, 0.7 * explosion(seconds, hz, 3800, seed)), 2)


def _metal(seconds: float, hz: float) -> Signal:
    partials = (1, 1.47, 2.09, 2.93, 4.1)
    return mix(*(sine(hz * n, seconds) * strike(seconds, seconds / 4 / n) / n for n in partials))


def cannon() -> Signal:
    breech = mix(knock(320, 0.012, 0.6), delayed(knock(470, 0.015, 0.8), 0.09))
    return reverb(mix(_report(0.55, 58, 70), 0.16 * delayed(breech, 0.6)), 0.5, 0.15)


def foe_gun() -> Signal:
    return reverb(_report(0.35, 92, 71), 0.5, 0.25)


def mortar() -> Signal:
    whistle = sine(glide(1.0, 900, 1700, 1300), 1.0) * strike(1.0, 0.5, 0.25)
    return mix(knock(105, 0.06, 0.3), 0.1 * whistle)


def burst() -> Signal:
    return explosion(0.6, 66, 3000, seed=72)


def wrecked() -> Signal:
    blasts = mix(explosion(0.5, 85, 5500, 73), delayed(explosion(1.3, 42, 2600, 74), 0.1))
    return reverb(mix(blasts, 0.25 * delayed(_metal(0.6, 230), 0.35)), 0.7, 0.2)


def collapse() -> Signal:
    return mix(explosion(1.4, 38, 2200, 75), 0.5 * delayed(scatter(1.1, 60, 520, 76), 0.25))


def clang() -> Signal:
    return drive(_metal(0.45, 610), 1.6)


def hurt() -> Signal:
    return drive(mix(_metal(0.6, 170), 0.8 * explosion(0.35, 60, 2000, 77)), 2.5)


def bump() -> Signal:
    return mix(knock(75, 0.05, 0.5), 0.3 * _metal(0.25, 260))


def mine() -> Signal:
    pip = sine(1480, 0.09) * strike(0.09, 0.04)
    return mix(knock(140, 0.03, 0.5), 0.4 * delayed(pip, 0.12), 0.4 * delayed(pip, 0.24))


def glance() -> Signal:
    whine = sine(glide(0.45, 2600, 900), 0.45) * strike(0.45, 0.16)
    return mix(_metal(0.2, 980), 0.6 * whine)


def splash() -> Signal:
    spray = lowpass(noise(0.6, 78), glide(0.6, 900, 5200, 2000)) * strike(0.6, 0.16, 0.02)
    return mix(spray / peak(spray), 0.6 * sine(glide(0.16, 120, 380), 0.16) * strike(0.16, 0.05))


def timber() -> Signal:
    cracks = mix(knock(210, 0.015, 1), 0.7 * scatter(0.3, 16, 1100, 79))
    return mix(cracks, 0.4 * delayed(whoosh(0.5, 1800, 3600, 1500), 0.15))


def spotted() -> Signal:
    return phrase(pulse_lead, 260, "Cm", "G4:2 r:1 C5:3 r:10")


def alarm() -> Signal:
    return reverb(phrase(brass, 200, "Cm", "C4:2 G4:1 G4 C5:3 G4:1 C5:5 r:3"), 0.6, 0.25)


def escaped() -> Signal:
    return phrase(pulse_lead, 220, "Cm", "G4:2 Eb4 C4:5 r:7")


def shattered() -> Signal:
    hum = sine(glide(0.9, 880, 110), 0.9) * strike(0.9, 0.3)
    return reverb(mix(0.5 * hum, _metal(0.7, 1250), 0.6 * scatter(0.8, 40, 3200, 82)), 0.7, 0.25)


def repair() -> Signal:
    ratchet = mix(*(delayed(knock(700 + 90 * n, 0.006, 1), 0.045 * n) for n in range(4)))
    return mix(0.6 * ratchet, phrase(bell, 220, "F", "r:3 F5:1 A5 C6 F6:3 r:7"))


def win() -> Signal:
    bpm, chords = 160, "Bb C | F"
    band = mix(
        phrase(brass, bpm, chords, "F4:2 Bb4:1 Bb4 D5:4 G4:2 C5:1 C5 E5:4 | F5:10! r:6"),
        0.4 * phrase(brass, bpm, chords, "*:7 r:1 *:7 r:1 | *:10 r:6"),
        0.5 * phrase(round_bass, bpm, chords, "Bb1:8 C2 | F2:10 r:6"),
        *(0.3 * delayed(drums.snare(), step * 15 / bpm) for step in (0, 2, 3, 8, 12, 13, 14, 15)),
        0.7 * delayed(mix(drums.kick(), 0.5 * drums.cymbal(1.3, 3500)), 240 / bpm),
    )
    return reverb(band, 1.0, 0.3)


def lose() -> Signal:
    bpm, chords = 130, "Fm Db | Cm"
    band = mix(
        phrase(brass, bpm, chords, "r:4 Ab4:3 G4:1 F4:4 Db4 | C4:9 r:7"),
        0.5 * phrase(round_bass, bpm, chords, "r:4 F2 Db2:8 | C2:9 r:7"),
    )
    return reverb(band, 1.0, 0.3)


def _engine(beats_hz: int, bright_hz: float) -> Signal:
    throb = filter_loop(wave("saw", beats_hz * 2, LOOP_SECONDS), "low", bright_hz, 1.4)
    breath = filter_loop(noise(LOOP_SECONDS, 80), "band", bright_hz)
    return (throb / rms(throb) + 0.3 * breath / rms(breath)) * (
        1 + 0.5 * sine(beats_hz, LOOP_SECONDS)
    )


def idle() -> Signal:
    return _engine(20, 240)


def tracks() -> Signal:
    links = filter_loop(noise(LOOP_SECONDS, 81), "band", 1500, 4)
    clatter = (0.5 + 0.5 * sine(12, LOOP_SECONDS)) ** 6
    return _engine(32, 420) + 0.55 * links / rms(links) * clatter


SOUNDS = {
    "cannon": Sound(cannon, -17),
    "foe_gun": Sound(foe_gun, -19),
    "mortar": Sound(mortar, -20),
    "burst": Sound(burst, -18),
    "wrecked": Sound(wrecked, -15),
    "collapse": Sound(collapse, -15),
    "clang": Sound(clang, -19),
    "hurt": Sound(hurt, -16),
    "bump": Sound(bump, -23),
    "mine": Sound(mine, -20),
    "glance": Sound(glance, -20),
    "splash": Sound(splash, -22),
    "timber": Sound(timber, -23),
    "spotted": Sound(spotted, -22),
    "alarm": Sound(alarm, -19),
    "escaped": Sound(escaped, -19),
    "shattered": Sound(shattered, -18),
    "repair": Sound(repair, -18),
    "win": Sound(win, -18.5),
    "lose": Sound(lose, -18),
    "idle": Sound(idle, -33, loops=True),
    "tracks": Sound(tracks, -28, loops=True),
}
