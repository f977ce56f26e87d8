"""A chamber under construction: its halls, what is in them, and what is said there."""

import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from art.portals import fittings, furniture

Span: TypeAlias = tuple[float, float]
Point: TypeAlias = tuple[float, float, float]
Entry: TypeAlias = dict[str, Any]
Places: TypeAlias = float | Iterable[float]

TILE, PLASTER, GLASS = "tile", "plaster", "glass"
FRIEZE = 62.5
WAYS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), -90: (0, -1)}
# How far above its foot each prefab is placed.
HEIGHTS = {"player": 64, "turret": 56, "parcel": 24, "mirror": 24, "door": 100, "lift": 100}


@cache
def bounds() -> dict[str, tuple[list[int], list[int]]]:
    """The least and greatest corner of each mesh that can be solid."""
    found = {}
    for name, mesh in (fittings.meshes() | furniture.meshes()).items():
        points = np.concatenate([face.points for face in mesh.faces])
        low, high = (np.rint(ends).astype(int).tolist() for ends in (points.min(0), points.max(0)))
        found[name] = [min(low[0], 0), *low[1:]], high
    return found


def corners(x: Span, y: Span, z: Span) -> Entry:
    return {"from": [min(x), min(y), min(z)], "to": [max(x), max(y), max(z)]}


def ahead(at: Point, rotation: int, forward: float, left: float = 0, up: float = 0) -> Point:
    x, y = WAYS[rotation]
    return at[0] + x * forward - y * left, at[1] + y * forward + x * left, at[2] + up


def pose(at: Point, rotation: float = 0) -> Entry:
    keys = zip(("x", "y", "z", "rotation"), (*at, rotation), strict=True)
    return {key: round(value, 2) for key, value in keys if value}


def each(places: Places) -> Iterable[float]:
    return places if isinstance(places, Iterable) else [places]


