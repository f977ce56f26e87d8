"""Boxes, shields, platforms and the hazards that are not foes."""

import math
from dataclasses import replace

import numpy as np

from art.kit.arrays import Picture
from art.kit.canvas import outlined, paint
from art.kit.colour import WHITE, Ramp, translucent
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.sprite import Sprite, cycle
from art.runner.palette import COPPER, CORAL, GOLD, INK, PLUM, STEEL, TEAL, WOOD
from art.runner.stand import stage, standing

SHIELDS = {"bubble": TEAL, "ember": CORAL, "magnet": PLUM}


def _flame(picture: Picture, pen: Pen, half: float, height: float, phase: float) -> None:
    lean = 0.4 * half * math.sin(phase * math.tau)
    for share, ink in ((1, CORAL[2]), (0.72, GOLD[2]), (0.42, GOLD[4])):
        wide, tip = half * share * 1.3, (lean * share, -height * share)
        paint(
            picture,
            pen.blob(
                (-wide, 0),
                (-wide, -height * share / 2),
                tip,
                tip,
                (wide, -height * share / 3),
                (wide, 0),
            ),
            ink,
        )


def _box(gift: str, phase: float) -> Picture:
    picture, pen = stage((36, 36))
    mould(picture, pen.slab(-16, -32, 32, 32, 4), STEEL)
    paint(picture, pen.slab(-12, -28, 24, 24, 2), INK)
    icon = pen.at(0, -16 + round(math.sin(phase * math.tau)))
    if gift == "rings":
        mould(picture, icon.oval(0, 0, 9) & ~icon.oval(0, 0, 4.6), GOLD[1:])
    elif gift == "bubble":
        mould(picture, icon.oval(0, 0, 9), TEAL[1:])
        paint(picture, icon.oval(-3, -4, 2.2), WHITE)
    elif gift == "ember":
        _flame(picture, icon.at(0, 10), 7, 20, phase)
    elif gift == "magnet":
        horseshoe = icon.limb(3, 3, (-6, -7), (-7, 7), (7, 7), (6, -7))
        mould(picture, horseshoe, PLUM[1:], (icon.slab(-10, -11, 20, 7), STEEL[2:]))
    else:
        lobes = icon.oval(-4, -3, 5) | icon.oval(4, -3, 5)
        mould(picture, lobes | icon.facet((-9, -1), (0, 9), (9, -1)), CORAL[1:])
    return picture


def _shield(name: str, phase: float) -> Picture:
    """Each has its own outline: smooth, with tongues, or with sparks."""
    picture, pen = stage((64, 64))
    middle, inks = pen.at(0, -32), SHIELDS[name]
    paint(picture, middle.oval(0, 0, 25), translucent(inks[2], 0.25))
    paint(picture, middle.oval(0, 0, 25) & ~middle.oval(0, 0, 23.4), inks[3])
    if name == "bubble":
        paint(
            picture, middle.at(0, 0, 20 * math.sin(phase * math.tau)).oval(-11, -15, 4, 2.5), WHITE
        )
        return picture
    count = 9 if name == "ember" else 3
    for number in range(count):
        rim = middle.at(0, 0, (number + phase) * 360 / count).at(0, -23)
        if name == "ember":
            paint(picture, rim.facet((-4, 0), (-3, -8), (4, 0)), GOLD[3])
        else:
            paint(picture, rim.slab(-5, -2, 10, 2) | rim.slab(-1, -6, 2, 10), WHITE)
    return picture


def _barrier() -> Picture:
    picture, pen = stage((36, 194))
    for top in range(-192, 0, 32):
        mould(picture, pen.slab(-16, top, 32, 32, 1), WOOD)
        paint(picture, pen.slab(-12, top + 4, 24, 24), WOOD[1])
        for side in (-1, 1):
            mould(picture, pen.limb(2, 2, (-11 * side, top + 5), (11 * side, top + 27)), COPPER[:4])
    return picture


def _signpost() -> Picture:
    picture, pen = stage((36, 52))
    mould(picture, pen.slab(-2, -24, 4, 24), WOOD)
    mould(picture, pen.oval(0, -35, 14), TEAL)
    paint(picture, pen.oval(0, -35, 11), TEAL[0])
    paint(picture, pen.slab(-2, -37, 4, 10) | pen.slab(-2, -43, 4, 4), WHITE)
    return picture


def _plank(sag: float) -> Picture:
    picture, pen = stage((66, 20))
    for number, x in enumerate(range(-32, 32, 16)):
        board = pen.at(x + 8, -19 + abs(sag) * (number % 2), sag * (6 - 4 * number))
        mould(picture, board.slab(-8, 0, 16, 12, 2), COPPER[:4] if sag else WOOD)
        paint(picture, board.slab(-1, 3, 2, 2), STEEL[3])
    return picture


