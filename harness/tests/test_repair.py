import contextlib
import json
import os
import pty
import re
import shutil
import subprocess
import sys

import pytest
from support import REPLAYS, ROOT, bless, carried_by, replace_once, trace, write_replay

TICKS = ("--ticks", 3000000)

# Over a wall of two tiles in column 20, to the flag at the end of the level.
HURDLE = """game platformer
level hurdle.txt  # beside it

# The run-up.
50   right
expect game.status == playing
50 right
# Now.
20 right jump  # as high as it goes
expect player.transform.y < 330
260 right
expect game.cleared == 1
# The end.
"""


def grid(wall):
    rows = ["-" * 20 + ("X" if height <= wall else "-") + "-" * 9 for height in range(12, 0, -1)]
    return "\n".join([*rows, "X" * 30, ""])


def tune(assets, game, **values):
    path = assets / game / "game.json"
    data = json.loads(path.read_text())
    data["tuning"].update(values)
    path.write_text(json.dumps(data))


def remarks(path):
    """Every comment and expect line, in order, less the mark of repair."""
    found = re.findall(r"^expect .*|#.*", path.read_text(), re.MULTILINE)
    return [each for each in found if "Checksum" not in each]


def holds(headless, replay, *flags):
    return headless("run", replay, *flags).returncode == 0


def bundled(headless, tmp_path, name):
    path = shutil.copyfile(REPLAYS / f"{name}.replay", tmp_path / "run.replay")
    bless(headless, path)
    return path


@pytest.fixture
def hurdle(headless, tmp_path):
    """A blessed replay, whose wall has since moved five tiles on."""
    path = write_replay(tmp_path / "suite/deep/a.replay", HURDLE)
    level = path.with_name("hurdle.txt")
    level.write_text(grid(2))
    bless(headless, path)
    level.write_text(grid(2).replace("X-----", "-----X", 2))
    assert not holds(headless, path)
    return path


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("platformer/rules-1/meadow", {"gravity": 1950}),
        ("platformer/brambles", {"gravity": 2040}),
        ("runner/rules-1/coast", {"top_speed": 6.25}),
        ("kart/rules-1/dustbowl", {"most_push": 2575}),
        ("maze/rules-1/library", {"ghost_speed": 87}),
        ("tanks/rules-1/keep", {"reverse": 0.7247}),
    ],
)
def test_a_run_is_mended_from_its_golden_alone(headless, assets, tmp_path, name, change):
    path = bundled(headless, tmp_path, name)
    before, golden = remarks(path), path.with_suffix(".golden").read_bytes()
    tune(assets, name.rpartition("/")[0].replace("rules-", "rules/"), **change)
    assert not holds(headless, path, "--assets", assets)
    result = headless("repair", path, "--in-place", "--assets", assets, *TICKS)
    assert result.returncode == 0, result.stderr
    assert holds(headless, path, "--assets", assets)
    assert remarks(path) == before
    assert path.with_suffix(".golden").read_bytes() == golden


def test_what_need_not_change_stays(headless, hurdle):
    before = remarks(hurdle)
    result = headless("repair", hurdle, "--in-place", *TICKS)
    assert result.returncode == 0, result.stderr
    assert holds(headless, hurdle)
    assert remarks(hurdle) == before
    assert "# The run-up.\n50   right\nexpect game.status == playing\n" in hurdle.read_text()
    counts = re.search(r"of 380 ticks, (\d+) changed, (\d+) dropped and (\d+) added", result.stdout)
    changed, dropped, added = map(int, counts.groups())
    assert 0 < changed + dropped + added < 60
    ticks = len(trace(headless, hurdle, "game.tick")) - 1
    assert ticks == 380 - dropped + added
    assert f"result: {ticks} ticks (was 380)" in result.stdout
    assert int(re.search(r"and (\d+) at most", result.stdout)[1]) > 0


@pytest.fixture
def dash(build, runner_of, tmp_path):
    """A game with no `progress` hook, in which each of four players runs 4 units a tick."""
    assets = shutil.copytree(ROOT / "harness/tests/dash/assets", tmp_path / "dash")
    return runner_of(build / "bin/dash-headless", "--assets", assets)


