"""Running programs and timing them."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Command = Sequence[str | Path]
ROUNDS = 5


@dataclass(frozen=True)
class Cost:
    """In seconds."""

    cpu: float
    wall: float


def output_of(command: Command) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def figures_of(command: Command) -> Any:  # noqa: ANN401
    return json.loads(output_of(command))


def cost_of(command: Command, env: Mapping[str, str] | None = None) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=env
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start)


def median_costs(commands: Sequence[Command], env: Mapping[str, str] | None = None) -> list[Cost]:
    """Runs them in turn, several times round, so that a slow spell falls on all alike."""
    rounds = [[cost_of(command, env) for command in commands] for _ in range(ROUNDS)]
    return [
        Cost(
            statistics.median(cost.cpu for cost in costs),
            statistics.median(cost.wall for cost in costs),
        )
        for costs in zip(*rounds, strict=True)
    ]


def peak_megabytes(command: Command) -> float | None:
    """None without /proc. What wait4 reports would count this process's memory too."""
    peak = None
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        status = Path(f"/proc/{process.pid}/status")
        while process.poll() is None and status.exists():
            for line in status.read_text().splitlines():
                if line.startswith("VmHWM:"):
                    peak = int(line.split()[1]) / 1024
            time.sleep(0.001)
    return peak
