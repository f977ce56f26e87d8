"""Classic's tunes: a scamper up the scale by day, and a tiptoe for the cave and the night."""

from ...instruments import flute, marimba, pluck, pulse_lead, round_bass
from ...song import Section, Song, Track

TROT = """
    kick  X.....x.X....... | X.....x.X.....o.
    snare ....X.......X...
    hat   x.o.x.o.x.o.x.oo
"""
TURN = """
    kick    X.....x.X.......
    snare   ....X...x.xo....
    hightom ............xo..
    lowtom  ..............xo
"""
PATH = """
    G4:2 B4 D5:3 G5:1 r:2 D5 B4 D5 | E5:3 G5:1 r:2 E5 B4:4 r:2 D5 |
    E5:2 G5 C6:3 B5:1 A5:2 G5 E5 G5 | F#5:3 A5:1 r:2 F#5 D5:4 r:2 A4 |
    G4:2 B4 D5:3 G5:1 r:2 A5 B5 G5 | E5:3 G5:1 r:2 C6 G5:4 E5 |
    A5:2 G5 E5 C5 D5:3 F#5:1 A5:2 F#5 | G5:4 D5:2 B4 G4:4 r
"""
CHORDS = "G | Em | C | D | G | C | Am7 D | G"
OFFBEATS = "r:2 *:1 r:3 *:1 r:3 *:1 r:3 *:1 r"
BOUNCE = "1:3! r:1 5:2 1 8:3 r:1 5:2 3"

SCAMPER = Song(
    bpm=160,
    swing=0.1,
    reverb_seconds=0.9,
    drum_level=-3,
    order="path view home",
    tracks={
        "lead": Track(pulse_lead, -1, echo=0.15, reverb=0.15),
        "flute": Track(flute, 0, pan=-0.2, echo=0.2, reverb=0.3),
        "marimba": Track(marimba, -5, lowest="G4", pan=0.3, reverb=0.2),
        "guitar": Track(pluck, -7, lowest="G3", spread=0.6, reverb=0.15),
        "bass": Track(round_bass, -2, lowest="A1"),
    },
    sections={
        "path": Section(CHORDS, {"lead": PATH, "guitar": OFFBEATS, "bass": BOUNCE}, TROT, TURN),
        "view": Section(
            "C | D | Bm7 | Em | Am7 | Bm7 | C | D",
            {
                "flute": """
                    G5:6 E5:2 G5:4 C6 | A5:8 F#5:4 D5 | F#5:6 A5:2 B5:4 D6 | B5:8 G5:4 r |
                    E5:6 G5:2 A5:4 C6 | B5:6 A5:2 F#5:4 D5 | E5:4 G5 C6 E6 | D6:8 A5:2 F#5 D5 r
                """,
                "marimba": "1:2 5 8 5 10 5 8 5",
                "bass": "1:6! 5:2 8:4 5",
            },
            TROT,
            TURN,
        ),
        "home": Section(
            CHORDS,
            {"lead": PATH, "marimba": "r:4 8:2 5 r:4 10:2 8", "guitar": OFFBEATS, "bass": BOUNCE},
            TROT,
            TURN,
        ),
    },
)

CREEP = """
    kick  X.......x.x.....
    snare ....o.......x...
    hat   x..ox..ox..ox.o.
"""
STEPS = """
    E5:2 r G5 r B5:3 A5:1 G5:2 r | E5:2 r G5 r C6:3 B5:1 G5:2 r |
    A5:2 r E5 r C5:3 E5:1 A5:2 G5 | F#5:4 D#5:2 F#5 B4:4 r |
    E5:2 r G5 r B5:3 D6:1 B5:2 G5 | C6:3 B5:1 G5:2 E5 G5:4 r |
    A5:2 C6 A5 E5 F#5:2 A5 F#5 D#5 | E5:6 B4:2 E5:4 r
"""
DARK_CHORDS = "Em | C | Am | B7 | Em | C | Am B7 | Em"
PROWL = "1:2! r 5 r 8 r 5 3"

TIPTOE = Song(
    bpm=148,
    swing=0.15,
    reverb_seconds=1.6,
    drum_level=-4,
    order="steps glow back",
    tracks={
        "marimba": Track(marimba, 0, lowest="E4", pan=0.2, echo=0.25, reverb=0.3),
        "flute": Track(flute, 0, pan=-0.2, echo=0.25, reverb=0.4),
        "lead": Track(pulse_lead, -2, echo=0.25, reverb=0.25),
        "guitar": Track(pluck, -7, lowest="E3", spread=0.6, reverb=0.25),
        "bass": Track(round_bass, -2, lowest="A1"),
    },
    sections={
        "steps": Section(
            DARK_CHORDS, {"marimba": STEPS, "guitar": OFFBEATS, "bass": PROWL}, CREEP, TURN
        ),
        "glow": Section(
            "G | D | Am | Em | C | G | Am | B7",
            {
                "flute": """
                    B5:8 D6:4 B5 | A5:6 F#5:2 D5:8 | E5:4 A5 C6:6 B5:2 | G5:12 r:4 |
                    G5:4 C6 E6:6 D6:2 | B5:8 G5:4 D5 | E5:6 A5:2 C6:4 A5 | B5:8 F#5:4 r
                """,
                "guitar": "1:2 5 8 10 8 5 8 5",
                "bass": "1:6! 5:2 8:4 5",
            },
            CREEP,
            TURN,
        ),
        "back": Section(
            DARK_CHORDS, {"lead": STEPS, "guitar": OFFBEATS, "bass": PROWL}, TROT, TURN
        ),
    },
)
