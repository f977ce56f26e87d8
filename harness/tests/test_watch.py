"""`--watch` on the example and on a new project, each built against the installed package."""

import os
import re
import select
import shutil

import numpy as np
import pytest
from installed import build_project
from support import final_hash, replace_once, write_replay
from test_package import CORES, copy_example, install_and_move, run
from window import ticks_in

pytestmark = pytest.mark.package


class Maker:
    """Someone with the example's window open, and an editor beside it."""

    def __init__(self, project, desk, runner_of, name="drizzle"):
        self.project = project
        self.desk = desk
        self.headless = runner_of(project / f"build/bin/{name}-headless")
        self.said = {}
        self.program = None
        desk.executable = project / "build/bin" / name

    def build(self, target="all"):
        run(self.project, "cmake", "--build", "build", "--parallel", CORES, "--target", target)

    def edit(self, name, old, new):
        replace_once(self.project / name, old, new)

    def hears(self, stream, pattern):
        """Waits for the window to print a match, and forgets what it printed up to there."""

        def found():
            pipe = getattr(self.program.process, stream)
            if select.select([pipe], [], [], 0)[0]:
                self.said[stream] = (
                    self.said.get(stream, "") + os.read(pipe.fileno(), 4096).decode()
                )
            return re.search(pattern, self.said.get(stream, ""))

        match = self.program.wait_for(found, pattern)
        self.said[stream] = self.said[stream][match.end() :]
        return match

    def reload(self):
        """What was reloaded, at which tick, and the hash of the world in the window."""
        match = self.hears("stdout", r"Reloaded (.*) at tick (\d+), hash (\w+)\n")
        return match[1], int(match[2]), match[3]

    def middle_of_picture(self):
        return self.desk.display.picture()[90:230]


@pytest.fixture(scope="module")
def project(build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("watch")
    prefix = install_and_move(build, folder)
    project = copy_example(prefix / "share/reprise/example", folder)
    run(project, "cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    return project


@pytest.fixture
def maker(project, desk, runner_of):
    maker = Maker(project, desk, runner_of)
    maker.build()
    return maker


def play_and_pause(maker, recording):
    """Returns a copy of the inputs, which no reload rewrites."""
    program = maker.program = maker.desk.open("--watch", "--record", recording)
    program.xdotool("keydown", "Up", "keydown", "Right")
    program.wait_for_ticks(recording, 30, "right")
    bright = maker.middle_of_picture().mean()
    program.xdotool("keyup", "Up", "keyup", "Right", "key", "Return")
    program.wait_for(lambda: maker.middle_of_picture().mean() < bright * 0.7, "the pause menu")
    return shutil.copyfile(recording, recording.with_name("inputs.replay"))


def test_a_value_and_a_line_of_c_are_each_seen_at_the_same_tick(maker, tmp_path):
    recording = tmp_path / "mine.replay"
    inputs = play_and_pause(maker, recording)
    tick = ticks_in(inputs)
    hashes = [final_hash(maker.headless, inputs)]

    def assert_sees(what):
        hashes.append(final_hash(maker.headless, inputs))
        assert maker.reload() == (what, tick, hashes[-1])
        assert hashes[-1] != hashes[-2]

    # The bee then stays near its start. The menu has gone, so the sky is bright again.
    paused = maker.middle_of_picture()
    maker.edit("assets/drizzle/game.json", '"thrust": 1800', '"thrust": 10')
    assert_sees("game.json")
    tuned = maker.middle_of_picture()
    assert tuned.mean() * 0.7 > paused.mean()

    # Now it is kept 200 pixels from the edge.
    maker.edit("drizzle.c", "MARGIN = 24", "MARGIN = 200")
    maker.build()
    assert_sees("the program")
    assert 0 < np.any(maker.middle_of_picture() != tuned, axis=2).mean() < 0.05

    # A program waits for content that fits it, while the old one still reloads.
    maker.edit("drizzle.c", "F(INT, points,", "F(INT, reward,")
    maker.edit("drizzle.c", "tuning)->points", "tuning)->reward")
    maker.build()
    maker.hears("stderr", r'game.json:\d+: tuning.points: unknown key "points"')
    maker.edit("assets/drizzle/game.json", '"thrust": 10,', '"thrust": 900,')
    assert maker.reload()[:2] == ("game.json", tick)
    maker.edit("assets/drizzle/game.json", '"points"', '"reward"')
    assert_sees("the program")

    while window := maker.desk.display.newly_shown_window():
        maker.program.window = window
    maker.program.xdotool("windowfocus", "--sync", maker.program.window, "keydown", "Left")
    maker.program.wait_for_ticks(recording, 10, "left")
    maker.program.xdotool("keyup", "Left")
    assert maker.program.quit()[0] == 0
    user = tmp_path / "data/drizzle"
    (own,) = user.glob("recordings/*.replay")
    assert ticks_in(own) == ticks_in(recording) > tick
    assert maker.headless("verify", recording, own).stdout == "2 passed, 0 failed\n"
    assert [path.name for path in user.iterdir()] == ["recordings"]


def test_a_new_project_is_tuned_and_rebuilt_at_the_same_tick(
    prefix, new_project, desk, runner_of, tmp_path
):
    build_project(prefix, new_project)
    maker = Maker(new_project, desk, runner_of, "night_boat")
    inputs = write_replay(tmp_path / "a.replay", "game night_boat\n40 right\n")
    hashes = [final_hash(maker.headless, inputs)]
    maker.program = desk.open("--watch", "--replay", inputs, "--tick", "40")
    for what, name, old, new in (
        ("game.json", "assets/night_boat/game.json", '"speed": 360', '"speed": 180'),
        ("the program", "game.c", "velocity.x = way *", "velocity.x = -way *"),
    ):
        maker.edit(name, old, new)
        if name == "game.c":
            maker.build()
        hashes.append(final_hash(maker.headless, inputs))
        assert maker.reload() == (what, 40, hashes[-1])
    assert len(set(hashes)) == 3


def test_a_replay_outlives_a_half_linked_program_and_one_that_crashes(maker):
    replay = maker.project / "replays/drizzle/shower.replay"
    window = maker.desk.executable
    whole = window.read_bytes()
    flags = ("--replay", replay, "--tick", 100, "--watch")
    maker.program = maker.desk.open(*flags)

    window.unlink()
    window.write_bytes(whole[: len(whole) // 20])
    maker.hears("stderr", "cannot run this program")
    window.chmod(0o755)
    maker.hears("stderr", "the rebuilt program does not start")

    line = "    at->x = rp_clamp("
    trap = f"    if (rp_now(world) == 70) {{ __builtin_trap(); }}\n{line}"
    maker.edit("drizzle.c", line, trap)
    maker.build("drizzle")
    maker.hears("stderr", "with this change the game crashes at tick 70 ")
    maker.edit("drizzle.c", trap, line)
    maker.build("drizzle")
    assert maker.reload()[:2] == ("the program", 100)
    maker.program.process.terminate()
    assert maker.program.finish()[0] == 0
