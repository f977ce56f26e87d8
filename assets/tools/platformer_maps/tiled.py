"""Writes maps as Tiled does, and a tileset with a tile for each of the game's ids."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from art import platformer
from art.kit.canvas import blank, stamp
from art.kit.sprite import save_png
from art.kit.tiles import swatch

from platformer_maps.plan import Grid

COLUMNS = 8
SIDE = 32
TILE_SIZE = {"tilewidth": str(SIDE), "tileheight": str(SIDE)}


def _save(root: Element, path: Path) -> None:
    indent(root, " ")
    root.tail = "\n"
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def _add_properties(owner: Element, properties: Mapping[str, str | int]) -> None:
    holder = SubElement(owner, "properties")
    for name, value in properties.items():
        kind = "int" if isinstance(value, int) else "string"
        SubElement(holder, "property", name=name, type=kind, value=str(value))


def write_tileset(folder: Path, entries: Sequence[Mapping[str, str]]) -> None:
    tiles = json.loads((folder / "tiles.json").read_text(encoding="utf-8"))
    sprites = platformer.sprites()
    rows = (len(entries) - 1) // COLUMNS + 1
    sheet = blank((COLUMNS * SIDE, rows * SIDE))
    root = Element("tileset", {"version": "1.8", "name": "russet", **TILE_SIZE})
    root.attrib |= {"tilecount": str(COLUMNS * rows), "columns": str(COLUMNS)}
    SubElement(
        root, "image", source="tileset.png", width=str(COLUMNS * SIDE), height=str(rows * SIDE)
    )
    for number, entry in enumerate(entries):
        images = []
        if "tile" in entry:
            tile = tiles[entry["tile"]]
            # A false wall must not look like ground to whoever edits the map.
            images.append("room" if entry["tile"] == "false_wall" else tile["looks"][0])
        if "prefab" in entry:
            prefab = json.loads((folder / f"prefabs/{entry['prefab']}.json").read_text("utf-8"))
            images += [sprite["image"] for sprite in [prefab["components"].get("sprite")] if sprite]
        for image in images:
            frame = sprites[image].frames[0]
            picture = swatch(frame, frame.shape[:2] == (80, 16), SIDE)
            left = number % COLUMNS * SIDE + (SIDE - picture.shape[1]) // 2
            stamp(sheet, picture, left, number // COLUMNS * SIDE + (SIDE - picture.shape[0]) // 2)
    save_png(folder / "tileset.png", sheet)
    _save(root, folder / "tileset.tsx")


def write_map(path: Path, grid: Grid, ids: Mapping[str, int]) -> None:
    size = {"width": str(len(grid.rows[0])), "height": str(len(grid.rows))}
    root = Element("map", {"version": "1.8", "orientation": "orthogonal", **size, **TILE_SIZE})
    root.attrib |= {"nextlayerid": "3", "nextobjectid": str(len(grid.things) + 1)}
    SubElement(root, "tileset", firstgid="1", source="../tileset.tsx")
    layer = SubElement(root, "layer", {"id": "1", "name": "tiles", **size})
    lines = ",\n".join(",".join(str(ids.get(cell, -1) + 1) for cell in row) for row in grid.rows)
    SubElement(layer, "data", encoding="csv").text = f"\n{lines}\n"
    group = SubElement(root, "objectgroup", id="2", name="things")
    for number, (x, y, thing) in enumerate(grid.things, 1):
        place = {"x": x * SIDE, "y": y * SIDE, "width": SIDE, "height": SIDE}
        keys = {"id": number, "type": thing.prefab, **place}
        element = SubElement(group, "object", {key: str(value) for key, value in keys.items()})
        if thing.properties:
            _add_properties(element, thing.properties)
    _save(root, path)
