"""Emberwick's second edition: slow players, getting stuck, and Classic's levels."""

import re
import shutil
import subprocess

import pytest
from support import ASSETS, REPLAYS, bless, dump, replace_once, trace, write_replay

LEVELS = ["vale", "barrow", "fen", "quarry", "pass", "crypt", "cinders", "keep"]
TOOLS = ["bow", "bombs", "lantern", "hook"]


@pytest.mark.parametrize(("skill", "levels"), [("normal", 1), ("easy", len(LEVELS))])
@pytest.mark.sweep
def test_a_bot_that_is_a_quarter_of_a_second_late_gets_through(build, skill, levels):
    flags = ["--delay", "15", "--option", f"skill={skill}", "--cleared", str(levels)]
    command = [build / "bin/reprise-bot", "quest", *flags, "--ticks", "100000"]
    assert subprocess.check_output(command, text=True).endswith(f"game.cleared == {levels}\n")


def rescue(build, level):
    command = [build / "bin/quest-rescue", "--level", level, "--option", "skill=easy"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    return {name: int(n) for name, n in re.findall(r"(\w+) (\d+)", result.stdout)}, result.stderr


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.sweep
def test_from_200_fuzzed_moments_the_level_can_still_be_cleared(build, level):
    counts, replay = rescue(build, level)
    assert counts["cleared"] + counts["rejoined"] == 200, replay


def write_level(folder, tiles, objects, inputs=""):
    (folder / "mine.csv").write_text(tiles)
    (folder / "mine.objects.csv").write_text(f"type,x,y,to_x,to_y,text\n{objects}")
    return write_replay(folder / "a.replay", f"game quest\nrules 2\nlevel ./mine.csv\n{inputs}")


def test_the_bot_must_explore_to_find_a_gap_that_is_off_the_screen(build, headless, tmp_path):
    """The gap is 40 cells from the start, and the screen shows 12 to each side."""
    floor, wall, stairs = ["21"] * 81, ["24"] * 80, ["21"] * 40 + ["33"] + ["21"] * 40
    openings = []
    for middle in (["21", *wall], [*wall, "21"]):
        tiles = "".join(",".join(row) + "\n" for row in (floor, middle, stairs))
        replay = write_level(tmp_path, tiles, "player,40,0\n")
        command = [build / "bin/reprise-bot", "quest", "--level", "./mine.csv", "--delay", "15"]
        replay.write_text(
            subprocess.check_output([*command, "--ticks", "4000"], text=True, cwd=tmp_path)
        )
        rows = trace(headless, replay, "player.transform.x", "game.status")
        assert rows[-1]["game.status"] == "won"
        openings.append(rows[: (40 - 12) * 32 * 60 // 150])
    assert openings[0] == openings[1]


@pytest.mark.parametrize(("keys", "stuck"), [(1, 1), (2, 0)])
@pytest.mark.sweep
def test_a_key_that_can_be_wasted_is_found_out(build, tmp_path, keys, stuck):
    write_level(tmp_path, "21,27,21,21,21,27,33\n", "player,3,0\n" + "key,3,0\n" * keys)
    counts, replay = rescue(build, tmp_path / "mine.csv")
    assert counts["stuck"] == stuck
    assert replay.startswith("reprise-replay 1\n") == bool(stuck)


def test_a_level_on_its_own_gives_the_tools_and_hearts_of_the_dungeons_before_it(headless, replay):
    for number, level in enumerate(LEVELS):
        write_replay(replay, f"game quest\nrules 2\nlevel {level}\n900 -\n")
        world = dump(headless, replay)
        player = next(actor for actor in world["actors"] if actor.get("name") == "player")
        assert world["state"]["tools"] == TOOLS[: number // 2]
        assert player["components"]["health"]["points"] == 5 + number // 2


def test_classics_rule_tests_hold_under_rules_2(headless, tmp_path):
    """`held_swing` takes the place of `swing`."""
    rules = shutil.copytree(REPLAYS / "quest/rules", tmp_path / "rules")
    for path in rules.glob("*.replay"):
        if path.stem == "swing" or "\nrules 2\n" in path.read_text():
            path.unlink()
        else:
            replace_once(path, "game quest\n", "game quest\nrules 2\n")
    assert len(list(rules.glob("*.replay"))) == 15
    bless(headless, rules, "--golden", tmp_path / "golden")


@pytest.mark.parametrize("level", ["vale", "barrow", "keep"])
def test_a_copy_of_a_classic_world_file_plays_under_rules_2(headless, tmp_path, level):
    shutil.copy(ASSETS / f"quest/rules/1/levels/{level}.json", tmp_path / "mine.json")
    body = "game quest\nrules 2\nlevel ./mine.json\n16 attack\nexpect player.hero.swing == 15\n"
    result = headless("run", write_replay(tmp_path / "a.replay", body))
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("objects", "error"),
    [
        ("player,0,0\ndragon,1,1\n", '3:1: unknown prefab "dragon"'),
        ("player,0,0\nroom,1,1\n", "3:4: the room needs to_x and to_y, its bottom right cell"),
        ("player,0,0\nambush,1,1,0,1\n", "3:4: the room's far corner must be below and to the"),
        ("player,0,0\nhole,1,1,2,0\n", "3:4: the far end at 2,0 is in a wall"),
        ("player,0,0\nhole,1,1,1,0\n", "3:4: a block or a shutter could come to stand at 1,0"),
        ("player,1,0\n", "2:2: a block or a shutter could come to stand at the start, 1,0"),
        ("player,0,0\nsaw,1,1\n", "3:4: the saw needs to_x and to_y, the far end of its run"),
        ("player,0,0\nsentry,2,1\n", "3:4: the sentry needs to_x and to_y, a cell that it faces"),
        ("player,0,0\nboar,2,1\n", "3:2: the boar at 2,1 is in a wall"),
        ("player,0,0\neye,1,1\n", "3:2: the eye at 1,1 is in no room, and so would open nothing"),
    ],
)
def test_a_broken_object_is_refused(headless, tmp_path, objects, error):
    result = headless("run", write_level(tmp_path, "21,40,24\n21,21,24\n", objects))
    assert result.returncode == 2
    assert f"mine.objects.csv:{error}" in result.stderr
