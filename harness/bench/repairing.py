"""How often, and how soon, `repair` mends a winning run that a small change has broken.

python3 harness/bench/repairing.py build/bin/reprise-headless [--seed N] [--cases N] [GAME...]
"""

import argparse
import json
import random
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
LEAST_CHANGE, MOST_CHANGE = 0.02, 0.05
DRAWS = 40  # of one kind of change, before the next kind is tried


@dataclass(frozen=True)
class Change:
    file: str  # from the game's folder
    text: str
    words: str


@dataclass(frozen=True)
class Outcome:
    mended: bool
    seconds: float  # for a miss, the whole budget
    edited: float  # the share of ticks that were changed, dropped or added


def numbers_in(value: Any, path: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:  # noqa: ANN401
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from numbers_in(value[key], (*path, key))
    elif not isinstance(value, bool | str) and value:
        yield path


def change_number(folder: Path, file: Path, key: str, dice: random.Random) -> Change | None:
    """None if the number that was drawn is whole, and too small to change by so little."""
    data = json.loads(file.read_text(encoding="utf-8"))
    paths = list(numbers_in(data.get(key), (key,)))
    if not paths:
        return None
    *steps, last = dice.choice(paths)
    holder = data
    for step in steps:
        holder = holder[step]
    old = holder[last]
    new = old * (1 + dice.choice((-1, 1)) * dice.uniform(LEAST_CHANGE, MOST_CHANGE))
    holder[last] = (
        round(new) if isinstance(old, int) and abs(old) * MOST_CHANGE >= 1 else round(new, 5)
    )
    if not LEAST_CHANGE <= abs(holder[last] / old - 1) <= MOST_CHANGE:
        return None
    name = file.relative_to(folder).as_posix()
    field = ".".join(map(str, [*steps[1:], last]))
    return Change(name, json.dumps(data), f"{name} {field} {old} to {holder[last]}")


def change_tuning(folder: Path, _level: str, dice: random.Random) -> Change | None:
    return change_number(folder, folder / "game.json", "tuning", dice)


def change_prefab(folder: Path, _level: str, dice: random.Random) -> Change | None:
    return change_number(folder, dice.choice(sorted(folder.glob("prefabs/*"))), "components", dice)


def change_tile(folder: Path, level: str, dice: random.Random) -> Change | None:
    """Makes one cell of a grid the same as another. None if the level has no grid."""
    for file in sorted(folder.glob(f"levels/{level}.[tc][xs][tv]")):
        comma = "," if file.suffix == ".csv" else ""
        lines = file.read_text(encoding="utf-8").splitlines()
        if comma and lines[0][0].isalpha():
            continue
        rows = [line.split(comma) if comma else list(line) for line in lines]
        cells = [(x, y) for y, row in enumerate(rows) for x in range(len(row))]
        x, y = dice.choice(cells)
        old = rows[y][x]
        rows[y][x] = dice.choice([cell for row in rows for cell in row if cell != old])
        name = file.relative_to(folder).as_posix()
        text = "".join(comma.join(row) + "\n" for row in rows)
        return Change(name, text, f"{name} column {x}, row {y} from {old} to {rows[y][x]}")
    return None


KINDS: tuple[Callable[[Path, str, random.Random], Change | None], ...] = (
    change_tuning,
    change_prefab,
    change_tile,
)


def run(*command: str | Path | int) -> subprocess.CompletedProcess[str]:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)


def winning_runs(game: str) -> list[Path]:
    return [
        path
        for path in sorted((ROOT / "replays" / game).glob("*.replay"))
        if re.search(r"^expect game\.cleared == [1-9]", path.read_text(encoding="utf-8"), re.M)
    ]


def apply(game: str, change: Change, assets: Path) -> None:
    shutil.rmtree(assets, ignore_errors=True)
    shutil.copytree(ROOT / "assets" / game, assets / game, copy_function=link)
    (assets / game / change.file).unlink()
    (assets / game / change.file).write_text(change.text, encoding="utf-8")


def link(source: str, target: str) -> None:
    Path(target).symlink_to(source)


def break_a_run(program: Path, game: str, seed: int, number: int, folder: Path) -> str | None:
    """Leaves a run, its golden, and assets that load but under which its `expect` lines fail."""
    dice = random.Random(f"{seed} {game} {number}")
    for draw in range(DRAWS * len(KINDS) * 2):
        source = dice.choice(winning_runs(game))
        kind = KINDS[(number + draw // DRAWS) % len(KINDS)]
        change = kind(ROOT / "assets" / game, source.stem, dice)
        if change is None:
            continue
        apply(game, change, folder / "assets")
        if run(program, "run", source, "--assets", folder / "assets").returncode == 1:
            shutil.copyfile(source, folder / "run.replay")
            run(program, "bless", folder / "run.replay", "--force").check_returncode()
            return f"{game}/{source.stem}, {change.words}"
    return None


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def expects_of(replay: Path) -> list[str]:
    return re.findall(r"^expect .*", replay.read_text(encoding="utf-8"), re.M)


def mend(program: Path, folder: Path, seconds: int) -> Outcome:
    assets = ("--assets", folder / "assets")
    before = children_seconds()
    flags = ("-o", folder / "out", "--seconds", seconds)
    result = run(program, "repair", folder / "run.replay", *assets, *flags)
    taken = children_seconds() - before
    counts = re.search(r"of (\d+) ticks, (\d+) changed, (\d+) dropped and (\d+)", result.stdout)
    mended = folder / "out/run.replay"
    if (
        counts is None
        or taken > seconds
        or expects_of(mended) != expects_of(folder / "run.replay")
        or run(program, "run", mended, *assets).returncode != 0
    ):
        return Outcome(mended=False, seconds=seconds, edited=0)
    ticks, *edits = map(int, counts.groups())
    return Outcome(mended=True, seconds=taken, edited=sum(edits) / ticks)


def row(name: str, outcomes: list[Outcome]) -> str:
    mended = [each for each in outcomes if each.mended]
    cells = [name, str(len(outcomes)), str(len(mended)), "", "", ""]
    if mended:
        cells[3:] = [
            f"{statistics.median(each.seconds for each in outcomes):.2f}",
            f"{max(each.seconds for each in mended):.2f}",
            f"{statistics.median(each.edited for each in mended):.1%}",
        ]
    return f"| {' | '.join(cells)} |"


def measure(program: Path, game: str, options: argparse.Namespace) -> Iterator[Outcome]:
    for number in range(options.cases):
        with tempfile.TemporaryDirectory() as folder:
            words = break_a_run(program, game, options.seed, number, Path(folder))
            if words is None:
                print(f"no change that was drawn broke a run of {game}", file=sys.stderr)
                continue
            outcome = mend(program, Path(folder), options.seconds)
            verdict = f"mended in {outcome.seconds:.2f} s" if outcome.mended else "MISSED"
            print(f"{verdict}: {words}", file=sys.stderr)
            yield outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=6, help="broken runs of each game")
    parser.add_argument("--seconds", type=int, default=30, help="of processor time for each")
    options = parser.parse_intermixed_args()
    program = options.program.resolve()
    listed = json.loads(run(program, "list", "--json").stdout)
    print("| Game | Broken | Mended | Median s | Slowest mended, s | Ticks edited, median |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    everything: list[Outcome] = []
    for game in options.games or [entry["game"] for entry in listed]:
        outcomes = list(measure(program, game, options))
        everything += outcomes
        print(row(game, outcomes), flush=True)
    print(row("All", everything))


if __name__ == "__main__":
    main()
