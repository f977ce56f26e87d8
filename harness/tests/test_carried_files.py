"""What a stranger's replay carries reaches no file of the user's, and fakes no result."""

import base64
import json
import os
import shutil

import pytest
from PIL import Image
from support import ASSETS, TRIANGLE, bless, carried_by, final_hash, replace_once, wav, write_replay

LASER = "asteroids/prefabs/laser.json"
FIRING = "game asteroids\nrules 2\n80 fire\n"
REFUSAL = "is neither carried by the replay nor among the game's assets"


def file_line(name, text):
    return f"file {name} {base64.b64encode(text.encode()).decode()}\n"


def tanks_level(texture):
    level = json.loads((ASSETS / "tanks/levels/downs.json").read_text())
    level["terrain"]["texture"] = texture
    return json.dumps(level)


def long_lasers():
    return (ASSETS / LASER).read_text().replace('"ticks": 60', '"ticks": 90')


@pytest.fixture
def private(tmp_path):
    path = tmp_path / ".private/photo.png"
    path.parent.mkdir()
    Image.new("RGB", (2, 2)).save(path)
    return path


@pytest.mark.parametrize("name", ["l.json", "assets/tanks/levels/downs.json"])
@pytest.mark.parametrize("start", ["replay", "assets"])
def test_a_carried_level_names_no_local_file(headless, tmp_path, private, name, start):
    way = os.path.relpath(
        private, tmp_path / "in" if start == "replay" else ASSETS / "tanks/levels"
    )
    level = "level ./l.json\n" if name == "l.json" else ""
    body = f"game tanks\n{level}{file_line(name, tanks_level(way))}1 up\n"
    replay = write_replay(tmp_path / "in/theirs.replay", body)
    for command in (["check"], ["run"], ["pack", "-o", tmp_path / "out.replay"]):
        result = headless(*command, replay)
        assert result.returncode == 2
        assert f'terrain.texture: "{way}" {REFUSAL}' in result.stderr
    assert not (tmp_path / "out.replay").exists()


def test_a_carried_model_names_no_local_file(headless, replay, tmp_path):
    (tmp_path / "private.mtl").write_text("newmtl a\n")
    way = os.path.relpath(tmp_path / "private.mtl", ASSETS / "tanks/meshes")
    model = file_line("assets/tanks/meshes/water.obj", f"mtllib {way}\n{TRIANGLE}")
    write_replay(replay, f"game tanks\n{model}1 up\n")
    for command in (["check"], ["pack", "-o", tmp_path / "out.replay"]):
        result = headless(*command, replay)
        assert (result.returncode, REFUSAL in result.stderr) == (2, True)


def test_a_carried_level_takes_no_map_from_the_disk(headless, replay, tmp_path):
    shutil.copy(ASSETS / "platformer/levels/meadow.txt", tmp_path / "mine.txt")
    level = (
        (ASSETS / "platformer/rules/1/levels/meadow.json")
        .read_text()
        .replace("meadow.txt", "mine.txt")
    )
    write_replay(replay, f"game platformer\nlevel l.json\n{file_line('l.json', level)}1 -\n")
    assert 'there is no map "mine.txt"' in headless("run", replay).stderr


def test_a_carried_level_may_name_the_games_assets(headless, replay):
    level = file_line("l.json", tanks_level("../textures/ripples.png"))
    assert (
        headless("check", write_replay(replay, f"game tanks\nlevel l.json\n{level}")).returncode
        == 0
    )


def test_a_texture_must_be_a_picture(headless, replay, tmp_path):
    (tmp_path / "notes").write_text("These notes are private, and no picture.")
    (tmp_path / "l.json").write_text(tanks_level("notes"))
    result = headless("check", write_replay(replay, "game tanks\nlevel l.json\n"))
    assert result.returncode == 2
    assert "notes: cannot read this picture" in result.stderr


def test_check_opens_the_pictures_that_are_carried(headless, replay):
    sprite = file_line("assets/asteroids/sprites/ship.png", "no picture")
    result = headless("check", write_replay(replay, f"game asteroids\n{sprite}"))
    assert (result.returncode, "ship.png: cannot read" in result.stderr) == (2, True)


def test_no_other_spelling_reaches_the_games_assets(headless, tmp_path):
    plain = write_replay(tmp_path / "plain.replay", FIRING)
    sly = FIRING.replace("80", file_line(ASSETS / LASER, long_lasers()) + "80")
    write_replay(tmp_path / "sly.replay", sly)
    result = headless("run", "sly.replay", "--stock", cwd=tmp_path)
    assert result.stdout.split()[-1] == final_hash(headless, plain)


@pytest.fixture
def modded(headless, tmp_path):
    body = FIRING.replace("80", file_line(f"assets/{LASER}", long_lasers()) + "80")
    replay = write_replay(tmp_path / "modded.replay", body)
    bless(headless, replay)
    return replay


@pytest.mark.parametrize(
    "command",
    ["run", "verify", "bless", "check", "dump", "synctest", "trace --events", "diff modded.replay"],
)
def test_every_report_names_the_carried_assets(headless, modded, command):
    result = headless(*command.split(), modded, cwd=modded.parent)
    assert result.returncode == 0, result.stderr
    assert (
        f"played with changed assets, which it carries: {LASER}\n" in result.stdout + result.stderr
    )


def test_so_do_the_reports_for_programs(headless, modded, tmp_path):
    result = headless("verify", modded, "--json", "--junit", tmp_path / "junit.xml")
    assert json.loads(result.stdout)["replays"][0]["carried"] == [LASER]
    assert LASER in (tmp_path / "junit.xml").read_text()


