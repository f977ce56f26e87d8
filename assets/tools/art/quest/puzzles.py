"""The parts of puzzles: pits, bars, blocks, vanes, switches, and what breaks or burns."""

import numpy as np

from art.kit.arrays import Field, Picture, cells
from art.kit.canvas import bar, blank, cut, dot, mirrored, outlined, paint, stamp, stencil
from art.kit.colour import colour, ramp, translucent
from art.kit.effects import halo
from art.kit.noise import scatter
from art.kit.shading import lookup, sphere
from art.kit.shapes import box, disc, ellipse, line
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.items import flame
from art.quest.joins import TILE, joined
from art.quest.land import cave, cliff_face
from art.quest.palette import FIRE, INK, INKS, SAND, SHADOW, STONE, WOOD, footing, grounded, inked
from art.quest.props import foliage, standing

X, Y = cells(TILE)
DEPTHS = colour("0a0612")
ICE = ramp("4c80b8 78b8e0 a0dcf4 e8fcff")
BLOCK = """
    .555555555554. 54444444444432 54455555554432 54544444443432 545444yy443432 54544y44y43432
    54544y44y43432 545444yy443432 54544444443432 54433333334432 43333333333322 32222222222221
    32232223222321 32222222222221 21111111111111
"""
PILLAR = """
    ..55544443.. .5444444332. 544444444332 544444444332 544444444332 544444444332 544444444332
    .4444443332. ..33333222.. ...433221... ...433221... ..44333222.. 555444444333 222222222111
"""
EYES = (
    "..kkkkkk.. .kwwrrwwk. kwwrkkrwwk kwwrkkrwwk .kwwrrwwk. ..kkkkkk..",
    ".......... .......... kc......ck .kcc..cck. ..kcccck.. .k.k..k.k.",
)
PLINTH = "4444444332 .33333222. ..222111.. ....32.... ....32.... ..433322.."
POST = """
    ...yyyY... ..yw..YY.. ..y....Y.. ..yY..YY.. ...YYYY... ..lllbbB.. ..lbbbBd.. ..443321..
    ..lbbbBd.. ..lbbbBd.. ..lbbbBd.. ..443321.. ..lbbbBd.. .44333221.
"""
KEG = """
    ...llllll... .llddddddbB. .lbllllbbBB. 444443333221 rprrrrrrrRRR rprrwwwwrRRR rprwkwwkwRRR
    rprrwwwwrRRR rprrwrrwrRRR 444443333221 .rrrrrrRRRR. ..RRRRRRRR..
"""
CRACKS = ([(7, 0), (8, 3), (6, 6), (9, 9), (7, 14)], [(6, 6), (2, 8)], [(9, 9), (13, 6), (14, 7)])


def pit(depth: Field) -> Picture:
    tile = blank(TILE, DEPTHS)
    paint(tile, depth < 6, colour("141020"))
    paint(tile, (depth < 4) & ((X + Y) % 2 == 0), colour("241c34"))
    paint(tile, depth < 2.5, STONE[0])
    paint(tile, depth < 1, STONE[2])
    return tile


def ghost(frame: int) -> Picture:
    """Where a span will be."""
    edge = box(TILE, 2, 2, 12, 12) & ~box(TILE, 3, 3, 10, 10)
    return stencil(edge & ((X + Y + frame) % 4 < 2), translucent(INKS["c"], 0.55))


