"""Sprite sheets, as the window draws them. Each frame is a block of a colour of its own."""

import json

import pytest
from PIL import Image
from support import FILES, carried_by, put, write_replay

WIDTH, HEIGHT = 12, 8
GAP = (255, 0, 255)


def colour(frame):
    return (20 * frame + 10, 250 - 20 * frame, 7)


def grid(columns, rows, margin=0, spacing=0, spare=0):
    size = [2 * margin + n * (s + spacing) - spacing for n, s in ((columns, WIDTH), (rows, HEIGHT))]
    sheet = Image.new("RGB", (size[0] + spare, size[1] + spare), GAP)
    for cell in range(columns * rows):
        x = margin + cell % columns * (WIDTH + spacing)
        y = margin + cell // columns * (HEIGHT + spacing)
        sheet.paste(colour(cell), (x, y, x + WIDTH, y + HEIGHT))
    return sheet


def box(x, y, w, h):
    return {"x": x, "y": y, "w": w, "h": h}


def aseprite(durations, tags=(), hashed=False):
    """The data of grid(3, 2, spacing=1). The names are not in the order of the alphabet."""
    frames = {
        f"hero {number + 8}.aseprite": {
            "frame": box(number % 3 * (WIDTH + 1), number // 3 * (HEIGHT + 1), WIDTH, HEIGHT),
            "rotated": False,
            "trimmed": False,
            "spriteSourceSize": box(0, 0, WIDTH, HEIGHT),
            "sourceSize": {"w": WIDTH, "h": HEIGHT},
            "duration": duration,
        }
        for number, duration in enumerate(durations)
    }
    listed = [{"filename": name, **frame} for name, frame in frames.items()]
    meta = {"app": "https://www.aseprite.org/", "scale": "1", "frameTags": list(tags)}
    return {"frames": frames if hashed else listed, "meta": meta}


def add_sprites(assets, entries):
    """Returns a replay whose level shows them in a row, 40 pixels apart."""
    path = assets / "pong/sprites.json"
    plain = {name: {"origin": [0, 0], **entry} for name, entry in entries.items()}
    put(path, json.loads(path.read_text()) | plain)
    level = json.loads((assets / "pong/levels/solo.json").read_text())
    for place, name in enumerate(entries):
        transform = {"x": 100 + 40 * place, "y": 600}
        sprite = {"image": name, "layer": 100}
        level["actors"].append({"components": {"transform": transform, "sprite": sprite}})
    put(assets.parent / "shown.json", level)
    return write_replay(
        assets.parent / "a.replay", "game pong\nrules 2\nlevel ./shown.json\n60 -\n"
    )


def shot(desk, replay, tick, *arguments):
    path = desk.folder / "shot.png"
    assert desk.run("--replay", replay, "--tick", tick, "--screenshot", path, *arguments) == (0, "")
    with Image.open(path) as image:
        return image.convert("RGB")


def frames_in(picture, count):
    """Which frame each sprite shows, of which every pixel must be its own."""
    found = []
    for x in range(100, 100 + 40 * count, 40):
        ((_, only),) = picture.crop((x, 600, x + WIDTH, 600 + HEIGHT)).getcolors()
        assert only not in (picture.getpixel((x + WIDTH, 600)), picture.getpixel((x, 600 + HEIGHT)))
        found.append([colour(frame) for frame in range(12)].index(only))
    return found


def test_grids(desk, headless, assets):
    sheets = {
        "rows": (grid(3, 2), {"frames": 6, "rows": 2}),
        "upright": (grid(1, 6), {"rows": 6}),
        "short": (grid(4, 2), {"frames": 5, "columns": 4}),
        "gaps": (grid(3, 2, 3, 2), {"columns": 3, "rows": 2, "margin": 3, "spacing": 2}),
        "strip": (grid(6, 1, 0, 1), {"frames": 6, "spacing": 1}),
        "sized": (
            grid(4, 3, 1, 2, spare=5),
            {"size": [WIDTH, HEIGHT], "margin": 1, "spacing": 2, "first": 5, "frames": 7},
        ),
    }
    for name, (sheet, _) in sheets.items():
        put(assets / f"pong/sprites/{name}.png", sheet)
    entries = {name: entry for name, (_, entry) in sheets.items()}
    entries["second_row"] = {"sheet": "rows", "columns": 3, "first": 3, "frames": 3}
    replay = add_sprites(assets, entries)
    result = headless("check", assets / "pong")
    assert (result.returncode, result.stderr) == (0, "")
    assert frames_in(shot(desk, replay, 33, "--assets", assets), 7) == [5, 5, 0, 5, 5, 10, 5]


TAGS = [
    {"name": "Run", "from": 1, "to": 3, "direction": "forward"},
    {"name": "back", "from": 1, "to": 3, "direction": "reverse"},
    {"name": "sway", "from": 3, "to": 5, "direction": "pingpong"},
    {"name": "yaws", "from": 3, "to": 5, "direction": "pingpong_reverse"},
    {"name": "once", "from": 0, "to": 1, "direction": "forward", "repeat": "1"},
]


def add_hero(assets, hashed=False):
    """Its frames last 3, 12, 6, 6, 6 and 6 ticks."""
    put(assets / "pong/sprites/hero.png", grid(3, 2, spacing=1))
    put(assets / "pong/sprites/hero.json", aseprite([50, 200, 100, 100, 100, 100], TAGS, hashed))
    tagged = {tag["name"].lower(): {"sheet": "hero", "tag": tag["name"].lower()} for tag in TAGS}
    return add_sprites(assets, {"hero": {"frames": 4, "frame_ticks": 1}, **tagged})


@pytest.mark.parametrize(
    ("tick", "hashed", "frames"),
    [
        (2, False, [0, 1, 3, 3, 5, 0]),
        (14, True, [1, 2, 1, 5, 3, 1]),
        (15, False, [2, 2, 1, 5, 3, 1]),
        (43, True, [1, 3, 1, 4, 4, 1]),
    ],
)
def test_aseprite_gives_frames_durations_and_tags(desk, headless, assets, tick, hashed, frames):
    replay = add_hero(assets, hashed)
    result = headless("check", assets / "pong")
    assert (result.returncode, result.stderr) == (0, "")
    assert frames_in(shot(desk, replay, tick, "--assets", assets), 6) == frames


@pytest.mark.parametrize("padding", [0, 1])
def test_a_trimmed_frame_keeps_its_place(desk, assets, padding):
    sheet = Image.new("RGBA", (20, 20))
    sheet.paste(colour(0), (9, 9, 12, 11))
    data = aseprite([100])
    data["frames"][0]["frame"] = box(9 - padding, 9 - padding, 3 + 2 * padding, 2 + 2 * padding)
    data["frames"][0]["spriteSourceSize"] = box(7, 5, 3, 2)
    put(assets / "pong/sprites/hero.png", sheet)
    put(assets / "pong/sprites/hero.json", data)
    picture = shot(desk, add_sprites(assets, {"hero": {"origin": [1, 1]}}), 1, "--assets", assets)
    around = [(x, y) for y in range(-20, 20) for x in range(-20, 20)]
    drawn = [(x, y) for x, y in around if picture.getpixel((100 + x, 600 + y)) == colour(0)]
    assert drawn == [(x - WIDTH, y - HEIGHT) for y in (5, 6) for x in (7, 8, 9)]


def test_a_packed_replay_carries_the_sheet_and_its_data(desk, headless, assets, tmp_path):
    packed = tmp_path / "packed.replay"
    assert headless("pack", add_hero(assets), "-o", packed, "--assets", assets).returncode == 0
    assert {"assets/pong/sprites/hero.png", "assets/pong/sprites/hero.json"} < {*carried_by(packed)}
    assert headless("check", packed).returncode == 0
    assert frames_in(shot(desk, packed, 15), 6) == [2, 2, 1, 5, 3, 1]

    lines = packed.read_text().splitlines(keepends=True)
    packed.write_text("".join(line for line in lines if "sprites/hero.json" not in line))
    assert "tags come from Aseprite's JSON data" in headless("check", packed).stderr


def test_a_fighter_takes_its_actions_from_one_sheet(headless, assets):
    folder = assets / "duel/fighters/odo"
    put(folder / "all.png", grid(3, 2, spacing=1))
    put(folder / "all.json", aseprite([100] * 6, TAGS))
    fighter = json.loads((folder / "fighter.json").read_text())
    for strike, status in ((2, 0), (3, 2)):
        fighter["actions"]["jab"] = {"sheet": "all", "tag": "run", "strike": strike}
        result = headless("check", put(folder / "fighter.json", fighter))
        assert result.returncode == status
    assert "actions.jab.strike: this must be a whole number from 0 to 2" in result.stderr


def spoilt(change):
    data = aseprite([100] * 6, [dict(tag) for tag in TAGS])
    change(data)
    return data


@pytest.mark.parametrize(
    ("entry", "data", "told"),
    [
        ({"rows": 2}, None, 'its height of 17 does not divide into the 2 rows of "hero"'),
        ({"size": [39, 8]}, None, "hero.png: its width of 38 is too little"),
        ({"size": [12, 8], "frames": 7}, None, 'it has 3 columns and 2 rows, and "hero" needs 7'),
        ({"size": [12]}, None, "hero.size: this must be [width, height]"),
        ({"sheet": "../picture"}, None, "hero.sheet: this must be the name of a picture"),
        ({"tag": "run"}, None, "hero.tag: tags come from Aseprite's JSON data"),
        ({"tag": "rn"}, aseprite([100] * 6, TAGS), 'unknown tag "rn"; choose from: Run, back'),
        ({"tag": "run"}, aseprite([100]), "hero.json has no tags; export it again with its tags"),
        ({"tag": "run"}, aseprite([100] * 6, 2 * TAGS), "hero.tag: 2 tags have this name"),
        ({"tag": "run"}, aseprite([100] * 5, TAGS), "ends at frame 5, and the last is 4"),
        ({"rows": 2}, aseprite([100]), "this gives a grid, and hero.json gives the frames"),
        ({"tag": "sway"}, aseprite([100] * 5, TAGS), "ends at frame 5, and the last is 4"),
        ({}, aseprite([]), "hero.json:1: frames: there are no frames here"),
        ({}, aseprite([100] * 7), "it is 38x17, and hero.json has a frame that reaches 12, 26"),
        ({}, spoilt(lambda data: data["frames"][1].update(rotated=True)), "frames[1].rotated:"),
    ],
)
def test_check_and_the_window_refuse_alike(desk, headless, assets, entry, data, told):
    put(assets / "pong/sprites/hero.png", grid(3, 2, spacing=1))
    if data is not None:
        put(assets / "pong/sprites/hero.json", data)
    replay = add_sprites(assets, {"hero": entry})
    result = headless("check", replay, "--assets", assets)
    assert result.returncode == 2
    assert told in result.stderr
    status, errors = desk.run("--replay", replay, "--assets", assets, "--screenshot", "shot.png")
    assert (status, errors) == (2, result.stderr)


def test_a_strip_whose_width_does_not_divide(headless, assets):
    classic = assets / "platformer/rules/1/sprites/hero_run.png"
    put(classic, (assets / "platformer/sprites/hero_run.png").read_bytes())
    path = put(assets / "platformer/sprites/hero_run.png", (FILES / "hero_run.png").read_bytes())
    for checked in (path, assets / "platformer"):
        result = headless("check", checked)
        assert (result.returncode, result.stdout.split()[2]) == (2, "1")
        assert result.stderr.startswith(
            f"{path}: its width of 101 does not divide into the 6 frames"
        )
