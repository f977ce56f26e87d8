"""Meshes. Whatever is fixed to a surface faces +x."""

import math
from dataclasses import replace

import numpy as np

from art.kit.arrays import Field
from art.kit.mesh import Face, Mesh, box, cylinder, facet, lathe, sphere, torus

BRASS, IRON, CREAM, PLUM, WOOD = "d8ac50", "303840", "f4ecd8", "902840", "704028"
RIM_SIDES = 48


def forward(mesh: Mesh) -> Mesh:
    """From standing along z to pointing along x."""
    return mesh.turned("y", 90)


def outline(side: int, size: float) -> Field:
    """A point of a portal's rounded square, which is 1 from its middle to its sides."""
    y, z = math.cos(math.tau * side / RIM_SIDES), math.sin(math.tau * side / RIM_SIDES)
    return np.array([0, y, z]) * size / float((abs(y) ** 3 + abs(z) ** 3) ** (1 / 3))


def band(inner: float, outer: float, paint: str, teeth: float = 0) -> Mesh:
    mesh = Mesh()
    for side in range(RIM_SIDES):
        low, high = (outer + teeth * (step % 2) for step in (side, side + 1))
        corners = [
            outline(side + 1, inner),
            outline(side, inner),
            outline(side, low),
            outline(side + 1, high),
        ]
        mesh += facet(np.array(corners), paint)
    return mesh


def opening() -> Mesh:
    points = np.array([outline(side, 1) for side in range(RIM_SIDES)])
    return Mesh((Face(points, "ffffff", uvs=points[:, 1:] / 2 + 0.5),), "swirl")


def gun() -> Mesh:
    """A brass tuning fork on an enamelled stock."""
    stock = [
        (0, -26),
        (6, -25),
        (8.5, -18),
        (8.5, -4),
        (9.5, -3),
        (9.5, 0),
        (5, 3),
        (4, 16),
        (6, 19),
        (0, 19),
    ]
    body = forward(lathe(stock, 14, [IRON, BRASS, CREAM, BRASS, BRASS, CREAM, IRON, BRASS, IRON]))
    body += forward(torus(8.6, 0.9, 14, PLUM)).moved(-17) + box(12, 18.4, 2, PLUM, 0.6).moved(-10)
    tine = box(20, 2, 3.4, BRASS, 0.6).moved(26, 6.5, 0) + box(3, 5, 3.4, BRASS, 0.6).moved(
        17, 5, 0
    )
    dial = (
        cylinder(4, 2, 12, BRASS)
        + cylinder(3.2, 2.2, 12, IRON)
        + box(3, 0.6, 2.6, "ffe080!").moved(1)
    )
    dial = dial.turned("y", -40).moved(-10, 0, 9)
    return body + tine.paired() + dial + box(8, 5, 14, IRON, 1.5).moved(-16, 0, -12)


def gun_light() -> Mesh:
    coils = (forward(torus(5.2, 1.1, 14, "ffffff!")).moved(x) for x in (6, 10, 14))
    return sum(coils, sphere(3, 10, "ffffff!").moved(27))


def inspector() -> Mesh:
    """A floating lamp of a robot, in a bowler hat."""
    hull = [(0, -44), (7, -42), (11, -34), (20, -22), (23, -8), (22, 4), (16, 15), (0, 18)]
    hat = [(0, 13), (25, 13), (25, 15), (15, 16), (15, 20), (14.5, 26), (9, 33), (0, 35)]
    body = lathe(hull, 16, ["80e0ff!", IRON, BRASS, CREAM, CREAM, CREAM, CREAM])
    body += lathe(hat, 16, [IRON, IRON, IRON, PLUM, IRON, IRON, IRON])
    eye = forward(cylinder(6, 6, 12, IRON) + cylinder(4, 6.4, 12, "a0f0ff!")).moved(19, 8, 2)
    tie = box(3, 7, 6, PLUM, 1).turned("x", 20).moved(22, 4, -13)
    return body + (eye + tie).paired() + gun().scaled(0.7, 0.7, 0.7).moved(14, -24, -16)


