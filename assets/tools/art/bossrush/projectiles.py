"""What the bosses throw. Each has its own shape, a bright core and a dark outline."""

import math
from collections.abc import Callable

from art.bossrush.palette import BRASS, CHROME, FIRE, FOAM, GOLD, INK, RED, ROSE, SCARF, WATER
from art.kit.arrays import Picture, Size
from art.kit.canvas import blank, centred, outlined, paint, stamp
from art.kit.colour import WHITE, ramp, translucent
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.shapes import rim
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle

LINT = ramp("5c5478 a49cbc d4cce4 f4f0ff ffffff")
LIME = ramp("1c5424 48b038 94ec50 e4ffa0")
INKS = {
    "w": WHITE,
    "b": WATER[2],
    "c": WATER[3],
    "g": GOLD[2],
    "y": GOLD[3],
    "o": FIRE[3],
    "r": RED[3],
    "k": INK,
    "d": LIME[0],
    "m": LIME[1],
    "l": LIME[2],
    "h": LIME[3],
}
DROPS = ("...bc. .bccwc bccwwc .bcccb ...bb.", "...bc. ..bcwc bccwwc ..bccb ...bb.")
MOTES = ("..g.. .gyg. gywyg .gyg. ..g..", "..y.. .ywy. ywwwy .ywy. ..y..")
BLUE_MOTES = ("cb.bc bcccb .cwc. bcccb cb.bc", "wc.cw ccwcc .www. ccwcc wc.cw")
BUTTONS = (
    "..hhh.. .hllll. hldldll hlllllm hldldlm .llllm. ..lmm..",
    "..hhh.. .hllll. hlldlll hldldlm hlldllm .llllm. ..lmm..",
)
EMBERS = (
    ".r.rroo. ..rooyyo rrooywwo ...royyo ....roo.",
    "....roo. r.rroyyo .rooywwo ..rooyyo ...rroo.",
    "....roo. ...royyo ..roywwo rrrooyyo ..rrroo.",
)
DUCK = """
    ......yyy... .....ywyyy.. .....yyykyoo .....yyyyyor y.....gyy... yy.yyyyyyy..
    yyyyWWWyyyy. gyyyyWWWyyy. .gyyyyyyyyg. ..gggggggg..
"""


def _drawn(
    size: Size, count: int, ticks: int, draw: Callable[[Picture, Pen, float], None]
) -> Sprite:
    def frame(phase: float) -> Picture:
        picture = blank(size)
        draw(picture, Pen(size, (size[0] / 2, size[1] / 2)), phase)
        return outlined(picture, INK)

    return Sprite(cycle(count, frame), ticks)


def _typed(drawings: tuple[str, ...], size: Size) -> Sprite:
    return Sprite([outlined(centred(sketch(text, INKS), size), INK) for text in drawings])


def _bubble(picture: Picture, pen: Pen, phase: float) -> None:
    wobble = 0.4 * math.sin(phase * math.tau)
    skin = pen.oval(0, 0, 4.55 + wobble, 4.55 - wobble)
    paint(picture, skin, translucent(ROSE[2], 0.6))
    paint(picture, skin & ~pen.oval(-1, -1, 3.8), ROSE[3])
    paint(picture, rim(skin), ROSE[4])
    paint(picture, pen.oval(-1.5, -1.5, 1.2), WHITE)


def _duck(picture: Picture, _: Pen, phase: float) -> None:
    wing = GOLD[1] if phase < 0.5 else GOLD[2]
    stamp(picture, sketch(DUCK, INKS | {"W": wing}), 1, 2 + int(phase >= 0.5))


def _wave(picture: Picture, pen: Pen, phase: float) -> None:
    curl = math.sin(phase * math.tau)
    water = pen.blob(
        (-10, 8), (-10, 8), (-5, 3), (-3, -8), (7, -8), (9, -2), (3, -3), (3, 5), (9, 8), (9, 8)
    )
    mould(picture, water, (WATER[0], *WATER[1:3], *WATER[2:4]))
    paint(picture, water & pen.thread((-5 + curl, 7), (0, 3), (-1 + curl, -3)), WATER[3])
    for index, (x, y) in enumerate(
        ((-2, -4.5), (1, -6.3), (4.5, -6.2), (7.3, -3.5), (7, 7), (-7, 7))
    ):
        swell = 0.5 * math.sin((phase - index / 4) * math.tau)
        mould(picture, pen.oval(x, y, (2.2 if y < 0 else 1.6) + swell), FOAM, edge=WATER[3])


def _dust(picture: Picture, pen: Pen, phase: float) -> None:
    ball = pen.oval(0, 0, 2.7)
    for tuft in range(5):
        ball |= pen.at(0, 0, (tuft + phase) * 72).oval(2.7, 0, 1.2)
    mould(picture, ball, LINT)
    paint(picture, pen.oval(-1, 0, 0.6) | pen.oval(1, 0, 0.6), LINT[0])


def _pin(picture: Picture, pen: Pen, phase: float) -> None:
    paint(picture, pen.slab(-3, -0.5, 8.5, 1), WHITE)
    paint(picture, pen.slab(-3, 0.5, 6, 1), CHROME[3])
    paint(picture, pen.slab(-5.5, -1.5, 3, 3), RED[3])
    paint(picture, pen.oval(-4, -1, 0.6), WHITE if phase < 0.5 else RED[4])


