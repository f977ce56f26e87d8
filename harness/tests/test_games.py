"""Rules that one replay's `expect` lines cannot state."""

import json
import math
from itertools import groupby, pairwise

import pytest
from support import REPLAYS, dump, trace, write_replay

WAVES = ["outskirts", "shoals", "rings", "reach", "furnace", "maelstrom"]


@pytest.mark.parametrize(
    ("header", "buttons", "ticks"),
    [
        ("game pong\nlevel solo", "- up down left right", 2000),
        ("game pong\nlevel computer\noption skill easy", "- up down left right", 2000),
        ("game asteroids", "- left right thrust fire", 12000),
        ("game crossing", "- up down left right", 12000),
        ("game maze", "- up down left right", 20000),
        ("game runner", "- left right down jump", 102000),
        ("game dojo", "- lp mp hp lk mk hk up down left right", 11000),
        ("game duel", "- attack special jump up down left right", 12000),
        ("game bossrush", "- left right up down jump attack dash", 9000),
        ("game tanks", "- up down left right fire aim=30", 20000),
        ("game tanks\nlevel dunes", "- up down left right fire aim=30", 20000),
        ("game tanks\nlevel keep", "- up down left right fire aim=30", 20000),
        ("game canyon", "- left right up down fire roll", 3600),
        ("game kart", "- gas left right", 8000),
    ],
    ids=lambda value: str(value).split()[-1],
)
@pytest.mark.sweep
def test_holding_one_button_or_none_loses(headless, replay, header, buttons, ticks):
    for seed, button in enumerate(buttons.split()):
        write_replay(replay, f"{header}\nseed {seed}\n{ticks} {button}\n")
        assert " status lost " in headless("run", replay).stdout, button


def test_asteroids_waves_come_in_order_and_grow(headless):
    fields = ["game.level", "game.rocks", "game.pace", "game.score"]
    rows = trace(headless, REPLAYS / "asteroids/rules-1/outskirts.replay", *fields)
    starts = [next(group) for _, group in groupby(rows, lambda row: row["game.level"])]
    assert [row["game.level"] for row in starts] == WAVES
    for before, after in pairwise(starts):
        assert int(after["game.rocks"]) > int(before["game.rocks"])
        assert float(after["game.pace"]) > float(before["game.pace"])
        # The score carries over, with 20 + 2 * 50 + 4 * 100 for each large rock.
        assert int(after["game.score"]) >= int(before["game.score"]) + 520 * int(
            before["game.rocks"]
        )


@pytest.mark.parametrize("level", WAVES)
def test_a_wave_starts_away_from_the_ship(headless, replay, level):
    world = dump(headless, write_replay(replay, f"game asteroids\nlevel {level}\nseed 9\n"))
    rocks = [actor["components"] for actor in world["actors"] if actor["kind"] == "rock_large"]
    assert len(rocks) == world["state"]["rocks"]
    for rock in rocks:
        assert 280 <= math.dist((rock["transform"]["x"], rock["transform"]["y"]), (512, 384)) <= 380
        assert 35 <= math.hypot(*rock["move"]["velocity"]) / world["state"]["pace"] <= 65


@pytest.mark.parametrize(("size", "worst"), [("large", 30), ("small", 7)])
def test_a_saucer_aims_within_its_error(headless, replay, tmp_path, size, worst):
    (tmp_path / "duel.json").write_text(
        f'{{"actors": [{{"prefab": "ship"}}, {{"prefab": "saucer_{size}", "components":'
        '{"transform": {"x": 100, "y": 384}, "gun": {"ready_at": 1}}}]}'
    )
    errors = []
    for seed in range(20):
        write_replay(replay, f"game asteroids\nlevel duel.json\nseed {seed}\n1 -\n")
        x, y = dump(headless, replay)["actors"][-1]["components"]["move"]["velocity"]
        errors.append(math.degrees(math.atan2(y, x)))
    assert -worst <= min(errors) < -worst / 3
    assert worst / 3 < max(errors) <= worst


def test_pong_sounds_follow_the_play(headless):
    def sounds(name):
        lines = headless("trace", REPLAYS / f"pong/{name}.replay", "--events").stdout.splitlines()
        return [line.split(",")[2] for line in lines if ",sound," in line]

    assert sounds("rules/speed_up") == ["paddle"] * 3
    assert sounds("rules/top_speed") == ["paddle_fast"] * 3
    assert sounds("rules/miss") == ["point", "count", "count", "count", "serve"]
    assert sounds("rules/second_player_wins") == ["win"]
    assert sounds("rules-1/lose").count("miss") == 6
    assert sounds("rules-1/lose")[-1] == "lose"


@pytest.mark.parametrize("run", ["rules-1/moth", "moth"])
def test_bossrush_peak_is_dodged_with_ordinary_inputs(headless, run):
    path = REPLAYS / f"bossrush/{run}.replay"
    rows = trace(headless, path, "boss.boss.phase", "game.hits")
    last_phase = next(row["tick"] for row in rows if row["boss.boss.phase"] == "3")
    world = json.loads(headless("dump", path, "--tick", int(last_phase) + 600).stdout)
    assert sum("shot" in actor["components"] for actor in world["actors"]) >= 500
    assert rows[-1]["game.hits"] == "0"


@pytest.mark.parametrize("level", ["orchard", "dustbowl", "moonfrost"])
def test_each_kart_rival_finishes_sooner_at_a_higher_skill(headless, replay, level):
    fields = [f"{rival}.racer.finished" for rival in ("tops", "aubrey", "gordy")]
    ends = []
    for skill in ("easy", "normal", "hard"):
        write_replay(replay, f"game kart\nlevel {level}\noption skill {skill}\n8400 -\n")
        ends.append(trace(headless, replay, *fields)[-1])
    for field in fields:
        easy, normal, hard = (int(end[field]) for end in ends)
        assert easy > normal > hard > 0, field
