"""Harvest Derby's second edition: whole races, lazy and slow play, and what it keeps of Classic."""

import itertools
import json
import random
import re
import shutil
import subprocess

import pytest
from lazy_play import RHYTHMS, assert_all_hold, repeated, strategies
from support import ASSETS, REPLAYS, bless, dump, final_hash, put, trace, write_replay

RULES = REPLAYS / "kart/rules"
WHOLE_RUN = REPLAYS / "kart/hayfield.replay"
BUTTONS = ("gas", "left", "right", "brake", "drift", "item", "rescue")
# On easy, the first race has closed by then.
LONGEST_RACE = 9600


def bot(build, path, *flags):
    command = [build / "bin/reprise-bot", "kart", *map(str, flags)]
    path.write_text(subprocess.check_output(command, text=True))
    return path


def copy_classic_track(folder, name):
    """As its docs told a user to: the world file, which finds its tables among the game's."""
    shutil.copy(ASSETS / f"kart/levels/{name}.json", folder)
    return f"level ./{name}.json\n"


def test_classics_rule_tests_hold_under_rules_2(headless, tmp_path):
    rules = shutil.copytree(RULES, tmp_path / "rules")
    own_copy = copy_classic_track(rules, "orchard")
    for path in rules.glob("*.replay"):
        text = path.read_text().replace("level orchard\n", own_copy)
        path.write_text(text.replace("game kart\n", "game kart\nrules 2\n"))
        if "\nrules 2\n" in text:
            path.unlink()
    assert len(list(rules.glob("*.replay"))) == 8
    bless(headless, rules, "--golden", tmp_path / "golden")


@pytest.mark.parametrize("name", ["orchard", "dustbowl", "moonfrost"])
def test_a_track_made_for_classic_is_raced_under_rules_2(headless, replay, tmp_path, name):
    home = "".join(f"expect {rival}.racer.finished > 0\n" for rival in ("tops", "aubrey", "gordy"))
    write_replay(replay, f"game kart\nrules 2\n{copy_classic_track(tmp_path, name)}8000 -\n{home}")
    assert " status lost " in headless("run", replay).stdout


@pytest.mark.parametrize(("rules", "least", "most"), [(1, 480, 900), (2, 1, 300)])
def test_only_classic_leaves_a_kart_against_the_fence(
    headless, replay, tmp_path, rules, least, most
):
    level = copy_classic_track(tmp_path, "orchard")
    write_replay(replay, f"game kart\nrules {rules}\n{level}240 -\n1000 gas\n")
    at_fence = [
        float(row["player.transform.x"]) > 1860
        for row in trace(headless, replay, "player.transform.x")
    ]
    longest = max(len(list(ticks)) for there, ticks in itertools.groupby(at_fence) if there)
    assert least <= longest <= most


def test_the_whole_run_is_a_contest_and_adds_up(headless):
    fields = ("game.level", "game.scene", "game.score", "player.racer.place")
    rows = trace(headless, WHOLE_RUN, *fields)
    racing = [row for row in rows if row["game.scene"] == "race"]
    assert sum(row["player.racer.place"] == "1" for row in racing) < len(racing) / 2
    stages = [list(ticks) for _, ticks in itertools.groupby(rows, lambda row: row["game.scene"])]
    race = ["countdown", "race", "results"]
    assert [ticks[0]["game.scene"] for ticks in stages] == [*race * 4, "podium"] * 2
    points = (1000, 800, 650, 500, 400, 300)
    for before, ticks in itertools.pairwise(stages):
        gain = int(ticks[0]["game.score"]) - int(before[-1]["game.score"])
        if ticks[0]["game.scene"] == "results":
            assert gain == points[int(ticks[0]["player.racer.place"]) - 1]
        else:
            assert gain in ((3000, 2000, 1000) if ticks[0]["game.scene"] == "podium" else (0,))


def test_a_time_trial_is_one_track_against_a_ghost(build, headless, replay):
    bot(build, replay, "--option", "race=trial")
    start, end = dump(headless, replay, "--tick", 0), dump(headless, replay)
    karts = {
        a["name"]: a["components"]["kart"] for a in start["actors"] if "kart" in a["components"]
    }
    assert set(karts) == {"player", "tops"}
    assert (karts["tops"]["ghost"], karts["player"]["item"], karts["player"]["uses"]) == (
        True,
        "chilli",
        3,
    )
    last = trace(headless, replay, "player.racer.finished", "events.crate")[-1]
    assert last["events.crate"] == "0"
    assert (end["state"]["status"], end["state"]["level"]) == ("won", "hayfield")
    assert end["state"]["score"] == 5 * 60 * 60 - int(last["player.racer.finished"])


def test_a_time_trial_is_lost_15_seconds_after_the_ghost_is_home(headless, replay):
    write_replay(replay, "game kart\nrules 2\noption race trial\n7500 -\n")
    rows = trace(headless, replay, "game.status", "game.clock", "tops.racer.finished")
    lost = next(row for row in rows if row["game.status"] == "lost")
    assert int(lost["game.clock"]) == int(lost["tops.racer.finished"]) + 900


