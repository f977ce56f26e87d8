"""Tiled's maps play as their CSV exports do. Tiled 1.8.2 saved those in files/tiled/."""

import base64
import json
import shutil
import zlib

import pytest
from support import FILES, bless, carried_by, dump, final_hash, put, trace, write_replay
from test_limits import capped, sanitized  # noqa: F401
from tiled_maps import (
    MIRRORED,
    element,
    layer,
    objects,
    properties,
    thing,
    tile,
    tileset,
    tmx,
)

SAVED = FILES / "tiled"
YARDS = sorted(p.name for p in (SAVED / "maps").glob("*.tm?") if not p.name.startswith("hill"))
WALK = "20 right\n15 attack\n90 right\n"
TRUE, FALSE = ("bool", "true"), ("bool", "false")
HERO = thing("hero", 16, 16)
GROUND = tileset(tile(0, "ground"), tile(1, "coin"), tile(2, "flag"), image=None)
FLOOR = layer([[0, 0, 0, 0], [0, 0, 0, 3], [1, 1, 1, 1]])


@pytest.fixture
def saved(tmp_path):
    return shutil.copytree(SAVED, tmp_path / "saved", ignore=shutil.ignore_patterns("*.replay"))


def play(level, game="platformer", inputs="1 -\n"):
    body = f"game {game}\nlevel ./{level.name}\n{inputs}"
    return write_replay(level.with_name(f"{level.name}.replay"), body)


def hill(folder, *children, **more):
    return put(folder / "hill.tmx", tmx(4, 3, GROUND, FLOOR, *children, **more))


def yard(folder, *children):
    """Six cells of quest, with the player in the first."""
    return put(folder / "yard.tmx", tmx(6, 1, *children, objects(thing("player", 16, 16))))


def tiles_of(headless, replay, count, row=0):
    names = [f"tile[{column}][{row}]" for column in range(count)]
    first = trace(headless, replay, *names)[0]
    return [first[name] for name in names]


def actors_of(headless, level, game="platformer"):
    world = dump(headless, play(level, game), "--tick", 0)
    return {actor["name"] or actor["handle"]: actor["components"] for actor in world["actors"]}


