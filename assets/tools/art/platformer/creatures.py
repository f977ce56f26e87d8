"""The squirrel, who faces right, and the beetles and hornets, who face left."""

import math

import numpy as np

from art.kit.arrays import Picture, Point, cells
from art.kit.canvas import bar, blank, centred, cut, outlined, paint, solid, stamp
from art.kit.colour import WHITE, colour
from art.kit.shading import sphere
from art.kit.shapes import disc, ellipse, grow, line
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle
from art.platformer.palette import CREAM, FUR, GOLD, INK, IRON, RED, SCARF, SHELL

SIZE = (32, 26)
# The feet are at the bottom of the frame, 7 pixels under the middle of the collider.
STANDING = (0.5, 19 / 26)
INKS = {"d": FUR[0], "m": FUR[1], "f": FUR[2], "l": FUR[3], "c": CREAM, "k": INK, "w": WHITE}
HEAD = """
    .d...d.....
    .fd..fd....
    .fcd.fm....
    .fllllff...
    mflfffwkf..
    mfffffkkff.
    mffffckkcck
    .mffcccccc.
    ..mmccccc..
"""


def _head(eye: str) -> Picture:
    head = sketch(HEAD, INKS)
    if eye != "open":
        bar(head, 6, 4, 2, 3, FUR[2])
        shape = "k.k .k. k.k" if eye == "hurt" else "... .k. k.k"
        stamp(head, sketch(shape, INKS), 5, 4)
    return head


def _tail(lift: float, bob: int) -> Picture:
    """It streams out behind at a lift of 0, and stands in a curl at 1."""
    tail = blank(SIZE)
    low, high = ((11, 20), (8, 19), (6, 17), (5, 15)), ((11, 20), (8, 17), (8, 13), (6, 10))
    puffs = [
        (radius, (x + (to_x - x) * lift, y + (to_y - y) * lift + bob))
        for radius, (x, y), (to_x, to_y) in zip((2.2, 3.2, 3.8, 3.4), low, high, strict=True)
    ]
    for ink, shrink in ((FUR[0], 0.0), (FUR[1], 0.6), (FUR[2], 1.7)):
        for radius, (x, y) in puffs:
            paint(tail, disc(SIZE, radius - shrink, (x - shrink / 3, y - shrink / 2)), ink)
    x, y = puffs[-1][1]
    paint(tail, disc(SIZE, 2.3, (x - 1.6, y - 1.4)) & solid(tail), CREAM)
    return outlined(tail, INK)


def _squirrel(
    feet: tuple[Point, Point], paw: Point, lift: float, bob: int = 0, eye: str = "open"
) -> Picture:
    body = blank(SIZE)
    for (x, y), ink in zip(feet, (FUR[0], FUR[2]), strict=True):
        paint(
            body, grow(line(SIZE, [(15, 21 + bob), (x, y - 1)])), FUR[1] if ink == FUR[2] else ink
        )
        bar(body, int(x), int(y), 3, 1, ink)
    paint(body, ellipse(SIZE, (3.8, 4.2), (15.5, 18.5 + bob)), FUR[1])
    paint(body, ellipse(SIZE, (2.0, 3.0), (17.5, 19 + bob)), CREAM)
    stamp(body, _head(eye), 12, 6 + bob)
    bar(body, 12, 15 + bob, 8, 2, SCARF[0])
    bar(body, 13, 15 + bob, 7, 1, SCARF[1])
    paint(body, line(SIZE, [(12, 15 + bob), (10, 14 + bob + 3 * lift)]), SCARF[1])
    paint(body, line(SIZE, [(15, 17 + bob), (paw[0], paw[1] + bob)]), FUR[0])
    bar(body, int(paw[0]), int(paw[1]) + bob, 2, 2, FUR[3])
    figure = _tail(lift, bob)
    stamp(figure, outlined(body, INK))
    return figure


def _running(phase: float) -> Picture:
    swing, rise = math.cos(phase * math.tau), math.sin(phase * math.tau)
    feet = (
        (15 - 4.4 * swing, 24 - max(0, -2.4 * rise)),
        (15 + 4.4 * swing, 24 - max(0, 2.4 * rise)),
    )
    return _squirrel(feet, (16 - 3 * swing, 18), 0.3 + 0.25 * rise, -(abs(swing) > 0.8))


