"""The second edition's tunes: for the road, the wilds, the deep places and the fights."""

from ...instruments import (
    bell,
    brass,
    flute,
    growl_bass,
    hollow_lead,
    marimba,
    pad,
    pluck,
    round_bass,
    saw_lead,
    upright_bass,
)
from ...song import Section, Song, Track

HELD = "*:16"
STRUM = "1:2 5 8 5 10 8 5 8"
TREAD = "1:4! 5:2 1 8:4 5"
SWAY = "1:6! 5:2 5:4 8"
STEP = """
    kick  X.....x.X.......
    snare ....x.......x..o
    hat   x.o.x.o.x.o.x.oo
"""
TURN = """
    kick    X.....x.X.......
    snare   ....x...x.xoxoxx
    hightom ..........x.....
"""
HUSH = """
    kick   X.....o.........
    hat    ..o...o...o...o.
    lowtom ............o...
"""
DRIP = """
    kick    X..o......o.....
    hightom ......o.......o.
    hat     ....o.......o..o
"""
GALLOP = """
    kick  X..xX...X..xX...
    snare ....X..o....X.xo
    hat   xoxoxoxoxoxoxoxo
"""

SETTING_OUT = """
    G4:2 B4 D5:3 E5:1 D5:4 G5 | E5:3 D5:1 C5:2 E5 G5:6 E5:2 | D5:2 G5 B5:3 A5:1 G5:4 D5 |
    F#5:3 G5:1 A5:8 r:2 F#5 | G5:3 F#5:1 E5:2 B4 E5:4 G5 | A5:2 G5 E5:3 G5:1 C6:6 B5:2 |
    A5:3 G5:1 E5:4 F#5:3 E5:1 D5:2 F#5 | G5:12 r:4
"""
ROAD = Song(
    bpm=124,
    drum_level=-5,
    order="out ridge rest home",
    tracks={
        "flute": Track(flute, 0, echo=0.2, reverb=0.3),
        "horn": Track(brass, -1, echo=0.12, reverb=0.3),
        "harp": Track(pluck, -8, lowest="G3", spread=0.5, echo=0.2, reverb=0.25),
        "pad": Track(pad, -12, lowest="A3", spread=0.8, reverb=0.5),
        "bass": Track(round_bass, -3, lowest="G1"),
    },
    sections={
        "out": Section(
            "G | C | G | D | Em | C | Am D | G",
            {"flute": SETTING_OUT, "harp": STRUM, "bass": TREAD},
            STEP,
            TURN,
        ),
        "ridge": Section(
            "Em | Bm | C | G | Am | Em | F | D",
            {
                "horn": """
                    E5:6 G5:2 B5:6 A5:2 | F#5:6 D5:2 B4:8 | C5:3 D5:1 E5:4 G5:6 E5:2 |
                    D5:6 B4:2 G4:6 r:2 | A4:2 C5 E5:4 A5:6 G5:2 | G5:4 E5 B4:6 E5:2 |
                    F5:3 G5:1 A5:4 C6 A5 | A5:6 F#5:2 D5:6 r:2
                """,
                "harp": STRUM,
                "pad": HELD,
                "bass": TREAD,
            },
            STEP,
            TURN,
        ),
        "rest": Section(
            "C | G | Am | Em | C | G | Dsus4 | D",
            {
                "flute": """
                    r:4 G5 E5:6 G5:2 | B5:8 G5:4 D5 | r:4 C6 A5:6 E5:2 | G5:12 r:4 |
                    r:2 E5 G5 A5 C6:8 | B5:3 A5:1 G5:4 D6:8 | D6:4 A5 G5:8 | F#5:4 A5 D5:6 r:2
                """,
                "harp": STRUM,
                "pad": HELD,
                "bass": SWAY,
            },
            HUSH,
            TURN,
            crash=False,
            level=-2,
        ),
        "home": Section(
            "G | C | G | D | Em | C | Am D | G",
            {"horn": SETTING_OUT, "harp": STRUM, "pad": HELD, "bass": TREAD},
            STEP,
            TURN,
        ),
    },
)

