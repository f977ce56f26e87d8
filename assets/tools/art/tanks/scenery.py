"""What stands on the ground, and grows on it."""

import math

from art.kit.mesh import Face, Mesh, box, cylinder, facet, lathe, loft, sphere
from art.kit.noise import dice
from art.tanks.armour import IRON, STONE, STONE_DARK

BARK = "6a4a30"


def lump(radius: float, paints: list[str], seed: int) -> Mesh:
    """A ball of flat faces, pushed out of true."""
    ways = dice(seed).randn(3, 3) * 2.2 / radius
    ball = sphere(radius, len(paints) * 2, paints, smooth=False)
    faces = []
    for face in ball.faces:
        points = face.points + radius * 0.13 * (abs(face.points @ ways % 2 - 1) * 2 - 1)
        faces += [Face(points[corners], face.paint) for corners in ([0, 1, 2], [0, 2, 3])]
    return Mesh(tuple(faces))


def trunk(height: float) -> Mesh:
    return lathe([(5, -8), (3, height)], 5, BARK, smooth=False)


def oak() -> Mesh:
    greens = ["2f6a30", "3c8034", "58a03c", "80b848"]
    crown = lump(27, greens, 1).moved(z=58) + lump(18, greens, 2).moved(17, 9, 44)
    return trunk(40) + crown + lump(16, greens, 3).moved(-14, -12, 46)


def pine(needles: str, tips: str) -> Mesh:
    mesh = trunk(20)
    for tier, (radius, z) in enumerate([(27, 16), (21, 38), (14, 60)]):
        skirt = [(radius, z), (radius * 0.68, z + 11), (0, z + 38)]
        mesh += lathe(skirt, 6, [needles, tips], smooth=False).turned("z", tier * 30)
    return mesh


def willow() -> Mesh:
    skirt = [(27, 22), (33, 40), (27, 62), (14, 76), (0, 80)]
    return trunk(30) + lathe(skirt, 7, ["58803c", "7c9c48", "a0b858", "b8c870"], smooth=False)


def snag() -> Mesh:
    """A burnt tree."""
    mesh = lathe([(7, -8), (4, 30), (0, 84)], 5, ["28222c", "3c3440"], smooth=False)
    for limb in range(4):
        branch = lathe([(2.6, 0), (0, 36 - 4 * limb)], 3, "3c3440", smooth=False).turned("y", 50)
        mesh += branch.moved(z=24 + 10 * limb).turned("z", limb * 137)
    return mesh + box(9, 4, 7, "ff7020!").moved(2, 0, 7)


def cactus() -> Mesh:
    def stem(radius: float, height: float) -> Mesh:
        profile = [(0, -radius), (radius, 0), (radius, height - radius), (0, height)]
        return lathe(profile, 6, ["3c7448", "4c8c50", "88b45c"], smooth=False)

    arm = stem(4.5, 16).turned("y", 90) + stem(4.5, 26).moved(15)
    return stem(7, 78).moved(z=-6) + arm.moved(z=24) + arm.turned("z", 170).moved(z=36)


def tuft(blades: str, flower: str) -> Mesh:
    mesh = Mesh()
    for blade in range(5):
        tip = (4.0 + blade, 0.0, 12.0 - blade)
        leaf = loft([[(-1, -1.4, -2), (2, 0, -2), (-1, 1.4, -2)], [tip] * 3], blades)
        bloom = box(2.2, 2.2, 1.4, flower).moved(*tip) if flower and blade == 0 else Mesh()
        mesh += (leaf + bloom).turned("z", blade * 144)
    return mesh


def wall() -> Mesh:
    """200 long, 28 thick and 48 high."""
    mesh = box(200, 30, 30, STONE_DARK).moved(z=-3) + box(198, 24, 28, STONE).moved(z=26)
    for x in range(-60, 61, 30):
        mesh += box(17, 26, 9, STONE).moved(x, 0, 44) + box(15, 25, 7, "9c907e").moved(
            x, 0, 22 + x % 4 * 4
        )
    for x in (-88, 88):
        mesh += box(26, 32, 66, STONE, 3, STONE_DARK).moved(x, 0, 22)
    return mesh


def barn() -> Mesh:
    """120 by 84, and 70 high."""

    def gable(x: float, half: float, eave: float, ridge: float) -> list[tuple[float, float, float]]:
        return [(x, -half, -14), (x, half, -14), (x, half, eave), (x, 0, ridge), (x, -half, eave)]

    mesh = loft([gable(x, 42, 42, 72) for x in (-60, 60)], "ece0c4")
    side = box(130, 60, 4, "a8503a").turned("x", -35.5).moved(0, 23.5, 57)
    side += box(121, 2, 12, STONE_DARK).moved(0, 42, 2)
    for x in (-38, 0, 38):
        side += box(14, 2, 15, "34485c").moved(x, 42, 25) + box(3, 2, 40, BARK).moved(
            x + 19, 42, 22
        )
    door = box(122, 30, 36, BARK).moved(z=14)
    return mesh + side.paired() + door + box(12, 12, 26, STONE_DARK).moved(34, 12, 70)


