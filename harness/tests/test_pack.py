"""Packed replays play where their levels and assets are not."""

import base64
import json
import shutil

import pytest
from support import ASSETS, final_hash, replace_once, write_replay


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    return tmp_path / "elsewhere/packed.replay"


def pack(headless, replay, out, *arguments):
    result = headless("pack", replay, "-o", out, *arguments)
    assert result.returncode == 0, result.stderr
    return [line.split()[1] for line in out.read_text().splitlines() if line.startswith("file ")]


def test_a_level_and_the_files_that_it_names_go_with_it(headless, desk, tmp_path, elsewhere):
    mine = tmp_path / "mine"
    (mine / "levels").mkdir(parents=True)
    level = json.loads((ASSETS / "canyon/levels/dawn.json").read_text())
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


def test_edited_and_new_assets_go_with_it_and_no_others(headless, assets, replay, elsewhere):
    replace_once(assets / "asteroids/prefabs/laser.json", '"ticks": 60', '"ticks": 90')
    (assets / "asteroids/sounds/mine.wav").write_bytes(bytes(range(256)))
    write_replay(replay, "game asteroids\n80 fire\n")
    hashed = final_hash(headless, replay, "--assets", assets)
    assert hashed != final_hash(headless, replay)
    names = pack(headless, replay, elsewhere, "--assets", assets)
    assert names == ["assets/asteroids/prefabs/laser.json", "assets/asteroids/sounds/mine.wav"]
    assert base64.b64encode(bytes(range(256))).decode() in elsewhere.read_text().split()
    assert final_hash(headless, elsewhere) == hashed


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
    assert elsewhere.read_text() == replay.read_text()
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