def stop_of(headless, level):
    """The column in which quest's player stops when walking right."""
    rows = trace(headless, play(level, "quest", "150 right\n"), "player.transform.x")
    return int(float(rows[-1]["player.transform.x"]) // 32)


def refusal(headless, level, game="platformer"):
    result = headless("check", level, "--game", game)
    assert result.returncode == 2, result.stdout
    return result.stderr


def test_the_saved_maps_have_every_form():
    text = "".join((SAVED / "maps" / name).read_text() for name in YARDS)
    assert all(f'compression="{name}"' in text for name in ("zlib", "gzip", "zstd"))
    assert all(mark in text for mark in ('"compression":"zstd"', "<chunk", '"chunks"', "<group"))


@pytest.mark.parametrize("name", YARDS)
def test_a_map_plays_as_its_export(headless, saved, name):
    export = play(saved / "maps/export.csv", "quest", WALK)
    replay = play(saved / "maps" / name, "quest", WALK)
    bless(headless, export)
    shutil.copyfile(export.with_suffix(".golden"), replay.with_suffix(".golden"))
    assert headless("verify", replay).stdout.endswith("1 passed, 0 failed\n")
    assert dump(headless, replay)["map_digest"] == dump(headless, export)["map_digest"]
    assert tiles_of(headless, replay, 4, row=2) == ["pine", "road", "road", "empty"]


def test_the_replays_that_every_target_verifies_pass(headless):
    assert headless("verify", SAVED).stdout.endswith("5 passed, 0 failed\n")


@pytest.mark.parametrize("name", ["hill.tmx", "hill_json.tmj"])
def test_objects_are_prefabs_with_their_fields_set(headless, saved, name):
    actors = actors_of(headless, saved / "maps" / name)
    # Its cells are 4 pixels and the game's 32. The box is 3x2 at 30.1, 5, turned by 33.3 degrees.
    assert actors["player"]["hero"]["start"] == [20, 74]
    assert actors["slow"]["walker"]["home"][0] == pytest.approx(246.437, abs=0.01)
    assert actors["slow"]["transform"]["rotation"] == 33.3
    assert actors["slow"]["walker"]["speed"] == 61.3
    assert actors["slow"]["sprite"]["tint"] == "#ff400080"
    assert actors["tiled"]["walker"]["speed"] == 37.5
    assert actors["tiled"]["transform"]["x"] == 304
    assert actors["tiled"]["sprite"]["flags"] == ["mirrored"]


def test_a_map_of_classes_plays_as_the_grid_of_characters(headless, tmp_path):
    classes = tileset(*(tile(i, name) for i, name in enumerate(["ground", "coin", "flag", "hero"])))
    level = put(tmp_path / "a.tmx", tmx(4, 2, classes, layer([[4, 2, 0, 3], [1, 1, 1, 1]])))
    grid = put(tmp_path / "b.txt", "Po-G\nXXXX\n")
    ours, theirs = (dump(headless, play(path, inputs="15 right\n")) for path in (level, grid))
    assert ours["state"]["coins"] == 1
    assert {**ours, "map": ""} == {**theirs, "map": ""}


def test_a_symbol_picks_a_character_of_the_legend(headless, tmp_path):
    tiles = tileset(tile(0, symbol="B"), tile(1, symbol="G"))
    level = put(tmp_path / "a.tmx", tmx(3, 2, tiles, layer([[0, 1, 2], [1] * 3]), objects(HERO)))
    assert tiles_of(headless, play(level), 2) == ["empty", "cannon"]
    assert any("cannon" in actor for actor in actors_of(headless, level).values())


@pytest.mark.parametrize("compression", ["", "zlib", "gzip"])
def test_base64_is_little_endian_with_flips_on_top(headless, tmp_path, compression):
    cells = layer([[1, 10 | MIRRORED, 4, 0, 5, 1]], compression=compression)
    replay = play(yard(tmp_path, tileset(), cells), "quest")
    assert tiles_of(headless, replay, 5) == ["grass", "rock", "road", "empty", "water"]


def test_the_oldest_form_and_its_doctype(headless, tmp_path):
    cells = element("data", *(element("tile", gid=gid) for gid in (1, 10, 4, 1, 1)), "<tile/>")
    level = yard(tmp_path, tileset(), element("layer", cells, width=6, height=1))
    level.write_text(level.read_text().replace("\n", '\n<!DOCTYPE map SYSTEM "map.dtd">', 1))
    assert tiles_of(headless, play(level, "quest"), 3) == ["grass", "rock", "road"]


def test_the_highest_tile_of_the_rules_decides(headless, tmp_path):
    # Grass, water and rock; a bridge, and an id that the game lacks; a rock that is only drawn.
    layers = [
        layer([[1, 5, 10, 1, 1, 1]]),
        element("group", layer([[0, 6, 60, 0, 0, 0]], visible=0)),
        element("group", properties({"decoration": TRUE}), layer([[0, 0, 0, 10, 0, 0]])),
    ]
    replay = play(yard(tmp_path, tileset(count=64), *layers), "quest")
    assert tiles_of(headless, replay, 4) == ["grass", "bridge", "rock", "grass"]


@pytest.mark.parametrize(
    ("described", "gid", "stop"),
    [
        ("", 1, 5),
        ("", 10, 2),
        (tile(9, solid=FALSE), 10, 5),
        (tile(1, solid=TRUE), 2, 2),
        (tile(50, Solid="true"), 51, 2),
        (tile(50, "rock"), 51, 2),
        (tile(50, "hedge"), 51, 5),
        (tile(50, "hedge", solid=TRUE), 51, 2),
        (tile(50, "hedge", solid=TRUE) + tile(51, "hedge"), 52, 5),
        (tile(9, "boulder"), 10, 2),
    ],
)
def test_a_tiles_class_and_properties_say_what_is_solid(headless, tmp_path, described, gid, stop):
    level = yard(tmp_path, tileset(described, count=64), layer([[1, 1, 1, gid, 1, 1]]))
    assert stop_of(headless, level) == stop


def test_a_solid_layer_makes_its_cells_solid_under_any_tile(headless, tmp_path):
    walls = layer([[0, 0, 0, 0, 60, 0]], properties({"solid": TRUE}), visible=0)
    assert stop_of(headless, yard(tmp_path, tileset(count=64), walls, layer([[1] * 6]))) == 3


def test_a_maps_own_tile_has_a_kind_and_becomes_another(headless, tmp_path):
    tiles = tileset(tile(50, "reed", kind="bush", solid=TRUE, becomes="mud"), tile(51, "mud"))
    level = yard(tmp_path, tiles.replace('"40"', '"64"'), layer([[1, 51, 1, 1, 1, 1]]))
    inputs = "20 right\nexpect tile[1][0] == reed\n15 attack\nexpect tile[1][0] == mud\n"
    result = headless("run", play(level, "quest", inputs))
    assert result.returncode == 0, result.stderr


def test_two_tilesets_must_say_whose_ids_count(headless, tmp_path):
    def level(*said):
        second = tileset(*said, first=41)
        return yard(tmp_path, tileset(), second, layer([[1] * 6]), layer([[0, 0, 50, 0, 0, 0]]))

    assert 'give it the property "decoration"' in refusal(headless, level(), "quest")
    assert stop_of(headless, level(properties({"decoration": TRUE}))) == 5
    assert stop_of(headless, level(properties({"decoration": FALSE}))) == 1
    alone = yard(tmp_path, tileset(), tileset(first=41), layer([[1, 1, 50, 1, 1, 1]]))
    assert stop_of(headless, alone) == 1


def test_a_property_for_another_engine_is_pointed_out(headless, tmp_path):
    level = yard(tmp_path, tileset(tile(0, collides=TRUE), image=None), layer([[0] * 6]))
    level.write_text(level.read_text().replace("0,0,0,0,0,0", "1,1,1,1,1,1"))
    result = headless("check", level, "--game", "quest")
    assert 'yard.tmx:5: warning: the property "collides" is passed over' in result.stderr


def test_members_flags_parts_and_notes(headless, tmp_path):
    member = element("property", properties({"speed": ("float", 7)}), name="walker", type="class")
    values = {"collider.hits": "walker, shot", "size.y": ("int", 9), "notes": "x", "#why": "y"}
    walker = thing("Walker", 70, 40, values, name="a").replace(
        "<properties>", "<properties>" + member
    )
    found = actors_of(headless, hill(tmp_path, objects(HERO, walker)))["a"]
    assert found["walker"]["speed"] == 7
    assert (found["collider"]["hits"], found["collider"]["size"]) == (["walker", "shot"], [26, 9])


def test_a_member_in_json(headless, saved):
    path = saved / "maps/hill_json.tmj"
    data = json.loads(path.read_text())
    members = {"name": "sprite", "type": "class", "value": {"layer": 9, "tint": "#01020304"}}
    data["layers"][1]["objects"][1] |= {"properties": [members], "type": "", "class": "walker"}
    sprite = actors_of(headless, put(path, data))["slow"]["sprite"]
    assert (sprite["layer"], sprite["tint"]) == (9, "#02030401")


def test_a_shared_name_is_a_label_and_a_link_finds_its_object(headless, tmp_path):
    camera = thing("camera", 0, 0, {"target": ("object", 8)})
    bugs = [thing("walker", 40 + i, 40, name="bug", id=7 + i) for i in range(2)]
    hill(tmp_path, objects(camera, thing("hero", 16, 16, name="start"), *bugs))
    level = put(tmp_path / "hill.json", {"map": "hill.tmx"})
    world = dump(headless, play(level), "--tick", 0)
    named = {actor["name"]: actor for actor in world["actors"]}
    assert set(named) == {"", "goal", "camera", "player", "object-8"}
    assert named["camera"]["components"]["camera"]["target"] == named["object-8"]["handle"]
    assert named["object-8"]["components"]["walker"]["home"][0] == 41


def test_a_template_gives_what_its_object_leaves_out(headless, tmp_path):
    put(tmp_path / "parts/bugs.tsx", tileset(tile(4, "walker", speed=1, rightward=TRUE)))
    model = element("object", properties({"speed": 2, "layer": 7}), gid=5, width=20, height=10)
    reference = element("tileset", firstgid=1, source="bugs.tsx")
    put(tmp_path / "parts/bug.tx", element("template", reference, model))
    bug = element("object", properties({"layer": 8}), template="parts/bug.tx", name="a", x=50, y=40)
    found = actors_of(headless, hill(tmp_path, objects(HERO, bug)))["a"]
    assert (found["walker"]["speed"], found["walker"]["rightward"]) == (2, True)
    assert (found["sprite"]["layer"], found["walker"]["home"][0]) == (8, 60)


def walker_with(**values):
    return objects(HERO, thing("walker", 70, 40, values))


@pytest.mark.parametrize(
    ("child", "marker", "cause"),
    [
        (objects(thing("wlaker", 1, 1)), "wlaker", 'unknown prefab "wlaker"'),
        (objects(HERO, thing("hero", 77, 1)), "77", 'a level has only one "player"'),
        (objects(thing("hero", 40000, 1)), "40000", "this object is over 32000 pixels"),
        (objects(thing("hero", "1,5", 1)), "1,5", '"x" must be a number'),
        (walker_with(sped=1), "sped", 'unknown field of a walker "sped"'),
        (walker_with(speed="fast"), "fast", 'speed: "fast" is not a number'),
        (walker_with(layer=1.5), "1.5", "layer: this must be a whole number"),
        (walker_with(layer=500), "500", "layer: this must be from -100 to 100"),
        (walker_with(image="nil"), "nil", 'image: unknown sprite "nil"'),
        (walker_with(state="destroyed"), "destroyed", "an actor starts active or paused"),
        (objects(thing("walker", 1, 1, name="goal")), "goal", 'the name "goal" is taken'),
        (objects(element("object", template="a.tx")), "a.tx", "its template cannot be read"),
        (element("tileset", firstgid=50, source="a.tsx"), "a.tsx", "its tileset cannot be read"),
        (element("tileset", firstgid=50, source="/a.tsx"), "a.tsx", "is not a way from"),
        (element("tileset", firstgid=50, source="hill.tmx"), "<map", "is not a Tiled tileset"),
        (tileset(tile(0, "a", solid="yes"), first=50), "yes", '"solid" must be true or false'),
        (tileset(tile(0, "a", becomes="b"), first=50), "becomes", 'unknown tile "b"'),
        (layer([[0] * 4, [0, "x", 0, 0]]), ",x,", "a cell must be a number"),
        (layer([[0] * 4, [0, 1 << 32, 0, 0]]), "4294967296", "a cell must be a number"),
        (layer([[0] * 4, [0] * 3]).replace("<data", '<data z=""'), 'z=""', "this has 7 cells"),
        (layer([[99]]).replace("<data", '<data z=""'), 'z=""', "the global id 99"),
        (layer([[0, 0, 0, 0, 1]], name="wide"), "wide", "has tiles outside the map"),
        (layer([[1]], compression="zlib").replace("zlib", "lzma"), "lzma", "unknown compression"),
        (layer([[1]], compression="zlib").replace("zlib", "zstd"), "zstd", "zstd data is not"),
        (layer([[1]], compression="gzip").replace("H4", "H*"), "gzip", "it is not Base64"),
        (layer([[1, 1]], compression="gzip").replace('h="2"', 'h="3"'), "gzip", "of 3 columns"),
        ("<a></b>\n", "<a>", "bad XML: mismatched tag"),
    ],
)
def test_an_error_names_its_line_and_cause(headless, tmp_path, child, marker, cause):
    level = hill(tmp_path, child)
    line = next(i for i, text in enumerate(level.read_text().splitlines(), 1) if marker in text)
    told = refusal(headless, level)
    assert f"hill.tmx:{line}: " in told
    assert cause in told


def test_an_error_in_json_has_its_line(headless, saved):
    path = saved / "maps/hill_json.tmj"
    text = path.read_text().replace("61.3", '"fast"')
    line = text[: text.index("fast")].count("\n") + 1
    assert f'hill_json.tmj:{line}: walker.speed: "fast"' in refusal(headless, put(path, text))


def test_a_games_own_error_names_the_object(headless, tmp_path):
    level = yard(tmp_path, tileset(), layer([[1, 10, 1, 1, 1, 1]]), objects(thing("key", 40, 8)))
    line = level.read_text().split('"key"')[0].count("\n") + 1
    told = refusal(headless, level, "quest")
    assert f"yard.tmx:{line}:" in told
    assert "the key at 1,0 is in a wall" in told


def test_objects_come_from_the_map_or_its_table(headless, tmp_path):
    put(tmp_path / "yard.objects.csv", "type,x,y\nplayer,2,0\n")
    both = yard(tmp_path, tileset(), layer([[1] * 6]))
    assert "this map has objects, and so has" in refusal(headless, both, "quest")
    bare = put(both, tmx(6, 1, tileset(), layer([[1] * 6])))
    assert actors_of(headless, bare, "quest")["player"]["transform"]["x"] == 80


@pytest.mark.parametrize("orientation", ["isometric", "hexagonal", "staggered"])
def test_another_orientation_is_refused_by_name(headless, tmp_path, orientation):
    told = refusal(headless, hill(tmp_path, orientation=orientation))
    assert "hill.tmx:2: this map is " in told
    assert f"{orientation}, and only orthogonal maps are read" in told


def big_layer(data, side=1024):
    cells = element("data", base64.b64encode(data).decode(), encoding="base64", compression="zlib")
    return element("layer", cells, width=side, height=side)


def far_apart():
    chunks = [element("chunk", "1", x=x, y=0, width=1, height=1) for x in (-(1 << 24), 1 << 24)]
    return tmx(1, 1, GROUND, element("layer", element("data", *chunks)), infinite=1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: tmx(4, 4, big_layer(zlib.compress(bytes(1 << 26), 1), 4)), "is damaged"),
        (lambda: tmx(900, 900, big_layer(zlib.compress(bytes(4 << 20))) * 200), "may expand to"),
        (lambda: tmx(1 << 30, 1 << 30), "a map may have 937 columns"),
        (far_apart, "this has 33554433 and 1"),
        (lambda: tmx(1, 1, layer([[0]]) * 300), "256 layers at most"),
        (lambda: tmx(1, 1, "<group>" * 200), "XML may nest 128 deep"),
        (lambda: tmx(1, 1, "<a/>" * 300000), "262144 elements at most"),
        (lambda: tmx(1, 1, objects(thing("walker", 1, 1) * 5000)), "too many actors"),
        (lambda: '<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>', "DOCTYPE with declarations"),
    ],
)
def test_a_small_file_cannot_ask_for_much(capped, tmp_path, make, cause):  # noqa: F811
    assert cause in refusal(capped, put(tmp_path / "big.tmx", make()))


