"""A pytest plugin that collects each .replay file as a test, which verifies it by its golden."""

import json
import os
import shutil
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import pytest

DEFAULT_PROGRAM = "reprise-headless"
DEFAULT_TIMEOUT = "300"

# Each is both the flag --reprise-NAME and the ini option reprise_NAME.
SETTINGS = {
    "program": f"the headless program of the game; by default {DEFAULT_PROGRAM} on the PATH",
    "assets": "the assets folder; by default the program's own",
    "timeout": f"seconds after which a replay has hung; by default {DEFAULT_TIMEOUT}",
}


class ReplayWarning(pytest.PytestWarning):
    """Something about a replay that does not fail it, such as content that changed."""


def fail(message: str) -> NoReturn:
    raise pytest.fail.Exception(message, pytrace=False) from None


@dataclass(frozen=True)
class Harness:
    command: list[str]
    timeout: float

    def verify(self, replay: Path) -> dict[str, Any]:
        """The replay's entry in the JSON report."""
        try:
            result = subprocess.run(
                [*self.command, str(replay)],
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=self.timeout,
            )
        except subprocess.TimeoutExpired:
            fail(f"{replay}: still playing after {self.timeout:g} s")
        try:
            entry: dict[str, Any] = json.loads(result.stdout)["replays"][0]
        except (ValueError, LookupError, TypeError):
            entry = {}
        # A sanitizer may fail the program after it has reported a pass.
        if not entry or (entry["result"] == "passed" and result.returncode != 0):
            ending = describe_ending(result.returncode)
            fail(f"{replay}: {self.command[0]} {ending}\n{result.stderr}".rstrip())
        return entry


HARNESS = pytest.StashKey[Harness]()


def describe_ending(status: int) -> str:
    if status < 0:
        return f"crashed ({signal.strsignal(-status)})"
    return f"ended with status {status}" if status else "gave no report"


def setting(config: pytest.Config, name: str) -> tuple[str, Path]:
    """A setting, or "", and the folder that a path in it starts from."""
    flag = config.getoption(f"reprise_{name}")
    if flag or config.inipath is None:
        return flag or config.getini(f"reprise_{name}"), config.invocation_params.dir
    return config.getini(f"reprise_{name}"), config.inipath.parent


def find_harness(config: pytest.Config) -> Harness:
    name, start = setting(config, "program")
    name = name or DEFAULT_PROGRAM
    program = shutil.which(str(start / name) if "/" in name or os.sep in name else name)
    if program is None:
        fail(f"there is no program {name}; name it with --reprise-program=PATH")
    command = [program, "verify", "--json", "--jobs", "1"]
    assets, start = setting(config, "assets")
    if assets:
        command += ["--assets", str(start / assets)]
    timeout = setting(config, "timeout")[0] or DEFAULT_TIMEOUT
    if not timeout.replace(".", "", 1).isdecimal() or float(timeout) == 0:
        fail(f'--reprise-timeout takes a number of seconds, not "{timeout}"')
    return Harness(command, float(timeout))


class ReplayItem(pytest.Item):
    def runtest(self) -> None:
        entry = self.config.stash[HARNESS].verify(self.path)
        for warning in entry["warnings"]:
            self.warn(ReplayWarning(warning))
        if entry["result"] != "passed":
            details = [f"  {line}" for line in entry["details"]]
            fail("\n".join([*entry["failures"], *details]))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


class ReplayFile(pytest.File):
    def collect(self) -> list[ReplayItem]:
        return [ReplayItem.from_parent(self, name="verify")]


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("reprise", "Reprise replays")
    for name, meaning in SETTINGS.items():
        group.addoption(f"--reprise-{name}", metavar=name.upper(), help=meaning)
        parser.addini(f"reprise_{name}", meaning)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "replay: verifies a Reprise replay")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> ReplayFile | None:
    if file_path.suffix.lower() != ".replay" or file_path.name.startswith("."):
        return None
    collector: ReplayFile = ReplayFile.from_parent(parent, path=file_path)
    collector.add_marker("replay")
    return collector


def pytest_runtest_setup(item: pytest.Item) -> None:
    # Only a replay needs the program, so a run with none is not held up by its absence.
    if isinstance(item, ReplayItem) and HARNESS not in item.config.stash:
        item.config.stash[HARNESS] = find_harness(item.config)
