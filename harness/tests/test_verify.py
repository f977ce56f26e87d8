"""`verify` over many replays: paths, jobs, shards and reports."""

import contextlib
import json
import os
import pty
import subprocess
from xml.etree import ElementTree

import pytest
from support import REPLAYS, SOLO, bless, last_line, replace_once, write_replay

ODD_NAME = 'c <&> "é".replay'


@pytest.fixture
def mixed(headless, tmp_path):
    """Four replays: one passes, one differs at tick 11, one passes, and one is bad input."""
    folder = tmp_path / "mixed"
    for name in ("a.replay", "b/deep/b.replay", ODD_NAME, "d.replay"):
        write_replay(folder / name)
    bless(headless, folder)
    replace_once(folder / "b/deep/b.replay", "90 -", "90 up")
    replace_once(folder / "d.replay", "90 -", "90 jump")
    return folder


def verified(headless, *arguments):
    report = json.loads(headless("verify", "--json", *arguments).stdout)
    return [entry["replay"] for entry in report["replays"]]


def test_it_goes_on_after_a_failure_and_exits_with_the_worst(headless, mixed):
    result = headless("verify", mixed)
    assert (result.returncode, result.stdout.splitlines()[-1]) == (2, "2 passed, 2 failed")
    (mixed / "d.replay").unlink()
    result = headless("verify", mixed)
    assert (result.returncode, last_line(result.stdout)) == (1, "2 passed, 1 failed\n")


def test_json(headless, mixed):
    result = headless("verify", mixed, "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["passed"], report["failed"]) == (2, 2, 2)
    entries = report["replays"]
    assert [entry["result"] for entry in entries] == ["passed", "failed", "passed", "error"]
    assert [entry["first_bad_tick"] for entry in entries] == [None, 11, None, None]
    assert (entries[0]["golden"], entries[0]["ticks"]) == (str(mixed / "a.golden"), 200)
    assert entries[2]["replay"] == str(mixed / ODD_NAME)
    assert "unknown button" in entries[3]["failures"][0]


def test_junit(headless, mixed, tmp_path):
    report = tmp_path / "new/folder/report.xml"
    assert headless("verify", mixed, "--junit", report).returncode == 2
    suite = ElementTree.parse(report).find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "errors")] == ["4", "1", "1"]
    assert [[child.tag for child in case] for case in suite] == [[], ["failure"], [], ["error"]]
    assert "first bad tick 11" in suite[1][0].get("message")
    assert suite[2].get("name") == str(mixed / ODD_NAME)


def test_a_report_that_cannot_be_written_is_an_error(headless, replay, golden, tmp_path):
    result = headless("verify", replay, "--junit", tmp_path)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{tmp_path}: cannot write")


@pytest.mark.parametrize("victim", ["a.replay", "a.golden"])
def test_a_report_never_replaces_a_replay_or_a_golden(headless, mixed, victim):
    # As in `verify --junit *.replay`, where the report's name was forgotten.
    before = (mixed / victim).read_bytes()
    result = headless("verify", "--junit", mixed / victim, mixed / ODD_NAME)
    assert (mixed / victim).read_bytes() == before
    assert result.returncode == 2
    assert "--junit" in result.stderr


def test_jobs_do_not_change_the_output(headless, mixed):
    paths = [REPLAYS / "asteroids/rules", mixed, REPLAYS / "pong/rules"]
    results = [headless("verify", *paths, "--json", "--jobs", jobs) for jobs in (1, 2, 16)]
    assert len({(result.returncode, result.stdout, result.stderr) for result in results}) == 1
    assert json.loads(results[0].stdout)["failed"] == 2


@pytest.mark.parametrize("count", [1, 3, 6])
def test_shards_share_out_every_replay_once(headless, mixed, count):
    shards = [verified(headless, mixed, "--shard", f"{i + 1}/{count}") for i in range(count)]
    assert sorted(name for shard in shards for name in shard) == verified(headless, mixed)
    assert max(map(len, shards)) - min(map(len, shards)) <= 1