def test_pack_carries_the_tileset_and_its_picture(headless, saved, tmp_path):
    replay = play(saved / "maps/zstd.tmx", "quest", WALK)
    wanted = final_hash(headless, replay)
    packed = tmp_path / "elsewhere/shared.replay"
    assert headless("pack", replay, "-o", packed).returncode == 0
    shutil.rmtree(saved)
    names = ["zstd.tmx", "../sets/yard.tsx", "../sets/tiles.png"]
    assert carried_by(packed) == [f"packed/{name}" for name in names]
    assert all(f" {kind}/custom=" in packed.read_text() for kind in ("map", "tileset", "picture"))
    assert final_hash(headless, packed) == wanted
    assert headless("check", packed).stderr == ""


@pytest.mark.parametrize("way", ["../../", "../../../", "{folder}/"])
def test_a_carried_map_names_no_file_of_the_users(headless, tmp_path, way):
    way = way.format(folder=tmp_path)

    def run(reference):
        text = tmx(6, 1, reference, layer([[1] * 6]), objects(thing("player", 16, 16)))
        carried = base64.b64encode(text.encode()).decode()
        body = f"game quest\nlevel packed/a.tmx\nfile packed/a.tmx {carried}\n1 -\n"
        return headless("check", write_replay(tmp_path / "in/a.replay", body))

    for folder in (tmp_path, tmp_path / "in"):
        put(folder / "mine.tsx", tileset(image=None))
        put(folder / "mine.png", b"no picture, which would be an error if it were read")
    result = run(element("tileset", firstgid=1, source=f"{way}mine.tsx"))
    assert result.returncode == 2
    assert "its tileset cannot be read" in result.stderr
    result = run(tileset(image=f"{way}mine.png"))
    assert result.returncode == 0
    assert "this picture is not drawn" in result.stderr