def _gust(picture: Picture, pen: Pen, phase: float) -> None:
    for lane, (y, reach) in enumerate(((-2.5, -9), (2.5, -7), (0, -12))):
        flutter = math.sin((phase + lane / 3) * math.tau)
        streak = pen.limb(0.5, 1.4, (reach + flutter, y + flutter * 0.6), (0, y), (8, y * 0.9))
        paint(picture, streak, LINT[1 + lane])
    mould(picture, pen.oval(9, 0, 4), LINT[1:], edge=LINT[2])
    paint(picture, pen.at(9, 0, phase * 360).thread((0, 0), (2, -1), (2, 2), (-2, 2)), LINT[1])


def _orb(picture: Picture, pen: Pen, phase: float) -> None:
    pulse = 0.5 * math.sin(phase * math.tau)
    for radius, ink in ((6.6, ROSE[2]), (5.3, ROSE[3]), (4 + pulse, ROSE[4]), (2.8 + pulse, WHITE)):
        paint(picture, pen.oval(0, 0, radius), ink)
    for side in (-5.2, 5.2):
        paint(picture, pen.at(0, 0, phase * 180).oval(side, 0, 1.2), WHITE)


def _tea(picture: Picture, pen: Pen, phase: float) -> None:
    wobble = 0.5 * math.sin(phase * math.tau)
    mould(picture, pen.oval(0, 0, 4.4 + wobble, 4.4 - wobble), FIRE[1:])


def _puddle(picture: Picture, pen: Pen, phase: float) -> None:
    mould(picture, pen.oval(0, 1, 17, 5) & (pen.grid()[1] < 1), FIRE[1:])
    for index, x in enumerate((-10, -2, 8)):
        age = (phase + index / 3) % 1
        paint(picture, pen.oval(x, -3 - 4 * age, 2.2 - 1.4 * age), FIRE[5])


def _sugar(picture: Picture, pen: Pen, phase: float) -> None:
    mould(picture, pen.at(0, 0, phase * 90).slab(-3, -3, 6, 6), FOAM)


def _steam(picture: Picture, pen: Pen, phase: float) -> None:
    for puff in range(3):
        mould(picture, pen.at(0, 0, (puff + phase) * 120).oval(2, 0, 3.2), FOAM, edge=FOAM[1])


def _cog(picture: Picture, pen: Pen, phase: float) -> None:
    wheel = pen.oval(0, 0, 3.4)
    for tooth in range(6):
        wheel |= pen.at(0, 0, (tooth + phase) * 60).slab(2, -0.9, 3, 1.8)
    mould(picture, wheel & ~pen.oval(0, 0, 1.2), GOLD)


def _bob(picture: Picture, pen: Pen, phase: float) -> None:
    mould(picture, pen.oval(0, 0, 12), BRASS, (pen.oval(0, 0, 8) & ~pen.oval(0, 0, 6), GOLD))
    paint(picture, pen.at(0, 0, phase * 360).oval(9.5, 0, 1.4), WHITE)


def _chime(picture: Picture, pen: Pen, phase: float) -> None:
    bell = pen.at(0, -4, 18 * math.sin(phase * math.tau))
    paint(picture, bell.oval(0, 8.5, 1.4), WHITE)
    mould(picture, bell.blob((-2, -1), (2, -1), (3, 5), (6, 8), (-6, 8), (-3, 5)), ROSE)


def _ball(picture: Picture, pen: Pen, phase: float) -> None:
    x, y = pen.at(0, 0, phase * 180).grid()
    mould(picture, pen.oval(0, 0, 7), (*SCARF, WHITE), (x * y > 0, FOAM))


def _star(picture: Picture, pen: Pen, phase: float) -> None:
    for point in range(5):
        arm = pen.at(0, 0, (point + phase) * 72)
        paint(picture, arm.limb(1.8, 0.6, (0, 0), (0, -4)), ROSE[3])
    paint(picture, pen.oval(0, 0, 1.4), WHITE)


def sprites() -> dict[str, Sprite]:
    return {
        "drop": _typed(DROPS, (8, 7)),
        "mote": _typed(MOTES, (7, 7)),
        "mote_blue": _typed(BLUE_MOTES, (7, 7)),
        "bubble": _drawn((11, 11), 4, 7, _bubble),
        "duck": _drawn((14, 14), 2, 10, _duck),
        "wave": _drawn((22, 20), 4, 5, _wave),
        "dust": _drawn((9, 9), 4, 5, _dust),
        "button": _typed(BUTTONS, (9, 9)),
        "pin": _drawn((13, 5), 2, 6, _pin),
        "gust": _drawn((28, 10), 4, 4, _gust),
        "ember": _typed(EMBERS, (10, 7)),
        "tea": _drawn((13, 13), 4, 4, _tea),
        "puddle": _drawn((38, 20), 6, 5, _puddle),
        "sugar": _drawn((11, 11), 4, 7, _sugar),
        "steam": _drawn((13, 13), 4, 3, _steam),
        "cog": _drawn((13, 13), 3, 4, _cog),
        "bob": _drawn((27, 27), 6, 3, _bob),
        "chime": _drawn((15, 15), 4, 4, _chime),
        "ball": _drawn((17, 17), 6, 4, _ball),
        "star": _drawn((12, 12), 3, 5, _star),
        "orb": _drawn((15, 15), 6, 4, _orb),
    }
