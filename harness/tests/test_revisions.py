"""Rules revisions: on stroll, which has three, and on bundled games whose rules are raised."""

import base64
import json
import re
import shutil

import pytest
from support import ASSETS, REPLAYS, ROOT, carried_by, final_hash, replace_once, write_replay

STROLL = ROOT / "harness/tests/revisions"


class Install:
    """A program whose own assets are a copy, so that a test can change what it comes with."""

    def __init__(self, home, program, runner_of):
        (home / "bin").mkdir(parents=True)
        self.run = runner_of(shutil.copy(program, home / "bin"))
        self.assets = home / "share/reprise/assets"


@pytest.fixture
def stroll(build, runner_of, tmp_path):
    install = Install(tmp_path / "stroll", build / "bin/stroll-headless", runner_of)
    shutil.copytree(STROLL / "assets", install.assets)
    install.game = install.assets / "stroll"
    return install


@pytest.fixture
def raised(build, headless, runner_of, tmp_path):
    """Gives an install of a bundled game, with its rules frozen and the next begun."""

    def make(game):
        install = Install(tmp_path / "raised", build / "bin/raised-headless", runner_of)
        install.game = shutil.copytree(ASSETS / game, install.assets / game)
        assert headless("freeze", game, "--assets", install.assets).returncode == 0
        install.frozen = max((install.game / "rules").iterdir())
        return install

    return make


def put(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))
    return path


def edit(path, change):
    value = json.loads(path.read_text())
    change(value)
    put(path, value)


def keep(game, path):
    (game / "rules/1" / path).parent.mkdir(exist_ok=True)
    shutil.copy(game / path, game / "rules/1" / path)


def play(install, tmp_path, lines, game="stroll"):
    body = f"game {game}|{lines}|".replace("|", "\n")
    return install.run("run", write_replay(tmp_path / "play.replay", body))


def holds(result):
    assert result.returncode == 0, result.stderr


def file_line(name, value):
    return f"file {name} {base64.b64encode(json.dumps(value).encode()).decode()}"


def test_each_revision_verifies_against_the_goldens_of_its_day(stroll):
    assert "rp_rules" not in (STROLL / "stroll.c").read_text()
    result = stroll.run("verify", STROLL / "replays")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        "stroll: 2 replays under rules 1, 1 under rules 2, 1 under rules 3",
        "4 passed, 0 failed",
    ]
    holds(stroll.run("synctest", STROLL / "replays"))
    result = stroll.run("check", stroll.assets)
    assert (result.returncode, result.stderr) == (0, "")


def test_later_fields_leave_an_old_golden_as_it_is(stroll, tmp_path):
    holds(stroll.run("bless", STROLL / "replays", "--golden", tmp_path / "golden"))
    for golden in (STROLL / "golden").iterdir():
        # Those are of format 1, to which format 2 adds lines and words.
        lines = (tmp_path / "golden" / golden.name).read_text().splitlines()
        for old in golden.read_text().splitlines()[1:]:
            assert any(line.startswith(old) for line in lines), old
    later = {"strides", "steps", "fuse", "dash", "boom"}
    words = {
        path.stem: set(re.findall(r"\w+", path.read_text())) for path in tmp_path.glob("golden/*")
    }
    assert later <= words["second"]
    assert not later & (words["first"] | words["first_fast"])


def test_verify_names_a_game_whose_newest_rules_have_no_replay(stroll):
    first = STROLL / "replays/first.replay"
    assert stroll.run("verify", first).stdout.splitlines() == [
        "stroll: 1 replay under rules 1, 0 under rules 2, 0 under rules 3; "
        "its newest rules are untested",
        "1 passed, 0 failed",
    ]
    assert json.loads(stroll.run("verify", first, "--json").stdout)["revisions"] == {
        "stroll": {"newest": 3, "replays": {"1": 1, "2": 0, "3": 0}, "newest_tested": False}
    }


def test_verify_says_nothing_of_a_game_with_one_revision(planted, tmp_path):
    replay = write_replay(tmp_path / "a.replay", "game planted\n5 right\n")
    holds(planted("bless", replay))
    assert planted("verify", replay).stdout == "1 passed, 0 failed\n"
    assert "revisions" not in json.loads(planted("verify", replay, "--json").stdout)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("1 dash", ':3: rules 1 has no button "dash"; later rules added it'),
        ("rules 2|1 lean=1", ':4: unknown range "lean"'),
        ("option wind breeze|rules 2", ':3: rules 2 has no option "wind"'),
        ("option pace wild", ':3: unknown pace "wild"'),
        ("players 2|rules 2", ":3: stroll takes 1 player"),
        ("level minefield", ':3: unknown level "minefield"'),
    ],
)
def test_what_a_revision_lacks_is_refused(stroll, tmp_path, lines, cause):
    result = play(stroll, tmp_path, lines)
    assert result.returncode == 2
    assert cause in result.stderr


