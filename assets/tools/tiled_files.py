"""Writes maps and tilesets as Tiled saves them, for the generators of the games' levels."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from art.kit.arrays import Picture, size_of
from art.kit.canvas import blank, stamp
from art.kit.sprite import save_png

COLUMNS = 8
SIDE = 32
TILE_SIZE = {"tilewidth": str(SIDE), "tileheight": str(SIDE)}


class MapObject(NamedTuple):
    """It fills one cell."""

    kind: str
    x: int
    y: int
    properties: Mapping[str, str | int]


def _save(root: Element, path: Path) -> None:
    indent(root, " ")
    root.tail = "\n"
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def _add_properties(owner: Element, properties: Mapping[str, str | int]) -> None:
    holder = SubElement(owner, "properties")
    for name, value in properties.items():
        kind = "int" if isinstance(value, int) else "string"
        SubElement(holder, "property", name=name, type=kind, value=str(value))


def write_tileset(folder: Path, name: str, tiles: Sequence[Sequence[Picture]]) -> None:
    """tileset.png and tileset.tsx. Each tile is some pictures, laid over each other."""
    rows = (len(tiles) - 1) // COLUMNS + 1
    sheet = blank((COLUMNS * SIDE, rows * SIDE))
    for number, pictures in enumerate(tiles):
        for picture in pictures:
            width, height = size_of(picture)
            left, top = number % COLUMNS * SIDE, number // COLUMNS * SIDE
            stamp(sheet, picture, left + (SIDE - width) // 2, top + (SIDE - height) // 2)
    save_png(folder / "tileset.png", sheet)
    root = Element("tileset", {"version": "1.8", "name": name, **TILE_SIZE})
    root.attrib |= {"tilecount": str(COLUMNS * rows), "columns": str(COLUMNS)}
    SubElement(
        root, "image", source="tileset.png", width=str(COLUMNS * SIDE), height=str(rows * SIDE)
    )
    _save(root, folder / "tileset.tsx")


def write_map(path: Path, ids: Sequence[Sequence[int]], objects: Sequence[MapObject]) -> None:
    """A map in levels/ on the game's tileset. An id of -1 is no tile."""
    size = {"width": str(len(ids[0])), "height": str(len(ids))}
    root = Element("map", {"version": "1.8", "orientation": "orthogonal", **size, **TILE_SIZE})
    root.attrib |= {"nextlayerid": "3", "nextobjectid": str(len(objects) + 1)}
    SubElement(root, "tileset", firstgid="1", source="../tileset.tsx")
    layer = SubElement(root, "layer", {"id": "1", "name": "tiles", **size})
    lines = ",\n".join(",".join(str(number + 1) for number in row) for row in ids)
    SubElement(layer, "data", encoding="csv").text = f"\n{lines}\n"
    group = SubElement(root, "objectgroup", id="2", name="things")
    for number, (kind, x, y, properties) in enumerate(objects, 1):
        place = {"x": x * SIDE, "y": y * SIDE, "width": SIDE, "height": SIDE}
        keys = {"id": number, "type": kind, **place}
        element = SubElement(group, "object", {key: str(value) for key, value in keys.items()})
        if properties:
            _add_properties(element, properties)
    _save(root, path)
