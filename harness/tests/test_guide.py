"""The guide's game builds and plays, and what its tables name is in the headers."""

import re

import pytest
from installed import assert_draws, run
from support import ROOT

GUIDE = (ROOT / "docs/guide.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"^(?:`(\S+)`\n\n)?```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PROSE = BLOCK.sub("", GUIDE + (ROOT / "docs/text.md").read_text(encoding="utf-8"))
HEADERS = "".join(
    re.sub(r"//.*", "", path.read_text(encoding="utf-8"))
    for top in ("sim", "render")
    for path in (ROOT / top / "include/reprise").glob("*.h")
)


@pytest.mark.package
def test_its_blocks_make_a_game_whose_replay_holds(prefix, tmp_path):
    printed = ""
    for name, language, text in BLOCK.findall(GUIDE):
        if language == "sh":
            printed = run(tmp_path, "sh", "-ec", text, REPRISE=prefix, CFLAGS="-Wall -Werror")
            continue
        # A block with no file is no part of the game, and must compile all the same.
        path = tmp_path / (name or "forage.h")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write(text)
    assert "warning" not in printed
    assert printed.endswith("1 written, 0 unchanged, 0 refused\n")
    assert_draws(tmp_path, "build/bin/forage", "replays/forage/pond.replay")


def test_what_it_names_exists():
    names = set(re.findall(r"\b(?:rp|RP)_\w+", PROSE))
    assert len(names) > 80
    assert names - set(re.findall(r"\w+", HEADERS)) == set()
    members = set(re.findall(r"`\.(\w+)[` ]", PROSE)) - {"ttf", "otf", "ttc"}
    assert [name for name in members if not re.search(rf"\b{name}[;)]|\}} {name}", HEADERS)] == []


def test_its_calls_have_the_right_number_of_arguments():
    calls = re.findall(r"\b((?:rp|RP)_\w+) ?\(([^()]*)\)", PROSE)
    assert len(calls) > 60
    for name, given in calls:
        declared = re.search(rf"^(?:#define |\w[\w *]*){name}\(([^()]*)\)", HEADERS, re.MULTILINE)
        assert name == "RP_LIST" or declared[1].count(",") == given.count(","), name


def fields_of(table):
    body = re.search(rf"#define RP_{table.upper()}_FIELDS\(F, A\)(.*?[^\\])\n", HEADERS, re.DOTALL)
    return set(re.findall(r"\b[FA]\(\w+, (\w+)", body[1]))


def rows_under(heading):
    rows = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", GUIDE, re.MULTILINE)[1]
    return [row.split("|")[1:-1] for row in rows.splitlines()]


def words(cell):
    return set(re.findall(r"`(\w+)`", cell))


def test_its_tables_of_fields_are_true():
    for name, _, fields in rows_under("Name"):
        assert words(fields) <= fields_of(name.strip("` ")), name
    for heading, table in (("Key of a tile", "tile"), ("Key of an effect", "effect_info")):
        assert words("".join(row[0] for row in rows_under(heading))) <= fields_of(table)
