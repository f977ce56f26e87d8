"""A game's icon, for a browser's tab and for a Windows program's file."""

import json
import struct
from pathlib import Path
from typing import Any

from .files import find

# An entry of sprites.json with no other key shows its whole picture.
WHOLE_PICTURE_KEYS = {"scale", "origin", "glow"}
LARGEST_SIDE = 256
EIGHT_BIT_RGBA = (8, 6)


def read_json(path: Path) -> dict[str, Any]:
    """With its keys in lower case. What Python cannot read counts as empty."""
    try:
        text = path.read_bytes()
        return dict(json.loads(text, object_hook=lambda o: {k.lower(): v for k, v in o.items()}))
    except (FileNotFoundError, ValueError):
        return {}


def icon_sprite(assets: Path) -> Path | None:
    """The picture of the sprite that game.json names as its icon, unless that is a sheet."""
    name = read_json(find(assets, "game.json")).get("icon", "").lower()
    entry = read_json(find(assets, "sprites.json")).get(name, {})
    picture = find(assets, "sprites", f"{name}.png")
    is_sheet = set(entry) - WHOLE_PICTURE_KEYS or find(assets, "sprites", f"{name}.json").exists()
    return picture if picture.is_file() and not is_sheet else None


def page_icon(home: Path, game: str) -> Path:
    assets = home / "assets" / game
    plain = find(home / "assets", "common", "sprites", "device_pad.png")
    choices = (icon_sprite(assets), find(assets, "picture.png"))
    return next((path for path in choices if path and path.is_file()), plain)


def windows_icon(home: Path, game: str) -> bytes | None:
    """An .ico file may hold a PNG as it is, if that is RGBA and small enough."""
    picture = icon_sprite(home / "assets" / game)
    png = picture.read_bytes() if picture else b""
    if not png.startswith(b"\x89PNG"):
        return None
    width, height, *form = struct.unpack_from(">IIBB", png, 16)
    if tuple(form) != EIGHT_BIT_RGBA or max(width, height) > LARGEST_SIDE:
        return None
    header = struct.pack("<3H", 0, 1, 1)
    entry = struct.pack("<4B2H2I", width % 256, height % 256, 0, 0, 1, 32, len(png), 22)
    return header + entry + png
