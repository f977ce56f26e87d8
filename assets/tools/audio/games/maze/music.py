"""Last Light's tunes: a tiptoe in the minor, and a dash in the major while the flame is blue."""

from ...instruments import bell, hollow_lead, pad, pluck, pulse_lead, round_bass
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

SONGS = {"haunt": HAUNT, "blaze": BLAZE}