def test_a_trail_has_each_players_steps_in_quarters(dash, tmp_path):
    body = "game dash\nplayers 4\n10 run p3.drift=-2\n3 p4.run p2.honk\n"
    bless(dash, path := write_replay(tmp_path / "a.replay", body))
    assert re.findall(r"^trail (.*)", path.with_suffix(".golden").read_text(), re.MULTILINE) == [
        "400,800/400,2400/400,4000/400,5600",
        "160/0/0,-80 tick=13 score=1 0/0/0/48",
    ]


@pytest.mark.parametrize("source", ["golden", "--other-build"])
def test_the_fourth_player_is_followed(dash, build, tmp_path, source):
    """Moved 12 units back, the winner needs three ticks more."""
    body = "game dash\nplayers 4\n40 p2.run p4.run\n35 p4.run\nexpect game.result_of[3] == won\n"
    bless(dash, path := write_replay(tmp_path / "a.replay", body))
    level = tmp_path / "dash/dash/levels/lanes.json"
    replace_once(level, '"x": 100, "y": 1400', '"x": 88, "y": 1400')
    old = [
        source,
        build / "bin/dash-headless",
        "--other-assets",
        ROOT / "harness/tests/dash/assets",
    ]
    result = dash("repair", path, "--in-place", *TICKS, *(old if source != "golden" else []))
    assert holds(dash, path), result.stderr
    assert "0 changed, 0 dropped and 3 added" in result.stdout
    assert "12 at most, at tick 0 (player 4)" in result.stdout


def test_a_match_of_two_is_mended_and_its_last_scores_are_compared(headless, assets, tmp_path):
    """A match of Classic is won at 7, however soon."""
    path = bundled(headless, tmp_path, "pong/rules-1/versus")
    tune(assets, "pong/rules/1", count_ticks=31)
    result = headless("repair", path, "--in-place", "--assets", assets, *TICKS)
    assert holds(headless, path, "--assets", assets), result.stderr
    assert re.search(r"with the old inputs: \S+ expect game.status == won is false", result.stdout)
    assert "with a score of 7 (was 7)" in result.stdout


def test_jobs_do_not_change_what_is_written(build, runner_of, tmp_path):
    example = ROOT / "harness/example"
    assets = shutil.copytree(example / "assets", tmp_path / "assets")
    suite = shutil.copytree(example / "replays", tmp_path / "replays")
    drizzle = runner_of(build / "bin/drizzle-headless", "--assets", assets)
    bless(drizzle, suite)
    tune(assets, "drizzle", thrust=1700)

    def mended(jobs):
        out = tmp_path / f"out{jobs}"
        assert drizzle("repair", suite, "-o", out, "--jobs", jobs, *TICKS).returncode == 0
        return {path.relative_to(out): path.read_text() for path in out.rglob("*.replay")}

    alone = mended(1)
    assert len(alone) > 1
    assert mended(3) == alone


def test_a_fault_of_the_game_is_not_steered_round(planted, tmp_path):
    level = tmp_path / "room.txt"
    level.write_text("#####\n#.P.#\n#####\n")
    path = write_replay(tmp_path / "a.replay", "game planted\nlevel room.txt\n30 up\n")
    bless(planted, path)
    level.write_text("##.##\n#.P.#\n#####\n")
    before = path.read_bytes()
    result = planted("repair", path, "--in-place", *TICKS)
    assert (result.returncode, path.read_bytes()) == (1, before)
    assert "player is outside the level" in result.stderr
    assert "a fault of the game" in result.stderr


def test_a_recording_that_no_longer_wins_is_told_what_to_expect(headless, hurdle):
    level = hurdle.with_name("hurdle.txt")
    moved = level.read_text()
    level.write_text(grid(2))
    write_replay(hurdle, re.sub(r"expect .*\n", "", HURDLE))
    bless(headless, hurdle)
    assert headless("repair", hurdle, "--in-place").stderr == ""
    level.write_text(moved)
    result = headless("repair", hurdle, "--in-place")
    assert result.stdout == "0 written, 1 still hold, 0 not mended\n"
    advice = re.findall(r'"(expect [^"]*)"', result.stderr)
    assert advice == ["expect game.cleared == 1", "expect game.status == won"]
    hurdle.write_text(hurdle.read_text() + "\n".join(advice))
    assert headless("repair", hurdle, "--in-place", *TICKS).stdout.startswith("mended")


