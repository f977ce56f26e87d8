import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SANITIZER_REPORTS = ("AddressSanitizer", "LeakSanitizer", "ThreadSanitizer", "runtime error:")


@pytest.fixture(scope="session")
def build():
    """The build folder: $REPRISE_BUILD, or build/."""
    folder = Path(os.environ.get("REPRISE_BUILD") or ROOT / "build").resolve()
    if not (folder / "bin/reprise-headless").is_file():
        pytest.fail(f"{folder} has no bin/reprise-headless; build it, or set REPRISE_BUILD")
    return folder


@pytest.fixture(scope="session")
def headless(build):
    """Runs reprise-headless. Keywords go to subprocess.run; a crash fails the test."""

    def run(*arguments, **options):
        options = {"stdout": subprocess.PIPE, "timeout": 120, **options}
        result = subprocess.run(
            [build / "bin/reprise-headless", *map(str, arguments)],
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        if result.returncode < 0 or any(mark in result.stderr for mark in SANITIZER_REPORTS):
            pytest.fail(f"{result.args} crashed with status {result.returncode}:\n{result.stderr}")
        return result

    return run
