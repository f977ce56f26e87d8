"""The launcher's tune."""

from ...instruments import electric_piano, flute, marimba, pad, upright_bass
from ...song import Section, Song, Track

AMBLE = """
    kick  X......o..x..... | X......o..x...o.
    snare ....o.......o...
    hat   x.o.x.oox.o.x.oo
"""
TURN = """
    kick    X......o..x.....
    snare   ....o.......o..o
    hat     x.o.x.oox.o.....
    lowtom  .............o..
"""
COMPING = "*:6 *:4 r:2 *:3 r:1 | *:7 *:3 *:6"
STROLL = "1:6! 1:1 r 5:4 8:2 5 | 1:6! 5:2 8:3 5 1:2"

MENU = Song(
    bpm=94,
    swing=0.24,
    reverb_seconds=2.0,
    drum_level=-7,
    order="evening again",
    tracks={
        "flute": Track(flute, 0, echo=0.25, reverb=0.35),
        "marimba": Track(marimba, -4, lowest="F4", spread=0.35, echo=0.3, reverb=0.3),
        "keys": Track(electric_piano, -3, lowest="G3", spread=0.5, reverb=0.3),
        "pad": Track(pad, -12, lowest="A3", spread=0.8, reverb=0.5),
        "bass": Track(upright_bass, -3, lowest="A1"),
    },
    sections={
        "evening": Section(
            "Fmaj7 | Am7 | Bbmaj7 | Csus4 C | Dm7 | Am7 | Gm7 | Csus4 C7",
            {
                "marimba": """
                    r:2 A4 C5 E5:4 C5:2 G5:4 | E5:6 D5:2 C5:4 r | r:2 D5 F5 A5:4 F5:2 D5:4 |
                    G5:6 F5:2 E5:4 r | r:2 F5 A5 C6:4 A5:2 F5:4 | G5:3 E5 C5:6 r:2 A4 |
                    Bb4:3 D5 F5:4 A5 G5:2 | G5:8 r
                """,
                "keys": COMPING,
                "bass": STROLL,
            },
            AMBLE,
            TURN,
            crash=False,
        ),
        "again": Section(
            "Bbmaj7 | C | Am7 | Dm7 | Gm7 | Am7 | Bbmaj7 Bbm | Csus4 C7",
            {
                "flute": """
                    r:2 D5 F5 A5:8 G5:2 | G5:6 E5:2 C5:6 r:2 | r:2 C5 E5 G5:6 A5:2 G5 |
                    F5:6 E5:2 D5:6 r:2 | r:2 Bb4 D5 F5:6 G5:4 | E5:6 G5:2 C6:6 A5:2 |
                    A5:4 F5 Db5 F5 | G5:10 r:6
                """,
                "marimba": "r:16 | r:10 5:2 8 10",
                "keys": COMPING,
                "pad": "*:16 | *:16 | *:16 | *:16 | *:16 | *:16 | *:8 * | *:8 *",
                "bass": STROLL,
            },
            AMBLE,
            TURN,
            crash=False,
        ),
    },
)

SONGS = {"menu": MENU}
