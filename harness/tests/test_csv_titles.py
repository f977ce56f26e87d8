"""A row that reads as data is never dropped as a title."""

import shutil

import pytest
from support import ASSETS, bless, write_replay


def copy_level(folder, game, level):
    for file in (ASSETS / game / "levels").glob(f"{level}.*"):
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
