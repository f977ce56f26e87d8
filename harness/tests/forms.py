"""The ways in which people and their programs save a file. Each leaves its meaning as it was."""

import csv
import io
import json
import re
from dataclasses import dataclass
from pathlib import Path

WORDS = (".replay", ".golden", ".obj", ".mtl")
TEXT = (*WORDS, ".json", ".csv", ".txt")

# The keys of these are names that a user chose, and not keywords.
NAMING_FILES = ("sprites.json", "effects.json", "tiles.json")
NAMING_KEYS = ("legend", "ids", "prefabs", "speeches", "pieces", "symbols", "moves")


@dataclass(frozen=True)
class Form:
    line_end: str = "\n"
    encoding: str = "utf-8"
    mark: bool = False
    final_newline: bool = True
    trailing: str = ""
    blank_lines: bool = False
    tabs: bool = False
    capitals: bool = False
    capital_files: bool = False
    backslashes: bool = False
    separator: str = ","
    quoted: bool = False
    padded: bool = False
    trailing_separators: bool = False
    empty_rows: bool = False
    title: bool = False
    columns_reversed: bool = False
    truths: tuple[str, str] = ("False", "True")
    decimals: str = ""


def is_number(cell):
    return re.fullmatch(r"-?\d+", cell) is not None


def rewrite_cell(cell, form):
    if cell.lower() in ("false", "true"):
        cell = form.truths[cell.lower() == "true"]
    elif is_number(cell):
        cell += form.decimals
    if form.quoted or form.separator in cell or '"' in cell:
        cell = '"' + cell.replace('"', '""') + '"'
    return f" {cell}  " if form.padded else cell


def rewrite_table(text, form):
    rows = [row for row in csv.reader(io.StringIO(text)) if row]
    width = max(map(len, rows))
    rows = [row + [""] * (width - len(row)) for row in rows]
    if not is_number(rows[0][0]):
        rows[0] = [name.upper() if form.capitals else name for name in rows[0]]
        rows = [row[::-1] if form.columns_reversed else row for row in rows]
    lines = [form.separator.join(rewrite_cell(cell, form) for cell in row) for row in rows]
    if form.trailing_separators:
        lines = [line + form.separator * 2 for line in lines]
    if form.empty_rows:
        lines[1:1] = [form.separator * (width - 1), ""]
    if form.title:
        lines[:0] = ["My table, as of today", f"Made by{form.separator}me", ""]
    return "\n".join(lines) + "\n"


def capital_keys(value, naming=False):
    if isinstance(value, dict):
        return {
            key if naming else key.upper(): capital_keys(item, not naming and key in NAMING_KEYS)
            for key, item in value.items()
        }
    return [capital_keys(item) for item in value] if isinstance(value, list) else value


def rewrite_json(text, name, form):
    if form.backslashes:
        text = re.sub(r'"(\w[\w.]*\.(?:csv|txt|tga|png))"', r'".\\\\\1"', text)
    if form.capitals or form.tabs:
        value = json.loads(text)
        value = capital_keys(value, name in NAMING_FILES) if form.capitals else value
        text = json.dumps(value, indent="\t", separators=(",", ":\t")) + "\n"
    return text


def capital_line(line, ending):
    """All of a replay but its values; and of the other formats, the word that opens a line."""
    count = {"expect": 2, "level": 1}.get(line.partition(" ")[0], 99) if ending == ".replay" else 1
    return " ".join(word.upper() if i < count else word for i, word in enumerate(line.split(" ")))


def rewrite_words(text, ending, form):
    if form.backslashes:
        text = text.replace("level ./", "level .\\").replace("mtllib ", "mtllib ..\\meshes\\")
    if form.capitals:
        text = "\n".join(capital_line(line, ending) for line in text.split("\n"))
    return text.replace(" ", "\t") if form.tabs else text


def rewrite(path: Path, form: Form) -> bytes:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".csv":
        text = rewrite_table(text, form)
    elif path.suffix == ".json":
        text = rewrite_json(text, path.name, form)
    elif path.suffix in WORDS:
        text = rewrite_words(text, path.suffix, form)
    text = text.replace("\n", f"{form.trailing}\n")
    text = f"\n \n{text}\n\n" if form.blank_lines else text
    text = text if form.final_newline else text.rstrip("\n")
    return ("\ufeff" * form.mark + text.replace("\n", form.line_end)).encode(form.encoding)


def copy_in_form(source: Path, target: Path, form: Form):
    """Rewrites the text files below a folder, and links to the rest."""
    for path in source.rglob("*.*"):
        below = path.relative_to(source)
        if below.parts[0] == "tools":
            continue
        # A replay and its golden are found by the user, and not by a name in a file.
        if form.capital_files and source.name == "assets":
            below = Path(str(below).upper())
        elif form.capital_files and path.suffix not in (".replay", ".golden"):
            below = below.with_name(below.name.upper())
        copy = target / source.name / below
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix in TEXT:
            copy.write_bytes(rewrite(path, form))
        else:
            copy.symlink_to(path)
