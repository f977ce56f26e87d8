"""Rounded limbs in a depth buffer, and the light on them.

A place is a complex number of centimetres, forward and up; depth is toward the camera.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from art.kit.arrays import Field, Mask, Size
from art.kit.colour import colour

SUN = np.array([0.5, 0.62, 0.6])
BACKLIGHT = np.array([-0.9, 0.35, -0.25])
SHADE = np.array([0.30, 0.29, 0.42])
FAR = -60.0


@dataclass(frozen=True)
class Stuff:
    code: str
    gloss: float = 0.0
    creases: float = 0.0
    bulk: float = 0.0  # centimetres that it adds to a limb's radius


# Each stuff, and where it shows over those before it, given how far along and across a limb.
Cover = Callable[[Field, Field], Sequence[tuple[Stuff, Mask]]]
# Each stuff, and how far along a limb it starts.
Bands = Sequence[tuple[float, Stuff]]


def soften(values: Field, radius: int) -> Field:
    """A box blur that wraps, which the margin of a frame hides."""
    for axis in (0, 1):
        shifted = [np.roll(values, by, axis) for by in range(-radius, radius + 1)]
        values = np.mean(shifted, axis=0)
    return values


class Clay:
    def __init__(self, size: Size, origin: complex, pixels_a_cm: float) -> None:
        self.origin, self.scale = origin, pixels_a_cm
        self.depth = np.full((size[1], size[0]), FAR, np.float32)
        self.normal = np.zeros((size[1], size[0], 3), np.float32)
        self.paint = np.zeros((size[1], size[0], 4), np.float32)  # colour and gloss

    def limb(
        self,
        ends: tuple[complex, complex],
        depths: tuple[float, float],
        radii: Sequence[float],
        dress: Stuff | Bands,
        cover: Cover | None = None,
        flatness: float = 1.0,
    ) -> None:
        """`radii` are evenly spaced along it. `flatness` shortens its round ends."""
        bands = [(0.0, dress)] if isinstance(dress, Stuff) else dress
        pixels = [self.origin + end.conjugate() * self.scale for end in ends]
        margin = (max(radii) + 5) * self.scale
        left, right = (
            int(np.clip(edge(p.real for p in pixels) + by, 0, self.depth.shape[1]))
            for edge, by in ((min, -margin), (max, margin))
        )
        top, bottom = (
            int(np.clip(edge(p.imag for p in pixels) + by, 0, self.depth.shape[0]))
            for edge, by in ((min, -margin), (max, margin))
        )
        y, x = np.mgrid[top:bottom, left:right]
        length = max(abs(ends[1] - ends[0]), 1e-3)
        heading = (ends[1] - ends[0]) / length or 1j
        local = ((x + 1j * y - self.origin).conjugate() / self.scale - ends[0]) / heading
        along = np.clip(local.real / length, 0, 1)
        band = np.searchsorted([start for start, _ in bands], along, side="right") - 1
        stations = np.linspace(0, 1, len(radii))
        radius = np.interp(along, stations, radii) + np.array([s.bulk for _, s in bands])[band]
        across = -local.imag / radius
        crease = np.sin(along * length * 0.62 + 2.2 * np.sin(across * 1.7 + length) + across * 2)
        crease *= np.clip(np.sin(along * 7 + across * 2.3 + length) + 0.35, 0, 1)
        crease *= np.array([stuff.creases for _, stuff in bands])[band]
        radius = radius + 0.5 * crease
        offset = ((local.real - along * length) / flatness + 1j * local.imag) / radius
        height = np.sqrt(np.maximum(1 - np.abs(offset) ** 2, 0))
        depth = np.interp(along, (0, 1), depths) + height * radius
        window = np.s_[top:bottom, left:right]
        shown = (height > 0) & (depth > self.depth[window])
        swell = np.interp(along + 0.08, stations, radii) - np.interp(along - 0.08, stations, radii)
        tilt = (offset + 0.42 * crease - swell / (0.16 * length + 2) * height) * heading
        paint = np.array([_paint_of(stuff) for _, stuff in bands])[band]
        for stuff, where in cover(along, across) if cover else ():
            paint[where] = _paint_of(stuff)
        self.depth[window][shown] = depth[shown]
        self.normal[window][shown] = np.dstack([tilt.real, tilt.imag, height])[shown]
        self.paint[window][shown] = paint[shown]

    def blob(self, ends: tuple[complex, complex], depth: float, size: float, stuff: Stuff) -> None:
        self.limb(ends, (depth, depth), (size, size), stuff)

    def lit(self) -> tuple[Field, Mask]:
        """Colours from 0 to 1, and the silhouette."""
        mask = self.depth > FAR
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        box = np.s_[max(rows[0] - 8, 0) : rows[-1] + 9, max(columns[0] - 8, 0) : columns[-1] + 9]
        depth, paint = self.depth[box], self.paint[box]
        normal = soften(self.normal[box], 1)
        normal /= np.maximum(np.linalg.norm(normal, axis=2, keepdims=True), 1e-6)
        step = max(round(2.5 * self.scale), 1)
        overhang = np.roll(depth, (step, -step // 2), (0, 1)) - depth
        shadow = soften(np.clip((overhang - 5) / 3, 0, 1), 1)
        nearest = np.max([np.roll(depth, by, axis) for by in (-2, 2) for axis in (0, 1)], axis=0)
        seam = np.clip((nearest - depth - 4.5) / 3, 0, 1)
        sun = np.clip(normal @ SUN * 1.25 - 0.05, 0, 1) * (1 - 0.6 * shadow)
        light = SHADE + sun[..., None] * np.array([0.86, 0.82, 0.66])
        light *= (np.clip(0.97 + depth / 90, 0.78, 1) * (1 - 0.5 * seam))[..., None]
        rim = np.clip(normal @ BACKLIGHT - 0.42, 0, 1)[..., None] * np.array([0.4, 0.48, 0.62])
        shine = np.clip(normal @ np.array([0.3, 0.4, 0.866]), 0, 1) ** 18 * paint[..., 3]
        colours = np.zeros((*mask.shape, 3), np.float32)
        colours[box] = paint[..., :3] * light + rim * (0.35 + paint[..., :3]) + shine[..., None]
        return np.clip(colours, 0, 1), mask


def _paint_of(stuff: Stuff) -> list[float]:
    return [*(channel / 255 for channel in colour(stuff.code)[:3]), stuff.gloss]
