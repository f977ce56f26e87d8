"""Lays out a game for Windows or Linux, and checks that it needs no library that a player lacks."""

import re
from pathlib import Path

from .files import copy_file, copy_folder
from .targets import MINGW, WINDOWS, Target
from .tools import NOTICES, KitError, run, say

GLIBC = re.compile(r"(lib(c|m|dl|pthread|rt)|ld-linux[\w-]*)\.so\.\d+")


def is_part_of_windows(library: str) -> bool:
    """MinGW has an import library for each of Windows's own, and says where only if it has."""
    name = f"lib{library.lower().removesuffix('.dll')}.a"
    return run(WINDOWS.compiler, f"-print-file-name={name}").strip() != name


def check_libraries(target: Target, program: Path) -> None:
    if target is WINDOWS:
        needed = re.findall(r"DLL Name: (\S+)", run(f"{MINGW}-objdump", "-p", program))
        foreign = [name for name in needed if not is_part_of_windows(name)]
    else:
        needed = re.findall(r"NEEDED +(\S+)", run("objdump", "-p", program))
        foreign = [name for name in needed if not GLIBC.fullmatch(name)]
    if foreign:
        raise KitError(
            f"{program.name} needs {', '.join(foreign)}, which players may lack. "
            "Link the project's own libraries statically."
        )


def oldest_glibc(programs: list[Path]) -> str:
    versions = re.findall(r"GLIBC_(\d+)\.(\d+)", run("objdump", "-p", *programs))
    return ".".join(max(versions, key=lambda parts: tuple(map(int, parts))))


def requirements(target: Target, programs: list[Path]) -> str:
    if target is WINDOWS:
        return "64-bit Windows 10 of May 2019 or later, and OpenGL 3.3"
    processor = run(target.compiler, "-dumpmachine").split("-")[0]
    return f"{processor} Linux with glibc {oldest_glibc(programs)} or later, and OpenGL 3.3"


def make_game_folder(
    out: Path, target: Target, home: Path, built: Path, notices: Path, name: str, title: str
) -> None:
    """`home` holds assets/, replays/ and golden/, and `built` the programs."""
    ending = ".exe" if target is WINDOWS else ""
    window, headless = out / f"{name}{ending}", out / f"bin/{name}-headless{ending}"
    for program in (window, headless):
        copy_file(built / program.name, program, 0o755)
        check_libraries(target, program)
    copy_folder(home, out / "share" / name)
    needs = requirements(target, [window, headless])
    say(f"It needs {needs}.")
    texts = {
        NOTICES: notices.read_text(encoding="utf-8"),
        "README.txt": f"{title}\n\nUnpack the whole folder, and run {window.name}.\n"
        f"It needs {needs}.\n\n"
        f"{headless.relative_to(out)} checks a replay with no window.\n"
        f"{NOTICES} has the licences of the libraries that are in both.\n",
    }
    for file, text in texts.items():
        newline = "\r\n" if target is WINDOWS else "\n"
        (out / file).write_text(text, encoding="utf-8", newline=newline)
