"""Driftrock: deep space in indigo and magenta, with amber rock and mint lasers."""

from art.asteroids import bursts, foes, hazards, pickups, rocks, saucers, ship, skies, stars
from art.kit.sprite import Sprite


def sprites() -> dict[str, Sprite]:
    return {
        **skies.sprites(),
        **stars.sprites(),
        **ship.sprites(),
        **rocks.sprites(),
        **saucers.sprites(),
        **foes.sprites(),
        **hazards.sprites(),
        **pickups.sprites(),
        **bursts.sprites(),
    }
