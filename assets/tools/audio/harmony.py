"""Names of notes and chords. Pitches are MIDI numbers: C4 is 60."""

import re
from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
}


class ScoreError(ValueError):
    """A mistake in a written tune."""


@dataclass(frozen=True)
class Chord:
    name: str
    root: int
    intervals: tuple[int, ...]

    def voicing(self, lowest: int) -> list[int]:
        """Every tone, within the octave from `lowest` up, so that changes move by small steps."""
        return [lowest + (self.root + step - lowest) % 12 for step in self.intervals]

    def degree(self, number: int, lowest: int) -> int:
        """1, 3, 5 or 7 above the root; 8, 10, 12 and 14 are those an octave higher."""
        octave, step = divmod(number - 1, 7)
        if number < 1 or step % 2:
            raise ScoreError(f"degree {number} is not a chord tone: use 1 3 5 7 8 10 12 14")
        return self.voicing(lowest)[0] + 12 * octave + (*self.intervals, 12)[step // 2]

    def contains(self, pitch: int) -> bool:
        return (pitch - self.root) % 12 in self.intervals

    def clashes(self, pitch: int) -> bool:
        """A semitone above a chord tone sounds wrong when it is held."""
        return not self.contains(pitch) and self.contains(pitch - 1)


def parse_pitch(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ScoreError(f"'{name}' is not a note such as C4, F#5 or Bb2")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def parse_chord(name: str) -> Chord:
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match or match[3] not in QUALITIES:
        raise ScoreError(f"'{name}' is not a chord such as C, F#m or Bbmaj7")
    return Chord(name, LETTERS[match[1]] + ACCIDENTALS[match[2]], QUALITIES[match[3]])


def frequency(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def hz(name: str) -> float:
    return frequency(parse_pitch(name))
