"""Textures. One repeat is 250 units, so a plaster panel is as tall as a portal."""

import numpy as np

from art.kit.arrays import Field, Picture, cells, distance, fade, offsets
from art.kit.canvas import paint
from art.kit.colour import colour, ramp
from art.kit.noise import scatter
from art.kit.texture import blend, cloud_bank, grain, mist

SIDE = 512
SIZE = (SIDE, SIDE)
MEDIUM = (256, 256)
SMALL = (128, 128)


def from_joint(along: Field, period: int) -> Field:
    return np.asarray(np.abs((along + 0.5 + period / 2) % period - period / 2))


def tile() -> Picture:
    """Glazed bricks."""
    x, y = cells(SIZE)
    x = x + 32 * (y // 32 % 2)
    edge = np.minimum(from_joint(x * 1.0, 64), from_joint(y * 1.0, 32))
    glaze = 0.36 + 0.24 * scatter(x % SIDE // 64, y // 32, 1) + 0.22 * fade(y % 32, 14, 2)
    light = (glaze + 0.14 * (grain(SIZE, (90, 40), 2, 1.0) - 0.5)) * (
        0.3 + 0.7 * fade(edge, 0.5, 3.5)
    )
    return blend(light, ramp("202020 787878 b0b0b0 ffffff"))


def plaster() -> Picture:
    x, y = cells(SIZE)
    edge = np.minimum(from_joint(x * 1.0, 256), from_joint(y * 1.0, 256))
    moulding = 0.1 * fade(np.abs(edge - 22), 3, 0) + 0.45 * fade(edge, 3, 0.5)
    light = 0.8 + 0.16 * grain(SIZE, (200, 200), 3, 1.5) - moulding
    return blend(light, ramp("686050 b8b0a0 ece8dc"))


def floor() -> Picture:
    """Terracotta octagons, with a dark square at each meeting."""
    x, y = cells(SIZE)
    across, down = from_joint(x * 1.0, 128), from_joint(y * 1.0, 128)
    joint = np.where(across + down < 26, 99, np.minimum(across, down))
    joint = np.minimum(joint, np.abs(across + down - 26) * 0.7)
    light = 0.45 + 0.25 * scatter(x // 128, y // 128, 4) + 0.22 * grain(SIZE, (80, 80), 5, 1.4)
    light = np.where(across + down < 26, 0.1, light) * (0.45 + 0.55 * fade(joint, 0.5, 2.5))
    return blend(light, ramp("28282c 7c4c3c b07858 d8a880"))


def chequer() -> Picture:
    """Green and grey marble, both too dark to be taken for plaster."""
    x, y = cells(MEDIUM)
    veins = 0.2 * fade(np.abs(grain(MEDIUM, (70, 70), 12, 1.0) - 0.5), 0.03, 0)
    edge = np.minimum(from_joint(x * 1.0, 64), from_joint(y * 1.0, 64))
    light = (0.25 + 0.5 * ((x // 64 + y // 64) % 2) + veins) * (0.5 + 0.5 * fade(edge, 0, 1.5))
    return blend(light, ramp("142020 285048 688878 a0b098"))


def parquet() -> Picture:
    x, y = cells(MEDIUM)
    turned = (x // 64 + y // 64) % 2 == 0
    along, across = np.where(turned, x, y), np.where(turned, y, x)
    edge = np.minimum(from_joint(along * 1.0, 64), from_joint(across * 1.0, 16))
    light = 0.45 + 0.15 * turned + 0.3 * scatter(along // 64, across // 16, 13)
    return blend(light * (0.5 + 0.5 * fade(edge, 0, 1.5)), ramp("20140c 603818 986030 c08c50"))


def wainscot() -> Picture:
    x, _ = cells(SMALL)
    light = 0.35 + 0.25 * scatter(x // 16, x * 0, 14) + 0.3 * grain(SMALL, (4, 90), 15)
    return blend(
        light * (0.3 + 0.7 * fade(from_joint(x * 1.0, 16), 0, 1.5)), ramp("180c08 583018 98602c")
    )


def frieze() -> Picture:
    x, y = cells(SMALL)
    picture = blend(grain(SMALL, (30, 30), 6), ramp("181c30 242840"))
    paint(
        picture,
        np.abs(from_joint(x * 1.0, 16) + from_joint(y * 1.0, 16) - 6) < 1.3,
        colour("e0b858"),
    )
    return picture


def glass() -> Picture:
    x, y = cells((256, 256))
    mesh = fade(np.minimum(from_joint(x + y * 1.0, 64), from_joint(x - y * 1.0, 64)), 2.6, 0)
    return mist(0.16 + 0.1 * grain((256, 256), (120, 120), 7, 1.0) + 0.5 * mesh, colour("70ffa0"))


def sludge() -> Picture:
    size = (256, 256)
    scum = fade(np.abs(grain(size, (70, 70), 8, 0.8) - 0.5), 0.05, 0)
    return blend(
        0.5 * grain(size, (110, 110), 9, 1.0) + 0.4 * scum, ramp("200c28 582068 b848b0 f090d0")
    )


def swirl() -> Picture:
    x, y = offsets(SMALL)
    arms = np.sin(3 * np.arctan2(y, x) + distance(SMALL) / 6)
    return blend(0.15 + distance(SMALL) / 130 + 0.18 * arms, ramp("101018 8080a0 ffffff"))


def paper(pattern: Field) -> Picture:
    """Pale enough to be told from tile at a glance. A seam every 125 units helps in aiming."""
    seam = fade(from_joint(cells(MEDIUM)[0] * 1.0, 128), 1.5, 0)
    return blend(1 - 0.5 * pattern - 0.4 * seam, ramp("a8a090 fcf8f0"))


def papers() -> dict[str, Picture]:
    x, y = (along * 1.0 for along in cells(MEDIUM))
    across, down = from_joint(x + 32 * ((y + 32) // 64 % 2), 64), from_joint(y, 64)
    petals = np.minimum(np.hypot(across - 7, down), np.hypot(across, down - 9) * 0.9)
    lattice = np.abs(from_joint(x, 32) * 2 + from_joint(y, 64) - 32)
    pins = fade(np.abs(from_joint(x, 32) - 11), 1.2, 0)
    return {
        "stripes": paper(0.6 * fade(from_joint(x, 32), 7.5, 6.5) + 0.6 * pins),
        "sprigs": paper(0.8 * fade(petals, 5.5, 4) + 0.3 * fade(np.abs(across - 32), 2, 0)),
        "diamonds": paper(0.7 * fade(lattice, 3.5, 1)),
    }


def dado() -> Picture:
    """The lowest 125 units of a plaster wall: a rail, a panel and a skirting board."""
    x, y = offsets(SMALL)
    frame = np.minimum(52 - np.abs(x), 36 - np.abs(y + 4))
    light = 0.8 - 0.3 * fade(np.abs(frame), 2.5, 0) + 0.1 * (frame > 6) - 0.18 * fade(y, 0, 50)
    light = np.where(y < -54, 0.95 - 0.6 * fade(y, -59, -55), light)
    return blend(np.where(y > 48, 0.3 - 0.2 * fade(y, 50, 64), light), ramp("504838 b8b0a0 f8f4e8"))


def border() -> Picture:
    """A band of 62.5 units that is painted on plaster: envelopes and rings, between two rules."""
    x, y = offsets(SMALL)
    letter = (np.abs(x) < 34) & (np.abs(y) < 22)
    fold = np.abs(y + 22 - 0.8 * (34 - np.abs(x))) < 3
    ring = np.abs(np.hypot(from_joint(x + 64.0, 128), y) - 13) < 3
    picture = blend(grain(SMALL, (30, 30), 12), ramp("d8c098 e4d0ac"))
    paint(picture, letter, colour("fff8e8"))
    paint(picture, (letter & fold) | (np.abs(np.abs(y) - 46) < 4), colour("b05848"))
    paint(picture, ring | (np.abs(y) > 58), colour("607890"))
    return picture


def mosaic() -> Picture:
    """A pale floor, which takes a portal."""
    x, y = (along * 1.0 for along in cells(MEDIUM))
    edge = np.minimum(from_joint(x, 128), from_joint(y, 128))
    star = np.sqrt(from_joint(x + 64, 128)) + np.sqrt(from_joint(y + 64, 128))
    grout = fade(np.minimum(from_joint(x, 8), from_joint(y, 8)), 1.2, 0)
    light = 0.8 + 0.12 * scatter(cells(MEDIUM)[0] // 8, cells(MEDIUM)[1] // 8, 17) - 0.12 * grout
    light -= 0.4 * (edge < 8) + 0.3 * fade(star, 6.2, 5.8)
    return blend(light, ramp("485860 98a098 d8d0bc"))


def coffers() -> Picture:
    x, y = cells(SMALL)
    edge = np.minimum(from_joint(x * 1.0, 64), from_joint(y * 1.0, 64))
    light = 0.85 - 0.55 * fade(edge, 4, 7) + 0.25 * fade(edge, 9, 24)
    return blend(light, ramp("180c08 583018 a87038"))


def bars() -> Picture:
    x, y = cells(SMALL)
    upright, rail = from_joint(x * 1.0, 16), from_joint(y * 1.0 + 20, 128)
    picture = blend(fade(np.minimum(upright, rail - 1), 2.5, 0), ramp("604018 e8c870"))
    picture[..., 3] = np.rint(255 * fade(np.minimum(upright, rail - 1), 2.2, 1.2))
    return picture


def curtain() -> Picture:
    x, _ = cells(SMALL)
    folds = 0.5 + 0.5 * np.sin(x * np.pi / 8 + 5 * grain(SMALL, (60, 200), 16, 0.8))
    return mist(0.14 + 0.4 * folds**3, colour("78c8ff"))


def textures() -> dict[str, Picture]:
    return papers() | {
        "dado": dado(),
        "border": border(),
        "mosaic": mosaic(),
        "coffers": coffers(),
        "bars": bars(),
        "curtain": curtain(),
        "tile": tile(),
        "plaster": plaster(),
        "floor": floor(),
        "chequer": chequer(),
        "parquet": parquet(),
        "wainscot": wainscot(),
        "frieze": frieze(),
        "brass": blend(grain(SMALL, (20, 90), 10), ramp("98702c c8a048 e8cc78")),
        "glass": glass(),
        "sludge": sludge(),
        "swirl": swirl(),
        "aura": mist(fade(np.abs(offsets((4, 32))[1]), 16, 0) ** 2),
        "clouds": cloud_bank(ramp("b0c0d8 f0f4f8 ffffff"), 0.68, 11),
    }