def turret_head() -> Mesh:
    """An usher, in a pillbox hat."""
    hat = lathe([(12, 15), (13, 18), (13, 21), (13, 30), (0, 30)], 14, [PLUM, BRASS, PLUM, PLUM])
    eye = forward(cylinder(9, 6, 14, BRASS) + cylinder(6.5, 6.6, 14, "ff3020!")).moved(18)
    return sphere(20, 14, CREAM) + hat.turned("x", 10) + eye


def turret_stand() -> Mesh:
    coat = [(0, -42), (15, -42), (16, -38), (12, -22), (14, -17), (0, -15)]
    leg = box(5, 5, 26, IRON, 1).turned("y", -42).moved(17, 0, -46)
    buttons = sum((sphere(2.2, 6, BRASS).moved(x, 0, z) for x, z in ((13, -25), (15, -33))), Mesh())
    return (
        lathe(coat, 14, [BRASS, BRASS, PLUM, BRASS, BRASS])
        + leg.turned("z", 60).around("z", 3)
        + buttons
    )


def launcher() -> Mesh:
    horn = [(46, 0), (46, 8), (30, 12), (24, 30), (34, 44), (30, 44), (18, 26), (0, 26)]
    return forward(lathe(horn, 16, [IRON, IRON, BRASS, BRASS, CREAM, IRON, "ffc060!"]))


def catcher() -> Mesh:
    dish = [(66, 0), (66, 8), (58, 16), (52, 16), (44, 8), (20, 6), (0, 6)]
    claw = box(8, 10, 34, BRASS, 2).turned("y", -24).moved(48, 0, 28)
    return forward(
        lathe(dish, 20, [IRON, CREAM, BRASS, IRON, IRON, "ffc060!"]) + claw.around("z", 4)
    )


def cage() -> Mesh:
    bar = box(100, 6, 6, BRASS).moved(0, 47, 47).around("x", 4)
    return bar + bar.turned("z", 90) + bar.turned("y", 90)


def doorway() -> Mesh:
    post = box(44, 18, 210, BRASS, 3).moved(0, 82, 0)
    return post.paired() + box(46, 196, 56, IRON, 4, BRASS).moved(0, 0, 126)


def leaf() -> Mesh:
    panels = box(20, 46, 70, "8c5434", 3, WOOD).moved(0, 38, -48)
    porthole = forward(cylinder(20, 20, 16, BRASS) + cylinder(15, 21, 16, "ffe8b0!")).moved(
        0, 38, 42
    )
    return box(14, 75, 200, WOOD, 2, BRASS).moved(0, 37.5, 0) + panels + porthole


def meshes() -> dict[str, Mesh]:
    cube = box(1, 1, 1, "ffffff").textured("glass")
    pad = cylinder(84, 4, 24, IRON) + torus(70, 4, 24, "fff0c0!").moved(z=1)
    return {
        "cube": cube,
        "top": replace(cube, faces=cube.faces[1:2]),
        "sides": replace(cube, faces=cube.faces[:1] + cube.faces[2:]),
        "opening": opening(),
        "rim_round": band(0.96, 1.08, "ffffff!"),
        "rim_toothed": band(0.96, 1.06, "ffffff!", teeth=0.1),
        "aura": band(0.8, 1.22, "ffffff").moved(0.4).textured("aura"),
        "gun": gun(),
        "gun_light": gun_light(),
        "inspector": inspector(),
        "turret_head": turret_head(),
        "turret_stand": turret_stand(),
        "turret_guns": forward(cylinder(4.5, 30, 8, IRON) + cylinder(6.5, 12, 8, BRASS).moved(z=-8))
        .moved(14, 24, 0)
        .paired(),
        "launcher": launcher(),
        "catcher": catcher(),
        "cage": cage(),
        "doorway": doorway(),
        "leaf": leaf(),
        "lock_shut": box(6, 30, 9, "ff4030!", 2),
        "lock_open": forward(torus(12, 3.5, 14, "70ff80!")),
        "pellet": sphere(11, 10, "ffffff!"),
        "pellet_ring": torus(22, 2, 16, "c0ffc8!"),
        "lift": pad.moved(z=-98) + pad.moved(z=110),
    }
