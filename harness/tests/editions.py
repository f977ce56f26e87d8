"""Classic's rule replays, played under a game's second edition."""

import json
import shutil

from support import ASSETS, REPLAYS, bless, replace_once


def assets_with(folder, game, **tuning):
    """A copy of a game's assets, with the values that differ from Classic's by design put back."""
    path = shutil.copytree(ASSETS / game, folder / "assets" / game) / "game.json"
    settings = json.loads(path.read_text())
    assert tuning.keys() <= settings["tuning"].keys()
    settings["tuning"] |= tuning
    path.write_text(json.dumps(settings))
    return folder / "assets"


def assert_classic_rules_hold(headless, folder, game, count, assets=ASSETS):
    rules = shutil.copytree(REPLAYS / game / "rules", folder / "rules")
    for path in rules.glob("*.replay"):
        text = path.read_text()
        if "\nrules 2\n" in text:
            path.unlink()
        else:
            path.write_text(text.replace("\nrules 1\n", "\n"))
            replace_once(path, f"game {game}\n", f"game {game}\nrules 2\n")
    assert len(list(rules.glob("*.replay"))) >= count
    bless(headless, rules, "--golden", folder / "golden", "--assets", assets)
