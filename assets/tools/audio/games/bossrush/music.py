"""Nine Lives' tunes. The prowling hook of `duel` returns on the organ in `finale`."""

from ...instruments import brass, growl_bass, pad
from ...song import Section, Song, Track
from .band import clarinet, harpsichord, organ, theremin, tuba, xylophone

CHASE = """
    kick  X.......X....... | X.......X.....x.
    snare ....X.......X... | ....X..o....X...
    hat   x.xox.xox.xox.xo
"""
TIPTOE = """
    kick   X.....x.X.......
    clap   ....x.......x...
    hat    x.o.x.o.x.o.x.oo
    lowtom ................ | ............x.x.
"""
GALLOP = """
    kick  X..xX...X..xX...
    snare ....X.......X... | ....X.......X.ox
    hat   x.xxx.xxx.xxx.xx
"""
TOLL = """
    kick   X.......X.x.....
    snare  ........X.......
    lowtom ....x.x.......x.
    open   x...x...x...x...
"""
TUMBLE = """
    kick    X.......X.......
    snare   ....X.ox........
    hightom ........Xxx.....
    lowtom  ...........xX.X.
"""
DRUMROLL = """
    kick  X...X...X...X...
    snare x.oox.ooxoxoxxXX
    riser X...............
"""

PROWL = """
    D5:2 r:1 F5 A5:2 G#5:1 A5 r:2 F5 D5 r | E5:1 F5 E5:2 D5 A4 r:4 A4:1 Bb4 B4 C#5 |
    D5:2 r:1 G5 Bb5:2 A5:1 Bb5 r:2 G5 D5 r | C#5:2 E5 G5 Bb5 A5:4 r |
"""
OOMPAH = "1:2! r 5 r 1! r 5 r | 1:2! r 5 r 8! 5 3 5"
AFTERBEATS = "r:2 *:1 r:3 *:1 r:3 *:1 r:3 *:1 r"

DUEL = Song(
    bpm=144,
    swing=0.2,
    reverb_seconds=1.1,
    drum_level=-2.5,
    order="prowl bluster pounce",
    tracks={
        "clarinet": Track(clarinet, 0, echo=0.12, reverb=0.2),
        "xylophone": Track(xylophone, -3, pan=0.3, echo=0.15, reverb=0.25),
        "horn": Track(brass, -1, pan=-0.15, reverb=0.3),
        "keys": Track(harpsichord, -7.5, lowest="A3", spread=0.55, reverb=0.25),
        "organ": Track(organ, -10, lowest="G3", spread=0.7, reverb=0.35),
        "tuba": Track(tuba, -2.5, lowest="A1"),
    },
    sections={
        "prowl": Section(
            "Dm | Dm | Gm | A7 | Dm | Bb7 | E7 A7 | Dm",
            {
                "clarinet": PROWL
                + """
                    D5:2 r:1 F5 A5:2 G#5:1 A5 r:2 D6 A5 F5 | Ab5:3 F5 D5:2 Bb4:4 r:2 D5 |
                    E5:2 G#5 B5 G#5 A5 G5 E5 C#5 | D5:4 r:12
                """,
                "xylophone": """
                    r:16 | r:8 A5:1 A5 D6:2 r:4 | r:16 | r:12 E6:1 C#6 A5:2 |
                    r:16 | r:16 | r:16 | r:4 D6:1 C#6 D6 F6 A6:2 F6 D6 r
                """,
                "keys": AFTERBEATS,
                "tuba": OOMPAH,
            },
            CHASE,
            TUMBLE,
        ),
        "bluster": Section(
            "Gm | C7 | F | Bb | Edim | A7 | Bb7 | A7",
            {
                "horn": """
                    G4:6 Bb4:2 D5:3 C#5:1 D5:4 | E5:6 C5:2 G4:4 r | F4:6 A4:2 C5:3 B4:1 C5:4 |
                    D5:6 Bb4:2 F4:4 r | G4:3 Bb4 E5:2 G5:4 E5 | C#5:3 E5 A5:2 G5:4 E5 |
                    F5:3 D5 Bb4:2 Ab4:4 Bb4 | A4:2! r A4! r A4:1 Bb4 B4 C5 C#5:4
                """,
                "xylophone": "r:16 | r:10 12:1 10 8 10 12:2",
                "keys": "1:1 5 8 5 10 5 8 5 1 5 8 5 10 8 5 3",
                "organ": "*:16",
                "tuba": "1:4! 3 5 3 | 1:4! 5 8:2 5 3 1",
            },
            TIPTOE,
            DRUMROLL,
        ),
        "pounce": Section(
            "Dm | Dm | Gm | A7 | D7 | Gm | Bb7 A7 | Dm A7",
            {
                "clarinet": PROWL
                + """
                    F#5:2 r:1 A5 C6:2 B5:1 C6 r:2 A5 F#5 D5 | G5:3 Bb5 D6:6 Bb5:2 G5 |
                    Ab5:2 F5 D5 F5 G5 E5 C#5 E5 | D5:4 r A4:2 r:2 A4:1 Bb4 B4 C#5
                """,
                "xylophone": "8:1 8 r:2 12:1 12 r:2 10:1 10 r:2 12:1 10 8 5",
                "horn": "r:16 | r:8 F4:2! r F4! r | r:16 | r:12 E4:2! G4!",
                "keys": AFTERBEATS,
                "organ": "*:8 *",
                "tuba": OOMPAH,
            },
            CHASE,
            TUMBLE,
            level=0.5,
        ),
    },
)

