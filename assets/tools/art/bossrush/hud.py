"""Portraits, hearts, the health bar's frame, the fish and the mark of the cat's hurt box."""

from art.bossrush.cat_face import head
from art.bossrush.palette import (
    BRASS,
    CHROME,
    CREAM,
    GOLD,
    INK,
    NAVY,
    PLUM,
    RED,
    ROSE,
    SCARF,
    SOOT,
    greyed,
)
from art.kit.arrays import Picture, Size
from art.kit.canvas import bar, blank, centred, outlined, paint, stamp, stencil
from art.kit.colour import WHITE
from art.kit.shading import bevelled
from art.kit.shapes import box
from art.kit.sketch import silhouette, sketch
from art.kit.sprite import Sprite

ICON = (18, 18)
BAR = (24, 12)
INKS = {
    "w": WHITE,
    "k": INK,
    "l": CHROME[4],
    "c": CHROME[3],
    "n": NAVY[3],
    "g": GOLD[2],
    "b": BRASS[2],
    "s": SOOT[3],
    "S": SOOT[4],
    "r": RED[3],
    "d": RED[2],
    "t": SCARF[2],
    "T": SCARF[1],
    "p": ROSE[2],
    "P": ROSE[3],
    "v": PLUM[4],
    "e": CREAM[3],
}
HEART = ".rr...rr. rwwr.rrrd rwrrrrrrd rrrrrrrrd rrrrrrrdd .rrrrrdd. ..rrrdd.. ...rdd... ....d...."
SUDS = """
    .wwwwwwwww...... wwwwgwwwwwwwww.. .wwgggwwwwwwwl.. ..nnnnnnnnnnn... SSSSSSSSggggg...
    ..bcccccccccb... .bckkccccckkcb.. .bcwwkkckkwwcbc. .bcwkwcccwkwcbcb .bcwkwcccwkwcbcb
    .bcccccccccccbc. .wwcckkkkkccww.. .wwwckwwwkcwww.. ..wwwlwwwlwww... ...llwwwwwll....
    ......lwl.......
"""
BARON = """
    ....SSSSSSSs.... ....SSSSSSss.... ....SSSSSSss.... ....rrrrrrdd.... .SSSSSSSSSSssss.
    ..TTTTTTTTTTTT.. ..tkkttttggggT.. ..twwkktgwwwwg.. ..twkwttgwkwwg.. w.twkwttgwkwwg.w
    w.tttttrrggggT.w wwwwwwwrrwwwwwww .lwwwwlttlwwwwl. ..tlltkkkktllT.. ..ttttttttttTT..
    ..cccccccccccc..
"""
MOTH = """
    ee............ee eee..g.gg.g..eee .eee.gggggg.eee. ...e.ggrrgg.e... PP..vvvvvvvv..PP
    PPpvkkvvvvkkvpPP PtpvwwkvvkwwvptP PPpvwkwvvkwwvpPP .PpvwkwvvkwwvpP. ..pvvvvvvvvvvp..
    .PPevvvddvvvePP. .PpeeevvvveeepP. .Pp.eeeeeeee.pP. .P...ebbbbe...P. ......gwwg......
    .......gg.......
"""
KETTLE = """
    .......gg....... .....dddddd..... w...rrrrrrrd.ss. cc.rrrrrrrrrd..s .crkkrrrrkkrrd.s
    .crwwkrrkwwrrd.s ..rwkwrrwkwrrd.s ..rwkwrrwkwrrdss ..rrrrrrrrrrrd.. ..rwrkkkkkrwrd..
    ..rrrkwwwkrrrd.. ...rrrrrrrrdd... ...cccccccccc...
"""
CLOCK = """
    .......gg....... ....bbbbbbbb.... ..bbbeeeeeebbb.. .bbeeeeekeeeebb. .bekkeeeeeekkeb.
    .bewwkeeeekwweb. .bewkweeeewkweb. .bewkweeeewkweb. .beeeeeggeeeeeb. .beekkkeekkkeeb.
    .bekeeeeeeeekeb. .bbeeekkkkeeebb. ..bbbeeeeeebbb.. .bbbbbbbbbbbbbb.
"""
JACK = """
    .gg....gg....gg. ..ttt..vv..ppp.. ...tttvvvvppp... ...tttvvvvppp... ...gggggggggg...
    ...ekkeeeekke... ...ewwkeekwwe... ...ewkweewkwe... ...eeeerreeee... ...ekeerreeke...
    ...eekwwwwkee... ....eekkkkee.... ..wwwwwwwwwwww.. ...w.w.ww.w.w...
"""
FISH = (
    ".....TT..... t...ttttt... tt.tttttwwt. .ttllllcwklt tt.wwwwlwww. t...wwwww... ......T.....",
    ".....TT..... ....ttttt... tt.tttttwwt. tttllllcwklt tt.wwwwlwww. ....wwwww... .....T......",
)


def _icon(drawing: str, size: Size) -> Picture:
    return outlined(centred(sketch(drawing, INKS), size), INK)


def _cat() -> Picture:
    picture = blank(ICON)
    bar(picture, 3, 12, 12, 3, SCARF[2])
    bar(picture, 3, 14, 12, 1, SCARF[1])
    bar(picture, 2, 13, 3, 4, SCARF[3])
    stamp(picture, head("calm"), 1, 1)
    return outlined(picture, INK)


def _bar_frame() -> Picture:
    picture = stencil(box(BAR, 0, 0, 24, 12, chamfer=1), INK)
    stamp(picture, bevelled(box(BAR, 1, 1, 22, 10, chamfer=1), *BRASS[1:4]))
    paint(picture, box(BAR, 3, 3, 18, 6), INK)
    paint(picture, box(BAR, 3, 5, 18, 4), SOOT[1])
    return picture


def _fish(drawing: str, bob: int) -> Picture:
    """A gold rim sets it apart from everything that hurts."""
    picture = blank((16, 14))
    stamp(picture, sketch(drawing, INKS), 2, 3 + bob)
    return outlined(outlined(picture, INK), GOLD[2 + bob])


def sprites() -> dict[str, Sprite]:
    hollow = outlined(centred(stencil(silhouette(HEART), SOOT[1]), (11, 11)), SOOT[4])
    return {
        "icon_cat": Sprite([_cat()]),
        "icon_grey": Sprite([greyed(_cat())]),
        "icon_kettle": Sprite([_icon(KETTLE, ICON)]),
        "icon_clock": Sprite([_icon(CLOCK, ICON)]),
        "icon_jack": Sprite([_icon(JACK, ICON)]),
        "icon_suds": Sprite([_icon(SUDS, ICON)]),
        "icon_baron": Sprite([_icon(BARON, ICON)]),
        "icon_moth": Sprite([_icon(MOTH, ICON)]),
        "heart": Sprite([_icon(HEART, (11, 11))]),
        "heart_empty": Sprite([hollow]),
        "bar_frame": Sprite([_bar_frame()]),
        "fish": Sprite([_fish(FISH[step % 2], step // 2) for step in range(4)], 8),
        "hit_dot": Sprite([_icon(dot, (5, 5)) for dot in ("rwr www rwr", "www www www")], 10),
    }
