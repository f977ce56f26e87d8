"""Writing generated assets into a folder of the user's, with no loss of the user's own files."""

import hashlib
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from homes import assets_of

# The digests of what was generated there, one a line. Games pass over hidden files.
RECORD = ".generated"
# A sound has one file, so writing it in one format removes that in the other.
OTHER_FORMAT = {".ogg": ".wav", ".wav": ".ogg"}


def _entry(name: Path, file: Path) -> str:
    return f"{hashlib.sha256(file.read_bytes()).hexdigest()} {name.as_posix()}"


def _is_generated(name: Path, out: Path, draft: Path, record: set[str]) -> bool:
    """Whether a file is as an earlier run left it, as this one makes it, or as it is bundled."""
    if not (out / name).is_file():
        return False
    twins = (draft / name, assets_of(name.parts[0]).parent / name)
    known = {
        _entry(name, twin) for twin in twins if twin.is_file() and not twin.samefile(out / name)
    }
    return _entry(name, out / name) in record | known


def _deliver(draft: Path, out: Path, force: bool) -> None:
    names = sorted(file.relative_to(draft) for file in draft.rglob("*") if file.is_file())
    rivals = [
        name.with_suffix(OTHER_FORMAT[name.suffix]) for name in names if name.suffix in OTHER_FORMAT
    ]
    replaced = [name for name in names + rivals if (out / name).exists()]
    notes = out / RECORD
    record = set(notes.read_text(encoding="utf-8").splitlines()) if notes.exists() else set()
    edited = [name for name in replaced if not _is_generated(name, out, draft, record)]
    if edited and not force:
        for name in edited:
            print(f"{out / name}: this file exists, and was not generated", file=sys.stderr)
        print("Nothing was written; --force overwrites.", file=sys.stderr)
        sys.exit(2)
    for name in replaced:
        (out / name).unlink()
    for name in names:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(draft / name, out / name)
    record |= {_entry(name, out / name) for name in names}
    notes.write_text("".join(f"{line}\n" for line in sorted(record)), encoding="utf-8")


@contextmanager
def writing_into(out: Path | None, force: bool) -> Iterator[Path | None]:
    """Gives a draft folder to use in place of `out`, and moves its files there at the end."""
    if out is None:
        yield None
        return
    with tempfile.TemporaryDirectory() as draft:
        yield Path(draft)
        try:
            _deliver(Path(draft), out, force)
        except OSError as error:
            sys.exit(f"{out}: {error}")
