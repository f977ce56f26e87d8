"""What moves on a track: items, hazards and the crow; and the items' pictures."""

import numpy as np

from art.kart.karts import CREAM, DARK, LEAF, STEEL
from art.kit.arrays import Mask, Picture
from art.kit.canvas import blank, outlined, paint
from art.kit.colour import colour
from art.kit.mesh import Mesh, Triple, box, cylinder, facet, lathe, prism, sphere, torus
from art.kit.shapes import box as block
from art.kit.shapes import disc, ellipse, polygon
from art.kit.sprite import Sprite

GOLD, RED, BEAK = "ffd048", "e83838", "ff9820"


def ball(radius: float, ink: str, at: Triple, stretch: Triple = (1, 1, 1), sides: int = 6) -> Mesh:
    return sphere(radius, sides, ink).scaled(*stretch).moved(*at)


def spike(radius: float, length: float, ink: str) -> Mesh:
    return lathe([(radius, 0), (0, length)], 4, ink, smooth=False)


def eyes(at: Triple, size: float = 0.16) -> Mesh:
    white = box(size, size, size * 1.2, "ffffff!") + box(size, size / 2, size * 0.7, DARK).moved(
        size / 5
    )
    return white.moved(*at).paired()


def legs(spread: float, ink: str, xs: tuple[float, ...]) -> Mesh:
    return sum((box(0.18, 0.18, 0.6, ink).moved(x, spread, 0.3) for x in xs), Mesh()).paired()


def walkers() -> dict[str, Mesh]:
    """Each is 1 in radius, and stands on the origin."""
    wool = sphere(0.85, 8, ["d8d0c8", CREAM, "ffffff", "ffffff"], smooth=False).scaled(1.25)
    head = ball(0.4, "484050", (1.1, 0, 1.45), (1.2, 0.9, 1)) + eyes((1.38, 0.2, 1.58))
    ears = box(0.14, 1.2, 0.14, "484050").moved(1, 0, 1.62)
    neck = cylinder(0.2, 1.2, 5, "ffffff").moved(0.65, 0, 1.8) + ball(
        0.36, "ffffff", (0.72, 0, 2.5)
    )
    bill = spike(0.2, 0.55, BEAK).turned("y", 90)
    claw = ball(0.36, "ff6848", (0.7, 0.75, 1.05), (1, 0.7, 1.2)) + box(0.1, 0.1, 0.5, RED).moved(
        0.45, 0.25, 1.1
    )
    crab = (
        ball(0.85, RED, (0, 0, 0.6), (0.8, 1.15, 0.5), 8)
        + claw.paired()
        + eyes((0.45, 0.25, 1.4), 0.24)
    )
    coat = ball(0.85, "303858", (0, 0, 1.3), (1, 1, 1.55), 8) + ball(
        0.66, "ffffff", (0.32, 0, 1.1), (1, 1, 1.45)
    )
    return {
        "sheep": wool.moved(z=1.15) + head + ears + legs(0.35, DARK, (-0.5, 0.5)),
        "goose": ball(0.75, "ffffff", (0, 0, 1.05), (1.35, 1, 0.85))
        + neck
        + bill.moved(1, 0, 2.45)
        + eyes((0.88, 0.22, 2.62))
        + legs(0.3, BEAK, (0,)),
        "crab": (crab + legs(0.85, "b82828", (-0.3, 0.1))).turned("z", 90),
        "penguin": coat
        + bill.moved(0.62, 0, 1.95)
        + eyes((0.55, 0.22, 2.2))
        + legs(0.35, BEAK, (0.3,)),
    }


def rollers() -> dict[str, Mesh]:
    """Each is 1 in radius, and rolls about y."""
    half = [(0, 0.9), (0.4, 0.9), (0.7, 0.9), (1, 0.8), (1, 0.3)]
    drum = [(r, -z) for r, z in half] + half[::-1]

    def rolled(inks: list[str], middle: str) -> Mesh:
        mesh = lathe(drum, 9, [*inks, middle, *inks[::-1]], smooth=False)
        return (mesh + box(1.3, 0.16, 1.84, middle)).turned("x", 90)

    return {
        "bale": rolled(["c89030", "f8e080", "d8a840", "f0c858"], "b85830"),
        "barrel": rolled(["b87840", "a06030", DARK, "c88848"], RED),
        "rock": sphere(1.05, 7, ["884830", "c07850", "a86040"], smooth=False),
        "snowball": sphere(1.05, 8, ["b8d0f8", "ffffff!", "d8e8ff", "ffffff!"], smooth=False),
    }


def crate() -> Mesh:
    star = facet([(15.3, 0, -9), (15.3, 7, 0), (15.3, 0, 9), (15.3, -7, 0)], "ffffff!")
    return box(30, 30, 30, "ffa828!", 4, "a04820") + star.around("z", 4)


def wasp() -> Mesh:
    tail = [(0, -22), (5, -15), (8, -10), (9, -5), (7, 0), (3, 3)]
    body = lathe(tail, 6, [DARK, GOLD + "!", DARK, GOLD + "!", DARK]).turned("y", 70)
    return body + ball(7, DARK, (7, 0, 2)) + ball(3, "ff3828!", (11, 4, 4), sides=4).paired()


def crow() -> Mesh:
    body = ball(12, "383850", (0, 0, 0), (1.6, 1, 1)) + ball(8, "383850", (19, 0, 7))
    tail = prism([(-14, 3), (-38, 9), (-38, -9), (-14, -3)], 2, "282838")
    talons = box(2, 2, 22, BEAK).moved(0, 6, -19).paired()
    return (
        body
        + tail
        + talons
        + spike(4, 14, GOLD).turned("y", 95).moved(25, 0, 6)
        + eyes((23, 5, 10), 3)
    )


