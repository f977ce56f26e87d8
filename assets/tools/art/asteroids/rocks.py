"""The rocks, in three sizes and three kinds of stone, and the special ones."""

from art.asteroids.palette import AMBER, FIRE, ICE, INK, LIME, MINT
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
IRON = ramp("181828 2c3044 485064 6c788c 9ca8b8 e0e8f0")
# name, colours, the colour of its craters, radius, facets, craters
SPECIALS = (
    ("geode", OCHRE[:4], MINT[1:], 13, 14, 9),
    ("ice", ICE, ICE, 19, 9, 1),
    ("ice_shard", ICE[1:], ICE[1:], 6.5, 5, 1),
    ("iron", IRON, IRON, 19, 8, 4),
    ("iron_small", IRON, IRON, 10, 7, 3),
    ("ember", FIRE[:4], FIRE[4:], 11.5, 20, 12),
    ("hive", LIME[:5], FIRE[1:4], 20, 60, 22),
)


def _inlaid(rock: Boulder, stone: Ramp, inlay: Ramp) -> Sprite:
    return Sprite(cycle(32, lambda phase: rock.draw(phase, stone, INK, inlay)))


def _tumbling(rock: Boulder, stone: Ramp, frames: int, frame_ticks: int) -> Sprite:
    return Sprite(cycle(frames, lambda phase: rock.draw(phase, stone, INK)), frame_ticks)


def sprites() -> dict[str, Sprite]:
    result = {"debris": _tumbling(Boulder(2.2, 5, 1, seed=4), AMBER[1:], 8, 4)}
    for name, radius, facets, craters, frames, frame_ticks in SIZES:
        for number, stone in enumerate((AMBER, RUST, OCHRE), 1):
            rock = Boulder(radius - 0.5, facets, craters, seed=radius * 10 + number)
            result[f"rock_{name}_{number}"] = _tumbling(rock, stone, frames, frame_ticks)
    for seed, (name, stone, inlay, size, facets, craters) in enumerate(SPECIALS):
        result[name] = _inlaid(Boulder(size, facets, craters, seed), stone, inlay)
    return result
