"""The second edition's scenery, ground and water."""

import numpy as np

from art.kart.country import CREAM, DARK, RED, SIZE, lump, soil, trunk
from art.kit.arrays import Picture, cells, fade
from art.kit.colour import ramp
from art.kit.mesh import Face, Mesh, box, cylinder, facet, lathe, prism
from art.kit.noise import dice
from art.kit.texture import blend, cloud_bank, grain

SMALL = (64, 64)
# Times that the sea's texture repeats across its mesh, as render/games/kart/features.c expects.
SEA_REPEATS = 32


def frond(length: float, width: float, ink: str) -> Mesh:
    """It arches along +x, and is seen from both sides."""
    ridge = [(0, 0, 0), (length / 2, 0, length / 6), (length, 0, -length / 4)]
    edge = (length / 2, width, 0)
    half = facet([ridge[0], ridge[1], edge], ink) + facet([ridge[1], ridge[2], edge], ink)
    under = facet([ridge[0], edge, ridge[2]], "287838")
    return (half + under).paired()


def gabled(length: float, width: float, height: float, wall: str, roof: str) -> Mesh:
    gable = prism([(-width * 0.56, 0), (width * 0.56, 0), (0, width * 0.42)], length * 1.06, roof)
    return box(length, width, height + 60, wall).moved(z=height / 2 - 30) + gable.turned(
        "x", 90
    ).turned("z", 90).moved(z=height)


def barn() -> Mesh:
    brace = box(6, 130, 10, CREAM).turned("x", 42)
    door = box(4, 110, 100, "782020") + brace.paired()
    return gabled(300, 220, 130, "c83830", "585868") + door.moved(150, 0, 50)


def windmill() -> Mesh:
    tower = lathe([(80, -40), (52, 240), (64, 240), (0, 320)], 8, [CREAM, DARK, RED], smooth=False)
    sail = box(6, 8, 200, "80583c").moved(z=100) + box(3, 50, 150, "ffffff").moved(0, 28, 125)
    return tower + sail.turned("x", 25).around("x", 4).moved(76, 0, 240)


def lighthouse() -> Mesh:
    bands = [(70 - 7 * step, 90 * step - 20) for step in range(5)]
    top = [(60, 345), (32, 350), (32, 400), (46, 400), (0, 450)]
    return lathe(bands + top, 10, [RED, CREAM, RED, CREAM, DARK, DARK, "fff0a0!", DARK, RED])


def works() -> Mesh:
    shed = gabled(620, 220, 190, "a85848", "485068")
    windows = sum(
        (box(56, 664, 70, "ffd878!").moved(x, 0, 110) for x in (-220, -75, 75, 220)), Mesh()
    )
    ends = sum((box(624, 90, 70, "ffd878!").moved(0, y, 110) for y in (-220, 0, 220)), Mesh())
    stack = lathe(
        [(44, 0), (34, 440), (33, 480), (31, 540), (0, 540)], 8, ["884038", CREAM, RED, DARK]
    )
    return shed + (shed.moved(y=220) + stack.moved(180, 130)).paired() + windows + ends


def tins() -> Mesh:
    def tin(label: str) -> Mesh:
        profile = [(24, -8), (24, 8), (24, 46), (24, 54), (0, 54)]
        return lathe(profile, 7, ["c8d0dc", label, "c8d0dc", "e8f0f8"])

    return tin(RED) + tin("48b040").turned("z", 20).moved(5, 3, 60)


def stalk() -> Mesh:
    plant = Mesh()
    for step in range(7):
        piece = lathe([(52 - 6 * step, 0), (46 - 6 * step, 170)], 6, ("48b040", "60c848")[step % 2])
        leaf = frond(300 - 24 * step, 80 - 6 * step, "70d850").moved(z=150)
        plant += (piece.turned("y", 6) + leaf).turned("z", 137 * step).moved(z=160 * step)
    return plant


