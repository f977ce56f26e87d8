"""Builds a CMake project for a target, against the libraries in the cache."""

import hashlib
import shutil
from collections.abc import Sequence
from pathlib import Path

from .targets import LINUX, Target
from .tools import CORES, ENGINE, KIT, Progress, run

GENERATOR = "-GUnix Makefiles"


def flags_for(target: Target) -> list[str]:
    flags = [
        GENERATOR,
        *target.cmake_flags,
        "-DREPRISE_KIT=ON",
        "-DREPRISE_TESTS=OFF",
        "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_SKIP_RPATH=ON",
        f"-DCMAKE_PREFIX_PATH={target.prefix}",
        f"-DCMAKE_C_STANDARD_INCLUDE_DIRECTORIES={target.prefix}/include",
        f"-DSDL2_DIR={KIT}/cmake",
    ]
    if target is not LINUX:
        flags += [f"-DCMAKE_FIND_ROOT_PATH={target.prefix}"]
        flags += ["-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY"]
    return flags


def build(
    target: Target,
    source: Path,
    folder: Path,
    programs: Sequence[str],
    flags: Sequence[str] = (),
    engine: Path = ENGINE,
) -> None:
    """The engine's objects must go two folders below `engine`: then, if CMake is set to use ccache,
    every build for a target gives the compiler the same relative paths, and shares them."""
    variables = target.variables() | {
        "PKG_CONFIG_LIBDIR": str(target.prefix / "lib/pkgconfig"),
        "PKG_CONFIG_PATH": "",
        "CCACHE_BASEDIR": str(engine),
        "CCACHE_DEPEND": "1",  # else a miss starts Emscripten twice
    }
    configure = [*target.cmake, "-S", str(source), "-B", str(folder), *flags_for(target), *flags]
    # CMake would keep what it found under other flags, such as another cache's libraries.
    record = folder / "configured-by.txt"
    if not record.exists() or record.read_text() != ascii(configure):
        shutil.rmtree(folder, ignore_errors=True)
    with Progress(f"Building {' and '.join(programs)} for {target.name}") as progress:
        run(*configure, variables=variables)
        record.write_text(ascii(configure))
        make = ("cmake", "--build", folder, f"-j{CORES}", "--target")
        for program in programs:
            run(*make, program, variables=variables, progress=progress)


def engine_copy(target: Target) -> Path:
    """The installed sources, copied to a folder that is named by their digest. Its objects can then
    be kept: an upgrade may leave files with older times, which make would take as unchanged."""
    digest = hashlib.sha256()
    for path in sorted(ENGINE.rglob("*")):
        if path.is_file():
            digest.update(bytes(path.relative_to(ENGINE)) + b"\0" + path.read_bytes())
    copy = target.folder / f"engine-{digest.hexdigest()[:12]}"
    if not copy.exists():
        partial = target.folder / "engine.partial"
        shutil.rmtree(partial, ignore_errors=True)
        for path in ENGINE.rglob("*"):
            if path.is_file():
                (partial / path.relative_to(ENGINE)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, partial / path.relative_to(ENGINE))
        partial.rename(copy)
    return copy
