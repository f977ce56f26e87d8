"""Lilyhop's tunes: Classic's swung stroll, and one each for day, evening and night."""

from ...instruments import bell, electric_piano, flute, marimba, pluck, upright_bass
from ...song import Section, Song, Track

SHUFFLE = """
    kick  X.......X....... | X.......X.....o.
    snare ....x.......x...
    hat   x.o.x.oox.o.x.oo
"""
TURN = """
    kick    X.......X.......
    snare   ....x...x.o.....
    hightom ............x.o.
    lowtom  ..............x.
"""
CHOPS = "r:4 *:2 r:6 *:2 r"

HOP = Song(
    bpm=116,
    swing=0.22,
    reverb_seconds=1.1,
    drum_level=-4,
    order="bank stream",
    tracks={
        "marimba": Track(marimba, 0, lowest="F4", echo=0.15, reverb=0.2),
        "flute": Track(flute, -1, pan=-0.2, echo=0.2, reverb=0.3),
        "piano": Track(electric_piano, -7, lowest="A3", spread=0.6, reverb=0.2),
        "bass": Track(upright_bass, -2, lowest="A1"),
    },
    sections={
        "bank": Section(
            "F | Dm7 | Gm7 | C | F | Bb | Gm7 C | F",
            {
                "marimba": """
                    C5:2 r F5 r A5:1 G5 F5:2 A5:4 | D5:2 r F5 r A5:1 C6 A5:2 F5:4 |
                    G5:2 r Bb5 r D6:1 C6 Bb5:2 G5 F5 | E5:3 G5 C6:2 r:4 G5:1 A5 G5 E5 |
                    C5:2 r F5 r A5:1 G5 F5:2 C6:4 | D6:3 C6:1 Bb5:2 F5 r D5 F5:4 |
                    G5:2 Bb5 D6 Bb5 C6:3 G5:1 E5:2 G5 | F5:4 r:2 C5:1 D5 F5:2 r:6
                """,
                "piano": CHOPS,
                "bass": "1:3! r:1 5:3 r:1 8:3 r:1 5:2 3",
            },
            SHUFFLE,
            TURN,
        ),
        "stream": Section(
            "Bb | C | Am7 | Dm7 | Gm7 | Am7 | Bb | C",
            {
                "flute": """
                    F5:6 D5:2 F5:4 Bb5 | G5:8 r:2 E5 G5 A5 | C6:6 A5:2 G5:4 E5 | F5:4 A5 D5:6 r:2 |
                    D5:6 F5:2 G5:4 Bb5 | A5:4 G5:2 E5:6 C6:4 | D6:6 Bb5:2 F5:4 Bb5 | C6:8 G5:4 r
                """,
                "marimba": "r:2 5:2 8 5 r 5 10 8",
                "piano": "*:6 r:2 *:4 r",
                "bass": "1:4! 3 5 3",
            },
            SHUFFLE,
            TURN,
        ),
    },
)

CHUFF = """
    kick  X...x...X...x...
    snare ..o.X.o...o.X.oo
    hat   xoxoxoxoxoxoxoxo
"""
BRUSHES = """
    kick  X.....o...x.....
    snare ....o.......x...
    hat   x.o.x.o.x.o.x.oo
"""
WALK = "1:4! 3 5 3"
SKIP = "1:3! r:1 5:3 r:1 8:3 r:1 5:2 3"
PICKING = "1:1 5 8 10 5 8 1 5 8 10 5 8 1 8 5 8"
BAND = {
    **HOP.tracks,
    "banjo": Track(pluck, -6, lowest="F3", spread=0.5, reverb=0.15),
    "bell": Track(bell, -1, echo=0.3, reverb=0.35),
}
# Three tunes of a minute must fit the game's share of the download.
QUALITY = -0.6

