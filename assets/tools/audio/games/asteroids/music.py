"""Driftrock's tunes. Each melody opens with a rising fifth."""

from ...instruments import bell, brass, growl_bass, hollow_lead, pad, pluck, saw_lead
from ...song import Section, Song, Track

CRUISE = """
    kick  X.......X.x..... | X.....x.X.......
    snare ....x.......X...
    hat   x.X.x.Xox.X.x.Xo
"""
BURN = """
    kick  X...X...X...X...
    snare ....X.......X...
    hat   xo.oxo.oxo.oxo.o
    open  ..x...x...x...x.
"""
WEIGHTLESS = """
    kick   X..x............
    lowtom ................ | ..........o.x...
    hat    ..o...x...o...x.
"""
BARRAGE = """
    kick  X..x..X...X..... | X..x..X...X...x.
    snare ....X.......X... | ....X....o..X..o
    hat   XoxoXoxoXoxoXoxo
"""
WAR_DRUMS = """
    kick    X.....X.....X...
    lowtom  ..xo...oX.xo....
    hightom ....x.........xo
    snare   ................ | ............X...
    hat     x.x.x.x.x.x.x.x.
"""
TOM_FILL = """
    kick    X.....x.X.......
    snare   ....X...........
    hat     x.x.x.x.........
    hightom ........X.xX....
    lowtom  ............X.xx
"""
BREAK_FILL = """
    kick    X..x..X.........
    snare   ....X..oXxoX....
    hightom ............Xx..
    lowtom  ..............Xx
"""
ROLL = """
    kick  X...x...X...x...
    snare ....o.o.ooooxxxX
    riser ..X.............
"""

BEACON = """
    D5:4 A5:8 G5:2 F5 | E5:6 F5:2 D5:6 r:2 | r:2 D5 F5 A5:6 G5:2 F5 | G5:6 E5:2 C5:6 r:2 |
"""
ENGINE = "1:2! 1 1 8:1 1 1:2! 1 8 1"
STARS = "1:1 5 8 5 10 8 5 8 1 5 8 12 10 8 5 8"

DRIFT = Song(
    bpm=112,
    reverb_seconds=2.8,
    drum_level=-2.5,
    order="beacon reply horizon void",
    tracks={
        "lead": Track(hollow_lead, -0.5, echo=0.35, reverb=0.35),
        "saw": Track(saw_lead, -0.5, echo=0.35, reverb=0.4),
        "bell": Track(bell, -5, spread=0.4, echo=0.55, reverb=0.5),
        "pad": Track(pad, -7.5, lowest="G3", spread=0.8, reverb=0.5),
        "arp": Track(pluck, -8, lowest="G3", spread=0.55, echo=0.45, reverb=0.2),
        "bass": Track(growl_bass, -2, lowest="A1"),
    },
    sections={
        "beacon": Section(
            "Dm | Dm7 | Bbmaj7 | C | Dm | F | Gm7 | Asus4 A",
            {
                "lead": BEACON
                + """
                    D5:4 A5:8 G5:2 A5 | C6:6 A5:2 F5:6 r:2 |
                    r:2 D5 F5 G5:6 F5:2 D5 | E5:12 r:4
                """,
                "pad": "*:16 | * | * | * | * | * | * | *:8 *",
                "arp": "1:2 r:1 5 r:2 8 r:1 5 r:2 10 5",
                "bass": ENGINE,
            },
            CRUISE,
            TOM_FILL,
        ),
        "reply": Section(
            "Dm | Dm7 | Bbmaj7 | C | Gm7 | Bbmaj7 | Asus4 A | Dm",
            {
                "lead": BEACON
                + "Bb5:6 A5:2 G5:4 D5 | F5:6 G5:2 A5:6 F5:2 | E5:6 D5:2 C#5:4 E5 | D5:12 r:4",
                "bell": """
                    r:16 | r:10 A5:2 C6 D6 | F6:8 r | r:10 G5:2 C6 E6 |
                    D6:8 r | r:16 | r:16 | r:4 A5:2 D6 E6 F6:6
                """,
                "pad": "*:16 | * | * | * | * | * | *:8 * | *:16",
                "arp": STARS,
                "bass": ENGINE,
            },
            CRUISE,
            BREAK_FILL,
            crash=False,
        ),
        "horizon": Section(
            "Bb | C | Am7 | Dm | Gm7 | C | Ebmaj7 | Asus4 A",
            {
                "saw": """
                    F5:3 D5 F5:2 Bb5:6 A5:2 | G5:3 E5 G5:2 C6:6 Bb5:2 | A5:6 G5:2 E5:4 G5 |
                    F5:3 E5 D5:6 r:4 | D5:3 G5 Bb5:2 D6:6 C6:2 | C6:6 G5:2 E5:4 G5 |
                    Bb5:6 G5:2 D5:4 G5 | A5:12 r:4
                """,
                "pad": "*:16 | * | * | * | * | * | * | *:8 *",
                "arp": STARS,
                "bass": "1:2! 8:1 1 1:2 8:1 1 1:2! 8:1 1 5:2 8",
            },
            BURN,
            TOM_FILL,
            level=0.5,
        ),
        "void": Section(
            "Dm | Ebmaj7 | Bbmaj7 | Asus4 A",
            {
                "bell": "D5:4 A5:12 | Eb5:4 Bb5:12 | F5:4 D6:8 A5:4 | E6:8 C#6:4 A5",
                "pad": "*:16! | *! | *! | *:8! *!",
                "arp": "1:2 5 8 5 10 5 8 5",
                "bass": "1:12 1:4",
            },
            WEIGHTLESS,
            ROLL,
            level=-1,
        ),
    },
)

