"""Harvest Derby's tunes: each a minute long, with its opening again, hurried, for the last lap."""

from collections.abc import Mapping
from dataclasses import replace

from ...instruments import (
    Instrument,
    bell,
    brass,
    electric_piano,
    flute,
    hollow_lead,
    marimba,
    pluck,
    pulse_lead,
    round_bass,
    saw_lead,
)
from ...song import Section, Song, Track

BOUNCE = """
    kick  X.....x.X.x.....
    snare ....X.......X..o
    hat   x.xox.xox.xox.xo
"""
FILL = """
    kick   X.....x.X.......
    snare  ....X...xoxx.X..
    lowtom ..............xx
"""
BACKING = {"chords": "r:2 *:2 r *:1 * r:2 *:2 r *", "bass": "1:3! 1:1 5:2 8 1:3 5:1 8:2 5"}
RIPPLE = {"ripple": "1:1 5 8 10 8 5 8 5 1 5 8 10 12 10 8 5", "bass": "1:2! 8 1 8 5 8 1 5"}
HALF_TIME = """
    kick  X.........x.....
    clap  ........X.......
    open  ..o...o...o...o.
"""
HELD = {"chords": "*:6 *:10", "bass": "1:6! 5:4 8:6"}
# The backing and the drums of each strain of a tune, by name.
STRAINS = {
    "first": (BACKING, BOUNCE),
    "second": (RIPPLE, BOUNCE),
    "quiet": (HELD, HALF_TIME),
    "last": (BACKING | {"ripple": RIPPLE["ripple"]}, BOUNCE),
}


def tune(
    bpm: int, lead: Instrument, chords: Instrument, ripple: Instrument, strains: Mapping[str, str]
) -> Song:
    """`strains` has a melody for each of four rows of chords."""
    sections = {
        name: Section(harmony, {"lead": melody} | backing, drums, FILL)
        for (name, (backing, drums)), (harmony, melody) in zip(
            STRAINS.items(), strains.items(), strict=True
        )
    }
    tracks = {
        "lead": Track(lead, 0, echo=0.15, reverb=0.15),
        "chords": Track(chords, -6, lowest="A3", spread=0.4),
        "ripple": Track(ripple, -7, lowest="C4", spread=0.6, echo=0.2),
        "bass": Track(round_bass, -2, lowest="A1"),
    }
    # The quickest tune takes two more bars of its last chord to last a minute.
    held = sections["last"].chords.split("|")[-1]
    sections["vamp"] = Section(f"{held}|{held}", BACKING, BOUNCE, FILL, crash=False)
    order = "first second quiet first last" + " vamp" * (bpm > 160)
    return Song(bpm, tracks, sections, order, drum_level=-3, reverb_seconds=1.1)


