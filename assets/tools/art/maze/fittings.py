"""Gates, draughts, lamps, wisps and the moth. Each kind of gate has a badge as well as a colour."""

import math
from functools import partial

import numpy as np

from art.kit.arrays import Picture
from art.kit.canvas import bar, blank, centred, dot, outlined, stamp
from art.kit.colour import Ramp, colour, ramp, translucent
from art.kit.effects import halo
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle
from art.maze.cast import BRASS, FLAME, FLAMES, INK

AIR = colour("a0e0e8")
GATES = {
    "gate": (ramp("286040 58b878 c0f8c8"), ".lll. .l.l. lllll ll.ll lllll"),
    "sun": (ramp("a05010 f0a020 fff098"), "l.l.l .lll. lllll .lll. l.l.l"),
    "moon": (ramp("4048a0 8898f0 e8f0ff"), ".lll. lll.. ll... lll.. .lll."),
}
# Quarter turns from pointing right.
DRAUGHTS = {"right": 0, "up": 1, "left": 2, "down": 3}
LANTERN = "..bbb.. .bbbbb. .b...b. .b...b. .b...b. .b...b. bbbbbbb"
WISP = ".oyyyo. oyhhhyo yhkhkhy yhkhkhy oyhhhyo .oyyyo."
MOTH_INKS = {
    **dict(zip("dml", ramp("786860 b8a898 f0e8d8"), strict=True)),
    "k": INK,
    "r": colour("ff4840"),
}
# The upper half of it, from above and facing right.
MOTH_WINGS = (
    ".ll....lll... lmml.llmmml.. lmkmlmmkkml.. .lmmlmmkkml.l "
    "..llmmmmml.l. ...ddmmmmdr.. .ddddddddddd.",
    "............. ..ll..llll... .lmmllmmmml.. .lmkmmmkkml.l "
    "..llmmmmml.l. ...ddmmmmdr.. .ddddddddddd.",
    "............. ............. ............. ..lll.llll..l "
    "..lmmlmkml.l. ...ddmmmmdr.. .ddddddddddd.",
)


def _gate(metal: Ramp, badge: str, reach: int, jolt: int = 0) -> Picture:
    """Across a corridor that runs up and down. Each leaf comes `reach` pixels from its post."""
    frame = blank((18, 10))
    for left in (3, 15 - reach):
        bar(frame, left, 3 + jolt, reach, 4, metal[0])
        bar(frame, left, 4 + jolt, reach, 1, metal[1])
    for left in (1, 14):
        bar(frame, left, 2, 3, 6, metal[1])
        bar(frame, left + 1, 3, 1, 4, metal[2])
    if reach == 6:
        stamp(frame, outlined(centred(sketch(badge, {"l": metal[2]}), (7, 7)), INK), 5, 1 + jolt)
    return outlined(frame, INK)


def _gate_looks(name: str, metal: Ramp, badge: str) -> dict[str, Sprite]:
    draw = partial(_gate, metal, badge)
    return {
        f"{name}_open": Sprite([draw(0)]),
        f"{name}_shutting": Sprite([draw(2), draw(4)], 5),
        f"{name}_shut": Sprite([draw(6)]),
        f"{name}_opening": Sprite([draw(6, -1), draw(5), draw(6, 1), draw(5)], 4),
    }


def _draught(turns: int, phase: float) -> Picture:
    frame = blank((10, 10))
    for y in range(2, 8):
        for thickness, opacity in ((0, 0.75), (1, 0.3)):
            x = 4 + round(phase * 5) - int(abs(y - 4.5)) - thickness
            dot(frame, x, y, translucent(AIR, opacity * (1 - phase / 2)))
    return np.rot90(frame, turns).copy()


def _lamp(flame: str | None) -> Picture:
    frame = halo(19, FLAME[1], 0.9 if flame else 0.3)
    bar(frame, 7, 7, 5, 6, FLAME[0] if flame else INK)
    if flame:
        stamp(frame, sketch(flame, dict(zip("oyh", FLAME, strict=True))), 7, 7)
    stamp(frame, sketch(LANTERN, {"b": BRASS[1]}), 6, 6)
    dot(frame, 9, 5, BRASS[0])
    return frame


def _wisp(phase: float) -> Picture:
    frame = halo(21, FLAME[2], 0.7)
    bob = round(math.sin(phase * math.tau))
    for n in range(3):
        dot(frame, 6 - 2 * n, 11 + round(1.5 * math.sin((phase - n / 4) * math.tau)), FLAME[2 - n])
    inks = {**dict(zip("oyh", FLAME, strict=True)), "k": INK}
    stamp(frame, sketch(WISP, inks), 7, 7 + bob)
    return frame


def _moth(half: str) -> Picture:
    top = sketch(half, MOTH_INKS)
    return outlined(centred(np.vstack([top, top[-2::-1]]), (15, 15)), INK)


def sprites() -> dict[str, Sprite]:
    found = {
        "lamp": Sprite([_lamp(None)]),
        "lit_lamp": Sprite([_lamp(flame) for flame in FLAMES], 7),
        "wisp": Sprite(cycle(6, _wisp), 4),
        "moth": Sprite([_moth(MOTH_WINGS[n]) for n in (0, 1, 2, 1)], 3),
    }
    for name, look in GATES.items():
        found |= _gate_looks(name, *look)
    for way, turns in DRAUGHTS.items():
        found[f"draught_{way}"] = Sprite(cycle(5, partial(_draught, turns)), 5)
    return found
