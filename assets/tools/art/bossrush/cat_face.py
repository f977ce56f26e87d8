"""The cat's head, pixel by pixel."""

from art.bossrush.palette import CREAM, GINGER, INK, RED, ROSE
from art.kit.arrays import Picture
from art.kit.canvas import stamp
from art.kit.colour import WHITE, colour
from art.kit.sketch import sketch

INKS = {
    "d": GINGER[1],
    "s": GINGER[2],
    "o": GINGER[3],
    "l": GINGER[4],
    "c": CREAM[4],
    "b": CREAM[2],
    "p": ROSE[3],
    "r": RED[2],
    "g": colour("58d858"),
    "m": CREAM[0],
    "k": INK,
    "w": WHITE,
}
EARS_UP = """
    .ll.........l..
    .lpl.......lpo.
    .oppl.....lppo.
    .oppollllllopo.
    .sooooldldlooo.
    .soooooooooooo.
    ddooooooooooooo
    sooooooooccoooo
    ddoooooocccccoo
    ssoocccccccccc.
    .ssbccccccccccc
    ...bbbbbbbbbb..
"""
EARS_BACK = """
    ...............
    ...............
    ...............
    llll.......lll.
    .pppl.lllllppo.
    ..soooodododoo.
    .dooooooooooooo
    sooooooooccoooo
    ddoooooocccccoo
    ssoocccccccccc.
    .ssbccccccccccc
    ...bbbbbbbbbb..
"""
FACES_AT = (4, 5)
FACES = {
    "calm": ".wkk...wk. .kkk...kk. .kgk...kg. .....pp... ...m..m... ....mm....",
    "blink": ".......... .......... .kkk...kk. .....pp... ...m..m... ....mm....",
    "fierce": "kk......kk wwkk..kkw. wwgk...gk. .....p.... ....krrk.. .....rr...",
    "wary": ".......... kkkk...kk. .wgk...gk. .....pp... ....mm.... ..........",
    "pained": ".kk.....kk ...k...k.. .kk.....kk .....p.... ....kkk... ....krk...",
    "glad": "..k.....k. .k.k...k.k .......... p....p.... ....krrk.. .....pp...",
    "out": ".k.k...k.k ..k.....k. .k.k...k.k .....p.... ....kkk... .....pp...",
}


def head(face: str, ears: str = EARS_UP) -> Picture:
    picture = sketch(ears, INKS)
    stamp(picture, sketch(FACES[face], INKS), *FACES_AT)
    return picture