def meshes() -> dict[str, Mesh]:
    thorns = spike(4, 9, "f8f070!").moved(z=11).around("y", 6)
    pot = lathe([(7, 0), (12, 7), (9, 16), (11, 19), (0, 17)], 7, ["b85830", CREAM, "b85830", GOLD])
    cap = [(0.4, 0), (1, 0.05), (0.8, 0.2), (0.4, 0.3), (0, 0.32)]
    spots = cylinder(0.15, 0.1, 5, "ffffff!").turned("y", 14).moved(0.58, 0, 0.23).around("z", 5)
    stripes = (
        box(0.2, 14, 14, RED if step % 2 else CREAM).moved(0.1 + step / 5) for step in range(5)
    )
    sock = [(13, 0), (11, 20), (9, 40), (6, 60)]
    return (
        walkers()
        | rollers()
        | {
            "crate": crate(),
            "conker": sphere(13, 6, "a04820") + thorns + thorns.turned("z", 90),
            "honey": lathe([(30, 0), (24, 2.5), (0, 3)], 9, "ffb818!")
            + pot.turned("y", 50).moved(z=7),
            "wasp": wasp(),
            "crow": crow(),
            "wing": prism([(8, 0), (6, 26), (-6, 44), (-12, 22), (-8, 0)], 1.5, "ffffff"),
            "cloche": lathe(
                [(36, 0), (35, 26), (24, 46), (4, 55), (6, 61), (0, 64)], 10, "ffffff!"
            ),
            "boom": sum(stripes, Mesh()).moved(z=20),
            "hub": lathe(
                [(16, -10), (13, 32), (7, 34), (7, 46), (0, 50)],
                6,
                [STEEL, DARK, "ff8830!", "ff8830!"],
            ),
            "vent": lathe(
                [(1.35, -0.05), (1, 0.14), (0.8, 0.05), (0, 0.05)],
                9,
                ["f0e0b0", "e8a848", "38c8d8!"],
                smooth=False,
            ),
            "cap": lathe(cap, 10, [CREAM, RED, RED, RED]) + spots,
            "sock": lathe(sock, 6, [BEAK + "!", "ffffff!", BEAK + "!"]).turned("y", 90),
            "pole": cylinder(3, 130, 5, STEEL).moved(z=55),
            "trophy": lathe(
                [(0, 0), (12, 0), (10, 5), (3, 8), (3, 17), (13, 24), (16, 40), (0, 36)],
                10,
                "ffffff",
            )
            + torus(7, 1.6, 8, "ffffff", 3).turned("y", 90).moved(0, 17, 30).paired(),
            "step": box(76, 76, 60, "3868c8", 4, GOLD).moved(z=-30),
        }
    )


ICON = (48, 48)


def icon(*layers: tuple[Mask, str]) -> Sprite:
    picture: Picture = blank(ICON)
    for mask, ink in layers:
        paint(picture, mask, colour(ink))
    return Sprite([outlined(outlined(picture, colour("101828")), colour("ffffff"))], scale=1)


def icons() -> dict[str, Sprite]:
    pod = polygon(
        ICON,
        [(30, 10), (39, 15), (37, 27), (27, 38), (14, 43), (5, 41), (17, 33), (23, 22), (24, 13)],
    )
    angles = np.arange(20) * np.pi / 10
    reach = np.where(np.arange(20) % 2, 14, 21)
    husk = polygon(
        ICON, list(zip(24 + reach * np.cos(angles), 24 + reach * np.sin(angles), strict=True))
    )
    jar = ellipse(ICON, (17, 15), (24, 29))
    dome = ellipse(ICON, (18, 28), (24, 39)) & block(ICON, 0, 0, 48, 40)
    body = ellipse(ICON, (14, 9), (21, 31))
    return {
        "chilli": icon(
            (pod, RED),
            (polygon(ICON, [(28, 16), (30, 17), (27, 27), (22, 32)]), "ffb098"),
            (ellipse(ICON, (8, 4), (32, 12)) | block(ICON, 33, 4, 4, 8), LEAF),
        ),
        "conker": icon(
            (husk, "f8e860"),
            (disc(ICON, 14), "682810"),
            (disc(ICON, 12), "a04820"),
            (disc(ICON, 3.5, (20, 20)), "e0a070"),
        ),
        "honey": icon(
            (jar, "c06030"),
            (jar & block(ICON, 0, 27, 48, 8), CREAM),
            (
                block(ICON, 11, 9, 26, 9, 2)
                | block(ICON, 15, 14, 5, 13, 1)
                | block(ICON, 28, 14, 5, 9, 1),
                "ffc020",
            ),
        ),
        "cloche": icon(
            (dome | disc(ICON, 4, (24, 8)), "88e0f8"),
            (ellipse(ICON, (3, 8), (15, 26)), "ffffff"),
            (block(ICON, 4, 38, 40, 5, 1), "3890c8"),
        ),
        "wasp": icon(
            (ellipse(ICON, (6, 11), (21, 15)) | ellipse(ICON, (5, 9), (30, 16)), "c8f0ff"),
            (body, GOLD),
            (body & (block(ICON, 12, 0, 4, 48) | block(ICON, 21, 0, 4, 48)), DARK),
            (disc(ICON, 7, (37, 29)) | polygon(ICON, [(3, 34), (9, 29), (9, 35)]), DARK),
            (disc(ICON, 2.5, (39, 27)), "ff4838"),
        ),
    }
