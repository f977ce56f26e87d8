"""The tin foes. Each faces right, and stands on its origin."""

import math

import numpy as np

from art.kit.arrays import Picture
from art.kit.canvas import paint
from art.kit.colour import WHITE
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.sprite import Sprite, cycle
from art.runner.palette import COPPER, CORAL, GOLD, INK, PLUM, STEEL, TEAL
from art.runner.stand import stage, standing


def _snail(phase: float) -> Picture:
    picture, pen = stage((52, 38))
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
    picture, pen = stage((42, 32))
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


def eye(picture: Picture, pen: Pen, x: float, y: float, cross: bool) -> None:
    paint(picture, pen.oval(x, y, 4.2), INK)
    paint(picture, pen.oval(x, y, 3.2), WHITE)
    paint(picture, pen.oval(x + 1, y + 0.4, 1.6), CORAL[2] if cross else INK)
    if cross:
        paint(picture, pen.at(x, y - 3, 22).slab(-5, -1.5, 10, 2.6), INK)


def _urchin(spines: float, sway: float, squash: float, glow: bool) -> Picture:
    """A ball of rivets, from which the spines stand out by so many pixels."""
    picture, pen = stage((64, 50))
    for x in (-7, 7):
        mould(picture, pen.oval(x + 1, -2.5, 5, 2.8), GOLD[:4])
    body = pen.at(sway, -3, 0, (1 + squash, 1 - squash)).at(0, -12)
    for turn in range(-100, 101, 25 if spines > 6 else 40):
        spine = body.at(0, 0, turn)
        tip = (spine.slab(-6, -14 - spines, 12, 1 + spines * 0.45), CORAL)
        if spines > 0:
            mould(picture, spine.facet((-3.4, -10), (0, -13 - spines), (3.4, -10)), STEEL, tip)
        else:
            mould(picture, spine.oval(0, -12.5, 2.4), STEEL)
    shell = body.oval(0, 0, 13, 12.5)
    mould(picture, shell, GOLD if glow else CORAL if spines > 6 else TEAL)
    mould(picture, shell & body.slab(-14, 6, 28, 8), PLUM)
    for x in (-1, 7):
        eye(picture, body, x, -2, spines > 0)
    return picture


def _kettle(lid: float, tilt: float, squash: float, hot: bool, steam: float | None) -> Picture:
    picture, pen = stage((64, 60))
    for x in (-8, 7):
        mould(picture, pen.limb(1.6, 1.6, (x, -8), (x, -2)) | pen.oval(x + 1, -2, 4.4, 2.2), STEEL)
    body = pen.at(0, -5, tilt, (1 + squash, 1 - squash))
    mould(picture, body.limb(1.8, 1.8, (-9, -18), (-22, -22), (-22, -7), (-11, -6)), STEEL[:4])
    mould(picture, body.limb(4.2, 2.4, (10, -7), (19, -9), (17, -19), (21, -24)), STEEL)
    cap = body.at(0, -20 - lid, lid * 4 * (1 if tilt >= 0 else -1))
    mould(picture, cap.oval(0, 0, 8.5, 4.5) | cap.oval(0, -6, 2.6), GOLD)
    pot = body.blob((-16, 0), (-16, 0), (-15, -21), (15, -21), (16, 0), (16, 0))
    mould(picture, pot, CORAL if hot else COPPER, (body.slab(-17, -4, 34, 5), STEEL))
    for x in (-1, 7):
        eye(picture, body, x, -12, hot)
    if steam is not None:
        for age in (steam / 2, steam / 2 + 0.5):
            puff = body.oval(22 + 2 * age, -28 - 17 * age, 2.2 + 3 * age)
            mould(picture, puff, (STEEL[2], *STEEL[3:], WHITE))
    return picture


def _drop(phase: float) -> Picture:
    picture, pen = stage((18, 18))
    wobble = 0.9 * math.sin(phase * math.tau)
    mould(picture, pen.oval(0, -8, 6.4 + wobble, 6.4 - wobble), CORAL)
    paint(picture, pen.oval(0, -8, 3.4 - wobble), GOLD[3])
    paint(picture, pen.oval(-1, -9, 1.6), WHITE)
    return picture


def _hopper(phase: float) -> Picture:
    picture, pen = stage((44, 40))
    kick = 3 + 3 * _wave(phase)
    mould(picture, pen.limb(3, 2, (-6, -14), (-16, -12 + kick), (-10, -2), (-2, -2)), GOLD[:4])
    mould(picture, pen.at(0, -17, -15).oval(0, 0, 14, 10), TEAL, (pen.slab(-4, -13, 20, 8), STEEL))
    mould(picture, pen.limb(2, 2, (7, -11), (10, -2), (14, -2)), GOLD[:4])
    paint(picture, pen.thread((5, -17), (13, -19)), INK)
    for x in (0, 8):
        eye(picture, pen, x, -28, False)
    return picture


