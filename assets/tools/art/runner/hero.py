"""Pim, a pangolin with a scarf. The origin is the body's centre, 19 above the soles."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.kit.arrays import Mask, Picture, Point
from art.kit.canvas import blank, outlined, paint
from art.kit.colour import WHITE, ramp
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.sprite import Sprite, cycle
from art.runner.palette import INK

SIZE = (64, 56)
SCALES = ramp("3c1858 7030a0 a050d0 cc84f0 f0c8ff")
SKIN = ramp("6c3838 d89068 f8c890 fff0c8")
SCARF = ramp("6a3408 e89010 ffd030 fff498")
SHOES = ramp("0c3848 109098 30d8c0 c8fff0")


@dataclass(frozen=True)
class Pose:
    feet: tuple[Point, Point] = ((4, 16.5), (-3, 16.5))  # The far one, and the near.
    hands: tuple[Point, Point] = ((9, 2), (6, 4))
    lean: float = 8
    bob: float = 0
    tail: float = 0
    nod: float = 0
    wind: float = 0  # How far the scarf streams.
    flutter: float = 0
    eye: str = "open"


def _plate(pen: Pen, x: float, y: float, degrees: float, size: float) -> Mask:
    """One scale, which points along `degrees`."""
    tip = (size * 1.5, 0)
    return pen.at(x, y, degrees).blob(
        (-size, -size), (size / 2, -size), tip, tip, (size / 2, size), (-size, size)
    )


def _leg(picture: Picture, pen: Pen, hip: Point, foot: Point) -> None:
    knee = ((hip[0] + foot[0]) / 2 + 2, (hip[1] + foot[1]) / 2 - 1)
    mould(picture, pen.limb(2.4, 1.5, hip, knee, foot), SKIN)
    shoe = pen.at(*foot, max(-50, min(70, -foot[0] * (17 - foot[1]) * 1.2)))
    mould(picture, shoe.slab(-3, -2.5, 9, 5, 2.2), SHOES)


def _head(picture: Picture, head: Pen, eye: str) -> None:
    snout = head.blob((-6, -6), (3, -7), (8, -2), (16, 1), (15, 4), (5, 6), (-6, 6))
    mould(picture, snout, SKIN)
    for x, y, turn in ((-6, -1, 160), (-4, -5, 185), (1, -6.5, 190)):
        mould(picture, _plate(head, x, y, turn, 3.3), SCALES)
    paint(picture, head.oval(13.5, 1.8, 1.7), INK)
    if eye == "open":
        paint(picture, head.oval(3.8, -0.8, 2.5, 3), WHITE)
        paint(picture, head.oval(4.8, -0.6, 1.3, 2.1), INK)
    else:
        paint(picture, head.thread((2, -1), (4, -2 if eye == "glad" else 1), (7, -1)), INK)
    paint(picture, head.thread((4, 3.5), (8, 4)), SKIN[0])


def _draw(pose: Pose) -> Picture:
    picture, pen = blank(SIZE), Pen(SIZE, (32, 28))
    body = pen.at(-1, 7 + pose.bob, pose.lean).at(0, -7)
    tail = pen.at(-5, 7 + pose.bob, pose.tail)
    flap = 2.5 * math.sin(pose.flutter * math.tau)
    mould(picture, body.limb(2, 1.8, (2, -3), pose.hands[0]), SKIN[:3])
    _leg(picture, pen, (1, 7 + pose.bob), pose.feet[0])
    for x, y, turn, size in (
        (-18, 3, 205, 2.4),
        (-14, 5, 185, 3),
        (-9, 4, 165, 3.6),
        (-4, 1, 150, 4.2),
    ):
        mould(picture, _plate(tail, x, y, turn, size), SCALES)
    mould(picture, body.oval(1, 2, 6.5, 8.5), SKIN)
    _leg(picture, pen, (-2, 8 + pose.bob), pose.feet[1])
    for x, y, turn in ((-4, 6, 125), (-6, 2, 140), (-6, -3, 155), (-2, 0, 120), (-3, -5, 150)):
        mould(picture, _plate(body, x, y, turn, 3.9), SCALES)
    end = (-9 - 11 * pose.wind, -3 + pose.lean / 5 + flap * pose.wind)
    scarf = body.limb(1.6, 2.2, (-2, -6), (end[0] / 2, -7 + pose.lean / 14 - flap * pose.wind), end)
    mould(picture, scarf | body.slab(-3, -7, 10, 4.5, 2), SCARF)
    _head(picture, body.at(2, -12, pose.nod - pose.lean * 0.8), pose.eye)
    mould(picture, body.limb(1.8, 2.1, (2, -1), pose.hands[1]), SKIN)
    return outlined(picture, INK)


def _stride(phase: float, reach: float, lean: float) -> Pose:
    def foot(turn: float) -> Point:
        return reach * math.cos(turn), 16.5 + min(0, reach * 0.75 * math.sin(turn))

    turn = phase * math.tau
    swing = math.cos(turn) * reach * 0.5
    return Pose(
        (foot(turn), foot(turn + math.pi)),
        ((6 - swing, 2), (4 + swing, 4)),
        lean,
        bob=-abs(math.sin(turn)) * 1.4 + lean / 22,
        tail=lean * 0.7 + 6 * math.sin(2 * turn),
        wind=reach / 13,
        flutter=2 * phase,
    )


def _ball(phase: float, squash: Point = (1, 1)) -> Picture:
    picture = blank(SIZE)
    pen = Pen(SIZE, (32, 28 + 14 * (1 - squash[1]))).at(0, 0, 0, squash)
    mould(picture, pen.oval(0, 0, 12.5), SCALES)
    for index in range(9):
        plate = _plate(pen.at(0, 0, phase * 360 + index * 40), 9, 0, -72, 4.1)
        mould(picture, plate, SCARF if index == 8 else SCALES)
    curl = pen.at(0, 0, phase * 360)
    mould(picture, pen.oval(0, 0, 5.5), SKIN, (curl.oval(4, 2, 4), SHOES))
    x, y = pen.grid()
    paint(picture, (np.abs(np.hypot(x, y) - 10) < 0.8) & (x < -2) & (y < -3), WHITE)
    return outlined(picture, INK)


def _wave(phase: float) -> float:
    return math.sin(phase * math.tau)


def sprites() -> dict[str, Sprite]:
    def act(frames: int, ticks: int, pose: Callable[[float], Pose]) -> Sprite:
        return Sprite(cycle(frames, lambda phase: _draw(pose(phase))), ticks, scale=1)

    def idle(t: float) -> Pose:
        return Pose(bob=0.6 * _wave(2 * t), tail=7 * _wave(t), eye="shut" if t > 0.9 else "open")

    def flail(t: float) -> tuple[Point, Point]:
        return (13, -1 + 3 * _wave(t)), (-7, -2 - 4 * _wave(t))

    icon = blank((24, 22))
    _head(icon, Pen((24, 22), (10, 12)).at(0, 0, 0, (0.8, 0.8)), "open")
    return {
        "hero_idle": act(12, 9, idle),
        "hero_walk": act(8, 5, lambda t: _stride(t, 6, 12)),
        "hero_run": act(8, 3, lambda t: _stride(t, 10, 26)),
        "hero_sprint": act(6, 2, lambda t: _stride(t, 13, 46)),
        "hero_push": act(
            4,
            12,
            lambda t: Pose(
                ((1, 16.5), (-9 + 2 * _wave(t), 16.5)),
                ((11, -2), (11, 1)),
                4,
                1,
                nod=-35,
                eye="shut",
            ),
        ),
        "hero_skid": act(
            2, 4, lambda t: Pose(((11, 16), (5, 16.5)), flail(t + 0.25), -22, 3, 25 + 8 * t)
        ),
        "hero_teeter": act(
            6,
            5,
            lambda t: Pose(
                ((8, 11 + 2 * _wave(t)), (-2, 16.5)), flail(t), 6 * _wave(t), tail=25, nod=18
            ),
        ),
        "hero_crouch": act(
            1, 6, lambda t: Pose(hands=((9, 0), (7, 1)), lean=58, bob=5, tail=18, nod=30)
        ),
        "hero_soar": act(
            2,
            4,
            lambda t: Pose(((1, 19), (-3, 20)), ((9, -16), (0, 7)), -4, tail=-55 + 12 * t, nod=-40),
        ),
        "hero_hurt": act(
            2,
            5,
            lambda t: Pose(((12, 9), (7, 14)), flail(t + 0.25), -32, tail=10, nod=-35, eye="shut"),
        ),
        "hero_cheer": act(
            6,
            5,
            lambda t: Pose(
                hands=((13, -3 + 3 * _wave(t)), (-11, -7 - 3 * _wave(t))),
                lean=0,
                bob=_wave(t),
                tail=20 * _wave(t),
                nod=-20,
                eye="glad",
            ),
        ),
        "hero_ball": Sprite(cycle(8, _ball), 2, scale=1),
        "hero_rev": Sprite(cycle(6, lambda t: _ball(t, (1.12, 0.84))), 1, scale=1),
        "icon_hero": Sprite([outlined(icon, INK)], scale=1),
    }
