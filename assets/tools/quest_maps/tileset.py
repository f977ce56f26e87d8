"""A picture of the tiles in the order of their ids, to paint maps with in Tiled."""

import json
from collections.abc import Mapping
from pathlib import Path

from art import quest
from art.kit.canvas import blank, stamp
from art.kit.sprite import save_png
from art.kit.tiles import swatch

COLUMNS = 8
SIDE = 32


def write(folder: Path, ids: Mapping[str, int]) -> None:
    tiles = json.loads((folder / "tiles.json").read_text(encoding="utf-8"))
    sprites = quest.sprites()
    sheet = blank((COLUMNS * SIDE, (max(ids.values()) // COLUMNS + 1) * SIDE))
    for name, number in ids.items():
        for tile in (tiles[tiles[name].get("under", name)], tiles[name]):
            picture = swatch(sprites[tile["looks"][0]].frames[0], "joins" in tile, SIDE)
            left = number % COLUMNS * SIDE + (SIDE - picture.shape[1]) // 2
            stamp(sheet, picture, left, number // COLUMNS * SIDE + (SIDE - picture.shape[0]) // 2)
    save_png(folder / "tileset.png", sheet)