def _lift(phase: float) -> Picture:
    picture, pen = stage((98, 30))
    x, y = pen.grid()
    for hub in (-28, 28):
        mould(picture, pen.slab(hub - 2, -18, 4, 12), STEEL)
        mould(picture, pen.oval(hub, -5, 3 + 13 * abs(math.cos(phase * math.pi)), 2), STEEL[1:])
    mould(picture, pen.slab(-48, -29, 96, 13, 3), GOLD, ((x + y) % 16 < 8, STEEL[:3]))
    return picture


def _vent(height: float, phase: float) -> Picture:
    picture, pen = stage((36, 76))
    if height:
        _flame(
            picture,
            pen.at(0, -6),
            min(height / 2, 11),
            height + 3 * math.cos(phase * math.tau),
            phase,
        )
    mould(picture, pen.facet((-16, 0), (-10, -10), (10, -10), (16, 0)), COPPER)
    paint(picture, pen.slab(-7, -9, 14, 3), INK)
    return picture


def _mace(phase: float) -> Picture:
    picture, pen = stage((42, 36))
    hub = pen.at(0, -18, 45 * phase)
    for turn in range(0, 360, 45):
        mould(picture, hub.at(0, 0, turn).facet((-4, -9), (0, -17), (4, -9)), CORAL)
    mould(picture, hub.oval(0, 0, 11), STEEL[:4])
    return picture


def _fan(phase: float) -> Picture:
    picture, pen = stage((110, 26))
    mould(picture, pen.facet((-22, 0), (-8, -14), (8, -14), (22, 0)), STEEL)
    mould(picture, pen.oval(0, -18, 8 + 44 * abs(math.cos(phase * math.pi)), 3.5), TEAL)
    mould(picture, pen.oval(0, -18, 5), GOLD)
    return picture


def _bumper(swell: float) -> Picture:
    picture, pen = stage((44, 40))
    for radius, inks in ((16 + swell, CORAL), (11, STEEL[2:]), (6 + swell, GOLD)):
        mould(picture, pen.oval(0, -19, radius), inks)
    return picture


def _bit(size: int, inks: Ramp, shape: str, phase: float = 0) -> Picture:
    picture, pen = stage((size, size))
    half = size / 2 - 1
    middle = pen.at(0, -size / 2, 180 * phase)
    masks = {
        "ball": middle.oval(0, 0, half),
        "shard": middle.facet((-half / 2, -half), (0, half), (half / 2, -half)),
    }
    speck = np.asarray(middle.oval(half / 2, 0, 2) | middle.oval(-half / 2, 0, 2))
    mould(picture, masks[shape], inks, (speck, inks[:3]))
    return picture


def _fireball(phase: float) -> Picture:
    picture, pen = stage((28, 32))
    _flame(picture, pen, 9, 28, phase)
    return picture


def sprites() -> dict[str, Sprite]:
    platforms = {
        "plank": standing([_plank(0)]),
        "plank_cracked": standing([_plank(sag) for sag in (1, -1, 2, -2)], 3),
        "lift": standing(cycle(4, _lift), 2),
    }
    return {
        **{name: replace(sprite, origin=(0.5, 0.05)) for name, sprite in platforms.items()},
        **{
            f"{gift}_box": standing([_box(gift, frame / 4) for frame in range(4)], 8)
            for gift in ("rings", "life", *SHIELDS)
        },
        **{
            f"{name}_shield": Sprite([_shield(name, frame / 6) for frame in range(6)], 4, scale=1)
            for name in SHIELDS
        },
        "barrier": standing([_barrier()]),
        "signpost": standing([_signpost()]),
        "vent": standing([_vent(0, 0)]),
        "vent_warning": standing(cycle(4, lambda t: _vent(15, t)), 2),
        "vent_fierce": standing(cycle(4, lambda t: _vent(64, t)), 3),
        "mace": replace(standing(cycle(3, _mace), 4), origin=(0.5, 0.83)),
        "link": Sprite([outlined(_bit(10, STEEL, "ball"), INK)], scale=1),
        "fan": standing(cycle(4, _fan), 2),
        "bumper": standing([_bumper(swell) for swell in (2, -2, 1, 0)], 3, False),
        "icicle": standing([_bit(20, TEAL[1:], "shard")]),
        "snowball": standing(cycle(4, lambda t: _bit(20, STEEL[1:], "ball", t)), 3),
        "fireball": standing(cycle(4, _fireball), 3),
        "splinter": Sprite(cycle(4, lambda t: _bit(12, WOOD, "shard", t)), 3, scale=1),
    }
