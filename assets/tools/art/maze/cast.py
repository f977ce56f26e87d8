"""The candle, the ghosts and the fruit, facing right. Each ghost has a hat to be known by."""

import math
from functools import partial

import numpy as np

from art.kit.arrays import Picture
from art.kit.canvas import blank, centred, outlined, paint, stamp
from art.kit.colour import Ramp, colour, ramp
from art.kit.shapes import disc, shift
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle

INK = colour("0a0814")
WAX = ramp("b88868 e8c8a0 fff4dc")
FLAME = ramp("e85820 ffb030 fff8c0")
BLUE_FLAME = ramp("2870e8 58c8ff f0ffff")
BRASS = ramp("8c5418 e0a030")
FRIGHT = ramp("2878c0 48b8f0 b0f0ff")
PALE = ramp("8890b8 c8d0e8 ffffff")

FLAMES = (
    "..o.. ..oo. .oyo. oyhyo .oho.",
    ".o... .oo.. .oyo. oyhyo .oho.",
    "..... ..o.. .oyo. oyhyo .oho.",
    "...o. ..oo. .oyo. oyhyo .oho.",
)
BLAZES = (
    "..o.... ..oo..o .oyoo.o .oyyyoo oyyhyyo oyhhhyo .oyhyo.",
    "....o.. o..oo.. o.ooyo. ooyyyo. oyyhyyo oyhhhyo .oyhyo.",
)
BODY = "hhhkhhh hhhhhhh mhhkhkh mmhkhkh dmhhhhh dmmhkkh dmmmmmm"
STUBS = (
    "hhhkhhh mhkhhkh mmhhhhh dmhkkhh dmmmmmm",
    ".hhkhh. mhkhhkh dmmmmmm",
    "...k... .hhhhh. dmmmmmm",
)
FEET = (".b...b.", "b.....b", "..b.b..", ".b...b.")

HATS = {
    "ghost1": (ramp("a01c48 f04868 ff9cac"), "w.......w ww.....ww .w.....w."),
    "ghost2": (ramp("208c50 50dc68 c0ffa8"), "..ppppp.. ..pgggp.. ppppppppp"),
    "ghost3": (ramp("6838b8 a870f0 e0c8ff"), "..g.g.g.. ..ggggg.. ........."),
    "ghost4": (ramp("b85418 f09030 ffd088"), "ww....... .wrrrr... ..rrrrrr."),
}
HAT_INKS = {"w": WAX[2], "p": colour("584878"), "g": FLAME[1], "r": colour("4070e0")}
EYES = ".yy...yy. yyyy.yyyy yykk.yykk yykk.yykk .yy...yy."
PEAR = "...bl. ..yy.. ..yh.. .yyhy. yyyhhy oyyyhy oyyyyy .ooyy."


def _candle(flame: str, fire: Ramp, body: str, feet: str, lift: int = 0) -> Picture:
    frame = blank((13, 20))
    wax = sketch(body, {**dict(zip("dmh", WAX, strict=True)), "k": INK})
    top = 17 - len(wax) - lift
    stamp(frame, wax, 3, top)
    stamp(frame, sketch("bBBBBBBBb", {"b": BRASS[0], "B": BRASS[1]}), 2, 17 - lift)
    stamp(frame, sketch(feet, {"b": BRASS[1]}), 3, 18)
    frame = outlined(frame, INK)
    light = sketch(flame, dict(zip("oyh", fire, strict=True)))
    stamp(frame, light, 6 - light.shape[1] // 2, top - len(light))
    return frame


def _ghost(colours: Ramp, hat: str, face: str, phase: float) -> Picture:
    size = (18, 20)
    bob = round(math.sin(phase * math.tau) * 0.8)
    body = disc(size, 5.2, (10, 9 + bob))
    for along in np.linspace(0, 1, 8):
        wag = math.sin((phase - along * 0.7) * math.tau) * along * 1.6
        body |= disc(
            size, 4.6 - 3.8 * along, (9.5 - 6.5 * along**1.6, 10.5 + bob + 5 * along**0.6 + wag)
        )
    frame = blank(size)
    paint(frame, body, colours[1])
    paint(frame, body & ~shift(body, 1, -2), colours[0])
    paint(frame, body & ~shift(body, 0, 1) & disc(size, 6, (10, 8)), colours[2])
    stamp(frame, sketch(hat, HAT_INKS), 5, 2 + bob)
    stamp(frame, sketch(face, {"k": INK, "y": FLAME[2]}), 8, 7 + bob)
    return outlined(frame, INK)


def sprites() -> dict[str, Sprite]:
    def candle(frames: list[Picture], ticks: int, loop: bool = True) -> Sprite:
        return Sprite(frames, ticks, loop, origin=(0.5, 0.625))

    glare, gasp = "kk..kk ky..ky .k..k. ...... ..kk..", "kk..kk kk..kk ...... ..kk.. ..kk.."
    scared, blanched = (partial(_ghost, tint, ".", gasp) for tint in (FRIGHT, PALE))
    pear = sketch(
        PEAR,
        {
            **dict(zip("oyh", ramp("88a020 d8dc40 fcffb0"), strict=True)),
            "b": BRASS[0],
            "l": colour("40b050"),
        },
    )
    eyes = outlined(centred(sketch(EYES, {"y": PALE[2], "k": FRIGHT[0]}), (13, 9)), INK)
    return {
        "candle": candle([_candle(flame, FLAME, BODY, FEET[0]) for flame in FLAMES], 7),
        "candle_run": candle(
            [_candle(FLAMES[n % 2], FLAME, BODY, FEET[n], n % 2) for n in range(4)], 4
        ),
        "candle_blaze": candle(
            [_candle(BLAZES[n % 2], BLUE_FLAME, BODY, FEET[n], n % 2) for n in range(4)], 3
        ),
        "candle_out": candle(
            [_candle(".", FLAME, body, "bbbbbbb") for body in (BODY, *STUBS)], 18, False
        ),
        **{name: Sprite(cycle(8, partial(_ghost, *look, glare)), 5) for name, look in HATS.items()},
        "ghost_frightened": Sprite(cycle(8, scared), 3),
        "ghost_flashing": Sprite([*cycle(4, blanched), *cycle(4, scared)], 3),
        "ghost_eyes": Sprite([np.roll(eyes, bob, axis=0) for bob in (0, 1)], 8),
        "fruit": Sprite(
            [np.roll(outlined(centred(pear, (10, 12)), INK), bob, axis=0) for bob in (0, -1)], 16
        ),
    }
