"""From a golden alone, `verify` says all that a change did, and `bless --only` accepts no more."""

import json
import os
import re
import shutil
from dataclasses import dataclass, field

import pytest
from support import ROOT, bless, replace_once, write_replay

# The man opens a chest of speed at tick 96, and then one of a coin.
WALK = "game mine\n300 right\n"
FIRST_ACTOR = '{"prefab": "man"},'


class Mine:
    """A copy of edited/edited.c's game, with a blessed replay."""

    def __init__(self, run, folder):
        self.run = run
        self.edits = []
        self.old = ROOT / "harness/tests/edited/assets"
        self.assets = shutil.copytree(self.old, folder / "assets")
        self.replay = write_replay(folder / "suite/walk.replay", WALK)
        self.golden = self.replay.with_suffix(".golden")
        bless(self, self.replay)

    def __call__(self, *arguments):
        environment = {**os.environ, "EDITS": " ".join(self.edits)}
        return self.run(*arguments, "--assets", self.assets, env=environment)

    def edit(self, file, old, new):
        replace_once(self.assets / f"mine/{file}.json", old, new)

    def failure(self):
        result = self("verify", self.replay, "--json")
        assert result.returncode == 1, result.stderr
        return json.loads(result.stdout)["replays"][0]


@pytest.fixture
def mine(build, runner_of, tmp_path):
    return Mine(runner_of(build / "bin/edited-headless"), tmp_path)


@dataclass
class Change:
    only: str
    sentence: str
    code: str = ""
    file: tuple = ()
    report: dict = field(default_factory=dict)

    def make(self, mine):
        mine.edits.append(self.code)
        if self.file:
            mine.edit(*self.file)


CHANGES = {
    "layer": Change(
        "sprite.layer",
        "only sprite.layer differs, in bat",
        file=("prefabs/bat", "2", "3"),
        report={"fields": ["sprite.layer"], "kinds": ["bat"]},
    ),
    "field": Change(
        "man.speedups",
        "man.boots was renamed man.speedups; nothing else differs",
        code="field",
        report={"renamed": {"man.boots": "man.speedups"}},
    ),
    "component": Change(
        "miner.*",
        "the component man was renamed miner; nothing else differs",
        code="component",
        file=("prefabs/man", '"man"', '"miner"'),
        report={
            "renamed": {"man.*": "miner.*", "man.boots": "miner.boots", "man.pet": "miner.pet"}
        },
    ),
    "kind": Change(
        "lamp",
        "one new kind, lamp; every other actor is the same",
        file=("levels/shaft", FIRST_ACTOR, '{"prefab": "lamp"},' + FIRST_ACTOR),
        report={"kinds": ["lamp"]},
    ),
    "sound": Change("boom", "only the sound boom is new", "sound", report={"events": ["boom"]}),
    "enum": Change(
        "chest.gives",
        "the choices of chest.gives are in another order; nothing else differs",
        code="enum",
        report={"fields": ["chest.gives"]},
    ),
    "name": Change(
        "actor.name",
        "only actor.name differs, in bat",
        file=("levels/shaft", '{"prefab": "bat"}', '{"prefab": "bat", "name": "squeak"}'),
        report={"fields": ["actor.name"], "kinds": ["bat"]},
    ),
    "stream": Change(
        "game.found,game.loot",
        "only game.found and game.loot differ",
        code="own_draw",
        report={"fields": ["game.found", "game.loot"]},
    ),
}
each_change = pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)


@each_change
def test_a_change_alone_is_told_and_accepted(mine, change):
    change.make(mine)
    entry = mine.failure()
    nothing = {"fields": [], "kinds": [], "events": [], "renamed": {}}
    assert entry["change"] == nothing | change.report
    assert entry["details"][0] == change.sentence
    hints = [line.replace("'", "") for line in entry["details"] if "bless --only" in line]
    assert hints == [f"if that is intended: bless --only {change.only}"]
    assert mine("bless", mine.replay, "--only", "other").returncode == 1
    bless(mine, mine.replay, "--only", change.only)
    assert mine("verify", mine.replay).returncode == 0


REAL = {
    "pace": lambda mine: mine.edit("game", '"pace": 1', '"pace": 1.03'),
    "least step of an idle chest": lambda mine: mine.edit("levels/shaft", "9000", "9000.00002"),
    "one tick of a button": lambda mine: write_replay(
        mine.replay, "game mine\n299 right\n1 right left\n"
    ),
    "a draw that moves the bats": lambda mine: mine.edits.append("shared_draw"),
}


@each_change
@pytest.mark.parametrize("real", REAL)
def test_with_a_real_change_it_is_refused(mine, change, real):
    before = mine.golden.read_bytes()
    REAL[real](mine)
    if "shared_draw" in mine.edits and change.code == "own_draw":
        mine.edits.append("sound")
    change.make(mine)
    assert mine.failure()["details"][0] != change.sentence
    result = mine("bless", mine.replay, "--only", change.only)
    assert (result.returncode, result.stdout) == (1, "0 written, 0 unchanged, 1 refused\n")
    assert "--only refuses it: " in result.stderr
    assert mine.golden.read_bytes() == before


