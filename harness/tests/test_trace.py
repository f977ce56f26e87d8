from support import REPLAYS, trace, write_replay


def test_fields_from_tick_0(headless, replay):
    write_replay(replay, "game pong\n2 down\n1 -\n")
    result = headless("trace", replay, "--fields", "player.transform.y,game.status,#1.transform.x")
    assert result.returncode == 0
    assert result.stdout.splitlines() == [
        "tick,player.transform.y,game.status,#1.transform.x",
        "0,416,playing,978",
        "1,426,playing,978",
        "2,436,playing,978",
        "3,436,playing,978",
    ]


def test_events(headless, replay):
    lines = headless("trace", replay, "--events").stdout.splitlines()
    assert lines[:6] == [
        "tick,kind,name",
        "1,sound,count",
        "31,sound,count",
        "61,sound,count",
        "90,sound,serve",
        "90,effect,serve",
    ]


def test_events_of_tick_0(headless, replay):
    write_replay(replay, "game asteroids\n")
    assert "0,sound,warp" in headless("trace", replay, "--events").stdout.splitlines()


def test_a_cell_is_empty_while_its_actor_is_missing(headless):
    rows = trace(
        headless, REPLAYS / "asteroids/rules/laser_lives_no_longer.replay", "#4.actor.kind"
    )
    assert [row["#4.actor.kind"] for row in rows] == [""] + ["laser"] * 60 + [""] * 61


def test_a_cell_with_several_flags_is_one_cell(headless, replay):
    write_replay(replay, "game asteroids\n1 left fire\n")
    row = trace(headless, replay, "game.held[0]", "game.lives")[1]
    assert "left" in row["game.held[0]"] and "fire" in row["game.held[0]"]
    assert row["game.lives"] == "3"


def test_numbers_are_plain_and_read_back_exactly(headless, replay):
    fields = ["player.transform.x", "player.transform.rotation", "player.move.velocity.y"]
    inputs = "1 left thrust\n"
    rows = trace(headless, write_replay(replay, "game asteroids\n" + inputs * 200), *fields)
    assert all(set(row[field]) <= set("-.0123456789") for row in rows for field in fields)
    claims = ["".join(f"expect {field} == {row[field]}\n" for field in fields) for row in rows]
    result = headless("run", write_replay(replay, "game asteroids\n" + inputs.join(claims)))
    assert (result.returncode, result.stderr) == (0, "")
