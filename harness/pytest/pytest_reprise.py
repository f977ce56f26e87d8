"""A pytest plugin that collects each .replay file as a test, which verifies it by its golden."""

import glob
import json
import os
import shutil
import signal
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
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


def is_replay(path: Path) -> bool:
    return path.suffix.lower() == ".replay" and not path.name.startswith(".")


def ignored_patterns(config: pytest.Config) -> list[str]:
    """What the user has told pytest to leave out, by a flag or in a conftest.py."""
    sources = [(config.invocation_params.dir, vars(config.option), "")]
    for plugin in config.pluginmanager.get_plugins():
        if file := getattr(plugin, "__file__", None):
            sources.append((Path(file).parent, vars(plugin), "collect_"))
    patterns = []
    for start, values, prefix in sources:
        home = Path(glob.escape(str(start)))
        patterns += [home / glob.escape(str(path)) for path in values.get(f"{prefix}ignore") or []]
        patterns += [home / pattern for pattern in values.get(f"{prefix}ignore_glob") or []]
    return [os.path.normpath(pattern) for pattern in patterns]


def walk(folder: Path, ignored: list[str], seen: set[Path]) -> Iterator[Path]:
    """As `verify` searches: it passes over hidden names alone, and takes a linked folder once."""
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or any(fnmatch(str(path), pattern) for pattern in ignored):
            continue
        if path.is_dir():
            yield from walk(path, ignored, seen)
        elif is_replay(path):
            yield path


def named_paths(config: pytest.Config) -> list[Path]:
    start = config.invocation_params.dir
    return [Path(os.path.normpath(start / str(word).split("::")[0])) for word in config.args]


def replays_below(config: pytest.Config) -> list[Path]:
    ignored = ignored_patterns(config)
    seen: set[Path] = set()
    folders = [path for path in named_paths(config) if path.is_dir()]
    try:
        return [replay for folder in folders for replay in walk(folder, ignored, seen)]
    except OSError as error:
        raise pytest.UsageError(f"cannot look for replays: {error}") from None


def replay_file(path: Path, parent: pytest.Collector) -> ReplayFile:
    collector: ReplayFile = ReplayFile.from_parent(parent, path=path)
    collector.add_marker("replay")
    return collector


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("reprise", "Reprise replays")
    for name, meaning in SETTINGS.items():
        group.addoption(f"--reprise-{name}", metavar=name.upper(), help=meaning)
        parser.addini(f"reprise_{name}", meaning)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "replay: verifies a Reprise replay")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> ReplayFile | None:
    if file_path.suffix.lower() != ".replay":
        return None
    # Those in a folder of the command line are left to the search below.
    searched = not set(named_paths(parent.config)).isdisjoint(file_path.parents)
    wanted = parent.session.isinitpath(file_path) or (is_replay(file_path) and not searched)
    return replay_file(file_path, parent) if wanted else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(session: pytest.Session, items: list[pytest.Item]) -> None:
    # pytest's own search passes over build/, dist/, venv/ and the like. That is right for Python
    # tests, so the plugin searches folders for itself, before any test is deselected.
    found = {item.path: item for item in items if isinstance(item, ReplayItem)}
    # A replay that is named, and is in a named folder too, counts once.
    items[:] = [item for item in items if not isinstance(item, ReplayItem)] + [*found.values()]
    for path in replays_below(session.config):
        if path not in found:
            items.extend(session.genitems(replay_file(path, session)))


def pytest_runtest_setup(item: pytest.Item) -> None:
    # Only a replay needs the program, so a run with none is not held up by its absence.
    if isinstance(item, ReplayItem) and HARNESS not in item.config.stash:
        item.config.stash[HARNESS] = find_harness(item.config)
