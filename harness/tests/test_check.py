import shutil

import pytest
from support import ASSETS, NEWEST_SOLO, REPLAYS, SOLO, keep_for_classic, replace_once, write_replay


@pytest.mark.sweep
def test_everything_bundled_is_valid(headless, games):
    result = headless("check", REPLAYS, *(ASSETS / name for name in [*games, "common"]))
    assert (result.returncode, result.stderr) == (0, "")
    assert int(result.stdout.split()[0]) > len(list(REPLAYS.rglob("*.*")))


def test_a_folder_that_is_only_called_common_is_checked(headless, tmp_path):
    (tmp_path / "common").mkdir()
    (tmp_path / "common/level.json").write_text("{")
    assert headless("check", tmp_path).stdout == "0 valid, 1 invalid\n"


def test_it_does_not_play(headless, replay):
    result = headless("check", write_replay(replay, SOLO + "expect game.score == 99\n"))
    assert (result.returncode, result.stdout) == (0, "1 valid, 0 invalid\n")


def test_it_reports_every_bad_file(headless, replay, tmp_path):
    first = write_replay(tmp_path / "a.replay", "game pong\n1 jump\n")
    second = write_replay(tmp_path / "deep/b.replay", "game ping\n")
    result = headless("check", tmp_path)
    assert (result.returncode, result.stdout) == (2, "1 valid, 2 invalid\n")
    places = [line.split(": ")[0] for line in result.stderr.splitlines()]
    assert places == [f"{first}:3", f"{second}:2"]


def test_a_loose_prefab_needs_a_game(headless, tmp_path):
    prefab = shutil.copy(ASSETS / "pong/prefabs/ball.json", tmp_path)
    result = headless("check", prefab)
    assert result.returncode == 2
    assert "say which game" in result.stderr
    assert headless("check", prefab, "--game", "pong").returncode == 0
    assert headless("check", prefab, "--game", "asteroids").returncode == 2


def test_a_level_that_is_not_listed_yet(headless, assets):
    level = assets / "pong/levels/new.json"
    shutil.copy(assets / "pong/levels/solo.json", level)
    assert headless("check", assets / "pong").returncode == 0
    replace_once(level, '"crowd"', '"crowds"')
    result = headless("check", assets / "pong")
    assert result.returncode == 2
    assert result.stderr.startswith(f"{level}:10: ")


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "cause"),
    [
        ("levels/solo", '"goal"', '"gaol"', 4, 'unknown key "gaol"; choose from: game, title'),
        ("levels/solo", '"ball"', '"bowl"', 9, 'unknown prefab "bowl"; choose from: ball, brick'),
        ("levels/solo", '"wall": 992', '"well": 992', 5, '"well"'),
        ("levels/solo", "992", '"far"', 5, "state.wall: this must be a number"),
        ("levels/solo", "992", "2000", 5, "0 to 1024"),
        ("levels/solo", '"rally"', '"polka"', 5, "match_point, rally"),
        ("levels/solo", '"ball"},', '"ball"}', 10, "bad JSON"),
        ("levels/solo", '"title"', '"goal"', 4, "duplicate"),
        ("levels/solo", '"name": "player"', '"name": "hero"', 7, 'needs an actor called "player"'),
        ("levels/solo", '"pong"', '"asteroids"', 2, 'for the game "asteroids", not pong'),
        ("prefabs/ball", '"move"', '"mover"', 5, 'unknown component "mover"; choose from:'),
        ("prefabs/ball", '"move": {},', "", 7, '"move"'),
        ("prefabs/ball", '"box"', '"cube"', 6, "choose from: circle, box"),
        ("prefabs/ball", '"image": "ball"', '"image": "bal"', 4, 'unknown sprite "bal"'),
        ("prefabs/ball", '"name"', '"prefab"', 2, "ball"),
        ("game", '"top_speed"', '"max_speed"', 13, '"max_speed"'),
        ("game", '"points_to_win": 7', '"points_to_win": 0', 15, "1 to 99"),
    ],
)
def test_bad_content(headless, assets, replay, file, old, new, line, cause):
    write_replay(replay, NEWEST_SOLO)
    path = keep_for_classic(assets / "pong", f"{file}.json")
    replace_once(path, old, new)
    for arguments in (["check", path], ["run", replay, "--assets", assets]):
        result = headless(*arguments)
        assert result.returncode == 2
        assert result.stderr.startswith(f"{path}:{line}: ")
        assert cause in result.stderr


def test_bindings_are_checked(headless, tmp_path):
    path = tmp_path / "mine.json"
    text = (
        '{"reprise-bindings": 1, "game": "asteroids",\n'
        ' "keyboard": {"actions": {\n'
        '   "fire": ["Space"]}}}\n'
    )
    path.write_text(text)
    assert headless("check", path).stdout == "1 valid, 0 invalid\n"
    for wrong, cause in [
        (text.replace("Space", "Spcae"), 'unknown input "Spcae"; did you mean "Space"?'),
        (text.replace("Space", "pad_a"), '"pad_a" does not belong under "keyboard"'),
        (text.replace("Space", "Escape"), '"Escape" cannot be bound'),
        (text.replace("fire", "jump"), 'unknown button "jump"; choose from: left, right,'),
    ]:
        path.write_text(wrong)
        result = headless("check", path)
        assert result.returncode == 2
        assert result.stderr.startswith(f"{path}:3: keyboard.actions.")
        assert cause in result.stderr


@pytest.mark.parametrize(("game", "name"), [("crossing", "v1.2.txt"), ("quest", "v1.2.csv")])
def test_a_map_with_a_dot_in_its_name_is_not_passed_over(headless, tmp_path, game, name):
    (tmp_path / name).write_text("junk\n")
    result = headless("check", tmp_path, "--game", game)
    assert result.stderr.startswith(f"{tmp_path / name}:1:1: ")
    assert result.stdout == "0 valid, 1 invalid\n"


def test_a_map_is_not_asked_for_a_key(headless, tmp_path):
    (tmp_path / "mine.txt").write_text("...\n")
    assert headless("check", tmp_path / "mine.txt").stderr.endswith("is for, with --game\n")