ALARM = """
    D5:2 A5:4 G5:1 A5 F5:3 E5 D5:2 | A4:2 D5 F5 E5:1 D5 A5:6 r:2 |
    Eb5:2 Bb5:4 A5:1 Bb5 G5:3 F5 Eb5:2 | F5:3 Eb5 D5:8 r:2 |
"""
GALLOP = "1:1! 1 8 1! 1 8 1! 1 8 1 1! 1 8 1 5 8"
SHARDS = "8:1! 5 3 10! 8 5 12! 10 8! 5 3 10! 8 5 8 10"

STORM = Song(
    bpm=150,
    reverb_seconds=2.0,
    drum_level=-1,
    order="alarm pursuit eye breakout",
    tracks={
        "saw": Track(saw_lead, 0, echo=0.25, reverb=0.25),
        "hollow": Track(hollow_lead, -1.5, echo=0.35, reverb=0.35),
        "bell": Track(bell, -7, spread=0.4, echo=0.5, reverb=0.4),
        "stabs": Track(brass, -6, lowest="F3", spread=0.6, reverb=0.3),
        "pad": Track(pad, -8, lowest="G3", spread=0.8, reverb=0.5),
        "arp": Track(pluck, -8.5, lowest="G3", spread=0.6, echo=0.35),
        "bass": Track(growl_bass, -1.5, lowest="A1"),
    },
    sections={
        "alarm": Section(
            "Dm | Dm | Eb | Dm | Bb | Gm | Eb | A",
            {
                "saw": ALARM
                + """
                    F5:2 Bb5:4 A5:1 Bb5 D6:3 C6 Bb5:2 | G5:3 A5 Bb5:2 D5:6 r:2 |
                    Eb5:3 G5 Bb5:2 G5:3 F5 Eb5:2 | E5:6 C#5:2 A4:4 r
                """,
                "stabs": "*:2! r:1 *:2 r:1 *:3 r:7 | r:10 *:2 r *",
                "bass": GALLOP,
            },
            BARRAGE,
            BREAK_FILL,
        ),
        "pursuit": Section(
            "Dm | Dm | Eb | Dm | Bb | Gm | A7 | Dm",
            {
                "saw": ALARM
                + """
                    F5:2 Bb5:4 A5:1 Bb5 D6:3 C6 Bb5:2 | D6:3 Bb5 G5:2 Bb5:4 D6 |
                    C#6:3 A5 G5:2 E5 G5 F5 E5 | D5:10 r:6
                """,
                "pad": "*:16",
                "arp": SHARDS,
                "bass": GALLOP,
            },
            BARRAGE,
            TOM_FILL,
        ),
        "eye": Section(
            "Gm | Gm | Dm | Dm | Eb | Cm | Asus4 | A",
            {
                "hollow": """
                    G4:4 D5:12 | ~:4 C5 Bb4 G4 | A4:12 F4:4 | D4:8 r |
                    Eb4:4 Bb4:12 | C5:6 D5:2 Eb5:8 | D5:8 E5 | C#5:8 E5:4 A5
                """,
                "bell": "r:16 | r:16 | r:16 | r:4 A5:3 D6 F6:6 | r:16 | r:16 | r:16 | r:16",
                "pad": "*:16",
                "arp": "8:2 8:1 8 12:2 8:1 8 10:2 8:1 8 12:2 10",
                "bass": "1:6! 1 1:2 8",
            },
            WAR_DRUMS,
            ROLL,
            level=-0.5,
        ),
        "breakout": Section(
            "Bb | C | Dm | F | Gm | Bb | Eb | A7",
            {
                "saw": """
                    D6:6 Bb5 F5:4 | G5:6 C6 E5:4 | F5:3 G5 A5:10 | r:2 A5 G5 A5 C6:4 A5 |
                    Bb5:6 D6 G5:4 | F5:6 Bb5 D6:4 | Eb6:6 Bb5 G5:4 | A5:6 G5:2 E5 C#5 A4 r
                """,
                "stabs": "*:3! r *:3 r *:2 r",
                "pad": "*:16",
                "arp": SHARDS,
                "bass": "1:2! 8:1 1 1:2 8:1 1 1:2! 8:1 1 1:2 8:1 5",
            },
            BURN,
            BREAK_FILL,
        ),
    },
)

