"""Wind-up tin soldiers, slimes and bats."""

import numpy as np

from art.kit.arrays import Picture
from art.kit.canvas import blank, cut, mirrored, outlined, stamp
from art.kit.colour import ramp
from art.kit.shading import dome, lit, shade
from art.kit.shapes import ellipse
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.palette import INK, INKS, footing, grounded, inked

FRAME = (24, 26)
HELMETS = {
    "down": """
        ....rr.... ....rR.... ..554443.. .55444433. .54444433. .kkkkkkkk. .kyykkyyk. .4kkkkkk2.
        .44343322. ..333222..
    """,
    "up": """
        ....rr.... ....rR.... ..55rR43.. .554rR433. .5444R433. .44444332. .44443332. .33333222.
        .44333322. ..333222..
    """,
    "side": """
        .rrrr..... rR.Rr..... ..554443.. .55444433. .54444433. .444kkkkkk .44y3kyyk. .4433kkkk.
        .33334343. ..333222..
    """,
}
COATS = {
    "down": "yyrwrrrwRyy. .rrrwrwrRR.. .4rrryrrR3.. ..ddddddd... ..rrrRrRR...",
    "up": "yyrrrrrrRyy. .rrrrrrrRR.. .4rrrrrrR3.. ..ddddddd... ..rrrRrRR...",
    "side": "...ryyrr.... ..RRrrrrw... ..RRrrr44... ..ddddddy... ..RRrrrr....",
}
SPEAR = ".5. 554 543 .3. .b. .b. .b. .b. .b. .b. .b. .b. .b. .B. .B."
WINDERS = ("yy. yYy .YY yYy yy.", "... .y. yYY .y. ...")
WINGS = (
    "v...... vv..... vvv.... vVvvv.. .VVvvvv ..V.VVV ....... .......",
    "....... ....... ....... ..vvvv. vvvVvvv vVV.VVV V...... .......",
    "....... ....... ....... .....v. ...vvvv ..vvVVV .vvV.V. .vV....",
)


def soldier(view: str, step: int, slump: int = 0) -> Picture:
    tin, stride = blank(FRAME), (1, 0, -1, 0)[step]
    boot = sketch("22 11 11", INKS)
    swing = stride if view == "side" else 0
    stamp(tin, boot, 9 + swing, 22 - (stride > 0))
    stamp(tin, boot, 13 - swing, 22 - (stride < 0))
    winder = sketch(WINDERS[step % 2], INKS)
    if view == "side":
        stamp(tin, winder, 5, 16)
    stamp(tin, sketch(COATS[view], INKS), 6, 17)
    helmet = sketch(HELMETS[view], {**INKS, "y": INKS["2" if slump else "y"]})
    stamp(tin, helmet, 7 + slump, 7 + step % 2 + abs(slump))
    if view == "up":
        stamp(tin, np.rot90(winder, -1), 9, 18)
    if not slump:
        stamp(tin, sketch(SPEAR, INKS), 3 if view == "down" else 17, 8 + stride)
    return grounded(outlined(tin, INK), FRAME)


def slime(width: float, height: float, lift: int) -> Picture:
    size = (18, 14)
    centre = (9, 13 - height)
    blob = shade(
        0.45 + 0.55 * lit(dome(size, max(width, height) + 1, centre)),
        ramp("583888 7c4cb4 a870dc d4a8f4"),
    )
    blob = cut(blob, ellipse(size, (width, height), centre))
    stamp(blob, sketch("wk..wk kk..kk", INKS), 6, int(centre[1]))
    return grounded(outlined(blob, INK), (18, 20), lift)


def bat(beat: int) -> Picture:
    picture = blank((22, 10))
    wing = sketch(WINGS[beat], INKS)
    stamp(picture, wing, 1, 1)
    stamp(picture, mirrored(wing), 14, 1)
    stamp(picture, sketch("v....v vvvvvv vyvvyv vvvvvv VwVVwV .VVVV.", INKS), 8, 2)
    return grounded(outlined(picture, INK), (22, 20), 6 + beat, 4)


def stars(turn: int) -> Picture:
    picture = blank((20, 10))
    for star in range(3):
        angle = (turn / 4 + star) * 2 * np.pi / 3
        x, y = round(7.5 + 7 * np.cos(angle)), round(2.5 + 2.5 * np.sin(angle))
        stamp(picture, inked(".y. ywy .y."), x, y)
    return picture


def sprites() -> dict[str, Sprite]:
    feet = footing(26, 7)
    hop = [slime(5, 6, 1), slime(5.5, 5.5, 5), slime(6, 5, 4), slime(7.5, 4, 0)]
    return {
        **{
            f"soldier_walk_{view}": Sprite([soldier(view, n) for n in range(4)], 8, origin=feet)
            for view in HELMETS
        },
        "soldier_stunned": Sprite([soldier("down", 1, side) for side in (-1, 1)], 9, origin=feet),
        "slime_rest": Sprite([slime(6.5, 5, 0), slime(7.2, 4.4, 0)], 16, origin=footing(20, 7)),
        "slime_hop": Sprite(hop, 6, origin=footing(20, 7)),
        "bat": Sprite([bat(beat) for beat in (0, 1, 2, 1)], 4),
        "stars": Sprite([stars(turn) for turn in range(4)], 4),
        "alarm": Sprite([inked("yy yy yy yy .. yy")]),
        "puzzled": Sprite([inked("wwww ...w .www .w.. .... .w..")]),
    }
