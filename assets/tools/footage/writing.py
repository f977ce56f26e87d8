"""A fighter's folder, written whole or not at all."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from art.kit.canvas import solid
from PIL import Image, ImageDraw

from footage.editing import Strip
from footage.making import LOOPS, OPTIONAL_STANCES, STANCES

COLOURS = 63  # and one that is clear
SHEET_GROUNDS = ((92, 100, 116), (150, 156, 168))
LABEL_WIDTH = 90


def _shared_palette(strips: Mapping[str, Strip]) -> Image.Image:
    pixels = [frame[solid(frame)][:, :3] for strip in strips.values() for frame in strip.frames]
    sample = np.concatenate(pixels)[None, ::7]
    return Image.fromarray(sample).quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)


def _save_strip(path: Path, strip: Strip, palette: Image.Image) -> None:
    sheet = np.hstack(strip.frames)
    matched = Image.fromarray(sheet[..., :3]).quantize(palette=palette, dither=Image.Dither.NONE)
    image = Image.fromarray(np.where(solid(sheet), np.asarray(matched) + 1, 0).astype(np.uint8))
    image.putpalette([0, 0, 0, *(palette.getpalette() or [])[: 3 * 255]])
    image.save(path, optimize=True, transparency=0)


def _describe(action: str, strip: Strip, scale: int) -> str:
    height, width = strip.frames[0].shape[:2]
    entry: dict[str, object] = {"frames": len(strip.frames), "scale": scale}
    entry["origin"] = [round(strip.origin[0] / width, 4), round(strip.origin[1] / height, 4)]
    if stance := (STANCES | OPTIONAL_STANCES).get(action):
        entry |= {"frame_ticks": stance[1], "loop": action in LOOPS}
    else:
        entry["strike"] = strip.strike
    return f'    "{action}": {json.dumps(entry)}'


def contact_sheet(strips: Mapping[str, Strip]) -> Image.Image:
    """A row for each action, with the feet marked and the strike framed."""
    rows = {action: Image.fromarray(np.hstack(strip.frames)) for action, strip in strips.items()}
    width = LABEL_WIDTH + max(row.width for row in rows.values())
    sheet = Image.new("RGB", (width, sum(row.height + 8 for row in rows.values())))
    pen, top = ImageDraw.Draw(sheet), 0
    for number, (action, row) in enumerate(rows.items()):
        strip, step = strips[action], row.width // len(strips[action].frames)
        pen.rectangle((0, top, width, top + row.height + 8), SHEET_GROUNDS[number % 2])
        pen.text((8, top + 8), action, "white")
        sheet.paste(row, (LABEL_WIDTH, top + 2), row)
        for left in range(LABEL_WIDTH, LABEL_WIDTH + row.width, step):
            x, y = left + strip.origin[0], top + 3 + strip.origin[1]
            pen.line((x - 6, y, x + 6, y), "yellow", 2)
        if strip.strike:
            left = LABEL_WIDTH + strip.strike * step
            pen.rectangle((left, top, left + step, top + row.height + 6), outline="lime")
        top += row.height + 8
    return sheet


def write_fighter(
    folder: Path,
    title: str,
    style: str,
    strips: Mapping[str, Strip],
    scale: int = 1,
    with_sheet: bool = True,
) -> None:
    """Works in a folder whose name the game passes over, and renames it at the end."""
    draft, old = (folder.with_name(f".{folder.name}.{word}") for word in ("draft", "old"))
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        palette = _shared_palette(strips)
        for action, strip in strips.items():
            _save_strip(draft / f"{action}.png", strip, palette)
        actions = ",\n".join(_describe(action, strip, scale) for action, strip in strips.items())
        (draft / "fighter.json").write_text(
            f'{{\n  "reprise-fighter": 1,\n  "title": {json.dumps(title)},\n'
            f'  "moves": "{style}",\n  "actions": {{\n{actions}\n  }}\n}}\n',
            encoding="utf-8",
        )
        if with_sheet:
            contact_sheet(strips).save(draft / "contact-sheet.png")
        if folder.exists():
            shutil.rmtree(old, ignore_errors=True)
            folder.rename(old)
        draft.rename(folder)
        shutil.rmtree(old, ignore_errors=True)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        if old.exists() and not folder.exists():
            old.rename(folder)
