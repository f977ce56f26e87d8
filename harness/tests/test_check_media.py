"""`check` refuses the media that the window does, and names what nothing reads."""

import io
import subprocess

import numpy as np
import pytest
from PIL import Image
from support import ASSETS, FILES, NEWEST_SOLO, TRIANGLE, carried_by, put, trace, write_replay

LFS = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n"
OGG = (ASSETS / "pong/sounds/win.ogg").read_bytes()
ID3 = b"ID3\4\0\0\0\0\0\x14" + bytes(20)
GLB = b"glTF\2\0\0\0" + bytes(12)


def saved(kind, size=(4, 4)):
    file = io.BytesIO()
    Image.new("RGB", size).save(file, kind)
    return file.getvalue()


def tone(path, *flags):
    path.unlink(missing_ok=True)
    command = ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=440:d=0.5", *flags, path]
    subprocess.run(command, check=True)
    return path


def export(desk, replay, *arguments):
    status, errors = desk.run("--replay", replay, "--export", "out.mp4", *arguments)
    return status, "".join(line for line in errors.splitlines(True) if "%" not in line)


def heard(desk, replay, *arguments):
    """The pitch of an export's last fifth of a second, and its level."""
    assert export(desk, replay, *arguments) == (0, "")
    video = desk.folder / "out.mp4"
    command = ["ffmpeg", "-v", "error", "-i", video, "-ac", "1", "-f", "s16le", "-"]
    sound = np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, "<i2")
    return np.abs(np.fft.rfft(sound[-8820:])).argmax() * 5, sound[-8820:].std()


