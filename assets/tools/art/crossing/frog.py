"""The frog, seen from above and facing right. Only its top half is drawn; the rest is a mirror."""

import numpy as np

from art.crossing.palette import CREAM, FROG, GOLD, INK, SHADOW, WATER
from art.kit.arrays import Picture
from art.kit.canvas import blank, centred, dot, outlined, paint, solid, stamp, stencil, washed
from art.kit.effects import once, streaks
from art.kit.shapes import disc, grow
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle

SIZE = (24, 24)
INKS = {"d": FROG[0], "m": FROG[1], "l": FROG[2], "h": FROG[3], "w": CREAM, "k": INK, "o": GOLD}

SITTING = """
    ..oo....oo...
    .mmm....m....
    mllmd...mwww.
    mlldmmmmmwwk.
    .dmmllllllmmm
    ..mldlhhlllll
"""
PUFFED = SITTING.replace("mlldmmmmmwwk.", "mlldmllllwwk.").replace(".dmmllll", ".dmlllhl")
BLINKING = SITTING.replace("www", "mll").replace("wwk", "ddd")
PUSHING = """
    oo.........oo...
    .mm.......mm....
    ..mlm.....mwww..
    ...mldmmmmmwwk..
    ....dmmllllllmmm
    .....mldlhhlllll
"""
FLYING = """
    ................oo
    oo............mm..
    .ommm.......mwww..
    ...mllmmmmmmmwwk..
    .....dmllllllllmmm
    ......mldlhhhlllll
"""
FLAT = """
    oo..............oo
    .mm....mmmm....mm.
    ..mm.mmllllmm.mm..
    ...mmllkdllllkmk..
    ....mlldkllllmkm..
    ...mllllkdlllkmkm.
    ...mllhldklhllllm.
"""
FACE = """
    .www..www.
    .wkw..wkw.
    mwwwllwwwm
    mllllllllm
    mkllllllkm
    .mkkkkkkm.
    ..mhhhhm..
"""


def _whole(half: str) -> Picture:
    top = sketch(half, INKS)
    return outlined(centred(np.vstack([top, top[::-1]]), SIZE), INK)


def _shadowed(picture: Picture) -> Picture:
    frame = stencil(grow(solid(picture)), SHADOW)
    stamp(frame, picture)
    return frame


def _dizzy(phase: float) -> Picture:
    frame = washed(_whole(BLINKING), WATER[2], 0.3)
    for star in range(3):
        angle = (phase + star) / 3 * 2 * np.pi
        x, y = round(12 + 9 * np.cos(angle)), round(12 + 9 * np.sin(angle))
        for across, down in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
            dot(frame, x + across, y + down, GOLD)
    return frame


def _splash(age: float) -> Picture:
    frame = blank(SIZE)
    radius = 3 + 8 * age
    paint(frame, disc(SIZE, radius) & ~disc(SIZE, radius - 3 + 2 * age), WATER[3])
    paint(frame, streaks(SIZE, 9, radius * 0.7, radius + 1, 4), WATER[4])
    paint(frame, disc(SIZE, 4 - 6 * age), FROG[1])
    return frame


def face() -> Picture:
    return outlined(centred(sketch(FACE, INKS), (12, 9)), INK)


def sprites() -> dict[str, Sprite]:
    resting = [SITTING, SITTING, PUFFED, PUFFED] * 3 + [BLINKING]
    return {
        "frog": Sprite([_shadowed(_whole(pose)) for pose in resting], 9),
        "frog_hop": Sprite([_whole(p) for p in (PUSHING, FLYING, FLYING, PUSHING)], 2, loop=False),
        "frog_flat": Sprite([_whole(FLAT)]),
        "frog_dizzy": Sprite(cycle(6, _dizzy), 4),
        "splash": once(cycle(7, _splash), 4),
        "icon_frog": Sprite([face()]),
    }
