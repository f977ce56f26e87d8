"""Four bands behind each act, which repeat sideways."""

import numpy as np

from art.kit.arrays import Field, Mask, Picture, cells, fade, offsets
from art.kit.canvas import blank, cut, paint, stamp
from art.kit.colour import CLEAR, WHITE, Ramp, stretch
from art.kit.noise import dice, scatter
from art.kit.shading import shade
from art.kit.shapes import shift
from art.kit.sprite import Sprite
from art.runner.palette import BACKDROPS, LOOKS, Look

WIDTH, HEIGHT = SIZE = (640, 360)
X, Y = offsets(SIZE, (0, 0))


def _ridge(seed: int, *cycles: int, sharp: bool = False) -> Field:
    """A line of hills in about -1..1 that meets itself at the ends."""
    phases = dice(seed).rand(len(cycles)) * 6.28
    waves = [np.sin(X * 2 * np.pi * n / WIDTH + at) for n, at in zip(cycles, phases, strict=True)]
    weights = [0.55**order for order in range(len(cycles))]
    return np.asarray(np.average(np.arcsin(waves) if sharp else waves, axis=0, weights=weights))


def _from(x: float) -> Field:
    return np.asarray((X - x + WIDTH / 2) % WIDTH - WIDTH / 2)


def _hills(picture: Picture, top: Field, colours: Ramp, depth: float) -> None:
    """They are lit where they face left, and sink into shadow."""
    facing = np.clip(np.roll(top, 4, axis=1) - np.roll(top, -4, axis=1), -4, 4) / 4
    light = fade(Y - top, depth, 0) * (0.6 + 0.3 * facing) + 0.4 * (Y - top < 2)
    stamp(picture, cut(shade(light, colours, 0.5), top < Y))


def _clouds(look: Look) -> Picture:
    picture, random = blank(SIZE), dice(11)
    for x, base, length in ((70, 92, 70), (270, 140, 48), (440, 70, 60), (560, 150, 36)):
        for _ in range(length // 4):
            along = random.uniform(-1, 1)
            radius = (1.15 - abs(along)) * length / 3.2 * random.uniform(0.6, 1) + 4
            dx, dy = _from(x + along * length), Y - base + radius * random.uniform(0.1, 0.8)
            light = fade(np.hypot(dx + radius / 3, dy + radius / 2), radius * 1.6, radius / 2)
            puff = (np.hypot(dx, dy) < radius) & (base > Y)
            stamp(picture, cut(shade(light * fade(Y, base + 5, base - 12), look.cloud, 0.4), puff))
    return picture


def _northern_lights(look: Look) -> Picture:
    picture = blank(SIZE)
    paint(picture, (dice(2).rand(HEIGHT, WIDTH) > 0.9985) & (Y < 240), WHITE)
    for seed, foot in ((3, 96), (8, 150)):
        above = foot + 34 * _ridge(seed, 2, 5) - Y
        glow = fade(above / (70 + 30 * _ridge(seed, 23, 61)), 1, 0) ** 1.5 * fade(above, -5, 0)
        stamp(picture, shade(glow * (0.75 + 0.3 * _ridge(seed, 1, 3)), (CLEAR, *look.cloud), 0.6))
    return picture


def _sea(look: Look) -> list[Picture]:
    land = blank(SIZE)
    _hills(land, 206 + 46 * _ridge(5, 2, 5, 13), (look.sky[1], look.sky[2], look.cloud[1]), 60)
    x, y = cells(SIZE)
    stamp(land, cut(shade(fade(Y, 330, 190) * 0.8, look.far, 0.7), Y > 206))
    frames = [land.copy(), land.copy()]
    for seed, frame in enumerate(frames):
        paint(frame, (scatter((x + y * 7) % WIDTH // 8, y, seed) > 0.975) & (Y > 207), look.far[4])
    return frames


def _arches(top: int, span: int) -> Mask:
    x = X % span - span / 2
    opening = np.hypot(x, np.minimum(Y - top - span * 0.55, 0)) < span * 0.36
    return np.asarray((top < Y) & ~opening)


def _far(name: str, look: Look) -> list[Picture]:
    if name in ("coast", "reef"):
        return _sea(look)
    picture = blank(SIZE)
    _hills(picture, 168 + 44 * _ridge(6, 3, 7, 17, sharp=True), look.far[1:], 90)
    _hills(picture, 222 + 20 * _ridge(9, 4, 11, 29, sharp=True), look.far[:3], 80)
    return [picture]


def _near(name: str, look: Look) -> Picture:
    picture = blank(SIZE)
    if name == "aqueduct":
        upper = _arches(150, 32) & (Y < 190) & (190 - 90 * (_ridge(4, 2, 5, 40) + 0.35) < Y)
        walls = upper | _arches(186, 80)
        paint(picture, walls, look.near[2])
        paint(picture, walls & ~np.roll(walls, -3, axis=1), look.near[1])
        paint(picture, walls & ~(np.roll(walls, 2, axis=1) & shift(walls, 0, 2)), look.near[3])
    if name == "foundry":
        top = 120 + X // 80 * 37 % 70
        sheds = (212 + X % 40 / 2 < Y) | ((np.abs(X % 80 - 30) < 7 + (Y - top) / 24) & (top < Y))
        paint(picture, sheds, look.near[2])
        paint(picture, sheds & ~np.roll(sheds, 2, axis=1), look.near[3])
        paint(picture, (np.abs(Y - 240) < 4) & (X % 20 < 6), look.sky[4])
    for row, colours in enumerate((look.near[1:], look.near[:3])):
        top = 246 + 34 * row + 26 * _ridge(12 + row, 2, 5)
        if name in ("aurora", "summit"):
            top = top - 34 + np.abs((X + 7 * row) % 20 - 10) * 3.4 + 9 * _ridge(row, 13, 7)
        else:
            top = top - 7 * np.abs(np.sin(X * np.pi / 20)) - 3 * np.abs(np.sin(X * np.pi / 8))
        _hills(picture, top, colours, 46)
    return picture


def sprites(name: str) -> dict[str, Sprite]:
    look = (LOOKS | BACKDROPS)[name]
    bands = {
        "sky": [shade(fade(Y[:, :160], 0, 230), stretch(look.sky, 13), 0.6)],
        "heaven": [_northern_lights(look) if name == "aurora" else _clouds(look)],
        "far": _far(name, look),
        "near": [_near(name, look)],
    }
    return {part: Sprite(frames, 30, scale=1, origin=(0, 0)) for part, frames in bands.items()}
