"""What the foes and the bosses are put together from."""

import numpy as np

from art.kit.arrays import Picture, Point, offsets, size_of
from art.kit.canvas import bar, cut, dot, paint, stamp
from art.kit.colour import WHITE, Ramp
from art.kit.shading import shade
from art.kit.shapes import disc, ellipse, line
from art.platformer.palette import INK


def lump(picture: Picture, centre: Point, radii: Point, colours: Ramp) -> None:
    """An egg, lit from the top left."""
    size = size_of(picture)
    x, y = offsets(size, centre)
    light = 1.05 - 0.62 * np.hypot(x / radii[0] + 0.3, y / radii[1] + 0.5)
    stamp(picture, cut(shade(light, colours, 0.15), ellipse(size, radii, centre)))


def eye(picture: Picture, x: int, y: int, mood: str = "open", radius: float = 1.9) -> None:
    """It looks left, and is `open`, `cross` or `out`."""
    size = size_of(picture)
    paint(picture, disc(size, radius, (x + 0.5, y + 0.5)), WHITE)
    reach = round(radius) - 1
    if mood == "out":
        for slope in (1, -1):
            ends = [(x - reach, y - reach * slope), (x + reach, y + reach * slope)]
            paint(picture, line(size, ends), INK)
        return
    bar(picture, x - reach, y - reach // 2, reach + (reach > 1), reach + 1, INK)
    if reach > 1:
        dot(picture, x - reach + 1, y - 1, WHITE)
    if mood == "cross":
        for down in range(reach):
            brow = [(x - reach - 1, y - reach + down), (x + reach + 1, y - reach - 2 + down)]
            paint(picture, line(size, brow), INK)


def standing(frame_height: int, collider_height: int) -> Point:
    """The origin that puts a frame's bottom at that of a collider, which is in world pixels."""
    return 0.5, 1 - collider_height / 4 / frame_height
