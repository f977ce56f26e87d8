"""Lays a course from left to right. Places are given from the start of the ground last laid."""

import json
import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np
from art.runner.shapes import GROUND, LOOP_OVERLAP, LOOP_RADIUS, LOOP_WALL, Ground

COLUMNS = ("what", "x", "y", "scale", "mirrored", "solid", "count", "dx", "dy")
ROCK = 256
RING_GAP = 28
IN_THE_WORLD = {"parallax": [1, 1]}

Row = dict[str, object]


@dataclass(frozen=True)
class Laid:
    ground: Ground
    x: int
    top: int
    mirrored: bool

    @cached_property
    def foot(self) -> int:
        return self.top + len(self.ground.silhouette())

    def level_at(self, x: int) -> int:
        run = min(x - self.x + 0.5, self.ground.width)
        run = self.ground.width - run if self.mirrored else run
        return self.top + round(float(self.ground.surface(np.array(run))))


@dataclass
class Course:
    header: dict[str, object]
    y: int
    x: int = 0
    mark: int = 0
    laid: list[Laid] = field(default_factory=list)
    loops: list[Row] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    scenery: list[Row] = field(default_factory=list)

    def lay(self, names: str) -> "Course":
        """Adds pieces of ground; one with ~ before its name is mirrored."""
        self.mark = self.x
        for word in names.split():
            name, mirrored = word.lstrip("~"), word.startswith("~")
            ground = GROUND[name]
            near, far = (ground.right, ground.left) if mirrored else (ground.left, ground.right)
            top = self.y - near
            self.laid.append(Laid(ground, self.x, top, mirrored))
            self.rows.append({"what": name, "x": self.x, "y": top, "mirrored": mirrored or ""})
            self.x, self.y = self.x + ground.width, top + far
        return self

    def cliff(self, up: int) -> "Course":
        self.y -= up
        return self

    def pit(self, width: int) -> "Course":
        self.x += width
        return self

    def level_at(self, along: int) -> int:
        """The height of the ground; over a pit, that of its edge."""
        x = self.mark + along
        return next(laid for laid in reversed(self.laid) if laid.x <= x).level_at(x)

    def put(self, what: str, along: int, up: int = 0, **more: object) -> "Course":
        y = self.level_at(along) - up
        self.rows.append({"what": what, "x": self.mark + along, "y": y, **more})
        return self

    def rings(self, along: int, count: int, up: int = 22, arch: int = 0) -> "Course":
        """They follow the ground."""
        for ring in range(count):
            lift = round(arch * math.sin(math.pi * ring / max(count - 1, 1)))
            self.put("ring", along + ring * RING_GAP, up + lift)
        return self

    def column(self, along: int, up: int, count: int) -> "Course":
        return self.put("ring", along, up, count=count, dy=-RING_GAP)

    def aloft(self, what: str, along: int, up: int, *on_it: tuple[str, int]) -> "Course":
        """A ledge or an island with a row of rings, at a height above the start of the ground."""
        x, y = self.mark + along, self.level_at(0) - up
        width, count = (384, 6) if what == "island" else (128, 3)
        first = x + (width - (count - 1) * RING_GAP) // 2
        self.rows.append({"what": what, "x": x, "y": y, "solid": "top"})
        if width > 128 or not on_it:
            self.rows.append(
                {"what": "ring", "x": first, "y": y - 22, "count": count, "dx": RING_GAP}
            )
        self.rows += [{"what": thing, "x": x + at, "y": y} for thing, at in on_it]
        return self

    def loop(self, along: int) -> "Course":
        x, floor = self.mark + along, self.level_at(along)
        outer, centre = LOOP_RADIUS + LOOP_WALL, floor - LOOP_RADIUS
        half: Row = {"what": "loop", "y": centre - outer}
        self.loops.append({**half, "x": x - outer, "mirrored": True, "solid": "back"})
        self.loops.append({**half, "x": x - LOOP_OVERLAP, "solid": "front"})
        self.put("to_front", along - outer - 22).put("to_back", along + outer + 22)
        self.put("crown", along, 2 * LOOP_RADIUS - 60)
        for turn in (math.radians(degrees) for degrees in range(90, 271, 45)):
            self.put(
                "ring", along + round(66 * math.sin(turn)), LOOP_RADIUS - round(66 * math.cos(turn))
            )
        return self

    def plant(self, what: str, *alongs: int) -> "Course":
        image = what if what == "sign" else f"{self.header['look']}_{what}"
        for along in alongs:
            place = {"x": self.mark + along, "y": self.level_at(along) + 2}
            self.scenery.append({"image": image, **place, **IN_THE_WORLD})
        return self

    def _rock(self, bottom: int) -> list[Row]:
        last = bottom - ROCK
        rows: list[Row] = []
        for laid in self.laid:
            what, width = ("rock", ROCK) if laid.ground.width % ROCK == 0 else ("pillar", 64)
            across = {"count": laid.ground.width // width, "dx": width}
            for y in (*range(laid.foot, last, ROCK), last):
                rows.append(
                    {
                        "what": what,
                        "x": laid.x,
                        "y": y,
                        **(across if laid.ground.width > width else {}),
                    }
                )
        return rows

    def _cliff_faces(self, bottom: int) -> list[Row]:
        faces: list[Row] = []
        for before, after in pairwise(self.laid):
            end = before.x + before.ground.width
            left, right = before.level_at(end), after.level_at(after.x)
            pit = end < after.x
            for side, x, y, foot in (
                ("right", end, left, bottom if pit else right),
                ("left", after.x, right, bottom if pit else left),
            ):
                while foot - y >= 24:
                    height = 128 if foot - y >= 128 else 32
                    faces.append(
                        {"image": f"cliff_{side}_{height}", "x": x, "y": y, **IN_THE_WORLD}
                    )
                    y += height
        return faces

    def _relics(self) -> list[Row]:
        """One under every other piece, at depths that seem to have no order."""
        image = f"{self.header['look']}_relic"
        relics: list[Row] = []
        for number, laid in enumerate(self.laid[1::2]):
            x = laid.x + 56 + number * 83 % (laid.ground.width - 112)
            y = max(laid.level_at(x + side) for side in (-28, 28)) + 62 + number * 37 % 56
            relics.append({"image": image, "x": x, "y": y, **IN_THE_WORLD})
        return relics

    def write(self, folder: Path, name: str) -> None:
        bottom = max(laid.foot for laid in self.laid) + ROCK - 32
        rows = [*self.loops, *self._rock(bottom), *self.rows]
        lines = [",".join(str(row.get(key, "")) for key in COLUMNS).rstrip(",") for row in rows]
        (folder / f"{name}.csv").write_text("\n".join([",".join(COLUMNS), *lines, ""]))
        keys = {"game": "runner", **self.header, "course": f"{name}.csv", "actors": []}
        head = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in keys.items())
        entries = [*self._cliff_faces(bottom), *self._relics(), *self.scenery]
        scenery = ",\n".join(f"    {json.dumps(entry)}" for entry in entries)
        (folder / f"{name}.json").write_text(f'{{\n{head}  "scenery": [\n{scenery}\n  ]\n}}\n')
