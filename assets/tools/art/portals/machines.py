"""Parcels, switches, and what they work."""

import math

from art.kit.mesh import Mesh, box, cylinder, facet, lathe, sphere, torus
from art.portals.apparatus import BRASS, CREAM, IRON, PLUM, WOOD, forward
from art.portals.fittings import plate
from art.portals.furniture import OAK, RED

CARPET = "c02838"


def parcel() -> Mesh:
    band = box(47, 3, 47, CREAM)
    label = plate(23.2, 15, 10, "fffcf0").moved(0, -12, -9) + plate(23.2, 8, 9, RED).moved(
        0, 13, 12
    )
    bow = torus(5, 1.2, 6, CREAM, 3).moved(5, 4, 24)
    return (
        box(46, 46, 46, "c89058", 2.5, "a87040")
        + band.around("z", 4)
        + label.around("z", 4)
        + bow.around("z", 2)
    )


def mirror() -> Mesh:
    """The beam leaves by the lens, and the arrow on top shows which way that is."""
    frame = box(46, 46, 46, "68b0e0", 5, BRASS)
    lens = forward(cylinder(15, 5, 12, BRASS) + cylinder(11, 7, 12, "fff8d0!")).moved(23)
    tip = facet([(17, 0, 23.3), (2, 12, 23.3), (2, -12, 23.3)], PLUM)
    glint = (plate(23.2, 5, 26, "ffffff!") + plate(23.2, 2, 16, "ffffff!").moved(0, 7)).turned(
        "x", 35
    )
    return frame + glint.around("z", 4) + lens + tip + box(17, 8, 0.6, PLUM).moved(-6, 0, 23)


def scales() -> Mesh:
    rim = lathe([(80, 0), (76, 5), (66, 5), (66, 0)], 20, [IRON, BRASS, IRON])
    return rim + box(7, 3, 1, IRON).moved(71, 0, 5.2).around("z", 20)


def lamp() -> Mesh:
    jar = [(32, 6), (32, 12), (27, 14), (30, 26), (24, 38), (14, 42), (14, 48), (9, 48), (0, 44)]
    return forward(
        lathe(jar, 12, [BRASS, BRASS, "ffe070!", "ffe070!", BRASS, BRASS, IRON, "ffffff!"])
    )


def petals() -> Mesh:
    outline = [(0, 0, 16), (3, 11, 34), (6, 0, 54), (3, -11, 34)]
    petal = facet(outline, "ffd040") + facet(outline[::-1], "e0a028")
    return petal.around("x", 10) + petal.turned("x", 18).around("x", 10).moved(-2)


def fan() -> Mesh:
    return forward(
        lathe([(78, 0), (74, 10), (64, 10), (64, 1), (0, 1)], 16, [IRON, BRASS, IRON, "101418"])
    )


def blades() -> Mesh:
    blade = facet([(5, -5, 8), (8, 20, 58), (3, -14, 60)], CREAM)
    return blade.around("x", 5) + sphere(10, 8, BRASS).moved(3)


def roller() -> Mesh:
    ends = cylinder(26, 6, 10, BRASS).moved(z=58)
    roll = cylinder(20, 110, 10, CARPET) + ends + ends.scaled(z=-1)
    return roll.turned("x", 90).moved(26, 0, 22)


def carpet() -> Mesh:
    """One unit of its length, from the origin, with its pile at z = 0."""
    strips = ((0, 80, CARPET), (43, 6, "f0c050"), (50.5, 9, PLUM))
    mesh = Mesh()
    for y, width, paint in strips:
        strip = box(1, width, 3, paint).moved(0.5, y, -1.5)
        mesh += strip.paired() if y else strip
    return mesh


def ferry() -> Mesh:
    planks = (
        box(236, 29, 4, (OAK, "8c5830")[n % 2]).moved(0, n * 29.5 - 103, -1.5) for n in range(8)
    )
    lantern = box(5, 5, 40, IRON).moved(119, 119, 20) + sphere(7, 6, "fff0c0!").moved(119, 119, 45)
    return sum(planks, box(250, 250, 24, PLUM, 4, BRASS).moved(z=-12)) + lantern.around("z", 4)


def flight() -> Mesh:
    """500 long and 250 high. It is modelled level, since its actor is pitched to the slope."""
    slope = math.degrees(math.atan(0.5))
    mesh = Mesh()
    for step in range(10):
        x, z = step * 50 - 225, step * 25 - 112
        mesh += box(50, 372, 60, CREAM).moved(x, 0, z - 30) + box(52, 170, 28, CARPET).moved(
            x - 1, 0, z - 13
        )
        mesh += box(5, 190, 4, BRASS).moved(x - 28, 0, z - 22) + box(8, 372, 4, OAK).moved(
            x - 23, 0, z - 1.5
        )
        mesh += box(5, 5, 70, WOOD).moved(x, 172, z + 35).paired()
    return mesh.turned("y", slope) + box(560, 9, 7, BRASS).moved(30, 172, 74).paired()


def letter() -> Mesh:
    flap = facet([(1.7, -21, 13), (1.7, 0, -3), (1.7, 21, 13)], "e0d0b0!")
    side = flap + forward(cylinder(4.5, 1, 8, "d03830!")).moved(2, 0, -2)
    return box(3, 44, 28, "fff8e8!") + side.around("z", 2)


def meshes() -> dict[str, Mesh]:
    square = [(0, -0.5, -0.5), (0, 0.5, -0.5), (0, 0.5, 0.5), (0, -0.5, 0.5)]
    return {
        "sheet": (facet(square, "ffffff") + facet(square[::-1], "ffffff")).textured("plaster"),
        "parcel": parcel(),
        "mirror": mirror(),
        "scales": scales(),
        "pan": lathe(
            [(64, 0), (64, 8), (54, 9), (46, 8), (0, 8)],
            20,
            ["c0c0c0", "ffffff!", "c0c0c0", "e0e0e0"],
        ),
        "lamp": lamp(),
        "seedhead": sphere(20, 10, "704820").scaled(0.45, 1, 1),
        "petals": petals(),
        "stalk": lathe([(20, 0), (16, 6), (3, 9), (3, 44)], 8, [IRON, BRASS, "58a060"]),
        "fan": fan(),
        "blades": blades(),
        "hoop": forward(torus(58, 2.4, 16, "ffffff!", 3)),
        "roller": roller(),
        "carpet": carpet(),
        "ferry": ferry(),
        "flight": flight(),
        "letter": letter(),
    }
