"""Twinkling star layers that tile."""

from collections.abc import Sequence

from art.kit.canvas import blank, centred, stamp
from art.kit.colour import ramp, translucent
from art.kit.noise import dice
from art.kit.sketch import sketch
from art.kit.sprite import Sprite

TILE = 256
STAR = 7
TINTS = ramp("c8d4ff a8b8ff e8dcff ffe6c8")
FAINT = ("+", "+", "o", "-")
BRIGHT = (
    ".-. -#- .-.",
    ".+. +#+ .+.",
    "...-... ...+... ..-o-.. -+o#o+- ..-o-.. ...+... ...-...",
    "..-.. ..+.. -+#+- ..+.. ..-..",
)
MIDDLING = ("o", "#", ".-. -#- .-.", "o")


def _layer(across: int, kinds: Sequence[Sequence[str]], frame_ticks: int, seed: int) -> Sprite:
    """One star to each square of a grid, wholly inside it, so none is cut by the tile's edge."""
    random = dice(seed)
    square = TILE // across
    frames = [blank((TILE, TILE)) for _ in range(4)]
    for index in range(across * across):
        x, y = (place * square + random.randint(square - STAR) for place in divmod(index, across))
        tint, twinkle = TINTS[random.randint(len(TINTS))], kinds[random.randint(len(kinds))]
        inks = {m: translucent(tint, o) for m, o in zip("-+o#", (0.2, 0.4, 0.62, 0.9), strict=True)}
        start = random.randint(4)
        for step, frame in enumerate(frames):
            stamp(frame, centred(sketch(twinkle[(start + step) % 4], inks), (STAR, STAR)), x, y)
    return Sprite(frames, frame_ticks)


def sprites() -> dict[str, Sprite]:
    return {
        "stars_far": _layer(7, [FAINT], 19, seed=1),
        "stars_near": _layer(4, [MIDDLING, MIDDLING, BRIGHT], 13, seed=2),
    }
