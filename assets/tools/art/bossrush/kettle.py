"""Madam Scald: a spotted kettle with a lid for a hat, on a ring of gas flames."""

from art.bossrush.acting import CENTRE, FRAME, SOLES, Mood, eye, fumes, jaws, repertoire
from art.bossrush.palette import CHROME, CREAM, FIRE, FOAM, GOLD, INK, RED, ROSE, SOOT, WATER
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.sprite import Sprite


def _burner(figure: Picture, floor: Pen, mood: Mood) -> None:
    for side in (1, -1):
        mould(figure, floor.limb(2.5, 2, (side * 20, -9), (side * 30, -7), (side * 27, -2)), CHROME)
    for jet in range(-4, 5):
        height = (8 + 2.5 * mood.sway(jet / 3, 2)) * (1 - 0.9 * mood.slump)
        flame = floor.limb(2.4, 0.6, (jet * 5, -7), (jet * 5.6, -7 - height))
        paint(figure, flame, FIRE[3] if mood.furious else WATER[2 + jet % 2])
    mould(figure, floor.slab(-25, -8, 50, 4, 2), SOOT)


def _face(figure: Picture, pen: Pen, mood: Mood) -> None:
    for side in (1, -1):
        socket = pen.at(-side * 9, 0, scale=(side * 1.3, 1.3))
        paint(figure, socket.oval(-5, 8, 3.5, 2), ROSE[3])
        for lash in range(3):
            paint(figure, socket.thread((-1 - lash * 1.5, -3), (-2 - lash * 2.5, -7 + lash)), INK)
        eye(figure, socket, mood)
    jaws(figure, pen.at(0, 10), 7, mood)


def _draw(mood: Mood) -> Picture:
    figure = blank(FRAME)
    floor = CENTRE.at(0, SOLES)
    swell = 0.09 * max(-mood.lunge, 0) - 0.2 * mood.slump
    tilt = -11 * mood.lunge + 10 * mood.slump
    body = floor.at(2, -13 + round(mood.sway()) + 5 * mood.slump, tilt, (1, 1 + swell))
    x, y = body.grid()
    mould(figure, body.limb(3, 3, (20, -44), (50, -56), (52, -18), (28, -14)), SOOT)
    spout = body.limb(8, 3.5, (-26, -16), (-42, -18), (-40, -38), (-51, -43))
    mould(figure, spout, CHROME)
    belly = body.blob(
        (-30, 0), (-30, 0), (-39, -24), (-22, -55), (22, -55), (39, -24), (30, 0), (30, 0)
    )
    spots = ((x + y // 13 % 2 * 7) % 14 - 7) ** 2 + (y % 13 - 6.5) ** 2 < 6
    mould(figure, belly, FIRE[:5] if mood.furious else RED, (spots & ((x > 12) | (y < -42)), CREAM))
    mould(figure, body.slab(-32, -4, 64, 5, 2), CHROME)
    for pearl in range(-5, 6):
        mould(figure, body.oval(-5 + pearl * 4.6, -5 - pearl**2 * 0.3, 2.3), CREAM)
    _face(figure, body.at(-7, -32), mood)
    lift = 8 * abs(mood.lunge) + 1.5 * abs(mood.sway(0, 2))
    lid = body.at(14 * mood.slump, -53 - lift, 12 * mood.lunge + 25 * mood.slump)
    mould(figure, lid.oval(0, 0, 18, 11) & (lid.grid()[1] < 0), CREAM)
    mould(figure, lid.slab(-23, -2, 46, 4, 2), CHROME)
    mould(figure, lid.oval(0, -13, 4), GOLD)
    mould(figure, lid.limb(3.5, 1, (6, -8), (15, -21), (27, -16 + mood.sway(0.2))), ROSE)
    fumes(figure, body.at(-51, -46, -10), mood, FOAM)
    _burner(figure, floor, mood)
    return figure


def sprites() -> dict[str, Sprite]:
    return repertoire("kettle", _draw, CENTRE.at(0, -30))
