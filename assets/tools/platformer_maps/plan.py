"""A level as stretches of text, side by side.

A stretch has the characters of the game's legend, with `.` for nothing, and its last row is the
ground's. `T` is ground from there down, and `V` from there up. A digit stands for one of the
stretch's `things`, which become objects with properties.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

SCREEN_ROWS = 14
UNDERNEATH = {"X": "X", "I": "X", "w": "W", "~": "~"}


@dataclass(frozen=True)
class Thing:
    prefab: str
    properties: dict[str, str | int] = field(default_factory=dict)


def sign(tip: str) -> Thing:
    return Thing("sign", {"tip": tip})


def lift(columns: int, rows: int, period: int, prefab: str = "lift") -> Thing:
    """It goes so many tiles right and down, and is back in `period` ticks."""
    return Thing(prefab, {"travel.x": 32 * columns, "travel.y": 32 * rows, "period": period})


def dragonfly(columns: int, rows: int, period: int) -> Thing:
    return Thing("dragonfly", {"reach.x": 32 * columns, "reach.y": 32 * rows, "period": period})


@dataclass(frozen=True)
class Stretch:
    drawing: str
    things: Sequence[Thing] = ()


@dataclass(frozen=True)
class Level:
    name: str
    title: str
    goal: str
    stretches: Sequence[Stretch]


@dataclass(frozen=True)
class Grid:
    rows: list[str]
    things: list[tuple[int, int, Thing]]


def _filled(column: list[str]) -> list[str]:
    column = [*column, UNDERNEATH.get(column[-1], ".")]
    if "T" in column:
        top = column.index("T")
        column[top:] = ["X" if cell in "T." else cell for cell in column[top:]]
    if "V" in column:
        end = len(column) - column[::-1].index("V")
        column[:end] = ["X" if cell in "V." else cell for cell in column[:end]]
    return column


def lay_out(level: Level, roofed: bool) -> Grid:
    height = max(SCREEN_ROWS - 1, *(len(stretch.drawing.split()) for stretch in level.stretches))
    columns: list[list[str]] = []
    things = []
    for stretch in level.stretches:
        rows = stretch.drawing.split()
        width = max(map(len, rows))
        rows = [""] * (height - len(rows)) + rows
        for cells in zip(*(row.ljust(width, ".") for row in rows), strict=True):
            column = list(cells)
            for y, cell in enumerate(cells):
                if cell.isdigit():
                    things.append((len(columns), y, stretch.things[int(cell) - 1]))
                    column[y] = "."
            if roofed:
                column[0] = "X"
                sags = len(columns) % 17 < 4 or len(columns) % 29 < 6
                column[1] = "X" if column[1] == "." and sags else column[1]
            columns.append(_filled(column))
    return Grid(["".join(row).replace(".", "-") for row in zip(*columns, strict=True)], things)
