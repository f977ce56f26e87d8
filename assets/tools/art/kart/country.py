"""What stands beside a track, the ground, and the skies."""

import numpy as np

from art.kit.arrays import Picture, cells, fade
from art.kit.canvas import stamp
from art.kit.colour import colour, ramp
from art.kit.mesh import Mesh, Triple, box, cylinder, facet, lathe, prism, sphere
from art.kit.noise import dice
from art.kit.texture import add_ridge, blend, cloud_bank, grain, mist

SIZE = (128, 128)
BARK, CREAM, RED, DARK = "80583c", "fff6e4", "e83838", "2c2c38"


def trunk(radius: float, height: float, paint: str = BARK) -> Mesh:
    return lathe([(radius * 1.4, -12), (radius * 0.8, height)], 5, paint)


def lump(radius: float, paints: list[str], at: Triple) -> Mesh:
    shade, middle, light = paints
    ball = sphere(radius, 8, [shade, middle, middle, light], smooth=False)
    return ball.turned("y", 14).turned("z", radius * 9).moved(*at)


def fruit_tree(paints: list[str], fruit: str) -> Mesh:
    crown = lump(52, paints, (0, 0, 104)) + sphere(34, 6, paints, smooth=False).moved(30, 22, 82)
    apples = sphere(7, 4, fruit).moved(47, 0, 116)
    return trunk(10, 70) + crown + apples.around("z", 3)


def pine() -> Mesh:
    tree = trunk(8, 40)
    for radius, low in ((54, 30), (42, 74), (28, 116)):
        tier = [(0, low), (radius, low), (radius * 0.72, low + 20), (0, low + 72)]
        tree += lathe(tier, 6, ["143c48", "20706c", "f0f8ff"], smooth=False).turned("z", low)
    return tree


def cactus() -> Mesh:
    def limb(radius: float, low: float, high: float) -> Mesh:
        return lathe([(0, low), (radius, low + 6), (radius, high - 8), (0, high)], 6, "48a058")

    arm = limb(8, 0, 30).turned("x", -90) + limb(8, -8, 44).moved(y=27)
    return limb(13, -14, 128) + arm.moved(z=52) + arm.scaled(y=-1).moved(z=70)


def hoodoo() -> Mesh:
    profile = [(32, -14), (23, 40), (28, 52), (16, 110), (22, 140), (42, 156), (36, 180), (0, 186)]
    paints = ["b85838", "f0b880", "c86840", "e09058", "984830", "d07848", "f0b880"]
    return lathe(profile, 6, paints, smooth=False)


def lantern() -> Mesh:
    glass = lathe(
        [(0, 92), (9, 94), (14, 118), (19, 118), (0, 134)], 5, [DARK, "ffd878!", DARK, RED]
    )
    return trunk(4, 94, DARK) + glass + lump(17, ["f0f8ff"] * 3, (0, 0, 0))


def crystal() -> Mesh:
    spike = lathe([(9, -10), (14, 56), (0, 84)], 5, ["58a8f0", "b0f4ff!"], smooth=False)
    return spike + spike.scaled(0.7, 0.7, 0.6).turned("y", 30).around("z", 3)


def tent() -> Mesh:
    cloth = lathe([(34, -10), (34, 44), (44, 42), (14, 72), (0, 98)], 10, CREAM, smooth=False)
    striped = cloth.repainted(
        lambda face: (
            RED if np.arctan2(*face.points.mean(axis=0)[1::-1]) // (np.pi / 5) % 2 else CREAM
        )
    )
    flag = prism([(0, 0), (24, 7), (0, 14)], 1, "ffd048").turned("x", 90).moved(z=96)
    return striped + flag


def fan() -> Mesh:
    """A sprout, white to be tinted."""
    body = lathe([(5, 0), (10, 9), (7, 20), (0, 25)], 6, "ffffff")
    eye = prism([(-1, -1), (1, -1), (0, 2)], 4, DARK).moved(8, 3, 15)
    shoot = lathe([(0, 0), (3, 8), (0, 14)], 3, "90f070").turned("x", 25).moved(z=23)
    return body + (eye + shoot).paired()


def banner() -> Mesh:
    """One unit wide, to be stretched from post to post."""
    mesh = box(14, 1, 5, RED).moved(z=124) + box(14, 1, 5, RED).moved(z=165)
    for step in range(20):
        for row in range(2):
            corners = [(4, -1 / 40, -9), (4, 1 / 40, -9), (4, 1 / 40, 9), (4, -1 / 40, 9)]
            tile = facet(corners, CREAM + "!" if (step + row) % 2 else DARK)
            mesh += (tile + tile.scaled(x=-1)).moved(0, (step - 9.5) / 20, 135.5 + 18 * row)
    return mesh