@pytest.mark.parametrize("source", ["--other-assets", "--other-build"])
def test_an_old_game_in_which_it_fails_too_is_refused(headless, build, hurdle, source):
    old = ROOT / "assets" if source == "--other-assets" else build / "bin/reprise-headless"
    result = headless("repair", hurdle, "--in-place", source, old, *TICKS)
    assert result.returncode == 2
    assert "must hold" in result.stderr


def test_a_change_of_level_is_no_detour(headless, assets, tmp_path):
    """The run has four levels, each over 4,000 units long, and a screen is 960 wide."""
    path = bundled(headless, tmp_path, "platformer/rules-1/meadow")
    tune(assets, "platformer/rules/1", run=310)
    result = headless("repair", path, "--in-place", "--assets", assets, *TICKS)
    assert int(re.search(r"and (\d+) at most", result.stdout)[1]) < 960


def test_a_longer_pause_costs_just_those_ticks(headless, assets, tmp_path):
    path = bundled(headless, tmp_path, "platformer/rules-1/grotto")
    tune(assets, "platformer/rules/1", cheer_ticks=175)
    result = headless("repair", path, "--in-place", "--assets", assets, *TICKS)
    assert "0 changed, 0 dropped and 5 added" in result.stdout


def test_a_replay_that_holds_is_left_alone(headless, assets, tmp_path):
    path = write_replay(tmp_path / "a.replay", "game platformer\n30 right\nexpect game.lives == 5")
    before = path.read_bytes()
    tune(assets, "platformer/rules/1", run=310)
    for where in (["--in-place"], ["-o", tmp_path / "out"]):
        result = headless("repair", path, "--assets", assets, *where)
        assert (result.returncode, result.stdout) == (0, "0 written, 1 still hold, 0 not mended\n")
    assert path.read_bytes() == before
    assert not (tmp_path / "out").exists()


def test_a_test_of_survival_is_not_cut_short(headless, assets, tmp_path):
    """Its expect lines hold at tick 0."""
    path = bundled(headless, tmp_path, "canyon/rules-1/endless")
    tune(assets, "canyon/rules/1", forward=420)
    assert not holds(headless, path, "--assets", assets)
    assert headless("repair", path, "--in-place", "--assets", assets, *TICKS).returncode == 0
    rows = headless("trace", path, "--fields", "game.tick", "--assets", assets).stdout.split()
    assert len(rows) > 5400 * 0.9


def test_a_life_that_the_old_play_lost_may_be_lost_again(headless, assets, tmp_path):
    (tmp_path / "pit.txt").write_text(grid(0).replace("X" * 30, "X" * 10 + "-" * 8 + "X" * 12))
    body = "game platformer\nlevel pit.txt\n90 right\n150 -\n20 right\nexpect game.lives == 4\n"
    path = write_replay(tmp_path / "a.replay", body)
    x = float(trace(headless, path, "player.transform.x")[-1]["player.transform.x"])
    write_replay(
        path, f"{body}expect player.transform.x > {x - 9}\nexpect player.transform.x < {x + 9}"
    )
    bless(headless, path)
    tune(assets, "platformer/rules/1", pause_ticks=185)
    assert not holds(headless, path, "--assets", assets)
    assert headless("repair", path, "--in-place", "--assets", assets, *TICKS).returncode == 0
    assert holds(headless, path, "--assets", assets)


def test_an_impossible_level_says_where_the_play_stops(headless, hurdle):
    """A jump clears four tiles, and not five."""
    hurdle.with_name("hurdle.txt").write_text(grid(5))
    before = hurdle.read_bytes()
    result = headless("repair", hurdle, "--in-place", "--ticks", 200000)
    assert result.returncode == 1
    assert "not mended after 200000 ticks" in result.stderr
    x = re.search(r"a\.replay:\d+: the play stops near tick \d+, .* at x (\d+)", result.stderr)[1]
    assert 19 * 32 <= int(x) < 20 * 32
    assert hurdle.read_bytes() == before


