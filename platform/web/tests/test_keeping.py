"""No reload, other tab or other replay costs a visitor a play, a score or a setting."""

import pytest
from selenium.webdriver.common.keys import Keys
from visitor import HELD_CLOCK, inputs_of

OTHER = "reprise-replay 1\ngame asteroids\nseed 77\n30 right\n"


def hop(visitor):
    """Starts Lilyhop, and scores 10."""
    visitor.play("crossing")
    visitor.press(Keys.UP)
    visitor.wait_frames(2)


def stored_scores(visitor):
    entries = visitor.stored_json("scores.json").get("scores", [])
    return [(entry["game"], entry["score"]) for entry in entries]


def reload(visitor):
    visitor.driver.refresh()
    visitor.wait_for_game()


def new_tab(visitor):
    visitor.driver.switch_to.new_window("tab")
    visitor.before_each_page(HELD_CLOCK)
    return visitor.driver.current_window_handle


@pytest.mark.parametrize(
    ("browser", "paused"),
    [("chromium", True), ("chromium", False), ("firefox", False)],
    indirect=["browser"],
)
def test_a_reload_keeps_the_score(visitor, paused):
    hop(visitor)
    if paused:
        visitor.press(Keys.RETURN)
    reload(visitor)
    assert stored_scores(visitor) == [("crossing", 10)]
    assert len(visitor.stored(".replay")) == 2


def test_a_reload_is_asked_about_only_with_a_play_to_lose(visitor):
    objects = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    visitor.open("crossing")
    visitor.wait_for_game()
    assert not visitor.value(objects)
    hop(visitor)
    assert visitor.value(objects)


def test_another_games_replay_is_shown_and_downloaded_while_the_play_waits(
    visitor, headless, tmp_path
):
    other = tmp_path / "other.replay"
    other.write_text(OTHER)
    hop(visitor)
    visitor.upload(other)
    visitor.until("location.hash === '#asteroids'")
    shown = visitor.download()
    assert (shown.name, inputs_of(shown.read_text())) == ("other.replay", [["right"]])
    assert headless("verify", shown).returncode == 0

    # Taking over is asked about, and the answer in focus is no. Then the replay is closed.
    visitor.press("t", Keys.RETURN, Keys.ESCAPE)
    assert visitor.driver.current_url.endswith("#crossing")
    visitor.press(Keys.RETURN, Keys.DOWN)
    held = [words for words in inputs_of(visitor.download().read_text()) if words != ["-"]]
    assert held == [["up"], ["down"]]


@pytest.mark.parametrize("way", ["link", "back"])
def test_going_back_to_the_games_asks_first(visitor, way):
    visitor.open()
    hop(visitor)
    for answer in ([Keys.RETURN], [Keys.DOWN, Keys.RETURN]):
        assert visitor.is_in_game()
        visitor.driver.execute_async_script(
            "addEventListener('hashchange', () => arguments[0](), {once: true});"
            + ("leave.click()" if way == "link" else "history.back()")
        )
        assert visitor.driver.current_url.endswith("#crossing")
        visitor.press(*answer)
    visitor.until(lambda: not visitor.is_in_game())


def test_two_tabs_keep_each_others_settings_and_scores(visitor):
    # Tabs side by side, or played by gamepad, get no focus event.
    deaf = "addEventListener('focus', (event) => event.stopImmediatePropagation());"
    visitor.before_each_page(deaf)
    visitor.open("crossing")
    visitor.wait_for_game()
    first = visitor.driver.current_window_handle

    new_tab(visitor)
    visitor.open("crossing")
    visitor.wait_for_game()
    visitor.press(Keys.DOWN, Keys.DOWN, Keys.RIGHT, Keys.UP, Keys.UP, Keys.RETURN, Keys.UP)
    visitor.wait_frames(2)
    visitor.click("settings")
    visitor.press(Keys.LEFT)
    visitor.until(lambda: visitor.stored_json("settings.json").get("music_volume") == 70)

    visitor.driver.switch_to.window(first)
    visitor.press(Keys.RETURN, Keys.UP)
    visitor.wait_frames(2)
    visitor.click("settings")
    visitor.press(Keys.DOWN, Keys.RIGHT)
    visitor.until(lambda: visitor.stored_json("settings.json")["sound_volume"] == 90)
    assert visitor.stored_json("settings.json")["music_volume"] == 70
    levels = {entry["level"] for entry in visitor.stored_json("scores.json")["scores"]}
    assert levels == {"lane", "bypass"}


def test_a_recording_that_another_tab_prunes_is_saved_again(visitor):
    hop(visitor)
    visitor.press(Keys.RETURN)
    paths = visitor.until(lambda: [path for path in visitor.stored() if "/recordings/" in path])
    visitor.driver.execute_async_script(
        """
        const [removed, done] = arguments;
        const name = `reprise ${new URL(".", location).pathname}`;
        indexedDB.open(name).onsuccess = ({target}) => {
          const transaction = target.result.transaction("files", "readwrite");
          for (const path of removed) transaction.objectStore("files").delete(path);
          transaction.oncomplete = () =>
            done(new BroadcastChannel(name).postMessage({written: [], removed}));
        };
        """,
        paths,
    )
    visitor.until(lambda: set(paths) <= set(visitor.stored()))
