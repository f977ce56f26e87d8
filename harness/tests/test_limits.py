"""Past a limit, a refusal is quick and small. Below it, the cost is in proportion."""

import json
import resource
import shutil
import struct
import subprocess
import zlib

import pytest
from support import ASSETS, write_replay

MEGABYTE = 1 << 20
MEMORY, SECONDS = 400 * MEGABYTE, 4


@pytest.fixture(scope="session")
def sanitized(build):
    return b"__asan_init" in (build / "bin/reprise-headless").read_bytes()


@pytest.fixture
def capped(headless, sanitized):
    """AddressSanitizer reserves terabytes and is slow, so with it only a longer time is held."""

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, 2 * [SECONDS * (10 if sanitized else 1)])
        if not sanitized:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

    return lambda *arguments: headless(*arguments, preexec_fn=cap)


def png(width, height, data):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", data) + chunk(b"IEND", b"")
    )


def endless_zeros():
    """It unpacks to a gigabyte."""
    packer = zlib.compressobj(9, wbits=-15)
    return b"\x78\xda" + (packer.compress(bytes(MEGABYTE)) + packer.flush(zlib.Z_FULL_FLUSH)) * 1024


def level(prefabs, actors=()):
    return json.dumps({"prefabs": prefabs, "actors": list(actors)})


def doubling(count):
    return {"p0": {}} | {f"p{i + 1}": {"children": 2 * [{"prefab": f"p{i}"}]} for i in range(count)}


def nested(depth):
    return {"children": [nested(depth - 1)]} if depth else {}


def copies(prefab, count):
    return {f"copy{i}": {"prefab": prefab} for i in range(count)}


def comb(teeth):
    """One face, of which every other corner turns inward."""
    points = "".join(f"v {i} 2 0\nv {i}.5 1 0\n" for i in range(teeth))
    corners = " ".join(str(i + 1) for i in range(2 * teeth + 2))
    return f"{points}v {teeth} 0 0\nv 0 0 0\nf {corners}\n"


TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
HEADER = "reprise-replay 1\ngame pong\n"

# For each: the game, the file's ending, what makes its text, and the cause that is named.
TOO_MUCH = {
    "json_size": ("pong", "json", lambda: " " * (32 * MEGABYTE) + "{}", "32 MB at most"),
    "json_depth": ("pong", "json", lambda: "[" * MEGABYTE, "nest 128 deep"),
    "json_values": ("pong", "json", lambda: "[" + "{}," * 5_000_000, "1048576 values"),
    "children": ("bossrush", "json", lambda: level({}, [nested(33)]), "nest 32 deep"),
    "prefab_chain": (
        "bossrush",
        "json",
        lambda: level({f"p{i}": {"prefab": f"p{i + 1}"} for i in range(40)} | {"p40": {}}),
        "nest 32 deep",
    ),
    "doubling": ("bossrush", "json", lambda: level(doubling(30)), "has room for 1024"),
    "expansion": (
        "bossrush",
        "json",
        lambda: level(doubling(9) | copies("p9", 3000)),
        "262144 actors in all",
    ),
    "prefabs": ("pong", "json", lambda: level(copies("ball", 5000)), "4096 of a kind"),
    "actors": ("pong", "json", lambda: level({}, 300_000 * [{}]), "pong has room for 32"),
    "grid_width": ("platformer", "txt", lambda: "X" * (20 * MEGABYTE), "columns and"),
    "grid_height": ("platformer", "txt", lambda: "X\n" * (10 * MEGABYTE), "rows at most"),
    "grid_actors": ("platformer", "txt", lambda: ("E" * 600 + "\n") * 600, "has room for 512"),
    "csv_cells": ("quest", "csv", lambda: "1," * (20 * MEGABYTE), "2097152 cells"),
    "csv_rows": ("quest", "csv", lambda: "1\n" * (20 * MEGABYTE), "2097152 cells"),
    "image_side": ("pong", "png", lambda: png(16385, 1, b""), "16384 a side"),
    "image_pixels": ("pong", "png", lambda: png(16384, 16384, b""), "67108864 pixels"),
    "image_data": ("pong", "png", lambda: png(1, 1, endless_zeros()), "it is damaged"),
    "triangles": (
        "pong",
        "obj",
        lambda: TRIANGLE + ("f" + " 1 2 3" * 30 + "\n") * 20_000,
        "1398101 triangles",
    ),
    "corners": ("pong", "obj", lambda: TRIANGLE + "f" + " 1" * 10 * MEGABYTE, "65536 corners"),
    "concave_faces": ("pong", "obj", lambda: comb(30_000), "export it as triangles"),
    "points": ("pong", "obj", lambda: "v 0 0 0\n" * 5_000_000, '4194304 "v" lines'),
    "ticks": ("pong", "replay", lambda: HEADER + "99999999999999999999999 -", "(100 hours)"),
    "carried": (
        "pong",
        "replay",
        lambda: HEADER + "".join(f"file {i} AAAA\n" for i in range(100_000)),
        "4096 files",
    ),
}


