"""Someone at a browser: what they do on the page, and what they can see of it."""

import io
import json
import time
from pathlib import Path

import pytest
from browsers import BROWSERS
from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

ROOT = Path(__file__).resolve().parents[3]
SITE = ROOT / "build-web/site"
GAMES = sorted(path.parent.name for path in (ROOT / "assets").glob("*/game.json"))
PATIENCE_SECONDS = 90

# A test without this runs in Chromium alone.
in_every_browser = pytest.mark.parametrize("browser", BROWSERS, indirect=True)

# The page gets a frame only when a test waits for one, and each seems to take a tenth of a second.
# On a busy machine, real frames would starve the test, and be taken for stalls that step nothing.
HELD_CLOCK = """
{
  const waiting = new Map();
  let count = 0, time = 0;
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => (waiting.set(++count, callback), count);
  window.cancelAnimationFrame = (number) => waiting.delete(number);
  window.nextFrame = (done) => request(() => {
    request(() => {
      time += 100;
      for (const [number, callback] of [...waiting]) if (waiting.delete(number)) callback(time);
    });
    request(done);
  });
}
"""
REAL_CLOCK = "window.nextFrame = (done) => requestAnimationFrame(done);"

STORED_FILES = """
const [name, done] = arguments;
const request = indexedDB.open(name ?? `reprise ${new URL(".", location).pathname}`);
request.onsuccess = () => {
  const rows = request.result.transaction("files").objectStore("files").getAll();
  rows.onsuccess = () =>
    done(rows.result.map((row) => [row.path, new TextDecoder().decode(row.bytes)]));
};
"""


def inputs_of(replay_text):
    """The words after the count on each line of inputs, without repeats in a row."""
    held = []
    for words in map(str.split, replay_text.splitlines()):
        if words and words[0].isdigit() and held[-1:] != [words[1:]]:
            held.append(words[1:])
    return held


def ticks_of(replay_text):
    return sum(int(line.split()[0]) for line in replay_text.splitlines() if line[:1].isdigit())


class Visitor:
    database = None  # the name of the IndexedDB, if not the collection's

    def __init__(self, browser, address, folder, *flags, sharp=False, clock=HELD_CLOCK):
        self.address = address
        self.downloads = folder / "downloads"
        self.downloads.mkdir(exist_ok=True)
        self.browser = BROWSERS[browser](folder, self.downloads, sharp, flags)
        self.driver = self.browser.driver
        self.driver.set_script_timeout(PATIENCE_SECONDS)
        self.before_each_page(clock)

    def leave(self):
        if self.driver is not None:
            self.browser.quit()
        self.driver = None

    def errors(self):
        """The console's errors since the last call. WebGL reports its own as warnings."""
        return self.browser.errors()

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def before_each_page(self, script):
        self.browser.before_each_page(script)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def until(self, condition, frames=0):
        """Waits for a function, or an expression in the page, to be true, and returns its value.

        So many frames pass between two looks.
        """
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := condition() if callable(condition) else self.value(condition)):
            assert time.monotonic() < deadline, (
                condition,
                self.find("#notice").text,
                self.errors(),
            )
            time.sleep(0.1)
            self.wait_frames(frames)
        return value

    def wait_frames(self, count):
        self.driver.execute_async_script(
            "let [left, done] = arguments;"
            "(function next() { left-- > 0 ? nextFrame(next) : done(); })();",
            count,
        )

    def open(self, game=""):
        self.driver.get(self.address + (f"#{game}" if game else ""))
        # Within one page, the game that was open goes only when the event has come.
        self.wait_frames(1)
        self.until("document.querySelector('#games a') !== null")

    def wait_for_game(self):
        self.until("document.body.classList.contains('playing')")
        self.wait_frames(1)

    def play(self, game):
        """Follows a link to a game, and chooses Play."""
        self.open(game)
        self.wait_for_game()
        self.press(Keys.RETURN)

    def hold(self, key, frames):
        webdriver.ActionChains(self.driver, duration=0).key_down(key).perform()
        self.wait_frames(frames)
        webdriver.ActionChains(self.driver, duration=0).key_up(key).perform()

    def press(self, *keys):
        for key in keys:
            self.hold(key, 0)
            self.wait_frames(1)

    def click(self, action):
        self.find(f"#{'theatre' if self.is_in_game() else 'shelf'} [data-does={action}]").click()
        self.wait_frames(1)

    def is_in_game(self):
        return self.value("document.body.classList.contains('playing')")

    def notice(self):
        """Reads the page's message, and closes it."""
        self.until("document.getElementById('notice').open")
        text = self.find("#notice-text").text
        self.find("#notice button").click()
        self.wait_frames(1)
        return text

    def picture(self):
        return Image.open(io.BytesIO(self.find("canvas").screenshot_as_png)).convert("RGB")

    def fetched(self):
        return self.value("performance.getEntriesByType('resource').map((entry) => entry.name)")

    def stored(self, ending=""):
        """The text of the files in IndexedDB, by path."""
        files = self.driver.execute_async_script(STORED_FILES, self.database)
        return {path: text for path, text in files if path.endswith(ending)}

    def stored_json(self, name):
        return json.loads(self.stored().get(f"/user/{name}", "{}"))

    def wait_ticks(self, count):
        """Waits until a play has recorded so many."""

        def recorded():
            replays = self.stored(".replay").values()
            return any(ticks_of(text) >= count for text in replays)

        self.until(recorded, frames=2)

    def downloaded(self):
        """Waits for a replay and its golden, and returns the replay."""
        files = self.downloads.iterdir
        self.until(lambda: sorted(path.suffix for path in files()) == [".golden", ".replay"])
        return next(self.downloads.glob("*.replay"))

    def download(self):
        for path in self.downloads.iterdir():
            path.unlink()
        self.click("download")
        return self.downloaded()

    def upload(self, *paths):
        self.find("#upload").send_keys("\n".join(map(str, paths)))

    def drop(self, *paths):
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            event = {"type": step, "x": 300, "y": 300, "data": data}
            self.driver.execute_cdp_cmd("Input.dispatchDragEvent", event)
