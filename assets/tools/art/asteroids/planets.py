"""Planets, moons and suns, painted straight onto a sky."""

import math
from dataclasses import dataclass

import numpy as np

from art.kit.arrays import Field, Picture, Point, distance, fade, offsets, size_of
from art.kit.canvas import cut, paint, stamp
from art.kit.colour import Ramp, stretch, veil
from art.kit.noise import clouds, dice, smooth
from art.kit.shading import TOP_LEFT, Direction, dome, lit, shade
from art.kit.shapes import disc, rim

TILT = -0.32  # radians, shared by cloud belts and rings
STEPS = 9


def _tilted(x: Field, y: Field) -> tuple[Field, Field]:
    return x * math.cos(TILT) + y * math.sin(TILT), y * math.cos(TILT) - x * math.sin(TILT)


@dataclass(frozen=True)
class World:
    """A lit globe with seas, land and cloud. Subclasses change the surface."""

    centre: Point
    radius: float
    colours: Ramp
    seed: int
    sun: Direction = TOP_LEFT

    def surface(self, x: Field, y: Field, z: Field) -> Field:
        """Brightness about zero, for each normal."""
        u, v = x / (1 + z), y / (1 + z)
        land = clouds(u * 5, v * 5, self.seed, 5)
        cloud = clouds(u * 4 + land * 2, v * 13, self.seed + 9)
        return np.asarray(
            np.where(cloud > 0.62, 0.3, (land > 0.5) * 0.24 + (land > 0.46) * 0.1 - 0.25)
        )

    def draw(self, sky: Picture) -> None:
        size = size_of(sky)
        x, y, z = dome(size, self.radius, self.centre)
        day = fade(lit((x, y, z), self.sun), -0.12, 0.95)
        sunward = fade(x * self.sun[0] + y * self.sun[1], -0.35, 0.7)
        air = fade(distance(size, self.centre), self.radius * 1.07 + 3, self.radius) ** 2
        stamp(sky, shade(air * sunward, veil(self.colours[-1], 5, 0.45), 0.7))
        light = 0.07 + (day**0.8 * 0.62 + 0.05) * (1 + self.surface(x, y, z))
        light += 0.3 * (1 - z) ** 3 * sunward + 0.2 * rim(z > 0) * sunward
        stamp(sky, cut(shade(light, stretch(self.colours, STEPS), 0.55), z > 0))


class Moon(World):
    def surface(self, x: Field, y: Field, z: Field) -> Field:
        random = dice(self.seed)
        u, v = x / (1 + z), y / (1 + z)
        tone = (clouds(u * 3, v * 3, self.seed) > 0.5) * 0.2 - 0.12
        for _ in range(int(self.radius * 0.9)):
            across, down = u - random.uniform(-0.9, 0.9), v - random.uniform(-0.9, 0.9)
            width = 0.025 + 0.11 * random.rand() ** 3 + 0.8 / self.radius
            away = np.hypot(across, down) / width
            slope = (across * self.sun[0] + down * self.sun[1]) / width
            tone = np.where(
                away < 1, -0.16 - 0.42 * slope, np.where(away < 1.25, slope * 0.3, tone)
            )
        return np.asarray(tone)


class GasGiant(World):
    def surface(self, x: Field, y: Field, z: Field) -> Field:
        along, up = _tilted(x, y)
        latitude = up - 0.22 * z + 0.11 * clouds(along * 4, up * 9, self.seed)
        belts = smooth(latitude * 11, np.zeros(x.shape), self.seed)
        return np.asarray(np.rint(belts * 4) * 0.19 - 0.38)


class RingedGiant(GasGiant):
    def draw(self, sky: Picture) -> None:
        super().draw(sky)
        x, y = offsets(size_of(sky), self.centre)
        along, up = _tilted(x / self.radius, y / self.radius)
        orbit = np.hypot(along, up / 0.24)
        rings = (orbit > 1.3) & (orbit < 2.05) & (np.abs(orbit - 1.76) > 0.04)
        rings &= (up > 0) | (np.hypot(along, up) > 1)
        light = 0.36 + 0.34 * smooth(orbit * 12, np.zeros(x.shape), self.seed) - 0.07 * along
        light -= 0.25 * ((along > 0) & (up < 0.12 * along - 0.2) & (along < 1.45))
        stamp(sky, cut(shade(light, stretch(self.colours, STEPS), 0.4), rings))


class Sun(World):
    def corona(self, sky: Picture, reach: float) -> None:
        x, y = offsets(size_of(sky), self.centre)
        away = np.maximum(np.hypot(x, y), 1)
        rays = clouds(x / away * 5, y / away * 5, self.seed, 3)
        glow = fade((away / self.radius - 1) / (0.35 + rays), reach, 0) ** 2.4
        stamp(sky, shade(glow, veil(self.colours[-2], 8, 0.85), 0.8))

    def draw(self, sky: Picture) -> None:
        self.corona(sky, 0.9)
        x, y, z = dome(size_of(sky), self.radius, self.centre)
        grain = clouds(x / (1 + z) * 15, y / (1 + z) * 15, self.seed)
        light = 0.22 + 0.55 * grain + 0.5 * (1 - z) ** 2
        stamp(sky, cut(shade(light, stretch(self.colours, STEPS), 0.5), z > 0))


class Eclipse(Sun):
    def draw(self, sky: Picture) -> None:
        self.corona(sky, 1.7)
        size = size_of(sky)
        paint(
            sky,
            disc(size, self.radius + 1.6, (self.centre[0] - 0.7, self.centre[1] - 0.7)),
            self.colours[-1],
        )
        paint(sky, disc(size, self.radius, self.centre), self.colours[0])
