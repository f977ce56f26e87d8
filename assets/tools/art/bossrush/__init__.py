"""Nine Lives: a ginger cat against the three terrors of a house at night."""

from art.bossrush import baron, bursts, cat, hud, moth, projectiles, rooms, suds, warnings
from art.kit.sprite import Sprite


def sprites() -> dict[str, Sprite]:
    parts = (cat, suds, baron, moth, rooms, projectiles, warnings, bursts, hud)
    return {name: sprite for part in parts for name, sprite in part.sprites().items()}
