import resource

import pytest
from support import SOLO, bless, golden_budget, last_line, replace_once, write_replay


def test_it_says_which_goldens_changed(headless, replay, golden, tmp_path):
    changed = write_replay(tmp_path / "changed.replay")
    bless(headless, changed)
    replace_once(changed, "90 -", "90 up")
    write_replay(tmp_path / "new.replay")
    untouched = golden.stat()
    result = headless("bless", tmp_path)
    assert result.returncode == 0
    assert result.stdout.splitlines() == [
        f"changed {tmp_path}/changed.golden (the play differs from tick 11)",
        f"new {tmp_path}/new.golden",
        "2 written, 1 unchanged, 0 refused",
    ]
    assert golden.stat().st_ino == untouched.st_ino
    assert last_line(headless("verify", tmp_path).stdout) == "3 passed, 0 failed\n"


@pytest.mark.parametrize(("line", "status"), [("expect game.score == 1", 1), ("1 jump", 2)])
def test_a_refusal_writes_nothing_for_that_replay(headless, replay, golden, tmp_path, line, status):
    before = golden.read_bytes()
    for path in (replay, tmp_path / "new.replay"):
        write_replay(path, f"{SOLO}5 down\n{line}\n")
    write_replay(tmp_path / "sound.replay")
    result = headless("bless", tmp_path)
    assert result.returncode == status
    assert f"{replay}:8: " in result.stderr
    assert golden.read_bytes() == before
    assert sorted(path.stem for path in tmp_path.glob("*.golden")) == ["play", "sound"]


@pytest.mark.parametrize("limit", [0, 1000])
def test_a_failed_write_leaves_the_old_golden(headless, replay, golden, tmp_path, limit):
    before = golden.read_bytes()
    replace_once(replay, "90 -", "90 up")
    result = headless(
        "bless",
        replay,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert result.returncode == 2
    assert result.stderr.startswith(f"{golden}: cannot write: ")
    assert golden.read_bytes() == before
    assert sorted(tmp_path.iterdir()) == [golden, replay]


def test_it_finishes_a_golden_cut_off_anywhere(headless, golden, tmp_path):
    whole = golden.read_bytes()
    cuts = range(0, len(whole) - 1, 499)
    paths = [write_replay(tmp_path / f"{cut}.replay").with_suffix(".golden") for cut in cuts]
    for cut, path in zip(cuts, paths, strict=True):
        path.write_bytes(whole[:cut])
    result = headless("bless", tmp_path)
    assert result.returncode == 0
    for path in paths:
        assert f"finished {path}\n" in result.stdout
        assert path.read_bytes() == whole


@pytest.mark.parametrize(
    ("new", "cause"), [("90 up\n100 up", "first bad tick 11: "), ("1 -", "shorter than its golden")]
)
@pytest.mark.parametrize("tail", [b"", b"tick 18"])
def test_it_keeps_an_unfinished_golden_that_differs(headless, replay, golden, new, cause, tail):
    part = golden.read_bytes().partition(b"tick 180 ")[0] + tail
    golden.write_bytes(part)
    replace_once(replay, "90 -\n100 up", new)
    result = headless("bless", replay)
    assert golden.read_bytes() == part
    assert result.returncode == 1
    assert cause in result.stderr


@pytest.mark.parametrize("tail", [b"\0" * 512, b"tick 18\n"], ids=["zeros", "malformed"])
def test_it_keeps_an_unfinished_golden_that_it_cannot_check(headless, replay, golden, tail):
    part = golden.read_bytes().partition(b"tick 180 ")[0] + tail
    golden.write_bytes(part)
    result = headless("bless", replay)
    assert golden.read_bytes() == part
    assert result.returncode == 2
    assert "delete it to bless the replay afresh" in result.stderr


def test_it_replaces_a_golden_with_a_merge_conflict(headless, replay, golden):
    whole = golden.read_text()
    replace_once(golden, "tick 60 ", "<<<<<<< HEAD\ntick 60 ")
    result = headless("bless", replay)
    assert (result.returncode, golden.read_text()) == (0, whole)
    assert f"changed {golden}\n" in result.stdout


def test_it_leaves_a_golden_that_differs_only_in_line_ends(headless, replay, golden):
    golden.write_bytes(golden.read_bytes().replace(b"\n", b"\r\n"))
    assert headless("bless", replay).stdout == "0 written, 1 unchanged, 0 refused\n"


def test_it_writes_through_a_link_and_keeps_the_mode(headless, replay, golden, tmp_path):
    target = golden.rename(tmp_path / "target")
    target.chmod(0o640)
    golden.symlink_to(target)
    replace_once(replay, "100 up", "50 up")
    bless(headless, replay)
    assert golden.is_symlink()
    assert "\nend 150 " in target.read_text()
    assert target.stat().st_mode & 0o777 == 0o640


def test_it_never_overwrites_the_replay(headless, tmp_path):
    replay = write_replay(tmp_path / "misnamed.golden")
    assert headless("bless", replay).returncode == 2
    assert replay.read_text().endswith(SOLO)


@pytest.mark.parametrize("ticks", [1, 59, 60, 61, 601, 1300])
def test_a_crowded_world_keeps_to_the_budget(headless, replay, tmp_path, ticks):
    level = '{"state": {"rocks": 64, "lives": 99}, "actors": [{"prefab": "ship"}]}'
    (tmp_path / "crowd.json").write_text(level)
    bless(headless, write_replay(replay, f"game asteroids\nlevel crowd.json\n{ticks} left fire\n"))
    text = replay.with_suffix(".golden").read_text()
    assert len(text) <= golden_budget(ticks)
    assert f"\nsample {ticks} " in text
    assert headless("verify", replay).returncode == 0


@pytest.mark.parametrize("change", ["none", "replay", "golden gone"])
def test_a_frozen_golden_is_never_written(headless, tmp_path, change):
    replay = write_replay(tmp_path / "old/deep/play.replay")
    golden = replay.with_suffix(".golden")
    bless(headless, replay)
    (tmp_path / "old/FROZEN").touch()
    if change == "replay":
        write_replay(replay, "game pong\n5 up\n")
    if change == "golden gone":
        golden.unlink()
    before = golden.exists() and golden.read_bytes()
    result = headless("bless", "play.replay", cwd=replay.parent)
    assert (golden.exists() and golden.read_bytes()) == before
    assert result.returncode == (change != "none")
    assert ("old/FROZEN forbids writing this golden" in result.stderr) == (change != "none")
