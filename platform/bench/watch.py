"""Times `--watch`, from a save to the changed picture, after ten minutes of the example.

Usage: python3 platform/bench/watch.py BUILD

It runs a copy of BUILD/bin/drizzle and of its assets, and prints a Markdown table. With no display,
put `xvfb-run` before it. The play is recorded twice, as with `--record`.
"""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

TICKS = 10 * 60 * 60
REPEATS = 9
TARGET_SECONDS = 0.5


def write_play(folder: Path) -> Path:
    """The files that `--watch` hands to a rebuilt program. The bee flies above the rain."""
    inputs = ["200 up"] + [f"10 up {way}" for way in ("left", "right") * ((TICKS - 200) // 20)]
    lines = ["reprise-replay 1", "game drizzle", "level downpour", *inputs, ""]
    (folder / ".play.inputs").write_text("\n".join(lines))
    state = {"reprise-resume": 1, "paused": 1, "recording": "user/recordings/a.replay"}
    (folder / ".play.json").write_text(json.dumps(state | {"named": "mine.replay"}))
    return folder / ".play.json"


def flip(path: Path, old: bytes, new: bytes) -> Callable[[], None]:
    """An edit that goes from one to the other, and back the next time."""

    def edit() -> None:
        text = path.read_bytes()
        path.write_bytes(text.replace(old, new) if old in text else text.replace(new, old))

    return edit


def swap(first: Path, second: Path) -> Callable[[], None]:
    def edit() -> None:
        kept = first.read_bytes()
        first.write_bytes(second.read_bytes())
        second.write_bytes(kept)

    return edit


def relink(program: Path) -> Callable[[], None]:
    def edit() -> None:
        Path(shutil.copy(program, program.with_name("new"))).replace(program)

    return edit


def edits_of(program: Path, game: Path) -> dict[str, Callable[[], None]]:
    return {
        "game.json": flip(game / "game.json", b": 1800", b": 1700"),
        "bee.json": flip(game / "prefabs/bee.json", b": 0.1}", b": 0.11}"),
        "bloom_gold.png": swap(game / "sprites/bloom_gold.png", game / "sprites/bloom_iris.png"),
        "bloom.ogg": swap(game / "sounds/bloom.ogg", game / "sounds/cheer.ogg"),
        "the program": relink(program),
    }


def await_reload(window: subprocess.Popen[str], name: str) -> None:
    line = window.stdout.readline() if window.stdout is not None else ""
    if name not in line or f" at tick {TICKS}," not in line:
        sys.exit(f"the window did not come back to tick {TICKS} with {name}: {line!r}")


def time_edit(window: subprocess.Popen[str], name: str, edit: Callable[[], None]) -> float:
    # The recordings catch up meanwhile, and a save comes at any moment between two looks.
    time.sleep(2 + random.random() / 10)
    edit()
    start = time.perf_counter()
    await_reload(window, name)
    return time.perf_counter() - start


def print_table(window: subprocess.Popen[str], edits: dict[str, Callable[[], None]]) -> None:
    print("| Saved | Median, ms | Slowest, ms | Target |\n| --- | ---: | ---: | --- |")
    await_reload(window, "the program")
    for name, edit in edits.items():
        times = [time_edit(window, name, edit) for _ in range(REPEATS)]
        median = statistics.median(times)
        verdict = "holds" if median <= TARGET_SECONDS else "**missed**"
        print(f"| {name} | {median * 1000:.0f} | {max(times) * 1000:.0f} | {verdict} |", flush=True)


def measure(build: Path, folder: Path) -> None:
    (folder / "bin").mkdir()
    program = Path(shutil.copy(build / "bin/drizzle", folder / "bin"))
    shutil.copytree(build / "share/drizzle", folder / "share/drizzle")
    with subprocess.Popen(
        [str(program), f"--resume={write_play(folder)}", "--watch", "--user-dir", "user"],
        cwd=folder,
        env={"SDL_AUDIODRIVER": "dummy", **os.environ},
        stdout=subprocess.PIPE,
        text=True,
    ) as window:
        try:
            print_table(window, edits_of(program, folder / "share/drizzle/assets/drizzle"))
        finally:
            window.terminate()


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "bin/drizzle").is_file():
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(sys.argv[1]), Path(scratch))
