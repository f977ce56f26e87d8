"""Arranges sections of notation into a stereo loop, or one line of it into a phrase."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from .drums import kit
from .effects import echo_loop, pan, reverb_loop
from .files import MUSIC_QUALITY
from .harmony import ScoreError, frequency, parse_pitch
from .instruments import Instrument
from .loudness import sounding_level
from .notation import BAR, BEAT, Hit, Note, parse_chords, parse_drums, parse_notes, place
from .samples import Signal, add_wrapped, delayed, frames, gain, mix

ECHO_STEPS = 3
ECHO_FEEDBACK = 0.45
DRUM_REVERB = 0.12


@dataclass(frozen=True)
class Track:
    instrument: Instrument
    level: float  # Loudness while it plays, in dB against the other tracks.
    lowest: str = "C4"  # Where degrees and whole chords start.
    pan: float = 0.0
    spread: float = 0.0  # Successive notes go this far left and right in turn.
    echo: float = 0.0
    reverb: float = 0.0


@dataclass(frozen=True)
class Section:
    chords: str
    parts: Mapping[str, str]  # Notes by track name.
    drums: str = ""
    fill: str = ""  # Replaces the drums of the last bar.
    crash: bool = True  # A cymbal on the first step.
    level: float = 0.0  # In dB.


@dataclass(frozen=True)
class Song:
    bpm: float
    tracks: Mapping[str, Track]
    sections: Mapping[str, Section]
    order: str  # Section names, separated by spaces.
    drum_level: float = 0.0
    swing: float = 0.0  # How late every second step falls, as a fraction of a step.
    reverb_seconds: float = 1.5
    quality: float = MUSIC_QUALITY  # The encoder's.

    def seconds(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * 60 / self.bpm / BEAT


@cache
def _voice(instrument: Instrument, pitch: int, held: float) -> Signal:
    return instrument(frequency(pitch), held)


def _voices(instrument: Instrument, note: Note, held: float) -> list[Signal]:
    return [note.velocity * _voice(instrument, pitch, round(held, 4)) for pitch in note.pitches]


def phrase(instrument: Instrument, bpm: float, chords: str, text: str) -> Signal:
    """One part in mono, played once: the stuff of jingles."""
    step = 60 / bpm / BEAT
    return mix(
        *(
            delayed(voice, note.step * step)
            for note in parse_notes(text, parse_chords(chords), parse_pitch("G3"))
            for voice in _voices(instrument, note, note.length * step)
        )
    )


def _timeline(song: Song) -> Iterator[tuple[str, Section, range]]:
    start = 0
    for name in song.order.split():
        if name not in song.sections:
            raise ScoreError(f"order: no section is called '{name}'")
        section = song.sections[name]
        with place(name):
            if unknown := sorted(section.parts.keys() - song.tracks.keys()):
                raise ScoreError(f"no track is called '{unknown[0]}'")
            steps = range(start, start + len(parse_chords(section.chords)))
        yield name, section, steps
        start = steps.stop


def _hits(section: Section, bar_count: int) -> Sequence[Hit]:
    hits = parse_drums(section.drums, bar_count)
    if section.fill:
        last = (bar_count - 1) * BAR
        hits = [hit for hit in hits if hit.step < last]
        hits += [Hit(last + h.step, h.drum, h.velocity) for h in parse_drums(section.fill, 1)]
    for hit in hits:
        if hit.drum not in kit():
            raise ScoreError(f"'{hit.drum}' is not a drum: use {', '.join(kit())}")
    return [*hits, Hit(0, "crash", 1.0)] if section.crash else hits


def _play_drums(song: Song, length: int) -> Signal:
    loop = np.zeros((2, length))
    for name, section, steps in _timeline(song):
        with place(name):
            hits = _hits(section, len(steps) // BAR)
        for hit in hits:
            sound = kit()[hit.drum] * hit.velocity * gain(section.level)
            add_wrapped(loop, sound, frames(song.seconds(steps[hit.step])))
    return loop


def _play_track(song: Song, track_name: str, length: int) -> Signal:
    track, loop, side = song.tracks[track_name], np.zeros((2, length)), 1
    for name, section, steps in _timeline(song):
        with place(f"{name}: {track_name}"):
            text = section.parts.get(track_name, f"r:{BAR}")
            notes = parse_notes(text, parse_chords(section.chords), parse_pitch(track.lowest))
        for note in notes:
            start = song.seconds(steps[note.step])
            held = song.seconds(steps[note.step] + note.length) - start
            for voice in _voices(track.instrument, note, held):
                side = -side
                placed = pan(voice * gain(section.level), track.pan + side * track.spread)
                add_wrapped(loop, placed, frames(start))
    return loop


def _levelled(loop: Signal, level: float) -> Signal:
    return loop * gain(level - sounding_level(loop)) if loop.any() else loop


def render(song: Song) -> Signal:
    length = frames(song.seconds(sum(len(steps) for _, _, steps in _timeline(song))))
    total = _levelled(_play_drums(song, length), song.drum_level)
    to_echo, to_reverb = np.zeros_like(total), total * DRUM_REVERB
    for name, track in song.tracks.items():
        loop = _levelled(_play_track(song, name, length), track.level)
        total += loop
        to_echo += loop * track.echo
        to_reverb += loop * track.reverb
    echoes = echo_loop(to_echo, ECHO_STEPS * song.seconds(BEAT) / BEAT, ECHO_FEEDBACK)
    return total + echoes + reverb_loop(to_reverb, song.reverb_seconds)