@pytest.mark.parametrize(("rules", "x", "worth"), [(1, 2, 1), (2, 4, 1), (3, 8, 10)])
def test_each_revision_has_its_own_defaults(stroll, tmp_path, rules, x, worth):
    lines = f"1 right|expect player.transform.x == {x}|49 right|expect game.score == {worth}"
    holds(play(stroll, tmp_path, f"rules {rules}|level lane|{lines}"))


def test_max_actors_is_that_of_the_revision(stroll, tmp_path):
    put(tmp_path / "four.json", {"actors": [{"prefab": "walker"}] + [{"prefab": "coin"}] * 3})
    assert "has room for 3" in play(stroll, tmp_path, "level four.json").stderr
    holds(play(stroll, tmp_path, "level four.json|rules 2"))


def test_list_shows_a_revision(stroll):
    def shown(*flags):
        (game,) = json.loads(stroll.run("list", "--json", *flags).stdout)
        return game["rules"], game["players"], game["buttons"][-1], list(game["options"])

    assert shown("--rules", 1) == (1, 1, "right", ["pace"])
    assert shown() == (3, 2, "dash", ["pace", "wind"])
    assert stroll.run("list", "--rules", 4).returncode == 2


def test_searches_keep_to_a_revision(stroll, tmp_path):
    found = tmp_path / "found.replay"
    holds(stroll.run("solve", "stroll", "--rules", 1, "--level", "lane", "-o", found))
    assert "\nrules 1\n" in found.read_text()
    holds(stroll.run("run", found))
    # An off value outside its field's range is no broken invariant.
    holds(stroll.run("fuzz", "stroll", "--rules", 1, "--ticks", 50000, "-o", tmp_path))


def test_an_old_revision_sees_no_later_file(stroll, tmp_path):
    for name in ("prefabs/broken.json", "tiles.json", "effects.json", "moves/broken.json"):
        put(stroll.game / name, {"broken": 1})
    holds(stroll.run("verify", STROLL / "replays/first.replay", STROLL / "replays/second.replay"))
    assert play(stroll, tmp_path, "rules 3").returncode == 2


def test_an_old_revision_may_not_give_a_later_key(stroll, tmp_path):
    actor = {"prefab": "walker", "components": {"walker": {"strides": 2}}}
    put(tmp_path / "own.json", {"actors": [actor]})
    assert "strides: this key came with rules 2" in play(stroll, tmp_path, "level own.json").stderr


@pytest.mark.parametrize(
    ("path", "remedy"),
    [
        ("prefabs/coin.json", "keep the old one as {}/rules/2/prefabs/coin.json"),
        ("rules/1/prefabs/walker.json", "put it back as it was"),
    ],
)
def test_a_change_to_a_frozen_file_is_named(stroll, path, remedy):
    edit(stroll.game / path, lambda prefab: prefab.update(state="active"))
    checked = stroll.run("check", stroll.assets)
    assert checked.returncode == 2
    for result in (checked, stroll.run("verify", STROLL / "replays")):
        (line,) = (line for line in result.stderr.splitlines() if "was frozen" in line)
        assert f"stroll/{path}: this file has changed since rules" in line
        assert line.endswith(remedy.format(stroll.game))


def test_a_kept_copy_serves_every_older_revision_and_line_ends_are_no_change(stroll):
    coin = stroll.game / "prefabs/coin.json"
    (stroll.game / "rules/2/prefabs").mkdir()
    (stroll.game / "rules/2/prefabs/coin.json").write_text(coin.read_text(), newline="\r\n")
    put(coin, {"components": {"transform": {"y": 9}}})
    holds(stroll.run("check", stroll.assets))
    holds(stroll.run("verify", STROLL / "replays/first.replay", STROLL / "replays/second.replay"))


def test_a_change_to_a_frozen_descriptor_is_named(stroll):
    replace_once(stroll.game / "rules/1/revision.json", ".max_actors = 3", ".max_actors = 2")
    assert re.search("earlier needs .*max_actors = 2", stroll.run("check", stroll.assets).stderr)


def test_freezing_twice_or_editing_before_raising_the_rules_is_refused(stroll):
    assert "    .rules = 4,\n" in stroll.run("freeze", "stroll").stdout
    holds(stroll.run("check", stroll.assets))
    replace_once(stroll.game / "game.json", '"speed": 2', '"speed": 1')
    assert "frozen already" in stroll.run("freeze", "stroll").stderr
    assert "raise .rules to 4" in stroll.run("check", stroll.assets).stderr