def deck() -> Picture:
    tile = lookup(np.where(Y % 4 == 3, 1, 2 + (scatter(X // 8, Y // 4, 2) > 0.5)), WOOD)
    paint(tile, (X == 0) | (X == 15), WOOD[0])
    paint(tile, ((X == 2) | (X == 13)) & (Y % 4 == 1), WOOD[0])
    return tile


def bars(metal: str, rise: int, gap: int = 4) -> Picture:
    """`metal` has the inks of its light and its shade."""
    light, dark = (INKS[mark] for mark in metal)
    tile = blank((16, 20))
    for x in range(1, 16, gap):
        bar(tile, x - 1, 16, 4, 3, SHADOW)
        bar(tile, x, 17, 2, 1, INK)
        if rise:
            bar(tile, x - 1, 18 - rise, 4, rise, translucent(INK, 0.5 if gap == 4 else 0.2))
            bar(tile, x, 17 - rise, 1, rise + 1, light)
            bar(tile, x + 1, 18 - rise, 1, rise, dark)
    for top in (3, 15)[: 2 * bool(rise)]:
        bar(tile, 0, top, 16, 1, light)
        bar(tile, 0, top + 1, 16, 1, dark)
    return tile


def slab() -> Picture:
    tile = blank(TILE, colour("8c8878"))
    paint(tile, (X == 0) | (Y == 0), colour("5c5850"))
    paint(tile, (X == 15) | (Y == 15), colour("a09c88"))
    paint(tile, ((X == 5) | (X == 10)) & ((Y == 5) | (Y == 10)), colour("706c60"))
    return tile


def vane() -> Picture:
    size = (18, 18)
    picture = blank(size)
    paint(picture, ellipse(size, (7, 6.5), (9, 10.5)), STONE[0])
    paint(picture, ellipse(size, (7, 6), (9, 9)), STONE[2])
    paint(picture, ellipse(size, (5, 4), (9, 9)), STONE[1])
    blade = blank(size)
    for shift, ink in ((-1, FIRE[4]), (0, FIRE[3]), (1, INKS["Y"])):
        paint(blade, line(size, [(3 + shift, 14), (14 + shift, 3)]), ink)
    stamp(picture, outlined(blade, INK))
    return outlined(picture, INK)


def gong(rung: int) -> Picture:
    colours = (
        ramp("6c3c28 a86c2c d8a038 ffd35c fff4c0")[rung:]
        if rung
        else ramp("4c3030 84502c b87c34 e0a848")
    )
    picture = sphere((18, 18), 7.5, colours)
    paint(picture, disc((18, 18), 5) & ~disc((18, 18), 4), colours[0])
    stamp(picture, sketch("..y. .kk. kkkk kkkk .kk.", {"k": INK, "y": FIRE[4]}), 7, 6)
    return outlined(picture, INK)


def lamp(frame: int, tint: str) -> Picture:
    picture = halo(64, colour(tint), 0.34 + 0.03 * (frame % 2))
    stamp(picture, flame((12, 15), frame / 4), 26, 19)
    return picture


def plate(on: bool) -> Picture:
    tile = blank(TILE)
    paint(tile, box(TILE, 1, 1, 14, 14, 2), INK)
    paint(tile, box(TILE, 2, 2, 12, 12, 2), INKS["c" if on else "Y"])
    paint(tile, box(TILE, 3, 3, 10, 9, 2), FIRE[3])
    paint(tile, disc(TILE, 3) & ~disc(TILE, 1.6), INKS["Y"])
    return tile


def cracked(picture: Picture, x: int = 0, y: int = 0) -> Picture:
    for crack in CRACKS:
        stamp(picture, stencil(line(TILE, crack), SAND[3]), x + 1, y)
    for crack in CRACKS:
        stamp(picture, stencil(line(TILE, crack), INK), x, y)
    return picture


def boulder() -> Picture:
    size = (20, 20)
    stone = cut(sphere(size, 11, ramp("5c4038 8c6448 b8905c d8b880")), box(size, 2, 2, 16, 17, 4))
    return outlined(cracked(stone, 2, 3), INK)


def web() -> Picture:
    size = (18, 18)
    threads = np.zeros((18, 18), dtype=bool)
    for x, y in ((0, 0), (8, 0), (17, 0), (0, 9)):
        threads |= line(size, [(x, y), (17 - x, 17 - y)])
    for radius in (4, 7.6):
        threads |= disc(size, radius) & ~disc(size, radius - 1)
    picture = stencil(box(size, 1, 1, 16, 16, 3), colour("c8c8e848"))
    paint(picture, threads, colour("f0ecffe0"))
    return picture


def bramble() -> Picture:
    size = (20, 18)
    clumps = [(10.0, 7.0, 5.5), (6, 11, 5), (14, 11, 5)]
    picture = foliage(size, clumps, ramp("301828 582838 884438 b87040 dca458"))
    for x, y in ((3, 5), (9, 1), (15, 4), (1, 11), (18, 10), (8, 9), (12, 12), (5, 12)):
        bar(picture, x, y, 1, 2, SAND[3])
    return outlined(picture, INK)


def wick(burnt: bool) -> Picture:
    def piece(across: bool, down: bool) -> Picture:
        mask = (
            box(TILE, 6, 6, 4, 4, 1)
            | (across & (np.abs(Y - 7.5) < 1))
            | (down & (np.abs(X - 7.5) < 1))
        )
        if burnt:
            return stencil(mask, translucent(INK, 0.6))
        return outlined(cut(lookup(((X + Y) % 3 == 0).astype(int), (SAND[3], WOOD[2])), mask), INK)

    return np.vstack([piece(row in (1, 3, 4), row > 1) for row in range(5)])


def ice(depth: Field) -> Picture:
    tile = blank(TILE, ICE[2])
    paint(tile, (X == 15) | (Y == 15), colour("90d0f0"))
    paint(
        tile, ((X + Y == 8) & (np.abs(X - 4) < 3)) | ((X + Y == 21) & (np.abs(X - 11) < 2)), ICE[3]
    )
    paint(tile, depth < 2, ICE[1])
    paint(tile, depth < 1, ICE[0])
    return tile


def hole() -> Picture:
    tile = stencil(ellipse(TILE, (7.5, 7)), WOOD[1])
    paint(tile, ellipse(TILE, (6.5, 6)), DEPTHS)
    for x in (5, 10):
        bar(tile, x, 1, 1, 9, WOOD[3])
    for y in (3, 6):
        bar(tile, 5, y, 6, 1, WOOD[2])
    dot(tile, 7, 9, WOOD[0])
    return tile


def scorch() -> Picture:
    return stencil(disc(TILE, 6.5) & (scatter(X, Y, 3) > 0.35), translucent(INK, 0.4))


def sprites() -> dict[str, Sprite]:
    tall = footing(20)
    eye = (0.5, 1.1)
    gold = {**INKS, "r": FIRE[2], "w": FIRE[4]}
    return {
        "pit": Sprite([joined(pit)]),
        "span": Sprite([ghost(frame) for frame in range(4)], 12),
        "deck": Sprite([deck()]),
        "bars": Sprite([bars("cC", 16)], origin=tall),
        "bars_down": Sprite([bars("cC", 0)], origin=tall),
        "cage": Sprite([bars("cC", 16, 6)], origin=tall),
        "shutter": Sprite([bars("rR", 16)], origin=tall),
        "slab": Sprite([slab()]),
        "block": Sprite([grounded(inked(BLOCK), (18, 18), -1, 9)], origin=footing(18)),
        "rising_vane": Sprite([vane()]),
        "falling_vane": Sprite([mirrored(vane())]),
        "pillar": standing(inked(PILLAR)),
        "plinth": standing(inked(PLINTH)),
        "post": standing(inked(POST)),
        "keg": standing(inked(KEG)),
        "eye_open": Sprite([sketch(EYES[0], INKS)], origin=eye),
        "quick_eye_open": Sprite([sketch(EYES[0], gold), sketch(EYES[0], INKS)], 12, origin=eye),
        "eye_shut": Sprite([sketch(EYES[1], INKS)], origin=eye),
        "gong": Sprite([gong(0)], origin=(0.5, 0.66)),
        "gong_rung": Sprite([gong(1), gong(2)], 8, origin=(0.5, 0.66)),
        "lamp_cold": Sprite(
            [inked(".4.. .44. 2442"), inked("..4. .44. 2442")], 30, origin=(0.5, 0.9)
        ),
        "quick_lamp_cold": Sprite(
            [inked(".y.. .yy. YyyY"), inked("..o. .oo. YooY")], 12, origin=(0.5, 0.9)
        ),
        "lamp_lit": Sprite([lamp(frame, "ffb040") for frame in range(4)], 6),
        "plate_up": Sprite([plate(False)]),
        "plate_down": Sprite([plate(True)]),
        "boulder": Sprite([grounded(boulder(), (20, 20), -1, 9)], origin=footing(20)),
        "crag": Sprite([cracked(cliff_face(0))]),
        "crag_open": Sprite([cave()]),
        "rubble": Sprite([sketch(".lb....l.. .......bB. ...b...... lB...lbB.. .....BB..b", INKS)]),
        "web": Sprite([web()]),
        "bramble": Sprite([grounded(bramble(), (20, 18), -1, 9)], origin=footing(18)),
        "wick": Sprite([wick(False)]),
        "wick_burnt": Sprite([wick(True)]),
        "scorch": Sprite([scorch()]),
        "ice": Sprite([joined(ice, 4)]),
        "hole": Sprite([hole()]),
    }
