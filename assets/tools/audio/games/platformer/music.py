"""A long tune for each of Russet Run's four worlds, and one for its bosses."""

from ...instruments import (
    bell,
    brass,
    electric_piano,
    flute,
    growl_bass,
    hollow_lead,
    marimba,
    pad,
    pluck,
    pulse_lead,
    round_bass,
    saw_lead,
    upright_bass,
)
from ...song import Section, Song, Track
from .classic import BOUNCE, CREEP, OFFBEATS, PROWL, SCAMPER, TIPTOE, TROT, TURN

RIPPLE = "1:2 5 8 5 10 5 8 5"
STRIDE = "1:6! 5:2 8:4 5"
HELD = "*:16"
SOFT = """
    kick  X.......x.......
    hat   ..o...o...o...oo
"""
GALLOP = """
    kick   X..x..x.X..x..x.
    snare  ....X.......X..o
    lowtom ......o.......o.
    hat    x.oox.oox.oox.oo
"""
CHASE = """
    kick  X...X...X...X.x.
    snare ....X..o....X...
    hat   xoxoxoxoxoxoxoxo
"""

LANE_CHORDS = "G | D | Em | C | G | Am7 | C D | G"
LANE = """
    D5:2 G5 r G5 A5 B5:4 G5:2 | A5:3 F#5:1 D5:2 F#5 A5:4 r |
    B4:2 E5 r E5 F#5 G5:4 B5:2 | A5:2 G5 E5 C5 E5:4 r |
    D5:2 G5 r G5 A5 B5:4 D6:2 | C6:3 B5:1 A5:2 G5 E5:4 r:2 E5 |
    G5:2 E5 G5 C6 A5 F#5 A5 D6 | B5:4 G5 r:8
"""
CLOVER = Song(
    bpm=152,
    swing=0.12,
    reverb_seconds=0.9,
    drum_level=-3,
    order="lane again stile pond lane",
    tracks={
        "lead": Track(pulse_lead, -1, echo=0.15, reverb=0.15),
        "flute": Track(flute, 0, pan=-0.2, echo=0.2, reverb=0.3),
        "marimba": Track(marimba, -4, lowest="G4", pan=0.3, reverb=0.2),
        "guitar": Track(pluck, -7, lowest="G3", spread=0.6, reverb=0.15),
        "bass": Track(round_bass, -2, lowest="A1"),
    },
    sections={
        "lane": Section(
            LANE_CHORDS, {"lead": LANE, "guitar": OFFBEATS, "bass": BOUNCE}, TROT, TURN
        ),
        "again": Section(
            LANE_CHORDS,
            {"flute": LANE, "marimba": "r:4 8:2 5 r:4 10:2 8", "guitar": OFFBEATS, "bass": BOUNCE},
            TROT,
            TURN,
        ),
        "stile": Section(
            "C | G | Am7 | Em | C | G | A7 | D",
            {
                "lead": """
                    E6:3 D6:1 C6:2 G5 E5:4 G5 | D6:3 C6:1 B5:2 G5 D5:4 G5 |
                    C6:2 B5 A5 G5 A5:4 E5 | G5:2 A5 B5:8 r:4 |
                    E6:3 D6:1 C6:2 G5 E5:4 G5 | D6:3 E6:1 D6:2 B5 G5:4 B5 |
                    C#6:2 A5 E5 A5 C#6:4 E6 | D6:4 A5 F#5:2 E5 D5 r
                """,
                "marimba": RIPPLE,
                "bass": STRIDE,
            },
            TROT,
            TURN,
        ),
        "pond": Section(
            "Em | Bm7 | C | G | Em | Bm7 | Am7 | D",
            {
                "flute": """
                    B5:6 G5:2 E5:8 | F#5:6 A5:2 D6:8 | C6:4 G5 E5:6 G5:2 | D5:12 r:4 |
                    E5:6 G5:2 B5:8 | A5:6 F#5:2 D5:8 | E5:4 G5 A5 C6 | A5:8 F#5:4 r
                """,
                "guitar": RIPPLE,
                "bass": "1:8 5",
            },
            SOFT,
            TURN,
            crash=False,
        ),
    },
)

