"""The launcher: deep navy, warm amber and a little teal."""

from art.common import backdrop, frames, icons, logo, prompts
from art.kit.sprite import Sprite


def sprites() -> dict[str, Sprite]:
    return {
        **backdrop.sprites(),
        **icons.sprites(),
        **logo.sprites(),
        **frames.sprites(),
        **prompts.sprites(),
    }
