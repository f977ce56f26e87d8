"""The walls, the river and the sky. A stretch of wall is 500 long, and all have the same ends."""

import numpy as np

from art.kit.arrays import Picture, cells, fade
from art.kit.canvas import stamp
from art.kit.colour import colour, ramp
from art.kit.mesh import Mesh, facet, loft, sphere
from art.kit.noise import dice
from art.kit.texture import add_ridge, blend, cloud_bank, grain, mist

SIZE = (256, 256)
LENGTH = 500
COLUMNS = 5
# From the river up: the least distance from the middle, the height, and the paint above it.
STRATA = (
    (140, -62, "b0a89c"),
    (215, -26, "fff4e0"),
    (272, -8, "c8c0c0"),
    (275, 110, "ffffff"),
    (305, 135, "d8ccc8"),
    (290, 270, "fff8f0"),
    (335, 300, "c8b8b8"),
    (325, 430, "ffffff"),
    (385, 470, "e8dcd4"),
    (400, 590, "fff8e8"),
    (560, 640, "fff8e8"),
    (1100, 600, ""),
)


def cliff(seed: int) -> Mesh:
    nudges = dice(seed).rand(COLUMNS + 1, len(STRATA), 3)
    nudges[0] = nudges[-1] = dice(0).rand(len(STRATA), 3)
    points = np.zeros_like(nudges)
    for column in range(COLUMNS + 1):
        inner = 0 < column < COLUMNS
        buttress = dice(seed + column).rand() * inner
        for row, (out, up, _) in enumerate(STRATA):
            x, y, z = nudges[column, row]
            points[column, row] = (
                LENGTH * (column / COLUMNS - 0.5) + (x - 0.5) * 60 * inner,
                out + y * 30 + buttress * 9 * row,
                up + (z - 0.5) * min(6 * row + 6, 44) + (row > 8) * buttress * 90,
            )
    mesh = Mesh()
    for column in range(COLUMNS):
        for row, (_, _, paint) in enumerate(STRATA[:-1]):
            a, b = points[column, row], points[column + 1, row]
            c, d = points[column + 1, row + 1], points[column, row + 1]
            mesh += facet(np.array([a, b, c]), paint) + facet(np.array([a, c, d]), paint)
    random = dice(seed + 50)
    for _ in range(3):
        boulder = sphere(random.uniform(14, 30), 6, "e0d8d0", smooth=False).scaled(1.4, 1, 0.8)
        mesh += boulder.turned("z", random.uniform(0, 90)).moved(
            random.uniform(-220, 220), random.uniform(150, 235), -38
        )
    return mesh


def arch() -> Mesh:
    """A span of rock, clear above the highest that the plane and its camera go."""
    random = dice(70)
    rings = []
    for step in range(9):
        y = 110.0 * (step - 4)
        wide, low = 40 + abs(y) / 7, 600 - (y / 440) ** 2 * 170
        high = 680 - (y / 440) ** 4 * 150 + random.uniform(0, 30)
        wide += random.uniform(0, 16)
        corners = [(-0.6, low), (-1, (low + high) / 2), (-0.5, high), (0.7, high), (1, low + 20)]
        rings.append([(x * wide, y, z) for x, z in corners])
    return loft(rings, "fff4e8")


def meshes() -> dict[str, Mesh]:
    walls = {
        f"wall_{n + 1}": cliff(10 * n + 10) + cliff(10 * n + 110).scaled(y=-1) for n in range(4)
    }
    walls["wall_5"] = walls["wall_2"] + arch()
    half = LENGTH / 2 + 40  # They overlap, so that a bend opens no gap.
    river = facet([(-half, -240, 0), (half, -240, 0), (half, 240, 0), (-half, 240, 0)], "ffffff")
    return walls | {"river": river}


def rock(colours: str, seed: int) -> Picture:
    layers = grain(SIZE, (900, 22), seed, 1.3)
    cracks = fade(np.abs(grain(SIZE, (50, 160), seed + 1, 1.0) - 0.5), 0.012, 0)
    return blend(
        0.7 * layers + 0.35 * grain(SIZE, (30, 20), seed + 2, 2.2) - 0.2 * cracks, ramp(colours)
    )


def water(colours: str, foam: str, seed: int) -> Picture:
    swell = grain(SIZE, (110, 40), seed, 0.9)
    picture = blend(swell, ramp(colours))
    veins = fade(np.abs(grain(SIZE, (90, 44), seed + 1, 0.8) - 0.5), 0.035, 0)
    stamp(picture, mist(veins * swell, colour(foam)))
    return picture


def night_sky() -> Picture:
    sky = cloud_bank(ramp("2a1030 6a2038 e06030"), 0.62, 33)
    x, y = cells((sky.shape[1], sky.shape[0]))
    stars = (dice(5).rand(*x.shape) > 0.998) & (y < 170) & (sky[..., 3] < 40)
    sky[stars] = colour("ffe8d0d0")
    return sky


def textures() -> dict[str, Picture]:
    dawn = cloud_bank(ramp("e8a8a0 ffe0c8 fffaf0"), 0.58, 31)
    frost = cloud_bank(ramp("98b0d0 e0ecf8 ffffff"), 0.66, 32)
    add_ridge(frost, 0.2, ramp("d0e4f4 a8c4e4 ffffff"), 4)
    return {
        "sandstone": rock("8a3c24 c8683a e8a060 f8d8a0", 1),
        "ice": rock("3868a8 70a8d8 c0e4f4 ffffff", 5),
        "basalt": rock("241c2c 483848 705460 a07868", 9),
        "moss": rock("1c3420 386030 68903c b0c070", 13),
        "chalk": rock("988870 c8bca0 f0e8d0 fffff4", 15),
        "slate": rock("28203c 483c68 706090 a898c0", 17),
        "river": water("14707c 28a0a0 60ccb8", "e8fff8", 21),
        "meltwater": water("102c60 1c4c90 4088c0", "e0f4ff", 23),
        "lava": water("601008 d83808 ff9018", "fff090", 25),
        "dawn": dawn,
        "frost": frost,
        "night": night_sky(),
    }
