"""No lazy way of playing gets past the second level of a game's second edition."""

import itertools
import random
import re

import pytest
from support import REPLAYS, trace, write_replay

# For each game: its buttons, and the ticks for which a strategy is kept up.
EDITIONS = {"platformer": (("left", "right", "jump", "throw"), 8000)}
RHYTHMS = ((1, 1), (4, 4), (12, 3), (22, 22), (22, 2), (8, 50))


def repeated(steps, ticks):
    return steps * (ticks // sum(count for count, _ in steps) + 1)


def strategies(buttons, ticks):
    """Lists of (ticks, buttons): held, tapped, one held while another is tapped, and mashed."""
    yield [(ticks, "-")]
    for chord in (*buttons, *map(" ".join, itertools.combinations(buttons, 2))):
        yield [(ticks, chord)]
        for down, up in RHYTHMS:
            yield repeated([(down, chord), (up, "-")], ticks)
    for (held, tapped), (down, up) in itertools.product(
        itertools.permutations(buttons, 2), RHYTHMS
    ):
        yield repeated([(down, f"{held} {tapped}"), (up, held)], ticks)
    for seed in range(12):
        dice = random.Random(seed)
        chords = (" ".join(dice.sample(buttons, dice.randint(1, 3))) for _ in range(ticks // 8))
        yield [(dice.randint(4, 12), chord) for chord in chords]


def assert_all_hold(headless, folder, bodies):
    for number, body in enumerate(bodies):
        result = headless("run", write_replay(folder / f"{number}.replay", body))
        assert result.returncode == 0, result.stderr


@pytest.mark.sweep
@pytest.mark.parametrize("game", EDITIONS)
def test_no_button_or_pair_at_any_rhythm_clears_two_levels(headless, games, tmp_path, game):
    buttons, ticks = EDITIONS[game]
    first, second = games[game]["levels"][:2]
    rows = trace(headless, REPLAYS / game / f"{first}.replay", "game.cleared", "game.score")
    well = max(int(row["game.score"]) for row in rows if int(row["game.cleared"]) < 2)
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
