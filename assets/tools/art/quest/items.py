"""Pickups, and the icons and frames of the HUD."""

import math

import numpy as np

from art.kit.arrays import Picture, Size, distance, fade, offsets
from art.kit.canvas import blank, cut, paint, stamp, washed
from art.kit.colour import WHITE, colour, veil
from art.kit.effects import halo
from art.kit.shading import shade
from art.kit.shapes import box
from art.kit.sprite import Sprite, cycle
from art.quest.palette import FIRE, INK, footing, grounded, inked

HEART = ".rr...rr. rwrr.rrrR rprrrrrrR rrrrrrrRR .rrrrrRR. ..rrrRR.. ...rRR... ....R...."
VESSEL = """
    ..yyy...yyy.. .yrrry.yrrrY. yrwprryrrrrRY yrprrrrrrrrRY yrrrrrrrrrRRY .yrrrrrrrRRY.
    ..yrrrrrRRY.. ...yrrrRRY... ....yrRRY.... .....yRY..... ......Y......
"""
KEY = ".wyy....... yy.yyyyyyyy yy.yYYYyYyY .YYY...Y.Y."
GEM = "..wcc.. .wwccC. wcccCCC .cccCC. ..cCC.. ...C..."


def flame(size: Size, phase: float) -> Picture:
    x, y = offsets(size, (size[0] / 2, size[1]))
    rise = -y / size[1]
    sway = np.sin(phase * math.tau - rise * 5) * rise * size[0] / 7
    half = size[0] * 0.45 * np.sin(np.pi * np.clip(rise, 0.01, 0.99) ** 0.6)
    heat = (1 - np.abs(x - sway) / half) * (1.15 - rise * 0.8)
    return cut(shade(0.2 + heat * 0.95, FIRE), heat > 0)


def floating(picture: Picture) -> Sprite:
    frames = [grounded(picture, (16, 18), lift, 4) for lift in (2, 3, 4, 3)]
    return Sprite(frames, 10, origin=footing(18))


def great_flame(phase: float) -> Picture:
    picture = halo(48, FIRE[3], 0.6)
    stamp(picture, flame((16, 22), phase), 16, 9)
    return picture


def panel() -> Picture:
    size = (12, 12)
    picture = blank(size)
    paint(picture, box(size, 0, 0, 12, 12, 2), colour("1c1430e4"))
    paint(picture, box(size, 1, 1, 10, 10, 2) & ~box(size, 2, 2, 8, 8, 1), colour("c89454"))
    return picture


def vignette() -> Sprite:
    size = (192, 144)
    return Sprite([shade(fade(distance(size), 66, 135) ** 1.5, veil(INK, 24, 0.55))], scale=4)


def sprites() -> dict[str, Sprite]:
    heart = inked(HEART)
    lost = inked(HEART.translate(str.maketrans("rwpR", "1111")))
    return {
        "heart": floating(heart),
        "vessel": floating(inked(VESSEL)),
        "key": floating(inked(KEY)),
        "gem": floating(inked(GEM)),
        "flame": Sprite(cycle(6, great_flame), 5),
        "hud_heart": Sprite([heart, washed(heart, WHITE, 0.55)], 14),
        "hud_heart_lost": Sprite([lost]),
        "hud_key": Sprite([inked(KEY)]),
        "hud_gem": Sprite([inked(GEM)]),
        "pin_hero": Sprite([inked("ww ww"), inked("oo oo")], 16),
        "pin_key": Sprite([inked("yy... yyyyy yy..y")]),
        "pin_goal": Sprite([inked("r.r .r. r.r")]),
        "panel": Sprite([panel()]),
        "vignette": vignette(),
    }
