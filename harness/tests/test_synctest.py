import pytest
from support import REPLAYS, write_replay

WALK = "20 -\n30 right\n1 use\n150 down\n"


def planted_replay(tmp_path, fault):
    return write_replay(tmp_path / f"{fault}.replay", f"game planted\noption fault {fault}\n{WALK}")


def test_a_game_with_all_its_state_in_the_world_passes(planted, tmp_path):
    result = planted("synctest", planted_replay(tmp_path, "none"))
    assert (result.returncode, result.stdout, result.stderr) == (0, "1 passed, 0 failed\n", "")


def test_a_static_counter_is_named_at_the_first_tick_that_uses_it(planted, tmp_path):
    result = planted("synctest", planted_replay(tmp_path, "counter"))
    assert (result.returncode, result.stdout) == (1, "0 passed, 1 failed\n")
    assert "counter.replay:5: tick 21 differs after a rollback to tick" in result.stderr
    assert "game.steps: expected 1, got 2" in result.stderr


def test_a_static_that_outlasts_any_rollback_is_named_by_a_fresh_process(planted, tmp_path):
    result = planted("synctest", planted_replay(tmp_path, "latch"))
    assert result.returncode == 1
    # It is written at tick 51, 30 ticks at 2 pixels right of x = 24, and read 100 ticks later.
    assert "tick 151 differs in a fresh process that starts from tick 100" in result.stderr
    assert "game.echo: expected 84, got 0" in result.stderr


def test_a_static_that_only_events_show_is_caught(planted, tmp_path):
    result = planted("synctest", planted_replay(tmp_path, "noise"))
    assert result.returncode == 1
    assert "tick 21 differs" in result.stderr
    assert "the fields agree and the events do not" in result.stderr


@pytest.mark.parametrize("body", ["", "1 -\n"])
def test_the_shortest_replays_pass(headless, tmp_path, body):
    assert (
        headless("synctest", write_replay(tmp_path / "a.replay", f"game pong\n{body}")).returncode
        == 0
    )


def test_a_bad_replay_is_bad_input(headless, tmp_path):
    result = headless("synctest", write_replay(tmp_path / "a.replay", "game pong\n5 fly\n"))
    assert result.returncode == 2
    assert "a.replay:3:" in result.stderr


def test_resuming_with_no_snapshot_is_refused(headless, replay):
    result = headless("synctest", replay, "--resume", input="not a snapshot")
    assert result.returncode == 2
    assert "no snapshot" in result.stderr


def test_a_loss_in_each_game_passes(headless):
    """CI's search stage takes every replay."""
    losses = sorted(REPLAYS.glob("*/lose.replay"))
    result = headless("synctest", *losses)
    assert result.stdout == f"{len(losses)} passed, 0 failed\n", result.stderr
