"""A picture of the tiles in the order of their ids, to paint maps with in Tiled."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from art import quest
from art.kit.arrays import Picture
from art.kit.canvas import blank, solid, stamp
from art.kit.sprite import save_png
from PIL import Image

COLUMNS = 8
SIDE = 32


def swatch(frame: Picture, joins: bool) -> Picture:
    """What of a sprite is opaque, at double size or as near to that as fits a cell."""
    frame = frame[:16] if joins else frame
    rows, columns = np.nonzero(solid(frame) & (frame[..., 3] == 255))
    image = Image.fromarray(frame[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1])
    zoom = min(2, SIDE / max(image.size))
    size = (round(image.width * zoom), round(image.height * zoom))
    return np.asarray(image.resize(size, Image.Resampling.NEAREST))


def write(folder: Path, ids: Mapping[str, int]) -> None:
    tiles = json.loads((folder / "tiles.json").read_text(encoding="utf-8"))
    sprites = quest.sprites()
    sheet = blank((COLUMNS * SIDE, (max(ids.values()) // COLUMNS + 1) * SIDE))
    for name, number in ids.items():
        for tile in (tiles[tiles[name].get("under", name)], tiles[name]):
            picture = swatch(sprites[tile["looks"][0]].frames[0], "joins" in tile)
            left = number % COLUMNS * SIDE + (SIDE - picture.shape[1]) // 2
            stamp(sheet, picture, left, number // COLUMNS * SIDE + (SIDE - picture.shape[0]) // 2)
    save_png(folder / "tileset.png", sheet)
