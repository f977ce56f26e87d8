"""The command line of reprise-kit."""

import argparse
import re
from pathlib import Path

from .new import new, next_steps
from .ship import ship
from .targets import LINUX, WEB, WINDOWS
from .tools import ENGINE, exit_status_of

TARGETS = {target.name: target for target in (WEB, WINDOWS, LINUX)}
STATUSES = "The status is 0 if all is well, 1 if a replay fails, and 2 for bad usage or input."


def version() -> str:
    text = (ENGINE / "CMakeLists.txt").read_text(encoding="utf-8")
    return str(re.findall(r"Reprise VERSION (\S+)", text)[0])


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="reprise-kit", description="Start a game, and ship it.", epilog=STATUSES
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version()}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    about = "make a project that holds a small game, its tests and a CI job"
    starting = commands.add_parser("new", help=about, description=about)
    starting.add_argument(
        "folder", metavar="NAME", type=Path, help="the game's id, or a path that ends with it"
    )
    about = "verify a game, and make a folder and a zip of it for the web, Windows or Linux"
    commands.add_parser("ship", help=about, add_help=False)
    arguments, rest = parser.parse_known_args()
    if arguments.command == "new":
        return parser.parse_args()
    # A subcommand cannot have an optional word after its flags, so this has a parser of its own.
    shipping = argparse.ArgumentParser(prog="reprise-kit ship", description=about, epilog=STATUSES)
    shipping.add_argument("target", choices=TARGETS)
    shipping.add_argument(
        "project", metavar="PROJECT", nargs="?", type=Path, default=Path(), help="by default, here"
    )
    shipping.add_argument(
        "-o",
        dest="out",
        metavar="DIR",
        type=Path,
        required=True,
        help="where NAME-TARGET/ and NAME-TARGET.zip go",
    )
    shipping.add_argument("--game", metavar="NAME", help="which, if the project has several")
    return shipping.parse_intermixed_args(rest, arguments)


def main(prefix: Path) -> int:
    arguments = parse()

    def act() -> None:
        if arguments.command == "new":
            print(next_steps(arguments.folder, new(arguments.folder), prefix))
            return
        target = TARGETS[arguments.target]
        output = ship(target, arguments.project, arguments.out, arguments.game, prefix)
        megabytes = output.zip.stat().st_size / 1e6
        print(f"Made {output.folder}/ and {output.zip} ({megabytes:.1f} MB)")

    return exit_status_of(act)