DRIP_CHORDS = "Am | F | Dm | E7 | Am | C | Dm E7 | Am"
DRIP = """
    A4:2 r E5 r A5 G5 E5 r | F5:2 r C5 r A4:3 C5:1 F5:2 r |
    D5:2 F5 A5 r F5 D5 A4 r | B4:2 D5 E5:4 G#5 r |
    A5:2 r E5 r C6 B5 A5 r | G5:2 r E5 r C5:3 E5:1 G5:2 r |
    F5:2 D5 A5 F5 E5 G#5 B5 G#5 | A5:4 E5:2 C5 A4:4 r
"""
GLOWCAP = Song(
    bpm=132,
    swing=0.2,
    reverb_seconds=2.0,
    drum_level=-5,
    order="drip echo river glow echo",
    tracks={
        "marimba": Track(marimba, 0, lowest="E4", pan=0.2, echo=0.3, reverb=0.3),
        "lead": Track(hollow_lead, -1, echo=0.3, reverb=0.3),
        "bell": Track(bell, -2, pan=-0.3, echo=0.3, reverb=0.45),
        "piano": Track(electric_piano, -7, lowest="E3", spread=0.5, reverb=0.3),
        "bass": Track(upright_bass, -1, lowest="A1"),
    },
    sections={
        "drip": Section(DRIP_CHORDS, {"marimba": DRIP, "bass": PROWL}, CREEP, TURN, crash=False),
        "echo": Section(DRIP_CHORDS, {"lead": DRIP, "piano": OFFBEATS, "bass": PROWL}, CREEP, TURN),
        "river": Section(
            "F | G | Em | Am | Dm | G | C | E7",
            {
                "lead": """
                    A5:6 G5:2 F5:4 C5 | D5:6 G5:2 B5:8 | G5:6 E5:2 B4:4 E5 | C5:4 E5 A5:6 r:2 |
                    F5:6 A5:2 D6:4 A5 | B5:6 G5:2 D5:8 | E5:4 G5 C6 G5 | G#5:8 B5:4 r
                """,
                "piano": RIPPLE,
                "bass": "1:4 3 5 8",
            },
            CREEP,
            TURN,
        ),
        "glow": Section(
            "Am | Em | F | C | Dm | Am | E7 | E7",
            {
                "bell": """
                    E6:4 C6 A5:8 | B5:4 G5 E5:8 | A5:4 C6 F6:8 | E6:12 r:4 |
                    D6:4 A5 F5:8 | C6:4 A5 E5:8 | G#5:4 B5 D6 E6 | B5:8 r
                """,
                "piano": HELD,
                "bass": "1:8 5",
            },
            SOFT,
            TURN,
            crash=False,
        ),
    },
)

TRAIL_CHORDS = "Dm | C | Dm | Am | Bb | F | Gm A7 | Dm"
TRAIL = """
    D5:3 F5 A5:6 G5:2 F5 | G5:3 E5 C5:6 r:2 E5 | D5:3 F5 A5:4 C6:2 D6:4 | C6:3 A5 E5:6 r:4 |
    F5:3 Bb5 D6:6 C6:2 Bb5 | A5:3 F5 C5:6 r:2 F5 | G5:2 Bb5 D6 Bb5 A5 E5 C#5 E5 | D5:10 r:6
"""
CANTER = "1:3! 1 5:2 1:3 1 5:2"
MESA = Song(
    bpm=144,
    reverb_seconds=1.3,
    drum_level=-3,
    order="trail posse soar dust posse",
    tracks={
        "flute": Track(flute, 0, pan=-0.15, echo=0.3, reverb=0.35),
        "horn": Track(brass, -1, pan=0.15, echo=0.15, reverb=0.3),
        "twang": Track(pluck, -1, echo=0.3, reverb=0.3),
        "guitar": Track(pluck, -7, lowest="F3", spread=0.6, reverb=0.2),
        "bass": Track(round_bass, -2, lowest="A1"),
    },
    sections={
        "trail": Section(
            TRAIL_CHORDS, {"flute": TRAIL, "guitar": OFFBEATS, "bass": CANTER}, GALLOP, TURN
        ),
        "posse": Section(
            TRAIL_CHORDS, {"horn": TRAIL, "guitar": RIPPLE, "bass": CANTER}, GALLOP, TURN
        ),
        "soar": Section(
            "F | C | Gm | Dm | Bb | F | C | A7",
            {
                "flute": """
                    C6:12 A5:2 C6 | E6:8 C6:4 G5 | D6:12 Bb5:2 G5 | A5:12 r:4 |
                    Bb5:6 D6:2 F6:8 | C6:6 A5:2 F5:8 | G5:4 C6 E6 C6 | C#6:8 A5:4 r
                """,
                "guitar": RIPPLE,
                "bass": STRIDE,
            },
            TROT,
            TURN,
        ),
        "dust": Section(
            "Gm | Dm | Gm | Dm | Bb | C | A7 | A7",
            {
                "twang": """
                    G4:2 Bb4 D5:4 r:2 D5 C5 Bb4 | A4:2 F4 D4:4 r:8 | G4:2 Bb4 D5:4 r:2 G5 F5 D5 |
                    F5:2 D5 A4:4 r:8 | Bb4:3 D5 F5:6 r:4 | C5:3 E5 G5:6 r:4 |
                    A5:3 G5 E5:2 C#5:3 E5 G5:2 | A5:4 r A4:2 A4 r:4
                """,
                "bass": CANTER,
            },
            SOFT,
            TURN,
            crash=False,
        ),
    },
)

