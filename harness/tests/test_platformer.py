"""Russet Run's grids, and rules that one replay's `expect` lines cannot state."""

import shutil

import pytest
from support import ASSETS, REPLAYS, bless, dump, replace_once, trace, write_replay

RULES = REPLAYS / "platformer/rules"


def play(tmp_path, grid, inputs=""):
    (tmp_path / "trail.txt").write_bytes(grid.encode())
    return write_replay(tmp_path / "trail.replay", f"game platformer\nlevel ./trail.txt\n{inputs}")


@pytest.mark.parametrize(
    ("grid", "error"),
    [
        ("P--\n-Z-\nXXX\n", '2:2: unknown character "Z"'),
        ("---\n---\n", "2:1: there is no ground to start on"),
        ("XXX\nXXX\n", "2:1: there is no ground to start on"),
        ("-P-\nX-X\n", "1:2: there is no ground under the start"),
        ("P-P\nXXX\n", '1:3: a level has only one "player"'),
        ("PGG\nXXX\n", '1:3: a level has only one "goal"'),
        ("P--\nXX\n", "2:3: this row has 2 cells"),
        (f"G{'-' * 29}P{'-' * 29}\n{'X' * 60}\n", "1:1: the goal is too far left of the start"),
    ],
)
def test_a_broken_grid_is_refused(headless, tmp_path, grid, error):
    result = headless("run", play(tmp_path, grid))
    assert result.returncode == 2
    assert f"trail.txt:{error}" in result.stderr


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_default_start_is_on_the_leftmost_ground_and_under_any_roof(
    headless, tmp_path, newline
):
    grid = newline.join(["----", "-XXX", "----", "SXXX", ""])
    row = trace(headless, play(tmp_path, grid), "player.transform.x", "player.transform.y")[0]
    assert (row["player.transform.x"], row["player.transform.y"]) == ("48", "82")


def test_a_goal_to_the_left_is_reached_if_it_is_in_the_picture(headless, tmp_path):
    replay = play(tmp_path, f"G{'-' * 19}P---\n{'X' * 24}\n", "126 left\n")
    assert " status won " in headless("run", replay).stdout


def test_a_goal_over_a_pit_does_not_let_the_hero_fall_for_ever(headless, tmp_path):
    replay = play(tmp_path, "P---\nXX--\n", "20 right\n3000 -\n")
    last = trace(headless, replay, "game.status", "player.transform.y")[-1]
    assert last["game.status"] == "won"
    assert 64 < float(last["player.transform.y"]) < 96


def test_stomps_in_one_flight_are_worth_more_and_more(headless, tmp_path):
    # After 20 ticks the hero has fallen to x = 96, and the walkers have come to 79 and 111.
    grid = "P-------\n" + "--------\n" * 3 + "---EE---\nXXXXXXXX\n"
    assert dump(headless, play(tmp_path, grid, "16 right\n4 -\n"))["state"]["score"] == 200 + 400


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        ("bump", ["jump", "bump"]),
        ("prize", ["jump", "bump", "coin", "jump", "bump"]),
        ("brick", ["jump", "bump", "brick", "jump"]),
        ("side_stomp", ["jump", "stomp"]),
        ("cannon", ["cannon", "hurt"]),
        ("pit", ["fall"]),
        ("wall_slide", []),
    ],
)
def test_sounds_follow_the_play(headless, name, sounds):
    lines = headless("trace", RULES / f"{name}.replay", "--events").stdout.splitlines()
    assert [line.split(",")[2] for line in lines if ",sound," in line] == sounds


@pytest.mark.parametrize("button", ["-", "left", "right", "jump"])
def test_holding_one_button_or_none_loses(headless, replay, button):
    write_replay(replay, f"game platformer\n{5 * (300 * 60 + 80)} {button}\n")
    assert " status lost " in headless("run", replay).stdout


def test_no_foe_reaches_a_player_who_waits_at_the_first_start(headless, replay):
    write_replay(replay, f"game platformer\n{300 * 60 - 1} -\nexpect game.lives == 5\n")
    assert headless("run", replay).returncode == 0


def test_classics_rule_tests_hold_under_rules_2_with_no_run_up_or_high_bounce(headless, tmp_path):
    replaced = {"camera": "camera_returns", "cannon_stomp": "hornet_scores_nothing"}
    shutil.copytree(ASSETS / "platformer", tmp_path / "assets/platformer")
    for key, value in (("run_up", 1800), ("held_bounce", 620)):
        replace_once(tmp_path / "assets/platformer/game.json", f'"{key}": {value}', f'"{key}": 0')
    rules = shutil.copytree(RULES, tmp_path / "rules")
    for path in rules.glob("*.replay"):
        if path.stem in replaced or "\nrules 2\n" in path.read_text():
            path.unlink()
        else:
            replace_once(path, "game platformer\n", "game platformer\nrules 2\n")
    assert len(list(rules.glob("*.replay"))) > 20
    assert all((RULES / f"{name}.replay").exists() for name in replaced.values())
    bless(headless, rules, "--golden", tmp_path / "golden", "--assets", tmp_path / "assets")


def test_under_rules_2_a_goal_may_be_far_to_the_left(headless, tmp_path):
    replay = play(tmp_path, f"G{'-' * 59}P-\n{'X' * 62}\n", "rules 2\n400 left\n")
    assert " status won " in headless("run", replay).stdout


def test_no_foe_reaches_a_player_who_waits_at_the_start_of_a_level(headless, games, tmp_path):
    for level in games["platformer"]["levels"]:
        body = f"game platformer\nlevel {level}\nrules 2\n1200 -\nexpect game.lives == 5\n"
        write_replay(tmp_path / f"{level}.replay", body)
    bless(headless, tmp_path, "--golden", tmp_path / "golden")


@pytest.mark.parametrize("level", ["meadow", "grotto", "canyon", "summit"])
def test_a_copy_of_a_classic_world_file_plays_under_rules_2(headless, tmp_path, level):
    shutil.copy(ASSETS / f"platformer/rules/1/levels/{level}.json", tmp_path / "mine.json")
    body = "game platformer\nlevel ./mine.json\nrules 2\n10 right\n"
    replay = write_replay(tmp_path / "a.replay", f"{body}expect player.body.velocity.x == 300\n")
    assert headless("run", replay).returncode == 0
