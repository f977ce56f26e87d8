"""Iron Crane's tune: a pentatonic flute over big drums, steady enough to practise to."""

from ...instruments import flute, marimba, pad, pluck, round_bass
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
BASS = "1:3! 1:3 5:2 r 8 5 1"
STRINGS = "1:2 5 8 5 10 8 5 8"

KATA = Song(
    bpm=112,
    drum_level=-3,
    order="form flight",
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
    },
)

SONGS = {"kata": KATA}
