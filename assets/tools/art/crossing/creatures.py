"""Turtles, crocodiles, the snake and the heron, seen from above and facing right."""

import math
from functools import partial

import numpy as np

from art.crossing.palette import CREAM, GOLD, INK, PINK, RED, STONE, WATER
from art.kit.arrays import Picture, Size, cells
from art.kit.canvas import bar, blank, dot, outlined, paint, solid, stamp, stencil, washed
from art.kit.colour import Ramp, colour, ramp, translucent
from art.kit.shading import bevelled, sphere
from art.kit.shapes import disc, ellipse, grow, polygon, rim
from art.kit.sprite import Sprite, cycle

SHELL = ramp("6c3410 a85c1c d89038 f8c868")
DIVER_SHELL = ramp("48206c 7840a8 a870d8 d8b0f8")
SKIN = colour("90b868")
HIDE = ramp("24401c 487028 80a040")
ADDER = ramp("803018 e8b838 fff0a0")


def _wave(phase: float) -> float:
    return math.sin(phase * math.tau)


def _turtle(shell: Ramp, depth: float, phase: float) -> Picture:
    """At a depth of 1 only its shadow and bubbles are left."""
    size = (18, 18)
    frame = stencil(ellipse(size, (2.2, 1.8), (14.5, 9)), SKIN)
    for x in (5 + _wave(phase), 11 - _wave(phase)):
        for y in (3.5, 14.5):
            paint(frame, disc(size, 1.6, (x, y)), SKIN)
    stamp(frame, sphere(size, 5.4, shell, (8, 9)))
    paint(frame, rim(disc(size, 3, (8, 9))), shell[0])
    if shell is DIVER_SHELL:
        bar(frame, 6, 8, 4, 2, CREAM)
    frame = outlined(frame, INK)
    if depth == 0:
        return frame
    sunk = washed(frame, WATER[1], 0.5 + 0.4 * depth)
    dry = disc(size, 7 * (1 - depth), (8, 9))
    sunk[dry] = frame[dry]
    paint(sunk, grow(dry) & ~dry, WATER[4])
    for x, y in ((3, 4), (14, 13), (13, 3), (4, 14))[round(phase * 4) % 2 :: 2]:
        paint(sunk, rim(disc(size, 1.6, (x, y))), WATER[4 if depth < 1 else 3])
    return sunk


def _raft(count: int, shell: Ramp, depth: float, phase: float) -> Picture:
    frame = blank((16 * count + 2, 18))
    for place in range(count):
        stamp(frame, _turtle(shell, depth, phase + place / 4), 16 * place, 0)
    return frame


def _turtles(name: str, count: int) -> dict[str, Sprite]:
    diver = partial(_raft, count, DIVER_SHELL)
    return {
        f"turtle_{name}": Sprite(cycle(4, partial(_raft, count, SHELL, 0)), 9),
        f"diver_{name}": Sprite(cycle(4, partial(diver, 0)), 9),
        f"diver_{name}_sinking": Sprite([diver(0.1 + n / 12, n / 4) for n in range(8)], 10, False),
        f"diver_{name}_under": Sprite(cycle(4, partial(diver, 1)), 10),
        f"diver_{name}_rising": Sprite([diver(0.7 - n / 4, n / 4) for n in range(3)], 10, False),
    }


def _jaws(size: Size, left: int, gape: float, angry: bool) -> Picture:
    """A head 16 long. Each jaw's tip is `gape` from the middle."""
    x, _ = cells(size)
    tip, middle = left + 15, size[1] / 2
    frame = blank(size)
    if gape > 0:
        mouth = polygon(size, [(left + 3, middle), (tip, middle - gape), (tip, middle + gape)])
        paint(frame, mouth, PINK[0] if gape < 3 else RED)
        paint(frame, rim(mouth) & (x % 2 == 0) & (x < tip), CREAM)
    head = ellipse(size, (4, 5), (left + 3, middle))
    for along in np.linspace(0, 1, 12):
        for side in (-1, 1):
            centre = (left + 4 + 10 * along, middle + side * (1.8 + gape * along))
            head |= disc(size, 2.4 - 0.7 * along, centre)
    stamp(frame, bevelled(head, *HIDE))
    for top in (int(middle) - 4, int(middle) + 2):
        bar(frame, left + 2, top, 3, 2, RED if angry else GOLD)
        bar(frame, left + 3, top, 1, 2, INK)
    return frame


