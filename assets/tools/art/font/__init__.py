"""The collection's font.

glyphs.txt holds blocks: a line of characters, then their pixels in columns, from the top of a
capital down. Accented letters are composed here.
"""

import json
import unicodedata
from functools import cache
from pathlib import Path

import numpy as np

from art.kit.arrays import Mask
from art.kit.canvas import blank, stamp, stencil
from art.kit.colour import WHITE
from art.kit.sketch import silhouette
from art.kit.sprite import save_png

CELL_WIDTH, CELL_HEIGHT = 10, 12
COLUMNS = 16
SPACE = 3
CAPITAL_TOP, LOWER_CASE_TOP, BELOW_BASELINE = 2, 4, 9
ACCENTED = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝàáâãäåçèéêëìíîïñòóôõöùúûüýÿ"
CEDILLA = "\N{COMBINING CEDILLA}"
ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": "##.. .##.",
    "\N{COMBINING ACUTE ACCENT}": "..## .##.",
    "\N{COMBINING CIRCUMFLEX ACCENT}": ".##. #..#",
    "\N{COMBINING TILDE}": ".###.# #.###.",
    "\N{COMBINING DIAERESIS}": "...... ##..##",
    "\N{COMBINING RING ABOVE}": ".##. #..# .##.",
    CEDILLA: "..## ###.",
}


def _drawn_glyphs() -> dict[str, Mask]:
    source = Path(__file__).with_name("glyphs.txt")
    drawn = {}
    for block in source.read_text(encoding="utf-8").strip().split("\n\n"):
        characters, *rows = (row.split() for row in block.splitlines())
        for column, character in enumerate(characters):
            try:
                pixels = silhouette(" ".join(row[column] for row in rows))
                below = CELL_HEIGHT - CAPITAL_TOP - len(rows)
                drawn[character] = np.pad(pixels, ((CAPITAL_TOP, below), (0, 0)))
            except (IndexError, ValueError) as error:
                raise ValueError(f"{source.name}: glyph '{character}': {error}") from error
    return drawn


def _shortened(capital: Mask) -> Mask:
    """Drops a repeated row, which leaves a gap between the capital and its accent."""
    rows = range(CAPITAL_TOP, BELOW_BASELINE - 1)
    repeats = [row for row in rows if np.array_equal(capital[row], capital[row + 1])]
    return np.pad(np.delete(capital, repeats[0], axis=0), ((1, 0), (0, 0)))


def _composed(character: str, drawn: dict[str, Mask]) -> Mask:
    letter, mark = tuple(unicodedata.normalize("NFD", character))
    base, accent = drawn[letter].copy(), silhouette(ACCENTS[mark])
    if mark == CEDILLA:
        top = BELOW_BASELINE
    elif letter.isupper():
        base, top = _shortened(base), 0
    else:
        base[:LOWER_CASE_TOP] = False
        top = LOWER_CASE_TOP - 1 - len(accent)
    width = max(base.shape[1], accent.shape[1])
    glyph = np.zeros((CELL_HEIGHT, width), dtype=bool)
    for part, row in ((base, 0), (accent, top)):
        left = (width - part.shape[1]) // 2
        glyph[row : row + len(part), left : left + part.shape[1]] |= part
    return glyph


@cache
def glyphs() -> dict[str, Mask]:
    """Every glyph in code point order, a cell high and trimmed to its own width."""
    drawn = _drawn_glyphs()
    every = drawn | {character: _composed(character, drawn) for character in ACCENTED}
    trimmed = {}
    for character in sorted(every):
        used = np.flatnonzero(every[character].any(axis=0))
        trimmed[character] = every[character][:, used[0] : used[-1] + 1]
    return trimmed


def lettering(text: str) -> Mask:
    """A line of text, for signs in other pictures."""
    space = np.zeros((CELL_HEIGHT, SPACE), dtype=bool)
    parts = [space if c == " " else np.pad(glyphs()[c], ((0, 0), (0, 1))) for c in text]
    return np.hstack(parts)[:, :-1]


def write(folder: Path) -> None:
    rows = -(-len(glyphs()) // COLUMNS)
    sheet = blank((COLUMNS * CELL_WIDTH, rows * CELL_HEIGHT))
    for index, glyph in enumerate(glyphs().values()):
        row, column = divmod(index, COLUMNS)
        stamp(sheet, stencil(glyph, WHITE), column * CELL_WIDTH, row * CELL_HEIGHT)
    save_png(folder / "font.png", sheet)
    layout = {"cell": [CELL_WIDTH, CELL_HEIGHT], "space": SPACE, "characters": "".join(glyphs())}
    text = json.dumps(layout, ensure_ascii=False)
    (folder / "font.json").write_text(text + "\n", encoding="utf-8")
