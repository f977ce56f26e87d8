"""What the window draws of a Tiled map, and what a recording keeps of it."""

import shutil

import numpy as np
import pytest
from PIL import Image
from support import ASSETS, FILES, final_hash, put, write_replay
from tiled_maps import (
    FLIPPED,
    MIRRORED,
    TRANSPOSED,
    element,
    layer,
    objects,
    properties,
    thing,
    tile,
    tileset,
    tmx,
)

RED, GREEN, BLUE, WHITE, PINK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255,) * 3, (255, 0, 255)
BROWN, GREY = (120, 60, 0), (90, 90, 90)
COLUMNS, ROWS, ROW = 25, 14, 8
QUARTERS, DIRT, HALF, COIN, PRIZE, FLAG, BLINK = range(1, 8)


def sheet():
    """Tiles of 16, with a margin of 1 and a spacing of 2. Pink is clear."""
    picture = Image.new("RGB", (2 + 7 * 18, 18), PINK)
    quarters = [(RED, GREEN, BLUE, WHITE), (BROWN,) * 4, (GREEN, GREEN, PINK, PINK)]
    quarters += [(WHITE,) * 4, (GREY,) * 4, (RED,) * 4, (BLUE,) * 4]
    for number, colours in enumerate(quarters):
        for at, colour in enumerate(colours):
            x, y = 1 + number * 18 + at % 2 * 8, 1 + at // 2 * 8
            picture.paste(colour, (x, y, x + 8, y + 8))
    return picture


def row_of(*gids, **more):
    rows = [[0] * COLUMNS for _ in range(ROWS)]
    rows[ROW][: len(gids)] = gids
    return layer(rows, **more)


@pytest.fixture
def shown(desk, tmp_path):
    """Gives the colours of each cell's quarters, along one row of the platformer."""

    def show(*layers, ticks=1):
        put(tmp_path / "tiles.png", sheet())
        frames = [element("frame", tileid=gid - 1, duration=500) for gid in (BLINK, PRIZE)]
        described = [tile(COIN - 1, "coin"), tile(FLAG - 1, "flag")]
        described.append(element("tile", element("animation", *frames), id=BLINK - 1))
        tiles = tileset(*described, size=16, count=7, columns=7, margin=1, spacing=2)
        tiles = tiles.replace("<image", '<image trans="ff00ff"')
        floor = layer([[0] * COLUMNS] * (ROWS - 1) + [[DIRT] * COLUMNS], properties({"solid": "1"}))
        cast = objects(thing("hero", 20 * 16 + 8, ROW * 16), thing("flag", 390, 200))
        put(tmp_path / "a.tmx", tmx(COLUMNS, ROWS, tiles, floor, *layers, cast, size=16))
        level = put(tmp_path / "a.json", {"map": "a.tmx", "actors": [{"prefab": "camera"}]})
        body = f"game platformer\nlevel ./{level.name}\n{ticks} -\n"
        picture = screenshot(desk, write_replay(tmp_path / "a.replay", body))
        top = ROW * 32
        return [
            [tuple(picture[top + y, column * 32 + x]) for y in (8, 24) for x in (8, 24)]
            for column in range(COLUMNS)
        ]

    return show


def screenshot(desk, replay):
    shot = replay.with_suffix(".png")
    status, told = desk.run("--replay", replay, "--screenshot", shot, "--force")
    assert status == 0, told
    return np.asarray(Image.open(shot).convert("RGB"))


def test_flips_order_opacity_and_offsets(shown):
    flips = [0, MIRRORED, FLIPPED, TRANSPOSED, TRANSPOSED | MIRRORED, TRANSPOSED | FLIPPED]
    cells = shown(
        row_of(*(QUARTERS | flip for flip in flips), DIRT, DIRT, DIRT, DIRT, DIRT, DIRT, DIRT),
        row_of(*[0] * 6, HALF),
        element("group", row_of(*[0] * 7, QUARTERS), visible=0),
        element("group", row_of(*[0] * 8, COIN, tintcolor="#0000ff"), opacity=0.5),
        element("group", row_of(*[0] * 7, PRIZE, offsetx=16), offsetx=16),
        row_of(*[0] * 10, FLAG).replace("<data", properties({"decoration": "true"}) + "<data"),
        row_of(*[0] * 11, PRIZE).replace("<data", properties({"layer": -50}) + "<data"),
        objects(element("object", gid=QUARTERS, x=192, y=ROW * 16, rotation=90)),
        element("imagelayer", element("image", source="tiles.png"), offsetx=223, offsety=127),
    )
    assert cells[:6] == [
        [RED, GREEN, BLUE, WHITE],
        [GREEN, RED, WHITE, BLUE],
        [BLUE, WHITE, RED, GREEN],
        [RED, BLUE, GREEN, WHITE],
        [BLUE, RED, WHITE, GREEN],
        [GREEN, WHITE, RED, BLUE],
    ]
    assert cells[6:8] == [[GREEN, GREEN, BROWN, BROWN], [BROWN] * 4]
    assert cells[8][0] == pytest.approx((60, 30, 128), abs=2)
    assert cells[9:12] == [[GREY] * 4, [RED] * 4, [BROWN] * 4]
    assert cells[12] == [BLUE, RED, WHITE, GREEN]
    assert cells[14] == [RED, GREEN, BLUE, WHITE]


def test_a_taken_coin_goes_and_an_animation_moves_on(shown):
    layers = [row_of(*[DIRT] * COLUMNS), row_of(BLINK, COIN, *[0] * 18, COIN)]
    assert shown(*layers)[0] == [BLUE] * 4
    later = shown(*layers, ticks=55)
    assert [later[0], later[1], later[20]] == [[GREY] * 4, [WHITE] * 4, [BROWN] * 4]


@pytest.mark.parametrize(("folder", "rules"), [("quest", 1), ("quest/rules/1", 2)])
def test_a_map_painted_with_the_games_tileset_looks_as_its_export(desk, tmp_path, folder, rules):
    head = f"game quest\nrules {rules}\n"
    ids = [[7, 7, 7, 7, 7], [7, 0, 4, 4, 7], [7, 3, 5, 8, 7]]
    shutil.copyfile(ASSETS / folder / "tileset.png", tmp_path / "tileset.png")
    cells = layer([[number + 1 for number in row] for row in ids])
    put(tmp_path / "a.tmx", tmx(5, 3, tileset(image="tileset.png"), cells))
    put(tmp_path / "a.csv", "".join(",".join(map(str, row)) + "\n" for row in ids))
    put(tmp_path / "a.objects.csv", "type,x,y\nplayer,1,1\n")
    ours, export = (
        screenshot(desk, write_replay(tmp_path / "a.replay", f"{head}level ./{name}\n9 -\n"))
        for name in ("a.tmx", "a.csv")
    )
    assert np.array_equal(ours, export)


def test_a_recording_keeps_the_tileset_and_its_picture(desk, headless, tmp_path):
    source = shutil.copytree(FILES / "tiled", tmp_path / "source")
    replay = tmp_path / "kept/mine.replay"
    replay.parent.mkdir()
    desk.add_display()
    program = desk.open("quest", "--level", source / "maps/zlib.tmx", "--record", replay)
    program.xdotool("keydown", "Right")
    program.wait_for_ticks(replay, 5)
    assert program.quit()[0] == 0
    shutil.rmtree(source)
    kept = {path.name for path in replay.parent.rglob("*")}
    assert {"zlib.tmx", "yard.tsx", "tiles.png"} <= kept
    assert len(final_hash(headless, replay)) == 16
    assert headless("check", replay).stderr == ""