@pytest.mark.parametrize("command", ["run", "verify"])
def test_stock_refuses_carried_assets_alone(headless, modded, replay, command):
    result = headless(command, modded, "--stock")
    assert (result.returncode, f"--stock refuses it: it carries {LASER}" in result.stderr) == (
        2,
        True,
    )
    level = file_line("l.json", (ASSETS / "pong/levels/solo.json").read_text())
    bless(headless, write_replay(replay, f"game pong\nlevel l.json\n{level}1 -\n"))
    assert headless(command, replay, "--stock").returncode == 0


def test_a_folder_that_is_named_is_what_is_tested(headless, modded, assets):
    (assets / LASER).write_text(long_lasers())
    assert headless("verify", modded, "--assets", assets).returncode == 0
    replace_once(assets / LASER, '"ticks": 90', '"ticks": 91')
    result = headless("verify", modded, "--assets", assets)
    assert result.returncode == 1
    assert f"{assets / LASER} (prefab laser) changed" in result.stderr
    assert f"not the assets that it carries: {LASER}" in result.stderr
    assert headless("diff", modded, "--other-assets", assets).returncode == 1
    (assets / LASER).unlink()
    assert headless("verify", modded, "--assets", assets).returncode == 2


def test_a_friends_fighter_plays_in_a_folder_that_lacks_it(headless, assets, replay, tmp_path):
    friend = shutil.copytree(assets / "duel/fighters/odo", assets / "duel/fighters/friend")
    write_replay(replay, "game duel\noption fighter friend\n200 right\n")
    hashed = final_hash(headless, replay, "--assets", assets)
    packed = tmp_path / "packed.replay"
    assert headless("pack", replay, "-o", packed, "--assets", assets).returncode == 0
    shutil.rmtree(friend)
    assert final_hash(headless, packed, "--assets", assets) == hashed


@pytest.fixture
def edited_install(build, assets, tmp_path):
    """The folder of both programs, whose own assets are `assets`."""
    (tmp_path / "install/share/reprise").mkdir(parents=True)
    (tmp_path / "install/share/reprise/assets").symlink_to(assets)
    (tmp_path / "install/bin").mkdir()
    for program in ("reprise", "reprise-headless"):
        shutil.copy(build / "bin" / program, tmp_path / "install/bin")
    return tmp_path / "install/bin"


@pytest.mark.parametrize(
    ("play", "file", "old", "new"),
    [
        (FIRING, LASER, '"ticks": 60', '"ticks": 90'),
        ("game platformer\n9 right\n", "platformer/rules/1/game.json", '"run": 300', '"run": 310'),
        ("game platformer\n9 -\n", "platformer/rules/1/game.json", '{"prefab": "walker"}', "{}"),
    ],
    ids=["prefab", "tuning", "legend"],
)
def test_a_packed_replay_names_the_edits_to_the_programs_own_assets(
    headless, runner_of, edited_install, assets, replay, tmp_path, play, file, old, new
):
    replace_once(assets / file, old, new)
    edited = runner_of(edited_install / "reprise-headless")
    packed, again = tmp_path / "packed.replay", tmp_path / "again.replay"
    assert edited("pack", write_replay(replay, play), "-o", packed).returncode == 0
    assert edited("run", packed).stderr == ""
    assert headless("pack", packed, "-o", again).returncode == 0
    for path in (packed, again):
        warning = f"{path}: warning: {ASSETS / file} differs from the one that it was made with\n"
        assert headless("run", path).stderr == warning


def record(desk, mine, *arguments):
    program = desk.open("asteroids", "--record", mine, *arguments)
    program.xdotool("keydown", "space")
    program.wait_for_ticks(mine, 1, "fire")
    program.xdotool("keyup", "space")
    status, errors = program.quit()
    assert status == 0, errors
    return errors


def test_a_recording_names_them_too(headless, desk, edited_install, assets, tmp_path):
    (assets / LASER).write_text(long_lasers())
    desk.executable = edited_install / "reprise"
    record(desk, tmp_path / "mine.replay")
    assert f"{LASER} differs" in headless("run", tmp_path / "mine.replay").stderr


def test_a_recording_carries_only_what_it_used(headless, desk, assets, tmp_path):
    (assets / LASER).write_text(long_lasers())
    (assets / "asteroids/TODO.txt").write_text("private")
    replace_once(assets / "asteroids/levels/furnace.json", '"title": "', '"title": "Secret ')
    mine = tmp_path / "mine.replay"
    errors = record(desk, mine, "--assets", assets)
    assert carried_by(mine) == [f"assets/{LASER}"]
    assert errors == f"{mine} carries assets/{LASER}\n"
    assert headless("verify", mine).returncode == 0


def test_a_play_is_kept_when_its_assets_cannot_be(headless, desk, assets, tmp_path):
    replace_once(assets / "asteroids/levels/outskirts.json", '"music": "drift"', '"music": "mine"')
    with (assets / "asteroids/music/mine.wav").open("wb") as tune:
        tune.write(wav())
        tune.truncate(200 << 20)
    mine = tmp_path / "mine.replay"
    assert "mine.wav: the play needs this file" in record(desk, mine, "--assets", assets)
    assert carried_by(mine) == []
    assert headless("verify", mine, "--assets", assets).returncode == 0
    assert "outskirts.json differs" in headless("run", mine).stderr
