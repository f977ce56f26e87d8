"""Drizzle, the example game: a garden after a warm rain."""

import math

import numpy as np

from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, centred, cut, dot, outlined, paint, stamp, washed
from art.kit.colour import Ramp, colour, ramp, stretch
from art.kit.noise import dice
from art.kit.shading import shade, sphere
from art.kit.shapes import disc, ellipse, line, polygon, shift
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle

INK = colour("33283f")
WHITE = colour("ffffff")
LEAF = ramp("23503f 337a4b 55a356 8cc866")
GOLD = ramp("c8782c f0ac3c ffdc6a fff4c8")
PETALS = {
    "rose": ramp("b03a6a e8628a ff9cb0 ffd6da"),
    "gold": ramp("d8a890 fbe6cf fff8ea ffffff"),
    "iris": ramp("5a48b0 8470dc b0a0f8 dcd4ff"),
}
PLANT, HEAD = (36, 132), (18, 16)

BEE = """
    ...........k..k
    ....yykkyy..kk.
    ..kyllkkllkyyy.
    .kkyyykkyykyyky
    kkkyyykkyykyyky
    .kkoyykkyykyryy
    ..koookkookooo.
    ....ookkoo.....
    .....k..k......
"""
HEART = ".rr.rr. rwrrrrr rrrrrrr rrrrrrd .rrrrd. ..rrd.. ...d..."
DROP = "..b.. ..b.. .bbb. .wbb. bwbbb bbbbd .bdd."


def bee(phase: float) -> Picture:
    size = (22, 22)
    inks = {"k": INK, "o": GOLD[1], "y": GOLD[2], "l": GOLD[3], "r": PETALS["rose"][2]}
    picture = blank(size)
    lift = 3 + 1.6 * math.cos(phase * math.tau)
    paint(picture, ellipse(size, (2.6, lift), (12, 9 - lift)), colour("c4e4fa"))
    paint(picture, ellipse(size, (3.2, lift), (8.5, 9.5 - lift)), WHITE)
    stamp(picture, sketch(BEE, inks), 3, 7 + (phase >= 0.5))
    return outlined(picture, INK)


def stalk(sway: int) -> Picture:
    picture = blank(PLANT)
    x, y = HEAD
    stem = line(PLANT, [(x + sway, y), (x, y + 22), (x - 2, y + 56), (x, PLANT[1])])
    paint(picture, shift(stem, -1, 0), LEAF[3])
    paint(picture, stem, LEAF[1])
    for side, top in ((1, 44), (-1, 60), (1, 80)):
        tip, foot = (x + 13 * side, top - 9), (x - 1, top + 1)
        leaf = polygon(PLANT, [foot, (x + 4 * side, top - 7), tip, (x + 9 * side, top - 1)])
        paint(picture, leaf, LEAF[2])
        paint(picture, line(PLANT, [foot, tip]), LEAF[3])
    return picture


def bud(phase: float) -> Picture:
    sway = round(math.sin(phase * math.tau))
    picture = stalk(sway)
    x, y = HEAD[0] + sway, HEAD[1]
    paint(picture, ellipse(PLANT, (5, 7.5), (x, y)), PETALS["rose"][2])
    paint(picture, ellipse(PLANT, (2, 5), (x - 1, y - 1)), PETALS["rose"][3])
    cup = ellipse(PLANT, (6, 5), (x, y + 4)) & ~polygon(
        PLANT, [(x - 5, y - 2), (x + 4, y - 2), (x, y + 5)]
    )
    paint(picture, cup, LEAF[2])
    return outlined(picture, LEAF[0])


def bloom(petals: Ramp, reach: float) -> Picture:
    picture = stalk(0)
    for petal in range(7):
        angle = petal * math.tau / 7 - math.pi / 2
        at = (HEAD[0] + reach * math.cos(angle), HEAD[1] + reach * math.sin(angle))
        stamp(picture, sphere(PLANT, 2 + reach / 3, petals, at))
    stamp(picture, sphere(PLANT, reach / 2 + 0.5, GOLD, HEAD))
    return outlined(picture, LEAF[0])