WILDS = Song(
    bpm=94,
    drum_level=-7,
    swing=0.2,
    reverb_seconds=2.2,
    order="reeds mist frost",
    tracks={
        "flute": Track(flute, 0, echo=0.3, reverb=0.4),
        "bell": Track(bell, -2, echo=0.3, reverb=0.4),
        "wood": Track(marimba, -7, lowest="A3", spread=0.6, echo=0.2, reverb=0.2),
        "pad": Track(pad, -12, lowest="G3", spread=0.8, reverb=0.5),
        "bass": Track(upright_bass, -2, lowest="A1"),
    },
    sections={
        "reeds": Section(
            "Am | D | Am | G | Am | D | F G | Am",
            {
                "flute": """
                    A4:2 C5 E5:6 D5:2 E5 G5 | F#5:6 E5:2 D5:8 | E5:2 A5:4 G5:2 E5:4 C5 |
                    D5:3 C5:1 B4:4 G4:6 r:2 | A4:2 C5 E5:6 G5:2 A5 B5 | A5:6 F#5:2 D5:4 F#5 |
                    F5:3 E5:1 C5:4 D5:3 C5:1 B4:4 | A4:12 r:4
                """,
                "wood": "1:2 8 5 r 10 5 8 r",
                "bass": SWAY,
            },
            DRIP,
            crash=False,
        ),
        "mist": Section(
            "F | C | Dm | Am | F | C | Esus4 | E",
            {
                "bell": """
                    C6:4 A5 F5:6 A5:2 | G5:6 E5:2 C5:8 | D5:2 F5 A5:4 D6:6 C6:2 | C6:4 A5 E5:8 |
                    F5:2 A5 C6:4 F6:6 E6:2 | E6:4 C6 G5:8 | A5:6 B5:2 E6:8 | B5:4 G#5 E5:6 r:2
                """,
                "wood": "1:2 5 8 5 10 5 8 5",
                "pad": HELD,
                "bass": SWAY,
            },
            HUSH,
            crash=False,
        ),
        "frost": Section(
            "Am | G | F | C | Dm | Am | G | Am",
            {
                "flute": """
                    E5:4 A5 C6:6 B5:2 | B5:6 G5:2 D5:8 | C5:2 F5 A5:4 C6:3 A5:1 F5:4 | G5:12 E5:4 |
                    F5:3 E5:1 D5:4 A5:6 F5:2 | E5:6 C5:2 A4:4 C5 | B4:4 D5 G5:3 E5:1 D5:4 |
                    A4:12 r:4
                """,
                "wood": "1:2 8 5 r 10 5 8 r",
                "pad": HELD,
                "bass": TREAD,
            },
            STEP,
            TURN,
        ),
    },
)

