import re

import pytest
from support import ASSETS, REPLAYS, ROOT, trace, write_replay

GAP = ROOT / "harness/tests/planted/assets/planted/levels/gap.txt"
TO_THE_LEVER = "50 down right\n14 up\n10 right\n"


def fuzz(planted, folder, fault, level="rooms", seed=0, ticks=2000000):
    flags = ["--level", level, "--option", f"fault={fault}", "--seed", seed, "--ticks", ticks]
    return planted("fuzz", "planted", *flags, "-o", folder)


def find(result, folder):
    assert result.returncode == 1, result.stderr
    (replay,) = folder.glob("*.replay")
    assert result.stderr.startswith(f"{replay}: at tick ")
    assert len(replay.read_text().splitlines()) < 20
    return replay


def uses(replay):
    return len(re.findall(r"^\d+ .*use", replay.read_text(), re.MULTILINE))


@pytest.mark.parametrize("seed", range(3))
def test_a_gap_in_a_wall_is_found_and_shrunk(planted, tmp_path, seed):
    result = fuzz(planted, tmp_path, "none", "gap", seed)
    replay = find(result, tmp_path)
    assert "player is outside the level" in result.stderr
    *_, before, last = trace(planted, replay, "player.transform.x")
    assert float(before["player.transform.x"]) < 20 * 16 <= float(last["player.transform.x"])
    for command in ("run", "bless"):
        result = planted(command, replay)
        assert result.returncode == 1
        assert f"at tick {last['tick']} player is outside the level" in result.stderr


def test_a_find_in_a_level_file_plays_from_anywhere(planted, tmp_path):
    (tmp_path / "my level.txt").write_text(GAP.read_text())
    folder = tmp_path / "deep/finds"
    replay = find(fuzz(planted, folder, "none", tmp_path / "my level.txt"), folder)
    assert 'level "../../my level.txt"' in replay.read_text()
    assert "player is outside the level" in planted("run", replay, cwd="/").stderr


def test_a_crash_is_survived_and_named(planted, tmp_path):
    result = fuzz(planted, tmp_path, "crash")
    assert uses(find(result, tmp_path)) == 3
    assert "the game crashes (Abort" in result.stderr


@pytest.mark.sweep
def test_an_endless_loop_is_survived_and_named(planted, tmp_path):
    result = fuzz(planted, tmp_path, "hang")
    assert uses(find(result, tmp_path)) == 3
    assert "the game hangs" in result.stderr


def test_a_field_that_leaves_its_range_is_named(planted, tmp_path):
    result = fuzz(planted, tmp_path, "overflow")
    assert uses(find(result, tmp_path)) == 4
    assert "game.pulls is 4, outside its range of 0 to 3" in result.stderr


def test_a_missing_sound_is_named(planted, tmp_path):
    result = fuzz(planted, tmp_path, "no_sound")
    find(result, tmp_path)
    assert "clank" in result.stderr


def test_a_sound_game_passes_and_writes_nothing(planted, tmp_path):
    result = fuzz(planted, tmp_path / "finds", "none", ticks=200000)
    assert result.returncode == 0
    assert result.stdout.startswith("planted: found nothing; 200000 ticks")
    assert not list(tmp_path.iterdir())


@pytest.mark.sweep
def test_the_same_seed_gives_the_same_search(planted, tmp_path):
    def outcome(name, seed):
        result = fuzz(planted, tmp_path / name, "none", "gap", seed)
        replay = find(result, tmp_path / name)
        return result.stdout, replay.name, replay.read_text()

    assert outcome("first", 5) == outcome("again", 5) != outcome("other", 6)


def test_with_no_level_it_tries_each(planted, tmp_path):
    result = planted("fuzz", "planted", "--option", "fault=none", "--ticks", 2000000, cwd=tmp_path)
    assert result.returncode == 1
    assert "level gap" in next(tmp_path.glob("planted-broken-*.replay")).read_text()


def test_it_goes_on_from_a_replay(planted, tmp_path):
    """The replay brings its own option, so the find can only have come from it."""
    body = f"game planted\noption fault overflow\n{TO_THE_LEVER}" + "1 use\n1 -\n" * 3
    start = write_replay(tmp_path / "start.replay", body)
    flags = ["--level", "rooms", "--option", "fault=none", "--from", start, "--ticks", 500000]
    result = planted("fuzz", "planted", *flags, "-o", tmp_path / "finds")
    assert "option fault overflow" in find(result, tmp_path / "finds").read_text()


def test_seconds_end_it(headless):
    result = headless("fuzz", "pong", "--seconds", 1, timeout=30)
    assert re.fullmatch(
        r"pong: found nothing; \d+ ticks in \d+\.\d s, \d+ sorts of world\n", result.stdout
    )


@pytest.mark.parametrize("game", sorted(path.parent.name for path in ASSETS.glob("*/game.json")))
def test_a_short_search_finds_nothing(headless, tmp_path, game):
    result = headless("fuzz", game, "--ticks", 20000, "-o", tmp_path)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "a game is missing"),
        (["pang"], 'unknown game "pang"'),
        (["pong", "--level", "moon"], 'unknown level "moon"'),
        (["pong", "--ticks", "0"], "--ticks takes a whole number"),
        (["pong", "--ticks", "5", "--seconds", "5"], "not both"),
        (["pong", "-o", __file__], "-o takes a folder"),
        (["pong", "--from", REPLAYS / "maze/lose.replay"], "there is no replay of pong"),
    ],
)
def test_bad_usage_is_refused(headless, arguments, cause):
    result = headless("fuzz", *arguments)
    assert result.returncode == 2
    assert cause in result.stderr


def test_a_find_that_was_made_a_test_is_kept(planted, tmp_path):
    def finds():
        flags = ["--level", "gap", "--ticks", 1000000, "-o", tmp_path]
        assert planted("fuzz", "planted", *flags).returncode == 1
        return {path: path.read_text() for path in tmp_path.glob("*.replay")}

    [(path, found)] = finds().items()
    assert finds() == {path: found}
    edited = found + "expect game.score == 0\n"
    path.write_text(edited)
    assert finds() == {path: edited, path.with_stem(f"{path.stem}-2"): found}
