"""A theme's ground, bricks, plants and trees."""

import numpy as np

from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, cut, dot, outlined, paint, stamp
from art.kit.colour import CLEAR, mix, translucent
from art.kit.effects import halo
from art.kit.noise import dice, scatter
from art.kit.shading import bevelled, lookup, sphere
from art.kit.shapes import box, disc, ellipse, line, polygon
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.kit.tiles import joining
from art.platformer.palette import CREAM, INK, WOOD, Theme

TILE = (16, 16)
TREE = (56, 72)
TURF_DEPTHS = (5, 5, 6, 6, 5, 4, 4, 5, 6, 7, 6, 5, 4, 4, 5, 5)


def _ground(theme: Theme, seed: int) -> Picture:
    x, y = cells(TILE)
    strata = (y + np.rint(np.sin(x / 16 * 2 * np.pi))) % 8 < (3 if theme.name == "canyon" else 1)
    fill = lookup(np.where(strata ^ (scatter(x, y, seed) > 0.93), 1, 2), theme.soil)
    for left, top in dice(seed).randint(2, 10, (seed % 3, 2)):
        stone = box(TILE, left, top + 1, 5, 4, chamfer=1)
        stamp(fill, bevelled(stone, theme.soil[0], theme.soil[2], theme.soil[3]))
    sheet = joining(fill, [INK, theme.soil[1]])
    # Only the first two rows, alone and in a row, have an open top.
    depth = np.array(TURF_DEPTHS)[x]
    for row in (sheet[:16], sheet[16:32]):
        paint(row, y <= depth + 1, theme.soil[0])
        turf = np.select([y == 0, y == 1, y < depth - 1, y < depth], [0, 3, 2, 1], 0)
        stamp(row, cut(lookup(turf, theme.turf), y <= depth))
    sheet[1:16, (0, 15)] = INK
    sheet[np.ix_((0, 15), (0, 15))] = CLEAR
    return sheet


def _cracked(theme: Theme) -> Picture:
    """The ground that hides a secret room."""
    sheet = _ground(theme, 0)
    for top in range(0, len(sheet), 16):
        for points in (
            [(8, 0), (6, 4), (9, 7), (7, 11), (8, 15)],
            [(9, 7), (13, 9)],
            [(6, 4), (3, 6)],
        ):
            paint(sheet[top : top + 16], line(TILE, points), INK)
    return sheet


def _room(theme: Theme) -> Picture:
    x, y = cells(TILE)
    fill = blank(TILE, mix(theme.soil[0], INK, 0.55))
    paint(fill, scatter(x, y, 5) > 0.9, theme.soil[0])
    return joining(fill, [])


def _brick(theme: Theme) -> Picture:
    wall = blank(TILE, theme.brick[0])
    for left, top, width in ((1, 1, 9), (11, 1, 4), (1, 6, 4), (6, 6, 9), (1, 11, 7), (9, 11, 6)):
        stamp(wall, bevelled(box(TILE, left, top, width, 4), *theme.brick[1:]))
    return wall


def _plants(theme: Theme, look: int) -> Picture:
    """What grows on a ground tile. It is drawn behind the cell above, which hides it if solid."""
    inks = {"g": theme.turf[1], "l": theme.turf[2], "p": theme.bloom[0], "w": theme.bloom[1]}
    tuft = "..l.. l.l.. l.g.l .gggl"
    flower = {
        "meadow": ".p. pwp .p. .g. lg. .g.",
        "grotto": "..w.. .wp.. .wp.w .wppp pwppp",
        "canyon": ".g..g g.g.g .ggg. ..g..",
        "summit": "..ww... .wwll.. wllllgl",
    }[theme.name]
    plants = blank(TILE)
    for drawing, left in ([], [(tuft, 3)], [(flower, 7)], [])[look]:
        plant = sketch(drawing, inks)
        stamp(plants, plant, left, 16 - len(plant))
    return plants


