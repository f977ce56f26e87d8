"""Finds a project's game, gathers its files, and checks them with a harness for this machine."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from .building import GENERATOR
from .files import copy_file, copy_folder, files_below, find
from .tools import CORES, ENGINE, FAILED, CommandError, KitError, Progress, run, say
from .website import Listing


@dataclass(frozen=True)
class Game:
    """What reprise_add_game has noted of a game in a build folder."""

    name: str
    assets: Path
    programs: Path
    notices: Path

    @property
    def headless(self) -> Path:
        return self.programs / f"{self.name}-headless"


def games_in(build: Path) -> list[Game]:
    return [
        Game(note.name, *map(Path, os.fsdecode(note.read_bytes()).splitlines()))
        for note in sorted(build.glob("reprise-games/*"))
    ]


def choose_game(project: Path, build: Path, name: str | None) -> Game:
    games = games_in(build)
    chosen = [game for game in games if name in (None, game.name)]
    if not games:
        raise KitError(f"{project}/CMakeLists.txt: it does not call reprise_add_game")
    if len(chosen) != 1:
        names = ", ".join(game.name for game in games)
        raise KitError(f"{project}/CMakeLists.txt: name one of its games with --game: {names}")
    return chosen[0]


def build_harness(project: Path, build: Path, prefix: Path, name: str | None) -> Game:
    flags = [
        "-DCMAKE_BUILD_TYPE=Release",
        "-DREPRISE_FRONTEND=OFF",
        f"-DCMAKE_PREFIX_PATH={prefix}",
        f"-DFETCHCONTENT_SOURCE_DIR_REPRISE={ENGINE}",
    ]
    with Progress("Building the harness for this machine") as progress:
        run("cmake", "-S", project, "-B", build, GENERATOR, *flags)
        game = choose_game(project, build, name)
        harnesses = [each.headless.name for each in games_in(build)]
        run("cmake", "--build", build, f"-j{CORES}", "--target", *harnesses, progress=progress)
    return game


def folders_of(game: Game, alone: bool) -> dict[str, Path]:
    """The folders to ship that exist, by their places in the shipped game."""
    own_common = find(game.assets, "common")
    folders = {
        f"assets/{game.name}": find(game.assets, game.name),
        "assets/common": own_common if own_common.is_dir() else ENGINE / "assets/common",
    }
    for top in ("replays", "golden"):
        place = top if alone else f"{top}/{game.name}"
        folders[place] = game.assets.parent / place
    return {place: folder for place, folder in folders.items() if folder.is_dir()}


def gather(folders: dict[str, Path], home: Path) -> None:
    for place, folder in folders.items():
        copy_folder(folder, home / place)


def check(game: Game, home: Path, replays: Path | None) -> None:
    """The gathered assets are what is checked, so a file that was left out is missed here.

    `home` is a share/NAME, where a harness in the bin/ beside it finds them. --assets would not do:
    it overrides the files that a replay carries.
    """
    headless = home.parents[1] / "bin" / game.headless.name
    copy_file(game.headless, headless, 0o755)
    try:
        run(headless, "check", home / "assets" / game.name)
        if replays and any(path.suffix.lower() == ".replay" for path in files_below(replays)):
            say(f"Replays: {run(headless, 'verify', replays).splitlines()[-1]}")
        else:
            say(f"There is no replay in {game.assets.parent / 'replays'} to verify.")
    except CommandError as error:
        text = str(error).replace(str(home / "assets"), str(game.assets))
        status = FAILED if error.exit_status == FAILED else error.status
        raise KitError(f"{text}\nNothing was shipped.", status) from None


def run_tests(build: Path) -> None:
    """The project may have tests of replays that are kept elsewhere."""
    try:
        run("ctest", "--test-dir", build, "-L", "replay", "--output-on-failure", f"-j{CORES}")
    except CommandError as error:
        raise KitError(f"{error}\nNothing was shipped.", FAILED) from None


def listing_of(game: Game, home: Path) -> Listing:
    """The harness reads the title, since game.json may be saved in many ways."""
    text = run(game.headless, "list", "--json", "--assets", home / "assets", errors_too=False)
    return Listing(game.name, json.loads(text)[0]["title"])
