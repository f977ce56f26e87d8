"""The grid beside Bullet, and the tiers of volumes beside brute force."""

from pathlib import Path

from measure import figures_of
from table import NOT_MEASURED, Finding, Section, duration, times

FEW, MANY = 1000, 10000


def pair_findings(bench: Path, bullet: Path | None, sizes: str) -> list[Finding]:
    findings = []
    ticks = {}
    for count in (FEW, MANY):
        own = figures_of([bench, "pairs", str(count), sizes])
        if own["pairs"] != own["brute_force_pairs"]:
            raise ValueError(f"the grid and brute force disagree: {own}")
        peer = figures_of([bullet, str(count), sizes]) if bullet else None
        ticks[count] = own["tick"]
        findings.append(
            Finding(
                f"Pairs, {count:,} boxes of {sizes} sizes",
                duration(own["tick"]) + (f": {times(peer / own['tick'])}" if peer else ""),
                f"Bullet: {duration(peer) if peer else NOT_MEASURED}; "
                f"brute force: {duration(own['brute_force'])}",
                "3x Bullet",
                peer / own["tick"] >= 3 if peer else None,
            )
        )
    growth = ticks[MANY] / ticks[FEW]
    work = f"Pairs, 10x the boxes of {sizes} sizes"
    return [*findings, Finding(work, f"{times(growth)} the time", "", "13x", growth <= 13)]


def tier_finding(bench: Path, replay: Path) -> Finding:
    own = figures_of([bench, "tiers", replay])
    return Finding(
        f"Tiers, among tanks' {own['volumes']:.0f} volumes",
        f"{duration(own['tiers'])}: {times(own['brute_force'] / own['tiers'])}; "
        f"{own['group_boxes']:.0f} group boxes, {own['spheres_to_boxes']:.0f} spheres to boxes, "
        f"{own['spheres']:.0f} spheres, {own['exact_tests']:.1f} exact tests",
        f"brute force: {duration(own['brute_force'])}; {own['brute_force_tests']:.0f} exact tests",
        "",
        None,
    )


def section(programs: Path, battle: Path, bullet: Path | None) -> Section:
    bench = programs / "reprise-bench"
    pairs = [each for sizes in ("equal", "mixed") for each in pair_findings(bench, bullet, sizes)]
    return Section([*pairs, tier_finding(bench, battle)])