DEEP = Song(
    bpm=95,
    drum_level=-6,
    reverb_seconds=2.6,
    order="stair vault echo",
    tracks={
        "lead": Track(hollow_lead, -1, echo=0.3, reverb=0.4),
        "horn": Track(brass, -2, echo=0.2, reverb=0.45),
        "drips": Track(bell, -10, lowest="E4", spread=0.7, echo=0.4, reverb=0.4),
        "harp": Track(pluck, -8, lowest="E3", spread=0.4, echo=0.2, reverb=0.3),
        "pad": Track(pad, -11, lowest="F3", spread=0.8, reverb=0.5),
        "bass": Track(upright_bass, -2, lowest="A1"),
    },
    sections={
        "stair": Section(
            "Em | Em | F | Em | Am | Em | C | B",
            {
                "lead": """
                    r:4 E4:2 G4 B4:6 A4:2 | G4:4 B4 E5:8 | F5:6 E5:2 C5:4 A4 | B4:12 r:4 |
                    r:2 A4 C5 E5 A5:6 G5:2 | G5:4 E5 B4:8 | C5:3 D5:1 E5:4 G5 E5 | D#5:8 B4:6 r:2
                """,
                "drips": "r:2 8 r 5 r:4 10:2 r",
                "pad": HELD,
                "bass": "1:3! 1:3 5:2 1:4 r:2 5",
            },
            DRIP,
            crash=False,
        ),
        "vault": Section(
            "C | D | Bm | Em | Am | F | B | B7",
            {
                "horn": """
                    G4:6 C5:2 E5:8 | F#5:6 E5:2 D5:4 A4 | B4:6 D5:2 F#5:8 | G5:6 F#5:2 E5:8 |
                    E5:4 C5 A4:6 C5:2 | F5:6 A5:2 F5:4 C5 | D#5:4 F#5 B5:8 | A5:4 F#5 D#5:6 r:2
                """,
                "harp": STRUM,
                "pad": HELD,
                "bass": TREAD,
            },
            STEP,
            TURN,
        ),
        "echo": Section(
            "Em | C | Em | C | Am | F | Bsus4 | B",
            {
                "lead": """
                    B5:3 G5 E5:2 r:8 | G5:3 E5 C5:2 r:8 | B5:3 G5 E5:2 r:4 B4 | C5:4 E5 G5:8 |
                    A5:3 E5 C5:2 r:4 E5 | F5:3 C5 A4:2 r:4 C5 | B4:4 E5 F#5:8 | D#5:8 B4:4 r
                """,
                "drips": "r:8 8:3 5 1:2",
                "harp": "1:2 5 8 5 1 5 8 5",
                "bass": SWAY,
            },
            HUSH,
            crash=False,
            level=-1,
        ),
    },
)

FIGHT = Song(
    bpm=160,
    drum_level=-3,
    order="charge press",
    tracks={
        "horn": Track(brass, 0, echo=0.1, reverb=0.25),
        "lead": Track(saw_lead, -2, echo=0.15, reverb=0.2),
        "stabs": Track(pluck, -8, lowest="A3", spread=0.5),
        "bass": Track(growl_bass, -3, lowest="A1"),
    },
    sections={
        "charge": Section(
            "Dm | Dm | Eb | Dm | Dm | Bb | Gm | A",
            {
                "horn": """
                    D5:3 D5 F5:2 A5:6 G5:2 | F5:3 E5 D5:2 A4:8 | Eb5:3 Eb5 G5:2 Bb5:6 G5:2 |
                    A5:3 F5 D5:10 | D5:3 F5 A5:2 D6:8 | D6:3 Bb5 F5:2 D5:8 |
                    G5:3 Bb5 D6:2 Bb5:4 G5 | A5:3 E5 C#5:2 A4:6 r:2
                """,
                "stabs": "*:3 * *:2 r *:2 r *",
                "bass": "1:2! 1 8 1 1 8 1 5",
            },
            GALLOP,
            TURN,
        ),
        "press": Section(
            "Bb | C | Dm | Dm | Bb | Eb | A | A7",
            {
                "lead": """
                    F5:2 D5 F5 Bb5 D6:8 | G5:2 E5 G5 C6 E6:8 | F6:3 E6 D6:2 A5:4 F5 | D5:12 r:4 |
                    Bb4:2 D5 F5 Bb5 F5:4 D5 | Eb5:2 G5 Bb5 Eb6 Bb5:4 G5 | A5:2 r A5 r C#6 r E6 r |
                    G5:4 E5 C#5 A4
                """,
                "stabs": STRUM,
                "bass": "1:2! 1 8 1 1 8 1 5",
            },
            GALLOP,
            TURN,
        ),
    },
)

JOURNEY = {"road": ROAD, "wilds": WILDS, "deep": DEEP, "fight": FIGHT}
