"""Lays out a second-edition track and writes its files. Lengths are in cells, unless in units.

A place on the road is given as a column and a row near it, and how far to the right of its middle.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypeAlias

import numpy as np

from art.kart.tracks import GATE_REACH, STEP, evenly, write_csv
from art.kit.arrays import Field, Point

Keys: TypeAlias = Mapping[str, object]

CELL = 64
GATE_SPACING = 12
NODE_SPACING = 3
RAMP_RISE, RAMP_LENGTH = 64, 3
EVERY_LINE = range(8)
# How much each line cuts a bend, and how far to the right it keeps. The first is the middle.
HABITS = [(0, 0), (1, 0), (1, 0.4), (0.8, -0.5), (0.5, 0.8), (0.4, -0.9), (0, 0.5), (0, -0.4)]


def blurred(loop: Field, cells: float) -> Field:
    kept = np.exp(-2 * (np.pi * np.fft.fftfreq(len(loop), STEP) * cells) ** 2)
    return np.fft.ifft(np.fft.fft(loop, axis=0) * kept[:, None], axis=0).real


class Road:
    """Points a STEP apart, each a column, a row and a height."""

    def __init__(self, points: Field, half_width: float) -> None:
        self.points = points
        self.half_width = np.full(len(points), half_width)
        self.missing = np.zeros(len(points), dtype=bool)
        way = np.gradient(points[:, :2], axis=0)
        self.way = way / np.hypot(*way.T)[:, None]
        self.right = self.way[:, ::-1] * (-1, 1)
        self.aims: list[tuple[int, float, Sequence[int]]] = []

    def nearest(self, place: Point) -> int:
        return int(np.hypot(*(self.points[:, :2] - place).T).argmin())

    def spot(self, place: Point, right: float = 0, ahead: float = 0) -> Point:
        at = self.nearest(place)
        column, row = self.points[at, :2] + self.right[at] * right + self.way[at] * ahead
        return round(float(column), 1), round(float(row), 1)

    def past(self, place: Point) -> Field:
        """How far along the road from a place each point is."""
        return (np.arange(len(self.points)) - self.nearest(place)) * STEP

    def near(self, place: Point, length: float) -> Field:
        """1 within `length` of a place, and falling smoothly to 0 over three cells more."""
        share = np.clip((length + 3 - np.abs(self.past(place))) / 3, 0, 1)
        return np.asarray(share * share * (3 - 2 * share))

    def dip(self, place: Point, length: float, height: float) -> None:
        self.points[:, 2] += (height - self.points[:, 2]) * self.near(place, length)

    def widen(self, place: Point, length: float, half_width: float) -> None:
        self.half_width += (half_width - self.half_width) * self.near(place, length)

    def ramp(self, lip: Point) -> None:
        past = self.past(lip)
        self.points[:, 2] += RAMP_RISE * np.clip(1 + past / RAMP_LENGTH, 0, 1) * (past <= 0.5)

    def gap(self, edge: Point, length: int) -> None:
        past = self.past(edge)
        self.missing |= (past > 0.5) & (past < length + 0.5)

    def aim(self, place: Point, right: float, lines: Sequence[int] = EVERY_LINE[1:]) -> None:
        """Bends some of the rivals' lines through a place."""
        self.aims.append((self.nearest(place), right, lines))

    def line(self, number: int, offsets: Field) -> Field:
        for at, right, lines in self.aims:
            pull = np.exp(-(((np.arange(len(offsets)) - at) * STEP / 6) ** 4))
            offsets = offsets + (right - offsets) * pull * (number in lines)
        points = self.points[:, :2] + self.right * offsets[:, None]
        return np.where(self.missing[:, None], np.nan, points)


