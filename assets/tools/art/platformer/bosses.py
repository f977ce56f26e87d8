"""The stag beetle, the toad, the hornet queen and the owl, who all face left."""

import math
from collections.abc import Callable
from functools import partial

from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, dot, outlined, paint, solid, stamp, washed
from art.kit.colour import WHITE, ramp
from art.kit.effects import glint
from art.kit.shapes import disc, ellipse, grow, line, polygon
from art.kit.sprite import Sprite, cycle
from art.platformer.palette import CREAM, GOLD, ICE, INK, IRON, RED, SHELL, WOOD, WOOL
from art.platformer.parts import eye, lump, standing

SIZE = (60, 48)
X, Y = cells(SIZE)
WARTY = ramp("50301c 88602c b89040 e4c870")
MOODS = {"warn": "cross", "act": "cross", "rest": "out", "hurt": "out"}


def _crown(picture: Picture, x: int, y: int) -> None:
    points = [(0, 5), (-1, 0), (2, 2), (4, -1), (6, 2), (9, 0), (8, 5)]
    paint(picture, polygon(SIZE, [(x + across, y + down) for across, down in points]), GOLD[2])
    bar(picture, x, y + 5, 9, 1, GOLD[1])
    dot(picture, x + 4, y + 3, RED[1])


def _stag(pose: str, phase: float) -> Picture:
    stag = blank(SIZE)
    sunk = 3 * (MOODS[pose] == "out")
    for leg, hip in enumerate((24, 32, 40)):
        swing = 0 if sunk else 3 * math.sin((phase + leg / 3) * math.tau)
        paint(
            stag, grow(line(SIZE, [(hip, 38), (hip + 2 + swing, 42), (hip + swing, 45)])), IRON[2]
        )
    lump(stag, (35, 34 + sunk), (14, 10), SHELL)
    for spot in ((33, 30), (41, 33), (35, 37)):
        paint(stag, disc(SIZE, 2, (spot[0], spot[1] + sunk)), GOLD[2])
    lump(stag, (22, 35 + sunk), (6, 7.5), SHELL[:3])
    gape = 0 if sunk else 2 + 2 * math.cos(phase * math.tau)
    for side, ink in ((1, GOLD[1]), (-1, CREAM)):
        y = 36 + sunk
        jaw = [(15, y + 2 * side), (9, y + (3 + gape) * side), (3, y + (1 + gape) * side)]
        paint(stag, grow(line(SIZE, jaw)), ink)
        paint(stag, line(SIZE, [jaw[1], (8, y + (gape - 1) * side)]), ink)
    lump(stag, (17, 36 + sunk), (5.5, 5.5), RED)
    eye(stag, 16, 35 + sunk, MOODS[pose], 2.9)
    _crown(stag, 17, 23 + sunk)
    return stag


def _toad(pose: str, phase: float) -> Picture:
    toad = blank(SIZE)
    squat = {"warn": 1 + phase * 2, "act": -2}.get(pose, 3)
    y = 34 + squat
    if pose == "act":
        paint(toad, grow(line(SIZE, [(40, 38), (48, 41), (53, 44)]), 2), WARTY[1])
    lump(toad, (30, y), (17 + squat / 2, 12.5 - squat), WARTY)
    for x, down in ((33, -6), (39, -3), (36, 1), (43, 1), (29, -2)):
        paint(toad, disc(SIZE, 1.3, (x, y + down * (12 - squat) / 12)), WARTY[0])
    puff = 2 * phase if pose != "act" else 0
    lump(toad, (22, y + 5 - squat / 2), (8 + puff, 4 + puff), (GOLD[1], GOLD[3], CREAM))
    paint(toad, line(SIZE, [(13, y - 2), (22, y - 1), (27, y + 1)]), INK)
    if pose != "act":
        lump(toad, (42, 41), (7, 5.5), WARTY[:3])
        bar(toad, 33, 45, 10, 2, WARTY[2])
        bar(toad, 15, 45, 7, 2, WARTY[2])
    top = round(y - 11 + squat)
    _crown(toad, 28, top - 7)
    for x in (18, 26):
        lump(toad, (x + 0.5, top + 0.5), (4.6, 4.6), WARTY[1:])
        eye(toad, x, top, MOODS[pose], 2.9)
    if MOODS[pose] == "out":
        paint(toad, grow(line(SIZE, [(15, y), (12, y + 4), (12, y + 7)])), RED[2])
    return toad


