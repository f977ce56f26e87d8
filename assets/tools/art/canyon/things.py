"""The plane, the blocks, the depot, and the sprites."""

import math

import numpy as np

from art.kit.arrays import Picture, cells, distance, fade, offsets
from art.kit.canvas import outlined, paint, stamp, stencil
from art.kit.colour import colour, ramp
from art.kit.mesh import Mesh, Triple, box, lathe, loft, prism, sphere, torus
from art.kit.shapes import line, polygon, rim
from art.kit.sprite import Sprite, cycle
from art.kit.texture import (
    FIRE,
    beam_sprite,
    blend,
    glow_sprite,
    grain,
    mist,
    puff_sprite,
    wave_sprite,
)

CREAM, TEAL, RED, DARK = "fff4dc", "18a0a8", "f04830", "283048"
FACE = (64, 64)


def section(x: float, wide: float, high: float, lift: float = 0) -> list[Triple]:
    turns = [math.tau * (step + 0.5) / 6 for step in range(6)]
    return [(x, wide * math.cos(a), lift + high * math.sin(a)) for a in turns]


def plane() -> Mesh:
    """A swift's scythe wings and forked tail."""
    hull = [
        (-13, 2, 1.8, 0.5),
        (-7, 4, 3.4, 0),
        (4, 4.6, 4, 0),
        (12, 3, 2.6, -0.6),
        (21, 0.2, 0.2, -1.4),
    ]
    body = loft([section(*ring) for ring in hull], [TEAL, CREAM, CREAM, RED])
    canopy = sphere(2.8, 8, "204070").scaled(2.1, 1, 1).moved(5, 0, 3)
    wing = prism([(-4, 3), (8, 3), (4, 11), (-4, 11)], 1.3, CREAM)
    wing += prism([(-4, 11), (4, 11), (0, 15), (-6, 15)], 1.1, TEAL)
    wing += prism([(-6, 15), (0, 15), (-12, 19)], 0.9, RED)
    pod = lathe([(0, -7), (1.7, -7), (2.3, -5), (2.3, 3), (0, 6)], 8, ["a0f8ff!", DARK, TEAL, DARK])
    tail = prism([(-12, 0), (-5, 0), (-15, 7), (-18, 8)], 0.8, RED).turned("x", 52).moved(0, 1.5, 1)
    return (
        body
        + canopy
        + (wing.turned("x", 7) + pod.turned("y", 90).moved(-3, 6.5, -1.2) + tail).paired()
    )


def balloon(silk: str) -> Mesh:
    bag = lathe(
        [(0, -70), (14, -66), (52, -10), (56, 20), (38, 52), (0, 64)],
        8,
        [DARK, silk, CREAM + "!", silk, silk],
    )
    return bag + box(20, 20, 16, "906038").moved(z=-92)


def depot() -> Mesh:
    """Lighthouses and balloons at the gate, and lamps that lead up to it."""
    shaft = [(46, -60), (42, 100), (38, 240), (34, 380), (30, 520), (46, 540), (46, 552)]
    top = [(26, 552), (26, 600), (44, 600), (0, 660)]
    paints = [RED, CREAM, RED, CREAM, DARK, DARK, DARK, "fff0a0!", DARK, TEAL]
    side = lathe(shaft + top, 10, paints).moved(0, 292)
    for step in range(1, 9):
        lamp = box(5, 5, 70, DARK).moved(z=-10) + sphere(11, 6, "fff0a0!").moved(z=30)
        side += lamp.moved(-150 * step, 262) + lamp.moved(150 * step, 262)
    mesh = side.paired()
    for step, silk in enumerate((RED, TEAL, "ffc020", "a060e0") * 2):
        mesh += balloon(silk + "!").moved(
            330 * step - 300, (-1) ** step * (210 - 18 * step), 680 + 50 * (step % 3)
        )
    for step in range(1, 5):
        mesh += torus(262, 4, 24, "70e8ff!", 4).turned("y", 90).moved(400 * step, 0, 250)
    return mesh


def gate() -> Mesh:
    bar = Mesh()
    for step in range(10):
        for row in range(2):
            tile = box(14, 56, 28, "ffffff" if (step + row) % 2 else DARK)
            bar += tile.moved(0, step * 56 - 252, 524 + row * 28)
    return depot() + bar + torus(236, 9, 32, "ffd850!").turned("y", 90).moved(z=250)


