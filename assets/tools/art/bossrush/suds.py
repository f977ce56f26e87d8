"""Admiral Suds: a claw-foot bathtub with a shower for a neck and a beard of foam."""

import math

from art.bossrush.acting import CENTRE, FRAME, SOLES, Mood, eye, fumes, jaws, repertoire
from art.bossrush.palette import BRASS, CHROME, FOAM, GOLD, INK, NAVY, PORCELAIN, RED, SOOT, WATER
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint
from art.kit.colour import WHITE, ramp
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.shapes import rim
from art.kit.sprite import Sprite

SCALDED = ramp("4a1830 8c3448 cc5c60 f08c7c ffc0a8 fff0e0")
LATHER = ((-30, 5), (27, 6), (-21, 7), (17, 7), (-10, 6), (6, 6), (-2, 4.5), (35, 4), (-36, 3.5))


def _foot(figure: Picture, pen: Pen, shaded: bool) -> None:
    metal = BRASS[:4] if shaded else BRASS
    leg = pen.limb(5.5, 2.4, (0, -14), (5, -9), (2, -4)) | pen.oval(4, -2.5, 6, 3)
    mould(figure, leg & (pen.grid()[1] < 0), metal)
    for toe in (2, 5, 8):
        paint(figure, leg & pen.thread((toe - 0.5, -3), (toe, -1)), BRASS[0])


def _tub(figure: Picture, pen: Pen, mood: Mood) -> None:
    x, y = pen.grid()
    hull = pen.blob((-43, 7), (-43, 7), (43, 7), (43, 7), (38, 37), (14, 38), (-12, 38), (-35, 37))
    stripes = (y > 28) & (y < 32) | (y > 33) & (y < 34.5)
    mould(figure, hull, PORCELAIN, (stripes, NAVY), (y < 13, PORCELAIN[:4]))
    for left in (-24, -8, 8):
        mould(figure, pen.oval(left, 20, 5.2), BRASS)
        mould(figure, pen.oval(left, 20, 2.9), RED if mood.furious else WATER[:4])
        paint(figure, pen.oval(left - 1, 19, 0.9), WHITE)
    if mood.furious or mood.slump:
        for crack in (((-34, 12), (-31, 18), (-34, 20), (-29, 27)), ((-1, 12), (2, 24), (-2, 33))):
            paint(figure, pen.thread(*crack), INK)
    mould(figure, pen.limb(2.8, 2.8, (-45, 6), (-30, 9), (30, 9), (44, 7)), PORCELAIN)
    buoy = pen.oval(26, 19, 8) & ~pen.oval(26, 19, 3.6)
    mould(figure, buoy, RED, ((x - 26) * (y - 19) > 0, PORCELAIN))
    swing = -44 + 2 * mood.sway(0.3)
    paint(figure, pen.thread((-43, 9), (swing, 21)), BRASS[3])
    mould(figure, pen.at(swing, 22).facet((-3, 0), (3, 0), (2, 3), (-2, 3)), RED)


def _hat(figure: Picture, pen: Pen) -> None:
    crown = pen.blob((-12, -1), (-21, -13), (-6, -15), (20, -9), (13, -1))
    mould(figure, crown, PORCELAIN)
    mould(figure, pen.slab(-13, -4, 27, 5, 1), NAVY, (pen.slab(-13, -1, 27, 1.2), GOLD[:4]))
    mould(figure, pen.blob((-22, 3), (-13, -1), (4, 1), (-10, 4)), SOOT, edge=INK)
    anchor = pen.thread((-7, -11), (-7, -5)) | pen.thread((-8, -10), (-6, -10))
    paint(figure, anchor | pen.thread((-10, -7), (-9, -5), (-5, -5), (-4, -7)), BRASS[1])


