"""The launcher: deep navy, warm amber and a little teal."""

from art.common import backdrop, frames, logo, prompts
from art.kit.sprite import Sprite


def sprites() -> dict[str, Sprite]:
    return {**backdrop.sprites(), **logo.sprites(), **frames.sprites(), **prompts.sprites()}
