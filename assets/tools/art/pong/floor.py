"""The playing surface: paving, floodlight, paint and lit lines."""

from collections.abc import Callable

import numpy as np

from art.font import lettering
from art.kit.arrays import Field, Mask, Picture, Steps, cells, distance, fade, offsets
from art.kit.canvas import cut, paint, stamp
from art.kit.colour import mix, stretch, translucent, veil
from art.kit.noise import clouds, dice, scatter
from art.kit.shading import blur, lookup, quantise, shade
from art.kit.shapes import box, disc, grow, rim, shift
from art.pong.palette import FIELD, GOLD, INK, Side

Paving = Callable[[], Steps]  # a number for each pixel, the same throughout one tile

FLOOR_STEPS = 16
CENTRE_RADIUS = 58
WIDTH, HEIGHT = FIELD


def slabs() -> Steps:
    x, y = cells(FIELD)
    return np.asarray((x + y // 20 % 2 * 16) // 32 + y // 20 * 32)


def hexagons() -> Steps:
    x, y = cells(FIELD)
    costs, numbers = [], []
    for stagger in (0, 1):
        column, across = np.divmod(x + stagger * 12, 24)
        row, down = np.divmod(y + stagger * 20, 40)
        costs.append((across - 11.5) ** 2 + 0.85 * (down - 19.5) ** 2)
        numbers.append(column + (row * 2 + stagger) * 32)
    return np.asarray(np.where(costs[0] < costs[1], numbers[0], numbers[1]))


def herringbone() -> Steps:
    x, y = cells(FIELD)
    column, row = x // 8, y // 8
    place = (column - row) % 8
    lying = place < 4
    return np.where(lying, column - place + row * 128, column + (row - 7 + place) * 128) + 1024


def planks() -> Steps:
    x, y = cells(FIELD)
    return np.asarray((x + y // 10 * 37 % 96) // 96 + y // 10 * 16)


def rings() -> Steps:
    return (distance(FIELD) // 22).astype(int)


def diamonds() -> Steps:
    x, y = cells(FIELD)
    return np.asarray((x + y) // 32 + (x - y + HEIGHT) // 32 * 37)


def waves() -> Steps:
    x, y = cells(FIELD)
    return np.asarray(((x + 6 * np.sin(y / 13)) // 24 + 1).astype(int))


def bricks() -> Steps:
    x, y = cells(FIELD)
    return np.asarray((x + y // 10 % 2 * 10) // 20 + y // 10 * 32)


def rays() -> Steps:
    x, y = offsets(FIELD)
    return np.asarray((np.arctan2(y, x) / np.pi * 14 + 14).astype(int))


def _tile_relief(tiles: Steps) -> Field:
    joint = (tiles != np.roll(tiles, 1, axis=0)) | (tiles != np.roll(tiles, 1, axis=1))
    tone = scatter(tiles % 128, tiles // 128, 3)
    return np.asarray(np.where(joint, -1.0, (tone > 0.68) * 1.0))


def _floodlight() -> Field:
    light = np.zeros((HEIGHT, WIDTH))
    for centre in ((128, 130), (384, 130)):
        x, y = offsets(FIELD, centre)
        light += fade(np.hypot(x, y * 0.85), 210, 20)
    return light


def _reflections() -> Field:
    """The lamps on the top wall, smeared down the polished floor."""
    x, y = cells(FIELD)
    ripple = scatter(x // 32, y, 8) * 5
    return np.asarray((np.abs(x % 32 - 15.5) < 5 + ripple - y / 9) * fade(y, 46, 0) * (y % 3 > 0))


def _painted_skyline() -> tuple[Mask, Mask]:
    """Towers and their windows, for the badge in the centre circle."""
    random = dice(12)
    x, y = cells(FIELD)
    towers = np.zeros((HEIGHT, WIDTH), dtype=bool)
    windows = towers.copy()
    for index, rise in enumerate((14, 26, 19, 38, 24, 48, 30, 18, 34, 22, 12)):
        left, top = 201 + index * 10, 178 - rise
        towers |= box(FIELD, left, top, 10, 100)
        if rise > 28:
            towers |= box(FIELD, left + 2, top - 3, 6, 3) | box(FIELD, left + 4, top - 9, 1, 6)
        panes = box(FIELD, left + 2, top + 3, 6, rise - 6) & ((x - left) % 2 == 0) & (y % 4 < 2)
        windows |= panes & (scatter(x, y // 4, random.randint(99)) > 0.55)
    return towers, windows


def _centre_badge(word: str) -> Field:
    x, y = cells(FIELD)
    towers, windows = _painted_skyline()
    moon = disc(FIELD, 36, (256, 152)) & ~((y > 138) & (y % 6 < (y - 132) // 10))
    tone = np.where(moon, 11.0, 4.0)
    tone[(scatter(x, y, 4) > 0.988) & ~moon] = 8
    tone[towers] = 2
    tone[windows] = 12
    title = np.kron(lettering(word), np.ones((2, 2), dtype=bool))
    left = (WIDTH - title.shape[1]) // 2
    tone[173:197, left : left + title.shape[1]][title > 0] = 12
    return tone


def _surface(paving: Paving, ends: Mask, keys: Mask, word: str) -> Steps:
    x, y = cells(FIELD)
    inside = box(FIELD, 12, 10, WIDTH - 24, HEIGHT - 20, chamfer=10)
    relief = _tile_relief(paving())
    relief[ends] += 2
    relief[keys] = (np.abs(np.abs(x - 255.5) + np.abs(y - 159.5)) // 8 % 2)[keys] - 1.0
    relief[~inside] = np.where((x + y) % 4 == 0, -1.0, -2.0)[~inside]
    worn = clouds(x / 60, y / 40, 21) - 0.5
    level = 2.4 + 4.6 * _floodlight() + 1.4 * worn + 4 * _reflections()
    level -= 2.5 * fade(y, 7, 2)
    steps = quantise(level, 0.6) + np.rint(relief).astype(int)
    return np.where(disc(FIELD, CENTRE_RADIUS - 5), _centre_badge(word).astype(int), steps)


def _skid_marks() -> Mask:
    random = dice(31)
    marks = np.zeros((HEIGHT, WIDTH), dtype=bool)
    for _ in range(46):
        x, y = random.uniform(20, WIDTH - 20), random.uniform(16, HEIGHT - 16)
        arc = rim(disc(FIELD, 30, (x, y + random.choice([-30, 30]))))
        marks |= arc & disc(FIELD, random.uniform(3, 8), (x + 9, y))
    return marks


def floor(left: Side, right: Side, paving: Paving, word: str) -> Picture:
    x, y = cells(FIELD)
    inside = box(FIELD, 12, 10, WIDTH - 24, HEIGHT - 20, chamfer=10)
    from_goal = np.minimum(distance(FIELD, (20, 160)), distance(FIELD, (WIDTH - 20, 160)))
    ends = (from_goal < 122) & inside
    keys = box(FIELD, -20, 116, 100, 88, 12) | box(FIELD, WIDTH - 80, 116, 100, 88, 12)
    keys &= inside
    centre = disc(FIELD, CENTRE_RADIUS)
    ticks = rim(inside, 5) & ((x + 1) % 32 < 2) & (np.abs(x - 256) < 220)
    lines = rim(inside, 2) | rim(ends, 2) | rim(keys, 2) | ticks
    dashes = (from_goal > 113) & (from_goal < 114) & inside & (y % 6 < 3)
    steps = _surface(paving, ends, keys, word) + (_skid_marks() & ~centre)
    steps += quantise(blur(lines, 7) * 9 + dashes * 4, 0.5)

    picture = lookup(steps, stretch(left.floor, FLOOR_STEPS))
    stamp(picture, cut(lookup(steps, stretch(right.floor, FLOOR_STEPS)), x >= WIDTH // 2))
    for side, half in ((left, x < WIDTH // 2), (right, x >= WIDTH // 2)):
        paint(picture, lines & half, side.neon[1])
        paint(picture, lines & half & ~shift(lines, 1, 1), mix(side.neon[1], side.neon[2], 0.45))

    groove = box(FIELD, 253, 12, 6, HEIGHT - 24) & ~centre
    net = box(FIELD, 255, 12, 2, HEIGHT - 24) & ((y + 4) % 12 < 8) & ~grow(centre, 2)
    gold_lines = rim(centre, 2) | net
    paint(picture, groove | rim(centre, 5), translucent(INK, 0.75))
    stamp(picture, shade(blur(gold_lines, 6) * 2.5, veil(GOLD[2], 4, 0.18), 0.5))
    paint(picture, gold_lines, GOLD[1])
    paint(picture, rim(disc(FIELD, CENTRE_RADIUS - 4)), GOLD[0])
    return picture
