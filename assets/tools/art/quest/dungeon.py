"""The halls below ground, in the barrow's colours and the keep's."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.kit.arrays import Field, Picture, cells
from art.kit.canvas import bar, blank, cut, paint, stamp
from art.kit.colour import Ramp, colour, ramp
from art.kit.effects import halo
from art.kit.noise import scatter
from art.kit.shading import lookup
from art.kit.shapes import line
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.items import flame
from art.quest.joins import TILE, joined
from art.quest.land import ripple
from art.quest.palette import FIRE, INK, INKS, SHADOW, STONE, inked
from art.quest.props import standing

X, Y = cells(TILE)


@dataclass(frozen=True)
class Theme:
    floor: Ramp
    wall: Ramp
    pool: Ramp
    carpet: Ramp


BARROW = Theme(
    ramp("2c4250 385460 3e5c68 4a6c74"),
    ramp("121828 243048 3c5470 587c94 88b0b8"),
    ramp("143858 1c5878 2c8898 80d8d0"),
    ramp("1c4840 286450 88a860"),
)
KEEP = Theme(
    ramp("382c48 483a58 4e4060 5c4c70"),
    ramp("160e20 34203c 603850 8c5464 c08880"),
    ramp("a82828 e05424 ff9430 ffe070"),
    ramp("3c1428 561c34 d89c40"),
)
POT = """
    ..llllll.. .lddddddb. ..lbbbbB.. .loooooOO. lowoooooOO loyoyoyoYO looooooOOO
    .oooooOOO. ..OOOOOO..
"""
STATUE = """
    .44......33. .4444443333. .4554433553. .45c4433c53. .4444y33332. ..444Y3332.. .3443333322.
    334343332322 334433333222 .3343333222. ..33333222.. ..4.4..3.3.. 555444444333 433333333222
    433333333222 222222222111
"""
TABLET = """
    ..55554444.. .5444444443. 544cc4ccc432 544444444432 54ccc4cc4432 544444444432 544c4cccc432
    544444444432 433333333322 222222222211
"""
DOOR = """
    4444444444444443 43dddddddddddd32 4dlbBlbBlbBlbBd2 4dlbBlbBlbBlbBd2 4d333333333333d2
    4dlbyyyyyyyYbBd2 4dlbyykkkkyYbBd2 4dlbyykkkkyYbBd2 4dlbyyykkyyYbBd2 4dlbyyykkyyYbBd2
    4dlbYYYYYYYYbBd2 4d333333333333d2 4dlbBlbBlbBlbBd2 4dlbBlbBlbBlbBd2 3dBBdBBdBBdBBdd1
    kkkkkkkkkkkkkkkk
"""
CHEST = """
    .yrrrrrrrrrY. yyrppprrrrrYY yyrrrrrrrrRYY yyRRRRRRRRRYY kkkkkyyykkkkk yyrrrykYrrRYY
    yyrrrYYYrrRYY yyrrrrrrrrRYY YYRRRRRRRRRYY
"""
CHEST_OPEN = """
    .YRRRRRRRRRY. YYRdddddddRYY YYRdddddddRYY yyyyyyyyyyyYY ykkkkkkkkkkkY ykkkkkkkkkkkY
    yyyyyyyyyyyYY yyrrrYYYrrRYY yyrrrrrrrrRYY YYRRRRRRRRRYY
