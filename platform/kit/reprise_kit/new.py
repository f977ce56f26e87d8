"""`reprise-kit new`: a copy of the template, under the game's name."""

import re
import shlex
import shutil
import tempfile
from pathlib import Path

from .tools import KIT, KitError, uninterrupted

TEMPLATE = KIT / "template"
TEMPLATE_NAME = re.compile("starter|Starter")
BINARY_ENDINGS = (".png", ".ogg")
LONGEST_NAME = 40

# A name becomes a C symbol, a CMake target, and a file on each system.
TAKEN = {
    "Reprise": r"reprise(_.*)?|rp(_.*)?|common|bin|share",
    "CMake": r"all|clean|help|install|preinstall|test|package(_source)?|depend|debug|optimized|"
    r"general|(edit|rebuild)_cache|list_install_components|cmake_.*|default_target",
    "a system library": r"m|dl|rt|pthreads?",
    "Windows": r"con|prn|aux|nul|(com|lpt)\d",
}


def check_name(name: str) -> None:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name) or len(name) > LONGEST_NAME:
        raise KitError(
            f'"{name}" cannot be a game\'s name. It is also a name in C, so it starts with a '
            f"letter, and has up to {LONGEST_NAME} of A-Z, a-z, 0-9 and _. The title can be any "
            "text: it is in game.json."
        )
    for owner, pattern in TAKEN.items():
        if re.fullmatch(pattern, name, re.IGNORECASE):
            raise KitError(f'"{name}" cannot be a game\'s name, since {owner} uses it.')


def title_of(name: str) -> str:
    return " ".join(word[0].upper() + word[1:] for word in name.split("_") if word)


def copy_template(folder: Path, name: str) -> None:
    def renamed(text: str) -> str:
        return TEMPLATE_NAME.sub(lambda word: name if word[0].islower() else title_of(name), text)

    for path in TEMPLATE.rglob("*"):
        if path.is_dir():
            continue
        # In the template a hidden name starts "dot-", so that it means nothing to git there.
        copy = folder / renamed(path.relative_to(TEMPLATE).as_posix().replace("dot-", "."))
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix in BINARY_ENDINGS:
            shutil.copyfile(path, copy)
        else:
            copy.write_text(renamed(path.read_text(encoding="utf-8")), encoding="utf-8")


def new(folder: Path) -> str:
    """The last part of the path is the game's name, which is returned."""
    name = folder.resolve().name if folder.name in ("", "..") else folder.name
    check_name(name)
    if (folder.exists() or folder.is_symlink()) and not folder.is_dir():
        raise KitError(f"{folder}: this exists, and is not a folder")
    if folder.is_dir() and any(folder.iterdir()):
        raise KitError(f"{folder}: this folder is not empty")
    with uninterrupted():
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".new-", dir=folder) as scratch:
            copy_template(Path(scratch), name)
            for path in list(Path(scratch).iterdir()):
                path.rename(folder / path.name)
    return name


def next_steps(folder: Path, name: str, prefix: Path) -> str:
    return (
        f"Made {folder}. To play it:\n"
        f"  cd {shlex.quote(str(folder))}\n"
        f"  cmake -S . -B build {shlex.quote(f'-DCMAKE_PREFIX_PATH={prefix}')}\n"
        "  cmake --build build\n"
        f"  build/bin/{name}"
    )
