"""The clockwork hornets and their kin. They face -x, toward the plane."""

from art.kit.mesh import Mesh, box, cylinder, lathe, prism, sphere, torus

IRON, GOLD = "282434", "ffd040"


def hornet(coat: str) -> Mesh:
    """Its striped tail curls under it, to point its sting forward."""
    outline = [(0, -22), (2, -13), (7, -10), (11, -5), (12, 0), (11, 5), (8, 10), (0, 13)]
    tail = lathe(outline, 10, ["ff70d0!", IRON, coat, IRON, coat, IRON, coat])
    eye = sphere(4.6, 8, "ff3828!").scaled(1, 0.9, 1.3).turned("x", -25).moved(-16, 5.5, 10)
    feeler = box(1.4, 1.4, 14, IRON).moved(z=7) + sphere(2, 6, coat).moved(z=14)
    leg = box(2, 2, 16, IRON).turned("x", 38).moved(-6, 15, -3)
    side = eye + feeler.turned("x", -28).moved(-12, 3, 16) + leg + leg.moved(9, 2, 1)
    head = sphere(9, 10, coat).moved(-11, 0, 9)
    return (
        sphere(12, 10, IRON).moved(z=5)
        + head
        + tail.turned("y", 50).moved(-4, 0, -13)
        + side.paired()
    )


def darter(coat: str) -> Mesh:
    """Great eyes, a second pair of wings, and a long ringed tail that hangs below."""
    outline = [(0, -40), (2.4, -32), (3, -24), (3.4, -16), (4, -8), (5, 0), (0, 4)]
    tail = lathe(outline, 8, ["ff70d0!", coat, IRON, coat, IRON, coat])
    eye = sphere(6.5, 8, "80ff60!").moved(-14, 5.5, 9)
    low_wing = wing().scaled(0.7, 0.9, 0.7).turned("x", -18).moved(4, 2, 3)
    body = sphere(8, 8, coat).scaled(1.4, 1, 1).moved(z=5) + sphere(6, 8, IRON).moved(-11, 0, 6)
    return body + tail.turned("y", 40).moved(-2) + (eye + low_wing).paired()


def beetle(coat: str, horn: float) -> Mesh:
    """The artist draws its shell, which opens."""
    jaw = lathe([(0, 0), (3, 2), (2.2, horn * 0.6), (0, horn)], 5, coat).turned("x", -22)
    leg = box(2.4, 2.4, 18, IRON).turned("x", 50).moved(-2, 19, -10)
    eye = sphere(3, 6, "ff3828!").moved(-17, 5, 12)
    side = jaw.moved(-13, 4, 16) + leg + leg.moved(4, 1, 10) + eye
    belly = sphere(17, 10, ["ff70d0!", "ffb060!"] * 2 + ["ff70d0!"]).moved(-2, 0, -6)
    return belly + sphere(9, 8, IRON).moved(-10, 0, 11) + side.paired()


def shell() -> Mesh:
    """Either half, hinged at its top."""
    plate = sphere(20, 10, "38b890").scaled(0.55, 0.62, 1.05).moved(-14, 0, -19)
    return plate + sphere(3, 6, GOLD + "!").moved(-24, 0, -16)


def spider(coat: str) -> Mesh:
    """It hangs from a thread."""
    side = sphere(2.4, 6, "ff3828!").moved(-17, 2.6, -8) + sphere(1.6, 6, "ff3828!").moved(
        -15, 6, -6
    )
    for degrees in (-35, -70, -105, -140):
        shin = box(1.8, 1.8, 20, IRON).moved(z=10).turned("x", -55).moved(z=22)
        side += (box(2.4, 2.4, 22, coat).moved(z=11) + shin).turned("x", degrees).moved(-6, 4, -5)
    mark = lathe([(0, -6), (4, -6), (0.6, 0), (4, 6), (0, 6)], 6, "ff70d0!").moved(-13, 0, 9)
    body = sphere(14, 10, coat).moved(z=9) + sphere(9, 8, IRON).moved(-9, 0, -9)
    return body + mark + box(0.6, 0.6, 400, "ffffff!").moved(z=220) + side.paired()


def crown() -> Mesh:
    point = lathe([(0, 0), (1.8, 0), (0, 7)], 4, GOLD + "!").moved(5, 0, 1)
    return (cylinder(6, 3, 10, GOLD + "!") + point.around("z", 5)).moved(-11, 0, 19)


def wing() -> Mesh:
    blade = prism([(0, 4), (9, 26), (7, 40), (0, 46), (-7, 40), (-9, 26)], 0.8, "d8f4ff!")
    return blade.turned("y", 65) + box(1.6, 40, 1.6, IRON).moved(0, 22)


def meshes() -> dict[str, Mesh]:
    barb = sphere(4, 8, "ffe0f8!") + torus(7, 1.2, 10, "ff40c0!").turned("y", 90)
    return {
        "hornet": hornet("ffc020"),
        "queen": hornet("ffc020") + crown(),
        "empress": hornet("f0f0ff") + crown(),
        "darter": darter("30b8f0"),
        "darter_queen": darter("f06030") + crown().moved(z=-3),
        "beetle": beetle("d8c8a0", 14),
        "stag": beetle(GOLD, 26) + crown(),
        "shell": shell(),
        "spider": spider("9058d0"),
        "widow": spider("c82848") + crown().moved(11, 0, 4),
        "wing": wing(),
        "sting": barb,
    }
