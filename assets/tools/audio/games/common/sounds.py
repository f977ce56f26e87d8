"""The menus' sounds, on notes of their tune."""

from ...effects import reverb
from ...harmony import hz
from ...instruments import electric_piano, marimba
from ...master import Sound
from ...samples import Signal, mix
from ...song import phrase


def move() -> Signal:
    return marimba(hz("C6"), 0.02)


def _chime(notes: str) -> Signal:
    voices = phrase(marimba, 250, "F", notes), 0.6 * phrase(electric_piano, 250, "F", notes)
    return reverb(mix(*voices), 0.4, 0.15)


SOUNDS = {
    "menu_move": Sound(move, -24),
    "menu_accept": Sound(lambda: _chime("F5:1 C6 F6:2 r:12"), -19),
    "menu_back": Sound(lambda: _chime("C5:1 F4:2 r:13"), -21),
}
