"""High Ground's tunes, one for each stage."""

from ...instruments import (
    Instrument,
    bell,
    brass,
    electric_piano,
    flute,
    growl_bass,
    pad,
    pluck,
    round_bass,
    saw_lead,
)
from ...song import Section, Song, Track

SLOW_BPM = 128  # Four parts last a minute below this.
STRUT = """
    kick  X..x..x...X.....
    snare ....X..o.o..X...
    hat   x.xox.x.x.xox.x.
"""
GALLOP = """
    kick    X.....x.X.......
    lowtom  ...o......x..o.o
    snare   ....x.......x...
    hat     x.o.x.o.x.o.x.o.
"""
DRIVE = """
    kick  X...X...X...X...
    snare ....X.......X..o
    hat   o.xoo.xoo.xoo.xo
"""
LULL = """
    kick  X.........x.....
    hat   ..o...o...o...o.
"""
FILL = """
    kick    X...X...X.......
    snare   ....X...xoxx....
    lowtom  ............XxXx
"""


def stage_tune(
    bpm: float,
    voices: tuple[Instrument, Instrument, Instrument],
    patterns: tuple[str, str, str],
    *quarters: tuple[str, str],
) -> Song:
    """A lead, a backing and a bass. A pad joins the second part, and the third is quiet."""
    backing, bass, drums = patterns
    pad_part = {"pad": "*:16"}
    extras: list[dict[str, str]] = [{}, pad_part, {**pad_part, "bass": "1:8 5"}, {"pad": "*:8 *"}]
    sections = {
        name: Section(
            chords,
            {"lead": tune, "backing": backing, "bass": bass, **more},
            LULL if name == "c" else drums,
            FILL,
        )
        for name, (chords, tune), more in zip("abcd", quarters, extras, strict=True)
    }
    tracks = {
        "lead": Track(voices[0], 0, echo=0.2, reverb=0.25),
        "backing": Track(voices[1], -8, lowest="G3", spread=0.6, echo=0.15, reverb=0.2),
        "pad": Track(pad, -12, lowest="A3", spread=0.8, reverb=0.5),
        "bass": Track(voices[2], -3, lowest="G1"),
    }
    order = "a b c d" if bpm < SLOW_BPM else "a b c a d"
    return Song(bpm=bpm, drum_level=-2, order=order, tracks=tracks, sections=sections)


WHARF = stage_tune(
    126,
    (brass, electric_piano, round_bass),
    ("r:2 *:2 r:3 *:3 r:2 *:2 r", "1:3! 1:1 r:2 8 r 5 7 8", STRUT),
    (
        "Am7 | Am7 | D7 | D7 | Am7 | Am7 | F | E7",
        """A4:2 C5:1 E5:3 G5:2 E5:4 D5:2 C5 | E5:3 D5:1 C5:2 A4:6 r:4 |
        A4:2 C5:1 D5:3 F#5:2 A5:4 F#5:2 D5 | C5:3 D5:1 C5:2 A4:6 r:4 |
        A4:2 C5:1 E5:3 G5:2 A5:4 C6:2 A5 | G5:3 E5:1 G5:2 E5:6 r:2 E5 |
        F5:3 A5 C6:2 A5:4 F5 | E5:3 G#5 B5:2 E5:6 r:2""",
    ),
    (
        "F | G | Em | Am | Dm | G | E7 | E7",
        """C6:6 A5:2 F5:4 A5 | B5:6 G5:2 D5:4 G5 | B5:3 A5 G5:2 E5:4 G5 | A5:10 r:2 E5 A5 |
        D6:6 C6:2 A5:4 F5 | G5:3 B5 D6:2 B5:4 G5 | G#5:6 B5:2 E6:4 D6 | B5:2 G#5 E5 D5 B4:4 r""",
    ),
    (
        "Dm7 | Dm7 | Am7 | Am7 | F | C | Bdim | E7",
        """r:4 F4:2 A4 C5:6 A4:2 | D5:8 r:8 | r:4 E4:2 G4 C5:6 G4:2 | A4:8 r:8 |
        r:2 A4 C5 F5 E5:4 C5 | E5:6 D5:2 C5:4 G4 | F5:6 D5:2 B4:4 D5 | E5:4 G#5 B5 r""",
    ),
    (
        "Am7 | C | D7 | F | Am7 | C | F E7 | Am",
        """A5:2 r:1 A5 G5:2 A5 C6:3 A5 r:2 | G5:2 r:1 G5 E5:2 G5 C6:3 G5 r:2 |
        F#5:3 A5 C6:2 D6:4 C6:2 A5 | A5:6 F5:2 C5:4 r |
        A5:2 r:1 A5 G5:2 A5 E6:3 C6 r:2 | E6:3 D6 C6:2 G5:4 E5 |
        F5:2 A5 C6:4 B5:2 G#5 E5:4 | A5:10 r:6""",
    ),
)