SNOW_CHORDS = "Bm | G | D | A | Bm | G | Em F#7 | Bm"
SNOW = """
    F#5:4 B5:2 C#6 D6:4 B5 | D6:3 B5 G5:2 B5:6 r:2 |
    A5:4 D6:2 E6 F#6:4 D6 | E6:3 C#6 A5:2 E5:6 r:2 |
    F#5:4 B5:2 C#6 D6:4 F#6 | G6:3 D6 B5:2 D6:6 r:2 | E6:2 B5 G5 B5 C#6 A#5 F#5 A#5 | B5:10 r:6
"""
STARLIT = Song(
    bpm=140,
    reverb_seconds=2.2,
    drum_level=-4,
    order="snow climb home hush climb",
    tracks={
        "bell": Track(bell, 0, pan=0.2, echo=0.25, reverb=0.4),
        "lead": Track(pulse_lead, -2, echo=0.25, reverb=0.3),
        "flute": Track(flute, 0, pan=-0.2, echo=0.25, reverb=0.4),
        "harp": Track(pluck, -7, lowest="F#3", spread=0.6, reverb=0.3),
        "pad": Track(pad, -10, lowest="F#3", reverb=0.4),
        "bass": Track(round_bass, -2, lowest="A1"),
    },
    sections={
        "snow": Section(SNOW_CHORDS, {"bell": SNOW, "pad": "*:8 *", "bass": STRIDE}, CREEP, TURN),
        "climb": Section(SNOW_CHORDS, {"lead": SNOW, "harp": RIPPLE, "bass": BOUNCE}, TROT, TURN),
        # The meadow's tune, heard from far away.
        "home": Section(
            "D | A | Bm | G | D | Em7 | G A | D",
            {
                "flute": """
                    A4:2 D5 r D5 E5 F#5:4 D5:2 | E5:3 C#5:1 A4:2 C#5 E5:4 r |
                    F#4:2 B4 r B4 C#5 D5:4 F#5:2 | E5:2 D5 B4 G4 B4:4 r |
                    A4:2 D5 r D5 E5 F#5:4 A5:2 | G5:3 F#5:1 E5:2 D5 B4:4 r:2 B4 |
                    D5:2 B4 D5 G5 E5 C#5 E5 A5 | F#5:4 D5 r:8
                """,
                "pad": "*:8 *",
                "harp": OFFBEATS,
                "bass": STRIDE,
            },
            TROT,
            TURN,
        ),
        "hush": Section(
            "G | D | Em | Bm | G | A | F#7 | F#7",
            {
                "bell": """
                    B5:8 D6 | A5:12 F#5:4 | G5:8 B5:4 E6 | D6:8 B5:4 r |
                    D6:8 G6 | E6:8 C#6 | A#5:4 C#6 E6 C#6 | F#6:8 r
                """,
                "harp": RIPPLE,
                "pad": HELD,
                "bass": "1:16",
            },
            SOFT,
            TURN,
            crash=False,
        ),
    },
)

DUEL_CHORDS = "Em | Em | C | B7 | Em | Em | Am | B7"
DUEL = """
    E5:2 E5 G5 E5 B5:3 A5 G5:2 | E5:2 E5 G5 E5 Bb5 A5 G5 D5 | E5:2 E5 G5 E5 C6:3 B5 G5:2 |
    F#5:2 A5 B5 A5 F#5 D#5 B4:4 | E5:2 E5 G5 E5 B5:3 D6 B5:2 | E6:2 D6 B5 G5 Bb5 A5 G5 E5 |
    A5:3 C6 E6:2 C6:3 A5 E5:2 | D#5:2 F#5 A5 B5 D#6:4 r
"""
POUND = "1:2! 1 8 1 1 8 1 5"
SHOWDOWN = Song(
    bpm=172,
    reverb_seconds=0.8,
    drum_level=-1,
    order="duel loom duel",
    tracks={
        "lead": Track(saw_lead, -1, echo=0.12, reverb=0.15),
        "horn": Track(brass, -1, reverb=0.25),
        "marimba": Track(marimba, -6, lowest="E4", pan=0.3),
        "bass": Track(growl_bass, -2, lowest="A1"),
    },
    sections={
        "duel": Section(DUEL_CHORDS, {"lead": DUEL, "bass": POUND}, CHASE, TURN),
        "loom": Section(
            "C | D | Em | Em | C | D | B7 | B7",
            {
                "horn": """
                    G4:6 C5 E5:4 | F#5:6 D5 A4:4 | B4:6 E5 G5:4 | B5:12 r:4 |
                    C6:6 G5 E5:4 | D5:6 F#5 A5:4 | B5:6 A5 F#5:4 | D#5:8 B4:4 r
                """,
                "marimba": RIPPLE,
                "bass": POUND,
            },
            CHASE,
            TURN,
        ),
    },
)

SONGS = {
    "scamper": SCAMPER,
    "tiptoe": TIPTOE,
    "clover": CLOVER,
    "glowcap": GLOWCAP,
    "mesa": MESA,
    "starlit": STARLIT,
    "showdown": SHOWDOWN,
}
