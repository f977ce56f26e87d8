"""Makes each fuzz target a folder of inputs to start from: seeds.py HEADLESS OUT."""

import base64
import json
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
ASSETS = ROOT / "assets"
FILES = HERE.parent / "files"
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


def sheets():
    """Aseprite's data in both forms, and a grid, over the picture of pong's arrow."""
    box = {"x": 1, "y": 0, "w": 2, "h": 2}
    frame = {"frame": box, "spriteSourceSize": box, "sourceSize": {"w": 4, "h": 3}, "duration": 90}
    tag = {"name": "a", "from": 0, "to": 1, "direction": "pingpong", "repeat": "2"}
    listed = json.loads((ASSETS / "pong/sprites.json").read_text())
    for frames, entry in (
        ([frame, frame], {}),
        ({"0": frame, "1": frame}, {"tag": "a"}),
        (None, {"size": [2, 2], "margin": 1, "spacing": 1, "first": 1, "frames": 2}),
    ):
        files = {"sprites.json": {name: {} for name in listed} | {"arrow": entry}}
        if frames:
            files["sprites/arrow.json"] = {"frames": frames, "meta": {"frameTags": [tag]}}
        texts = {f"assets/pong/{name}": json.dumps(data).encode() for name, data in files.items()}
        yield b"pong computer" + attached(texts)


def tiled_maps():
    """Each form of a map with its tilesets and their picture, and an object from a template."""
    sets = {f"own/{path.name}": path.read_bytes() for path in (FILES / "tiled/sets").iterdir()}
    sets["own/gem.tx"] = (
        b'<template><tileset firstgid="1" source="yard.tsx"/>'
        b'<object type="gem" gid="2" width="4" height="4"/></template>'
    )
    for path in sorted((FILES / "tiled/maps").glob("*.tm?")):
        game = "platformer" if path.stem.startswith("hill") else "quest"
        text = re.sub(rb"\.\.\\?/sets\\?/", b"", path.read_bytes())
        text = text.replace(b'type="gem"', b'template="gem.tx"')
        yield f"{game} own/{path.name}".encode() + attached({f"own/{path.name}": text, **sets})


def content(scratch):
    yield from sheets()
    yield from tiled_maps()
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
        rules = 1 + len(list(about.parent.glob("rules/*")))
        scratch.write_text(f"reprise-replay 1\ngame {game}\nrules {rules}\nlevel {first}\n150 -\n")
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


def sounds():
    yield (FILES / "jump.mp3").read_bytes()
    yield min((path.read_bytes() for path in ASSETS.glob("*/sounds/*.ogg")), key=len)
    layout = struct.pack("<IHHIIHH", 16, 1, 1, 8000, 16000, 2, 16)
    yield b"RIFF(\0\0\0WAVEfmt " + layout + b"data\4\0\0\0abcd"
    # Its first block says 44.1 kHz, mono and 16 bits, and a frame starts after it.
    yield b"fLaC\x80\0\0\x22" + bytes(10) + b"\x0a\xc4\x40\xf0" + bytes(20) + b"\xff\xf8ab"


def concave_mesh():
    corners = ((0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3))
    points = b"".join(b"v %d %d 0\n" % corner for corner in corners)
    beside = {
        "a.mtl": b"newmtl a\nmap_Kd -s 4 4 1 -o 0.5 a.png\n",
        "input.json": b'{"up": "y", "forward": "-z", "scale": 2}',
    }
    return b"mtllib a.mtl\nusemtl a\n" + points + b"f 1 2 3 4 \\\n5 6 7 8" + attached(beside)


def art(_):
    yield from sounds()
    yield concave_mesh()
    yield from ((FILES / name).read_bytes() for name in ("palette_offset.tga", "ramp16.png"))
    for mesh in ASSETS.glob("*/meshes/*.obj"):
        materials = mesh.with_suffix(".mtl")
        if mesh.stat().st_size < 2000:
            yield mesh.read_bytes() + attached({materials.name: materials.read_bytes()})
    yield from (path.read_bytes() for path in ASSETS.glob("common/sprites/pad_l*.png"))
    for kind, bits in ((2, 24), (2, 32), (10, 24), (3, 8), (3, 16)):
        pixels = b"\x83abc" if kind == 10 else bytes(range(bits // 2))
        yield bytes([0, 0, kind, *[0] * 9, 2, 0, 2, 0, bits, 16]) + pixels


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
