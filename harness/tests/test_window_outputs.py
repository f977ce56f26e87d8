"""Without --force, a screenshot or a video replaces only an earlier one."""

import os
import subprocess

import pytest
from PIL import Image, PngImagePlugin
from support import write_replay

OUTPUTS = [("--screenshot", "out.png"), ("--export", "out.gif"), ("--export", "out.mp4")]


@pytest.fixture(autouse=True)
def short(tmp_path):
    write_replay(tmp_path / "a.replay", "game crossing\n4 -\n")
    write_replay(tmp_path / "b.replay", "game crossing\n8 up\n")


def refusal(name):
    cause = "this file exists, and is not as this command left it; --force overwrites it"
    return 2, f"{name}: {cause}\n"


@pytest.mark.parametrize(("flag", "name"), OUTPUTS)
def test_only_its_own_output_is_replaced_unasked(desk, tmp_path, flag, name):
    out = tmp_path / name
    out.write_text("precious")
    assert desk.run("--replay", "a.replay", flag, name) == refusal(name)
    assert out.read_text() == "precious"

    assert desk.run("--replay", "a.replay", flag, name, "--force")[0] == 0
    first = out.read_bytes()
    assert desk.run("--replay", "b.replay", flag, name)[0] == 0
    assert out.read_bytes() != first
    decoded = subprocess.run(
        ["ffmpeg", "-v", "error", "-i", out, "-f", "null", "-"], capture_output=True, check=True
    )
    assert decoded.stderr == b""

    edited = bytearray(first)
    edited[len(edited) // 2] ^= 1
    out.write_bytes(edited)
    assert desk.run("--replay", "a.replay", flag, name) == refusal(name)
    assert out.read_bytes() == edited


def test_a_retouched_screenshot_is_kept_though_the_editor_kept_its_mark(desk, tmp_path):
    arguments = ("--replay", "a.replay", "--screenshot", "out.png")
    assert desk.run(*arguments) == (0, "")
    with Image.open(tmp_path / "out.png") as image:
        image.verify()
    with Image.open(tmp_path / "out.png") as image:
        kept = PngImagePlugin.PngInfo()
        kept.add_text("Comment", image.text["Comment"])
        image.rotate(180).save(tmp_path / "out.png", pnginfo=kept)
    assert desk.run(*arguments) == refusal("out.png")


def test_a_pipe_is_refused_and_not_waited_on(desk, tmp_path):
    os.mkfifo(tmp_path / "out.png")
    assert desk.run("--replay", "a.replay", "--screenshot", "out.png") == refusal("out.png")


def test_an_export_leaves_its_neighbours_alone(desk, tmp_path):
    folder = tmp_path / "videos"
    folder.mkdir()
    neighbours = [folder / "out.mp4.part", folder / "out.mp4.sound.part"]
    for path in neighbours:
        path.write_text("precious")
    assert desk.run("--replay", "a.replay", "--export", folder / "out.mp4")[0] == 0
    assert sorted(folder.iterdir()) == [folder / "out.mp4", *neighbours]
    assert [path.read_text() for path in neighbours] == ["precious"] * 2
