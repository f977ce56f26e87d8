"""Lilyhop: a summer evening by the river, in greens, slate and lily pink."""

from art.crossing import frame, frog, ground, lanes
from art.kit import effects
from art.kit.sprite import Sprite


def sprites() -> dict[str, Sprite]:
    shared = {"spark": effects.spark(), "ring": effects.ring(24), "confetti": effects.confetti()}
    return {**ground.sprites(), **lanes.sprites(), **frog.sprites(), **frame.sprites(), **shared}
