"""What lies about on each dungeon's floor, and what is set into its walls. None of it is solid.

It has no outline and few colours, so that it is not taken for something to use.
"""

from art.kit.canvas import blank, centred, stamp
from art.kit.colour import colour
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest.joins import TILE

BONES = "......aa.. .....aa.a. ....aa.... a.aaa..bb. .aa...bbbb .....b.bb. ......b.b."
SKULL = ".aaaa.... aaaaaa... asaasa... aaaaaa.b. .abab...b .ssss.bb."
TUFT = "..c.....c. .cd..c.cd. .dd.cd.dd. ....dd.... c.......c. dc.....cd. dd.....dd."
CAPS = ".ccc...... cdccc..... ..a...cc.. ..a..cdcc. .sss..a... ......ss.."
PUDDLE = "...eeeee.... .eeeeeeeeee. eeeffeeeeeee .eeeeeefeee. ...eeeeee..."
ROOTS = "b........... .bb.....b... ..bbbb.b.... .b..bbbb.... b......bbb.. ......b...bb"
CHIPS = ".aa....... abbs...a.. .ss...bs.. ....aa.... a..abbs... s...ss..ab"
PICK = "..aaaa... .a..aaa.. ....b.aa. ...b...a. ..b....a. .b....... b........"
PLANKS = "bbbbbbbbb... babbbbbab... sssssssss... ...bbbbbbbbb ...babbbbbab ...sssssssss"
ORE = "...e...... ..efe..e.. ..efe.efe. .sees.ees. ..ss..ss.."
STUBS = "..s....... ..a....s.. ..a....a.. ..a.s..a.. .baba.bab. ...bab...."
CRACK = "s........... .ss......s.. ..ses..ss... ...sfees.... ..ss..ses... .s......sess"
CHAIN = ".bb......... b..b........ .bbbbb...... ....b.bb.bb. .....bb.b..b .........bb."
CINDERS = "...sss.... .sssesss.. ssesssfss. .sssssess. ...ssss..e"
GRATE = "bbbbbbbbbb bsbsbsbsbb bsbsbsbsbb bebebsbebb bebfbebebb bbbbbbbbbb"

VINES = """
    dcddcddcddcd .dc.dd.cd.d. .d..cd..d.c. .c..d...c.d. .d..c...d... ....d...c... ....c.......
"""
NICHE = "..ssss.. .ssssss. ssaaaass ssaaaass sssaasss sasaasas ssababss bbbbbbbb"
PROP = """
    bbbbbbbbbbbbbb ssssssssssssss bab........bab bbs........bbs bbs........bbs bbs........bbs
    bab........bab bbs........bbs bbs........bbs bbs........bbs
"""
SEAM = ".e........ efe...e... .eee.efe.. ...eeee.e. ....e..efe ........e."
SLIT = "..bb.. .bssb. bssssb bseesb bseesb bseesb bseesb bbbbbb"
SHIELD = "a......a .abbbba. .beeeeb. .beffeb. .beffeb. .abeeba. a..bb..a"

# A theme's inks for a to f, its four sorts of litter, and its two things in a wall.
THEMES = {
    "": ("90a8a0 6c6858 6c9c58 40744c 30587c 5c94ac", (TUFT, CAPS, PUDDLE, ROOTS), (VINES, NICHE)),
    "quarry_": (
        "b49c80 946c44 6c9c58 40744c 508c88 90c8b8",
        (CHIPS, PICK, PLANKS, ORE),
        (PROP, SEAM),
    ),
    "crypt_": (
        "a0a0b8 70769c 6c9c58 40744c 5060a8 90a0e8",
        (BONES, SKULL, CRACK, STUBS),
        (NICHE, SLIT),
    ),
    "keep_": (
        "a898a8 78688c 6c9c58 40744c a03830 e07830",
        (CRACK, CHAIN, CINDERS, GRATE),
        (SHIELD, SLIT),
    ),
}


def sprites() -> dict[str, Sprite]:
    result = {}
    for theme, (codes, litter, reliefs) in THEMES.items():
        inks = dict(zip("abcdefs", map(colour, (*codes.split(), "140e2290")), strict=True))
        for n, drawing in enumerate(litter):
            result[f"{theme}litter_{n}"] = Sprite([centred(sketch(drawing, inks), TILE)])
        for n, drawing in enumerate(reliefs):
            picture, tile = sketch(drawing, inks), blank(TILE)
            stamp(tile, picture, (TILE[0] - picture.shape[1]) // 2, 3)
            result[f"{theme}relief_{n}"] = Sprite([tile])
    return result
