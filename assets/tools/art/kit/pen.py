"""Masks drawn in a moved, turned and stretched space, so that one drawing serves every pose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from art.kit.arrays import Field, Mask, Point, Size, offsets
from art.kit.shapes import line, polygon

ROUNDING_PASSES = 3


def _rounded(points: Sequence[Point], closed: bool) -> Field:
    """Cuts corners until they are curves. A point given twice stays sharp."""
    path = np.array(points, dtype=float)
    for _ in range(ROUNDING_PASSES):
        start, end = (path, np.roll(path, -1, axis=0)) if closed else (path[:-1], path[1:])
        cuts = np.stack([0.75 * start + 0.25 * end, 0.25 * start + 0.75 * end], 1).reshape(-1, 2)
        path = cuts if closed else np.vstack([path[:1], cuts, path[-1:]])
    return path


@dataclass(frozen=True)
class Pen:
    size: Size
    origin: Point = (0, 0)
    across: Point = (1, 0)
    down: Point = (0, 1)

    def place(self, x: float, y: float) -> Point:
        """Where one of this pen's points lies in the picture."""
        return (
            self.origin[0] + x * self.across[0] + y * self.down[0],
            self.origin[1] + x * self.across[1] + y * self.down[1],
        )

    def at(self, x: float, y: float, degrees: float = 0, scale: Point = (1, 1)) -> "Pen":
        """A pen for a part that is hinged at (x, y) and turned clockwise."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        axes = Pen(self.size, (0, 0), self.across, self.down)
        across = axes.place(cos * scale[0], sin * scale[0])
        return Pen(self.size, self.place(x, y), across, axes.place(-sin * scale[1], cos * scale[1]))

    def grid(self) -> tuple[Field, Field]:
        """Every pixel's centre, in this pen's space."""
        x, y = offsets(self.size, self.origin)
        (a, b), (c, d) = self.across, self.down
        return (d * x - c * y) / (a * d - b * c), (a * y - b * x) / (a * d - b * c)

    def oval(self, x: float, y: float, radius: float, radius_y: float | None = None) -> Mask:
        across, down = self.grid()
        return ((across - x) / radius) ** 2 + ((down - y) / (radius_y or radius)) ** 2 <= 1

    def slab(self, left: float, top: float, width: float, height: float, corner: float = 0) -> Mask:
        x, y = self.grid()
        beyond_x = np.maximum(np.abs(x - left - width / 2) - width / 2 + corner, 0)
        beyond_y = np.maximum(np.abs(y - top - height / 2) - height / 2 + corner, 0)
        return np.asarray(np.hypot(beyond_x, beyond_y) <= corner)

    def facet(self, *corners: Point) -> Mask:
        return polygon(self.size, [self.place(*corner) for corner in corners])

    def blob(self, *corners: Point) -> Mask:
        return self.facet(*_rounded(corners, closed=True))

    def thread(self, *points: Point) -> Mask:
        """A curve one pixel wide."""
        path = _rounded(points, closed=False) if len(points) > 2 else points
        return line(self.size, [self.place(*point) for point in path])

    def limb(self, radius: float, end_radius: float, *points: Point) -> Mask:
        """A curve whose thickness changes evenly from end to end."""
        path = _rounded(points, closed=False)
        along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))]
        x, y = self.grid()
        mask = np.zeros(x.shape, dtype=bool)
        for share in np.linspace(0, 1, int(along[-1] * 1.5) + 2):
            at_x, at_y = (np.interp(share * along[-1], along, axis) for axis in path.T)
            reach = radius + (end_radius - radius) * share
            mask |= (x - at_x) ** 2 + (y - at_y) ** 2 <= reach**2
        return mask
