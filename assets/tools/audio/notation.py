"""The text notation for tunes. A step is a sixteenth note, a bar has 16, and `|` ends a bar.

Chords   `D | Bm7 | Em7 A`     Chords in one bar share it equally.
Notes    `F#5:2 A5 r:4 D5:8!`  `:N` is a length in steps, kept until the next one is given.
                               `r` rests, `~` holds the note before, `!` accents.
         `1:2 8 5 3`           Degrees of the current chord, for bass lines and arpeggios.
         `*:16`  `D4+A4:16`    The whole chord; several notes together.
Drums    `kick X...x...X..ox...`  A line per drum: `X` loud, `x` medium, `o` soft, `.` silent.

A pattern shorter than its section repeats to fill it. A note held for a beat or more a semitone
above a tone of the chord is an error.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from .harmony import Chord, ScoreError, parse_chord, parse_pitch

BAR = 16
BEAT = 4
ACCENT = 1.3
STROKES = {"X": 1.0, "x": 0.68, "o": 0.36}


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    pitches: tuple[int, ...]
    velocity: float


@dataclass(frozen=True)
class Hit:
    step: int
    drum: str
    velocity: float


@contextmanager
def place(name: str) -> Iterator[None]:
    """Put `name` in front of any ScoreError raised inside."""
    try:
        yield
    except ScoreError as error:
        raise ScoreError(f"{name}: {error}") from None


def _bars(text: str) -> list[str]:
    return text.strip().removesuffix("|").split("|")


def _repeated(bars: list[str], count: int) -> list[str]:
    if count % len(bars):
        raise ScoreError(f"a pattern of {len(bars)} bars does not fill {count} bars")
    return bars * (count // len(bars))


def parse_chords(text: str) -> list[Chord]:
    """The chord at every step."""
    chords: list[Chord] = []
    for number, bar in enumerate(_bars(text), 1):
        with place(f"chords: bar {number}"):
            names = bar.split()
            if not names or BAR % len(names):
                raise ScoreError(f"{len(names)} chords cannot share {BAR} steps")
            for name in names:
                chords += [parse_chord(name)] * (BAR // len(names))
    return chords


def _pitches(symbol: str, chord: Chord, lowest: int) -> tuple[int, ...]:
    if symbol == "r":
        return ()
    if symbol == "*":
        return tuple(chord.voicing(lowest))
    return tuple(
        chord.degree(int(name), lowest) if name.isdecimal() else parse_pitch(name)
        for name in symbol.split("+")
    )


def _tokens(bar: str, length: int) -> list[tuple[str, int, float]]:
    tokens = []
    for word in bar.split():
        match = re.fullmatch(r"([^:!]+)(?::([1-9]\d*))?(!?)", word)
        if not match:
            raise ScoreError(f"'{word}' is not of the form NOTE, NOTE:STEPS or NOTE:STEPS!")
        length = int(match[2] or length)
        tokens.append((match[1], length, ACCENT if match[3] else 1.0))
    if (total := sum(token[1] for token in tokens)) != BAR:
        raise ScoreError(f"has {total} steps, not {BAR}")
    return tokens


def parse_notes(text: str, chords: Sequence[Chord], lowest: int) -> list[Note]:
    """Notes and rests for as long as the chords last. Degrees and `*` start from `lowest`."""
    notes: list[Note] = []
    step, length = 0, BEAT
    for number, bar in enumerate(_repeated(_bars(text), len(chords) // BAR), 1):
        with place(f"bar {number}"):
            tokens = _tokens(bar, length)
            for symbol, length, velocity in tokens:
                if symbol != "~":
                    pitches = _pitches(symbol, chords[step], lowest)
                    notes.append(Note(step, length, pitches, velocity))
                elif notes:
                    notes[-1] = replace(notes[-1], length=notes[-1].length + length)
                else:
                    raise ScoreError("'~' has no note to hold")
                step += length
    _reject_clashes(notes, chords)
    return notes


def _reject_clashes(notes: Sequence[Note], chords: Sequence[Chord]) -> None:
    # Anything shorter than a beat is heard as a passing note.
    for note in notes:
        held_over = list(chords[note.step : note.step + note.length])
        for chord in held_over:
            if held_over.count(chord) >= BEAT and any(map(chord.clashes, note.pitches)):
                bar, step = divmod(note.step, BAR)
                raise ScoreError(f"bar {bar + 1}: step {step + 1} clashes with {chord.name}")


def parse_drums(text: str, bar_count: int) -> list[Hit]:
    hits = []
    for line in filter(str.strip, text.splitlines()):
        drum, _, grid = line.strip().partition(" ")
        with place(drum):
            for index, bar in enumerate(_repeated(_bars(grid.replace(" ", "")), bar_count)):
                if len(bar) != BAR or set(bar) - {".", *STROKES}:
                    raise ScoreError(f"bar {index + 1}: '{bar}' is not {BAR} of X, x, o and .")
                for step, mark in enumerate(bar, index * BAR):
                    if mark != ".":
                        hits.append(Hit(step, drum, STROKES[mark]))
    return hits
