"""Reprise's own cross builds, for ./run. They use the kit's targets, libraries and cache."""

import argparse
import json
import shutil
import sys
from pathlib import Path

from .building import build
from .files import copy_file, copy_folder, find
from .libraries import build_libraries
from .targets import EVERY_BUILD, LINUX, WEB, WINDOWS, Target, other_linux, require
from .tools import ENGINE, NOTICES, exit_status_of, locked, say
from .website import Listing, make_collection_site

TARGETS = {
    target.name: target
    for target in (WEB, WINDOWS, LINUX, *map(other_linux, ("i686", "aarch64", "s390x")))
}
FOR_NODE = "-DCMAKE_EXE_LINKER_FLAGS=-sNODERAWFS -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME"


def build_programs(target: Target, folder: Path, programs: list[str], *flags: str) -> None:
    require(EVERY_BUILD | target.needs)
    with_window = "reprise" in programs
    with locked(target.folder):
        build_libraries(target, with_window)
        build(target, ENGINE, folder, programs, [f"-DREPRISE_FRONTEND={with_window}", *flags])


def listing_of(game: str) -> Listing:
    about = json.loads(find(ENGINE / "assets", game, "game.json").read_bytes())
    about = {key.lower(): value for key, value in about.items()}
    return Listing(game, about["title"], about.get("about", ""))


def games_of(built: Path) -> list[str]:
    return (built / "games.txt").read_text().split(";")


def make_site(folder: Path) -> None:
    built, out = folder / "program", folder / "site"
    build_programs(WEB, built, ["reprise"])
    games = [listing_of(game) for game in games_of(built)]
    shutil.rmtree(out / "data", ignore_errors=True)
    make_collection_site(out, ENGINE, built / "bin/reprise.js", built / NOTICES, games)
    say(f"Made {out}/")


def make_windows_folder(folder: Path) -> None:
    built, out = folder / "program", folder / "reprise"
    programs = ["reprise", "reprise-headless"]
    build_programs(WINDOWS, built, programs)
    shutil.rmtree(out, ignore_errors=True)
    for program in programs:
        copy_file(built / f"bin/{program}.exe", out / f"bin/{program}.exe", 0o755)
    copy_file(ENGINE / "assets/tools/make_fighter.py", out / "bin/reprise-make-fighter.py")
    copy_file(built / NOTICES, out / NOTICES)
    assets = ["common", *games_of(built), "tools/footage", "tools/art/kit"]
    for place in ("replays", "golden", *(f"assets/{name}" for name in assets)):
        copy_folder(ENGINE / place, out / "share/reprise" / place)
    say(f"Made {out}/")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("packages", "harness", "site", "folder"))
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("folder", type=Path, nargs="?", help="to build in")
    arguments = parser.parse_args()
    target = TARGETS[arguments.target]
    flags = [FOR_NODE] if target is WEB else []
    actions = {
        "packages": lambda: print(*(EVERY_BUILD | target.needs)),
        "harness": lambda: build_programs(target, arguments.folder, ["reprise-headless"], *flags),
        "site": lambda: make_site(arguments.folder),
        "folder": lambda: make_windows_folder(arguments.folder),
    }
    return exit_status_of(actions[arguments.action])


if __name__ == "__main__":
    sys.exit(main())
