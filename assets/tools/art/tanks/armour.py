"""Tanks and towers. Turrets and barrels are centred on the gun's pivot."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from art.kit.mesh import Mesh, Triple, box, cylinder, facet, lathe, loft, sphere

STEEL, IRON, SOOT = "8a929c", "3c4048", "1c1c22"
STONE, STONE_DARK = "b8ac98", "857a6c"
ARC = "e070ff!"
TRACK_LINKS, TRACK_PHASES = 27, 3


@dataclass(frozen=True)
class Livery:
    body: str
    shade: str
    trim: str
    lamp: str


OURS = Livery("3c96c8", "26628e", "fff0c8", "fff4b0!")
THEIRS = Livery("d8482c", "8e2a20", "2c2428", "ffd040!")
HEAVY = Livery("a02838", "621a2a", "f0b030", "ff8030!")
SAPPERS = Livery("f09820", "a85c18", "2c2428", "fff4b0!")
ROYAL = Livery("38343f", "221f28", "e8a828", "ff4020!")
BOARS = Livery("8c4830", "58281c", "ffd030", "ff4020!")
LURKERS = Livery("c04890", "702858", "28202c", "ff60e0!")
MENDERS = Livery("48a850", "286830", "f4f0e0", "70ffa0!")
# The second to the fourth player's.
ALLIES = (
    Livery("f0c030", "a87818", "fff8e0", "fff4b0!"),
    Livery("30c0a0", "187868", "fff0c8", "fff4b0!"),
    Livery("a070e8", "604098", "fff0c8", "fff4b0!"),
)


def ring(back: float, front: float, half: float, cut: float, z: float) -> list[Triple]:
    """A rectangle with its corners cut, the front ones by twice as much."""
    right = [(back, cut - half), (back + cut, -half), (front - 2 * cut, -half), (front, cut - half)]
    return [(x, y, z) for x, y in right + [(x, -y) for x, y in reversed(right)]]


def track(phase: int) -> Mesh:
    """One side's, for a hull 64 long. Every third link is bright, and each phase moves it on."""
    path = np.array(
        [(23, 0), (31, 6), (32, 11), (28, 15), (-28, 15), (-32, 11), (-31, 6), (-23, 0)]
    )
    closed = np.vstack([path, path[:1]])
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(closed, axis=0).T))])
    places = np.linspace(0, run[-1], TRACK_LINKS + 1)
    joints = [(np.interp(at, run, closed[:, 0]), np.interp(at, run, closed[:, 1])) for at in places]
    mesh = Mesh()
    for link, ((x0, z0), (x1, z1)) in enumerate(pairwise(joints)):
        paint = "747880" if link % TRACK_PHASES == phase else "2c2e34"
        mesh += facet([(x0, -6, z0), (x0, 6, z0), (x1, 6, z1), (x1, -6, z1)], paint)
    side = facet([(x, -5.5, z) for x, z in path], SOOT)
    for x in (-22, -11, 0, 11, 22):
        wheel = lathe([(5.2, 0), (2.2, 0.8), (0, 1.6)], 6, ["5c626c", "b8bcc4"], smooth=False)
        side += wheel.turned("z", phase * 20).turned("x", 90).moved(x, -5.6, 6.5)
    return mesh + side.paired()


def hull(livery: Livery, nose: float) -> Mesh:
    rings = [ring(-27, 24, 11, 1, 4), ring(-31, 32, 15, 2, 14), ring(-28, nose, 13, 3, 22)]
    fender = loft([ring(-33, 34, 6.5, 1, 15), ring(-30, 29, 5.5, 1, 18)], livery.body).moved(y=16.5)
    fender += box(9, 11.2, 0.5, livery.trim).moved(17, 16.5, 18)
    fender += box(13, 7, 4, livery.shade).moved(-19, 17, 20)
    fender += box(2, 4, 3, livery.lamp).moved(29, 12, 18) + box(1, 4, 2, "ff3820!").moved(
        -32, 17, 17
    )
    fender += cylinder(2.2, 9, 6, IRON).turned("y", -55).moved(-31, 7, 19)
    for x in (-25, -21.5, -18):
        fender += box(2, 9, 1, SOOT).moved(x, 5, 22)
    return loft(rings, [livery.shade, livery.body]) + fender.paired()


