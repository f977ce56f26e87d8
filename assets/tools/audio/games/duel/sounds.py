"""High Ground's sounds: fists thump, the blade rings and the pole raps."""

from ...combat import FOOTWORK, crunch, fists, gong, thud
from ...effects import drive, reverb
from ...envelopes import glide, strike
from ...foley import crowd, explosion, knock, scatter, whoosh
from ...instruments import bell, brass, hollow_lead
from ...master import Sound
from ...oscillators import sine
from ...samples import Signal, delayed, mix
from ...song import phrase


def ring(hz: float, seconds: float) -> Signal:
    return mix(*(sine(hz * n, seconds) * strike(seconds, seconds / 4 / n) for n in (1, 1.47, 2.3)))


def slash(hz: float, seconds: float) -> Signal:
    return drive(mix(0.4 * ring(hz, seconds), whoosh(0.06, 6000, 2500), 0.6 * thud(170, 0.1)), 1.5)


def rap(hz: float, seconds: float) -> Signal:
    return drive(mix(knock(hz, 0.05, 0.8), 0.7 * thud(hz / 4 + 40, seconds)), 1.4)


def crackle(seconds: float, count: int) -> Signal:
    return 0.4 * scatter(seconds, count, 3600, 87)


def shatter() -> Signal:
    shards = (delayed(ring(3100 - 380 * n, 0.25), 0.045 * n) for n in range(6))
    return drive(mix(crunch(), 0.3 * mix(*shards)), 1.5)


def cheer() -> Signal:
    return 0.35 * delayed(crowd(1.5, 1.25, (750, 1250), 85), 0.2)


def ring_out() -> Signal:
    whistle = sine(glide(0.6, 1700, 380), 0.6) * strike(0.6, 0.25)
    return mix(explosion(1, 55, 4200, 86), 0.3 * whistle, cheer())


def win() -> Signal:
    tune = phrase(brass, 150, "F G | A", "F5:2 A5 C6:4 G5:2 B5 D6:4 | A5+C#6+E6:12 r:4")
    return reverb(tune, 1.1, 0.25)


SOUNDS = {
    **FOOTWORK,
    **fists("fist_"),
    "fist_special": Sound(lambda: mix(whoosh(0.36, 160, 700, 300), 0.5 * thud(60, 0.3)), -22),
    "blade_swing_light": Sound(lambda: whoosh(0.09, 3200, 6500), -28),
    "blade_swing_heavy": Sound(lambda: whoosh(0.17, 2000, 6000, 3000), -26),
    "blade_hit_light": Sound(lambda: slash(2100, 0.2), -21),
    "blade_hit_heavy": Sound(lambda: slash(1450, 0.4), -19),
    "blade_special": Sound(lambda: mix(whoosh(0.3, 1500, 7000), 0.15 * ring(2600, 0.5)), -24),
    "fist_block": Sound(lambda: mix(knock(260, 0.03, 0.7), 0.5 * thud(110, 0.1)), -23),
    "blade_block": Sound(lambda: mix(knock(700, 0.015, 0.6), 0.5 * ring(980, 0.22)), -23),
    "pole_swing_light": Sound(lambda: whoosh(0.13, 500, 1400, 700), -28),
    "pole_swing_heavy": Sound(lambda: whoosh(0.26, 240, 900, 260), -25),
    "pole_hit_light": Sound(lambda: rap(520, 0.1), -21),
    "pole_hit_heavy": Sound(lambda: rap(340, 0.22), -18),
    "pole_special": Sound(lambda: mix(whoosh(0.4, 200, 1100, 500), crackle(0.4, 14)), -24),
    "pole_block": Sound(lambda: knock(430, 0.04, 0.8), -23),
    "kick_swing_light": Sound(lambda: whoosh(0.08, 1200, 3000, 1600), -28),
    "kick_swing_heavy": Sound(lambda: whoosh(0.15, 800, 2600, 1000), -25),
    "kick_hit_light": Sound(lambda: thud(190, 0.09), -21),
    "kick_hit_heavy": Sound(lambda: mix(thud(120, 0.2), 0.25 * ring(3400, 0.15)), -18),
    "kick_special": Sound(lambda: mix(whoosh(0.28, 600, 3400), 0.2 * ring(3900, 0.3)), -24),
    "kick_block": Sound(lambda: mix(knock(340, 0.02, 0.5), 0.5 * thud(150, 0.08)), -24),
    "chime": Sound(lambda: reverb(phrase(bell, 160, "Dm", "A5:2 D6:6 r:8"), 0.8, 0.3), -25),
    "charm": Sound(lambda: phrase(bell, 200, "D", "D5:1 F#5 A5 D6 F#6:4 r:8"), -22),
    "crackle": Sound(lambda: crackle(1, 60), -26),
    "thunder": Sound(lambda: mix(explosion(1.2, 48, 6000, 88), crackle(0.2, 30)), -17),
    "barrel_lands": Sound(lambda: rap(150, 0.2), -23),
    "barrel_bursts": Sound(lambda: mix(rap(210, 0.2), 0.6 * scatter(0.35, 16, 700, 89)), -21),
    "gust": Sound(lambda: whoosh(3.4, 220, 480, 900, 620, 820, 300), -25),
    "parry": Sound(
        lambda: reverb(mix(ring(1760, 0.5), delayed(ring(2637, 0.5), 0.05)), 0.7, 0.3), -21
    ),
    "guard_break": Sound(shatter, -20),
    "ready": Sound(lambda: phrase(brass, 160, "Am", "A4:2 r A4:2 r:10"), -22),
    "fight": Sound(lambda: gong(220, 1.2), -20),
    "knockout": Sound(lambda: mix(reverb(crunch(), 1.2, 0.5), cheer()), -18),
    "ring_out": Sound(ring_out, -18),
    "win": Sound(win, -18),
    "lose": Sound(lambda: reverb(phrase(hollow_lead, 80, "Am", "E5:2 D5 C5 B4 A4:8"), 1, 0.3), -19),
}