def head(figure: Picture, pen: Pen, mood: Mood) -> None:
    metal = SCALDED if mood.furious else CHROME
    bell = pen.blob(
        (0, -16),
        (0, -16),
        (14, -12),
        (19, -4),
        (24, -4),
        (24, 4),
        (18, 4),
        (13, 13),
        (0, 16),
        (0, 16),
    )
    mould(figure, bell, metal)
    mould(figure, pen.oval(0, 0, 16, 17), BRASS)
    rose = pen.oval(-1.5, 0, 13, 14.5)
    mould(figure, rose, (metal[0], *metal[2:]))
    for hole in range(14):
        angle = hole * math.tau / 14
        paint(figure, pen.oval(-1.5 + 11 * math.cos(angle), 12.5 * math.sin(angle), 0.8), metal[0])
    for x, y, radius in ((-12, 12, 3.5), (8, 12, 4), (-7, 16, 4.5), (3, 17, 4.5), (-2, 21, 4)):
        mould(figure, pen.oval(x, y + mood.mouth * 2 + 0.6 * mood.sway(x / 9), radius), FOAM)
    jaws(figure, pen.at(-3, 6), 6.5, mood)
    for side in (1, -1):
        socket = pen.at(-3 - side * 5.5, -2, scale=(side, 1))
        eye(figure, socket, mood)
        arch = -1 if mood.eyes == "wide" else 0
        mould(
            figure,
            socket.limb(2.2, 1.3, (-5, -7 + 2 * arch), (3.5, -3.5 + arch)),
            FOAM,
            edge=metal[0],
        )
    lift = 5 * max(-mood.lunge, 0) - mood.slump * 2
    _hat(figure, pen.at(1, -14 - lift, 6 + 4 * mood.sway(0.2) - 22 * mood.slump))


def _draw(mood: Mood) -> Picture:
    figure = blank(FRAME)
    rock = 1.5 * mood.sway() - 4 * mood.lunge + 4 * max(-mood.lunge, 0)
    hull = CENTRE.at(0, 30 + 6 * mood.slump, rock - 3 * mood.slump).at(0, -30)
    for side in (-1, 1):
        _foot(figure, CENTRE.at(side * (14 + 8 * mood.slump), SOLES, scale=(side, 1)), True)
    x = round(-8 - 17 * mood.lunge - 18 * mood.slump)
    y = round(-24 + 1.6 * mood.sway(0.15) + 7 * mood.lunge + 27 * mood.slump)
    skull = CENTRE.at(x, y, -14 * mood.lunge - 24 * mood.slump)
    nape = skull.place(21, 0)
    bend = (nape[0] - CENTRE.origin[0], nape[1] - CENTRE.origin[1])
    neck = CENTRE.limb(3.8, 3.2, (30, 14), (28, -2), (42 - 6 * mood.lunge, y - 6), bend)
    mould(figure, neck, BRASS, (CENTRE.grid()[1] % 5 < 1, BRASS[:3]))
    for index, (left, radius) in enumerate(LATHER):
        swell = radius * (1 + 0.12 * mood.sway(index * 0.37) + 0.25 * abs(mood.lunge))
        mould(figure, hull.oval(left, 6 - radius * 0.4 + 3 * mood.slump, swell), FOAM)
    _tub(figure, hull, mood)
    for side in (-1, 1):
        splay = side * (25 + 9 * mood.slump)
        _foot(figure, CENTRE.at(splay, SOLES, scale=(side, 1 - 0.3 * mood.slump)), False)
    if mood.furious:
        fumes(figure, CENTRE.at(-36, -2, -15), mood, FOAM)
        fumes(figure, skull.at(19, -8, 25), mood, FOAM)
    head(figure, skull, mood)
    if mood.lunge > 0.5:
        for jet in range(5):
            start = 14 + (mood.phase * 12 + jet * 5) % 12
            spray = skull.at(-4, 9, 36 - jet * 13).limb(0.8, 1.6, (-start, 0), (-start - 6, 0))
            mould(figure, spray, WATER)
    elif not mood.slump:
        rise = mood.phase * 16
        paint(figure, rim(CENTRE.oval(-35 + mood.sway(), -4 - rise, 3 - mood.phase * 2)), FOAM[2])
    return figure


def sprites() -> dict[str, Sprite]:
    return repertoire("suds", _draw, CENTRE.at(-28, -32))
