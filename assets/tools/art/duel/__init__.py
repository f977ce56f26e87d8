"""High Ground: a wharf at sunset, a shrine in the snow and a clock tower in the rain."""

from art.duel import backdrops, platforms, props
from art.duel.fighters import write_fighters
from art.kit import combat
from art.kit.colour import ramp
from art.kit.sprite import Sprite

__all__ = ["sprites", "write_fighters"]


def sprites() -> dict[str, Sprite]:
    return {
        **combat.sprites(32),
        **backdrops.sprites(),
        **platforms.sprites(),
        **props.sprites(),
        "wisp": combat.comet((72, 54), ramp("a8281090 e86018 ffa830 ffe890 ffffff"), 1),
        "breaker": combat.comet((110, 66), ramp("1858a8b0 2890d8 60d0f0 c0f4ff ffffff"), 1),
        "crescent": combat.crescent((48, 84), ramp("8060e070 a0a0ffb0 d0e8ff ffffff")),
        "shield": combat.crescent((56, 144), ramp("ffffff30 ffffff60 ffffffa0 ffffffff")),
        "panel": combat.panel("c8b080", "14102ce0"),
    }
