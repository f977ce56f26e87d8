"""Playing and recording in the real window."""

import json
import re
import resource
import signal

import numpy as np
import pytest
from support import ASSETS, bless, final_hash, trace, write_replay
from window import presses_in, spans, ticks_in

# Between them these have each sort of key. platform/tests/tour.c presses every game's.
GAMES = ["asteroids", "dojo", "quest", "portals"]

# X's numbers for the positions of these keys on a US keyboard.
KEY_W, KEY_S, KEY_Z = 25, 39, 52


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "mine.replay"


def assert_verifies(headless, *paths):
    result = headless("verify", *paths)
    assert (result.returncode, result.stderr) == (0, "")


def keys_of(game):
    """A key for each button, by the name that xdotool has for it."""
    keyboard = json.loads((ASSETS / game / "bindings.json").read_text())["keyboard"]
    keys = {}
    for button, names in {**keyboard.get("states", {}), **keyboard.get("actions", {})}.items():
        for name in names:
            if len(name) == 1 or name == "Space":
                keys[button] = name.lower()
            elif name in ("Up", "Down", "Left", "Right"):
                keys[button] = name
    return keys


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_keys_play_a_game_and_the_harness_verifies_the_recording(desk, headless, mine, game):
    keys = keys_of(game)
    assert len(keys) >= 2
    program = desk.open(game, "--record", mine)
    for count, key in enumerate(keys.values(), 1):
        program.xdotool("key", key)
        program.wait_for(lambda count=count: len(presses_in(mine)) >= count, f"the key {key}")
    assert program.quit() == (0, "")
    assert presses_in(mine) == list(keys)
    assert_verifies(headless, mine, desk.user / "recordings")
    (kept,) = (desk.user / "recordings").glob("*.replay")
    assert final_hash(headless, kept) == final_hash(headless, mine)


@pytest.mark.parametrize("ending", ["close box", "interrupt"])
def test_other_ways_out_finish_the_recording_too(desk, headless, mine, ending):
    # A suite that a script runs in the background inherits an ignored SIGINT.
    program = desk.open(
        *("pong", "--level", "solo", "--seed", 7, "--record", mine),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    program.xdotool("keydown", "Down")
    program.wait_for_ticks(mine, 10, "down")
    if ending == "close box":
        desk.display.ask_to_close(program.window)
    else:
        program.process.send_signal(signal.SIGINT)
    assert program.finish() == (0, "")
    assert_verifies(headless, mine)
    assert "\nlevel solo\nseed 7\n" in mine.read_text()
    assert presses_in(mine) == ["down"]
    rows = trace(headless, mine, "player.transform.y")
    assert float(rows[-1]["player.transform.y"]) >= float(rows[0]["player.transform.y"]) + 100


def test_the_launcher_starts_a_game_and_records_it(desk, headless, games, tmp_path):
    program = desk.open("--user-dir", "elsewhere")
    program.xdotool("key", "Return", "Return")
    recordings = tmp_path / "elsewhere/recordings"
    (kept,) = program.wait_for(lambda: list(recordings.glob("*.replay")), "a recording")
    program.wait_for_ticks(kept, 1)
    program.xdotool("key", "Escape", "Up", "Return", "Escape")
    assert program.quit() == (0, "")
    assert f"\ngame {next(iter(games))}\n" in kept.read_text()
    assert_verifies(headless, kept)
    assert not desk.user.exists()


@pytest.mark.parametrize("ending", [".replay", ".golden"])
def test_a_recording_overwrites_nothing_without_force(desk, headless, mine, ending):
    precious = mine.with_suffix(ending)
    precious.write_text("precious")
    status, errors = desk.run("pong", "--record", mine)
    assert (status, errors) == (2, f"{precious}: this file exists; --force overwrites it\n")
    assert precious.read_text() == "precious"
    assert list(mine.parent.iterdir()) == [precious]

    assert desk.open("pong", "--record", mine, "--force").quit() == (0, "")
    assert_verifies(headless, mine)


def test_a_kill_leaves_a_replay_that_plays_up_to_the_last_second(desk, headless, mine):
    program = desk.open("pong", "--record", mine)
    program.xdotool("keydown", "w")
    program.wait_for_ticks(mine, 1)
    first = ticks_in(mine)
    program.wait_for_ticks(mine, first + 60)
    program.process.kill()
    assert program.finish() == (-signal.SIGKILL, "")

    # A second is written as it ends, so no more than one can have been lost.
    golden = mine.with_suffix(".golden").read_text()
    seconds = [int(tick) for tick in re.findall(r"^tick (\d+)", golden, re.MULTILINE)]
    assert seconds == list(range(0, seconds[-1] + 1, 60))
    assert ticks_in(mine) - seconds[-1] in (0, 60)
    assert headless("run", mine).stdout.startswith(f"ticks {ticks_in(mine)} ")
    assert presses_in(mine) == ["up"]
    assert headless("verify", mine).returncode == 1
    assert headless("bless", mine).stdout.startswith("finished ")
    assert_verifies(headless, mine)


def test_a_full_disk_is_reported_and_the_game_goes_on(desk, headless, mine):
    program = desk.open("pong", "--record", mine)
    program.wait_for_ticks(mine, 1)
    golden = mine.with_suffix(".golden")
    limit = golden.stat().st_size
    resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, (limit, limit))
    program.wait_for_ticks(mine, ticks_in(mine) + 60)
    program.xdotool("keydown", "s")
    program.wait_for_ticks(mine, 1, "down")
    status, errors = program.quit()
    assert status == 1
    assert errors.count(f"{golden}: cannot write: File too large (the game goes on") == 1
    bless(headless, mine)
    assert_verifies(headless, mine)


