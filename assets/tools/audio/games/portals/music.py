"""Hither & Yon's tunes: one day at the office, from opening time to the small hours.

Each is thin in the middle, to leave room for the narrator.
"""

from collections.abc import Sequence

from ...instruments import (
    Instrument,
    bell,
    brass,
    electric_piano,
    flute,
    marimba,
    pad,
    pluck,
    upright_bass,
)
from ...song import Section, Song, Track
from . import classic

STROLL = """
    kick  x.......x.......
    snare ....o.......o...
    hat   ..o...o...o...o.
"""
STAMPS = """
    kick   x.....o.x.......
    snare  ....o.......o..o
    lowtom ..........o.....
"""
BRUSHES = """
    kick  x.........o.....
    hat   ....o..o....o..o
"""
TICKING = """
    kick    x.......o.......
    hightom ....o.......o...
    hat     o.......o.......
"""
MARCH = """
    kick  x.......x.......
    snare ....x..o....x.oo
"""


def tune(
    bpm: float,
    instruments: tuple[Instrument, Instrument, Instrument],
    backing: tuple[str, str, str],
    strains: Sequence[tuple[str, str]],
    swing: float = 0,
) -> Song:
    """Strains of chords and melody, which two leads take in turn over chords, bass and drums."""
    first, second, harmony = instruments
    chords, bass, drums = backing
    sections = {
        f"strain{number}": Section(
            changes,
            {("first", "second")[number % 2]: melody, "chords": chords, "bass": bass},
            drums,
            crash=False,
        )
        for number, (changes, melody) in enumerate(strains)
    }
    tracks = {
        "first": Track(first, -3, echo=0.2, reverb=0.3),
        "second": Track(second, -3, echo=0.2, reverb=0.3),
        "chords": Track(harmony, -6, lowest="F3", reverb=0.25),
        "bass": Track(upright_bass, 0, lowest="A1"),
    }
    # They play under speech, so they bear a lower quality.
    return Song(bpm, tracks, sections, " ".join(sections), drum_level=-10, swing=swing, quality=0)


OPENING = tune(
    95,
    (flute, marimba, electric_piano),
    ("r:2 *:2 r *:2 r *:2 r *", "1:4 5 8 5", STROLL),
    (
        (
            "F | Dm7 | Gm7 | C7 | F | D7 | G7 | C7",
            """
            C5:2 F5 A5:4 G5:2 F5 C5:4 | D5:2 F5 A5:8 r:4 | Bb5:3 A5:1 G5:4 D5 F5 | E5:8 r:4 C5 |
            C5:2 F5 A5:4 C6 A5 | F#5:2 A5 D6:8 C6:4 | B5:3 A5:1 G5:4 F5 D5 | E5:4 G5 r:8
            """,
        ),
        (
            "Bb | Bbm | Am7 | D7 | Gm7 | A7 | Dm7 | C7",
            """
            D5:2 r F5 r Bb5:4 F5 | Db5:2 r F5 r Bb5:8 | A5:2 G5 E5 C5 E5:8 | F#5:4 D5 r:8 |
            G5:2 r Bb5 r D6:4 Bb5 | C#6:2 A5 E5 G5 A5:8 | F5:2 A5 D5:4 F5 A5 | G5:6 E5:2 C5:4 r
            """,
        ),
        (
            "F | F7 | Bb | Bbm | F | D7 | Gm7 C7 | F",
            """
            A5:6 G5:2 F5:4 C5 | Eb5:4 F5 A5 C6 | D6:8 Bb5:4 F5 | Db6:8 Bb5:4 r | C6:4 A5 F5 A5 |
            D6:6 C6:2 A5:4 F#5 | G5:4 Bb5 G5 E5 | F5:8 r
            """,
        ),
    ),
    swing=0.2,
)

