"""What is seen through a portal, and what the chambers promise."""

import json
import struct
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image
from support import ASSETS, ROOT, trace, write_replay

pytestmark = pytest.mark.sweep

LEVELS = sorted((ASSETS / "portals").glob("**/levels/*.json"))
CLASSIC = sorted((ASSETS / "portals/rules/1/levels").glob("*.json"))


def actor(prefab, x, y, z, rotation, **components):
    transform = {"x": x, "y": y, "z": z, "rotation": rotation}
    return {"prefab": prefab, "components": {"transform": transform, **components}}


def chamber(folder, body, props=(), x=200, orange=(-300, 8, 62.5, 90)):
    """The player faces blue. Orange is on a thin wall across the room, and faces +y."""
    level = {
        "room": {"from": [-500, -900, 0], "to": [500, 900, 400]},
        "walls": [
            {"from": [492, -200, 0], "to": [500, 200, 200], "material": "plaster"},
            {"from": [-400, 0, 0], "to": [-200, 8, 200], "material": "plaster"},
            {"from": [92, -200, 0], "to": [100, 200, 200], "material": "plaster"},
        ],
        "props": list(props),
        "sky": {"fog_from": 9000, "fog_to": 9999},
        "state": {"gun": False},
        "actors": [
            actor("player", x, 0, 64, 0),
            actor("blue", 492, 0, 62.5, 180, portal={"open": True}),
            actor("orange", *orange, portal={"open": True}),
        ],
    }
    (folder / "room.json").write_text(json.dumps(level))
    return write_replay(folder / "room.replay", f"game portals\nlevel room.json\n{body}\n")


def picture(desk, replay, *arguments):
    path = desk.folder / "shot.png"
    assert desk.run("--replay", replay, "--screenshot", path, *arguments) == (0, "")
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB")).astype(int)


def marker(x, y, z, size=20):
    look = {"mesh": "cube", "texture": "plaster", "tint": "#ff00ff", "flags": ["flashing"]}
    return {**look, "x": x, "y": y, "z": z, "scale": size}


def marked(pixels):
    return np.argwhere((pixels[..., 0] > 200) & (pixels[..., 1] < 40) & (pixels[..., 2] > 200))


def test_what_is_behind_the_exit_is_not_seen_and_what_is_before_it_is(desk, tmp_path):
    behind = picture(desk, chamber(tmp_path, "1 -", [marker(-320, -100, 84)]))
    assert len(marked(behind)) == 0
    # Carried back, it is 300 beyond blue: 592 ahead of the eye, 20 to its left and 20 up.
    before = marked(picture(desk, chamber(tmp_path, "1 -", [marker(-320, 308, 84)])))
    pixels = 360 / np.tan(np.radians(68 / 2)) / 592
    assert before.mean(axis=0) == pytest.approx((360 - 20 * pixels, 640 - 20 * pixels), abs=4)
    assert len(before) > (10 * pixels) ** 2


def test_facing_portals_show_each_other_at_least_four_deep(desk, assets, tmp_path):
    # The player's own back would hide all but the first.
    body = assets / "portals/meshes/inspector.obj"
    body.unlink()
    body.write_text("v 0 0 0\nf 1 1 1\n")
    # Orange is on the wall behind, 392 from blue. The marker is 200 ahead and 42 to the right.
    replay = chamber(tmp_path, "230 -", [marker(400, -42, 64, 9)], orange=(100, 0, 62.5, 0))
    columns = set(marked(picture(desk, replay, "--assets", assets))[:, 1])
    for depth in range(5):
        assert round(640 + 42 * 360 / np.tan(np.radians(34)) / (200 + 392 * depth)) in columns, (
            depth
        )


def test_walking_through_shows_no_jump(desk, headless, tmp_path):
    replay = chamber(tmp_path, "230 -\n24 up", x=401)
    rows = trace(headless, replay, "player.mover.crossings")
    crossed = next(int(row["tick"]) for row in rows if row["player.mover.crossings"] == "1")
    shots = [picture(desk, replay, "--tick", crossed + step) for step in (-2, -1, 0, 1)]
    before, across, after = (np.abs(a - b).mean() for a, b in pairwise(shots))
    assert 0 < across < 1.2 * max(before, after)


def test_the_turret_knows_nothing_of_portals():
    code = (ROOT / "sim/games/portals/turret.c").read_text().lower()
    assert not [word for word in ("pair", "carry", "opening", "blue", "orange") if word in code]
    assert "portal" not in code.replace("portals_", "").replace("portals.h", "")


def seconds_of(ogg):
    data = ogg.read_bytes()
    (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)
    (samples,) = struct.unpack_from("<Q", data, data.rindex(b"OggS") + 6)
    return samples / rate


@pytest.mark.parametrize("level", LEVELS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_each_line_lasts_as_long_as_its_voice(level):
    for speech in json.loads(level.read_text())["speeches"].values():
        for line in speech:
            voiced = seconds_of(ASSETS / f"portals/sounds/{line['sound']}.ogg")
            assert voiced < line["ticks"] / 60 < voiced + 1, line


def test_there_is_a_tune_of_a_minute_for_every_three_chambers():
    levels = list((ASSETS / "portals/levels").glob("*.json"))
    tunes = {json.loads(level.read_text())["state"]["music"] for level in levels}
    assert 3 * len(tunes) >= len(levels)
    assert all(seconds_of(ASSETS / f"portals/music/{tune}.ogg") >= 60 for tune in tunes)


@pytest.mark.parametrize("button", ["-", "jump", "blue", "skip", "up", "down", "left", "right"])
def test_one_button_clears_no_chamber(headless, replay, button):
    for level in CLASSIC:
        body = f"game portals\nlevel {level.stem}\n3600 {button}\nexpect game.cleared == 0\n"
        assert headless("run", write_replay(replay, body)).returncode == 0, level
