"""Rewrites Emberwick's levels and its tileset: `python3 -m quest_maps`, from assets/tools."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from tiled_files import MapObject, write_map

from quest_maps import barrow, crypt, dungeons, keep, lands, quarry, tileset, vale
from quest_maps.plan import Plan

FOLDER = Path(__file__).resolve().parents[2] / "quest"
CLASSIC = {"vale": vale.lay_out, "barrow": dungeons.barrow, "keep": dungeons.keep}
TOOLS = ("bow", "bombs", "lantern", "hook")


class Level(NamedTuple):
    lay_out: Callable[[], Plan]
    title: str
    goal: str
    theme: str
    tune: str

    @property
    def map_name(self) -> str:
        """From the title, since Classic's tables go with any map of the level's own name."""
        return self.title.lower().removeprefix("the ").replace("'", "").replace(" ", "_") + ".tmx"


LEVELS = {
    "vale": Level(
        lands.vale, "Tallow Vale", "Find two keys, and reach the barrow.", "vale", "road"
    ),
    "barrow": Level(
        barrow.lay_out, "The Damp Barrow", "Find the bow, and ground the Watcher.", "", "deep"
    ),
    "fen": Level(lands.fen, "Rushlight Fen", "Shove a way through to the quarry.", "fen", "wilds"),
    "quarry": Level(
        quarry.lay_out, "The Old Quarry", "Find the bombs, and overturn Ironback.", "quarry", "deep"
    ),
    "pass": Level(
        lands.frost, "Hoarfrost Pass", "Slide across the tarns to the crypt.", "snow", "wilds"
    ),
    "crypt": Level(
        crypt.lay_out,
        "The Unlit Crypt",
        "Find the lantern, and still the Draught.",
        "crypt",
        "below",
    ),
    "cinders": Level(
        lands.cinders, "The Cinder Waste", "Burn a way to the Snuffer's door.", "ash", "road"
    ),
    "keep": Level(
        keep.lay_out,
        "The Snuffer's Keep",
        "Find the hook, topple the Snuffer, and take back the flame.",
        "keep",
        "deep",
    ),
}


def write_tiled(path: Path, plan: Plan, ids: Mapping[str, int]) -> None:
    objects = []
    for kind, x, y, *rest in plan.objects:
        named = zip(("to_x", "to_y", "text"), rest, strict=False)
        properties = {name: value for name, value in named if value != ""}
        objects.append(MapObject(str(kind), int(x), int(y), properties))
    grid = [[ids[plan.tiles[x, y]] for x in range(plan.columns)] for y in range(plan.rows)]
    write_map(path, grid, objects)


def world_file(level: Level, dungeons_behind: int) -> str:
    state = {"music": level.tune, "tools": TOOLS[:dungeons_behind], "due_vessels": dungeons_behind}
    keys = {
        "game": "quest",
        "title": level.title,
        "goal": level.goal,
        "map": level.map_name,
        **({"theme": level.theme} if level.theme else {}),
        "state": state,
        "actors": [{"prefab": "camera"}],
    }
    return "{\n" + ",\n".join(f'  "{k}": {json.dumps(v)}' for k, v in keys.items()) + "\n}\n"


def main() -> None:
    legend = json.loads((FOLDER / "game.json").read_text(encoding="utf-8"))["map"]["ids"]
    ids = {entry["tile"]: int(number) for number, entry in legend.items() if entry}
    for name, lay_out in CLASSIC.items():
        lay_out().write(FOLDER / "levels", name, ids)
    for number, (name, level) in enumerate(LEVELS.items()):
        path = FOLDER / "levels" / name
        write_tiled(path.with_name(level.map_name), level.lay_out(), ids)
        path.with_suffix(".json").write_text(world_file(level, number // 2), "utf-8")
        print(f"wrote {name}")
    tileset.write(FOLDER, ids)


if __name__ == "__main__":
    main()
