"""Sprites, and the files that the engine loads them from."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from art.kit.arrays import Picture, Point, size_of
from art.kit.canvas import cut, solid

DEFAULT_FRAME_TICKS = 6
MIDDLE = (0.5, 0.5)


@dataclass(frozen=True)
class Sprite:
    frames: Sequence[Picture]
    frame_ticks: int = DEFAULT_FRAME_TICKS
    loop: bool = True
    scale: int = 2
    origin: Point = MIDDLE
    glow: bool = False

    def settings(self) -> dict[str, object]:
        """The entry in sprites.json, less whatever the engine assumes."""
        entries: list[tuple[str, object, object]] = [
            ("frames", len(self.frames), 1),
            ("frame_ticks", self.frame_ticks, DEFAULT_FRAME_TICKS),
            ("loop", self.loop, True),
            ("scale", self.scale, None),
            ("origin", self.origin, MIDDLE),
            ("glow", self.glow, False),
        ]
        return {key: value for key, value, default in entries if value != default}


def cycle(count: int, draw: Callable[[float], Picture]) -> list[Picture]:
    """Frames for evenly spaced phases from 0 up to, but short of, 1."""
    return [draw(frame / count) for frame in range(count)]


def save_png(path: Path, picture: Picture) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(cut(picture, solid(picture))).save(path, optimize=True)


def write_sprites(folder: Path, sprites: Mapping[str, Sprite]) -> None:
    """Writes sprites/NAME.png, the frames in one row, and sprites.json."""
    for name, sprite in sprites.items():
        sizes = sorted({size_of(frame) for frame in sprite.frames})
        if len(sizes) != 1:
            raise ValueError(f"{folder.name}/{name}: needs frames of one size, but has {sizes}")
    for name, sprite in sprites.items():
        save_png(folder / "sprites" / f"{name}.png", np.hstack(sprite.frames))
    lines = [f'  "{name}": {json.dumps(sprites[name].settings())}' for name in sorted(sprites)]
    (folder / "sprites.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
