"""The silhouettes of the pieces. Ground is level at both its ends, and 64 deep under the lower."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.kit.arrays import Field, Mask, offsets

DEPTH = 64
GIANT = 2  # The scale at which the acts place their largest pieces.
LOOP_RADIUS = 88
LOOP_WALL = 32
LOOP_OVERLAP = 32  # How far each half reaches past the top of the loop.


@dataclass(frozen=True)
class Ground:
    width: int
    left: int  # How far the surface is below the top of the picture, at each end.
    right: int
    surface: Callable[[Field], Field]  # And in between.
    depth: int = DEPTH

    def silhouette(self) -> Mask:
        lowest = round(float(self.surface(np.arange(self.width) + 0.5).max()))
        x, y = offsets((self.width, lowest + self.depth), (0, 0))
        return np.asarray(y > self.surface(x))

    def giant(self) -> "Ground":
        width, left, right = (GIANT * size for size in (self.width, self.left, self.right))
        return Ground(width, left, right, lambda x: GIANT * self.surface(x / GIANT), GIANT * DEPTH)


def _wave(width: int, left: int, middle: int, right: int) -> Ground:
    def surface(x: Field) -> Field:
        if left == right:
            return np.asarray(left + (middle - left) * np.sin(np.pi * x / width) ** 2)
        return np.asarray(left + (right - left) * np.sin(np.pi * x / width / 2) ** 2)

    return Ground(width, left, right, surface)


def _arc(run: Field, radius: float) -> Field:
    return np.asarray(radius - np.sqrt(radius**2 - np.clip(run, 0, radius) ** 2))


GROUND = {
    "flat": _wave(256, 0, 0, 0),
    "step": _wave(64, 0, 0, 0),
    "slope": _wave(256, 0, 32, 64),
    "steep": _wave(256, 0, 64, 128),
    "plunge": _wave(512, 0, 128, 256),
    "hump": _wave(256, 32, 0, 32),
    "bowl": _wave(512, 0, 96, 0),
    "ramp": Ground(192, 64, 64, lambda x: 64 - _arc(x - 32, 232)),
    "pipe": Ground(256, 192, 0, lambda x: np.where(x < 192, 192 - _arc(x - 64, 128), 0)),
}


def loop_offsets(scale: int) -> tuple[Field, Field]:
    """From the loop's centre to each pixel of its picture, as if it were not scaled."""
    outer = LOOP_RADIUS + LOOP_WALL
    size = (scale * (LOOP_OVERLAP + outer), scale * (2 * outer - 16))
    x, y = offsets(size, (scale * LOOP_OVERLAP, scale * outer))
    return x / scale, y / scale


def _loop(scale: int) -> Mask:
    """The right half. Its foot is sunk into the ground."""
    outer = LOOP_RADIUS + LOOP_WALL
    x, y = loop_offsets(scale)
    inside = np.hypot(x, np.minimum(y, 0)) < outer
    return np.asarray(inside & (np.hypot(x, y) > LOOP_RADIUS) & ((x > 0) | (y < 0)))


def _island(width: int, depth: int) -> Mask:
    x, y = offsets((width, depth), (width / 2, 0))
    belly = np.minimum((width / 2 - np.abs(x)) / 40, 1) ** 0.6 * (0.85 + 0.15 * np.cos(x / 5.1))
    return np.asarray(y < 12 + (depth - 12) * belly)


def _arch() -> Mask:
    x, y = offsets((256, 128), (128, 128))
    return np.asarray(np.hypot(x, y) > 96)


def giant_silhouettes() -> dict[str, Mask]:
    """Only for pictures: a giant piece collides by its ordinary image, scaled."""
    grounds = {name: GROUND[name].giant() for name in ("hump", "bowl", "ramp", "pipe")}
    return {"loop": _loop(GIANT), **{name: each.silhouette() for name, each in grounds.items()}}


def silhouettes() -> dict[str, Mask]:
    return {
        **{name: ground.silhouette() for name, ground in GROUND.items()},
        "rock": np.ones((256, 256), dtype=bool),
        "pillar": np.ones((256, 64), dtype=bool),
        "pier": np.ones((256, 32), dtype=bool),
        "arch": _arch(),
        "loop": _loop(1),
        "ledge": _island(128, 32),
        "island": _island(384, 48),
    }
