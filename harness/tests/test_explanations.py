"""A failed `verify` names fields from the golden alone, and ends with a command that works."""

import os
import re
import shlex
import subprocess

import pytest
from support import ASSETS, GOLDENS, NEWEST_SOLO, REPLAYS, SOLO, bless, replace_once, write_replay

FIELD = re.compile(r"^    .+: expected .+, got .+$", re.MULTILINE)


def command(result):
    assert result.returncode == 1, result.stderr
    return result.stderr.splitlines()[-1]


def test_the_command_shows_that_tick_with_those_assets(headless, build, assets, tmp_path):
    replay = write_replay(tmp_path / "-it's $HOME; `a` *.replay", NEWEST_SOLO)
    bless(headless, replay)
    replace_once(assets / "pong/game.json", '"serve_speed": 400', '"serve_speed": 500')
    assets.rename(tmp_path / "my assets")
    line = command(headless("verify", "--assets", "my assets", "--", replay.name, cwd=tmp_path))
    words = ["--replay", f"./{replay.name}", "--tick", "90", "--assets", "my assets"]
    assert shlex.split(line) == [str(build / "bin/reprise"), *words]
    subprocess.run(f"{line} --screenshot shot.png", shell=True, cwd=tmp_path, check=True)
    assert (tmp_path / "shot.png").stat().st_size > 0


@pytest.mark.parametrize(
    ("body", "tick"),
    [
        (SOLO.replace("100 up", "50 up"), 150),
        (SOLO + "1 -\n", 201),
        (SOLO.replace("90 -", "90 -\nexpect game.score == 5") + "expect game.score == 6\n", 100),
    ],
    ids=["shorter", "longer", "expect"],
)
def test_the_tick_is_one_that_the_replay_has(headless, replay, golden, body, tick):
    write_replay(replay, body)
    assert command(headless("verify", replay)).endswith(f" --replay {replay} --tick {tick}")


def test_a_missing_golden_has_no_tick_to_show(headless, replay):
    assert "--tick" not in headless("verify", replay).stderr


@pytest.mark.parametrize(
    ("called", "window"),
    [("reprise-headless", "reprise"), ("bin/reprise-headless", "bin/reprise"), ("./link", None)],
)
def test_the_window_is_named_as_the_harness_was(build, replay, golden, tmp_path, called, window):
    (tmp_path / "bin").symlink_to(build / "bin")
    (tmp_path / "link").symlink_to(build / "bin/reprise-headless")
    replace_once(replay, "10 down", "10 up")
    result = subprocess.run(
        [called, "verify", replay],
        cwd=tmp_path,
        env={**os.environ, "PATH": str(build / "bin")},
        capture_output=True,
        text=True,
    )
    assert shlex.split(command(result))[0] == (window or str(build / "bin/reprise"))


def test_a_difference_that_no_sample_shows_is_still_named(headless, replay, golden):
    replace_once(replay, "90 -", "9 -\n1 left\n80 -")
    result = headless("verify", replay)
    assert "first bad tick 20:" in result.stderr
    assert "  only game.held differs\n" in result.stderr
    replace_once(replay, "100 up", "101 up")
    assert "no later sample in the golden shows the difference" in headless("verify", replay).stderr


@pytest.mark.parametrize("game", sorted(path.parent.name for path in ASSETS.glob("*/game.json")))
@pytest.mark.sweep
def test_every_game_names_fields_from_its_golden(headless, game, tmp_path):
    """The second half of a bundled run is played with no inputs."""
    runs = sorted((REPLAYS / game).glob("*.replay"), key=lambda path: path.stat().st_size)
    run = runs[len(runs) // 2]
    kept = [line for line in run.read_text().splitlines() if not line.startswith("expect")]
    half = len(kept) // 2
    idle = [re.sub(r"^(\d+) .*", r"\1 -", line) for line in kept[half:]]
    (tmp_path / run.name).write_text("\n".join([*kept[:half], *idle, ""]))
    result = headless("verify", tmp_path / run.name, "--golden", GOLDENS / game)
    bad = int(re.search(r"first bad tick (\d+)", result.stderr)[1])
    sample = int(re.search(r"^  at tick (\d+)", result.stderr, re.MULTILINE)[1])
    assert FIELD.search(result.stderr)
    # A golden waits ten seconds at most for a whole sample, and then takes part of one.
    assert 0 <= sample - bad <= 600
    assert f"first difference at tick {bad}:" in headless("diff", run, tmp_path / run.name).stdout