def test_changes_together_are_each_told(mine):
    chosen = [CHANGES[name] for name in ("field", "kind", "sound", "layer")]
    for change in chosen:
        change.make(mine)
    assert mine.failure()["details"][0] == (
        "man.boots was renamed man.speedups; one new kind, lamp; sprite.layer differs, in bat; "
        "the sound boom is new; nothing else differs"
    )
    result = mine("bless", mine.replay, "--only", "man.boots,lamp,sprite.layer")
    assert "--only refuses it: boom differs too" in result.stderr
    bless(mine, mine.replay, "--only", "man.boots, LAMP, bat, boom")


def test_a_draw_from_a_stream_moves_no_bat_and_a_shared_one_does(mine):
    mine.edits = ["shared_draw"]
    assert mine.failure()["change"]["kinds"] == ["bat"]
    mine.edits = ["own_draw"]
    assert mine.failure()["change"]["kinds"] == []


def test_a_stream_follows_the_seed_and_is_not_the_shared_one(mine):
    def first_row(seed):
        write_replay(mine.replay, f"game mine\nseed {seed}\n1 -\n")
        result = mine("trace", mine.replay, "--fields", "game.loot[0],game.random[0]")
        return result.stdout.splitlines()[1].split(",")[1:]

    assert len({*first_row(1), *first_row(2)}) == 4
    assert first_row(1) == first_row(1)


def test_a_field_that_stays_zero_is_no_change(mine):
    mine.edits = ["zero"]
    assert mine("verify", mine.replay).returncode == 0
    CHANGES["sound"].make(mine)
    assert mine.failure()["details"][0] == CHANGES["sound"].sentence


def test_one_more_of_a_kind_is_told_by_its_count(mine):
    chest = '{"prefab": "chest", "components": {"transform": {"x": -50}}},'
    mine.edit("levels/shaft", FIRST_ACTOR, chest + FIRST_ACTOR)
    details = mine.failure()["details"]
    assert details[0] == "the kind chest has 4 actors in all, not 3; nothing else differs"
    assert [line for line in details if "expected" in line] == [
        "  actors of the kind chest: expected 3, got 4"
    ]
    assert mine("bless", mine.replay, "--only", "transform.*,chest.*,actor.*").returncode == 1
    bless(mine, mine.replay, "--only", "chest")


@pytest.mark.parametrize("name", ["enum", "field", "sound"])
def test_no_value_or_file_is_blamed_where_none_changed(mine, name):
    CHANGES[name].make(mine)
    details = mine.failure()["details"]
    assert [line for line in details if "expected" in line or "changed since" in line] == []


def test_a_new_actor_moves_no_link(mine):
    CHANGES["kind"].make(mine)
    assert [line for line in mine.failure()["details"] if "expected" in line] == [
        "  actors of the kind lamp: expected 0, got 1"
    ]


def test_a_choice_is_told_by_name_under_another_order(mine):
    mine.edits = ["enum"]
    mine.edit("levels/shaft", '"x": 9000}', '"x": 9000}, "chest": {"gives": "coin"}')
    assert [line for line in mine.failure()["details"] if "expected" in line] == [
        "  chest #5.chest.gives: expected speed, got coin"
    ]


def test_reordered_layers_blame_no_prefab(headless, assets, replay):
    bless(headless, write_replay(replay, "game asteroids\nrules 2\n90 fire left\n"))
    replace_once(assets / "asteroids/game.json", '"ship", "rock"', '"rock", "ship"')
    result = headless("verify", replay, "--assets", assets)
    assert "are in another order; nothing else differs\n" in result.stderr
    assert "changed since" not in result.stderr
    assert "expected" not in result.stderr


def test_the_fields_that_moved_first_lead(headless, assets, replay):
    bless(headless, write_replay(replay, "game pong\nlevel computer\nrules 2\n30 up\n900 -\n"))
    replace_once(assets / "pong/game.json", '"serve_speed": 400', '"serve_speed": 420')
    result = headless("verify", replay, "--assets", assets)
    lines = result.stderr.splitlines()
    (first,) = (line for line in lines if "first to differ, by tick 120: " in line)
    assert {"move.velocity", "transform.x"} <= set(re.findall(r"\w+\.\w+", first))
    assert "game.score" not in first
    assert lines[lines.index(first) + 2].split(".")[1] in {"move", "transform", "computer"}
    assert len(lines) <= 20


