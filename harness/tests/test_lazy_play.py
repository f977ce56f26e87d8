"""No lazy way of playing gets past the second level of a game's second edition."""

import itertools
import random
import re

import pytest
from lazy_play import assert_all_hold, strategies
from support import REPLAYS, trace

# Each game's buttons.
EDITIONS = {"platformer": ("left", "right", "jump", "throw")}


@pytest.mark.sweep
@pytest.mark.parametrize("game", EDITIONS)
def test_no_button_or_pair_at_any_rhythm_clears_two_levels(headless, games, tmp_path, game):
    buttons = EDITIONS[game]
    first, second = games[game]["levels"][:2]
    rows = trace(headless, REPLAYS / game / f"{first}.replay", "game.cleared", "game.score")
    well = max(int(row["game.score"]) for row in rows if int(row["game.cleared"]) < 2)
    ticks = 2 * sum(int(row["game.cleared"]) < 2 for row in rows)
    # Starting at the second level with every life is the best that a strategy could hope for.
    starts = ((first, "normal", 1), (second, "easy", 0))
    bodies = (
        f"game {game}\nrules 2\nlevel {level}\noption skill {skill}\n"
        + "".join(f"{count} {chord}\n" for count, chord in steps)
        + f"expect game.cleared <= {most}\nexpect game.score < {well}\n"
        for level, skill, most in starts
        for steps in strategies(buttons, ticks)
    )
    assert_all_hold(headless, tmp_path, bodies)


@pytest.mark.sweep
@pytest.mark.parametrize("game", EDITIONS)
def test_standing_still_anywhere_in_the_first_two_levels_loses(headless, games, tmp_path, game):
    path = REPLAYS / game / f"{games[game]['levels'][0]}.replay"
    rows = trace(headless, path, "game.cleared", "game.score")
    lines = re.findall(r"^(\d+) (.*)$", path.read_text(), re.MULTILINE)
    ends = list(itertools.accumulate(int(count) for count, _ in lines))
    places = [place for place, end in enumerate(ends) if int(rows[end]["game.cleared"]) < 2]
    well = int(rows[ends[places[-1]]]["game.score"])
    ticks = 7 * 241 * 60
    bodies = (
        f"game {game}\nrules 2\n"
        + "".join(f"{count} {chord}\n" for count, chord in lines[: place + 1])
        + f"{ticks} -\nexpect game.status == lost\nexpect game.score <= {well}\n"
        for place in random.Random(1).sample(places, 16)
    )
    assert_all_hold(headless, tmp_path, bodies)
