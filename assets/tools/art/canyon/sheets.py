"""The sheets of each gorge, drawn with shapes and written as character grids."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from art.kit.arrays import Mask, cells

SIDE = 20
X, Y = cells((SIDE, SIDE))
ALL = X >= 0
NONE = ~ALL


def patch(left: int, top: int, width: int, height: int) -> Mask:
    return (left <= X) & (left + width > X) & (top <= Y) & (top + height > Y)


def round_hole(x: float, y: float, radius: float) -> Mask:
    return np.asarray(np.hypot(X - x, Y - y) <= radius)


def diamond(x: float, y: float, reach: float) -> Mask:
    return np.asarray(np.abs(X - x) + np.abs(Y - y) <= reach)


def sheet(blocks: Mask, gem: tuple[int, int], explosive: Mask = NONE) -> str:
    grid = np.where(explosive, "*", np.where(blocks, "#", "."))
    grid[gem[1], gem[0]] = "o" if grid[gem[1], gem[0]] == "." else grid[gem[1], gem[0]]
    return "\n".join("".join(row) for row in grid)


def window(x: int, y: int, reach: int) -> str:
    return sheet(~patch(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1), (x, y))


def eye(x: int, y: int, radius: float) -> str:
    """A hole with a fuse round it."""
    fuse = round_hole(x, y, radius + 2) & ~round_hole(x, y, radius + 0.9)
    return sheet(~round_hole(x, y, radius), (x, y), fuse)


def sealed(x: int, y: int, reach: int) -> str:
    """No way through but by shooting."""
    return sheet(ALL, (0, 0), diamond(x, y, reach))


def bars(gap: int, shift: int, upright: bool = True) -> str:
    along = X if upright else Y
    middle = (2 + gap // 2 - shift) % (gap + 2) + gap + 2
    return sheet((along + shift) % (gap + 2) < 2, (middle, 10) if upright else (10, middle))


def lattice(gap: int, shift: int) -> str:
    across, down = ((along + shift) % (gap + 1) == 0 for along in (X, Y))
    middle = (1 + gap // 2 - shift) % (gap + 1) + gap + 1
    return sheet(across | down, (middle, middle), across & down)


def slant(sign: int, width: int) -> str:
    return sheet(np.abs(sign * (X - 9.5) - (Y - 9.5) - 5) > width, (10 + sign * 2, 7))


def cross(width: int, gem: tuple[int, int]) -> str:
    arms = (np.abs(X - Y) < width) | (np.abs(X + Y - 19) < width)
    return sheet(arms, gem, diamond(9.5, 9.5, 2))


def teeth(gap: int, level: int) -> str:
    return sheet(np.abs(Y - level - np.abs(X % 8 - 4)) > gap, (8, level + 4))


def wheel(hub: float) -> str:
    spokes = (np.abs(X - 9.5) < 1) | (np.abs(Y - 9.5) < 1)
    return sheet(~round_hole(9.5, 9.5, 8.6) | spokes, (6, 13), round_hole(9.5, 9.5, hub))


def chequers(side: int, phase: int) -> str:
    return sheet((X // side + Y // side + phase) % 2 == 0, (7, 7 + side * (1 - phase)))


def moving(motion: str, grid: str) -> str:
    return f"{motion}\n{grid}"


def with_pickup(letter: str, grid: str) -> str:
    """In the gem's place."""
    return grid.replace("o", letter)


def blades(count: int, width: float) -> str:
    """A mill's sails, clear of the walls. The gem is between two."""
    turn = np.arctan2(Y - 9.5, X - 9.5) * count
    across = np.abs(np.sin(turn / 2)) * np.hypot(X - 9.5, Y - 9.5) * 2 / count
    sails = (across < width) | round_hole(9.5, 9.5, 1.6)
    gap = np.pi / count
    return sheet(sails, (round(9.5 + 6 * np.cos(gap)), round(9.5 + 6 * np.sin(gap))))


