"""Ledges, pickups, missiles, the tiles that do something, and the squirrel's home."""

import math

import numpy as np

from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, centred, cut, dot, outlined, paint, stamp, stencil
from art.kit.colour import WHITE, Ramp, ramp, translucent
from art.kit.effects import halo
from art.kit.shading import bevelled, lookup
from art.kit.shapes import box, disc, ellipse, grow, line, polygon
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle
from art.kit.tiles import joining
from art.platformer.palette import CREAM, GOLD, GREEN, ICE, INK, IRON, RED, SHELL, THEMES, WOOD
from art.platformer.parts import lump
from art.platformer.props import ACORN, TILE, plain_block

WATER = ramp("1c4c9c 2c74c8 58b0f0 e0f8ff")
NUT = ramp("481418 8c2c1c c85828 f8b070")
SAND = ramp("6c5058 a88878 d8bc98 f8e8c8")
X, Y = cells(TILE)


def _logs(width: int, colours: Ramp) -> Picture:
    size = (width, 10)
    logs = blank(size)
    stamp(logs, bevelled(box(size, 1, 1, width - 2, 7, chamfer=1), *colours[1:]))
    for x in range(6, width - 6, 9):
        bar(logs, x, 3 + x % 3, 5, 1, colours[1])
    for x in (4, width - 6):
        bar(logs, x, 1, 2, 8, CREAM)
    return outlined(logs, INK)


def _slab(shake: int) -> Picture:
    size = (36, 13)
    slab = blank(size)
    for left, width, depth in ((2, 11, 8), (13, 9, 10), (22, 12, 7)):
        piece = box(size, left + shake * (width % 2 * 2 - 1), 1, width, depth, chamfer=1)
        stamp(slab, outlined(bevelled(piece, *SAND[1:]), SAND[0]))
        paint(slab, line(size, [(left + 4, 1), (left + 6, 3), (left + 4, 5)]), SAND[0])
    return outlined(slab, INK)


def _toadstool(top: int) -> Picture:
    """Its cap starts `top` pixels down."""
    size = (22, 16)
    stool = bevelled(box(size, 8, top + 3, 6, 16), SAND[2], CREAM, WHITE)
    cap = blank(size)
    lump(cap, (11, top + 5), (9.5, 5.4), RED)
    for x, y in ((6, 3), (11, 2), (16, 4)):
        paint(cap, disc(size, 1.3, (x, top + y)), WHITE)
    stamp(stool, cut(cap, cells(size)[1] < top + 6))
    return outlined(stool, INK)


def _leaf(size: tuple[int, int], bend: float) -> Picture:
    x, y = cells(size)
    along = (x - 1) / (size[0] - 3)
    rib = size[1] / 2 + bend * (4 * (along - 0.5) ** 2 - 0.5)
    blade = (np.abs(y - rib) < 3.6 * np.sin(np.clip(along, 0, 1) * np.pi) ** 0.7) & (along < 1)
    leaf = cut(lookup(np.where(y < rib, 2, 1), GREEN), blade)
    paint(leaf, blade & ((np.abs(y - rib) < 0.5) | ((x - np.abs(y - rib)) % 4 < 0.9)), GREEN[3])
    return outlined(leaf, INK)


def _conker() -> Picture:
    conker = blank((9, 9))
    lump(conker, (4.5, 4.5), (3.5, 3.5), NUT)
    bar(conker, 5, 5, 2, 2, SAND[3])
    return outlined(conker, INK)


def _conkers() -> Picture:
    heap = blank(TILE)
    for x, y in ((4, 1), (0, 6), (7, 6)):
        stamp(heap, _conker(), x, y)
    return heap


def _glowing(picture: Picture, phase: float) -> Picture:
    frame = halo(28, GOLD[3], 0.55 + 0.2 * math.sin(phase * math.tau))
    stamp(frame, np.roll(centred(picture, (28, 28)), round(math.sin(phase * math.tau)), 0))
    return frame


def _gift_block(gift: Picture, phase: float) -> Picture:
    block = plain_block(ICE)
    paint(block, box(TILE, 1, 1, 14, 14) & (np.abs(X + Y - phase * 72) < 3), WHITE)
    stamp(block, centred(gift, TILE))
    return block


