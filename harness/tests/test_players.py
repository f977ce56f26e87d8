"""Three and four players in the headless program, with the game of dash/dash.c."""

import json
from pathlib import Path

import pytest

ASSETS = Path(__file__).parent / "dash/assets"

# 300 units to the line, at 4 a tick.
RACE = """reprise-replay 1
game dash
players 4
1 p4.run p3.honk p2.retire
74 run p4.run
expect game.result_of[3] == won
expect game.result_of[1] == lost
expect game.result_of[0] == playing
expect game.status == playing
1 run p3.retire
expect game.place_of[0] == 2
expect game.score_of[2] == 1
expect game.status == lost
expect game.winner == 4
"""


@pytest.fixture
def dash(build, runner_of):
    return runner_of(build / "bin/dash-headless", "--assets", ASSETS)


@pytest.fixture
def race(tmp_path):
    path = tmp_path / "race.replay"
    path.write_text(RACE)
    return path


def test_a_change_to_the_fourth_players_input_alone_fails_the_golden(dash, race):
    assert dash("bless", race).returncode == 0
    assert dash("verify", race).returncode == 0
    assert dash("synctest", race).returncode == 0
    race.write_text(RACE.replace("1 run p3.retire", "1 run p3.retire p4.drift=1 p4.honk"))
    assert dash("verify", race).returncode == 1


def test_pack_keeps_every_player(dash, race, tmp_path):
    packed = tmp_path / "packed.replay"
    assert dash("pack", race, "-o", packed).returncode == 0
    assert dash("run", packed).stdout.splitlines()[-1] == dash("run", race).stdout.strip()


def test_diff_names_the_third_players_buttons(dash, race, tmp_path):
    other = tmp_path / "other.replay"
    other.write_text(RACE.replace("p3.honk", "p3.honk p3.run"))
    assert "game.held[2]: A has honk, B has run|honk" in dash("diff", race, other).stdout


def test_trace_shows_a_result(dash, race):
    rows = dash("trace", race, "--fields", "game.result_of[3]").stdout.splitlines()
    assert [row.split(",")[-1] for row in rows[75:77]] == ["playing", "won"]


def test_list_gives_the_numbers(dash):
    assert "players  2 to 4" in dash("list").stdout
    listed = json.loads(dash("list", "--json").stdout)[0]
    assert (listed["least_players"], listed["players"]) == (2, 4)


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("players 1", 3, "dash takes 2 to 4 players"),
        ("players 5", 3, "dash takes 2 to 4 players"),
        ("level pair|players 3", 4, 'the level "pair" is for 2 players'),
        ("1 p3.run", 3, "p3.run is for a third player"),
        ("players 3|1 P4.run", 4, "p4.run is for a fourth player"),
        ("players 4|1 p5.run", 4, "a game has 4 players at most"),
    ],
)
def test_a_player_too_many_or_too_few_is_named(dash, race, lines, line, cause):
    race.write_text("reprise-replay 1\ngame dash\n" + lines.replace("|", "\n") + "\n")
    result = dash("run", race)
    assert result.returncode == 2
    assert f"race.replay:{line}" in result.stderr and cause in result.stderr


def test_fuzz_finds_what_only_the_fourth_player_can_do(dash, tmp_path):
    result = dash("fuzz", "dash", "--option", "horn=weak", "--ticks", 200000, "-o", tmp_path)
    assert result.returncode == 1 and "the fourth horn is worn out" in result.stderr
    (found,) = tmp_path.glob("*.replay")
    assert found.read_text().count("p4.honk") == 3
    assert dash("run", found).returncode == 1


def test_solve_plays_for_all_who_are_asked_for(dash, tmp_path):
    found = tmp_path / "found.replay"
    flags = ["--level", "lanes", "--players", 3, "--ticks", 2000000]
    assert dash("solve", "dash", *flags, "-o", found).returncode == 0
    assert "players 3\n" in found.read_text() and "p4." not in found.read_text()
    assert " status won " in dash("run", found).stdout
