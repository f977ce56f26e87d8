"""Each action, as the poses of its frames."""

import math
from collections.abc import Mapping
from dataclasses import astuple, replace
from typing import Any

from studio.body import Pose

Takes = dict[str, list[Pose]]
Change = Mapping[str, Any]

GUARD = Pose()
EN_GARDE = Pose(81j, 4, 0.85, 0, 42 - 24j, -14 - 43j, 30 + 8j, -28 + 8j, blade=22)
SQUAT: Change = {"hips": -4 + 42j, "lean": 26, "front": 25 + 8j, "back": -22 + 9j}
TUCK: Change = {"front": 24 + 50j, "back": -6 + 40j, "lean": 16, "sway": 35}


def between(start: Pose, end: Pose, share: float) -> Pose:
    return Pose(*(a + (b - a) * share for a, b in zip(astuple(start), astuple(end), strict=True)))


def through(base: Pose, *stops: tuple[int, Change]) -> list[Pose]:
    """The first stop, and then so many frames to each of the others."""
    poses = [replace(base, **stops[0][1])]
    for count, change in stops[1:]:
        start, end = poses[-1], replace(base, **change)
        poses += [between(start, end, (frame + 1) / count) for frame in range(count)]
    return poses


def blow(base: Pose, windup: Change, strike: Change, start: Change | None = None) -> list[Pose]:
    rest = start or {}
    drawn, struck = {**rest, "sway": -8, **windup}, {**rest, "sway": 42, **strike}
    halfway = between(replace(base, **struck), replace(base, **rest), 0.22)
    held = {**vars(halfway), "sway": 20}
    return through(base, (0, rest), (2, drawn), (2, struck), (1, held), (3, rest))


def _breathe(base: Pose, phase: float) -> Pose:
    rise, lag = math.cos(phase), math.cos(phase - 0.9)
    return replace(
        base,
        hips=base.hips + 2.6j * rise + 1.5 * math.sin(phase),
        lead=base.lead + 2j * lag,
        rear=base.rear + 1.6j * lag,
        blade=base.blade + 4 * lag,
        sway=7 * math.sin(phase - 1),
    )


def _stride(base: Pose, phase: float, length: float) -> Pose:
    swing, lift = math.cos(phase), math.sin(phase)
    return replace(
        base,
        hips=base.hips + 2.5j * abs(lift) + 1j,
        lean=base.lean + length / 5,
        front=(30 - length) + swing * length + 8j + 13j * max(-lift, 0),
        back=(length - 31) - swing * length + 8j + 13j * max(lift, 0),
        lead=base.lead - 3 * swing,
        rear=base.rear + 3 * swing,
        sway=22 + 9 * lift,
    )


def stances(base: Pose, stride: float) -> Takes:
    phases = [frame * math.tau / 8 for frame in range(9)]
    flung = {"lead": 34 - 24j, "rear": -4 - 40j, "blade": 50, "sway": -35}
    reel = {**flung, "hips": -10 + 84j, "lean": -22, "nod": -20, "twist": 0.4}
    thrown = {**reel, "lean": -62, "front": 62 + 70j, "back": 48 + 40j, "lead": 44 + 22j}
    flat = {"hips": 14j, "lean": -88, "nod": -42, "twist": 0.3, "sway": 95, "blade": 2}
    flat |= {"front": 66 + 9j, "back": 84 + 10j, "lead": 66 + 0j, "rear": 66 - 6j}
    bounce = {**flat, "lean": -76, "front": 60 + 48j, "back": 76 + 34j, "lead": 40 + 26j}
    shield = {"lead": 24 + 14j, "rear": 22 + 6j, "lean": -4, "nod": 16, "hips": -7 + 82j}
    stretch = {"front": 14 + 6j, "back": -14 + 2j, "hips": 92j, "lean": 0, "sway": -15}
    proud = {"hips": 93j, "lean": -3, "nod": -12, "front": 18 + 8j, "back": -18 + 8j}
    raised = {**proud, "lead": 24 + 54j, "rear": -14 - 42j, "blade": 75}
    return {
        "idle": [_breathe(base, phase) for phase in phases],
        "walk": [_stride(base, phase, stride) for phase in phases],
        "crouch": through(base, (0, {"hips": 70j, "lean": 14}), (2, SQUAT)),
        "jump": through(
            base,
            (0, stretch),
            (2, TUCK),
            (1, {**TUCK, "lean": 24}),
            (2, {**stretch, "sway": 110, "front": 20 + 20j}),
        ),
        "hurt": through(base, (0, {}), (1, reel), (1, {**reel, "lean": -26}), (2, {"lean": 0})),
        "hurt_low": through(
            base, (0, SQUAT), (1, {**SQUAT, **flung, "lean": -8, "nod": -20}), (2, SQUAT)
        ),
        "block": through(base, (0, {}), (1, shield), (2, {**shield, "lean": 6, "hips": 84j})),
        "down": through(
            base,
            (0, {**SQUAT, "lean": 10}),
            (1, reel),
            (2, thrown),
            (1, flat),
            (1, bounce),
            (2, flat),
        ),
        "win": through(
            base,
            (0, {}),
            (2, {"hips": 78j, "lead": 20 - 22j}),
            (3, {**raised, "sway": 30}),
            (1, raised),
        ),
    }


