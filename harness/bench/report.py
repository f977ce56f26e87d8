"""Measures Reprise beside other programs, and prints the tables of docs/performance.md."""

import argparse
import os
import platform
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import collisions
import drawing
import paths
import peers
import ticks
import verifying
from table import Section, markdown

PARTS = ("ticks", "collisions", "paths", "verify", "drawing")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("programs", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("replays", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--only", action="append", choices=PARTS, help="measure this part")
    parser.add_argument("--maps", type=Path, help="a folder of Moving AI Lab maps and scenarios")
    parser.add_argument("--ale", metavar="PYTHON", help="a Python that has ale-py, if this has not")
    arguments = parser.parse_args()
    if arguments.maps and not any(arguments.maps.glob("*.scen")):
        parser.error(f"{arguments.maps}: there is no scenario (*.scen) in this folder")
    if arguments.ale and not shutil.which(arguments.ale):
        parser.error(f"{arguments.ale}: there is no such program")
    return arguments


def machine() -> str:
    details = Path("/proc/cpuinfo")
    model = details.exists() and re.search(r"model name\s*: (.*)", details.read_text())
    processor = model[1] if model else platform.processor()
    return f"{os.cpu_count()} cores of {processor}, {platform.machine()}, {platform.system()}"


def measure(arguments: argparse.Namespace, scratch: Path) -> list[Section]:
    programs, replays = arguments.programs, arguments.replays
    parts: dict[str, Callable[[], Section]] = {
        "ticks": lambda: ticks.section(
            programs,
            replays,
            peers.doom_tics_a_second(scratch),
            peers.ale_nanoseconds(arguments.ale),
        ),
        "collisions": lambda: collisions.section(
            programs,
            ticks.clearing_replay(programs, replays / "tanks"),
            peers.build_bullet(scratch),
        ),
        "paths": lambda: paths.section(programs, scratch, arguments.maps),
        "verify": lambda: verifying.section(programs, replays, scratch),
        "drawing": lambda: drawing.section(programs),
    }
    sections = []
    for name in arguments.only or PARTS:
        print(f"Measuring {name}", file=sys.stderr)
        sections.append(parts[name]())
    return sections


def main() -> None:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        sections = measure(arguments, Path(scratch))
    rows = [finding.cells() for section in sections for finding in section.findings]
    summary = markdown(["Work", "Figure", "Beside", "Target", "Holds"], rows)
    details = [table for section in sections for table in section.details]
    print(summary, *details, f"Measured on {machine()}.", sep="\n\n")


if __name__ == "__main__":
    main()
