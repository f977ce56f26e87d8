"""Screenshots, and what the real window shows of a replay."""

import numpy as np
import pytest
from PIL import Image
from support import write_replay

pytestmark = pytest.mark.sweep

WIDTH, HEIGHT = 1024, 768

# The paddle is at x 46. It starts at y 416, and each tick moves it 10 down.
DOWN = "game pong\nlevel solo\n20 down\n40 -\n"


@pytest.fixture
def down(tmp_path):
    return write_replay(tmp_path / "down.replay", DOWN)


def screenshot(desk, replay, *arguments):
    path = desk.folder / "shots/shot.png"
    assert desk.run("--replay", replay, "--screenshot", path, *arguments) == (0, "")
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"))


def rows_that_differ(a, b, x):
    rows = np.flatnonzero(np.abs(a[:, x].astype(int) - b[:, x]).max(axis=1) > 64)
    return rows.min(), rows.max() + 1


def test_a_screenshot_shows_its_tick_and_needs_no_display(desk, down):
    first = screenshot(desk, down, "--tick", 0)
    last = screenshot(desk, down)
    assert first.shape == (HEIGHT, WIDTH, 3)
    # From the top of the paddle, which is 90 high, to its bottom 200 further down.
    assert rows_that_differ(first, last, 46) == pytest.approx((416 - 45, 616 + 45), abs=6)
    assert np.array_equal(screenshot(desk, down, "--tick", 60), last)
    assert not np.array_equal(screenshot(desk, down, "--overlay"), last)
    assert not desk.user.exists()


def test_a_screenshot_is_the_same_on_a_small_display_and_shows_no_window(desk, down):
    without = screenshot(desk, down)
    display = desk.add_display()
    assert np.array_equal(screenshot(desk, down), without)
    assert display.newly_shown_window() is None


def test_a_display_without_opengl_stops_a_window_but_not_a_screenshot(desk, down):
    without = screenshot(desk, down)
    desk.add_display(flags=["-extension", "GLX"])
    assert np.array_equal(screenshot(desk, down), without)
    status, errors = desk.run("pong")
    assert (status, errors.startswith("OpenGL 3.3 is needed")) == (2, True)


def test_a_replay_plays_to_its_end_in_the_window(desk, down):
    first = screenshot(desk, down, "--tick", 0)
    last = screenshot(desk, down)
    display = desk.add_display(WIDTH // 2, HEIGHT // 2)
    program = desk.open("--replay", down)
    program.resize(WIDTH // 2, HEIGHT // 2)

    # The player's bar takes 104 of 720 from the bottom. The paddle is compared with the court.
    def has_paddle(picture, y, scale, left=0):
        row = picture[round((y + 20) * scale)].astype(int)
        paddle, court = (row[round(left + x * scale)].sum() for x in (46, 80))
        return paddle > 2 * court > 0

    assert has_paddle(first, 416, 1) and not has_paddle(first, 616, 1) and has_paddle(last, 616, 1)
    scale = (1 - 104 / 720) / 2
    left = (WIDTH / 2 - WIDTH * scale) / 2
    program.wait_for(lambda: has_paddle(display.picture(), 616, scale, left), "the paddle")
    assert program.quit() == (0, "")
    assert not (desk.user / "recordings").exists()


def lit_box(picture):
    """Left, top, right and bottom of what is not black."""
    lit = picture.max(axis=2) > 0
    columns, rows = np.flatnonzero(lit.any(axis=0)), np.flatnonzero(lit.any(axis=1))
    return (columns[0], rows[0], columns[-1] + 1, rows[-1] + 1) if lit.any() else None


def test_a_resized_window_keeps_the_games_shape_between_black_bars(desk):
    display = desk.add_display(640, 480)
    program = desk.open("pong")
    # The bottom of the window is left out, since the controls show there at first.
    for size, box in [((640, 240), (160, 0, 480, 150)), ((320, 480), (0, 120, 320, 300))]:
        program.resize(*size)
        program.wait_for(
            lambda box=box: lit_box(display.picture()[: box[3]]) == box, f"a picture at {box}"
        )
    assert program.quit() == (0, "")
