"""Blocks, coins, pipes, cannons, posts and the HUD's pieces, which all themes share."""

import math

import numpy as np

from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, centred, cut, dot, outlined, paint, stamp, stencil, washed
from art.kit.colour import WHITE, Ramp, colour, ramp, translucent
from art.kit.effects import halo, once
from art.kit.shading import bevelled, lookup, sphere
from art.kit.shapes import box, disc, ellipse, line, rim
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle
from art.platformer.palette import CREAM, GOLD, INK, IRON, RED, SCARF, WOOD

TILE = (16, 16)
COPPER = ramp("50282c 8c4434 c47044 eca468 ffe0a8")
ACORN = "....d... ..dddd.. .dmmmmd. dmmmmmmd dddddddd .dccwcd. .dccccd. .dccccd. ..dccd.. ...dd..."


def plain_block(colours: Ramp) -> Picture:
    block = stencil(box(TILE, 0, 0, 16, 16, chamfer=1), INK)
    stamp(block, bevelled(box(TILE, 1, 1, 14, 14), colours[1], colours[2], colours[3]))
    for x in (2, 13):
        for y in (2, 13):
            dot(block, x, y, colours[0])
    return block


def _prize(phase: float) -> Picture:
    block = plain_block(GOLD)
    x, y = cells(TILE)
    paint(block, box(TILE, 1, 1, 14, 14) & (np.abs(x + y - phase * 72) < 3), GOLD[3])
    stamp(block, sketch(ACORN, {"d": WOOD[0], "m": WOOD[2], "c": CREAM, "w": WHITE}), 4, 3)
    return block


def _used() -> Picture:
    block = plain_block(WOOD)
    paint(block, box(TILE, 4, 4, 8, 8, chamfer=1), WOOD[1])
    return block


def _struck(lift: int) -> Picture:
    frame = blank((16, 32))
    stamp(frame, washed(_used(), WHITE, lift / 10), 0, 8 - lift)
    return frame


def _coin(phase: float) -> Picture:
    width = max(1.2, 4.6 * abs(math.cos(phase * math.pi)))
    coin = bevelled(ellipse(TILE, (width, 5.6)), GOLD[1], GOLD[2], GOLD[3])
    if width > 3:
        bar(coin, 8, 5, 1, 6, GOLD[1])
        bar(coin, 7, 5, 1, 6, WHITE)
    return outlined(coin, GOLD[0])


def _pipe() -> Picture:
    """Two tiles each way: a riveted collar over a length of copper."""
    size = (32, 32)
    x, y = cells(size)
    steps = np.digitize(x, (4, 7, 10, 14, 21, 27))
    metal = lookup(np.array((2, 3, 4, 3, 2, 1, 0))[steps], COPPER)
    pipe = stencil(box(size, 1, 0, 30, 32), INK)
    stamp(pipe, cut(metal, box(size, 2, 0, 28, 32)))
    for band in (8, 30):
        paint(pipe, (y == band) & (x > 1) & (x < 30), translucent(INK, 0.45))
    bar(pipe, 0, 0, 32, 8, INK)
    stamp(pipe, cut(metal, box(size, 1, 1, 30, 6)))
    bar(pipe, 1, 1, 30, 1, translucent(WHITE, 0.45))
    for rivet in range(4, 30, 6):
        for row in (4, 27):
            dot(pipe, rivet, row, COPPER[0])
            dot(pipe, rivet, row - 1, COPPER[4])
    for left, length in ((17, 5), (18, 8), (19, 3), (24, 4), (5, 3)):
        bar(pipe, left, 8, 1, length, colour("58b498"))
    return pipe


def _cannon() -> Picture:
    x, y = cells(TILE)
    barrel = box(TILE, 3, 2, 10, 10) | box(TILE, 1, 1, 2, 12) | box(TILE, 13, 1, 2, 12)
    cannon = cut(lookup(np.array((2, 3, 2, 1, 0))[np.digitize(y, (3, 5, 7, 10))], IRON), barrel)
    paint(cannon, barrel & ((x == 3) | (x == 12)), GOLD[1])
    stamp(cannon, bevelled(box(TILE, 4, 11, 8, 5) | box(TILE, 1, 14, 14, 2), *WOOD[1:]))
    stamp(cannon, sphere(TILE, 2.6, GOLD, (8, 8)))
    return outlined(cannon, INK)


