"""`run`, and what a replay's lines mean."""

import re

import pytest
from support import ASSETS, REPLAYS, SOLO, final_hash, trace, write_replay


@pytest.mark.parametrize(
    ("name", "status"),
    [("pong/solo", "won"), ("pong/lose", "lost"), ("pong/rules/miss", "playing")],
)
def test_the_last_line(headless, name, status):
    path = REPLAYS / f"{name}.replay"
    ticks = sum(map(int, re.findall(r"^\d+", path.read_text(), re.MULTILINE)))
    result = headless("run", path)
    assert (result.returncode, result.stderr) == (0, "")
    assert re.fullmatch(rf"ticks {ticks} status {status} hash [0-9a-f]{{16}}\n", result.stdout)


def test_a_replay_may_have_no_inputs(headless, replay):
    write_replay(replay, "game pong\nexpect game.tick == 0\n")
    assert headless("run", replay).stdout.startswith("ticks 0 status playing ")


@pytest.mark.parametrize(
    ("comparison", "holds_for"),
    [("==", "="), ("!=", "<>"), ("<", ">"), ("<=", "=>"), (">", "<"), (">=", "<=")],
)
def test_comparisons(headless, replay, comparison, holds_for):
    literals = {"<": "515.9999", "=": "516", ">": "516.0001"}
    lines = [f"expect player.transform.y {comparison} {value}\n" for value in literals.values()]
    write_replay(replay, "game pong\n10 down\n" + "".join(lines))
    result = headless("run", replay)
    false_lines = [int(line.split(":")[1]) for line in result.stderr.splitlines()]
    assert result.returncode == 1
    assert false_lines == [line for line, side in enumerate(literals, 4) if side not in holds_for]


@pytest.mark.parametrize(
    "claim",
    [
        "player.transform.x == 46.000001",
        "#0.transform.x == 46",
        "player.transform.z == 0",
        "game.status != won",
        "game.score > -1",
        "player2.computer.ball == ball",
    ],
)
def test_a_true_expect(headless, replay, claim):
    result = headless("run", write_replay(replay, f"game pong\nexpect {claim}\n"))
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("claim", "why"),
    [
        ("game.score >= 1", "it is 0"),
        ("game.status == won", "it is playing"),
        ("player2.transform.x != 0", 'there is no actor "player2"'),
        ("#9.transform.x != 0", 'there is no actor "#9"'),
        ("player.move.velocity.x == 0", '"player" has no such component'),
    ],
)
def test_a_false_expect(headless, replay, claim, why):
    result = headless("run", write_replay(replay, f"{SOLO}expect {claim}\n5 -\n"))
    assert result.returncode == 1
    assert result.stderr == f"{replay}:7: expect {claim} is false at tick 200: {why}\n"
    assert result.stdout.startswith("ticks 205 ")


@pytest.mark.parametrize(
    "body",
    [
        "game pong\nlevel solo\nseed 0\nrules 1\nplayers 1\noption skill easy\n" + SOLO[21:],
        "level solo\ngame pong\n4 down\n6 down\n90 -\n100 p1.up",
        "#note\n\n game pong # note\n\tlevel\tsolo\n10 down #\n90 -  \n100 up\n# 5 up\n",
        SOLO.upper(),
    ],
    ids=["defaults", "order and splits", "comments and blanks", "capitals"],
)
def test_other_spellings_play_the_same(headless, replay, tmp_path, body):
    other = write_replay(tmp_path / "other.replay", body)
    assert final_hash(headless, other) == final_hash(headless, replay)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_from_any_editor(headless, replay, golden, encoding, line_end):
    for path in (replay, golden):
        path.write_bytes(path.read_text().replace("\n", line_end).encode(encoding))
    result = headless("verify", replay)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    "header", ["seed 1", "seed 4294967296", "seed 18446744073709551615", "option skill hard"]
)
def test_a_header_changes_the_hash_from_tick_0(headless, tmp_path, header):
    plain = write_replay(tmp_path / "plain.replay", "game pong\n")
    other = write_replay(tmp_path / "other.replay", f"game pong\n{header}\n")
    assert final_hash(headless, other) != final_hash(headless, plain)


def test_two_players_choose_the_level_for_two(headless, replay):
    write_replay(replay, "game pong\nplayers 2\n")
    assert trace(headless, replay, "game.level")[0]["game.level"] == "versus"


@pytest.mark.parametrize(
    ("written", "file"),
    [
        ("mine.json", "plays/mine.json"),
        ("./mine", "plays/mine"),
        ("../levels/mine.json", "levels/mine.json"),
        ("levels\\mine.json", "plays/levels/mine.json"),
        ('"my # première.json"', "plays/my # première.json"),
    ],
)
def test_a_level_is_a_path_from_the_replay(headless, tmp_path, written, file):
    replay = write_replay(
        tmp_path / "plays/a.replay", f"game pong\nlevel {written}\nexpect game.wall == 700\n9 -\n"
    )
    level = tmp_path / file
    level.parent.mkdir(exist_ok=True)
    level.write_text((ASSETS / "pong/levels/solo.json").read_text().replace("992", "700"))
    assert headless("bless", "a.replay", cwd=replay.parent).returncode == 0
    result = headless("verify", replay, cwd="/")
    assert (result.returncode, result.stderr) == (0, "")
