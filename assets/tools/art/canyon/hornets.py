"""The clockwork hornets. They face -x, toward the plane."""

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
        "wing": wing(),
        "sting": barb,
    }
