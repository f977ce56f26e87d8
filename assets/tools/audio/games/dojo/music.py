"""Iron Crane's tunes: a pentatonic flute, steady enough to practise to, and drums for a bout."""

from ...instruments import brass, flute, marimba, pad, pluck, round_bass
from ...song import Section, Song, Track

DRUMS = """
    kick    X.....x...X.....
    lowtom  ...o....x.....o.
    snare   ....x.......x...
    hat     x.o.x.oox.o.x.o.
"""
FILL = """
    kick    X.....x.X.......
    lowtom  ..x.o...x.xxX.X.
"""
SOFT_DRUMS = """
    kick    x...............
    lowtom  ........o.....o.
"""
BASS = "1:3! 1:3 5:2 r 8 5 1"
STRINGS = "1:2 5 8 5 10 8 5 8"

KATA = Song(
    bpm=112,
    drum_level=-3,
    order="form flight still form",
    quality=0,
    tracks={
        "flute": Track(flute, 0, echo=0.25, reverb=0.35),
        "wood": Track(marimba, -1, echo=0.2, reverb=0.25),
        "strings": Track(pluck, -8, lowest="G3", spread=0.6, echo=0.2, reverb=0.25),
        "pad": Track(pad, -13, lowest="G3", spread=0.8, reverb=0.5),
        "bass": Track(round_bass, -3, lowest="A1"),
    },
    sections={
        "form": Section(
            "Em | Em | C | D | Em | G | Am | Bm",
            {
                "flute": """
                    E5:6 G5:2 A5 B5:6 | D6:2 B5 A5 G5 B5:6 r:2 | G5:6 E5:2 G5 A5 G5 E5 |
                    D5:4 E5:2 A4:8 r:2 | E5:6 G5:2 B5 D6:6 | E6:2 D6 B5:4 D6:6 B5:2 |
                    A5:4 G5:2 E5 A5:4 G5:2 A5 | B5:12 r:4
                """,
                "strings": STRINGS,
                "bass": BASS,
            },
            DRUMS,
            FILL,
        ),
        "flight": Section(
            "C | D | Bm | Em | Am | C | D | Bm",
            {
                "wood": """
                    E5:2 G5 E5:1 G5 A5:2 G5:4 E5:2 G5 | A5:2 D6 A5:1 B5 D6:2 A5:4 E5:2 A5 |
                    B5:3 A5 F#5:2 D5:4 F#5:2 A5 | G5:3 E5 B4:2 E5:6 r:2 |
                    A4:2 E5 A5:1 G5 E5:2 A5:4 B5:2 A5 | G5:2 E5 G5:1 A5 G5:2 E6:4 D6:2 B5 |
                    A5:3 B5 D6:2 A5:4 E5:2 D5 | B4:2 D5 F#5 A5 B5:6 r:2
                """,
                "pad": "*:16",
                "strings": "1:4 5 8 5",
                "bass": BASS,
            },
            DRUMS,
            FILL,
        ),
        "still": Section(
            "Am | Am | Em | Em | C | G | D | D",
            {
                "flute": """
                    A4:8 B4:4 D5 | E5:12 r:4 | G5:4 E5 D5:2 E5 B4:4 | B4:12 r:4 |
                    E5:4 G5 A5:6 G5:2 | D5:6 B4:2 G5:8 | A5:4 B5:2 A5 E5:4 D5 | D5:12 r:4
                """,
                "pad": "*:16",
                "strings": "1:4 8 5 10",
                "bass": "1:12 5:4",
            },
            SOFT_DRUMS,
            FILL,
        ),
    },
)

BOUT_DRUMS = """
    kick    X..x..X...X..x..
    lowtom  ..x..x..xx..x.xx
    snare   ....X.......X..o
    hat     x.x.x.x.x.x.x.x.
"""
BOUT_BASS = "1:2! 1:1 1 r:2 1 5 1:1 1 8:2 5"

BOUT = Song(
    bpm=126,
    drum_level=-1,
    order="circle clash circle rally",
    quality=0,
    tracks={
        "horn": Track(brass, -1, echo=0.15, reverb=0.25),
        "flute": Track(flute, 0, echo=0.2, reverb=0.3),
        "strings": Track(pluck, -7, lowest="G3", spread=0.6, reverb=0.2),
        "bass": Track(round_bass, -2, lowest="A1"),
    },
    sections={
        "circle": Section(
            "Em | Em | D | Em | Em | G | Am | Bm",
            {
                "horn": """
                    E4:3 E4 G4:2 A4:4 r:4 | B4:3 A4 G4:2 E4:6 r:2 | D4:3 D4 E4:2 A4:4 r:4 |
                    G4:2 E4 D4 E4:8 r:2 | E4:3 E4 G4:2 B4:4 r:4 | D5:3 B4 G4:2 B4:6 r:2 |
                    A4:2 B4 A4 G4 E4:4 A4 | B4:12 r:4
                """,
                "strings": "1:2 1:1 5 8:2 5 1 1:1 5 8:2 10",
                "bass": BOUT_BASS,
            },
            BOUT_DRUMS,
            FILL,
        ),
        "clash": Section(
            "Am | Em | Am | Bm | C | D | Bm | Bm",
            {
                "flute": """
                    A5:1 B5 A5:2 E5 A5 D6:4 B5 | G5:1 A5 G5:2 E5 G5 B5:8 |
                    A5:1 B5 D6:2 E6 D6 B5:4 A5 | B5:2 F#5 B5 D6 B5:6 r:2 |
                    E6:3 D6 B5:2 G5:4 E5 | D6:3 B5 A5:2 E5:4 D5 |
                    B4:2 D5 F#5 B5 D6 B5 F#5 D5 | B5:8 r:8
                """,
                "strings": STRINGS,
                "bass": BOUT_BASS,
            },
            BOUT_DRUMS,
            FILL,
        ),
        "rally": Section(
            "C | G | D | Em | C | Am | D | Bm",
            {
                "horn": """
                    G4:6 A4:2 G4:4 E4 | D4:6 G4:2 B4:8 | A4:6 B4:2 D5:4 A4 | B4:12 r:4 |
                    E5:6 D5:2 B4:4 G4 | A4:6 G4:2 E4:8 | D4:2 E4 A4 B4 D5:8 | B4:4 r B4:2 B4 r:4
                """,
                "strings": STRINGS,
                "bass": BASS,
            },
            DRUMS,
            FILL,
        ),
    },
)

SONGS = {"kata": KATA, "bout": BOUT}