ORCHARD = {
    "F | Dm | Gm | C | F | A7 | Bb C | F": """
        C5:2 F5 A5:3 G5:1 F5:2 A5 C6:4 | D6:3 A5 F5:2 A5:6 r:2 | Bb5:2 A5 G5 D5 G5:3 A5:1 Bb5:4 |
        G5:3 E5 C5:2 G5:6 r:2 | C5:2 F5 A5:3 G5:1 F5:2 A5 C6:4 | C#6:3 A5 E5:2 G5:4 A5 |
        D6:3 Bb5 F5:2 E5 G5 C6 E5 | F5:6 A5:2 F5:4 r
    """,
    "Bb | C | Am | Dm | Gm | Am | Bb | C": """
        D5:6 F5 Bb5:4 | C6:6 G5 E5:4 | A5:3 C6 E6:2 C6:4 A5 | F5:10 E5:2 D5:4 |
        G5:6 Bb5 D6:4 | C6:6 A5 E5:4 | F5:2 G5 A5 Bb5 D6:4 F6 | E6:4 C6 G5:2 E5 D5 r
    """,
    "Dm | Bb | F | C | Dm | Bb | Gm | C": """
        A4:4 D5 F5:6 E5:2 | D5:12 r:4 | C5:4 F5 A5:6 G5:2 | E5:8 G5:4 r |
        A5:6 G5:2 F5:4 D5 | F5:6 D5:2 Bb4:8 | G4:2 Bb4 D5 G5 Bb5:4 D6 | C6:8 r:2 G5 E5 D5
    """,
    "Bb | C | F | Dm | Gm | A7 | Dm Bb | C": """
        D6:3 D6 C6:2 Bb5:4 F5 | E6:3 E6 D6:2 C6:4 G5 | A5:2 C6 F6:6 C6:2 A5:4 | D6:10 r:2 A5 F5 |
        G5:3 Bb5 D6:2 G6:4 D6 | E6:3 C#6 A5:2 E5:8 | F5:2 A5 D6:4 F6 D6 | C6:2 r G5 r E5:4 r
    """,
}
DUSTBOWL = {
    "Am | Am | G | Am | Dm | Am | E | E": """
        A4:2 E5 A5:6 G5:1 A5 E5:4 | r:2 C5 D5 E5 C5:3 B4:1 A4:4 | B4:2 D5 G5:6 A5:1 G5 D5:4 |
        E5:12 r:4 | D5:2 F5 A5:4 D6:3 C6 A5:2 | C6:3 B5 A5:2 E5:8 | G#5:2 B5 G#5 E5 D5:3 C5:1 B4:4 |
        E5:8 r:4 B4:2 G#4
    """,
    "F | G | C | Am | Dm | F | E | E": """
        A5:8 C6:4 A5 | B5:6 G5 D5:4 | E5:3 G5 C6:2 E6:8 | C6:6 B5:2 A5:8 |
        F5:4 A5 D6:8 | C6:3 A5 F5:2 A5:8 | B5:6 G#5 E5:4 | B5:2 r B5 r E6:4 r
    """,
    "Am | G | F | E | Am | G | F | E": """
        E5:12 A4:2 C5 | D5:12 G4:2 B4 | C5:6 A4:2 F4:4 A4 | B4:12 r:4 |
        E5:6 A5 C6:4 | B5:6 G5 D5:4 | A5:3 G5 F5:2 C5:4 A4 | G#4:4 B4 E5 r
    """,
    "Dm | G | C | F | Dm | E | Am | E": """
        D6:2 r D6 C6 A5:4 F5 | B5:2 r B5 A5 G5:4 D5 | E5:2 G5 C6 E6 G6:4 E6 | C6:6 A5 F5:4 |
        F5:3 A5 D6:2 F6:4 D6 | E6:3 B5 G#5:2 B5:8 | A5:2 C6 E6:4 C6 A5 | G#5:3 E5 B4:2 E5:4 r
    """,
}
MOONFROST = {
    "Bm | G | D | A | Bm | G | Em | F#": """
        F#5:3 B5 D6:2 C#6 B5 F#5:4 | G5:3 B5 D6:2 B5:6 r:2 | A5:3 F#5 D5:2 F#5 A5 D6:4 |
        C#6:6 B5:2 A5:4 E5 | F#5:3 B5 D6:2 C#6 D6 F#6:4 | E6:3 D6 B5:2 G5:8 |
        E5:2 G5 B5 E6 D6:3 B5 G5:2 | A#5:6 C#6:2 F#5:4 r
    """,
    "G | A | F#m | Bm | Em | G | A | F#": """
        B5:10 A5:2 G5:4 | E5:6 A5 C#6:4 | C#6:10 B5:2 A5:4 | F#5:6 B5 D6:4 |
        E6:8 B5:4 G5 | D6:8 B5:4 G5 | A5:3 C#6 E6:2 C#6:4 A5 | F#5:2 A#5 C#6 F#6:6 r:4
    """,
    "Em | Bm | G | D | Em | Bm | G | F#": """
        G5:8 E5:4 B4 | D5:8 F#5 | B5:6 A5:2 G5:4 D5 | F#5:12 r:4 |
        E5:4 G5 B5:8 | D6:6 C#6:2 B5:8 | G5:4 B5 D6 B5 | C#6:8 A#5:4 r
    """,
    "D | A | Bm | G | D | A | G | F#": """
        F#6:3 E6 D6:2 A5:4 D6 | E6:3 C#6 A5:2 E5:8 | F#5:2 B5 D6 F#6 D6:4 B5 | D6:10 B5:2 G5:4 |
        A5:3 D6 F#6:2 A6:4 F#6 | E6:6 C#6 A5:4 | B5:2 D6 G6:4 D6 B5 | A#5:2 r C#6 r F#5:4 r
    """,
}
SEASIDE = {
    "G | C | D | G | Em | Am | D | G": """
        D5:3 G5 B5:2 r G5 B5 D6 | E6:3 C6 G5:2 E5:6 r:2 | F#5:3 A5 D6:2 r A5 F#5 A5 | B5:6 G5 r:4 |
        E5:3 G5 B5:2 r G5 B5 E6 | C6:3 A5 E5:2 A5:6 r:2 | D6:2 C6 A5 F#5 D5:3 F#5 A5:2 | G5:8 r
    """,
    "C | D | Bm | Em | Am | D | C | D": """
        G5:6 E5:2 G5 C6:6 | A5:6 F#5:2 A5 D6:6 | D6:3 B5 F#5:2 B5:8 | G5:6 B5:2 E5:8 |
        E5:2 A5 C6 E6 C6:4 A5 | F#5:2 A5 D6 F#6 D6:4 A5 | G5:3 C6 E6:2 G6:4 E6 | D6:8 r:2 A5 F#5 E5
    """,
    "Em | C | G | D | Em | C | Am | D": """
        B4:6 E5 G5:4 | E5:12 r:4 | D5:6 G5 B5:4 | A5:12 r:4 |
        B5:4 G5 E5:6 D5:2 | C5:4 E5 G5:8 | A5:6 E5:2 C5:4 E5 | F#5:4 A5 D5 r
    """,
    "C | G | Am | Em | C | G | A7 | D": """
        E6:2 r E6 D6 C6:4 G5 | D6:2 r D6 C6 B5:4 G5 | C6:3 A5 E5:2 A5:4 C6 | B5:10 r:2 G5 B5 |
        C6:3 E6 G6:2 E6:4 C6 | B5:3 D6 G6:2 D6:8 | C#6:2 E6 C#6 A5 G5:4 E5 | F#5:2 r A5 r D6:4 r
    """,
}

TUNES = {
    "orchard": tune(152, pulse_lead, electric_piano, marimba, ORCHARD),
    "dustbowl": tune(158, hollow_lead, brass, marimba, DUSTBOWL),
    "moonfrost": tune(164, saw_lead, electric_piano, bell, MOONFROST),
    "seaside": tune(158, flute, pluck, marimba, SEASIDE),
}
SONGS = TUNES | {
    f"{name}_fast": replace(song, bpm=song.bpm * 1.25, order="first")
    for name, song in TUNES.items()
}
