"""A row that reads as data is never dropped as a title."""

import shutil

import pytest
from support import ASSETS, bless, write_replay


def copy_level(folder, game, level):
    for levels in ("levels", "rules/1/levels"):
        for file in (ASSETS / game / levels).glob(f"{level}.*"):
            shutil.copyfile(file, folder / file.name)
    return write_replay(folder / "a.replay", f"game {game}\nlevel ./{level}.json\n60 right\n")


def assert_same_play_and_content(headless, replay):
    result = headless("verify", replay)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("share", [0.5, 1])
@pytest.mark.parametrize(
    ("game", "table"),
    [
        ("quest", "vale.objects.csv"),
        ("kart", "orchard.pads.csv"),
        ("kart", "orchard.nodes.csv"),
        ("kart", "orchard.checkpoints.csv"),
        ("runner", "coast.csv"),
    ],
)
def test_rows_above_the_header_are_kept(headless, tmp_path, game, table, share):
    replay = copy_level(tmp_path, game, table.split(".")[0])
    bless(headless, replay)
    header, *rows = (tmp_path / table).read_text().splitlines()
    rows.insert(int(len(rows) * share), header)
    (tmp_path / table).write_text("\n".join(["My level, second try", *rows]))
    assert_same_play_and_content(headless, replay)


def add_column(table, heading, cell, first=False):
    header, *rows = table.read_text().splitlines()
    width = header.count(",")
    rows = [row + "," * (width - row.count(",")) * (not first) for row in rows]
    pairs = [(heading, header), *((cell, row) for row in rows)]
    table.write_text("".join(",".join(pair[:: 1 if first else -1]) + "\n" for pair in pairs))


@pytest.mark.parametrize(
    ("game", "table", "heading", "cell", "first"),
    [
        ("quest", "vale.objects.csv", "Remarks", "checked", True),
        ("kart", "orchard.nodes.csv", "Notes", "2", False),
        ("kart", "orchard.pads.csv", "# lap", "1", True),
        ("runner", "coast.csv", "Remarks", "checked", False),
    ],
)
def test_a_column_of_notes_changes_nothing(headless, tmp_path, game, table, heading, cell, first):
    replay = copy_level(tmp_path, game, table.split(".")[0])
    bless(headless, replay)
    add_column(tmp_path / table, heading, cell, first)
    assert_same_play_and_content(headless, replay)
    assert headless("check", replay).stderr == ""


def test_any_other_column_of_words_is_named(headless, tmp_path):
    replay = copy_level(tmp_path, "kart", "orchard")
    add_column(tmp_path / "orchard.nodes.csv", "Author", "Sam")
    result = headless("check", replay)
    assert result.returncode == 0
    assert 'nodes.csv:1:4: warning: the column "Author" is not read' in result.stderr


@pytest.mark.parametrize(
    ("game", "table", "name", "wrong"),
    [
        ("quest", "vale.objects.csv", "text", "Tetx"),
        ("quest", "vale.objects.csv", "text", "sign text"),
        ("quest", "vale.objects.csv", "to_x", "target"),
        ("runner", "coast.csv", "solid", "soild"),
        ("runner", "coast.csv", "mirrored", "mirror"),
        ("runner", "coast.csv", "mirrored", "flipped"),
        ("kart", "orchard.nodes.csv", "line", "lane"),
    ],
)
def test_a_misspelt_heading_is_no_column_of_notes(headless, tmp_path, game, table, name, wrong):
    replay = copy_level(tmp_path, game, table.split(".")[0])
    (tmp_path / table).write_text((tmp_path / table).read_text().replace(name, wrong, 1))
    result = headless("run", replay)
    assert result.returncode == 2
    assert f'unknown column "{wrong}"; choose from: ' in result.stderr


def test_a_minus_sign_is_a_minus(headless, tmp_path):
    replay = copy_level(tmp_path, "kart", "orchard")
    bless(headless, replay)
    heights = tmp_path / "orchard.csv"
    text = heights.read_text().replace("-", "\N{MINUS SIGN}")
    headings = ",".join(f"c{column}" for column in range(text.split()[0].count(",") + 1))
    heights.write_text(f"Heights\n2024-05-01\n{headings}\n{text}", encoding="utf-8")
    assert_same_play_and_content(headless, replay)


@pytest.mark.parametrize("cell", ["\N{EN DASH}1", "(1)", "#N/A", "NaN"])
@pytest.mark.parametrize(("game", "level"), [("kart", "orchard"), ("quest", "vale")])
def test_a_first_row_that_cannot_be_read_is_named(headless, tmp_path, game, level, cell):
    replay = copy_level(tmp_path, game, level)
    first, *rows = (tmp_path / f"{level}.csv").read_text().splitlines()
    spoilt = ",".join(cell for _ in first.split(","))
    (tmp_path / f"{level}.csv").write_text("\n".join([spoilt, *rows]), encoding="utf-8")
    result = headless("check", replay)
    assert result.returncode == 2
    assert f'{level}.csv:1:1: "{cell}" is not a whole number' in result.stderr
