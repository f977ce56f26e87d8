"""Thaw's tune: a polka for bells, over an oom-pah."""

from ...instruments import bell, hollow_lead, pluck, upright_bass
from ...song import Section, Song, Track

SLEIGH = """
    kick  X...x...X...x...
    snare ..o...x...o...x.
    hat   x.oox.oox.oox.oo
"""
BACKING = {"chords": "r:2 * r * r * r *", "bass": "1:2! r 5 r 1 r 5 r"}

POLKA = Song(
    bpm=132,
    reverb_seconds=1.0,
    drum_level=-6,
    order="waddle skid",
    tracks={
        "bell": Track(bell, 0, echo=0.15, reverb=0.25),
        "reed": Track(hollow_lead, -2, reverb=0.2),
        "chords": Track(pluck, -8, lowest="A3", pan=-0.3),
        "bass": Track(upright_bass, -2, lowest="A1"),
    },
    sections={
        "waddle": Section(
            "F | C7 | C7 | F | F | Bb | C7 | F",
            {
                "bell": """
                    A5:2 C6 A5:1 G5 F5:2 C5:4 F5 | G5:2 Bb5 G5:1 F5 E5:2 C5:4 r |
                    E5:2 G5 C6 Bb5 G5:1 A5 Bb5:2 E5:4 | F5:2 A5 C6 D6 C6:4 r |
                    A5:2 C6 A5:1 G5 F5:2 C6:4 A5 | D6:2 Bb5 F5:1 G5 A5:2 Bb5:4 D6 |
                    C6:2 G5 E5 G5 Bb5:1 A5 G5:2 E5:4 | F5:4 C5:2 A5 F5:4 r
                """,
                **BACKING,
            },
            SLEIGH,
            SLEIGH,
        ),
        "skid": Section(
            "Dm | Am | Bb | F | Gm | Dm | G7 | C7",
            {
                "reed": """
                    D5:6 E5:2 F5:4 A5 | E5:6 C5:2 A4:8 | D5:6 C5:2 D5:4 F5 | C5:6 A4:2 F4:4 r |
                    Bb4:2 D5 G5:4 F5:2 D5 Bb4:4 | A4:2 D5 F5:4 E5:2 D5 A4:4 |
                    B4:4 D5 F5 G5 | E5:2 r G5 r Bb5:4 r
                """,
                **BACKING,
            },
            SLEIGH,
            SLEIGH,
        ),
    },
)

SONGS = {"polka": POLKA}
