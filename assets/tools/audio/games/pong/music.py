"""Volley's tunes. The hook of `rally` comes back in the minor in `match_point`."""

from ...instruments import bell, brass, growl_bass, pad, pluck, pulse_lead, round_bass, saw_lead
from ...song import Section, Song, Track

BOUNCE = """
    kick  X...X...X...X... | X...X...X...X..o
    clap  ....X.......X...
    hat   x..ox..ox..ox..o
    open  ..x...x...x...x.
"""
STRIDE = """
    kick  X.....x.X....... | X.....x.X.x.....
    snare ....X.......X... | ....X..o....X..o
    hat   X.xoX.xoX.xoX.xo
"""
STANDS = """
    kick  X..x..X......... | X..x..X...x.....
    clap  ........X...X.x. | ........X...X...
    hat   ..x...x...x...x.
"""
SPRINT = """
    kick  X...X...X...X...
    snare ....X.......X... | ....X.......X.ox
    hat   xoXoxoXoxoXoxoXo
"""
HEARTBEAT = """
    kick  X..x....X..x....
    hat   x.o.x.o.x.o.x.o.
"""
SNARE_FILL = """
    kick  X...X...X.....x.
    clap  ....X...........
    hat   x.xox.xo........
    snare ........x.ox.xXX
"""
TOM_FILL = """
    kick    X...X...X.......
    snare   ....X..oXx......
    hightom ..........Xx....
    lowtom  ............XxX.
"""
ROLL = """
    kick  X...X...X...X...
    snare o.o.o.ooxoxxxxXX
    riser X...............
"""

HOOK = """
    F#5:2 A5:1 r A5:2 B5:1 A5:3 F#5:2 D5 E5 | F#5:3 E5 C#5:4 r:2 A4 C#5 |
    D5:2 G5:1 r G5:2 A5:1 B5:3 A5:2 G5 F#5  | E5:3 F#5 E5:6 r:4 |
    F#5:2 A5:1 r A5:2 B5:1 A5:3 F#5:2 A5 C#6 | D6:3 C#6 B5:4 r:2 F#5 A5 |
"""
BOUNCING_BASS = "1:2! 8:1 r 1 1 8:2 r:1 1 5:2 8:1 r 5:2 | 1:2! 8:1 r 1 1 8:2 1:3 5 8:2"
OFFBEATS = "r:2 *:1 r:3 *:2 r:3 *:1 r:2 *:1 r"

