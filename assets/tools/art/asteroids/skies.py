"""The backdrops."""

import math
from dataclasses import dataclass

import numpy as np

from art.asteroids.planets import Eclipse, GasGiant, Moon, RingedGiant, Sun, World
from art.kit.arrays import Field, Picture, fade, offsets
from art.kit.canvas import cut, dot, stamp
from art.kit.colour import Ramp, ramp, stretch, translucent
from art.kit.noise import clouds, dice
from art.kit.shading import lookup, quantise
from art.kit.sprite import Sprite

SCREEN = (512, 384)
STEPS = 10
DUST = ramp("c8beff24 c8beff38 c8beff5c")
ICE = ramp("0a0a22 161c44 24346a 40608c")
LILAC = ramp("0c0822 281c54 54388c 9a6cc0")
ROSE = ramp("0c061a 2a1240 54225c 8c4478")
SEA = ramp("050c1e 0c2444 16486c 38809c")
ASH = ramp("0a0816 221e38 443c5c 7c7094")
EMBER = ramp("16040e 400c22 80182c c43c38")
CORONA = ramp("040208 400c30 b01c50 ff8c9c")


@dataclass(frozen=True)
class Sky:
    seed: int
    main: Ramp
    accent: Ramp
    slant: float  # radians: the direction in which the nebula runs
    swirl: float
    bodies: tuple[World, ...]


SKIES = (
    Sky(
        11,
        ramp("08071c 141444 2c2470 5c3c9c"),
        ramp("08071c 1e1040 501c68 98348c"),
        -0.55,
        1.0,
        (RingedGiant((396, 282), 50, LILAC, 4), Moon((84, 78), 13, ICE, 2)),
    ),
    Sky(
        23,
        ramp("050a1c 0a1e40 123c60 206c84"),
        ramp("050a1c 141848 2c2c78 5048a4"),
        0.45,
        1.2,
        (World((56, 392), 138, SEA, 7, (0.62, -0.7, 0.35)), Moon((420, 84), 19, ICE, 5)),
    ),
    Sky(
        37,
        ramp("0b061c 260e40 561660 92287c"),
        ramp("0b061c 18144c 282c7c 4054a8"),
        0.9,
        1.5,
        (GasGiant((446, 66), 88, ROSE, 12, (-0.8, 0.3, 0.5)), Moon((330, 128), 10, ASH, 3)),
    ),
    Sky(
        41,
        ramp("050a14 0c202c 163e40 2c6650"),
        ramp("050a14 181434 38205c 643484"),
        -0.2,
        1.9,
        (Moon((104, 104), 62, ASH, 8, (0.75, 0.35, 0.5)), Moon((430, 306), 12, ICE, 6)),
    ),
    Sky(
        59,
        ramp("0c0512 280a28 501238 842440"),
        ramp("0c0512 1c0c34 381458 5c2078"),
        0.6,
        2.1,
        (Sun((486, 372), 122, EMBER, 3), World((96, 92), 22, ROSE, 9, (0.75, 0.6, 0.25))),
    ),
    Sky(
        67,
        ramp("05030c 1e061e 480a2c 801434"),
        ramp("05030c 120828 2a0e4c 501870"),
        -0.8,
        2.8,
        (Eclipse((352, 122), 50, CORONA, 6),),
    ),
    Sky(
        73,
        ramp("0c0810 241414 442818 6c4824"),
        ramp("0c0810 1c1428 342040 54345c"),
        0.15,
        0.8,
        (Moon((430, 350), 104, ASH, 11, (-0.6, -0.6, 0.4)), Moon((96, 110), 16, ASH, 13)),
    ),
    Sky(
        83,
        ramp("040814 0c1430 182858 2c4488"),
        ramp("040814 0c1c28 143848 205c64"),
        -1.1,
        1.4,
        (RingedGiant((120, 270), 38, SEA, 9), Moon((440, 96), 26, ICE, 14)),
    ),
    Sky(
        97,
        ramp("06040c 180a20 34103c 5c1858"),
        ramp("06040c 200a10 44141c 702820"),
        1.3,
        2.5,
        (GasGiant((70, 40), 120, EMBER, 5, (0.7, 0.5, 0.3)),),
    ),
)


def _gas(sky: Sky) -> tuple[Field, Field]:
    """The nebula's brightness, and where its second colour takes over."""
    x, y = offsets(SCREEN)
    u, v = x / 130, y / 130
    u, v = (
        u + sky.swirl * 0.6 * (clouds(u, v, sky.seed + 10) - 0.5),
        v + sky.swirl * 0.6 * (clouds(u, v, sky.seed + 20) - 0.5),
    )
    across = v * math.cos(sky.slant) - u * math.sin(sky.slant)
    band = np.exp(-((across / 0.85) ** 2))
    light = 0.07 + (0.18 + 0.72 * band) * fade(clouds(u * 1.3, v * 1.3, sky.seed, 5), 0.2, 0.75)
    # Banks of dust in front, with a lit upper edge, give the gas depth and a drawn contour.
    for layer, cover in enumerate((0.6, 0.68)):
        dust, above = (
            clouds(u * 1.7, (v - rise) * 2.1, sky.seed + 30 + layer * 7, 5) + 0.16 * np.abs(across)
            for rise in (0, 0.035)
        )
        edge = fade(dust - above, 0, 0.05) * fade(dust, cover + 0.09, cover) * (0.3 + band)
        bank = light * (0.75 - 0.3 * fade(dust, cover, cover + 0.12)) + 0.27 * edge
        light = np.where(dust > cover, bank, light)
    return light, fade(across + 1.6 * (clouds(u, v, sky.seed + 50) - 0.5), -0.5, 0.5)


def _paint(sky: Sky) -> Picture:
    light, accent = _gas(sky)
    steps, hue = quantise(light * (STEPS - 1), 0.6), quantise(accent * 3, 0.75)
    picture = lookup(steps, stretch(sky.main, STEPS))
    for share in (1, 2, 3):
        tint = tuple(translucent(tone, share / 3) for tone in stretch(sky.accent, STEPS))
        stamp(picture, cut(lookup(steps, tint), hue == share))
    random = dice(sky.seed)
    for _ in range(1100):
        x, y = random.randint(SCREEN[0]), random.randint(SCREEN[1])
        if random.rand() < 0.12 + light[y, x]:
            dot(picture, x, y, DUST[random.randint(len(DUST))])
    for body in sky.bodies:
        body.draw(picture)
    return picture


def sprites() -> dict[str, Sprite]:
    return {f"sky_{number}": Sprite([_paint(sky)]) for number, sky in enumerate(SKIES, 1)}