def brace(base: Pose) -> list[Pose]:
    """A guard that is held, with the forearms or the blade upright. A blow rocks it back."""
    held = {"hips": -6 + 76j, "lean": 8, "nod": 22, "twist": 0.3, "blade": 98}
    held |= {"lead": 27 + 12j, "rear": 28 + 4j, "front": 34 + 8j, "back": -36 + 9j}
    return through(base, (0, {}), (1, {**held, "hips": -13 + 76j, "lean": -8}), (2, held))


def unarmed() -> Takes:
    coil = {"twist": 0.95, "hips": -6 + 83j, "lean": 0, "rear": -10 - 32j}
    drive = {"twist": -0.8, "lead": 12 - 20j, "back": -25 + 12j}
    chamber = {"front": 30 + 58j, "hips": -6 + 90j, "lean": -6, "back": -14 + 8j}
    swing = {"back": 2 + 52j, "hips": 12 + 90j, "twist": 0.1, "lean": -4, "front": 20 + 8j}
    kicked = {**swing, "twist": -0.7, "lead": -4 - 8j, "rear": 10 - 46j}
    gather = {"lead": -8 - 30j, "rear": -22 - 30j, "hips": -12 + 78j, "lean": -2, "twist": 0.95}
    lunge = {"hips": 16 + 74j, "lean": 20, "front": 48 + 8j, "back": -44 + 10j}
    jab = {"lead": 80 + 0j, "twist": 1, "lean": 14, "hips": 6 + 85j}
    soar = {"hips": 6 + 96j, "lean": -4, "nod": -22, "front": 26 + 56j, "back": -4 + 8j}
    dip = {"hips": 56j, "lean": 30, "rear": 6 - 34j}
    moves: dict[str, tuple[Change, Change, Change | None]] = {
        "jab": ({"lead": 28 - 4j, "twist": 0.5}, jab, None),
        "cross": (coil, {**drive, "rear": 80 - 2j, "lean": 20, "hips": 12 + 83j}, None),
        "heavy": (
            {**coil, "rear": -20 - 30j, "lean": -10},
            {**drive, **lunge, "rear": 80 + 2j, "lean": 28},
            None,
        ),
        "shin_kick": (
            {**chamber, "front": 20 + 36j},
            {**chamber, "hips": 4 + 88j, "front": 92 + 44j},
            None,
        ),
        "side_kick": (
            chamber,
            {
                **chamber,
                "hips": 8 + 90j,
                "front": 110 + 104j,
                "lean": -28,
                "back": -4 + 8j,
                "lead": 30 - 22j,
            },
            None,
        ),
        "high_kick": (swing, {**kicked, "hips": 24 + 93j, "back": 106 + 146j, "lean": -36}, None),
        "low_jab": ({"lead": 26 - 6j}, {"lead": 80 - 4j, "twist": 1, "lean": 32}, SQUAT),
        "low_cross": (
            {"rear": -14 - 20j},
            {"twist": -0.8, "lead": 12 - 20j, "rear": 80 - 6j, "lean": 38, "hips": 6 + 42j},
            SQUAT,
        ),
        "lift": (
            {"rear": 4 - 34j},
            {**drive, "hips": 8 + 82j, "lean": 4, "nod": -16, "rear": 34 + 50j},
            SQUAT,
        ),
        "low_kick": ({"front": 20 + 20j}, {"front": 96 + 12j, "hips": 4 + 36j, "lean": -4}, SQUAT),
        "slide": (
            {"front": 14 + 18j},
            {"front": 112 + 12j, "hips": 22 + 42j, "lean": -38, "rear": -24 - 52j, "back": 8 + 9j},
            SQUAT,
        ),
        "sweep": (
            {"twist": 1, "lean": 40},
            {
                "back": 116 + 12j,
                "hips": 26 + 32j,
                "twist": -0.7,
                "lean": -20,
                "lead": -22 - 52j,
                "rear": 26 - 14j,
            },
            SQUAT,
        ),
        "air_punch": (
            {"rear": -22 + 8j},
            {"twist": -0.7, "rear": 66 - 36j, "lead": 2 - 16j, "lean": 34, "back": -40 + 50j},
            TUCK,
        ),
        "air_kick": (
            {"front": 14 + 60j},
            {"front": 86 + 44j, "back": 4 + 52j, "lean": -20, "rear": -8 - 40j},
            TUCK,
        ),
        "elbow": (
            {"lead": 6 - 12j, "twist": 0.1},
            {**lunge, "twist": 1, "lead": 27 + 9j, "lean": 26},
            None,
        ),
        "hammer": (
            {"lead": 6 + 46j, "rear": 0 + 46j, "lean": -14, "hips": 92j, "twist": 0.2},
            {**lunge, "lead": 58 - 10j, "rear": 56 - 12j, "lean": 36, "twist": 0.1},
            None,
        ),
        "knee": (
            {"hips": -4 + 80j, "lead": 44 + 12j},
            {
                **kicked,
                "hips": 30 + 96j,
                "back": 56 + 72j,
                "lean": -14,
                "front": 14 + 12j,
                "lead": 12 - 14j,
                "rear": -8 - 36j,
            },
            None,
        ),
        "palms": (gather, {**lunge, "twist": 0.1, "lead": 62 - 4j, "rear": 60 - 16j}, None),
        "uppercut": (dip, {**drive, **soar, "twist": -0.5, "rear": 26 + 58j, "sway": -18}, None),
    }
    return {name: blow(GUARD, *move) for name, move in moves.items()}