TIDE = """
    G4:2 D5:6 r:2 Bb4 C5 D5 | F5:6 D5:2 Bb4:6 r:2 | G4:2 Eb5:6 r:2 D5 C5 Bb4 | A4:6 C5:2 F4:6 r:2 |
"""
SWELL = "1:3! 1 8:2 1:3! 5 8:2"

UNDERTOW = Song(
    bpm=124,
    reverb_seconds=2.4,
    drum_level=-2,
    quality=-1,
    order="tide turn deep surface",
    tracks=DRIFT.tracks,
    sections={
        "tide": Section(
            "Gm | Bb | Eb | F | Gm | Bb | Cm | D",
            {
                "lead": TIDE
                + """
                    G4:2 D5:6 r:2 D5 F5 G5 | Bb5:6 F5:2 D5:6 r:2 |
                    Eb5:3 G5 Eb5:2 C5:4 G4 | A4:8 F#4:4 r
                """,
                "arp": "1:1 r 8 5 r 8 10 r 8 5 r 8 12 10 8 5",
                "bass": SWELL,
            },
            CRUISE,
            TOM_FILL,
        ),
        "turn": Section(
            "Gm | Bb | Eb | F | Cm | Eb | D | Gm",
            {
                "saw": TIDE + "C5:3 Eb5 G5:10 | Bb5:6 G5:2 Eb5:8 | F#5:4 A5 D5 F#5 | G5:12 r:4",
                "pad": "*:16",
                "arp": STARS,
                "bass": SWELL,
            },
            BURN,
            BREAK_FILL,
        ),
        "deep": Section(
            "Ebmaj7 | Dm7 | Cm7 | Gm | Ebmaj7 | Dm7 | Cm7 | Dsus4 D",
            {
                "bell": """
                    Eb5:4 Bb5:8 D6:4 | C6:6 A5:10 | C5:4 G5:8 Bb5:4 | D5:12 r:4 |
                    G5:4 D6:8 Bb5:4 | A5:6 F5:10 | G5:4 Eb5 C5 Eb5 | D5:8 A5
                """,
                "pad": "*:16 | * | * | * | * | * | * | *:8 *",
                "bass": "1:10 5:2 8:4",
            },
            WEIGHTLESS,
            ROLL,
            level=-1,
        ),
        "surface": Section(
            "Bb | F | Gm | Eb | Bb | F | Cm | D7",
            {
                "saw": """
                    Bb4:2 F5:6 Bb5:4 F5 | A5:6 G5:2 F5:4 C5 |
                    D5:3 G5 Bb5:6 A5:2 G5 | G5:10 r:2 Eb5 G5 |
                    F5:3 Bb5 D6:6 C6:2 Bb5 | C6:6 A5:2 F5:8 | G5:4 C6 G5 Eb5 | D5:4 F#5 A5 r
                """,
                "pad": "*:16",
                "arp": SHARDS,
                "bass": ENGINE,
            },
            BURN,
            TOM_FILL,
            level=0.5,
        ),
    },
)

