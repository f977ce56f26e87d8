"""What the tests share: the project's folders, and small files to play."""

import csv
import io
import json
import wave
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
REPLAYS = ROOT / "replays"
GOLDENS = ROOT / "golden"
FILES = ROOT / "harness/tests/files"

SANITIZER_REPORTS = ("AddressSanitizer", "LeakSanitizer", "ThreadSanitizer", "runtime error:")

# 200 ticks of solo pong, on lines 4 to 6. The count sounds at 1, 31 and 61, and the serve at 90.
SOLO = "game pong\nlevel solo\n10 down\n90 -\n100 up\n"
# The same under the newest rules, for a test that changes the game's files.
NEWEST_SOLO = SOLO.replace("solo\n", "solo\nrules 2\n")

TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n"


def last_line(output):
    """`verify` counts the replays of each revision above its summary."""
    return output.splitlines(keepends=True)[-1]


def carried_by(replay):
    return [line.split()[1] for line in replay.read_text().splitlines() if line.startswith("file ")]


def write_replay(path, body=SOLO):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"reprise-replay 1\n{body}", encoding="utf-8")
    return path


def bless(headless, *arguments):
    result = headless("bless", *arguments)
    assert result.returncode == 0, result.stderr


def trace(headless, replay, *fields):
    """One dictionary for each tick, from tick 0."""
    result = headless("trace", replay, "--fields", ",".join(fields))
    assert result.returncode == 0, result.stderr
    return list(csv.DictReader(result.stdout.splitlines()))


def dump(headless, replay, *arguments):
    result = headless("dump", replay, *arguments)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def final_hash(headless, replay, *arguments):
    result = headless("run", replay, *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout.split()[-1]


def replace_once(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def keep_for_classic(game, file):
    """Copies a file to rules/1/, as one does before changing it, and gives its own path."""
    kept = game / "rules/1" / file
    if not kept.exists():
        put(kept, (game / file).read_bytes())
    return game / file


def put(path, content):
    """Writes bytes, text, a picture or JSON, in place of any link of the `assets` fixture."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    if hasattr(content, "save"):
        content.save(path)
    elif isinstance(content, bytes):
        path.write_bytes(content)
    else:
        path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def golden_budget(ticks):
    return 16000 + 40000 * ticks // 3600


def wav():
    out = io.BytesIO()
    with wave.open(out, "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(12))
    return out.getvalue()