def test_a_changed_tileset_or_object_is_named(headless, saved):
    replay = play(saved / "maps/hill.tmx")
    bless(headless, replay)
    level = saved / "maps/hill.tmx"
    put(level, level.read_text().replace("61.3", "62"))
    result = headless("verify", replay)
    assert result.returncode == 1
    assert "hill.tmx" in result.stdout + result.stderr


@pytest.fixture
def installed(assets):
    """Quest with its first level painted in Tiled, and the tileset in a folder of its own."""
    game = assets / "quest"
    shutil.copytree(SAVED / "sets", game / "sets")
    shutil.copyfile(SAVED / "maps/gzip.tmx", game / "levels/yard.tmx")
    put(game / "levels/vale.json", {"map": "yard.tmx"})
    return game


def test_check_knows_which_files_a_games_maps_read(headless, installed):
    result = headless("check", installed)
    assert result.returncode == 0, result.stderr
    unread = [line for line in result.stderr.splitlines() if "does not read" in line]
    assert sorted(line.split(": ")[0].rsplit("/")[-1] for line in unread) == [
        "tallow_vale.tmx",
        "yard.tsj",
    ]
    assert "a Tiled tileset, which is read with a map that uses it" in result.stderr


def test_pack_carries_a_games_own_map_with_its_files(headless, installed, tmp_path):
    replay = write_replay(tmp_path / "a.replay", f"game quest\nrules 2\n{WALK}")
    packed = tmp_path / "b.replay"
    result = headless("pack", replay, "--assets", installed.parent, "-o", packed)
    assert result.returncode == 0, result.stderr
    names = ["levels/vale.json", "levels/yard.tmx", "sets/tiles.png", "sets/yard.tsx"]
    assert sorted(carried_by(packed)) == [f"assets/quest/{name}" for name in names]
    assert final_hash(headless, packed) == final_hash(
        headless, replay, "--assets", installed.parent
    )


