"""The three bosses. Each faces right. One that lies open shows a lamp with a cross on it."""

import math
from collections.abc import Callable

from art.kit.arrays import Picture
from art.kit.canvas import paint
from art.kit.colour import WHITE
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.sprite import Sprite
from art.runner.foes import eye
from art.runner.palette import COPPER, CORAL, GOLD, INK, PLUM, STEEL, TEAL
from art.runner.stand import stage, standing

# Draws a body, at a swing from -1 to 1, hot or not.
Body = Callable[[Picture, Pen, float, bool], None]


def _dredger(picture: Picture, pen: Pen, swing: float, hot: bool) -> None:
    for leg, x in enumerate((-24, -12, 10, 22)):
        foot = x * 1.3 + 3 * swing * (-1) ** leg
        mould(picture, pen.limb(3, 2, (x * 0.7, -18), (x * 1.3, -16), (foot, -1)), STEEL)
    shell = pen.oval(0, -29, 30, 19)
    mould(picture, shell, CORAL if hot else COPPER, (pen.slab(-32, -20, 64, 12), STEEL))
    for x in range(-20, 21, 10):
        paint(picture, pen.oval(x, -22, 1.2), GOLD[3])
    for side in (-1, 1):
        claw = pen.at(33 * side, -28 - (8 if hot else 0), side * (20 + 14 * swing))
        jaws = claw.oval(0, -7, 10, 13) & ~claw.facet((-4 - swing, -22), (0, -5), (4 + swing, -22))
        mould(picture, jaws, GOLD)


def _boiler(picture: Picture, pen: Pen, swing: float, hot: bool) -> None:
    for side in (-1, 1):
        mould(picture, pen.slab(17 * side - 9, -10, 18, 10, 3), STEEL[:4])
        mould(
            picture,
            pen.limb(4, 4, (24 * side, -26), (36 * side, -26), (36 * side, -46 + 3 * swing * side)),
            COPPER,
        )
    drum = pen.slab(-28, -52, 56, 45, 10)
    mould(picture, drum, CORAL if hot else PLUM, (pen.slab(-30, -47, 60, 4), GOLD))
    paint(picture, pen.slab(-12, -26, 32, 14, 3), INK)
    for x in range(-9, 18, 6):
        paint(picture, pen.slab(x, -22 + swing * (x % 4 - 2), 3, 8), GOLD[3 if hot else 2])


def _stormowl(picture: Picture, pen: Pen, swing: float, hot: bool) -> None:
    for side in (-1, 1):
        wing = pen.at(18 * side, -32, 26 * swing * side, (side, 1))
        for feather in range(3):
            mould(picture, wing.at(0, 0, 24 * feather - 20).oval(15, 0, 17 - 2 * feather, 5), PLUM)
        mould(picture, pen.facet((8 * side, -48), (25 * side, -64), (22 * side, -38)), PLUM)
        mould(picture, pen.oval(10 * side, -3, 7, 3), GOLD)
    breast = pen.oval(2, -14, 15, 13)
    mould(picture, pen.oval(0, -28, 25, 25), CORAL if hot else STEEL, (breast, TEAL))
    mould(picture, pen.facet((-1, -30), (5, -19), (10, -30)), GOLD)


def _pose(body: Body, mood: str, phase: float) -> Picture:
    picture, pen = stage((108, 80))
    swing = math.sin(phase * math.tau)
    hot = mood == "_striking" or (mood == "_warning" and phase < 0.5)
    if mood == "_open":
        pen = pen.at(0, 0, 0, (1.06, 0.86))
        mould(picture, pen.slab(-3, -62, 6, 16), STEEL)
        mould(picture, pen.oval(0, -68, 10 + swing), TEAL[1:])
        paint(picture, pen.slab(-6, -69, 12, 3) | pen.slab(-1.5, -74, 3, 13), WHITE)
    elif mood == "_striking":
        for x in (-16, 0, 16):
            mould(picture, pen.facet((x - 6, -42), (x * 1.2, -66), (x + 6, -42)), STEEL)
    body(
        picture,
        pen.at(2 * swing if mood == "_warning" else 0, 0),
        swing * (0.2 if mood == "_open" else 1),
        hot,
    )
    for x in (-3, 7):
        if mood == "_open":
            paint(picture, pen.slab(x * 1.6 - 5, -36, 10, 2), INK)
        else:
            eye(picture, pen.at(0, -36, 0, (1.6, 1.6)), x, 0, mood != "")
    return picture


def sprites() -> dict[str, Sprite]:
    bodies = {"dredger": _dredger, "boiler": _boiler, "stormowl": _stormowl}
    return {
        name + mood: standing([_pose(body, mood, frame / 4) for frame in range(4)], ticks)
        for name, body in bodies.items()
        for mood, ticks in (("", 7), ("_warning", 3), ("_striking", 3), ("_open", 8))
    }