def _queen(pose: str, phase: float) -> Picture:
    queen = blank(SIZE)
    down = 4 * (MOODS[pose] == "out")
    beat = -1 if down else math.cos(phase * math.tau)
    for x, ink in ((38, ICE[2]), (31, WHITE)):
        paint(
            queen,
            ellipse(SIZE, (7.5 - 2.5 * beat, 6 + 3 * beat), (x - beat, 22 + down * 2 - 3 * beat)),
            ink,
        )
    paint(queen, polygon(SIZE, [(45, 38 + down), (55, 42 + down / 2), (46, 33 + down)]), CREAM)
    belly = blank(SIZE)
    lump(belly, (37, 35 + down), (11, 8), GOLD)
    paint(belly, solid(belly) & ((X + (Y - 35 - down) ** 2 // 16) % 7 < 3), WOOD[0])
    stamp(queen, belly)
    for x in (22, 26, 30):
        paint(queen, line(SIZE, [(x, 37), (x - 2, 42), (x - 1 - down, 45)]), IRON[2])
    lump(queen, (26, 33 + down), (6, 6.5), WOOD)
    paint(queen, ellipse(SIZE, (2.5, 6.5), (22, 32 + down)), CREAM)
    lump(queen, (17, 31 + down * 2), (6, 6), RED)
    eye(queen, 15, 30 + down * 2, MOODS[pose], 2.9)
    _crown(queen, 13, 20 + down * 2)
    return queen


def _owl(pose: str, phase: float) -> Picture:
    owl = blank(SIZE)
    down = 3 * (MOODS[pose] == "out")
    tip = 42 if down else 26 - (14 if pose == "act" else 6) * math.cos(phase * math.tau)
    for side in (-1, 1):
        edge = (
            (8, 25),
            (18, tip * 0.7 + 5),
            (27, tip),
            (22, tip * 0.7 + 13),
            (18, tip / 2 + 22),
            (9, 41),
        )
        corners = [(29.5 + side * x, y) for x, y in edge]
        paint(owl, polygon(SIZE, corners), WOOL[1])
        for feather in corners[3:5]:
            paint(owl, line(SIZE, [corners[1], feather]), WOOL[0])
        paint(owl, grow(line(SIZE, corners[:2])), WOOL[3])
        paint(
            owl,
            polygon(SIZE, [(29.5 + side * x, y + down) for x, y in ((4, 19), (12, 14), (10, 24))]),
            WOOL[1],
        )
    lump(owl, (30, 32 + down / 2), (13, 14 - down / 2), WOOL)
    for x, y in ((24, 37), (30, 38), (36, 37), (27, 41), (33, 41)):
        paint(owl, line(SIZE, [(x - 1, y), (x, y + 1), (x + 1, y)]), IRON[1])
    for x in (23, 33):
        paint(owl, disc(SIZE, 4.9, (x + 0.5, 26.5 + down)), GOLD[2])
        eye(owl, x, 26 + down, MOODS[pose], 2.9)
        bar(owl, x - 1, 45, 5, 2, GOLD[1])
    paint(owl, polygon(SIZE, [(26, 29 + down), (30, 29 + down), (28, 34 + down)]), WOOD[0])
    _crown(owl, 25, 13 + down)
    return owl


def _frame(draw: Callable[[str, float], Picture], pose: str, phase: float) -> Picture:
    """Stars circle a boss that can be hit, and one that hurts has a red edge."""
    figure = outlined(draw(pose, phase), RED[1] if pose == "act" else INK)
    if pose == "hurt":
        return washed(figure, WHITE, 0.7 * (phase < 0.5))
    for star in range(3 * (pose == "rest")):
        angle = (phase + star) / 3 * math.tau
        sparkle = blank((7, 7))
        paint(sparkle, glint((7, 7), 3.5, 3.5), GOLD[3])
        stamp(figure, sparkle, round(23 + 13 * math.cos(angle)), round(10 + 3 * math.sin(angle)))
    return figure


def sprites() -> dict[str, Sprite]:
    bosses = {"stag": (_stag, 44), "toad": (_toad, 52), "queen": (_queen, 48), "owl": (_owl, 56)}
    return {
        f"{name}_{pose}": Sprite(
            cycle(4, partial(_frame, draw, pose)), ticks, origin=standing(SIZE[1], height)
        )
        for name, (draw, height) in bosses.items()
        for pose, ticks in (("warn", 5), ("act", 3), ("rest", 7), ("hurt", 3))
    }
