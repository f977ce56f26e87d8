"""Markdown tables, and the words in their cells."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

NOT_MEASURED = "not measured"


@dataclass(frozen=True)
class Finding:
    """A row of the summary. `holds` is None where there is no target, or no peer to judge by."""

    work: str
    figure: str
    beside: str
    target: str
    holds: bool | None

    def cells(self) -> list[str]:
        verdict = {True: "yes", False: "**no**", None: ""}[self.holds]
        return [self.work, self.figure, self.beside, self.target, verdict]


@dataclass
class Section:
    findings: list[Finding] = field(default_factory=list)
    details: list[str] = field(default_factory=list)


def markdown(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def duration(nanoseconds: float) -> str:
    for unit, size in (("s", 1e9), ("ms", 1e6), ("µs", 1e3)):
        if nanoseconds >= size * 0.9995:
            return f"{nanoseconds / size:.3g} {unit}"
    return f"{nanoseconds:.0f} ns"


def times(ratio: float) -> str:
    return f"{ratio:.1f}x" if ratio < 20 else f"{ratio:.0f}x"
