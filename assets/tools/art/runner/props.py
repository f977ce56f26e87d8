"""Rings, springs, tin foes, posts and the HUD. What stands on the ground stands on its origin."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from art.kit import effects
from art.kit.arrays import Picture, Size
from art.kit.canvas import blank, outlined, paint, stencil
from art.kit.colour import WHITE, Ramp, ramp, translucent
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.shapes import box, disc
from art.kit.sprite import Sprite, cycle
from art.runner.palette import CORAL, GOLD, INK, STEEL, WOOD

BOUNCE = (28, 31, 24, 27, 19, 15)
TEAL = ramp("0c3848 109098 30d8c0 c8fff0")


def _stage(size: Size) -> tuple[Picture, Pen]:
    return blank(size), Pen(size, (size[0] / 2, size[1]))


def _standing(frames: Sequence[Picture], ticks: int = 6, loop: bool = True) -> Sprite:
    return Sprite([outlined(frame, INK) for frame in frames], ticks, loop, 1, (0.5, 1))


def _ring(phase: float) -> Picture:
    picture, pen = _stage((18, 18))
    half = 2 + 5.6 * abs(math.cos(phase * math.pi))
    hole = pen.oval(0, -9, max(half - 3.2, 0.01), 4.4)
    mould(picture, pen.oval(0, -9, half, 7.6) & ~hole, (GOLD[0], *GOLD[2:]))
    return outlined(picture, GOLD[0])


def _spring(height: int, colours: Ramp) -> Picture:
    picture, pen = _stage((32, 34))
    for coil in range(3):
        mould(
            picture,
            pen.at(0, -4 - (height - 8) * (coil + 0.5) / 3, -8).slab(-8, -1.5, 16, 3, 1),
            STEEL,
        )
    mould(picture, pen.slab(-12, -4, 24, 4, 1), STEEL)
    mould(
        picture, pen.slab(-14, -height, 28, 7, 3), colours, (pen.slab(-4, -height, 8, 7), STEEL[2:])
    )
    return picture


def _springs(name: str, colours: Ramp) -> dict[str, Sprite]:
    frames = [_spring(height, colours) for height in BOUNCE]
    return {name: _standing(frames[-1:]), f"{name}_sprung": _standing(frames, 3, False)}


def _booster(phase: float) -> Picture:
    """A pad whose chevrons run the way that it throws."""
    picture, pen = _stage((52, 14))
    mould(picture, pen.facet((-25, 0), (-18, -12), (17, -12), (24, 0)), STEEL)
    x, y = pen.grid()
    window = pen.slab(-17, -10, 34, 8, 1)
    paint(picture, window, CORAL[1])
    paint(picture, window & ((x + np.abs(y + 6) - 12 * phase) % 12 < 5), GOLD[3])
    return picture


def _spikes() -> Picture:
    picture, pen = _stage((36, 28))
    for x in (-11, 11, 0):
        mould(
            picture,
            pen.facet((x - 5, -4), (x, -26), (x + 4, -4)),
            STEEL,
            (pen.slab(-18, -28, 36, 9), CORAL),
        )
    mould(picture, pen.slab(-17, -6, 34, 6, 1), STEEL[:4])
    return picture


def _snail(phase: float) -> Picture:
    picture, pen = _stage((52, 38))
    sway = math.sin(phase * math.tau)
    key = pen.at(-11, -21, -35, (max(abs(math.cos(phase * math.pi)), 0.25), 1))
    mould(picture, key.slab(-1.5, -8, 3, 9) | key.oval(-4, -9, 3.6) | key.oval(4, -9, 3.6), GOLD)
    mould(picture, pen.limb(2.5, 5, (-18, -4), (8, -3), (13, -7), (13 + sway, -15)), STEEL)
    shell = pen.at(-3, -15 + 0.6 * sway, 0)
    mould(picture, shell.oval(0, 0, 11.5), CORAL)
    spiral = [(t * 0.75 * math.cos(t), t * 0.75 * math.sin(t)) for t in np.arange(1, 13, 0.6)]
    paint(picture, shell.thread(*spiral), CORAL[0])
    mould(picture, pen.limb(1, 1, (13, -19), (15 + sway, -25)), STEEL)
    paint(picture, pen.oval(15 + sway, -26, 3.4), WHITE)
    paint(picture, pen.oval(16.2 + sway, -26, 1.6), INK)
    for x in (-10, 0, 10):
        mould(picture, pen.oval(x, -3, 3), GOLD[:4])
    return picture


def _gnat(phase: float) -> Picture:
    picture, pen = _stage((42, 32))
    blade = 3 + 12 * abs(math.cos(phase * math.pi))
    mould(picture, pen.slab(-1, -27, 2, 9), STEEL)
    mould(picture, pen.oval(0, -27, blade, 1.7), STEEL[1:])
    x, _ = pen.grid()
    mould(picture, pen.at(-7, -9, -18).oval(0, 0, 10, 6.5), CORAL, (x % 6 < 2, GOLD))
    mould(picture, pen.limb(2, 0.6, (10, -9), (18, -5)), GOLD)
    mould(picture, pen.oval(5, -12, 7.5), STEEL)
    paint(picture, pen.oval(7.5, -13, 3.6), INK)
    paint(picture, pen.oval(8.2, -13, 2.1), TEAL[2])
    return picture


def _pinwheel(phase: float, inks: tuple[Ramp, Ramp]) -> Picture:
    picture, pen = _stage((36, 70))
    mould(picture, pen.slab(-2, -52, 4, 52) | pen.slab(-6, -4, 12, 4, 1), WOOD)
    for vane in range(4):
        hub = pen.at(0, -52, phase * 180 + vane * 90)
        mould(picture, hub.facet((0, 0), (7, -8), (16, 0)), inks[vane % 2])
    mould(picture, pen.oval(0, -52, 2.5), GOLD)
    return picture


def _gong(swing: float) -> Picture:
    picture, pen = _stage((84, 96))
    for x in (-33, 27):
        mould(picture, pen.slab(x, -84, 6, 84) | pen.slab(x - 3, -6, 12, 6, 1), CORAL[:4])
    mould(picture, pen.limb(3.5, 3.5, (-37, -90), (-25, -83), (25, -83), (37, -90)), CORAL[:4])
    hung = pen.at(0, -81, swing * 6, (1 - 0.45 * abs(swing), 1))
    paint(picture, hung.thread((-12, 0), (-8, 16)) | hung.thread((12, 0), (8, 16)), WOOD[3])
    for radius in (23, 17, 6):
        mould(picture, hung.oval(0, 37, radius), GOLD[1:] if radius < 23 else GOLD)
    return picture


def _sign() -> Picture:
    picture, pen = _stage((32, 48))
    mould(picture, pen.slab(-2, -24, 4, 24), WOOD)
    mould(picture, pen.facet((-14, -20), (0, -46), (13, -20)), GOLD[1:])
    paint(picture, pen.slab(-1.5, -38, 3, 10) | pen.slab(-1.5, -26, 3, 3), INK)
    return picture


def _cog(phase: float) -> Picture:
    picture, pen = _stage((12, 12))
    teeth = [pen.at(0, -6, phase * 60 + turn).slab(-5, -1, 10, 2) for turn in (0, 60, 120)]
    mould(picture, (pen.oval(0, -6, 3.4) | np.any(teeth, axis=0)) & ~pen.oval(0, -6, 1.2), STEEL)
    return picture


def _clock() -> Picture:
    picture, pen = _stage((18, 20))
    mould(picture, pen.oval(0, -9, 7.6) | pen.slab(-2, -19, 4, 4), TEAL)
    paint(picture, pen.oval(0, -9, 5.2), WHITE)
    paint(picture, pen.thread((0, -13), (0, -9)) | pen.thread((0, -9), (3, -8)), INK)
    return outlined(picture, INK)


def _cliff_faces() -> dict[str, Sprite]:
    """Light and shadow to lay over the rock where it ends."""
    inks = {
        "left": (INK, *(translucent(WHITE, share) for share in (0.4, 0.25, 0.12))),
        "right": (*(translucent(INK, share) for share in (0.12, 0.12, 0.3, 0.3, 0.45, 0.45)), INK),
    }
    return {
        f"cliff_{side}_{height}": Sprite(
            [np.array([row] * height, dtype=np.uint8)], origin=(int(side == "right"), 0)
        )
        for side, row in inks.items()
        for height in (32, 128)
    }


def _panel() -> Picture:
    size = (16, 16)
    picture = stencil(box(size, 0, 0, 16, 16, 3), INK)
    paint(picture, box(size, 1, 1, 14, 14, 3), TEAL[2])
    picture[box(size, 2, 2, 12, 12, 2)] = translucent(INK, 0.85)
    return picture


def sprites() -> dict[str, Sprite]:
    rings = cycle(8, _ring)
    puffs = [
        stencil(disc((10, 10), radius), translucent(WHITE, 0.8))
        for radius in (2, 4, 4.6, 3.4, 2, 1)
    ]
    swings = [math.sin(frame * 0.8) * (1 - frame / 16) for frame in range(1, 17)]
    small = {
        **_cliff_faces(),
        "spark": effects.spark(),
        "confetti": effects.confetti(),
        "blast": effects.blast(48, 7, ramp("484060 a04050 f08030 ffd840 ffffff"), 3),
        "puff": effects.once(puffs, 3),
        "ring": Sprite(rings, 5),
        "cog": Sprite(cycle(3, _cog), 3),
        "icon_clock": Sprite([_clock()]),
        "panel": Sprite([_panel()]),
        "loose_ring": Sprite(rings, 2, origin=(0.5, 1)),
    }
    return {
        **{name: replace(sprite, scale=1) for name, sprite in small.items()},
        **_springs("spring", GOLD),
        **_springs("strong_spring", CORAL),
        "booster": _standing(cycle(4, _booster), 3),
        "spikes": _standing([_spikes()]),
        "snail": _standing(cycle(6, _snail)),
        "gnat": _standing(cycle(4, _gnat), 2),
        "pinwheel": _standing([_pinwheel(0.1, (STEEL, STEEL))]),
        "pinwheel_spinning": _standing(cycle(6, lambda t: _pinwheel(t, (TEAL, CORAL))), 3),
        "gong": _standing([_gong(0)]),
        "gong_struck": _standing([_gong(swing) for swing in swings], 4, False),
        "sign": _standing([_sign()]),
    }
