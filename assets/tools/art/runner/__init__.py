"""Tumblescale: a pangolin's run along a coast, an old aqueduct and a glacier at night."""

from art.kit.sprite import Sprite
from art.runner import backdrops, bosses, foes, gadgets, hero, land, props
from art.runner.palette import BACKDROPS, LOOKS


def sprites() -> dict[str, Sprite]:
    of_looks = {
        f"{look}_{name}": sprite
        for look in LOOKS
        for name, sprite in {**land.sprites(look), **backdrops.sprites(look)}.items()
    }
    behind = {
        f"{name}_{part}": sprite
        for name in BACKDROPS
        for part, sprite in backdrops.sprites(name).items()
    }
    actors = {**hero.sprites(), **foes.sprites(), **bosses.sprites()}
    return {**of_looks, **behind, **actors, **props.sprites(), **gadgets.sprites()}