@pytest.mark.parametrize(
    ("file", "content", "told"),
    [
        ("pong/sprites/cup.png", LFS, "it is a Git LFS pointer; fetch the file"),
        ("pong/sprites/cup.png", saved("JPEG"), "it is a JPEG picture, which is not read"),
        ("pong/sprites/cup.png", saved("PNG", (12, 9000)), "do not fit in a texture of 8192"),
        ("pong/sounds/win.ogg", b"", "it is an empty file"),
        ("pong/sounds/win.ogg", OGG[:2000], "it is damaged or cut off"),
        ("pong/sounds/win.ogg", OGG.replace(b"\n", b"\r\n"), "it is damaged or cut off"),
        ("pong/sounds/new.mp3", b"ID3" + bytes(99), "it is damaged or cut off"),
        ("pong/music/warm_up.ogg", LFS, "it is a Git LFS pointer"),
        ("tanks/textures/sky_moor.png", b"", "it is an empty file"),
        ("tanks/levels/peat.png", LFS, "it is a Git LFS pointer"),
        ("tanks/meshes/crate.obj", GLB, "this is a glTF model, which is not read; export it"),
        ("pong/sounds/new.flac", ID3 + b"fLaC" + bytes(99), "it is FLAC behind an ID3 tag"),
        ("pong/sounds/new.wav", b"RF64\0\0\0\0WAVE", "it is RF64"),
        ("common/font.png", LFS, "it is a Git LFS pointer"),
        ("common/font.json", {"cell": [10, 99], "characters": 99 * "a"}, "fit the cells of"),
        ("common/font.json", {"cells": [10, 12]}, 'unknown key "cells"'),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_check_and_the_window_agree(desk, headless, assets, replay, file, content, told):
    path = put(assets / file, content)
    folder = file.split("/")[0]
    result = headless("check", assets / folder)
    assert (result.returncode, result.stdout.split()[2]) == (2, "1")
    assert result.stderr.startswith(f"{path}:")
    assert told in result.stderr
    header = "tanks\nrules 2\nlevel moor" if folder == "tanks" else "pong\nrules 2"
    write_replay(replay, f"game {header}\n2 -\n")
    # A warning follows for the MTL of a mesh that could not be read.
    assert export(desk, replay, "--assets", assets) == (2, result.stderr.splitlines(True)[0])


@pytest.mark.parametrize(
    ("folder", "codec", "told"),
    [("sounds", "pcm_f64le", "64-bit floats; save it"), ("music", "adpcm_ms", "compressed")],
)
def test_a_wav_that_the_mixer_cannot_play(desk, headless, assets, replay, folder, codec, told):
    (assets / "pong/music/rally.ogg").unlink()
    tone(assets / "pong/music/rally.wav")
    path = tone(assets / "pong" / folder / "rally.wav", "-c:a", codec)
    result = headless("check", path)
    assert (result.returncode, result.stdout) == (2, "0 valid, 1 invalid\n")
    assert told in result.stderr
    assert export(desk, write_replay(replay, NEWEST_SOLO), "--assets", assets) == (2, result.stderr)


def test_the_mixer_loads_every_sort_of_sound_that_passes(desk, headless, assets, replay):
    for codec in ("u8", "s24le", "s32le", "f32le", "alaw"):
        tone(assets / f"pong/sounds/{codec}.wav", "-c:a", f"pcm_{codec}")
    tone(assets / "pong/sounds/packed.wav", "-c:a", "adpcm_ima_wav")
    tone(assets / "pong/sounds/bare.mp3", "-id3v2_version", "0", "-ar", "22050")
    tone(assets / "pong/sounds/deep.flac", "-sample_fmt", "s32", "-ac", "6")
    cover = b"ID3\4\0\0\0\x08\0\0" + bytes(1 << 17)
    put(assets / "pong/sounds/tagged.mp3", ID3 + cover + (FILES / "jump.mp3").read_bytes())
    result = headless("check", assets / "pong")
    assert (result.returncode, result.stderr) == (0, "")
    assert export(desk, write_replay(replay, "game pong\nrules 2\n2 -\n"), "--assets", assets) == (
        0,
        "",
    )


@pytest.mark.parametrize("ending", ["mp3", "flac"])
@pytest.mark.parametrize("folder", ["sounds", "music"])
def test_mp3_and_flac_are_heard_from_a_packed_replay(
    desk, headless, assets, replay, folder, ending
):
    sound = tone(assets / f"pong/{folder}/mine.{ending}")
    player = {"prefab": "paddle_left", "name": "player", "components": {"paddle": {"player": 1}}}
    level = {"actors": [player, {"prefab": "ball"}], "state": {"music": "mine", "wall": 992}}
    if folder == "sounds":
        sound.rename(sound.with_stem("count"))
        (assets / "pong/sounds/count.ogg").unlink()
        level["state"]["music"] = ""
    put(replay.with_name("own.json"), level)
    write_replay(replay, "game pong\nlevel ./own.json\n24 -\n")
    packed = replay.with_name("packed.replay")
    assert headless("pack", replay, "-o", packed, "--assets", assets).returncode == 0
    # A sound that only takes the place of one of the game's is not carried.
    own = [f"assets/pong/music/mine.{ending}"] * (folder == "music")
    assert carried_by(packed) == ["packed/own.json", *own]
    assert headless("check", packed).returncode == 0
    pitch, level = heard(desk, packed, *([] if own else ["--assets", assets]))
    assert (pitch, level > 300) == (440, True)


def test_a_jump_is_heard_as_an_mp3(desk, headless, assets, replay):
    (assets / "platformer/sounds/jump.ogg").unlink()
    put(assets / "platformer/sounds/jump.mp3", (FILES / "jump.mp3").read_bytes())
    put(replay.with_name("own.json"), {"map": "meadow.txt", "state": {"allowed_ticks": 9000}})
    write_replay(replay, "game platformer\nlevel ./own.json\n30 -\n12 jump\n")
    heights = [
        float(row["player.transform.y"]) for row in trace(headless, replay, "player.transform.y")
    ]
    assert heights[-1] < heights[30]
    assert heard(desk, replay, "--assets", assets)[1] > 300


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.glb", GLB, "this is a glTF model, which is not read; export it as OBJ"),
        ("a.gltf", {"asset": {"version": "2.0"}}, "this is a glTF model"),
        ("a.json", {"asset": {"version": "2.0"}}, "this is a glTF model"),
        ("a.json", {"frames": [], "meta": {}}, "this is Aseprite's data; put it in"),
        ("a.aseprite", bytes(4) + b"\xe0\xa5" + bytes(9), "export a sprite sheet from it"),
        ("a.csv", "1,2\n3,4\n", "is a height map or another table, check the level that names it"),
        ("a.r16", bytes(8), "save a height map as a 16-bit grey PNG"),
        ("a.jpg", saved("JPEG"), "this is a JPEG picture, which is not read; save it as a PNG"),
        ("a.m4a", b"\0\0\0\x1cftypM4A ", "save it as WAV, Ogg Vorbis, FLAC or MP3"),
        ("a.aac", b"\xff\xf1P\0", "this is an AAC sound, which is not read; save it as WAV"),
        ("a.opus", OGG, "this is an Opus sound, which is not read; save it as WAV"),
        ("a.dat", bytes(9), "no replay, nor any other file that is read: those end with .json"),
        ("notes.md", "To do", "no replay, nor any other file that is read"),
        ("a.mtl", "newmtl a\n", "read with the OBJ that names them"),
        ("a.replay", OGG, "this is an Ogg sound, which belongs in sounds/ or music/"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
@pytest.mark.parametrize("flags", [[], ["--game", "tanks"]])
def test_a_file_of_another_sort_is_named(headless, tmp_path, name, content, told, flags):
    result = headless("check", put(tmp_path / name, content), *flags)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{tmp_path / name}:")
    assert told in result.stderr


def test_a_replay_is_known_by_its_text_under_any_name(headless, tmp_path):
    path = put(tmp_path / "shared.bak", "Reprise-Replay 1\ngame pong\n2 -\n".encode("utf-16"))
    assert headless("check", path).stdout == "1 valid, 0 invalid\n"


def test_a_sound_is_checked_by_itself(headless):
    result = headless("check", FILES / "jump.mp3", ASSETS / "pong/sounds/win.ogg")
    assert (result.stdout, result.stderr) == ("2 valid, 0 invalid\n", "")


def test_each_unread_file_is_named_with_its_reason(headless, assets):
    mp3 = (FILES / "jump.mp3").read_bytes()
    files = {
        "credits.txt": ("By me", ""),
        "levels/new.json": ((ASSETS / "tanks/levels/downs.json").read_text(), "of game.json"),
        "meshes/car.glb": (GLB, "a glTF model, which is not read; export it as OBJ"),
        "meshes/lost.mtl": ("newmtl a\n", "read with the OBJ that names them"),
        "music/theme.mid": (b"MThd\0\0\0\6", "save it as WAV, Ogg Vorbis, FLAC or MP3"),
        "sound/bang.mp3": (mp3, "an MP3 sound, which belongs in sounds/ or music/"),
        "sounds/big bang.mp3": (mp3, "digits, - and _ before its ending"),
        "sounds/cannon.mp3": (mp3, "cannon.ogg is read in its place; remove either"),
        "sprites/new.json": ({"frames": [], "meta": {}}, "its PNG, under the same name"),
        "sprites/two words.png": (saved("PNG"), "digits, - and _ before its ending"),
        "textures/wood.jpg": (saved("JPEG"), "save it as a PNG"),
    }
    for name, (content, _) in files.items():
        put(assets / "tanks" / name, content)
    result = headless("check", assets / "tanks")
    assert result.returncode == 0
    for line, (name, (_, reason)) in zip(result.stderr.splitlines(), files.items(), strict=True):
        assert line.startswith(f"{assets}/tanks/{name}: warning: the game does not read this file")
        assert line.endswith(reason)


def test_a_mesh_with_no_mtl_is_drawn_and_packed_with_its_axes(desk, headless, assets, replay):
    mesh = put(assets / "tanks/meshes/hull.obj", f"mtllib C:\\art\\lost.mtl\n{TRIANGLE}")
    (assets / "tanks/meshes/hull.mtl").unlink()
    put(assets / "tanks/meshes/hull.json", {"up": "y"})
    told = 'hull.obj:1: warning: there is no file "C:\\art\\lost.mtl", so the mesh is drawn plain\n'
    result = headless("check", assets / "tanks")
    assert (result.returncode, result.stderr) == (0, f"{mesh.parent}/{told}")
    packed = replay.with_name("packed.replay")
    write_replay(replay, "game tanks\n1 -\n")
    assert headless("pack", replay, "-o", packed, "--assets", assets).returncode == 0
    assert carried_by(packed) == ["assets/tanks/meshes/hull.json", "assets/tanks/meshes/hull.obj"]
    assert headless("check", packed).returncode == 0
    status, errors = desk.run("--replay", packed, "--screenshot", "shot.png")
    assert (status, errors.endswith(told)) == (0, True)


def flat_level(replay, **keys):
    put(replay.with_name("flat.png"), Image.new("L", (2, 2)))
    tower = {"prefab": "tower", "components": {"transform": {"x": -1900}}}
    terrain = {"heightmap": "flat.png", "texture": "grass.png"}
    actors = [{"prefab": "player"}, tower]
    put(replay.with_name("own.json"), {"terrain": terrain, "actors": actors, **keys})
    return write_replay(replay, "game tanks\nlevel ./own.json\n40 -\n")


def picture_of(desk, replay, *arguments):
    assert desk.run("--replay", replay, "--screenshot", "shot.png", *arguments) == (0, "")
    return np.array(Image.open(desk.folder / "shot.png").convert("RGB"))


def test_a_material_with_no_texture_keeps_its_colour(desk, assets, replay):
    """The halves of a square: one has a blue texture, and the other is only red."""
    put(assets / "tanks/textures/blue.png", Image.new("RGB", (2, 2), "blue"))
    put(assets / "tanks/meshes/sign.mtl", "newmtl a\nmap_Kd blue.png\nnewmtl b\nKd 1 0 0\n")
    points = "v 0 30 0\nv 0 -30 0\nv 0 -30 60\nv 0 30 60\n"
    faces = "usemtl a\nf 1 2 3\nusemtl b\nf 1 3 4\n"
    put(assets / "tanks/meshes/sign.obj", f"mtllib sign.mtl\n{points}{faces}")
    flat_level(replay, props=[{"mesh": "sign", "x": 120, "y": 120, "z": 5, "flags": ["unlit"]}])
    red, green, blue = picture_of(desk, replay, "--assets", assets)[200:600, :600].T
    blues = np.count_nonzero((blue > 200) & (red < 40) & (green < 40))
    reds = np.count_nonzero((red > 200) & (blue < 40) & (green < 40))
    assert blues > 3000
    assert reds == pytest.approx(blues, rel=0.2)


def test_the_marks_that_an_editor_substitutes_are_drawn_as_typed(desk, replay):
    def shown(title):
        return picture_of(desk, flat_level(replay, title=title, state={"briefing_ticks": 130}))

    typed = shown('It\'s "near" - go on')
    assert np.array_equal(shown("It\u2019s \u201cnear\u201d \u2014 go\u00a0on"), typed)
    assert not np.array_equal(shown("It?s ?near? ? go?on"), typed)
