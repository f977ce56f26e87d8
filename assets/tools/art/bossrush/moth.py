"""The Lamp Empress: a great moth whose abdomen is a light bulb."""

import math

import numpy as np

from art.bossrush.acting import CENTRE, FRAME, Mood, eye, repertoire
from art.bossrush.palette import BRASS, CHROME, CREAM, FIRE, GOLD, INK, PLUM, RED, ROSE, SCARF
from art.kit.arrays import Mask, Picture
from art.kit.canvas import blank, paint
from art.kit.colour import WHITE, ramp
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.shapes import rim
from art.kit.sprite import Sprite

POWDER = ramp("3c2458 8068a8 b8a0d4 e0d0f0 fcf4ff")


def _wing(figure: Picture, pen: Pen, shape: Mask, spot: Pen, mood: Mood) -> None:
    x, y = pen.grid()
    angle = np.arctan2(y, x)
    reach = np.hypot(x, y) + 1.6 * np.abs(np.sin(angle * 9))
    outer, inner = (FIRE[:4], RED[:4]) if mood.furious else (ROSE[:4], PLUM[:4])
    veins = (np.abs(np.sin(angle * 9)) * reach < 4.2) & (reach > 12)
    mould(
        figure,
        shape,
        outer,
        (reach < 23, inner),
        (np.abs(reach - 23) < 1, CREAM),
        (np.abs(reach - 45) < 1.3, inner),
        (veins, inner[:3]),
        (rim(shape, 4), inner[:3]),
        (rim(shape, 2), CREAM),
        (rim(shape, 2) & veins, BRASS),
        edge=INK,
    )
    paint(figure, spot.oval(0, 0, 7.2), inner[0])
    mould(figure, spot.oval(0, 0, 6), GOLD[:4])
    mould(figure, spot.oval(0, 0, 3.8), RED if mood.furious else SCARF)
    paint(figure, spot.oval(0, 0, 1.3, 2.6), INK)
    paint(figure, spot.oval(-1.5, -1.5, 1), WHITE)


def _wings(figure: Picture, body: Pen, mood: Mood) -> None:
    raised = max(-mood.lunge, 0)
    beat = mood.sway() * (1 - 0.8 * raised)
    turn = 13 * beat - 26 * raised + 12 * max(mood.lunge, 0) + 58 * mood.slump
    for side, width in ((-1, 0.88), (1, 1.0)):
        spread = width * (0.93 - 0.07 * mood.sway(0.25) - 0.12 * raised)
        root = body.at(side * 4, -4, scale=(side * spread, 1))
        hind = root.at(0, 4, turn * 0.45 - 36 * mood.slump)
        tailed = hind.blob(
            (0, -3), (34, -4), (43, 16), (29, 27), (31, 43), (31, 43), (19, 29), (3, 19)
        )
        _wing(figure, hind, tailed, hind.at(25, 13, scale=(0.72, 0.72)), mood)
        fore = root.at(0, 0, turn)
        sail = fore.blob(
            (0, 4), (2, -14), (26, -34), (53, -36), (53, -36), (48, -16), (44, 4), (18, 7)
        )
        _wing(figure, fore, sail, fore.at(32, -16), mood)


def _bulb(figure: Picture, pen: Pen, mood: Mood) -> None:
    glass = pen.oval(0, 19, 10.5) | pen.limb(5, 8, (0, 6), (0, 17))
    glow = (FIRE[0], *FIRE[2:]) if mood.furious else (GOLD[0], *GOLD[2:])
    mould(figure, glass, CHROME[:4] if mood.slump else glow)
    if not mood.slump:
        paint(figure, pen.oval(0, 19, 5.5 + mood.sway(beats=2) + 2 * abs(mood.lunge)), FIRE[5])
    paint(figure, pen.thread((-1, 9), (-4, 21), (0, 18), (3, 21), (1, 9)), FIRE[3])
    mould(figure, pen.slab(-6, 0, 12, 9, 2), BRASS, (pen.grid()[1] % 3 < 1, BRASS[:3]))


def head(figure: Picture, pen: Pen, mood: Mood) -> None:
    for side in (1, -1):
        stalk = pen.at(side * 6 - 1, -7, scale=(side, 1)).at(
            0, 0, 6 * mood.sway(0.3) + 60 * mood.slump
        )
        x, y = stalk.grid()
        plume = stalk.blob((1, -3), (0, -16), (14, -25), (14, -25), (12, -9))
        mould(figure, plume, CREAM, ((y - x * 0.2) % 3 < 1, BRASS))
        paint(figure, stalk.thread((0, 0), (5, -14), (13, -23)), BRASS[1])
    mould(figure, pen.oval(0, 0, 12.5, 10.5) | pen.oval(-2, 5, 7), POWDER)
    mould(figure, pen.oval(-2, 7.5, 3.6, 1.8 + 2.4 * mood.mouth), RED[:4])
    paint(figure, pen.oval(-2, 7.4, 2.6, 0.6 + 2.2 * mood.mouth), INK)
    for fang in (-4, 0):
        paint(figure, pen.thread((fang, 7.5), (fang, 8.6)), WHITE)
    for side in (1, -1):
        socket = pen.at(-2 - side * 5.5, -1, scale=(side * 0.95, 0.9))
        paint(figure, socket.oval(-0.5, -1.5, 5.4, 4.4), ROSE[2])
        eye(figure, socket, mood)
        paint(figure, socket.thread((-4, -3), (-7, -6)), INK)
    crown = pen.at(-1 + 3 * mood.slump, -8, 25 * mood.slump)
    points = (-5, 0), (-7, -8), (-3, -4), (0, -11), (3, -4), (7, -8), (5, 0)
    mould(figure, crown.facet(*points), GOLD[:4])
    paint(figure, crown.oval(0.5, -2, 1.6), RED[3])


def _draw(mood: Mood) -> Picture:
    figure = blank(FRAME)
    bob = round(-2 * mood.sway(0.1) + 8 * mood.slump)
    body = CENTRE.at(round(-4 * mood.lunge), bob, -7 * mood.lunge - 8 * mood.slump)
    _wings(figure, body, mood)
    _bulb(figure, body.at(1, 6, -8 + 5 * mood.sway(0.3) + 26 * mood.lunge), mood)
    for side in (1, -1):
        lift = 9 * abs(mood.lunge)
        for row in (0, 6):
            arm = body.at(side * 5 - 1, 2 + row, scale=(side, 1))
            mould(
                figure,
                arm.limb(1.7, 1, (0, 0), (11, 4 - lift / 2), (8 + lift, 10 - lift * 1.4)),
                POWDER,
                edge=INK,
            )
    for tuft in (0, 8, 1, 7, 2, 6, 3, 5, 4):
        angle = tuft * math.pi / 8
        x, y = math.cos(angle), math.sin(angle)
        mould(
            figure,
            body.limb(5, 2, (x * 7 - 1, y * 6 - 8), (x * 15 - 1, y * 13 - 7)),
            CREAM,
            edge=CREAM[1],
        )
    head(figure, body.at(-3, -14 + 4 * mood.slump, -16 * mood.slump), mood)
    return figure


def sprites() -> dict[str, Sprite]:
    return repertoire("moth", _draw, CENTRE.at(-6, -28))
