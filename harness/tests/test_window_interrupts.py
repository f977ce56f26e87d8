"""A signal or the close box ends long work, and leaves no file broken."""

import contextlib
import json
import signal
from pathlib import Path

import pytest
from support import ASSETS, write_replay
from window import ticks_in, wait_for

pytestmark = pytest.mark.sweep

TICKS = 21_600_000


@pytest.fixture
def long(tmp_path):
    """A hundred hours of practice, which never ends, among as many actors as fit."""
    level = json.loads((ASSETS / "dojo/levels/practice.json").read_text())
    level["actors"] += [{"components": {"platform": {"size": [1, 1]}}}] * 36
    (tmp_path / "crowd.json").write_text(json.dumps(level))
    return write_replay(tmp_path / "long.replay", f"game dojo\nlevel crowd.json\n{TICKS} -\n")


def start(desk, *arguments):
    # A suite that a script runs in the background inherits an ignored SIGINT.
    return desk.start(*arguments, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))


def processor_seconds(program):
    """Those of its main thread."""
    pid = program.process.pid
    fields = Path(f"/proc/{pid}/task/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / 100


def wait_until_busy(program, seconds=2):
    until = processor_seconds(program) + seconds
    program.wait_for(lambda: processor_seconds(program) > until, "the work to be under way")


def finish_soon(program):
    """The rest of the work would take many times the processor time that is allowed."""
    until = processor_seconds(program) + 3

    def ended():
        assert processor_seconds(program) < until, "it went on working"
        return program.process.poll() is not None

    wait_for(ended, "the end")
    return program.finish()


@pytest.mark.parametrize("request_to_end", [signal.SIGINT, signal.SIGTERM])
def test_a_screenshot(desk, long, tmp_path, request_to_end):
    program = start(desk, "--replay", long, "--screenshot", "shot.png")
    wait_until_busy(program)
    program.process.send_signal(request_to_end)
    assert finish_soon(program) == (2, f"{long}: the screenshot was interrupted\n")
    assert not (tmp_path / "shot.png").exists()


def test_the_sound_of_an_export(desk, long, tmp_path):
    folder = tmp_path / "videos"
    folder.mkdir()
    program = start(desk, "--replay", long, "--export", folder / "a.mp4")

    def written():
        return sum(path.stat().st_size for path in folder.iterdir())

    program.wait_for(written, "some sound")
    program.process.terminate()

    def ended():
        with contextlib.suppress(FileNotFoundError):
            assert written() < 200e6, "it went on mixing"
        return program.process.poll() is not None

    wait_for(ended, "the end")
    assert program.finish() == (2, f"{long}: the export was interrupted\n")
    assert list(folder.iterdir()) == []


def test_the_seek_at_the_start(desk, long):
    desk.add_display()
    program = start(desk, "--replay", long, "--tick", TICKS)
    wait_until_busy(program)
    program.process.terminate()
    assert finish_soon(program) == (0, "")


def test_a_seek_to_the_end_by_the_close_box(desk, long):
    program = desk.open("--replay", long)
    program.xdotool("key", "End")
    wait_until_busy(program)
    desk.display.ask_to_close(program.window)
    assert finish_soon(program) == (0, "")


def test_a_take_over_leaves_a_whole_recording(desk, headless, long):
    tick = 600_000
    program = desk.open("--replay", long, "--tick", tick)
    program.xdotool("key", "t")
    recordings = desk.user / "recordings"
    (kept,) = program.wait_for(lambda: list(recordings.glob("*.replay")), "a recording")
    program.process.terminate()
    assert program.finish() == (0, "")
    assert ticks_in(kept) < tick
    assert headless("verify", kept).returncode == 0
