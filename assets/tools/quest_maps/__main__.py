"""Rewrites Emberwick's maps and its tileset: `python3 -m quest_maps`, from assets/tools."""

import json
from pathlib import Path

from quest_maps import dungeons, tileset, vale

FOLDER = Path(__file__).resolve().parents[2] / "quest"
LEVELS = {"vale": vale.lay_out, "barrow": dungeons.barrow, "keep": dungeons.keep}


def main() -> None:
    legend = json.loads((FOLDER / "game.json").read_text(encoding="utf-8"))["map"]["ids"]
    ids = {entry["tile"]: int(number) for number, entry in legend.items() if entry}
    for name, lay_out in LEVELS.items():
        lay_out().write(FOLDER / "levels", name, ids)
        print(f"wrote {name}")
    tileset.write(FOLDER, ids)


if __name__ == "__main__":
    main()