def test_failures_are_grouped_by_cause(mine):
    for name, ticks in [("a", 20), ("b", 150), ("c", 200)]:
        bless(mine, write_replay(mine.replay.with_stem(name), f"game mine\n{ticks} right\n"))
    write_replay(mine.replay.with_stem("new"), WALK)
    CHANGES["sound"].make(mine)
    result = mine("verify", mine.replay.parent)
    paths = [mine.replay.with_stem(name) for name in ("b", "c", "walk", "new")]
    assert result.stdout.splitlines() == [
        "failures by cause:",
        "  3: only the sound boom is new",
        "    {}, {} and {}".format(*paths),
        "    if that is intended: bless --only boom",
        "  1: the golden is missing",
        f"    {paths[3]}",
        "1 passed, 4 failed",
    ]


def test_failures_of_one_edited_file_are_one_group(mine):
    bless(mine, write_replay(mine.replay.with_stem("short"), "game mine\n20 right\n"))
    REAL["pace"](mine)
    lines = mine("verify", mine.replay.parent).stdout.splitlines()
    assert lines[1] == f"  2: {mine.assets / 'mine/game.json'} changed"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda mine: mine.golden.unlink(), "it has no whole golden"),
        (lambda mine: write_replay(mine.replay, WALK + "1 -\n"), "of another length"),
        (lambda mine: replace_once(mine.golden, "kind (game) 0 ", "kind (game) 0 x "), "damaged"),
    ],
)
def test_only_refuses_what_it_cannot_judge(mine, spoil, cause):
    CHANGES["sound"].make(mine)
    spoil(mine)
    assert mine.failure()["change"] is None
    result = mine("bless", mine.replay, "--only", "boom")
    assert result.returncode == 1
    assert cause in result.stderr


@pytest.mark.parametrize("names", ["", ",", "player.man.boots", "game.held[0]"])
def test_only_takes_whole_fields(mine, names):
    result = mine("bless", mine.replay, "--only", names)
    assert result.returncode == 2
    assert "--only" in result.stderr


def test_a_golden_of_format_1_is_explained_upgraded_and_not_trusted_by_only(
    headless, assets, tmp_path
):
    stored = ROOT / "harness/compatibility/0.1"
    golden = next(path for path in sorted(stored.rglob("*.golden")) if "pong" in str(path))
    (source,) = (path for path in stored.rglob(f"{golden.stem}.replay") if "pong" in str(path))
    replay = shutil.copy(source, tmp_path)
    copy = tmp_path / shutil.copy(golden, tmp_path)
    assert copy.read_text().startswith("reprise-golden 1\n")
    replace_once(assets / "pong/prefabs/ball.json", '"layer": 2', '"layer": 3')
    assert "ball.sprite.layer: expected 2, got 3" in (
        headless("verify", replay, "--assets", assets).stderr
    )
    result = headless("bless", replay, "--assets", assets, "--only", "sprite.layer")
    assert (result.returncode, "format 1" in result.stderr) == (1, True)
    assert headless("bless", replay).stdout.startswith(f"upgraded {copy}\n")
    bless(headless, replay, "--assets", assets, "--only", "sprite.layer")


def test_diff_pairs_actors_and_ignores_what_it_is_told_to(mine):
    def diff(*flags):
        return mine("diff", mine.replay, "--other-assets", mine.old, *flags)

    CHANGES["kind"].make(mine)
    fields = [line for line in diff().stdout.splitlines() if "A has" in line]
    assert fields == ["  actors of the kind lamp: A has 1, B has 0"]
    CHANGES["layer"].make(mine)
    assert "flitter.sprite.layer: A has 3, B has 2" in diff("--ignore", "lamp").stdout
    result = diff("--ignore", "lamp,sprite.layer")
    assert result.returncode == 0
    assert result.stdout.endswith("the same for all 300 ticks, apart from what is ignored\n")
    mine.edit("levels/shaft", '"gives": "coin"', '"gives": "speed"')
    result = diff("--ignore", "lamp,sprite.layer,chest.gives")
    assert result.returncode == 1
    assert "player.man.boots: A has 2, B has 1" in result.stdout


@pytest.mark.parametrize(
    ("edit", "shown", "ignore"),
    [
        ("field", "player.man.boots: A has no such field, B has 1", "man.boots,man.speedups"),
        ("sound", "sound boom at 100,0,0", "boom"),
        ("enum", "no field differs, but the hash does from tick 0", "chest.gives"),
    ],
)
def test_diff_with_the_build_before_an_edit(mine, build, tmp_path, edit, shown, ignore):
    before = tmp_path / "before"
    before.write_text(f'#!/bin/sh\nEDITS= exec "{build}/bin/edited-headless" "$@"\n')
    before.chmod(0o755)
    mine.edits = [edit]
    arguments = ["diff", mine.replay, "--other-build", before, "--other-assets", mine.old]
    assert shown in mine(*arguments).stdout
    assert mine(*arguments, "--ignore", ignore).returncode == 0
