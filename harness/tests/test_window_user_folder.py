"""What the window keeps in the user's folder, with other windows open or other assets."""

import json
import shutil

import pytest
from window import ticks_in

pytestmark = pytest.mark.sweep

HEADER = "reprise-replay 1\ngame pong\nlevel solo\nseed 1\nrules 1\nplayers 1\n"


@pytest.fixture
def recordings(desk):
    folder = desk.user / "recordings"
    folder.mkdir(parents=True)
    return folder


def fill(recordings, year=2001):
    paths = [recordings / f"{year}-01-01-000000-{i:02}-pong-solo.replay" for i in range(50)]
    for path in paths:
        path.write_text(f"{HEADER}300 -\n")
    return paths


def wait_for_recording(program, recordings, known, ticks):
    (path,) = program.wait_for(lambda: set(recordings.glob("*.replay")) - set(known), "a recording")
    program.wait_for_ticks(path, ticks)
    return path


def play(desk, recordings, ticks):
    known = list(recordings.glob("*.replay"))
    program = desk.open("pong")
    path = wait_for_recording(program, recordings, known, ticks)
    assert program.quit() == (0, "")
    return path


def test_a_renamed_recording_is_never_pruned(desk, recordings):
    dated = fill(recordings)
    endings = (" KEEP.replay", "-keep.replay", "_2.replay", ".old.replay")
    kept = [recordings / f"2000-01-01-000000-00-pong-solo{ending}" for ending in endings]
    for path in kept:
        shutil.copyfile(dated[0], path)
    new = play(desk, recordings, 120)
    assert set(recordings.glob("*.replay")) == {*kept, *dated[1:], new}


def test_the_recording_that_is_taken_over_is_not_pruned(desk, recordings):
    dated = fill(recordings)
    program = desk.open("--replay", dated[0], "--tick", 200)
    program.xdotool("key", "t")
    new = wait_for_recording(program, recordings, dated, 180)
    assert program.quit() == (0, "")
    assert set(recordings.glob("*.replay")) == {*dated, new}


def test_what_other_windows_record_and_show_is_not_pruned(desk, headless, recordings):
    recording = desk.open("pong")
    own = wait_for_recording(recording, recordings, [], 120)
    later = fill(recordings, 2999)
    watching = desk.open("--replay", later[0])
    play(desk, recordings, 120)
    assert own.exists()
    assert later[0].exists()
    watching.process.terminate()
    assert watching.finish() == (0, "")
    recording.process.terminate()
    assert recording.finish() == (0, "")
    assert headless("verify", own).returncode == 0


def test_false_starts_push_no_play_out(desk, recordings):
    dated = fill(recordings)
    for i in range(3):
        (recordings / f"2002-01-01-000000-0{i}-pong-solo.replay").write_text(f"{HEADER}5 -\n")
    new = play(desk, recordings, 120)
    assert set(recordings.glob("*.replay")) == {*dated[1:], new}


def read_json(path):
    return json.loads(path.read_text()) if path.exists() else {}


def press(program, *keys):
    program.xdotool("windowfocus", "--sync", program.window, "key", *keys)


def test_two_windows_keep_each_others_settings(desk):
    settings = desk.user / "settings.json"
    first, second = desk.open(), desk.open()
    to_settings = ("Up", "Up", "Return")
    press(first, *to_settings, "Left")
    first.wait_for(lambda: read_json(settings).get("music_volume") == 70, "the music's change")
    press(second, *to_settings, "Down", "Right")
    second.wait_for(lambda: read_json(settings)["sound_volume"] == 90, "the sounds' change")
    assert read_json(settings)["music_volume"] == 70

    # A reset is of them all, whichever window changed them.
    press(first, "Up", "Up", "Return")
    first.wait_for(lambda: read_json(settings)["music_volume"] == 80, "the reset")
    assert read_json(settings)["sound_volume"] == 80


def test_two_windows_keep_each_others_bindings(desk):
    bindings = desk.user / "bindings/pong.json"
    first, second = desk.open(), desk.open()

    def first_key(button):
        return read_json(bindings).get("keyboard", {}).get("states", {}).get(button, [None])[0]

    to_controls = ("Return", "Up", "Up", "Return", "Down", "Down")
    press(first, *to_controls, "Return", "j")
    first.wait_for(lambda: first_key("up") == "J", "the first change")
    press(second, *to_controls, "Down", "Return", "k")
    second.wait_for(lambda: first_key("down") == "K", "the second change")
    assert first_key("up") == "J"


def hop(desk, *arguments):
    """Plays Lilyhop for a hop forward, which scores 10."""
    mine = desk.folder / "mine.replay"
    mine.unlink(missing_ok=True)
    program = desk.open("crossing", "--seed", 1, "--record", mine, "--force", *arguments)
    program.xdotool("key", "Up")
    program.wait_for_ticks(mine, 1, "up")
    program.wait_for_ticks(mine, ticks_in(mine) + 1)
    carried = f"{mine} carries assets/crossing/game.json\n" if arguments else ""
    assert program.quit() == (0, carried)


def stored_bests(desk):
    files = [desk.user / "scores.json", *desk.user.glob("best/*")]
    return {path.name: path.read_bytes() for path in files}


def test_a_play_with_edited_assets_sets_no_best(desk, assets):
    hop(desk)
    before = stored_bests(desk)
    assert [entry["score"] for entry in read_json(desk.user / "scores.json")["scores"]] == [10]
    game = read_json(assets / "crossing/game.json")
    game["tuning"]["row_points"] = 1000
    (assets / "crossing/game.json").write_text(json.dumps(game))
    hop(desk, "--assets", assets)
    assert stored_bests(desk) == before


def test_other_art_is_no_edit(desk, assets):
    game = read_json(assets / "crossing/game.json")
    (assets / "crossing/game.json").write_text(json.dumps({**game, "title": "Mine"}))
    hop(desk, "--assets", assets)
    assert [entry["score"] for entry in read_json(desk.user / "scores.json")["scores"]] == [10]
