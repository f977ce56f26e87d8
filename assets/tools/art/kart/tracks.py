"""Classic's CSV files, from the corners of their middle lines. Lengths are in cells."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art.kit.arrays import Field

SIDE = 64
STEP = 0.25
ROUNDING = 3.4
GATE_REACH = 6
GATE_SPACING = 14
RAMP = (60, 40, 20)


@dataclass(frozen=True)
class Track:
    corners: Sequence[tuple[int, int, int]]  # column, row and height, from the start line
    half_width: float
    ramps: Sequence[tuple[int, int, int, int]]  # the lip's column and row, and the way over it
    pads: Sequence[tuple[float, float]]  # a share of the lap, and how far to the right
    rivals: Sequence[tuple[float, float]]  # the spacing of each one's nodes, and how they weave


# fmt: off
TRACKS = {
    "orchard": Track(
        [(28, 55, 0), (55, 55, 0), (56, 33, 50), (38, 27, 80), (41, 8, 20), (9, 8, 20),
         (7, 28, 60), (17, 39, 20), (6, 55, 0)],
        2.7, [(23, 8, -1, 0)], [(0.07, 1), (0.24, -1), (0.53, 0), (0.72, 1)],
        [(7, 0), (7, 0.8), (7, 1.0)],
    ),
    "dustbowl": Track(
        [(28, 56, 0), (57, 56, 0), (57, 41, 40), (30, 41, 120), (30, 26, 130), (56, 26, 60),
         (56, 7, 30), (8, 7, 30), (6, 22, 70), (18, 31, 90), (6, 42, 30), (7, 56, 0)],
        2.45, [(38, 7, -1, 0), (22, 7, -1, 0)], [(0.06, -1), (0.23, 1), (0.4, -1), (0.7, 1)],
        [(5, 0), (7, 0.4), (5, 0.1)],
    ),
    "moonfrost": Track(
        [(28, 56, 0), (57, 56, 0), (57, 6, 150), (43, 6, 170), (43, 42, 40), (29, 42, 40),
         (29, 6, 130), (7, 6, 130), (6, 22, 90), (17, 29, 70), (17, 38, 40), (5, 44, 10),
         (7, 56, 0)],
        2.25, [(43, 24, 0, 1), (44, 56, 1, 0)], [(0.16, 1), (0.22, -1), (0.55, 1), (0.6, -1)],
        [(7, 0), (7, 0.4), (5, 0)],
    ),
}
# fmt: on


def evenly(points: Field) -> Field:
    loop = np.vstack([points, points[:1]])
    lengths = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(loop[:, :2], axis=0).T))])
    wanted = np.arange(0, lengths[-1], STEP)
    return np.stack([np.interp(wanted, lengths, part) for part in loop.T], axis=1)


def middle_line(track: Track) -> Field:
    points = evenly(np.array(track.corners, dtype=float))
    blur = np.exp(-2 * (np.pi * np.fft.fftfreq(len(points), STEP) * ROUNDING) ** 2)
    return evenly(np.fft.ifft(np.fft.fft(points, axis=0) * blur[:, None], axis=0).real)


def beside(line: Field, share: float, right: float) -> tuple[int, int]:
    at = round(share * len(line)) % len(line)
    x, y = (line[(at + 1) % len(line), :2] - line[at - 1, :2]) / (2 * STEP)
    return round(line[at, 0] - y * right), round(line[at, 1] + x * right)


def heights(track: Track, line: Field) -> Field:
    rows, columns = np.mgrid[:SIDE, :SIDE]
    distances = np.hypot(columns[..., None] - line[:, 0], rows[..., None] - line[:, 1])
    weights = np.exp(-4 * (distances**2 - distances.min(axis=2, keepdims=True) ** 2))
    height = weights @ line[:, 2] / weights.sum(axis=2)
    for column, row, x, y in track.ramps:
        before = (column - columns) * x + (row - rows) * y
        near = np.abs((column - columns) * y + (row - rows) * x) < 4
        for step, rise in enumerate(RAMP):
            height += rise * (near & (before == step))
    return np.where(distances.min(axis=2) < track.half_width, np.rint(height), -1)


def nodes(track: Track, line: Field, ground: Field) -> Iterable[tuple[int, ...]]:
    for number, (spacing, weave) in enumerate([(3.0, 0.0), *track.rivals]):
        count = round(len(line) * STEP / spacing / 2) * 2
        for node in range(count):
            share, right = (node + 0.6) / count, weave * (-1) ** (node + number)
            while ground[beside(line, share, right)[::-1]] < 0:
                right *= 0.9
            yield (*beside(line, share, right), number)


def checkpoints(line: Field) -> Iterable[tuple[int, ...]]:
    """They reach well over the verges, so that running wide does not miss one."""
    count = round(len(line) * STEP / GATE_SPACING)
    for gate in range(count):
        ends = (*beside(line, gate / count, -GATE_REACH), *beside(line, gate / count, GATE_REACH))
        yield tuple(np.clip(ends, 0, SIDE - 1))


def write_csv(path: Path, header: str, rows: Iterable[Iterable[float]]) -> None:
    lines = [",".join(str(int(cell)) for cell in row) for row in rows]
    path.write_text("\n".join([*header.split(), *lines, ""]), encoding="utf-8")


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, track in TRACKS.items():
        line = middle_line(track)
        ground = heights(track, line)
        write_csv(folder / f"{name}.csv", "", ground)
        write_csv(folder / f"{name}.nodes.csv", "column,row,line", nodes(track, line, ground))
        ends = "from_column,from_row,to_column,to_row"
        write_csv(folder / f"{name}.checkpoints.csv", ends, checkpoints(line))
        write_csv(folder / f"{name}.pads.csv", "column,row", (beside(line, *p) for p in track.pads))
