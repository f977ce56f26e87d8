"""Sprites, skies, and the fine grain of each kind of ground."""

import numpy as np

from art.kit.arrays import Picture, cells, distance, fade
from art.kit.canvas import blank, outlined, paint, stencil
from art.kit.colour import colour, ramp
from art.kit.shapes import box, disc, polygon, rim
from art.kit.sprite import Sprite, cycle
from art.kit.texture import (
    FIRE,
    add_ridge,
    blend,
    cloud_bank,
    glow_sprite,
    grain,
    mist,
    puff_sprite,
    wave_sprite,
)

WHITE, INK = colour("ffffff"), colour("14161c")
GROUND = (128, 128)


def ground(kind: str) -> Picture:
    """Pale, since the level's tint map gives the colour."""
    x, y = cells(GROUND)
    patches, speckle = grain(GROUND, (40, 40), 3), grain(GROUND, (3, 3), 4, 1.0)
    if kind == "grass":
        field = 0.45 * patches + 0.55 * speckle
        return blend(fade(field, 0.2, 0.8), ramp("aab8a8 dce0cc ffffe8"))
    if kind == "peat":
        cracks = fade(np.abs(grain(GROUND, (26, 26), 12, 1.0) - 0.5), 0, 0.09)
        return blend(0.35 * cracks + 0.25 * patches + 0.4 * speckle, ramp("908894 d4ccd4 fff8f8"))
    ripples = np.sin((x * 5 + y * 2) * np.pi / 64 + 9 * grain(GROUND, (90, 90), 6, 1.0))
    if kind == "sand":
        return blend(0.2 + 0.14 * ripples + 0.6 * speckle, ramp("c8b4a8 ece4d8 fffff8"))
    return blend(0.07 * ripples + 0.6 * patches + 0.5 * speckle, ramp("bcc8e0 e8eef8 ffffff"))


def ripples() -> Picture:
    crests = np.abs(grain(GROUND, (34, 34), 9, 1.0) - 0.5)
    return blend(fade(crests, 0.2, 0) ** 3, ramp("98bcd8 b0d0e4 f0f8ff"))


def skies() -> dict[str, Picture]:
    looks = {
        "downs": ("a8bcd8 ffffff", 0.5, "b4d0e4 88aac4 a0c0cc"),
        "dunes": ("b0688c ffd0a0", 0.42, "f0b888 b87868 d89070"),
        "keep": ("585888 f0b8b8", 0.52, "a8a0c8 7878a8 f0dcf0"),
        "moor": ("24244c 585080", 0.2, "483860 242040 383058"),
    }
    panoramas = {}
    for seed, (name, (clouds, cover, peaks)) in enumerate(looks.items()):
        panorama = cloud_bank(ramp(clouds), cover, 20 + seed)
        add_ridge(panorama, 0.19, ramp(peaks), 30 + seed)
        # Six bits to a channel make the file much smaller.
        panoramas[f"sky_{name}"] = np.where(panorama > 0, panorama | 3, 0).astype(np.uint8)
    return panoramas


def chunk() -> Sprite:
    def draw(phase: float) -> Picture:
        turns = (phase + np.array([0, 0.3, 0.5, 0.8])) * 2 * np.pi
        corners = [(6 + 5 * np.cos(turn), 6 + 4 * np.sin(turn)) for turn in turns]
        return stencil(polygon((12, 12), corners), WHITE)

    return Sprite(cycle(6, draw), 3, scale=1)


def smoke(frame_ticks: int) -> Sprite:
    return puff_sprite(ramp("c0c0c000 c8c8c870 e0e0e0c0 ffffffe0"), 8, frame_ticks)


def tank_icon() -> Sprite:
    size = (20, 14)
    shape = box(size, 1, 7, 17, 6, 2) | box(size, 5, 2, 8, 6, 1) | box(size, 12, 3, 7, 2)
    picture = stencil(shape, WHITE)
    for x in (4.5, 9.5, 14.5):
        paint(picture, disc(size, 1.5, (x, 10.5)), colour("606060"))
    return Sprite([outlined(picture, INK)])


def panel() -> Sprite:
    shape = box((14, 14), 1, 1, 12, 12, 2)
    picture = stencil(shape, colour("161c26d0"))
    paint(picture, rim(shape), colour("8494a8"))
    return Sprite([picture])


def radar() -> Sprite:
    size = (156, 156)
    away = distance(size)
    picture = blank(size)
    paint(picture, away < 75, colour("101c20d0"))
    x, y = cells(size)
    paint(picture, (away < 75) & (np.abs(x - 77.5) < (78 - y) * 0.85), colour("a0ffe01c"))
    paint(picture, np.abs(away - 37) < 0.6, colour("a0ffe038"))
    paint(picture, np.abs(away - 75) < 1.5, colour("8494a8"))
    return Sprite([picture], scale=1)


def marker(corners: list[tuple[float, float]]) -> Sprite:
    return Sprite([outlined(stencil(polygon((15, 15), corners), WHITE), INK)], scale=1)


def sprites() -> dict[str, Sprite]:
    return {
        "glow": glow_sprite(),
        "wave": wave_sprite(),
        "fire": puff_sprite(FIRE, 5),
        "flame": puff_sprite(FIRE, 6, 1),
        "smoke": smoke(9),
        "puff": smoke(3),
        "chunk": chunk(),
        "dot": Sprite([mist(fade(distance((12, 12)), 6, 4))], scale=1),
        "stripe": Sprite([blank((4, 4), WHITE)], scale=1),
        "icon_tank": tank_icon(),
        "panel": panel(),
        "radar": radar(),
        "arrow": marker([(13, 7), (1, 13), (4, 7), (1, 1)]),
        "square": marker([(2, 2), (12, 2), (12, 12), (2, 12)]),
        "diamond": marker([(7, 1), (13, 7), (7, 13), (1, 7)]),
        "plus": Sprite(
            [
                outlined(
                    stencil(box((13, 13), 1, 5, 11, 3) | box((13, 13), 5, 1, 3, 11), WHITE), INK
                )
            ],
            scale=1,
        ),
    }
