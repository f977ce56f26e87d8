"""Wick, a fox in a blue cloak."""

import numpy as np

from art.kit.arrays import Picture
from art.kit.canvas import blank, mirrored, outlined, stamp
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.palette import INK, INKS, footing, grounded

FRAME = (24, 24)
HEADS = {
    "down": """
        .d..........d. .Od........dO. .Opo......opO. .OppooooooppO. .oooooooooooo. .oookooookooo.
        woookooookooow wwwoooooooowww .wwwwwkkwwwww. ...wwwwwwww...
    """,
    "up": """
        .d..........d. .dd........dd. .OOo......oOO. .OOooooooooOO. .oooooooooooo. .oooooooooooo.
        wooooooooooOOw wwoooooooOOOww .wOOOOOOOOOOw. ...OOOOOOOO...
    """,
    "side": """
        ...d...d...... ..dOd.dO...... ..OpoOOO...... ..Oppooooo.... .Ooooooooooo.. .Oooooookoo...
        .Oooooookooook wOOowwwooowww. .wwwwwwwwwww.. ...wwwwww.....
    """,
}
BODIES = {
    "down": ".rrrrrrrr. tttRrrtttT ttttRtttTT otttyyttTo .TTTTTTTT.",
    "up": ".rrrrrrrr. ttttttRrTT ttttttRtTT ttttttttTT .TTTTTTTT.",
    "side": "Rrrrrrrr.. .Tttttrr.. TTtttttt.. TTttootty. TTTTTTTT..",
}
TAILS = {
    "down": ".ww oww oo. O..",
    "up": ".oo. oooO ooOO wwww .ww.",
    "side": "ww... wwoo. wooOO .OOO.",
}


def pose(view: str, stride: int = 0, bob: int = 0, lunge: int = 0) -> Picture:
    """`stride` is -1, 0 or 1, for which foot is ahead."""
    fox = blank(FRAME)
    tail = sketch(TAILS[view], INKS)
    foot = sketch("OO dd", INKS)
    if view == "side":
        stamp(fox, tail, 3, 16 - bob + stride)
        stamp(fox, foot, 9 - stride, 21 - (stride > 0))
        stamp(fox, foot, 12 + stride, 21 - (stride < 0))
    else:
        stamp(fox, foot, 9, 21 - (stride > 0))
        stamp(fox, foot, 13, 21 - (stride < 0))
    if view == "down":
        stamp(fox, tail, 17, 16 + stride)
    stamp(fox, sketch(BODIES[view], INKS), 7, 16)
    x, y = {"down": (0, lunge), "up": (0, -min(lunge, 0)), "side": (lunge, 0)}[view]
    stamp(fox, sketch(HEADS[view], INKS), 5 + x, 6 + bob + y)
    if view == "up":
        stamp(fox, tail, 10 + stride, 18)
    return outlined(fox, INK)


def animation(poses: list[Picture], ticks: int, loop: bool = True) -> Sprite:
    frames = [grounded(picture, FRAME) for picture in poses]
    return Sprite(frames, ticks, loop, origin=footing(24, 7))


def sprites() -> dict[str, Sprite]:
    spin = [pose("down"), pose("side"), pose("up"), mirrored(pose("side"))]
    lying = np.roll(np.rot90(pose("down")), (4, -2), axis=(0, 1))
    result = {"hero_fall": animation([*spin, *spin, lying], 6, loop=False)}
    for view in HEADS:
        steps = [pose(view, 1), pose(view, 0, 1), pose(view, -1), pose(view, 0, 1)]
        swing = [pose(view, -1, 1, -1), pose(view, 1, 1, 2), pose(view, 1, 0, 1)]
        result[f"hero_stand_{view}"] = animation([pose(view), pose(view, bob=1)], 32)
        result[f"hero_walk_{view}"] = animation(steps, 6)
        result[f"hero_swing_{view}"] = animation(swing, 4, loop=False)
    return result