def test_a_replay_named_twice_counts_once(headless, mixed):
    assert len(verified(headless, mixed, mixed / "b/../a.replay", mixed / "b")) == 4


def test_linked_folders_are_searched_and_loops_are_not(headless, mixed, tmp_path):
    (mixed / "b/loop").symlink_to(mixed)
    write_replay(tmp_path / "outside/e.replay")
    (mixed / "link").symlink_to(tmp_path / "outside")
    assert len(verified(headless, mixed)) == 5


def test_a_broken_link_is_an_error(headless, golden, tmp_path):
    (tmp_path / "gone.replay").symlink_to("nowhere")
    result = headless("verify", tmp_path)
    assert (result.returncode, last_line(result.stdout)) == (2, "1 passed, 1 failed\n")


def test_an_empty_folder_is_an_error_even_beside_a_good_one(headless, replay, golden, tmp_path):
    write_replay(tmp_path / "empty/notes.txt", SOLO)
    result = headless("verify", replay, tmp_path / "empty")
    assert result.returncode == 2
    assert result.stderr == f"{tmp_path}/empty: there is no replay (*.replay) in this folder\n"


def test_an_empty_shard_passes_with_a_warning_and_a_report(headless, replay, golden, tmp_path):
    result = headless("verify", replay, "--shard", "2/2", "--junit", tmp_path / "report.xml")
    assert (result.returncode, result.stdout) == (0, "0 passed, 0 failed\n")
    assert "warning: shard 2/2 is empty" in result.stderr
    assert ElementTree.parse(tmp_path / "report.xml").find("testsuite").get("tests") == "0"
    assert headless("verify", replay, "--shard", "1/2").stderr == ""


@pytest.mark.parametrize(
    ("replays", "goldens", "flags"),
    [
        ("plays", "plays", []),
        ("replays/pong", "golden/pong", []),
        ("plays", "kept", ["--golden", "kept"]),
    ],
)
def test_a_golden_without_a_replay_is_reported(headless, tmp_path, replays, goldens, flags):
    for name in ("a.replay", "b.replay", f"deep/{ODD_NAME}"):
        write_replay(tmp_path / replays / name)
    assert headless("bless", replays, *flags, cwd=tmp_path).returncode == 0
    assert headless("verify", replays, *flags, cwd=tmp_path).stderr == ""
    (tmp_path / replays / "deep" / ODD_NAME).unlink()
    orphan = f"{goldens}/deep/{ODD_NAME.replace('.replay', '.golden')}"
    warning = f"{orphan}: warning: no replay uses this golden\n"

    def verify(*more):
        return headless("verify", *more, *flags, cwd=tmp_path)

    result = verify(replays, replays, "--json", "--junit", "report.xml")
    assert (result.returncode, result.stderr) == (0, warning)
    assert json.loads(result.stdout)["orphans"] == [orphan]
    assert ElementTree.parse(tmp_path / "report.xml").findtext("*/system-err") == warning
    assert [verify(replays, "--shard", f"{i}/2").stderr for i in (1, 2)] == [warning, ""]
    assert verify(f"{replays}/a.replay").stderr == ""


def test_a_terminal_gets_a_progress_line_that_leaves_no_trace(headless, build, mixed):
    reader, terminal = pty.openpty()
    arguments = [build / "bin/reprise-headless", "verify", mixed]
    subprocess.run(arguments, stdout=terminal, stderr=terminal)
    os.close(terminal)
    raw = b""
    with contextlib.suppress(OSError):
        while chunk := os.read(reader, 4096):
            raw += chunk
    os.close(reader)
    assert b"\r0 of 4 replays, 0 failed" in raw
    assert b"\r2 of 4 replays, 1 failed" in raw
    screen = []
    for line in raw.decode().split("\r\n"):
        shown = ""
        for part in line.split("\r"):
            shown = part + shown[len(part) :]
        screen.append(shown.rstrip())
    piped = headless("verify", mixed)
    assert "\n".join(screen) == piped.stderr + piped.stdout
