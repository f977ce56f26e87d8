"""The examples in the docs work as they are shown."""

import json
import re

import pytest
from support import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
# These have games of their own, which test_package.py and test_guide.py build.
OWN_GAMES = [ROOT / "docs/tutorial.md", ROOT / "docs/guide.md"]


def blocks(page):
    return re.findall(r"^```\w*\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


def examples(start):
    pages = [page for page in PAGES if page not in OWN_GAMES]
    found = [(page, text) for page in pages for text in blocks(page) if re.match(start, text)]
    assert found
    return [pytest.param(text, id=page.stem) for page, text in found]


@pytest.mark.parametrize("text", examples("reprise-replay"))
def test_a_replay_holds(headless, tmp_path, text):
    (tmp_path / "shown.replay").write_text(text)
    result = headless("run", tmp_path / "shown.replay")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("text", examples(r'\{\n  "(game|prefab|reprise-bindings)"'))
def test_a_file_is_valid(headless, tmp_path, text):
    (tmp_path / "shown.json").write_text(text)
    game = json.loads(text).get("game", "asteroids")
    result = headless("check", tmp_path / "shown.json", "--game", game)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", [page for page in PAGES if "```grid" in page.read_text()])
def test_a_grid_is_valid(headless, tmp_path, page):
    for text in re.findall(r"^```grid\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL):
        (tmp_path / "shown.txt").write_text(text)
        result = headless("check", tmp_path / "shown.txt", "--game", page.stem)
        assert result.returncode == 0, result.stderr


def sample_levels():
    """The game, and the files of the level, of which the first is the one to play."""
    for page in PAGES:
        found = re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)
        tables = [text for kind, text in found if kind == "csv"]
        for kind, text in found:
            if kind == "grid":
                yield page.stem, {"shown.txt": text}
            elif text.startswith('{\n  "game"') and '"actors"' in text:
                yield json.loads(text)["game"], {"shown.json": text}
        if page.stem == "quest":
            yield "quest", dict(zip(["shown.csv", "shown.objects.csv"], tables, strict=True))
        elif tables:
            world = json.dumps({"game": page.stem, "course": "shown.csv", "actors": []})
            yield from ((page.stem, {"shown.json": world, "shown.csv": text}) for text in tables)


SAMPLES = [pytest.param(game, files, id=game) for game, files in sample_levels()]


@pytest.mark.parametrize(("game", "files"), SAMPLES)
@pytest.mark.sweep
def test_any_play_of_a_sample_level_can_be_blessed(headless, tmp_path, game, files):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    level = f"./{next(iter(files))}"
    result = headless("fuzz", game, "--level", level, "--ticks", 200000, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert "found nothing; 200000 ticks" in result.stdout


def test_the_samples_are_found():
    assert len({sample.id for sample in SAMPLES}) >= 12


def test_the_readme_shows_a_real_failure(headless, build, tmp_path, assets):
    _, replay, failure = blocks(ROOT / "README.md")
    (tmp_path / "turn.replay").write_text(replay)
    assert headless("bless", "turn.replay", cwd=tmp_path).returncode == 0
    laser = assets / "asteroids/prefabs/laser.json"
    laser.write_text(laser.read_text().replace('"ticks": 60', '"ticks": 90'))
    result = headless("verify", "turn.replay", "--assets", "assets", cwd=tmp_path)
    assert (result.stderr + result.stdout).replace(str(build), "build") == failure


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)$", path.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_every_game_has_a_page_and_a_picture(games):
    readme = (ROOT / "README.md").read_text()
    for game in games:
        assert f"(docs/games/{game}.md)" in readme
        assert f"(../images/{game}.png)" in (ROOT / f"docs/games/{game}.md").read_text()
        assert (ROOT / "assets" / game / "picture.png").is_file()
