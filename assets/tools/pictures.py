"""Retakes each game's screenshot for the docs, its picture for the launcher, and the gallery."""

import argparse
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from homes import EXAMPLES, ROOT, assets_of, home_of
from PIL import Image, ImageOps

PICTURE_SIZE = (112, 80)
IMAGES = ROOT / "docs/images"
GALLERY_COLUMNS, GALLERY_CELL, GALLERY_GAP = 5, (320, 220), 4


@dataclass(frozen=True)
class Shot:
    """A tick of a bundled run, and the part of it that the launcher's picture shows."""

    level: str
    tick: int
    centre: tuple[int, int]
    shrink: int


SHOTS = {
    "pong": Shot("parlour", 800, (560, 300), 3),
    "crossing": Shot("meadow", 640, (320, 110), 2),
    "maze": Shot("belfry", 640, (330, 270), 2),
    "asteroids": Shot("lair", 1100, (790, 310), 4),
    "quest": Shot("barrow", 7199, (200, 270), 3),
    "platformer": Shot("canyon", 330, (340, 310), 2),
    "runner": Shot("coast", 824, (150, 195), 2),
    "dojo": Shot("black", 492, (740, 505), 4),
    "duel": Shot("tide", 4064, (640, 390), 4),
    "bossrush": Shot("moth", 3996, (480, 175), 4),
    "tanks": Shot("gorge", 2000, (640, 400), 6),
    "canyon": Shot("mills", 4200, (640, 400), 6),
    "kart": Shot("tideway", 600, (620, 400), 6),
    "portals": Shot("closing", 1830, (800, 320), 4),
    "drizzle": Shot("shower", 252, (520, 400), 2),
    "thaw": Shot("floe", 1753, (250, 270), 2),
}


def take(program: Path, game: str, shot: Shot) -> Image.Image:
    replay = home_of(game) / "replays" / game / f"{shot.level}.replay"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "shot.png"
        command = [program, "--replay", replay, "--tick", str(shot.tick), "--screenshot", path]
        subprocess.run([str(word) for word in command], check=True)
        return Image.open(path).convert("RGB")


def crop_picture(screen: Image.Image, shot: Shot) -> Image.Image:
    width, height = (side * shot.shrink for side in PICTURE_SIZE)
    left = min(max(shot.centre[0] - width // 2, 0), screen.width - width)
    top = min(max(shot.centre[1] - height // 2, 0), screen.height - height)
    return screen.crop((left, top, left + width, top + height)).reduce(shot.shrink)


def draw_gallery() -> Image.Image:
    """Every game's screenshot, around the logo."""
    cells = [Image.open(IMAGES / f"{game}.png") for game in SHOTS if game not in EXAMPLES]
    common = assets_of("common")
    frames = json.loads((common / "sprites.json").read_text())["logo"]["frames"]
    strip = Image.open(common / "sprites/logo.png").convert("RGBA")
    logo = strip.crop((0, 0, strip.width // frames, strip.height))
    title = Image.new("RGB", GALLERY_CELL, (16, 22, 52))
    logo = ImageOps.contain(logo, (GALLERY_CELL[0] - 32, GALLERY_CELL[1]))
    title.paste(logo, ((title.width - logo.width) // 2, (title.height - logo.height) // 2), logo)
    pictures = [ImageOps.fit(cell, GALLERY_CELL, Image.Resampling.LANCZOS) for cell in cells]
    pictures.insert(len(pictures) // 2, title)
    across, down = (side + GALLERY_GAP for side in GALLERY_CELL)
    rows = -(-len(pictures) // GALLERY_COLUMNS)
    gallery = Image.new("RGB", (across * GALLERY_COLUMNS - GALLERY_GAP, down * rows - GALLERY_GAP))
    for number, picture in enumerate(pictures):
        gallery.paste(
            picture, (number % GALLERY_COLUMNS * across, number // GALLERY_COLUMNS * down)
        )
    return gallery


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default all")
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/reprise")
    arguments = parser.parse_args()
    for game in arguments.games or SHOTS:
        if game not in SHOTS:
            parser.error(f"no game is called '{game}'; choose from {', '.join(SHOTS)}")
        program = arguments.program.with_name(game) if game in EXAMPLES else arguments.program
        screen = take(program, game, SHOTS[game])
        screen.save(IMAGES / f"{game}.png", optimize=True)
        crop_picture(screen, SHOTS[game]).save(assets_of(game) / "picture.png")
    draw_gallery().save(IMAGES / "games.jpg", quality=90, subsampling=0)


if __name__ == "__main__":
    main()
