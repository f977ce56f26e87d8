"""Other programs that do like work. Each gives None if it is not installed."""

import os
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path

from measure import Command, median_costs, output_of

FREEDOOM = Path("/usr/share/games/doom")
DEMO_HEADER, DEMO_TIC, DEMO_END = 13, 4, b"\x80"

ALE_TIMING = """
import statistics, time
from ale_py import ALEInterface, LoggerMode, roms
ALEInterface.setLoggerMode(LoggerMode.Error)
ale = ALEInterface()
ale.loadROM(str(roms.get_rom_path("tetris")))
def once():
    for _ in range(60):
        ale.act(0)
    start = time.process_time_ns()
    for _ in range(500):
        ale.restoreState(ale.cloneState())
    return (time.process_time_ns() - start) / 500
print(statistics.median(once() for _ in range(7)))
"""


def demos_in(wad: Path) -> list[bytes]:
    data = wad.read_bytes()
    count, directory = struct.unpack_from("<ii", data, 4)
    lumps = struct.iter_unpack("<ii8s", data[directory : directory + 16 * count])
    return [data[at : at + size] for at, size, name in lumps if re.match(rb"DEMO\d", name)]


def doom_tics_a_second(scratch: Path) -> float | None:
    """Over all of Freedoom's demos. Start-up is the time of each one cut to its first tic."""
    program = shutil.which("dsda-doom") or shutil.which("dsda-doom", path="/usr/games")
    wads = sorted(FREEDOOM.glob("freedoom[12].wad"))
    if program is None or not wads:
        return None
    commands: list[Command] = []
    tics = 0
    for wad in wads:
        for demo in demos_in(wad):
            tics += (len(demo) - DEMO_HEADER - len(DEMO_END)) // DEMO_TIC - 1
            for lump in (demo, demo[: DEMO_HEADER + DEMO_TIC] + DEMO_END):
                file = scratch / f"demo{len(commands)}.lmp"
                file.write_bytes(lump)
                commands.append([program, "-iwad", wad, "-timedemo", file, "-nodraw", "-nosound"])
    unseen = {"HOME": str(scratch), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    costs = median_costs(commands, {**os.environ, **unseen, "XDG_DATA_HOME": str(scratch)})
    return tics / (sum(cost.cpu for cost in costs[::2]) - sum(cost.cpu for cost in costs[1::2]))


def ale_nanoseconds(python: str | None) -> float | None:
    """Of ale-py's clone and restore together, in Tetris, the one game that it ships."""
    python = python or sys.executable
    if subprocess.run([python, "-c", "import ale_py"], capture_output=True, check=False).returncode:
        return None
    return float(output_of([python, "-c", ALE_TIMING]))


def build_bullet(scratch: Path) -> Path | None:
    flags = subprocess.run(
        ["pkg-config", "--cflags", "--libs", "bullet"], capture_output=True, text=True, check=False
    )
    if flags.returncode != 0 or shutil.which("c++") is None:
        return None
    program = scratch / "bullet"
    source = Path(__file__).with_name("bullet.cpp")
    output_of(["c++", "-O3", source, *flags.stdout.split(), "-o", program])
    return program
