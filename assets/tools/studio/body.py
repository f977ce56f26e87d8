"""A person of 180 cm who faces right, built in clay from a pose and a costume."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass

from studio.clay import Bands, Clay, Cover, Stuff

UPPER_ARM, FOREARM, THIGH, SHIN, SPINE = 30, 28, 44, 43, 50
DARK = Stuff("1c1418")
EYE_WHITE = Stuff("f0ece4")
STEEL = Stuff("d4dce8", gloss=0.9)
BRASS = Stuff("d8a840", gloss=0.6)


@dataclass(frozen=True)
class Pose:
    """Angles are in degrees. The lead side is the one away from the camera."""

    hips: complex = 82j
    lean: float = 8  # forward
    twist: float = 0.65  # 1 with the lead shoulder fully forward
    nod: float = 0
    lead: complex = 42 - 4j  # the hands, from the top of the spine
    rear: complex = 14 - 11j
    front: complex = 29 + 8j  # the ankles
    back: complex = -33 + 8j
    blade: float = 20  # up from level
    sway: float = 0  # of hair and sashes: up and back


@dataclass(frozen=True)
class Head:
    """Places on a head, from the middle of the skull."""

    clay: Clay
    centre: complex
    turn: complex

    def at(self, place: complex) -> complex:
        return self.centre + place * self.turn

    def add(self, start: complex, end: complex, depth: float, size: float, stuff: Stuff) -> None:
        self.clay.blob((self.at(start), self.at(end)), depth, size, stuff)


@dataclass(frozen=True)
class Costume:
    skin: Stuff
    hair: Stuff
    torso: Bands  # from the hips up
    front: Cover  # what is down the chest; across is 0 at the breastbone
    upper_arm: Bands
    forearm: Bands
    fist: Stuff
    thigh: Bands
    shin: Bands
    shoe: Stuff
    dress_head: Callable[[Head, Pose], None]
    sash: Stuff | None = None
    brawn: float = 1.0
    sword: bool = False
    pole: bool = False  # held in both hands, so a pose's `rear` is not used


def turned(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def reach(
    root: complex, target: complex, upper: float, lower: float, bend: int
) -> tuple[complex, complex]:
    """The middle joint and the end of a limb that stretches toward a target."""
    distance = min(max(abs(target - root), 8), upper + lower - 0.2)
    heading = cmath.rect(1, cmath.phase(target - root))
    angle = math.acos((upper**2 + distance**2 - lower**2) / (2 * upper * distance))
    return root + heading * cmath.rect(upper, angle * bend), root + heading * distance


def trail(
    clay: Clay, start: complex, depth: float, sizes: list[float], sway: float, stuff: Stuff
) -> None:
    """Something that hangs, and streams out behind as `sway` grows."""
    for link in range(len(sizes) - 1):
        end = start + 7 * turned(-112 - sway * (0.75 + 0.2 * link) + 9 * link)
        clay.limb((start, end), (depth, depth), sizes[link : link + 2], stuff)
        start = end


def _leg(clay: Clay, costume: Costume, hip: complex, target: complex, depth: float) -> None:
    knee, ankle = reach(hip, target, THIGH, SHIN, 1)
    thick = costume.brawn**0.6
    thigh, shin = (9.2, 9.4, 8.6, 7.2, 5.8), (5.7, 6.3, 5.6, 4.2, 3.5)
    clay.limb((hip, knee), (depth, depth * 1.3), [r * thick for r in thigh], costume.thigh)
    clay.limb((knee, ankle), (depth * 1.3, depth), [r * thick for r in shin], costume.shin)
    lifted = min(max((ankle.imag - 9) / 14, 0), 1)
    pointed = (ankle - knee) / SHIN * turned(48)
    toes = cmath.rect(1, cmath.phase((1 - lifted) * turned(-7) + lifted * pointed))
    ends = (ankle + (-2 - 3.2j) * toes, ankle + (15 - 3.2j) * toes)
    clay.limb(ends, (depth, depth + 3), (4.4, 4.5, 3.5, 2.7), costume.shoe)


def _arm(
    clay: Clay, costume: Costume, shoulder: complex, target: complex, depths: tuple[float, float]
) -> complex:
    elbow, wrist = reach(shoulder, target, UPPER_ARM, FOREARM, -1)
    upper, lower = (6.2, 5.9, 5.0, 5.3, 4.7, 3.9), (4.0, 4.7, 4.1, 3.2, 2.8)
    middle = max(depths) if depths[0] > 0 else depths[0]
    clay.limb(
        (shoulder, elbow),
        (depths[0], middle),
        [r * costume.brawn for r in upper],
        costume.upper_arm,
    )
    clay.limb(
        (elbow, wrist), (middle, depths[1]), [r * costume.brawn for r in lower], costume.forearm
    )
    heading = (wrist - elbow) / FOREARM
    size = 4.1 * costume.brawn**0.7
    clay.blob((wrist + 3 * heading, wrist + 5.5 * heading), depths[1], size, costume.fist)
    thumb = (wrist + (2 + 2j) * heading, wrist + (6 + 1.5j) * heading)
    clay.blob(thumb, depths[1] + size - 0.8, 1.7, costume.fist)
    return wrist + 4.5 * heading


def _sword(clay: Clay, grip: complex, heading: complex, depth: float) -> None:
    depths = (depth, depth)
    clay.limb((grip + 7 * heading, grip + 84 * heading), depths, (2.5, 2.4, 2.2, 2, 1.2), STEEL)
    clay.blob((grip + (7 - 7j) * heading, grip + (7 + 7j) * heading), depth + 1, 1.9, BRASS)
    clay.blob((grip - 8 * heading, grip), depth, 2.0, BRASS)


def _pole(clay: Clay, grip: complex, heading: complex) -> None:
    def along(start: float, end: float, radii: tuple[float, ...], stuff: Stuff) -> None:
        clay.limb((grip + start * heading, grip + end * heading), (14, 6), radii, stuff)

    along(-58, 82, (2.4, 2.4), Stuff("d8c89c", gloss=0.2))
    along(-60, -54, (3, 3), BRASS)
    along(76, 83, (2.8, 5.4), BRASS)
    along(86, 92, (5, 4.6), Stuff("fff4a8", gloss=1))
    along(95, 99, (4.2, 1.6), BRASS)


def _head(clay: Clay, costume: Costume, pose: Pose, neck: complex) -> None:
    turn = turned(-pose.lean * 0.45 - pose.nod)
    base = neck + 7j * turned(-pose.lean)
    head = Head(clay, base + (2.5 + 12j) * turn, turn)
    skin = costume.skin
    clay.blob((neck, head.at(-2 - 6j)), 2, 4.9 * costume.brawn, skin)
    head.add(-1 + 1j, 1 + 1j, 3, 9.2, skin)
    clay.limb((head.at(2 - 2j), head.at(5.6 - 9j)), (4, 5), (7.6, 6.2, 3.4), skin)
    clay.limb((head.at(8.6 + 0.5j), head.at(10.6 - 3.2j)), (8, 9), (1.2, 1.8), skin)
    head.add(-2.6 - 0.5j, -2.2 - 2.5j, 12, 1.8, skin)
    head.add(4.4 + 0.2j, 6.2 + 0.2j, 11.5, 1.15, EYE_WHITE)
    head.add(6.3 + 0.5j, 6.3 - 0.1j, 12.2, 1.05, DARK)
    head.add(3.4 + 2.9j, 8.0 + 1.8j, 12, 0.85, costume.hair)
    head.add(6.2 - 6.6j, 8.8 - 6.3j, 10.6, 0.6, Stuff("6a3a38"))
    costume.dress_head(head, pose)


def build(clay: Clay, costume: Costume, pose: Pose) -> None:
    up = 1j * turned(-pose.lean)
    forward = up / 1j
    neck = pose.hips + SPINE * up
    square = abs(pose.twist)
    chest = (12.6 + 5.2 * square) * costume.brawn
    waist = (10.4 + 2.6 * square) * costume.brawn
    outline = (13.4 * costume.brawn**0.6, waist + 0.6, waist, (waist + chest) / 2, chest, chest - 1)
    breastbone = 0.95 - 0.85 * pose.twist
    clay.limb(
        (pose.hips, neck - 4 * up),
        (0, -2),
        outline,
        costume.torso,
        lambda along, across: costume.front(along, across - breastbone),
        flatness=0.6,
    )
    _head(clay, costume, pose, neck)
    spread = 5 * pose.twist * forward
    _leg(clay, costume, pose.hips + spread, pose.front, -5)
    _leg(clay, costume, pose.hips - spread, pose.back, 6)
    if costume.sash:
        knot = pose.hips + 9 * up + (waist * min(breastbone, 0.8)) * forward
        clay.blob((knot, knot + 1), waist + 2, 3, costume.sash)
        for depth, lag in ((17, -35), (18, -5)):
            trail(clay, knot, depth, [1.8, 2.2, 2.4, 2], pose.sway + lag, costume.sash)
    span = 17 * costume.brawn * pose.twist * forward
    side = 17 * costume.brawn * math.sqrt(1 - 0.6 * square**2)
    grip = _arm(clay, costume, neck - 4 * up + span, neck + pose.lead, (-side * 0.5, 2))
    rear = grip - 40 * turned(pose.blade) if costume.pole else neck + pose.rear
    _arm(clay, costume, neck - 4 * up - span, rear, (side * 0.8, 19))
    if costume.pole:
        _pole(clay, grip, turned(pose.blade))
    if costume.sword:
        _sword(clay, grip, turned(pose.blade), 2)