def _oak(theme: Theme) -> Picture:
    tree = bevelled(
        polygon(TREE, [(25, 30), (30, 30), (31, 66), (35, 72), (20, 72), (24, 66)]), *WOOD[:3]
    )
    paint(tree, line(TREE, [(27, 50), (28, 57), (27, 64)]), WOOD[0])
    for x, y, radius in (
        (28, 14, 12),
        (15, 24, 11),
        (41, 24, 11),
        (12, 35, 9),
        (44, 35, 9),
        (28, 28, 12),
        (22, 39, 8),
        (35, 39, 8),
    ):
        stamp(tree, sphere(TREE, radius, theme.leaf, (x, y)))
    for x, y in dice(3).randint(12, 43, (14, 2)):
        dot(tree, x, y, theme.bloom[x % 2])
    return outlined(tree, theme.leaf[0])


def _glowcap(theme: Theme) -> Picture:
    _, y = cells(TREE)
    tree = blank(TREE)
    stamp(tree, halo(56, theme.leaf[2], 0.4), 0, 8)
    for x, top, radius in ((26, 40, 17), (42, 60, 8)):
        stem = box(TREE, x - radius // 5, top - 2, 2 * (radius // 5) + 1, 40)
        cap = bevelled(stem, theme.soil[2], theme.soil[3], CREAM)
        stamp(cap, cut(sphere(TREE, radius, theme.leaf, (x, top + 2)), y < top))
        for across, up in ((-0.5, 0.3), (0.05, 0.6), (0.5, 0.3)):
            paint(cap, disc(TREE, radius / 8, (x + across * radius, top - up * radius)), CREAM)
        stamp(tree, outlined(cap, INK))
    return tree


def _cactus(theme: Theme) -> Picture:
    x, y = cells(TREE)
    limbs = ((23, 26, 10, 50), (13, 38, 7, 18), (13, 50, 14, 6), (36, 32, 7, 17), (30, 43, 13, 6))
    shape = np.any([box(TREE, *limb, chamfer=2) for limb in limbs], axis=0)
    tree = bevelled(shape, *theme.leaf[1:])
    paint(tree, shape & (x % 3 == 2) & ((y + x) % 6 > 0), theme.leaf[1])
    paint(tree, ellipse(TREE, (3, 2), (28, 25)), theme.bloom[0])
    dot(tree, 28, 24, theme.bloom[1])
    return outlined(tree, theme.leaf[0])


def _pine(theme: Theme) -> Picture:
    x, y = cells(TREE)
    tree = blank(TREE)
    bar(tree, 26, 58, 5, 14, WOOD[0])
    for foot, reach in ((62, 20), (48, 16), (35, 12), (22, 8)):
        tier = polygon(TREE, [(28, foot - 10 - reach), (28 + reach, foot), (28 - reach, foot)])
        snowy = y < foot - 5 + 2 * np.sin(x * 0.9) - (x > 28) * 4
        paint(tree, np.roll(tier, 3, 0) & (tree[..., 3] > 0), translucent(INK, 0.5))
        stamp(tree, cut(lookup(np.where(snowy, 3, 1 + (x < 28)), theme.leaf), tier))
    return outlined(tree, theme.leaf[0])


def sprites(theme: Theme) -> dict[str, Sprite]:
    tree = {"meadow": _oak, "grotto": _glowcap, "canyon": _cactus, "summit": _pine}[theme.name]
    return {
        **{f"ground_{look + 1}": Sprite([_ground(theme, look)]) for look in range(4)},
        **{
            f"plants_{look + 1}": Sprite([_plants(theme, look)], origin=(0.5, 1.5))
            for look in range(4)
        },
        "cracked": Sprite([_cracked(theme)]),
        "room": Sprite([_room(theme)]),
        "brick": Sprite([_brick(theme)]),
        "tree": Sprite([tree(theme)], origin=(0.5, 1)),
    }
