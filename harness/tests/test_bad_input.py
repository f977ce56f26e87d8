"""Bad input gets `file:line: cause`, the choices where there are few, and exit status 2."""

import os

import pytest
from support import write_replay

COMMANDS = [["run"], ["verify"], ["bless"], ["check"], ["dump"], ["trace", "--events"]]


# The fault is on the last line of each.
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("game ping", 'unknown game "ping"; choose from: pong, asteroids'),
        ("game", 'write this line as "game VALUE"'),
        ("1 up", 'a line "game NAME" must come before the inputs'),
        ("game pong|game pong", "line 2 has already given this game"),
        ("game pong|level moon", 'unknown level "moon"; choose from: computer, solo, versus'),
        ("game pong|level ./moon.json", "moon.json: cannot read: No such file"),
        ("game pong|level my level.json", "with a path in double quotes"),
        ('game pong|level "solo', "a quote is never closed"),
        ("game pong|speed 3", 'unknown keyword "speed"; choose from: game, level, seed'),
        ("game pong|seed -1", "not a whole number"),
        ("game pong|seed 18446744073709551616", "not a whole number"),
        ("game pong|rules 99", 'unknown rules "99"; this build of pong knows'),
        ("game pong|rules 0", 'unknown rules "0"'),
        ("game pong|players 3", "pong takes 1 or 2 players"),
        ("game asteroids|players 2", "asteroids takes 1 player"),
        ("game pong|level solo|players 2", 'the level "solo" is for 1 player'),
        ("game pong|option luck good", 'unknown option "luck"; choose from: skill'),
        ("game pong|option skill god", 'unknown skill "god"; choose from: easy, normal, hard'),
        ("game pong|option skill=easy", 'write this line as "option NAME VALUE"'),
        ("game pong|1 up|seed 1", '"seed" belongs in the header'),
        ("game pong|1 jump", 'unknown button "jump"; choose from: up, down, left, right'),
        ("game pong|1 up,down", 'unknown button "up,down"'),
        ("game pong|1 aim=3", 'unknown range "aim"'),
        ("game pong|1 p2.up", "is for a second player"),
        ("game pong|1 up #note", "a comment needs a space after its #"),
        ("game pong|10", "say what is held"),
        ("game pong|up 10", 'unknown keyword "up"'),
        *[(f"game pong|{count} up", "not a count of ticks") for count in ("0", "-1", "1.5", "3x")],
        ("game pong|4294967297 up", "at most"),
        ("game pong|21600000 up|1 up", "at most"),
        ("game pong|1" + " up" * 200, "a line may have at most"),
        ("game pong|expect game.score==0", 'write an expect line as "expect FIELD == VALUE"'),
        ("game pong|expect game.score = 0", 'unknown comparison "="; choose from: ==, !=, <'),
        ("game pong|expect score == 0", "write game.FIELD or ACTOR.COMPONENT.FIELD"),
        ("game pong|expect game.scor == 0", 'unknown game field "scor"'),
        ("game pong|expect ball.motion.x == 0", 'unknown component "motion"; choose from:'),
        ("game pong|expect ball.transform.w == 0", '"w"; choose from: x, y, z, rotation, pitch'),
        ("game pong|expect game.status == wno", "choose from: playing, won, lost"),
        ("game pong|expect game.status > won", "only == and != apply"),
        ("game pong|expect game.score == many", '"many"'),
        ("game pong|expect game.score == 4294967296", "4294967296"),
        ("game pong|expect ball.transform.x == 66048", "66048"),
        ("game pong|expect game.level != moon", 'unknown level "moon"'),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_line(headless, replay, body, cause):
    lines = body.split("|")
    result = headless("run", write_replay(replay, "\n".join(lines) + "\n"))
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"{replay}:{len(lines) + 1}: ")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", ':1: a replay starts with the line "reprise-replay 1"'),
        (b"game pong\n", ':1: a replay starts with the line "reprise-replay 1"'),
        (b"reprise-replay 2\n", ":1: this replay has format 2"),
        (b"\x89PNG\0\0", ": this is a PNG picture"),
        (b"\1\2\3\0\0\0", ": this is not a text file"),
        (b"reprise-replay 1\r\n\r\ngame \x1b[1m\xff\r\n", ':3: unknown game "?[1m?"'),
    ],
)
def test_a_file_that_is_no_replay(headless, replay, content, cause):
    replay.write_bytes(content)
    result = headless("run", replay)
    assert result.returncode == 2
    assert result.stderr.startswith(f"{replay}{cause}")


@pytest.mark.parametrize("command", COMMANDS, ids=lambda words: words[0])
def test_every_command_refuses(headless, replay, tmp_path, command):
    write_replay(replay, "game pong\n1 jump\n")
    missing, pipe, empty = tmp_path / "missing.replay", tmp_path / "pipe.replay", tmp_path / "empty"
    os.mkfifo(pipe)
    empty.mkdir()
    for path, start in [
        (replay, ":3: unknown button"),
        (missing, ": "),
        (pipe, ": "),
        (empty, ": "),
    ]:
        result = headless(*command, path)
        assert result.returncode == 2
        assert result.stderr.startswith(f"{path}{start}")
    assert not list(tmp_path.rglob("*.golden"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("game.scor", 'unknown game field "scor"'),
        ("plyer.transform.x", 'unknown actor "plyer"'),
        ("game.score,", '"" is not a field path'),
    ],
)
def test_a_bad_field_to_trace(headless, replay, fields, cause):
    result = headless("trace", replay, "--fields", fields)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"--fields: {cause}")
