"""Replays as the tests of a user's pytest and CTest."""

import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support import ROOT, bless, replace_once, write_replay

NAMES = ["replays/deep/b c.replay", "replays/fine.replay", "replays/typo.replay"]


@pytest.fixture
def project(headless, tmp_path):
    """Has a replay that differs at tick 11, one that passes, and one that is bad input."""
    folder = tmp_path / "my project"
    for name in NAMES:
        write_replay(folder / name)
    bless(headless, folder)
    replace_once(folder / NAMES[0], "90 -", "90 up")
    replace_once(folder / NAMES[2], "90 -", "90 jump")
    write_replay(folder / "replays/.hidden.replay")
    return folder


def run_pytest(folder, *arguments):
    environment = {key: value for key, value in os.environ.items() if "PYTEST" not in key}
    return subprocess.run(
        [sys.executable, "-B", "-m", "pytest", "-p", "pytest_reprise", *map(str, arguments)],
        cwd=folder,
        env={**environment, "PYTHONPATH": str(ROOT / "harness/pytest")},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("workers", [0, 2])
def test_pytest_collects_each_replay(build, project, workers):
    program = os.path.relpath(build / "bin/reprise-headless", project)
    result = run_pytest(project, f"--reprise-program={program}", "-n", workers, "--junitxml=r.xml")
    assert result.returncode == 1
    assert " 2 failed, 1 passed in " in result.stdout
    assert f"FAILED {NAMES[0]}::verify" in result.stdout
    failures = sorted(entry.text for entry in ElementTree.parse(project / "r.xml").iter("failure"))
    assert "first bad tick 11" in failures[0]
    assert "player.transform.y: expected 516" in failures[0]
    assert failures[0].endswith("--tick 11")
    assert 'typo.replay:5: unknown button "jump"' in failures[1]
    assert "pytest_reprise.py" not in result.stdout


@pytest.fixture
def overlooked(headless, project):
    """Adds replays where pytest does not look, and gives all that `verify` finds in the project."""
    for name in ("build", "dist/deep", "venv", "node_modules", "env", ".git"):
        write_replay(project / "replays" / name / "a.replay")
        (project / "replays" / name / "test_not.py").write_text("def test_not(): pass\n")
    (project / "replays/env/bin").mkdir()
    (project / "replays/env/bin/activate").touch()
    (project / "replays/env/pyvenv.cfg").touch()
    report = json.loads(headless("verify", "replays", "--json", cwd=project).stdout)
    found = sorted(entry["replay"] for entry in report["replays"])
    assert len(found) == len(NAMES) + 5
    return found


def collected(project, *arguments):
    lines = run_pytest(project, "--collect-only", "-q", *arguments).stdout.splitlines()
    return sorted(line.removesuffix("::verify") for line in lines if "::" in line)


@pytest.mark.parametrize("paths", [[], ["replays"], ["replays", "replays/deep", NAMES[1]]])
def test_pytest_collects_what_verify_does(project, overlooked, paths):
    assert collected(project, *paths) == overlooked


def test_pytest_leaves_out_what_it_is_told_to(project, overlooked):
    (project / "conftest.py").write_text('collect_ignore = ["replays/env"]\n')
    flags = ["--ignore=replays/build", "--ignore-glob=*/dist", "--deselect=replays/venv"]
    assert collected(project, *flags) == sorted([*NAMES, "replays/node_modules/a.replay"])


def test_ctest_collects_what_verify_does(project, overlooked):
    (project / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.21)
        project(Mine NONE)
        include("{ROOT}/cmake/ReplayTests.cmake")
        enable_testing()
        reprise_add_replay_tests(true replays)
    """)
    subprocess.run(["cmake", "-S", ".", "-B", "out"], cwd=project, check=True)
    listed = subprocess.check_output(["ctest", "--show-only=json-v1"], cwd=project / "out")
    assert sorted(test["name"] for test in json.loads(listed)["tests"]) == overlooked


def test_pytest_reads_paths_from_its_ini_file_and_passes_on_warnings(build, project, assets):
    replace_once(assets / "pong/rules/1/game.json", '"cheer_ticks": 60', '"cheer_ticks": 61')
    (project / "bin").symlink_to(build / "bin")
    (project / "pytest.ini").write_text(
        "[pytest]\nreprise_program = bin/reprise-headless\nreprise_assets = ../assets\n"
    )
    result = run_pytest(project / "replays", "-m", "replay", "-k", "fine")
    assert result.returncode == 0, result.stdout
    assert "1 passed, 2 deselected, 1 warning" in result.stdout
    assert "changed since the golden was made" in result.stdout


@pytest.mark.parametrize(
    ("script", "flag", "cause"),
    [
        ("kill -KILL $$", "-q", "crashed (Killed)"),
        ("exit 0", "-q", "gave no report"),
        ('"$REAL" "$@"; exit 23', "-q", "ended with status 23"),
        ("exec sleep 60", "--reprise-timeout=0.2", "still playing after 0.2 s"),
        ("", "--reprise-timeout=soon", 'takes a number of seconds, not "soon"'),
        ("", "--reprise-program=./gone", "there is no program ./gone"),
    ],
)
def test_pytest_never_passes_without_a_verdict(build, project, script, flag, cause):
    (project / "game").write_text(f"#!/bin/sh\nREAL='{build}/bin/reprise-headless'\n{script}\n")
    (project / "game").chmod(0o755)
    result = run_pytest(project, NAMES[1], "--reprise-program=./game", flag)
    assert result.returncode == 1
    assert cause in result.stdout


def test_ctest_gets_each_replay(build, project):
    project = project.rename(project.with_name("my [project]"))
    (project / "empty").mkdir()
    (project / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.21)
        project(Mine NONE)
        include("{ROOT}/cmake/ReplayTests.cmake")
        enable_testing()
        reprise_add_replay_tests("{build}/bin/reprise-headless" replays empty)
        reprise_add_replay_tests("{build}/bin/reprise-headless" {NAMES[1]}
            PREFIX bare/ ASSETS empty)
    """)

    def results():
        subprocess.run(["cmake", "--build", "out"], cwd=project, check=True)
        subprocess.run(["ctest", "-L", "replay", "--output-junit", "r.xml"], cwd=project / "out")
        cases = ElementTree.parse(project / "out/r.xml").iter("testcase")
        return {case.get("name"): case.get("status") for case in cases}

    subprocess.run(["cmake", "-S", ".", "-B", "out"], cwd=project, check=True)
    expected = dict.fromkeys([*NAMES, "empty", "bare/fine.replay"], "fail") | {NAMES[1]: "run"}
    assert results() == expected
    write_replay(project / "replays/new.replay")
    assert results() == expected | {"replays/new.replay": "fail"}
