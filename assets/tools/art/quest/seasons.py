"""The themes of the second edition: the vale's and the halls' pictures in other colours."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from art.kit.arrays import Picture
from art.kit.canvas import bar, blank, outlined, paint, stamp, washed
from art.kit.colour import Colour, colour, ramp
from art.kit.shapes import grow, line
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest import dungeon, land, props, puzzles
from art.quest.dungeon import Theme
from art.quest.palette import (
    AUTUMN,
    EARTH,
    GRASS,
    INK,
    INKS,
    LEAF,
    NEEDLE,
    SAND,
    WATER,
    footing,
    grounded,
)

SUMMER = (*GRASS, *LEAF, *NEEDLE, *AUTUMN, *SAND, *WATER, colour("3680c4"), *EARTH)
LANDS = {
    "fen": """
        30584c 446c50 507c54 709c60  142830 1c4444 2c6454 488460 78ac74
        142434 1c3c48 28545c 3c706c 5c9480  302848 50406c 786094 a084b4 ccb0d4
        605040 847050 98845c b0a070  1c3848 245460 347474 68a89c a8d4b8 2a5e68
        302c38 4c4444 6c6050 948460
    """,
    "snow": """
        98acd0 c8d8ec dce8f4 ffffff  203050 385c74 7ca0b8 c8dcec ffffff
        142c48 1c4858 2c6870 b8d4e4 ffffff  303058 605c90 a8b0d8 dce4f8 ffffff
        7c84a4 a0a8c4 b4bcd4 d0d4e4  182c60 204080 3060a4 6c9cd4 e8f8ff 284c90
        282c4c 484c78 6c78a4 a0b0d4
    """,
    "ash": """
        2c2430 443840 504448 706060  140c18 281c28 403038 584448 786060
        140c18 241824 382830 504040 706058  281018 501c20 802c24 b84c28 f08838
        584038 785848 8c6c54 a48468  a82828 d84420 f07828 ffd35c fff0a0 e85c24
        1c1420 382430 583840 80544c
    """,
}
OUTDOORS = ("grass", "flowers", "meadow", "cliff", "road", "water", "cave", "oak", "pine", "crag")
HALLS = {
    "quarry": Theme(
        ramp("4c3830 684c3c 745640 88684c"),
        ramp("1c1014 402820 7c5038 a87c50 d8b078"),
        ramp("184858 206c78 38989c 98e0d0"),
        ramp("503020 7c4828 d8a850"),
    ),
    "crypt": Theme(
        ramp("30344c 444864 4c5270 606888"),
        ramp("0c0c18 202038 404068 68689c a8a8d0"),
        ramp("182040 283468 404c98 90a0e8"),
        ramp("281840 40245c 9c88d0"),
    ),
}
# The floor and the walls of a land's ruins and caves.
RUINS = {
    "vale": ("6c6858 908c74 9c9880 b4b098", "181c24 485050 78807c a0a89c d0d4c0"),
    "fen": ("3c5048 586c5c 607864 788c74", "182828 2c4040 506860 789080 a8bca0"),
    "snow": ("6874a0 8c98bc 98a4c4 b8c4dc", "141830 404c78 6878a8 b8c8e4 ffffff"),
    "ash": ("342830 504044 58484c 6c5858", "140c14 301c24 5c3438 8c5448 c08860"),
}


def recoloured(picture: Picture, colours: Mapping[Colour, Colour]) -> Picture:
    result = picture.copy()
    for old, new in colours.items():
        result[(picture == np.array(old)).all(axis=2)] = new
    return result


def dead_tree(lean: int) -> Sprite:
    size = (26, 30)
    tree = blank(size)
    boughs = (
        [(13, 27), (13, 16), (12 + lean, 9), (14 + lean, 3)],
        [(13, 19), (7, 14), (5, 7 + lean)],
        [(13, 16), (19, 12), (21, 5 - lean)],
    )
    for bough in boughs:
        paint(tree, grow(line(size, bough)), colour("382830"))
        paint(tree, line(size, [(x - 1, y) for x, y in bough]), colour("786060"))
    bar(tree, 10, 24, 7, 4, colour("382830"))
    bar(tree, 13, 20 + lean, 1, 4, colour("f07828"))
    return Sprite([grounded(outlined(tree, INK), size, -1, 9)], origin=footing(30))


def reeds(tile: Picture, seed: int) -> Picture:
    reed = sketch(".B. .B. .l. .g. ggg .g.", {**INKS, "g": colour("8cb060")})
    for x, y in ((1 + seed, 1), (10, 3 - seed), (5, 9)):
        stamp(tile, reed, x, y)
    return tile


def lands() -> dict[str, Sprite]:
    summer = {**land.sprites(), **props.sprites(), **puzzles.sprites()}
    result = {}
    for theme, codes in LANDS.items():
        colours = dict(zip(SUMMER, ramp(codes), strict=True))
        for name, sprite in summer.items():
            if name.startswith(OUTDOORS) and (theme == "fen" or not name.startswith("flowers")):
                frames = [recoloured(frame, colours) for frame in sprite.frames]
                result[f"{theme}_{name}"] = replace(sprite, frames=frames)
    # Snow on a cliff must not look like snow to walk on.
    shadowed = {colour("c8d8ec"): colour("8494c0"), colour("98acd0"): colour("a8b8dc")}
    result["snow_cliff"] = Sprite([recoloured(result["snow_cliff"].frames[0], shadowed)])
    for theme, tint in (("snow", "e0ecfc"), ("ash", "604030")):
        result[f"{theme}_bush"] = Sprite([washed(props.bush(), colour(tint), 0.45)])
    for n in range(2):
        result[f"fen_meadow_{n}"] = Sprite([reeds(result["fen_grass_0"].frames[0].copy(), n)])
        result[f"ash_oak_{n}"] = dead_tree(2 * n - 1)
    return result


def sprites() -> dict[str, Sprite]:
    result = lands()
    ruins = {
        name: replace(dungeon.BARROW, floor=ramp(floor), wall=ramp(wall))
        for name, (floor, wall) in RUINS.items()
    }
    for theme, colours in (HALLS | ruins).items():
        for name, sprite in dungeon.themed(colours).items():
            if theme in HALLS or name.startswith(("floor", "wall")):
                result[f"{theme}_{name}"] = sprite
    return result
