"""The thicket around the field, which hides where the lanes wrap, and its two boards."""

from art.crossing.palette import INK, LEAF, PINK, SHADOW, STONE, WOOD
from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, cut, dot, outlined, paint, solid, stamp, stencil
from art.kit.colour import WHITE
from art.kit.noise import dice, smooth
from art.kit.shading import lookup, sphere
from art.kit.shapes import box, grow, rim
from art.kit.sprite import Sprite

SIZE = (320, 224)
FIELD = (56, 8, 208, 208)


def _board() -> Picture:
    size = (48, 154)
    x, y = cells(size)
    plate = box(size, 1, 1, 46, 152, chamfer=2)
    board = cut(lookup(1 + (smooth(x / 14, y * 1.1, 3) > 0.8), WOOD), plate)
    paint(board, plate & (y % 19 == 0), WOOD[0])
    paint(board, rim(plate, 2), WOOD[2])
    paint(board, rim(plate), WOOD[3])
    for left in (4, 42):
        for top in (4, 148):
            bar(board, left, top, 2, 2, STONE[2])
    return outlined(board, INK)


def _frame() -> Picture:
    random = dice(11)
    hole = box(SIZE, *FIELD)
    thicket = stencil(~hole, LEAF[0])
    left, top, width, height = FIELD
    for x, y in zip(random.randint(-4, 324, 2600), random.randint(-4, 228, 2600), strict=True):
        away = max(left - x, x - left - width, top - y, y - top - height)
        radius = min(random.uniform(4, 8), away + 1.5)
        if radius >= 3:
            clump = sphere((18, 18), radius, LEAF[: 5 if away < 26 else 4])
            stamp(thicket, outlined(clump, LEAF[0]), x - 9, y - 9)
    for x, y in zip(random.randint(0, 320, 260), random.randint(0, 224, 260), strict=True):
        if not hole[y, x]:
            dot(thicket, x, y, PINK[random.randint(3)])
    frame = stencil(grow(solid(thicket), 2), SHADOW)
    stamp(frame, thicket)
    for x in (4, 268):
        stamp(frame, _board(), x, 34)
    return frame


def sprites() -> dict[str, Sprite]:
    return {"frame": Sprite([_frame()]), "shade": Sprite([blank((8, 8), WHITE)], scale=56)}
