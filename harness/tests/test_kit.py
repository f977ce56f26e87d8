"""reprise-kit, short of a build for players, which test_ship.py has."""

import io
import shutil
import zipfile
from pathlib import Path

import pytest
from installed import assert_draws, build_project, run
from PIL import Image
from reprise_kit import desktop, files, icons, new, output, targets
from reprise_kit.tools import KitError
from support import put, replace_once


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "a name in C") for name in ("my-game", "my game", "2d", "_a", "été", "a" * 41)),
        *((name, "Reprise uses it") for name in ("Reprise", "common", "rp", "rp_find", "bin")),
        *((name, "CMake uses it") for name in ("test", "all", "install")),
        ("m", "a system library uses it"),
        ("Con", "Windows uses it"),
    ],
)
def test_a_bad_name_is_refused(tmp_path, name, cause):
    with pytest.raises(KitError, match=cause):
        new.new(tmp_path / "games" / name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("path", "cause"), [("boat/.note", "not empty"), ("boat", "not a folder")])
def test_new_spares_what_is_there(tmp_path, path, cause):
    put(tmp_path / path, "mine")
    with pytest.raises(KitError, match=cause):
        new.new(tmp_path / "boat")
    assert contents(tmp_path) == {path: b"mine"}


def test_new_fills_an_empty_folder_under_its_name(tmp_path, monkeypatch):
    (tmp_path / "Night_boat2").mkdir()
    monkeypatch.chdir(tmp_path / "Night_boat2")
    assert new.new(Path()) == "Night_boat2"
    made = contents(tmp_path / "Night_boat2")
    assert {".gitignore", ".github/workflows/replays.yml", "README.md"} <= made.keys()
    assert b'"title": "Night Boat2"' in made["assets/Night_boat2/game.json"]
    assert [name for name, data in made.items() if b"starter" in name.encode() + data.lower()] == []


def test_strays_are_left_out_and_links_followed(tmp_path):
    strays = [".git/config", ".DS_Store", "a.json~", "#a.json#", "a.JSON.BAK", "b/Thumbs.db"]
    for name in (*strays, "b/hero.aseprite", "b/hero.png", "OFL.txt"):
        put(tmp_path / "game" / name, name)
    (tmp_path / "game/linked").symlink_to(put(tmp_path / "shared/c.png", "c").parent)
    files.copy_folder(tmp_path / "game", tmp_path / "copy")
    assert sorted(contents(tmp_path / "copy")) == ["OFL.txt", "b/hero.png", "linked/c.png"]
    assert not (tmp_path / "copy/linked").is_symlink()


@pytest.mark.parametrize(("to", "cause"), [(".", "a folder that holds it"), ("gone", "not a file")])
def test_a_bad_link_is_named(tmp_path, to, cause):
    (tmp_path / "link").symlink_to(to)
    with pytest.raises(KitError, match=f"/link: .*{cause}"):
        list(files.files_below(tmp_path))


@pytest.fixture
def written(tmp_path):
    """An output that has been written once, and the next to write."""
    put(tmp_path / "first/old.txt", "old")
    put(tmp_path / "second/data/new.txt", "new")
    put(tmp_path / "dist/notes.txt", "mine")
    written = output.Output(tmp_path / "dist", "boat-web")
    written.write(tmp_path / "first")
    return written


def test_an_output_replaces_its_own_files_alone(written, tmp_path):
    written.write(tmp_path / "second")
    assert contents(written.folder) == {"data/new.txt": b"new"}
    assert zipfile.ZipFile(written.zip).namelist() == ["data/new.txt"]
    names = [".boat-web.shipped", "boat-web", "boat-web.zip", "notes.txt"]
    assert sorted(path.name for path in written.parent.iterdir()) == names


@pytest.mark.parametrize("path", ["boat-web/added.txt", "boat-web/old.txt", "boat-web.zip"])
def test_an_output_spares_a_file_that_was_added_or_changed(written, tmp_path, path):
    put(written.parent / path, "mine")
    before = contents(written.parent)
    with pytest.raises(KitError, match=f"{path}: this is not as reprise-kit left it"):
        written.write(tmp_path / "second")
    assert contents(written.parent) == before


