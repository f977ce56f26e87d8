"""Puts a folder and its zip in place, whole or not at all, and never over a user's file."""

import hashlib
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from .tools import KitError, uninterrupted


def entries(path: Path) -> list[Path]:
    """All but the folders, at or below a path. A link counts as itself."""
    if path.is_symlink() or path.is_file():
        return [path]
    return [entry for inner in sorted(path.iterdir()) for entry in entries(inner)]


def digest(path: Path) -> str:
    return "link" if path.is_symlink() else hashlib.sha256(path.read_bytes()).hexdigest()


class Output:
    """NAME/ and NAME.zip in a folder. A hidden record beside them has the digests of what was
    written, so that the next run can tell that it may replace them."""

    def __init__(self, parent: Path, name: str) -> None:
        self.parent = parent
        self.folder = parent / name
        self.zip = parent / f"{name}.zip"
        self.record = parent / f".{name}.shipped"

    def present(self) -> list[Path]:
        return [path for path in (self.folder, self.zip) if path.exists() or path.is_symlink()]

    def check(self) -> None:
        nearest = next(path for path in (self.parent, *self.parent.parents) if path.exists())
        if not nearest.is_dir():
            raise KitError(f"{nearest}: this is not a folder")
        try:
            known = json.loads(self.record.read_text(encoding="utf-8"))
        except (FileNotFoundError, ValueError):
            known = {}
        for path in (entry for top in self.present() for entry in entries(top)):
            if known.get(path.relative_to(self.parent).as_posix()) != digest(path):
                raise KitError(
                    f"{path}: this is not as reprise-kit left it, and would be lost. "
                    "Move it, or name another folder with -o."
                )

    def write(self, finished: Path) -> None:
        self.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".shipping-", dir=self.parent) as scratch:
            new = Output(Path(scratch), self.folder.name)
            shutil.copytree(finished, new.folder)
            with zipfile.ZipFile(new.zip, "w", zipfile.ZIP_DEFLATED) as archive:
                for path in entries(new.folder):
                    archive.write(path, path.relative_to(new.folder))
            written = [*entries(new.folder), new.zip]
            known = {path.relative_to(scratch).as_posix(): digest(path) for path in written}
            new.record.write_text(json.dumps(known, indent=0), encoding="utf-8")
            self.check()
            with uninterrupted():
                for old in self.present():
                    old.rename(new.parent / f"old {old.name}")
                for path in (new.folder, new.zip, new.record):
                    path.replace(self.parent / path.name)
