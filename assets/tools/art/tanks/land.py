"""A valley's heights and colours, on a grid seen from above with +x to the right and +y up."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from art.kit.arrays import Field, Picture, Point, fade
from art.kit.colour import colour, ramp
from art.kit.noise import clouds
from art.kit.texture import blend

POINTS, SIDE, MAX_HEIGHT = 113, 3584, 459
CELL = SIDE / (POINTS - 1)
RIM = 1400
RIDGE_REACH, RIDGE_RISE = 175, 125
X, Y = np.meshgrid(*(np.linspace(-end, end, POINTS) for end in (SIDE / 2, -SIDE / 2)))


@dataclass(frozen=True)
class Land:
    seed: int
    relief: float
    mounds: Sequence[tuple[float, float, float, float]]  # x, y, radius and rise
    road: Sequence[Point]
    soil: str  # a ramp, from hollows to tops
    track: str
    cliff: str  # a ramp of strata
    shore: str = ""
    water: float = 0
    buttes: Sequence[tuple[float, float, float, float]] = ()  # as mounds, but too steep to climb
    ridges: Sequence[Sequence[Point]] = ()  # lines of butte


def ease(value: Field, none_at: float, full_at: float) -> Field:
    share = fade(value, none_at, full_at)
    return share * share * (3 - 2 * share)


def from_road(road: Sequence[Point], x: Field, y: Field) -> Field:
    least = np.full(x.shape, np.inf)
    for (x0, y0), (x1, y1) in pairwise(road):
        share = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2)
        share = np.clip(share, 0, 1)
        least = np.minimum(least, np.hypot(x - x0 - share * (x1 - x0), y - y0 - share * (y1 - y0)))
    return least


def heights(land: Land, pads: Sequence[Point]) -> Field:
    """Rolling ground, level under each pad, inside a rim that is too steep to climb."""
    height = 80 + land.relief * (clouds(X / 520 + 9, Y / 520 + 9, land.seed, 2) - 0.5)
    for x, y, radius, rise in land.mounds:
        height += rise * ease(np.hypot(X - x, Y - y), radius, radius / 8)
    height = np.maximum(height, land.water - 13)
    for x, y in pads:
        near = ease(np.hypot(X - x, Y - y), 230, 50)
        height += near * (np.average(height, weights=near) - height)
    ragged = 70 * (clouds(X / 130 + 60, Y / 130 + 60, land.seed + 7, 2) - 0.5)
    for x, y, radius, rise in land.buttes:
        height += rise * ease(np.hypot(X - x, Y - y) + ragged, radius, radius - rise)
    for ridge in land.ridges:
        away = from_road(ridge, X, Y) + ragged
        height += RIDGE_RISE * ease(away, RIDGE_REACH, RIDGE_REACH - RIDGE_RISE)
    away = (np.abs(X) ** 3 + np.abs(Y) ** 3) ** (1 / 3)
    away += 170 * (clouds(X / 300 + 30, Y / 300 + 30, land.seed + 5, 2) - 0.5)
    crags = clouds(X / 260 + 50, Y / 260 + 50, land.seed + 9, 3)
    height += 135 * ease(away, RIM, RIM + 150) + 300 * crags**2 * ease(away, RIM + 60, RIM + 330)
    return np.asarray(np.rint(np.clip(height / MAX_HEIGHT, 0, 1) * 255) * MAX_HEIGHT / 255)


def height_at(height: Field, x: float, y: float) -> float:
    return float(height[round((SIDE / 2 - y) / CELL), round((x + SIDE / 2) / CELL)])


def tints(land: Land, height: Field) -> Picture:
    def covered(under: Field, over: Picture | tuple[int, ...], share: Field) -> Field:
        return np.asarray(under + share[..., None] * (np.array(over, dtype=float) - under))

    mottle = clouds(X / 170 + 70, Y / 170 + 70, land.seed + 3, 3)
    picture = blend(fade(height, 30, 190) * 0.6 + (mottle - 0.3), ramp(land.soil)).astype(float)
    road = from_road(land.road, X + 70 * np.sin(Y / 170), Y + 50 * np.sin(X / 210))
    picture = covered(picture, colour(land.track), ease(road + 40 * mottle, 82, 46))
    if land.shore:
        picture = covered(picture, colour(land.shore), ease(height, land.water + 9, land.water + 2))
    strata = blend(np.abs((height / 45 + mottle) % 2 - 1), ramp(land.cliff))
    picture = covered(picture, strata, ease(np.hypot(*np.gradient(height, CELL)), 0.5, 0.78))
    return np.rint(picture).astype(np.uint8)
