"""Burrs, frogs, bats, dragonflies, moles and goats, who all face left."""

import math

import numpy as np

from art.kit.arrays import Picture
from art.kit.canvas import bar, blank, dot, outlined, paint
from art.kit.colour import WHITE, colour, ramp
from art.kit.shapes import disc, ellipse, grow, line, polygon
from art.kit.sprite import Sprite, cycle
from art.platformer.palette import CREAM, GOLD, GREEN, ICE, INK, IRON, RED, SCARF, WOOD, WOOL
from art.platformer.parts import eye, lump, standing

SIZE = (32, 26)
HUSK = ramp("401828 7c2438 b03c3c d86848")
DUSK = ramp("50307c 8050b0 b080dc e0b8f8")
VELVET = ramp("2c2430 504050 786478 a08ca0")
PINK = colour("ff9ca8")


def _burr(phase: float) -> Picture:
    burr = blank(SIZE)
    bob = round(math.sin(phase * math.tau) * 0.7)
    for foot, x in enumerate((11, 18)):
        bar(burr, x + round(1.5 * math.cos((phase + foot / 2) * math.tau)), 23, 3, 2, GOLD[1])
    for spike in range(9):
        angle = math.radians(-200 + 27.5 * spike + 4 * bob)
        corners = [
            (15.5 + radius * math.cos(angle + turn), 18 + bob + radius * math.sin(angle + turn))
            for radius, turn in ((5, -0.3), (10.5, 0), (5, 0.3))
        ]
        paint(burr, polygon(SIZE, corners), CREAM if spike % 2 == 0 else GOLD[2])
    lump(burr, (16, 18.5 + bob), (6.4, 5.6), HUSK)
    eye(burr, 12, 18 + bob, "cross")
    eye(burr, 17, 18 + bob)
    return outlined(burr, INK)


def _frog(squat: float, throat: float = 0) -> Picture:
    """It crouches at a squat of 1, and is at full stretch at -1."""
    frog = blank(SIZE)
    y = 19.5 + 1.6 * squat if squat >= 0 else 15
    if squat < 0:
        paint(frog, grow(line(SIZE, [(19, 17), (22, 20), (25, 23)])), GREEN[1])
        paint(frog, line(SIZE, [(11, 18), (8, 20), (6, 20)]), GREEN[2])
    lump(frog, (15.5, y), (7 + squat, 5 - squat), GREEN)
    paint(frog, ellipse(SIZE, (3.6 + throat, 1.8 + throat), (12, y + 2.6 - squat / 2)), CREAM)
    paint(frog, line(SIZE, [(8, y - 1), (13, y)]), INK)
    if squat >= 0:
        lump(frog, (20.5, 22), (3.4, 3), GREEN[:3])
        bar(frog, 16, 24, 5, 1, GREEN[2])
        bar(frog, 9, 24, 3, 1, GREEN[2])
    for x in (11, 16):
        paint(frog, disc(SIZE, 2.8, (x + 0.5, y - 4.5 + squat)), GREEN[2])
        eye(frog, x, round(y - 5 + squat), "cross" if squat > 0 else "open")
    return outlined(frog, INK)


def _bat_head(bat: Picture, y: int, down: int, awake: bool) -> None:
    for x in (13, 18):
        paint(bat, polygon(SIZE, [(x - 1, y), (x, y + 6 * down), (x + 2, y)]), DUSK[2])
    lump(bat, (16, y + 0.5), (4, 3.6), DUSK[1:])
    for x in (13, 17):
        bar(bat, x, y - awake, 2, 1 + awake, GOLD[2] if awake else INK)
    for x in (14, 17):
        dot(bat, x, y - 2 * down, WHITE)


def _hanging_bat(spread: float) -> Picture:
    bat = blank(SIZE)
    for x in (14, 17):
        bar(bat, x, 5, 1, 2, DUSK[2])
    lump(bat, (16, 11.5), (4.5 + spread, 5), DUSK[:3])
    paint(bat, line(SIZE, [(13, 8), (17, 13)]), INK)
    _bat_head(bat, 16, 1, spread > 0)
    return outlined(bat, INK)


def _flying_bat(phase: float) -> Picture:
    bat = blank(SIZE)
    tip = 12 - 6 * math.cos(phase * math.tau)
    for side in (-1, 1):
        edge = ((2, 11), (7, tip - 2), (13, tip), (10, tip / 2 + 8), (7, tip / 3 + 10), (3, 16))
        corners = [(15.5 + side * x, y) for x, y in edge]
        paint(bat, polygon(SIZE, corners), DUSK[1])
        paint(bat, line(SIZE, corners[:3]), DUSK[3])
    lump(bat, (16, 15), (2.6, 3), DUSK)
    _bat_head(bat, 12, -1, True)
    return outlined(bat, INK)


