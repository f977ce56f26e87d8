"""Bakes a collision image from a silhouette.

The outline is traced and cut at its sharp corners, and each stretch is smoothed on its own. So a
curve has even angles despite its pixel steps, and a ledge is level right up to its edge.
"""

import math
from collections.abc import Iterator

import numpy as np

from art.kit.arrays import Field, Mask, Picture

Edge = tuple[int, int, int]  # The pixel that it borders, and its heading.

# Right, down, left and up. An edge has its pixel on the right hand, as a runner has the ground.
HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))
CORNER_REACH = 6
CORNER_DEGREES = 48
SMOOTHING_REACH = 18
DEPTH = 3  # How many pixels under the surface get its angle too.
ANGLE_STEP = 32  # Of 65,536 to the turn; finer angles would only make the file larger.


def _outlines(solid: Mask) -> Iterator[list[Edge]]:
    padded = np.pad(solid, 1)
    height, width = solid.shape
    left: set[Edge] = set()
    for heading, (dx, dy) in enumerate(HEADINGS):
        outside = padded[1 - dx : 1 - dx + height, 1 + dy : 1 + dy + width]
        left |= {(int(x), int(y), heading) for y, x in np.argwhere(solid & ~outside)}
    for edge in sorted(left):
        outline = []
        while edge in left:
            left.remove(edge)
            outline.append(edge)
            x, y, heading = edge
            dx, dy = HEADINGS[heading]
            if not padded[y + dy + 1, x + dx + 1]:
                edge = (x, y, (heading + 1) % 4)
            elif padded[y + dy - dx + 1, x + dx + dy + 1]:
                edge = (x + dx + dy, y + dy - dx, (heading - 1) % 4)
            else:
                edge = (x + dx, y + dy, heading)
        if outline:
            yield outline


def _sharp_corners(steps: Field) -> list[int]:
    """The steps before which the outline turns sharply, and more than it does nearby."""
    ahead = np.sum([np.roll(steps, -i) for i in range(CORNER_REACH)], axis=0)
    turn = np.abs(np.angle(ahead * np.conj(np.roll(ahead, CORNER_REACH))))
    corners: list[int] = []
    for index in np.argsort(-turn, kind="stable"):
        if turn[index] < math.radians(CORNER_DEGREES):
            break
        gaps = (abs(index - other) for other in corners)
        if all(min(gap, len(steps) - gap) >= CORNER_REACH for gap in gaps):
            corners.append(int(index))
    return sorted(corners)


def _directions(outline: list[Edge]) -> Field:
    """The smoothed direction of each edge, as a complex number."""
    steps = np.array([complex(*HEADINGS[heading]) for _, _, heading in outline])
    kernel = np.hanning(2 * SMOOTHING_REACH + 3)[1:-1]
    corners = _sharp_corners(steps)
    if not corners:
        return np.convolve(np.pad(steps, SMOOTHING_REACH, mode="wrap"), kernel, "valid")
    stretches = np.split(np.roll(steps, -corners[0]), [at - corners[0] for at in corners[1:]])
    smooth = [np.convolve(np.pad(part, SMOOTHING_REACH), kernel, "valid") for part in stretches]
    return np.roll(np.concatenate(smooth), corners[0])


def surface_angles(solid: Mask) -> Field:
    """In turns, clockwise from a floor; 0 deep inside."""
    found = np.zeros(solid.shape, dtype=complex)
    for outline in _outlines(solid):
        for (x, y, _), direction in zip(outline, _directions(outline), strict=True):
            unit = direction / max(abs(direction), 1e-9)
            # The pixel at a corner takes the face that is more of a floor.
            if found[y, x] == 0 or unit.real > found[y, x].real:
                found[y, x] = unit
    for _ in range(DEPTH):
        around = np.pad(found, 1)
        for beside in (around[:-2, 1:-1], around[1:-1, :-2], around[1:-1, 2:], around[2:, 1:-1]):
            found = np.where(solid & (found == 0), beside, found)
    return np.asarray(np.angle(found) / math.tau)


def collision_image(solid: Mask) -> Picture:
    angle = np.rint(surface_angles(solid) * 65536 / ANGLE_STEP).astype(int) * ANGLE_STEP % 65536
    image = np.stack([angle * 0, angle >> 8, angle & 255, angle * 0 + 255], axis=-1)
    return np.where(solid[..., None], image, 255).astype(np.uint8)
