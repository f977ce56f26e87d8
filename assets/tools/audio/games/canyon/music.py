"""Swiftgorge's tunes: a gallop that keeps climbing, a glide for the ice, and a queen's buzz."""

from ...instruments import (
    bell,
    brass,
    flute,
    growl_bass,
    pad,
    pluck,
    pulse_lead,
    round_bass,
    saw_lead,
)
from ...song import Section, Song, Track

DRIVE = """
    kick  X..x..X.X..x..X. | X..x..X.X.x...x.
    snare ....X.......X...
    hat   xoxoxoxoxoxoxoxo
"""
FILL = """
    kick    X..x..X.X.......
    snare   ....X...x.xxX...
    hightom .............x..
    lowtom  ..............xx
"""

FLIGHT = Song(
    bpm=152,
    reverb_seconds=1.4,
    drum_level=-2,
    order="run soar skim run dive dive",
    quality=0,
    tracks={
        "lead": Track(saw_lead, 0, echo=0.2, reverb=0.2),
        "horns": Track(brass, -6, lowest="G3", spread=0.4, reverb=0.2),
        "spray": Track(pluck, -8, lowest="E4", spread=0.7, echo=0.25),
        "air": Track(pad, -9, lowest="B3", reverb=0.4),
        "bass": Track(growl_bass, -2, lowest="A1"),
    },
    sections={
        "run": Section(
            "Em | Em | C | D | Em | G | Am | Bsus4 B",
            {
                "lead": """
                    E5:3 B4 E5:2 F#5 G5:6 | F#5:2 E5 D5 E5:6 B4:4 | C5:3 E5 G5:2 A5 G5:6 |
                    F#5:4 D5 A5:6 r:2 | E5:3 B4 E5:2 G5 B5:6 | A5:2 G5 A5 B5:6 D6:4 |
                    C6:3 B5 A5:2 E5:4 A5 | B5:8 F#5:4 D#5
                """,
                "horns": "*:2 r:1 *:2 r:1 *:2 r:8",
                "bass": "1:2! 1:1 1 1:2 8:1 1 1:2! 1:1 1 5:2 8",
            },
            DRIVE,
            FILL,
        ),
        "soar": Section(
            "C | D | Bm | Em | C | D | G | B",
            {
                "lead": """
                    G5:8 E5:4 G5 | A5:10 F#5:2 A5:4 | B5:6 D6 B5:4 | G5:6 F#5:2 E5:8 |
                    E5:4 G5 C6:8 | D6:6 A5 F#5:4 | G5:4 B5 D6 E6 | D#6:8 B5:6 r:2
                """,
                "spray": "1:1 5 8 5 10 8 5 8 1 5 8 5 10 8 5 3",
                "air": "*:16",
                "bass": "1:3! 1 8:2 1:3 1 5:2",
            },
            DRIVE,
            FILL,
        ),
        "skim": Section(
            "G | D | Am | Em | C | G | Am | B",
            {
                "lead": """
                    D5:2 G5 B5:4 A5:2 G5 D5:4 | F#5:2 A5 D6:4 C6:2 A5 F#5:4 | E5:3 A5 C6:2 B5:4 A5 |
                    G5:6 E5:2 B4:8 | E5:2 G5 C6:4 D6:2 C6 G5:4 | B5:3 D6 G6:2 D6:8 |
                    C6:2 B5 A5 E5 A5:4 C6 | B5:6 A5:2 F#5:6 r:2
                """,
                "air": "*:16",
                "horns": "r:2 *:2 r:2 *:2 r:8",
                "bass": "1:3! 1 8:2 1:3 1 5:2",
            },
            DRIVE,
            FILL,
        ),
        "dive": Section(
            "Am | Em | C | B",
            {
                "spray": "12:1 10 8 5 10 8 5 3 8 5 3 1 5 3 1 3",
                "horns": "*:6! *:6 *:4",
                "bass": "1:2! 1 1 1 1 1 5 8",
            },
            "kick X...X...X...X...\nopen ..x...x...x...x.",
            FILL,
        ),
    },
)