def _hero() -> dict[str, Sprite]:
    planted = ((17, 24), (13, 24))
    idle = [
        _squirrel(planted, (16, 18), lift, bob)
        for lift, bob in ((1, 0), (0.9, 0), (0.8, 1), (0.9, 1))
    ]
    poses = {
        "idle": (idle * 2 + [_squirrel(planted, (16, 18), 1, 0, "shut")], 10),
        "run": (cycle(6, _running), 3),
        "jump": ([_squirrel(((19, 21), (11, 24)), (21, 15), lift, -1) for lift in (0, 0.1)], 5),
        "fall": ([_squirrel(((19, 24), (12, 22)), (21, 17), lift, -1) for lift in (1.1, 1.25)], 4),
        "skid": (
            [_squirrel(((12, 24), (8, 24)), (21, 15), lift, 1, "shut") for lift in (1.2, 1.3)],
            3,
        ),
        "glide": ([_squirrel(((13, 24), (11, 23)), (19, 12), lift, -1) for lift in (0.1, 0.3)], 7),
        "hurt": (
            [_squirrel(((20, y), (10, 45 - y)), (22, y - 7), 1.2, 0, "hurt") for y in (21, 24)],
            5,
        ),
        "cheer": (
            [
                _squirrel(planted, (22, 16), 0.8, 1, "shut"),
                _squirrel(((18, 21), (12, 21)), (23, 12), 1.2, -3, "shut"),
            ],
            12,
        ),
    }
    return {
        f"hero_{name}": Sprite(frames, ticks, origin=STANDING)
        for name, (frames, ticks) in poses.items()
    }


def _beetle(phase: float) -> Picture:
    bug = blank(SIZE)
    bob = int(phase >= 0.5)
    _, y = cells(SIZE)
    for leg, hip in enumerate((13, 17, 21)):
        toe = hip + round(1.6 * math.sin((phase + leg / 2) * math.tau))
        paint(bug, line(SIZE, [(hip, 21), (toe, 24), (toe - 1, 24)]), IRON[2])
    shell = cut(sphere(SIZE, 7, SHELL, (17.5, 19 + bob)), y < 22)
    for spot in ((17, 16), (21, 18), (17, 20)):
        paint(shell, disc(SIZE, 1.1, (spot[0], spot[1] + bob)) & (y < 22), GOLD[2])
    paint(shell, solid(shell) & (y == 21), SHELL[0])
    stamp(bug, shell)
    face = (
        "h....... hh...... .hh..... .hrrrr.. .kkrrrm. rwkkrrrm rwkwrrrm rrwwrrmm .rrrrmm. ..mmmm.."
    )
    stamp(bug, sketch(face, {**INKS, "h": CREAM, "r": RED[1], "m": RED[0]}), 7, 12 + bob)
    return outlined(bug, INK)


def _hornet(phase: float) -> Picture:
    drawing = """
        .......ykyyk....
        .rrr..yykyykyk..
        rkkrrkyykyykyko.
        rwkrrkyykyykykoc
        rrrrrkookookok..
        .rrr..ookook....
        ......k.k.......
    """
    size = (20, 20)
    wasp = blank(size)
    reach = 2.2 + 1.5 * math.cos(phase * math.tau)
    paint(wasp, ellipse(size, (2.2, reach + 0.6), (11, 7 - reach / 2)), colour("b8e0f8"))
    paint(wasp, ellipse(size, (1.8, reach + 0.6), (8.5, 7 - reach / 2)), WHITE)
    stamp(wasp, sketch(drawing, {**INKS, "y": GOLD[2], "o": GOLD[1], "r": RED[1]}), 2, 7)
    return outlined(wasp, INK)


def sprites() -> dict[str, Sprite]:
    flat = blank(SIZE)
    stamp(flat, _beetle(0)[::3], 0, 17)
    return {
        **_hero(),
        "beetle": Sprite(cycle(4, _beetle), 5, origin=STANDING),
        "beetle_flat": Sprite([flat] * 3 + [blank(SIZE), flat], 6, loop=False, origin=STANDING),
        "hornet": Sprite(cycle(3, _hornet), 2),
        "hornet_swatted": Sprite([np.flipud(_hornet(0))]),
        "icon_hero": Sprite([outlined(centred(_head("open"), (13, 11)), INK)]),
    }
