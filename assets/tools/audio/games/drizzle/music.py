"""Drizzle's tune: a flute that wanders over a patter of marimba."""

from ...instruments import flute, marimba, upright_bass
from ...song import Section, Song, Track

PATTER = """
    kick  X.......x.x.....
    snare ....o.......x...
    hat   x.o.o.o.x.o.o.oo
"""

GARDEN = Song(
    bpm=104,
    reverb_seconds=1.2,
    drum_level=-6,
    order="stroll",
    tracks={
        "flute": Track(flute, 0, echo=0.2, reverb=0.3),
        "marimba": Track(marimba, -6, lowest="G3", pan=0.3, reverb=0.2),
        "bass": Track(upright_bass, -2, lowest="A1"),
    },
    sections={
        "stroll": Section(
            "G | Em7 | C | D | G | Bm7 | Am7 D | G",
            {
                "flute": """
                    B4:3 D5:1 G5:4 A5:2 B5:6 | G5:3 E5:1 D5:4 E5:6 r:2 |
                    E5:3 G5:1 C6:4 B5:2 G5:6 | A5:6 F#5:2 D5:4 r |
                    B4:3 D5:1 G5:4 B5:2 D6:6 | B5:3 A5:1 F#5:4 D5:6 r:2 |
                    E5:2 G5 C6:4 A5:2 F#5 E5 F#5 | G5:10 r:6
                """,
                "marimba": "1:2 5 8 5 10 5 8 5",
                "bass": "1:6! 5:2 8:4 5",
            },
            PATTER,
            PATTER,
        ),
    },
)

SONGS = {"garden": GARDEN}
