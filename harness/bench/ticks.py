"""What a tick costs in each game: its step, its hash and its snapshot."""

import statistics
from dataclasses import dataclass
from pathlib import Path

from measure import figures_of, output_of
from table import NOT_MEASURED, Finding, Section, duration, markdown, times


@dataclass(frozen=True)
class Game:
    """The times are in nanoseconds, as `reprise-bench replay` prints them."""

    name: str
    ticks: int
    step: float
    step_and_hash: float
    unit: float
    live_bytes: int
    raw_hash: float
    snapshot: float
    memcpy: float
    hashes: dict[str, float]

    @property
    def hash(self) -> float:
        """With the last folder, which is the one that a program chooses."""
        return list(self.hashes.values())[-1]


def clearing_replay(programs: Path, folder: Path) -> Path:
    """The longest of a game's bundled runs that wins."""
    won = []
    for replay in sorted(folder.glob("*.replay")):
        _, ticks, _, status, *_ = output_of([programs / "reprise-headless", "run", replay]).split()
        if status == "won":
            won.append((int(ticks), replay))
    return max(won)[1]


def measure_games(programs: Path, replays: Path) -> list[Game]:
    names = [game["game"] for game in figures_of([programs / "reprise-headless", "list", "--json"])]
    bench = programs / "reprise-bench"
    return [
        Game(name, **figures_of([bench, "replay", clearing_replay(programs, replays / name)]))
        for name in names
    ]


def against_doom(work: str, nanoseconds: float, doom: float | None, target: int) -> Finding:
    figure = f"{1e3 / nanoseconds:.2f} million ticks a second"
    if doom is None:
        return Finding(work, figure, f"dsda-doom: {NOT_MEASURED}", f"{target}x", None)
    ratio = 1e9 / nanoseconds / doom
    beside = f"dsda-doom: {doom:,.0f}"
    return Finding(work, f"{figure}: {times(ratio)}", beside, f"{target}x", ratio >= target)


def step_findings(games: list[Game], doom: float | None) -> list[Finding]:
    named = {game.name: game for game in games}
    slowest = max(
        (game for game in games if game.name != "bossrush"), key=lambda game: game.step_and_hash
    )
    median = statistics.median(game.step_and_hash for game in games)
    findings = [
        against_doom(f"Step and hash, slowest ({slowest.name})", slowest.step_and_hash, doom, 10),
        against_doom("Step and hash, bossrush", named["bossrush"].step_and_hash, doom, 5),
        against_doom("Step and hash, median game", median, doom, 50),
    ]
    for game, most in ((named["pong"], 1), (named["asteroids"], 4)):
        units = game.step / game.unit
        figure = f"{duration(game.step)}: {units:.1f} H"
        beside = f"H: {duration(game.unit)}"
        findings.append(Finding(f"Step, {game.name}", figure, beside, f"{most} H", units <= most))
    return findings


def ratio_finding(work: str, ratios: dict[str, float], beside: str, most: float) -> Finding:
    worst = max(ratios, key=lambda name: ratios[name])
    within = sum(ratio <= most for ratio in ratios.values())
    figure = f"{times(min(ratios.values()))} to {times(ratios[worst])} ({worst})"
    if within < len(ratios):
        figure += f"; {within} of {len(ratios)} games within"
    return Finding(work, figure, beside, f"{most}x the time", within == len(ratios))


def state_findings(games: list[Game], ale: float | None) -> list[Finding]:
    hashes = {game.name: game.hash / game.raw_hash for game in games}
    snapshots = {game.name: game.snapshot / game.memcpy for game in games}
    slowest = max(games, key=lambda game: game.snapshot)
    return [
        ratio_finding("Hash", hashes, "XXH3 of the live bytes", 2.5),
        ratio_finding("Snapshot and restore", snapshots, "memcpy of the live bytes", 1.5),
        Finding(
            f"Snapshot and restore, slowest ({slowest.name})",
            duration(slowest.snapshot) + (f": {times(ale / slowest.snapshot)}" if ale else ""),
            f"ale-py: {duration(ale) if ale else NOT_MEASURED}",
            "30x",
            ale / slowest.snapshot >= 30 if ale else None,
        ),
    ]


def game_row(game: Game) -> list[str]:
    return [
        game.name,
        duration(game.step),
        duration(game.step_and_hash),
        f"{game.live_bytes:,}",
        duration(game.hash),
        ", ".join(times(each / game.raw_hash) for each in game.hashes.values()),
        duration(game.snapshot),
        times(game.snapshot / game.memcpy),
    ]


def section(programs: Path, replays: Path, doom: float | None, ale: float | None) -> Section:
    games = measure_games(programs, replays)
    header = ["Game", "Step", "Step and hash", "Live bytes", "Hash"]
    header += [f"To XXH3: {', '.join(games[0].hashes)}", "Snapshot and restore", "To memcpy"]
    return Section(
        step_findings(games, doom) + state_findings(games, ale),
        [markdown(header, map(game_row, games))],
    )
