"""What is stood on. Each origin is the middle of the line where feet rest."""

import math

import numpy as np

from art.kit.arrays import Field, Picture, Size, cells, distance, fade
from art.kit.canvas import bar, blank, cut, paint, stamp
from art.kit.colour import Ramp, colour, ramp, stretch
from art.kit.noise import clouds, scatter, smooth
from art.kit.shading import shade
from art.kit.shapes import box, disc, ellipse, line, polygon
from art.kit.sprite import Sprite

# Grounds are drawn at two world pixels a pixel, with room above for what stands at the back.
HEADROOM, DEPTH = 156, 440
TIMBER = stretch(ramp("20142c 48283c 784438 b07048 e8a868"), 9)
GRANITE = stretch(ramp("1c2440 384464 5c6888 8890a8 b8c0d0"), 9)
SLATE = stretch(ramp("100c20 282440 484060 706484 a094ac"), 9)
LACQUER = ramp("501828 882430 c03838 e86048")
SNOW = ramp("98b0d8 c8d8f0 f0f6ff ffffff")
IRON = ramp("181424 38344c 686480 a8a4b8")
GILT = ramp("604020 a87830 e0b050 fff0a0")


def _courses(size: Size, block: Size, seed: int) -> Field:
    """The light on rows of blocks."""
    x, y = cells(size)
    row = y // block[1]
    x = x + row * (block[0] * 3 // 7)
    light = (
        0.42 + 0.2 * scatter(x // block[0], row, seed) + 0.2 * (clouds(x / 7, y / 4, seed, 2) - 0.5)
    )
    light += 0.14 * (y % block[1] == 1)
    return np.asarray(light - 0.3 * ((y % block[1] == 0) | (x % block[0] == 0)))


def _beam(size: Size, colours: Ramp) -> Picture:
    x, y = cells(size)
    along, across = (y, x) if size[1] > size[0] else (x, y)
    round_ = np.sin((across + 1.5) / (min(size) + 1) * 2.9) * (1 - 0.3 * across / min(size))
    return shade(0.1 + 0.7 * round_ + 0.22 * (smooth(along / 14, across / 1.1, 3) - 0.5), colours)


def _ground(width: int, block: Size, colours: Ramp) -> Picture:
    size = (width, DEPTH)
    x, y = cells(size)
    light = _courses(size, block, width) - 0.3 * fade(y, 10, 220) - 0.2 * fade(y, 22, 10)
    light += 0.15 * (x < 3) - 0.15 * (x > width - 4)
    picture = blank((width, HEADROOM + DEPTH))
    stamp(picture, shade(light, colours), 0, HEADROOM)
    stamp(picture, shade(_courses((width, 9), (26, 3), 2) * 0.6 + 0.5, colours), 0, HEADROOM - 6)
    stamp(picture, shade(_courses((width, 8), (40, 9), 4) + 0.05, colours), 0, HEADROOM + 3)
    return picture


def _lamp(picture: Picture, x: int, y: int) -> None:
    size = (picture.shape[1], picture.shape[0])
    for reach in (17, 11):
        paint(picture, disc(size, reach, (x, y)), colour("ffc06028"))
    paint(picture, polygon(size, [(x - 6, y - 5), (x - 1, y - 10), (x + 5, y - 5)]), IRON[0])
    bar(picture, x - 4, y - 5, 8, 11, IRON[0])
    bar(picture, x - 3, y - 4, 6, 8, colour("ffd880"))
    bar(picture, x - 1, y - 2, 2, 5, colour("fffff0"))


def _wharf() -> Picture:
    picture = _ground(480, (64, 7), TIMBER)
    size = (480, HEADROOM + DEPTH)
    for x in (105, 375):  # the gantries that hold up the ledges
        for post in (x - 46, x + 41):
            stamp(picture, _beam((5, 78), TIMBER[:6]), post, HEADROOM - 82)
        paint(
            picture,
            line(
                size,
                [
                    (x - 42, HEADROOM - 56),
                    (x - 22, HEADROOM - 80),
                    (x + 22, HEADROOM - 80),
                    (x + 42, HEADROOM - 56),
                ],
            ),
            TIMBER[2],
        )
    for x, y, side in ((16, 0, 26), (43, 0, 18), (22, 26, 17), (436, 0, 24)):
        top = HEADROOM - 4 - y - side
        stamp(picture, shade(_courses((side, side), (99, 5), x), TIMBER), x, top)
        paint(
            picture,
            box(size, x, top, side, side) & ~box(size, x + 2, top + 2, side - 4, side - 4),
            TIMBER[5],
        )
        paint(picture, line(size, [(x + 1, top + 1), (x + side - 2, top + side - 2)]), TIMBER[6])
    for x in range(0, 480, 78):
        stamp(picture, _beam((12, DEPTH), TIMBER[:7]), x, HEADROOM + 6)
        for turn in range(3):
            stamp(picture, _beam((14, 3), GILT[:3]), x - 1, HEADROOM + 20 + turn * 3)
    for x in (122, 356):
        hoop = np.abs(distance(size, (x, HEADROOM + 34)) - 10) < 3
        paint(picture, hoop, colour("d8c8b8"))
        paint(
            picture,
            hoop & (box(size, x - 3, 0, 6, 999) | box(size, 0, HEADROOM + 31, 999, 6)),
            LACQUER[2],
        )
    for x in (74, 406):
        _lamp(picture, x, HEADROOM - 62)
        bar(picture, x - 1, HEADROOM - 56, 2, 52, IRON[0])
    return picture


def _snow(picture: Picture, top: int, thickness: int) -> None:
    x, y = cells((picture.shape[1], picture.shape[0]))
    low = (
        top
        + thickness * (0.8 + 0.8 * smooth(x / 9, y * 0.0, 5))
        + 9 * smooth(x / 1.5, y * 0.0, 6) ** 6
    )
    light = (
        1 - 0.9 * fade(y - top, thickness * 0.3, thickness * 1.5) - 0.3 * smooth(x / 12, y / 2, 7)
    )
    stamp(picture, cut(shade(light, SNOW), (y >= top) & (y < low)))


def _shrine() -> Picture:
    picture = _ground(400, (30, 14), GRANITE)
    size = (400, HEADROOM + DEPTH)
    for post in (22, 83, 312, 373):
        stamp(picture, _beam((6, 76), LACQUER), post, HEADROOM - 80)
    for post in (154, 238):
        stamp(picture, _beam((8, HEADROOM - 4), LACQUER), post, 0)
    stamp(picture, _beam((104, 6), LACQUER), 148, 14)
    bar(picture, 199, 20, 2, 8, IRON[0])
    bell = (ellipse(size, (13, 22), (200, 48)) & box(size, 0, 0, 400, 54)) | box(
        size, 185, 52, 30, 4
    )
    x, y = cells(size)
    stamp(picture, cut(shade(0.8 - np.abs(x - 195) / 22 - 0.25 * (y % 9 == 5), GILT), bell))
    for left in (44, 356):
        stamp(picture, _beam((6, 22), GRANITE), left - 3, HEADROOM - 26)
        _lamp(picture, left, HEADROOM - 31)
    _snow(picture, HEADROOM - 6, 11)
    return picture


def _spire() -> Picture:
    picture = _ground(300, (18, 8), SLATE)
    size, centre = (300, HEADROOM + DEPTH), (150, HEADROOM + 82)
    away = distance(size, centre)
    stamp(picture, cut(shade(1 - np.abs(away - 61) / 5, GILT), away < 65))
    stamp(picture, cut(shade(1 - away / 70, ramp("c88848 e8b868 f8d890 fff0c0"), 0.6), away < 58))
    paint(picture, np.abs(away - 42) < 0.6, GILT[0])
    marks = [(hour / 12, 45, 55) for hour in range(12)] + [(0.98, -8, 48), (0.84, -6, 32)]
    for turn, near, far in marks:
        x, y = math.sin(turn * math.tau), -math.cos(turn * math.tau)
        sides = ((near, 2), (far, 1), (far, -1), (near, -2))
        corners = [(centre[0] + x * r - y * w, centre[1] + y * r + x * w) for r, w in sides]
        paint(picture, polygon(size, corners), IRON[0])
    for left in (0, 40, 246, 286):
        stamp(picture, _beam((14, DEPTH), SLATE[:7]), left, HEADROOM + 11)
    for left in range(8, 296, 8):
        bar(picture, left, HEADROOM - 30, 1, 24, IRON[1])
    bar(picture, 8, HEADROOM - 26, 281, 1, IRON[2])
    for left in (20, 280):
        bar(picture, left - 1, HEADROOM - 56, 2, 50, IRON[2])
        _lamp(picture, left, HEADROOM - 60)
    return picture


def _ledge(width: int, colours: Ramp, snowy: bool, hung: bool) -> Sprite:
    """One that is hung has chains that fade into the sky."""
    top = 150 if hung else 3
    picture = blank((width // 2, top + 20))
    for link in range(0, top - 2 if hung else 0, 4):
        for x in (5, width // 2 - 7):
            ink = IRON[2 + link // 4 % 2]
            bar(
                picture,
                x - link // 4 % 2,
                link,
                1 + link // 4 % 2 * 2,
                4,
                (*ink[:3], link * 255 // top),
            )
    stamp(picture, _beam((width // 2 - 8, 5), colours[:-1]), 4, top + 5)
    stamp(picture, _beam((width // 2, 8), colours), 0, top - 2)
    bar(picture, 0, top - 2, width // 2, 2, colours[-1])
    for x in range(5, width // 2, 15):
        bar(picture, x, top + 2, 2, 2, GILT[2])
    if snowy:
        _snow(picture, top - 3, 4)
    return Sprite([picture], origin=(0.5, round(top / len(picture), 4)))


def sprites() -> dict[str, Sprite]:
    origin = (0.5, round(HEADROOM / (HEADROOM + DEPTH), 4))
    grounds = {"wharf": _wharf(), "shrine": _shrine(), "spire": _spire()}
    found = {
        f"{name}_ground": Sprite([picture], origin=origin) for name, picture in grounds.items()
    }
    found["wharf_ledge_220"] = _ledge(220, TIMBER, snowy=False, hung=False)
    for width in (170, 220):
        found[f"shrine_ledge_{width}"] = _ledge(width, LACQUER, snowy=True, hung=False)
        found[f"spire_ledge_{width}"] = _ledge(width, IRON, snowy=False, hung=True)
    return found