def cloud(phase: float) -> Picture:
    size = (78, 38)
    picture = blank(size)
    greys = ramp("6a6f9e 8a92bc b0b9d8 dde3f4")
    puffs = ((30, 15, 12), (47, 16, 11), (14, 24, 10), (63, 24, 10), (28, 25, 10), (47, 25, 10))
    for number, (x, y, radius) in enumerate(puffs):
        swell = 0.6 * math.sin(phase * math.tau + number)
        stamp(picture, sphere(size, radius + swell, greys, (x, y)))
    return outlined(picture, colour("4c4e7c"))


def garden() -> Picture:
    size = (480, 270)
    x, y = cells(size)
    picture = shade(y / 200, stretch(ramp("5c8fd0 8fc0e4 cfe4e0 fbe8c4"), 14), 0.5)
    for band, code in enumerate(("ff8a8a", "ffc878", "fff49a", "96e6a0", "8ab4ff", "b896f0")):
        arc = disc(size, 160 - 4 * band, (310, 232)) & ~disc(size, 156 - 4 * band, (310, 232))
        paint(picture, arc, colour(code + "58"))
    hills = ((176, 14, 61, "a4c8c4 94bcbc"), (200, 10, 47, "84b8a0 6ca48e"))
    for level, height, length, codes in (*hills, (226, 6, 37, "5c9c7c 3c7460")):
        ridge = level + height * np.sin(x / length + level) + 3 * np.sin(x / 17 + length)
        land = shade((y - ridge) / 30, stretch(ramp(codes), 4), 0.6)
        stamp(picture, cut(land, y > ridge))
        for tree in dice(level).randint(10, 470, 7):
            foot, radius = int(ridge[0, tree]), (level - 140) / 11
            bar(picture, tree, foot - 4, 2, 7, ramp(codes)[1])
            stamp(picture, sphere(size, radius, ramp(codes)[::-1], (tree + 1, foot - 2 - radius)))
    return picture


def grass() -> Picture:
    size = (480, 30)
    picture = blank(size)
    roll = dice(3)
    for depth, ink in enumerate(LEAF[2::-1]):
        for x in range(-4, 484, 3):
            tip = (x + roll.randint(-3, 7), roll.randint(0, 10) + 7 * depth)
            paint(picture, polygon(size, [(x, 30), tip, (x + 3, 30)]), ink)
    for x in roll.randint(0, 480, 40):
        dot(picture, x, roll.randint(10, 26), GOLD[3])
    return picture


def sprites() -> dict[str, Sprite]:
    rose = PETALS["rose"]
    heart = outlined(centred(sketch(HEART, {"r": rose[1], "w": WHITE, "d": rose[0]}), (9, 9)), INK)
    water = {"b": colour("4c9cf0"), "w": WHITE, "d": colour("2f6cc8")}
    head = (0.5, round(HEAD[1] / PLANT[1], 4))
    return {
        "bee": Sprite(cycle(4, bee), 3),
        "bee_soaked": Sprite([washed(bee(0.5), water["b"], 0.45)[::-1]]),
        "bud": Sprite(cycle(4, bud), 20, origin=head),
        "cloud": Sprite(cycle(4, cloud), 14),
        "drop": Sprite([outlined(centred(sketch(DROP, water), (7, 9)), colour("24448c"))]),
        "garden": Sprite([garden()]),
        "grass": Sprite([grass()]),
        "heart": Sprite([heart], scale=3),
        "heart_lost": Sprite([washed(heart, INK, 0.75)], scale=3),
        "speck": Sprite([blank((2, 2), WHITE)]),
        **{
            f"bloom_{name}": Sprite(
                [bloom(petals, reach) for reach in (3, 6, 9, 8)], 4, loop=False, origin=head
            )
            for name, petals in PETALS.items()
        },
    }
