"""Each game's first level forgives a bot whose inputs come a quarter of a second late."""

import subprocess

import pytest
from support import ROOT

GAMES = sorted(path.name for path in (ROOT / "sim/games").iterdir())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_the_first_level_is_cleared_within_three_tries(build, game):
    command = [build / "bin/reprise-bot", game, "--delay", "15", "--cleared", "1"]
    plays = (
        subprocess.check_output([*command, "--seed", seed, "--ticks", "30000"], text=True)
        for seed in "123"
    )
    assert any(play.endswith("expect game.cleared == 1\n") for play in plays)


@pytest.mark.sweep
def test_the_last_boss_can_be_beaten_as_slowly(build):
    command = [build / "bin/reprise-bot", "bossrush", "--level", "moth", "--delay", "15"]
    plays = (
        subprocess.check_output([*command, "--seed", str(seed)], text=True) for seed in range(20)
    )
    assert any("expect game.status == won\n" in play for play in plays)


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["platformer", "duel", "dojo", "canyon"])
def test_a_second_edition_is_won_as_slowly_on_easy(build, game):
    command = [build / "bin/reprise-bot", game, "--delay", "15", "--option", "skill=easy"]
    assert "expect game.status == won\n" in subprocess.check_output(command, text=True)
