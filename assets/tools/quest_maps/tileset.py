"""A tileset of the tiles in the order of their ids, to paint maps with in Tiled."""

import json
from collections.abc import Mapping
from pathlib import Path

from art import quest
from art.kit.tiles import swatch
from tiled_files import SIDE, write_tileset


def write(folder: Path, ids: Mapping[str, int]) -> None:
    tiles = json.loads((folder / "tiles.json").read_text(encoding="utf-8"))
    tiles["block"] |= {"looks": ["block"], "under": "slab"}  # in play, the artist draws it
    sprites = quest.sprites()
    pictures = [
        [
            swatch(sprites[tile["looks"][0]].frames[0], "joins" in tile, SIDE)
            for tile in (tiles[tiles[name].get("under", name)], tiles[name])
        ]
        for name in sorted(ids, key=ids.__getitem__)
    ]
    write_tileset(folder, "emberwick", pictures)