TOWPATH = Song(
    bpm=124,
    swing=0.2,
    reverb_seconds=1.1,
    drum_level=-4,
    quality=QUALITY,
    order="gate reeds weir home",
    tracks=BAND,
    sections={
        "gate": Section(
            "F | Bb | F | C | F | Bb | C | F",
            {
                "marimba": """
                    F5:2 A5 r C6 A5:1 G5 F5:2 C5:4 | D5:2 F5 r Bb5 D6:4 Bb5 |
                    A5:2 r C6 r F5:1 G5 A5:2 F5:4 | G5:3 E5 C5:2 r:4 C5:1 D5 E5 G5 |
                    F5:2 A5 r C6 F6:4 C6 | D6:2 Bb5 r F5 D5:1 F5 Bb5:2 D6:4 |
                    C6:2 G5 E5 G5 C6:3 Bb5:1 G5:2 E5 | F5:4 A5:2 G5 F5:4 r
                """,
                "piano": CHOPS,
                "bass": SKIP,
            },
            SHUFFLE,
            TURN,
        ),
        "reeds": Section(
            "Dm7 | Am7 | Bb | F | Gm7 | Dm7 | Bb | C",
            {
                "flute": """
                    A5:6 F5:2 D5:4 F5 | E5:6 G5:2 C6:8 | D6:4 Bb5:2 A5 F5:8 | A5:10 r:2 G5 A5 |
                    Bb5:6 G5:2 D5:4 G5 | F5:4 A5 D6:8 | D6:3 C6 Bb5:2 F5:4 D5 | E5:4 G5:8 r:4
                """,
                "banjo": "1:2 5 8 5 10 8 5 8",
                "bass": WALK,
            },
            BRUSHES,
            TURN,
        ),
        "weir": Section(
            "Bb | Bb | F | F | G | G | C | C",
            {
                "marimba": """
                    Bb5:1 Bb5 r:2 F5 r D6:1 C6 Bb5:2 F5:4 | r:4 D5:2 F5 Bb5 D6 F6:4 |
                    A5:1 A5 r:2 F5 r C6:1 Bb5 A5:2 F5:4 | r:4 C5:2 F5 A5 C6 F6:4 |
                    B5:1 B5 r:2 G5 r D6:1 C6 B5:2 G5:4 | r:4 D5:2 G5 B5 D6 G6:4 |
                    E6:2 C6 G5 E5 C6 G5 E5 C5 | G5:4 r:2 G5 C6:4 r
                """,
                "banjo": PICKING,
                "bass": SKIP,
            },
            SHUFFLE,
            TURN,
        ),
        "home": Section(
            "F | Am7 | Bb | F | Dm7 | Gm7 | C | F",
            {
                "flute": """
                    C6:6 A5:2 F5:4 A5 | G5:4 E5 C6:8 | Bb5:6 D6:2 F6:4 D6 | C6:12 r:4 |
                    D6:6 C6:2 A5:4 F5 | G5:4 Bb5 D6:8 | C6:4 G5 E5 G5 | F5:10 r:6
                """,
                "marimba": "r:2 5:2 8 5 r 5 10 8",
                "piano": CHOPS,
                "bass": WALK,
            },
            SHUFFLE,
            TURN,
        ),
    },
)

