"""Lazy ways of playing, for the tests that show that none of them wins."""

import itertools
import random

from support import write_replay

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
