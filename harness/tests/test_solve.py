import json
import re

import pytest
from support import ASSETS, trace

LEVELS = [
    (folder.split("/")[0], 1, level)
    for folder in ("platformer/rules/1", "crossing/rules/1", "maze/rules/1", "runner/rules/1")
    for level in json.loads((ASSETS / folder / "game.json").read_text())["levels"]
] + [("platformer", 2, level) for level in ("meadow", "brambles", "millpond")]


def grid(wall):
    """Level ground, with a wall of some height in column 20."""
    rows = ["-" * 20 + ("X" if height <= wall else "-") + "-" * 9 for height in range(12, 0, -1)]
    return "\n".join([*rows, "X" * 30, ""])


@pytest.mark.parametrize(("game", "rules", "level"), LEVELS)
@pytest.mark.sweep
def test_a_bundled_level_is_cleared(headless, tmp_path, game, rules, level):
    replay = tmp_path / "way.replay"
    setup = (game, "--rules", rules, "--level", level)
    result = headless("solve", *setup, "--ticks", 3000000, "-o", replay)
    assert result.returncode == 0, result.stderr
    text = replay.read_text()
    assert f"level {level}\n" in text
    assert "# Found by a search." in text
    assert "expect game.cleared == 1\n" in text
    assert headless("run", replay).returncode == 0
    lives = [int(row["game.lives"]) for row in trace(headless, replay, "game.lives")]
    assert lives == sorted(lives)


@pytest.mark.parametrize(
    "game",
    [
        "pong",
        "asteroids",
        "quest",
        "dojo",
        "duel",
        "bossrush",
        "canyon",
        "kart",
        "tanks",
        "portals",
    ],
)
@pytest.mark.sweep
def test_the_first_level_of_every_other_game_is_cleared(headless, tmp_path, game):
    result = headless("solve", game, "--ticks", 5000000, "-o", tmp_path / "way.replay")
    assert result.returncode == 0, result.stderr
    assert headless("run", tmp_path / "way.replay").returncode == 0
    assert int(trace(headless, tmp_path / "way.replay", "game.cleared")[-1]["game.cleared"]) > 0


def test_a_way_is_shortened(planted, tmp_path):
    """With no measure to go by, the search wanders. The shortest way takes under 300 ticks."""
    result = planted("solve", "planted", "--level", "rooms", "-o", tmp_path / "a.replay")
    ticks, found = re.search(r"at tick (\d+), shortened from (\d+)", result.stdout).groups()
    assert int(ticks) < min(450, int(found))


@pytest.mark.parametrize(("fault", "words"), [("crash", "crashes"), ("no_sound", "clank")])
def test_a_fault_on_the_way_is_written_as_a_replay(planted, tmp_path, fault, words):
    (tmp_path / "shut.txt").write_text("######\n#LL###\n#LP#D#\n######\n")
    flags = ["--level", "shut.txt", "--option", f"fault={fault}", "--ticks", 400000]
    result = planted("solve", "planted", *flags, "-o", "a.replay", cwd=tmp_path)
    assert result.returncode == 1
    assert words in result.stderr
    assert len(list(tmp_path.glob("planted-*.replay"))) == 1


def test_a_level_file_is_named_from_the_replay(headless, tmp_path):
    (tmp_path / "wall.txt").write_text(grid(4))
    result = headless(
        "solve", "platformer", "--level", "wall.txt", "-o", "out/a.replay", cwd=tmp_path
    )
    assert result.returncode == 0, result.stderr
    assert "level ../wall.txt\n" in (tmp_path / "out/a.replay").read_text()
    assert trace(headless, tmp_path / "out/a.replay", "game.status")[-1]["game.status"] == "won"


def test_giving_up_says_how_far_it_got(headless, tmp_path):
    """A jump clears four tiles, and not five."""
    (tmp_path / "wall.txt").write_text(grid(5))
    flags = ["--level", "wall.txt", "--ticks", 100000, "-o", "a.replay"]
    result = headless("solve", "platformer", *flags, cwd=tmp_path)
    assert result.returncode == 1
    assert result.stdout.startswith("gave up after 100000 ticks")
    assert 19 * 32 <= int(re.search(r"furthest: the player at x (\d+)", result.stderr)[1]) < 20 * 32
    assert not (tmp_path / "a.replay").exists()


def test_the_same_seed_gives_the_same_replay(headless, tmp_path):
    def inputs(seed):
        flags = ["--level", "meadow", "--seed", seed, "--ticks", 1000000]
        assert headless("solve", "platformer", *flags, "-o", tmp_path / "a.replay").returncode == 0
        return (tmp_path / "a.replay").read_text().split("\n\n")[1]

    assert inputs(1) == inputs(1) != inputs(2)


def test_a_game_with_no_measure_is_solved_by_exploring(planted, tmp_path):
    assert (
        planted("solve", "planted", "--level", "rooms", "-o", tmp_path / "a.replay").returncode == 0
    )
    assert trace(planted, tmp_path / "a.replay", "game.status")[-1]["game.status"] == "won"


def test_a_way_that_breaks_an_invariant_is_no_proof(planted, tmp_path):
    """The only way to the door is round the outside."""
    (tmp_path / "out.txt").write_text("#.#.#\n#P#D#\n#####\n")
    flags = ["--level", "out.txt", "--ticks", 100000, "-o", "a.replay"]
    result = planted("solve", "planted", *flags, cwd=tmp_path)
    assert result.returncode == 1
    assert "found no way" in result.stderr


@pytest.mark.parametrize(
    ("output", "cause"),
    [([], "-o FILE"), (["-o", "."], "is a folder"), (["-o", "wall.txt"], "would replace")],
)
def test_a_bad_output_is_refused(headless, tmp_path, output, cause):
    (tmp_path / "wall.txt").write_text(grid(1))
    result = headless("solve", "platformer", "--level", "wall.txt", *output, cwd=tmp_path)
    assert result.returncode == 2
    assert cause in result.stderr
    assert (tmp_path / "wall.txt").read_text() == grid(1)


def solve_into(headless, folder, name, *flags):
    (folder / "wall.txt").write_text(grid(1))
    return headless("solve", "platformer", "--level", "wall.txt", "-o", name, *flags, cwd=folder)


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: "reprise-replay 1\ngame pong\n10 up\n",
        lambda text: text + "expect game.lives == 3\n",
        lambda text: text.replace("seed 0", "seed 1"),
        lambda text: "# Mine.\n" + text,
    ],
)
def test_only_an_unedited_solution_is_replaced(headless, tmp_path, edit):
    path = tmp_path / "a.replay"
    assert solve_into(headless, tmp_path, path).returncode == 0
    solved = path.read_text()
    path.write_text(solved, newline="\r\n")
    assert solve_into(headless, tmp_path, path).returncode == 0

    path.write_text(edit(solved))
    # One tick finds nothing, which would be status 1 if the search were run.
    result = solve_into(headless, tmp_path, path, "--ticks", 1)
    assert result.returncode == 2
    assert "--force overwrites it" in result.stderr
    assert path.read_text() == edit(solved)
    assert solve_into(headless, tmp_path, path, "--force").returncode == 0
    assert path.read_text() == solved


def test_the_level_is_never_replaced(headless, tmp_path):
    assert solve_into(headless, tmp_path, "wall.txt", "--force").returncode == 2
    assert (tmp_path / "wall.txt").read_text() == grid(1)