RALLY = Song(
    bpm=138,
    swing=0.14,
    reverb_seconds=1.3,
    drum_level=-1.5,
    order="hook answer soar stands",
    tracks={
        "lead": Track(pulse_lead, 0, echo=0.22, reverb=0.18),
        "saw": Track(saw_lead, 0, echo=0.28, reverb=0.28),
        "bell": Track(bell, -4, pan=0.3, echo=0.35, reverb=0.3),
        "stabs": Track(brass, -6.5, lowest="A3", spread=0.6, reverb=0.25),
        "pad": Track(pad, -9, lowest="A3", spread=0.8, reverb=0.4),
        "arp": Track(pluck, -10, lowest="A3", spread=0.55, echo=0.3),
        "bass": Track(round_bass, -2.5, lowest="A1"),
    },
    sections={
        "hook": Section(
            "D | F#m7 | G | A | D | Bm7 | Em7 | A",
            {
                "lead": HOOK + "B5:3 G5 E5:2 r E5 F#5 G5 | A5:6 E5:2 C#5:4 r",
                "stabs": OFFBEATS,
                "bass": BOUNCING_BASS,
            },
            BOUNCE,
            SNARE_FILL,
        ),
        "answer": Section(
            "D | F#m7 | G | A | D | Bm7 | Em7 A | D",
            {
                "lead": HOOK + "B5:3 G5 E5:2 A5:3 E5 C#5:2 | D5:8 r",
                "bell": """
                    r:16 | r:8 A5:2 C#6 E6:4 | r:16 | r:8 A5:2 B5 C#6 E6 |
                    D6:8 r | r:8 F#6:2 D6 B5:4 | r:16 | r:4 A5:2 D6 F#6 E6 D6:4
                """,
                "stabs": OFFBEATS,
                "arp": "8:1 5 10 5 12 5 10 5 8 5 10 5 12 10 8 5",
                "bass": BOUNCING_BASS,
            },
            BOUNCE,
            TOM_FILL,
        ),
        "soar": Section(
            "Gmaj7 | A | F#m7 | Bm7 | Em7 | F#m7 | Bb | C",
            {
                "saw": """
                    B4:6 D5 F#5:4 | E5:10 r:2 C#5 E5 | A5:6 F#5 E5:4 | F#5:4 E5:2 D5:6 r:2 B4 |
                    E5:6 G5 B5:4 | A5:8 F#5:4 A5 | Bb5:6 F5 Bb5:4 | C6:6 G5 E5:2 r
                """,
                "pad": "*:16",
                "arp": "1:1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5",
                "bass": "1:6! 1:2 5:4 8:2 5",
            },
            STRIDE,
            SNARE_FILL,
            level=0.5,
        ),
        "stands": Section(
            "Bm7 | G | D | A | Bm7 | G | Em7 | Asus4 A",
            {
                "bell": """
                    r:8 F#5:2 A5 B5:4 | D6:3 B5 G5:4 r:6 | r:8 F#5:2 A5 D6:4 | C#6:3 A5 E5:4 r:6 |
                    r:8 F#5:2 A5 B5:4 | D6:3 E6 D6:4 B5:6 | G5:4 B5 D6 E6 | D6:8 C#6
                """,
                "lead": """
                    r:16 | r:10 B4:2 D5 E5 | F#5:4 r:12 | r:10 E5:2 C#5 A4 |
                    B4:4 r:12 | r:16 | r:16 | r:8 A4:2 B4 C#5 E5
                """,
                "stabs": "*:2! r:1 *:2 r:1 *:3! r:7",
                "bass": "1:3! 1 1:4 r:2 5:1 7 8:2",
            },
            STANDS,
            ROLL,
        ),
    },
)

MINOR_HOOK = """
    D5:2 F#5:1 r F#5:2 G5:1 F#5:3 D5:2 B4 C#5 | D5:3 C#5 B4:2 F#5:6 r:2 |
    D5:2 G5:1 r G5:2 A5:1 G5:3 D5:2 B4 D5     | C#5:3 E5 G5:2 F#5:6 r:2 |
"""
RUNNING_BASS = "1:2! 1:1 1 8:2 1:1 1 1:2! 1:1 1 8:2 5"
NERVES = "8:1! 5 1 8! 5 1 10! 5 8! 5 1 8! 5 1 10! 8"

