"""The keyboard, the mouse, a gamepad, sound and the screen."""

import base64
import json
import subprocess

import pytest
from selenium.webdriver.common.keys import Keys
from visitor import inputs_of

# A pad in the standard layout, which stands in for the browser's own.
GAMEPAD = """
window.pad = {
  id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
  axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
};
navigator.getGamepads = () => [pad];
"""
PAD_A, PAD_RIGHT = 0, 15

# Notes the loudest sample that has gone to the speakers.
EAR = """
window.loudest = 0;
const create = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...values) {
  const node = create.apply(this, values);
  setTimeout(() => node.addEventListener("audioprocess", ({outputBuffer}) => {
    loudest = Math.max(loudest, ...outputBuffer.getChannelData(0));
  }));
  return node;
};
"""

CONTEXTS = """
window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor(...values) { super(...values); contexts.push(this); }
};
"""


def change_pad(visitor, *changes):
    for change in changes:
        visitor.driver.execute_script(f"pad.{change}; pad.timestamp++")
        visitor.wait_frames(2)


def tap(visitor, button):
    change_pad(
        visitor,
        f"buttons[{button}] = {{pressed: true, value: 1}}",
        f"buttons[{button}] = {{pressed: false, value: 0}}",
    )


def test_a_gamepad_alone_chooses_and_plays(visitor):
    visitor.before_each_page(GAMEPAD)
    visitor.open()
    visitor.value("dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}))")
    for button in (PAD_RIGHT, PAD_RIGHT, PAD_A):
        tap(visitor, button)
    visitor.wait_for_game()
    assert visitor.driver.current_url.endswith("#asteroids")
    tap(visitor, PAD_A)
    # SDL takes the first value that it hears of an axis for its place of rest.
    change_pad(visitor, "axes[0] = -0.05", "axes[0] = -1", "axes[0] = 0")
    assert inputs_of(visitor.download().read_text()) == [["-"], ["left"], ["-"]]


def test_the_keyboard_alone_goes_in_and_out(visitor):
    visitor.open()
    visitor.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RETURN)
    visitor.wait_for_game()
    assert visitor.driver.title == "Lilyhop · Reprise"
    visitor.press(Keys.ESCAPE)
    visitor.until(lambda: not visitor.is_in_game())
    assert visitor.value("document.activeElement.hash") == "#crossing"


def take_aim(visitor):
    """A key's leave to lock the pointer lasts seconds, so after a slow frame it takes a click."""
    visitor.wait_frames(1)
    if visitor.find("#hint").text == "Click to aim with the mouse":
        visitor.find("canvas").click()
    visitor.until("document.pointerLockElement?.id === 'canvas'")


def test_the_pointer_is_locked_to_aim_and_free_in_menus(visitor, headless):
    visitor.play("portals")
    take_aim(visitor)
    for x in (400, 420, 440, 460):
        event = {"type": "mouseMoved", "x": x, "y": 300}
        visitor.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)
        visitor.wait_frames(1)
    visitor.press(Keys.RETURN)
    visitor.until("document.pointerLockElement === null", frames=1)
    replay = visitor.download()
    assert any(
        word.startswith("look_x=") for line in inputs_of(replay.read_text()) for word in line
    )
    assert headless("verify", replay).returncode == 0


def test_losing_the_pointer_pauses(visitor):
    visitor.play("portals")
    take_aim(visitor)
    visitor.value("document.exitPointerLock()")
    visitor.until("document.pointerLockElement === null")
    visitor.wait_frames(2)
    assert not visitor.find("#hint").is_displayed()
    # Enter would pause a play that had gone on, and then there would be no aiming.
    visitor.press(Keys.RETURN)
    take_aim(visitor)


def test_sound_starts_with_the_first_gesture(visit):
    visitor = visit("--autoplay-policy=document-user-activation-required")
    visitor.before_each_page(EAR)
    visitor.open("pong")
    visitor.wait_for_game()
    visitor.wait_frames(5)
    assert "for sound" in visitor.find("#hint").text
    assert visitor.value("loudest") == 0
    visitor.press(Keys.RETURN)
    visitor.until("loudest > 0.05")
    visitor.until(lambda: not visitor.find("#hint").is_displayed(), frames=1)
    assert visitor.errors() == []


@pytest.mark.parametrize("browser", ["firefox"], indirect=True)
def test_with_no_audio_device_the_prompt_for_sound_leaves_all_the_same(visitor):
    visitor.before_each_page(CONTEXTS)
    visitor.open("pong")
    visitor.wait_for_game()
    assert "for sound" in visitor.find("#hint").text
    visitor.press(Keys.SHIFT)  # which is no gesture
    assert "for sound" in visitor.find("#hint").text
    visitor.press(Keys.RETURN)
    visitor.wait_frames(2)
    assert not visitor.find("#hint").is_displayed()
    assert visitor.value("contexts.at(-1).state") == "suspended"


@pytest.mark.parametrize("ending", ["mp3", "flac"])
def test_a_carried_tune_is_heard(visitor, tmp_path, ending):
    """Nothing else sounds in this level, which has no music of the game's."""
    command = f"ffmpeg -v error -f lavfi -i sine=440:d=1 -af volume=6 {tmp_path}/mine.{ending}"
    subprocess.run(command.split(), check=True)
    level = {"map": "meadow.txt", "state": {"music": "mine", "allowed_ticks": 9000}}
    files = {
        "own.json": json.dumps(level).encode(),
        f"assets/platformer/music/mine.{ending}": (tmp_path / f"mine.{ending}").read_bytes(),
    }
    lines = "".join(
        f"file {name} {base64.b64encode(data).decode()}\n" for name, data in files.items()
    )
    replay = tmp_path / "tune.replay"
    replay.write_text(f"reprise-replay 1\ngame platformer\nlevel ./own.json\n{lines}3000 -\n")
    visitor.before_each_page(EAR)
    visitor.open()
    visitor.press(Keys.SHIFT)
    visitor.upload(replay)
    visitor.wait_for_game()
    visitor.find("canvas").click()
    visitor.until("loudest > 0.15", frames=1)


def test_full_screen_and_its_setting_follow_each_other(visit):
    visitor = visit(sharp=True)
    fits = "canvas.width === innerWidth && canvas.height === canvas.clientHeight"
    visitor.play("asteroids")
    visitor.click("fullScreen")
    visitor.until(f"document.fullscreenElement !== null && canvas.height === innerHeight && {fits}")
    visitor.until(lambda: visitor.stored_json("settings.json").get("full_screen"))
    visitor.value("document.exitFullscreen()")
    visitor.until(f"canvas.height < innerHeight && {fits}")
    visitor.until(lambda: visitor.stored_json("settings.json")["full_screen"] is False)
