"""The Snuffer: a giant candle snuffer, with the stolen flame shut up inside it."""

import math

import numpy as np

from art.kit.arrays import Picture, offsets
from art.kit.canvas import bar, blank, cut, mirrored, outlined, paint, stamp, stencil
from art.kit.colour import ramp
from art.kit.shading import shade
from art.kit.shapes import box, disc, ellipse
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.items import flame
from art.quest.palette import FIRE, INK, INKS, SHADOW, footing

BODY = (52, 54)
FRAME = (52, 100)
IRON = ramp("20203c 34385c 505c84 7c8cac b8c8dc")
BRASS = ramp("6c3c28 a86c2c d8a038 ffd35c fff4c0")
EYES = {
    "shut": "....... ....... ....... kk...kk .kkkkk.",
    "angry": "kkk.... kyykkk. kywyrkk kyyyryk .kkkkk.",
    "dazed": ".w...w. ..w.w.. ...w... ..w.w.. .w...w.",
}


def bell(eyes: str, squash: int = 0, stride: int = 0, flicker: float | None = None) -> Picture:
    picture = blank(BODY)
    height = 36 - squash
    across, down = offsets(BODY, (26, 47 - height))
    rough = np.clip(down / height, 0, 1)
    half = (14 + squash / 3) * rough**0.42 + 7 * rough**4 + 0.01
    level = (down - 2.5 * (1 - np.minimum((across / half) ** 2, 1)) * rough) / height
    shape = (np.abs(across) < half) & (down > 0) & (level < 0.97)
    light = 0.75 - 0.55 * np.abs(across / half + 0.4)
    for side, lift in ((13, max(stride, 0)), (30, max(-stride, 0))):
        stamp(picture, sketch(".yyyyyYY. yyyyyYYYY wYYwYYwBB", INKS), side, 50 - lift)
        bar(picture, side + 2, 45, 5, 5 - lift, IRON[0])
    hoop = (26, 44 - height)
    paint(picture, disc(BODY, 5, hoop) & ~disc(BODY, 2.6, hoop), BRASS[2])
    stamp(picture, cut(shade(light, IRON, 0.5), shape))
    bands = (level > 0.85) | (np.abs(level - 0.2) < 0.04)
    stamp(picture, cut(shade(light + 0.1, BRASS), shape & bands))
    top = 47 - height + round(height * 0.34)
    stamp(picture, sketch(EYES[eyes], INKS), 17, top)
    stamp(picture, mirrored(sketch(EYES[eyes], INKS)), 28, top)
    if flicker is None:
        paint(picture, box(BODY, 17, top + 8, 18, 9, 2), INK)
        for tooth in range(4):
            bar(picture, 19 + 4 * tooth, top + 9, 2, 7, FIRE[0 if eyes == "shut" else 2])
            bar(picture, 19 + 4 * tooth, top + 13, 2, 3, FIRE[1 if eyes == "shut" else 3])
    else:
        paint(picture, box(BODY, 16, top + 6, 20, 15, 4), INK)
        paint(picture, box(BODY, 17, top + 7, 18, 13, 4), FIRE[0])
        stamp(picture, flame((14, 14), flicker), 19, top + 6)
    return outlined(picture, INK)


def placed(picture: Picture, lift: int = 0, shift: int = 0) -> Picture:
    frame = stencil(ellipse(FRAME, (23 - lift / 5, 6 - lift / 20), (26, 94)), SHADOW)
    stamp(frame, picture, shift, 44 - lift)
    return frame


def mark(pulse: int) -> Picture:
    size = (44, 32)
    picture = stencil(ellipse(size, (21, 15)), (255, 60, 40, 60 + 30 * pulse))
    paint(picture, ellipse(size, (21, 15)) & ~ellipse(size, (19, 13)), FIRE[2 + pulse])
    paint(picture, box(size, 15, 15, 14, 2) | box(size, 21, 11, 2, 10), FIRE[2 + pulse])
    return picture


def sprites() -> dict[str, Sprite]:
    feet = footing(100, 13)
    arc = [round(44 * math.sin(math.pi * (n + 0.5) / 20) ** 0.7) for n in range(20)]
    walk = [bell("angry", squash, stride) for squash, stride in ((0, 2), (1, 0), (0, -2), (1, 0))]
    poses = {
        "asleep": ([placed(bell("shut", squash)) for squash in (1, 2)], 40),
        "walk": ([placed(picture) for picture in walk], 9),
        "crouch": ([placed(bell("angry", 6), 0, shift) for shift in (-1, 1)], 3),
        "leap": ([placed(bell("angry", -1), lift) for lift in arc], 2),
        "dazed": ([placed(bell("dazed", 3, 0, n / 4), 0, (0, 1, 0, -1)[n]) for n in range(4)], 7),
    }
    return {
        **{f"snuffer_{n}": Sprite(frames, t, origin=feet) for n, (frames, t) in poses.items()},
        "mark": Sprite([mark(0), mark(1)], 8),
    }
