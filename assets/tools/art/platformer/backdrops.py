"""A theme's sky and distances. Each layer repeats sideways."""

import numpy as np

from art.kit.arrays import Field, Picture, cells
from art.kit.canvas import bar, blank, cut, dot, paint, stamp
from art.kit.colour import WHITE, stretch, translucent
from art.kit.effects import halo
from art.kit.noise import dice
from art.kit.shading import bayer, lookup, shade
from art.kit.shapes import disc, ellipse, shift
from art.kit.sprite import Sprite
from art.platformer.palette import CREAM, Theme

WIDTH, HEIGHT = SIZE = (400, 224)
X, Y = cells(SIZE)


def _ridge(seed: int, *waves: tuple[int, float]) -> Field:
    """A sum of zigzags, each given as how often it repeats and how high it is."""
    random = dice(seed)
    return np.asarray(
        sum(
            height * (np.abs((X * count / WIDTH + random.rand()) % 1 - 0.5) * 4 - 1)
            for count, height in waves
        )
    )


def _swell(count: int, phase: float = 0) -> Field:
    return np.asarray(np.sin(X * count / WIDTH * 2 * np.pi + phase))


def _sky(theme: Theme) -> Picture:
    sky = shade(Y / 185, stretch(theme.sky, 13), 0.45)
    if theme.name == "summit":
        for x, y in zip(dice(1).randint(0, WIDTH, 110), dice(2).randint(0, 130, 110), strict=True):
            dot(sky, x, y, translucent(WHITE, 0.3 + x % 3 * 0.3))
    suns = {"meadow": (322, 48, 11), "canyon": (270, 96, 24), "summit": (300, 52, 13)}
    if theme.name in suns:
        x, y, radius = suns[theme.name]
        stamp(sky, halo(6 * radius, CREAM, 0.5), x - 3 * radius, y - 3 * radius)
        bite = disc(SIZE, radius - 2, (x + 6, y - 3)) & (theme.name == "summit")
        paint(sky, disc(SIZE, radius, (x, y)) & ~bite, CREAM)
    return sky


def _haze(theme: Theme) -> Picture:
    if theme.name == "grotto":
        pillars = _swell(5) + 0.5 * _swell(13, 1) + np.abs(Y - 110) ** 2 / 6000 > 1
        return cut(lookup(1 + (pillars & ~np.roll(pillars, 3, 1)), theme.haze), pillars)
    random = dice(5)
    squash = 0.8 if theme.name == "meadow" else 0.25
    haze = blank(SIZE)
    for x, y, reach in ((50, 58, 30), (160, 36, 20), (240, 82, 34), (350, 66, 22)):
        cloud = np.zeros(X.shape, dtype=bool)
        for along in np.linspace(-1, 1, 6):
            radius = reach * (0.5 - 0.25 * abs(along)) * random.uniform(0.8, 1.2)
            cloud |= ellipse(
                SIZE, (radius * 1.3, radius * squash), (x + along * reach, y - radius * squash / 2)
            )
        cloud &= y + 3 > Y
        steps = shift(cloud, 0, -2).astype(int) + shift(cloud, -2, -5)
        stamp(haze, cut(lookup(steps, theme.haze), cloud))
    return haze


def _far(theme: Theme) -> Picture:
    if theme.name == "grotto":
        rock = (45 + _ridge(2, (3, 14), (17, 20), (29, 8)) > Y) | (
            165 + _ridge(3, (2, 14), (13, 22)) < Y
        )
        return cut(lookup(np.where(np.roll(rock, 3, 1), 0, 1), theme.far), rock)
    if theme.name == "canyon":
        rock = 132 + np.clip(60 * _swell(3) + 30 * _swell(7, 2), -22, 24) + _ridge(1, (23, 1)) < Y
        steps = np.where(~np.roll(rock, -3, 1), 2, (Y + _swell(6)) % 11 > 3)
        return cut(lookup(steps, theme.far), rock)
    crest = 118 + _ridge(4, (3, 26), (7, 9), (19, 2.5))
    # The lit face of each peak leans as it goes down.
    slope = np.gradient(_ridge(4, (3, 26)), axis=1)
    lit = slope[Y, (X - (Y - 90) // 3 + (3 * np.sin(Y / 4)).astype(int)) % WIDTH] < 0
    snow = 112 + _ridge(6, (31, 4)) > Y
    peaks = lookup(np.where(snow, 2, lit), theme.far)
    paint(peaks, snow & ~lit, translucent(theme.far[0], 0.45))
    return cut(peaks, crest < Y)


def _near(theme: Theme) -> Picture:
    layer = blank(SIZE)
    for row, level in enumerate((152, 176)):
        crowns = {
            "meadow": -6 * np.abs(_swell(11 + 4 * row, row)),
            "grotto": _ridge(row, (19, 9), (7, 8)),
            "canyon": np.clip(24 * _swell(5 + row, 1), -5, 5),
            "summit": _ridge(row, (40, 7), (11, 3)),
        }[theme.name]
        crest = level + 8 * _swell(2 + row, 2 * row) + crowns
        lit = (Y - crest) / 8 < bayer(SIZE) + 0.2
        stamp(layer, cut(lookup(1 - row + lit, theme.near), crest < Y))
    return layer


def _motes(theme: Theme) -> Picture:
    """Petals, spores, sand or snow."""
    motes = blank((200, 160))
    ink = theme.turf[3] if theme.name == "canyon" else theme.bloom[1]
    for x, y in dice(8).randint(0, 158, (26 if theme.name == "summit" else 7, 2)):
        size = 1 + (x % 4 == 0)
        bar(motes, x * 5 // 4, y, size, size, translucent(ink, 0.65))
    return motes


def sprites(theme: Theme) -> dict[str, Sprite]:
    layers = {"sky": _sky, "haze": _haze, "far": _far, "near": _near, "motes": _motes}
    return {name: Sprite([draw(theme)], origin=(0, 0)) for name, draw in layers.items()}
