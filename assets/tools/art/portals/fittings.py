"""What dresses a chamber. Each faces +x from a wall, and keeps close to it or overhead."""

import math

from art.kit.mesh import Mesh, box, cylinder, facet, lathe, sphere, torus
from art.portals.apparatus import BRASS, CREAM, IRON, PLUM, WOOD, forward

COPPER = "c87040"


def plate(x: float, width: float, height: float, paint: str) -> Mesh:
    y, z = width / 2, height / 2
    return facet([(x, -y, -z), (x, y, -z), (x, y, z), (x, -y, z)], paint)


def window() -> Mesh:
    """Stained glass, under a round arch."""
    turns = [math.pi * step / 6 for step in range(7)]

    def arch(x: float, radius: float, steps: slice) -> list[tuple[float, float, float]]:
        return [(x, radius * math.cos(a), 50 + radius * math.sin(a)) for a in turns[steps]]

    mesh = facet([(5, -74, -100), (5, 74, -100), *arch(5, 74, slice(7))], IRON)
    for step, paint in enumerate(("ffc850!", "f07850!", "ffc850!")):
        rim = arch(7, 62, slice(2 * step, 2 * step + 3))
        mesh += facet([(7, 0, 50), *rim], paint).moved(0, 3 - 3 * step, 2 + 2 * (step % 2))
    for pane in range(9):
        paint = ("c8ecff!", "90ccf0!")[pane % 2]
        mesh += plate(7, 39, 42, paint).moved(0, pane % 3 * 44 - 44, pane // 3 * 47 - 69)
    return mesh + box(20, 168, 10, BRASS).moved(10, 0, -105)


def sconce() -> Mesh:
    arm = box(4, 4, 34, BRASS).turned("y", 35).moved(14, 0, -26)
    return sphere(14, 8, "fff0c0!").moved(24) + arm + box(10, 16, 30, IRON).moved(3, 0, -36)


def pipes() -> Mesh:
    """250 of the tubes of the post, to be laid end to end."""
    mesh = box(26, 8, 70, IRON).moved(13)
    for height, paint in ((17, COPPER), (-17, "58a890")):
        tube = lathe([(11, -125), (11, 125)], 6, paint) + cylinder(15, 14, 6, BRASS).moved(z=70)
        mesh += tube.turned("x", 90).moved(22, 0, height)
    return mesh


def clock() -> Mesh:
    face = forward(cylinder(62, 16, 16, BRASS) + cylinder(54, 18, 16, "fff4dc!")).moved(8)
    marks = plate(18, 4, 10, IRON).moved(z=45).around("x", 12)
    hour = plate(19, 6, 32, IRON).moved(z=12).turned("x", 55)
    return face + marks + hour + plate(19, 4, 48, PLUM).moved(z=18).turned("x", -60)


def pigeonholes() -> Mesh:
    mesh = box(16, 190, 130, "a06838").moved(8)
    for hole in range(24):
        at = (0, hole % 6 * 30 - 75, hole // 6 * 30 - 45)
        mesh += plate(16.5, 25, 25, "281810").moved(*at)
        if hole * 7 % 5 < 3:
            letter = plate(17.5, 19, 13, (CREAM, "f0b0a0", "b0d0f0")[hole % 3])
            mesh += letter.turned("x", hole * 37 % 50 - 25).moved(*at)
    return mesh


def radiator() -> Mesh:
    mesh = box(8, 150, 6, COPPER).moved(10, 0, 20) + box(8, 150, 6, COPPER).moved(10, 0, 68)
    for fin in range(9):
        mesh += box(14, 9, 70, "58a890").moved(11, fin * 15 - 60, 44)
    return mesh + forward(torus(8, 2, 8, "e04030", 4)).moved(15, 80, 68)


def banner() -> Mesh:
    cloth = facet([(9, 0, -130), (9, 48, -95), (9, 48, 110), (9, -48, 110), (9, -48, -95)], PLUM)
    rings = (("58b8ff!", 48), ("ff9830!", -22))
    for paint, height in rings:
        cloth += forward(lathe([(28, 0), (19, 0)], 12, paint)).moved(10.5, 0, height)
    return cloth + box(8, 124, 8, BRASS).moved(9, 0, 112)


def fern() -> Mesh:
    """In a basket, on a bracket."""
    outline = [(0, 0, 0), (26, -9, 16), (52, 0, 32), (26, 9, 16)]
    leaf = facet(outline, "58c050") + facet(outline[::-1], "409848")
    crown = leaf.around("z", 7) + leaf.turned("y", -35).turned("z", 25).around("z", 5)
    pot = lathe([(0, -24), (12, -22), (19, 0), (0, 0)], 8, COPPER)
    return (pot + crown).moved(34) + box(34, 5, 5, IRON).moved(17, 0, -26)


def bunting() -> Mesh:
    """A string of flags along y, 1,000 long, that hangs from its ends."""
    mesh = Mesh()
    for flag in range(20):
        left, right = (
            (0.0, y, (y / 500) ** 2 * 70 - 70) for y in (flag * 50 - 498, flag * 50 - 452)
        )
        tip = (0.0, left[1] + 23, left[2] - 46)
        paint = ("f05848!", "fff0d0!", "48a8f0!", "ffc040!")[flag % 4]
        mesh += facet([left, tip, right], paint) + facet([right, tip, left], paint)
    return mesh


def caretaker() -> Mesh:
    """The face that the voice comes from."""
    head = forward(cylinder(44, 10, 16, WOOD) + cylinder(38, 14, 16, BRASS)).moved(5)
    eye = forward(cylinder(10, 4, 10, IRON) + cylinder(6, 5, 10, "a0ffc8!")).moved(13, 15, 12)
    whisker = box(5, 24, 7, IRON, 2).turned("x", -18).moved(14, 11, -6)
    for bar in range(5):
        head += plate(12.5, 3, 13, IRON).moved(0, bar * 7 - 14, -22)
    cap = box(18, 70, 18, "304878", 4).moved(9, 0, 42) + box(26, 62, 4, IRON).moved(13, 0, 32)
    return head + (eye + whisker).paired() + cap


def meshes() -> dict[str, Mesh]:
    return {
        "window": window(),
        "sconce": sconce(),
        "pipes": pipes(),
        "clock": clock(),
        "pigeonholes": pigeonholes(),
        "radiator": radiator(),
        "banner": banner(),
        "fern": fern(),
        "bunting": bunting(),
        "caretaker": caretaker(),
        "poster": plate(4, 108, 144, "ffffff").textured("poster_early"),
        "sign": plate(9, 192, 120, "ffffff!").textured("sign_plaster"),
    }