def post() -> Mesh:
    profile = [(13, -30), (13, 16), *((8, z) for z in range(20, 181, 32)), (15, 190), (0, 206)]
    return lathe(profile, 8, [DARK, DARK, RED, CREAM, RED, CREAM, RED, "ffd048", "ffd048"])


def chevron() -> Mesh:
    return prism([(12, 0), (-6, 30), (-18, 30), (0, 0)], 1, "ffffff!").paired()


def meshes() -> dict[str, Mesh]:
    straw = lathe([(24, -10), (27, 16), (19, 42), (0, 58)], 7, ["d8a840", "f0c858", "f8e080"])
    return {
        "apple_tree": fruit_tree(["2c8838", "48b040", "88d850"], "f03030"),
        "blossom": fruit_tree(["e078a0", "ffa8c8", "ffe0ec"], "ffffff"),
        "haystack": straw,
        "cactus": cactus(),
        "hoodoo": hoodoo(),
        "boulder": lump(28, ["985038", "c07850", "e0a878"], (0, 0, 8)),
        "pine": pine(),
        "lantern": lantern(),
        "crystal": crystal(),
        "tent": tent(),
        "fan": fan(),
        "banner": banner(),
        "post": post(),
        "signal": cylinder(11, 12, 10, "ffffff!").turned("y", 90),
        "chevron": chevron(),
    }


def soil(colours: str, fleck: str, feature: tuple[float, float], seed: int) -> Picture:
    light = 0.65 * grain(SIZE, feature, seed, 1.2) + 0.35 * grain(SIZE, (3, 3), seed + 1)
    picture = blend(light, ramp(colours))
    picture[dice(seed).rand(*SIZE) > 0.996] = colour(fleck)
    return picture


def stripes(dark: str, light: str, pointed: bool) -> Picture:
    x, y = cells((64, 64))
    across = x + (np.abs(y - 32) if pointed else y)
    return blend(fade(np.abs(across % 64 - 32), 16.7, 15.3), ramp(f"{dark} {light}"))


def panorama(clouds: str, cover: float, far: str, near: str, seed: int) -> Picture:
    sky = cloud_bank(ramp(clouds), cover, seed)
    add_ridge(sky, 0.3, ramp(far), seed + 1)
    add_ridge(sky, 0.17, ramp(near), seed + 3)
    # Coarser steps take half the room, and do not show.
    steps = np.array([7, 7, 7, 31], dtype=np.uint8)
    return np.asarray((sky | steps) * (sky[..., 3:] > 31))


def night() -> Picture:
    sky = panorama("000000 000000", 0, "304078 4c64a8 d0e0ff", "304078 28386c 6880c0", 61)
    shape = (sky.shape[1], sky.shape[0])
    above = 150 + 90 * (grain((shape[0], 1), (240, 1), 8, 0.8) - 0.5) - cells(shape)[1]
    folds = grain((shape[0], 1), (14, 1), 9, 1.0)
    curtain = np.rint(fade(above, -8, 2) * fade(above, 80, 0) ** 2 * (0.3 + 0.6 * folds) * 40) / 40
    lights = mist(curtain, colour("60ffc0"))
    lights[dice(3).rand(*above.shape) > 0.9985] = colour("ffffffe0")
    stamp(lights, sky)
    return lights


def textures() -> dict[str, Picture]:
    return {
        "grass": soil("3c8c30 60b83c 98d858", "fff8c0", (50, 50), 1),
        "sand": soil("c88850 e8b070 f8d898", "a06040", (140, 16), 3),
        "snow": soil("a8c0e8 e0ecff ffffff", "ffffff", (70, 40), 5),
        "road": soil("8c8c8c a8a8a8 c4c4c4", "d0d0d0", (12, 12), 7),
        "ramp": stripes("383440", "ffd040", pointed=False),
        "bend": stripes("d82830", "ffffff", pointed=True),
        "noon": panorama("b8d0f0 f0f6ff ffffff", 0.56, "c8e4f0 90b8dc e0f0ff", "b8e0dc 70b898", 41),
        "sunset": panorama(
            "b06088 ff9878 ffe0a0", 0.46, "f8b888 c07890 e89088", "f0a878 a85868", 51
        ),
        "aurora": night(),
    }
