"""The foes of the second edition: boars, thistles, shellbacks, shades, knights and machines."""

import numpy as np

from art.kit.arrays import Picture, distance, offsets
from art.kit.canvas import blank, mirrored, outlined, paint, stamp, washed
from art.kit.colour import WHITE
from art.kit.shapes import disc
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.foes import FRAME, HELMETS, soldier
from art.quest.palette import FIRE, INK, INKS, STONE, footing, grounded, inked
from art.quest.seasons import recoloured

BOAR = """
    ....d.d.d.d......... ...dddddddddd.dB.... ..BBbbbbbbBBddBp.... .BBbbllbbbbBBbbBB...
    dBbbbbbbbbbBbbbbbB.. .BbbbbbbbbbBbbEkbb.w .BBbbbbbbbBBbbbbbbpw .BBBBbbbBBBBBbbwbbpp
    ..BBBBBBBBBBdBBwwBp. ..dBBBdddBBBddBBBB..
"""
THISTLE = """
    ..v..p..v.p.. .v.pvvpvv.v.. ..vvpvpvvV... ..VvvvvvVV... .GgggggggGG.. GggwkggwkgGG.
    .GgggggggGG.. ..GggMMgGG... ...GGGGGG.... g....gG....g. gg.g.gG.g.gG. .gggggGgggG..
    ..GGGgGGGG...
"""
SHELL = """
    ......5..5...... ...5.544443.3... ...5544444333... .5544534453332.. ..544433443332..
    .54443333333222. .43334433443222. .YyyyyyyyyYYYYY. ..OooEkooEkoOO.. ...OOooooooOO...
"""
SHADE = """
    ....aaaa.... ..aaaaaaab.. .aaaaaaaabb. .aaaaaaaabb. aaeeaaaeeabb aaeeaaaeeabb aaaaaaaaaabb
    aaaaakkaaabb aaaaaaaaabbb aaaaaaaabbbb
"""
HEMS = ("aab.aab.abb. .a...a...b..", ".aab.aab.abb ..a...a...b.")
SHIELD = "555554443 5tttytTT3 5tttytTT3 5yyyyyYY3 5tttytTT3 5tttytTT3 .5ttyTT3. ..5tYT3.. ...443..."
SENTRY = """
    .4........3. .4455444433. .4544444332. 44EE444EE332 44kE444Ek332 444444443332 .44kkkkk332.
    .44kMMMk332. .44kMMMk332. .444kkk3332. ..33333222.. 555444444333 433333333222 222222222111
"""
GREENS = {**INKS, "g": (108, 188, 64, 255), "G": (47, 124, 68, 255)}


def drawn(drawing: str, **inks: tuple[int, int, int, int]) -> Picture:
    picture = sketch(drawing, {**GREENS, **inks})
    frame = blank((picture.shape[1] + 2, picture.shape[0] + 4))
    stamp(frame, picture, 1, 1)
    return frame


def boar(stride: int, angry: bool, bob: int = 0) -> Picture:
    picture = drawn(BOAR, E=INKS["r" if angry else "w"])
    for x in (4 + stride, 7 - stride, 11 + stride, 14 - stride):
        stamp(picture, sketch("Bd kk", INKS), x, 11)
    return grounded(outlined(picture, INK), (24, 20), bob, 9)


def thistle(sway: int, swollen: bool) -> Picture:
    picture = drawn(THISTLE, M=FIRE[2] if swollen else INK)
    picture[:9] = np.roll(picture[:9], sway, axis=1)
    picture = outlined(picture, INK)
    return grounded(washed(picture, WHITE, 0.35 * (swollen and sway != 0)), (18, 20), -2)


def shellback(step: int, flipped: bool = False) -> Picture:
    picture = drawn(SHELL, E=INKS["o" if flipped else "w"])
    for number, x in enumerate((2, 5, 10, 13)):
        stamp(picture, sketch("oO O.", INKS), x, 10 + (number + step) % 2)
    picture = outlined(picture, INK)
    return grounded(picture[::-1] if flipped else picture, (20, 18), -1, 8)


def shade(wave: int, caught: bool) -> Picture:
    body = (
        (INKS["w"], INKS["p"], INK)
        if caught
        else ((88, 72, 160, 190), (56, 44, 112, 190), INKS["c"])
    )
    picture = drawn(SHADE + HEMS[wave], a=body[0], b=body[1], e=body[2])
    edge = INK if caught else (150, 140, 230, 150)
    rim = outlined(picture, edge)
    rim[picture[..., 3] > 0] = picture[picture[..., 3] > 0]
    return grounded(rim, (16, 22), 2 + wave - 2 * caught, 4)


def knight(view: str, step: int, slump: int = 0) -> Picture:
    picture = soldier(view, step, slump)
    coat = {INKS["r"]: INKS["t"], INKS["R"]: INKS["T"]}
    picture = recoloured(picture, coat | dict(zip(STONE[1:], (*STONE[:3], STONE[3]), strict=True)))
    if not slump:
        x = {"down": 9, "up": 1, "side": 11}[view]
        stamp(picture, inked(SHIELD), x, 14 - step % 2)
    return picture


def saw(turn: int) -> Picture:
    size = (18, 18)
    x, y = offsets(size)
    tooth = (np.arctan2(y, x) / np.pi * 4 + turn / 3) % 1
    picture = blank(size)
    paint(picture, distance(size) < 5.2 + 3 * tooth, STONE[4])
    paint(picture, disc(size, 5), STONE[2])
    paint(picture, disc(size, 2.5), INKS["r"])
    return outlined(picture, INK)


def sentry(hot: int) -> Picture:
    glow = (INK, FIRE[2], FIRE[4])[hot]
    picture = outlined(drawn(SENTRY, E=INKS["r"], M=glow), INK)
    return grounded(picture, (16, 18), -2)


def sprites() -> dict[str, Sprite]:
    feet, low = footing(FRAME[1], 7), footing(20, 7)
    return {
        "boar_rest": Sprite([boar(0, False), boar(0, False, -1)], 22, origin=low),
        "boar_paw": Sprite([boar(1, True, 1), boar(0, True, -1)], 4, origin=low),
        "boar_run": Sprite([boar(s, True, b) for s, b in ((1, 1), (0, 2), (-1, 0))], 4, origin=low),
        "thistle": Sprite([thistle(sway, False) for sway in (0, 1, 0, -1)], 14, origin=low),
        "thistle_swell": Sprite([thistle(sway, True) for sway in (0, 1)], 4, origin=low),
        "shellback": Sprite([shellback(n) for n in range(2)], 9, origin=footing(18, 7)),
        "shellback_flipped": Sprite(
            [shellback(0, True), mirrored(shellback(0, True))], 5, origin=footing(18, 7)
        ),
        "shade": Sprite([shade(n, False) for n in range(2)], 12, origin=footing(22)),
        "shade_caught": Sprite([shade(n, True) for n in range(2)], 5, origin=footing(22)),
        **{
            f"knight_walk_{view}": Sprite([knight(view, n) for n in range(4)], 10, origin=feet)
            for view in HELMETS
        },
        "knight_dazed": Sprite([knight("down", 1, side) for side in (-1, 1)], 9, origin=feet),
        "saw": Sprite([saw(turn) for turn in range(3)], 2),
        "sentry": Sprite([sentry(0)], origin=footing(18)),
        "sentry_hot": Sprite([sentry(1), sentry(2)], 4, origin=footing(18)),
    }