JAWS = """
    E4:2 B4:4 r:2 E4:1 E4 G4:2 A4 Bb4 | B4:3 G4 E4:6 r:4 |
    F4:2 C5:4 r:2 F4:1 F4 A4:2 B4 C5 | B4:3 G4 E4:6 r:4 |
"""
GRIND = "1:2! 1:1 1 1:2 8 1:1! 1 1:2 5 8"

DREDGER = Song(
    bpm=152,
    reverb_seconds=1.8,
    drum_level=-1,
    quality=-1,
    order="jaws chains siege hull jaws",
    tracks=STORM.tracks,
    sections={
        "jaws": Section(
            "Em | Em | F | Em | C | Am | F | B",
            {
                "saw": JAWS
                + "C5:3 E5 G5:6 E5:4 | A5:3 E5 C5:6 A4:4 | A4:3 C5 F5:6 C5:4 | D#5:6 F#5:2 B4:4 r",
                "stabs": "*:2! r:4 *:2 r:8",
                "bass": GRIND,
            },
            WAR_DRUMS,
            BREAK_FILL,
        ),
        "chains": Section(
            "Em | Em | F | Em | Am | C | B7 | Em",
            {
                "saw": JAWS + "E5:3 A5 C6:6 A5:4 | G5:3 E5 C5:6 E5:4 | F#5:4 A5 D#5 B4 | E5:12 r:4",
                "pad": "*:16",
                "arp": SHARDS,
                "bass": GALLOP,
            },
            BARRAGE,
            TOM_FILL,
        ),
        "siege": Section(
            "C | D | Bm | Em | C | D | F | B",
            {
                "saw": """
                    C5:2 G5:10 E5:4 | F#5:6 A5 D5:4 | B4:2 F#5:10 D5:4 | G5:6 F#5:2 E5:8 |
                    E5:2 G5 C6:8 G5:4 | A5:6 D6 A5:4 | C6:6 A5 F5:4 | F#5:8 B5:4 r
                """,
                "stabs": "*:3! r *:3 r *:2 r",
                "arp": STARS,
                "bass": GRIND,
            },
            BURN,
            BREAK_FILL,
            level=0.5,
        ),
        "hull": Section(
            "Am | Em | F | Em | Am | C | Bsus4 | B",
            {
                "hollow": """
                    A4:4 E5:12 | G5:6 E5:2 B4:8 | F4:4 C5:12 | B4:8 r |
                    C5:4 E5 A5:8 | G5:6 E5:2 C5:8 | E5:8 F#5 | D#5:8 B4:4 r
                """,
                "pad": "*:16",
                "bass": "1:6! 1 1:2 8",
            },
            WEIGHTLESS,
            ROLL,
            level=-1,
        ),
    },
)

SONGS = {"drift": DRIFT, "storm": STORM, "undertow": UNDERTOW, "dredger": DREDGER}