"""


def floor(theme: Theme, look: int) -> Picture:
    side = 8 if look == 2 else 16
    steps = np.where(scatter(X // 2, Y, look) > 0.92, 1, 2 - (look == 1))
    steps[(X % side == 0) | (Y % side == 0)] = 3
    steps[(X % side == side - 1) | (Y % side == side - 1)] = 0
    if look == 3:
        steps[line(TILE, [(15, 5), (12, 7), (12, 9), (9, 11)])] = 1
    return lookup(steps, theme.floor)


def wall(theme: Theme, depth: Field) -> Picture:
    steps = np.select([depth < 1, depth < 2, depth < 5, depth < 6, depth < 7], [1, 4, 3, 2, 1], 0)
    steps[(depth > 1) & (depth < 5) & ((X % 8 == 7) | (Y % 8 == 7))] = 2
    return lookup(steps, theme.wall)


def wall_face(theme: Theme, look: int) -> Picture:
    along = (X + Y // 4 * 4) % 16
    steps = 2 + ((Y % 4 == 0) & (Y > 2) & (scatter(along // 8, Y // 4, look) > 0.3))
    steps[(Y % 4 == 3) | (along % 8 == 7)] = 1
    tile = lookup(steps, theme.wall)
    if look == 2:
        banner = "yyyyyyyy .cccccc. .cccccc. .ccyycc. .cyccyc. .ccyycc. .cccccc. .cc..cc. .c....c."
        stamp(tile, sketch(banner, {"c": theme.carpet[1], "y": theme.carpet[2]}), 4, 2)
    bar(tile, 0, 13, 16, 3, SHADOW)
    bar(tile, 0, 15, 16, 1, theme.wall[0])
    return tile


def pool(theme: Theme, frame: int, depth: Field) -> Picture:
    tile = blank(TILE, theme.pool[1])
    paint(tile, (Y + np.rint(1.4 * np.sin((X + 4 * frame) * np.pi / 8))) % 8 == 6, theme.pool[2])
    ripple(tile, frame, theme.pool[3])
    paint(tile, depth < 5, theme.pool[0])
    paint(tile, depth < 3, theme.wall[1])
    paint(tile, depth < 2, theme.wall[3])
    return tile


def carpet(theme: Theme, depth: Field) -> Picture:
    steps = np.where(np.abs(X - 7.5) + np.abs(Y - 7.5) == 4, 0, 1)
    steps[depth < 5] = 0
    steps[(depth > 3) & (depth < 4)] = 2
    return cut(lookup(steps, theme.carpet), depth > 2)


def stairs() -> Picture:
    tile = blank(TILE, STONE[3])
    bar(tile, 1, 1, 14, 15, colour("0c0814"))
    for step in range(4):
        bar(tile, 2 + step // 2, 13 - 3 * step, 12 - step // 2 * 2, 2, STONE[3 - step])
    return tile


def lamp(holder: Picture, top: int) -> Sprite:
    frames = []
    for frame in range(4):
        picture = halo(64, FIRE[2], 0.3 + 0.02 * (frame % 2))
        stamp(picture, holder, 32 - holder.shape[1] // 2, top)
        stamp(picture, flame((10, 12), frame / 4), 27, top - 9)
        frames.append(picture)
    return Sprite(frames, 7)


def spikes(rise: int) -> Sprite:
    tile = blank(TILE)
    bar(tile, 1, 1, 14, 14, STONE[0])
    bar(tile, 2, 2, 12, 12, FIRE[0] if rise else STONE[1])
    point = sketch("..5.. .k5k. .k53k k543k k432k", INKS)
    for x, y in ((2, 6), (9, 6), (2, 12), (9, 12)):
        bar(tile, x + 1, y - 1, 3, 2, INK)
        stamp(tile, point[:rise], x, y + 1 - rise)
    return Sprite([tile])


def themed(theme: Theme) -> dict[str, Sprite]:
    return {
        **{f"floor_{n}": Sprite([floor(theme, n)]) for n in range(4)},
        **{f"wall_face_{n}": Sprite([wall_face(theme, n)]) for n in range(3)},
        "wall": Sprite([joined(partial(wall, theme))]),
        "pool": Sprite([joined(partial(pool, theme, frame)) for frame in range(4)], 18),
        "carpet": Sprite([joined(partial(carpet, theme))]),
    }


def sprites() -> dict[str, Sprite]:
    bowl = inked("4444444332 .33333222. ..222111.. ....32.... ....32.... ..433322..")
    return {
        **themed(BARROW),
        **{f"keep_{name}": sprite for name, sprite in themed(KEEP).items()},
        "stairs": Sprite([stairs()]),
        "door": Sprite([sketch(DOOR, INKS)]),
        "pot": standing(inked(POT)),
        "shards": Sprite([sketch(".oO....o.. ......oO.. ...O...... oO...ooO.. .....OO..O", INKS)]),
        "statue": standing(inked(STATUE)),
        "tablet": standing(inked(TABLET)),
        "chest": standing(inked(CHEST)),
        "chest_open": standing(inked(CHEST_OPEN)),
        "torch": lamp(inked("4332 .bB. .bB."), 32),
        "brazier": lamp(bowl, 31),
        "spikes_safe": spikes(0),
        "spikes_warning": spikes(2),
        "spikes_armed": spikes(5),
    }
