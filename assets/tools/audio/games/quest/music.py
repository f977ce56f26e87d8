"""Emberwick's tunes: a march for the open road, and a slow loop for below ground."""

from ...instruments import bell, brass, flute, hollow_lead, pad, pluck, round_bass, upright_bass
from ...song import Section, Song, Track
from .journey import JOURNEY

MARCH = """
    kick  X.......X.....o.
    snare ....x..o....x.oo
    hat   x.o.x.o.x.o.x.o.
"""
ROLL = """
    kick    X.......X.......
    snare   ....x..ox.ooxoxx
    lowtom  ..........x...x.
"""
HEARTBEAT = """
    kick    X..o............
    lowtom  ........o.....o.
    hat     ....o.......o...
"""
STRIDE = "1:3! 1:1 5:2 r 8:3 8:1 5:2 r"
HARP = "1:2 5 8 10 12 10 8 5"

VALE = Song(
    bpm=110,
    drum_level=-5,
    order="road hills",
    tracks={
        "flute": Track(flute, 0, echo=0.2, reverb=0.3),
        "horn": Track(brass, -1, echo=0.15, reverb=0.3),
        "harp": Track(pluck, -8, lowest="G3", spread=0.5, echo=0.2, reverb=0.25),
        "pad": Track(pad, -12, lowest="A3", spread=0.8, reverb=0.5),
        "bass": Track(round_bass, -3, lowest="A1"),
    },
    sections={
        "road": Section(
            "D | C | G | D | Bm | G | Em A | D",
            {
                "flute": """
                    D5:3 E5:1 F#5:2 A5:6 F#5:2 A5 | G5:4 E5:2 C5 E5:6 G5:2 |
                    B5:3 A5:1 G5:2 D5:6 E5:2 G5 | F#5:3 E5:1 D5:2 A4:8 r:2 |
                    B4:3 C#5:1 D5:2 F#5:6 D5:2 F#5 | G5:4 B5:2 D6:6 B5:2 A5 |
                    G5:3 F#5:1 E5:4 A5:3 E5:1 C#5:2 E5 | D5:12 r:4
                """,
                "harp": HARP,
                "bass": STRIDE,
            },
            MARCH,
            ROLL,
        ),
        "hills": Section(
            "G | A | F#m | Bm | C | G | Asus4 | A",
            {
                "horn": """
                    B4:6 D5:2 G5:6 F#5:2 | E5:6 C#5:2 A4:4 E5 | F#5:6 A5:2 F#5:4 C#5 |
                    D5:3 C#5:1 B4:8 r:2 D5 | E5:6 G5:2 C6:4 G5 | B5:3 A5:1 G5:4 D5 G5 |
                    A5:6 E5:2 D5:4 E5 | C#5:4 E5 A5:6 r:2
                """,
                "harp": HARP,
                "pad": "*:16",
                "bass": STRIDE,
            },
            MARCH,
            ROLL,
        ),
    },
)

BELOW = Song(
    bpm=96,
    drum_level=-5,
    reverb_seconds=2.4,
    order="halls",
    tracks={
        "lead": Track(hollow_lead, -1, echo=0.3, reverb=0.4),
        "drips": Track(bell, -9, lowest="D4", spread=0.6, echo=0.4, reverb=0.4),
        "pad": Track(pad, -10, lowest="F3", spread=0.8, reverb=0.5),
        "bass": Track(upright_bass, -2, lowest="A1"),
    },
    sections={
        "halls": Section(
            "Dm | Dm | Bb | A | Dm | Gm | Eb | A7",
            {
                "lead": """
                    r:4 A4 D5:6 E5:2 | F5:6 E5:2 D5:4 A4 | Bb4:6 D5:2 F5:8 | E5:6 C#5:2 A4:6 r:2 |
                    r:4 F5 A5:6 G5:2 | G5:6 D5:2 Bb4:8 | G5:4 Eb5 Bb4 G4 | A4:4 C#5 E5:6 r:2
                """,
                "drips": "8:2 5 r 10 r 5 8 r",
                "pad": "*:16",
                "bass": "1:3! 1:5 5:4 1:2 5",
            },
            HEARTBEAT,
            crash=False,
        ),
    },
)

SONGS = {"vale": VALE, "below": BELOW, **JOURNEY}
