"""Last Light's tunes: one for each half of the house, and Classic's tiptoe and dash."""

from ...instruments import bell, flute, hollow_lead, marimba, pad, pluck, pulse_lead, round_bass
from ...song import Section, Song, Track

TIPTOE = """
    kick  X.......x....... | X.......x.....o.
    snare ....o.......x...
    hat   ..x...x...x...xo
"""
STUMBLE = """
    kick    X.......X.......
    snare   ....x...........
    hightom ........x.o.....
    lowtom  ............x.xo
"""
DASH = """
    kick  X...X...X...X...
    snare ....X.......X..o
    hat   xoxoxoxoxoxoxoxo
"""
STEPS = "1:2! r 5 r 8 r 5 r"

HAUNT = Song(
    bpm=124,
    swing=0.08,
    reverb_seconds=1.7,
    drum_level=-4,
    order="stairs landing",
    tracks={
        "box": Track(bell, 0, echo=0.25, reverb=0.3),
        "wail": Track(hollow_lead, -1, echo=0.25, reverb=0.35),
        "strings": Track(pluck, -8, lowest="G3", spread=0.5, reverb=0.2),
        "pad": Track(pad, -11, lowest="G3", spread=0.8, reverb=0.4),
        "bass": Track(round_bass, -2.5, lowest="A1"),
    },
    sections={
        "stairs": Section(
            "Em | Em | Am | B | Em | C | Am B | Em",
            {
                "box": """
                    E5:2 r G5 r B5 A#5 B5:4 | E6:2 r B5 r G5 F#5 E5:4 | A5:2 r C6 r E6 D#6 E6:4 |
                    D#6:2 B5 F#5 A5 B5:4 r | E5:2 r G5 r B5 A#5 B5:4 | C6:2 r E6 r G6 E6 C6:4 |
                    A5:2 C6 E6 C6 B5 A5 F#5 D#5 | E5:4 B4 E5 r
                """,
                "strings": "r:2 *:1 r:3 *:1 r:3 *:1 r:3 *:1 r",
                "bass": STEPS,
            },
            TIPTOE,
            STUMBLE,
        ),
        "landing": Section(
            "C | G | Am | Em | C | G | Am | B",
            {
                "wail": """
                    G4:6 A4:2 C5:4 E5 | D5:8 B4:6 r:2 | C5:6 B4:2 A4:4 E5 | B4:10 r:2 G4 B4 |
                    E5:6 F#5:2 G5:4 E5 | D5:6 B4:2 G4:4 D5 | C5:4 E5 A5 E5 | F#5:6 D#5:2 B4:4 r
                """,
                "strings": "1:2 5 8 10 8 5 8 5",
                "pad": "*:16",
                "bass": STEPS,
            },
            TIPTOE,
            STUMBLE,
        ),
    },
)

BLAZE = Song(
    bpm=168,
    reverb_seconds=1.0,
    drum_level=-2,
    order="dash",
    tracks={
        "lead": Track(pulse_lead, 0, echo=0.2, reverb=0.15),
        "bass": Track(round_bass, -2, lowest="A1"),
    },
    sections={
        "dash": Section(
            "E | A | E | B | C | D",
            {
                "lead": """
                    E5:2 G#5 B5 A#5:1 B5 E6:2 B5 G#5 B5 | A5:2 C#6 E6 D#6:1 E6 C#6:2 A5 E5:4 |
                    E5:2 G#5 B5 A#5:1 B5 E6:2 B5 G#5 E5 | F#5:2 B5 D#6 B5 F#5:4 r |
                    G5:2 C6 E6 C6 G5 C6 E6:4 | A5:2 D6 F#6 D6 A5 F#5 D5:4
                """,
                "bass": "1:2! 8 1 8 1 8 5 8",
            },
            DASH,
            STUMBLE,
        ),
    },
)

OFFBEATS = "r:2 *:1 r:3 *:1 r:3 *:1 r:3 *:1 r"
CREEP = """
    kick  X.....x.X.......
    snare ............x...
    hat   o.o.x.o.o.o.x.o.
"""

