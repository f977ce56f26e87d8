"""A golden names the content that changed, and minds no change that leaves the play alone."""

import json
import shutil

import pytest
from support import (
    ASSETS,
    NEWEST_SOLO,
    REPLAYS,
    bless,
    keep_for_classic,
    last_line,
    replace_once,
    write_replay,
)


@pytest.fixture
def replay(tmp_path):
    return write_replay(tmp_path / "play.replay", NEWEST_SOLO)


def edit_json(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


@pytest.mark.parametrize(
    ("file", "old", "new", "tick", "field"),
    [
        ("game", ": 600", ": 300", 1, "player.transform.y: expected 516, got 466"),
        ("game", ": 400", ": 360", 90, "ball.move.velocity.x: expected -400, got -360"),
        ("prefabs/paddle_left", "[12, 90]", "[12, 80]", 0, "collider.size.y: expected 90, got 80"),
        ("levels/solo", "992", "900", 0, "game.wall: expected 992, got 900"),
        ("levels/solo", ',\n    {"prefab": "crowd"}', "", 0, "crowd: expected crowd, got no actor"),
    ],
)
def test_a_change_is_named(headless, assets, replay, golden, file, old, new, tick, field):
    path = keep_for_classic(assets / "pong", f"{file}.json")
    replace_once(path, old, new)
    result = headless("verify", replay, "--assets", assets)
    assert result.returncode == 1
    assert f"first bad tick {tick}: " in result.stderr
    blamed = [line.split()[0] for line in result.stderr.splitlines() if "changed since" in line]
    assert blamed == [str(path)]
    assert field in result.stderr


def test_a_changed_level_file_is_named(headless, replay, tmp_path):
    level = tmp_path / "mine.json"
    shutil.copy(ASSETS / "pong/levels/solo.json", level)
    bless(headless, write_replay(replay, "game pong\nlevel mine.json\n5 -\n"))
    replace_once(level, "992", "900")
    result = headless("verify", replay)
    assert result.returncode == 1
    assert f"  {level} (level " in result.stderr


def test_a_prefab_that_is_first_used_late_is_named(headless, assets, replay):
    bless(headless, write_replay(replay, "game asteroids\nrules 2\n70 -\n20 fire\n"))
    replace_once(assets / "asteroids/prefabs/laser.json", '"ticks": 60', '"ticks": 50')
    result = headless("verify", replay, "--assets", assets)
    assert result.returncode == 1
    assert "first bad tick 71: " in result.stderr
    assert "laser.json (prefab laser) changed" in result.stderr


def test_a_lost_sound(headless, assets, replay, golden):
    (sound,) = (assets / "pong/sounds").glob("serve.*")
    sound.unlink()
    result = headless("verify", replay, "--assets", assets)
    assert result.returncode == 1
    assert "first bad tick 90: " in result.stderr
    assert "world is the same but its events differ; tick 90 now has: effect serve" in result.stderr


def test_a_harmless_change_only_warns(headless, assets, replay, golden):
    path = assets / "pong/game.json"
    replace_once(path, '"top_speed": 1100', '"top_speed": 1000')
    result = headless("verify", replay, "--assets", assets)
    assert (result.returncode, last_line(result.stdout)) == (0, "1 passed, 0 failed\n")
    assert result.stderr.startswith(f"{replay}: warning: {path} (tuning game) changed")


def assert_nothing_changed(headless, assets):
    paths = [REPLAYS / "pong/solo.replay", REPLAYS / "asteroids/shoals.replay"]
    result = headless("verify", *paths, "--assets", assets)
    assert (result.returncode, result.stderr) == (0, "")
    assert last_line(result.stdout) == "2 passed, 0 failed\n"


def test_the_layout_of_files_changes_nothing(headless, assets):
    # An old revision's files are guarded byte for byte, so they are left as they are.
    for game in (assets / "pong", assets / "asteroids"):
        for path in (*game.glob("levels/*"), *game.glob("prefabs/*")):
            if f'"{path.relative_to(game)}"' in (game / "rules/1/revision.json").read_text():
                keep_for_classic(game, path.relative_to(game))
    for path in set(assets.rglob("*.json")) - set(assets.glob("*/rules/**/*")):
        text = json.dumps(json.loads(path.read_text()), indent=7, sort_keys=True)
        path.write_bytes(text.replace("\n", "\r\n").encode())
    replace_once(assets / "pong/levels/solo.json", "992", "9.920e2")
    assert_nothing_changed(headless, assets)


def test_a_change_to_unused_content_changes_nothing(headless, assets):
    replace_once(keep_for_classic(assets / "pong", "prefabs/paddle_right.json"), "978", "900")
    replace_once(assets / "asteroids/levels/endless.json", '"rocks": 4', '"rocks": 9')
    assert_nothing_changed(headless, assets)


def test_new_assets_change_nothing(headless, assets):
    for game in (assets / "pong", assets / "asteroids"):
        # The name sorts first, so it moves every other asset in its table.
        for kind in ("levels", "prefabs", "sounds", "music", "sprites"):
            first = min((game / kind).iterdir())
            shutil.copyfile(first, first.with_stem("aaa"))
        edit_json(game / "game.json", lambda data: data["modes"].insert(0, "aaa"))
        for table in ("sprites.json", "effects.json"):
            entries = json.loads((game / table).read_text())
            (game / table).write_text(json.dumps({"aaa": next(iter(entries.values())), **entries}))
    assert "aaa" in headless("list", "--assets", assets).stdout
    assert_nothing_changed(headless, assets)
