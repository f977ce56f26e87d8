"""Packed replays play where their levels and assets are not."""

import base64
import json
import re
import shutil

import pytest
from PIL import Image
from support import ASSETS, TRIANGLE, carried_by, final_hash, replace_once, wav, write_replay


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    return tmp_path / "elsewhere/packed.replay"


def pack(headless, replay, out, *arguments):
    result = headless("pack", replay, "-o", out, *arguments)
    assert result.returncode == 0, result.stderr
    names = carried_by(out)
    assert result.stdout.splitlines()[:-1] == [f"carries {name}" for name in names]
    return names


def test_a_level_and_the_files_that_it_names_go_with_it(headless, desk, tmp_path, elsewhere):
    mine = tmp_path / "mine"
    (mine / "levels").mkdir(parents=True)
    level = json.loads((ASSETS / "canyon/rules/1/levels/dawn.json").read_text())
    level["course"]["sheets"] = "../grids.txt"
    (mine / "levels/gorge.json").write_text(json.dumps(level))
    (mine / "grids.txt").write_text(("#" * 20 + "\n") * 20)
    body = "game canyon\nlevel levels/gorge.json\n400 - # into it\nexpect game.shields == 2\n"
    replay = write_replay(mine / "play.replay", body)
    hashed = final_hash(headless, replay)
    assert pack(headless, replay, elsewhere) == ["packed/gorge.json", "packed/../grids.txt"]
    shutil.rmtree(mine)
    assert final_hash(headless, elsewhere) == hashed
    assert elsewhere.read_text().endswith("400 - # into it\nexpect game.shields == 2\n")
    assert desk.run("--replay", elsewhere, "--screenshot", tmp_path / "shot.png") == (0, "")
    assert [path.name for path in elsewhere.parent.iterdir()] == ["packed.replay"]

    again = tmp_path / "again.replay"
    pack(headless, elsewhere, again)
    assert again.read_text() == elsewhere.read_text()


def test_only_the_assets_that_the_play_uses_go_with_it(headless, assets, replay, elsewhere):
    game = assets / "asteroids"
    replace_once(game / "prefabs/laser.json", '"ticks": 60', '"ticks": 90')
    replace_once(game / "prefabs/ship.json", '"sound": "laser"', '"sound": "mine"')
    (game / "sounds/mine.wav").write_bytes(wav())
    # No saucer comes so soon, nothing names the next three, and the game has that tune already.
    replace_once(game / "prefabs/saucer_shot.json", '"radius": 4', '"radius": 5')
    (game / "TODO.txt").write_text("private")
    (game / "sounds/spare.wav").write_bytes(wav())
    (game / "prefabs/spare.json").write_text('{"components": {"hum": {"sound": "spare"}}}')
    (game / "music/drift.ogg").unlink()
    (game / "music/drift.wav").write_bytes(wav())
    rock = game / "prefabs/rock_large.json"
    rock.write_bytes(rock.read_bytes().replace(b"\n", b"\r\n"))
    write_replay(replay, "game asteroids\nrules 2\n80 fire\n")
    hashed = final_hash(headless, replay, "--assets", assets)
    assert hashed != final_hash(headless, replay)

    used = ["prefabs/laser.json", "prefabs/ship.json", "sounds/mine.wav"]
    assert pack(headless, replay, elsewhere, "--assets", assets) == [
        f"assets/asteroids/{name}" for name in used
    ]
    assert base64.b64encode(wav()).decode() in elsewhere.read_text().split()
    assert final_hash(headless, elsewhere) == hashed


