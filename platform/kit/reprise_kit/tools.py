"""What every part shares: errors, the cache, running other programs, and showing progress."""

import fcntl
import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

KIT = Path(__file__).resolve().parents[1]
# The source tree, or the part of it that is installed as share/reprise/engine/.
ENGINE = KIT.parents[1]
CORES = os.cpu_count() or 1
NOTICES = "THIRD-PARTY-NOTICES.txt"

FAILED = 1
BAD_INPUT = 2


class KitError(Exception):
    def __init__(self, text: str, status: int = BAD_INPUT) -> None:
        super().__init__(text)
        self.status = status


class CommandError(KitError):
    def __init__(self, text: str, exit_status: int) -> None:
        super().__init__(text)
        self.exit_status = exit_status


def exit_status_of(action: Callable[[], None]) -> int:
    """Runs a whole command. Being stopped unwinds it, so that its scratch folders go."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        action()
    except KitError as error:
        say(str(error))
        return error.status
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return 0


@contextmanager
def uninterrupted() -> Iterator[None]:
    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "reprise"


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes a folder of the cache, and keeps other runs out of it."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"Waiting for another build in {folder}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


class Progress:
    """One line of a step: a count that is rewritten on a terminal, and its quarters in a log."""

    def __init__(self, label: str) -> None:
        self.label = label
        self.percent = 0
        print(label, end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        say("")

    def reach(self, percent: int) -> None:
        if sys.stderr.isatty():
            print(f"\r{self.label} {percent}%", end="", file=sys.stderr, flush=True)
        elif percent // 25 > self.percent // 25:
            print(f" {percent}%", end="", file=sys.stderr, flush=True)
        self.percent = max(self.percent, percent)


def run(
    *command: str | Path,
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
    progress: Progress | None = None,
    errors_too: bool = True,
) -> str:
    """Returns what a command printed. If it fails, that is the error's text."""
    lines = []
    with subprocess.Popen(
        command,
        cwd=folder,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if errors_too else None,
        encoding="utf-8",
        errors="replace",
    ) as process:
        try:
            for line in process.stdout or ():
                step = re.match(r"\[ *(\d+)%\] ", line)  # as make prints it for CMake
                if step and progress:
                    progress.reach(int(step[1]))
                else:
                    lines.append(line)
        except BaseException:
            process.terminate()
            raise
    if process.returncode != 0:
        name = Path(command[0]).name
        raise CommandError("".join(lines).rstrip() or f"{name} failed", process.returncode)
    return "".join(lines)