def meshes() -> dict[str, Mesh]:
    fronds = frond(84, 22, "48b848").around("z", 6).moved(22, 0, 156)
    shade = lathe(
        [(0, 74), (46, 70), (30, 84), (0, 94)], 8, ["d8d0c8", "38b8e8", CREAM], smooth=False
    )
    cap = [(10, 58), (48, 54), (40, 76), (20, 90), (0, 94)]
    square = np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)], dtype=float)
    sea = Face(square - (0.5, 0.5, 0), "ffffff", uvs=square[:, :2] * SEA_REPEATS)
    return {
        "poplar": trunk(8, 40)
        + lathe(
            [(0, 26), (34, 56), (30, 130), (0, 215)],
            6,
            ["287040", "409848", "78c058"],
            smooth=False,
        ),
        "maple": trunk(10, 70)
        + lump(50, ["b03020", "e86020", "ffa830"], (0, 0, 104))
        + lathe([(0, 56), (34, 80), (0, 116)], 5, ["c87018", "f8c038"], smooth=False).moved(
            -30, 20
        ),
        "palm": trunk(9, 160, "b08858").turned("y", 8) + fronds,
        "parasol": trunk(2.5, 76, CREAM) + shade,
        "toadstool": trunk(12, 60, CREAM)
        + lathe(cap, 7, ["e8d0b8", "b858e8", "d888f8", "ffffff"], smooth=False),
        "tins": tins(),
        "silo": cylinder(30, 200, 7, "a8b8c8").moved(z=85)
        + lathe([(35, 185), (0, 220)], 7, "38a098"),
        "barn": barn(),
        "windmill": windmill(),
        "lighthouse": lighthouse(),
        "works": works(),
        "stalk": stalk(),
        "sea": Mesh((sea,), "water"),
    }


def paving(colours: str, size: tuple[int, int], stagger: int, seed: int) -> Picture:
    """Rows of stones or boards of a size, each of its own shade."""
    x, y = (axis.astype(int) for axis in cells(SIZE))
    row = y // size[1]
    x = (x + row % 2 * stagger) % SIZE[0]
    shades = dice(seed).rand(SIZE[1], SIZE[0])[row, x // size[0]]
    joint = np.minimum(x % size[0], y % size[1]) < 1
    light = 0.35 + 0.35 * shades + 0.3 * grain(SIZE, (size[0] / 2, 4), seed)
    return blend(np.round(np.where(joint, 0, light) * 14) / 14, ramp(colours))


def ripples(colours: str, seed: int) -> Picture:
    swell = grain(SIZE, (44, 30), seed, 0.9)
    crests = fade(np.abs(swell - 0.5), 0.06, 0)
    return blend(np.round((0.55 * swell + 0.45 * crests) * 16) / 16, ramp(colours))


def textures() -> dict[str, Picture]:
    # Coarser steps take half the room, and do not show.
    steps = np.array([7, 7, 7, 31], dtype=np.uint8)
    sky = cloud_bank(ramp("c8d0f0 f8f4ff ffffff"), 0.5, 71)
    return {
        "clover": soil("308848 48b058 88d878", "ffffff", (36, 36), 11),
        "stubble": soil("887830 b8a040 e0c860", "d85020", (60, 24), 13),
        "mud": blend(grain(SMALL, (20, 20), 15), ramp("402818 684028 906038")),
        "ice": ripples("88c8f8 b8e8ff ffffff", 17),
        "water": ripples("1878c8 30b0e0 58d0e8 e0ffff", 19),
        "clouds": blend(
            np.round(grain(SIZE, (70, 70), 21, 1.0) * 24) / 24, ramp("d8b8e0 fff0f0 ffffff")
        ),
        "cobbles": paving("787878 b8b8b8 e8e8e8", (32, 16), 16, 23),
        "planks": paving("585050 a8a098 e0d8d0", (128, 16), 64, 25),
        "slabs": paving("484850 808088 a8a8a8", (64, 64), 0, 27),
        "open": np.asarray((sky | steps) * (sky[..., 3:] > 31)),
    }
