"""Videos of replays, as ffmpeg reads them back."""

import json
import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from support import trace, write_replay

# With no music, the one sound is that of the hop.
LEVEL = "game crossing\nlevel quiet.json\n45 -\n1 up\n44 -\n"


@pytest.fixture
def hop(tmp_path):
    level = {"map": "lane.txt", "state": {"music": "", "allowed_ticks": 2700, "pace": 1}}
    (tmp_path / "quiet.json").write_text(json.dumps(level))
    return write_replay(tmp_path / "hop.replay", LEVEL)


def decode(video, *arguments):
    command = ["ffmpeg", "-v", "error", "-i", f"file:{video}", *arguments, "-"]
    return subprocess.run(command, capture_output=True, check=True).stdout


def pictures(video, size):
    raw = decode(
        video,
        "-s",
        "{}x{}".format(*size),
        "-fps_mode",
        "passthrough",
        "-f",
        "rawvideo",
        "-pix_fmt",
        "rgb24",
    )
    return np.frombuffer(raw, np.uint8).reshape(-1, size[1], size[0], 3).astype(int)


def screenshot(desk, replay, tick):
    path = desk.folder / "shot.png"
    assert desk.run("--replay", replay, "--tick", tick, "--screenshot", path) == (0, "")
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB")).astype(int)


@pytest.mark.sweep
def test_an_mp4_has_the_replays_length_picture_and_sound(desk, headless, hop, tmp_path):
    video = tmp_path / "out/-a $(b); 'c': é.mp4"
    status, errors = desk.run("--replay", hop, "--export", video)
    assert (status, errors.split()) == (0, [f"{percent}%" for percent in range(10, 101, 10)])
    assert list(video.parent.iterdir()) == [video]

    frames = pictures(video, (640, 448))
    assert len(frames) == 90
    for tick in (1, 50, 90):
        differences = np.abs(frames - screenshot(desk, hop, tick)).mean(axis=(1, 2, 3))
        assert differences.argmin() == tick - 1
        assert differences.min() < 6

    sound = np.abs(np.frombuffer(decode(video, "-ac", "1", "-f", "s16le"), "<i2").astype(int))
    assert len(sound) / 44100 == pytest.approx(1.5, abs=0.05)
    assert trace(headless, hop, "game.score")[-1]["game.score"] == "10"
    assert np.flatnonzero(sound > 500)[0] / 44100 == pytest.approx(46 / 60, abs=0.03)


def stream_of(video):
    command = ["ffprobe", "-v", "error", "-select_streams", "v", "-show_streams", "-of", "json"]
    return json.loads(subprocess.check_output([*command, video]))["streams"][0]


def test_an_mp4_is_h264_in_bt709_and_says_so(desk, replay, tmp_path):
    write_replay(replay, "game crossing\n2 -\n")
    video = tmp_path / "a.mp4"
    assert desk.run("--replay", replay, "--export", video)[0] == 0
    stream = stream_of(video)
    assert (stream["codec_name"], stream["pix_fmt"]) == ("h264", "yuv420p")
    tags = [stream.get(f"color_{tag}") for tag in ("space", "primaries", "transfer", "range")]
    assert tags == ["bt709", "bt709", "bt709", "tv"]

    # The brightness as it is stored, against each standard's weights of red, green and blue.
    size = stream["height"], stream["width"]
    raw = decode(video, "-frames:v", "1", "-f", "rawvideo")
    stored = np.frombuffer(raw, np.uint8, size[0] * size[1]).mean()
    colour = screenshot(desk, replay, 1).mean(axis=(0, 1)) / 255
    assert stored == pytest.approx(16 + 219 * colour @ (0.2126, 0.7152, 0.0722), abs=0.5)
    assert stored != pytest.approx(16 + 219 * colour @ (0.299, 0.587, 0.114), abs=1.5)


def ffmpeg_with(folder, working):
    """An ffmpeg of whose H.264 encoders only `working` does; the real one's best stands for it."""
    real = shutil.which("ffmpeg")
    listed = subprocess.check_output([real, "-v", "error", "-encoders"], text=True)
    best = "libx264" if "libx264" in listed else "libopenh264"
    (folder / "bin").mkdir()
    (folder / "bin/ffmpeg").write_text(
        f"""#!/bin/sh
        for word; do
            shift
            case $word in
            {working}) word={best} ;;
            libx264 | libopenh264 | h264_*) exit 1 ;;
            esac
            set -- "$@" "$word"
        done
        exec "{real}" "$@"
        """
    )
    (folder / "bin/ffmpeg").chmod(0o755)
    return {"PATH": f"{folder / 'bin'}:{os.environ['PATH']}"}


@pytest.mark.parametrize(
    ("working", "codec"), [("libopenh264", "h264"), ("h264_nvenc", "h264"), ("none", "mpeg4")]
)
@pytest.mark.sweep
def test_without_libx264_the_picture_is_still_sharp(desk, replay, tmp_path, working, codec):
    write_replay(replay, "game crossing\n30 -\n")
    video = tmp_path / "a.mp4"
    variables = ffmpeg_with(tmp_path, working)
    status, errors = desk.run("--replay", replay, "--export", video, variables=variables)
    assert (status, stream_of(video)["codec_name"]) == (0, codec)
    assert ("warning: no H.264 encoder" in errors) == (codec == "mpeg4")
    assert np.abs(pictures(video, (640, 448))[-1] - screenshot(desk, replay, 30)).mean() < 4


def test_music_is_in_it(desk, replay, tmp_path):
    write_replay(replay, "game crossing\n40 -\n")
    assert desk.run("--replay", replay, "--export", tmp_path / "a.mp4")[0] == 0
    sound = np.frombuffer(decode(tmp_path / "a.mp4", "-ac", "1", "-f", "s16le"), "<i2")
    assert sound[-8000:].std() > 500


def test_a_gif_has_every_other_tick(desk, hop, tmp_path):
    assert desk.run("--replay", hop, "--export", tmp_path / "a.gif")[0] == 0
    with Image.open(tmp_path / "a.gif") as gif:
        milliseconds = 0
        for number in range(gif.n_frames):
            gif.seek(number)
            milliseconds += gif.info["duration"]
        assert (gif.n_frames, milliseconds) == (45, pytest.approx(1500, abs=40))
        assert np.abs(np.asarray(gif.convert("RGB")) - screenshot(desk, hop, 89)).mean() < 3


def test_without_ffmpeg_it_says_so_and_leaves_the_old_file(desk, hop, tmp_path):
    video = tmp_path / "out/a.mp4"
    video.parent.mkdir()
    video.write_text("old")
    arguments = ("--replay", hop, "--export", video, "--force")
    status, errors = desk.run(*arguments, variables={"PATH": "/nowhere"})
    assert status == 2
    assert errors.startswith("ffmpeg: cannot run this program")
    assert [path.read_text() for path in video.parent.iterdir()] == ["old"]


def test_another_format_is_refused(desk, hop):
    status, errors = desk.run("--replay", hop, "--export", "a.avi")
    assert (status, "must end with .mp4 or .gif" in errors) == (2, True)