FRANKING = tune(
    95,
    (marimba, bell, pluck),
    ("1:2 5 8 5 10 5 8 5", "1:3 1:1 r:2 5 1:4 5", STAMPS),
    (
        (
            "Gm | Gm | Cm | Gm | Eb | Cm | D7 | D7",
            """
            G5:1 G5 r:2 D5 G5 Bb5:4 r | A5:1 A5 r:2 G5 F#5 G5:4 r | C6:1 C6 r:2 G5 Eb5 C5:4 r |
            D5:2 G5 Bb5 G5 D5:4 r | Eb5:1 Eb5 r:2 G5 Bb5 Eb6:4 r | C6:2 Bb5 G5 Eb5 G5:8 |
            F#5:2 A5 C6 A5 F#5 A5 D5:4 | r:8 D5:2 E5 F#5:4
            """,
        ),
        (
            "Bb | F | Gm | Dm | Eb | Bb | Cm | D7",
            """
            D6:6 Bb5:2 F5:8 | C6:6 A5:2 F5:8 | Bb5:4 D6 G5:8 | A5:12 r:4 | G5:6 Bb5:2 Eb6:8 |
            D6:4 F5 Bb5:8 | C6:4 G5 Eb5 G5 | A5:8 F#5:4 r
            """,
        ),
        (
            "Gm | F | Eb | D7 | Gm | Cm | D7 | Gm",
            """
            G5:2 Bb5 D6 Bb5 G5:4 r | F5:2 A5 C6 A5 F5:4 r | Eb5:2 G5 Bb5 G5 Eb5 G5 Bb5 C6 |
            D6:4 A5 F#5 r | D5:1 D5 r:2 G5 A5 Bb5:4 G5 | Eb5:1 Eb5 r:2 G5 Bb5 C6:8 |
            A5:2 C6 A5 F#5 D5:4 F#5 | G5:4 r:12
            """,
        ),
    ),
)

SECOND_POST = tune(
    63,
    (bell, flute, electric_piano),
    ("*:6 *:2 r:2 *:6", "1:6 5:2 8:4 5:2 3", BRUSHES),
    (
        (
            "Dmaj7 | Gmaj7 | F#m7 | Bm7 | Em7 | A7 | F#m7 B7 | Em7 A7",
            """
            F#5:2 A5 C#6:3 B5:1 A5:4 r:2 F#5 | B5:2 D6 F#6:4 E6:2 D6 B5:4 |
            A5:3 C#6:1 E6:4 C#6:2 A5 F#5:4 | r:2 D5:1 F#5 A5:2 B5 F#5:8 |
            G5:2 B5 D6:3 C#6:1 B5:4 G5 | A5:2 C#6 E6:6 r:2 G5:4 | A5:4 F#5 D#5 F#5:2 A5 |
            G5:4 B5:2 G5 E5:4 r
            """,
        ),
        (
            "Gmaj7 | Gm7 | Dmaj7 | B7 | Em7 | Gm7 | Dmaj7 | A7",
            """
            B5:6 A5:1 G5 F#5:4 D5 | Bb5:6 A5:1 G5 F5:4 D5 | F#5:2 A5 C#6:8 r:4 |
            B5:3 A5:1 F#5:2 D#5 F#5:8 | E5:2 G5 B5:4 D6:6 B5:2 | Bb5:4 D6:2 Bb5 G5:8 |
            A5:3 F#5:1 E5:2 F#5 A5:8 | E5:4 G5:2 E5 C#5:4 r
            """,
        ),
    ),
    swing=0.15,
)

OVERTIME = tune(
    95,
    (pluck, flute, marimba),
    ("r:4 *:2 r:6 *:2 *", "1:2 r 5 r 8 r 5 3", TICKING),
    (
        (
            "Am | Am | Dm | Am | F | B7 | E7 | E7",
            """
            A4:2 r C5 r E5 D#5 E5:4 | r:4 A5:2 G#5 A5 E5 C5:4 | D5:2 r F5 r A5 G#5 A5:4 |
            r:4 E5:2 D5 C5 B4 A4:4 | C5:2 r F5 r A5:4 C6 | B5:2 A5 F#5 D#5 B4:8 |
            E5:2 G#5 B5 D6 B5:4 G#5 | E5:4 r:12
            """,
        ),
        (
            "Dm | G7 | C | F | Dm | Am | B7 | E7",
            """
            F5:6 A5:2 D6:8 | B5:6 G5:2 F5:8 | E5:6 G5:2 C6:8 | A5:12 r:4 | D6:4 A5 F5 D5 |
            E5:6 A5:2 C6:8 | B5:4 F#5 D#5 F#5 | G#5:8 r
            """,
        ),
        (
            "Am | E7 | Am | A7 | Dm | Am | E7 | Am",
            """
            E5:2 A5 C6 A5 E5 A5 C6:4 | D6:2 B5 G#5 E5 G#5:4 r | C6:2 A5 E5 C5 E5:4 A5 |
            G5:2 E5 C#5 E5 A5:8 | F5:2 A5 D6 A5 F5:4 r | E5:2 A5 C6 A5 E5:4 r |
            B4:2 D5 E5 G#5 B5:4 G#5 | A5:4 r:12
            """,
        ),
    ),
)

