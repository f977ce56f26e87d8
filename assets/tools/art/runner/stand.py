"""Pictures of what stands on the ground, with the origin under its middle."""

from collections.abc import Sequence

from art.kit.arrays import Picture, Size
from art.kit.canvas import blank, outlined
from art.kit.pen import Pen
from art.kit.sprite import Sprite
from art.runner.palette import INK


def stage(size: Size) -> tuple[Picture, Pen]:
    return blank(size), Pen(size, (size[0] / 2, size[1]))


def standing(frames: Sequence[Picture], ticks: int = 6, loop: bool = True) -> Sprite:
    return Sprite([outlined(frame, INK) for frame in frames], ticks, loop, 1, (0.5, 1))
