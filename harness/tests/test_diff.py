"""`diff` names the exact first fields in which two replays, asset folders or builds differ."""

import pytest
from support import REPLAYS, SOLO, replace_once, write_replay


def lines(result, status=1):
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout.splitlines()


@pytest.fixture
def program(build):
    return build / "bin/reprise-headless"


@pytest.fixture
def filtered(program, tmp_path):
    """Makes another build: this one, with its states passed through a shell command."""

    def make(command):
        script = tmp_path / "other build"
        script.write_text(f'#!/bin/sh\n"{program}" "$@" | {command}\n')
        script.chmod(0o755)
        return script

    return make


def test_a_changed_input(headless, replay, tmp_path):
    # The paddle starts at y=416 and moves 10 a tick.
    other = write_replay(tmp_path / "other.replay", SOLO.replace("10 down", "7 down\n3 -"))
    found = lines(headless("diff", replay, other))
    assert found[:3] == [f"A: {replay}", f"B: {other}", f"{replay}:4: first difference at tick 8:"]
    assert "  game.held[0]: A has down, B has none" in found
    assert "  player.transform.y: A has 496, B has 486" in found
    assert found[-2].endswith(f"reprise --replay {replay} --tick 8")
    assert found[-1].endswith(f"reprise --replay {other} --tick 8")


def test_a_button_with_no_effect_does_not_hide_a_later_difference(headless, replay, tmp_path):
    body = SOLO.replace("90 -", "1 left\n88 -\n1 up")
    found = lines(headless("diff", replay, write_replay(tmp_path / "other.replay", body)))
    assert found[2:5] == [
        f"{replay}:5: first difference at tick 11:",
        "  game.held[0]: A has none, B has left",
        f"{replay}:5: first difference beyond buttons and random numbers at tick 100:",
    ]
    assert "  player.transform.y: A has 516, B has 506" in found


def test_a_button_with_no_effect_is_still_a_difference(headless, replay, tmp_path):
    other = write_replay(tmp_path / "other.replay", SOLO.replace("90 -", "90 left"))
    assert "nothing else differs, up to tick 200" in lines(headless("diff", replay, other))


def test_the_same_play_written_another_way(headless, replay, tmp_path):
    other = write_replay(tmp_path / "other.replay", SOLO.replace("90 -", "40 -\n50 -"))
    assert lines(headless("diff", replay, other), 0)[2:] == ["the same for all 200 ticks"]


@pytest.mark.parametrize("ticks", [199, 201])
def test_another_length(headless, replay, tmp_path, ticks):
    other = write_replay(tmp_path / "other.replay", SOLO.replace("100 up", f"{ticks - 100} up"))
    assert lines(headless("diff", replay, other))[2:] == [
        f"the lengths differ: A has 200 ticks, B has {ticks}"
    ]


def test_an_option_is_named_and_followed_to_its_first_effect(headless, tmp_path):
    body = "game pong\nlevel computer\noption skill {}\n{} -\n"
    easy = REPLAYS / "pong/rules/beat_easy.replay"
    (tmp_path / "changed.replay").write_text(easy.read_text().replace("skill easy", "skill hard"))
    found = lines(headless("diff", easy, tmp_path / "changed.replay"))
    assert found[2] == "  setup.option.skill: A has easy, B has hard"
    assert any(".computer.target: A has" in line for line in found)
    pair = [write_replay(tmp_path / f"{s}.replay", body.format(s, 5)) for s in ("easy", "hard")]
    assert "but the hash does from tick 0" in lines(headless("diff", *pair))[3]


def test_an_actor_that_only_one_side_has(headless, tmp_path):
    quiet = write_replay(tmp_path / "quiet.replay", "game asteroids\n30 -\n")
    shot = write_replay(tmp_path / "shot.replay", "game asteroids\n9 -\n21 fire\n")
    there = headless("diff", shot, quiet).stdout
    back = headless("diff", quiet, shot).stdout
    assert "first difference at tick 10:" in there
    assert "  actors of the kind laser: A has 1, B has 0\n" in there
    assert "  actors of the kind laser: A has 0, B has 1\n" in back
    assert "  events: A has none; B has sound " in back


@pytest.mark.parametrize("in_another_process", [False, True])
def test_a_changed_constant_is_named(headless, program, replay, assets, in_another_process):
    replace_once(assets / "pong/rules/1/game.json", '"paddle_speed": 600', '"paddle_speed": 660')
    odd = assets.rename(assets.with_name("$(new) 'assets'"))
    build = ["--other-build", program] if in_another_process else []
    found = lines(headless("diff", replay, "--other-assets", odd, *build))
    assert found[2] == "  tuning.paddle_speed: A has 600, B has 660"
    assert found[3].endswith("pong/rules/1/game.json (tuning game) differs from B's")
    assert found[4:7] == [
        f"{replay}:4: first difference at tick 1:",
        "  player.transform.y: A has 426, B has 427",
        "to watch it there:",
    ]


def test_two_replays_share_the_assets(headless, replay, assets):
    replace_once(assets / "pong/rules/1/game.json", '"paddle_speed": 600', '"paddle_speed": 660')
    assert headless("diff", replay, replay, "--assets", assets).returncode == 0


@pytest.mark.sweep
def test_every_game_is_the_same_in_another_process(headless, program, games):
    for game in games:
        replay = min((REPLAYS / game).glob("*.replay"), key=lambda path: path.stat().st_size)
        found = lines(headless("diff", replay, "--other-build", program), 0)
        assert found[2].startswith("the same for all "), game


def test_a_build_with_another_field_and_another_hash(headless, replay, filtered):
    other = filtered("sed 's/^hash-1 .*/hash-2 0/; /^tick 70$/,$s/^= game/& wind=3/'")
    assert lines(headless("diff", replay, "--other-build", other))[2:4] == [
        f"{replay}:5: first difference at tick 70:",
        "  game.wind: A has no such field, B has 3",
    ]


def test_a_build_that_ends_early(headless, replay, filtered):
    other = filtered("sed '/^tick 42$/q'; kill -KILL $$")
    found = lines(headless("diff", replay, "--other-build", other))
    assert found[2] == "B's program ended at tick 42 (Killed)"


def test_the_other_build_is_not_played_past_the_difference(headless, program, assets, tmp_path):
    replace_once(assets / "pong/rules/1/game.json", '"paddle_speed": 600', '"paddle_speed": 660')
    days = write_replay(tmp_path / "days.replay", "game pong\n21000000 down\n")
    result = headless("diff", days, "--other-build", program, "--other-assets", assets, timeout=20)
    assert (result.returncode, result.stderr) == (1, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "diff takes two replays, or one with"),
        (["play.replay", "play.replay"], "diff takes two replays, or one with"),
        (["gone.replay"], "gone.replay: cannot read"),
        (["rocks.replay"], "rocks.replay: this is not a replay of pong"),
        (["--other-assets", "gone"], "gone: there is no assets folder"),
        (["--other-build", "./gone"], "./gone: cannot run this program: No such file"),
        (["--other-build", "true"], "true: this program gave no states of play.replay"),
        (["--other-build", "yes"], "yes: this program gave no states of play.replay"),
    ],
)
def test_bad_input(headless, replay, tmp_path, arguments, cause):
    write_replay(tmp_path / "rocks.replay", "game asteroids\n1 -\n")
    result = headless("diff", replay.name, *arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
