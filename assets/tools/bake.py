"""Makes a piece for the game `runner` from a silhouette, and a level to try it in.

From hill.png it writes hill.collision.png, and hill.sprite.png, hill.json and hill.csv unless
they hold your own work. What is opaque is solid; in a picture with no clear pixels, what is dark.
"""

import argparse
import hashlib
import json
import re
import sys
from pathlib import Path

import numpy as np
from art.kit.arrays import Mask
from art.runner.collision import collision_image
from art.runner.land import dress
from art.runner.palette import LOOKS
from PIL import Image
from PIL.PngImagePlugin import PngInfo

LONGEST_SIDE = 2048
RUN_UP = 768
SKY = 256
MARK = "baked"


def read_silhouette(path: Path) -> Mask:
    with Image.open(path) as image:
        if max(image.size) > LONGEST_SIDE:
            raise ValueError(f"a piece is at most {LONGEST_SIDE} pixels each way")
        pixels = np.asarray(image.convert("RGBA"))
    opaque = pixels[..., 3] >= 128
    solid = pixels[..., :3].mean(axis=2) < 128 if opaque.all() else opaque
    if not solid.any():
        raise ValueError("nothing in it is solid: paint the ground dark, or leave the air clear")
    return np.asarray(solid)


def _digest(image: Image.Image) -> str:
    return hashlib.sha256(image.convert("RGBA").tobytes()).hexdigest()


def may_replace(path: Path, image: Image.Image) -> bool:
    """A baked picture notes its own digest, and so one that has been painted over is known."""
    if not path.exists():
        return True
    try:
        with Image.open(path) as old:
            return _digest(old) in (old.info.get(MARK), _digest(image))
    except OSError:
        return False


def save(path: Path, image: Image.Image) -> None:
    notes = PngInfo()
    notes.add_text(MARK, _digest(image))
    image.save(path, pnginfo=notes, optimize=True)
    print(f"wrote {path}")


def trial_course(name: str, solid: Mask) -> str:
    """Level ground leads to the piece's left edge, and away from its right."""
    height, width = solid.shape
    left, right = (SKY + int(np.argmax([*solid[:, side], True])) for side in (0, -1))
    rows = ["what,x,y,count,dx", f"{name},{RUN_UP},{SKY}"]
    for x, y in ((0, left), (RUN_UP + width, right)):
        rows += [f"rock,{x},{top},3,256" for top in range(y + 64, SKY + height + 128, 256)]
        rows.append(f"flat,{x},{y},3,256")
    rows.insert(1, f"rock,{RUN_UP},{SKY + height},{-(-width // 256)},256")
    return "\n".join([*rows, f"hero,128,{left}", f"goal,{RUN_UP + width + 448},{right}", ""])


def bake(path: Path, look: str, force: bool) -> None:
    solid = read_silhouette(path)
    name = "my_" + re.sub(r"[^A-Za-z0-9_-]", "_", path.stem)[:40]
    collision, sprite, course, level = (
        path.with_suffix(ending) for ending in (".collision.png", ".sprite.png", ".csv", ".json")
    )
    angles, dressed = Image.fromarray(collision_image(solid)), Image.fromarray(dress(solid, look))
    if not force and not may_replace(collision, angles):
        raise ValueError(f"{collision} is not as this command left it; --force overwrites it")
    save(collision, angles)
    if may_replace(sprite, dressed):
        save(sprite, dressed)
    else:
        print(f"kept {sprite}")
    pieces = {name: {"collision": collision.name, "picture": sprite.name}}
    world = {"game": "runner", "title": path.stem, "look": look, "course": course.name}
    world_text = json.dumps({**world, "pieces": pieces, "actors": []}, indent=2) + "\n"
    for file, text in ((course, trial_course(name, solid)), (level, world_text)):
        print(f"{'kept' if file.exists() else 'wrote'} {file}")
        if not file.exists():
            file.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("silhouette", type=Path)
    parser.add_argument("--look", choices=list(LOOKS), default="coast")
    parser.add_argument("--force", action="store_true", help="replace an edited collision image")
    arguments = parser.parse_args()
    try:
        bake(arguments.silhouette, arguments.look, arguments.force)
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        print(f"{arguments.silhouette}: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
