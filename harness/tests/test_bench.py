import json
import subprocess

import pytest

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
