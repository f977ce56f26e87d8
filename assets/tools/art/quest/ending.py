"""The last picture: the village at dawn, with its beacon alight."""

import numpy as np

from art.kit.arrays import Picture, cells
from art.kit.canvas import cut, mirrored, paint, stamp
from art.kit.colour import colour, ramp
from art.kit.effects import halo
from art.kit.noise import scatter
from art.kit.shading import shade
from art.kit.shapes import disc, inset
from art.kit.sprite import Sprite, cycle
from art.quest import hero, props
from art.quest.items import flame
from art.quest.palette import AUTUMN, FIRE, GRASS, LEAF, WOOD, inked

SIZE = (208, 120)


def village(phase: float) -> Picture:
    x, y = cells(SIZE)
    scene = shade(y / 72, ramp("241c4c 48306c 8c4878 d86c6c f8a468 ffd890"), 0.6)
    paint(scene, (scatter(x, y, 6) > 0.99) & (y < 26), FIRE[4])
    paint(scene, disc(SIZE, 13, (140, 60)), FIRE[4])
    paint(scene, y > 60 + 6 * np.sin(x / 17) + 3 * np.sin(x / 7), colour("7c5080"))
    paint(scene, y > 71 + 4 * np.sin(x / 23 + 2), colour("3c4c64"))
    lawn = shade(1 - np.hypot((x - 104) / 130, (y - 102) / 34), (LEAF[1], *GRASS), 0.5)
    stamp(scene, cut(lawn, y > 80 + ((x - 104) / 50) ** 2))
    for left in (-6, 54, 68, 150, 190):
        stamp(scene, props.pine(25).frames[0], left, 55 + left % 5)
    stamp(scene, props.house(props.ROOFS[0]), 8, 48)
    stamp(scene, props.house(props.ROOFS[1]), 150, 50)
    stamp(scene, props.oak(AUTUMN, 0).frames[0], -8, 88)
    stamp(scene, props.oak(LEAF, 0).frames[0], 190, 90)
    stamp(scene, halo(90, FIRE[3], 0.55), 59, 32)
    stamp(scene, inked(props.BEACON), 96, 84)
    stamp(scene, flame((18, 30), phase), 95, 58)
    stamp(scene, hero.pose("side", bob=int(phase >= 0.5)), 70, 85)
    stamp(scene, mirrored(inked(props.ELDER)), 118, 93)
    paint(scene, ~inset(x >= 0), WOOD[3])
    return scene


def sprites() -> dict[str, Sprite]:
    return {"ending": Sprite(cycle(4, village), 8, scale=3)}
