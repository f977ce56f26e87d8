"""Lilyhop: a summer evening by the river, in greens, slate and lily pink."""

from art.crossing import creatures, frame, frog, ground, lanes, railway
from art.kit import effects
from art.kit.sprite import Sprite


def sprites() -> dict[str, Sprite]:
    shared = {"spark": effects.spark(), "ring": effects.ring(24), "confetti": effects.confetti()}
    for part in (ground, lanes, frog, frame, creatures, railway):
        shared |= part.sprites()
    return shared
