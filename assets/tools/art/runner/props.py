"""Rings, springs, posts and the HUD. What stands on the ground stands on its origin."""

import math
from dataclasses import replace

import numpy as np

from art.kit import effects
from art.kit.arrays import Picture
from art.kit.canvas import outlined, paint, stencil
from art.kit.colour import WHITE, Colour, Ramp, ramp, translucent
from art.kit.figure import mould
from art.kit.shapes import box, disc
from art.kit.sprite import Sprite, cycle
from art.runner.palette import CORAL, GOLD, INK, STEEL, TEAL, WOOD
from art.runner.stand import stage, standing

BOUNCE = (28, 31, 24, 27, 19, 15)


def _ring(phase: float) -> Picture:
    picture, pen = stage((18, 18))
    half = 2 + 5.6 * abs(math.cos(phase * math.pi))
    hole = pen.oval(0, -9, max(half - 3.2, 0.01), 4.4)
    mould(picture, pen.oval(0, -9, half, 7.6) & ~hole, (GOLD[0], *GOLD[2:]))
    return outlined(picture, GOLD[0])


def _spring(height: int, colours: Ramp) -> Picture:
    picture, pen = stage((32, 34))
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
    return {name: standing(frames[-1:]), f"{name}_sprung": standing(frames, 3, False)}


def _booster(phase: float, ground: Colour, chevrons: Colour) -> Picture:
    """A pad whose chevrons run the way that it throws."""
    picture, pen = stage((52, 14))
    mould(picture, pen.facet((-25, 0), (-18, -12), (17, -12), (24, 0)), STEEL)
    x, y = pen.grid()
    window = pen.slab(-17, -10, 34, 8, 1)
    paint(picture, window, ground)
    paint(picture, window & ((x + np.abs(y + 6) - 12 * phase) % 12 < 5), chevrons)
    return picture


def _spikes() -> Picture:
    picture, pen = stage((36, 28))
    for x in (-11, 11, 0):
        mould(
            picture,
            pen.facet((x - 5, -4), (x, -26), (x + 4, -4)),
            STEEL,
            (pen.slab(-18, -28, 36, 9), CORAL),
        )
    mould(picture, pen.slab(-17, -6, 34, 6, 1), STEEL[:4])
    return picture


def _pinwheel(phase: float, inks: tuple[Ramp, Ramp]) -> Picture:
    picture, pen = stage((36, 70))
    mould(picture, pen.slab(-2, -52, 4, 52) | pen.slab(-6, -4, 12, 4, 1), WOOD)
    for vane in range(4):
        hub = pen.at(0, -52, phase * 180 + vane * 90)
        mould(picture, hub.facet((0, 0), (7, -8), (16, 0)), inks[vane % 2])
    mould(picture, pen.oval(0, -52, 2.5), GOLD)
    return picture


def _gong(swing: float) -> Picture:
    picture, pen = stage((84, 96))
    for x in (-33, 27):
        mould(picture, pen.slab(x, -84, 6, 84) | pen.slab(x - 3, -6, 12, 6, 1), CORAL[:4])
    mould(picture, pen.limb(3.5, 3.5, (-37, -90), (-25, -83), (25, -83), (37, -90)), CORAL[:4])
    hung = pen.at(0, -81, swing * 6, (1 - 0.45 * abs(swing), 1))
    paint(picture, hung.thread((-12, 0), (-8, 16)) | hung.thread((12, 0), (8, 16)), WOOD[3])
    for radius in (23, 17, 6):
        mould(picture, hung.oval(0, 37, radius), GOLD[1:] if radius < 23 else GOLD)
    return picture


def _sign() -> Picture:
    picture, pen = stage((32, 48))
    mould(picture, pen.slab(-2, -24, 4, 24), WOOD)
    mould(picture, pen.facet((-14, -20), (0, -46), (13, -20)), GOLD[1:])
    paint(picture, pen.slab(-1.5, -38, 3, 10) | pen.slab(-1.5, -26, 3, 3), INK)
    return picture


def _roll_sign() -> Picture:
    """A ball on a slope: rolling pays here."""
    picture, pen = stage((36, 54))
    mould(picture, pen.slab(-2, -24, 4, 24), WOOD)
    mould(picture, pen.slab(-16, -52, 32, 30, 5), TEAL)
    paint(picture, pen.slab(-13, -49, 26, 24, 3), TEAL[0])
    paint(picture, pen.facet((-12, -37), (11, -27), (-12, -27)), TEAL[2])
    paint(picture, pen.oval(3, -39, 6.6), WHITE)
    spiral = [(3 + t * 0.5 * math.cos(t), t * 0.5 * math.sin(t) - 39) for t in range(1, 11)]
    paint(picture, pen.thread(*spiral), TEAL[0])
    paint(picture, pen.thread((-10, -47), (-5, -45)) | pen.thread((-11, -43), (-6, -41)), WHITE)
    return picture


def _cog(phase: float) -> Picture:
    picture, pen = stage((12, 12))
    teeth = [pen.at(0, -6, phase * 60 + turn).slab(-5, -1, 10, 2) for turn in (0, 60, 120)]
    mould(picture, (pen.oval(0, -6, 3.4) | np.any(teeth, axis=0)) & ~pen.oval(0, -6, 1.2), STEEL)
    return picture


def _clock() -> Picture:
    picture, pen = stage((18, 20))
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
        "booster": standing(cycle(4, lambda t: _booster(t, CORAL[1], GOLD[3])), 3),
        "strong_booster": standing(cycle(4, lambda t: _booster(t, TEAL[1], WHITE)), 2),
        "spikes": standing([_spikes()]),
        "pinwheel": standing([_pinwheel(0.1, (STEEL, STEEL))]),
        "pinwheel_spinning": standing(cycle(6, lambda t: _pinwheel(t, (TEAL, CORAL))), 3),
        "gong": standing([_gong(0)]),
        "gong_struck": standing([_gong(swing) for swing in swings], 4, False),
        "sign": standing([_sign()]),
        "roll_sign": standing([_roll_sign()]),
    }
