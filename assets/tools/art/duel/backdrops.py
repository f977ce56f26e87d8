"""Each stage's sky, the skyline that repeats in front of it, and what drifts in its air."""

import math

import numpy as np

from art.kit.arrays import Field, Picture, Point, cells, distance, fade
from art.kit.canvas import bar, blank, cut, paint, stamp
from art.kit.colour import Ramp, colour, mix, ramp, stretch, translucent
from art.kit.noise import clouds, dice, smooth
from art.kit.shading import shade
from art.kit.shapes import disc, line, polygon
from art.kit.sprite import Sprite

SKY = (740, 430)
FAR = (640, 440)
AIR = (256, 256)


def _sky(colours: Ramp, horizon: int, sun: Point, radius: int, light: str, cloud: Ramp) -> Picture:
    x, y = cells(SKY)
    glow = 0.22 * fade(distance(SKY, sun), 190, 0) ** 2
    sky = shade(fade(y, 0, horizon) * 0.85 + glow, stretch(colours, 18), 0.7)
    paint(sky, disc(SKY, radius + 7, sun), translucent(colour(light), 0.2))
    paint(sky, disc(SKY, radius, sun), colour(light))
    thick, above = (clouds(x / 80, (y - lift) / 17, 11) for lift in (0, 3))
    banks = shade(0.3 + 5 * (above - thick) + 2 * glow, stretch(cloud, 5))
    stamp(sky, cut(banks, thick > 0.58 + 0.25 * fade(y, horizon - 90, horizon)))
    return sky


def _ridge(picture: Picture, base: float, height: float, seed: int, colours: Ramp) -> None:
    x, y = cells(SKY)
    crest: Field = base - height * (1 - np.abs(2 * clouds(x / 120, y * 0.0, seed) - 1) * 2.4)
    relief = clouds(x / 20 + (y - crest) / 50, y / 34, seed + 1) - clouds(
        x / 20 + 0.2 + (y - crest) / 50, y / 34, seed + 1
    )
    light = 0.85 - (y - crest) / (height * 1.7) + 2.6 * relief
    stamp(picture, cut(shade(light, colours), y > crest))


def _wharf_sky(air: str, sun_y: int, light: str, cloud: str, coast: str) -> Picture:
    colours = ramp(air)
    sky = _sky(colours, 250, (470, sun_y), 27, light, ramp(cloud))
    _ridge(sky, 250, 26, 21, ramp(coast))
    x, y = cells(SKY)
    waves = smooth(x / (8 + np.maximum(y - 250, 0) / 12), y / 1.4, 5) - 0.5
    path = fade(np.abs(x - 470), 30 + np.maximum(y - 250, 0).mean(), 0)
    sea = 0.55 - 0.5 * fade(y, 250, 420) + 0.22 * waves + path * (0.3 + 0.7 * waves)
    stamp(sky, cut(shade(sea, stretch(colours, 12)), y >= 250))
    return sky


def _ship(picture: Picture, x: int, y: int, size: float) -> None:
    def at(*points: Point) -> list[Point]:
        return [(x + a * size, y + b * size) for a, b in points]

    ink, sail = colour("38284c"), colour("7c4868")
    paint(
        picture,
        polygon(FAR, at((-62, -20), (-40, -12), (44, -12), (66, -22), (46, 4), (-52, 4))),
        ink,
    )
    for mast, height in ((-30, 78), (4, 100), (36, 70)):
        for tier in range(3):
            top, half = -height + 8 + tier * height * 0.25, 9 + tier * 3
            low = top + height * 0.2
            corners = (
                (mast - half, top),
                (mast + half, top),
                (mast + half + 4, low),
                (mast - half + 2, low),
            )
            paint(picture, polygon(FAR, at(*corners)), sail)
        paint(
            picture,
            line(FAR, at((-60, -20), (mast, -height), (mast, -12), (mast, -height), (84, -28))),
            ink,
        )
    for port in range(-40, 44, 12):
        bar(picture, round(x + port * size), round(y - 6 * size), 2, 2, colour("ffc870"))
    for ripple in range(5):
        half = round((52 - ripple * 8) * size)
        bar(
            picture,
            x - half + ripple % 2 * 6,
            y + 5 + ripple * 3,
            half * 2,
            1,
            translucent(ink, 0.6),
        )


def _wharf_far() -> Picture:
    picture = blank(FAR)
    _ship(picture, 180, 186, 1.15)
    _ship(picture, 520, 168, 0.55)
    for x, y in ((330, 60), (348, 72), (366, 54), (60, 40)):
        paint(
            picture,
            line(FAR, [(x - 5, y - 1), (x - 2, y - 2), (x, y), (x + 2, y - 2), (x + 5, y - 1)]),
            colour("38284c"),
        )
    return picture


def _shrine_sky() -> Picture:
    colours = ramp("284880 4878b0 80acd0 c0d8e8 f0ecf0")
    sky = _sky(colours, 290, (190, 110), 16, "fffff4", ramp("88a4cc b8cce4 f8f8ff"))
    _ridge(sky, 250, 105, 31, ramp("98b4d4 88a4cc 7c94c4 b4c8e4 e8f0fc"))
    _ridge(sky, 320, 80, 37, ramp("7894bc 5c74a4 4c6090 8ca4cc d4e0f4"))
    return sky


