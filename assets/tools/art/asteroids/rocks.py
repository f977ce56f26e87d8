"""The rocks, in three sizes and three kinds of stone."""

from art.asteroids.palette import AMBER, INK
from art.kit.boulder import Boulder
from art.kit.colour import Ramp, ramp
from art.kit.sprite import Sprite, cycle

RUST = ramp("381a3c 66283c 9c4034 cc6636 f09650 ffcf96")
OCHRE = ramp("30203e 54363e 86583a b8863e e0b458 fce8a4")
# name, radius, facets, craters, frames, ticks a frame
SIZES = (
    ("large", 24, 26, 17, 64, 5),
    ("medium", 13, 18, 9, 48, 4),
    ("small", 7, 13, 5, 32, 4),
)


def _tumbling(rock: Boulder, stone: Ramp, frames: int, frame_ticks: int) -> Sprite:
    return Sprite(cycle(frames, lambda phase: rock.draw(phase, stone, INK)), frame_ticks)


def sprites() -> dict[str, Sprite]:
    result = {"debris": _tumbling(Boulder(2.2, 5, 1, seed=4), AMBER[1:], 8, 4)}
    for name, radius, facets, craters, frames, frame_ticks in SIZES:
        for number, stone in enumerate((AMBER, RUST, OCHRE), 1):
            rock = Boulder(radius - 0.5, facets, craters, seed=radius * 10 + number)
            result[f"rock_{name}_{number}"] = _tumbling(rock, stone, frames, frame_ticks)
    return result
