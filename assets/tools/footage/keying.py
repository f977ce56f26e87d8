"""Telling the person from the wall.

Colours are compared without their brightness, so that uneven light and shadows on the wall are
still wall.
"""

import numpy as np
from art.kit.arrays import Field, Mask, Picture
from art.kit.shapes import grow, shrink

DEFAULT_THRESHOLD = 0.6
BLACK_LIFT = 10  # keeps the noise of dark pixels from looking like colour
PALEST_WALL = 0.12  # distance from grey; skin is about as far
LEAST_CONTRAST = 20  # levels of brightness that noise does not reach
BLOCK = 4


def _hue(colours: Picture | Field) -> Field:
    """How each colour departs from grey."""
    lifted = colours.astype(np.float32) + BLACK_LIFT
    return np.asarray(lifted / (lifted @ np.ones(3, np.float32))[..., None] - np.float32(1 / 3))


def is_vivid(wall: Field) -> bool:
    return bool(np.linalg.norm(_hue(wall)) >= PALEST_WALL)


def find_wall(frame: Picture) -> Field:
    """The commonest strong hue of the frame, as a colour; grey if little of it has one."""
    pixels = frame[::4, ::4].reshape(-1, 3)
    hues = _hue(pixels)
    vivid = np.linalg.norm(hues, axis=1) >= PALEST_WALL
    if vivid.mean() < 0.25:
        return np.full(3, 128.0)
    angles = np.arctan2(hues[:, 1] - hues[:, 2], hues[:, 0] * 3**0.5)
    near = [vivid & (np.cos(angles - step * np.pi / 12) > 0.95) for step in range(24)]
    return np.asarray(np.median(pixels[max(near, key=np.count_nonzero)], axis=0))


def likeness(frame: Picture, wall: Field) -> Field:
    """1 for the wall's hue and 0 for grey. Against a red wall, this is redness."""
    axis, hues = _hue(wall), _hue(frame)
    length = np.linalg.norm(axis)
    along = hues @ (axis / length)
    aside = np.sqrt(np.maximum(np.einsum("...c,...c", hues, hues) - along**2, 0))
    return np.asarray((along - aside) / length)


def _around(values: Field) -> Field:
    """The sum of each pixel and its eight neighbours."""
    padded = np.pad(values, [(1, 1), (1, 1)] + [(0, 0)] * (values.ndim - 2), mode="edge")
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])


def _without_surroundings(mask: Mask) -> Mask:
    """Drops the floor, and whatever shows past the wall's ends."""
    mask = mask & (mask.mean(axis=1) < 0.9)[:, None] & (mask.mean(axis=0) < 0.97)[None, :]
    return np.asarray(mask)


def _main_shape(mask: Mask) -> Mask:
    """The thickest shape and all that joins it, which leaves out marks on the wall."""
    height, width = mask.shape
    padded = np.pad(mask, ((0, -height % BLOCK), (0, -width % BLOCK)))
    blocks = np.asarray(padded.reshape(-1, BLOCK, padded.shape[1] // BLOCK, BLOCK).any(axis=(1, 3)))
    blocks[[0, -1]] = blocks[:, [0, -1]] = False
    shape = blocks
    while (thinner := shrink(shape)).any():
        shape = thinner
    passable = grow(blocks)
    while (wider := grow(shape, 2) & passable).sum() > shape.sum():
        shape = wider
    return np.asarray(mask & shape.repeat(BLOCK, 0).repeat(BLOCK, 1)[:height, :width])


def _sharpen_edge(frame: Picture, mask: Mask) -> Mask:
    """Video keeps colour at half size, which blurs the edge. Brightness shows where it was."""
    brightness = frame.astype(np.float32) @ np.array([0.3, 0.59, 0.11], np.float32)

    def nearby(where: Mask) -> Field:
        weight = _around(_around(where.astype(np.float32)))
        return np.asarray(_around(_around(brightness * where)) / np.maximum(weight, 1e-3))

    inner, outer = shrink(mask), grow(mask)
    person, wall = nearby(inner), nearby(~outer)
    unsure = outer & ~inner & grow(inner, 2) & (np.abs(person - wall) > LEAST_CONTRAST)
    return np.where(unsure, np.abs(brightness - person) < np.abs(brightness - wall) * 1.5, mask)


def subject_mask(frame: Picture, wall: Field, threshold: float = DEFAULT_THRESHOLD) -> Mask:
    rough = likeness(frame, wall) < threshold
    smooth = _around(rough.astype(np.float32)) >= 5
    return _sharpen_edge(frame, _main_shape(_without_surroundings(smooth)))


def clean_fringe(frame: Picture, mask: Mask) -> Picture:
    """RGBA, in which the edge, tinted by the wall, has the colours of the pixels within it."""
    colours = frame.astype(np.float32)
    known = shrink(mask, 2) | (shrink(mask) & ~grow(shrink(mask, 2), 2))
    for _ in range(3):
        weight = _around(known.astype(np.float32))
        fill = mask & ~known & (weight > 0)
        colours[fill] = _around(colours * known[..., None])[fill] / weight[fill, None]
        known = known | fill
    return np.dstack([colours * mask[..., None], mask * 255]).astype(np.uint8)
