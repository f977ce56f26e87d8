"""A file gives the same play however it was saved, and wherever it is."""

import os
import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from forms import Form, copy_in_form, rewrite
from PIL import Image
from support import ASSETS, GOLDENS, REPLAYS, ROOT, final_hash, last_line, write_replay

ALL_PASS = f"{len(list(REPLAYS.rglob('*.replay')))} passed, 0 failed\n"

# Each form that docs/files.md lists is in one of these at least.
FORMS = {
    "excel": Form(
        line_end="\r\n",
        mark=True,
        trailing="  ",
        separator=";",
        decimals=",0",
        title=True,
        truths=("FALSE", "TRUE"),
    ),
    "old_mac": Form(
        line_end="\r",
        final_newline=False,
        tabs=True,
        separator="\t",
        decimals=".0",
        columns_reversed=True,
        truths=("0", "1"),
    ),
    "notepad": Form(
        line_end="\r\n",
        encoding="utf-16-le",
        mark=True,
        blank_lines=True,
        quoted=True,
        trailing_separators=True,
        empty_rows=True,
    ),
    "typed": Form(
        encoding="utf-16-be",
        mark=True,
        trailing=" \t",
        capitals=True,
        padded=True,
        truths=("false", "true"),
    ),
    "windows_names": Form(capital_files=True, backslashes=True),
}


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.sweep
def test_every_golden_verifies_in_each_form(headless, tmp_path, name):
    for folder in (ASSETS, REPLAYS, GOLDENS):
        copy_in_form(folder, tmp_path, FORMS[name])
    # A frozen file is guarded to the letter, unless its digest is empty.
    for path in ASSETS.glob("*/rules/*/revision.json"):
        below = str(path.relative_to(ASSETS))
        copy = tmp_path / "assets" / (below.upper() if FORMS[name].capital_files else below)
        copy.write_text(re.sub(r'"[0-9a-f]{16}"', '""', path.read_text()))
    result = headless("verify", "replays", "--assets", "assets", cwd=tmp_path)
    # A warning would mean that some piece of content was read as other values.
    assert (last_line(result.stdout), result.stderr) == (ALL_PASS, "")

    # Goldens do not cover these.
    others = [
        path
        for path in (tmp_path / "assets").rglob("*.*")
        if path.suffix.lower() == ".obj" or path.name.lower() == "bindings.json"
    ]
    result = headless("check", *others)
    assert result.stdout == f"{len(others)} valid, 0 invalid\n"


def test_the_picture_is_the_same(desk, tmp_path):
    for game in ("common", "canyon"):
        shutil.copytree(ASSETS / game, tmp_path / "clean/assets" / game)
    form = replace(FORMS["typed"], tabs=True, capital_files=True, backslashes=True)
    copy_in_form(tmp_path / "clean/assets", tmp_path, form)
    replay = write_replay(tmp_path / "play.replay", "game canyon\n200 -\n")
    for assets, picture in (("clean/assets", "clean.png"), ("assets", "other.png")):
        assert desk.run("--replay", replay, "--assets", assets, "--screenshot", picture) == (0, "")
    assert (tmp_path / "other.png").read_bytes() == (tmp_path / "clean.png").read_bytes()


@pytest.mark.parametrize("name", ["notepad", "old_mac"])
def test_bless_mends_a_damaged_golden_and_pack_reads_a_replay(headless, replay, golden, name):
    clean = golden.read_text()
    golden.write_text(clean.replace("tick 60", "<<<<<<< ours\ntick 60"))
    for path in (replay, golden):
        path.write_bytes(rewrite(path, FORMS[name]))
    assert headless("bless", replay).returncode == 0
    assert golden.read_text() == clean
    packed = replay.with_name("packed.replay")
    assert headless("pack", replay, "-o", packed).returncode == 0
    assert final_hash(headless, packed) == final_hash(headless, replay)


def test_a_height_map_in_any_kind_of_picture(headless, tmp_path):
    grey = Image.linear_gradient("L").resize((17, 17)).rotate(30)
    deep = Image.frombytes("I;16", grey.size, bytes(v for v in grey.tobytes() for _ in "lh"))
    saves = {
        "grey.png": (grey, {}),
        "deep.png": (deep, {}),
        "palette.png": (grey.convert("P"), {}),
        "clear.png": (grey.convert("RGBA"), {}),
        "bottom_up.tga": (grey.convert("RGB"), {}),
        "top_down.tga": (grey, {"orientation": 1, "compression": "tga_rle"}),
        "other.png": (grey.rotate(90), {}),
    }
    replay = write_replay(tmp_path / "play.replay", "game tanks\nlevel hill.json\n200 up\n")
    hashes = []
    for name, (image, options) in saves.items():
        image.save(tmp_path / name, **options)
        (tmp_path / "hill.json").write_text(
            f'{{"terrain": {{"heightmap": "{name}"}}, "actors": [{{"prefab": "player"}}]}}'
        )
        hashes.append(final_hash(headless, replay))
    assert len(set(hashes[:-1])) == 1
    assert hashes[-1] != hashes[0]


@pytest.fixture(scope="session")
def turkish(tmp_path_factory):
    """An environment with decimal commas, in which the lower case of I is not i."""
    folder = tmp_path_factory.mktemp("locales")
    command = ["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", folder / "tr_TR"]
    subprocess.run(command, check=True)
    environment = {**os.environ, "LOCPATH": str(folder), "LC_ALL": "tr_TR"}
    assert subprocess.check_output(["locale", "decimal_point"], env=environment) == b",\n"
    return environment


def test_any_locale_folder_and_way_of_starting(headless, build, tmp_path, turkish):
    home = tmp_path / "мои игры 遊び"
    for folder in (REPLAYS, GOLDENS):
        shutil.copytree(folder / "quest/rules", home / folder.name)
    (home / "bağ").symlink_to(build / "bin/reprise-headless")
    replay = write_replay(home / "DIŞ.replay", "GAME ASTEROIDS\nLEVEL RINGS\n99 RIGHT FIRE\n")

    def start(*arguments, cwd):
        result = subprocess.run(
            [home / "bağ", *arguments], cwd=cwd, env=turkish, capture_output=True, encoding="utf-8"
        )
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    assert start("verify", ".", cwd=home / "replays").endswith(" passed, 0 failed\n")
    assert start("dump", replay, cwd="/") == headless("dump", replay).stdout


@pytest.mark.package
def test_a_clone_with_autocrlf(headless, tmp_path):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)

    git("init", tmp_path / "origin")
    source = ["--git-dir", tmp_path / "origin/.git", "--work-tree", ROOT, "-C", ROOT]
    git(*source, "add", ".gitattributes", "run", "scripts", "assets", "replays", "golden")
    git(*source, "commit", "-m", "All")
    clone = tmp_path / "clone"
    git("clone", "-c", "core.autocrlf=true", tmp_path / "origin", clone)
    assert b"\r\n" in (clone / "golden/pong/solo.golden").read_bytes()
    result = headless("verify", "replays", "--assets", "assets", cwd=clone)
    assert (last_line(result.stdout), result.stderr) == (ALL_PASS, "")
    for path in [clone / "run", *clone.glob("[as]*/**/*.*")]:
        if path.suffix in ("", ".sh", ".png", ".tga", ".ogg", ".wav") and path.is_file():
            assert path.read_bytes() == (ROOT / path.relative_to(clone)).read_bytes()