def _crate() -> Picture:
    crate = plain_block(WOOD)
    paint(crate, box(TILE, 3, 3, 10, 10), WOOD[0])
    for ends in (((3, 3), (12, 12)), ((3, 12), (12, 3))):
        paint(crate, line(TILE, ends), WOOD[3])
    return crate


def _flag(phase: float, top: int) -> Picture:
    size = (56, 80)
    x, y = cells(size)
    flag = blank(size)
    along = x - 29
    sway = np.sin(along / 3.2 - phase * math.tau)
    across = np.abs(y - top - 7 - np.rint(sway * along / 12))
    cloth = (along >= 0) & (along < 22) & (across < 7) & (along < 16 + across)
    stamp(flag, cut(lookup(np.asarray(sway > -0.5, dtype=int), SCARF), cloth))
    paint(flag, cloth & (across + np.abs(along - 8) < 4), CREAM)
    bar(flag, 27, 6, 1, 70, CREAM)
    bar(flag, 28, 6, 1, 70, IRON[2])
    stamp(flag, sphere(size, 3, GOLD, (28, 4.5)))
    stamp(flag, bevelled(box(size, 22, 75, 12, 7, chamfer=1), *IRON[1:]))
    return outlined(flag, INK)


def _lantern(glow: float) -> Picture:
    size = (32, 40)
    post = blank(size)
    bar(post, 15, 18, 2, 22, WOOD[1])
    bar(post, 15, 18, 1, 22, WOOD[3])
    paint(post, box(size, 12, 10, 8, 9), GOLD[2] if glow else IRON[1])
    paint(post, ellipse(size, (1.6, 2 + 2 * glow), (16, 15)), WHITE if glow else IRON[0])
    paint(post, box(size, 11, 7, 10, 4, chamfer=1) | box(size, 12, 18, 8, 2), RED[1])
    bar(post, 15, 5, 2, 2, GOLD[1])
    lantern = blank(size)
    stamp(lantern, halo(30, GOLD[3], glow), 1, 0)
    stamp(lantern, outlined(post, INK))
    return lantern


def _clock() -> Picture:
    size = (13, 13)
    clock = stencil(disc(size, 5.5), GOLD[1])
    paint(clock, disc(size, 4.3), CREAM)
    paint(clock, line(size, [(6, 3), (6, 6), (8, 7)]), INK)
    return outlined(clock, INK)


def _panel() -> Picture:
    plate = box(TILE, 0, 0, 16, 16, chamfer=2)
    panel = stencil(plate, translucent(INK, 0.8))
    paint(panel, rim(np.pad(plate, 1))[1:-1, 1:-1], WOOD[3])
    return panel


def sprites() -> dict[str, Sprite]:
    pipe = _pipe()
    chip = outlined(centred(bevelled(box((4, 3), 0, 0, 4, 3), *WOOD[1:]), (6, 6)), INK)
    puffs = [stencil(disc((8, 8), radius), CREAM) for radius in (2, 3, 2.4, 1.6, 0.9)]
    # A post stands on the bottom of its cell, 8 pixels under its position.
    flagpole, lamppost = (0.5, 72 / 80), (0.5, 32 / 40)
    hoisted = [_flag(step / 6, max(8, 40 - 3 * step)) for step in range(18)]
    return {
        "prize": Sprite(cycle(12, _prize)),
        "used": Sprite([_used()]),
        "struck": once([_struck(lift) for lift in (3, 6, 6, 4, 2)], 2),
        "coin": Sprite(cycle(6, _coin)),
        "pipe_top_left": Sprite([pipe[:16, :16]]),
        "pipe_top_right": Sprite([pipe[:16, 16:]]),
        "pipe_left": Sprite([pipe[16:, :16]]),
        "pipe_right": Sprite([pipe[16:, 16:]]),
        "cannon": Sprite([_cannon()]),
        "cannon_base": Sprite([_crate()]),
        "flag": Sprite(cycle(6, lambda phase: _flag(phase, 40)), origin=flagpole),
        "flag_raised": Sprite(hoisted, 4, loop=False, origin=flagpole),
        "lantern": Sprite([_lantern(0)], origin=lamppost),
        "lantern_lit": Sprite([_lantern(0.6), _lantern(0.8)], 9, origin=lamppost),
        "chip": Sprite([np.rot90(chip, turn) for turn in range(4)], 4),
        "puff": once(puffs, 4),
        "icon_clock": Sprite([_clock()]),
        "panel": Sprite([_panel()]),
    }
