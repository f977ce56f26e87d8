"""Regenerates art: `python3 -m art [NAME...]`, from assets/tools."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path

from art import asteroids, bossrush, common, crossing, font, maze, platformer, pong, quest, runner
from art.kit.sprite import Sprite, write_sprites

ASSETS = Path(__file__).resolve().parents[2]
GAMES: dict[str, Callable[[], Mapping[str, Sprite]]] = {
    "common": common.sprites,
    "pong": pong.sprites,
    "asteroids": asteroids.sprites,
    "crossing": crossing.sprites,
    "platformer": platformer.sprites,
    "maze": maze.sprites,
    "quest": quest.sprites,
    "runner": runner.sprites,
    "bossrush": bossrush.sprites,
}


def main() -> None:
    known = ["font", *GAMES]
    parser = argparse.ArgumentParser(prog="art", description="Regenerate the pixel art.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; default all")
    parser.add_argument("--out", type=Path, default=ASSETS, help="the assets folder to write into")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in known:
            parser.error(f"no art is called '{name}'; choose from {', '.join(known)}")
    for name in arguments.names or known:
        if name == "font":
            font.write(arguments.out / "common")
        else:
            write_sprites(arguments.out / name, GAMES[name]())
        print(f"wrote {name}")


if __name__ == "__main__":
    main()
