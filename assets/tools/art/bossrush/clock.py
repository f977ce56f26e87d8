"""Grandfather Tock: a long-case clock whose hands are his moustache."""

from art.bossrush.acting import CENTRE, FRAME, SOLES, Mood, eye, jaws, repertoire
from art.bossrush.palette import BRASS, CREAM, FIRE, FOAM, GOLD, INK, SOOT, WOOD
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.sprite import Sprite


def _case(figure: Picture, pen: Pen, mood: Mood) -> None:
    for side in (1, -1):
        raised = side * mood.lunge * 16 - 14 * abs(mood.lunge) + 10 * mood.slump
        hand = (side * 38, -22 + raised + 2 * mood.sway(side / 4))
        mould(figure, pen.limb(1.4, 1.4, (side * 15, -44), (side * 32, -44), hand), BRASS)
        mould(figure, pen.slab(hand[0] - 4, hand[1] - 2, 8, 14, 3), BRASS)
    mould(figure, pen.slab(-18, -52, 36, 46, 2), WOOD)
    glass = pen.slab(-12, -45, 24, 34, 5)
    paint(figure, pen.slab(-13.5, -46.5, 27, 37, 6), BRASS[2])
    paint(figure, glass, FIRE[1] if mood.furious else SOOT[1])
    rod = pen.at(0, -47, 15 * mood.sway())
    paint(figure, glass & rod.slab(-1, 0, 2, 26), BRASS[3])
    mould(figure, rod.oval(0, 27, 5.5), GOLD)
    mould(figure, pen.slab(-24, -10, 48, 7, 2), WOOD)
    for side in (1, -1):
        mould(figure, pen.oval(side * 19, -3, 7, 3), BRASS)


def _head(figure: Picture, pen: Pen, mood: Mood) -> None:
    for side in (1, -1):
        scroll = pen.limb(3, 4, (side * 27, -15), (side * 19, -19), (side * 9, -27))
        mould(figure, scroll, WOOD)
    mould(figure, pen.oval(0, -28, 3, 4.5), GOLD)
    mould(figure, pen.slab(-26, -22, 52, 45, 10), WOOD)
    mould(figure, pen.oval(0, 0, 22), BRASS)
    mould(figure, pen.oval(0, 0, 19), FIRE[2:] if mood.furious else (*CREAM[1:], CREAM[4]))
    for hour in range(12):
        paint(figure, pen.at(0, 0, hour * 30).slab(-0.7, -18, 1.4, 3), INK)
    jaws(figure, pen.at(-2, 8), 5, mood)
    for side in (1, -1):
        socket = pen.at(-2 - side * 7, -5, scale=(side, 1))
        eye(figure, socket, mood)
        mould(figure, socket.limb(1.5, 2.4, (4, -4), (-3, -7), (-8, -6)), FOAM)
        turn = side * (95 - 40 * abs(mood.lunge) + 60 * mood.slump + 6 * mood.sway())
        hand = pen.at(-2, 4, turn)
        paint(figure, hand.slab(-1, -14, 2, 14) | hand.facet((-3, -11), (3, -11), (0, -19)), INK)
    mould(figure, pen.oval(-2, 4, 2.5), GOLD)


def _draw(mood: Mood) -> Picture:
    figure = blank(FRAME)
    body = CENTRE.at(0, SOLES, -5 * mood.lunge, (1, 1 - 0.35 * mood.slump))
    _case(figure, body, mood)
    left, top = body.place(-9 * mood.slump, -70)
    nod = -9 * mood.lunge - 24 * mood.slump
    _head(figure, Pen(FRAME).at(round(left), round(top + mood.sway(0.2)), nod), mood)
    return figure


def sprites() -> dict[str, Sprite]:
    return repertoire("clock", _draw, CENTRE.at(-8, -34))