class Course:
    def __init__(
        self,
        side: int,
        corners: Sequence[tuple[int, int, int]],
        half_width: float,
        rounding: float = 3.6,
    ) -> None:
        """`corners` are columns, rows and heights, from the start line."""
        self.side = side
        loop = evenly(blurred(evenly(np.array(corners, dtype=float)), rounding))
        self.main = Road(loop, half_width)
        self.branch: Road | None = None
        self.takers: Sequence[int] = ()
        self.fork = self.join = 0
        self.pads: list[Point] = []
        self.features: list[Keys] = []
        self.props: list[Keys] = []

    def add(self, kind: str, at: Point, to: Point | None = None, **keys: object) -> None:
        ends = {"at": at, "to": to} if to else {"at": at}
        on_map = {key: np.clip(end, 0, self.side - 1).tolist() for key, end in ends.items()}
        self.features.append({"kind": kind, **on_map, **keys})

    def across(self, kind: str, place: Point, left: float, right: float, **keys: object) -> None:
        self.add(kind, self.main.spot(place, left), self.main.spot(place, right), **keys)

    def along(self, kind: str, start: Point, end: Point, right: float, **keys: object) -> None:
        self.add(kind, self.main.spot(start, right), self.main.spot(end, right), **keys)

    def crates(self, *places: Point) -> None:
        for place in places:
            self.across("crates", place, -1.8, 1.8, count=5)

    def pad(self, place: Point, right: float, lines: Sequence[int]) -> None:
        self.pads.append(self.main.spot(place, right))
        self.main.aim(place, right, lines)

    def prop(self, mesh: str, place: Point, height: float, rotation: float = 0) -> None:
        x, y = (np.array(place) - (self.side - 1) / 2) * (CELL, -CELL)
        x, y = round(x), round(y)
        self.props.append({"mesh": mesh, "x": x, "y": y, "z": height, "rotation": rotation})

    def open_between(self, fork: Point, join: Point) -> None:
        """Leaves a stretch without checkpoints."""
        self.fork, self.join = self.main.nearest(fork), self.main.nearest(join)

    def shortcut(self, corners: Sequence[Point], half_width: float, takers: Sequence[int]) -> Road:
        self.open_between(corners[0], corners[-1])
        ends = self.main.points[[self.fork, self.join]]
        flat = np.array([ends[0, :2], *corners[1:-1], ends[1, :2]])
        lengths = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(flat, axis=0).T))])
        wanted = np.arange(0, lengths[-1], STEP)
        heights = np.interp(wanted, [4, lengths[-1] - 4], ends[:, 2])
        points = np.stack([*(np.interp(wanted, lengths, part) for part in flat.T), heights], axis=1)
        self.branch, self.takers = Road(points, half_width), takers
        for start, end in pairwise(flat.round(1).tolist()):
            self.add("dirt", start, end, radius=round((half_width + 0.6) * CELL))
        return self.branch

    def heights(self) -> Field:
        rows, columns = np.mgrid[: self.side, : self.side]
        total, weight = np.zeros((2, self.side, self.side))
        for road in filter(None, (self.main, self.branch)):
            away = np.hypot(
                columns[..., None] - road.points[:, 0], rows[..., None] - road.points[:, 1]
            )
            at = away.argmin(axis=2)
            inside = np.maximum(road.half_width[at] - away.min(axis=2), 0) * ~road.missing[at]
            total += inside * road.points[at, 2]
            weight += inside
        return np.where(weight > 0, np.rint(total / np.maximum(weight, 1e-9)), -1)

    def line(self, number: int) -> Field:
        main = self.main
        cut, lane = HABITS[number]
        inward = ((blurred(main.points[:, :2], 3) - main.points[:, :2]) * main.right).sum(axis=1)
        room = np.maximum(main.half_width - 1.7, 0.3)
        points = main.line(number, np.clip(cut * inward + lane, -room, room))
        if self.branch is None or number not in self.takers:
            return points
        branch = self.branch.line(number, np.zeros(len(self.branch.points)))
        return np.vstack([points[: self.fork], branch, points[self.join :]])

    def nodes(self, ground: Field) -> Iterator[tuple[float, ...]]:
        """Nodes are whole cells, so each is put where its line passes nearest to one."""
        spacing = round(NODE_SPACING / STEP)
        for number in EVERY_LINE:
            points = self.line(number)
            for start in range(3, len(points) - spacing // 2, spacing):
                near = points[start : start + spacing * 2 // 3]
                cells = [
                    (np.hypot(*(point - point.round())), *point.round().astype(int))
                    for point in near[~np.isnan(near[:, 0])]
                ]
                if found := [cell for cell in cells if ground[cell[2], cell[1]] >= 0]:
                    yield (*min(found)[1:], number)

    def checkpoints(self) -> Iterator[Iterable[float]]:
        count = len(self.main.points)
        margin = round(1.5 / STEP)
        stretches = [(0, self.fork - margin, True), (self.join + margin, count, False)]
        for start, end, closed in stretches:
            gates = round((end - start) * STEP / GATE_SPACING) + closed
            for at in np.linspace(start, end, gates, endpoint=closed).astype(int):
                middle, out = self.main.points[at, :2], self.main.right[at] * GATE_REACH
                yield np.clip(np.rint([*(middle - out), *(middle + out)]), 0, self.side - 1)

    def write(self, folder: Path, name: str, level: Keys, race: Keys) -> None:
        ground = self.heights()
        ends = "from_column,from_row,to_column,to_row"
        write_csv(folder / f"{name}.csv", "", ground)
        write_csv(folder / f"{name}.nodes.csv", "column,row,line", self.nodes(ground))
        write_csv(folder / f"{name}.checkpoints.csv", ends, self.checkpoints())
        write_csv(folder / f"{name}.pads.csv", "column,row", np.rint(self.pads))
        tables = {table: f"{name}.{table}.csv" for table in ("nodes", "checkpoints", "pads")}
        world = {
            **level,
            "terrain": {"heightmap": f"{name}.csv", "side_length": CELL * (self.side - 1)},
            "race": {**tables, **race, "features": self.features},
            "props": self.props,
        }
        (folder / f"{name}.json").write_text(laid_out(world) + "\n", encoding="utf-8")


def laid_out(value: object, indent: str = "") -> str:
    """As JSON, with a line for each item of a list."""
    flat = json.dumps(value)
    inner = indent + "  "
    if isinstance(value, dict) and len(flat) > 60:
        lines = (f'{inner}"{key}": {laid_out(item, inner)}' for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and len(flat) > 60:
        return "[\n" + ",\n".join(inner + json.dumps(item) for item in value) + f"\n{indent}]"
    return flat
