"""The cat: a drawn head on a posed body. Points are measured from the middle of its feet."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from art.bossrush.cat_face import EARS_BACK, EARS_UP, head
from art.bossrush.palette import CREAM, GINGER, INK, SCARF, greyed
from art.kit.arrays import Mask, Picture, Point
from art.kit.canvas import blank, cut, outlined, paint, stamp
from art.kit.colour import WHITE, translucent
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.shapes import shift
from art.kit.sprite import Sprite

FRAME = (48, 32)
PEN = Pen(FRAME, (24, 31))  # The last row is left for the outline.
FEET = (0.5, 1.0)
FUR = (*GINGER[:4], *GINGER[3:])
STRIPE = (GINGER[0], GINGER[1], GINGER[1], GINGER[2])
SOCK = (CREAM[0], *CREAM[2:])


@dataclass(frozen=True)
class Pose:
    hip: Point = (-5, -6.5)
    chest: Point = (2, -6.5)
    chin: tuple[int, int] = (4, -9)
    near_paws: tuple[Point, Point] = ((-7, -1), (2, -1))  # hind, fore
    far_paws: tuple[Point, Point] = ((-3.5, -1), (5.5, -1))
    tail: tuple[Point, Point] = ((-13, -9), (-10, -17))  # bend, tip
    scarf: Point = (-6, -11)  # its loose end
    face: str = "calm"
    ears: str = EARS_UP
    girth: float = 3.6
    swiping: bool = False  # The near forepaw passes in front of the head.


def _leg(joint: Point, paw: Point, thickness: float, bend: float) -> Mask:
    knee = ((joint[0] + paw[0]) / 2 + bend, (joint[1] + paw[1]) / 2)
    return PEN.limb(thickness, 1.2, joint, knee, paw) | PEN.oval(paw[0] + 0.4, paw[1], 1.7, 1.3)


def _socks(paws: tuple[Point, Point]) -> Mask:
    return PEN.oval(*paws[0], 2.7, 1.9) | PEN.oval(*paws[1], 2.7, 1.9)


def _body(figure: Picture, pose: Pose) -> None:
    far = _leg(pose.hip, pose.far_paws[0], 1.6, 0) | _leg(pose.chest, pose.far_paws[1], 1.4, 0)
    paint(figure, far, GINGER[1])
    paint(figure, far & _socks(pose.far_paws), CREAM[1])
    tip = pose.tail[1]
    rings = PEN.oval(*tip, 5.6) & ~PEN.oval(*tip, 4.2) | PEN.oval(*tip, 9) & ~PEN.oval(*tip, 7.6)
    tail = PEN.limb(1.2, 1.7, pose.hip, *pose.tail)
    mould(figure, tail, FUR, (rings, STRIPE), (PEN.oval(*tip, 2.4), SOCK), edge=GINGER[1])
    trunk = PEN.limb(pose.girth, pose.girth, pose.hip, pose.chest)
    legs = _leg(pose.hip, pose.near_paws[0], 2.6, -1) | _leg(pose.chest, pose.near_paws[1], 1.8, 0)
    stripes = ((PEN.grid()[0] - pose.hip[0] + 1) % 3 < 1) & trunk & ~shift(trunk, 0, 3)
    bib = PEN.oval(pose.chest[0] + 3.2, pose.chest[1] + 0.5, 2.2, 3)
    white = bib | _socks(pose.near_paws)
    mould(figure, trunk | legs, FUR, (stripes, STRIPE), (white, SOCK), edge=GINGER[1])


def _scarf(figure: Picture, pose: Pose) -> None:
    x, y = pose.chin
    y = min(y, -2)
    knot = (x - 6, y - 1)
    sag = ((knot[0] + pose.scarf[0]) / 2, knot[1] + (knot[1] - pose.scarf[1]) * 0.3)
    cloth = PEN.limb(1.5, 1.3, knot, (x - 2, y + 1.5), (x + 3, y + 0.5))
    cloth |= PEN.limb(1, 1.4, knot, sag, pose.scarf)
    paint(figure, cloth, SCARF[2])
    paint(figure, cloth & ~shift(cloth, 0, -1), SCARF[1])
    paint(figure, cloth & ~shift(cloth, 0, 1), SCARF[3])


def draw(pose: Pose) -> Picture:
    figure = blank(FRAME)
    _body(figure, pose)
    _scarf(figure, pose)
    left, top = PEN.place(pose.chin[0] - 8, pose.chin[1] - 12)
    stamp(figure, head(pose.face, pose.ears), int(left), int(top))
    if pose.swiping:
        x, y = paw = pose.near_paws[1]
        arm = PEN.limb(1.5, 1.5, (pose.chest[0] + 2, pose.chest[1] + 1), paw) | PEN.oval(*paw, 2.3)
        mould(figure, arm & (PEN.grid()[0] > pose.chin[0]), FUR, (PEN.oval(*paw, 2.6), SOCK))
        for claw in (-2, 0, 2):
            paint(figure, PEN.thread((x + 2, y + claw), (x + 3.5, y + claw)), WHITE)
    return outlined(cut(figure, PEN.grid()[1] < 0), INK)


def _idle(phase: float) -> Pose:
    sway, breath = math.sin(phase * math.tau), int(phase >= 0.5)
    return Pose(
        chin=(4, -9 + breath),
        tail=((-13 - sway, -9), (-10 + 2 * sway, -17)),
        scarf=(-6, -10.5 + math.cos(phase * math.tau) * 0.8),
    )


def _run(phase: float) -> Pose:
    def paw(home: float, lag: float) -> Point:
        angle = (phase + lag) * math.tau
        return home + 5 * math.cos(angle), -1 - 3.2 * max(-math.sin(angle), 0)

    reach, rock = math.cos(phase * math.tau), math.sin(phase * math.tau)
    return Pose(
        hip=(-5 - reach, -7.2 - rock),
        chest=(2 + reach * 0.6, -7.2 + rock),
        chin=(6, round(-8.6 + rock * 0.9)),
        near_paws=(paw(-6.5, 0.5), paw(4, 0)),
        far_paws=(paw(-5, 0.36), paw(5, -0.14)),
        tail=((-12, -9 - rock * 2), (-16, -13 + reach * 2)),
        scarf=(-7, -13 + 1.5 * math.sin(phase * 2 * math.tau)),
    )


JUMP = Pose(
    hip=(-4, -7),
    chest=(1, -11),
    chin=(4, -13),
    near_paws=((-8, -1), (8, -9)),
    far_paws=((-4, -1), (10, -12)),
    tail=((-11, -9), (-14, -4)),
    scarf=(-8, -12),
)
FALL = Pose(
    hip=(-5, -10),
    chest=(2, -7.5),
    near_paws=((-9, -4), (4, -1)),
    far_paws=((-4, -3), (8, -2)),
    tail=((-12, -13), (-11, -21)),
    scarf=(-6, -18),
    chin=(5, -9),
)
CROUCH = Pose(
    hip=(-7, -3.5),
    chest=(0, -3),
    chin=(5, 0),
    near_paws=((-7, -1), (-1, -1)),
    far_paws=((-4, -1), (12, -1)),
    tail=((-13, -2), (-16, -6)),
    scarf=(-6, -7),
    face="wary",
    ears=EARS_BACK,
    girth=3.2,
)
DASH = Pose(
    hip=(-7, -6),
    chest=(2, -6),
    chin=(8, -5),
    near_paws=((-15, -3), (13, -2)),
    far_paws=((-12, -2), (15, -4)),
    tail=((-14, -8), (-20, -8)),
    scarf=(-10, -11),
    face="wary",
    ears=EARS_BACK,
    girth=3,
)
HURT = Pose(
    hip=(-4, -7),
    chest=(1, -10),
    chin=(1, -12),
    near_paws=((-1, -1), (10, -10)),
    far_paws=((4, -3), (9, -15)),
    tail=((-12, -7), (-14, -16)),
    scarf=(-9, -17),
    face="pained",
)
DOWN = replace(CROUCH, face="out", ears=EARS_UP, tail=((-12, -1), (-18, -1.5)), scarf=(-5, -4))


def _flutter(pose: Pose) -> list[Picture]:
    """The pose held, while its tail and scarf move."""
    (bend, (x, y)), (end_x, end_y) = pose.tail, pose.scarf
    return [
        draw(replace(pose, tail=(bend, (x + lift, y + lift)), scarf=(end_x, end_y - lift)))
        for lift in (-1, 0, 1, 0)
    ]


def _strike(base: Pose) -> list[Picture]:
    def lunge(lean: int, paw: Point) -> Pose:
        return replace(
            base,
            chest=(base.chest[0] + lean, base.chest[1] - 1),
            chin=(base.chin[0] + lean - 1, base.chin[1] - 1),
            near_paws=(base.near_paws[0], (paw[0], base.chest[1] + paw[1])),
            tail=(base.tail[0], (base.tail[1][0] - lean * 2, base.tail[1][1])),
            scarf=(-7, base.chin[1] - 3 - lean),
            face="fierce",
            swiping=True,
        )

    arc = [(-1, (13, -6)), (1, (16, -4)), (2, (17, -1)), (2, (15, 2.5)), (1, (12, 3.5))]
    poses = [lunge(lean, paw) for lean, paw in arc]
    return [draw(pose) for pose in (*poses, replace(lunge(1, (8, 4)), swiping=False), base)]


def _dash() -> list[Picture]:
    frames = []
    for index, cat in enumerate(_flutter(DASH)):
        frame = blank(FRAME)
        for row, y in enumerate((-13, -6, -1)):
            start = -23 + (index * 3 + row * 4) % 7
            paint(frame, PEN.thread((start, y), (start + 9, y)), translucent(WHITE, 0.6))
        stamp(frame, cat)
        frames.append(frame)
    return frames


def _cheer(phase: float) -> Pose:
    hop, wave = round(4 * math.sin(phase * math.pi) ** 2), math.sin(phase * math.tau)
    return Pose(
        hip=(-1, -5 - hop),
        chest=(0, -9 - hop),
        chin=(1, -12 - hop),
        near_paws=((-3, -1 - hop), (10, -17 - hop - 2 * wave)),
        far_paws=((3, -1 - hop), (-10.5, -16 - hop + 2 * wave)),
        tail=((-9, -1 - hop), (-13, -7 - hop + 2 * wave)),
        scarf=(-8, -9 - hop - wave),
        face="glad",
    )


def sprites() -> dict[str, Sprite]:
    breaths = [_idle(step / 8 % 1) for step in range(24)]
    breaths[18] = replace(breaths[18], face="blink")
    hurt = _flutter(HURT)
    sinking = Pose(hip=(-6, -5), chest=(1, -5), chin=(5, -4), face="pained")
    collapse = [
        HURT,
        replace(FALL, face="pained"),
        sinking,
        DOWN,
        replace(DOWN, chin=(5, -1)),
        DOWN,
    ]
    coats: dict[str, Callable[[Picture], Picture]] = {"cat": lambda frame: frame, "grey": greyed}
    reels = {  # frames, ticks a frame, whether it loops
        "idle": ([draw(pose) for pose in breaths], 7, True),
        "run": ([draw(_run(step / 8)) for step in range(8)], 3, True),
        "jump": (_flutter(JUMP), 4, True),
        "fall": (_flutter(FALL), 4, True),
        "crouch": (_flutter(CROUCH), 9, True),
        "strike": (_strike(Pose()), 2, False),
        "air_strike": (_strike(replace(JUMP, chest=(1, -9), chin=(4, -11))), 2, False),
        "dash": (_dash(), 2, True),
        "hurt": (hurt, 4, True),
        "down": ([draw(pose) for pose in collapse], 7, False),
        "cheer": ([draw(_cheer(step / 8)) for step in range(8)], 4, True),
    }
    return {
        f"{coat}_{name}": Sprite([dye(frame) for frame in frames], ticks, loop, origin=FEET)
        for coat, dye in coats.items()
        for name, (frames, ticks, loop) in reels.items()
    }
