"""Four penguins, each with a hat of its own shape, so that colour is not the only cue."""

import math
from functools import partial

from art.kit.arrays import Picture
from art.kit.canvas import bar, blank, dot, outlined, paint, stamp
from art.kit.colour import WHITE, Ramp, colour, ramp
from art.kit.shapes import ellipse
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle

SIZE = (32, 32)
FEET = (0.5, 0.75)
INK = colour("12142c")
COAT = ramp("20264a 323c6c 4c5c98")
BEAK = ramp("d86c20 ffa838")
BELLY = ramp("c0cce8 ffffff")
OUTFITS = {
    "red": (ramp("b83040 ff6b5e"), "....ww.... ....ww.... ..llllll.. .llllllll. dddddddddd"),
    "gold": (ramp("c88c18 ffd23e"), "l...ll...l ll..ll..ll llllllllll lwllwwllwl dddddddddd"),
    "green": (
        ramp("289858 6be585"),
        "............. ...llll...... .lllwllll.... .llllllll.... ddddddddddddd",
    ),
    "violet": (ramp("8850c8 d59bff"), "..llllll.. ..llllll.. ..llllll.. ..wwwwww.. dddddddddd"),
}


def head(picture: Picture, x: int, y: int, outfit: str, dizzy: bool) -> None:
    cloth, hat = OUTFITS[outfit]
    paint(picture, ellipse(SIZE, (6, 5.5), (x, y)), COAT[1])
    paint(picture, ellipse(SIZE, (4, 3), (x + 1.5, y + 1)), WHITE)
    for eye in (x - 1, x + 3):
        bar(picture, eye - dizzy, y - 1 + dizzy, 1 + dizzy, 2 - dizzy, INK)
    bar(picture, x + 1, y + 1, 5, 1, BEAK[1])
    bar(picture, x + 1, y + 2 + dizzy, 3, 1, BEAK[0])
    stamp(picture, sketch(hat, {"l": cloth[1], "d": cloth[0], "w": WHITE}), x - 5, y - 8)


def scarf(picture: Picture, x: int, y: int, cloth: Ramp, flutter: int) -> None:
    bar(picture, x - 6, y, 12, 2, cloth[1])
    bar(picture, x - 6, y + 2, 11, 1, cloth[0])
    bar(picture, x - 10, y + flutter, 4, 2, cloth[1])


def finished(figure: Picture, width: float) -> Picture:
    picture = blank(SIZE)
    paint(picture, ellipse(SIZE, (width, 3), (16, 28)), colour("10244c58"))
    stamp(picture, outlined(figure, INK))
    return picture


def upright(outfit: str, dizzy: bool, phase: float) -> Picture:
    picture = blank(SIZE)
    sway = round(math.sin(phase * math.tau))
    paint(picture, ellipse(SIZE, (7.5, 7.5), (16, 20)), COAT[1])
    paint(picture, ellipse(SIZE, (5, 5.5), (17.5, 21.5)), BELLY[0])
    paint(picture, ellipse(SIZE, (4, 4.5), (17.5, 20.5)), BELLY[1])
    flipper = (4, 1.6) if dizzy else (1.8, 4)
    paint(picture, ellipse(SIZE, flipper, (9 - 2 * dizzy, 21 + sway)), COAT[2])
    paint(picture, ellipse(SIZE, flipper, (23.5 + 2 * dizzy, 21 - sway)), COAT[0])
    bar(picture, 11, 27 - (sway > 0), 4, 2, BEAK[1])
    bar(picture, 18, 27 - (sway < 0), 4, 2, BEAK[1])
    head(picture, 16 + sway, 10, outfit, dizzy)
    scarf(picture, 16, 15, OUTFITS[outfit][0], sway)
    if dizzy:
        for turn in (phase, phase + 0.5):
            dot(picture, 16 + round(11 * math.cos(turn * math.tau)), 4, colour("fff0a0"))
    return finished(picture, 8)


def sliding(outfit: str, phase: float) -> Picture:
    picture = blank(SIZE)
    cloth = OUTFITS[outfit][0]
    kick = int(phase >= 0.5)
    bar(picture, 1, 20 + kick, 4, 2, BEAK[1])
    bar(picture, 1, 24 - kick, 4, 2, BEAK[0])
    paint(picture, ellipse(SIZE, (10, 5), (14, 23.5)), BELLY[1])
    paint(picture, ellipse(SIZE, (10, 4.2), (14, 21.5)), COAT[1])
    paint(picture, ellipse(SIZE, (4.5, 1.5), (12, 22 + kick)), COAT[2])
    bar(picture, 17, 17, 3, 10, cloth[1])
    bar(picture, 10, 15 + kick, 8, 2, cloth[1])
    head(picture, 23, 21, outfit, False)
    return finished(picture, 12)


def sprites() -> dict[str, Sprite]:
    made = {}
    for name in OUTFITS:
        made[name] = Sprite(cycle(4, partial(upright, name, False)), 7, origin=FEET)
        made[f"{name}_sliding"] = Sprite(cycle(2, partial(sliding, name)), 4, origin=FEET)
        made[f"{name}_dazed"] = Sprite(cycle(4, partial(upright, name, True)), 3, origin=FEET)
    return made
