"""The checker fails when it should, says why, and names the exact first bad tick."""

import json
import re

import pytest
from support import SOLO, bless, replace_once, write_replay

CHECK_LENGTH = 3
CHAIN, EVENTS, CHECKS = 2, 3, 4  # the words of a `tick` line


def failure(headless, replay, tick):
    """The messages of a verify that must fail at `tick`."""
    result = headless("verify", replay, "--json")
    assert result.returncode == 1
    assert json.loads(result.stdout)["replays"][0]["first_bad_tick"] == tick
    if tick is not None:
        assert re.match(rf"{re.escape(str(replay))}:\d+: first bad tick {tick}: ", result.stderr)
    return result.stderr


def spoil(golden, start, word, letter):
    """Changes one letter on the line that has this start, and returns the line's number."""
    lines = golden.read_text().splitlines()
    (index,) = (i for i, line in enumerate(lines) if line.startswith(start))
    words = lines[index].split()
    letters = list(words[word])
    letters[letter] = "1" if letters[letter] == "0" else "0"
    words[word] = "".join(letters)
    lines[index] = " ".join(words)
    golden.write_text("\n".join(lines) + "\n")
    return index + 1


@pytest.mark.parametrize("letter", range(CHECK_LENGTH))
@pytest.mark.parametrize("tick", [0, 1, 60, 61, 97, 199, 200])
def test_a_wrong_short_check(headless, replay, golden, tick, letter):
    last = min(-(-tick // 60) * 60, 200)
    line = spoil(golden, f"tick {last} ", CHECKS, (tick - last - 1) * CHECK_LENGTH + letter)
    assert f"differs from {golden}:{line}\n" in failure(headless, replay, tick)


@pytest.mark.parametrize("letter", [0, -1])
@pytest.mark.parametrize("tick", [0, 120, 200])
@pytest.mark.parametrize(("word", "what"), [(CHAIN, "chained hash"), (EVENTS, "of the events")])
def test_a_wrong_sum(headless, replay, golden, tick, word, what, letter):
    line = spoil(golden, f"tick {tick} ", word, letter)
    assert f"{what} differs from {golden}:{line}\n" in failure(headless, replay, tick)


def test_a_wrong_last_hash(headless, replay, golden):
    line = spoil(golden, "end 200 ", 2, 0)
    assert f"the last hash differs from {golden}:{line}\n" in failure(headless, replay, 200)


@pytest.mark.parametrize(
    ("before", "after", "word"),
    [(200, 199, "shorter"), (200, 201, "longer"), (120, 119, "shorter"), (120, 121, "longer")],
)
def test_a_replay_of_another_length(headless, replay, before, after, word):
    bless(headless, write_replay(replay, f"game pong\n{before} -\n"))
    write_replay(replay, f"game pong\n{after} -\n")
    messages = failure(headless, replay, min(before, after) + 1)
    assert f"{word} than its golden: it has {after} ticks" in messages


def test_a_difference_comes_before_a_change_of_length(headless, replay, golden):
    replace_once(replay, "90 -", "80 up")
    assert "shorter than its golden" in failure(headless, replay, 11)


@pytest.mark.parametrize(
    ("old", "new", "tick", "line"),
    [
        ("10 down", "10 up", 1, 4),
        ("90 -", "40 -\n1 up\n49 -", 51, 6),
        ("90 -", "40 -\n1 left\n49 -", 51, 6),
        ("100 up", "99 up\n1 -", 200, 7),
        ("level solo", "level solo\nseed 1", 0, 1),
    ],
)
def test_a_changed_input(headless, replay, golden, old, new, tick, line):
    replace_once(replay, old, new)
    assert failure(headless, replay, tick).startswith(f"{replay}:{line}: ")


def test_a_failure_names_fields(headless, replay, golden):
    replace_once(replay, "10 down", "9 down\n1 -")
    assert "player.transform.y: expected 516, got 506\n" in failure(headless, replay, 10)


def test_a_false_expect_fails_though_the_golden_matches(headless, replay, golden):
    write_replay(replay, SOLO + "expect game.score == 1\n")
    assert failure(headless, replay, None).startswith(
        f"{replay}:7: expect game.score == 1 is false"
    )


def test_the_golden_of_another_game(headless, replay, golden):
    write_replay(replay, "game asteroids\n200 -\n")
    assert 'this golden is of the game "pong"' in failure(headless, replay, 0)


def test_a_missing_golden(headless, replay):
    assert f"{replay.with_suffix('.golden')}, is missing" in failure(headless, replay, None)


def test_an_empty_golden(headless, replay, golden):
    golden.write_text("")
    assert "is empty" in failure(headless, replay, None)


def test_a_golden_cut_off_anywhere_is_unfinished(headless, replay, golden, tmp_path):
    whole = golden.read_bytes()
    line_ends = [match.end() for match in re.finditer(b"\n", whole)]
    cuts = {*range(1, 60), *range(1, len(whole), 97), *range(len(whole) - 30, len(whole))}
    cuts |= {end + step for end in line_ends for step in (-2, -1, 0, 1, 2)}
    # Only the last line end may go.
    cuts = [cut for cut in cuts if cut < len(whole) - 1]
    for cut in cuts:
        path = write_replay(tmp_path / f"cuts/{cut}.replay")
        path.with_suffix(".golden").write_bytes(whole[:cut])
    result = headless("verify", tmp_path / "cuts", "--json")
    entries = json.loads(result.stdout)["replays"]
    assert (result.returncode, len(entries)) == (1, len(cuts))
    for entry in entries:
        assert entry["result"] == "failed"
        assert "is unfinished" in entry["failures"][0]
        assert (entry["first_bad_tick"], entry["details"]) == (None, [])


def test_half_a_sample_line_names_no_false_field(headless, replay, golden):
    text = golden.read_text()
    golden.write_text(text[: text.index("y=516") + len("y=51")])
    replace_once(replay, "10 down", "10 down left")
    assert "player.transform.y" not in failure(headless, replay, 1)


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (r"^reprise-golden 2", "reprise-golden 99", '"reprise-golden 99"'),
        (r"^reprise-golden 2", "hello", "this is not a golden"),
        (r"^hash \d+", "hash 99", '"hash 99"'),
        (r"^tick 120 .*\n", "", "malformed or out of place"),
        (r"^tick 120 ", "<<<<<<< HEAD\ntick 120 ", "malformed or out of place"),
        (r"^end 200", "end 199", "malformed or out of place"),
        (r"\Z", "tick 260\n", "malformed or out of place"),
    ],
)
def test_a_damaged_golden_is_bad_input(headless, replay, golden, pattern, replacement, cause):
    text = golden.read_text()
    found = re.search(pattern, text, re.MULTILINE)
    golden.write_text(text[: found.start()] + replacement + text[found.end() :])
    line = text.count("\n", 0, found.start()) + 1
    result = headless("verify", replay)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{golden}:{line}: ")
    assert cause in result.stderr
