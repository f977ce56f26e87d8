"""From a clip's cut-outs to a few frames of one size, with the feet in one place."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from art.kit.arrays import Mask, Picture, Point
from art.kit.canvas import blank, cut, outlined, solid, stamp
from PIL import Image

OUTLINE = (22, 16, 30, 255)
STILL = 0.12  # of the clip's greatest change: less than this is waiting, not acting
LONGEST_LOOP = 60


@dataclass(frozen=True)
class Cutout:
    """The person in one frame: RGBA, cropped, and where its left edge was."""

    picture: Picture
    left: int

    def feet(self) -> float:
        columns = np.nonzero(solid(self.picture)[-max(len(self.picture) // 8, 1) :])[1]
        return self.left + float(columns.min() + columns.max()) / 2

    def middle(self) -> float:
        return self.left + float(np.median(np.nonzero(solid(self.picture))[1]))


@dataclass(frozen=True)
class Strip:
    frames: list[Picture]
    origin: Point  # the feet, in pixels
    strike: int = 0


def _resized(picture: Picture, scale: float) -> Picture:
    size = (max(round(picture.shape[1] * scale), 1), max(round(picture.shape[0] * scale), 1))
    result = np.array(Image.fromarray(picture).resize(size, Image.Resampling.LANCZOS))
    covered = result[..., 3] >= 120
    result[..., 3] = 255
    return cut(result, covered)


def line_up(cutouts: Sequence[Cutout], scale: float, travels: bool) -> Strip:
    """Someone who stays put keeps the place where the feet began, so that a lunge shows."""
    pictures = [_resized(cutout.picture, scale) for cutout in cutouts]
    lefts = [
        round((cutout.left - (cutout.middle() if travels else cutouts[0].feet())) * scale)
        for cutout in cutouts
    ]
    start = min(lefts) - 1
    width = max(x + p.shape[1] for x, p in zip(lefts, pictures, strict=True)) - start + 1
    height = max(len(picture) for picture in pictures) + 2
    frames = [blank((width, height)) for _ in pictures]
    for frame, picture, left in zip(frames, pictures, lefts, strict=True):
        stamp(frame, picture, left - start, height - 1 - len(picture))
    return Strip(frames, (-start, height - 1))


def centred(strip: Strip, height: int) -> Strip:
    """A somersault turns about the body's middle, which is put `height` above the feet."""
    rows = [round(float(np.median(np.nonzero(solid(frame))[0]))) for frame in strip.frames]
    tall = len(strip.frames[0])
    frames = [
        np.pad(frame, ((tall - row, row), (0, 0), (0, 0)))
        for frame, row in zip(strip.frames, rows, strict=True)
    ]
    bottom = max(int(np.nonzero(solid(frame))[0].max()) for frame in frames) + 2
    return Strip([frame[:bottom] for frame in frames], (strip.origin[0], tall + height))


def _changes(masks: Sequence[Mask], reference: Mask) -> list[int]:
    return [int(np.count_nonzero(mask ^ reference)) for mask in masks]


def _busy_span(masks: Sequence[Mask]) -> tuple[int, int]:
    """The last frame before the action, and the first after it."""
    early, late = (np.array(_changes(masks, masks[end])) for end in (0, -1))
    first = int(np.argmax(early >= STILL * early.max())) - 1
    last = len(masks) - int(np.argmax(late[::-1] >= STILL * late.max()))
    return max(first, 0), min(max(last, first), len(masks) - 1)


def _keep(strip: Strip, chosen: Sequence[float], strike: int = 0) -> Strip:
    frames = [outlined(strip.frames[round(index)], OUTLINE) for index in chosen]
    rows, columns = np.nonzero(np.any([solid(frame) for frame in frames], axis=0))
    top, left, right = int(rows.min()), int(columns.min()), int(columns.max()) + 1
    origin = (strip.origin[0] - left, strip.origin[1] - top)
    return Strip([frame[top:, left:right] for frame in frames], origin, strike)


def as_loop(strip: Strip, count: int) -> Strip:
    """One cycle: up to the later frame that is most like the first."""
    masks = [solid(frame) for frame in strip.frames[: LONGEST_LOOP + 1]]
    shortest = len(masks) // 2
    period = shortest + int(np.argmin(_changes(masks[shortest:], masks[0])))
    return _keep(strip, [index * period / count for index in range(count)])


def as_gesture(strip: Strip, count: int) -> Strip:
    first, last = _busy_span([solid(frame) for frame in strip.frames])
    return _keep(strip, list(np.linspace(first, last, count)))


def as_attack(strip: Strip, aim: Point, each_side: int = 3) -> Strip:
    """The strike is the frame that reaches furthest in the direction `aim`."""
    masks = [solid(frame) for frame in strip.frames]
    first, last = _busy_span(masks)
    y, x = np.indices(masks[0].shape)
    reach = x * aim[0] + y * aim[1]
    reach = reach - reach.min()
    furthest = [np.max(reach * (mask & ~masks[0])) for mask in masks[first : last + 1]]
    strike = first + int(np.argmax(furthest))
    before = np.linspace(first, strike, each_side + 2)[1:-1]
    after = np.linspace(strike, last, each_side + 2)[:-1]
    return _keep(strip, [*before, *after], each_side)
