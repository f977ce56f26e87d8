"""Where a replay's golden is written and found."""

import pytest
from support import bless, write_replay


def goldens_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*.golden"))


@pytest.mark.parametrize(
    ("replay", "golden"),
    [
        ("a.replay", "a.golden"),
        ("v1.2/a.b.replay", "v1.2/a.b.golden"),
        ("replays/a.replay", "golden/a.golden"),
        ("replays/pong/rules/a.replay", "golden/pong/rules/a.golden"),
        ("replays/mod/replays/a.replay", "replays/mod/golden/a.golden"),
        ("old_replays/a.replay", "old_replays/a.golden"),
    ],
)
def test_the_default_place(headless, tmp_path, replay, golden):
    bless(headless, write_replay(tmp_path / replay))
    assert goldens_in(tmp_path) == [golden]
    assert headless("verify", tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("folder", "path"),
    [
        (".", "replays"),
        (".", "./replays//pong/"),
        ("replays", "."),
        ("replays/pong", "a.replay"),
        ("replays/pong", ".."),
        ("replays/pong", "../../replays/pong/../pong/a.replay"),
        ("golden", "../replays"),
        (".", "folder_link"),
        ("folder_link", "a.replay"),
    ],
)
def test_any_way_to_name_the_replay(headless, tmp_path, folder, path):
    replay = write_replay(tmp_path / "replays/pong/a.replay")
    (tmp_path / "golden").mkdir()
    (tmp_path / "folder_link").symlink_to(replay.parent)
    assert headless("bless", path, cwd=tmp_path / folder).returncode == 0
    assert goldens_in(tmp_path) == ["golden/pong/a.golden"]
    assert headless("verify", path, cwd=tmp_path / folder).returncode == 0


def test_a_link_to_a_replay_counts_as_a_replay_where_it_stands(headless, replay, tmp_path):
    link = tmp_path / "replays/link.replay"
    link.parent.mkdir()
    link.symlink_to(replay)
    bless(headless, link)
    assert goldens_in(tmp_path) == ["golden/link.golden"]


def test_a_path_that_only_passes_through_replays(headless, tmp_path):
    (tmp_path / "replays").mkdir()
    write_replay(tmp_path / "a.replay")
    bless(headless, tmp_path / "replays/../a.replay")
    assert goldens_in(tmp_path) == ["a.golden"]


def test_a_golden_beside_the_replay_comes_first(headless, tmp_path):
    replay = write_replay(tmp_path / "replays/a.replay")
    bless(headless, replay)
    beside = replay.with_suffix(".golden")
    beside.write_text("")
    result = headless("verify", replay)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{beside}:1: ")
    bless(headless, replay)
    assert beside.read_text() == (tmp_path / "golden/a.golden").read_text()


def test_the_golden_flag_keeps_the_path_below(headless, tmp_path):
    replay = write_replay(tmp_path / "replays/pong/a.replay")
    other = tmp_path / "other"
    bless(headless, tmp_path / "replays", "--golden", other)
    bless(headless, replay, "--golden", other)
    assert goldens_in(tmp_path) == ["other/a.golden", "other/pong/a.golden"]
    replay.with_suffix(".golden").write_text("")
    assert headless("verify", f"{tmp_path}/replays/", "--golden", f"{other}/").returncode == 0


def test_a_mistyped_golden_folder_does_not_pass(headless, replay, golden, tmp_path):
    result = headless("verify", replay, "--golden", tmp_path / "typo")
    assert result.returncode == 1
    assert "typo/play.golden, is missing" in result.stderr


def test_two_replays_may_not_share_a_golden(headless, tmp_path):
    replays = [write_replay(tmp_path / folder / "a.replay") for folder in ("one", "two")]
    result = headless("bless", *replays, "--golden", tmp_path / "all")
    assert result.returncode == 2
    assert "would share the golden" in result.stderr
    assert goldens_in(tmp_path) == []
