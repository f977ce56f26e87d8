"""The kart, in parts that move, its four drivers, and the sprites."""

import math
from collections.abc import Sequence

import numpy as np

from art.kit.arrays import Point, distance, fade, offsets
from art.kit.canvas import outlined, stencil
from art.kit.colour import colour, ramp
from art.kit.mesh import Mesh, Triple, box, cylinder, lathe, loft, prism, sphere, torus
from art.kit.shapes import polygon
from art.kit.sprite import Sprite, cycle
from art.kit.texture import glow_sprite, mist, puff_sprite

DARK, STEEL, CREAM, LEAF = "2c2c38", "c8d0dc", "fff6e4", "48c040"
# Where a crest sits, above the seat.
CROWN = 22


def section(x: float, wide: float, top: float) -> list[Triple]:
    side = [(wide, 4), (wide, 4 + (top - 4) * 0.6), (wide * 0.6, top)]
    return [(x, y, z) for y, z in side + [(-y, z) for y, z in reversed(side)]]


def shell() -> Mesh:
    """White, to be tinted."""
    rings = [(-17, 8, 11), (-12, 10, 13), (5, 10, 12), (9, 8.5, 14), (20, 6, 10), (25, 3.5, 6.5)]
    pod = box(13, 5, 6, "ffffff", 1.5).moved(0, 12, 7)
    fin = prism([(-4, -2.5), (4, -2), (2, 2), (-5, 3.5)], 1, "d8d8d8").turned("x", 90)
    wing = box(7, 28, 1.2, "ffffff").turned("y", 14).moved(-21, 0, 19)
    hull = loft([section(*ring) for ring in rings], "ffffff")
    return hull + wing + (pod + fin.moved(-21, 14, 19)).paired()


def frame() -> Mesh:
    pipe = lathe([(1.4, 0), (2.4, 9), (1.7, 9), (0, 7)], 6, [STEEL, STEEL, "ff8830!"])
    strut = box(1.5, 1.2, 8, DARK).moved(-19, 7, 15)
    lamp = box(1, 3, 2, "ff3830!").moved(-23.4, 10, 6)
    sides = pipe.turned("y", -78).moved(-16, 4.2, 9.5) + strut + lamp
    bumpers = box(3, 25, 3, DARK).moved(-22, 0, 6) + box(4, 24, 2.4, CREAM).moved(24, 0, 5)
    axles = box(2, 28, 2, DARK).moved(14, 0, 6) + box(2, 28, 2, DARK).moved(-13, 0, 7)
    engine = box(7, 11, 6, "808898", 1.2).moved(-15, 0, 13)
    helm = torus(4, 0.8, 8, DARK, 3).turned("y", -60).moved(9, 0, 17)
    return sides.paired() + bumpers + axles + engine + helm


def wheel() -> Mesh:
    """Of radius 7, with spokes that show it turning."""
    half = [(0, 2.6), (4, 3.2), (5.6, 3.8), (7, 2.4)]
    profile = [(r, -z) for r, z in half] + half[::-1]
    tyre = lathe(profile, 10, ["ffd048", DARK, DARK, "3c3c48", DARK, DARK, "ffd048"])
    return (tyre + box(7.4, 1.6, 6.8, DARK)).turned("x", 90)


def driver(profile: Sequence[Point], paints: Sequence[str], face: Point, ribs: int = 0) -> Mesh:
    """`face` is how far forward and how high the eyes are."""
    body = lathe(profile, ribs or 12, paints, smooth=not ribs)
    out, up = face
    eye = sphere(2.9, 8, "ffffff!").scaled(0.6, 1, 1.2) + box(1, 2, 2.8, "181420").moved(1.4, -0.3)
    cheek = box(1, 2.6, 1.4, "ff9898").turned("z", 32).moved(out - 0.9, 5.2, up - 4)
    smile = prism([(0, -2.6), (0, 2.6), (-2, 1.4), (-2, -1.4)], 1.6, "501828").turned("y", -90)
    eyes = (eye.turned("z", 18).moved(out - 0.6, 3.1, up) + cheek).paired()
    strap = lathe([(out + 0.3, up - 1), (out + 0.05, up + 1)], ribs or 12, DARK)
    return body + eyes + strap + smile.moved(out + 0.2, 0, up - 4)


