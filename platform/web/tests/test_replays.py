"""Replays that are brought to the page. Taking one over shows that it was really played."""

import base64
import re
import shutil

import pytest
from selenium.webdriver.common.keys import Keys
from visitor import ROOT, in_every_browser, inputs_of

HEADER = "reprise-replay 1\ngame asteroids\n"


def take_over_at_the_end(visitor):
    visitor.wait_for_game()
    visitor.press(Keys.END, "t")
    return visitor.download()


@pytest.mark.parametrize("way", ["upload", "drop"])
def test_a_replay_plays(visitor, headless, tmp_path, way):
    replay = tmp_path / "my turn é.replay"
    replay.write_text(f"{HEADER}seed 77\n30 right\n45 thrust fire\n")
    assert headless("bless", replay).returncode == 0
    visitor.open()
    getattr(visitor, way)(replay, replay.with_suffix(".golden"))
    continued = take_over_at_the_end(visitor)
    assert "seed 77\n" in continued.read_text()
    assert inputs_of(continued.read_text())[:2] == inputs_of(replay.read_text())
    assert headless("verify", continued).returncode == 0


def test_a_replay_from_notepad_finds_its_level_in_another_letter_case(visitor, headless, tmp_path):
    level = base64.b64encode(
        (ROOT / "assets/asteroids/rules/1/levels/rings.json").read_bytes()
    ).decode()
    text = f"Reprise-Replay 1\nGAME Asteroids\nfile Own/Mine.JSON {level}\nlevel own\\mine.json\n"
    replay = tmp_path / "typed.replay"
    replay.write_text(f"{text}40 Left", encoding="utf-16", newline="\r\n")
    visitor.open()
    visitor.upload(replay)
    visitor.until("location.hash === '#asteroids'")
    continued = take_over_at_the_end(visitor)
    assert "Mine.JSON" in continued.read_text()
    assert headless("verify", continued).returncode == 0


@in_every_browser
def test_a_packed_replay_brings_its_level_and_takes_it_away_again(visitor, headless, tmp_path):
    own = tmp_path / "own"
    own.mkdir()
    shutil.copyfile(ROOT / "assets/asteroids/rules/1/levels/rings.json", own / "mine.json")
    (own / "play.replay").write_text(f"{HEADER}level ./mine.json\n40 left\n")
    packed = tmp_path / "packed.replay"
    assert headless("pack", own / "play.replay", "-o", packed).returncode == 0
    shutil.rmtree(own)

    visitor.play("pong")
    visitor.upload(packed)
    visitor.until("location.hash === '#asteroids'")
    continued = take_over_at_the_end(visitor)
    assert "mine.json" in continued.read_text()
    result = headless("verify", continued)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (f"{HEADER}30 <b>jump</b>\n", ":3: .*<b>jump</b>"),
        ("reprise-replay 1\ngame snooker\n", ":2: .*snooker"),
        ("<h1>no replay</h1>", ":1: "),
    ],
)
def test_a_bad_replay_is_named_as_text_and_the_play_goes_on(visitor, tmp_path, text, told):
    bad = tmp_path / "<i>bad.replay"
    bad.write_text(text)
    visitor.play("maze")
    visitor.upload(bad)
    assert re.match(f"<i>bad.replay{told}", visitor.notice())
    assert visitor.value("document.getElementById('notice-text').children.length") == 0
    assert "game maze\n" in visitor.download().read_text()
