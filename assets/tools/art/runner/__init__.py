"""Tumblescale: a pangolin's run along a coast, an old aqueduct and a glacier at night."""

from art.kit.sprite import Sprite
from art.runner import backdrops, foes, hero, land, props
from art.runner.palette import LOOKS


def sprites() -> dict[str, Sprite]:
    of_looks = {
        f"{look}_{name}": sprite
        for look in LOOKS
        for name, sprite in {**land.sprites(look), **backdrops.sprites(look)}.items()
    }
    return {**of_looks, **hero.sprites(), **foes.sprites(), **props.sprites()}
