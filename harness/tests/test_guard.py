"""A game that crashes or hangs fails its own replay, and no other."""

import json
import xml.etree.ElementTree as ET

import pytest
from support import bless, write_replay

# The third pull of the lever sets off the fault: on line 12, at tick 50 + 14 + 10 + 5.
PULLS = "50 down right\n14 up\n10 right\n1 use\n1 -\n1 use\n1 -\n1 use\n5 -\n"


def play(folder, name, fault):
    body = f"game planted\nlevel rooms\noption fault {fault}\n{PULLS}"
    return write_replay(folder / f"{name}.replay", body)


def suite(planted, folder, faults):
    """Replays 0, 1 and so on, with goldens from before the faults were planted."""
    for number in range(len(faults)):
        play(folder, number, "none")
    bless(planted, folder)
    return [play(folder, number, fault) for number, fault in enumerate(faults)]


@pytest.mark.parametrize("jobs", [1, 3])
def test_verify_names_each_crash_and_plays_the_rest(planted, tmp_path, jobs):
    faults = ["none", "crash", "none", "none", "crash", "crash", "none"]
    replays = suite(planted, tmp_path, faults)
    result = planted("verify", tmp_path, "--jobs", jobs, "--json", "--junit", tmp_path / "out.xml")
    assert result.returncode == 1
    cases = json.loads(result.stdout)["replays"]
    assert [case["result"] == "passed" for case in cases] == [each == "none" for each in faults]
    assert [case["ticks"] for case in cases[:2]] == [84, 79]
    told = [line for line in result.stderr.splitlines() if "crashes" in line]
    assert [line.partition(" (Abort")[0] for line in told] == [
        f"{replays[number]}:12: at tick 79 the game crashes" for number in (1, 4, 5)
    ]
    assert len(ET.parse(tmp_path / "out.xml").findall(".//failure")) == 3


@pytest.mark.sweep
def test_verify_outlives_a_hang(planted, tmp_path):
    replays = suite(planted, tmp_path, ["hang", "none"])
    result = planted("verify", tmp_path, "--jobs", 1)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{replays[0]}:12: at tick 79 the game hangs")
    assert result.stdout == "1 passed, 1 failed\n"


def test_a_crash_that_needs_another_replay_is_no_pass(planted, tmp_path):
    replays = [play(tmp_path, number, "second_crash") for number in range(2)]
    for replay in replays:
        bless(planted, replay)
    result = planted("verify", tmp_path, "--jobs", 1)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{replays[1]}: the game crashes")
    assert "and not alone" in result.stderr
    assert result.stdout == "1 passed, 1 failed\n"


def test_bless_writes_no_golden_of_a_crash(planted, tmp_path):
    for name, fault in [("a", "none"), ("b", "crash"), ("c", "none")]:
        play(tmp_path, name, fault)
    result = planted("bless", tmp_path, "--jobs", 1)
    assert result.returncode == 1
    assert result.stdout.endswith("2 written, 0 unchanged, 1 refused\n")
    assert sorted(path.stem for path in tmp_path.glob("*.golden")) == ["a", "c"]


def test_synctest_names_a_crash(planted, tmp_path):
    play(tmp_path, "a", "none")
    crash = play(tmp_path, "b", "crash")
    result = planted("synctest", tmp_path)
    assert result.stderr.startswith(f"{crash}:12: at tick 79 the game crashes")
    assert result.stdout == "1 passed, 1 failed\n"
