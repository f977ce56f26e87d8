"""Traces the collection's bitmap font into the font of the browser's page."""

import json
from pathlib import Path

import numpy as np
import numpy.typing as npt
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
COLUMNS = 16
UNITS_A_PIXEL = 100
ROWS_BELOW_BASELINE = 3


def trace(ink: npt.NDArray[np.bool_]) -> object:
    """A rectangle for each run of pixels in a row."""
    pen = TTGlyphPen(None)
    for y, row in enumerate(ink[::-1], start=-ROWS_BELOW_BASELINE):
        for left, right in np.flatnonzero(np.diff(row, prepend=False, append=False)).reshape(-1, 2):
            corners = [(left, y), (left, y + 1), (right, y + 1), (right, y)]
            for number, (across, up) in enumerate(corners):
                draw = pen.lineTo if number else pen.moveTo
                draw((int(across) * UNITS_A_PIXEL, up * UNITS_A_PIXEL))
            pen.closePath()
    return pen.glyph()


def main() -> None:
    layout = json.loads((ROOT / "assets/common/font.json").read_text(encoding="utf-8"))
    sheet = np.asarray(Image.open(ROOT / "assets/common/font.png").convert("RGBA"))[:, :, 3] > 0
    width, height = layout["cell"]
    blank = np.zeros((height, width), dtype=bool)
    cells, names = {".notdef": blank, "space": blank}, {ord(" "): "space"}
    for number, character in enumerate(layout["characters"]):
        top, left = number // COLUMNS * height, number % COLUMNS * width
        names[ord(character)] = f"uni{ord(character):04X}"
        cells[names[ord(character)]] = sheet[top : top + height, left : left + width]
    metrics = {}
    for name, ink in cells.items():
        inked = np.flatnonzero(ink.any(axis=0)).tolist() or [0, layout["space"] - 1]
        metrics[name] = ((inked[-1] + 2) * UNITS_A_PIXEL, inked[0] * UNITS_A_PIXEL)

    below = ROWS_BELOW_BASELINE * UNITS_A_PIXEL
    above = height * UNITS_A_PIXEL - below
    builder = FontBuilder(above + below, isTTF=True)
    builder.setupGlyphOrder(list(cells))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: trace(ink) for name, ink in cells.items()})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=above, descent=-below)
    builder.setupNameTable({"familyName": "Reprise", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=above, sTypoDescender=-below, usWinAscent=above, usWinDescent=below
    )
    builder.setupPost()
    # With no dates in it, the file is the same each time.
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.font.flavor = "woff"
    builder.save(ROOT / "platform/web/page/font.woff")


if __name__ == "__main__":
    main()
