"""The word REPRISE between repeat signs."""

import numpy as np

from art.common.palette import AMBER, INK, TEAL
from art.kit.arrays import Mask, Picture, cells, fade
from art.kit.canvas import blank, cut, outlined, paint, stamp
from art.kit.colour import WHITE, Ramp, translucent
from art.kit.shading import shade
from art.kit.shapes import box, disc, grow, polygon, shift
from art.kit.sprite import Sprite

SIZE = (170, 34)
LETTER = (18, 22)
STROKE = 5
TOP = 5
DEPTH = 3
GLINT_FRAMES, REST_FRAMES = 16, 8


def _bowl(height: int) -> Mask:
    """A loop that is square on the left and round on the right."""
    radius = height / 2
    outer = box(LETTER, 0, 0, 11, height) | disc(LETTER, radius, (LETTER[0] - radius, radius))
    return outer & ~box(LETTER, STROKE - 1, STROKE, 9, height - 2 * STROKE, chamfer=1)


def _letters() -> dict[str, Mask]:
    stem = box(LETTER, 0, 0, STROKE, 22)
    hook = box(LETTER, 0, 0, 30, 14, chamfer=3) & ~box(LETTER, STROKE, STROKE, 30, 4, chamfer=1)
    hook &= ~box(LETTER, 14, STROKE, 4, 17) & ~box(LETTER, 17, 0, 1, 22)
    hook &= ~box(LETTER, 0, 13, 18, 1)
    arms = box(LETTER, 0, 0, 17, 5) | box(LETTER, 0, 9, 14, 4) | box(LETTER, 0, 17, 17, 5)
    return {
        "R": stem | _bowl(14) | polygon(LETTER, [(7, 13), (12, 13), (17, 21), (12, 21)]),
        "E": (stem | arms)[:, :17],
        "P": stem | _bowl(15),
        "I": stem[:, :STROKE],
        "S": hook | hook[::-1, ::-1],
    }


def _word() -> Mask:
    letters = _letters()
    row = np.hstack([np.pad(letters[letter], ((0, 0), (0, 3))) for letter in "REPRISE"])[:, :-3]
    spare = SIZE[0] - row.shape[1]
    return np.pad(row, ((TOP, SIZE[1] - TOP - LETTER[1]), (spare // 2, spare - spare // 2)))


def _repeat_signs() -> Mask:
    sign = box(SIZE, 1, 1, 4, 29) | box(SIZE, 7, 1, 2, 29)
    sign |= disc(SIZE, 2.2, (13, 11)) | disc(SIZE, 2.2, (13, 21))
    return sign | sign[:, ::-1]


def _raised(face: Mask, colours: Ramp) -> Picture:
    picture = blank(SIZE)
    for depth in range(DEPTH, 0, -1):
        paint(picture, shift(face, 0, depth), colours[1 if depth == 1 else 0])
    _, y = cells(SIZE)
    stamp(picture, cut(shade(fade(y, 27, 5), colours[2:-1], 0.45), face))
    paint(picture, face & ~shift(face, 0, 1), colours[-1])
    paint(picture, face & ~shift(face, 1, 0), translucent(colours[-1], 0.5))
    return outlined(picture, INK)


def sprites() -> dict[str, Sprite]:
    word, signs = _word(), _repeat_signs()
    still = _raised(signs, (*TEAL, WHITE))
    stamp(still, _raised(word, AMBER))
    x, y = cells(SIZE)
    frames = [still] * REST_FRAMES
    for step in range(GLINT_FRAMES):
        # The glint travels backward, as a tape rewinds.
        along = x + y // 2 - 180 + step * 12
        streak = (np.abs(along) < 4) | (np.abs(along - 8) < 1)
        frame = still.copy()
        paint(frame, grow(streak, 3) & (word | signs), translucent(WHITE, 0.25))
        paint(frame, streak & (word | signs), translucent(WHITE, 0.8))
        frames.append(frame)
    return {"logo": Sprite(frames, 8)}