def dawn() -> Sequence[str]:
    return [
        sheet(Y > 13, (10, 9)),
        sheet(X < 7, (11, 9)),
        sheet(~round_hole(9.5, 9.5, 8), (9, 10)),
        sheet(X > 8, (5, 10)),
        sheet(Y < 11, (8, 14)),
        eye(10, 11, 5),
        sheet(patch(7, 0, 6, 20), (15, 10), patch(9, 0, 2, 20)),
        sheet(~diamond(11, 9, 8), (11, 9)),
        bars(7, 0),
        cross(2, (10, 4)),
        window(10, 8, 4),
        sealed(10, 9, 6),
        teeth(4, 7),
        slant(1, 5),
        eye(7, 8, 4.5),
        bars(6, 7, upright=False),
        wheel(2.2),
        window(12, 12, 4),
        sealed(10, 11, 5),
        eye(9, 9, 4),
    ]


def frost() -> Sequence[str]:
    return [
        teeth(4, 7),
        eye(6, 9, 4),
        eye(12, 9, 4),
        bars(5, 5),
        slant(-1, 4),
        sealed(9, 9, 4),
        lattice(6, 4),
        window(6, 6, 3),
        window(10, 11, 3),
        wheel(1.6),
        chequers(5, 0),
        teeth(3, 10),
        cross(3, (16, 10)),
        sealed(13, 10, 4),
        bars(4, 3, upright=False),
        slant(1, 3),
        eye(8, 12, 3.2),
        lattice(5, 2),
        sealed(8, 8, 3),
        window(10, 10, 2),
    ]


def ember() -> Sequence[str]:
    return [
        eye(10, 10, 4),
        chequers(5, 1),
        sealed(10, 8, 4),
        window(14, 8, 3),
        slant(1, 3),
        lattice(4, 0),
        teeth(2, 8),
        eye(6, 12, 3),
        sealed(8, 12, 3),
        bars(3, 1),
        wheel(1),
        window(12, 6, 2),
        chequers(4, 0),
        cross(4, (3, 10)),
        sealed(7, 9, 3),
        slant(-1, 3),
        eye(12, 12, 2.6),
        bars(3, 2, upright=False),
        sealed(11, 9, 2),
        window(9, 9, 2),
    ]


def fern() -> Sequence[str]:
    return [
        moving("right", sheet(patch(2, 0, 4, 20), (11, 10))),
        moving("left", sheet(patch(12, 0, 6, 20), (7, 10))),
        moving("up", sheet(patch(0, 12, 20, 6), (9, 7))),
        with_pickup("T", window(10, 10, 5)),
        moving("right", bars(8, 0)),
        moving("down", bars(8, 0, upright=False)),
        moving("left", window(8, 10, 5)),
        teeth(4, 7),
        moving("up", window(11, 8, 5)),
        moving("right", sheet(~diamond(10, 10, 8), (10, 10))),
        with_pickup("T", slant(1, 5)),
        moving("left", bars(6, 3)),
        sealed(10, 10, 5),
        moving("down", teeth(4, 7)),
        moving("right", eye(12, 9, 5)),
        moving("up", lattice(9, 0)),
        moving("left", window(7, 12, 4)),
        moving("down", window(12, 8, 4)),
        moving("right", slant(-1, 5)),
        with_pickup("T", eye(10, 10, 4.5)),
    ]


def floe() -> Sequence[str]:
    """A wall with no way through follows each pickup of bursts, but has a fuse in one corner."""
    return [
        eye(10, 10, 5),
        with_pickup("B", window(10, 10, 4)),
        sealed(14, 13, 3),
        sealed(6, 7, 3),
        bars(6, 5),
        moving("left", window(8, 9, 4)),
        chequers(5, 0),
        with_pickup("B", eye(7, 9, 4)),
        sealed(13, 6, 3),
        lattice(6, 4),
        sealed(7, 13, 3),
        moving("up", bars(6, 3, upright=False)),
        slant(-1, 4),
        with_pickup("B", window(12, 11, 4)),
        sealed(6, 8, 3),
        moving("right", chequers(5, 1)),
        teeth(3, 10),
        cross(3, (16, 10)),
        moving("down", eye(9, 11, 4)),
        with_pickup("T", window(10, 10, 3)),
    ]


