"""Thaw, the example for four players: an ice floe at night, under the northern lights."""

import math
from pathlib import Path

import numpy as np

from art.kit.arrays import Picture, cells, distance, fade
from art.kit.canvas import bar, blank, centred, dot, outlined, paint, stamp, washed
from art.kit.colour import WHITE, colour, translucent, veil
from art.kit.effects import once
from art.kit.noise import dice, smooth
from art.kit.shading import shade
from art.kit.shapes import box, disc, ellipse, polygon
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle, save_png
from art.thaw import penguins, tiles
from art.thaw.penguins import INK

FISH = "...bbbb...b .bbwwbbb.bb bkbbbbbbbb. bbbbbbbbbb. .ddddddd.dd ...dddd...d"


def ripple(age: float) -> Picture:
    size = (34, 28)
    picture = blank(size)
    for reach in (6 + 10 * age, 1.5 + 8 * age):
        ring = ellipse(size, (reach, reach * 0.8)) & ~ellipse(size, (reach - 1, reach * 0.8 - 1))
        paint(picture, ring, translucent(tiles.FOAM, 0.9 * (1 - age)))
    return picture


def aurora() -> Picture:
    """Its reflection in the sea, which also darkens toward the edges."""
    size = (480, 288)
    x, y = cells(size)
    picture = shade(fade(distance(size), 200, 330), veil(colour("060a24"), 8, 0.75), 0.8)
    ripples = 0.55 + 0.45 * smooth(x / 14, y / 1.5, 4)
    for level, code in ((44, "4cf0b0"), (250, "b070f0"), (150, "38c8d8")):
        middle = level + 22 * np.sin(x / 58 + level) - (x - 240) / 9
        glow = np.exp(-(((y - middle) / 24) ** 2)) * ripples
        stamp(picture, shade(glow, veil(colour(code), 6, 0.4), 0.5))
    return picture


def snowfall() -> Picture:
    picture = blank((160, 144))
    roll = dice(8)
    for _ in range(14):
        dot(picture, roll.randint(160), roll.randint(144), translucent(WHITE, roll.uniform(0.4, 1)))
    return picture


def tag() -> Picture:
    size = (13, 16)
    picture = blank(size)
    paint(picture, box(size, 0, 1, 13, 12, 2) | polygon(size, [(3, 12), (9, 12), (6, 15)]), INK)
    return picture


def fish() -> Picture:
    inks = {"b": colour("ffa070"), "d": colour("d86048"), "w": WHITE, "k": INK}
    return outlined(centred(sketch(FISH, inks), (13, 8)), INK)


def dive(age: float) -> Picture:
    """Two feet that go under."""
    size = (24, 24)
    picture = blank(size)
    top = round(2 + 14 * age**2)
    body = ellipse(size, (6, 9), (12, top + 12)) & box(size, 0, 0, 24, 15)
    paint(picture, body, penguins.COAT[1])
    for x in (7, 13):
        kick = round(math.sin(age * 14 + x))
        if top + kick < 12:
            bar(picture, x, top + kick + 1, 4, 2, penguins.BEAK[1])
    picture = outlined(picture, INK)
    foam = ellipse(size, (9, 2.5), (12, 15)) | disc(size, 2, (4, 13)) | disc(size, 2, (20, 13))
    paint(picture, foam, translucent(tiles.FOAM, 1 - age**3))
    return picture


def sprites() -> dict[str, Sprite]:
    return {
        "ripple": once(cycle(8, ripple), 4),
        "dive": once(cycle(10, dive), 4),
        **penguins.sprites(),
    }


def write_pictures(folder: Path) -> None:
    """The tileset, and the sprites that are whole pictures, which sprites.json need not list."""
    save_png(folder / "levels/ice.png", tiles.tileset())
    stills = {
        "aurora": aurora(),
        "snowfall": snowfall(),
        "speck": blank((2, 2), WHITE),
        "tag": tag(),
        "fish": fish(),
        "fish_to_win": washed(fish(), colour("3c5488"), 0.92),
    }
    for name, picture in stills.items():
        save_png(folder / f"sprites/{name}.png", picture.repeat(2, axis=0).repeat(2, axis=1))
