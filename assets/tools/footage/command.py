"""Makes a fighter for duel from clips of someone filmed against a red or green wall."""

import argparse
import os
import re
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from art.kit.arrays import Field, Picture
from PIL import ImageColor

from footage import FootageError, clips, keying, making, writing
from footage.editing import Cutout

ASSETS = Path(__file__).resolve().parents[2]
PAINTS = {"red": "#c02828", "green": "#30b048", "blue": "#2850c8"}


def fighter_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_]{0,19}", text) or text.lower() == "none":
        raise argparse.ArgumentTypeError("use up to 20 letters, digits and _, and not 'none'")
    return text.lower()


def wall_colour(text: str) -> Field:
    wall = np.array(ImageColor.getrgb(PAINTS.get(text, text))[:3], dtype=float)
    if not keying.is_vivid(wall):
        raise argparse.ArgumentTypeError(f"{text} is too near grey to tell from a person")
    return wall


def share(text: str) -> float:
    if not 0 < float(text) < 1:
        raise argparse.ArgumentTypeError("this must be between 0 and 1")
    return float(text)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, epilog="See docs/fighters.md.")
    add = parser.add_argument
    add("name", type=fighter_name, help="what menus and replays call the fighter")
    add("clips", type=Path, help="a folder with a video, or a folder of images, for each action")
    add(
        "--style",
        default="brawler",
        help="the move list: brawler (the default), sword, pole or kicks",
    )
    add("--title", help="the name over the health bar")
    add("--key", type=wall_colour, help="red, green, blue or #rrggbb; by default it is found")
    add(
        "--threshold",
        type=share,
        default=keying.DEFAULT_THRESHOLD,
        help="how like the wall a pixel must be to go, from 0 to 1; default %(default)s",
    )
    add("--flip", action="store_true", help="for someone who faces left in the picture")
    add("--force", action="store_true", help="replace a fighter of that name")
    add("--assets", type=Path, default=ASSETS, help="the assets folder to write into")
    return parser.parse_args()


def with_progress(label: str, frames: Iterator[Picture]) -> Iterator[Picture]:
    print(label, end=" ", flush=True)
    count = 0
    try:
        for count, frame in enumerate(frames, 1):
            print("." * (count % 10 == 1), end="", flush=True)
            yield frame
    finally:
        print(f" {count} frames", flush=True)


def make(asked: argparse.Namespace) -> Path:
    game = asked.assets / "duel"
    folder: Path = game / "fighters" / asked.name
    style = making.read_style(game, asked.style)
    if folder.exists() and not asked.force:
        raise FootageError(f"{folder}: this fighter exists; --force replaces it")
    if not os.access(folder.parent if folder.parent.is_dir() else game, os.W_OK):
        raise FootageError(
            f"{game}: you may not write here; copy {asked.assets} to a folder of your own, and "
            "name that with --assets"
        )
    found = clips.find_clips(asked.clips, style.actions(), list(making.OPTIONAL_STANCES))
    key = making.Key(asked.key, asked.threshold, asked.flip)

    def cutouts_of(action: str) -> list[Cutout]:
        label = f"[{list(found).index(action) + 1}/{len(found)}] {found[action].name}"
        frames = with_progress(label, clips.read_frames(found[action]))
        return making.cut_out(str(found[action]), frames, key, clips.is_hdr(found[action]))

    strips = making.make_strips(style, found, cutouts_of, style.height)
    writing.write_fighter(folder, asked.title or asked.name.capitalize(), style.name, strips)
    return folder


def main() -> int:
    asked = parse()
    try:
        folder = make(asked)
    except (FootageError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print(f"Check {folder / 'contact-sheet.png'}")
    assets = "" if asked.assets == ASSETS else f" --assets {shlex.quote(str(asked.assets))}"
    print(f"Play with: reprise duel --option fighter={asked.name}{assets}")
    return 0
