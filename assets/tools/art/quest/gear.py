"""The hero's tools, what they throw, and the shop's wares."""

import numpy as np

from art.kit import effects
from art.kit.arrays import Picture
from art.kit.canvas import blank, centred, outlined, paint, stamp, stencil, washed
from art.kit.colour import colour, ramp, translucent
from art.kit.shading import sphere
from art.kit.shapes import ellipse
from art.kit.sketch import sketch
from art.kit.sprite import Sprite, cycle
from art.quest.items import flame, floating
from art.quest.palette import FIRE, INK, INKS, STONE, inked
from art.quest.puzzles import KEG

ICONS = {
    "bow": """
        .wlb....... .w..lb..... .w...lb.... .w....lb... .w....yY.5. rrllllyYl55 .w....yY.5.
        .w....lb... .w...lb.... .w..lb..... .wlb.......
    """,
    "bombs": """
        .......yw. ......l.o. ....443... ..TTTTTT.. .TtwtTTT1. TTttTTTT11 TTTTTTTT11 TTTTTTT111
        .TTTTT111. ..111111..
    """,
    "lantern": """
        ...yyY... ..y...Y.. ...yyY... .yyyyYYY. .ywwwwoY. .ywwywoY. .ywyoyoY. .ywyoyoY. .yooooOY.
        yyyyyYYYY
    """,
    "hook": """
        .....55554. ........44. ..5....5.43 ......5..43 .....5...43 ....4.....3 ...yY...3..
        ..y.Y...... .yYY....... y.Y........ YY.........
    """,
    "blade": """
        .........5c ........5c3 .......5c3. ......5c3.. .....5c3... .y..5c3.... .yy5c3.....
        ..yy3...... ..byY...... .bB.YY..... yB.........
    """,
    "boots": """
        w..rrrrR... ww.rprrR... wwwrprrR... .wwrprrR... ...rprrR... ...rrrrrrr. ...rrrrrrRR
        ...ddd.dddd
    """,
    "barbs": """
        ..c...c.... .ccC.ccC... c.l.c.l.C.. ..l...l.... .bbbbbbB... .blbbbbB... .yyyyyYY...
        .blbbbbB... .blbbbbB... ..BBBBB....
    """,
    "tonic": "...lb... ...44... ..5..4.. ..5..4.. .5rrrr4. 5rwrrrR4 5rprrrR4 5rrrrRR4 .444443.",
    "spark": "...y... ..yw... .oywy.. .oyyo.. ..oo... ..k.... .www5.. .www5.. .www5.. yyyYYYY",
    "jewel": "..wppr... .wwpprrR. wppprrrRR .prrrrRR. ..prrRR.. ...rRR... ....R....".translate(
        str.maketrans("prR", "wyY")
    ),
}
ARROW = "rr.......5.. .rllllllll55 rr.......5.."
HOOK = "...554. .....54 y444445 .....43 ...433."


def lit_bomb(flash: float) -> Picture:
    return washed(inked(ICONS["bombs"]), INKS["r"], flash)


def fire_arrow(phase: float) -> Picture:
    picture = effects.halo(32, FIRE[2], 0.5)
    stamp(picture, inked(ARROW), 9, 13)
    stamp(picture, np.rot90(flame((8, 12), phase)), 12, 12)
    return picture


def blaze(phase: float) -> Picture:
    picture = effects.halo(40, FIRE[2], 0.45)
    stamp(picture, flame((14, 18), phase), 13, 8)
    return picture


def ball(colours: str, radius: float) -> Picture:
    inks = ramp(colours)
    picture = effects.halo(18, inks[1], 0.6)
    stamp(picture, outlined(sphere((18, 18), radius, inks[1:]), inks[0]))
    return picture


def falling_stone(frame: int) -> Picture:
    """Its shadow grows for 10 frames, and it falls in the last 4."""
    size, centre = (32, 96), (16, 84)
    picture = stencil(ellipse(size, (15, 11), centre), (255, 60, 40, 50 + 25 * (frame % 2)))
    paint(picture, ellipse(size, (15, 11), centre) & ~ellipse(size, (14, 10), centre), FIRE[2])
    paint(picture, ellipse(size, (3 + frame, 2 + frame * 0.7), centre), translucent(INK, 0.5))
    if frame >= 6:
        stone = outlined(sphere((20, 20), 8, ramp("5c4038 8c6448 b8905c d8b880")), INK)
        stamp(picture, stone, 6, 22 * (frame - 6) + 2)
    return picture


def shots() -> dict[str, Sprite]:
    kinds = {"seed": "301838 b04890 e880b8 ffe0f0", "glare": "102848 28a0b0 70f0e0 ffffff"}
    kinds |= {"gust": "283060 8890e0 c8d0ff ffffff", "shard": "3c2420 b8905c e8c890 fff4dc"}
    return {name: Sprite([ball(inks, 3.2), ball(inks, 3.9)], 4) for name, inks in kinds.items()}


def sprites() -> dict[str, Sprite]:
    icons = {name: inked(drawing) for name, drawing in ICONS.items()}
    fuse = [0.0] * 7 + [0.6, 0, 0, 0.6, 0, 0.7, 0, 0.8, 0.2, 0.9, 0.3]
    link = outlined(centred(sketch("54 43", INKS), (4, 4)), INK)
    frost = blank((2, 2), colour("ffffff"))
    return {
        **{f"got_{name}": floating(icon) for name, icon in icons.items()},
        **{f"hud_{name}": Sprite([icon]) for name, icon in icons.items() if name != "jewel"},
        **shots(),
        "arrow": Sprite([inked(ARROW)]),
        "fire_arrow": Sprite(cycle(3, fire_arrow), 3),
        "bomb": Sprite([lit_bomb(flash) for flash in fuse], 5, loop=False),
        "lit_keg": Sprite([washed(inked(KEG), FIRE[4], flash) for flash in (0.7, 0.1)], 3),
        "hook_head": Sprite([inked(HOOK)]),
        "link": Sprite([link]),
        "fire": Sprite(cycle(4, blaze), 4),
        "falling_stone": Sprite(
            [falling_stone(n) for n in range(10)], 6, False, origin=(0.5, 0.875)
        ),
        "pebble": Sprite([stencil(ellipse((4, 4), (2, 1.6)), ink) for ink in STONE[2:4]]),
        "flake": Sprite([frost]),
    }
