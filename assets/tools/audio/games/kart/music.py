"""Harvest Derby's tunes: one a track, and its first half again, hurried, for the last lap."""

from collections.abc import Mapping
from dataclasses import replace

from ...instruments import (
    Instrument,
    bell,
    brass,
    electric_piano,
    hollow_lead,
    marimba,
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


def tune(
    bpm: int, lead: Instrument, chords: Instrument, ripple: Instrument, halves: Mapping[str, str]
) -> Song:
    """`halves` has a melody for each of two rows of chords."""
    sections = {
        name: Section(harmony, {"lead": melody} | backing, BOUNCE, FILL)
        for name, backing, (harmony, melody) in zip(
            ("first", "second"), (BACKING, RIPPLE), halves.items(), strict=True
        )
    }
    tracks = {
        "lead": Track(lead, 0, echo=0.15, reverb=0.15),
        "chords": Track(chords, -6, lowest="A3", spread=0.4),
        "ripple": Track(ripple, -7, lowest="C4", spread=0.6, echo=0.2),
        "bass": Track(round_bass, -2, lowest="A1"),
    }
    return Song(bpm, tracks, sections, "first second", drum_level=-3, reverb_seconds=1.1)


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
}

TUNES = {
    "orchard": tune(152, pulse_lead, electric_piano, marimba, ORCHARD),
    "dustbowl": tune(158, hollow_lead, brass, marimba, DUSTBOWL),
    "moonfrost": tune(164, saw_lead, electric_piano, bell, MOONFROST),
}
SONGS = TUNES | {
    f"{name}_fast": replace(song, bpm=song.bpm * 1.25, order="first")
    for name, song in TUNES.items()
}
