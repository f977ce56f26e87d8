"""Each command that the docs show is run here, or is known to be run elsewhere."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from support import ASSETS, ROOT, write_replay

ELSEWHERE = {
    r"\./run( build| test)?$": "CI's stages test and package",
    r"\./run web": "CI's stage browser",
    r"\./run bench": "test_bench.py, in part: the whole is a benchmark",
    r"cmake --preset release": "./run test, which makes the same build",
    r".*fuzzers": "CI's stage fuzzers, for less long",
    r"cmake --install|\(cd build && cpack\)|PYTHONPATH=|--reprise-program": "test_package.py",
    r"reprise-kit |cd night_boat|.*night_boat": "test_kit.py and test_ship.py",
    r"aseprite ": "nowhere: it is not packaged, and test_sheets.py writes its format",
    r".*reprise-make-fighter|.*--option fighter=sam": "test_make_fighter.py, which has footage",
    r".*reprise-bench-draw": "it is a benchmark",
    r".*bench/repairing\.py": "test_repair.py, in part: the whole is a benchmark",
    r".*reprise-headless freeze": "test_revisions.py, on a copy: it writes into the assets",
    r"python3 -m (art|audio)$": "each takes minutes; a part of each is run here",
}


def shown_commands():
    pages = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
    # test_package.py runs the tutorial whole, and test_guide.py the guide.
    for page in (page for page in pages if page.name not in ("tutorial.md", "guide.md")):
        for block in re.findall(r"^```sh\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL):
            lines = [line.split("  #")[0].strip() for line in block.splitlines()]
            lines = [line for line in lines if not any(re.match(each, line) for each in ELSEWHERE)]
            if lines:
                yield pytest.param(lines, id=page.stem)


def furnish(folder, build, lines):
    """The files that the pages suppose a reader to have."""
    (folder / "build").symlink_to(build)
    (folder / "assets").symlink_to(ASSETS)
    (folder / "old").mkdir()
    (folder / "old/build").symlink_to(build)
    (folder / "old/assets").symlink_to(ASSETS)
    if not any("--record" in line for line in lines):
        shutil.copy(
            write_replay(folder / "mine.replay", "game pong\n20 up\n"), folder / "yours.replay"
        )
    hill = Image.new("L", (256, 64), 255)
    ImageDraw.Draw(hill).ellipse((0, 16, 255, 200), fill=0)
    hill.save(folder / "hill.png")
    tiled = ROOT / "harness/tests/files/tiled"
    shutil.copytree(tiled / "sets", folder / "sets")
    (folder / "hill.tmx").write_text((tiled / "maps/hill.tmx").read_text().replace("../", ""))


def play_for_a_while(desk, arguments):
    program = desk.open(*arguments)
    if "--record" in arguments:
        program.wait_for_ticks(desk.folder / arguments[arguments.index("--record") + 1], 60)
    program.process.send_signal(signal.SIGTERM)
    assert program.finish() == (0, "")


@pytest.mark.parametrize("lines", list(shown_commands()))
@pytest.mark.sweep
def test_the_commands_work(build, desk, tmp_path, lines):
    furnish(tmp_path, build, lines)
    search = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    variables = {
        "PATH": search,
        "PYTHONPATH": str(ASSETS / "tools"),
        "SDL_VIDEODRIVER": "offscreen",
    }
    for line in lines:
        program, *arguments = shlex.split(line)
        if program == "build/bin/reprise" and not {"--screenshot", "--export"} & set(arguments):
            play_for_a_while(desk, arguments)
            continue
        if arguments[:1] == ["-m"]:
            arguments += ["--out", "generated"]
        result = subprocess.run(
            [program, *arguments],
            cwd=tmp_path,
            env={**os.environ, **variables, "XDG_DATA_HOME": str(tmp_path)},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, f"{line}\n{result.stderr}"