def test_check_warns_of_a_name_that_the_newest_rules_lost(raised):
    pong = raised("pong")
    edit(pong.game / "effects.json", lambda effects: effects.pop("victory"))
    assert 'rules 3 lacks the effect "victory"' in pong.run("check", pong.game).stderr


def test_a_written_world_loads_under_newer_rules(stroll, tmp_path):
    world = shutil.copy(STROLL / "written_under_1.json", tmp_path / "world.json")
    same = write_replay(tmp_path / "same.replay", "game stroll\nlevel world.json\n40 right\n")
    assert final_hash(stroll.run, same) == final_hash(stroll.run, STROLL / "replays/first.replay")
    # The newest rules need not even have the level that it was written in.
    edit(stroll.game / "game.json", lambda game: game["modes"].remove("lane"))
    # From x = 20, at the slow pace that it was written with, and the new field's 3 strides.
    lines = "level world.json|rules 3|1 right|expect player.transform.x == 26"
    holds(play(stroll, tmp_path, lines))
    world.write_text(stroll.run("dump", STROLL / "replays/first.replay", "--tick", 10).stdout)
    holds(play(stroll, tmp_path, lines))
    world.write_text(stroll.run("dump", STROLL / "replays/second.replay").stdout)
    assert "give --rules 2" in play(stroll, tmp_path, "level world.json").stderr


def test_a_written_world_keeps_the_map_that_its_rules_had(raised, tmp_path):
    quest = raised("quest")
    replay = write_replay(tmp_path / "a.replay", "game quest\nlevel vale\n5 -\n")
    (tmp_path / "world.json").write_text(quest.run("dump", replay).stdout)
    for name in ("vale.csv", "vale.objects.csv"):
        keep(quest.game, f"levels/{name}")
        (quest.game / "levels" / name).unlink()
    shutil.copy(quest.game / "levels/keep.json", quest.game / "levels/vale.json")
    holds(play(quest, tmp_path, "level world.json|rules 2|5 -", "quest"))


@pytest.mark.parametrize("rules", [1, 3])
def test_a_levels_own_prefab_goes_before_a_later_one_of_its_name(stroll, tmp_path, rules):
    own = {"mine": {"name": "it", "components": {"transform": {"x": 7}}}}
    actors = [{"prefab": "walker"}, {"prefab": "mine"}]
    put(tmp_path / "own.json", {"prefabs": own, "actors": actors})
    holds(play(stroll, tmp_path, f"level own.json|rules {rules}|expect it.transform.x == 7"))


def test_a_users_files_work_under_old_rules(stroll, tmp_path):
    put(stroll.game / "prefabs/gem.json", {"prefab": "jewel", "name": "gem"})
    put(stroll.game / "prefabs/jewel.json", {"components": {"transform": {"x": 7}}})
    (stroll.game / "music").mkdir()
    shutil.copy(stroll.game / "sounds/boom.wav", stroll.game / "music/own.wav")
    level = {"state": {"music": "own"}, "actors": [{"prefab": "walker"}, {"prefab": "gem"}]}
    put(tmp_path / "own.json", level)
    holds(play(stroll, tmp_path, "level own.json|expect gem.transform.x == 7"))


def test_a_users_prefab_in_a_table_works_under_old_rules(raised, tmp_path):
    runner = raised("runner")
    put(runner.game / "prefabs/my_snail.json", {"prefab": "snail", "name": "mine"})
    put(runner.game / "prefabs/loop.json", {"broken": 1})  # a later one, named as an old piece is
    shutil.copy(runner.game / "rules/1/levels/coast.json", tmp_path)
    table = (runner.game / "rules/1/levels/coast.csv").read_text()
    assert "\nloop," in table
    (tmp_path / "coast.csv").write_text(table.replace("\nsnail,", "\nmy_snail,", 1))
    holds(play(runner, tmp_path, "level coast.json|expect mine.transform.x > 0", "runner"))


def test_a_users_fighter_is_offered_under_old_rules_and_a_later_one_breaks_nothing(
    raised, tmp_path
):
    duel = raised("duel")
    for name, moves in (("friend", "own"), ("later", "newer")):
        folder = shutil.copytree(duel.game / "fighters/odo", duel.game / "fighters" / name)
        replace_once(folder / "fighter.json", '"brawler"', f'"{moves}"')
        shutil.copy(duel.game / "moves/brawler.json", duel.game / f"moves/{moves}.json")
    edit(duel.game / "moves/newer.json", lambda moves: moves["style"].update(dust="new_dust"))
    edit(duel.game / "effects.json", lambda effects: effects.update(new_dust={}))
    holds(play(duel, tmp_path, "option fighter friend|200 attack", "duel"))
    assert (
        "from: isaura, odo, friend\n" in play(duel, tmp_path, "option rival later", "duel").stderr
    )
    holds(play(duel, tmp_path, "option rival later|rules 3", "duel"))
    play(duel, tmp_path, "option fighter friend|200 attack", "duel")
    holds(duel.run("pack", tmp_path / "play.replay", "-o", tmp_path / "packed.replay"))
    shutil.rmtree(duel.game / "fighters/friend")
    holds(duel.run("run", tmp_path / "packed.replay"))