def _crocodile(gape: float, angry: bool, phase: float) -> Picture:
    size = (52, 20)
    x, y = cells(size)
    body = ellipse(size, (12, 5.5), (24, 10))
    for along in np.linspace(0, 1, 10):
        sway = 2 * along * _wave(phase - along / 2)
        body |= disc(size, 4.4 - 3 * along, (16 - 13 * along, 10 + sway))
    frame = blank(size)
    for foot in (17 + _wave(phase), 30 - _wave(phase)):
        for side in (3.5, 16.5):
            paint(frame, ellipse(size, (2.5, 1.6), (foot, side)), HIDE[1])
    stamp(frame, bevelled(body, *HIDE))
    paint(frame, body & (x % 3 == 0) & np.isin(y, (8, 11)), HIDE[2])
    paint(frame, body & (x % 3 == 1) & np.isin(y, (8, 11)), HIDE[0])
    stamp(frame, _jaws(size, 34, gape, angry))
    return outlined(frame, INK)


def _lurker_jaws(gape: float) -> Picture:
    return np.rot90(outlined(_jaws((20, 20), 2, gape, True), INK), -1).copy()


def _lurker_eyes(phase: float) -> Picture:
    size = (20, 20)
    frame = blank(size)
    for left in (6, 14):
        paint(frame, rim(disc(size, 4 + 2 * phase, (left, 6))), WATER[4])
    for left in (6, 14):
        stamp(frame, outlined(stencil(disc(size, 3, (left, 6)), HIDE[1]), INK))
        bar(frame, left - 2, 5, 4, 3, GOLD)
        bar(frame, left - 1, 5, 1, 3, INK)
    return frame


def _snake(rushing: bool, phase: float) -> Picture:
    size = (32, 14)
    x, _ = cells(size)
    body = ellipse(size, (3, 2.4), (24, 7))
    for along in np.linspace(0, 1, 24):
        sway = 2.4 * min(1, 3 * along) * _wave(phase - 1.5 * along)
        body |= disc(size, 1.9 - along**3, (22 - 18 * along, 7 + sway))
    frame = stencil(body, ADDER[1])
    paint(frame, body & (x % 4 < 2) & (x < 21), ADDER[0])
    for top in (5, 8):
        dot(frame, 25, top, RED if rushing else INK)
    frame = outlined(frame, INK)
    if rushing or phase < 0.3:
        bar(frame, 28, 6, 2, 1, RED)
        dot(frame, 30, 5 + 2 * (round(phase * 6) % 2), RED)
    return frame


def _heron(span: float) -> Picture:
    """Its beak is at the middle, pointing down."""
    size = (56, 56)
    frame = blank(size)
    for side in (-1, 1):
        corners = [(0, 16), (span * 0.5, 19), (span, 12), (span * 0.8, 6), (0, 8)]
        wing = polygon(size, [(27.5 + side * x, y) for x, y in corners])
        stamp(frame, bevelled(wing, *STONE[1:]))
        paint(frame, wing & (np.abs(cells(size)[0] - 27.5) > span * 0.72), STONE[0])
    bar(frame, 26, 1, 1, 6, GOLD)
    bar(frame, 29, 1, 1, 6, GOLD)
    paint(frame, ellipse(size, (3.5, 7), (28, 12)), STONE[3])
    paint(frame, ellipse(size, (1.6, 5), (28, 20)) | disc(size, 2.5, (28, 23)), CREAM)
    bar(frame, 27, 25, 2, 6, GOLD)
    return outlined(frame, INK)


def _heron_shadow(age: float) -> Picture:
    size = (56, 56)
    frame = stencil(solid(_heron(14 + 10 * age)), translucent(INK, 0.25 + 0.35 * age))
    paint(frame, rim(disc(size, 24 - 14 * age)), CREAM)
    paint(frame, rim(disc(size, 10)), RED)
    return frame


def _heron_leaving(age: float) -> Picture:
    frame = _heron(20 + 6 * _wave(2 * age))
    frame[..., 3] = frame[..., 3] * (1 - age)
    return frame


def sprites() -> dict[str, Sprite]:
    return {
        **_turtles("pair", 2),
        **_turtles("trio", 3),
        "crocodile": Sprite(cycle(4, partial(_crocodile, 0, False)), 10),
        "crocodile_stirring": Sprite([_crocodile(1 + n % 2, True, n / 4) for n in range(4)], 5),
        "crocodile_snapping": Sprite([_crocodile(g, True, g / 4) for g in (5, 6, 5, 3)], 5),
        "lurker_eyes": Sprite(cycle(3, _lurker_eyes), 7),
        "lurker_jaws": Sprite([_lurker_jaws(gape) for gape in (5, 6, 5, 3)], 5),
        "snake": Sprite(cycle(6, partial(_snake, False)), 7),
        "snake_rushing": Sprite(cycle(6, partial(_snake, True)), 3),
        "heron_shadow": Sprite(cycle(10, _heron_shadow), 8, False),
        "heron_striking": Sprite([_heron(25), _heron(18)], 6, False),
        "heron_leaving": Sprite(cycle(5, _heron_leaving), 6, False),
    }