@pytest.mark.parametrize("players", [2, 4])
def test_a_match_goes_to_the_player_with_the_most_points(build, headless, replay, players):
    text = bot(build, replay, "--level", "gulch", "--players", players).read_text()
    state = dump(headless, replay)["state"]
    scores, places = state["score_of"][:players], state["place_of"][:players]
    assert len(set(scores)) == players
    assert scores == [(1000, 800, 650, 500, 400, 300, 200, 100)[place - 1] for place in places]
    assert state["winner"] == 1 + scores.index(max(scores))
    assert f"expect game.status == {'won' if state['winner'] == 1 else 'lost'}" in text


def test_a_match_goes_on_past_a_race_that_no_player_finished(headless, replay):
    checks = "expect game.level == pasture\nexpect game.score_of[1] == 0\n"
    write_replay(replay, f"game kart\nrules 2\nplayers 2\n9000 -\n{checks}")
    assert " status playing " in headless("run", replay).stdout


@pytest.mark.parametrize(
    "header", ["players 3", "option race trial", "players 2\noption race trial"]
)
def test_a_written_world_goes_on_as_it_would_have(headless, replay, tmp_path, header):
    start = f"game kart\nrules 2\n{header}\n"
    write_replay(replay, f"{start}level tideway\n700 gas\n")
    put(tmp_path / "moment.json", dump(headless, replay))
    write_replay(replay, f"{start}level tideway\n1200 gas\n")
    resumed = write_replay(tmp_path / "b.replay", f"{start}level ./moment.json\n500 gas\n")
    assert final_hash(headless, resumed) == final_hash(headless, replay)


def test_bindings_stored_by_the_first_release_are_still_valid(headless, tmp_path):
    states = {"gas": ["I"], "left": ["H"], "right": ["L"]}
    stored = {"reprise-bindings": 1, "game": "kart", "keyboard": {"states": states, "actions": {}}}
    assert headless("check", put(tmp_path / "kart.json", stored)).returncode == 0


def lazy_ways():
    """With no gas a kart can only back, so a seeded tenth of those rhythms will do."""
    dice = random.Random(1)
    for steps in strategies(BUTTONS, LONGEST_RACE):
        if len(steps) == 1 or any("gas" in chord for _, chord in steps) or dice.random() < 0.1:
            yield steps
    for side, (down, up) in itertools.product(("left", "right"), RHYTHMS[2:]):
        other = "left" if side == "right" else "right"
        yield repeated([(down, f"gas drift {side}"), (up, "gas item")], LONGEST_RACE)
        yield repeated(
            [(down, f"gas drift {side}"), (up, f"gas drift {other}"), (1, "gas")], LONGEST_RACE
        )
    for stick in (-40, -15, -5, 5, 15, 40):
        yield [(LONGEST_RACE, f"gas steer={stick}")]
    for wait in (90, 150, 240):
        yield repeated([(wait, "gas"), (1, "gas rescue")], LONGEST_RACE)


@pytest.mark.sweep
def test_no_lazy_way_gets_past_the_first_track_or_scores_even_on_easy(headless, assets, tmp_path):
    # Loading the later tracks would take half of the time.
    game = json.loads((assets / "kart/game.json").read_text())
    put(assets / "kart/game.json", game | {"levels": game["levels"][:2]})
    bodies = (
        "game kart\nrules 2\noption skill easy\n"
        + "".join(f"{count} {chord}\n" for count, chord in steps)
        + "expect game.status == lost\nexpect game.cleared == 0\nexpect game.score == 0\n"
        for steps in lazy_ways()
    )
    assert_all_hold(lambda *words: headless(*words, "--assets", assets), tmp_path, bodies)


@pytest.mark.sweep
def test_stopping_anywhere_on_the_first_two_tracks_loses(headless, tmp_path):
    rows = trace(headless, WHOLE_RUN, "game.cleared", "game.score", "player.racer.lap")
    lines = re.findall(r"^(\d+) (.*)$", WHOLE_RUN.read_text(), re.MULTILINE)
    ends = [rows[end] for end in itertools.accumulate(int(count) for count, _ in lines)]
    seed = re.search(r"seed \d+\n", WHOLE_RUN.read_text())[0]
    # On the last lap it might coast over the line.
    places = [
        n
        for n, row in enumerate(ends)
        if row["game.cleared"] in "01" and row["player.racer.lap"] != "3"
    ]
    bodies = (
        f"game kart\nrules 2\n{seed}"
        + "".join(f"{count} {chord}\n" for count, chord in lines[: place + 1])
        + f"{LONGEST_RACE} -\nexpect game.status == lost\n"
        + f"expect game.score == {ends[place]['game.score']}\n"
        for place in random.Random(1).sample(places, 16)
    )
    assert_all_hold(headless, tmp_path, bodies)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_a_bot_a_quarter_second_late_clears_the_first_track(build, replay, seed):
    bot(build, replay, "--delay", 15, "--cleared", 1, "--seed", seed)
    assert replay.read_text().endswith("expect game.cleared == 1\n")


@pytest.mark.sweep
def test_a_bot_as_late_wins_the_whole_game_on_easy(build, replay):
    bot(build, replay, "--delay", 15, "--option", "skill=easy")
    assert replay.read_text().endswith("expect game.status == won\nexpect game.cleared == 8\n")