def test_a_carried_file_goes_before_the_revisions_copy(stroll, tmp_path):
    game = {"layers": ["walker"], "modes": ["lane"], "tuning": {"speed": 5}}
    walker = {"name": "player", "components": {"walker": {}, "transform": {"x": 3}}}
    lines = [
        file_line("assets/stroll/game.json", game),
        file_line("assets/stroll/prefabs/walker.json", walker),
        "2 right|expect player.transform.x == 13",
    ]
    holds(play(stroll, tmp_path, "|".join(lines)))
    holds(stroll.run("pack", tmp_path / "play.replay", "-o", tmp_path / "again.replay"))
    holds(stroll.run("run", tmp_path / "again.replay"))


def test_a_carried_file_that_equals_the_newest_is_packed_again(stroll, tmp_path):
    lane = base64.b64encode((stroll.game / "levels/lane.json").read_bytes()).decode()
    lines = f"file assets/stroll/levels/lane.json {lane}|60 right|expect game.score == 0"
    holds(play(stroll, tmp_path, lines))
    holds(stroll.run("pack", tmp_path / "play.replay", "-o", tmp_path / "again.replay"))
    assert carried_by(tmp_path / "again.replay") == ["assets/stroll/levels/lane.json"]


def test_packing_under_old_rules_carries_only_what_differs(stroll, tmp_path):
    mine = shutil.copytree(stroll.assets, tmp_path / "mine")
    replace_once(mine / "stroll/rules/1/game.json", '"speed": 2', '"speed": 5')
    body = "game stroll\n2 right\nexpect player.transform.x == 10\n"
    packed = tmp_path / "packed.replay"
    replay = write_replay(tmp_path / "a.replay", body)
    holds(stroll.run("pack", replay, "-o", packed, "--assets", mine))
    assert carried_by(packed) == ["assets/stroll/rules/1/game.json"]
    holds(stroll.run("run", packed))


def test_a_revision_with_no_list_of_files_still_works(raised):
    pong = raised("pong")
    (pong.frozen / "revision.json").unlink()
    replace_once(pong.game / "game.json", '"paddle_speed": 600', '"paddle_speed": 1')
    holds(pong.run("verify", REPLAYS / "pong"))


@pytest.mark.parametrize(
    ("game", "kept"),
    [
        ("quest", "levels/vale.objects.csv"),
        ("quest", "levels/vale.csv"),
        ("duel", "fighters/odo/fighter.json"),
    ],
)
def test_files_that_go_together_may_be_kept_apart(raised, game, kept):
    install = raised(game)
    (install.frozen / kept).parent.mkdir(parents=True)
    (install.game / kept).rename(install.frozen / kept)
    holds(install.run("verify", REPLAYS / game))


def test_every_bundled_game_can_be_frozen_and_then_gain_files(
    build, headless, games, runner_of, assets
):
    for game in games:
        holds(headless("freeze", game, "--assets", assets))
        put(assets / game / "prefabs/later.json", {"components": {"later": {}}})
        put(assets / game / "game.json", {"later": 1})
    recordings = ROOT / "harness/compatibility/0.1/recordings"
    result = runner_of(build / "bin/raised-headless")("verify", recordings, "--assets", assets)
    assert (result.returncode, result.stderr) == (0, "")


def test_an_old_revision_sees_a_new_picture_only_if_a_level_names_it(raised, tmp_path):
    install = raised("pong")
    shutil.copy(install.game / "sprites/ball.png", install.game / "sprites/newer.png")
    (install.game / "sprites/newer.json").write_text("{ broken")
    holds(play(install, tmp_path, "rules 1|1 -", "pong"))
    holds(play(install, tmp_path, "rules 2|1 -", "pong"))
    assert "newer.json:1" in play(install, tmp_path, "rules 3|1 -", "pong").stderr

    level = json.loads((install.game / "levels/solo.json").read_text())
    put(tmp_path / "mine.json", level | {"scenery": [{"image": "newer"}]})
    assert "newer.json:1" in play(install, tmp_path, "rules 1|level ./mine.json|1 -", "pong").stderr
    (install.game / "sprites/newer.json").unlink()
    holds(play(install, tmp_path, "rules 1|level ./mine.json|1 -", "pong"))
