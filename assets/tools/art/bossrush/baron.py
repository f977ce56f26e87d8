"""Baron Dustworth: an upright vacuum cleaner with a waistcoat for a bag."""

import math

import numpy as np

from art.bossrush.acting import CENTRE, FRAME, SOLES, Mood, eye, fumes, jaws, repertoire
from art.bossrush.palette import BRASS, CHROME, CREAM, FIRE, GOLD, INK, PLUM, RED, SOOT
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint
from art.kit.colour import ramp
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.sprite import Sprite

ENAMEL = ramp("142838 2c5c68 4c9494 7cc8b8 d0f8e4")
OVERHEATED = ramp("4a1020 a03030 e05840 ff8c58 ffc890")
WHISKERS = ramp("2a2440 6c6888 a8a8c0 dcdcea ffffff")


def _carriage(figure: Picture, pen: Pen, mood: Mood) -> None:
    """The pen's origin is on the floor."""
    x, y = pen.grid()
    mould(figure, pen.slab(-38, -6, 40, 6), BRASS, ((x + mood.phase * 6) % 3 < 1, SOOT))
    hood = pen.blob(
        (-41, -5),
        (-41, -5),
        (-41, -17),
        (-22, -16),
        (-8, -17),
        (0, -25),
        (26, -23),
        (27, -5),
        (27, -5),
    )
    vents = (x > 0) & (x < 16) & (x % 4 < 1.5) & (y > -18) & (y < -12)
    mould(figure, hood, RED, (vents, FIRE[2:] if mood.furious else SOOT[:3]))
    mould(figure, pen.slab(-43, -8, 56, 4, 2), CHROME)
    mould(figure, pen.slab(-39, -15, 17, 6, 2), CHROME)
    mould(figure, pen.slab(-37, -14, 13, 4, 1), SOOT if mood.slump else (GOLD[0], *GOLD[2:]))
    wheel = pen.at(22 + 13 * mood.slump, -7, -mood.phase * 90)
    mould(figure, wheel.oval(0, 0, 7), SOOT, edge=INK)
    mould(figure, wheel.oval(0, 0, 4.4), CHROME)
    spokes = wheel.slab(-4, -0.6, 8, 1.2) | wheel.slab(-0.6, -4, 1.2, 8)
    paint(figure, spokes, CHROME[1])
    mould(figure, wheel.oval(0, 0, 1.6), BRASS)


def _bag(figure: Picture, pen: Pen) -> None:
    x, y = pen.grid()
    belly = pen.blob((-12, 2), (-26, -14), (-15, -34), (15, -34), (26, -14), (14, 2))
    pinstripes = (x / (1.25 - ((y + 15) / 26) ** 2).clip(0.3)) % 5 < 1
    shirt = np.abs(x + 6) < (-y - 17) * 0.6
    mould(figure, belly, PLUM, (pinstripes, PLUM[:4]), (shirt, CREAM))
    paint(figure, belly & pen.thread((-6, -17), (-8, -9), (-5, 1)), PLUM[0])
    for row in (-14, -9, -4):
        mould(figure, pen.oval(-10 + abs(row + 10) * 0.2, row, 1.8), GOLD)
    paint(figure, pen.thread((-4, -10), (3, -3), (11, -11)), GOLD[2])
    paint(figure, pen.thread((8, -12), (15, -12)), PLUM[0])


def _hose(figure: Picture, mood: Mood, shoulder: Pen) -> None:
    raised = max(-mood.lunge, 0)
    x = -24 - 4 * max(mood.lunge, 0)
    y = 3 - 22 * raised + 1.5 * mood.sway(0.3) - 3 * mood.slump
    hose = shoulder.limb(3, 3, (0, 0), (-7, -10), (-13, 4), (x + 7, y + 4 + 8 * raised), (x, y))
    mould(figure, hose, SOOT, (shoulder.grid()[0] % 3 < 1.4, CHROME[:5]))
    nozzle = shoulder.at(x, y, 60 * raised + 8 - 8 * mood.lunge - 12 * mood.slump)
    mould(figure, nozzle.facet((1, -3), (-6, -3), (-13, -7), (-13, 7), (-6, 3), (1, 3)), BRASS)
    mould(figure, nozzle.oval(-13, 0, 2.6, 7.5), BRASS)
    paint(figure, nozzle.oval(-13.3, 0, 1.3, 5.4), FIRE[4] if mood.lunge > 0.8 else INK)