def _dragonfly(phase: float) -> Picture:
    fly = blank(SIZE)
    beat = math.cos(phase * math.tau)
    for x, ink in ((17, ICE[2]), (12, WHITE)):
        paint(fly, ellipse(SIZE, (4.5 - beat, 2 + beat), (x + 1, 9 - beat)), ink)
    bar(fly, 15, 12, 12, 3, SCARF[0])
    bar(fly, 15, 12, 12, 1, SCARF[1])
    for x in range(18, 27, 3):
        bar(fly, x, 12, 1, 3, GOLD[2])
    lump(fly, (13, 13.5), (4.4, 3), (*SCARF, ICE[2]))
    lump(fly, (7.5, 13), (3.4, 3.4), GREEN[1:])
    eye(fly, 7, 12)
    for x in (11, 14):
        paint(fly, line(SIZE, [(x, 16), (x - 1, 17)]), IRON[2])
    return outlined(fly, INK)


def _mole(paw: tuple[int, int], stone: bool = False, bob: int = 0) -> Picture:
    mole = blank(SIZE)
    lump(mole, (16, 18 + bob), (6.2, 7.5), VELVET)
    lump(mole, (16, 13 + bob), (5.6, 3), GOLD)
    bar(mole, 9, 14 + bob, 13, 1, GOLD[1])
    bar(mole, 11, 11 + bob, 2, 2, WHITE)
    bar(mole, 12, 16 + bob, 3, 1, WHITE if stone else INK)
    paint(mole, ellipse(SIZE, (2.4, 1.5), (9, 18 + bob)), PINK)
    paint(mole, ellipse(SIZE, (9, 2.6), (16, 25)), WOOD[1])
    for x in (10, 15, 20):
        bar(mole, x, 23, 2, 1, WOOD[3])
    paint(mole, line(SIZE, [(18, 18), paw]), VELVET[3])
    if stone:
        lump(mole, (paw[0], paw[1] - 3), (3.4, 3.4), IRON[1:])
    paint(mole, disc(SIZE, 1.9, paw), PINK)
    return outlined(mole, INK)


def _goat(stride: float, lowered: int = 0, mood: str = "open") -> Picture:
    goat = blank(SIZE)
    for leg, x in enumerate((12, 14, 20, 22)):
        hoof = x + round(stride * (1 if leg % 2 else -1))
        paint(goat, line(SIZE, [(x, 19), (hoof, 24)]), WOOL[leg % 2 * 2])
        bar(goat, hoof - 1, 24, 2, 1, WOOD[0])
    paint(goat, line(SIZE, [(24, 13), (26, 10)]), WOOL[2])
    lump(goat, (17.5, 16), (7.8, 5), WOOL)
    y = 11 + lowered
    paint(goat, polygon(SIZE, [(6, y + 2), (7, y + 7), (9, y + 2)]), WOOL[1])
    lump(goat, (9, y + 1), (4.8, 3.6), WOOL[1:])
    paint(
        goat, line(SIZE, [(9, y - 3), (10, y - 5), (13, y - 6), (15, y - 4), (15, y - 2)]), GOLD[2]
    )
    paint(goat, line(SIZE, [(10, y - 3), (11, y - 4), (13, y - 5), (14, y - 3)]), GOLD[1])
    dot(goat, 4, y + 1, PINK)
    if mood == "open":
        bar(goat, 7, y - 1, 1, 2, INK)
    else:
        eye(goat, 8, y, mood)
    if mood == "cross":
        dot(goat, 7, y + 1, RED[1])
    return outlined(goat, INK)


def sprites() -> dict[str, Sprite]:
    low, tall, goat = standing(26, 24), standing(26, 28), standing(26, 30)
    foes = {
        "burr": Sprite(cycle(4, _burr), 7, origin=low),
        "frog": Sprite([_frog(0), _frog(0), _frog(0, 0.7)], 12, origin=low),
        "frog_crouch": Sprite([_frog(0.6), _frog(1)], 4, origin=low),
        "frog_leap": Sprite([_frog(-1)], origin=low),
        "bat": Sprite([_hanging_bat(0), _hanging_bat(-0.5)], 30),
        "bat_wake": Sprite([_hanging_bat(1), _hanging_bat(3.5)], 3),
        "bat_fly": Sprite(cycle(4, _flying_bat), 3),
        "dragonfly": Sprite(cycle(3, _dragonfly), 2),
        "mole": Sprite([_mole((15, 21)), _mole((15, 21), bob=1)], 20, origin=tall),
        "mole_lift": Sprite([_mole((23, y), True) for y in (11, 10)], 4, origin=tall),
        "mole_throw": Sprite([_mole((7, 13), bob=1)], origin=tall),
        "goat": Sprite([_goat(0), _goat(0, 1)], 24, origin=goat),
        "goat_paw": Sprite([_goat(stride, 4, "cross") for stride in (0, 2)], 4, origin=goat),
        "goat_run": Sprite([_goat(stride, 4, "cross") for stride in (-3, 0, 3, 0)], 3, origin=goat),
        "goat_dazed": Sprite([_goat(1, low, "out") for low in (1, 2)], 10, origin=goat),
    }
    names = ("burr", "frog", "bat_fly", "dragonfly", "mole_throw", "goat_dazed")
    return foes | {
        f"{name.split('_')[0]}_beaten": Sprite([np.flipud(foes[name].frames[0])]) for name in names
    }
