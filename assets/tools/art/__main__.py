"""Regenerates art: `python3 -m art [NAME...]`, from assets/tools."""

import argparse
import importlib
import pkgutil
from pathlib import Path

from homes import assets_of

from art import font
from art.kit.sprite import write_sprites

HERE = Path(__file__).resolve().parent


def write_game(name: str, folder: Path) -> None:
    game = importlib.import_module(f"art.{name}")
    write_sprites(folder, game.sprites())
    if hasattr(game, "write_models"):
        game.write_models(folder)
    if hasattr(game, "write_fighters"):
        game.write_fighters(folder)


def main() -> None:
    found = pkgutil.iter_modules([str(HERE)])
    known = [module.name for module in found if module.ispkg and module.name != "kit"]
    parser = argparse.ArgumentParser(prog="art", description="Regenerate the art.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; default all")
    parser.add_argument("--out", type=Path, help="the assets folder to write into")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in known:
            parser.error(f"no art is called '{name}'; choose from {', '.join(known)}")
    for name in arguments.names or known:
        if name == "font":
            font.write(assets_of("common", arguments.out))
        else:
            write_game(name, assets_of(name, arguments.out))
        print(f"wrote {name}")


if __name__ == "__main__":
    main()