def head(figure: Picture, pen: Pen, mood: Mood) -> None:
    x, y = pen.grid()
    louvres = (x > 10) & (x < 15) & (y > -9) & (y < 0) & (y % 3 < 1)
    casing = OVERHEATED if mood.furious else ENAMEL
    mould(figure, pen.slab(-16, -12, 33, 25, 5), casing, (louvres, SOOT[:3]))
    mould(figure, pen.slab(-17, 11, 35, 4, 1.5), CHROME, (x % 5 < 1, CHROME[:3]))
    jaws(figure, pen.at(-5, 8), 5.5, mood)
    for side in (1, -1):
        socket = pen.at(-4 - side * 6, -3, scale=(side, 1))
        eye(figure, socket, mood)
    lens = pen.at(2.5 + 9 * mood.slump, -3 + 16 * mood.slump)
    paint(figure, lens.oval(0, 0, 6.6) & ~lens.oval(0, 0, 5.2), BRASS[2])
    paint(figure, lens.thread((6, 2), (11, 10), (9, 17)), BRASS[3])
    for side in (1, -1):
        twirl = 5 * mood.sway(0.2) - 16 * abs(mood.lunge) + 48 * mood.slump
        lip = pen.at(-5, 5, scale=(side, 1)).at(0, 0, twirl)
        whisker = lip.limb(3.2, 3, (3, 0.5), (9, 2.5))
        whisker |= lip.limb(3, 0.8, (9, 2.5), (19, 4), (23, -3), (18, -5))
        mould(figure, whisker, WHISKERS)
    mould(figure, pen.slab(-8, 0, 5, 5, 1), RED)
    hat = pen.at(1 + 8 * mood.slump, -11 - 6 * max(-mood.lunge, 0), 7 + 26 * mood.slump)
    crown = hat.facet((-9, 0), (-11, -15), (11, -15), (9, 0))
    mould(figure, crown, (*SOOT, CHROME[3]), (hat.grid()[1] > -6, RED))
    mould(figure, hat.limb(1.5, 1.5, (-17, -2), (-10, 0), (10, 0), (17, -2)), (INK, *SOOT[2:]))


def _draw(mood: Mood) -> Picture:
    figure = blank(FRAME)
    floor = CENTRE.at(0, SOLES)
    spine = floor.at(8, -19, 2 * mood.sway() - 13 * mood.lunge - 14 * mood.slump)
    puff = 1 + 0.04 * mood.sway(0.1) + 0.2 * max(-mood.lunge, 0)
    height = puff**0.4 - 0.6 * mood.slump
    wag = 3 * mood.sway(0.4)
    plug = floor.at(45 + wag, -32 + 28 * mood.slump, wag * 5 + 90 * mood.slump)
    cord = floor.limb(
        1, 1, (26, -14), (46, -6), (38, -22 + 20 * mood.slump), (45 + wag, -32 + 28 * mood.slump)
    )
    paint(figure, cord, SOOT[4])
    paint(figure, plug.slab(-2.5, -9, 1.5, 5) | plug.slab(1, -9, 1.5, 5), GOLD[2])
    mould(figure, plug.slab(-3.5, -5, 7, 6, 2), CREAM)
    mould(figure, spine.limb(2, 2, (14, 0), (22, -20), (21, -52), (31, -53)), CHROME)
    mould(figure, spine.limb(2.8, 2.8, (26, -52), (33, -52)), RED)
    _hose(figure, mood, spine.at(-14, -22 * height))
    _bag(figure, spine.at(0, 0, scale=(puff + 0.2 * mood.slump, height)))
    _carriage(figure, floor, mood)
    left, top = spine.place(-2, -41 * height - 3 * mood.slump)
    skull = Pen(FRAME).at(math.floor(left), math.floor(top), -8 * mood.lunge - 14 * mood.slump)
    if mood.furious or mood.slump:
        fumes(figure, skull.at(17, -2, 35), mood, WHISKERS[:4])
        fumes(figure, skull.at(-17, -4, -30), mood, WHISKERS[:4])
    head(figure, skull, mood)
    return figure


def sprites() -> dict[str, Sprite]:
    return repertoire("baron", _draw, CENTRE.at(-4, -26))
