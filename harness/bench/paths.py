"""A* on maps in the Moving AI Lab's formats."""

import random
from pathlib import Path

from measure import figures_of
from table import NOT_MEASURED, Finding, Section, duration, times

SMALL, LARGE = 64, 1024
NOISE = 1.25  # a cost that grew with the map would show as many times over


def write_corner_case(scratch: Path, side: int) -> tuple[Path, Path]:
    """The same walled field and queries, in the corner of a map of any size."""
    dice = random.Random(1)
    field = [[dice.choice("....@") for _ in range(SMALL)] for _ in range(SMALL)]
    rows = ["".join(row).ljust(side, "@") for row in field] + ["@" * side] * (side - SMALL)
    terrain, queries = scratch / f"{side}.map", scratch / f"{side}.scen"
    terrain.write_text("\n".join([f"height {side}", f"width {side}", "map", *rows]))
    starts = [(dice.randrange(SMALL - 8), dice.randrange(SMALL - 8)) for _ in range(500)]
    queries.write_text(
        "".join(f"0 map {side} {side} {x} {y} {x + 7} {y + 5} 0\n" for x, y in starts)
    )
    return terrain, queries


def growth_finding(bench: Path, scratch: Path) -> Finding:
    small, large = (
        figures_of([bench, "path", *write_corner_case(scratch, side)])["query"]
        for side in (SMALL, LARGE)
    )
    return Finding(
        f"A*, short queries on a {LARGE}x{LARGE} map",
        f"{duration(large)} a query: {times(large / small)} the time",
        f"the same on {SMALL}x{SMALL}: {duration(small)}",
        "no growth",
        large / small <= NOISE,
    )


def scenario_finding(bench: Path, scenario: Path) -> Finding:
    queries = [line.split("\t") for line in scenario.read_text().splitlines()[1:] if line.strip()]
    terrain = scenario.with_name(Path(queries[0][1]).name)
    own = figures_of([bench, "path", terrain, scenario])
    known = [float(query[-1]) for query in queries]
    right = sum(
        found is not None and abs(found - length) <= 1e-5 * max(length, 1)
        for found, length in zip(own["lengths"], known, strict=True)
    )
    return Finding(
        f"A*, {terrain.stem}",
        f"{duration(own['query'])} a query, {duration(own['node'])} a node",
        f"{right:,} of {len(known):,} lengths are the published ones",
        "all",
        right == len(known),
    )


def section(programs: Path, scratch: Path, maps: Path | None) -> Section:
    bench = programs / "reprise-bench"
    scenarios = sorted(maps.glob("*.scen")) if maps else []
    absent = Finding("A*, the Moving AI Lab's maps", NOT_MEASURED, "", "", None)
    findings = [scenario_finding(bench, scenario) for scenario in scenarios] or [absent]
    return Section([*findings, growth_finding(bench, scratch)])