def turret(livery: Livery, back: float, half: float) -> Mesh:
    levels = [(3, -7), (0, -3), (0.6, -0.5), (1.1, 1.5), (3, 6)]
    rings = [ring(back + inset, 15 - inset, half - inset, 3.5, z) for inset, z in levels]
    mesh = loft(rings, [livery.shade, livery.body, livery.trim, livery.body])
    hatch = [(5, 5), (4.6, 8.5), (3.4, 9.6), (0, 10)]
    mesh += lathe(hatch, 8, [livery.shade, livery.trim, livery.trim], smooth=False).moved(-4, 3.5)
    mesh += box(3, 3, 3, IRON).moved(5, -5, 7) + box(5, 15, 6, livery.shade).moved(back - 1, 0, -1)
    aerial = box(0.6, 0.6, 22, SOOT).moved(z=11)
    aerial += facet([(0, 0, 22), (-9, 2.5, 19.5), (0, 0, 17)], livery.trim)
    aerial += facet([(0, 0, 17), (-9, 2.5, 19.5), (0, 0, 22)], livery.trim)
    return mesh + aerial.moved(back + 4, 5 - half, 4)


def barrel(livery: Livery, length: float, bore: float) -> Mesh:
    profile = [(1.9, 8), (1.7, 18), (1, 19), (0.9, length - 7), (1.5, length - 6), (1.5, length)]
    profile += [(0.9, length), (0, length - 1)]
    paints = [livery.shade, livery.shade, STEEL, IRON, IRON, IRON, SOOT]
    return lathe([(r * bore, x) for r, x in profile], 8, paints).turned("y", 90)


def tower() -> Mesh:
    """Courses of stone, 56 square and 84 high, under a banner of its side."""
    courses = [(32, 0), (28, 10), (27, 28), (26.6, 30), (25.5, 48), (25, 50), (24, 66)]
    courses += [(29, 72), (29, 82)]
    paints = [STONE_DARK, STONE, STONE_DARK, STONE, STONE_DARK, STONE, STONE_DARK, THEIRS.body]
    rings = [
        [(x * h, y * h, z) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))] for h, z in courses
    ]
    rings[0] = [(x, y, -14) for x, y, _ in rings[0]]
    side = box(9, 9, 8, STONE).moved(24.5, 24.5, 86) + box(2, 6, 12, THEIRS.lamp).moved(24.5, 0, 57)
    side += box(2, 14, 17, SOOT).moved(27.5, 0, 17)
    return loft(rings, paints) + side.around("z", 4)


def bunker() -> Mesh:
    profile = [(44, -12), (40, 8), (37, 10), (34, 20), (32, 23), (22, 32), (0, 34)]
    paints = [STONE_DARK, STONE_DARK, "9a9a94", HEAVY.body, "9a9a94", IRON]
    slit = box(3, 12, 3, THEIRS.lamp).moved(34.5, 0, 15)
    return lathe(profile, 12, paints, smooth=False) + slit.turned("z", 15).around("z", 6)


def hauler() -> Mesh:
    """A hull with a tank of fuel where its turret would be."""
    profile = [(0, -33), (9, -31), (13, -26), (13, -17), (13, -13), (13, -2), (13, 2), (13, 7)]
    paints = [STEEL, STEEL, "f0e8d8", THEIRS.body, "f0e8d8", THEIRS.body, "f0e8d8", STEEL]
    fuel = lathe([*profile, (0, 11)], 10, paints).turned("y", 90).moved(z=32)
    return hull(SAPPERS, 29) + fuel + cylinder(4, 4, 6, IRON).moved(-8, 0, 46)


def boar() -> Mesh:
    """A hull behind a striped plough, with tusks."""
    blade = Mesh()
    for stripe in range(4):
        blade += box(4, 7.5, 30, (BOARS.trim, SOOT)[stripe % 2]).moved(y=3.75 + 7.5 * stripe)
    blade = blade.turned("y", -14).turned("z", 28).moved(41, 0, 17)
    tusk = lathe([(3.5, 0), (0, 24)], 4, "f4f0e0", smooth=False).turned("y", 55).moved(30, 20, 26)
    hump = loft([ring(-22, 16, 13, 3, 22), ring(-16, 8, 8, 2, 35)], BOARS.body)
    return (
        hull(BOARS, 26) + hump + (blade + tusk + box(3, 4, 3, BOARS.lamp).moved(12, 6, 31)).paired()
    )


def mender_crane() -> Mesh:
    plus = box(14, 1, 4, MENDERS.lamp) + box(4, 1, 14, MENDERS.lamp)
    cab = box(24, 20, 18, MENDERS.trim).moved(z=2) + plus.moved(0, 10.2, 2).paired()
    jib = box(4, 4, 40, MENDERS.shade).turned("y", 35).moved(14, 0, 24)
    return cab + jib + box(8, 8, 8, MENDERS.lamp).moved(26, 0, 40)


