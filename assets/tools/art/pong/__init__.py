"""Volley: a rooftop arena at night, teal against coral, with gold."""

from art.kit import effects
from art.kit.sprite import Sprite
from art.pong import ball, court, crowd, fittings, paddles, trimmings


def sprites() -> dict[str, Sprite]:
    return {
        **court.sprites(),
        **crowd.sprites(),
        **fittings.sprites(),
        **paddles.sprites(),
        **ball.sprites(),
        **trimmings.sprites(),
        "spark": effects.spark(),
        "ring": effects.ring(),
    }
