"""Gathers the page, the compiled program and the games' files into a static site."""

import hashlib
import html
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .files import copy_file, copy_folder, files_below, find
from .tools import ENGINE, NOTICES

PAGE = ENGINE / "platform/web/page"
PAGE_SPRITES = ("backdrop", "panel", "panel_lit")


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    about: str = ""


def bundle(home: Path, folder: str) -> bytes:
    """A line of JSON with each file's path and size, and then the files, end to end."""
    paths = list(files_below(find(home / "assets", folder)))
    paths += (home / "replays" / folder).glob("*.replay")
    paths += (home / "replays" / folder).glob("rules-*/*.replay")
    files = {path.relative_to(home).as_posix(): path.read_bytes() for path in sorted(paths)}
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def publish(out: Path, name: str, content: bytes) -> dict[str, object]:
    """The name gains a digest, so that no cache can mix two builds."""
    stem, ending = name.split(".")
    url = f"data/{stem}-{hashlib.sha256(content).hexdigest()[:10]}.{ending}"
    (out / url).write_bytes(content)
    return {"url": url, "size": len(content)}


def publish_game(out: Path, home: Path, game: Listing) -> dict[str, object]:
    files = publish(out, f"{game.id}.bin", bundle(home, game.id))
    return {"id": game.id, "title": game.title, "about": game.about, "files": files}


def copy_sprite(out: Path, home: Path, name: str) -> None:
    copy_file(find(home / "assets", "common", "sprites", f"{name}.png"), out / f"data/{name}.png")


def write_site(out: Path, home: Path, program: Path, notices: Path, **catalogue: object) -> None:
    copy_folder(PAGE, out)
    copy_file(notices, out / NOTICES)
    for name in PAGE_SPRITES:
        copy_sprite(out, home, name)
    wasm = program.with_suffix(".wasm")
    catalogue |= {
        "script": publish(out, program.name, program.read_bytes()),
        "wasm": publish(out, wasm.name, wasm.read_bytes()),
        "common": publish(out, "common.bin", bundle(home, "common")),
    }
    (out / "catalogue.json").write_text(json.dumps(catalogue, indent=1), encoding="utf-8")


def make_collection_site(
    out: Path, home: Path, program: Path, notices: Path, games: Sequence[Listing]
) -> None:
    """`home` holds assets/ and replays/, and `program` is Emscripten's script."""
    copy_sprite(out, home, "logo")
    entries = [publish_game(out, home, game) for game in games]
    for game, entry in zip(games, entries, strict=True):
        picture = find(home / "assets", game.id, "picture.png")
        entry["picture"] = publish(out, f"{game.id}.png", picture.read_bytes())
    write_site(out, home, program, notices, games=entries)


def page_of_one(game: Listing, icon: str) -> str:
    """The page without the list of games and the way back to it, under the game's name."""
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    changes = {
        r"<title>.*?</title>": f"<title>{html.escape(game.title)}</title>",
        r'<meta name="description".*?>': "",
        r"icon\.svg": icon,
        r'<main id="shelf">.*?</main>': "<noscript>This game needs JavaScript.</noscript>",
        r'<a href="#" id="leave">.*?</a>': "",
        r'(?<=id="notices") hidden': "",
    }
    for pattern, text in changes.items():
        before, after = re.split(pattern, page, maxsplit=1, flags=re.DOTALL)
        page = before + text + after
    return page


def make_game_site(
    out: Path, home: Path, program: Path, notices: Path, game: Listing, icon: Path
) -> None:
    (out / "data").mkdir(parents=True)
    write_site(out, home, program, notices, alone=True, games=[publish_game(out, home, game)])
    (out / "icon.svg").unlink()
    page = page_of_one(game, str(publish(out, "icon.png", icon.read_bytes())["url"]))
    (out / "index.html").write_text(page, encoding="utf-8")
