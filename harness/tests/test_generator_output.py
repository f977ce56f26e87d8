"""The generators replace only their own files in a folder that the user names."""

import shutil
import subprocess
import sys

import pytest
from support import ASSETS

needs_oggenc = pytest.mark.skipif(not shutil.which("oggenc"), reason="oggenc is not installed")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("tool", "name", "mine"),
    [
        ("art", "drizzle", "drizzle/sprites.json"),
        pytest.param("audio", "pong/serve", "pong/sounds/serve.ogg", marks=needs_oggenc),
        pytest.param("audio", "pong/serve", "pong/sounds/serve.wav", marks=needs_oggenc),
    ],
)
def test_a_file_of_the_users_is_kept(tmp_path, tool, name, mine):
    def generate(*flags):
        command = [sys.executable, "-B", "-m", tool, name, "--out", tmp_path, *flags]
        return subprocess.run(command, cwd=ASSETS / "tools", capture_output=True, text=True)

    assert generate().returncode == generate().returncode == 0
    generated = contents(tmp_path)
    (tmp_path / mine).write_text("mine")
    edited = contents(tmp_path)
    result = generate()
    assert result.returncode == 2
    assert mine in result.stderr
    assert contents(tmp_path) == edited
    assert generate("--force").returncode == 0
    assert contents(tmp_path) == generated
