"""The frog, seen from above and facing right. Only its top half is drawn; the rest is a mirror."""

from dataclasses import replace
from functools import partial

import numpy as np

from art.crossing.palette import CREAM, FROG, GOLD, GRASS, INK, RIVAL, SHADOW, STONE, WATER
from art.kit.arrays import Picture, cells, size_of
from art.kit.canvas import blank, centred, dot, outlined, paint, solid, stamp, stencil, washed
from art.kit.effects import once, streaks
from art.kit.shading import sphere
from art.kit.shapes import disc, ellipse, grow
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


def _dizzy(frog: Picture, phase: float) -> Picture:
    frame = washed(frog, WATER[2], 0.3)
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


def as_rival(picture: Picture) -> Picture:
    """The second player's frog is orange, with dark spots for those who cannot tell that."""
    rival = picture.copy()
    x, y = cells(size_of(picture))
    for green, orange in zip(FROG, RIVAL, strict=True):
        rival[(picture == green).all(axis=2)] = orange
    rival[(rival == RIVAL[2]).all(axis=2) & ((x + 2 * y) % 4 == 0) & (y % 2 == 0)] = RIVAL[0]
    return rival


def face() -> Picture:
    return outlined(centred(sketch(FACE, INKS), (12, 9)), INK)


def _singer(phase: float) -> Picture:
    size = (22, 26)
    breath = max(0.0, np.sin(phase * 2 * np.pi))
    frame = stencil(ellipse(size, (10, 3), (11, 22)), GRASS[3])
    paint(frame, ellipse(size, (7.5, 3), (11, 20)), FROG[0])
    paint(frame, ellipse(size, (5.5, 5), (11, 17)), FROG[1])
    frame = outlined(frame, INK)
    stamp(frame, face(), 5, 8 - round(breath))
    paint(frame, ellipse(size, (2.5 + 2 * breath, 1.5 + 2 * breath), (11, 17)), CREAM)
    if breath > 0:
        stamp(frame, sketch(".oo .o. oo.", {"o": GOLD}), 17, round(6 - 12 * phase))
    return frame


def sprites() -> dict[str, Sprite]:
    resting = [SITTING, SITTING, PUFFED, PUFFED] * 3 + [BLINKING]
    poses = {
        "frog": Sprite([_shadowed(_whole(pose)) for pose in resting], 9),
        "frog_hop": Sprite([_whole(p) for p in (PUSHING, FLYING, FLYING, PUSHING)], 2, loop=False),
        "frog_flat": Sprite([_whole(FLAT)]),
        "icon_frog": Sprite([face()]),
    }
    rivals = {
        name.replace("frog", "rival"): replace(pose, frames=[as_rival(f) for f in pose.frames])
        for name, pose in poses.items()
    }
    return {
        **poses,
        **rivals,
        "frog_dizzy": Sprite(cycle(6, partial(_dizzy, _whole(BLINKING))), 4),
        "rival_dizzy": Sprite(cycle(6, partial(_dizzy, as_rival(_whole(BLINKING)))), 4),
        "splash": once(cycle(7, _splash), 4),
        "singer": Sprite(cycle(8, _singer), 6, scale=3),
        "moon": Sprite([sphere((26, 26), 12, (*STONE[2:], CREAM, CREAM))]),
    }