def test_a_games_map_stays_in_its_folder(headless, installed):
    level = installed / "levels/yard.tmx"
    shutil.copytree(installed / "sets", installed.parent / "sets")
    put(level, level.read_text().replace("../sets", "../../sets"))
    assert "is outside the game's folder" in headless("check", installed).stderr


def test_a_later_level_may_add_tiles(headless, installed, tmp_path):
    tiles = tileset(*(tile(80 + i, f"own{i}", solid=TRUE) for i in range(20)), count=104)
    yard(installed / "levels", tiles, layer([[1, 1, 100, 1, 1, 1]])).rename(
        installed / "levels/b.tmx"
    )
    shutil.copyfile(SAVED / "maps/gzip.tmx", installed / "levels/yard.tmx")
    put(installed / "levels/keep.json", {"map": "b.tmx"})
    for level, expected in (("vale", "tile[0][0] == pine"), ("keep", "tile[2][0] == own19")):
        body = f"game quest\nrules 2\nlevel {level}\n1 -\nexpect {expected}\n"
        result = headless(
            "run", write_replay(tmp_path / "a.replay", body), "--assets", installed.parent
        )
        assert result.returncode == 0, result.stderr


def test_a_written_world_goes_on_from_its_map(headless, saved):
    level = saved / "maps/hill.tmx"
    world = put(saved / "maps/moment.json", dump(headless, play(level, inputs="30 right\n")))
    wanted = final_hash(headless, play(level, inputs="60 right\n"))
    assert final_hash(headless, play(world, inputs="30 right\n")) == wanted
