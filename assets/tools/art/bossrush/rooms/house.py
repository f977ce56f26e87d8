"""What the rooms have in common: windows, boards, moonlight and darkness."""

from collections.abc import Sequence

import numpy as np

from art.kit.arrays import Mask, Picture, Point, cells, distance, fade, offsets
from art.kit.canvas import bar, cut, paint, stamp
from art.kit.colour import Colour, Ramp, colour, ramp, stretch, translucent, veil
from art.kit.noise import clouds, scatter
from art.kit.pen import Pen
from art.kit.shading import bevelled, shade
from art.kit.shapes import grow, shift
from art.kit.sprite import Sprite

ROOM = (480, 270)
FLOOR = 240
PEN = Pen(ROOM)
X, Y = cells(ROOM)
DARK = colour("05040e")
MOONLIGHT = colour("8cb4f0")
SKY = stretch(ramp("0e1638 182858 27407a"), 7)
LIFE_SIZE = 128  # A power of two, so that the origin is exact in the engine's fixed point.
LIFE_PEN = Pen((LIFE_SIZE, LIFE_SIZE))


def fixture(room: Picture, mask: Mask, colours: Ramp) -> None:
    """A flat thing that casts a small shadow; `colours` is dark, face and light."""
    paint(room, grow(mask) | shift(mask, 2, 2), translucent(DARK, 0.45))
    stamp(room, bevelled(mask, *colours[:3]))


def window(room: Picture, glass: Mask, bars: Mask, frame: Ramp, moon: Point | None) -> None:
    rows = np.flatnonzero(glass.any(axis=1))
    view = shade(fade(Y, rows[0], rows[-1]), SKY, 0.8)
    paint(view, scatter(X, Y, 4) > 0.992, colour("4c64a0"))
    if moon:
        stamp(view, shade(fade(distance(ROOM, moon), 34, 8) ** 2, veil(MOONLIGHT, 6, 0.25), 0.7))
        paint(view, PEN.oval(*moon, 11), colour("7088b8"))
        paint(view, PEN.oval(*moon, 11) & (clouds(X / 4, Y / 4, 2, 2) > 0.56), colour("5c74a6"))
    paint(view, clouds(X / 34, Y / 7, 6, 3) > 0.62, translucent(SKY[-1], 0.6))
    roofs = rows[-1] - 22 + np.abs(X % 38 - 19) * 0.7 - 7 * (X % 38 // 4 == 7)
    paint(view, roofs < Y, colour("0b1028"))
    paint(view, (roofs + 6 < Y) & (X % 19 // 3 == 0) & (Y % 9 < 3), colour("4c4030"))
    fixture(room, grow(glass, 5), frame)
    stamp(room, cut(view, glass))
    fixture(room, glass & bars, frame)


def boards(wood: Ramp, width: int, upright: bool = False) -> Picture:
    along, across = (Y, X) if upright else (X, Y)
    plank = across // width
    run = along + plank * 53
    grain = clouds(run / 40, across / 1.6, 7, 2)
    picture = shade(0.25 + 0.3 * scatter(run // 130, plank, 3) + 0.4 * grain, stretch(wood[1:], 6))
    paint(picture, (across % width == width - 1) | (run % 130 == 0), wood[0])
    paint(picture, (run % 130 == 3) & (across % width == width // 2), wood[0])
    return picture


def lay_floor(room: Picture, surface: Picture, edge: Colour) -> None:
    stamp(room, shade(fade(Y, FLOOR - 26, FLOOR), veil(DARK, 5, 0.4), 0.7))
    stamp(room, cut(surface, Y >= FLOOR))
    bar(room, 0, FLOOR, ROOM[0], 1, edge)
    bar(room, 0, FLOOR + 1, ROOM[0], 1, translucent(edge, 0.4))
    stamp(room, shade(fade(Y, FLOOR + 3, ROOM[1]), veil(DARK, 6, 0.6), 0.7))


def moonbeam(room: Picture, source: Point, width: float, slant: float) -> None:
    across = np.abs(X - source[0] - (Y - source[1]) * slant)
    beam = fade(across, width / 2 + 4, width / 2 - 4) * fade(across, 1, 5)
    strength = fade(Y, source[1], source[1] + 30) * np.where(Y < FLOOR, fade(Y, 330, 60), 1)
    stamp(room, shade(beam * strength, veil(MOONLIGHT, 5, 0.1), 0.7))


def lamplight(room: Picture, centre: Point, reach: float) -> None:
    glow = fade(distance(ROOM, centre), reach, 0) ** 2
    stamp(room, shade(glow, veil(colour("ff9c48"), 9, 0.24), 0.7))


def finished(room: Picture) -> Sprite:
    """Darkens the corners, and the top where the HUD goes."""
    x, y = offsets(ROOM, (240, 165))
    stamp(room, shade(fade(np.hypot(x / 290, y / 175), 0.45, 1.25), veil(DARK, 9, 0.7), 0.7))
    return Sprite([room])


def life(frames: Sequence[Picture], ticks: int, left: int, top: int) -> Sprite:
    origin = ((ROOM[0] / 2 - left) / LIFE_SIZE, (ROOM[1] / 2 - top) / LIFE_SIZE)
    return Sprite(frames, ticks, origin=origin)
