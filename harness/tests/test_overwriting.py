"""A command replaces only its own earlier output, and leaves no report that is out of date."""

import os
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from support import ASSETS, SOLO, bless, last_line, write_replay

OTHER = SOLO.replace("100 up", "100 down")


def errors_in(report):
    return [error.get("message") for error in ElementTree.parse(report).iter("error")]


@pytest.fixture
def report(headless, replay, golden, tmp_path):
    """A JUnit file that passes."""
    path = tmp_path / "junit.xml"
    assert headless("verify", replay, "--junit", path).returncode == 0
    assert errors_in(path) == []
    return path


@pytest.mark.parametrize(
    "mistake", ["absent", "--assets=absent", "--jobs=0", "--shard=9", "--jbos"]
)
def test_a_run_that_fails_early_says_so_in_its_report(headless, replay, report, mistake):
    result = headless("verify", replay, mistake, "--junit", report)
    assert result.returncode == 2
    assert errors_in(report) == [result.stderr.strip()]


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_run_that_loses_its_pipe_leaves_no_pass(build, replay, report, stream):
    write_replay(replay, OTHER)
    reader, writer = os.pipe()
    os.close(reader)
    command = [build / "bin/reprise-headless", "verify", replay, "--junit", report]
    assert subprocess.run(command, check=False, timeout=120, **{stream: writer}).returncode != 0
    os.close(writer)
    suite = ElementTree.parse(report).find("testsuite")
    assert int(suite.get("failures")) + int(suite.get("errors")) == 1


def test_a_report_replaces_no_other_file(headless, replay, golden, tmp_path):
    level = tmp_path / "level.json"
    level.write_text("precious")
    for mistake in ([], ["--jbos"]):
        assert headless("verify", replay, "--junit", level, *mistake).returncode == 2
        assert level.read_text() == "precious"
    assert headless("verify", replay, "--junit", level, "--force").returncode == 0
    assert headless("verify", replay, "--junit", level).returncode == 0
    level.write_text("")
    assert headless("verify", replay, "--junit", level).returncode == 0


@pytest.mark.parametrize("path", ["r/sub/lose.replay", "r/sub"])
def test_a_part_of_a_suite_keeps_to_its_own_goldens(headless, tmp_path, path):
    write_replay(tmp_path / "r/lose.replay")
    inner = write_replay(tmp_path / "r/sub/lose.replay", OTHER)
    goldens = ["--golden", tmp_path / "g"]
    bless(headless, tmp_path / "r", *goldens)
    write_replay(inner, OTHER + "5 -\n")
    bless(headless, tmp_path / path, *goldens)
    assert last_line(headless("verify", tmp_path / "r", *goldens).stdout) == "2 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("first", "second"), [("r", "r/sub"), ("r/sub", "r"), ("r/a", "r/b"), ("r", "r/a/b")]
)
def test_the_golden_of_a_namesake_is_not_overwritten(headless, tmp_path, first, second):
    owner = write_replay(tmp_path / first / "lose.replay")
    goldens = ["--golden", tmp_path / "g"]
    bless(headless, owner, *goldens)
    newcomer = write_replay(tmp_path / second / "lose.replay", OTHER)
    result = headless("bless", newcomer, *goldens)
    assert (result.returncode, f"the golden of {owner}," in result.stderr) == (2, True)
    assert headless("verify", owner, *goldens).returncode == 0
    bless(headless, newcomer, "--force", *goldens)
    assert headless("verify", newcomer, *goldens).returncode == 0


def test_namesakes_with_a_golden_folder_each_are_blessed_freely(headless, tmp_path):
    for name, body in (("a", SOLO), ("b", OTHER), ("a", SOLO + "5 -\n")):
        write_replay(tmp_path / name / "lose.replay", body)
        bless(headless, tmp_path / name, "--golden", tmp_path / f"golden-{name}")


def test_the_golden_of_another_game_is_not_overwritten(headless, replay, golden):
    before = golden.read_text()
    result = headless("bless", write_replay(replay, "game maze\n5 -\n"))
    assert (result.returncode, golden.read_text()) == (2, before)


def test_a_forced_recording_removes_only_what_would_change_its_level(headless, desk, tmp_path):
    for ending in ("csv", "objects.csv"):
        shutil.copy(ASSETS / f"quest/levels/vale.{ending}", tmp_path / f"mine.{ending}")
    folder = tmp_path / "play.level"
    (folder / "art").mkdir(parents=True)
    kept = [folder / "notes.txt", folder / "mine.notes.csv", folder / "art/sketch.png"]
    for path in (*kept, folder / "mine.walkable.csv"):
        path.write_text("left here")
    mine = tmp_path / "play.replay"
    program = desk.open("quest", "--level", "./mine.csv", "--record", mine, "--force")
    program.wait_for_ticks(mine, 1)
    assert program.quit() == (0, "")
    assert [path.read_text() for path in kept] == ["left here"] * 3
    assert headless("verify", mine).returncode == 0
