"""What stands in the vale: trees, bushes, houses, signs and the elder."""

import numpy as np

from art.kit.arrays import Picture, Size, cells, offsets, size_of
from art.kit.canvas import bar, blank, cut, outlined, paint, stamp
from art.kit.colour import Ramp, ramp
from art.kit.noise import scatter
from art.kit.shading import dome, lit, lookup, shade
from art.kit.shapes import box, polygon
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.palette import (
    AUTUMN,
    FIRE,
    INK,
    INKS,
    LEAF,
    NEEDLE,
    SAND,
    SHADOW,
    STONE,
    WOOD,
    footing,
    grounded,
    inked,
)

ROOFS = (ramp("642434 a83c40 cc5c48 ec8c64"), ramp("283860 3c5c94 5880b8 84acd4"))
SIGN = """
    llllllllllll lbbbbbbbbbbB lbddbdddbdbB lbbbbbbbbbbB lbdddbddbbbB lbbbbbbbbbbB BBBBBBBBBBBB
    .....dd..... .....bB..... .....bB..... .....bB.....
"""
GATE = """
    .4..4..4..4..4.. 4324324324324324 2222222222222222 .3..3.yyyy3..3.. .3..3yY..Yy..3..
    .3..3yyyyyy..3.. 44444yykkyy44444 22222yykkyY22222 .3..3yyyyyY..3.. .3..3YYYYYY..3..
    .3..3..3..3..3.. 4444444444444444 2222222222222222 .2..2..2..2..2..
"""
ELDER = """
    ...B.B..B.B.... ..BBbBBBBbBB... .BbBBbBBbBBbB.. BBBwwwBBwwwBBB. .Bl555ll555lB.y
    BBllkllllkllBBb .BlplllllllpB.b BBBlllkklllBBBb .BvvwwwwwwvvB.b .vvvvwwwwvvvvlb
    .lvvvvwwvvvVV.b ..vvvvvvvvVV..b ..VVVVVVVVVV..b ...dd....dd...b
"""
BEACON = """
    ...1.11..1.... .411111111113. 54444444444332 .443333333322. ..3333332222.. .....2211.....
    .....4332..... .....4332..... .....4y32..... .....yYY2..... .....4Y32..... .....4332.....
    ...54443332... ...43333222... .544444433332. .433333332222.
"""


