"""Driftrock: deep space in indigo and magenta, with amber rock and mint lasers."""

from art.asteroids import bursts, rocks, saucers, ship, skies, stars
from art.kit.sprite import Sprite


def sprites() -> dict[str, Sprite]:
    return {
        **skies.sprites(),
        **stars.sprites(),
        **ship.sprites(),
        **rocks.sprites(),
        **saucers.sprites(),
        **bursts.sprites(),
    }