def test_an_output_that_fails_leaves_the_last_one(written, tmp_path, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    before = contents(written.parent)
    monkeypatch.setattr(zipfile.ZipFile, "write", full)
    with pytest.raises(OSError, match="No space"):
        written.write(tmp_path / "second")
    assert contents(written.parent) == before


def test_the_icon_is_the_sprite_that_the_game_names(tmp_path):
    new.new(tmp_path / "boat")
    home, assets = tmp_path / "boat", tmp_path / "boat/assets/boat"
    assert icons.page_icon(home, "boat") == assets / "sprites/star.png"
    icon = Image.open(io.BytesIO(icons.windows_icon(home, "boat")))
    assert (icon.format, icon.tobytes()) == (
        "ICO",
        Image.open(assets / "sprites/star.png").tobytes(),
    )
    put(assets / "sprites.json", {"star": {"frames": 2}})
    assert icons.page_icon(home, "boat") == assets / "picture.png"
    assert icons.windows_icon(home, "boat") is None


def test_a_library_that_players_may_lack_is_refused():
    with pytest.raises(KitError, match=r"cmake needs .*libstdc\+\+"):
        desktop.check_libraries(targets.LINUX, Path(shutil.which("cmake")))


@pytest.mark.package
def test_a_new_project_builds_plays_and_passes(prefix, new_project):
    build_project(prefix, new_project, "-DCMAKE_C_FLAGS=-Wall -Wextra -Werror")
    assert "0 tests failed out of 2\n" in run(new_project, "ctest", "--test-dir", "build")
    assert_draws(new_project, "build/bin/night_boat", "replays/night_boat/lake.replay")
    run(new_project, "git", "init")
    assert "build/" not in run(new_project, "git", "status", "--short")


def refusal(prefix, project, *arguments, status=2, **variables):
    kit = prefix / "bin/reprise-kit"
    told = run(project, kit, "ship", *arguments, status=status, **variables)
    assert "Traceback" not in told
    assert not (project / "dist").exists()
    return told


@pytest.mark.package
def test_a_game_whose_replays_fail_is_not_shipped(prefix, new_project):
    replace_once(new_project / "assets/night_boat/game.json", '"speed": 360', '"speed": 300')
    told = refusal(prefix, new_project, "web", "-o", "dist", status=1)
    assert "replays/night_boat/lake.replay:" in told
    assert told.endswith("0 passed, 2 failed\nNothing was shipped.\n")


@pytest.mark.package
def test_a_broken_asset_is_named_where_the_user_has_it(prefix, new_project):
    picture = put(new_project / "assets/night_boat/sprites/star.png", "not a picture")
    assert f"{picture}: " in refusal(prefix, new_project, "web", "-o", "dist")


@pytest.mark.package
def test_what_is_missing_is_named(prefix, new_project, tmp_path):
    (tmp_path / "bin").mkdir()
    for program in ("python3", "cmake", "make", "pkg-config", "cc", "glad"):
        (tmp_path / "bin" / program).symlink_to(f"/usr/bin/{program}")
    told = refusal(prefix, new_project, "windows", "-o", "dist", PATH=tmp_path / "bin")
    assert told.endswith("  sudo apt-get install gcc-mingw-w64-x86-64-win32\n")


@pytest.mark.package
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("web", "required: -o"),
        ("mac -o dist", "invalid choice: 'mac'"),
        ("web -o dist assets", "assets: there is no CMakeLists.txt here"),
        ("web -o dist --game other", "name one of its games with --game: night_boat"),
        ("web -o assets/night_boat/out", "which is itself shipped"),
        ("web -o game.c/out", "game.c: this is not a folder"),
    ],
)
def test_bad_usage_is_explained(prefix, new_project, arguments, cause):
    assert cause in refusal(prefix, new_project, *arguments.split())
