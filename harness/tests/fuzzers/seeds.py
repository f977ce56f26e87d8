"""Makes each fuzz target a folder of inputs to start from: seeds.py HEADLESS OUT."""

import base64
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
ASSETS = ROOT / "assets"
LARGEST = 16000


def headless(*arguments):
    return subprocess.run([sys.argv[1], *arguments], capture_output=True, check=True).stdout


def attached(files):
    return b"".join(b"\n=== %s\n%s" % (str(name).encode(), text) for name, text in files.items())


def level_with_its_files(level):
    names = re.findall(r'"([\w.]+\.(?:csv|txt))"', level.read_text())
    paths = [level, *(level.parent / name for name in names)]
    paths += level.parent.glob(f"{level.stem}.objects.csv")
    return attached({f"own/{path.name}": path.read_bytes() for path in paths if path.exists()})


def content(scratch):
    for about in sorted(ASSETS.glob("*/game.json")):
        game = about.parent.name
        listed = json.loads(about.read_text())
        first = (listed.get("levels") or listed["modes"])[0]
        own = [path for path in (ROOT / "replays" / game).rglob("*.*") if path.suffix != ".replay"]
        for level in [*own, about.parent / f"levels/{first}.json"]:
            yield f"{game} own/{level.name}".encode() + level_with_its_files(level)
        for path in [*about.parent.rglob("*.json"), *about.parent.glob("*.csv")]:
            if path.parent.name != "levels" and path.stem != "bindings":
                files = {path.relative_to(ROOT): path.read_bytes()}
                yield f"{game} {first}".encode() + attached(files)
        scratch.write_text(f"reprise-replay 1\ngame {game}\nlevel {first}\n150 -\n")
        world = json.dumps(json.loads(headless("dump", scratch)), separators=(",", ":"))
        yield f"{game} own/dump.json".encode() + attached({"own/dump.json": world.encode()})


def replay(_):
    for game in ("pong", "duel", "tanks"):
        for path in (ROOT / "replays" / game / "rules").glob("*.replay"):
            text = path.read_bytes()
            level = re.search(rb"^level \S*?(\w+\.json)", text, re.MULTILINE)
            if level:
                packed = base64.b64encode((path.parent / level[1].decode()).read_bytes())
                text = text.replace(level[0], b"file %s %s\n%s" % (level[1], packed, level[0]))
            yield text


def golden(scratch):
    scratch.write_text("reprise-replay 1\ngame pong\n70 up\n")
    yield headless("states", scratch).split(b"\n\n")[1]
    for more in ("", "seed 1\n", "level solo\n"):
        scratch.write_text(f"reprise-replay 1\ngame pong\n{more}70 up\n")
        headless("bless", scratch)
        yield scratch.with_suffix(".golden").read_bytes()


def art(_):
    for mesh in ASSETS.glob("*/meshes/*.obj"):
        materials = mesh.with_suffix(".mtl")
        if mesh.stat().st_size < 2000:
            yield mesh.read_bytes() + attached({materials.name: materials.read_bytes()})
    yield from (path.read_bytes() for path in ASSETS.glob("common/sprites/pad_l*.png"))
    for kind, pixels in ((2, bytes(range(12))), (10, b"\x83abc"), (3, b"abcd")):
        yield bytes([0, 0, kind, *[0] * 9, 2, 0, 2, 0, 8 if kind == 3 else 24, 16]) + pixels


def text(_):
    for name in ("portals/bindings.json", "quest/walkable.csv", "quest/levels/keep.objects.csv"):
        clean = (ASSETS / name).read_text()
        yield from (clean.encode(), clean.replace("\n", "\r\n").encode("utf-16"))
    yield b'Title\nid;"x";Pathable\n3,0;"a ""b""";TRUE\n'


def snapshot(_):
    yield from (bytes([game, 1, 0, 0, 99]) for game in range(len(list(ASSETS.glob("*/game.json")))))


def main():
    for target in (art, content, golden, replay, snapshot, text):
        folder = Path(sys.argv[2]) / target.__name__
        shutil.copytree(HERE / "cases" / target.__name__, folder, dirs_exist_ok=True)
        for number, seed in enumerate(target(folder.parent / "scratch.replay")):
            if len(seed) <= LARGEST:
                (folder / f"seed-{number}").write_bytes(seed)


if __name__ == "__main__":
    main()
