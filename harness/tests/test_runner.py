"""Tumblescale: slopes tick by tick, courses that are wrong, and a user's own pieces."""

import json
import math
import re
import shutil
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image
from support import ASSETS, REPLAYS, ROOT, bless, final_hash, replace_once, trace, write_replay

HILL = REPLAYS / "runner/rules/hill.csv"
HERO = ["player.hero.angle", "player.hero.speed", "player.hero.grounded"]


def stage(folder, rows, inputs="1 -", **keys):
    (folder / "course.csv").write_text(rows)
    (folder / "level.json").write_text(json.dumps({"course": "course.csv", "actors": [], **keys}))
    return write_replay(folder / "play.replay", f"game runner\nlevel ./level.json\n{inputs}\n")


def on_hill(folder, x, y, speed, inputs):
    hero = {"transform": {"x": x, "y": y}, "hero": {"speed": speed}}
    return stage(folder, HILL.read_text(), inputs, actors=[{"prefab": "hero", "components": hero}])


def sine(row):
    return math.sin(math.radians(float(row["player.hero.angle"])))


def bake(path, *flags):
    command = [sys.executable, "-B", ROOT / "assets/tools/bake.py", path, *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def angles_of(path):
    """In degrees from -180 to 180, and NaN where it is not solid."""
    pixels = np.asarray(Image.open(path).convert("RGBA")).astype(int)
    degrees = (pixels[..., 1] * 256 + pixels[..., 2]) * 360 / 65536
    return np.where(pixels[..., 0] == 0, (degrees + 180) % 360 - 180, np.nan)


@pytest.fixture
def hill(tmp_path):
    """Black on white, as from a paint program: 60 high and 400 wide, on a base of 40."""
    y, x = np.indices((100, 400)) + 0.5
    ground = y > 60 - 60 * np.sin(np.pi * x / 400) ** 2
    Image.fromarray(np.where(ground, 0, 255).astype(np.uint8)).save(tmp_path / "hill.png")
    assert bake(tmp_path / "hill.png").returncode == 0
    return write_replay(tmp_path / "hill.replay", "game runner\nlevel ./hill.json\n400 right\n")


@pytest.mark.parametrize(
    ("start", "button", "slope", "friction"),
    [
        ((250, 512, 6), "-", 0.125, 0.046875),
        ((780, 768, -12), "-", 0.125, 0.046875),
        ((250, 512, 6), "down", 0.3125, 0.0234375),
        ((780, 768, -12), "down", 0.078125, 0.0234375),
    ],
)
def test_a_slope_gives_and_takes_speed(headless, tmp_path, start, button, slope, friction):
    rows = trace(headless, on_hill(tmp_path, *start, f"50 {button}"), *HERO)
    assert max(map(sine, rows)) > 0.6
    for before, after in pairwise(rows):
        gain = float(after["player.hero.speed"]) - float(before["player.hero.speed"])
        wanted = slope * sine(before) - math.copysign(friction, start[2])
        assert gain == pytest.approx(wanted, abs=1e-4)


def test_a_jump_leaves_along_the_normal(headless, tmp_path):
    fields = [*HERO, "player.hero.velocity.x", "player.hero.velocity.y"]
    *_, before, after = trace(headless, on_hill(tmp_path, 250, 512, 6, "45 -\n1 jump"), *fields)
    speed, sin = float(before["player.hero.speed"]), sine(before)
    cos = math.sqrt(1 - sin**2)
    assert sin > 0.5
    assert [float(after[field]) for field in fields[-2:]] == pytest.approx(
        [speed * cos + 6.5 * sin, speed * sin - 6.5 * cos + 0.21875], abs=1e-3
    )


@pytest.mark.parametrize("level", ["coast", "aqueduct", "aurora", "flat"])
@pytest.mark.sweep
def test_one_button_clears_no_level(headless, replay, level):
    for button in ("-", "left", "right", "down", "jump"):
        write_replay(
            replay, f"game runner\nlevel {level}\n20000 {button}\nexpect game.cleared == 0\n"
        )
        assert headless("run", replay).returncode == 0, button


def late_play(build, *flags, delay=15):
    command = [build / "bin/reprise-bot", "runner", "--delay", str(delay), *flags]
    return subprocess.check_output(command, text=True)


@pytest.mark.parametrize("level", ["coast", "aqueduct", "aurora"])
def test_a_slow_player_clears_each_act_of_classic(build, level):
    for delay in (14, 15, 16):
        play = late_play(build, "--rules", "1", "--level", level, "--cleared", "1", delay=delay)
        assert play.endswith("expect game.cleared == 1\n"), delay


@pytest.mark.parametrize(("skill", "acts"), [("easy", 6), ("normal", 1)])
@pytest.mark.sweep
def test_a_slow_player_wins_on_easy_and_clears_an_act_on_normal(build, skill, acts):
    play = late_play(build, "--option", f"skill={skill}", "--cleared", str(acts))
    assert play.endswith(f"expect game.cleared == {acts}\n")


def test_classics_rules_hold_under_rules_2(headless, assets, tmp_path):
    """Two are staged in Classic's first act, and take a copy of it. One of them gets to its place
    by a long way over hills, which `climb` would change."""
    rules = shutil.copytree(REPLAYS / "runner/rules", tmp_path / "rules")
    for ending in ("json", "csv"):
        shutil.copy(ASSETS / f"runner/rules/1/levels/coast.{ending}", rules)
    paths = list(rules.glob("*.replay"))
    for path in paths:
        text = (
            path.read_text().replace("rules 1\n", "").replace("level coast", "level ./coast.json")
        )
        path.write_text(text.replace("game runner\n", "game runner\nrules 2\n"))
    assert len(paths) >= 40
    far = (rules / "rising_over_a_pipe.replay").rename(rules / "far.txt")
    bless(headless, rules, "--golden", tmp_path / "golden")
    replace_once(assets / "runner/game.json", '"climb": 2', '"climb": 0')
    assert headless("run", far, "--assets", assets).returncode == 0


def test_a_new_life_is_rid_of_drops(headless, tmp_path):
    """The spikes end the life at tick 46, and the next begins at 136. The drop flies until 151."""
    rows = "what,x,y,scale,mirrored,solid,count,dx\nflat,0,512,,,,4,256\nspikes,394,512\n"
    hero = {"transform": {"x": 100, "y": 512}, "hero": {"speed": 6}}
    kettle = {"transform": {"x": 40, "y": 512}, "temper": {"lobs": "slow"}}
    actors = [{"prefab": "hero", "components": hero}, {"prefab": "kettle", "components": kettle}]
    slow = {"prefab": "drop", "components": {"lobbed": {"flight_ticks": 120}}}
    replay = stage(tmp_path, rows, "140 right", actors=actors, prefabs={"slow": slow})
    for tick, left in ((135, True), (136, False)):
        actors = json.loads(headless("dump", replay, "--tick", tick).stdout)["actors"]
        assert any("lobbed" in actor["components"] for actor in actors) == left


@pytest.mark.parametrize(
    ("rows", "keys", "error"),
    [
        ("hil,0,0", {}, r'course\.csv:3:1: "hil" is not ring, a prefab'),
        ("flat,0,ten", {}, r"course\.csv:3:3: .*ten"),
        ("flat,29900,0", {}, r"course\.csv:3:2: this reaches outside the course"),
        ("flat,0,0,0", {}, r"course\.csv:3:4: "),
        ("flat,0,0,,,side", {}, r'course\.csv:3:6: unknown solidity "side"'),
        ("ring,0,0,,,,512\nring,0,0,,,,512\nring,9,9", {}, r"course\.csv:5:1: too many rings"),
        ("hero,9,9", {}, r'course\.csv:3:1: a level has only one "player"'),
        ("ring,0,0", {}, r"course\.csv:1:1: a course needs a piece"),
        ("flat,0,0", {"backdrop": "moon"}, r"level\.json:1: backdrop: unknown backdrop"),
        ("flat,0,0", {"look": "moon"}, r"level\.json:1: look: unknown look"),
        ("a,0,0", {"pieces": {"a": {"collision": "a.png"}}}, r'a\.collision: there is no file "a'),
        ("a,0,0", {"pieces": {"a": {"collision": "course.csv"}}}, r"course\.csv: .*picture"),
        ("flat,0,0", {"pieces": {"spring": {}}}, r"pieces\.spring: a course takes this name"),
    ],
)
def test_a_bad_course_is_refused_at_its_place(headless, tmp_path, rows, keys, error):
    replay = stage(tmp_path, f"what,x,y,scale,mirrored,solid,count\nhero,9,9\n{rows}\n", **keys)
    result = headless("run", replay)
    assert result.returncode == 2
    assert re.search(error, result.stderr), result.stderr


@pytest.mark.parametrize(
    ("mirrored", "angle"), [(False, 11.25 + 45 / 64), (True, 348.75 - 45 / 64)]
)
def test_the_colours_of_a_collision_image(headless, tmp_path, mirrored, angle):
    """The rows are white, nearly black, clear, and then solid with an angle of 0x0880."""
    colours = [(255, 255, 255, 255), (1, 0, 0, 255), (0, 0, 0, 0), (0, 0x08, 0x80, 255)]
    Image.fromarray(np.array([[ink] * 32 for ink in colours], np.uint8)).save(tmp_path / "a.png")
    rows = f"what,x,y,scale,mirrored\nhero,32,105\na,0,100,200,{mirrored}\n"
    replay = stage(tmp_path, rows, pieces={"a": {"collision": "a.png"}})
    row = trace(headless, replay, "player.transform.y", "player.hero.angle")[-1]
    assert float(row["player.transform.y"]) == 100 + 3 * 2 - 19
    assert float(row["player.hero.angle"]) % 360 == pytest.approx(angle, abs=1e-3)


def test_a_baked_hill_has_the_angles_of_its_curve(hill):
    angles = angles_of(hill.with_suffix(".collision.png"))
    surface = angles[np.argmax(~np.isnan(angles), axis=0), np.arange(400)]
    slope = -60 * np.pi / 400 * np.sin(2 * np.pi * (np.arange(400) + 0.5) / 400)
    assert np.abs(surface - np.degrees(np.arctan(slope))).max() < 2.5


def test_the_bundled_loop_is_round_and_a_ledge_level_to_its_edge():
    loop = angles_of(ASSETS / "runner/collision/loop.png")
    for degrees in range(10, 181):
        across, down = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        found = loop[int(120 + 89 * down), int(32 + 89 * across)]
        assert abs((found + degrees + 180) % 360 - 180) < 2.5, degrees
    assert (angles_of(ASSETS / "runner/collision/ledge.png")[0] == 0).all()


def test_a_baked_hill_is_run_over(headless, hill):
    rows = trace(headless, hill, "player.transform.y", "player.hero.grounded", "game.status")
    heights = [float(row["player.transform.y"]) for row in rows]
    assert heights[0] - min(heights) == 60
    assert {row["player.hero.grounded"] for row in rows} == {"true"}
    assert rows[-1]["game.status"] == "won"


def test_a_golden_names_the_piece_that_changed(headless, hill):
    bless(headless, hill)
    path = hill.with_suffix(".collision.png")
    image = Image.open(path)
    image.paste((0, 0, 0, 255), (100, 0, 200, 60))
    image.save(path)
    result = headless("verify", hill)
    assert result.returncode == 1
    assert re.search(r"hill\.collision\.png .* changed since the golden", result.stderr)


def test_a_recording_keeps_its_own_pieces(desk, headless, hill, tmp_path):
    kept = tmp_path / "kept/play.replay"
    program = desk.open("runner", "--level", hill.with_suffix(".json"), "--record", kept)
    program.wait_for_ticks(kept, 1)
    assert program.quit() == (0, "")
    for path in tmp_path.glob("hill.*"):
        path.unlink()
    result = headless("verify", kept)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_written_world_keeps_its_own_pieces(headless, hill):
    hill.with_name("cut.json").write_text(headless("dump", hill, "--tick", 200).stdout)
    rest = write_replay(hill.with_name("cut.replay"), "game runner\nlevel ./cut.json\n200 right\n")
    assert final_hash(headless, rest) == final_hash(headless, hill)


def test_baking_again_keeps_what_was_edited(hill):
    silhouette, sprite = hill.with_suffix(".png"), hill.with_suffix(".sprite.png")
    Image.new("L", (64, 32)).save(silhouette)
    hill.with_suffix(".csv").write_text("mine")
    bake(silhouette)
    assert Image.open(sprite).size == (64, 32)
    Image.new("RGB", (5, 5), "red").save(sprite)
    bake(silhouette)
    assert (Image.open(sprite).size, hill.with_suffix(".csv").read_text()) == ((5, 5), "mine")


@pytest.mark.parametrize(
    ("size", "ink", "cause"),
    [((9, 9), 255, "nothing in it is solid"), ((2049, 9), 0, "at most 2048"), (None, 0, "No such")],
)
def test_bake_refuses_what_it_cannot_use(tmp_path, size, ink, cause):
    if size:
        Image.new("L", size, ink).save(tmp_path / "a.png")
    result = bake(tmp_path / "a.png")
    assert result.returncode == 2
    assert re.search(f"a.png: .*{cause}", result.stderr)
    assert not list(tmp_path.glob("a.*.png"))


def test_the_course_in_the_docs_is_run(headless, tmp_path):
    rows = re.search(r"```csv\n(.*?)```", (ROOT / "docs/games/runner.md").read_text(), re.DOTALL)
    played = trace(
        headless, stage(tmp_path, rows[1], "450 right"), "player.hero.mode", "game.status"
    )
    assert len({row["player.hero.mode"] for row in played}) == 4
    assert played[-1]["game.status"] == "won"


def test_baking_again_keeps_a_collision_image_that_was_edited(hill):
    silhouette, collision = hill.with_suffix(".png"), hill.with_suffix(".collision.png")
    Image.new("RGB", (5, 5)).save(collision)
    result = bake(silhouette)
    assert (result.returncode, Image.open(collision).size) == (2, (5, 5))
    assert "--force overwrites it" in result.stderr
    assert bake(silhouette, "--force").returncode == 0
    assert Image.open(collision).size == Image.open(silhouette).size
