"""The sources of third-party libraries, from the system's source packages."""

import re
import shutil
import tempfile
from functools import cache, cmp_to_key
from pathlib import Path

from .tools import CommandError, KitError, cache_folder, locked, run, say

SYSTEM_LISTS = Path("/etc/apt")


def apt(program: str, *arguments: str, folder: Path | None = None) -> str:
    """With lists of its own, it needs no root and changes nothing of the system's."""
    own = cache_folder() / "sources/apt"
    places = (
        "Dir::Etc::SourceList=/dev/null",
        f"Dir::Etc::SourceParts={own}/sources",
        f"Dir::State::Lists={own}/lists",
        f"Dir::Cache={own}/cache",
    )
    return run(program, *(f"-o{place}" for place in places), *arguments, folder=folder)


def as_source_list(text: str) -> str:
    text = re.sub(r"(?m)^[ \t]*deb-src\s.*", "", text)
    text = re.sub(r"(?m)^[ \t]*deb\s", "deb-src ", text)
    return re.sub(r"(?m)^Types:.*", "Types: deb-src", text)


@cache
def update_lists() -> str:
    """Lists the sources of the repositories that the system's packages come from. Returns the log.

    Lists that are kept go stale, so each run that needs them does this once.
    """
    own = cache_folder() / "sources/apt"
    shutil.rmtree(own / "sources", ignore_errors=True)
    for folder in ("sources", "lists/partial", "cache/archives/partial"):
        (own / folder).mkdir(parents=True, exist_ok=True)
    for pattern in ("sources.list", "sources.list.d/*.list", "sources.list.d/*.sources"):
        for path in SYSTEM_LISTS.glob(pattern):
            try:
                (own / "sources" / path.name).write_text(as_source_list(path.read_text()))
            except PermissionError:
                continue
    try:
        return apt("apt-get", "update")
    except CommandError as error:
        return str(error)  # one repository that is out of reach need not stop the rest


def compare_versions(first: str, second: str) -> int:
    try:
        run("dpkg", "--compare-versions", first, "lt", second)
    except CommandError:
        return 1
    return -1


def download(package: str, folder: Path) -> None:
    """Takes the newest version that the mirror has: it may list one before it holds its files."""
    log = update_lists()
    try:
        listed = apt("apt-cache", "showsrc", "--only-source", package)
    except CommandError as error:
        listed = log = f"{log}\n{error}"
    versions = set(re.findall(r"(?m)^Version: (\S+)", listed))
    for version in sorted(versions, key=cmp_to_key(compare_versions), reverse=True):
        try:
            apt("apt-get", "source", "--only-source", f"{package}={version}", folder=folder)
            return
        except CommandError as error:
            log = str(error)
            say(f"The mirror lacks the source of {package} {version}, so its fixes are left out.")
    raise KitError(log)


def source_of(package: str) -> Path:
    """The folder of a source package, which is fetched unless it is there."""
    folder = cache_folder() / "sources" / package
    if folder.is_dir():
        return folder
    with locked(folder.parent):
        if folder.is_dir():  # another run has fetched it meanwhile
            return folder
        by_hand = f"unpack its source as {folder}"
        if not shutil.which("apt-get"):
            raise KitError(f"There is no apt-get to fetch {package} with, so {by_hand}.")
        say(f"Fetching the source of {package}")
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            try:
                download(package, Path(scratch))
            except KitError as error:
                raise KitError(
                    f"{error}\nCould not fetch {package}. Try again, or {by_hand}."
                ) from None
            next(path for path in Path(scratch).iterdir() if path.is_dir()).rename(folder)
    return folder
