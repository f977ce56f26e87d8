"""Hull Down's tunes: a quick march and a darker one, each short for Classic and then in full."""

from dataclasses import replace

from ...instruments import brass, flute, growl_bass, pad, pluck, round_bass, saw_lead
from ...song import Section, Song, Track

PARADE = """
    kick  X.......X....... | X.......X.....x.
    snare ....X..ox.o.X.oo | ....X..oxoxoX...
    hat   x.x.x.x.x.x.x.x.
"""
ROLL = """
    kick  X.......X.......
    snare x.oox.ooxoxoXxXX
"""
TREADS = """
    kick   X..x..X.X..x..x.
    snare  ....X.......X..o
    hat    x.xox.xox.xox.xo
    lowtom ................ | ..........x...x.
"""
BARRAGE = """
    kick    X..x..X.X.......
    snare   ....X...........
    hightom ........xoxo....
    lowtom  ............xxXX
"""
OOMPAH = "1:3! r:1 5:3 r:1 8:3 r:1 5:2 5"
GRIND = "1:2! 1:1 1 1:2 8 1:2! 1:1 1 5:2 8"

MARCH = Song(
    bpm=126,
    reverb_seconds=1.4,
    drum_level=-2,
    order="muster fields",
    tracks={
        "horn": Track(brass, 0, echo=0.12, reverb=0.3),
        "fife": Track(flute, -0.5, echo=0.2, reverb=0.3),
        "band": Track(brass, -10, lowest="F3", spread=0.5, reverb=0.25),
        "strings": Track(pluck, -9, lowest="A3", spread=0.6, reverb=0.2),
        "bass": Track(round_bass, -2.5, lowest="A1"),
    },
    sections={
        "muster": Section(
            "F | Bb | F | C | Dm | Bb | Eb C | F",
            {
                "horn": """
                    F4:3 F4:1 A4:2 C5 F5:6 C5:2 | D5:3 C5:1 Bb4:2 D5 F5:6 r:2 |
                    A4:3 Bb4:1 C5:4 A4:2 F4 A4 C5 | G4:6 E4:2 G4:6 r:2 |
                    D5:3 D5:1 A4:2 D5 F5:4 E5:2 D5 | F5:3 D5:1 Bb4:4 D5:6 r:2 |
                    G4:2 Bb4 Eb5:4 E5:3 D5:1 C5:2 E5 | F5:10! r:6
                """,
                "band": "r:2 *:1 r:3 *:1 r:3 *:1 r:1 *:1 * * r",
                "bass": OOMPAH,
            },
            PARADE,
            ROLL,
        ),
        "fields": Section(
            "Bb | F | Gm | Dm | Bb | F | G | C",
            {
                "fife": """
                    D6:4 F6:2 D6 Bb5:3 C6:1 D6:4 | C6:4 A5:2 C6 F5:6 r:2 |
                    G5:2 A5 Bb5 D6 G6:4 F6:2 D6 | F6:3 E6:1 D6:4 A5:6 r:2 |
                    Bb5:2 D6 F6:4 G6:2 F6 D6 Bb5 | A5:2 C6 F6:4 C6:6 A5:2 |
                    B5:3 A5:1 G5:2 B5 D6:4 G6 | E6:3 D6:1 C6:4 G5 r
                """,
                "strings": "1:2 5 8 5 10 8 5 8",
                "bass": OOMPAH,
            },
            PARADE,
            ROLL,
        ),
    },
)

SIEGE = Song(
    bpm=138,
    reverb_seconds=1.6,
    drum_level=-1.5,
    order="approach breach",
    tracks={
        "horn": Track(brass, 0, echo=0.15, reverb=0.35),
        "lead": Track(saw_lead, -1, echo=0.25, reverb=0.25),
        "pad": Track(pad, -10, lowest="G3", spread=0.8, reverb=0.4),
        "strings": Track(pluck, -9, lowest="G3", spread=0.6, echo=0.15),
        "bass": Track(growl_bass, -3, lowest="G1"),
    },
    sections={
        "approach": Section(
            "Cm | Cm | Ab | Bb | Cm | Fm | Db | G",
            {
                "horn": """
                    C4:6 G4:2 G4:6 F4:1 G4 | Eb4:3 F4 G4:2 C5:6 r:2 | C5:6 Bb4:2 Ab4:4 Eb4 |
                    F4:3 Bb4 D5:2 Bb4:6 r:2 | C5:6 G4:2 Eb5:6 D5:1 Eb5 | F5:3 C5 Ab4:2 C5:6 r:2 |
                    Db5:6 Ab4:2 F5:4 Db5 | D5:3 B4 G4:2 B4:6 r:2
                """,
                "pad": "*:16",
                "bass": GRIND,
            },
            TREADS,
            BARRAGE,
        ),
        "breach": Section(
            "Ab | Eb | Fm | Cm | Ab | Bb | G | G",
            {
                "lead": """
                    Eb5:3 Ab5 C6:2 Bb5 Ab5 Eb5:4 | G5:3 Bb5 G5:2 Eb5:6 r:2 |
                    F5:3 Ab5 C6:2 Bb5 Ab5 F5:4 | G5:8 Eb5:2 D5 C5:4 |
                    C5:2 Eb5 Ab5:4 C6:6 Ab5:2 | D6:3 Bb5 F5:2 Bb5:4 D6 |
                    B5:6 G5:2 D6:8 | D6:2 B5 G5 F5 D5:4 r
                """,
                "strings": "1:1 5 8 5 10 8 5 8 1 5 8 5 10 8 10 12",
                "pad": "*:16",
                "bass": GRIND,
            },
            TREADS,
            BARRAGE,
        ),
    },
)

