"""Enamel signs, each of which teaches one rule with a picture and a few words."""

from collections.abc import Sequence

import numpy as np

from art.font import lettering
from art.kit.arrays import Picture, Point
from art.kit.canvas import bar, blank, paint, stamp, stencil
from art.kit.colour import Colour, colour
from art.kit.shapes import box, disc, ellipse, grow, line, polygon, rim

SIZE = (128, 80)
ENAMEL, WHITE, GREY = colour("182440"), colour("fff4dc"), colour("687898")
BLUE, ORANGE, GREEN = colour("48b0ff"), colour("ff9028"), colour("60f080")
RED, AMBER, BROWN = colour("ff5040"), colour("ffd060"), colour("c08850")


def board(*words: str) -> Picture:
    picture = blank(SIZE, ENAMEL)
    paint(picture, ~box(SIZE, 2, 2, SIZE[0] - 4, SIZE[1] - 4), colour("d8ac50"))
    for row, text in enumerate(words):
        letters = lettering(text)
        top = 76 - 11 * (len(words) - row)
        stamp(picture, stencil(letters, WHITE), (SIZE[0] - letters.shape[1]) // 2, top)
    return picture


def hole(picture: Picture, at: Point, ink: Colour, flat: bool = False) -> None:
    paint(picture, rim(ellipse(SIZE, (13, 5) if flat else (7, 13), at), 2), ink)


def arrow(picture: Picture, way: Sequence[Point], ink: Colour = WHITE) -> None:
    tip = np.array(way[-1], dtype=float)
    along = tip - way[-2]
    along *= 5 / np.hypot(*along)
    across = along[::-1] * (0.8, -0.8)
    head = [(x, y) for x, y in (tip + along * 0.6, tip - along + across, tip - along - across)]
    paint(picture, line(SIZE, way) | polygon(SIZE, head), ink)


def usher(picture: Picture, x: int, y: int) -> None:
    paint(picture, polygon(SIZE, [(x - 3, y), (x + 3, y), (x + 6, y + 13), (x - 6, y + 13)]), RED)
    paint(picture, disc(SIZE, 5, (x, y)), WHITE)
    bar(picture, x - 3, y - 8, 6, 4, RED)


def through() -> Picture:
    picture = board("IN AT ONE,", "OUT AT THE OTHER")
    hole(picture, (48, 28), BLUE)
    hole(picture, (80, 28), ORANGE)
    arrow(picture, [(14, 28), (44, 28)])
    arrow(picture, [(80, 28), (112, 28)])
    return picture


def plaster() -> Picture:
    picture = board("HOLES GO IN", "PLASTER ONLY")
    bar(picture, 20, 10, 36, 36, WHITE)
    hole(picture, (38, 28), colour("1878e0"))
    for brick in range(18):
        bar(picture, 72 + brick % 3 * 12, 10 + brick // 3 * 6, 11, 5, GREY)
    paint(picture, grow(line(SIZE, [(78, 16), (101, 39)]) | line(SIZE, [(101, 16), (78, 39)])), RED)
    return picture


def post() -> Picture:
    picture = board("FORWARD ALL POST", "TO A DISH")
    paint(picture, disc(SIZE, 5, (16, 28)), AMBER)
    arrow(picture, [(24, 28), (46, 28)], AMBER)
    hole(picture, (52, 28), BLUE)
    hole(picture, (94, 12), ORANGE, flat=True)
    arrow(picture, [(94, 12), (94, 36)], AMBER)
    paint(picture, polygon(SIZE, [(80, 41), (108, 41), (101, 48), (87, 48)]), WHITE)
    return picture


def stamped() -> Picture:
    picture = board("ONLY GREEN POST", "PASSES GLASS")
    paint(picture, disc(SIZE, 5, (14, 28)), AMBER)
    arrow(picture, [(21, 28), (34, 28)], AMBER)
    paint(picture, rim(box(SIZE, 40, 18, 20, 20), 2), GREEN)
    paint(picture, disc(SIZE, 4, (72, 28)) | rim(disc(SIZE, 7, (72, 28))), GREEN)
    bar(picture, 94, 9, 4, 38, colour("308858"))
    arrow(picture, [(81, 28), (116, 28)], GREEN)
    return picture


def fling() -> Picture:
    picture = board("FALL IN LOW,", "FLY OUT HIGH")
    hole(picture, (44, 45), BLUE, flat=True)
    arrow(picture, [(22, 26), (34, 26), (42, 32), (44, 41)])
    hole(picture, (16, 18), ORANGE)
    arrow(picture, [(16, 12), (56, 12), (84, 18), (104, 32)])
    bar(picture, 62, 45, 30, 4, colour("c050c0"))
    bar(picture, 92, 38, 28, 11, GREY)
    return picture


def drop() -> Picture:
    picture = board("DO NOT PUT HOLES", "UNDER THE STAFF")
    usher(picture, 36, 22)
    hole(picture, (36, 43), BLUE, flat=True)
    hole(picture, (92, 10), ORANGE, flat=True)
    arrow(picture, [(92, 10), (92, 24)])
    usher(picture, 92, 37)
    return picture


def mirror() -> Picture:
    picture = board("BEAMS GO", "THROUGH HOLES")
    usher(picture, 64, 27)
    hole(picture, (108, 28), BLUE)
    hole(picture, (20, 28), ORANGE)
    arrow(picture, [(70, 27), (104, 27)], RED)
    arrow(picture, [(20, 27), (54, 27)], RED)
    return picture


def loop() -> Picture:
    picture = board("POST CAN WAIT", "BETWEEN HOLES")
    hole(picture, (26, 24), BLUE)
    hole(picture, (102, 24), ORANGE)
    arrow(picture, [(26, 24), (96, 24)], AMBER)
    paint(picture, disc(SIZE, 5, (60, 24)), AMBER)
    arrow(picture, [(102, 40), (96, 46), (34, 46), (28, 41)], GREY)
    return picture


def package(picture: Picture, x: int, y: int) -> None:
    bar(picture, x - 6, y - 6, 13, 13, BROWN)
    bar(picture, x, y - 6, 1, 13, WHITE)
    bar(picture, x - 6, y, 13, 1, WHITE)


def flower(picture: Picture, x: int, y: int) -> None:
    for turn in np.arange(8) * np.pi / 4:
        paint(picture, disc(SIZE, 3, (x + 8 * np.cos(turn), y + 8 * np.sin(turn))), AMBER)
    paint(picture, disc(SIZE, 5, (x, y)), BROWN)


def railings(picture: Picture, x: int, count: int, ink: Colour) -> None:
    for rail in range(count):
        bar(picture, x + rail * 4, 9, 2, 38, ink)


def parcel() -> Picture:
    picture = board("WEIGHT ON SCALES", "OPENS A DOOR")
    package(picture, 34, 33)
    bar(picture, 20, 41, 29, 4, AMBER)
    arrow(picture, [(54, 30), (76, 30)])
    paint(picture, rim(box(SIZE, 86, 12, 24, 34), 2), GREEN)
    return picture


def bars() -> Picture:
    picture = board("SHOTS GO", "BETWEEN BARS")
    railings(picture, 56, 4, AMBER)
    arrow(picture, [(16, 28), (92, 28)], BLUE)
    hole(picture, (104, 28), BLUE)
    return picture


def trapdoor() -> Picture:
    picture = board("HOLES MAY GO", "UNDER PARCELS")
    package(picture, 36, 30)
    hole(picture, (36, 43), BLUE, flat=True)
    hole(picture, (92, 10), ORANGE, flat=True)
    arrow(picture, [(92, 10), (92, 36)])
    bar(picture, 78, 43, 29, 4, AMBER)
    return picture


def curtain() -> Picture:
    picture = board("NO HOLES OR", "PARCELS PAST HERE")
    package(picture, 30, 18)
    hole(picture, (30, 38), ORANGE, flat=True)
    railings(picture, 56, 4, BLUE)
    paint(picture, grow(line(SIZE, [(88, 16), (111, 39)]) | line(SIZE, [(111, 16), (88, 39)])), RED)
    return picture


def ramp() -> Picture:
    picture = board("FALL IN HERE,", "RISE OUT THERE")
    arrow(picture, [(20, 10), (20, 38)])
    hole(picture, (20, 44), BLUE, flat=True)
    paint(picture, polygon(SIZE, [(44, 47), (44, 33), (58, 47)]), ORANGE)
    arrow(picture, [(53, 38), (68, 20), (84, 11), (102, 15)])
    bar(picture, 94, 24, 24, 24, GREY)
    return picture


def light() -> Picture:
    picture = board("SUNFLOWERS", "NEED DAYLIGHT")
    arrow(picture, [(10, 28), (34, 28)], AMBER)
    hole(picture, (40, 28), BLUE)
    hole(picture, (66, 28), ORANGE)
    arrow(picture, [(66, 28), (90, 28)], AMBER)
    flower(picture, 106, 28)
    return picture


def prism() -> Picture:
    picture = board("MIRRORS TURN", "DAYLIGHT")
    arrow(picture, [(34, 7), (34, 24)], AMBER)
    bar(picture, 27, 29, 14, 14, BLUE)
    arrow(picture, [(42, 36), (80, 36)], AMBER)
    flower(picture, 98, 36)
    return picture


def shield() -> Picture:
    picture = board("PLEASE KEEP", "BEHIND A PARCEL")
    paint(picture, disc(SIZE, 7, (24, 30)), WHITE)
    bar(picture, 18, 19, 13, 5, GREY)
    package(picture, 44, 30)
    arrow(picture, [(94, 29), (56, 29)], RED)
    usher(picture, 102, 29)
    return picture


def timer() -> Picture:
    picture = board("DOORS CLOSE", "PROMPTLY")
    paint(picture, rim(disc(SIZE, 18, (64, 28)), 2), WHITE)
    paint(picture, polygon(SIZE, [(64, 28), (64, 13), (74, 17), (79, 28)]), RED)
    return picture


def carpet() -> Picture:
    picture = board("THE CARPET GOES", "THROUGH HOLES")
    bar(picture, 10, 42, 30, 3, RED)
    hole(picture, (42, 33), BLUE)
    hole(picture, (64, 20), ORANGE)
    bar(picture, 66, 29, 36, 3, RED)
    bar(picture, 102, 29, 16, 18, GREY)
    return picture


def wind() -> Picture:
    picture = board("DRAUGHTS GO", "THROUGH HOLES")
    hole(picture, (28, 11), BLUE, flat=True)
    hole(picture, (60, 28), ORANGE)
    for offset in (-6, 6):
        arrow(picture, [(28 + offset, 46), (28 + offset, 20)])
        arrow(picture, [(68, 28 + offset), (94, 28 + offset)])
    package(picture, 108, 28)
    return picture


def ferry() -> Picture:
    picture = board("BOARD FIRST,", "THEN LIGHT")
    flower(picture, 26, 26)
    bar(picture, 52, 32, 34, 5, BROWN)
    paint(picture, disc(SIZE, 6, (69, 24)), WHITE)
    arrow(picture, [(92, 33), (114, 33)])
    bar(picture, 46, 42, 72, 4, colour("c050c0"))
    return picture


def bounce() -> Picture:
    picture = board("HIGHER", "EVERY TIME")
    hole(picture, (44, 45), BLUE, flat=True)
    hole(picture, (84, 45), ORANGE, flat=True)
    for x, top in ((80, 34), (44, 23), (89, 9)):
        arrow(picture, [(x, 44), (x, top)])
    return picture


def textures() -> dict[str, Picture]:
    """They are enlarged, so that filtering leaves their pixels crisp."""
    signs = [through, plaster, post, stamped, fling, drop, mirror, loop, parcel, bars, trapdoor]
    signs += [curtain, ramp, light, prism, shield, timer, carpet, wind, ferry, bounce]
    return {f"sign_{sign.__name__}": sign().repeat(4, axis=0).repeat(4, axis=1) for sign in signs}
