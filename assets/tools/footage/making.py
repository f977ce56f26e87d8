"""What a move list asks to be filmed, and making each action from its clip."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from art.kit.arrays import Field, Picture, Point

from footage import FootageError, editing, keying
from footage.editing import Cutout, Strip

# The frames of each stance that the game shows, and the ticks of each.
STANCES = {
    "idle": (8, 6),
    "walk": (8, 4),
    "jump": (6, 6),
    "hurt": (5, 4),
    "down": (8, 4),
    "win": (7, 5),
}
OPTIONAL_STANCES = {"crouch": (3, 2), "block": (4, 4), "hurt_low": (4, 4), "flip": (7, 3)}
LOOPS = ("idle", "walk")
LEAST_SUBJECT = 0.004  # of the frame


@dataclass(frozen=True)
class Style:
    """What the tool needs of a move list."""

    name: str
    height: float
    aims: dict[str, Point]  # from the chest toward the hit box, by action
    aerial: set[str]

    def actions(self) -> list[str]:
        return [*STANCES, *self.aims]


def read_style(game: Path, name: str) -> Style:
    path = game / "moves" / f"{name}.json"
    if not path.is_file():
        known = ", ".join(sorted(other.stem for other in path.parent.glob("*.json")))
        raise FootageError(f"{path}: there is no such style; choose from: {known}")
    try:
        listing = json.loads(path.read_text(encoding="utf-8"))
        height, moves = listing["style"]["size"][1], listing["moves"].values()
        aims: dict[str, Point] = {}
        for move in moves:
            x, y = move.get("at", (1, -height / 2))
            aims.setdefault(move["action"], (x, y + height / 2))
        aerial = {m["action"] for m in moves if m.get("where") == "air" or m.get("hop")}
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise FootageError(f"{path}: not a move list; `reprise-headless check` says why") from error
    return Style(name, height, aims, aerial)


@dataclass(frozen=True)
class Key:
    wall: Field | None = None  # found in each clip if it is not given
    threshold: float = keying.DEFAULT_THRESHOLD
    flip: bool = False


def cut_out(clip: str, frames: Iterable[Picture], key: Key, hdr: bool = False) -> list[Cutout]:
    """Frames with nobody in them, as before someone steps in, are left out."""
    cutouts, wall = [], key.wall
    find_subject = keying.hdr_subject_mask if hdr else keying.subject_mask
    for filmed in frames:
        frame = filmed[:, ::-1] if key.flip else filmed
        wall = keying.find_wall(frame) if wall is None else wall
        if not keying.is_vivid(wall):
            raise FootageError(f"{clip}: there is no wall of a strong colour, as red or green is")
        mask = find_subject(frame, wall, key.threshold)
        if mask.mean() >= LEAST_SUBJECT:
            rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
            box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            padding = ((1, 1), (1, 1))
            picture = keying.clean_fringe(
                np.pad(frame[box], (*padding, (0, 0))), np.pad(mask[box], padding)
            )
            cutouts.append(Cutout(picture[1:-1, 1:-1], int(columns[0])))
    if not cutouts:
        raise FootageError(
            f"{clip}: nobody can be told from the wall; if someone is there, check --key and "
            "--threshold"
        )
    return cutouts


def make_strips(
    style: Style, actions: Iterable[str], cutouts_of: Callable[[str], list[Cutout]], height: float
) -> dict[str, Strip]:
    """`actions` starts with idle, whose height sets the scale of all."""
    strips: dict[str, Strip] = {}
    scale = 0.0
    for action in actions:
        cutouts = cutouts_of(action)
        scale = scale or height / float(np.median([len(cutout.picture) for cutout in cutouts]))
        travels = action in ("walk", "jump", "flip", "down", *style.aerial)
        strip = editing.line_up(cutouts, scale, travels)
        if action == "flip":
            strip = editing.centred(strip, round(0.45 * height))
        if action in style.aims:
            strips[action] = editing.as_attack(strip, style.aims[action])
        else:
            edit = editing.as_loop if action in LOOPS else editing.as_gesture
            strips[action] = edit(strip, (STANCES | OPTIONAL_STANCES)[action][0])
    return strips
