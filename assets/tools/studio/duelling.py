"""The actions that only duel has: leaps, and the blows of a pole and of an acrobat."""

from dataclasses import replace

from studio.acting import SQUAT, TUCK, Change, Takes, blow, through
from studio.body import Pose, turned

AT_THE_READY = Pose(84j, 6, 0.7, 0, 36 - 30j, 0j, 30 + 8j, -30 + 8j, blade=24)
ON_TIPTOE = Pose(76j, 14, 0.5, -6, 44 - 20j, -34 - 16j, 30 + 8j, -30 + 10j)
Moves = dict[str, tuple[Change, Change, Change | None]]


def rolled(pose: Pose, degrees: float) -> Pose:
    """The whole body, turned forward about its hips."""
    turn = turned(-degrees)
    return replace(
        pose,
        lean=pose.lean + degrees,
        nod=pose.nod + 0.55 * degrees,
        blade=pose.blade - degrees,
        lead=pose.lead * turn,
        rear=pose.rear * turn,
        front=pose.hips + (pose.front - pose.hips) * turn,
        back=pose.hips + (pose.back - pose.hips) * turn,
    )


def leaps(base: Pose) -> Takes:
    """A jump from the push to the reach for the ground, and a somersault for one in the air."""
    rows = (
        (-4, -16, 40 + 22j, -38 - 36j, 2 + 38j, -24 + 40j, 48, -30),
        (2, -12, 34 + 12j, -46 - 22j, 30 + 78j, -34 + 46j, 40, -20),
        (18, 0, 40 - 10j, -40 - 8j, 24 + 84j, -22 + 76j, 24, 30),
        (14, 10, 48 - 6j, -48 + 4j, 36 + 70j, -24 + 80j, 14, 70),
        (4, 16, 50 + 8j, -48 + 18j, 34 + 48j, -28 + 62j, 20, 110),
        (6, 20, 46 + 14j, -42 + 26j, 22 + 40j, -14 + 42j, 28, 130),
    )
    jump = [
        Pose(122j, lean, 0.6, nod, lead, rear, front, back, blade, sway)
        for lean, nod, lead, rear, front, back, blade, sway in rows
    ]
    ball = Pose(140j, 42, 0.3, 30, 12 - 32j, 8 - 36j, 14 + 114j, 6 + 110j, blade=-60, sway=60)
    flip = [rolled(ball, degrees) for degrees in range(0, 360, 60)]
    return {"jump": jump, "flip": [*flip, replace(jump[2], blade=base.blade)]}


def with_pole() -> Takes:
    step = {"hips": 10 + 78j, "front": 46 + 8j, "back": -38 + 9j}
    lunge = {"hips": 18 + 70j, "lean": 20, "front": 60 + 8j, "back": -46 + 9j}
    aloft = {**TUCK, "hips": 126j, "front": 20 + 92j, "back": -14 + 84j}
    moves: Moves = {
        "jab": ({"lead": 18 - 26j, "blade": 8}, {"lead": 58 - 16j, "blade": 2, "lean": 10}, None),
        "heavy": (
            {"lead": 18 + 26j, "blade": 110, "lean": -10},
            {**step, "lead": 64 - 10j, "blade": -6, "lean": 22},
            None,
        ),
        "low": (
            {"lead": 18 - 14j, "blade": 30},
            {"lead": 56 - 36j, "blade": -14, "lean": 36},
            SQUAT,
        ),
        "air": (
            {"lead": 24 + 14j, "blade": 70, "lean": -6},
            {"lead": 48 - 30j, "blade": -42, "lean": 30, "back": -40 + 96j},
            aloft,
        ),
        "special": (
            {"lead": 10 - 26j, "blade": 4, "hips": -12 + 80j, "lean": -4},
            {**lunge, "lead": 70 - 6j, "blade": 0},
            None,
        ),
        "rise": (
            {**SQUAT, "lead": 34 - 24j, "blade": -8},
            {"hips": 94j, "lean": -6, "nod": -22, "front": 24 + 50j, "back": -6 + 8j}
            | {"lead": 34 + 36j, "blade": 72},
            None,
        ),
        "throw": (
            {"lead": 8 - 4j, "blade": 100, "lean": -10, "hips": -8 + 84j},
            {**step, "lead": 50 - 22j, "blade": 12, "lean": 12},
            None,
        ),
    }
    return {name: blow(AT_THE_READY, *move) for name, move in moves.items()}


def acrobatics() -> Takes:
    chamber = {"front": 28 + 54j, "hips": -4 + 88j, "lean": -6, "back": -12 + 8j}
    wings = {"lead": 30 + 20j, "rear": -54 - 6j}
    swing = {"back": 2 + 52j, "hips": 10 + 90j, "twist": 0.1, "lean": -4, "front": 18 + 8j}
    moves: Moves = {
        "jab": (chamber, {**chamber, "hips": 4 + 90j, "front": 96 + 108j, "lean": -22}, None),
        "heavy": (
            {**swing, "back": 40 + 150j, "lean": -24, **wings},
            {**swing, "hips": 22 + 92j, "back": 112 + 128j, "lean": -40, "twist": -0.7}
            | {"lead": -30 - 20j, "rear": -20 - 50j},
            None,
        ),
        "low": (
            {"twist": 1, "lean": 44},
            {"back": 116 + 12j, "hips": 24 + 30j, "twist": -0.7, "lean": -34}
            | {"lead": -24 - 54j, "rear": 20 + 30j},
            SQUAT,
        ),
        "air": (
            {"front": 14 + 64j, "lead": 20 + 36j, "rear": -26 + 30j},
            {"front": 72 + 24j, "back": 10 + 58j, "lean": -30, "lead": 6 + 50j, "rear": -46 + 24j},
            TUCK,
        ),
        "special": (
            {**SQUAT, "lead": -10 - 40j, "rear": -40 - 24j},
            {"hips": 24 + 70j, "lean": -66, "nod": 40, "front": 114 + 82j, "back": 110 + 66j}
            | {"lead": -6 - 54j, "rear": -40 - 40j},
            None,
        ),
        "rise": (
            {**SQUAT, "lean": 40},
            {"hips": 8 + 94j, "lean": -72, "nod": -24, "front": 44 + 182j, "back": 4 + 8j}
            | {"lead": -44 + 22j, "rear": -36 - 42j},
            None,
        ),
    }
    takes = {name: blow(ON_TIPTOE, *move) for name, move in moves.items()}
    split = {"hips": 6 + 70j, "lean": 0, "front": 98 + 78j, "back": -80 + 64j, "twist": 0.1}
    split |= {"lead": 26 + 48j, "rear": -26 + 48j, "sway": 90}
    wound = {"hips": 84j, "front": 14 + 44j, "back": -6 + 10j, "twist": -0.6, "lead": 8 - 20j}
    return takes | {"throw": through(ON_TIPTOE, (0, {}), (2, wound), (2, split), (3, {}))}
