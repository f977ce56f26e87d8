"""Hither & Yon's sounds. The narrator's words are read from the chambers' own files."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ...effects import drive, reverb
from ...envelopes import fall, glide, strike
from ...filters import bandpass, highpass
from ...foley import explosion, knock, scatter, whoosh
from ...instruments import bell, electric_piano, marimba, upright_bass
from ...master import Sound
from ...oscillators import noise, sine, wave
from ...samples import Signal, delayed, mix
from ...song import phrase
from ...speech import speak

GAME = Path(__file__).resolve().parents[4] / "portals"
TURRET_LINES = {
    "idle": "As you were.",
    "search": "Sir? Madam?",
    "priming": "Ticket, please.",
    "firing": "Not valid.",
    "falling": "Mind the gap!",
    "dead": "Going on my break.",
}


def narration(text: str) -> Signal:
    return reverb(drive(highpass(speak(text, "awb", 1.05), 110), 1.8), 0.5, 0.06)


def turret_voice(text: str) -> Signal:
    voice = highpass(speak(text, "slt", 1.25, 1.3), 300)
    return drive(voice * (0.8 + 0.2 * sine(70, 3)[: len(voice)]), 1.8)


def narrator_lines() -> Iterator[tuple[str, Sound]]:
    for path in sorted(GAME.glob("**/levels/*.json")):
        for speech in json.loads(path.read_text(encoding="utf-8"))["speeches"].values():
            for line in speech:
                yield line["sound"], Sound(partial(narration, line["text"]), -15, spoken=True)


def shot(hz: float) -> Signal:
    pitch = fall(0.3, hz * 4, hz, 0.04)
    return sine(pitch, 0.3, 2 * sine(pitch * 1.5, 0.3) * strike(0.3, 0.05)) * strike(0.3, 0.07)


def rising(seconds: float, *path_hz: float) -> Signal:
    tone = wave("triangle", glide(seconds, *path_hz), seconds) * strike(seconds, seconds / 3, 0.01)
    return reverb(tone, 0.4, 0.2)


def jingle(bpm: int, chords: str, tune: str) -> Signal:
    band = mix(
        phrase(bell, bpm, chords, tune),
        0.5 * phrase(electric_piano, bpm, chords, "*:8 *"),
        0.5 * phrase(upright_bass, bpm, chords, "C2:8 r"),
    )
    return reverb(band, 0.7, 0.25)


SOUNDS = {
    "blue": Sound(lambda: shot(330), -21),
    "orange": Sound(lambda: shot(220), -21),
    "opened": Sound(lambda: mix(rising(0.35, 110, 440), 0.5 * whoosh(0.35, 400, 2600)), -21),
    "closed": Sound(lambda: rising(0.25, 440, 90), -22),
    "refused": Sound(lambda: mix(knock(140, 0.02, 0.9), delayed(knock(110, 0.03, 0.9), 0.08)), -22),
    "through": Sound(lambda: whoosh(0.3, 300, 1400, 500), -23),
    "jump": Sound(lambda: whoosh(0.14, 500, 1300), -29),
    "launch": Sound(lambda: mix(knock(90, 0.05, 0.3), 0.5 * rising(0.3, 200, 700)), -21),
    "fizzle": Sound(lambda: scatter(0.3, 26, 3200, 4), -23),
    "charge": Sound(lambda: rising(0.4, 440, 1760), -20),
    "caught": Sound(lambda: phrase(bell, 220, "C", "G5:1 C6 E6:4 r:10"), -17),
    "unlock": Sound(lambda: mix(knock(260, 0.02, 0.6), delayed(knock(390, 0.05, 0.4), 0.1)), -18),
    "door": Sound(
        lambda: mix(phrase(bell, 120, "C", "E6:2 C6:4 r:10"), 0.4 * whoosh(0.7, 200, 500)), -17
    ),
    "bullet": Sound(lambda: bandpass(noise(0.05, 5), 1500, 0.8) * strike(0.05, 0.012), -27),
    "wreck": Sound(lambda: mix(explosion(0.6, 70, 3000, 6), 0.5 * knock(520, 0.08, 0.6)), -18),
    "mishap": Sound(lambda: mix(explosion(0.7, 55, 2400, 7), 0.5 * rising(0.8, 600, 70)), -18),
    "passed": Sound(lambda: phrase(marimba, 200, "C", "C5:1 E5 G5 B5:4 r:9"), -19),
    "take": Sound(lambda: mix(scatter(0.14, 14, 1800, 8), 0.6 * rising(0.14, 260, 420)), -25),
    "drop": Sound(lambda: mix(knock(120, 0.03, 0.3), 0.4 * scatter(0.1, 8, 1500, 9)), -24),
    "returned": Sound(lambda: mix(rising(0.4, 1320, 330), 0.5 * whoosh(0.4, 3000, 600)), -21),
    "switch_on": Sound(lambda: mix(knock(330, 0.02, 0.5), rising(0.2, 520, 780)), -22),
    "switch_off": Sound(lambda: mix(knock(220, 0.02, 0.5), rising(0.2, 520, 350)), -23),
    "timer": Sound(lambda: knock(900, 0.02, 0.5), -24),
    "shut": Sound(lambda: mix(whoosh(0.15, 500, 200), delayed(knock(80, 0.07, 0.4), 0.13)), -20),
    "docked": Sound(
        lambda: mix(knock(100, 0.05, 0.3), 0.4 * phrase(bell, 240, "C", "G5:2 r:14")), -24
    ),
    "stairs": Sound(
        lambda: mix(
            knock(60, 0.12, 0.3), phrase(marimba, 200, "C", "C5:1 D5 E5 F5 G5 A5 B5 C6:3 r:6")
        ),
        -18,
    ),
    "letter": Sound(lambda: phrase(bell, 200, "A", "E5:1 A5 C#6 E6:4 r:9"), -19),
    "win": Sound(
        lambda: jingle(150, "Fmaj7 G7 | Cmaj7", "A5:2 C6 E6:4 D6:2 B5 G5:4 | C6:2 E6 G6:8 r:4"), -18
    ),
    "lose": Sound(lambda: jingle(130, "Fm | Cm", "C6:4 Ab5 F5 D5 | Eb5:8 r"), -19),
    **{
        f"turret_{state}": Sound(partial(turret_voice, text), -17, spoken=True)
        for state, text in TURRET_LINES.items()
    },
    **dict(narrator_lines()),
}