def leaf(length: float, width: float, lean: float, paint: str) -> Mesh:
    blade = [(0.5, 0), (0.6, length * 0.25), (width, length * 0.65), (0, length)]
    return lathe(blade, 4, paint, smooth=False).scaled(0.4, 1, 1).turned("y", lean)


def drivers() -> dict[str, Mesh]:
    radish = [(3, 0), (8, 4), (10.2, 9), (9.6, 14), (7.2, 18.5), (3.5, 21.4), (0, CROWN)]
    carrot = [(3.5, 0), (5.6, 6), (5.9, 7), (7.4, 13), (7.7, 14), (7.6, 19), (5, 21.6), (0, CROWN)]
    aubergine = [(5, 0), (10, 4), (10, 9), (7.6, 14), (6.6, 19), (4, 21.6), (0, CROWN + 0.5)]
    pumpkin = [(5, 0), (11, 4), (12.6, 10), (11.6, 16), (8, 21), (4, 22.4), (0, CROWN - 1)]
    pink, orange = "f83c78", "ff8820"
    stalk = cylinder(1.5, 7, 5, "407828").turned("y", -16).moved(z=2.5)
    return {
        "pip": driver(radish, [CREAM, "ffc8d4", pink, pink, pink, pink], (9.6, 14)),
        "pip_crest": leaf(15, 4.4, 30, LEAF).around("z", 3) + leaf(17, 3.6, -4, "80e050"),
        "tops": driver(carrot, [orange, "d86010", orange, "d86010", *[orange] * 3], (7.7, 16)),
        "tops_crest": leaf(18, 1.9, 20, "30a848").around("z", 6),
        "aubrey": driver(aubergine, ["7838b8"] * 6, (7.6, 14)),
        "aubrey_crest": leaf(10, 3.6, 122, LEAF).around("z", 5).moved(z=1.6) + stalk,
        "gordy": driver(pumpkin, ["ffc028"] * 6, (11.9, 14), ribs=10),
        "gordy_crest": stalk.scaled(1.5, 1.5, 1) + leaf(12, 5, -70, LEAF).turned("z", 40),
    }


def meshes() -> dict[str, Mesh]:
    arm = cylinder(1.2, 11, 4, "409838").turned("y", 90).moved(5.5)
    arm += sphere(2.7, 6, "ffffff").moved(12)
    return {"shell": shell(), "frame": frame(), "wheel": wheel(), "arm": arm} | drivers()


def sprites() -> dict[str, Sprite]:
    x, y = offsets((16, 16))
    star = np.sqrt(np.abs(x)) + np.sqrt(np.abs(y))
    arrow = polygon((26, 26), [(24, 13), (3, 23), (8, 13), (3, 3)])
    scraps = cycle(
        6,
        lambda phase: mist(
            np.clip(1 + 3 * abs(math.cos(math.pi * phase)) - np.abs(y), 0, 1) * (np.abs(x) < 4)
        ),
    )
    return {
        "glow": glow_sprite(),
        "smoke": puff_sprite(ramp("ffffff00 ffffff70 ffffffb0"), 5, 2),
        "star": Sprite([mist(fade(star, 3.6, 2.8))], scale=1, glow=True),
        "scrap": Sprite(scraps, 3, scale=1),
        "dot": Sprite([mist(fade(distance((32, 32)), 16, 14.5))], scale=1),
        "arrow": Sprite([outlined(stencil(arrow, colour("ffffff")), colour("101828"))], scale=1),
    }
