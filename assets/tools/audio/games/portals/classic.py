"""Classic's tunes, for a waiting room and for tiptoe. Both leave room for the narrator."""

from ...instruments import bell, electric_piano, flute, marimba, pluck, upright_bass
from ...song import Section, Song, Track

BOSSA = """
    kick  x..ox..ox..ox..o
    snare o..o..o...o..o.. | ..o..o..o..o..o.
    hat   o.o.o.o.o.o.o.o.
"""
CHOPS = "*:3 r *:2 r:2 *:3 r:3"
WALK = "1:6! 5:2 5:6 1:2"

WAITING = Song(
    bpm=96,
    reverb_seconds=1.8,
    drum_level=-9,
    order="lobby annex",
    tracks={
        "vibes": Track(bell, -3, echo=0.25, reverb=0.35),
        "wood": Track(marimba, -4, pan=0.3, echo=0.2, reverb=0.3),
        "piano": Track(electric_piano, -5, lowest="F3", spread=0.5, reverb=0.25),
        "bass": Track(upright_bass, 0, lowest="A1"),
    },
    sections={
        "lobby": Section(
            "Dm7 | G7 | Cmaj7 | Am7 | Dm7 | E7 | Am7 | A7",
            {
                "vibes": """
                    r:2 A5 C6:3 A5 F5:6 | r:4 B5:2 A5 G5:8 | r:2 G5 B5:3 G5 E5:6 | r:10 E5:2 G5 A5 |
                    C6:6 A5:2 F5:4 D5 | G#5:6 B5:2 D6:8 | C6:3 B5 A5:10 | r:8 C#6:4 E6
                """,
                "piano": CHOPS,
                "bass": WALK,
            },
            BOSSA,
            crash=False,
        ),
        "annex": Section(
            "Fmaj7 | Fm7 | Em7 | A7 | Dm7 | Bbmaj7 | E7 | A7",
            {
                "wood": """
                    E5:3 C5 A4:2 r:8 | Eb5:3 C5 Ab4:2 r:8 | D5:3 B4 G4:2 r B4 D5:4 | C#5:8 r |
                    F5:3 D5 A4:2 r:8 | F5:3 D5 A5:2 r:8 | G#5:3 E5 D5:2 B4:8 | A4:2 C#5 E5 G5:6 r:4
                """,
                "piano": CHOPS,
                "bass": WALK,
            },
            BOSSA,
            crash=False,
        ),
    },
)

TANGO = """
    kick  x.....o.x...x...
    snare ....o.......o.o.
    hat   o.o.o.o.o.o.o.o.
"""
HABANERA = "1:6! 5:2 8:4 5"

AFTER_HOURS = Song(
    bpm=112,
    reverb_seconds=1.6,
    drum_level=-8,
    order="tiptoe dash",
    tracks={
        "reed": Track(flute, -3, echo=0.2, reverb=0.3),
        "wood": Track(marimba, -3, pan=-0.3, echo=0.2, reverb=0.3),
        "strings": Track(pluck, -6, lowest="F3", spread=0.6, reverb=0.25),
        "bass": Track(upright_bass, 0, lowest="A1"),
    },
    sections={
        "tiptoe": Section(
            "Dm | Dm | A7 | A7 | Gm | Dm | E7 | A7",
            {
                "wood": """
                    D5:2 r F5 r A5:3 G#5:1 A5:4 | r:6 F5:2 E5 D5 A4:4 |
                    C#5:2 r E5 r G5:3 F#5:1 G5:4 | r:6 E5:2 D5 C#5 A4:4 |
                    Bb4:2 r D5 r G5:3 A5:1 Bb5:4 | A5:6 F5:2 D5:8 |
                    B4:2 D5 E5 G#5 B5:4 G#5 | A5:4 r:8 A4:4
                """,
                "strings": "r:4 *:2 r:2 *:2 r:2 *:2 *",
                "bass": HABANERA,
            },
            TANGO,
            crash=False,
        ),
        "dash": Section(
            "Bb | F | Gm | Dm | Bb | F | E7 | A7",
            {
                "reed": """
                    F5:6 Bb5:2 D6:8 | C6:6 A5:2 F5:8 | G5:3 A5:1 Bb5:4 D6 Bb5 | A5:12 r:4 |
                    D6:6 C6:2 Bb5:4 F5 | A5:6 G5:2 F5:4 C5 | E5:4 G#5 B5 D6 | C#6:8 A5:4 r
                """,
                "strings": "1:2 5 8 5 10 8 5 8",
                "bass": HABANERA,
            },
            TANGO,
            crash=False,
        ),
    },
)

SONGS = {"waiting": WAITING, "after_hours": AFTER_HOURS}
