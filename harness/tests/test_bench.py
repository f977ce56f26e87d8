import importlib
import json
import subprocess
import sys

import pytest
from support import REPLAYS, ROOT, dump

MAP = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@.\n...@.\n"


@pytest.fixture
def bench(build, tmp_path):
    def run(terrain, *queries):
        lines = ["version 1", *(f"0\tmy map.map\t5\t3\t{query}\t0" for query in queries)]
        (tmp_path / "a.map").write_text(terrain)
        (tmp_path / "a.scen").write_text("\r\n".join(lines))
        command = [build / "bin/reprise-bench", "path", "a.map", "a.scen"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_path_prints_a_length_for_each_query(bench):
    result = bench(MAP, "0 0 2 2", "0 0 0 0", "0 0 4 0")
    assert json.loads(result.stdout)["lengths"] == [4, 0, None]
    assert json.loads(bench(MAP.replace("T", "."), "0 0 2 1").stdout)["lengths"] == [2.41421356]


@pytest.mark.parametrize(
    ("terrain", "query", "error"),
    [
        (MAP.replace("T", "?"), "0 0 1 0", "a.map:6:2: "),
        (MAP.replace("width 5", "width 1025"), "0 0 1 0", "a.map:3: "),
        (MAP, "0 0 5 0", "a.scen:2: "),
    ],
)
def test_bad_input_is_refused(bench, terrain, query, error):
    result = bench(terrain, query)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(error)


def figures(build, *arguments):
    return json.loads(subprocess.check_output([build / "bin/reprise-bench", *arguments]))


def test_a_replays_live_bytes_are_its_rows(build, replay, headless):
    found = figures(build, "replay", replay)
    assert found["ticks"] == 200
    assert next(iter(found["hashes"])) == "portable"
    assert 0 < found["step"] < 1e6
    # Each actor has 11 words at least, and none of pong's has 50.
    actors = len(dump(headless, replay)["actors"])
    assert 44 * actors < found["live_bytes"] < 200 * actors


@pytest.mark.parametrize("sizes", ["equal", "mixed"])
def test_the_timed_pairs_are_those_of_brute_force(build, sizes):
    found = figures(build, "pairs", "500", sizes)
    assert found["pairs"] == found["brute_force_pairs"] > 20


def report(build, *arguments):
    command = [sys.executable, ROOT / "harness/bench/report.py", build / "bin", REPLAYS]
    return subprocess.run([*command, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize(("length", "verdict"), [("4.0", "| yes |"), ("3.9", "| **no** |")])
def test_the_report_holds_paths_to_their_known_lengths(build, tmp_path, length, verdict):
    (tmp_path / "a.map").write_text(MAP)
    (tmp_path / "a.scen").write_text(f"version 1\n0\ta.map\t5\t3\t0\t0\t2\t2\t{length}\n")
    lines = report(build, "--only", "paths", "--maps", tmp_path).stdout.splitlines()
    assert lines[2].startswith("| A*, a |")
    assert lines[2].endswith(verdict)


def test_a_peer_that_is_absent_is_not_measured(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "harness/bench")
    peers, ticks = map(importlib.import_module, ["peers", "ticks"])
    monkeypatch.setattr(peers, "FREEDOOM", ROOT / "absent")
    doom = peers.doom_tics_a_second(ROOT / "absent")
    absent = ticks.against_doom("Step", 500, doom, 50).cells()
    assert absent[1:] == ["2.00 million ticks a second", "dsda-doom: not measured", "50x", ""]
    assert ticks.against_doom("Step", 500, 40000, 50).holds
    assert not ticks.against_doom("Step", 500, 40001, 50).holds
