"""Builds the third-party libraries of a target into its prefix in the cache, once.

Nothing there holds an absolute path, since pkg-config's users trip on spaces in one.
"""

import hashlib
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .recipes import CORE_LIBRARIES, WINDOW_LIBRARIES, Library, Recipe
from .sources import source_of
from .targets import SYSTEM_HEADERS, Target
from .tools import CORES, Progress, run

HEADER_LIBRARIES = ("xxhash.h", "stb", "cglm")
FILES_IN_A_RUN = 12  # Emscripten takes as long to start as to compile a file


def common_flags(source: Path) -> list[str]:
    return ["-w", "-pipe", "-DNDEBUG", f"-ffile-prefix-map={source}=."]


def compile_files(
    recipe: Recipe, source: Path, target: Target, scratch: Path, progress: Progress
) -> Path:
    flags = [flag.replace("-I", f"-I{source}/", 1) for flag in recipe.flags]
    flags += [*common_flags(source), f"-I{target.prefix}/include"]
    count = max(CORES, len(recipe.files) // FILES_IN_A_RUN)
    batches = [recipe.files[start::count] for start in range(min(count, len(recipe.files)))]
    variables = target.variables()

    def compile_batch(files: list[Path]) -> None:
        run(target.compiler, *flags, "-c", *files, folder=scratch, variables=variables)

    with ThreadPoolExecutor(CORES) as pool:
        for done, _ in enumerate(pool.map(compile_batch, batches), 1):
            progress.reach(100 * done // len(batches))
    objects = [f"{path.stem}.o" for path in recipe.files]
    run(target.archiver, "rcs", "library.a", *objects, folder=scratch, variables=variables)
    return scratch / "library.a"


def compile_by_cmake(
    recipe: Recipe, source: Path, target: Target, scratch: Path, progress: Progress
) -> Path:
    flags = [
        *recipe.cmake_flags,
        "-GUnix Makefiles",
        "-DCMAKE_BUILD_TYPE=Release",
        f"-DCMAKE_C_FLAGS_RELEASE=-w -pipe -DNDEBUG {' '.join(recipe.flags)}",
        f"-DCMAKE_INSTALL_PREFIX={scratch}/installed",
        "-DCMAKE_INSTALL_LIBDIR=lib",
        "-DCMAKE_C_COMPILER_LAUNCHER=",
    ]
    variables = target.variables()
    variables.pop("CMAKE_C_COMPILER_LAUNCHER", None)  # it would double the time of each probe
    run("cmake", "-S", source, "-B", scratch, *flags, variables=variables)
    build = ("cmake", "--build", scratch, "--target", "install", f"-j{CORES}")
    run(*build, variables=variables, progress=progress)
    for header in scratch.glob("installed/include/*/*.h"):
        shutil.copyfile(header, target.prefix / "include" / header.name)
    return min(scratch.glob("installed/lib/*.a"))


def build_library(library: Library, target: Target, compiler_version: str) -> None:
    """The pkg-config file is written last, with a digest of how the library was made."""
    source = source_of(library.package)
    recipe = library.recipe(source, target)
    made_by = f"{recipe} {compiler_version}".replace(str(source), "")
    short_name = library.name.removeprefix("lib")
    description = (
        f"Name: {library.name}\nDescription: {hashlib.sha256(made_by.encode()).hexdigest()}\n"
        f"Version: {recipe.version}\nRequires: {recipe.requires}\n"
        f"Libs: -l{short_name} {recipe.links}\n"
    )
    described = target.prefix / f"lib/pkgconfig/{library.name}.pc"
    if described.exists() and described.read_text() == description:
        return
    described.unlink(missing_ok=True)
    for header in recipe.headers:
        shutil.copyfile(header, target.prefix / "include" / header.name)
    for name, text in recipe.written_headers.items():
        (target.prefix / "include" / name).write_text(text)
    with (
        Progress(f"Compiling {short_name} {recipe.version} for {target.name}, once") as progress,
        tempfile.TemporaryDirectory(dir=target.folder) as scratch,
    ):
        make = compile_by_cmake if recipe.cmake_flags else compile_files
        archive = make(recipe, source, target, Path(scratch), progress)
        archive.replace(target.prefix / f"lib/lib{short_name}.a")
    described.write_text(description)


def build_libraries(target: Target, with_window: bool) -> None:
    """The caller holds the lock of the target's folder."""
    for folder in ("include", "lib/pkgconfig"):
        (target.prefix / folder).mkdir(parents=True, exist_ok=True)
    # A cross compiler cannot be given the system's own folder, which holds the wrong C library.
    for name in HEADER_LIBRARIES:
        link = target.prefix / "include" / name
        if not link.is_symlink():
            link.symlink_to(SYSTEM_HEADERS / name)
    version = run(target.compiler, "-dumpversion", variables=target.variables())
    for library in CORE_LIBRARIES + (WINDOW_LIBRARIES if with_window else ()):
        build_library(library, target, version.splitlines()[-1])
