"""What stands in a chamber. Each has its foot at the origin, and faces +x."""

from art.kit.mesh import Mesh, box, cylinder, facet, lathe, sphere, torus
from art.portals.apparatus import BRASS, CREAM, IRON, PLUM, WOOD, forward
from art.portals.fittings import COPPER, plate

OAK, BAIZE, CANVAS, RED = "a06838", "387050", "c0a878", "d03830"


def desk() -> Mesh:
    drawers = box(64, 44, 40, WOOD).moved(0, 60, 20)
    for z in (11, 29):
        drawers += plate(32.5, 36, 13, OAK).moved(0, 60, z) + box(3, 10, 3, BRASS).moved(33, 60, z)
    top = box(76, 176, 6, OAK, 2).moved(z=43) + box(50, 90, 1, BAIZE).moved(z=46.5)
    papers = box(22, 16, 4, CREAM).turned("z", 20).moved(4, -62, 48)
    bell = lathe([(7, 46), (6, 51), (0, 54)], 8, BRASS).moved(12, 64)
    return drawers.paired() + top + papers + bell


def bench() -> Mesh:
    end = box(40, 5, 24, IRON).moved(0, 76, 12) + box(5, 5, 34, IRON).moved(-20, 76, 38)
    seat = sum((box(11, 170, 4, OAK).moved(x, 0, 26) for x in (-12, 2, 16)), Mesh())
    return (
        end.paired()
        + seat
        + box(4, 170, 9, OAK).moved(-17, 0, 39)
        + box(4, 170, 9, OAK).moved(-17, 0, 52)
    )


def postbox() -> Mesh:
    body = [(26, 0), (26, 18), (22, 19), (22, 84), (27, 86), (27, 91), (16, 101), (0, 104)]
    slot = box(4, 24, 5, IRON).moved(21, 0, 73) + box(3, 16, 20, CREAM).moved(21.5, 0, 48)
    return lathe(body, 10, [IRON, IRON, RED, BRASS, RED, RED, RED]) + slot


def cabinet() -> Mesh:
    mesh = box(56, 120, 150, WOOD).moved(z=75) + box(62, 128, 6, OAK).moved(z=153)
    for drawer in range(10):
        at = (0, drawer % 2 * 56 - 28, drawer // 2 * 28 + 20)
        mesh += (plate(28.5, 50, 23, OAK) + plate(29.2, 16, 7, BRASS)).moved(*at)
    return mesh


def sacks() -> Mesh:
    outline = [(0, 0), (22, 0), (27, 16), (23, 36), (7, 50), (6, 54), (12, 62), (0, 60)]
    sack = lathe(outline, 7, [CANVAS, CANVAS, "5878a8", CANVAS, PLUM, CANVAS, CANVAS])
    return (
        sack.moved(-24, 14)
        + sack.scaled(1, 1, 0.8).moved(24, 20)
        + sack.scaled(0.9, 0.9, 0.7).moved(4, -24)
    )


def palm() -> Mesh:
    blade = [(0, 0, 0), (20, -8, 30), (42, 0, 34), (20, 8, 30)]
    leaf = facet(blade, "58c050") + facet(blade[::-1], "409848")
    crown = leaf.turned("y", 22).scaled(0.75, 1, 1).around("z", 7) + leaf.turned("y", -25).around(
        "z", 5
    )
    pot = lathe(
        [(16, 0), (24, 30), (27, 32), (27, 37), (0, 35)], 8, [COPPER, BRASS, BRASS, "382418"]
    )
    return (
        pot
        + lathe([(4, 35), (3, 92)], 5, WOOD)
        + crown.moved(z=88)
        + crown.scaled(0.7, 0.7, 0.7).moved(z=56)
    )


def portrait() -> Mesh:
    """A late Postmaster. It hangs on a wall."""
    head = forward(cylinder(17, 1, 10, "e8b890")).moved(8, 0, 6)
    face = (
        plate(9, 4, 4, IRON).moved(0, 7, 10)
        + plate(9, 14, 5, CREAM).turned("x", -20).moved(0, 7, -2)
    ).paired()
    coat = facet([(7, -34, -50), (7, 34, -50), (7, 22, -12), (7, -22, -12)], PLUM)
    hat = plate(9, 28, 22, IRON).moved(z=31) + plate(9, 44, 4, IRON).moved(z=20)
    return (
        box(6, 100, 122, BRASS).moved(3) + plate(6.5, 82, 102, "305058") + coat + head + face + hat
    )


def chandelier() -> Mesh:
    """It hangs from the origin."""
    globe = sphere(11, 6, "fff0c0!").moved(70, 0, -108) + box(70, 3, 3, BRASS).moved(35, 0, -122)
    return (
        globe.around("z", 6)
        + torus(70, 3, 12, BRASS, 4).moved(z=-122)
        + box(4, 4, 124, IRON).moved(z=-62)
    )


def meshes() -> dict[str, Mesh]:
    return {
        "desk": desk(),
        "bench": bench(),
        "postbox": postbox(),
        "cabinet": cabinet(),
        "sacks": sacks(),
        "palm": palm(),
        "portrait": portrait(),
        "chandelier": chandelier(),
        "plinth": lathe(
            [(36, 0), (36, 6), (28, 10), (28, 24), (34, 30), (0, 30)],
            8,
            [IRON, BRASS, CREAM, BRASS, PLUM],
            smooth=False,
        ),
        "post": lathe(
            [(16, 0), (14, 12), (6, 20), (6, 165), (14, 175), (0, 175)],
            8,
            [IRON, IRON, BRASS, BRASS, IRON],
        ),
        "plate": box(6, 120, 120, IRON, 2, BRASS).moved(3),
    }
