"""Frames a second, draw calls and allocations, from reprise-bench-draw."""

import os
import subprocess
from pathlib import Path

from table import NOT_MEASURED, Finding, Section

MOST_DRAW_CALLS = 16
LEAST_RATES = {"2D": 60, "3D": 30}
Row = dict[str, str]


def rows_of(table: str) -> list[Row]:
    header, _, *rows = (
        [cell.strip() for cell in line.strip("|").split("|")]
        for line in table.splitlines()
        if line.startswith("|")
    )
    return [dict(zip(header, row, strict=True)) for row in rows]


def rate_finding(rows: list[Row], kind: str) -> Finding:
    slowest = min(
        (row for row in rows if row["Kind"] == kind), key=lambda row: int(row["Frames/s, 95th"])
    )
    rate = int(slowest["Frames/s, 95th"])
    return Finding(
        f"Drawing, slowest in {kind} ({slowest['Game']})",
        f"{rate} frames a second, in 95% of frames",
        "",
        str(LEAST_RATES[kind]),
        rate >= LEAST_RATES[kind],
    )


def section(programs: Path) -> Section:
    program = programs / "reprise-bench-draw"
    if not program.exists():
        return Section([Finding("Drawing", NOT_MEASURED, "", "", None)])
    software = {**os.environ, "SDL_VIDEODRIVER": "offscreen", "LIBGL_ALWAYS_SOFTWARE": "1"}
    table = subprocess.check_output([program], env=software, text=True)
    rows = rows_of(table)
    calls = max(int(row["Draw calls, most"]) for row in rows if row["Kind"] == "2D")
    allocations = sum(int(row["Allocations"]) for row in rows)
    findings = [
        Finding(
            "Draw calls in a 2D frame, most",
            str(calls),
            "",
            str(MOST_DRAW_CALLS),
            calls <= MOST_DRAW_CALLS,
        ),
        Finding("Allocations in frames", str(allocations), "", "0", allocations == 0),
        *(rate_finding(rows, kind) for kind in LEAST_RATES),
    ]
    return Section(findings, [table.strip()])
