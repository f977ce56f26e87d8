"""Gathers the page, the compiled program and the games' files into a static site."""

import argparse
import hashlib
import json
import shutil
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PAGE_SPRITES = ("logo", "backdrop", "panel", "panel_lit")


def find(folder: Path, *names: str) -> Path:
    """A path below a folder, in any letter case, as the programs would find it."""
    for name in names:
        matches = [path for path in folder.iterdir() if path.name.lower() == name.lower()]
        if len(matches) > 1:
            raise SystemExit(f"{matches[0]} and {matches[1]} differ only in letter case")
        folder = matches[0] if matches else folder / name
    return folder


def bundle(folder: str) -> bytes:
    """A line of JSON with each file's path and size, and then the files, end to end."""
    paths = [path for path in find(ROOT / "assets", folder).rglob("*") if path.is_file()]
    paths += (ROOT / "replays" / folder).glob("*.replay")
    paths += (ROOT / "replays" / folder).glob("rules-*/*.replay")
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in sorted(paths)}
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def publish(data: Path, name: str, content: bytes) -> dict[str, object]:
    """The name gains a digest, so that no cache can mix two builds."""
    stem, ending = name.split(".")
    name = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}.{ending}"
    (data / name).write_bytes(content)
    return {"url": f"{data.name}/{name}", "size": len(content)}


def publish_game(data: Path, game: str) -> dict[str, object]:
    assets = find(ROOT / "assets", game)
    about = json.loads(find(assets, "game.json").read_bytes())
    about = {key.lower(): value for key, value in about.items()}
    return {
        "id": game,
        "title": about["title"],
        "about": about.get("about", ""),
        "picture": publish(data, f"{game}.png", find(assets, "picture.png").read_bytes()),
        "files": publish(data, f"{game}.bin", bundle(game)),
    }


def make_site(program: Path, out: Path, games: list[str]) -> None:
    data = out / "data"
    shutil.rmtree(data, ignore_errors=True)
    data.mkdir(parents=True)
    shutil.copytree(HERE / "page", out, dirs_exist_ok=True)
    for sprite in PAGE_SPRITES:
        picture = find(ROOT / "assets", "common", "sprites", f"{sprite}.png")
        shutil.copyfile(picture, data / f"{sprite}.png")
    catalogue = {
        "script": publish(data, "reprise.js", program.read_bytes()),
        "wasm": publish(data, "reprise.wasm", program.with_suffix(".wasm").read_bytes()),
        "common": publish(data, "common.bin", bundle("common")),
        "games": [publish_game(data, game) for game in games],
    }
    (out / "catalogue.json").write_text(json.dumps(catalogue, indent=1), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", metavar="GAME")
    parser.add_argument("--program", type=Path, required=True, help="Emscripten's reprise.js")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    make_site(arguments.program, arguments.out, arguments.games)


if __name__ == "__main__":
    main()
