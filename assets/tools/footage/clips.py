"""Finding an action's clip, and reading its frames from a video or a folder of images."""

import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from art.kit.arrays import Picture
from PIL import Image, ImageOps

from footage import FootageError

VIDEOS = {".mp4", ".mov", ".m4v", ".mkv", ".webm", ".avi", ".3gp", ".gif"}
IMAGES = {".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp", ".ppm"}
FRAME_RATE = 30
MOST_FRAMES = 10 * FRAME_RATE
LONGEST_SIDE = 800  # a fighter ends up under 200 pixels tall, so more only costs time
HDR_TRANSFERS = ("arib-std-b67", "smpte2084")  # HLG and PQ
# Read as ordinary video, HDR is dull and pale. Its white is 203 nits, by ITU-R BT.2408.
FROM_HDR = (
    "zscale=transfer=linear:npl=203,format=gbrpf32le,zscale=primaries=bt709,"
    "tonemap=mobius:param=0.7:desat=0,zscale=transfer=bt709,format=gbrp"
)


def find_clips(folder: Path, needed: Sequence[str], optional: Sequence[str]) -> dict[str, Path]:
    if not folder.is_dir():
        raise FootageError(f"{folder}: this must be a folder, with a clip for each action")
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        action = path.stem.lower()
        if action in (*needed, *optional) and (path.is_dir() or path.suffix.lower() in VIDEOS):
            if action in found:
                raise FootageError(f"{path}: {found[action].name} is also a clip of '{action}'")
            found[action] = path
    if missing := [action for action in needed if action not in found]:
        raise FootageError(
            f"{folder}: there is no clip of {', '.join(missing)}; "
            f"add a video such as {missing[0]}.mp4, or a folder {missing[0]}/ of images"
        )
    return {action: found[action] for action in (*needed, *optional) if action in found}


def _by_number(path: Path) -> list[str]:
    """Puts 2.png before 10.png."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", path.name)]


def _read_images(folder: Path, clip: Path) -> Iterator[Picture]:
    paths = [p for p in folder.iterdir() if p.suffix.lower() in IMAGES and p.name[0] != "."]
    if not paths:
        raise FootageError(f"{clip}: it has no frames")
    if len(paths) > MOST_FRAMES:
        raise FootageError(f"{clip}: it is too long; cut it to {MOST_FRAMES // FRAME_RATE} seconds")
    size = None
    for path in sorted(paths, key=_by_number):
        try:
            with Image.open(path) as opened:
                image = (ImageOps.exif_transpose(opened) or opened).convert("RGB")
        except OSError as error:
            raise FootageError(f"{path}: cannot read this image: {error}") from error
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        size = size or image.size
        if image.size != size:
            raise FootageError(f"{path}: it is not the size of the clip's first frame")
        yield np.asarray(image)


def _run(video: Path, program: str, *arguments: str) -> str:
    command = [program, "-v", "error", "-i", str(video.resolve()), *arguments]
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
    except FileNotFoundError as error:
        raise FootageError(f"{video}: reading a video needs {program}; install ffmpeg") from error
    if "No such filter: 'zscale'" in result.stderr:
        raise FootageError(
            f"{video}: this video is HDR, and your ffmpeg lacks the zscale filter that converts "
            "it; install an ffmpeg with libzimg, or film with HDR off"
        )
    if result.returncode != 0:
        cause = result.stderr.strip().rpartition("\n")[2].rpartition(": ")[2]
        raise FootageError(f"{video}: ffmpeg cannot read this video: {cause}")
    return result.stdout


def is_hdr(clip: Path) -> bool:
    if clip.is_dir():
        return False
    entries = ("-select_streams", "v:0", "-show_entries", "stream=color_transfer", "-of", "flat")
    transfer = _run(clip, "ffprobe", *entries)
    return any(name in transfer for name in HDR_TRANSFERS)


def _unpack_video(video: Path, folder: Path) -> None:
    fit = f"scale='min({LONGEST_SIDE},iw)':'min({LONGEST_SIDE},ih)'"
    filters = f"fps={FRAME_RATE},{fit}:force_original_aspect_ratio=decrease"
    if is_hdr(video):
        filters += f":force_divisible_by=2,{FROM_HDR}"
    output = ("-frames:v", str(MOST_FRAMES + 1), "-pix_fmt", "rgb24", str(folder / "%04d.ppm"))
    _run(video, "ffmpeg", "-vf", filters, *output)


def read_frames(clip: Path) -> Iterator[Picture]:
    """RGB frames, upright."""
    if clip.is_dir():
        yield from _read_images(clip, clip)
        return
    with tempfile.TemporaryDirectory() as folder:
        _unpack_video(clip, Path(folder))
        yield from _read_images(Path(folder), clip)
