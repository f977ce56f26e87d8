"""The kart, in parts that move, its eight drivers, and the sprites."""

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
    cob = [(5, 0), (7.6, 5), (7.8, 9), (7.8, 13), (7.4, 17), (5.4, 20.5), (0, CROWN + 1)]
    tomato = [(4, 0), (10, 3.5), (11.8, 9), (11.2, 15), (8, 20), (3.5, 21.6), (0, CROWN - 1)]
    pea = [(4, 0), (7, 3), (6, 6), (9.4, 11), (9.2, 17), (5.4, 21), (0, CROWN)]
    garlic = [(5, 0), (10.4, 4), (11.2, 9), (9.2, 14.5), (5, 19), (2.2, 21), (0, CROWN + 2)]
    pink, orange = "f83c78", "ff8820"
    bodies: dict[str, tuple[Sequence[Point], list[str], Point, int]] = {
        "pip": (radish, [CREAM, "ffc8d4", pink, pink, pink, pink], (9.6, 14), 0),
        "tops": (carrot, [orange, "d86010", orange, "d86010", *[orange] * 3], (7.7, 16), 0),
        "aubrey": (aubergine, ["7838b8"] * 6, (7.6, 14), 0),
        "gordy": (pumpkin, ["ffc028"] * 6, (11.9, 14), 10),
        "cobb": (cob, [LEAF, "ffe040", "f0c020", "ffe040", "f0c020", "ffe040"], (7.8, 14), 10),
        "roma": (tomato, ["f03020"] * 6, (11.3, 14), 0),
        "snap": (pea, ["389830", "389830", *["88e048"] * 4], (9.4, 14), 0),
        "clove": (garlic, ["d8b8d8", *[CREAM] * 5], (9.4, 14), 8),
    }
    stalk = cylinder(1.5, 7, 5, "407828").turned("y", -16).moved(z=2.5)
    curl = torus(3.4, 0.8, 6, LEAF, 3).turned("x", 90).moved(-2, 0, 9)
    crests = {
        "pip_crest": leaf(15, 4.4, 30, LEAF).around("z", 3) + leaf(17, 3.6, -4, "80e050"),
        "tops_crest": leaf(18, 1.9, 20, "30a848").around("z", 6),
        "aubrey_crest": leaf(10, 3.6, 122, LEAF).around("z", 5).moved(z=1.6) + stalk,
        "gordy_crest": stalk.scaled(1.5, 1.5, 1) + leaf(12, 5, -70, LEAF).turned("z", 40),
        "cobb_crest": leaf(13, 1.6, 38, "f8e8a8").around("z", 5),
        "roma_crest": leaf(10, 2.8, 88, "308830").around("z", 5) + stalk,
        "snap_crest": stalk.scaled(0.6, 0.6, 1) + curl,
        "clove_crest": leaf(15, 2, 10, "a8d878").around("z", 2),
    }
    near = {name: driver(*body) for name, body in bodies.items()}
    far = {
        f"{name}_far": lathe([*profile[1:-1:2], profile[-1]], 6, paints[-1])
        for name, (profile, paints, _, _) in bodies.items()
    }
    return near | far | crests


def far_kart() -> dict[str, Mesh]:
    """For a kart that is a few pixels across: its shell, and its wheels, and a shadow."""
    hull = loft([section(-17, 12, 13), section(25, 4, 7)], "ffffff")
    wing = box(7, 28, 3, "ffffff").moved(-21, 0, 19)
    axles = (
        box(14, 8, 14, DARK).moved(-14, 15.5, 7) + box(11, 7, 11, DARK).moved(14, 15.5, 5.5)
    ).paired()
    blot = lathe([(1, 0), (0, 0)], 8, "ffffff").turned("z", 22.5).scaled(31, 24, 1)
    return {"shell_far": hull + wing, "frame_far": axles, "blot": blot}


def meshes() -> dict[str, Mesh]:
    arm = cylinder(1.2, 11, 4, "409838").turned("y", 90).moved(5.5)
    arm += sphere(2.7, 6, "ffffff").moved(12)
    parts = {"shell": shell(), "frame": frame(), "wheel": wheel(), "arm": arm}
    return parts | far_kart() | drivers()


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