def _acorn(colours: Ramp) -> Picture:
    inks = {"d": colours[0], "m": colours[1], "c": colours[2], "w": colours[3]}
    return outlined(centred(sketch(ACORN, inks), (12, 12)), INK)


def _thorns() -> Picture:
    thorns = blank(TILE)
    for x, top, ink in ((3, 5, RED[1]), (8, 3, RED[2]), (12, 6, RED[1])):
        paint(thorns, polygon(TILE, [(x - 2, 14), (x, top), (x + 2, 14)]), ink)
        bar(thorns, x, top, 1, 3, CREAM)
    paint(thorns, np.abs(Y - 13.5 - np.sin(X * math.pi / 4)) < 1.4, SHELL[1])
    return outlined(thorns, INK)


def _gate() -> Picture:
    size = (20, 16)
    x, y = cells(size)
    gate = blank(size)
    for turn, ink in ((0, SHELL[1]), (math.pi, SHELL[2])):
        paint(gate, np.abs(x - 8 - 4 * np.sin(y * math.pi / 8 + turn)) < 2, ink)
    for top in (4, 12):
        paint(gate, polygon(size, [(13, top - 2), (18, top), (13, top + 1)]), CREAM)
    return outlined(gate, INK)


def _water(phase: float) -> Picture:
    surface = 5 + 1.2 * np.sin((X / 16 + phase) * math.tau)
    steps = np.select([surface + 1 > Y, surface + 4 > Y], [3, 2], 1)
    return cut(lookup(steps, tuple(translucent(ink, 0.85) for ink in WATER)), surface <= Y)


def _deep_water() -> Picture:
    steps = np.where((Y > 8) | ((Y > 4) & ((X + Y) % 2 == 0)), 0, 1)
    return lookup(steps, tuple(translucent(ink, 0.85) for ink in WATER))


def _draft(phase: float) -> Picture:
    draft = blank(TILE, translucent(CREAM, 0.1))
    for x, start in ((3, 0), (11, 9)):
        along = (Y + start + phase * 16) % 16
        wisp = (along < 7) & (np.rint(x + np.sin(Y * math.pi / 8)) == X)
        paint(draft, wisp, translucent(WHITE, 0.6))
    return draft


def _ice() -> Picture:
    fill = blank(TILE, ICE[1])
    paint(fill, np.isin((X + Y) % 16, (5, 6, 9)), ICE[2])
    sheet = joining(fill, [INK, ICE[0]])
    for top in (0, 16):
        bar(sheet, 0, top, 16, 2, WHITE)
        bar(sheet, 0, top + 2, 16, 1, ICE[2])
    return sheet


def _icicle(lean: int) -> Picture:
    size = (12, 18)
    icicle = stencil(polygon(size, [(2, 1), (9, 1), (5 + lean, 16)]), ICE[1])
    paint(icicle, polygon(size, [(3, 1), (5, 1), (5 + lean, 14)]), WHITE)
    return outlined(icicle, INK)


def _ball(colours: Ramp, diameter: int) -> Picture:
    ball = blank((diameter + 2, diameter + 2))
    lump(ball, (diameter / 2 + 1,) * 2, (diameter / 2,) * 2, colours)
    return outlined(ball, INK)


def _ripple(phase: float) -> Picture:
    ripple = blank(TILE)
    for x, top in ((10, 7), (6, 3)):
        crest = [(x - 4, 12), (x - 1, top + 2 * phase), (x + 4, 12)]
        paint(ripple, polygon(TILE, crest), GREEN[2] if x > 6 else GREEN[3])
    return outlined(ripple, INK)


def _sign() -> Picture:
    size = (18, 18)
    sign = blank(size)
    bar(sign, 8, 9, 2, 9, WOOD[1])
    stamp(sign, bevelled(box(size, 1, 1, 16, 10, chamfer=1), *WOOD[1:]))
    for y, length in ((4, 10), (7, 7)):
        bar(sign, 4, y, length, 1, WOOD[0])
    return outlined(sign, INK)


