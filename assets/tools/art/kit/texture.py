"""Textures that repeat, skies, and the soft sprites that suit a 3D picture."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image

from art.kit.arrays import Field, Picture, Size, cells, distance, fade, offsets
from art.kit.canvas import blank, stamp
from art.kit.colour import Colour, Ramp, ramp
from art.kit.noise import dice
from art.kit.sprite import Sprite, cycle

PANORAMA = (1024, 256)
FIRE = ramp("28202400 3a3034c0 b03818f0 ff9020 ffe070 ffffff")


def grain(size: Size, feature: tuple[float, float], seed: int, roughness: float = 1.6) -> Field:
    """Noise in 0..1 that wraps both ways, with features of about so many pixels and finer."""
    across = np.fft.fftfreq(size[0])[None, :] * feature[0]
    down = np.fft.fftfreq(size[1])[:, None] * feature[1]
    spectrum = np.fft.fft2(dice(seed).randn(size[1], size[0]))
    field = np.fft.ifft2(spectrum / (1 + across**2 + down**2) ** (1.6 / roughness)).real
    return np.asarray(np.clip(0.5 + (field - field.mean()) / (5 * field.std()), 0, 1))


def blend(field: Field, colours: Ramp) -> Picture:
    """Like `shade`, but smooth."""
    stops = np.linspace(0, 1, len(colours))
    channels = [np.interp(field, stops, [ink[channel] for ink in colours]) for channel in range(4)]
    return np.rint(np.dstack(channels)).astype(np.uint8)


def mist(opacity: Field, ink: Colour = (255, 255, 255, 255)) -> Picture:
    return blend(opacity, ((*ink[:3], 0), ink))


def cloud_bank(colours: Ramp, cover: float, seed: int) -> Picture:
    """A panorama of clouds, lit from above; the ramp runs from their shade to their light."""
    height = 1 - cells(PANORAMA)[1] / PANORAMA[1]
    body = grain(PANORAMA, (150, 36), seed, 1.15) + cover - 0.5 - 0.5 * np.abs(height - 0.4)
    picture = blend(0.55 + 5 * (body - np.roll(body, 4, axis=0)), colours)
    picture[..., 3] = np.rint(picture[..., 3] * fade(body, 0.5, 0.66))
    return picture


def add_ridge(panorama: Picture, height: float, colours: Ramp, seed: int) -> None:
    """Lays mountains over a panorama; the ramp runs from their feet to their sunlit tops."""
    level = 1 - cells(PANORAMA)[1] / PANORAMA[1]
    skyline = height * (0.25 + 1.1 * grain((PANORAMA[0], 1), (260, 1), seed, 1.5))
    relief = grain(PANORAMA, (30, 60), seed + 1) - 0.5
    rock = blend(level / height * (0.75 + 0.9 * relief), colours)
    rock[..., 3] = np.rint(255 * fade(skyline - level, 0, 1.5 / PANORAMA[1]))
    stamp(panorama, rock)


def glow_sprite() -> Sprite:
    """A white light, to be tinted."""
    return Sprite([mist(fade(distance((32, 32)), 16, 0) ** 2.2)], scale=1, glow=True)


def beam_sprite() -> Sprite:
    across = np.abs(offsets((4, 16))[1])
    return Sprite([mist(fade(across, 8, 0) ** 2)], scale=1, glow=True)


def wave_sprite() -> Sprite:
    """A white ring that spreads."""

    def draw(age: float) -> Picture:
        radius = 6 + 22 * (1 - (1 - age) ** 2)
        return mist(fade(np.abs(distance((64, 64)) - radius), 4 - 2 * age, 0) * (1 - age))

    return Sprite([*cycle(8, draw), blank((64, 64))], 2, loop=False, scale=1, glow=True)


def puff_sprite(colours: Ramp, seed: int, frame_ticks: int = 3) -> Sprite:
    """A ball that swells and runs down its ramp: fire, smoke or dust."""
    size = (48, 48)
    churn = grain(size, (22, 22), seed, 1.0)

    def draw(age: float) -> Picture:
        reach = 14 + 9 * (1 - (1 - age) ** 3)
        body = fade(distance(size) * (0.7 + 0.7 * churn), reach, 0) * fade(distance(size), 24, 20)
        picture = blend((body * 1.5 + 0.25) * (1 - age) ** 1.3 + 0.16 * (1 - age**3), colours)
        picture[..., 3] = np.rint(picture[..., 3] * fade(body, 0, 0.2))
        return picture

    return Sprite([*cycle(10, draw), blank(size)], frame_ticks, loop=False, scale=1)


def write_textures(folder: Path, textures: Mapping[str, Picture]) -> None:
    """Writes textures/NAME.png. An opaque one gets a palette, which takes a third of the room."""
    (folder / "textures").mkdir(parents=True, exist_ok=True)
    for name, picture in textures.items():
        image = Image.fromarray(np.where(picture[..., 3:] > 0, picture, 0).astype(np.uint8))
        if picture[..., 3].min() == 255:
            image = image.convert("RGB").quantize(64, dither=Image.Dither.NONE)
        image.save(folder / "textures" / f"{name}.png", optimize=True)
