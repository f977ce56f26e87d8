"""Lays a course from left to right. Places are given from the start of the ground last laid.

A jump rises 100, a spring 230 and a strong spring 590.
"""

import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

import numpy as np
from art.runner.shapes import GIANT, GROUND, LOOP_OVERLAP, LOOP_RADIUS, LOOP_WALL, Ground

RING_GAP = 28
JUMP_LENGTH = 420
JUMPED = ("gnat", "snail", "urchin", "kettle", "spikes")
PIPE_FOOT = 64
PLANK, FAN, BUMPER = 64, 128, 40
GRAVITY = 0.21875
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

    @property
    def end(self) -> int:
        return self.x + self.ground.width

    def level_at(self, x: int) -> int:
        run = min(x - self.x + 0.5, self.ground.width)
        run = self.ground.width - run if self.mirrored else run
        return self.top + round(float(self.ground.surface(np.array(run))))


def _scaled(scale: int) -> Row:
    return {"scale": 100 * scale} if scale > 1 else {}


@dataclass
class Course:
    header: dict[str, object]
    y: int
    x: int = 0
    mark: int = 0
    on_arches: bool = False  # Of a high road; any other is the roof of a cave.
    belted: bool = False  # Whether each loop and pipe has a belt at its foot.
    signs: list[Row] = field(default_factory=list)
    laid: list[Laid] = field(default_factory=list)
    loops: list[Row] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    scenery: list[Row] = field(default_factory=list)
    roads: list["Course"] = field(default_factory=list)

    def lay(self, names: str) -> "Course":
        """Adds pieces of ground. ~ before a name mirrors the piece, and * after it enlarges it."""
        self.mark = self.x
        for word in names.split():
            name, mirrored, giant = word.strip("~*"), word.startswith("~"), word.endswith("*")
            ground = GROUND[name].giant() if giant else GROUND[name]
            near, far = (ground.right, ground.left) if mirrored else (ground.left, ground.right)
            top = self.y - near
            self.laid.append(Laid(ground, self.x, top, mirrored))
            row: Row = {"what": name, "x": self.x, "y": top, "mirrored": mirrored or ""}
            self.rows.append(row | _scaled(GIANT if giant else 1))
            if self.belted and name == "pipe":
                scale = GIANT if giant else 1
                foot: Row = {"x": self.x + PIPE_FOOT * scale, "y": self.y}
                self.rows.append({"what": "strong_belt" if giant else "pipe_belt", **foot})
            self.x, self.y = self.x + ground.width, top + far
        return self

    def cliff(self, up: int) -> "Course":
        self.y -= up
        return self

    def pit(self, width: int) -> "Course":
        self.x += width
        return self

    def road(self, along: int, up: int, on_arches: bool = False) -> "Course":
        """A high road, to be laid like the ground, at a height above the start of the ground."""
        road = Course(self.header, self.level_at(0) - up, self.mark + along, on_arches=on_arches)
        road.belted = self.belted
        self.roads.append(road)
        return road

    def ground_at(self, x: int) -> Laid:
        """Over a pit, the piece before it."""
        return next(laid for laid in reversed(self.laid) if laid.x <= x)

    def level_at(self, along: int) -> int:
        return self.ground_at(self.mark + along).level_at(self.mark + along)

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

    def hurdle(self, what: str, along: int) -> "Course":
        """Something to jump over, under rings that show the way."""
        return self.put(what, along).rings(along - 3 * RING_GAP, 7, 40, 56)

    def column(self, along: int, up: int, count: int) -> "Course":
        return self.put("ring", along, up, count=count, dy=-RING_GAP)

    def flight(self, across: float, up: float, count: int) -> "Course":
        """Rings on the path of one who leaves the end of the ground at these speeds."""
        lip = self.laid[-1].level_at(self.x)
        for tick in range(12, 12 + 5 * count, 5):
            rise = 16 + up * tick - GRAVITY * tick * (tick - 1) / 2
            x, y = self.x + round(across * tick), lip - round(rise)
            self.rows.append({"what": "ring", "x": x, "y": y})
        return self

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

    def loop(self, along: int, scale: int = 1) -> "Course":
        x, floor = self.mark + along, self.level_at(along)
        radius, outer = scale * LOOP_RADIUS, scale * (LOOP_RADIUS + LOOP_WALL)
        size = _scaled(scale)
        half: Row = {"what": "loop", "y": floor - radius - outer, **size}
        self.loops.append({**half, "x": x - outer, "mirrored": True, "solid": "back"})
        self.loops.append({**half, "x": x - scale * LOOP_OVERLAP, "solid": "front"})
        self.put("to_front", along - outer - 22, 0, **size)
        self.put("to_back", along + outer + 22, 0, **size)
        self.put("crown", along, 2 * radius - 60 * scale, **size)
        if self.belted:
            self.put("belt" if scale == 1 else "strong_belt", along)
        track, gap = radius - 22, 45 if scale == 1 else 15
        for turn in (math.radians(degrees) for degrees in range(90, 271, gap)):
            across, up = round(track * math.sin(turn)), radius - round(track * math.cos(turn))
            self.put("ring", along + across, up)
        return self

    def giant_loop(self, along: int) -> "Course":
        """The booster is at its very foot, where one who falls short slides back onto it."""
        self.loop(along, GIANT)
        return self if self.belted else self.put("strong_booster", along)

    def sign(self, lesson: str, along: int) -> "Course":
        place = {"x": self.mark + along, "y": self.level_at(along)}
        parts = {"transform": place, "sign": {"teaches": lesson}}
        self.signs.append({"prefab": "signpost", "components": parts})
        return self

    def row(self, what: str, along: int, up: int, count: int, gap: int) -> "Course":
        """At one height above the start of the ground."""
        x, y = self.mark + along, self.level_at(0) - up
        self.rows.append({"what": what, "x": x, "y": y, "count": count, "dx": gap})
        return self

    def _span(self, what: str, count: int, width: int, down: int) -> "Course":
        place = {"x": self.x + width // 2, "y": self.y + down}
        self.rows.append({"what": what, **place, "count": count, "dx": width})
        return self

    def planks(self, count: int) -> "Course":
        """A pit, and a bridge over it that crumbles."""
        self._span("ring", count, PLANK, -22)._span("plank", count, PLANK, 0)
        return self.pit(count * PLANK)

    def fans(self, count: int) -> "Course":
        """A pit to float over."""
        stand = {"x": self.x, "y": self.y + 120, "solid": "top", "count": count, "dx": FAN}
        self.rows.append({"what": "ledge", **stand})
        self._span("ring", 2 * count, FAN // 2, -170)._span("fan", count, FAN, 120)
        return self.pit(count * FAN)

    def bumpers(self, count: int) -> "Course":
        """A pit to bounce over."""
        self._span("ring", count // 2, 2 * BUMPER, -150)._span("bumper", count, BUMPER, 72)
        return self.pit(count * BUMPER)

    def lift(self) -> "Course":
        """A cliff at the end of the ground, and a lift that goes from its foot to its top."""
        self.rows.append({"what": "lift", "x": self.x - 48, "y": self.y - 108})
        return self.column(self.x - self.mark - 48, 80, 5).cliff(208)

    def boss(self, name: str) -> "Course":
        self.lay("flat flat flat flat").put("checkpoint", 420).rings(520, 10).sign("boss", 760)
        self.plant("tree", 140, 640).plant("bush", 300, 900)
        self.lay("flat flat flat").put(name, 384).rings(170, 2, 96).rings(570, 2, 96)
        return self.plant("bush", 200, 560)

    def plant(self, what: str, *alongs: int) -> "Course":
        image = what if what.endswith("sign") else f"{self.header['look']}_{what}"
        for along in alongs:
            place = {"x": self.mark + along, "y": self.level_at(along) + 2}
            self.scenery.append({"image": image, **place, **IN_THE_WORLD})
        return self

    def clear_run_ups(self) -> "Course":
        """Takes out each hazard whose jump would come down in a pit."""
        edges = [before.end for before, after in pairwise(self.laid) if before.end < after.x]
        self.rows = [
            row
            for row in self.rows
            if row["what"] not in JUMPED
            or not any(row["x"] in range(edge - JUMP_LENGTH, edge) for edge in edges)
        ]
        return self

    def finish(self) -> "Course":
        self.lay("flat flat flat flat").rings(60, 5).put("goal", 480)
        return self.plant("tree", 320, 640, 900).plant("bush", 380, 580, 780)


def begin(title: str, goal: str, look: str, tune: str, seconds: int, y: int) -> Course:
    state = {"music": tune, "allowed_ticks": seconds * 60}
    return Course({"title": title, "goal": goal, "look": look, "state": state}, y)


def begin_act(title: str, goal: str, look: str, backdrop: str, tune: str, y: int) -> Course:
    """An act of the second edition, with its hero."""
    course = begin(title, goal, look, tune, 240, y)
    course.header["backdrop"] = backdrop
    course.belted = True
    course.lay("flat flat").put("hero", 160).rings(300, 5)
    return course.plant("tree", 70, 450).plant("bush", 240)
