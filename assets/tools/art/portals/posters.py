"""Paper posters, which teach nothing, and the notice that hangs in each chamber's lift."""

import textwrap

import numpy as np

from art.font import lettering
from art.kit.arrays import Picture
from art.kit.canvas import bar, blank, paint, stamp, stencil
from art.kit.colour import Colour, colour
from art.kit.shapes import box, disc, ellipse, line, polygon, rim

SIZE = (72, 96)
PAPER, INK, RED = colour("e8d8b0"), colour("302838"), colour("c03830")
TEAL, GOLD, SKY = colour("287878"), colour("d8a040"), colour("80b0d0")

# One for each chamber, in order.
NOTICES = (
    "MIND THE LACK OF STEP",
    "AT MOST ONE INSPECTOR",
    "NO ASKING IN THE LIFT",
    "PLEASE ARRIVE SLOWLY",
    "DO NOT POST THE LIFT",
    "NOTHING TO DECLARE",
    "THIS WAY UP",
    "DO NOT WATER THE LIFT",
    "FACE THE FRONT",
    "USHERS MUST WALK",
    "LIFT SHUTS AT FIVE",
    "HATS WILL BE WORN",
    "HOLD ON TO YOUR FORMS",
    "NO FISHING",
    "YOU HAVE BEEN HERE",
    "TRY THE STAIRS",
)


def write(picture: Picture, lines: list[str], top: int, ink: Colour) -> None:
    for row, text in enumerate(lines):
        letters = lettering(text)
        if letters.shape[1] > SIZE[0] - 6:
            raise ValueError(f"{text} is too wide")
        stamp(picture, stencil(letters, ink), (SIZE[0] - letters.shape[1]) // 2, top + 11 * row)


def sheet(ground: Colour, *lines: str) -> Picture:
    picture = blank(SIZE, PAPER)
    bar(picture, 4, 4, 64, 62, ground)
    write(picture, list(lines), 69, INK)
    return picture


def envelope(picture: Picture, x: int, y: int) -> None:
    bar(picture, x - 14, y - 9, 29, 19, PAPER)
    paint(picture, line(SIZE, [(x - 14, y - 9), (x, y + 2), (x + 14, y - 9)]), RED)


def early() -> Picture:
    picture = sheet(TEAL, "POST", "EARLY")
    paint(picture, disc(SIZE, 22, (36, 50)) & box(SIZE, 4, 4, 64, 62), GOLD)
    for side in (-1, 1):
        wing = [(36 + side * 13, 30), (36 + side * 31, 12), (36 + side * 26, 32), (36, 38)]
        paint(picture, polygon(SIZE, wing), SKY)
    envelope(picture, 36, 34)
    return picture


def stairs() -> Picture:
    picture = sheet(GOLD, "WHO NEEDS", "STAIRS?")
    for step in range(5):
        bar(picture, 16 + 8 * step, 44 - 6 * step, 8, 6 + 6 * step, INK)
    paint(picture, rim(disc(SIZE, 28, (36, 35)), 4), RED)
    paint(picture, polygon(SIZE, [(16, 19), (20, 15), (56, 51), (52, 55)]), RED)
    return picture


def seaside() -> Picture:
    picture = sheet(SKY, "VISIT", "YON")
    paint(picture, disc(SIZE, 8, (54, 17)), GOLD)
    bar(picture, 4, 48, 64, 18, TEAL)
    paint(picture, polygon(SIZE, [(14, 46), (50, 46), (44, 54), (20, 54)]), RED)
    paint(picture, polygon(SIZE, [(32, 14), (32, 44), (14, 44)]), PAPER)
    paint(picture, polygon(SIZE, [(35, 22), (35, 44), (47, 44)]), PAPER)
    return picture


def soup() -> Picture:
    picture = sheet(RED, "SOUP IS", "FOR ALL")
    paint(picture, disc(SIZE, 22, (36, 38)) & box(SIZE, 4, 38, 64, 24), PAPER)
    paint(picture, ellipse(SIZE, (21, 5), (36, 38)), colour("9040a8"))
    for x in (24, 36, 48):
        paint(picture, line(SIZE, [(x, 29), (x + 3, 23), (x - 2, 17), (x + 1, 10)]), PAPER)
    return picture


def missing() -> Picture:
    picture = sheet(colour("b0a080"), "MISSING:", "A. QUILL")
    paint(picture, ellipse(SIZE, (24, 16), (36, 66)) & box(SIZE, 4, 4, 64, 62), TEAL)
    paint(picture, disc(SIZE, 15, (36, 36)), PAPER)
    paint(picture, box(SIZE, 23, 10, 26, 14, 4) | box(SIZE, 15, 22, 42, 4), INK)
    paint(picture, rim(disc(SIZE, 5, (30, 35))) | rim(disc(SIZE, 5, (42, 35))), INK)
    bar(picture, 32, 45, 8, 1, INK)
    return picture


def penny() -> Picture:
    picture = sheet(INK, "LICK IT", "YOURSELF")
    bar(picture, 15, 10, 43, 51, PAPER)
    for along in range(0, 54, 6):
        for hole in ((15, 10 + along), (58, 10 + along), (15 + along, 10), (15 + along, 61)):
            paint(picture, disc(SIZE, 2, hole) & box(SIZE, 8, 6, 56, 58), INK)
    bar(picture, 20, 15, 33, 41, RED)
    crown = [(25, 45), (23, 26), (31, 35), (36, 22), (41, 35), (49, 26), (47, 45)]
    paint(picture, polygon(SIZE, crown), GOLD)
    return picture


def notice(number: int) -> Picture:
    """A row of lamps shows how far up the building the lift is."""
    picture = blank(SIZE, INK)
    paint(picture, rim(box(SIZE, 0, 0, *SIZE), 2), GOLD)
    for lamp in range(len(NOTICES)):
        bar(picture, 5 + 4 * lamp, 7, 2, 6, GOLD if lamp < number else colour("585060"))
    digits = lettering(str(number)).repeat(2, axis=0).repeat(2, axis=1)
    stamp(picture, stencil(digits, GOLD), (SIZE[0] - digits.shape[1]) // 2, 17)
    lines = textwrap.wrap(NOTICES[number - 1], 9)
    write(picture, lines, 64 - 11 * len(lines) // 2, PAPER)
    return picture


POSTERS = (early, stairs, seaside, soup, missing, penny)


def textures() -> dict[str, Picture]:
    """They are enlarged, so that filtering leaves their pixels crisp."""
    found = {f"poster_{poster.__name__}": poster() for poster in POSTERS}
    found |= {f"notice_{n}": notice(n) for n in range(1, len(NOTICES) + 1)}
    return {name: np.repeat(np.repeat(one, 3, axis=0), 3, axis=1) for name, one in found.items()}