SHRINE = stage_tune(
    138,
    (flute, bell, round_bass),
    ("1:2 5 8 10 8 5 12 8", "1:2! 1 5 1 8 1 5 8", GALLOP),
    (
        "Dm | Dm | C | Dm | Bb | C | Gm | A",
        """D5:4 A5:6 G5:2 F5 G5 | A5:2 C6 A5:8 r:4 | G5:4 E5:2 G5 C6:4 G5 | F5:2 E5 D5:10 r:2 |
        F5:4 Bb5:6 A5:2 Bb5 D6 | C6:6 G5:2 E5:4 G5 | Bb5:3 A5 G5:2 D5:4 G5 | A5:12 r:4""",
    ),
    (
        "Bb | F | Gm | Dm | Bb | C | Asus4 | A",
        """D6:8 C6:2 Bb5 F5:4 | C6:8 A5:2 G5 F5:4 | G5:3 Bb5 D6:2 F6:4 D6 | A5:12 r:2 A5 |
        Bb5:4 D6 F6:6 D6:2 | E6:6 C6:2 G5:4 C6 | D6:8 A5:4 E5 | C#6:8 A5:4 r""",
    ),
    (
        "Gm | Gm | Dm | Dm | Eb | Bb | Gm | A",
        """D5:12 Bb4:4 | G4:4 A4:2 Bb4 D5:8 | F5:12 D5:4 | A4:12 r:4 |
        G5:8 Eb5:4 Bb4 | F5:8 D5:4 Bb4 | G4:4 Bb4 D5 G5 | E5:8 C#5:4 r""",
    ),
    (
        "F | C | Dm | Am | Bb | F | Gm A | Dm",
        """A5:2 C6 F6:6 E6:2 C6:4 | G5:2 C6 E6:6 D6:2 C6:4 | F5:2 A5 D6:6 C6:2 A5:4 |
        E5:4 A5 C6:6 r:2 |
        D6:3 C6 Bb5:2 F5:4 Bb5 | C6:3 Bb5 A5:2 F5:4 A5 | G5:4 Bb5 A5 C#6 | D6:12 r:4""",
    ),
)

SPIRE = stage_tune(
    156,
    (saw_lead, pluck, growl_bass),
    ("8:1 5 1 5 10 5 1 5 8 5 1 5 12 10 8 5", "1:2! 1 8 1 1 8 1 5", DRIVE),
    (
        "Cm | Cm | Ab | Bb | Cm | Cm | Fm | G",
        """C5:3 G5 Eb5:2 G5:4 C6 | Bb5:2 G5 F5 Eb5 G5:6 r:2 | Ab5:3 Eb5 C5:2 Eb5:4 Ab5 |
        Bb5:6 F5:2 D5:4 F5 | C5:3 G5 Eb5:2 G5:4 C6 | D6:2 Eb6 D6 C6 G5:6 r:2 |
        Ab5:3 C6 Ab5:2 F5:4 Ab5 | G5:6 B5:2 D6:6 r:2""",
    ),
    (
        "Ab | Bb | Gm | Cm | Fm | Ab | G | G",
        """Eb6:8 C6:4 Ab5 | D6:8 Bb5:4 F5 | G5:3 Bb5 D6:2 G6:4 D6 | Eb6:6 D6:2 C6:8 |
        F5:3 Ab5 C6:2 F6:4 C6 | Eb6:6 C6:2 Ab5:4 C6 | D6:3 B5 G5:2 D6:4 B5 |
        G5:2 F5 D5 B4 G4:4 r""",
    ),
    (
        "Cm | Db | Cm | Db | Fm | Db | Ddim | G",
        """G4:4 r Eb4 r | Ab4:4 r F4 r | C5:4 r G4 r | Db5:4 r Ab4 r |
        C5:6 Ab4:2 F5:8 | F5:6 Db5:2 Ab5:8 | Ab5:4 F5 D5 F5 | G5:2 r G5 r B5 r D6:4""",
    ),
    (
        "Eb | Bb | Cm | Ab | Eb | Bb | Ab G | Cm",
        """G5:2 Bb5 Eb6:8 D6:2 Eb6 | F6:6 D6:2 Bb5:8 | Eb6:3 D6 C6:2 G5:4 C6 |
        C6:6 Ab5:2 Eb5:6 r:2 |
        G5:2 Bb5 Eb6:8 F6:2 G6 | F6:6 D6:2 Bb5:4 D6 | Eb6:4 C6 D6 B5 | C6:10 r:6""",
    ),
)

SONGS = {"wharf": WHARF, "shrine": SHRINE, "spire": SPIRE}