def lorry() -> Mesh:
    """A hull with a cab, and a load under canvas."""
    cab = box(16, 28, 18, OURS.body).moved(19, 0, 29) + box(17, 24, 6, "28384c").moved(19, 0, 32)
    canvas = [ring(-32, 8, 17, 1, 20), ring(-32, 8, 17, 1, 40), ring(-30, 6, 10, 1, 48)]
    return hull(OURS, 28) + cab + loft(canvas, ["e8dcb8", "fff4d8"])


def mine() -> Mesh:
    profile = [(17, -2), (16, 4), (11, 7), (6, 7), (5, 11), (0, 12)]
    return lathe(profile, 8, [IRON, "ffd030", IRON, "60d0ff!", "60d0ff!"], smooth=False)


def pylon() -> Mesh:
    """48 square, with claws that hold its core at a height of 120."""
    profile = [(36, -14), (32, 10), (22, 16), (16, 52), (19, 54), (19, 59), (14, 61), (11, 88)]
    paints = [ROYAL.shade, ROYAL.trim, ROYAL.body, ROYAL.trim, ARC, ROYAL.trim, ROYAL.body, ARC]
    claw = box(6, 7, 30, ROYAL.body).turned("y", 32).moved(17, 0, 96)
    claw += box(5, 6, 26, ROYAL.trim).turned("y", -12).moved(22, 0, 120)
    return lathe([*profile, (0, 94)], 8, paints, smooth=False) + claw.around("z", 4)


def wreck() -> Mesh:
    """Low enough to drive over."""
    mesh = lathe([(40, -3), (30, 2.5), (0, 3)], 9, ["3a3028", "241e1c"], smooth=False)
    for piece in range(9):
        plate = box(24 - piece, 9 + piece % 3 * 4, 4, ["3c3638", "5c2820", "28262a"][piece % 3])
        ember = box(3, 3, 2, "ff7020!").moved(6, 5, 1)
        heap = plate.turned("y", 22 * math.sin(piece * 2)) + (ember if piece % 2 else Mesh())
        mesh += heap.moved(7 + piece * 2, 0, 5).turned("z", piece * 137)
    return mesh + cylinder(2.2, 34, 6, IRON).turned("y", 65).moved(8, 4, 11)


def meshes() -> dict[str, Mesh]:
    twin = barrel(HEAVY, 40, 2).moved(y=4.5).paired()
    triple = barrel(ROYAL, 36, 1.8).moved(y=6.5).paired() + barrel(ROYAL, 42, 2.1)
    return {
        **{f"track_{phase}": track(phase) for phase in range(TRACK_PHASES)},
        "hull": hull(OURS, 21),
        "turret": turret(OURS, -16, 13),
        "barrel": barrel(OURS, 44, 2.2),
        "raider": hull(THEIRS, 13),
        "raider_turret": turret(THEIRS, -11, 12),
        "raider_barrel": barrel(THEIRS, 38, 2),
        "sapper": hull(SAPPERS, 13),
        "sapper_turret": turret(SAPPERS, -11, 12),
        "sapper_barrel": barrel(SAPPERS, 30, 3.2),
        **{f"hull{player}": hull(livery, 21) for player, livery in enumerate(ALLIES, 2)},
        **{f"turret{player}": turret(livery, -16, 13) for player, livery in enumerate(ALLIES, 2)},
        "steel_barrel": barrel(Livery(STEEL, IRON, STEEL, STEEL), 44, 2.2),
        "boar": boar(),
        "lurker": hull(LURKERS, 8),
        "lurker_turret": turret(LURKERS, -18, 10),
        "mender": hull(MENDERS, 24),
        "mender_crane": mender_crane(),
        "lorry": lorry(),
        "landmine": mine(),
        "hauler": hauler(),
        "pylon": pylon(),
        "pylon_core": lathe([(0, -20), (13, 0), (0, 26)], 6, [ARC, "f8d0ff!"], smooth=False),
        "dome": sphere(1, 20, "ffffff"),
        "brute": hull(HEAVY, 26),
        "brute_turret": turret(HEAVY, -20, 16),
        "brute_barrel": twin,
        "monarch": hull(ROYAL, 27),
        "monarch_turret": turret(ROYAL, -22, 18),
        "monarch_barrel": triple,
        "tower": tower(),
        "bunker": bunker(),
        "bunker_turret": sphere(15, 8, [IRON, IRON, HEAVY.body, HEAVY.trim], smooth=False),
        "bunker_barrel": barrel(HEAVY, 34, 4.5),
        "wreck": wreck(),
    }
