"""Tumbling rocks: a cloud of surface points, turned, lit and flattened onto pixels."""

import math

import numpy as np

from art.kit.arrays import Field, Picture
from art.kit.canvas import cut, outlined, stamp
from art.kit.colour import Colour, Ramp
from art.kit.noise import dice
from art.kit.shading import TOP_LEFT, shade
from art.kit.shapes import shrink

POINTS_PER_SQUARE_RADIUS = 110  # enough that every covered pixel gets several


def _unit(vectors: Field) -> Field:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def _spread(count: int) -> Field:
    """Directions spaced evenly over a sphere, along a golden spiral."""
    index = np.arange(count) + 0.5
    z = 1 - 2 * index / count
    angle, ring = index * math.pi * (3 - math.sqrt(5)), np.sqrt(1 - z * z)
    return np.stack([ring * np.cos(angle), ring * np.sin(angle), z], axis=-1)


def _turned(vectors: Field, axis: Field, angle: float) -> Field:
    along = np.outer(vectors @ axis, axis)
    across = (vectors - along) * math.cos(angle) + np.cross(axis, vectors) * math.sin(angle)
    return np.asarray(along + across)


class Boulder:
    """A ball with flats knocked off it and craters dug into it."""

    def __init__(self, radius: float, facets: int, craters: int, seed: int) -> None:
        random = dice(seed)
        self.radius = radius
        self.axis = _unit(random.normal(size=3) * (1, 1, 0.6))
        self.facets = _unit(_spread(facets) + random.normal(size=(facets, 3)) * 0.2)
        self.facet_depths = random.uniform(0.76, 0.96, facets)
        self.craters = _unit(_spread(craters) + random.normal(size=(craters, 3)) * 0.16)
        self.crater_widths = random.uniform(0.6, 1.5, craters) / math.sqrt(craters + 2)

        directions = _spread(int(POINTS_PER_SQUARE_RADIUS * radius**2))
        points = self._surface(directions)
        east = _unit(np.cross(directions, (0.0, 0.0, 1.0)))
        north = np.cross(directions, east)
        slopes = [self._surface(_unit(directions + 0.01 * way)) - points for way in (east, north)]
        self.normals = _unit(np.cross(slopes[0], slopes[1]))
        self.points = points * radius / np.percentile(np.linalg.norm(points, axis=1), 70)
        self.pits = np.asarray((self._from_craters(directions) < 0.85).any(axis=1))

    def _from_craters(self, directions: Field) -> Field:
        """Distance to each crater, where 1 is its lip."""
        return np.asarray(
            np.arccos(np.clip(directions @ self.craters.T, -1, 1)) / self.crater_widths
        )

    def _surface(self, directions: Field) -> Field:
        nearness = np.maximum(directions @ self.facets.T, 0) / self.facet_depths
        height = ((nearness**40).sum(axis=1) + 1.06**-40) ** (-1 / 40)  # a rounded-off minimum
        away = self._from_craters(directions)
        relief = 0.1 * np.exp(-(((away - 1) / 0.22) ** 2)) - 0.3 * np.maximum(1 - away**2, 0)
        return np.asarray(directions * (height + relief @ self.crater_widths)[:, None])

    def draw(self, phase: float, colours: Ramp, outline: Colour, inlay: Ramp = ()) -> Picture:
        """The rock after `phase` of a whole turn. `inlay` colours its craters."""
        side = 2 * (math.ceil(np.linalg.norm(self.points, axis=1).max()) + 2)
        points = _turned(self.points, self.axis, phase * math.tau)
        normals = _turned(self.normals, self.axis, phase * math.tau)
        column, row = np.floor(points[:, :2] + side / 2).astype(int).T
        pixel = row * side + column
        nearest = np.full(side * side, -np.inf)
        np.maximum.at(nearest, pixel, points[:, 2])
        seen = points[:, 2] > nearest[pixel] - 2.5

        light = 0.17 + 0.8 * np.maximum(normals @ np.array(TOP_LEFT), -0.15) - 0.15 * self.pits
        # Light bounced onto the far edge keeps the dark side from melting into the sky.
        light += 0.3 * np.clip((normals @ np.array((0.62, 0.62, -0.48)) - 0.45) * 4, 0, 1)
        hits = np.bincount(pixel[seen], minlength=side * side).reshape(side, side)
        total = np.bincount(pixel[seen], light[seen], side * side).reshape(side, side)
        picture = shade(total / np.maximum(hits, 1), colours)
        if inlay:
            pits = np.bincount(pixel[seen], self.pits[seen], side * side).reshape(side, side)
            stamp(picture, cut(shade(total / np.maximum(hits, 1), inlay), 2 * pits > hits))
        # Barely touched pixels are dropped only on the edge: inside, they are steep crater walls.
        covered = (hits >= 6) | shrink(hits > 0)
        return outlined(cut(picture, covered), outline)
