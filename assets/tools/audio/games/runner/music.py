"""Tumblescale's two long tunes. Each takes up a theme of Classic's, and goes on from it."""

from dataclasses import replace

from ...instruments import hollow_lead
from ...song import Section, Track
from . import classic
from .classic import ARCHES, DRIVE, FILL, GALLOP, OCTAVES, STABS, SURF

QUALITY = -1  # A minute of either would otherwise be a third of the game's size.
HALF_TIME = """
    kick  X.....x.........
    snare ........X.......
    hat   x.o.x.o.x.o.x.oo
"""
RIPPLE = "1:2 5 8 5 10 8 5 8"

TRADEWIND = replace(
    SURF,
    quality=QUALITY,
    order="launch shore tide crest home",
    tracks={**SURF.tracks, "flute": Track(hollow_lead, -1, echo=0.25, reverb=0.25)},
    sections={
        **SURF.sections,
        "launch": Section(
            "D | C | G | D | D | C | G | A",
            {
                "brass": """
                    D5:3 D5 A5:2 r:2 F#5 G5 A5 | G5:3 E5 C5:2 r:2 E5 G5:4 |
                    B5:3 G5 D5:2 r:2 G5 A5 B5 | A5:10 r:2 F#5 E5 |
                    D5:3 D5 A5:2 r:2 F#5 A5 D6 | C6:3 G5 E5:2 r:2 G5 C6:4 |
                    B5:3 A5 G5:2 D5:4 G5 | E5:6 C#5:2 A4:4 r
                """,
                "keys": STABS,
                "bass": OCTAVES,
            },
            GALLOP,
            FILL,
        ),
        "tide": Section(
            "Bm7 | Gmaj7 | D | A | Bm7 | Gmaj7 | Em7 | F#7",
            {
                "flute": """
                    F#5:8 D5:4 B4 | D5:6 E5:2 F#5:8 | A5:6 F#5:2 D5:4 F#5 | E5:12 r:4 |
                    F#5:4 B5 A5:6 F#5:2 | G5:6 F#5:2 D5:8 | E5:4 G5 B5:6 G5:2 | A#5:8 F#5:4 r
                """,
                "marimba": RIPPLE,
                "keys": "*:16",
                "bass": "1:6 5:2 8:4 5",
            },
            HALF_TIME,
            FILL,
        ),
        "home": Section(
            "G | A | D | Bm7 | G | A | Bb C | D",
            {
                "lead": """
                    B5:2 B5 A5 G5 D5:3 G5 B5:2 | C#6:2 C#6 B5 A5 E5:6 r:2 |
                    D6:3 A5 F#5:2 A5:3 D6 E6:2 | D6:6 B5:2 F#5:6 r:2 |
                    G5:2 A5 B5 D6 B5:3 A5 G5:2 | A5:2 B5 C#6 E6 C#6:3 B5 A5:2 |
                    D6:3 Bb5 F5:2 E6:3 C6 G5:2 | D6:10 r:6
                """,
                "marimba": RIPPLE,
                "keys": STABS,
                "bass": OCTAVES,
            },
            DRIVE,
            FILL,
        ),
    },
)

HIGHWIRE = replace(
    ARCHES,
    bpm=152,
    quality=QUALITY,
    order="anvil stones snow span peak",
    sections={
        **ARCHES.sections,
        "anvil": Section(
            "Gm | Gm | Eb | F | Gm | Gm | Cm7 | D7",
            {
                "brass": """
                    G4:2 r G4 Bb4 D5:3 C5 Bb4:2 | G4:2 r G4 D5 F5:3 D5 r:2 |
                    Eb5:3 G5 Eb5:2 Bb4:6 r:2 | C5:3 F5 C5:2 A4:6 r:2 |
                    G4:2 r G4 Bb4 D5:3 F5 G5:2 | Bb5:3 A5 G5:2 D5:6 r:2 |
                    Eb5:3 G5 Bb5:2 G5:4 Eb5 | D5:6 F#5:2 A5:4 r
                """,
                "guitar": STABS,
                "bass": "1:2! 1 8 1 1 8 5 8",
            },
            GALLOP,
            FILL,
        ),
        "snow": Section(
            "Bb | F | Gm7 | Ebmaj7 | Bb | F | Cm7 | D7",
            {
                "lead": """
                    F5:8 Bb5:4 D6 | C6:10 A5:2 F5:4 | Bb5:6 A5:2 G5:4 D5 | G5:12 r:4 |
                    F5:4 Bb5 D6:6 Eb6:2 | C6:6 A5:2 F5:8 | G5:4 Bb5 C6:6 Bb5:2 | A5:8 F#5:4 r
                """,
                "guitar": RIPPLE,
                "bass": "1:6 5:2 8:4 5",
            },
            HALF_TIME,
            FILL,
        ),
        "peak": Section(
            "Eb | F | Gm | Bb | Eb | F | D7 | Gm",
            {
                "lead": """
                    G5:2 Bb5 Eb6:4 D6:2 Bb5 G5:4 | A5:2 C6 F6:4 Eb6:2 C6 A5:4 |
                    D6:3 Bb5 G5:2 Bb5:3 C6 D6:2 | F6:6 D6:2 Bb5:6 r:2 |
                    Eb6:3 D6 Bb5:2 G5:4 Bb5 | C6:3 Bb5 A5:2 F5:4 A5 |
                    F#5:2 A5 C6 D6 C6:3 A5 F#5:2 | G5:10 r:6
                """,
                "guitar": STABS,
                "bass": OCTAVES,
            },
            DRIVE,
            FILL,
        ),
    },
)

SONGS = {**classic.SONGS, "tradewind": TRADEWIND, "highwire": HIGHWIRE}
