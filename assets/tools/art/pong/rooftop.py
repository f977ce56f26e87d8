"""The band above the court: night sky, city, terraces, floodlights and scoreboard."""

import numpy as np

from art.kit.arrays import Mask, Picture, cells, fade, offsets
from art.kit.canvas import bar, blank, cut, dot, mirrored, outlined, paint, stamp
from art.kit.colour import Ramp, mix, stretch, translucent, veil
from art.kit.effects import halo
from art.kit.noise import dice, scatter
from art.kit.shading import bevelled, shade, sphere
from art.kit.shapes import box, disc, grow, rim, shift
from art.kit.sketch import sketch
from art.pong.palette import BAND, CORAL, GOLD, INK, STEEL, TEAL

TERRACE_WIDTH = 108
SCORE_CENTRES = (206, 306)
NAME_PLATE_LEFTS, NAME_PLATE_WIDTH = (110, 334), 68
LAMP_BANK = """
    sssssssssssss
    sWWsWWsWWsWWs
    sWysWysWysWys
    ddddddddddddd
    sWWsWWsWWsWWs
    sWysWysWysWys
    ddddddddddddd
"""


def _name_plates() -> list[Mask]:
    return [box(BAND, left, 13, NAME_PLATE_WIDTH, 15, chamfer=2) for left in NAME_PLATE_LEFTS]


def _score_case() -> Mask:
    return box(BAND, 178, 2, 156, 37, chamfer=4)


def scoreboard_area() -> Mask:
    left, right = _name_plates()
    return grow(_score_case() | grow(left | right, 2))


def _towers(band: Picture, sky: Ramp, seed: int, near: bool) -> None:
    random = dice(seed)
    x, y = cells(BAND)
    wall = mix(sky[1], INK, 0.6) if near else mix(sky[1], sky[2], 0.3)
    left = -3
    while left < BAND[0]:
        width, top = (
            random.randint(7, 15),
            random.randint(9, 22) if near else random.randint(11, 19),
        )
        bar(band, left, top, width, BAND[1], wall)
        bar(band, left + 2, top - 2, width - 4, 2, wall)
        if random.rand() < 0.3:
            bar(band, left + width // 2, top - 6, 1, 4, wall)
            dot(band, left + width // 2, top - 6, CORAL[2 if near else 1])
        panes = box(BAND, left + 1, top + 1, width - 2, 40) & ((x - left) % 2 == 1) & (y % 3 == 0)
        glass = (GOLD[2], GOLD[2], TEAL[2])[random.randint(3)] if near else sky[-1]
        paint(band, panes & (scatter(x, y, seed) > 0.55), translucent(glass, 0.8))
        left += width + (random.randint(3, 12) if near else random.randint(0, 3))


def _city(sky: Ramp) -> Picture:
    x, y = cells(BAND)
    band = shade(fade(y, -2, 18), stretch(sky, 8), 0.8)
    paint(band, (scatter(x + y * 7, y + x // 128 * 9, 2) > 0.985) & (y < 10), STEEL[4])
    stamp(band, halo(30, GOLD[4], 0.5), 355, -9)
    paint(band, disc(BAND, 4.6, (370, 5.5)) & ~disc(BAND, 3.8, (367.5, 4.5)), GOLD[4])
    _towers(band, sky, 5, near=False)
    _towers(band, sky, 9, near=True)
    return band


def _terraces(band: Picture) -> None:
    x, y = cells(BAND)
    bar(band, 0, 29, BAND[0], 11, STEEL[1])
    bar(band, 0, 29, BAND[0], 1, STEEL[3])
    bar(band, 0, 35, BAND[0], 5, STEEL[0])
    gantry = (np.abs(x - 255.5) < BAND[0] / 2 - TERRACE_WIDTH) & (y > 30)
    paint(band, gantry, INK)
    paint(band, gantry & (((x + y) % 8 == 0) | ((x - y) % 8 == 0)), STEEL[2])


def _floodlight() -> Picture:
    """The left mast and its beam."""
    layer = blank(BAND)
    x, y = offsets(BAND, (6, 0))
    beam = fade(np.abs(np.arctan2(y, x) - 0.62), 0.42, 0.1) * fade(np.hypot(x, y), 95, 5)
    stamp(layer, shade(beam, veil(GOLD[4], 5, 0.3), 0.6))
    bar(layer, 10, 9, 3, 31, INK)
    bar(layer, 11, 9, 1, 31, STEEL[3])
    stamp(layer, halo(34, GOLD[3], 0.7), -6, -11)
    stamp(
        layer, sketch(LAMP_BANK, {"s": STEEL[3], "d": STEEL[2], "W": GOLD[4], "y": GOLD[3]}), 5, 2
    )
    return layer


def _display(band: Picture, glass: Mask, neon: Ramp) -> None:
    _, y = cells(BAND)
    paint(band, glass, INK)
    paint(band, glass & (y % 2 == 0), mix(INK, neon[0], 0.4))
    paint(band, rim(glass), neon[1])
    paint(band, glass & ~shift(glass, 0, -1), neon[2])


def _crest(left: Ramp, right: Ramp) -> Picture:
    """A ball between two bats, to go between the scores."""
    size = (44, 19)
    crest = sphere(size, 4.6, GOLD[1:], (26, 9.5))
    for row, reach in enumerate((6, 10, 7)):
        bar(crest, 20 - reach, 7 + row * 2, reach, 1, GOLD[1 + row % 2])
    for x, top, neon in ((3, 4, left), (37, 1, right)):
        stamp(crest, bevelled(box(size, x, top, 4, 14, chamfer=1), *neon[1:4]))
    return outlined(crest, INK)


def _scoreboard(band: Picture, left: Ramp, right: Ramp) -> None:
    x, y = cells(BAND)
    paint(band, scoreboard_area(), INK)
    for plate, neon in zip(_name_plates(), (left, right), strict=True):
        stamp(band, bevelled(grow(plate, 2), *STEEL[1:4]))
        _display(band, plate, neon)
    case = _score_case()
    stamp(band, cut(shade(fade(y, 50, -14), STEEL[:4], 0.5), case))
    paint(band, rim(case), STEEL[2])
    paint(band, case & ~shift(case, 0, 1), STEEL[4])
    for centre, neon in zip(SCORE_CENTRES, (left, right), strict=True):
        _display(band, box(BAND, centre - 24, 5, 48, 31, chamfer=2), neon)
    stamp(band, _crest(left, right), 234, 11)
    bulbs = (np.abs(x - 255.5) < 22) & ((x + 1) % 4 < 2) & ((y == 6) | (y == 34))
    paint(band, bulbs, GOLD[3])
    paint(band, shift(bulbs, 0, 1), GOLD[1])


def rooftop(sky: Ramp, left: Ramp, right: Ramp) -> Picture:
    band = _city(sky)
    _terraces(band)
    stamp(band, _floodlight())
    stamp(band, mirrored(_floodlight()))
    _scoreboard(band, left, right)
    return band
