"""The courts: floor and rooftop, joined by walls and goals."""

import numpy as np

from art.kit.arrays import Picture, cells, fade
from art.kit.canvas import bar, blank, mirrored, paint, stamp
from art.kit.colour import Ramp, ramp, translucent, veil
from art.kit.shading import bevelled, shade
from art.kit.shapes import box
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.pong import floor
from art.pong.palette import (
    BAND,
    CORAL,
    FIELD,
    FIELD_TOP,
    GOLD,
    INK,
    RIVALS,
    SCREEN,
    SOLO_WALL_LEFT,
    STEEL,
    TEAL,
    WALL,
    Side,
)
from art.pong.rooftop import rooftop

LAGOON = Side(ramp("070b1c 0a2238 0e3c50 166670"), TEAL)
WINE = Side(ramp("0e081c 2a1030 4a1a40 7c2c50"), CORAL)
MIDNIGHT = Side(ramp("07091e 0e1a42 152e64 1e548c"), TEAL)
VIOLET = Side(ramp("0b081e 1f1240 371c5e 602c80"), CORAL)
PINE = Side(ramp("060e18 0a252c 0f4040 1a6a58"), TEAL)
MOSS = Side(ramp("080e16 13242a 243c36 48603e"), GOLD)

DUSK = ramp("1c1848 4a2668 b0486c f09a5c")
SMALL_HOURS = ramp("0a0c2c 182458 24508c 38a0b0")
CITY_GLOW = ramp("100c30 2c1a5c 6c2c7c d8587c")

# Each rival's floor, paving and sky.
HOMES = {
    "dabble": (ramp("0e0e10 2a2018 4c3820 7c5c30"), floor.planks, DUSK),
    "curlew": (ramp("081020 14304c 285878 5890b0"), floor.rings, SMALL_HOURS),
    "tilt": (ramp("0c0618 240c38 44145c 78248c"), floor.diamonds, CITY_GLOW),
    "gale": (ramp("0a0c18 1c2238 343c5c 586488"), floor.waves, SMALL_HOURS),
    "mason": (ramp("100810 301418 54241c 884028"), floor.bricks, DUSK),
    "twins": (ramp("08060c 1c0c18 3c1020 701c2c"), floor.rays, CITY_GLOW),
}

WALL_PANEL = """
    kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
    34444444444444444444444444444443
    1222222221kkkkkkkkkkkk1222222222
    1242212121kbccddddccbk1212122422
    1222121211kabbccccbbak1121212222
    11111111111111111111111111111111
    cdddddddddddeeeeeeeedddddddddddc
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
"""
PARAPET = """
    1111111111111111111111111111111111111111111111111111111111111111
    0000000000000000kk0000000000000000000000kk0000000000000000000000
    11111110k2333333k11111kk11111110111111kk1110k33333333333k1111110
    11111110k2k2k2k2k11111y1kkk111101kkkkk1r1110k2kkk222kkk2k1111110
    00000000k2k2k2k2k00000Y0000kkkkkk000000R0000k2k3k222k3k2k0000000
    11101111k2222222k110111111101t11111011111110k2kkk222kkk2k1101111
    11101111kkkkkkkkk110111111101T11111011111110kkkkkkkkkkkkk1101111
    0000000000000000000000000000000000000000000000000000000000000000
"""
STEEL_INKS = {"k": INK} | {str(step): tone for step, tone in enumerate(STEEL)}


def _wall(left: Ramp, right: Ramp) -> Picture:
    """The top wall, with its lit edge toward the court."""
    halves = [
        np.tile(sketch(WALL_PANEL, STEEL_INKS | dict(zip("abcde", neon, strict=True))), (1, 8, 1))
        for neon in (left, right)
    ]
    return np.hstack(halves)


def _parapet() -> Picture:
    bulbs = {"y": GOLD[1], "Y": GOLD[3], "r": CORAL[1], "R": CORAL[3], "t": TEAL[1], "T": TEAL[3]}
    return np.tile(sketch(PARAPET, STEEL_INKS | bulbs), (1, 8, 1))


def _goal(neon: Ramp) -> Picture:
    """The left goal: a net over the drop, between two posts."""
    size = (20, FIELD[1])
    x, y = cells(size)
    goal = blank(size)
    paint(goal, x < 8, INK)
    paint(goal, (x < 8) & (((x + y) % 6 == 0) | ((x - y) % 6 == 0)), neon[0])
    stamp(goal, shade(fade(x, 7, -2), veil(neon[2], 5, 0.5), 0.6))
    paint(goal, (x == 8) & (y % 8 < 6), neon[1])
    return goal


def _practice_wall() -> Picture:
    size = (SCREEN[0] - SOLO_WALL_LEFT, FIELD[1])
    x, y = cells(size)
    wall = blank(size, INK)
    for top in range(0, size[1], 32):
        stamp(wall, bevelled(box(size, 3, top, 13, 31), *STEEL[1:4]))
        stripes = box(size, 6, top + 5, 7, 21)
        paint(wall, stripes, STEEL[0])
        paint(wall, stripes & ((x + y) % 8 < 4), GOLD[2])
        for rivet in (top + 2, top + 28):
            bar(wall, 9, rivet, 1, 1, STEEL[4])
    bar(wall, 0, 0, 1, size[1], GOLD[1])
    bar(wall, 1, 0, 1, size[1], GOLD[3])
    return wall


def _court(
    left: Side, right: Side, paving: floor.Paving, sky: Ramp, walled: bool, word: str = "VOLLEY"
) -> Sprite:
    court = blank(SCREEN, INK)
    wall = _wall(left.neon, right.neon)
    bottom = FIELD_TOP + FIELD[1]
    stamp(court, rooftop(sky, left.neon, right.neon))
    stamp(court, floor.floor(left, right, paving, word), 0, FIELD_TOP)
    stamp(court, wall, 0, BAND[1])
    stamp(court, wall[::-1], 0, bottom)
    stamp(court, _parapet(), 0, bottom + WALL)
    stamp(court, _goal(left.neon), 0, FIELD_TOP)
    if walled:
        bar(court, SOLO_WALL_LEFT - 3, FIELD_TOP, 3, FIELD[1], translucent(INK, 0.5))
        stamp(court, _practice_wall(), SOLO_WALL_LEFT, FIELD_TOP)
    else:
        goal = mirrored(_goal(right.neon))
        stamp(court, goal, SCREEN[0] - goal.shape[1], FIELD_TOP)
    return Sprite([court])


def sprites() -> dict[str, Sprite]:
    homes = {
        f"court_{name}": _court(
            Side(tones, TEAL), Side(tones, RIVALS[name]), paving, sky, False, name.upper()
        )
        for name, (tones, paving, sky) in HOMES.items()
    }
    return homes | {
        "court_solo": _court(PINE, MOSS, floor.slabs, DUSK, walled=True),
        "court_computer": _court(MIDNIGHT, VIOLET, floor.hexagons, SMALL_HOURS, walled=False),
        "court_versus": _court(LAGOON, WINE, floor.herringbone, CITY_GLOW, walled=False),
    }
