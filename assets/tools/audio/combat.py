"""The sounds that the fighting games share."""

from .effects import drive, reverb
from .envelopes import fall, strike
from .filters import bandpass, lowpass
from .foley import explosion, knock, whoosh
from .master import Sound
from .oscillators import noise, sine
from .samples import Signal, mix, peak


def thud(hz: float, seconds: float) -> Signal:
    """A blow on a body: a slap over a falling thump."""
    slap = bandpass(noise(0.07, 81), 1900, 0.8) * strike(0.07, 0.014)
    body = sine(fall(seconds, hz * 2.6, hz, 0.02), seconds) * strike(seconds, seconds / 4)
    return drive(mix(body, 0.9 * slap / peak(slap)), 2.6)


def crunch() -> Signal:
    return drive(mix(thud(72, 0.26), 0.5 * explosion(0.24, 80, 3800, 82)), 1.6)


def gong(hz: float, seconds: float) -> Signal:
    partials = ((1, 1), (1.51, 0.7), (2.14, 0.6), (2.93, 0.45), (4.2, 0.3), (5.6, 0.2))
    tones = (a * sine(hz * n, seconds) * strike(seconds, seconds / (3 + n)) for n, a in partials)
    return reverb(mix(*tones, 0.5 * knock(hz * 2, 0.02, 0.4)), 0.8, 0.2)


FOOTWORK = {
    "jump": Sound(lambda: whoosh(0.15, 350, 1100), -29),
    "land": Sound(lambda: lowpass(thud(85, 0.11), 700), -28),
}


def fists(prefix: str = "") -> dict[str, Sound]:
    return {
        f"{prefix}swing_light": Sound(lambda: whoosh(0.1, 700, 1900, 900), -27),
        f"{prefix}swing_heavy": Sound(lambda: whoosh(0.2, 320, 1300, 450), -24),
        f"{prefix}hit_light": Sound(lambda: thud(125, 0.13), -20),
        f"{prefix}hit_heavy": Sound(crunch, -17),
    }