def with_sword() -> Takes:
    lunge = {"hips": 20 + 68j, "lean": 22, "front": 62 + 8j, "back": -46 + 9j, "rear": -70 - 22j}
    overhead = {"lead": 14 + 34j, "blade": 135, "lean": -8, "twist": 0.3}
    leap = {"hips": 96j, "lean": -6, "nod": -20, "front": 24 + 52j, "back": -6 + 8j}
    moves: dict[str, tuple[Change, Change, Change | None]] = {
        "jab": ({"lead": 26 - 20j, "blade": 8}, {"lead": 60 - 14j, "blade": 0, "lean": 8}, None),
        "heavy": (
            overhead,
            {"hips": 10 + 78j, "front": 44 + 8j, "lead": 70 - 8j, "blade": -8, "lean": 20},
            None,
        ),
        "sweep": (
            {"lead": 20 - 10j, "blade": 50},
            {"lead": 62 - 34j, "blade": -16, "lean": 36},
            SQUAT,
        ),
        "air_kick": (
            overhead,
            {"lead": 62 - 24j, "blade": -22, "lean": 26, "back": -36 + 46j},
            TUCK,
        ),
        "palms": (
            {"lead": 16 - 22j, "blade": 4, "hips": -10 + 78j},
            {**lunge, "lead": 76 - 2j, "blade": 2},
            None,
        ),
        "uppercut": (
            {**SQUAT, "lead": 30 - 34j, "blade": -12},
            {**leap, "lead": 44 + 44j, "blade": 62, "sway": -15},
            None,
        ),
    }
    return {name: blow(EN_GARDE, *move) for name, move in moves.items()}


def in_duel(takes: Takes) -> Takes:
    """The same blows, under the names that duel's move lists use."""
    names = {"jab": "jab", "heavy": "heavy", "low": "sweep", "air": "air_kick"}
    names |= {"special": "palms", "rise": "uppercut"}
    return {action: takes[take] for action, take in names.items()}
