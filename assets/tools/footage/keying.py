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
STEEPEST_GLARE = 5.0  # levels of colour from a pixel to the next; an outline is steeper
GLARE_REACH = 12  # pixels over which the wall's colour is taken to stay much the same
GAMMA = 2.4
# Of linear light, from the primaries of ordinary video (BT.709) to those of HDR (BT.2020).
TO_WIDE = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])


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


def _against(colours: Picture | Field, wall: Field) -> tuple[Field, Field]:
    """How far each hue goes toward the wall's, and how far to one side, as shares of the wall's."""
    axis, hues = _hue(wall), _hue(colours)
    length = np.linalg.norm(axis)
    along = hues @ (axis / length)
    aside = np.sqrt(np.maximum(np.einsum("...c,...c", hues, hues) - along**2, 0))
    return along / length, aside / length


def likeness(frame: Picture, wall: Field) -> Field:
    """1 for the wall's hue and 0 for grey. Against a red wall, this is redness."""
    along, aside = _against(frame, wall)
    return np.asarray(along - aside)


def _around(values: Field) -> Field:
    """The sum of each pixel and its eight neighbours."""
    padded = np.pad(values, [(1, 1), (1, 1)] + [(0, 0)] * (values.ndim - 2), mode="edge")
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:])


def _flood(seeds: Mask, passable: Mask) -> Mask:
    while (wider := grow(seeds) & passable).sum() > seeds.sum():
        seeds = wider
    return seeds


def _smooth_patches(colours: Field, pale: Mask, wall: Mask) -> Mask:
    """The parts of `pale` that fade into the wall. Skin against a red wall is as pale, but has
    an outline nearly all the way round, even where movement blurs some of it."""
    steep = np.hypot(*np.gradient(colours, axis=(0, 1))).max(axis=2) > STEEPEST_GLARE
    passable = pale & ~steep
    seeds = passable & grow(wall & ~steep)
    patches = np.zeros_like(pale)
    while seeds.any():
        start = np.zeros_like(pale)
        start.flat[seeds.argmax()] = True
        patch = _flood(start, passable)
        outline = grow(patch, 4) & wall & steep
        if np.count_nonzero(patch & seeds) > np.count_nonzero(outline) + 2 * GLARE_REACH:
            patches |= patch
        seeds &= ~patch
    return patches


def _without_glare(frame: Picture, mask: Mask, wall: Field) -> Mask:
    """Drops what a lamp or the sun has washed out to a paler shade of the wall."""
    if not mask.any():
        return mask
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    box = np.s_[max(rows[0] - 8, 0) : rows[-1] + 9, max(columns[0] - 8, 0) : columns[-1] + 9]
    part, filmed = mask[box], frame[box].astype(np.float32)
    along, aside = _against(filmed, wall)
    tinted = (aside < 0.1 + along / 2) & (filmed.sum(axis=2) > wall.sum())
    glare = _smooth_patches(_around(filmed) / 9, part & tinted, ~part)
    if not glare.any():
        return mask
    # Beside the person's outline, and in gaps that the person closes off, it is told by colour.
    for _ in range(3):
        near, weight = filmed * glare[..., None], glare.astype(np.float32)
        for _ in range(GLARE_REACH // 3):
            near, weight = _around(near), _around(weight)
        difference = np.abs(near / np.maximum(weight, 1)[..., None] - filmed).max(axis=2)
        glare |= part & tinted & (weight > 0) & (difference < LEAST_CONTRAST)
    result = mask.copy()
    result[box] &= ~glare
    return result


def _without_bands(mask: Mask, fullness: float) -> Mask:
    """Drops rows that are all but full: a floor, a ceiling, or a rail behind the person."""
    full = np.concatenate([[False], mask.mean(axis=1) >= fullness, [False]])
    result = mask.copy()
    for start, end in np.flatnonzero(full[1:] != full[:-1]).reshape(-1, 2):
        band = result[start:end]
        if start < BLOCK or end > len(mask) - BLOCK:
            band[:] = False
        elif band[:, 0].all() and band[:, -1].all():
            band &= mask[start - 3] | mask[end + 2]
        # Any other has wall at an end, so it is the person, who nearly fills the picture.
    return result


def _without_surroundings(mask: Mask) -> Mask:
    """Drops the floor, and whatever shows past the wall's ends."""
    return np.asarray(_without_bands(mask, 0.9) & _without_bands(mask.T, 0.97).T)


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
    smooth = _without_surroundings(_around(rough.astype(np.float32)) >= 5)
    return _sharpen_edge(frame, _main_shape(_without_glare(frame, smooth, wall)))


def _widened(colours: Picture | Field) -> Field:
    return np.asarray(((colours / 255) ** GAMMA @ TO_WIDE.T) ** (1 / GAMMA) * 255)


def hdr_subject_mask(frame: Picture, wall: Field, threshold: float = DEFAULT_THRESHOLD) -> Mask:
    """For a frame that was converted from HDR, which magnifies the video's faults in a strong
    colour. They are small again in the primaries that it was filmed in, but for a wider edge."""
    wide = _widened(frame).round().astype(np.uint8)
    return _sharpen_edge(frame, subject_mask(wide, _widened(wall), threshold))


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