ADVANCE = replace(
    MARCH,
    bpm=124,
    quality=-1,
    order="muster fields bivouac colours",
    sections={
        **MARCH.sections,
        "bivouac": Section(
            "Dm | Am | Bb | F | Gm | Dm | Bb | A",
            {
                "horn": """
                    D4:6 F4:2 A4:6 G4:1 F4 | E4:6 A4:2 C5:6 r:2 | D5:4 Bb4 F4:3 G4:1 Bb4:4 |
                    A4:6 F4:2 C4:6 r:2 | G4:4 Bb4:2 D5 G5:6 F5:2 | F5:3 E5:1 D5:4 A4:6 r:2 |
                    Bb4:4 D5 F5:3 E5:1 D5:4 | C#5:4 E5 A4:6 r:2
                """,
                "strings": "1:2 5 8 5 10 8 5 8",
                "bass": "1:6 r:2 5:6 r:2",
            },
            "kick X.......x.......\nsnare ............o.oo",
            ROLL,
            level=-1.5,
        ),
        "colours": Section(
            "F | C | Dm | Bb | F | Gm | Bb C | F",
            {
                "fife": """
                    A5:2 C6 F6:3 E6:1 F6:2 C6 A5:4 | G5:2 C6 E6:3 D6:1 E6:2 G6 E6:4 |
                    F6:3 E6:1 D6:2 A5 D6:4 F6 | D6:3 C6:1 Bb5:2 F5 Bb5:6 r:2 |
                    C6:2 A5 C6 F6 A6:4 G6:2 F6 | G6:3 F6:1 D6:4 Bb5:2 D6 G6:4 |
                    F6:2 D6 Bb5:4 E6:2 G6 C6:4 | F6:10! r:6
                """,
                "band": "r:2 *:1 r:3 *:1 r:3 *:1 r:1 *:1 * * r",
                "bass": OOMPAH,
            },
            PARADE,
            ROLL,
        ),
    },
)

ONSLAUGHT = replace(
    SIEGE,
    bpm=126,
    quality=-1,
    order="vigil approach breach sortie",
    sections={
        **SIEGE.sections,
        "vigil": Section(
            "Cm | Db | Cm | Bb | Ab | Fm | G | G",
            {
                "lead": """
                    G4:8 Eb4:2 G4 C5:4 | Db5:6 Ab4:2 F4:6 r:2 | Eb5:6 D5:2 C5:4 G4 |
                    Bb4:6 F4:2 D4:6 r:2 | Eb4:4 Ab4 C5:6 Bb4:2 | Ab4:4 C5 F5:6 Eb5:2 |
                    D5:8 B4:4 G4 | D4:4 G4 B4 r
                """,
                "strings": "1:2 r 5 r 8 5 r 5",
                "pad": "*:16",
                "bass": "1:3! r:3 1:2 1:6 r:2",
            },
            "kick X.....x.........\nlowtom ............x.x.",
            BARRAGE,
            level=-1.5,
        ),
        "sortie": Section(
            "Fm | Cm | Db | Eb | Fm | Ab | Db | G",
            {
                "horn": """
                    F4:2 F4:1 F4 Ab4:2 C5 F5:6 Eb5:2 | Eb5:3 D5:1 C5:4 G4:6 r:2 |
                    F4:2 Ab4 Db5:4 F5:3 Eb5:1 Db5:4 | Eb5:4 Bb4:2 G4 Bb4:6 r:2 |
                    C5:2 C5:1 C5 F5:4 Ab5:4 G5:2 F5 | Eb5:6 C5:2 Ab4:4 C5 |
                    Db5:3 F5 Ab5:2 F5:4 Db5 | B4:3 D5 G5:8! r:2
                """,
                "strings": "1:1 5 8 5 10 8 5 8 1 5 8 5 10 8 10 12",
                "bass": GRIND,
            },
            TREADS,
            BARRAGE,
        ),
    },
)

SONGS = {"march": MARCH, "siege": SIEGE, "advance": ADVANCE, "onslaught": ONSLAUGHT}
