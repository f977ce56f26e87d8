"""Rewrites Russet Run's levels and its tileset: `python3 -m platformer_maps`, from assets/tools."""

import json
from pathlib import Path

from platformer_maps import canyon, grotto, meadow, summit, tiled
from platformer_maps.plan import Grid, Level, lay_out

FOLDER = Path(__file__).resolve().parents[2] / "platformer"
WORLDS = (
    ("", "clover", meadow.LEVELS),
    ("grotto", "glowcap", grotto.LEVELS),
    ("canyon", "mesa", canyon.LEVELS),
    ("summit", "starlit", summit.LEVELS),
)
BACKDROP: tuple[tuple[str, dict[str, object]], ...] = (
    ("sky", {"banded": True}),
    ("haze", {"layer": -99, "banded": True, "drift": [-6, 0], "parallax": [0.08, 0]}),
    ("far", {"layer": -98, "banded": True, "parallax": [0.2, 0]}),
    ("near", {"layer": -97, "banded": True, "parallax": [0.45, 0]}),
    ("motes", {"layer": -96, "tiled": True, "drift": [-18, 10], "parallax": [0.8, 0.8]}),
)
TREE_GAP = 11
SECONDS = 240


def tree_places(grid: Grid) -> list[tuple[int, int]]:
    """Level ground with room above it, and not too near the last tree."""
    places = [(-TREE_GAP, 0)]
    for x in range(1, len(grid.rows[0]) - 1):
        for y in range(len(grid.rows) - 2, 4, -1):
            clear = all(row[x - 1 : x + 2] == "---" for row in grid.rows[y - 4 : y])
            deep = all(row[x - 1 : x + 2] == "XXX" for row in grid.rows[y : y + 2])
            if clear and deep and x - places[-1][0] >= TREE_GAP:
                places.append((x, y))
    return places[1:]


def world_file(level: Level, grid: Grid, theme: str, tune: str) -> str:
    prefix = f"{theme}_" if theme else ""
    scenery = [{"image": prefix + name, "x": 0, "y": 0, **keys} for name, keys in BACKDROP]
    scenery += [
        {"image": f"{prefix}tree", "x": x * 32 + 16, "y": y * 32, "layer": -20, "parallax": [1, 1]}
        for x, y in tree_places(grid)
    ]
    keys = {
        "game": "platformer",
        "title": level.title,
        "goal": level.goal,
        "map": f"{level.name}.tmx",
        **({"theme": theme} if theme else {}),
        "state": {"music": tune, "allowed_ticks": SECONDS * 60},
        "actors": [{"prefab": "camera"}],
    }
    head = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in keys.items())
    items = ",\n".join(f"    {json.dumps(item)}" for item in scenery)
    return f'{{\n{head}  "scenery": [\n{items}\n  ]\n}}\n'


def main() -> None:
    keys = json.loads((FOLDER / "game.json").read_text(encoding="utf-8"))["map"]
    entries = list(keys["ids"].values())
    ids = {
        symbol: entries.index(entry) for symbol, entry in keys["legend"].items() if symbol != "-"
    }
    tiled.write_tileset(FOLDER, entries)
    for theme, tune, levels in WORLDS:
        for level in levels:
            grid = lay_out(level, roofed=theme == "grotto")
            path = FOLDER / "levels" / level.name
            tiled.write_map(path.with_suffix(".tmx"), grid, ids)
            path.with_suffix(".json").write_text(world_file(level, grid, theme, tune), "utf-8")
            print(f"wrote {level.name}, {len(grid.rows[0])} tiles long")


if __name__ == "__main__":
    main()