def test_a_wall_before_an_expect_line_is_told_too(headless, tmp_path):
    level = tmp_path / "a.txt"
    level.write_text(("-" * 90 + "\n") * 12 + "X" * 90 + "\n")
    body = "game platformer\nlevel a.txt\n400 right\nexpect player.transform.x > 1900\n"
    bless(headless, path := write_replay(tmp_path / "a.replay", body))
    rows = trace(headless, path, "player.transform.x")
    at_wall = sum(float(row["player.transform.x"]) < 19.5 * 32 for row in rows)
    level.write_text(("-" * 20 + "X" + "-" * 69 + "\n") * 12 + "X" * 90 + "\n")
    result = headless("repair", path, "--in-place", "--ticks", 100000)
    assert result.returncode == 1
    tick = re.search(r"a\.replay:4: the play stops near tick (\d+), .* x 6[0-3]\d,", result.stderr)[
        1
    ]
    assert abs(int(tick) - at_wall) <= 10
    assert "edit the line" not in result.stderr


@pytest.mark.parametrize("lines", ["", "20 right\n"])
def test_an_expect_that_cannot_hold_is_told_with_its_value(headless, assets, tmp_path, lines):
    path = write_replay(tmp_path / "a.replay", f"game platformer\n{lines}expect game.lives == 5\n")
    bless(headless, path)
    tune(assets, "platformer/rules/1", lives=3)
    result = headless("repair", path, "--in-place", "--assets", assets, "--ticks", 20000)
    assert result.returncode == 1
    assert re.search(r"a.replay:\d: expect game.lives == 5 is false .*: it is 3\n", result.stderr)


def test_the_same_seed_gives_the_same_file(headless, assets, tmp_path):
    path = bundled(headless, tmp_path, "platformer/rules-1/summit")
    tune(assets, "platformer/rules/1", run=294)

    def mended(seed, *flags):
        flags = ("--assets", assets, "--seed", seed, *flags)
        assert headless("repair", path, "-o", tmp_path / "out", *flags).returncode == 0
        return (tmp_path / "out/run.replay").read_text()

    assert mended(1, *TICKS) == mended(1, *TICKS, "--jobs", 1) != mended(2, *TICKS)


def test_a_copy_finds_its_level_and_only_its_own_output_is_replaced(headless, hurdle, tmp_path):
    before = hurdle.read_bytes()
    command = ("repair", "suite", "-o", "out", *TICKS)
    copy = tmp_path / "out/deep/a.replay"
    for _ in range(2):
        assert headless(*command, cwd=tmp_path).stdout.startswith("mended out/deep/a.replay\n")
    assert "level ../../suite/deep/hurdle.txt  # beside it\n" in copy.read_text()
    assert holds(headless, copy)
    edited = copy.read_text() + "# Mine.\n"
    copy.write_text(edited)
    result = headless(*command, cwd=tmp_path)
    assert (result.returncode, copy.read_text()) == (2, edited)
    assert "--force overwrites it" in result.stderr
    assert headless(*command, "--force", cwd=tmp_path).returncode == 0
    assert headless("repair", "suite", "-o", "suite", cwd=tmp_path).returncode == 2
    assert hurdle.read_bytes() == before


def test_a_packed_replay_keeps_its_files_and_gets_new_fingerprints(
    headless, hurdle, assets, tmp_path
):
    hurdle.with_name("hurdle.txt").write_text(grid(2))
    packed = tmp_path / "packed.replay"
    assert headless("pack", hurdle, "-o", packed).returncode == 0
    bless(headless, packed)
    tune(assets, "platformer/rules/1", run=240)
    assert "that it was made with" in headless("run", packed, "--assets", assets).stderr
    result = headless("repair", packed, "-o", tmp_path / "out", "--assets", assets, *TICKS)
    assert result.returncode == 0, result.stderr
    copy = tmp_path / "out/packed.replay"
    assert carried_by(copy) == carried_by(packed) != []
    assert "# made with " in copy.read_text()
    result = headless("run", copy, "--assets", assets)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_frozen_replay_is_only_copied(headless, hurdle, tmp_path):
    (tmp_path / "suite/FROZEN").touch()
    before = hurdle.read_bytes()
    for where in (["--in-place"], ["-o", tmp_path / "suite/out"]):
        result = headless("repair", hurdle, *where, "--force")
        assert result.returncode == 1
        assert "FROZEN forbids" in result.stderr
    assert headless("repair", hurdle, "-o", tmp_path / "out", *TICKS).returncode == 0
    assert hurdle.read_bytes() == before


