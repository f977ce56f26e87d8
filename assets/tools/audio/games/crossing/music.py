"""Lilyhop's tune: a swung stroll, whose melody hops and then waits."""

from ...instruments import electric_piano, flute, marimba, upright_bass
from ...song import Section, Song, Track

SHUFFLE = """
    kick  X.......X....... | X.......X.....o.
    snare ....x.......x...
    hat   x.o.x.oox.o.x.oo
"""
TURN = """
    kick    X.......X.......
    snare   ....x...x.o.....
    hightom ............x.o.
    lowtom  ..............x.
"""
CHOPS = "r:4 *:2 r:6 *:2 r"

HOP = Song(
    bpm=116,
    swing=0.22,
    reverb_seconds=1.1,
    drum_level=-4,
    order="bank stream",
    tracks={
        "marimba": Track(marimba, 0, lowest="F4", echo=0.15, reverb=0.2),
        "flute": Track(flute, -1, pan=-0.2, echo=0.2, reverb=0.3),
        "piano": Track(electric_piano, -7, lowest="A3", spread=0.6, reverb=0.2),
        "bass": Track(upright_bass, -2, lowest="A1"),
    },
    sections={
        "bank": Section(
            "F | Dm7 | Gm7 | C | F | Bb | Gm7 C | F",
            {
                "marimba": """
                    C5:2 r F5 r A5:1 G5 F5:2 A5:4 | D5:2 r F5 r A5:1 C6 A5:2 F5:4 |
                    G5:2 r Bb5 r D6:1 C6 Bb5:2 G5 F5 | E5:3 G5 C6:2 r:4 G5:1 A5 G5 E5 |
                    C5:2 r F5 r A5:1 G5 F5:2 C6:4 | D6:3 C6:1 Bb5:2 F5 r D5 F5:4 |
                    G5:2 Bb5 D6 Bb5 C6:3 G5:1 E5:2 G5 | F5:4 r:2 C5:1 D5 F5:2 r:6
                """,
                "piano": CHOPS,
                "bass": "1:3! r:1 5:3 r:1 8:3 r:1 5:2 3",
            },
            SHUFFLE,
            TURN,
        ),
        "stream": Section(
            "Bb | C | Am7 | Dm7 | Gm7 | Am7 | Bb | C",
            {
                "flute": """
                    F5:6 D5:2 F5:4 Bb5 | G5:8 r:2 E5 G5 A5 | C6:6 A5:2 G5:4 E5 | F5:4 A5 D5:6 r:2 |
                    D5:6 F5:2 G5:4 Bb5 | A5:4 G5:2 E5:6 C6:4 | D6:6 Bb5:2 F5:4 Bb5 | C6:8 G5:4 r
                """,
                "marimba": "r:2 5:2 8 5 r 5 10 8",
                "piano": "*:6 r:2 *:4 r",
                "bass": "1:4! 3 5 3",
            },
            SHUFFLE,
            TURN,
        ),
    },
)

SONGS = {"hop": HOP}