def test_losing_the_focus_pauses_and_leaves_no_key_stuck(desk, headless, mine):
    program = desk.open("pong", "--record", mine)
    program.xdotool("keydown", "s")
    program.wait_for_ticks(mine, 1, "down")
    other = desk.open("--replay", write_replay(mine.with_name("other.replay")))
    other.xdotool("keyup", "s")
    assert other.quit() == (0, "")

    # Enter resumes if the game is paused; otherwise it would pause, and W would never count.
    program.xdotool("windowfocus", "--sync", program.window, "key", "Return", "keydown", "w")
    program.wait_for_ticks(mine, 1, "up")
    assert program.quit() == (0, "")
    assert spans(mine)[-1][1] == {"up"}
    assert_verifies(headless, mine)


def test_another_layout_keeps_the_keys_positions(desk, mine):
    desk.add_display().run("setxkbmap", "fr")
    program = desk.open("pong", "--record", mine)
    # In French, the key at Z is the one that is labelled W.
    program.xdotool("key", KEY_Z, KEY_S)
    program.wait_for_ticks(mine, 1, "down")
    program.xdotool("key", KEY_W)
    program.wait_for(lambda: len(presses_in(mine)) >= 2, "the second key")
    assert program.quit() == (0, "")
    assert presses_in(mine) == ["down", "up"]


def test_with_no_audio_device_it_says_so_and_plays(desk, headless, mine):
    variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "no/such/device"}
    program = desk.open("pong", "--record", mine, variables=variables)
    program.wait_for_ticks(mine, 1)
    status, errors = program.quit()
    assert status == 0
    assert errors.startswith("no audio device, so there is no sound")
    assert errors.count("\n") == 1
    assert_verifies(headless, mine)


def test_a_play_is_heard(desk, tmp_path):
    sound = tmp_path / "sound.raw"
    variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
    program = desk.open("pong", variables=variables)
    program.wait_for(lambda: np.fromfile(sound, np.int16).max(initial=0) > 2000, "a sound")
    assert program.quit()[0] == 0


def test_a_recording_keeps_a_level_with_its_map(desk, headless, mine, tmp_path):
    for name in ("lane.json", "lane.txt"):
        text = (ASSETS / "crossing/levels" / name).read_text()
        (tmp_path / name).write_text(text.replace("......P......", "P............"))
    program = desk.open("crossing", "--level", "lane.json", "--record", mine)
    program.wait_for_ticks(mine, 1)
    assert program.quit() == (0, "")
    (tmp_path / "lane.txt").write_text("spoilt")
    assert_verifies(headless, mine, desk.user / "recordings")
    assert trace(headless, mine, "player.transform.x")[0]["player.transform.x"] == "16"


def test_two_presses_on_start_again_do_not_end_a_play(desk, mine):
    program = desk.open("pong", "--record", mine)
    program.xdotool("key", "s")
    program.wait_for_ticks(mine, 1, "down")
    program.xdotool("key", "Return", "Down", "Return", "Return", "Up", "Return", "w")
    recordings = desk.user / "recordings"
    program.wait_for(
        lambda: ticks_in(mine, "up") or len(list(recordings.glob("*.replay"))) > 1, "play to go on"
    )
    assert program.quit() == (0, "")
    assert presses_in(mine) == ["down", "up"]
