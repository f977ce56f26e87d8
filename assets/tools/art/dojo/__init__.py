"""Iron Crane: a timber hall in five lights, and the visualizer's signs."""

from art.dojo import hall, signs
from art.dojo.fighters import write_fighters
from art.kit import combat
from art.kit.colour import ramp
from art.kit.sprite import Sprite

__all__ = ["sprites", "write_fighters"]


def sprites() -> dict[str, Sprite]:
    return {
        **combat.sprites(52),
        **hall.sprites(),
        **signs.sprites(),
        "fireball": combat.comet((72, 38), ramp("c02818c0 f06020 ffa830 ffe878 fffff0"), 2),
        "twin_flame": combat.comet((96, 54), ramp("6020b0c0 a048f0 e090ff ffd8ff ffffff"), 2),
    }
