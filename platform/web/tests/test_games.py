"""The games play in the browser, and what is recorded there verifies natively."""

import pytest
from PIL import ImageChops, ImageStat
from selenium.webdriver.common.keys import Keys
from visitor import GAMES, REAL_CLOCK, SITE, Visitor, in_every_browser, inputs_of, ticks_of

FRAMES = SITE.parent / "frames"


@in_every_browser
def test_a_play_by_keys_verifies_natively(visit, headless):
    visitor = visit(clock=REAL_CLOCK)
    visitor.open()
    visitor.find("a[href='#asteroids']").click()
    visitor.wait_for_game()
    visitor.press(Keys.RETURN)
    for key in (Keys.LEFT, Keys.UP, Keys.SPACE, Keys.RIGHT):
        visitor.hold(key, 8)
    visitor.wait_ticks(180)
    replay = visitor.download()

    held = [words for words in inputs_of(replay.read_text()) if words != ["-"]]
    assert held == [["left"], ["thrust"], ["fire"], ["right"]]
    result = headless("verify", replay)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines()[-1] == "1 passed, 0 failed"

    replay.write_text(replay.read_text().replace(" thrust", " -"))
    assert headless("verify", replay).returncode == 1
    assert visitor.errors() == []


# Notes, at each download, whether the page has come back to its event loop since the last one.
DOWNLOAD_TASKS = """
window.inOwnTask = [];
let fresh = true;
const click = HTMLAnchorElement.prototype.click;
HTMLAnchorElement.prototype.click = function () {
  inOwnTask.push(fresh);
  fresh = false;
  setTimeout(() => (fresh = true));
  click.call(this);
};
"""


def test_a_replay_and_its_golden_are_downloaded_one_after_the_other(visitor):
    visitor.before_each_page(DOWNLOAD_TASKS)
    visitor.play("asteroids")
    visitor.download()
    assert visitor.value("inOwnTask") == [True, True]


def test_the_shelf_has_every_game(visitor):
    visitor.open()
    links = visitor.value("[...document.querySelectorAll('#games a')].map((a) => a.hash.slice(1))")
    assert len(GAMES) >= 14
    assert sorted(links) == GAMES
    visitor.until("[...document.images].every((image) => image.naturalWidth > 0)")


def difference(a, b):
    """The mean over all pixels and channels, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(a, b)).mean) / 3


@pytest.fixture(scope="module")
def visitor_of_all(browser, address, tmp_path_factory):
    """One page for all the games, so that each is also seen to follow another."""
    visitor = Visitor(browser, address, tmp_path_factory.mktemp("browser"), sharp=True)
    yield visitor
    visitor.leave()


@pytest.mark.parametrize("game", GAMES)
@in_every_browser
def test_a_game_draws_and_records(visitor_of_all, browser, headless, game):
    visitor = visitor_of_all
    visitor.open(game)
    visitor.wait_for_game()
    menu = visitor.picture()
    visitor.press(Keys.RETURN)
    visitor.hold(Keys.RIGHT, 2)
    visitor.wait_frames(7)
    frame = visitor.picture()
    FRAMES.mkdir(exist_ok=True)
    frame.save(FRAMES / f"{game}-{browser}.png")

    # Clear of the HUD and the hints, so that a scene that is missing cannot hide behind them.
    scene = frame.crop((frame.width // 4, frame.height // 4, *(n * 3 // 4 for n in frame.size)))
    colours = scene.getcolors(scene.width * scene.height)
    assert max(count for count, _ in colours) < 0.7 * scene.width * scene.height
    assert difference(frame, menu) > 5

    # While the pointer is locked, the page's buttons are out of its reach.
    visitor.press(Keys.RETURN)
    visitor.until("document.pointerLockElement === null")
    replay = visitor.download()
    assert f"game {game}\n" in replay.read_text()
    assert ticks_of(replay.read_text()) >= 50
    result = headless("verify", replay)
    assert (result.returncode, result.stderr) == (0, "")
    assert visitor.errors() == []


@in_every_browser
def test_the_console_is_really_watched(visitor_of_all):
    visitor = visitor_of_all
    visitor.open()
    visitor.value("console.error('planted')")
    (error,) = visitor.until(visitor.errors)
    assert "planted" in error
