"""The command line as a whole, and `list`."""

import re
import subprocess
from pathlib import Path

import pytest
from support import REPLAYS, last_line, write_replay

COMMANDS = ["list", "run", "verify", "bless", "trace", "dump", "check"]


def test_help_names_every_command(headless):
    result = headless("--help")
    assert result.returncode == 0
    assert set(COMMANDS) <= set(re.findall(r"^  (\w+) ", result.stdout, re.MULTILINE))


@pytest.mark.parametrize("command", COMMANDS)
def test_help_of_one_command(headless, command):
    result = headless(command, "--help")
    assert result.returncode == 0
    assert re.findall(r"^  (\w+) ", result.stdout, re.MULTILINE) == [command]


def test_version(headless):
    result = headless("--version")
    assert result.returncode == 0
    assert re.fullmatch(r"reprise-headless \d+\.\d+\.\d+\n", result.stdout)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Usage:"),
        ("verfy", 'unknown command "verfy"; choose from: list, run, verify'),
        ("list pong", '"pong" is one word too many'),
        ("list --jsn", 'unknown flag "--jsn"; choose from: --assets, --json'),
        ("list --json=yes", "--json takes no value"),
        ("list --assets", "--assets needs a value"),
        ("list --assets nowhere", "nowhere: there is no assets folder here"),
        ("list --assets .", "game.json is missing"),
        ("run", "a path is missing"),
        ("run play.replay play.replay", "one word too many"),
        ("verify", "a path is missing"),
        ("verify . --jobs 0", '--jobs takes a whole number from 1 to 256, not "0"'),
        ("verify . --jobs many", "--jobs takes a whole number"),
        ("verify . --jobs 1 --jobs 2", "--jobs is given twice"),
        ("verify . --golden --json", "--golden needs a value"),
        *[(f"verify . --shard {bad}", "--shard takes I/N") for bad in ("0/2", "3/2", "1/0", "2")],
        ("trace play.replay", "either --fields A,B or --events"),
        ("trace play.replay --events --fields game.score", "either --fields A,B or --events"),
        ("dump play.replay --tick 201", "--tick takes a whole number from 0 to 200"),
        ("dump play.replay --tick -1", "--tick takes a whole number from 0 to 200"),
    ],
)
def test_bad_usage(headless, replay, arguments, cause):
    result = headless(*arguments.split(), cwd=replay.parent)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_path_may_start_with_a_dash(headless, tmp_path):
    write_replay(tmp_path / "--help")
    assert headless("run", "--", "--help", cwd=tmp_path).stdout.startswith("ticks 200 ")


def test_assets_may_come_before_the_command(headless, assets):
    (assets / "pong/game.json").unlink()
    for arguments in (["--assets", assets, "list"], [f"--assets={assets}", "list"]):
        result = headless(*arguments)
        assert result.returncode == 2
        assert result.stderr.startswith(f"{assets}/pong: game.json is missing")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
@pytest.mark.parametrize("command", ["run", "dump"])
def test_lost_output_is_an_error(headless, replay, command):
    with Path("/dev/full").open("w") as full:
        result = headless(command, replay, stdout=full)
    assert result.returncode == 2
    assert "cannot write to standard output" in result.stderr


def test_list_as_json(games):
    for entry in games.values():
        assert {"game", "players", "levels", "buttons", "ranges", "options"} <= set(entry)
    pong, asteroids = games["pong"], games["asteroids"]
    assert (pong["players"], asteroids["players"]) == (2, 4)
    assert pong["levels"] == [
        *("porch", "rink", "parlour", "vents", "yard", "summit"),
        *("computer", "solo", "versus", "versus_parlour", "versus_vents"),
    ]
    assert pong["buttons"] == ["up", "down", "left", "right"]
    assert pong["options"] == {"skill": ["easy", "normal", "hard"]}
    assert asteroids["buttons"] == ["left", "right", "thrust", "fire", "hyperspace"]
    assert (asteroids["ranges"], asteroids["options"]) == ({}, pong["options"])


def test_list_as_text(headless, games):
    text = headless("list").stdout
    for name, entry in games.items():
        assert f"{name}: {entry['title']}\n" in text
        assert " ".join(entry["levels"]) in text
        assert " ".join(entry["buttons"]) in text


def test_it_finds_its_assets_through_a_link_on_the_path(build, tmp_path):
    (tmp_path / "harness").symlink_to(build / "bin/reprise-headless")
    result = subprocess.run(
        ["harness", "verify", REPLAYS / "pong/lose.replay"],
        cwd="/",
        env={"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, last_line(result.stdout)) == (0, "1 passed, 0 failed\n")


def test_it_links_no_sdl_and_no_gl(build):
    program = build / "bin/reprise-headless"
    libraries = subprocess.check_output(["ldd", program], text=True)
    assert "jansson" in libraries
    assert not re.findall(r"lib(?:SDL|GL|EGL|OpenGL|X11)", libraries)
    symbols = subprocess.check_output(["nm", program], text=True)
    assert " rp_step\n" in symbols
    assert not re.findall(r" (?:SDL_|Mix_|glad|gl[A-Z])\w+", symbols)