MATCH_POINT = Song(
    bpm=166,
    reverb_seconds=1.2,
    drum_level=-1,
    order="hook answer climb hush",
    tracks={
        "lead": Track(pulse_lead, 0, echo=0.2, reverb=0.16),
        "saw": Track(saw_lead, 0, echo=0.25, reverb=0.25),
        "bell": Track(bell, -4, pan=0.25, echo=0.4, reverb=0.3),
        "stabs": Track(brass, -6, lowest="A3", spread=0.6, reverb=0.25),
        "pad": Track(pad, -8, lowest="A3", spread=0.8, reverb=0.4),
        "arp": Track(pluck, -8.5, lowest="A3", spread=0.55, echo=0.25),
        "bass": Track(growl_bass, -2.5, lowest="A1"),
    },
    sections={
        "hook": Section(
            "Bm | Bm | G | F#7 | Bm | Bm | Em | F#",
            {
                "lead": MINOR_HOOK
                + """
                    D5:2 F#5:1 r F#5:2 G5:1 F#5:3 D5:2 F#5 A5 | B5:3 A5 F#5:2 D5:6 r:2 |
                    G5:3 F#5 E5:2 B4:3 E5 G5:2 | F#5:6 C#5:2 A#4:4 r
                """,
                "arp": NERVES,
                "bass": RUNNING_BASS,
            },
            SPRINT,
            SNARE_FILL,
        ),
        "answer": Section(
            "Bm | Bm | G | F#7 | Bm | G | C F#7 | Bm",
            {
                "lead": MINOR_HOOK
                + """
                    F#5:2 B5:1 r B5:2 C#6:1 D6:3 C#6:2 B5 F#5 | B5:3 A5 G5:2 D5:6 r:2 |
                    C6:3 G5 E5:2 A#5:3 F#5 C#5:2 | B5:8 r
                """,
                "stabs": "*:2! r:4 *:2 r:4 *:2 r",
                "arp": NERVES,
                "bass": RUNNING_BASS,
            },
            SPRINT,
            TOM_FILL,
        ),
        "climb": Section(
            "Em | F#m | G | A | Bm | G | F#sus4 | F#",
            {
                "saw": """
                    B4:6 E5 G5:4 | F#5:10 E5:2 C#5:4 | D5:6 G5 B5:4 | A5:10 G5:2 E5:4 |
                    F#5:6 B5 C#6:4 | D6:6 B5 G5:4 | B5:12 C#6:2 B5 | A#5:12 r:4
                """,
                "pad": "*:16",
                "arp": "1:1 3 5 8 3 5 8 10 5 8 10 12 10 8 5 3",
                "bass": "1:2! 8 1 8 1! 8 1 8",
            },
            STRIDE,
            TOM_FILL,
            level=0.5,
        ),
        "hush": Section(
            "Bm | C | Bm | C | Em | G | F#sus4 | F#7",
            {
                "bell": """
                    B5:3 F#5 B5:10 | C6:3 G5 E5:10 | B5:3 F#5 D6:10 | C6:3 G5 E6:10 |
                    E6:3 B5 G5:2 E6:3 B5 G5:2 | D6:3 B5 G5:2 D6:3 B5 G5:2 |
                    C#6:3 B5 F#5:2 C#6:3 B5 F#5:2 | F#5:2 A#5 C#6 E6 F#6:4 r
                """,
                "pad": "*:16",
                "arp": "1:1! 1 8 1 1! 1 8 1 1! 1 8 1 1! 8 5 8",
                "bass": "1:3! 1 r:2 1:3! 1 r:2",
            },
            HEARTBEAT,
            ROLL,
        ),
    },
)

STROLL = """
    A4:2 D5 F#5:3 E5:1 D5:4 r:2 A4 | B4:2 D5 G5:3 F#5:1 E5:2 D5:4 r:2 |
    F#5:3 A5 F#5:2 D5:4 B4 | C#5:3 E5 A5:6 r:4 |
"""

WARM_UP = Song(
    bpm=122,
    swing=0.2,
    reverb_seconds=1.3,
    drum_level=-2,
    quality=-1,
    order="stroll again lights steps",
    tracks=RALLY.tracks,
    sections={
        "stroll": Section(
            "D | G | Bm7 | A | D | G | Em7 | A",
            {
                "lead": STROLL
                + """
                    A4:2 D5 F#5:3 G5:1 A5:4 r:2 F#5 | G5:3 B5 G5:2 D5:6 r:2 |
                    E5:2 G5 B5:3 A5:1 G5:4 E5 | E5:6 C#5:2 A4:4 r
                """,
                "stabs": OFFBEATS,
                "bass": "1:3! 5 8:2 r 5 1 5",
            },
            STANDS,
            SNARE_FILL,
        ),
        "again": Section(
            "D | G | Bm7 | A | G | F#m7 | Em7 A | D",
            {
                "lead": STROLL + "B5:6 G5:2 D5:8 | A5:6 F#5:2 C#5:8 | G5:4 E5 C#5 E5 | D5:10 r:6",
                "arp": "1:2 5 8 10 12 10 8 5",
                "bass": BOUNCING_BASS,
            },
            BOUNCE,
            TOM_FILL,
        ),
        "lights": Section(
            "Bm7 | Em7 | A | Dmaj7 | Gmaj7 | Em7 | F#sus4 | F#",
            {
                "saw": """
                    F#5:8 D5:4 F#5 | G5:6 E5:2 B4:8 | C#5:4 E5 A5:6 G5:2 | F#5:12 r:4 |
                    B5:6 A5:2 F#5:4 D5 | E5:6 G5:2 B5:8 | B5:8 F#5 | A#5:8 C#5:4 r
                """,
                "pad": "*:16",
                "bass": "1:6! 1:2 5:4 8:2 5",
            },
            STRIDE,
            SNARE_FILL,
        ),
        "steps": Section(
            "G | A | F#m7 | Bm7 | G | A | Em7 | A7",
            {
                "bell": """
                    D6:3 B5 G5:10 | E6:3 C#6 A5:10 | C#6:3 A5 F#5:4 A5:2 C#6:4 | D6:3 B5 F#5:10 |
                    G5:2 B5 D6:12 | A5:2 C#6 E6:12 | D6:4 B5 G5 E5 | A5:4 G5 E5 C#5
                """,
                "stabs": OFFBEATS,
                "bass": BOUNCING_BASS,
            },
            STANDS,
            ROLL,
        ),
    },
)

