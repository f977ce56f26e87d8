"""Reprise as a user gets it: installed, packed or fetched. `.ci/run package` runs these."""

import base64
import os
import re
import shutil

import pytest
from installed import CORES, assert_draws, build_project, install_and_move, noticed, run
from support import REPLAYS, ROOT, last_line, replace_once

pytestmark = pytest.mark.package

BUNDLED = f"{len(list(REPLAYS.rglob('*.replay')))} passed, 0 failed\n"
LIBRARIES = {"Jansson", "Expat", "zlib", "Zstandard", "xxHash", "stb", "cglm", "glad"}
LIBRARIES |= {"SDL2", "SDL2_mixer"}
EXAMPLE_COUNT = len(list((ROOT / "harness/example/replays").rglob("*.replay")))


def fenced(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


def assert_is_whole(prefix, elsewhere):
    replays = prefix / "share/reprise/replays"
    assert last_line(run(elsewhere, prefix / "bin/reprise-headless", "verify", replays)) == BUNDLED
    assert_draws(elsewhere, prefix / "bin/reprise", replays / "kart/hayfield.replay")
    told = run(elsewhere, prefix / "bin/reprise-make-fighter", "odo", elsewhere, status=2)
    assert told.startswith(f"{prefix}/share/reprise/assets/duel/fighters/odo: this fighter exists")
    assert (prefix / "include/reprise/reprise.h").is_file()
    version = run(elsewhere, prefix / "bin/reprise-headless", "--version").split()[-1]
    assert run(elsewhere, prefix / "bin/reprise-kit", "--version") == f"reprise-kit {version}\n"
    assert noticed(prefix / "share/doc/reprise") == LIBRARIES
    assert list(prefix.glob("lib*/**/cmake/Reprise/RepriseConfig.cmake"))


def assert_example_works(project, folder):
    """The example, built into `project`/build, is used from `folder`."""
    window, headless = project / "build/bin/drizzle", project / "build/bin/drizzle-headless"
    replay = project / "replays/drizzle/shower.replay"
    assert f"0 tests failed out of {EXAMPLE_COUNT}\n" in run(project / "build", "ctest")
    assert_draws(folder, window, replay)
    run(folder, "timeout", "--preserve-status", 5, window, "--record", "mine.replay")
    assert run(folder, headless, "verify", "mine.replay") == "1 passed, 0 failed\n"
    assert [path.name for path in (folder / "home").iterdir()] == ["drizzle"]
    run(folder, headless, "synctest", replay)

    run(folder, "cmake", "--install", project / "build", "--prefix", folder / "game")
    game = (folder / "game").rename(folder / "moved game")
    shutil.rmtree(project)
    assert noticed(game / "share/drizzle") == LIBRARIES
    replays = game / "share/drizzle/replays"
    passed = run(folder, game / "bin/drizzle-headless", "verify", replays)
    assert passed == f"{EXAMPLE_COUNT} passed, 0 failed\n"
    assert_draws(folder, game / "bin/drizzle", replays / "drizzle/shower.replay")


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A git repository of the source as it stands, whether or not that is committed."""
    folder = tmp_path_factory.mktemp("origin")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=", f"--git-dir={folder}"]
    run(folder, "git", "init", "--bare", "--initial-branch=main")
    run(ROOT, *git, f"--work-tree={ROOT}", "add", "--all")
    run(ROOT, *git, f"--work-tree={ROOT}", "commit", "--no-gpg-sign", "--message=Source")
    return folder.as_uri()


def copy_example(source, folder):
    return shutil.copytree(source, folder / "my game", ignore=shutil.ignore_patterns("build*"))


def test_a_moved_install_works_from_another_folder(prefix, tmp_path):
    assert_is_whole(prefix, tmp_path)


def test_no_installed_file_points_back(build, prefix):
    places = [os.fsencode(place) for place in (ROOT, build, prefix.with_name("first"))]
    for path in prefix.rglob("*"):
        # A shared library's shorter names are links to its neighbours.
        assert not path.is_symlink() or len(path.readlink().parts) == 1, path
        if path.is_file() and "share" not in path.relative_to(prefix).parts:
            assert not any(place + b"/" in path.read_bytes() for place in places), path


def test_no_link_of_the_installed_docs_is_dead(prefix):
    links = [
        page.parent / target
        for page in (prefix / "share/doc/reprise").rglob("*.md")
        for target in re.findall(r"\]\(([^)#]+)", page.read_text())
    ]
    assert any(link.suffix == ".h" for link in links)
    assert [link for link in links if not link.exists()] == []


def test_each_installed_header_compiles_alone(prefix, tmp_path):
    headers = sorted((prefix / "include/reprise").glob("*.h"))
    assert headers
    run(tmp_path, "cc", "-std=c17", "-fsyntax-only", "-I", prefix / "include", "-xc", *headers)


def test_the_tar_and_the_deb(build, tmp_path):
    run(tmp_path, "cpack", "--config", build / "CPackConfig.cmake", "-B", tmp_path / "out")
    (tar,), (deb,) = tmp_path.glob("out/*.tar.gz"), tmp_path.glob("out/*.deb")
    run(tmp_path, "tar", "xf", tar)
    assert_is_whole(tmp_path / tar.name.removesuffix(".tar.gz"), tmp_path)
    run(tmp_path, "dpkg-deb", "--extract", deb, "root")
    assert_is_whole(tmp_path / "root/usr", tmp_path)
    depends = run(tmp_path, "dpkg-deb", "--field", deb, "Depends")
    linked = ("libjansson", "libexpat1", "zlib1g", "libzstd1", "libsdl2-mixer", "libgl1")
    assert all(name in depends for name in (*linked, "libc6 (>= "))
    assert "libstb" not in depends


def test_the_example_by_find_package(build, tmp_path):
    prefix = install_and_move(build, tmp_path)
    project = copy_example(prefix / "share/reprise/example", tmp_path)
    run(project, "cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    run(project, "cmake", "--build", "build", "--parallel", CORES)
    (command,) = fenced(ROOT / "docs/ci.md", "sh")
    assert f" {EXAMPLE_COUNT} passed in " in run(project, "sh", "-c", command, REPRISE=prefix)
    shutil.rmtree(prefix)
    assert_example_works(project, tmp_path)


@pytest.mark.parametrize(
    "example",
    sorted(ROOT.glob("harness/compatibility/*/example")),
    ids=lambda path: path.parent.name,
)
def test_a_released_example_builds_and_plays_as_it_did(prefix, tmp_path, example):
    project = copy_example(example, tmp_path)
    run(project, "cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    run(project, "cmake", "--build", "build", "--parallel", CORES)
    count = len(list(example.rglob("*.replay")))
    verified = run(project, "build/bin/drizzle-headless", "verify", "replays")
    assert verified == f"{count} passed, 0 failed\n"
    assert_draws(project, "build/bin/drizzle", "replays/drizzle/shower.replay")


def test_the_example_by_fetch_content(url, tmp_path):
    project = copy_example(ROOT / "harness/example", tmp_path)
    run(project, "cmake", "-S", ".", "-B", "build", f"-DREPRISE_URL={url}")
    log = run(project, "cmake", "--build", "build", "--parallel", CORES)
    assert "world/step.c" in log
    assert not re.search("games/|bots/|tests/", log)
    assert_example_works(project, tmp_path)


def test_the_example_for_four(prefix, tmp_path):
    project = copy_example(prefix / "share/reprise/example-four", tmp_path)
    build_project(prefix, project)
    run(project / "build", "ctest", "--no-tests=error")


def test_a_harness_alone_needs_no_sdl(prefix, tmp_path):
    project = copy_example(prefix / "share/reprise/example", tmp_path)
    configure = ["cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}"]
    refusal = run(project, *configure, "-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON", status=1)
    assert "Reprise needs the development files of: SDL2." in refusal
    run(project, *configure, "-DREPRISE_FRONTEND=OFF")
    run(project, "cmake", "--build", "build")
    assert [path.name for path in (project / "build/bin").iterdir()] == ["drizzle-headless"]
    run(project / "build", "ctest", "--no-tests=error")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("drizzle drizzle.c", "Usage: reprise_add_game(NAME SOURCES"),
        ("my-game SOURCES drizzle.c", '"my-game" cannot be a game\'s id'),
        ("other SOURCES drizzle.c", "assets/other/game.json is missing"),
    ],
)
def test_a_wrong_call_is_explained(prefix, tmp_path, call, cause):
    project = copy_example(prefix / "share/reprise/example", tmp_path)
    replace_once(project / "CMakeLists.txt", "drizzle SOURCES drizzle.c", call)
    refusal = run(project, "cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", status=1)
    assert cause in " ".join(refusal.split())


def test_a_float_fails_the_build_in_the_rules_and_not_in_the_artist(prefix, tmp_path):
    project = copy_example(prefix / "share/reprise/example", tmp_path)
    rules = project / "drizzle.c"
    replace_once(project / "artist.c", "(rp_point){24, 30}", "(rp_point){rp_now(world) * 0.3F, 30}")
    replace_once(rules, "way / 16", "(int32_t)(way * 0.0625)")
    line = rules.read_text().partition("0.0625")[0].count("\n") + 1
    run(project, "cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    for _ in range(2):
        refusal = run(project, "cmake", "--build", "build", status=2)
        assert f"{rules}:{line}: error: floating point in the rules\n" in refusal
    replace_once(rules, "(int32_t)(way * 0.0625)", "rp_mul(way, RP_FIXED(0.0625))")
    run(project, "cmake", "--build", "build")


def run_job(job, project, **variables):
    packages, *commands = re.findall(r"- run: (.*)", job)
    assert packages.startswith("sudo apt-get")
    for command in commands:
        run(project, "sh", "-c", command, **variables)
    assert "<testcase " in (project / "found/junit.xml").read_text()


def test_the_commands_of_the_github_jobs(url, new_project, tmp_path):
    """That of the docs, and that of a new project, which finds the first's objects in ccache."""
    project = copy_example(ROOT / "harness/example", tmp_path)
    replace_once(project / "CMakeLists.txt", 'REPRISE_URL ""', f'REPRISE_URL "{url}"')
    (job,) = fenced(ROOT / "docs/ci.md", "yaml")
    for shard in "12":
        run_job(job.replace("${{ matrix.shard }}", shard), project)
    job = (new_project / ".github/workflows/replays.yml").read_text()
    run_job(job, new_project, REPRISE_URL=url, REPRISE_TAG="")


def test_the_tutorial(prefix, tmp_path):
    page = (ROOT / "docs/tutorial.md").read_text()
    steps = re.findall(r"^(?:`(\S+)`\n\n)?```(\w*)\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
    printed = None
    for name, language, text in steps:
        if name:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        elif language == "sh":
            script = f"timeout --preserve-status 5 {text}" if "# opens the window" in text else text
            status = int("# exits 1" in text)
            printed = run(tmp_path, "sh", "-ec", script, status=status, REPRISE=prefix)
        else:
            assert (language, text) == ("text", printed)
    assert "0 tests failed out of 1\n" in printed
    assert (tmp_path / "mine.golden").is_file()


def write_score_checker(folder):
    page = ROOT / "docs/embedding.md"
    (source,), (build_file,) = fenced(page, "c"), fenced(page, "cmake")
    assert len(source.splitlines()) <= 30
    (folder / "score.c").write_text(source)
    return build_file


@pytest.mark.parametrize("language", ["C", "CXX"])
def test_the_score_checker(prefix, tmp_path, language):
    build_file = write_score_checker(tmp_path).replace("Score C", f"Score {language}")
    build_file += f"set_source_files_properties(score.c PROPERTIES LANGUAGE {language})\n"
    (tmp_path / "CMakeLists.txt").write_text(build_file)
    run(tmp_path, "cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    run(tmp_path, "cmake", "--build", "build")
    # A match of Classic pong is won at 7.
    won = REPLAYS / "pong/rules-1/computer.replay"
    assert run(tmp_path, "build/score", won) == "pong computer, rules 1: 7\n"
    tuning = base64.b64encode((ROOT / "assets/pong/rules/1/game.json").read_bytes()).decode()
    carrying = f"game pong\nfile assets/pong/game.json {tuning}\n"
    (tmp_path / "sly.replay").write_text(won.read_text().replace("game pong\n", carrying))
    assert "other assets" in run(tmp_path, "build/score", "sly.replay", status=1)
    assert "absent.replay" in run(tmp_path, "build/score", "absent.replay", status=2)


def test_a_users_game_as_a_library(prefix, tmp_path):
    project = copy_example(prefix / "share/reprise/example", tmp_path)
    write_score_checker(project)
    replace_once(project / "CMakeLists.txt", "drizzle SOURCES", "drizzle LIBRARY SOURCES")
    with (project / "CMakeLists.txt").open("a") as build_file:
        build_file.write("add_executable(score score.c)\n")
        build_file.write("target_link_libraries(score PRIVATE drizzle-library)\n")
    run(project, "cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", "-DREPRISE_FRONTEND=OFF")
    run(project, "cmake", "--build", "build")
    replay = project / "replays/drizzle/shower.replay"
    traced = run(project, "build/bin/drizzle-headless", "trace", replay, "--fields", "game.score")
    score = traced.split(",")[-1]
    assert run(tmp_path, project / "build/score", replay) == f"drizzle shower, rules 1: {score}"
    exported = run(project, "nm", "--dynamic", "--defined-only", "-j", "build/lib/libdrizzle.so")
    assert [name for name in exported.split() if not name.startswith("reprise_")] == []
