import pytest
from support import REPLAYS, dump, final_hash, write_replay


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
        elif words and words[0] in ("game", "seed", "players", "option"):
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
        ("asteroids/maelstrom", 700),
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
