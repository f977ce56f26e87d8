"""What the window program refuses, before it shows a window."""

import pytest
from support import write_replay

REFUSALS = [
    ("--recrod x.replay", 'unknown flag "--recrod"'),
    ("pong asteroids", "one word too many"),
    ("pnog", 'unknown game "pnog"; choose from: '),
    ("--seed 1", "--seed needs a GAME"),
    ("pong --seed", "--seed needs a value"),
    ("pong --seed=-1", '--seed: the seed "-1" is not a whole number'),
    ("pong --players 3", "--players: pong takes 1 or 2 players"),
    ("pong --level solo --players 2", "is for 1 player"),
    ("pong --level moon", '--level: unknown level "moon"; choose from: porch, rink, parlour'),
    ("pong --level ./missing.json", "./missing.json: cannot read"),
    ("pong --level bad.json", "bad.json:1: bad JSON"),
    ("pong --option skill=silly", "choose from: easy, normal, hard"),
    ("pong --force", "--force goes with --record"),
    ("pong --record notes.txt", "must end with .replay"),
    ("pong --assets nowhere", "nowhere: there is no assets folder"),
    ("--watch", "--watch needs a GAME or --replay FILE"),
    ("--replay play.replay --watch --screenshot a.png", "--watch does not go with --screenshot"),
    ("pong --watch --level bad.json", "bad.json:1: bad JSON"),
    ("pong --resume bad.json", "are for --watch to give a rebuilt program"),
    ("pong --tick 3", "--tick needs --replay"),
    ("--replay missing.replay", "missing.replay: cannot read"),
    ("--replay bad.replay", 'bad.replay:3: unknown button "jump"'),
    ("--replay play.replay --seed 1", "--seed does not go with --replay"),
    ("--replay play.replay --tick 201", "from 0 to 200"),
    ("asteroids --replay play.replay", "this is a replay of pong"),
    ("--replay play.replay --screenshot play.replay", "must end with .png"),
]


@pytest.fixture(autouse=True)
def files(tmp_path):
    write_replay(tmp_path / "play.replay")
    write_replay(tmp_path / "bad.replay", "game pong\n3 jump\n")
    (tmp_path / "bad.json").write_text("{")


def assert_refused(result, cause):
    status, errors = result
    assert status == 2
    assert cause in errors
    assert errors.count("\n") == 1


# There is no display, so a refusal that came any later would be about that.
@pytest.mark.parametrize(("arguments", "cause"), REFUSALS)
def test_bad_usage_and_bad_input(desk, arguments, cause):
    assert_refused(desk.run(*arguments.split()), cause)
    assert not desk.user.exists()


def test_faults_that_are_found_late_show_no_window_either(desk, assets):
    display = desk.add_display()
    assert_refused(desk.run("pong", "--record", "bad.json/mine.replay"), "bad.json: cannot make")
    screenshot = ("--replay", "play.replay", "--screenshot", "bad.json/shot.png")
    assert_refused(desk.run(*screenshot), "bad.json: cannot make")
    ball = assets / "pong/sprites/ball.png"
    ball.unlink()
    ball.write_text("no picture")
    assert_refused(desk.run("pong", "--assets", assets), f"{ball}: ")
    assert_refused(desk.run("--replay", "play.replay", "--assets", assets), f"{ball}: ")
    assert display.newly_shown_window() is None


@pytest.mark.parametrize("arguments", ["", "pong --record mine.replay", "--replay play.replay"])
def test_no_display_is_one_line(desk, tmp_path, arguments):
    assert_refused(desk.run(*arguments.split()), "there is no display")
    assert not list(tmp_path.glob("mine.*"))


@pytest.mark.parametrize("version", ["2.1", "3.2"])
def test_too_old_an_opengl_is_one_line(desk, version):
    desk.add_display()
    result = desk.run("pong", variables={"MESA_GL_VERSION_OVERRIDE": version})
    assert_refused(result, "OpenGL 3.3 is needed")


@pytest.mark.parametrize(("flag", "start"), [("--help", "Usage: "), ("--version", "reprise 0.")])
def test_help_and_version(desk, flag, start):
    program = desk.start(flag)
    assert program.finish() == (0, "")
    assert program.output.startswith(start)
