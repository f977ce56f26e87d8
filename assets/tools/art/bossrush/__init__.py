"""Nine Lives: two cats against the six terrors of a house at night."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.bossrush import (
    baron,
    bursts,
    cat,
    clock,
    hud,
    jack,
    kettle,
    moth,
    projectiles,
    rooms,
    suds,
    warnings,
)
from art.kit.sprite import Sprite

INDEXED = (
    "kettle_*",
    "clock_*",
    "jack_*",
    "grey_*",
    "room_kitchen*",
    "room_hall*",
    "room_nursery*",
)


def sprites() -> dict[str, Sprite]:
    parts = (cat, suds, baron, kettle, clock, jack, moth, rooms, projectiles, warnings, bursts, hud)
    return {name: sprite for part in parts for name, sprite in part.sprites().items()}


def write_pictures(folder: Path) -> None:
    """Stores sheets with a palette where their colours fit one, which halves their size.

    A room is first cut down to 128 colours.
    """
    for path in (path for name in INDEXED for path in (folder / "sprites").glob(f"{name}.png")):
        pixels = np.array(Image.open(path).convert("RGBA"))
        if pixels[..., 3].all():
            room = Image.fromarray(pixels).convert("RGB").quantize(128, dither=Image.Dither.NONE)
            pixels = np.array(room.convert("RGBA"))
        colours, indexes = np.unique(pixels.view(np.uint32), return_inverse=True)
        if len(colours) <= 256:
            sheet = Image.fromarray(indexes.reshape(pixels.shape[:2]).astype(np.uint8))
            sheet.putpalette(colours.tobytes(), "RGBA")
            sheet.save(path, optimize=True)