def meshes() -> dict[str, Mesh]:
    gem = lathe(
        [(0, -11), (9, 2), (6, 7), (0, 7)], 6, ["28e090", "90ffd0!", "e0fff0!"], smooth=False
    )
    return {
        "plane": plane(),
        "block": box(25, 25, 25, "ffffff").textured("block"),
        "gem": gem,
        "gate": gate(),
        "bolt": sphere(2.6, 6, "ffffc0!").scaled(6, 1, 1),
    }


def plate(colours: str, seed: int) -> Picture:
    x, y = offsets(FACE)
    edge = np.maximum(np.abs(x), np.abs(y))
    bevel = (edge > 26) * np.where(np.abs(x) > np.abs(y), -0.12 * np.sign(x), -0.28 * np.sign(y))
    bolts = np.hypot(np.abs(x) - 20, np.abs(y) - 20) < 2.6
    light = 0.5 + 0.3 * grain(FACE, (20, 20), seed) + bevel - 0.4 * bolts - 0.5 * (edge > 30.5)
    return blend(light, ramp(colours))


def explosive() -> Picture:
    picture = plate("400808 c01c14 f85830", 2)
    x, y = offsets(FACE)
    star = distance(FACE) < 14 + 6 * np.cos(8 * np.arctan2(y, x))
    paint(picture, star, colour("ffe040"))
    paint(picture, distance(FACE) < 6, colour("301010"))
    return picture


def textures() -> dict[str, Picture]:
    return {"block": plate("30384c 94a4bc f0f4fc", 1), "explosive": explosive()}


def shield(fill: str, edge: str) -> Sprite:
    shape = polygon(
        (20, 22), [(10, 1), (18, 4), (17, 13), (10, 20), (9, 20), (2, 13), (1, 4), (9, 1)]
    )
    picture = stencil(shape, colour(fill))
    paint(picture, shape & (offsets((20, 22))[0] > 0), colour("00204040"))
    paint(picture, rim(shape), colour(edge))
    return Sprite([outlined(picture, colour("101828"))])


def chip() -> Sprite:
    def draw(phase: float) -> Picture:
        turns = [math.tau * (phase + step) for step in (0, 0.3, 0.62)]
        shape = polygon((12, 12), [(6 + 5.5 * math.cos(a), 6 + 4.5 * math.sin(a)) for a in turns])
        return stencil(shape, colour("c8d4e8" if phase < 0.5 else "7888a8"))

    return Sprite(cycle(6, draw), 3, scale=1)


def sight() -> Sprite:
    x, y = offsets((48, 32))
    corners = (np.abs(x) > 13) & (np.abs(y) > 6) & ((np.abs(x) > 20) | (np.abs(y) > 12))
    picture = stencil(corners & (np.abs(x) < 23) & (np.abs(y) < 15), colour("ffffff"))
    stamp(picture, mist(fade(distance((48, 32)), 3, 2)))
    return Sprite([outlined(picture, colour("101828"))], scale=1)


def flag() -> Sprite:
    x, y = cells((16, 16))
    cloth = (x > 1) & (x < 14) & (y > 0) & (y < 10)
    picture = stencil(cloth | ((x == 1) & (y > 0) & (y < 15)), colour(CREAM))
    paint(picture, cloth & (((x - 2) // 3 + (y - 1) // 3) % 2 == 0), colour(DARK))
    return Sprite([outlined(picture, colour("101828"))])


def letter() -> Sprite:
    size = (15, 11)
    picture = stencil(polygon(size, [(1, 1), (13, 1), (13, 9), (1, 9)]), colour(CREAM))
    paint(picture, line(size, [(1, 1), (7, 6), (13, 1)]), colour(RED))
    return Sprite([outlined(picture, colour("101828"))])


def sprites() -> dict[str, Sprite]:
    return {
        "glow": glow_sprite(),
        "beam": beam_sprite(),
        "wave": wave_sprite(),
        "fire": puff_sprite(FIRE, 3),
        "chip": chip(),
        "sight": sight(),
        "flag": flag(),
        "letter": letter(),
        "shield": shield("48d8f0", "e8ffff"),
        "shield_lost": shield("20284080", "687898"),
    }
