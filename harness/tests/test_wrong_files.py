"""What cannot be read is named with its remedy, and text from a file stays text."""

import json
import os
import re
import xml.etree.ElementTree as ET

import pytest
from support import ASSETS, dump, replace_once, write_replay

TMX = b'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.10"></map>\n'
XLSX = b"PK\x03\x04\x14\x00\x06\x00"


@pytest.mark.parametrize(
    ("game", "name", "content", "told"),
    [
        ("quest", "map.tmj", TMX, "XML, which is read only as a Tiled map, named NAME.tmx"),
        ("quest", "map.csv", TMX, "XML, which is read only as a Tiled map, named NAME.tmx"),
        (
            "quest",
            "map.json",
            b'{"tiledversion": "1.10"}',
            "a Tiled map, which is read as NAME.tmj; rename it",
        ),
        ("quest", "map.xlsx", XLSX, "save a workbook's sheet"),
        ("quest", "map.csv", XLSX, "a workbook, a document or a zip; save one sheet as CSV"),
        ("quest", "map.csv", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "save one sheet as CSV"),
        (
            "quest",
            "map.csv",
            b"1.000;1\n",
            '"1.000" could be 1 or 1000; write it with digits alone',
        ),
        ("maze", "map.txt", b"{\\rtf1\\ansi", "rich text; save it as plain text"),
        ("maze", "map.txt", b"\n<!DOCTYPE html>", "a web page; download the raw file"),
        ("maze", "map.txt", "##".encode("utf-16-le"), "save it as UTF-8"),
        ("maze", "map.txt", "##".encode("utf-16")[:-1], "UTF-16 text is damaged or cut off"),
        ("pong", "a.json", b'{"title": "caf\xe9"}', "save the file as UTF-8"),
        ("pong", "a.json", b'{"map": "my\\map.csv"}', "write each \\ of a path as /"),
        ("pong", "a.json", b'{"actors": [{},]}', "leave out the comma before it"),
        ("pong", "a.json", b'{"actors": [],}', "leave out the comma before it"),
        ("pong", "a.json", b"{ // mine\n}", "JSON has no comments"),
        ("pong", "a.json", b'{"title": "a", "title": "b"}', "duplicate object key"),
        ("pong", "a.json", b'{"title": "a", "Title": "b"}', 'given twice, as "title" too'),
        ("pong", "a.json", b'{"resume": true, "rules": 99}', "use a newer Reprise"),
        ("pong", "a.json", b'{"actors": [{"name": "-A1"}]}', "with no - first"),
        ("pong", "a.json", b'{"actors": [{"name": "=A1"}]}', "is not a name"),
        (
            "pong",
            "a.json",
            b'{"actors": [{"components": {"transform": {"x": 32768}}}]}',
            "32768 is out of range",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_level_that_cannot_be_read(headless, replay, game, name, content, told):
    replay.with_name(name).write_bytes(content)
    result = headless("run", write_replay(replay, f"game {game}\nlevel {name}\n"))
    assert result.returncode == 2
    assert result.stderr.startswith(f"{replay.with_name(name)}:")
    assert told in result.stderr


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (os.mkdir, "a folder"),
        (os.mkfifo, "a pipe or a device"),
        (lambda path: path.symlink_to("/dev/zero"), "a pipe or a device"),
    ],
    ids=["folder", "pipe", "device"],
)
def test_a_level_that_is_no_file(headless, replay, tmp_path, make, told):
    make(tmp_path / "odd.txt")
    (tmp_path / "outer.json").write_text('{"map": "odd.txt"}')
    for arguments in (
        ["run", write_replay(replay, "game maze\nlevel odd.txt\n")],
        ["run", write_replay(tmp_path / "outer.replay", "game maze\nlevel outer.json\n")],
        ["solve", "maze", "--level", tmp_path / "odd.txt", "-o", tmp_path / "out.replay"],
    ):
        result = headless(*arguments, timeout=20)
        assert result.returncode == 2
        assert f"odd.txt: this is {told}, not a file" in result.stderr


NASTY = '\x1b[2J\x07\x7f\x9b\u202e<b>&"]]>'


def assert_plain(result):
    assert result.stdout + result.stderr
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", result.stdout + result.stderr)


def test_names_of_files_and_lines_of_goldens_stay_text(headless, tmp_path):
    replay = write_replay(tmp_path / f"replays/{NASTY}.replay")
    write_replay(tmp_path / "replays/bad.replay", f"game pong\n1 {NASTY}\n")
    assert_plain(headless("bless", tmp_path))
    golden = tmp_path / f"golden/{NASTY}.golden"
    golden.write_text(golden.read_text().replace("= game ", f"= game score={NASTY} "))
    (tmp_path / f"golden/lost{NASTY}.golden").write_text("")
    replace_once(replay, "level solo", "level solo\nseed 1")
    report = tmp_path / "report.xml"
    for command in ("check", "synctest", "verify"):
        assert_plain(headless(command, tmp_path / "replays"))
    assert_plain(headless("diff", replay, write_replay(tmp_path / "other.replay")))

    result = headless("verify", tmp_path / "replays", "--json", "--junit", report)
    assert_plain(result)
    assert any("<b>" in line for line in json.loads(result.stdout)["replays"][0]["details"])
    tags = {element.tag for element in ET.parse(report).iter()}
    assert tags == {"testsuites", "testsuite", "testcase", "failure", "error", "system-err"}
    assert "<b>" in ET.parse(report).find(".//failure").text


def test_the_words_of_a_level_stay_text(headless, replay):
    level = json.loads(next((ASSETS / "portals/levels").glob("*.json")).read_text())
    level["title"] = NASTY
    level["speeches"]["mine"] = [{"text": NASTY}]
    replay.with_name("own.json").write_text(json.dumps(level, ensure_ascii=False))
    write_replay(replay, "game portals\nrules 2\nlevel own.json\n")
    assert_plain(headless("dump", replay))
    assert dump(headless, replay)["speeches"]["mine"] == [{"text": NASTY}]


def test_a_search_names_its_files_as_text(headless, tmp_path):
    level = tmp_path / f"{NASTY}.txt"
    level.write_text((ASSETS / "crossing/levels/lane.txt").read_text())
    for ticks in (10, 300_000):
        out = tmp_path / f"{NASTY}.replay"
        assert_plain(headless("solve", "crossing", "--level", level, "--ticks", ticks, "-o", out))
