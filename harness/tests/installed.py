"""Reprise as a user has it: installed, and used from a folder that is not the source's."""

import os
import re
import subprocess
import sys
from pathlib import Path

from PIL import Image
from support import ROOT

CORES = str(os.cpu_count())
WINE = {
    "LC_ALL": "C.UTF-8",
    "WINEPREFIX": str(ROOT / "build-windows/wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",
}


def run(folder, *command, status=0, **variables):
    """Returns all that a command printed. The programs get no display and a home of their own."""
    environment = {key: value for key, value in os.environ.items() if "PYTEST" not in key}
    environment |= {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}
    environment |= {"XDG_DATA_HOME": str(folder / "home"), "PYTHONDONTWRITEBYTECODE": "1"}
    environment["CCACHE_BASEDIR"] = str(folder)  # so that projects share the engine's objects
    environment["PATH"] = f"{Path(sys.executable).parent}:{environment['PATH']}"
    result = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=environment | {key: str(value) for key, value in variables.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=1200,
    )
    assert result.returncode == status, result.stdout
    return result.stdout


def assert_draws(folder, window, replay):
    run(folder, window, "--replay", replay, "--tick", 60, "--overlay", "--screenshot", "shot.png")
    assert len(Image.open(folder / "shot.png").getcolors(1 << 24)) > 50


def install_and_move(build, folder):
    run(folder, "cmake", "--install", build, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved prefix")


def start_project(prefix, folder, name):
    run(folder, prefix / "bin/reprise-kit", "new", name)
    return folder / name


def build_project(prefix, project, *flags):
    run(project, "cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", *flags)
    run(project, "cmake", "--build", "build", "--parallel", CORES)


def noticed(folder):
    """The first word of the heading of each third-party notice in a folder."""
    text = (folder / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    return set(re.findall(r"^={80}\n([\w-]+)", text, re.MULTILINE))