def _blizzard_sky() -> Picture:
    colours = ramp("303850 485470 68748c 909cb0 b0b8c8")
    sky = _sky(colours, 290, (190, 130), 13, "b8c0d0", ramp("404860 68708c 98a0b8"))
    _ridge(sky, 250, 105, 31, ramp("8890a8 808ca4 7884a0 909cb4 a8b0c4"))
    _ridge(sky, 320, 80, 37, ramp("707c98 606c8c 586484 78849c a0a8c0"))
    return sky


def _shrine_far() -> Picture:
    picture, random = blank(FAR), dice(6)
    x, y = cells(FAR)
    for layer, (ink, snow) in enumerate((ramp("486488 a8c0dc"), ramp("2c4460 88a4c4"))):
        base = 215 + 45 * layer
        paint(picture, y > base + 14 * np.sin(x * math.tau / 320 + layer * 2), ink)
        for left in range(18, FAR[0] - 17, 17):
            foot = base + 14 * math.sin(left * math.tau / 320 + layer * 2) + 6
            height = random.uniform(26, 52)
            for tier in range(4):
                top, half = foot - height * (0.45 + tier * 0.2), 13 - tier * 2.6
                low = top + height * 0.42
                paint(
                    picture,
                    polygon(FAR, [(left, top), (left + half, low), (left - half, low)]),
                    ink,
                )
                paint(
                    picture,
                    polygon(FAR, [(left, top), (left - 1, low - 6), (left - half + 1, low - 2)]),
                    snow,
                )
    stamp(picture, cut(shade(fade(y, 280, 420), ramp("2c4460 486488 7894b8 a8c0dc"), 0.9), y > 280))
    return picture


def _spire_sky() -> Picture:
    colours = ramp("080c24 141c44 283468 48487c 84587c")
    sky = _sky(colours, 330, (540, 120), 34, "e0e8f4", ramp("141838 2c3460 7884b0"))
    _roofs(sky, 300, "302c58", "a08070", 3)
    return sky


def _dawn_sky() -> Picture:
    colours = ramp("181030 382050 783858 d06848 ffc070")
    sky = _sky(colours, 310, (250, 236), 30, "fff0c0", ramp("201838 583050 f09060"))
    _roofs(sky, 300, "683858", "ffd090", 3)
    return sky


def _roofs(picture: Picture, base: int, wall: str, lamp: str, seed: int) -> None:
    random, left = dice(seed), 0
    size = (picture.shape[1], picture.shape[0])
    while left < size[0]:
        width = min(random.randint(22, 52), size[0] - left)
        top = base - random.randint(0, 60)
        ink = mix(colour(wall), colour("080818"), random.uniform(0, 0.25))
        bar(picture, left, top, width, size[1], ink)
        gable = [
            (left, top),
            (left + width / 2, top - random.choice((8, 14, 44))),
            (left + width - 1, top),
        ]
        paint(picture, polygon(size, gable), ink)
        bar(picture, left + 3, top - 12, 4, 12, ink)
        for y in range(top + 7, size[1], 11):
            for x in range(left + 4, left + width - 4, 7):
                if random.rand() < 0.2:
                    bar(picture, x, y, 3, 5, translucent(colour(lamp), random.uniform(0.4, 1)))
        left += width


def _spire_far() -> Picture:
    picture = blank(FAR)
    _roofs(picture, 255, "1c1c3c", "f8c060", 8)
    return picture


def _air(count: int, streak: Point, ink: str, radius: float) -> Picture:
    picture, random = blank(AIR), dice(count)
    for _ in range(count):
        x, y = random.uniform(12, 244, 2)
        mark = line(AIR, [(x, y), (x + streak[0], y + streak[1])])
        paint(picture, mark | disc(AIR, radius * random.rand(), (x, y)), colour(ink))
    return picture


def sprites() -> dict[str, Sprite]:
    pictures = {
        "wharf_sky": _wharf_sky(
            "28285c 60407c b85878 f08860 ffc878 fff0b8",
            214,
            "fff4d0",
            "583868 a85470 ffb080",
            "6c4070 804878 985478",
        ),
        "tide_sky": _wharf_sky(
            "080c24 101c44 1c3464 305484 5884a8 b8d8e8",
            130,
            "e8f4f8",
            "101838 283c68 80a0c0",
            "142040 1c2c50 243860",
        ),
        "blizzard_sky": _blizzard_sky(),
        "dawn_sky": _dawn_sky(),
        "wharf_far": _wharf_far(),
        "wharf_air": _air(6, (0, 0), "ffe0a080", 1),
        "shrine_sky": _shrine_sky(),
        "shrine_far": _shrine_far(),
        "shrine_air": _air(36, (0, 0), "ffffffc0", 1.7),
        "spire_sky": _spire_sky(),
        "spire_far": _spire_far(),
        "spire_air": _air(34, (-2, 9), "a0b8f048", 0),
    }
    return {name: Sprite([picture]) for name, picture in pictures.items()}