def write(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("name", TOO_MUCH)
def test_past_a_limit(capped, tmp_path, name):
    game, ending, make, cause = TOO_MUCH[name]
    path = write(tmp_path / f"large.{ending}", make())
    result = capped("check", path, "--game", game)
    path.unlink()
    assert result.returncode == 2
    assert result.stderr.startswith(f"{path}:")
    assert cause in result.stderr


def blank_png(path, side):
    write(path, png(side, side, zlib.compress(bytes((side + 1) * side))))
    return path.name


def with_libraries(folder, files, materials):
    for file in range(files):
        write(folder / f"{file}.mtl", "".join(f"newmtl m{file}_{i}\n" for i in range(materials)))
    names = "".join(f"mtllib {file}.mtl\n" for file in range(files))
    return write(folder / "mesh.obj", f"{names}{TRIANGLE}f 1 2 3\n")


def with_pieces(folder, count, side):
    write(folder / "course.csv", "what,x,y\nflat,0,512\nhero,100,512\n")
    pieces = {f"p{i}": {"collision": blank_png(folder / f"{i}.png", side)} for i in range(count)}
    text = json.dumps({"course": "course.csv", "pieces": pieces, "actors": []})
    return write(folder / "act.json", text)


def with_heights(folder, side):
    terrain = {"heightmap": blank_png(folder / "a.png", side), "texture": "grass.png"}
    actors = [{"prefab": "player"}, {"prefab": "tower", "components": {"transform": {"x": 300}}}]
    text = json.dumps({"terrain": terrain | {"side_length": 2048}, "actors": actors})
    return write(folder / "field.json", text)


def with_sheets(folder, count, side, frames):
    """Each frame is one pixel of its sheet."""
    game = shutil.copytree(ASSETS / "pong", folder / "pong", dirs_exist_ok=True)
    sprites = json.loads((game / "sprites.json").read_text())
    for i in range(count):
        blank_png(game / f"sprites/s{i}.png", side)
        sprites[f"s{i}"] = {"size": [1, 1], "frames": frames}
    return write(game / "sprites.json", json.dumps(sprites))


def with_tags(folder, count):
    """As many sprites as there may be share data in which each key takes long to find."""
    listing = with_sheets(folder, 1, 1, 1)
    frame = {f"key{i}": 0 for i in range(100_000)} | {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}
    tags = [{"name": f"t{i}", "from": 0, "to": 0, "repeat": "9"} for i in range(count)]
    data = {"frames": [frame], "meta": {"frameTags": tags}}
    write(listing.parent / "sprites/s0.json", json.dumps(data))
    sprites = {f"s{i}": {"sheet": "s0", "tag": f"t{i}"} for i in range(4000)}
    return write(listing, json.dumps(json.loads(listing.read_text()) | sprites))


# For each: the game, the most that is taken, what writes the files, and the cause that is named.
# The bundled collision images take the room of one of the sixteen largest, and pong's own
# sprites the pixels of one sheet and the frames of two.
EDGES = {
    "materials": ("pong", 256, lambda to, n: with_libraries(to, 1, n), "256 materials"),
    "libraries": ("pong", 16, lambda to, n: with_libraries(to, n, 1), "16 MTL files"),
    "own_pieces": ("runner", 256, lambda to, n: with_pieces(to, n, 8), "256 pieces"),
    "piece_side": ("runner", 2048, lambda to, n: with_pieces(to, 1, n), "2048"),
    "piece_pixels": ("runner", 15, lambda to, n: with_pieces(to, n, 2048), "67108864 pixels"),
    "sheet_pixels": ("pong", 15, lambda to, n: with_sheets(to, n, 2048, 1), "67108864 pixels"),
    "sheet_frames": ("pong", 254, lambda to, n: with_sheets(to, n, 16, 256), "65536 frames"),
    "sheet_tags": ("pong", 4096, with_tags, "4096 tags"),
    "heights": ("tanks", 4097, with_heights, "4097"),
}


@pytest.mark.parametrize("name", EDGES)
def test_at_a_limit_and_one_past(capped, tmp_path, name):
    game, most, make, cause = EDGES[name]
    result = capped("check", make(tmp_path, most), "--game", game)
    assert (result.returncode, result.stderr) == (0, "")
    result = capped("check", make(tmp_path, most + 1), "--game", game)
    assert result.returncode == 2
    assert result.stderr.startswith(str(tmp_path))
    assert cause in result.stderr.removeprefix(str(tmp_path))


@pytest.mark.parametrize("ending", ["replay", "json", "png", "obj"])
def test_a_huge_file_is_not_read(capped, tmp_path, ending):
    path = tmp_path / f"huge.{ending}"
    with path.open("wb") as file:
        file.truncate(8 << 30)
    result = capped("check", path)
    path.unlink()
    assert (result.returncode, result.stderr) == (
        2,
        f"{path}: this file is over the limit of 256 MB\n",
    )


def test_a_day_of_play_is_within_the_limit(capped, replay):
    write_replay(replay, "game pong\n" + "30 up\n30 down\n" * (24 * 60 * 60))
    assert capped("check", replay).returncode == 0


def meadow(blank_lines):
    return (ASSETS / "platformer/levels/meadow.txt").read_text() + "\n" * blank_lines


def scenery(count):
    entries = [{"image": "SKY_1", "x": i % 999} for i in range(count)]
    return json.dumps({"scenery": entries, "actors": [{"prefab": "ship"}]})


def field(tmp_path, rows):
    write(tmp_path / "file.objects.csv", "type,x,y\nplayer,0,0\n")
    return ("0," * 499 + "0\n") * rows


# For each: the game, the ending, the smaller size, and what makes a file of some size.
GROWING = {
    "inputs": ("pong", "replay", 50_000, lambda n, _: HEADER + "1 up\n1 down\n" * n),
    "expects": ("pong", "replay", 20_000, lambda n, _: HEADER + "expect game.score == 0\n" * n),
    "scenery": ("asteroids", "json", 4000, lambda n, _: scenery(n)),
    "blank_lines": ("platformer", "txt", 500_000, lambda n, _: meadow(n)),
    "grid": ("platformer", "txt", 90, lambda n, _: ("-" * 900 + "\n") * n + "X" * 900),
    "csv": ("quest", "csv", 90, lambda n, folder: field(folder, n)),
    "mesh": (
        "pong",
        "obj",
        10_000,
        lambda n, _: (TRIANGLE + "vt 1e-99999 0e99999\nf -1 -2 -3\n") * n,
    ),
    "image": ("pong", "png", 200, lambda n, _: png(4000, n, zlib.compress(bytes(4001 * n)))),
}


def cost(build, path, game):
    """Seconds of the processor, and kilobytes at the peak."""
    command = ["time", "-f", "%M", build / "bin/reprise-headless", "check", "--game", game, path]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert result.returncode == 0, result.stderr
    return sum(after[:2]) - sum(before[:2]), int(result.stderr.splitlines()[-1])


# What grew with the square would take 100 times as much.
@pytest.mark.parametrize("name", GROWING)
@pytest.mark.sweep
def test_ten_times_the_size(build, tmp_path, name):
    game, ending, size, make = GROWING[name]
    path = tmp_path / f"file.{ending}"
    time, memory = cost(build, write(path, make(size, tmp_path)), game)
    more_time, more_memory = cost(build, write(path, make(10 * size, tmp_path)), game)
    print(f"{name}: {time:.3f} s, {memory} KB; ten times: {more_time:.3f} s, {more_memory} KB")
    assert more_time <= 25 * time + 0.2
    assert more_memory <= 12 * memory
