"""Writes the maps, and a tileset with a tile for each of the game's ids."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import tiled_files
from art import platformer
from art.kit.tiles import swatch
from tiled_files import SIDE, MapObject

from platformer_maps.plan import Grid


def write_tileset(folder: Path, entries: Sequence[Mapping[str, str]]) -> None:
    tiles = json.loads((folder / "tiles.json").read_text(encoding="utf-8"))
    sprites = platformer.sprites()
    pictures = []
    for entry in entries:
        images = []
        if "tile" in entry:
            tile = tiles[entry["tile"]]
            # A false wall must not look like ground to whoever edits the map.
            images.append("room" if entry["tile"] == "false_wall" else tile["looks"][0])
        if "prefab" in entry:
            prefab = json.loads((folder / f"prefabs/{entry['prefab']}.json").read_text("utf-8"))
            images += [sprite["image"] for sprite in [prefab["components"].get("sprite")] if sprite]
        frames = [sprites[image].frames[0] for image in images]
        pictures.append([swatch(frame, frame.shape[:2] == (80, 16), SIDE) for frame in frames])
    tiled_files.write_tileset(folder, "russet", pictures)


def write_map(path: Path, grid: Grid, ids: Mapping[str, int]) -> None:
    tiled_files.write_map(
        path,
        [[ids.get(cell, -1) for cell in row] for row in grid.rows],
        [MapObject(thing.prefab, x, y, thing.properties) for x, y, thing in grid.things],
    )
