"""The replays and goldens that come with the games."""

import re

import pytest
from support import ASSETS, GOLDENS, REPLAYS, bless, golden_budget, last_line, trace

WITHOUT_A_GOAL = {("canyon", "endless")}
WITHOUT_LIVES = {"portals"}  # only Classic can be lost


def names(folder, ending):
    return sorted(path.relative_to(folder).with_suffix("") for path in folder.rglob(f"*{ending}"))


def test_every_replay_verifies_with_no_warning(headless):
    result = headless("verify", REPLAYS)
    assert (result.returncode, result.stderr) == (0, "")
    assert last_line(result.stdout) == f"{len(names(REPLAYS, '.replay'))} passed, 0 failed\n"


def test_goldens_and_replays_pair_up():
    assert names(GOLDENS, ".golden") == names(REPLAYS, ".replay")


@pytest.mark.sweep
def test_every_golden_is_what_bless_would_write(headless, tmp_path):
    bless(headless, REPLAYS, "--golden", tmp_path)
    stale = [
        path
        for path in tmp_path.rglob("*.golden")
        if path.read_text() != (GOLDENS / path.relative_to(tmp_path)).read_text()
    ]
    assert names(tmp_path, ".golden") == names(GOLDENS, ".golden")
    assert not stale


def test_every_golden_is_within_its_budget():
    for path in GOLDENS.rglob("*.golden"):
        text = path.read_text()
        assert len(text) <= golden_budget(int(text.split()[-2])), path


def test_every_replay_expects_something():
    assert not [path for path in REPLAYS.rglob("*.replay") if "\nexpect " not in path.read_text()]


def test_every_staged_world_is_played():
    for world in REPLAYS.rglob("*.json"):
        texts = (path.read_text() for path in world.parent.glob("*.replay"))
        assert any(f"\nlevel ./{world.name}\n" in text for text in texts), world


@pytest.mark.sweep
def test_every_level_has_a_run_that_clears_it(headless, games):
    for game, entry in games.items():
        for level in entry["levels"]:
            path = REPLAYS / game / f"{level}.replay"
            rows = trace(headless, path, "game.level", "game.cleared", "game.status")
            assert (rows[0]["game.level"], rows[0]["game.cleared"]) == (level, "0"), path
            assert int(rows[-1]["game.cleared"]) >= ((game, level) not in WITHOUT_A_GOAL), path
            assert rows[-1]["game.status"] != "lost", path


@pytest.mark.parametrize("status", ["won", "lost"])
def test_every_game_has_a_run_that_ends(games, status):
    for game, entry in games.items():
        lose = "rules-1/lose" if game in WITHOUT_LIVES else "lose"
        name = lose if status == "lost" else entry["levels"][0]
        assert (
            f"\nexpect game.status == {status}\n" in (REPLAYS / game / f"{name}.replay").read_text()
        )


def test_the_whole_games_take_two_hours_between_them(games):
    runs = (GOLDENS / game / f"{entry['levels'][0]}.golden" for game, entry in games.items())
    assert sum(int(run.read_text().split()[-2]) for run in runs) >= 2 * 60 * 60 * 60


def test_each_game_for_several_has_a_run_of_them_under_its_newest_rules(games):
    several = {game for game, entry in games.items() if entry["players"] > 1}
    texts = {path: path.read_text() for path in REPLAYS.glob("*/*.replay")}
    shown = {
        path.parent.name
        for path, text in texts.items()
        if re.search(r"^players [234]$", text, re.MULTILINE) and "\nrules 2\n" in text
    }
    assert shown == several
    assert len(several) >= 8


def test_the_assets_fit_in_50_mb():
    files = (path for path in ASSETS.rglob("*") if "__pycache__" not in path.parts)
    assert sum(path.stat().st_size for path in files if path.is_file()) <= 50_000_000