TOCCATA = "8:1! 5 3 5 10! 5 3 5 12! 5 3 5 10! 8 5 3"
DRIVING_BASS = "1:2! 1:1 1 1:2 8 1! 1:1 1 5:2 8"

FINALE = Song(
    bpm=168,
    reverb_seconds=1.8,
    drum_level=-1.5,
    order="summons flight hook flame",
    tracks={
        "theremin": Track(theremin, 0, echo=0.25, reverb=0.35),
        "organ": Track(organ, -0.5, echo=0.15, reverb=0.35),
        "xylophone": Track(xylophone, -6, lowest="A4", pan=0.3, echo=0.25, reverb=0.25),
        "keys": Track(harpsichord, -7, lowest="A3", spread=0.55, reverb=0.2),
        "stabs": Track(brass, -6.5, lowest="G3", spread=0.6, reverb=0.3),
        "pad": Track(pad, -8.5, lowest="A3", spread=0.8, reverb=0.4),
        "bass": Track(growl_bass, -2.5, lowest="A1"),
    },
    sections={
        "summons": Section(
            "Dm | Eb | Dm | A7",
            {
                "organ": """
                    D4+A4+D5:6 F4+F5 A4+A5:4 | G4+Bb4+G5:6 Bb4+Bb5 Eb4+Eb5:4 |
                    D4+A4+D5:6 F4+F5 D5+D6:4 | C#5+C#6:4 A4+A5 G4+G5 E4+E5
                """,
                "keys": TOCCATA,
                "bass": "1:6! 1 1:4",
            },
            TOLL,
            DRUMROLL,
        ),
        "flight": Section(
            "Dm | Bb | Gm | A7 | Dm | F | Eb | A7",
            {
                "theremin": """
                    A5:10 G#5:2 A5 D6 | F5:12 D5:2 F5 | G5:6 Bb5 A5:2 G5 | E5:8 C#5:4 r |
                    A5:10 G#5:2 A5 D6 | C6:8 A5:4 F5 | G5:6 Bb5 Eb6:4 | C#6:12 r:4
                """,
                "keys": TOCCATA,
                "pad": "*:16",
                "bass": DRIVING_BASS,
            },
            GALLOP,
            TUMBLE,
        ),
        "hook": Section(
            "Dm | Dm | Gm | A7 | Bb | Gm | Edim | A7",
            {
                "organ": PROWL
                + """
                    F5:2 r:1 Bb5 D6:2 C#6:1 D6 r:2 Bb5 F5 r |
                    G5:2 r:1 Bb5 D6:2 C#6:1 D6 r:2 Bb5 G5 r |
                    E6:2 Bb5 G5 E5 Bb5 G5 E5 G5 | A5:4 G5:2 E5 C#5:4 r
                """,
                "stabs": "*:2! r:4 *:2 r:4 *:2 r",
                "keys": "1:1 8 5 8 1 8 5 8 1 8 5 8 1 8 5 8",
                "bass": DRIVING_BASS,
            },
            GALLOP,
            DRUMROLL,
        ),
        "flame": Section(
            "Gm | C | F | Bb | Eb | Gm | Asus4 | A7",
            {
                "theremin": """
                    Bb5:6 A5:2 G5:4 D6 | C6:8 G5:4 E5 | A5:6 G5:2 F5:4 C6 | Bb5:8 F5:4 D5 |
                    G5:6 Bb5:2 Eb6:8 | D6:6 Bb5:2 G5:4 Bb5 | D6:8 E6 | C#6:4 E6 A5 r
                """,
                "xylophone": "1:2 5 8 5 10 8 5 3",
                "keys": TOCCATA,
                "stabs": "*:3! *:3 *:2 r:8",
                "pad": "*:16",
                "bass": "1:2! 8 1 8 1! 8 5 8",
            },
            GALLOP,
            TUMBLE,
            level=0.5,
        ),
    },
)

SKITTER = """
    G4:2 Bb4 D5 G5 F#5:1 G5 A5:2 G5:4 | Eb5:2 G5 Eb5 C5 G4:4 r:2 C5 |
    D5:2 F#5 A5 C6 Bb5:1 A5 G5:2 F#5:4 | G5:3 D5 Bb4:2 G4:4 r |
"""

