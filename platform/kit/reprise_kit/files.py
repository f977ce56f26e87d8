"""Which of a game's files are shipped, and copying them."""

import fnmatch
import shutil
from collections.abc import Iterator
from pathlib import Path

from .tools import KitError

# What editors and systems leave about, and the working files of art programs. In lower case.
STRAYS = """.* *~ #*# *.bak *.orig *.rej *.old *.swp *.swo *.tmp thumbs.db desktop.ini __macosx
    __pycache__ *.ase *.aseprite *.blend *.blend[0-9] *.kra *.psd *.xcf *.aup3 *.tiled-session
    *.tiled-project""".split()  # noqa: SIM905


def is_stray(path: Path) -> bool:
    return any(fnmatch.fnmatchcase(path.name.lower(), pattern) for pattern in STRAYS)


def find(folder: Path, *names: str) -> Path:
    """A path below a folder, in any letter case, as the programs would find it."""
    for name in names:
        listed = folder.iterdir() if folder.is_dir() else ()
        matches = [path for path in listed if path.name.lower() == name.lower()]
        if len(matches) > 1:
            raise KitError(f"{matches[0]} and {matches[1]} differ only in letter case")
        folder = matches[0] if matches else folder / name
    return folder


def files_below(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """In order, through links, and without the strays."""
    if folder.resolve() in above:
        raise KitError(f"{folder}: this link leads to a folder that holds it")
    for path in sorted(folder.iterdir()):
        if is_stray(path):
            continue
        if path.is_dir():
            yield from files_below(path, above | {folder.resolve()})
        elif path.is_file():
            yield path
        else:
            raise KitError(f"{path}: this is not a file or a folder, nor a link to one")


def copy_file(source: Path, copy: Path, mode: int = 0o644) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
    copy.chmod(mode)


def copy_folder(source: Path, copy: Path) -> None:
    for path in files_below(source):
        copy_file(path, copy / path.relative_to(source))
