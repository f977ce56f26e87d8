"""Russet Run: a squirrel's way home, from a spring meadow to a mountain at night."""

from art.kit import effects
from art.kit.sprite import Sprite
from art.platformer import backdrops, bosses, creatures, foes, land, props, things
from art.platformer.palette import THEMES


def sprites() -> dict[str, Sprite]:
    themed = {
        theme.prefix + name: sprite
        for theme in THEMES
        for name, sprite in {**land.sprites(theme), **backdrops.sprites(theme)}.items()
    }
    shared = {"spark": effects.spark(), "ring": effects.ring(36), "confetti": effects.confetti()}
    for module in (creatures, foes, bosses, props, things):
        shared |= module.sprites()
    return {**themed, **shared}
