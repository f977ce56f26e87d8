"""A tune for each act of Classic. The last is also the second edition's tune for a boss."""

from ...instruments import (
    bell,
    brass,
    electric_piano,
    growl_bass,
    hollow_lead,
    marimba,
    pad,
    pluck,
    pulse_lead,
    round_bass,
    saw_lead,
)
from ...song import Section, Song, Track

DRIVE = """
    kick  X..x..x...X..... | X..x..x...X...x.
    snare ....X.......X..o
    hat   x.xox.xox.xox.x.
"""
GALLOP = """
    kick  X...X...X...X...
    clap  ....x.......x...
    open  ..x...x...x...x.
    hat   oo.ooo.ooo.ooo.o
"""
FILL = """
    kick    X..x..x.........
    snare   ....X...XoXo....
    hightom ............Xx..
    lowtom  ..............Xx
"""
STABS = "*:2 r:1 *:2 r:1 *:2 r:2 *:1 r *:2 r"
OCTAVES = "1:2! 8:1 1 r 1 8:2 1 5:1 8 5:2 3"

SURF = Song(
    bpm=156,
    reverb_seconds=0.9,
    drum_level=-2,
    order="shore crest",
    tracks={
        "lead": Track(pulse_lead, -1, echo=0.18, reverb=0.15),
        "brass": Track(brass, -1, pan=-0.15, reverb=0.2),
        "keys": Track(electric_piano, -7, lowest="A3", spread=0.6, reverb=0.15),
        "marimba": Track(marimba, -7, lowest="A4", pan=0.35, reverb=0.2),
        "bass": Track(round_bass, -1, lowest="A1"),
    },
    sections={
        "shore": Section(
            "D | F#m7 | Gmaj7 | A | D | Bm7 | Em7 A | D",
            {
                "lead": """
                    A4:2 D5:1 F#5:3 A5:4 F#5:2 A5 B5 | A5:3 E5 C#5:2 E5:6 r:2 |
                    B4:2 D5:1 G5:3 B5:4 A5:2 G5 F#5 | E5:3 F#5 A5:2 E5:6 r:2 |
                    A4:2 D5:1 F#5:3 A5:4 B5:2 C#6 D6 | B5:3 F#5 D5:2 F#5:4 A5:2 B5 |
                    G5:3 E5 B4:2 C#5:3 E5 A5:2 | F#5:3 E5 D5:6 r:4
                """,
                "keys": STABS,
                "bass": OCTAVES,
            },
            DRIVE,
            FILL,
        ),
        "crest": Section(
            "Gmaj7 | A | F#m7 | Bm7 | Em7 | F#m7 | G | A",
            {
                "brass": """
                    D5:6 B4:2 D5:3 F#5:5 | E5:6 C#5:2 A4:6 r:2 | C#5:6 E5:2 F#5:3 A5:5 |
                    F#5:6 E5:2 D5:6 r:2 | G5:3 F#5 E5:2 B4:4 E5 | A5:3 F#5 E5:2 C#5:4 F#5 |
                    B5:3 A5 G5:2 D5:4 B5 | A5:8 E5:2 C#5 B4 r
                """,
                "marimba": "1:2 5 8 5 10 8 5 8",
                "keys": "*:6 *:10",
                "bass": OCTAVES,
            },
            GALLOP,
            FILL,
        ),
    },
)

ARCHES = Song(
    bpm=144,
    swing=0.12,
    reverb_seconds=1.2,
    drum_level=-2,
    order="stones span",
    tracks={
        "lead": Track(hollow_lead, 0, echo=0.2, reverb=0.2),
        "brass": Track(brass, -2, pan=0.15, reverb=0.2),
        "guitar": Track(pluck, -6, lowest="G3", spread=0.6, reverb=0.15),
        "bass": Track(growl_bass, -3, lowest="G1"),
    },
    sections={
        "stones": Section(
            "Gm7 | C7 | Gm7 | C7 | Ebmaj7 | F | Gm7 | D7",
            {
                "lead": """
                    G5:2 r:1 D5 F5:2 G5 Bb5:3 A5 F5:2 | G5:3 E5 C5:2 r D5 E5 F5 |
                    G5:2 r:1 D5 F5:2 G5 D6:3 C6 Bb5:2 | C6:3 G5 E5:6 r:4 |
                    Bb5:3 G5 Eb5:2 G5:4 Bb5 | A5:3 F5 C5:2 F5:4 A5 |
                    Bb5:2 A5 G5 F5 D5:3 F5 G5:2 | F#5:6 A5:2 D5:4 r
                """,
                "guitar": STABS,
                "bass": "1:3! 1:1 r:2 8:1 r 5:2 8 1 5",
            },
            DRIVE,
            FILL,
        ),
        "span": Section(
            "Ebmaj7 | Dm7 | Cm7 | Bb | Ebmaj7 | F | D7 | D7",
            {
                "brass": """
                    G4:4 Bb4 D5:6 Eb5:2 | F5:6 D5:2 A4:8 | Eb5:4 G5 Eb5:3 D5 C5:2 | D5:12 r:4 |
                    G5:4 Eb5 Bb4:6 G5:2 | A5:6 F5:2 C5:8 | D5:3 F#5 A5:2 C6:4 A5 | F#5:8 D5:4 r
                """,
                "guitar": "1:2 5 8 10 8 5 8 5",
                "bass": OCTAVES,
            },
            GALLOP,
            FILL,
        ),
    },
)

GLACIER = Song(
    bpm=168,
    reverb_seconds=1.4,
    drum_level=-2,
    order="ice lights",
    tracks={
        "lead": Track(saw_lead, -1, echo=0.25, reverb=0.2),
        "bell": Track(bell, -8, lowest="B4", pan=0.3, echo=0.2, reverb=0.3),
        "pad": Track(pad, -8, lowest="F#3", spread=0.8, reverb=0.3),
        "bass": Track(growl_bass, -3, lowest="G1"),
    },
    sections={
        "ice": Section(
            "Bm | G | D | A | Bm | G | Em7 | F#",
            {
                "lead": """
                    F#5:3 B5 F#5:2 D5:3 E5 F#5:2 | G5:3 B5 G5:2 D5:6 r:2 |
                    F#5:3 A5 D6:2 C#6:3 A5 F#5:2 | E5:10 r:2 C#5 E5 |
                    F#5:3 B5 C#6:2 D6:3 C#6 B5:2 | D6:3 B5 G5:2 B5:6 r:2 |
                    G5:3 E5 G5:2 B5:4 D6 | C#6:6 A#5:2 F#5:6 r:2
                """,
                "pad": "*:16",
                "bass": "1:2! 8 1 8 1 8 5 8",
            },
            GALLOP,
            FILL,
        ),
        "lights": Section(
            "Gmaj7 | A | F#m7 | Bm | Gmaj7 | A | F#sus4 | F#",
            {
                "lead": """
                    B5:8 A5:4 B5 | C#6:8 A5:4 E5 | A5:6 C#6:2 E6:4 C#6 | D6:6 C#6:2 B5:8 |
                    D6:8 B5:4 G5 | E6:8 C#6:4 A5 | B5:6 C#6:2 F#5:8 | A#5:8 C#6:4 r
                """,
                "bell": "1:2 5 8 5 10 5 8 5",
                "pad": "*:16",
                "bass": OCTAVES,
            },
            DRIVE,
            FILL,
        ),
    },
)

SONGS = {"surf": SURF, "arches": ARCHES, "glacier": GLACIER}