def foliage(size: Size, clumps: list[tuple[float, float, float]], colours: Ramp) -> Picture:
    picture = blank(size)
    x, y = cells(size)
    for across, down, radius in clumps:
        normal = dome(size, radius, (across, down))
        light = 0.42 + 0.5 * lit(normal) + 0.3 * (scatter((x + y % 2) // 2, y, 3) - 0.5)
        stamp(picture, cut(shade(light, colours), normal[2] > 0))
    return picture


def oak(colours: Ramp, lean: int) -> Sprite:
    size = (26, 30)
    tree = blank(size)
    stamp(tree, sketch(".BbBd. .BbBd. .BbBd. .bbBd. BbBBdd", INKS), 10, 23)
    clumps = [
        (13.0, 8, 7),
        (7, 12, 6),
        (19, 12, 6),
        (8, 18, 5.5),
        (18, 18, 5.5),
        (13 + lean, 15, 7),
    ]
    stamp(tree, foliage(size, list(clumps), colours))
    return Sprite([grounded(outlined(tree, colours[0]), size, -1, 10)], origin=footing(30))


def pine(height: int) -> Sprite:
    size = (22, 32)
    tree = blank(size)
    bar(tree, 9, 26, 4, 4, WOOD[1])
    across, down = offsets(size, (11, 0))
    for tier, half in enumerate((10, 8, 6)):
        bottom = 27 - tier * (height - 12) // 2
        skirt = down < bottom - np.abs(across) / 4 + (np.floor(across) % 3 == 0)
        cone = skirt & (np.abs(across) < (down - bottom + 13) * half / 11)
        light = 0.28 - across / half * 0.36 + (down - bottom + 8) / 18
        stamp(tree, cut(shade(light, NEEDLE), cone))
    return Sprite([grounded(outlined(tree, NEEDLE[0]), size, -1, 9)], origin=footing(32))


def bush() -> Picture:
    colours = ramp("205a40 388c40 6cbc40 a4dc54 dcf488")
    leaves = foliage((18, 16), [(9, 6, 5), (5.5, 10, 4.5), (12.5, 10, 4.5)], colours)
    for x, y in ((5, 8), (10, 4), (12, 10)):
        stamp(leaves, sketch("pr rR", INKS), x, y)
    return grounded(outlined(leaves, LEAF[0]), (18, 16), -1, 8)


def rock() -> Picture:
    size = (18, 16)
    stone = blank(size)
    paint(
        stone,
        polygon(size, [(2, 12), (3, 5), (7, 2), (12, 2), (15, 7), (15, 13), (5, 13)]),
        STONE[1],
    )
    paint(stone, polygon(size, [(2, 11), (3, 5), (7, 2), (12, 2), (13, 7), (9, 11)]), STONE[2])
    paint(stone, polygon(size, [(4, 6), (7, 3), (11, 3), (10, 6), (6, 8)]), STONE[3])
    return grounded(outlined(stone, INK), size, -1, 8.5)


def house(roof: Ramp) -> Picture:
    size = (52, 54)
    x, y = cells(size)
    picture = blank(size)
    bar(picture, 4, 30, 44, 21, SAND[3])
    bar(picture, 4, 47, 44, 4, STONE[2])
    for beam in (4, 18, 32, 46):
        bar(picture, beam, 30, 2, 17, WOOD[1])
    paint(picture, box(size, 21, 36, 10, 17, 2) & (y < 51), WOOD[0])
    paint(picture, box(size, 22, 37, 8, 16, 2) & (y < 51) & (x % 3 != 0), WOOD[2])
    for left in (8, 36):
        pane = sketch("dddddddd dTtddTtd dttddttd dddddddd dTTddTTd dTTddTTd llllllll", INKS)
        stamp(picture, pane, left, 37)
    bar(picture, 4, 32, 44, 3, SHADOW)
    shingle = np.where((y % 4 == 3) | ((x + y // 4 * 3) % 6 == 0), 1, 2 + (y % 4 == 0) * (y < 22))
    shingle[y > 29] = 0
    stamp(picture, cut(lookup(shingle, roof), polygon(size, [(1, 31), (6, 8), (45, 8), (50, 31)])))
    stamp(picture, sketch("4444443 3111112 3333322 .43322. .33432. .43322. .33322.", INKS), 35, 4)
    return grounded(outlined(picture, INK), size, -1, 26)


def standing(picture: Picture) -> Sprite:
    height = max(size_of(picture)[1] + 1, 16)
    return Sprite([grounded(picture, (20, height))], origin=footing(height))


def sprites() -> dict[str, Sprite]:
    elder = inked(ELDER)
    nodding = elder.copy()
    nodding[1:10, :14] = elder[:9, :14]
    nodding[0] = 0
    stump = sketch(".g...g.. ..llb..g g.bBd... ...g..g.", {**INKS, "g": LEAF[2], "y": FIRE[3]})
    return {
        "oak_0": oak(LEAF, 0),
        "oak_1": oak(LEAF, -1),
        "oak_2": oak(AUTUMN, 1),
        "pine_0": pine(25),
        "pine_1": pine(22),
        "bush": Sprite([bush()]),
        "stump": Sprite([stump]),
        "rock": Sprite([rock()]),
        "sign": standing(inked(SIGN)),
        "gate": Sprite([inked(GATE)]),
        "beacon": standing(inked(BEACON)),
        "elder": Sprite([grounded(p, (20, 18)) for p in (elder, nodding)], 40, origin=footing(18)),
        **{f"house_{n}": Sprite([house(r)], origin=footing(54, 24)) for n, r in enumerate(ROOFS)},
    }