EXPRESS = Song(
    bpm=126,
    swing=0.08,
    reverb_seconds=1.0,
    drum_level=-4,
    quality=QUALITY,
    order="yard whistle swamp run",
    tracks=BAND,
    sections={
        "yard": Section(
            "Dm | Dm | C | Dm | Bb | F | Gm A | Dm",
            {
                "marimba": """
                    D5:1 D5 F5:2 A5 F5 D6:3 C6:1 A5:4 | r:2 A5 G5 F5 G5:1 A5 F5:2 D5:4 |
                    C5:1 C5 E5:2 G5 E5 C6:3 A5:1 G5:4 | r:2 F5 G5 G#5 A5:4 D5 |
                    D5:1 D5 F5:2 Bb5 F5 D6:4 Bb5 | C6:2 A5 F5 A5 C6:4 F6 |
                    D6:2 Bb5 G5 Bb5 A5 E5 C#5 E5 | D5:4 r:2 A4 D5:4 r
                """,
                "banjo": PICKING,
                "bass": "1:2! r 5 r 1 r 5 8",
            },
            CHUFF,
            TURN,
        ),
        "whistle": Section(
            "F | C | Dm | Am | Bb | F | Gm | A",
            {
                "flute": """
                    A5+C6:10 r:2 A5+C6:4 | G5+C6:8 E5:4 G5 | F5+A5:10 r:2 F5+A5:4 | E5:8 C5:4 E5 |
                    F5:6 Bb5:2 D6:8 | C6:6 A5:2 F5:8 | G5:4 Bb5 D6 Bb5 | A5:8 C#6:4 r
                """,
                "piano": CHOPS,
                "bass": "1:2! 1 5 5 8 8 5 5",
            },
            CHUFF,
            TURN,
        ),
        "swamp": Section(
            "Gm | Gm | Dm | Dm | Gm | Bb | A | A",
            {
                "marimba": """
                    G4:3 Bb4 D5:2 r C#5 D5:4 | r:4 G5:2 F5 D5 Bb4 G4:4 |
                    F4:3 A4 D5:2 r C#5 D5:4 | r:4 A5:2 G5 F5 E5 D5:4 |
                    G4:3 Bb4 D5:2 G5:4 Bb5 | F5:3 D5 Bb4:2 D5:4 F5 |
                    E5:2 r C#5 r A4 r C#5 E5 | A5:1 r A5 r A5 r:3 E5:2 G5 A5:4
                """,
                "piano": "*:6 r:2 *:4 r",
                "bass": SKIP,
            },
            BRUSHES,
            TURN,
        ),
        "run": Section(
            "Dm | F | C | Gm | Bb | C | A | Dm",
            {
                "flute": """
                    D6:4 A5:2 F5 A5:4 D6 | C6:4 A5:2 F5 C6:8 | E6:4 C6:2 G5 E5:4 G5 | Bb5:8 G5:4 r |
                    F5:2 Bb5 D6:4 F6 D6 | E6:6 D6:2 C6:4 G5 | A5:4 C#6 E6 C#6 | D6:10 r:6
                """,
                "banjo": PICKING,
                "bass": "1:2! 1 5 5 8 8 5 5",
            },
            CHUFF,
            TURN,
        ),
    },
)

MOONRISE = Song(
    bpm=94,
    swing=0.15,
    reverb_seconds=1.9,
    drum_level=-6,
    quality=QUALITY,
    order="ebb wings chorus",
    tracks=BAND,
    sections={
        "ebb": Section(
            "Am7 | Dm7 | Am7 | Em7 | F | C | Dm7 | E",
            {
                "bell": """
                    E5:3 A5 C6:2 B5:1 C6 A5:6 | F5:3 A5 D6:2 C6:4 A5 | E6:3 C6 A5:2 G5:4 E5 |
                    G5:2 B5 D6:8 r:4 | C6:3 A5 F5:2 A5:4 C6 | E6:4 D6:2 C6 G5:8 |
                    F5:2 A5 C6 D6 A5:4 F5 | G#5:4 B5 E5 r
                """,
                "piano": "*:6 r:2 *:4 r",
                "bass": "1:6! 5:2 8:4 5",
            },
            BRUSHES,
            TURN,
        ),
        "wings": Section(
            "Dm | Am | Bb | F | Gm | Dm | Bb | C",
            {
                "flute": """
                    D6:8 A5:4 F5 | E5:6 A5:2 C6:8 | D6:6 C6:2 Bb5:4 F5 | A5:12 r:4 |
                    Bb5:3 A5 G5:2 D6:8 | A5:3 G5 F5:2 D5:8 | F5:4 Bb5 D6 F6 | E6:8 C6:4 r
                """,
                "banjo": PICKING,
                "bass": WALK,
            },
            BRUSHES,
            TURN,
        ),
        "chorus": Section(
            "F | C | Dm7 | Bb | F | Gm7 | C | E",
            {
                "marimba": """
                    F5:1 F5 A5:2 r C6 F6:4 C6 | E5:1 E5 G5:2 r C6 E6:4 C6 |
                    D5:1 D5 F5:2 r A5 D6:3 C6:1 A5:4 | Bb5:2 D6 Bb5 F5 D5:4 r |
                    A5:2 C6 F6 C6 A5:4 F5 | G5:2 Bb5 D6 Bb5 G5:4 D5 |
                    E5:2 G5 C6 E6 C6:4 G5 | B5:4 G#5 E5 r
                """,
                "bell": "r:8 8:4 r",
                "piano": CHOPS,
                "bass": SKIP,
            },
            SHUFFLE,
            TURN,
        ),
    },
)

SONGS = {"hop": HOP, "towpath": TOWPATH, "express": EXPRESS, "moonrise": MOONRISE}
