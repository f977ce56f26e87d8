import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from installed import WINE, install_and_move, start_project
from support import ASSETS, ROOT, SANITIZER_REPORTS, bless, write_replay
from window import Desk


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "build" in item.fixturenames:
            item.add_marker("built")
        if "desk" in item.fixturenames:
            item.add_marker("window")


@pytest.fixture(scope="session")
def build():
    """The build folder: $REPRISE_BUILD, or build/."""
    folder = Path(os.environ.get("REPRISE_BUILD") or ROOT / "build").resolve()
    if not (folder / "bin/reprise-headless").is_file():
        pytest.fail(f"{folder} has no bin/reprise-headless; build it, or set REPRISE_BUILD")
    return folder


def runner(*command):
    """Runs a program. Keywords go to subprocess.run; a crash fails the test."""

    def run(*arguments, **options):
        options = {"stdout": subprocess.PIPE, "timeout": 120, **options}
        result = subprocess.run(
            [*command, *map(str, arguments)],
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        if result.returncode < 0 or any(mark in result.stderr for mark in SANITIZER_REPORTS):
            pytest.fail(f"{result.args} crashed with status {result.returncode}:\n{result.stderr}")
        return result

    return run


@pytest.fixture(scope="session")
def runner_of():
    return runner


@pytest.fixture(scope="session")
def headless(build):
    return runner(build / "bin/reprise-headless")


@pytest.fixture(scope="session")
def planted(build):
    """The harness of planted/planted.c, a game whose option plants a fault."""
    assets = ROOT / "harness/tests/planted/assets"
    return runner(build / "bin/planted-headless", "--assets", assets)


@pytest.fixture(scope="session")
def games(headless):
    """What `list --json` says of each game, by its id."""
    return {entry["game"]: entry for entry in json.loads(headless("list", "--json").stdout)}


@pytest.fixture
def replay(tmp_path):
    """A short replay with no golden."""
    return write_replay(tmp_path / "play.replay")


@pytest.fixture
def golden(headless, replay):
    """The golden of `replay`, freshly blessed."""
    bless(headless, replay)
    return replay.with_suffix(".golden")


@pytest.fixture
def assets(tmp_path):
    """An assets folder to change: copies of the JSON files, and links to the rest."""

    def copy(source, target):
        if source.endswith(".json"):
            shutil.copyfile(source, target)
        else:
            Path(target).symlink_to(source)

    ignore = shutil.ignore_patterns("tools")
    return shutil.copytree(ASSETS, tmp_path / "assets", ignore=ignore, copy_function=copy)


@pytest.fixture(scope="session")
def prefix(build, tmp_path_factory):
    """An install of the build, which has been moved to a path with a space."""
    return install_and_move(build, tmp_path_factory.mktemp("install"))


@pytest.fixture
def new_project(prefix, tmp_path):
    """What `reprise-kit new night_boat` makes. installed.build_project builds it."""
    return start_project(prefix, tmp_path, "night_boat")


@pytest.fixture
def desk(build, tmp_path):
    """Runs the window program in `tmp_path`. It has no display until one is needed."""
    desk = Desk(build / "bin/reprise", tmp_path)
    yield desk
    desk.close()


@pytest.fixture
def wine(tmp_path):
    """Wine's server keeps to one display, so it starts and ends with this one."""
    desk = Desk("wine", tmp_path)
    desk.add_display(640, 480)
    Path(WINE["WINEPREFIX"]).parent.mkdir(exist_ok=True)
    environment = os.environ | WINE
    subprocess.run(
        ["wineboot", "--init"], env=environment | {"DISPLAY": ""}, check=True, capture_output=True
    )
    subprocess.run(["wineserver", "--wait"], env=environment, check=True)
    yield desk
    subprocess.run(["wineserver", "--kill"], env=environment)
    desk.close()