@pytest.mark.parametrize("source", ["--other-assets", "--other-build"])
def test_a_golden_with_no_trail_needs_the_old_game(headless, build, assets, tmp_path, source):
    recording = next((ROOT / "harness/compatibility/0.1/recordings").glob("*platformer*.replay"))
    for ending in (".replay", ".golden"):
        shutil.copyfile(recording.with_suffix(ending), tmp_path / f"a{ending}")
    with (tmp_path / "a.replay").open("a") as file:
        file.write("expect game.status == won\n")
    tune(assets, "platformer/rules/1", run=310)
    command = ("repair", tmp_path / "a.replay", "--in-place", "--assets", assets, *TICKS)
    result = headless(*command)
    assert result.returncode == 1
    assert "has no trail" in result.stderr
    old = ROOT / "assets" if source == "--other-assets" else build / "bin/reprise-headless"
    assert headless(*command, source, old).returncode == 0
    assert holds(headless, tmp_path / "a.replay", "--assets", assets)


def test_a_suite_is_carried_over_to_new_rules(build, runner_of, tmp_path):
    """A stride is 2 pixels under rules 1, and 6 under rules 2."""
    assets = ROOT / "harness/tests/revisions/assets"
    stroll = runner_of(build / "bin/stroll-headless", "--assets", assets)
    walk = write_replay(tmp_path / "walk.replay", "game stroll\n30 right\n")
    x = trace(stroll, walk, "player.transform.x")[-1]["player.transform.x"]
    write_replay(walk, f"game stroll\n30 right\nexpect player.transform.x == {x}\n")
    rest = write_replay(tmp_path / "rest.replay", "game stroll\nrules 1 # old\n5 -\n")
    result = stroll("repair", tmp_path, "--in-place", "--rules", 2, *TICKS)
    assert result.returncode == 0, result.stderr
    assert rest.read_text() == "reprise-replay 1\ngame stroll\nrules 2  # old\n5 -\n"
    assert "game stroll\nrules 2\n" in walk.read_text()
    assert holds(stroll, walk)
    assert stroll("repair", tmp_path, "--in-place", "--rules", 9).returncode == 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "-o DIR or --in-place"),
        (["-o", "out", "--in-place"], "-o DIR or --in-place"),
        (["-o", "b/a.replay"], "is a file"),
        (["--in-place", "--seed", "x"], "--seed takes"),
        (["--in-place", "--seconds", "1", "--ticks", "1"], "not both"),
        (["b", "-o", "out"], "would both be written"),
    ],
)
def test_bad_usage(headless, tmp_path, flags, cause):
    write_replay(tmp_path / "a.replay")
    write_replay(tmp_path / "b/a.replay")
    result = headless("repair", "a.replay", *flags, cwd=tmp_path)
    assert result.returncode == 2
    assert cause in result.stderr


@pytest.mark.parametrize("command", ["repair", "solve", "fuzz"])
def test_a_terminal_is_shown_progress(build, hurdle, command):
    hurdle.with_name("hurdle.txt").write_text(grid(5))
    level = ["platformer", "--level", "hurdle.txt", "-o", "found"]
    words = [command, *(["a.replay", "--in-place"] if command == "repair" else level)]
    reader, terminal = pty.openpty()
    program = build / "bin/reprise-headless"
    subprocess.run([program, *words, "--seconds", "1"], stderr=terminal, cwd=hurdle.parent)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):
        while chunk := os.read(reader, 4096):
            shown += chunk
    os.close(reader)
    assert re.search(rb"\r[^\r]*searched \d+ ticks in", shown)


@pytest.mark.parametrize("name", ["portals/momentum", "kart/rules-1/dustbowl", "tanks/keep"])
def test_a_trail_takes_under_12_kb_a_minute(headless, tmp_path, name):
    lines = bundled(headless, tmp_path, name).with_suffix(".golden").read_text().splitlines()
    size = sum(len(line) + 1 for line in lines if line.startswith("trail "))
    assert 0 < size < 12000 * int(lines[-1].split()[1]) / 3600


def test_the_benchmark_prints_a_row_for_each_game(build):
    script = ROOT / "harness/bench/repairing.py"
    words = [build / "bin/reprise-headless", "dojo", "platformer", "--cases", "1"]
    table = subprocess.check_output([sys.executable, script, *words], text=True)
    rows = [line.split(" | ")[:3] for line in table.splitlines()[2:]]
    assert rows == [["| dojo", "1", "1"], ["| platformer", "1", "1"], ["| All", "2", "2"]]
