"""Regenerates art: `python3 -m art [NAME...]`, from assets/tools."""

import argparse
import importlib
import pkgutil
from pathlib import Path

from homes import assets_of
from outputs import writing_into

from art import font
from art.kit.sprite import write_sprites

HERE = Path(__file__).resolve().parent


def write_game(name: str, folder: Path) -> None:
    game = importlib.import_module(f"art.{name}")
    write_sprites(folder, game.sprites())
    if hasattr(game, "write_pictures"):
        game.write_pictures(folder)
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
    parser.add_argument(
        "--force", action="store_true", help="with --out, replace files of your own"
    )
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in known:
            parser.error(f"no art is called '{name}'; choose from {', '.join(known)}")
    with writing_into(arguments.out, arguments.force) as out:
        for name in arguments.names or known:
            if name == "font":
                font.write(assets_of("common", out))
            else:
                write_game(name, assets_of(name, out))
            print(f"made {name}")


if __name__ == "__main__":
    main()
