"""Last Light: an old house at night, in cold stone and one warm flame."""

from art.kit import effects
from art.kit.colour import WHITE, ramp
from art.kit.sprite import Sprite, cycle
from art.maze import cast, fittings, house, rooms

SMOKE = ramp("50506c 8088a4 b8c0d8 e8ecf8")


def sprites() -> dict[str, Sprite]:
    return {
        **cast.sprites(),
        **rooms.sprites(),
        **fittings.sprites(),
        **house.sprites(),
        "spark": effects.spark(),
        "ring": effects.ring(44),
        "smoke": effects.once(cycle(8, lambda age: effects.billow(16, age, SMOKE, 3, 5)), 5),
        "light": Sprite(
            [effects.halo(88, WHITE, glow) for glow in (0.42, 0.46, 0.4, 0.44)], glow=True
        ),
    }
