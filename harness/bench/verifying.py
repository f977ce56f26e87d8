"""`verify` as a whole: on two cores, and on long plays."""

import random
from pathlib import Path

from measure import Command, figures_of, median_costs, output_of, peak_megabytes
from table import NOT_MEASURED, Finding, Section, duration, times

TICKS_AN_HOUR = 60 * 60 * 60
NOISE = 1.1


def jobs_finding(headless: Path, replays: Path) -> Finding:
    """Two copies side by side share nothing, so they show the most that the machine allows."""
    alone: Command = [headless, "verify", replays, "--jobs", "1"]
    twice: Command = ["sh", "-c", '"$@" & "$@" && wait $!', "sh", *alone]
    one, two, copies = median_costs([alone, [*alone[:-1], "2"], twice])
    count = figures_of([headless, "verify", replays, "--json"])["passed"]
    ratio = one.wall / two.wall
    return Finding(
        f"`verify --jobs 2`, {count} replays",
        f"{duration(two.wall * 1e9)} by the clock: {times(ratio)}",
        f"`--jobs 1`: {duration(one.wall * 1e9)}; "
        f"two copies of it at once: {times(2 * one.wall / copies.wall)}",
        "1.8x",
        ratio >= 1.8,
    )


def write_long_play(headless: Path, replay: Path, hours: int) -> Command:
    """Practice has no end, and a line for every tick makes a replay as large as one can be."""
    dice = random.Random(1)
    ways = ["left", "right", "down", "down right", "down left", "up"]
    lines = [f"1 {way} {button}\n" for way in ways for button in ("", "", "", "lp", "hk")]
    inputs = "".join(dice.choices(lines, k=hours * TICKS_AN_HOUR))
    replay.write_text("reprise-replay 1\ngame dojo\nlevel practice\n" + inputs)
    output_of([headless, "bless", replay])
    return [headless, "verify", replay]


def long_play_findings(headless: Path, scratch: Path) -> list[Finding]:
    commands = [write_long_play(headless, scratch / f"{hours}h.replay", hours) for hours in (1, 10)]
    one, ten = median_costs(commands)
    small, large = map(peak_megabytes, commands)
    time = Finding(
        "`verify`, ten hours of dojo",
        f"{duration(ten.cpu * 1e9)}: {times(ten.cpu / one.cpu)} the time",
        f"one hour: {duration(one.cpu * 1e9)}",
        "10x",
        ten.cpu / one.cpu <= 10 * NOISE,
    )
    work, target = "Its memory", "1x, under 64 MB"
    if small is None or large is None:
        return [time, Finding(work, NOT_MEASURED, "", target, None)]
    figure = f"{large:.1f} MB: {times(large / small)}"
    holds = large / small <= NOISE and large < 64
    return [time, Finding(work, figure, f"one hour: {small:.1f} MB", target, holds)]


def section(programs: Path, replays: Path, scratch: Path) -> Section:
    headless = programs / "reprise-headless"
    return Section([jobs_finding(headless, replays), *long_play_findings(headless, scratch)])
