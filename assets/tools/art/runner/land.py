"""Dresses silhouettes as ground. Patterns repeat every 64 across and 32 down, and are their own
mirror images, so that pieces join with no seam."""

import numpy as np

from art.kit.arrays import Field, Mask, Picture, Size, Steps, cells, size_of
from art.kit.canvas import blank, cut, outlined, paint, stamp
from art.kit.figure import mould
from art.kit.noise import scatter
from art.kit.pen import Pen
from art.kit.shading import lookup
from art.kit.shapes import grow, shift
from art.kit.sprite import Sprite
from art.runner import shapes
from art.runner.palette import GOLD, INK, LOOKS, WOOD, Look

TUFTS = 4  # Rows of grass above a piece.


def _folded(size: Size) -> tuple[Steps, Steps]:
    x, y = cells(size)
    return np.minimum(x % 64, 63 - x % 64), y % 32


def _strata(x: Steps, y: Steps) -> Steps:
    band = (y + np.rint(4 * np.cos(x * np.pi / 31)).astype(int)) % 32
    steps = np.array([4, *[3] * 9, *[2] * 3, 3, *[2] * 10, 1, 1, 2, 2, 3, 3, 2, 1])[band]
    return np.asarray(steps - ((scatter(x // 2, y, 3) > 0.95) & (steps > 1)))


def _masonry(x: Steps, y: Steps) -> Steps:
    across, down = np.where(y < 16, x, 31 - x), y % 16
    face = 2 + (down < 5) * (scatter(x, y, 4) > down / 5) + (down == 0) * 1
    face = face - (down > 12) - ((scatter(x // 2, y, 5) > 0.95) & (down < 13))
    return np.asarray(np.where((down == 15) | (across == 0), 0, face))


def _crystal(x: Steps, y: Steps) -> Steps:
    reach = x + 2 * np.abs(y - 15.5)
    facet = np.where((reach < 32) == (y < 16), 2, 1) + (np.abs(reach - 32) < 1.6)
    return np.asarray(facet + (reach < 9) + 2 * (scatter(x, y, 6) > 0.992))


PATTERNS = {"coast": _strata, "aqueduct": _masonry, "aurora": _crystal}


def _depth(solid: Mask) -> Field:
    """Pixels from the open air above, or beside. The picture's sides run on."""
    depth = np.zeros(solid.shape)
    near = np.pad(~solid, ((1, 0), (0, 0)), constant_values=True)
    for step in range(24):
        below = near | shift(near, 0, 1)
        near = below | shift(near, 1, 0) | shift(near, -1, 0) if step % 2 else below
        depth += ~near[1:]
    return depth


def dress(solid: Mask, name: str, turfed: bool = True) -> Picture:
    look = LOOKS[name]
    x, y = _folded(size_of(solid))
    steps = PATTERNS[name](x, y)
    if not turfed:
        return cut(lookup(steps, look.rock), solid)
    depth = _depth(solid)
    hem = 9 + 4 * np.abs(np.cos((x + 0.5) * np.pi / 16)) + (scatter(x, x * 0, 7) > 0.6)
    picture = lookup(steps - (depth < hem + 6) - (depth < hem + 3), look.rock)
    blades = 4.4 - depth / 3.2 - 0.9 * (scatter(x, y // 3, 8) > 0.65) * (depth > 1)
    turf = lookup(np.where(depth >= hem - 1, 0, np.maximum(blades, 1)).astype(int), look.turf)
    stamp(picture, cut(turf, depth < hem))
    paint(picture, solid & shift(~solid, 0, -1) & (depth > 2), look.rock[0])
    return cut(picture, solid)


def _tufted(picture: Picture, solid: Mask, look: Look) -> Picture:
    tall = np.pad(solid, ((TUFTS, 0), (0, 0)))
    result = np.pad(picture, ((TUFTS, 0), (0, 0), (0, 0)))
    x, _ = _folded(size_of(tall))
    for height in range(1, TUFTS):
        blades = shift(tall, 0, -height) & ~tall & (scatter(x, x * 0, 9) > 0.4 + 0.16 * height)
        paint(result, blades, look.turf[3])
    return result


def _loop(solid: Mask, name: str, scale: int) -> Picture:
    """A striped track on a frame of rock."""
    look = LOOKS[name]
    outer = shapes.LOOP_RADIUS + shapes.LOOP_WALL
    x, y = shapes.loop_offsets(scale)
    out = np.hypot(x, y) - shapes.LOOP_RADIUS
    around = np.abs(np.arctan2(x, y)) * 16 * scale / np.pi + 0.5
    picture = lookup(PATTERNS[name](*_folded(size_of(solid))) - (out < 35), look.rock)
    stripes = np.where(around % 2 < 1, 2, 4) - (out > 17) - (around % 1 < 0.08)
    steps = np.select([out < 1, out < 4, out < 6, out < 26, out < 27.5], [0, 4, 1, stripes, 0], 2)
    stamp(picture, cut(lookup(steps, look.track), out < 32))
    paint(picture, (np.hypot(x, np.minimum(y, 0)) > outer - 1.3 / scale), look.track[0])
    return cut(picture, solid)


def _tree(name: str) -> Picture:
    look, size = LOOKS[name], (96, 128)
    picture, pen = blank(size), Pen(size, (48, 128))
    _, y = pen.grid()
    lean = 8 if name == "coast" else 0
    mould(picture, pen.limb(5, 3, (0, 2), (-lean, -50), (lean, -92)), WOOD, (y % 7 < 1, WOOD[:3]))
    if name == "coast":
        for side, turn in ((side, turn) for turn in (-62, -28, 8) for side in (1, -1)):
            frond = pen.at(lean, -94, side * turn, (side, 1))
            leaf = frond.blob((0, 0), (14, -13), (32, -6), (39, 12), (39, 12), (22, 0))
            mould(picture, leaf, look.leaves)
        mould(picture, pen.oval(4, -89, 4) | pen.oval(12, -88, 4), GOLD[:4])
    elif name == "aqueduct":
        for x, top, radius in (
            (0, -104, 20),
            (-22, -86, 19),
            (23, -88, 19),
            (-9, -70, 16),
            (14, -68, 15),
        ):
            bumps = [pen.at(x, top, turn).oval(radius - 5, 0, 6) for turn in range(0, 360, 40)]
            mould(picture, pen.oval(x, top, radius - 4) | np.any(bumps, axis=0), look.leaves)
    else:
        for tier in range(5):
            foot, half = -22 - 18 * tier, 34 - 6 * tier
            bough = pen.facet((-half, foot), (0, foot - 31), (half, foot), (0, foot + 4))
            snow = ~shift(bough, 0, 6)
            mould(picture, bough, look.leaves[:3], (snow, look.turf))
    return outlined(picture, look.leaves[0])


def _bush(look: Look) -> Picture:
    size = (48, 24)
    picture, pen = blank(size), Pen(size, (24, 24))
    for x, radius in ((0, 14), (-13, 9), (13, 10)):
        mould(picture, pen.oval(x, -3, radius, radius * 1.2), look.leaves)
    for x, y in ((-14, -8), (-3, -14), (5, -7), (15, -9)):
        paint(picture, grow(pen.oval(x + 0.5, y + 0.5, 0.6)), look.track[2])
        paint(picture, pen.oval(x + 0.5, y + 0.5, 0.6), GOLD[4])
    return outlined(picture, INK)


def _relic(name: str) -> Picture:
    """Something set in the rock: a fossil, a barred window or a crystal."""
    look, size = LOOKS[name], (56, 56)
    picture, pen = blank(size), Pen(size, (28, 28))
    x, y = pen.grid()
    if name == "coast":
        for turn in range(0, 720, 24):
            reach = 2 + turn**2 / 34000
            mould(picture, pen.at(-3, 2, turn).oval(reach, 0, 1.5 + reach * 0.45), look.rock[1:])
    elif name == "aqueduct":
        out = np.hypot(x, np.minimum(y + 4, 0))
        joints = (np.where(y < -4, np.arctan2(y + 4, x) * 13, y) % 8 < 1) & (out < 21)
        mould(picture, (out < 21) & (y < 22), look.rock)
        paint(picture, joints & (y < 22), look.rock[1])
        paint(picture, (out < 13) & (y < 22), INK)
        paint(picture, (out < 13) & (y < 22) & ((x + 1) % 7 < 2), look.track[1])
        mould(picture, pen.slab(-24, 20, 48, 6), look.rock)
    else:
        for turn, length in ((-50, 24), (45, 27), (-8, 38)):
            shard = pen.at(0, 16, turn)
            corners = ((-3, 0), (-7, 9 - length), (0, -length), (7, 9 - length), (3, 0))
            mould(picture, shard.facet(*corners), look.track[:4])
    return outlined(picture, look.rock[0])


def _eaves(name: str) -> Picture:
    """The underside of a high road, to lay over its last rows: dripstone, ivy or icicles."""
    look, size = LOOKS[name], (256, 28)
    picture, pen = blank(size), Pen(size, (0, 6))
    inks = {"coast": look.rock[:4], "aqueduct": look.leaves, "aurora": look.turf}[name]
    mould(picture, pen.slab(-8, -6, 272, 7), look.rock[:4])
    for number, x in enumerate(range(9, 250, 17)):
        length = 5 + number * 7 % 15
        if name == "aqueduct":
            for y in range(0, length, 5):
                mould(picture, pen.oval(x + y % 2 * 3, y, 3.4, 2.8), inks)
        else:
            mould(picture, pen.limb(4.5, 2, (x, -2), (x, length - 2)), inks)
    return outlined(picture, look.rock[0])


def _piece(piece: str, solid: Mask, name: str, scale: int) -> Sprite:
    if piece == "loop":
        picture = _loop(solid, name, scale)
    elif piece in ("rock", "pillar", "pier", "arch"):
        picture = dress(solid, name, turfed=False)
    else:
        picture = _tufted(dress(solid, name), solid, LOOKS[name])
    return Sprite([picture], scale=1, origin=(0, 1 - solid.shape[0] / picture.shape[0]))


def sprites(name: str) -> dict[str, Sprite]:
    made = {
        "tree": Sprite([_tree(name)], scale=1, origin=(0.5, 1)),
        "relic": Sprite([_relic(name)], scale=1),
        "bush": Sprite([_bush(LOOKS[name])], scale=1, origin=(0.5, 1)),
        "eaves": Sprite([_eaves(name)], scale=1, origin=(0, 0.25)),
    }
    for piece, solid in shapes.silhouettes().items():
        made[piece] = _piece(piece, solid, name, 1)
    for piece, solid in shapes.giant_silhouettes().items():
        made[f"{piece}_{100 * shapes.GIANT}"] = _piece(piece, solid, name, shapes.GIANT)
    return made
