"""Jack Rattle: a jester on a spring, in a painted box."""

from art.bossrush.acting import CENTRE, FRAME, SOLES, Mood, eye, jaws, repertoire
from art.bossrush.palette import BRASS, CHROME, CREAM, FIRE, GOLD, NAVY, PLUM, RED, ROSE, SCARF
from art.kit.arrays import Picture
from art.kit.canvas import blank, paint
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.sprite import Sprite


def _box(figure: Picture, floor: Pen, mood: Mood) -> None:
    x, y = floor.grid()
    mould(figure, floor.at(26, -36, 28 + 50 * mood.slump).slab(-2, -34, 5, 34, 1), PLUM)
    crank = (37, -18 + 8 * mood.sway())
    mould(figure, floor.limb(1.5, 1.5, (26, -18), (35, -18), (35, -18), crank), CHROME)
    mould(figure, floor.slab(crank[0], crank[1] - 2.5, 9, 5, 2), RED)
    diamond = abs(x) + abs(y + 18) * 1.3
    frame = (abs(x) > 23) | (abs(y + 18) > 14)
    marks = ((diamond < 17, ROSE), (diamond < 8, CREAM), (frame, BRASS))
    mould(figure, floor.slab(-28, -36, 56, 36, 2), NAVY, *marks)


def _head(figure: Picture, pen: Pen, mood: Mood) -> None:
    for side in (1, -1):
        palm = (side * 33, 12 - 18 * abs(mood.lunge) + round(4 * mood.sway(side / 4)))
        mould(figure, pen.limb(3, 2, (side * 8, 17), (side * 24, 24), palm), PLUM)
        mould(figure, pen.oval(*palm, 5) | pen.oval(palm[0] - side * 4, palm[1] - 3, 2), CREAM)
    for frill in (-3, 3, -2, 2, -1, 1, 0):
        mould(figure, pen.oval(frill * 5.5, 18 - abs(frill), 4.5), SCARF)
    mould(figure, pen.oval(0, 0, 18, 17), FIRE[1:] if mood.furious else CREAM)
    for way, cloth in ((-1, SCARF), (1, ROSE), (0, PLUM)):
        tip = (way * 28 + round(2 * mood.sway(0.3)), -17 if way else -31)
        mould(figure, pen.limb(6, 1.5, (way * 9, -15), (way * 19, -28), tip), cloth)
        mould(figure, pen.oval(*tip, 3), GOLD)
    mould(figure, pen.slab(-16, -14, 32, 4, 2), GOLD)
    for side in (1, -1):
        eye(figure, pen.at(-2 - side * 7, -3, scale=(side, 1)), mood)
        paint(figure, pen.oval(-2 - side * 12, 5, 2.5), ROSE[3])
    jaws(figure, pen.at(-2, 7), 9, mood)
    mould(figure, pen.oval(-3, 3, 3.2), RED)


def _draw(mood: Mood) -> Picture:
    figure = blank(FRAME)
    floor = CENTRE.at(0, SOLES)
    x = round(4 * mood.sway() - 15 * mood.lunge - 24 * mood.slump)
    y = round(-73 + 2 * mood.sway(0, 2) + 12 * max(-mood.lunge, 0) + 30 * mood.slump)
    for coil in range(6):
        ring = floor.at(x * (coil / 5) ** 2, -35 + (y + 52) * coil / 5)
        paint(figure, ring.oval(0, 0, 9, 3) & ~ring.oval(0, -0.5, 7, 1.5), CHROME[3 + coil % 2])
    _box(figure, floor, mood)
    _head(figure, floor.at(x, y, -10 * mood.lunge - 40 * mood.slump), mood)
    return figure


def sprites() -> dict[str, Sprite]:
    return repertoire("jack", _draw, CENTRE.at(-22, -28))