def test_a_new_model_brings_its_materials_and_texture(headless, desk, assets, replay, elsewhere):
    game = assets / "tanks"
    for name in ("mine", "spare"):
        # Writing through a link would change the project's own file.
        assert not (game / f"meshes/{name}.obj").exists()
        (game / f"meshes/{name}.obj").write_text(f"mtllib {name}.mtl\n{TRIANGLE}")
        (game / f"meshes/{name}.mtl").write_text(f"newmtl a\nmap_Kd {name}.png\n")
        Image.new("RGB", (2, 2)).save(game / f"textures/{name}.png")
    replace_once(game / "levels/downs.json", '"mesh": "water"', '"mesh": "mine"')
    write_replay(replay, "game tanks\nrules 2\n5 up\n")
    used = ["levels/downs.json", "meshes/mine.mtl", "meshes/mine.obj", "textures/mine.png"]
    names = pack(headless, replay, elsewhere, "--assets", assets)
    assert names == [f"assets/tanks/{name}" for name in used]
    assert desk.run("--replay", elsewhere, "--screenshot", elsewhere.with_suffix(".png")) == (0, "")


def test_files_that_the_game_needs_to_load_go_with_it(headless, assets, replay, elsewhere):
    for path in (assets / "asteroids").rglob("*.json"):
        if path.name == "game.json" or path.parent.name == "prefabs":
            layers = re.compile(r'("(?:layers|hits)": \[[^\]]*)"saucer"')
            path.write_text(layers.sub(r'\1"visitor"', path.read_text()))
    write_replay(replay, "game asteroids\n80 fire\n")
    names = pack(headless, replay, elsewhere, "--assets", assets)
    assert "assets/asteroids/prefabs/saucer_large.json" in names
    assert final_hash(headless, elsewhere) == final_hash(headless, replay, "--assets", assets)


@pytest.mark.parametrize(
    ("head", "size", "cause"),
    [(wav(), 205 << 20, "the replay would be over 256 MB"), (b"notes", 50, "cannot play this")],
    ids=["too large", "no sound"],
)
def test_what_could_not_be_read_back_is_not_written(
    headless, assets, replay, elsewhere, head, size, cause
):
    replace_once(assets / "asteroids/prefabs/ship.json", '"sound": "laser"', '"sound": "mine"')
    with (assets / "asteroids/sounds/mine.wav").open("wb") as sound:
        sound.write(head)
        sound.truncate(size)
    write_replay(replay, "game asteroids\n8 fire\n")
    result = headless("pack", replay, "-o", elsewhere, "--assets", assets)
    assert result.returncode == 2
    assert "sounds/mine.wav: " in result.stderr
    assert cause in result.stderr
    assert not elsewhere.exists()


def test_a_filmed_fighter_goes_with_it(headless, desk, assets, replay, elsewhere):
    shutil.copytree(assets / "duel/fighters/odo", assets / "duel/fighters/friend")
    write_replay(replay, "game duel\noption fighter friend\n200 right\n")
    hashed = final_hash(headless, replay, "--assets", assets)
    names = pack(headless, replay, elsewhere, "--assets", assets)
    assert {name.rsplit("/", 1)[0] for name in names} == {"assets/duel/fighters/friend"}
    assert final_hash(headless, elsewhere) == hashed
    assert desk.run("--replay", elsewhere, "--screenshot", elsewhere.with_suffix(".png")) == (0, "")


def test_nothing_is_overwritten_unasked(headless, replay, elsewhere):
    write_replay(replay)
    elsewhere.write_text("precious")
    assert headless("pack", replay, "-o", elsewhere).returncode == 2
    assert elsewhere.read_text() == "precious"
    assert pack(headless, replay, elsewhere, "--force") == []
    assert re.sub("# made with .*\n", "", elsewhere.read_text()) == replay.read_text()
    assert "-o NAME.replay" in headless("pack", replay).stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("file a.json e30", 'the file "a.json" is damaged or cut off'),
        ("file a.json e3!=", 'the file "a.json" is damaged or cut off'),
        ("file a.json", 'write this line as "file NAME BASE64"'),
        ("file b.json e30=", 'an earlier line has the file "b.json" too'),
    ],
)
def test_a_bad_file_line_is_refused(headless, replay, line, cause):
    result = headless("run", write_replay(replay, f"game pong\nfile b.json e30=\n{line}\n1 -\n"))
    assert result.returncode == 2
    assert result.stderr.startswith(f"{replay}:4: {cause}")
