"""What the page fetches, what it keeps, and what it says when something is missing."""

import re

from selenium.webdriver.common.keys import Keys
from visitor import HELD_CLOCK


def large_files(visitor):
    return sorted(re.findall(r"/(\w+)-\w+\.(?:bin|wasm)\b", " ".join(visitor.fetched())))


def test_a_game_is_fetched_when_it_is_chosen(visitor):
    visitor.open()
    assert large_files(visitor) == []
    visitor.play("maze")
    assert large_files(visitor) == ["common", "maze", "reprise"]
    visitor.play("pong")
    assert large_files(visitor) == ["common", "maze", "pong", "reprise"]
    assert all(url.startswith(visitor.address) for url in visitor.fetched())


def test_the_page_leads_to_the_notices(visitor):
    visitor.open()
    visitor.find("footer a").click()
    text = visitor.until("document.querySelector('pre')?.textContent")
    assert all(f"=\n{name}" in text for name in ("Emscripten", "musl", "SDL2\n", "Jansson"))
    visitor.errors()  # a page of text names no icon, so the browser asks for one in vain


def test_loading_shows_its_progress(visitor):
    visitor.open()
    visitor.driver.set_network_conditions(latency=0, throughput=1_000_000)
    visitor.find("a[href='#maze']").click()
    visitor.until("!loading.hidden && progress.value > 0.1 && progress.value < 0.9")
    assert visitor.find("#loading-label").text == "Loading Last Light"
    visitor.wait_for_game()
    assert not visitor.find("#loading").is_displayed()


def test_settings_scores_and_recordings_outlast_the_browser(visit, headless):
    first = visit()
    first.play("crossing")
    first.press(Keys.UP)
    first.wait_ticks(60)
    first.click("settings")
    first.press(Keys.LEFT)
    first.find("#leave").click()
    scores = first.until(lambda: first.stored_json("scores.json"))
    assert first.stored_json("settings.json")["music_volume"] == 70
    first.leave()

    second = visit()
    second.open()
    second.click("recordings")
    second.until("recordings.open")
    second.find("#recordings li button:last-child").click()
    assert headless("verify", second.downloaded()).returncode == 0
    second.find("#recordings form button").click()

    # A play that scores nothing would be the best, had the earlier one been lost.
    second.play("crossing")
    second.click("settings")
    second.press(Keys.LEFT)
    second.find("#leave").click()
    second.until(lambda: second.stored_json("settings.json")["music_volume"] == 60)
    assert second.stored_json("scores.json") == scores
    assert second.errors() == []


def test_two_tabs_keep_each_others_recordings(visitor):
    visitor.open("maze")
    visitor.wait_for_game()
    first = visitor.driver.current_window_handle
    visitor.driver.switch_to.new_window("tab")
    visitor.before_each_page(HELD_CLOCK)
    visitor.play("pong")
    visitor.wait_ticks(60)
    visitor.driver.close()
    visitor.driver.switch_to.window(first)
    visitor.press(Keys.RETURN)
    visitor.until(lambda: any("maze" in path for path in visitor.stored(".replay")))
    assert any("pong" in path for path in visitor.stored(".replay"))


def test_with_no_storage_it_says_so_and_plays(visitor, headless):
    visitor.before_each_page("indexedDB.open = () => { throw new Error('denied'); };")
    visitor.open("asteroids")
    visitor.wait_for_game()
    assert "is not keeping your plays, scores and settings (denied)" in visitor.notice()
    visitor.press(Keys.RETURN)
    visitor.wait_frames(3)
    assert headless("verify", visitor.download()).returncode == 0


def test_with_no_webgl2_it_says_so(visit):
    visitor = visit("--disable-webgl2")
    visitor.open()
    assert "need WebGL2" in visitor.notice()
    visitor.find("a[href='#pong']").click()
    assert "need WebGL2" in visitor.notice()
    assert large_files(visitor) == []


def test_a_link_to_no_game_says_so(visitor):
    visitor.open("snooker")
    assert visitor.notice() == 'No game is called "snooker".'


def test_a_failed_fetch_is_named_and_can_be_tried_again(visit, hosted):
    visitor = visit()
    bundle = next(hosted.glob("data/quest-*.bin"))
    aside = bundle.rename(bundle.with_suffix(".aside"))
    try:
        visitor.open("quest")
        assert f"{bundle.name} did not load: the server answered 404" in visitor.notice()
    finally:
        aside.rename(bundle)
    visitor.until("loading.hidden")
    visitor.find("a[href='#quest']").click()
    visitor.wait_for_game()
