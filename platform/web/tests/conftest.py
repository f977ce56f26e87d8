import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from visitor import ROOT, SITE, Visitor


@pytest.fixture(scope="session")
def headless():
    """Runs the native harness of $REPRISE_BUILD, or of build/."""
    program = Path(os.environ.get("REPRISE_BUILD") or ROOT / "build") / "bin/reprise-headless"

    def run(*arguments):
        return subprocess.run([program, *arguments], capture_output=True, text=True, timeout=120)

    return run


@pytest.fixture(scope="session")
def hosted(tmp_path_factory):
    """The folder of a copy of the site, deep in what the server serves."""
    return shutil.copytree(SITE, tmp_path_factory.mktemp("host") / "some/folder")


@pytest.fixture(scope="session")
def address(hosted):
    command = [sys.executable, ROOT / "platform/web/serve.py", hosted.parents[1], "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0] + "some/folder/"
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def browser(request):
    return getattr(request, "param", "chromium")


@pytest.fixture
def visit(browser, address, tmp_path):
    """Starts a browser with further flags. Those of one test share a profile."""
    visitors = []

    def start(*flags, **options):
        visitors.append(Visitor(browser, address, tmp_path, *flags, **options))
        return visitors[-1]

    yield start
    for visitor in visitors:
        visitor.leave()


@pytest.fixture
def visitor(visit):
    """A browser whose console must be free of errors at the end."""
    visitor = visit()
    yield visitor
    assert visitor.errors() == []
