import json
import re

import pytest
from support import ASSETS, REPLAYS, dump, final_hash, write_replay


def paddle_y(world):
    (player,) = (actor for actor in world["actors"] if actor["name"] == "player")
    return player["components"]["transform"]["y"]


@pytest.mark.parametrize(("tick", "y"), [(0, 416), (3, 446), (200, 157)])
def test_at_a_tick(headless, replay, tick, y):
    world = dump(headless, replay, "--tick", tick)
    assert (world["game"], world["state"]["tick"], paddle_y(world)) == ("pong", tick, y)


def test_the_default_is_the_end(headless, replay):
    assert dump(headless, replay) == dump(headless, replay, "--tick", 200)


def take_apart(path):
    """A replay's header lines but the level, and one line of input for each tick."""
    header, inputs = [], []
    for words in map(str.split, path.read_text().splitlines()):
        if words and words[0].isdigit():
            inputs += [f"1 {' '.join(words[1:])}\n"] * int(words[0])
        elif words and words[0] in ("game", "seed", "rules", "players", "option"):
            header.append(" ".join(words) + "\n")
    return "".join(header), inputs


@pytest.mark.parametrize(
    ("name", "tick"),
    [
        ("pong/computer", 0),
        ("pong/computer", 90),
        ("pong/versus", 1234),
        ("pong/rules/beat_hard", 777),
        ("pong/rules/miss", 17),
        ("asteroids/endless", 0),
        ("asteroids/endless", 333),
        ("asteroids/endless", 2500),
        ("asteroids/rules-1/maelstrom", 700),
        ("asteroids/lair", 700),
        ("asteroids/rules/respawn_waits", 200),
    ],
)
def test_a_dump_played_as_a_level_goes_on_the_same(headless, tmp_path, name, tick):
    original = REPLAYS / f"{name}.replay"
    header, inputs = take_apart(original)
    level = tmp_path / "saved.json"
    level.write_text(headless("dump", original, "--tick", tick).stdout)
    assert headless("check", level).returncode == 0

    resumed = write_replay(
        tmp_path / "resumed.replay", f"{header}level saved.json\n{''.join(inputs[tick:])}"
    )
    assert final_hash(headless, resumed) == final_hash(headless, original)
    for later in (0, 1, 60):
        assert dump(headless, resumed, "--tick", later) == dump(
            headless, original, "--tick", tick + later
        )


def test_a_dump_holds_its_options(headless, tmp_path):
    hard = write_replay(tmp_path / "hard.replay", "game pong\noption skill hard\n100 up\n400 -\n")
    (tmp_path / "saved.json").write_text(headless("dump", hard, "--tick", 100).stdout)
    resumed = write_replay(tmp_path / "on.replay", "game pong\nlevel saved.json\n400 -\n")
    assert final_hash(headless, resumed) == final_hash(headless, hard)

    write_replay(resumed, "game pong\nlevel saved.json\noption skill normal\n")
    result = headless("run", resumed)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{resumed}:4: ")
    assert "saved.json was written with skill hard" in result.stderr


def test_a_dump_is_the_same_however_its_level_was_laid_out(headless, tmp_path):
    level = json.loads((ASSETS / "tanks/levels/downs.json").read_text())
    replay = write_replay(tmp_path / "play.replay", "game tanks\nlevel own.json\n")
    dumps = set()
    for text in (json.dumps(level), json.dumps(level, indent="\t").replace(": 115,", ": 115.0,")):
        (tmp_path / "own.json").write_text(text)
        dumps.add(headless("dump", replay).stdout)
    (only,) = dumps
    assert json.loads(only)["sky"] == level["sky"]


HOPS = "1 up\n200 -\n"


def write_maps(tmp_path):
    """A user's map with a bundled one's name."""
    rows = (ASSETS / "crossing/levels/lane.txt").read_text().splitlines()
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/lane.txt").write_text("\n".join([*rows[:-1], "R.....P......"]))


@pytest.mark.parametrize(
    ("level", "right", "wrong"), [("mine/lane.txt", "mine", "."), ("lane", ".", "mine")]
)
@pytest.mark.parametrize("rules", [1, 2])
def test_a_dump_goes_on_only_on_its_own_map(headless, tmp_path, level, right, wrong, rules):
    write_maps(tmp_path)
    head = f"game crossing\nrules {rules}\n"
    play = write_replay(tmp_path / "play.replay", f"{head}level {level}\n31 -\n{HOPS}")
    for folder in (right, wrong):
        (tmp_path / folder / "saved.json").write_text(headless("dump", play, "--tick", 31).stdout)
    body = f"{head}level saved.json\n{HOPS}"
    resumed = write_replay(tmp_path / right / "on.replay", body)
    assert final_hash(headless, resumed) == final_hash(headless, play)

    saved = tmp_path / wrong / "saved.json"
    result = headless("check", saved)
    assert result.returncode == 2
    assert "lane.txt is not the map that this world was written on" in result.stderr
    saved.write_text(re.sub(r'"map_digest".*', "", saved.read_text()))
    assert headless("check", saved).returncode == 0