def drum() -> Mesh:
    profile = [
        (12, -4),
        (12, 8),
        (13, 9),
        (12, 10),
        (12, 20),
        (13, 21),
        (12, 22),
        (12, 31),
        (0, 30),
    ]
    paints = ["e03820", IRON, IRON, "ffd030", IRON, IRON, "e03820", "a02818"]
    return lathe(profile, 8, paints) + cylinder(2.5, 2, 5, IRON).moved(5, 0, 31)


def mill() -> Mesh:
    """About 90 across and 170 high. Its sails turn at x = 46, z = 132."""
    profile = [(50, -16), (47, 14), (44, 16), (38, 66), (47, 68), (47, 73), (37, 74), (31, 120)]
    profile += [(37, 121), (33, 142), (18, 160), (0, 170)]
    paints = [STONE_DARK, STONE, "f4ecd8", BARK, BARK, BARK, "f4ecd8", BARK, *["3c86b8"] * 3]
    pane = box(4, 11, 15, "34485c")
    panes = pane.moved(33, 0, 98).around("z", 4) + pane.moved(39, 0, 46).turned("z", 90).paired()
    door = box(8, 22, 36, BARK).moved(43, 0, 16)
    axle = cylinder(5, 26, 6, IRON).turned("y", 90).moved(38, 0, 132)
    return lathe(profile, 12, paints, smooth=False) + panes + door + axle


def sails() -> Mesh:
    arm = box(3, 4, 96, BARK).moved(z=48) + box(1, 24, 70, "fff8e8").moved(0, 14, 59)
    for z in (24, 47, 70, 94):
        arm += box(2.4, 27, 2, BARK).moved(0, 13, z)
    return arm.around("x", 4)


def tunnel() -> Mesh:
    """Its mouth is at the origin and faces +x. It is 200 wide, and goes back 240 into a cliff."""

    def arch(x: float, half: float, top: float) -> list[tuple[float, float, float]]:
        side = [(half, -20), (half, top * 0.62), (half * 0.55, top)]
        return [(x, y, z) for y, z in side + [(-y, z) for y, z in reversed(side)]]

    mesh = loft([arch(-240, 96, 124), arch(-2, 96, 124)], STONE_DARK)
    mesh += loft([arch(-10, 72, 102), arch(0, 72, 102)], STONE)
    mesh += loft([arch(-10, 58, 88), arch(1, 58, 88)], "100c10")
    post = box(30, 26, 150, STONE, 3, STONE_DARK).moved(-8, 88, 55)
    post += box(14, 14, 12, "ffc040!").moved(-8, 88, 136)
    return mesh + post.paired() + box(26, 150, 14, STONE).moved(-10, 0, 118)


def canopy() -> Mesh:
    """A parachute whose cords meet at the origin. It is pale, to be tinted."""
    profile = [(0, 96), (36, 90), (56, 70), (58, 70), (52, 86), (32, 103), (0, 109)]

    def gore(face: Face) -> str:
        x, y, _ = face.points.mean(axis=0)
        return "ffffff" if math.degrees(math.atan2(y, x)) // 30 % 2 else "b0b0b8"

    cord = box(0.9, 0.9, 90, "e8e0d0").moved(z=45).turned("y", 39)
    return lathe(profile, 12, "ffffff", smooth=False).repainted(gore) + cord.around("z", 6)


def ammunition() -> Mesh:
    shell = lathe([(4, 0), (4, 14), (3.6, 16), (0, 25)], 6, ["ffd048!", "c06020", "e8e8f0"])
    row = shell.moved(-9) + shell + shell.moved(9)
    return box(32, 24, 16, "586038", 2, "ffd048").moved(z=8) + row.moved(0, 5, 12).paired()


def crate() -> Mesh:
    plus = box(1, 15, 5, "40f080!") + box(1, 5, 15, "40f080!")
    sides = plus.moved(13).around("z", 4) + plus.turned("y", 90).moved(z=13)
    return (box(26, 26, 26, "f4f0e0", 2.5, "2c8050") + sides).moved(z=13)


def meshes() -> dict[str, Mesh]:
    return {
        "oak": oak(),
        "pine": pine("24583a", "387a44"),
        "snow_pine": pine("24504a", "e4eef8"),
        "willow": willow(),
        "snag": snag(),
        "reeds": tuft("8ca048", "6a4a30").scaled(z=2.2),
        "cactus": cactus(),
        "rock": lump(42, ["8c8680", "8c8680", "aca69c", "c8c4b8"], 5).scaled(z=0.9).moved(z=8),
        "grass": tuft("78b440", "fff4c0"),
        "scrub": tuft("a8904c", ""),
        "stones": lump(6, ["6c7488", "8890a4", "f0f4fc"], 7).scaled(1.4, 1, 0.8),
        "wall": wall(),
        "barn": barn(),
        "drum": drum(),
        "crate": crate(),
        "ammunition": ammunition(),
        "mill": mill(),
        "sails": sails(),
        "tunnel": tunnel(),
        "canopy": canopy(),
        "water": facet([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], "ffffff"),
    }
