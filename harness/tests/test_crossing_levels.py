import pytest
from support import ASSETS

LANE = (ASSETS / "crossing/levels/lane.txt").read_text().splitlines()


@pytest.mark.parametrize(
    ("row", "text", "error"),
    [
        (8, "....?........", ':9:5: unknown character "?"'),
        (12, ".............", ":1:1: there is no player"),
        (8, "..P..........", ':13:7: a level has only one "player"'),
        (5, "===T=========", ":6:4: a truck is two cells long"),
        (5, "===TTT=======", ":6:6: a truck is two cells long"),
        (2, "~L~~~~~~~~~~~", ":3:2: a log is 2 to 4 cells long, and this has 1"),
        (2, "~~LLLLL~~~~~~", ":3:3: a log is 2 to 4 cells long, and this has 5"),
        (2, "~~~~~~~~~~~~~", ":3:1: this row cannot be crossed"),
        (2, "~O~~~~~~~~~~~", ":3:2: turtles swim in twos and threes, and this row of them has 1"),
        (2, "~UUUU~~~~~~~~", ":3:2: turtles swim in twos and threes, and this row of them has 4"),
        (2, "~KK~~~~~~~~~~", ":3:2: a crocodile is three cells long"),
        (5, "=F===C=======", ":6:6: a row with a racing car (F) has no other kind of vehicle"),
        (5, "=TT==D=======", ":6:2: a row with a tractor (D) has no other kind of vehicle"),
        (1, "~R~~LLLL~~~~~", ":1:2: the frog cannot reach this home"),
        (0, "XHXHXXXXXHXHX", ":1:1: a level has 5 homes (H), and this has 4"),
        (4, "H............", ":5:1: a level has 5 homes, and this is one more"),
        (4, "............", ":5:13: this row has 12 cells"),
        (12, "......P......\n.............", ":1:1: a grid is 13x13, and this is 13x14"),
    ],
)
def test_a_broken_level_is_refused(headless, tmp_path, row, text, error):
    level = tmp_path / "mine.txt"
    level.write_text("\n".join([*LANE[:row], text, *LANE[row + 1 :]]))
    result = headless("check", level, "--game", "crossing")
    assert result.returncode == 2
    assert result.stderr.startswith(f"{level}{error}")


def test_a_level_may_name_its_map_with_a_leading_dot(headless, tmp_path):
    (tmp_path / "mine.txt").write_text("\n".join(LANE))
    level = (ASSETS / "crossing/levels/lane.json").read_text()
    (tmp_path / "mine.json").write_text(level.replace('"lane.txt"', '"./mine.txt"'))
    assert headless("check", tmp_path / "mine.json").stdout == "1 valid, 0 invalid\n"
