"""A map being laid out: tiles by name, and the objects on them."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

Cell = tuple[int, int]


def area(left: int, top: int, right: int, bottom: int) -> list[Cell]:
    """Both corners are included."""
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def border(left: int, top: int, right: int, bottom: int) -> list[Cell]:
    return [
        (x, y)
        for x, y in area(left, top, right, bottom)
        if x in (left, right) or y in (top, bottom)
    ]


def oval(centre: Cell, across: float, down: float) -> list[Cell]:
    x, y = centre
    around = area(x - int(across), y - int(down), x + int(across), y + int(down))
    return [(a, b) for a, b in around if ((a - x) / across) ** 2 + ((b - y) / down) ** 2 <= 1]


def trail(corners: Sequence[Cell], width: int) -> Iterator[Cell]:
    """The cells under a square brush, whose top left corner follows straight lines."""
    for (x, y), (to_x, to_y) in pairwise(corners):
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(steps + 1):
            left, top = x + (to_x - x) * step // steps, y + (to_y - y) * step // steps
            yield from area(left, top, left + width - 1, top + width - 1)


class Plan:
    def __init__(self, columns: int, rows: int, tile: str) -> None:
        self.columns, self.rows = columns, rows
        self.tiles = dict.fromkeys(area(0, 0, columns - 1, rows - 1), tile)
        self.objects: list[tuple[str | int, ...]] = []

    def lay(self, tile: str, cells: Sequence[Cell], over: Sequence[str] = ()) -> None:
        """With `over`, only on those tiles."""
        for cell in cells:
            if cell in self.tiles and (not over or self.tiles[cell] in over):
                self.tiles[cell] = tile

    def add(self, kind: str, *cells: Cell) -> None:
        self.objects += [(kind, *cell) for cell in cells]

    def hide(self, kind: str, tile: str, *cells: Cell) -> None:
        self.lay(tile, cells)
        self.add(kind, *cells)

    def patrol(self, start: Cell, end: Cell) -> None:
        self.objects.append(("soldier", *start, *end))

    def notice(self, tile: str, cell: Cell, text: str) -> None:
        self.lay(tile, [cell])
        self.say("notice", cell, text)

    def say(self, kind: str, cell: Cell, text: str) -> None:
        """Each further line of a villager's text is a notice on its cell."""
        for number, words in enumerate(text.splitlines()):
            self.objects.append(("notice" if number else kind, *cell, "", "", words))

    def show_faces(self, top: str, face: str) -> None:
        """Turns the southern edge of a raised tile into its face."""
        raised = {cell for cell, tile in self.tiles.items() if tile == top}
        self.lay(face, [(x, y) for x, y in raised if self.tiles.get((x, y + 1), top) != top])

    def write(self, folder: Path, name: str, ids: Mapping[str, int]) -> None:
        grid = [[ids[self.tiles[x, y]] for x in range(self.columns)] for y in range(self.rows)]
        objects = [("type", "x", "y", "to_x", "to_y", "text"), *self.objects]
        for ending, rows in ((".csv", grid), (".objects.csv", objects)):
            with (folder / f"{name}{ending}").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, lineterminator="\n").writerows(rows)