def mills() -> Sequence[str]:
    return [
        moving("clockwise", blades(2, 1)),
        moving("anticlockwise", blades(2, 2)),
        moving("clockwise", blades(3, 1.2)),
        with_pickup("T", window(10, 10, 4)),
        moving("clockwise", sheet(X < 8, (13, 10))),
        moving("anticlockwise", blades(4, 1)),
        moving("clockwise", eye(13, 10, 5)),
        sealed(10, 10, 4),
        moving("anticlockwise", slant(1, 4)),
        moving("left", window(8, 8, 4)),
        moving("clockwise", wheel(1.6)),
        with_pickup("B", eye(9, 11, 4)),
        moving("anticlockwise", sheet(~patch(6, 0, 8, 20), (9, 6))),
        moving("clockwise", blades(3, 2)),
        moving("up", bars(6, 3, upright=False)),
        moving("anticlockwise", eye(7, 7, 4.5)),
        moving("clockwise", blades(4, 1.6)),
        moving("anticlockwise", window(12, 11, 4)),
        moving("clockwise", cross(2, (10, 4))),
        with_pickup("T", window(10, 10, 3)),
    ]


def gloam() -> Sequence[str]:
    """Wide gaps, since the gorge itself is never still."""
    return [
        sheet(Y > 12, (10, 8)),
        with_pickup("L", eye(10, 10, 6)),
        sheet(X < 8, (13, 10)),
        sheet(X > 11, (6, 10)),
        bars(8, 0, upright=False),
        moving("up", sheet(patch(0, 12, 20, 8), (10, 6))),
        window(10, 9, 5),
        with_pickup("L", slant(1, 6)),
        moving("clockwise", blades(2, 2)),
        teeth(4, 7),
        sheet(patch(7, 0, 6, 20), (15, 10), patch(9, 0, 2, 20)),
        moving("down", bars(7, 2, upright=False)),
        eye(10, 8, 5),
        moving("anticlockwise", blades(3, 1.2)),
        slant(-1, 5),
        with_pickup("L", window(10, 11, 4)),
        cross(2, (10, 4)),
        moving("left", window(9, 10, 5)),
        teeth(4, 8),
        with_pickup("L", eye(10, 10, 5)),
    ]


def furnace() -> Sequence[str]:
    return [
        eye(10, 10, 4),
        moving("left", chequers(5, 1)),
        with_pickup("B", window(12, 8, 3)),
        sealed(7, 12, 3),
        moving("clockwise", blades(4, 1.6)),
        slant(1, 3),
        moving("up", lattice(6, 0)),
        with_pickup("L", eye(7, 12, 3.5)),
        moving("anticlockwise", eye(12, 12, 4)),
        teeth(3, 8),
        sealed(10, 8, 4),
        moving("right", bars(5, 1)),
        moving("clockwise", wheel(1)),
        with_pickup("T", window(12, 7, 3)),
        moving("down", window(8, 11, 3)),
        cross(4, (3, 10)),
        moving("anticlockwise", slant(-1, 3)),
        sealed(11, 9, 3),
        moving("left", eye(8, 8, 3.5)),
        with_pickup("L", window(10, 10, 3)),
    ]


def write(folder: Path) -> None:
    gorges: Sequence[Callable[[], Sequence[str]]] = (
        dawn,
        frost,
        ember,
        fern,
        floe,
        mills,
        gloam,
        furnace,
    )
    folder.mkdir(parents=True, exist_ok=True)
    for gorge in gorges:
        (folder / f"{gorge.__name__}.txt").write_text("\n\n".join(gorge()) + "\n", encoding="utf-8")