CHALLENGE = """
    B4:3 D5 F#5:2 B5:4 A5:2 F#5 | A5:3 E5 C#5:2 E5:6 r:2 |
    B4:3 D5 G5:2 B5:4 A5:2 G5 | F#5:3 D5 A4:2 D5:6 r:2 |
"""

TOP_RUNG = Song(
    bpm=150,
    reverb_seconds=1.3,
    drum_level=-1,
    quality=-1,
    order="challenge reply height breath challenge",
    tracks=MATCH_POINT.tracks,
    sections={
        "challenge": Section(
            "Bm | A | G | D | Em | Bm | G | F#",
            {
                "saw": CHALLENGE
                + "E5:3 G5 B5:6 G5:4 | F#5:3 D5 B4:6 D5:4 | G5:4 B5 G5 D5 | C#5:6 F#5 r:4",
                "stabs": OFFBEATS,
                "bass": RUNNING_BASS,
            },
            SPRINT,
            SNARE_FILL,
        ),
        "reply": Section(
            "Bm | A | G | D | Em | G | F#7 | Bm",
            {
                "lead": CHALLENGE
                + "G5:3 B5 E6:6 B5:4 | D6:3 B5 G5:10 | A#5:4 F#5 E5 C#5 | B4:12 r:4",
                "arp": NERVES,
                "bass": BOUNCING_BASS,
            },
            BOUNCE,
            TOM_FILL,
        ),
        "height": Section(
            "D | A | Bm | G | D | A | Em | F#",
            {
                "saw": """
                    A5:8 F#5:4 A5 | C#6:6 B5:2 A5:8 | D6:6 C#6:2 B5:4 F#5 | G5:12 r:4 |
                    F#5:4 A5 D6:8 | E6:6 C#6:2 A5:8 | B5:4 G5 E5 G5 | F#5:12 r:4
                """,
                "pad": "*:16",
                "arp": "1:1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5",
                "bass": "1:2! 8 1 8 1! 8 1 8",
            },
            STRIDE,
            TOM_FILL,
            level=0.5,
        ),
        "breath": Section(
            "Gmaj7 | F#m7 | Em7 | Bm | Gmaj7 | A | F#sus4 | F#",
            {
                "bell": """
                    F#5:6 B5:10 | E5:6 A5:10 | D5:6 G5 B5:4 | F#5:12 r:4 |
                    B5:6 D6:10 | C#6:6 E6:10 | C#6:8 B5 | A#5:8 F#5
                """,
                "pad": "*:16",
                "bass": "1:3! 1 r:2 1:3! 1 r:2",
            },
            HEARTBEAT,
            ROLL,
        ),
    },
)

SONGS = {"rally": RALLY, "match_point": MATCH_POINT, "warm_up": WARM_UP, "top_rung": TOP_RUNG}
