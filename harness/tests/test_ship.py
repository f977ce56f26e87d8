"""From `reprise-kit new` to all three ships, with only the installed package: `.ci/run ship`."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from installed import WINE, noticed, run, start_project
from reprise_kit.tools import cache_folder
from support import ROOT, put, replace_once
from window import Desk, presses_in

pytestmark = pytest.mark.ship

TITLE = "Night <Boat> & Étoile"
IN_ALL = {"Jansson", "Expat", "zlib", "Zstandard", "xxHash", "stb", "cglm"}
IN_ALL |= {"SDL2", "SDL2_mixer", "stb_vorbis", "fdlibm"}
NOTICED = {
    "web": IN_ALL | {"Emscripten", "musl"},
    "windows": IN_ALL | {"glad", "HIDAPI", "MinGW-w64"},
    "linux": IN_ALL | {"glad", "HIDAPI", "Parts", "Wayland"},
}
STRAYS = ("assets/night_boat/game.json~", "assets/night_boat/.git/HEAD", "replays/.secret")


@pytest.fixture(scope="module")
def project(prefix, tmp_path_factory):
    """A new project, shipped to dist/ for each target."""
    folder = tmp_path_factory.mktemp("user") / "my jeux 世界"
    folder.mkdir()
    project = start_project(prefix, folder, "night_boat")
    replace_once(project / "assets/night_boat/game.json", "Night Boat", TITLE)
    with (project / "game.c").open("a") as rules:
        rules.write("__attribute__((used)) const char night_boat_source[] = __FILE__;\n")
    for stray in STRAYS:
        put(project / stray, "stray file")

    def ship(target):
        return run(project, prefix / "bin/reprise-kit", "ship", target, "-o", "dist")

    with ThreadPoolExecutor() as pool:
        for told in pool.map(ship, NOTICED):
            assert "Replays: 2 passed, 0 failed\n" in told
    return project


def unpack(project, target, folder):
    """As a player would. Python's own unpacking drops the execute bits."""
    folder.mkdir(parents=True)
    run(folder, "unzip", "-q", project / f"dist/night_boat-{target}.zip")
    return folder


