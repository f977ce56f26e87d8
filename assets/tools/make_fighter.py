#!/usr/bin/env python3
"""Starts the fighter tool. It is installed as bin/reprise-make-fighter."""

import sys
from pathlib import Path

NEEDS = (
    "The fighter tool needs numpy and Pillow 9.1 or later, and {python} has no {module}.\n"
    "On Debian or Ubuntu: sudo apt install python3-numpy python3-pil ffmpeg\n"
    "Elsewhere: {python} -m pip install numpy pillow"
)


def main() -> int:
    here = Path(__file__).resolve().parent
    if not (here / "footage").is_dir():
        sys.path.insert(0, str(here.parent / "share/reprise/assets/tools"))
    sys.dont_write_bytecode = True
    try:
        from footage import command
    except ModuleNotFoundError as error:
        if error.name not in ("numpy", "PIL"):
            raise
        print(NEEDS.format(python=sys.executable, module=error.name), file=sys.stderr)
        return 2
    return command.main()


if __name__ == "__main__":
    sys.exit(main())