HALLWAY = Song(
    bpm=122,
    swing=0.1,
    reverb_seconds=1.5,
    drum_level=-4,
    quality=0.5,
    order="door shelves jars chase",
    tracks={
        "box": Track(bell, 0, echo=0.25, reverb=0.3),
        "bones": Track(marimba, 0, echo=0.15, reverb=0.2),
        "wail": Track(hollow_lead, -1, echo=0.25, reverb=0.35),
        "strings": Track(pluck, -8, lowest="G3", spread=0.5, reverb=0.2),
        "pad": Track(pad, -11, lowest="G3", spread=0.8, reverb=0.4),
        "bass": Track(round_bass, -2.5, lowest="A1"),
    },
    sections={
        "door": Section(
            "Em | C | Em | B | Em | G | Am B | Em",
            {
                "box": """
                    B4:2 E5 r G5 F#5:1 G5 E5:2 B5:4 | C6:2 r G5 r E5 D#5 E5:4 |
                    B4:2 E5 r G5 F#5:1 G5 B5:2 E6:4 | D#6:2 r B5 r F#5:4 r |
                    E6:2 D6 B5 G5 A5:1 B5 G5:2 E5:4 | D5:2 G5 B5 D6 r B5 G5:4 |
                    C6:2 A5 E5 A5 B5 F#5 D#5 F#5 | E5:4 G5:2 F#5 E5:4 r
                """,
                "strings": OFFBEATS,
                "bass": STEPS,
            },
            TIPTOE,
            STUMBLE,
        ),
        "shelves": Section(
            "Am | Em | Am | Em | F | C | Am | B",
            {
                "wail": """
                    A4:6 B4:2 C5:4 E5 | G5:6 F#5:2 E5:8 | E5:6 D5:2 C5:4 A4 | B4:12 r:4 |
                    A4:4 C5 F5:6 E5:2 | E5:4 G5 C5:8 | C5:4 E5 A5:6 G5:2 | F#5:8 D#5:4 r
                """,
                "strings": "1:2 5 8 5 10 8 5 8",
                "pad": "*:16",
                "bass": "1:4! r:2 1 5:4 8:2 5",
            },
            CREEP,
            STUMBLE,
        ),
        "jars": Section(
            "G | D | Em | Bm | C | G | Am | B",
            {
                "bones": """
                    G5:1 G5 r:2 B5 G5 D5 r D6:4 | A5:1 A5 r:2 F#5 A5 D5 r A5:4 |
                    G5:1 G5 r:2 B5 G5 E5 r E6:4 | D6:2 B5 F#5 D5 B4:4 r |
                    E5:1 G5 C6:2 E5:1 G5 C6:2 E6 C6 G5:4 | D5:1 G5 B5:2 D5:1 G5 B5:2 D6 B5 G5:4 |
                    C6:2 B5 A5 E5 C5 E5 A5:4 | B5:2 A#5 B5 F#5 D#5 F#5 B4:4
                """,
                "strings": OFFBEATS,
                "bass": "1:2! r 8 r 5 r 8 5",
            },
            TIPTOE,
            STUMBLE,
        ),
        "chase": Section(
            "Em | D | C | B | Em | Am | C | B",
            {
                "wail": """
                    E5:6 G5:2 B5:8 | A5:6 F#5:2 D5:8 | G5:6 E5:2 C5:4 E5 | F#5:12 r:4 |
                    G5:6 B5:2 E6:8 | C6:6 B5:2 A5:8 | G5:4 E5 C5 E5 | D#5:4 F#5 B4 r
                """,
                "bones": "8:1 5 1 5 8 5 10 5 8 5 1 5 8 5 10 5",
                "pad": "*:16",
                "bass": "1:2! 1 8 1 1 8 5 8",
            },
            DASH,
            STUMBLE,
        ),
    },
)

SMALL_HOURS = Song(
    bpm=112,
    reverb_seconds=2.2,
    drum_level=-5,
    quality=0.5,
    order="vault chimes rafters dawn",
    tracks={
        "box": Track(bell, 0, echo=0.3, reverb=0.4),
        "flute": Track(flute, -1, pan=-0.2, echo=0.25, reverb=0.4),
        "strings": Track(pluck, -7, lowest="G3", spread=0.6, echo=0.2, reverb=0.2),
        "pad": Track(pad, -10, lowest="E3", spread=0.8, reverb=0.4),
        "bass": Track(round_bass, -2.5, lowest="A1"),
    },
    sections={
        "vault": Section(
            "Am | Am | F | E | Am | Dm | E | Am",
            {
                "flute": """
                    E5:8 A4:4 r:2 B4 | C5:3 B4 A4:2 E5:8 | F5:6 E5:2 C5:4 A4 | B4:8 G#4:4 r |
                    A4:3 C5 E5:2 A5:8 | F5:3 E5 D5:2 A5:8 | B5:4 G#5 E5 B4 | A4:12 r:4
                """,
                "strings": "1:3 5 8:2 1:3 5 10:2",
                "pad": "*:16",
                "bass": "1:6! 1:2 5:4 r:2 5",
            },
            CREEP,
            STUMBLE,
        ),
        "chimes": Section(
            "C | G | Am | Em | F | C | Dm | E",
            {
                "box": """
                    G5:4 E6 C6:2 D6 E6:4 | D6:4 B5 G5:8 | E5:4 C6 A5:2 B5 C6:4 | B5:4 G5 E5:8 |
                    A5:2 C6 F6:4 C6:2 A5 F5:4 | G5:2 C6 E6:4 C6:2 G5 E5:4 |
                    F5:2 A5 D6 A5 F6 E6 D6:4 | B5:4 G#5 E5 r
                """,
                "strings": OFFBEATS,
                "pad": "*:16",
                "bass": STEPS,
            },
            TIPTOE,
            STUMBLE,
        ),
        "rafters": Section(
            "Dm | Am | Dm | Am | Bb | F | Dm | E",
            {
                "box": """
                    D6:1 r A5 r F5 r A5 r D6 E6 F6:2 D6:4 | C6:1 r A5 r E5 r A5 r C6 D6 E6:2 C6:4 |
                    F6:2 E6 D6 A5 F5 A5 D6:4 | E6:2 D6 C6 A5 E5:4 r |
                    D6:1 r Bb5 r F5 r Bb5 r D6 E6 F6:2 D6:4 | C6:2 A5 F5 A5 C6:4 F6 |
                    F6:2 D6 A5 F5 D5 F5 A5:4 | G#5:2 B5 E6 B5 G#5:4 r
                """,
                "strings": "1:2 5 8 10 8 5 8 5",
                "bass": "1:2! 1 8 1 1 8 5 8",
            },
            DASH,
            STUMBLE,
        ),
        "dawn": Section(
            "F | G | C | Am | F | G | E | E",
            {
                "flute": """
                    A5:6 G5:2 F5:4 C5 | D5:4 G5 B5:8 | C6:6 B5:2 G5:4 E5 | A5:12 r:4 |
                    F5:4 A5 C6:8 | D6:6 C6:2 B5:4 G5 | G#5:8 B5 | E5:8 r
                """,
                "box": "r:4 8:2 r:6 10:2 r",
                "pad": "*:16",
                "bass": "1:4! 5 8 5",
            },
            TIPTOE,
            STUMBLE,
        ),
    },
)

SONGS = {"haunt": HAUNT, "blaze": BLAZE, "hallway": HALLWAY, "small_hours": SMALL_HOURS}
