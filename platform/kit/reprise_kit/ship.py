"""`reprise-kit ship`: from a project to a folder and a zip for players."""

import shutil
import tempfile
from pathlib import Path

from . import project as projects
from .building import build, engine_copy
from .desktop import make_game_folder
from .icons import page_icon, windows_icon
from .libraries import build_libraries
from .output import Output
from .targets import EVERY_BUILD, NATIVE_HARNESS, WEB, WINDOWS, Target, require
from .tools import KitError, cache_folder, locked
from .website import Listing, make_game_site


def build_game(target: Target, project: Path, name: str, home: Path) -> projects.Game:
    """The caller holds the lock of the target's folder, for as long as it needs the programs."""
    build_libraries(target, with_window=True)
    engine = engine_copy(target)
    folder = engine / "build/project"
    # The game itself is always compiled afresh, since make goes only by the times of files.
    shutil.rmtree(folder, ignore_errors=True)
    flags = [
        f"-DREPRISE_ENGINE={engine}",
        f"-DREPRISE_SHIPPED={name}",
        f"-DReprise_DIR={engine}/platform/kit/cmake",
        f"-DFETCHCONTENT_SOURCE_DIR_REPRISE={engine}",
        f"-DCMAKE_PROJECT_INCLUDE={engine}/platform/kit/cmake/Shipping.cmake",
    ]
    if target is WINDOWS and (icon := windows_icon(home, name)):
        (engine / "build").mkdir(exist_ok=True)
        (engine / "build/icon.ico").write_bytes(icon)
        flags.append(f"-DREPRISE_ICON={engine}/build/icon.ico")
    programs = [name] if target is WEB else [name, f"{name}-headless"]
    build(target, project, folder, programs, flags, engine)
    return projects.choose_game(project, folder, name)


def lay_out(out: Path, target: Target, built: projects.Game, home: Path, game: Listing) -> None:
    if target is WEB:
        script = built.programs / f"{game.id}.js"
        make_game_site(out, home, script, built.notices, game, page_icon(home, game.id))
    else:
        make_game_folder(out, target, home, built.programs, built.notices, game.id, game.title)


def ship(target: Target, project: Path, parent: Path, name: str | None, prefix: Path) -> Output:
    if not (project / "CMakeLists.txt").is_file():
        raise KitError(f"{project}: there is no CMakeLists.txt here, so it is not a project")
    require(EVERY_BUILD | NATIVE_HARNESS | target.needs)
    project = project.resolve()
    cache_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="shipping-", dir=cache_folder()) as scratch:
        native, out = Path(scratch, "native"), Path(scratch, "out")
        game = projects.build_harness(project, native, prefix, name)
        home = Path(scratch, "share", game.name)
        folders = projects.folders_of(game, alone=len(projects.games_in(native)) == 1)
        for folder in folders.values():
            if parent.resolve().is_relative_to(folder.resolve()):
                raise KitError(f"{parent}: this is inside {folder}, which is itself shipped")
        output = Output(parent, f"{game.name}-{target.name}")
        output.check()
        projects.gather(folders, home)
        replays = folders.get("replays") or folders.get(f"replays/{game.name}")
        projects.check(game, home, replays)
        projects.run_tests(native)
        listing = projects.listing_of(game, home)
        with locked(target.folder):
            lay_out(out, target, build_game(target, project, game.name, home), home, listing)
        output.write(out)
    return output
