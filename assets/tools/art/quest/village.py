"""The villagers, and the insides of their houses."""

import numpy as np

from art.kit.arrays import Field, Picture, cells
from art.kit.canvas import bar, blank, outlined, paint, stamp
from art.kit.colour import colour, ramp
from art.kit.noise import scatter
from art.kit.shading import lookup
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.dungeon import Theme, carpet, wall
from art.quest.joins import TILE, joined
from art.quest.palette import INK, INKS, SAND, SHADOW, WOOD, footing, grounded, inked
from art.quest.props import standing

X, Y = cells(TILE)
FUR = {**INKS, "g": colour("6cbc40"), "G": colour("2f7c44")}
TIMBER = Theme(WOOD, ramp("1c1018 3c2428 74462e a06a3a c89454"), WOOD, ramp("7c2838 b04848 f0c878"))
# A head, and the two inks of a coat.
FOLK = {
    "rabbit": (
        """
        ..ww...ww... ..wp...wp... ..wp...wp... ..wp...wp... ..wwwwwww5.. .wwwwwwwww5. .wwwkwwwkw5.
        .wpwkwwwkp5. .wwwwwpwww5. ..5wwwwww5..
        """,
        "rR",
    ),
    "badger": (
        """
        .11......11. .1w1wwww1w1. .311wwww113. 3311wwww1133 331ywwwwy133 3311wwww1133 .w11wkkw11w.
        ..wwwwwwww..
        """,
        "gG",
    ),
    "frog": (
        """
        .www....www. .wkwg..gwkw. .wkwggggwkw. gggggggggggG gpggggggggpG ggkkkkkkkkgG .GggggggggG.
        """,
        "yY",
    ),
    "mole": (
        """
        ...yyyyyY... ..yywwyyYY.. .yyywwyyYYY. YYYYYYYYYYYY .2222222221. .2552222551. .25k2pp25k1.
        .2222pp2221. ..22222211..
        """,
        "tT",
    ),
    "owl": (
        """
        .B........B. .BbbbbbbbbB. .bwwwbbwwwB. bwykywwykywB bwykywwykywB bbwwwoowwwBB .bbbbOObbBB.
        ..lblblbBB..
        """,
        "vV",
    ),
    "mouse": (
        """
        .444....444. 4pp4....4pp4 4pp444444pp4 .4444444443. ..44k44k43.. ..44k44k43.. ...44pp43...
        """,
        "cC",
    ),
}
COAT = ".aaawwaab. aaaawwaabb faaaaaaabf .aaaaaabb. .bbbbbbbb. ..dd..dd.."
BED = """
    .bllllllllllB. .bddddddddddB. .bwwwwwwwww5B. .bwwwwwwww55B. .b5555555555B. .bttwttwttwTB.
    .btttttttttTB. .bttwttwttwTB. .btttttttttTB. .bttwttwttwTB. .bTTTTTTTTTTB. .bllllllllllB.
    .dd........dd.
"""
SHELF = """
    llllllllllllll bddddddddddddB bdrdtdddddyddB bdrgtvdddyYydB bdrgtvdwdyYYdB bllllllllllllB
    bddddddddddddB bd44ddcdddtrdB b4553dCcdgtrvB b4433dCCdgtrvB bllllllllllllB bbbbbbBbbbbbbB
    bbbbybBbybbbbB BBBBBBBBBBBBBB
"""
TABLE = """
    .....y........ ....ywo....... .....w...rr... .llllwllwrRwl. llll444llwwllb lllllllllllllb
    bbbbbbbbbbbbbB .BBBBBBBBBBBB. .bB........bB. .bB........bB.
"""


def villager(head: str, coat: str, nod: int) -> Picture:
    face = sketch(head, FUR)
    picture = blank((16, 20))
    hand = face[-1, 4]
    inks = {**FUR, "a": FUR[coat[0]], "b": FUR[coat[1]], "f": (hand[0], hand[1], hand[2], 255)}
    stamp(picture, sketch(COAT, inks), 3, 13)
    stamp(picture, face, 2, 13 - face.shape[0] + nod)
    return grounded(outlined(picture, INK), (20, 22), -1)


def planks(look: int) -> Picture:
    steps = 2 + (scatter((X + Y // 4 * 5) % 16 // 16, Y // 4, look) > 0.6)
    steps[(Y % 4 == 3) | ((X + Y // 4 * 5 + 3 * look) % 16 == 0)] = 1
    return lookup(steps, ramp("4a2c2c 7c5034 986840 a47448"))


def plaster(window: bool) -> Picture:
    tile = blank(TILE, SAND[3])
    paint(tile, (X < 2) | (Y < 2) | (Y > 12), WOOD[1])
    if window:
        pane = "dddddddd d5cddc5d dccddccd dddddddd dccddccd dCCddCCd llllllll"
        stamp(tile, sketch(pane, INKS), 5, 4)
    bar(tile, 0, 14, 16, 2, SHADOW)
    return tile


def counter(depth: Field) -> Picture:
    return lookup(np.select([depth < 1, depth < 2, depth < 3], [0, 1, 2], 3), WOOD)


def sprites() -> dict[str, Sprite]:
    shelf = blank((16, 16))
    stamp(shelf, sketch(SHELF, FUR), 1, 1)
    return {
        **{
            name: Sprite(
                [villager(head, coat, nod) for nod in (0, 1)], 26 + 3 * number, origin=footing(22)
            )
            for number, (name, (head, coat)) in enumerate(FOLK.items())
        },
        **{f"planks_{n}": Sprite([planks(n)]) for n in range(2)},
        "timber": Sprite([joined(lambda depth: wall(TIMBER, depth))]),
        "plaster": Sprite([plaster(False)]),
        "window": Sprite([plaster(True)]),
        "rug": Sprite([joined(lambda depth: carpet(TIMBER, depth))]),
        "counter": Sprite([joined(counter)]),
        "bed": standing(inked(BED)),
        "shelf": standing(outlined(shelf, INK)),
        "table": standing(inked(TABLE)),
    }