def files_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("target", NOTICED)
def test_the_zip_is_the_folder_and_has_nothing_of_this_machine(project, prefix, target):
    folder = project / f"dist/night_boat-{target}"
    shipped = files_of(folder)
    with zipfile.ZipFile(f"{folder}.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == shipped
    assert [name for name in shipped if re.search(r"(^|/)\.|~$", name)] == []
    unwanted = [*map(os.fsencode, (project.parent, prefix, cache_folder(), ROOT)), b"stray file"]
    assert [name for name, data in shipped.items() if any(part in data for part in unwanted)] == []
    assert noticed(folder) == NOTICED[target]


def letters_of(text):
    return re.sub(r"[\W_]|copyright( \(c\))?", "", text.lower())


ORIGINS = {
    "jansson": "jansson/LICENSE",
    "expat": "expat/expat/COPYING",
    "zlib": "zlib/LICENSE",
    "zstd": "libzstd/LICENSE",
    "sdl": "libsdl2/LICENSE.txt",
    "sdl-hidapi": "libsdl2/src/hidapi/LICENSE-bsd.txt",
    "sdl-maths": "libsdl2/src/libm/e_pow.c",
    "sdl-wayland": "libsdl2/wayland-protocols/*.xml",
    "sdl-x11": "libsdl2/src/video/x11/edid-parse.c libsdl2/src/events/imKStoUCS.c",
    "sdl-mixer": "libsdl2-mixer/LICENSE.txt",
    "sdl-mixer-decoders": "libsdl2-mixer/src/codecs/*/LICENSE libsdl2-mixer/src/codecs/stb*/*.h",
    "xxhash": "/usr/include/xxhash.h",
    "stb": "/usr/include/stb/stb_truetype.h",
    "cglm": "/usr/share/doc/libcglm-dev/copyright",
    "glad": "/usr/share/common-licenses/Apache-2.0 /usr/lib/python3/*/glad/files/[gk]*",
    "emscripten": "/usr/share/doc/emscripten/copyright",
    "musl": "/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT",
    "mingw-w64": "/usr/share/doc/mingw-w64-common/copyright /usr/x86_64-w64-*/include/pthread.h",
}


@pytest.mark.parametrize(
    "notice", sorted(ROOT.glob("platform/kit/notices/*")), ids=lambda p: p.stem
)
def test_a_notice_is_its_packages_own_text(project, notice):
    patterns = [cache_folder() / "sources" / each for each in ORIGINS[notice.stem].split()]
    paths = [path for each in patterns for path in Path("/").glob(str(each.relative_to("/")))]
    origin = letters_of("".join(path.read_text(errors="replace") for path in paths))
    lines = [line for line in notice.read_text().splitlines()[1:] if not line.startswith("SPDX")]
    assert len(lines) > 5
    assert [line for line in lines if letters_of(line) not in origin] == []


# A store shows a game in a frame from another origin, with limits much like these.
STORE = """<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
<iframe src="{}" width="780" height="490" allow="autoplay; fullscreen; gamepad"></iframe>"""


@pytest.fixture
def serve():
    """Serves a folder as Python does unasked, with no special headers. Returns its address."""
    servers = []

    def start(folder):
        command = [sys.executable, "-um", "http.server", "-b", "127.0.0.1", "-d", folder, "0"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        servers.append(subprocess.Popen(command, text=True, **pipes))
        return re.search(r"http://[\d.:]+/", servers[-1].stdout.readline())[0]

    yield start
    for server in servers:
        server.terminate()
        server.communicate()


def test_the_site_plays_in_a_frame_and_its_download_verifies(project, serve, tmp_path):
    # Only this stage installs Selenium.
    from selenium.webdriver.common.keys import Keys
    from visitor import Visitor, inputs_of

    site = unpack(project, "web", tmp_path / "host/html/123")
    shutil.copytree(site, tmp_path / "host/html/456")
    host = serve(tmp_path / "host")
    for upload in ("123", "456"):
        put(tmp_path / f"store/{upload}.html", STORE.format(f"{host}html/{upload}/index.html"))
    visitor = Visitor("chromium", serve(tmp_path / "store"), tmp_path, sharp=True)
    visitor.database = f"game night_boat {TITLE}"

    def visit(upload):
        visitor.driver.get(f"{visitor.address}{upload}.html")
        visitor.driver.switch_to.frame(visitor.find("iframe"))
        visitor.wait_for_game()

    try:
        visit("123")
        assert visitor.value("document.title") == visitor.find("#title").text == TITLE
        assert "reprise" not in visitor.value("document.documentElement.outerHTML").lower()
        assert visitor.value("document.querySelector('#shelf, #leave')") is None
        visitor.press(Keys.ESCAPE)
        assert visitor.is_in_game()
        visitor.press(Keys.RETURN)
        for key in (Keys.LEFT, Keys.RIGHT):
            visitor.hold(key, 3)
        visitor.wait_ticks(120)
        assert len(visitor.picture().getcolors(1 << 24)) > 100
        replay = visitor.download()
        assert all(url.startswith(f"{host}html/123/") for url in visitor.fetched())
        assert visitor.value("location.hash") == ""

        visit("456")
        visitor.click("recordings")
        assert visitor.until("recordings.querySelector('li span')?.textContent") == f"{TITLE}: lake"
        assert visitor.errors() == []
    finally:
        visitor.leave()

    assert [held for held in inputs_of(replay.read_text()) if held != ["-"]] == [
        ["left"],
        ["right"],
    ]
    headless = project / "dist/night_boat-linux/bin/night_boat-headless"
    assert run(tmp_path, headless, "verify", replay) == "1 passed, 0 failed\n"
    replay.write_text(replay.read_text().replace(" left", " -"))
    run(tmp_path, headless, "verify", replay, status=1)


def assert_shows_the_lake(picture):
    """The night sky is far bluer than it is green, and the moon nearly white."""
    pixels = np.asarray(picture).reshape(-1, 3).astype(int)
    assert np.mean(pixels[:, 2] > pixels[:, 1] + 20) > 0.5
    assert np.any(pixels.min(axis=1) > 230)


WINDOWS_OWN = """advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32
    version winmm"""


def test_the_windows_programs_under_wine(project, wine, tmp_path):
    game = unpack(project, "windows", tmp_path / "mes jeux 世界")
    window, headless = game / "night_boat.exe", game / "bin/night_boat-headless.exe"
    headers = run(game, "x86_64-w64-mingw32-objdump", "-p", window, headless)
    assert re.findall(r"\(Windows (.UI)\)", headers) == ["GUI", "CUI"]
    assert set(re.findall(r"dll name: (\w+)", headers.lower())) <= set(WINDOWS_OWN.split())
    assert (project / "assets/night_boat/sprites/star.png").read_bytes() in window.read_bytes()

    verifying = wine.start(headless, "verify", game / "share/night_boat/replays", variables=WINE)
    assert (verifying.finish()[0], verifying.output) == (0, "2 passed, 0 failed\n")

    replay = tmp_path / "mine.replay"
    program = wine.start(window, "--record", replay.name, "--user-dir", "user", variables=WINE)
    program.wait_for_ticks(replay, 1)
    program.xdotool("search", "--sync", "--onlyvisible", "--name", "^Night <Boat>", "windowfocus")
    program.xdotool("keydown", "Left")
    program.wait_for_ticks(replay, 10, "left")
    program.xdotool("keyup", "Left")
    assert_shows_the_lake(wine.display.picture()[140:340])
    assert program.quit()[0] == 0
    assert wine.run(headless, "verify", replay.name, variables=WINE)[0] == 0

    # Started as from a desktop, with nowhere to print, it says in a box why it cannot go on.
    shutil.rmtree(game / "share")
    program = wine.start("start", "/wait", "/unix", window, variables=WINE)
    program.xdotool("search", "--sync", "--onlyvisible", "--name", "^night_boat$", "windowfocus")
    program.xdotool("key", "Return")
    assert program.finish()[0] == 2


def test_the_linux_programs_need_only_glibc_and_drivers(project, tmp_path):
    game = unpack(project, "linux", tmp_path / "mes jeux 世界")
    window, headless = game / "night_boat", game / "bin/night_boat-headless"
    resolved = set(re.findall(r"^\s*(\S+) =>", run(game, "ldd", window, headless), re.MULTILINE))
    assert resolved == {"libc.so.6", "libm.so.6"}
    minors = re.findall(r"@GLIBC_2\.(\d+)", run(game, "nm", "--dynamic", window, headless))
    assert f"glibc 2.{max(map(int, minors))} or later" in (game / "README.txt").read_text()
    for driver in (b"libX11.so", b"libwayland-client.so", b"libpulse", b"libasound.so", b"libudev"):
        assert driver in window.read_bytes()
    replays = game / "share/night_boat/replays"
    assert run(tmp_path, headless, "verify", replays) == "2 passed, 0 failed\n"

    desk = Desk(window, tmp_path)
    try:
        replay, sound = tmp_path / "mine.replay", tmp_path / "sound.raw"
        variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
        program = desk.open("--record", replay, variables=variables)
        program.xdotool("keydown", "Left")
        program.wait_for_ticks(replay, 30, "left")
        program.xdotool("keyup", "Left")
        assert_shows_the_lake(desk.display.picture()[80:220])
        loaded = Path(f"/proc/{program.process.pid}/maps").read_text()
        assert "libX11" in loaded
        assert not re.search("libSDL|libjansson|libvorbis", loaded)
        program.wait_for(lambda: any(sound.read_bytes()), "the sound of a star")
        assert program.quit()[0] == 0
    finally:
        desk.close()
    assert presses_in(replay) == ["left"]
    assert run(tmp_path, headless, "verify", replay) == "1 passed, 0 failed\n"


def test_shipping_again_takes_a_change_however_old_its_file_is(project, prefix, tmp_path):
    copy = shutil.copytree(project, tmp_path / "copy")
    with (copy / "game.c").open("a") as rules:
        rules.write('__attribute__((used)) const char night_boat_news[] = "second edition";\n')
    os.utime(copy / "game.c", (1e9, 1e9))
    told = run(tmp_path, prefix / "bin/reprise-kit", "ship", "linux", copy, "-o", copy / "dist")
    assert "Compiling" not in told
    assert b"second edition" in (copy / "dist/night_boat-linux/night_boat").read_bytes()
