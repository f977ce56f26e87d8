"""Fills in what is under and behind a course, and writes its two files."""

import json
from itertools import pairwise
from pathlib import Path

from runner_acts.course import IN_THE_WORLD, Course, Laid, Row

COLUMNS = ("what", "x", "y", "scale", "mirrored", "solid", "count", "dx", "dy")
ROCK, PILLAR, PIER = 256, 64, 32
IN_SHADE = "#a098c0"
LEAST_HEADROOM = 128


def _fill(laid: Laid, depths: list[int]) -> list[Row]:
    what, width = ("rock", ROCK) if laid.ground.width % ROCK == 0 else ("pillar", PILLAR)
    across = {"count": laid.ground.width // width, "dx": width} if laid.ground.width > width else {}
    return [{"what": what, "x": laid.x, "y": y, **across} for y in depths]


def _depths(top: int, foot: int, bottom: int) -> list[int]:
    return [min(y, bottom - ROCK) for y in range(top, foot, ROCK)]


def _floor_under(course: Course, roof: Laid, bottom: int) -> int:
    """How far down the ground is, at its lowest."""
    levels = []
    for x in range(roof.x - PILLAR // 2, roof.end + PILLAR, PILLAR // 2):
        ground = course.ground_at(x)
        levels.append(ground.level_at(x) if x < ground.end else bottom)
    if min(levels[1:-2]) - roof.foot < LEAST_HEADROOM:
        raise ValueError(f"{course.header['title']}: the high road at {roof.x} is too low")
    return max(levels)


def _backdrop(course: Course, road: Course, bottom: int) -> list[Row]:
    """The back wall of a cave, or arches on their piers."""
    rows: list[Row] = []
    for laid in road.laid:
        floor = _floor_under(course, laid, bottom)
        if not road.on_arches:
            rows += _fill(laid, _depths(laid.foot, floor, bottom))
            continue
        for x in range(laid.x, laid.end, ROCK):
            rows.append({"what": "arch", "x": x, "y": laid.foot})
            for y in _depths(laid.foot, floor, bottom):
                rows.append({"what": "pier", "x": x, "y": y})
                rows.append({"what": "pier", "x": x + ROCK - PIER, "y": y, "mirrored": True})
    return [{**row, "solid": "none"} for row in rows]


def _face(side: str, x: int, y: int, foot: int) -> list[Row]:
    faces: list[Row] = []
    while foot - y >= 24:
        height = 128 if foot - y >= 128 else 32
        faces.append({"image": f"cliff_{side}_{height}", "x": x, "y": y, **IN_THE_WORLD})
        y += height
    return faces


def _cliff_faces(course: Course, bottom: int) -> list[Row]:
    faces: list[Row] = []
    for before, after in pairwise(course.laid):
        left, right = before.level_at(before.end), after.level_at(after.x)
        pit = before.end < after.x
        faces += _face("right", before.end, left, bottom if pit else right)
        faces += _face("left", after.x, right, bottom if pit else left)
    return faces


def _road_edges(road: Course) -> list[Row]:
    edges: list[Row] = []
    image = f"{road.header['look']}_eaves"
    for laid in road.laid:
        if all(other.end != laid.x for other in road.laid):
            edges += _face("left", laid.x, laid.level_at(laid.x), laid.foot)
        if all(other.x != laid.end for other in road.laid):
            edges += _face("right", laid.end, laid.level_at(laid.end), laid.foot)
        spans = range(laid.x, laid.end, ROCK)
        edges += [{"image": image, "x": x, "y": laid.foot, **IN_THE_WORLD} for x in spans]
    return edges


def _relics(course: Course) -> list[Row]:
    """One under every other piece, at depths that seem to have no order."""
    image = f"{course.header['look']}_relic"
    relics: list[Row] = []
    for number, laid in enumerate(course.laid[1::2]):
        x = laid.x + 56 + number * 83 % (laid.ground.width - 112)
        y = max(laid.level_at(x + side) for side in (-28, 28)) + 62 + number * 37 % 56
        relics.append({"image": image, "x": x, "y": y, **IN_THE_WORLD})
    return relics


def _cave_relics(road: Course) -> list[Row]:
    image = f"{road.header['look']}_relic"
    relics: list[Row] = []
    for number, laid in enumerate([] if road.on_arches else road.laid[::2]):
        place = {"x": laid.x + 56 + number * 83 % 144, "y": laid.foot + 56 + number * 37 % 40}
        relics.append({"image": image, **place, "tint": IN_SHADE, **IN_THE_WORLD})
    return relics


def write(course: Course, folder: Path, name: str) -> None:
    bottom = max(laid.foot for laid in course.laid) + ROCK - 32
    rows = [row for road in course.roads for row in _backdrop(course, road, bottom)]
    rows += [row for way in (course, *course.roads) for row in way.loops]
    rows += [row for laid in course.laid for row in _fill(laid, _depths(laid.foot, bottom, bottom))]
    rows += [row for way in (course, *course.roads) for row in way.rows]
    lines = [",".join(str(row.get(key, "")) for key in COLUMNS).rstrip(",") for row in rows]
    (folder / f"{name}.csv").write_text("\n".join([",".join(COLUMNS), *lines, ""]))
    keys = {"game": "runner", **course.header, "course": f"{name}.csv", "actors": course.signs}
    head = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in keys.items())
    head = head.replace('{"prefab"', '\n    {"prefab"').replace(", \n", ",\n")
    entries = [relic for road in course.roads for relic in _cave_relics(road)]
    entries += [*_cliff_faces(course, bottom), *_relics(course), *course.scenery]
    entries += [entry for road in course.roads for entry in (*_road_edges(road), *road.scenery)]
    scenery = ",\n".join(f"    {json.dumps(entry)}" for entry in entries)
    (folder / f"{name}.json").write_text(f'{{\n{head}  "scenery": [\n{scenery}\n  ]\n}}\n')
