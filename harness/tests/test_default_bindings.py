"""A game can be won with its own bindings, in which an action is down for one tick of a press."""

import json

import pytest
from support import ASSETS, REPLAYS, ROOT, dump

GAMES = sorted(path.name for path in (ROOT / "sim/games").iterdir())


def through_bindings(text, actions):
    """The first player's inputs, as they would reach the game from someone's hands."""
    held = set()
    for line in text.splitlines():
        ticks, *words = line.partition("#")[0].split() or [""]
        if not ticks.isdigit():
            yield line
            continue
        for count, lapsed in ((1, actions & held), (int(ticks) - 1, actions)):
            if count > 0:
                kept = " ".join(word for word in words if word not in lapsed)
                yield f"{count} {kept or '-'}"
        held = set(words)


def outcome(headless, replay):
    state = dump(headless, replay)["state"]
    return state["status"], state["cleared"], state["score"]


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_the_bundled_runs_need_no_action_to_be_held(headless, replay, game, device):
    bindings = json.loads((ASSETS / game / "bindings.json").read_text())
    actions = set(bindings[device].get("actions", {}))
    runs = sorted((REPLAYS / game).glob("*.replay"))
    assert runs
    for run in runs:
        replay.write_text("\n".join([*through_bindings(run.read_text(), actions), ""]))
        assert outcome(headless, replay) == outcome(headless, run), run