PANTRY = Song(
    bpm=152,
    swing=0.16,
    reverb_seconds=1.1,
    drum_level=-2.5,
    quality=-1,
    order="skitter simmer clatter simmer skitter",
    tracks=DUEL.tracks,
    sections={
        "skitter": Section(
            "Gm | Cm | D7 | Gm | Eb | Bb | A7 D7 | Gm",
            {
                "clarinet": SKITTER
                + """
                    Eb5:2 G5 Bb5:4 A5:1 Bb5 C6:2 Bb5 G5 | F5:3 D5 Bb4:2 D5:4 F5 |
                    E5:2 G5 A5 G5 F#5 A5 C6 F#5 | G5:4 r:12
                """,
                "xylophone": "r:16 | r:16 | r:16 | r:8 8:1 5 8:2 10 12",
                "keys": AFTERBEATS,
                "tuba": OOMPAH,
            },
            CHASE,
            TUMBLE,
        ),
        "simmer": Section(
            "Bb | F | Gm | D7 | Eb | Bb | Cm | D7",
            {
                "horn": """
                    F4:6 Bb4:2 D5:4 F5 | C5:6 A4:2 F4:4 r | G4:6 Bb4:2 D5:3 Eb5:1 D5:4 |
                    C5:4 A4 F#4 r | G4:3 Bb4 Eb5:2 G5:8 | F5:3 D5 Bb4:2 D5:8 |
                    Eb5:4 D5:2 C5 G4:4 C5 | D5:2! r D5! r C5:2 A4 F#4 D4
                """,
                "keys": "1:1 5 8 5 10 5 8 5 1 5 8 5 10 8 5 3",
                "organ": "*:16",
                "tuba": "1:4! 5 8 5",
            },
            TIPTOE,
            DRUMROLL,
        ),
        "clatter": Section(
            "Cm | Gm | D7 | Gm | Cm | Gm | Eb7 | D7",
            {
                "xylophone": "8:1 8 10:2 12 8 r:2 12:1 10 8:2 5 | 10:1 10 8:2 5 8 r:8",
                "clarinet": """
                    r:16 | r:8 D5:1 Eb5 D5:2 Bb4 G4 | r:16 | r:8 G5:1 A5 Bb5:2 G5 D5 |
                    r:16 | r:8 Bb5:1 A5 G5:2 D5 Bb4 | Db5:4 Eb5 G5 Bb5 | A5:8 F#5:2 D5 C5 A4
                """,
                "keys": AFTERBEATS,
                "tuba": OOMPAH,
            },
            GALLOP,
            TUMBLE,
            level=0.5,
        ),
    },
)

MIDNIGHT = Song(
    bpm=156,
    reverb_seconds=1.8,
    drum_level=-1.5,
    quality=-1,
    order="stairs chase toys chase stairs",
    tracks=FINALE.tracks,
    sections={
        "stairs": Section(
            "Am | F | Dm | E7 | Am | C | Bb | E7",
            {
                "organ": """
                    A4:4 E5 C5:2 B4 A4:4 | F5:6 E5:2 C5:4 A4 | D5:4 A5 F5:2 E5 D5:4 |
                    G#5:6 E5:2 B4:4 r | A5:4 E5 C6:2 B5 A5:4 | G5:6 E5:2 C5:4 E5 |
                    F5:4 Bb5 D6:2 C6 Bb5:4 | G#5:4 B5 E5 r
                """,
                "keys": TOCCATA,
                "bass": "1:6! 1 5:4",
            },
            TOLL,
            DRUMROLL,
        ),
        "chase": Section(
            "Dm | Am | E7 | Am | F | C | Dm | E7",
            {
                "theremin": """
                    F5:8 A5:4 D6 | C6:10 B5:2 A5:4 | B5:6 G#5 E5:4 | A5:12 r:4 |
                    A5:6 C6:2 F6:8 | E6:6 C6:2 G5:8 | A5:4 F5 D6 A5 | B5:12 r:4
                """,
                "keys": "1:1 8 5 8 1 8 5 8 1 8 5 8 1 8 5 8",
                "pad": "*:16",
                "bass": DRIVING_BASS,
            },
            GALLOP,
            TUMBLE,
        ),
        "toys": Section(
            "C | G | Am | E7 | F | C | B7 | E7",
            {
                "xylophone": "8:2 r:1 8 10:2 12 10 8 5:4 | 5:2 r:1 5 8:2 10 8:4 r",
                "organ": """
                    r:16 | r:8 D5:2 B4 G4:4 | r:16 | r:8 B4:2 G#4 E4:4 | A4:16 | G4 | F#4 | G#4
                """,
                "stabs": "*:2! r:4 *:2 r:4 *:2 r",
                "bass": "1:2! 8 1 8 1! 8 5 8",
            },
            TIPTOE,
            DRUMROLL,
        ),
    },
)

SONGS = {"duel": DUEL, "finale": FINALE, "pantry": PANTRY, "midnight": MIDNIGHT}