def _home() -> Picture:
    size = (120, 100)
    leaves = THEMES[0].leaf
    trunk = polygon(size, [(44, 40), (76, 40), (79, 86), (92, 99), (28, 99), (41, 86)])
    home = bevelled(trunk, *WOOD[:3])
    for x in (46, 52, 69, 75):
        paint(home, line(size, [(x, 56 + x % 7), (x + (x - 60) // 8, 80 + x % 9)]), WOOD[0])
    door = (disc(size, 8, (60, 86)) | box(size, 52, 86, 16, 14)) & trunk
    for opening in (door, disc(size, 4.5, (60, 66))):
        paint(home, grow(opening, 2), WOOD[3])
        paint(home, opening, GOLD[2])
    paint(home, ellipse(size, (4, 7), (60, 91)), GOLD[3])
    paint(home, box(size, 56, 66, 9, 1) | box(size, 60, 62, 1, 9), WOOD[0])
    for centre in ((60, 18), (34, 26), (86, 26), (20, 42), (100, 42), (60, 34), (43, 45), (77, 45)):
        lump(home, centre, (18, 14), leaves)
    for x in range(12, 110, 7):
        dot(home, x, 34 + x * 5 % 17, GOLD[3])
    return outlined(home, INK)


def sprites() -> dict[str, Sprite]:
    leaf, acorn = _leaf((16, 12), 2), _acorn((*GOLD[:3], WHITE))
    # A ledge's position is the middle of its top.
    top, stool = (0.5, 0.1), (0.5, 0.5)
    return {
        "lift": Sprite([_logs(50, IRON)], origin=top),
        "raft": Sprite([_logs(82, WOOD)], origin=top),
        "slab": Sprite([_slab(0)], origin=top),
        "slab_cracking": Sprite([_slab(1), _slab(-1)], 3, origin=top),
        "spring": Sprite([_toadstool(6)], origin=stool),
        "spring_sprung": Sprite([_toadstool(top) for top in (9, 2, 4, 7)], 3, False, origin=stool),
        "leaf": Sprite(cycle(6, lambda phase: _glowing(leaf, phase))),
        "conkers": Sprite(cycle(6, lambda phase: _glowing(_conkers(), phase))),
        "acorn": Sprite(cycle(6, lambda phase: _glowing(acorn, phase))),
        "icon_leaf": Sprite([leaf]),
        "icon_conkers": Sprite([_conkers()]),
        "icon_acorn": Sprite([acorn]),
        "icon_no_acorn": Sprite([_acorn(IRON)]),
        "icon_heart": Sprite(
            [
                outlined(
                    centred(
                        sketch(".r.r. rlrrr rrrrr .rrr. ..r..", {"r": RED[1], "l": WHITE}), (7, 7)
                    ),
                    INK,
                )
            ]
        ),
        "open_leaf": Sprite([_leaf((28, 14), bend) for bend in (4, 5.5)], 7),
        "conker": Sprite([np.rot90(_conker(), turn) for turn in range(4)], 3),
        "leaf_block": Sprite(cycle(12, lambda phase: _gift_block(_leaf((14, 12), 2), phase))),
        "conker_block": Sprite(cycle(12, lambda phase: _gift_block(_conker(), phase))),
        "thorns": Sprite([_thorns()]),
        "gate": Sprite([_gate()]),
        "water": Sprite(cycle(8, _water), 8),
        "deep_water": Sprite([_deep_water()]),
        "draft": Sprite(cycle(8, _draft), 2),
        "ice": Sprite([_ice()]),
        "icicle": Sprite([_icicle(0)]),
        "icicle_shake": Sprite([_icicle(-2), _icicle(2)], 3),
        "shard": Sprite([_icicle(0)]),
        "stone": Sprite([np.rot90(_ball(IRON[1:], 7), turn) for turn in range(4)], 5),
        "sting": Sprite([_ball(GOLD[1:], 7), _ball((*RED[1:], WHITE), 7)], 3),
        "ripple": Sprite(cycle(2, _ripple), 4),
        "sign": Sprite([_sign()], origin=(0.5, 10 / 18)),
        "home": Sprite([_home()], origin=(0.5, 1)),
    }