THIN_AIR = Song(
    bpm=140,
    reverb_seconds=1.8,
    drum_level=-3,
    order="glide crest hush glide crest",
    quality=0,
    tracks={
        "lead": Track(flute, 0, echo=0.25, reverb=0.3),
        "ice": Track(bell, -9, lowest="E4", spread=0.7, echo=0.25),
        "air": Track(pad, -8, lowest="B3", reverb=0.4),
        "bass": Track(round_bass, -1, lowest="A1"),
    },
    sections={
        "glide": Section(
            "G | D | Em | C | G | Bm | C | D",
            {
                "lead": """
                    B5:6 D6:2 G6:4 D6 | F#6:6 E6:2 D6:4 A5 | G5:3 B5 E6:10 | E6:4 D6:2 C6 G5:8 |
                    B5:6 A5:2 G5:4 D6 | F#6:6 D6:2 B5:8 | C6:3 E6 G6:2 E6:4 C6 | D6:12 r:4
                """,
                "ice": "1:2 5 8 10 8 5 8 5",
                "bass": "1:3! 1 1:2 5:3 5 8:2",
            },
            DRIVE,
            FILL,
        ),
        "hush": Section(
            "Em | Bm | C | G | Em | Bm | Am | D",
            {
                "lead": """
                    E5:12 G5:4 | F#5:8 D5 | E5:6 G5:2 C6:8 | B5:12 r:4 |
                    G5:4 B5 E6:8 | D6:6 B5:2 F#5:8 | A5:4 C6 E6 C6 | D6:12 r:4
                """,
                "ice": "8:4 5 10 5",
                "air": "*:16",
                "bass": "1:8 5:8",
            },
            "kick X.......X.......\nhat ..o...o...o...o.",
            FILL,
        ),
        "crest": Section(
            "Am | Em | C | G | Am | Em | C | D",
            {
                "lead": """
                    r:2 A5 C6 E6 A6:8 | G6:6 F#6:2 E6:8 | r:2 G5 C6 E6 G6:8 | D6:6 C6:2 B5:8 |
                    C6:3 B5 A5:2 E6:8 | B5:3 A5 G5:2 E6:8 | E6:4 G6 E6 C6 | A5:4 D6 F#6:6 r:2
                """,
                "ice": "8:1 5 3 5 8 10 8 5 8 5 3 5 8 10 12 10",
                "air": "*:16",
                "bass": "1:2! 1 8 1 1 8 5 8",
            },
            DRIVE,
            FILL,
        ),
    },
)

SWARM = Song(
    bpm=168,
    reverb_seconds=1.0,
    drum_level=-1,
    order="buzz stoop",
    quality=0,
    tracks={
        "lead": Track(pulse_lead, -1, echo=0.15, reverb=0.15),
        "horns": Track(brass, -4, lowest="G3", spread=0.4, reverb=0.2),
        "bass": Track(growl_bass, -1, lowest="A1"),
    },
    sections={
        "buzz": Section(
            "Em | F | Em | F | Am | C | F | B",
            {
                "lead": """
                    E5:1 F5 E5 D#5 E5:2 G5 B5:4 G5 | F5:1 G5 F5 E5 F5:2 A5 C6:4 A5 |
                    B5:1 C6 B5 A#5 B5:2 G5 E6:8 | C6:3 A5 F5:2 A5:4 C6 |
                    A5:1 B5 A5 G#5 A5:2 C6 E6:8 | G6:3 E6 C6:2 E6:4 G6 |
                    F6:3 C6 A5:2 C6:4 F6 | D#6:4 B5 F#5 D#5
                """,
                "horns": "*:2! r:4 *:2 r:4 *:2 r:2",
                "bass": "1:1! 1 8 1 1 8 1 1 1! 1 8 1 5 1 8 1",
            },
            DRIVE,
            FILL,
        ),
        "stoop": Section(
            "Am | Em | F | Em | Am | G | F | B",
            {
                "lead": """
                    A5:2 E5 A5 C6 E6:6 C6:2 | B5:2 G5 E5 G5 B5:8 | C6:1 D6 C6 B5 C6:2 A5 F5:8 |
                    G5:3 B5 E6:2 B5:8 | E6:2 C6 A5 C6 E6:4 A6 | G6:3 D6 B5:2 D6:8 |
                    C6:2 A5 F5 A5 C6:4 F6 | F#6:4 D#6 B5:6 r:2
                """,
                "horns": "*:6! *:6 *:4",
                "bass": "1:2! 1:1 8 1:2 1:1 8 1:2! 1:1 8 5:2 8",
            },
            DRIVE,
            FILL,
        ),
    },
)

SONGS = {"flight": FLIGHT, "thin_air": THIN_AIR, "swarm": SWARM}
