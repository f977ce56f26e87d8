"""`verify` and `run` read a long replay and its golden a part at a time, to the same effect."""

import resource
import shutil

import pytest
from support import bless, last_line, write_replay

# A line for each tick, after three of header: tick N is on line N + 3. Both files have many parts.
TICKS = 60_000
INPUTS = ["1 right\n", "1 left\n"] * (TICKS // 2)


def write_play(path, inputs):
    return write_replay(path, "game dojo\nlevel practice\n" + "".join(inputs))


@pytest.fixture(scope="module")
def blessed(headless, tmp_path_factory):
    replay = write_play(tmp_path_factory.mktemp("long") / "long.replay", INPUTS)
    bless(headless, replay)
    assert replay.with_suffix(".golden").read_text().count("\n") > 2 * 1024
    return replay


@pytest.fixture
def long(blessed, tmp_path):
    shutil.copy(blessed.with_suffix(".golden"), tmp_path)
    shutil.copy(blessed, tmp_path)
    return tmp_path / blessed.name


@pytest.mark.parametrize(
    ("encoding", "end"),
    [
        ("utf-8", "\n"),
        ("utf-8", "\r\n"),
        ("utf-8", "\r"),
        ("utf-16-le", "\r\n"),
        ("utf-16-be", "\r"),
    ],
)
def test_a_late_change_is_named_by_its_line_and_fields(headless, long, encoding, end):
    write_play(long, [*INPUTS[:50_000], "1 up\n", *INPUTS[50_001:]])
    golden = long.with_suffix(".golden")
    line = [each.split()[:2] for each in golden.read_text().splitlines()].index(["tick", "50040"])
    for file in (long, golden):
        file.write_bytes(("\ufeff" + file.read_text().replace("\n", end)).encode(encoding))
    result = headless("verify", long)
    assert result.returncode == 1
    assert result.stderr.startswith(
        f"{long}:50004: first bad tick 50001: the play differs from {golden}:{line + 1}\n"
    )
    assert ": expected " in result.stderr


def test_every_expect_is_checked_at_its_own_tick(headless, tmp_path):
    lines = [f"1 -\nexpect game.tick == {tick}\nexpect game.tick < 0\n" for tick in range(1, 5001)]
    result = headless("run", write_play(tmp_path / "a.replay", lines))
    places = [int(line.split(":")[1]) for line in result.stderr.splitlines()]
    assert places == [3 * tick + 3 for tick in range(1, 5001)]
    assert result.stdout.startswith("ticks 5000 ")


@pytest.mark.parametrize(
    ("inputs", "complaint"),
    [
        (INPUTS[:100], ":103: first bad tick 101: the replay is shorter"),
        (INPUTS + INPUTS[:9000], ":60004: first bad tick 60001: the replay is longer"),
    ],
    ids=["shorter", "longer"],
)
def test_lengths_are_compared_to_the_end(headless, long, inputs, complaint):
    stderr = headless("verify", write_play(long, inputs)).stderr
    assert stderr.startswith(f"{long}{complaint}")
    assert f"it has {len(inputs)} ticks, and {long.with_suffix('.golden')} has {TICKS}\n" in stderr


@pytest.mark.parametrize(
    ("command", "ending"), [("verify", ".replay"), ("verify", ".golden"), ("run", ".replay")]
)
def test_a_bad_last_line_is_bad_input(headless, long, command, ending):
    file = long.with_suffix(ending)
    text = file.read_text()
    file.write_text(text + "1 dance\n")
    result = headless(command, long)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{file}:{len(text.splitlines()) + 1}: ")


def test_a_line_may_be_longer_than_a_part(headless, long):
    write_play(long, [*INPUTS[:9000], f"# {'x' * 300_000}\n", *INPUTS[9000:]])
    assert last_line(headless("verify", long).stdout) == "1 passed, 0 failed\n"


def test_memory_does_not_go_by_length(build, headless, tmp_path):
    """Held whole, two hours' lines would take 14 MB, and `dump`, which holds them, runs out."""
    if b"__asan_init" in (build / "bin/reprise-headless").read_bytes():
        pytest.skip("the sanitizer needs memory of its own")
    replay = write_replay(tmp_path / "a.replay", "game pong\nlevel solo\n" + "1 up\n" * 432_000)
    bless(headless, replay)

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (4 << 20, 4 << 20))

    assert headless("verify", replay, "--jobs", 1, preexec_fn=cap).returncode == 0
    assert "out of memory" in headless("dump", replay, preexec_fn=cap).stderr