def _beetle(phase: float, rear: float, hot: bool) -> Picture:
    picture, pen = stage((64, 44))
    for leg, x in enumerate((-11, -1, 9)):
        foot = x + 3 * _wave(phase + leg / 2)
        mould(picture, pen.limb(1.8, 1.6, (x, -9), (foot, -1)), STEEL)
    body = pen.at(-8, -6, -rear).at(8, 0)
    mould(picture, body.limb(3.6, 0.8, (14, -7), (24, -9), (26, -21)), GOLD)
    shell = body.oval(-3, -3, 16, 18) & body.slab(-20, -22, 40, 21)
    mould(picture, shell, CORAL if hot else PLUM, (body.slab(-5, -22, 3, 22), GOLD))
    mould(picture, body.oval(12, -6, 7, 6), STEEL)
    eye(picture, body, 12, -8, hot)
    return picture


def _owl(phase: float, hot: bool) -> Picture:
    picture, pen = stage((56, 44))
    for side in (-1, 1):
        wing = pen.at(8 * side, -22, side * 32 * _wave(phase), (side, 1))
        mould(picture, wing.facet((0, -4), (18, -6), (14, 3), (0, 8)), PLUM)
        mould(picture, pen.facet((3 * side, -30), (11 * side, -38), (11 * side, -26)), PLUM)
    if hot:
        mould(picture, pen.facet((-4, -10), (0, 0), (4, -10)), TEAL)
    mould(picture, pen.oval(0, -20, 11, 12), CORAL if hot else STEEL)
    for x in (-4, 5):
        eye(picture, pen, x, -23, hot)
    mould(picture, pen.facet((-2, -19), (1, -13), (4, -19)), GOLD)
    return picture


def _cannon(recoil: float, hot: bool) -> Picture:
    picture, pen = stage((60, 42))
    barrel = pen.at(-recoil, -17, -recoil)
    mould(picture, barrel.slab(-4, -7, 24, 14, 2) | barrel.slab(17, -9, 6, 18, 2), STEEL[:4])
    mould(picture, barrel.oval(-6, -1, 13), CORAL if hot else COPPER)
    eye(picture, barrel, -3, -5, hot)
    mould(picture, pen.oval(-3, -7, 7), GOLD[:4])
    mould(picture, pen.oval(-3, -7, 2.4), STEEL)
    return picture


def _wave(phase: float) -> float:
    return math.sin(phase * math.tau)


def sprites() -> dict[str, Sprite]:
    return {
        "snail": standing(cycle(6, _snail)),
        "gnat": standing(cycle(4, _gnat), 2),
        "urchin": standing(cycle(6, lambda t: _urchin(0, 0, 0.06 * _wave(t), False)), 8),
        "urchin_warning": standing(cycle(4, lambda t: _urchin(4, 2 * _wave(t), 0.12, t < 0.5)), 3),
        "urchin_fierce": standing(cycle(4, lambda t: _urchin(15 + _wave(t), 0, 0, False)), 3),
        "kettle": standing(cycle(6, lambda t: _kettle(0, 0, 0.04 * _wave(t), False, None)), 8),
        "kettle_warning": standing(
            cycle(4, lambda t: _kettle(3 + 2 * _wave(t), 6 * _wave(t + 0.1), 0.08, True, t)), 3
        ),
        "kettle_fierce": standing(
            [_kettle(9 * kick, -16 * kick, -0.14 * kick, True, None) for kick in (1, 0.7, 0.3)],
            5,
            False,
        ),
        "hopper": standing(cycle(4, _hopper), 8),
        "beetle": standing(cycle(4, lambda t: _beetle(t, 0, False))),
        "beetle_warning": standing(cycle(4, lambda t: _beetle(t, 18 + 6 * _wave(t), t < 0.5)), 3),
        "beetle_fierce": standing(cycle(4, lambda t: _beetle(t, -4, True)), 2),
        "owl": standing(cycle(6, lambda t: _owl(t, False)), 5),
        "owl_warning": standing(cycle(4, lambda t: _owl(t, True)), 2),
        "cannon": standing(cycle(4, lambda t: _cannon(0.6 * _wave(t), False)), 10),
        "cannon_warning": standing(cycle(4, lambda t: _cannon(2 * _wave(t), t < 0.5)), 3),
        "cannon_fierce": standing([_cannon(kick, True) for kick in (8, 5, 2)], 5, False),
        "drop": standing(cycle(4, _drop), 3),
    }