@dataclass
class Chamber:
    name: str
    goal: str
    hint: str
    letter_text: str
    look: Entry  # the keys of its "room"
    halls: list[Entry] = field(default_factory=list)
    walls: list[Entry] = field(default_factory=list)
    furniture: list[Entry] = field(default_factory=list)
    props: list[Entry] = field(default_factory=list)
    actors: list[Entry] = field(default_factory=list)
    speeches: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def space(
        self, x: Span, y: Span, z: Span, sides: str = TILE, floor: str = TILE, ceiling: str = TILE
    ) -> None:
        """Hollows a box out, or gives a new finish to what is hollow already."""
        finishes = {"sides": (sides, PLASTER), "floor": (floor, TILE), "ceiling": (ceiling, TILE)}
        keys = {key: given for key, (given, default) in finishes.items() if given != default}
        self.halls.append(corners(x, y, z) | keys)

    def hall(self, x: Span, y: Span, z: Span, floor: str = TILE, ceiling: str = GLASS) -> None:
        """Plaster walls, under a frieze."""
        self.space(x, y, z, ceiling=ceiling)
        self.space(x, y, (z[0], z[1] - FRIEZE), PLASTER, floor)

    def block(self, x: Span, y: Span, z: Span, sides: str = TILE) -> None:
        self.space(x, y, z, sides)
        self.halls[-1]["solid"] = True

    def wall(self, material: str, x: Span, y: Span, z: Span, **turns: float) -> None:
        self.walls.append(corners(x, y, z) | {"material": material} | turns)

    def soup(self, x: Span, y: Span, brim: float) -> None:
        self.space(x, y, (brim - 125, brim))
        self.wall("sludge", x, y, (brim - 125, brim - 45))

    def ramp(self, centre: Point, rotation: float, pitch: float) -> None:
        x, y, z = ((middle - 100, middle + 100) for middle in centre)
        self.wall(PLASTER, x, y, z, rotation=rotation, pitch=pitch)

    def chamfer(self, x: float, y: float, z: Span, rotation: int) -> None:
        """Cuts a corner off with a wall that faces `rotation`, and hangs a banner on it."""
        along = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))

        def out(distance: float) -> Span:
            return round(x + along[0] * distance, 1), round(y + along[1] * distance, 1)

        middle = out(169)
        sides = (middle[0] - 8, middle[0] + 8), (middle[1] - 177, middle[1] + 177)
        self.wall(TILE, *sides, z, rotation=rotation)
        self.prop("banner", (*out(177), z[1] - 190), rotation)
        self.put("palm", (*out(225), z[0]))

    def hall_at(self, at: Point) -> int:
        """The position of the last hall that holds a point, or -1."""
        for number, hall in reversed(list(enumerate(self.halls))):
            if all(
                low <= v < high for low, v, high in zip(hall["from"], at, hall["to"], strict=True)
            ):
                return number
        return -1

    def is_open(self, at: Point) -> bool:
        number = self.hall_at(at)
        return number >= 0 and "solid" not in self.halls[number]

    def finish_behind(self, mesh: str, at: Point, rotation: int) -> set[str]:
        """What a mesh would hang on; nothing if any of it would lack a wall."""
        low, high = bounds()[mesh]
        found = set()
        for left, up in itertools.product((low[1], 0, high[1]), (low[2], 0, high[2])):
            before, behind = (ahead(at, rotation, step, left, up) for step in (1, -1))
            if not self.is_open(before) or self.is_open(behind):
                return set()
            found.add(self.halls[max(map(self.hall_at, (before, behind)))].get("sides", PLASTER))
        return found

    def prop(self, mesh: str, at: Point, rotation: float = 0, **keys: object) -> None:
        self.props.append({"mesh": mesh, **pose(at, rotation), **keys, "flags": ["shadowless"]})

    def put(self, mesh: str, at: Point, rotation: float = 0, **keys: object) -> None:
        low, high = bounds()[mesh]
        self.furniture.append({"mesh": mesh, **keys, **pose(at, rotation), "from": low, "to": high})

    def hang(self, mesh: str, xs: Places, ys: Places, z: float, **keys: object) -> None:
        """At each of the places that is on a wall. On plaster it is solid, so portals avoid it."""
        count = len(self.furniture) + len(self.props)
        for x, y, rotation in itertools.product(each(xs), each(ys), WAYS):
            if finishes := self.finish_behind(mesh, (x, y, z), rotation):
                (self.put if PLASTER in finishes else self.prop)(mesh, (x, y, z), rotation, **keys)
        if count == len(self.furniture) + len(self.props):
            raise ValueError(f"{self.name}: no wall for {mesh} at {xs}, {ys}, {z}")

    def sign(self, name: str, at: Point) -> None:
        self.hang("sign", *at, texture=f"sign_{name}")

    def bunting(self, xs: Places, y: Span, z: float) -> None:
        for x in each(xs):
            self.prop("bunting", (x, sum(y) / 2, z), stretch=[1, (y[1] - y[0]) / 1000, 1])

    def add(
        self, prefab: str, at: Point, rotation: float = 0, name: str = "", **components: Entry
    ) -> None:
        """`at` is where its foot goes, if it stands."""
        place = pose((at[0], at[1], at[2] + HEIGHTS.get(prefab, 0)), rotation)
        transform = place | components.pop("transform", {})
        named = {"name": name} if name else {}
        self.actors.append(
            {"prefab": prefab, **named, "components": {"transform": transform, **components}}
        )

    def mount(
        self, prefab: str, at: Point, rotation: int, name: str = "", **components: Entry
    ) -> None:
        """Apparatus on a wall, with a plate that keeps portals from under it."""
        self.add(prefab, at, rotation, name, **components)
        self.put("plate", at, rotation)

    def _passage(
        self, at: Point, rotation: int, depth: Span, half: float, height: float
    ) -> list[Span]:
        ends = ahead(at, rotation, depth[0], -half), ahead(at, rotation, depth[1], half, height)
        return list(zip(*ends, strict=True))

    def gate(self, name: str, at: Point, rotation: int, locks: int = 1, depth: float = 125) -> None:
        """A door in a wall, whose near face has `at` at its foot."""
        x, y, z = self._passage(at, rotation, (0, depth), 125, 275)
        self.block(x, y, z)
        x, y, z = self._passage(at, rotation, (0, depth), 75, 200)
        self.space(x, y, z)
        self.add("door", ahead(at, rotation, 15), rotation, name, door={"locks": locks})

    def exit(self, at: Point, rotation: int, locks: int, *lines: str) -> None:
        self.gate("door", at, rotation, locks, depth=30)
        x, y, z = self._passage(at, rotation, (30, 250), 125, 212)
        self.space(x, y, z)
        self.add("lift", ahead(at, rotation, 145), rotation)
        self.prop(
            "caretaker", ahead(at, rotation, 246, up=80), rotation + 180, scale=0.75, tint="#b0b0b0"
        )
        self.speeches["leaving"] = lines

    def say(self, speech: str, x: Span, y: Span, floor: float, *lines: str, **keys: object) -> None:
        size = [x[1] - x[0], y[1] - y[0], 200]
        middle = sum(x) / 2, sum(y) / 2, floor + 110
        self.add("trigger", middle, volume={"size": size}, trigger={"speech": speech, **keys})
        self.speeches[speech] = lines

    def start(self, at: Point, rotation: float, *lines: str) -> None:
        self.add("player", at, rotation)
        x, y = ((middle - 100, middle + 100) for middle in at[:2])
        self.say("arrival", x, y, at[2], *lines, once=True)


def look(glaze: str, paper: str, wash: str, floor: str = "") -> Entry:
    return {"glaze": glaze, "paper": paper, "wash": wash} | ({"floor": floor} if floor else {})
