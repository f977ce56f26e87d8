"""The raiders: horned, one-eyed craft, and their shot."""

from art.asteroids.palette import FIRE, HULL, INK, MAGENTA
from art.kit.arrays import Picture, size_of
from art.kit.canvas import centred, outlined, stamp
from art.kit.effects import halo
from art.kit.sketch import sketch
from art.kit.sprite import Sprite

INKS = (
    dict(zip("01234", HULL, strict=True))
    | dict(zip("abcde", MAGENTA, strict=True))
    | {"k": INK, "y": FIRE[5], "o": FIRE[4], "W": FIRE[6]}
)
# P, Q and R are running lights that take turns; J is the drive's glow.
LARGE = """
    ...e.................d...
    ...d......23332......c...
    ...dc...234443221...cb...
    ....dc.234kkkkk211.cb....
    ....cdc23kyWWWyk11cbb....
    .....cc23kyWkWyk10bb.....
    ...ddee22koyWyok10dccc...
    .ddeeedd11kkkkk00ddccccb.
    deedddddddddddcccccccccbb
    aaPPaaQQaaRRaPPaaQQaaRRaa
    bcccccccccbbbbbbbbbbbbbba
    ..bbbbbbbbbbbbbbaaaaaaa..
    ....12.0122221110.01.....
    ....23..01111100..12.....
    .....3...JJJJJJJ..2......
    ...........JJJ...........
"""
SMALL = """
    ........e........
    ........d........
    d.....34432.....c
    ed...3kkkkk1...cb
    .ed.3kyWWWyk1.cb.
    .dde2kyWkWyk0dcb.
    ..dddkoyWyokccb..
    ..ddddddcccccbb..
    ..aPaQaRaPaQaRa..
    ...bcccbbbbbaa...
    .....0121100.....
    .......JJJ.......
"""
SHOTS = (
    "...c... ..cdc.. .cdedc. cdeWedc .cdedc. ..cdc.. ...c...",
    "....... .c.d.c. ..eWe.. .dWWWd. ..eWe.. .c.d.c. .......",
    "c.....c .dcdcd. .ceWec. .dWWWd. .ceWec. .dcdcd. c.....c",
    "....... ..cdc.. .ceWec. .dWWWd. .ceWec. ..cdc.. .......",
)


def _saucer(drawing: str, step: int) -> Picture:
    lights = {
        mark: (FIRE[6], FIRE[2], FIRE[4])[(index - step) % 3] for index, mark in enumerate("PQR")
    }
    craft = sketch(drawing, INKS | lights | {"J": MAGENTA[3 + step % 2]})
    width, height = size_of(craft)
    return outlined(centred(craft, (width + 4, height + 4)), INK)


def _shot(drawing: str) -> Picture:
    frame = halo(13, MAGENTA[2], 1.0)
    stamp(frame, sketch(drawing, INKS), 3, 3)
    return frame


def sprites() -> dict[str, Sprite]:
    return {
        "saucer_large": Sprite([_saucer(LARGE, step) for step in range(6)], 7),
        "saucer_small": Sprite([_saucer(SMALL, step) for step in range(6)], 4),
        "saucer_shot": Sprite([_shot(drawing) for drawing in SHOTS], 3),
    }