RAFTERS = tune(
    63,
    (flute, bell, pad),
    ("*:16", "1:8 5:6 8:2", BRUSHES),
    (
        (
            "Em | Cmaj7 | G | D | Em | Am7 | Cmaj7 | B7",
            """
            B4:2 E5 G5:4 F#5:2 G5 B5:4 | G5:6 E5:2 B5:8 | D5:2 G5 B5:4 A5:2 B5 D6:4 | A5:12 r:4 |
            E6:4 B5:2 G5 E5:4 G5 | A5:2 C6 E6:4 C6:2 B5 A5:4 | G5:4 E5:2 G5 B5:8 |
            F#5:6 D#5:2 B4:4 r
            """,
        ),
        (
            "Cmaj7 | D | Bm7 | Em | Am7 | G | Am7 | B7",
            """
            E6:2 B5 G5 B5 E6:8 | D6:2 A5 F#5 A5 D6:8 | B5:2 F#5 D5 F#5 A5:4 B5 | G5:12 r:4 |
            C6:3 B5:1 A5:4 E5 G5 | B5:3 A5:1 G5:4 D5:8 | E5:2 G5 A5 C6 E6:8 | D#6:4 B5 F#5 r
            """,
        ),
    ),
)

HANDRAIL = tune(
    95,
    (brass, flute, electric_piano),
    ("*:3 r:1 *:2 * *:4 r", "1:4! 5 3 5", MARCH),
    (
        (
            "Bb | Eb | Bb | F7 | Bb | Eb | C7 | F7",
            """
            Bb4:3 C5:1 D5:2 Eb5 F5:8 | Eb5:3 F5:1 G5:2 A5 Bb5:8 | F5:4 D5 Bb4 D5 | C5:12 r:4 |
            Bb4:3 C5:1 D5:2 Eb5 F5:4 Bb5 | G5:6 Bb5:2 G5:4 Eb5 | E5:4 G5 C5 E5 | F5:8 r
            """,
        ),
        (
            "Gm | Dm | Eb | Bb | Cm | Gm | C7 | F7",
            """
            D6:6 Bb5:2 G5:8 | A5:6 F5:2 D5:8 | Eb5:2 F5 G5 A5 Bb5:4 G5 | F5:12 r:4 |
            Eb6:6 C6:2 G5:8 | D6:6 Bb5:2 G5:8 | E5:2 F5 G5 A5 Bb5:4 C6 | A5:8 F5:4 r
            """,
        ),
        (
            "Bb | Bb7 | Eb | Ebm | Bb | G7 | C7 F7 | Bb",
            """
            Bb4:2 C5 D5 Eb5 F5 G5 A5 Bb5 | Ab5:8 F5:4 D5 | Eb5:3 F5:1 G5:4 Bb5:8 | Gb5:8 Eb5:4 r |
            D5:4 F5 Bb5:8 | B4:4 D5 G5 F5 | E5:4 G5 A5 F5 | Bb5:8 r
            """,
        ),
    ),
)

SONGS = classic.SONGS | {
    "opening": OPENING,
    "franking": FRANKING,
    "second_post": SECOND_POST,
    "overtime": OVERTIME,
    "rafters": RAFTERS,
    "handrail": HANDRAIL,
}
