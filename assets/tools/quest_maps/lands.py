"""The four lands between the dungeons."""

from quest_maps.drawing import Part
from quest_maps.land import Land
from quest_maps.plan import area, border, oval, trail

HOME = "HH.J...J.Hu ........... .Q...{}..... ....===..Q. ....===.... g...===...{} u.........u"
SHOP = "HHHH.{}.HHHH u.CCCCCCC.u ........... ..m..m..m.. ........... ....===.... u...===...u"
HOARD = "##..j.j..## #..j.{}.j..# ..*.....*.. .j.......j. ........... #.........# ##.......##"
SHRINE = "##~~~~~~~## #~~*.{}.*~~# ~~~.....~~~ ~~~~...~~~~ #~~.....~~# ##.......## ###.....###"


def home(villager: str, text: str, gift: str = "g") -> Part:
    return Part(HOME.format(villager, gift), words=[text])


def shop(villager: str, text: str, *wares: str) -> Part:
    return Part(SHOP.format(villager), words=[text], holds=wares)


def secret(drawing: str, prize: str) -> Part:
    return Part(drawing.format(prize), "secret_room")


def lay_village(land: Land) -> None:
    land.lay("road", area(11, 51, 18, 55))
    land.house(
        (8, 49),
        "The Burrow",
        home(
            "1",
            "So cold! Take what is in the chest, and buy yourself something sharp at the mill.\n"
            "The kits have been in bed for three days. They think it is one long night.\n"
            "Wipe your paws. No, never mind. The mud is the warmest thing we have.",
            "$",
        ),
    )
    land.house(
        (22, 49),
        "Owl's Study",
        home(
            "5",
            "Four deep places lie on the Snuffer's road. In each is a tool, and a keeper who "
            "fears it.\n"
            "A keeper's hide turns any blade. Wait for it to rest, and then use the tool.\n"
            "Why did he take it? He cannot bear a light that is not his. I looked it up.",
        ),
    )
    land.lay("fence", area(10, 58, 20, 58))
    land.lay("flowers", [*area(11, 57, 19, 57), (11, 49), (19, 50), (24, 51), (10, 50)])
    land.lay("oak", [(5, 54), (26, 47), (12, 46), (22, 59)])
    land.lay("bush", area(21, 55, 23, 56))
    land.add("gem", (22, 55), (23, 56))
    land.add("player", (16, 52))
    land.notice(
        "elder",
        (15, 50),
        "Wick! The Snuffer has stolen our flame. His road starts at the barrow, past two "
        "gates. One key is in the north woods.",
    )
    land.notice("beacon", (13, 50), "The village beacon. It is cold.")
    land.notice(
        "sign", (20, 54), "Hold the sword button to keep on cutting. Some bushes hide things."
    )
    land.villager(
        "mouse",
        (28, 55),
        "I saw a bush with flowers all round it, past the pond. It sounded hollow!\n"
        "I would look myself, but I am guarding this spot.\n"
        "Soldiers never look behind them. I have walked behind one all morning.",
    )
    land.lay("water", oval((33, 58), 3.5, 1.9))
    land.lay("flowers", border(35, 51, 37, 53))
    land.cave((36, 52), "bush", "Mouse's Hideout", secret(HOARD, "$"))
    land.add("slime", (33, 52), (38, 55))


def lay_woods(land: Land) -> None:
    land.notice(
        "sign", (19, 42), "Whisper Woods. Tin soldiers take two hits, and do not look behind them."
    )
    land.patrol((10, 33), (19, 31))
    land.add("slime", (9, 31), (17, 20), (28, 25), (26, 9), (32, 29))
    land.lay("bush", border(9, 12, 13, 16) + area(13, 25, 16, 25) + area(21, 9, 22, 12))
    land.hide("key", "field_chest", (11, 14))
    land.add("heart", (9, 16), (14, 25))
    land.add("gem", (13, 16), (9, 12), (13, 13), (22, 10))
    land.patrol((7, 14), (15, 15))
    land.patrol((16, 12), (8, 18))
    land.lay("flowers", border(28, 7, 30, 9))
    land.cave((29, 8), "bush", "The Root Shrine", secret(SHRINE, "v"))
    land.patrol((27, 29), (35, 26))


def lay_mill(land: Land) -> None:
    land.gate(area(47, 24, 47, 31), (47, 27))
    land.house(
        (56, 23),
        "The Mill Shop",
        shop(
            "2",
            "Stand on what you like, and press the sword button. Gems only.\n"
            "The tonic drinks itself, when your last heart goes. I do not ask how.\n"
            "No flame, no bread. So now I sell swords.",
            "blade",
            "tonic",
            "spark",
        ),
    )
    land.notice("sign", (53, 25), "THE MILL SHOP. Gems taken.")
    land.villager(
        "frog",
        (61, 29),
        "Soldiers have the other key, in their camp on the lake. Its cage opens when the last"
        " of them falls.\n"
        "They look ahead, and hardly behind. Come at them from the back.\n"
        "It was my lake first.",
    )
    for row in (43, 45, 47):
        land.lay("bush", area(49, row, 53, row) + area(59, row - 1, 62, row - 1))
    land.add("gem", (50, 43), (53, 45), (51, 47), (60, 42), (59, 46))
    land.add("heart", (53, 43), (61, 44))
    land.add("slime", (51, 44), (60, 45), (52, 46), (56, 38))
    camp = """
        ++++++++++++++
        +%''''''''''%+
        +''........''+
        +''....S...''+
        +''.*....*.''+
        '''.....c..''+
        '''.*....*.''+
        +''..s..S..''+
        +''........''+
        +%''''''''''%+
        ++++++++++++++
    """
    land.yard((74, 46), Part(camp, "guarded_yard"))
    land.add("heart", (86, 47), (75, 55))
    land.gate(area(74, 21, 83, 21), (78, 21))
    land.patrol((72, 33), (82, 32))
    land.add("slime", (66, 34), (57, 51), (79, 26))
    land.patrol((71, 13), (85, 13))
    land.patrol((84, 10), (73, 11))
    land.hide("heart", "bush", (83, 34), (70, 12))
    land.hide("gem", "bush", (84, 33), (86, 12), (71, 15))
    land.lay("rock", [(76, 8), (80, 8), (75, 35), (83, 15)])


def vale() -> Land:
    land = Land((96, 64), 3)
    land.lay("water", oval((79, 52), 15.5, 9.5))
    land.clear((15, 52, 12, 8), (34, 54, 6, 5), (14, 33, 7, 4.5), (12, 15, 7, 6), (28, 9, 5, 3.5))
    land.clear((30, 27, 6, 4), (57, 27, 8, 6), (55, 45, 8, 5), (78, 33, 8, 4), (78, 12, 10, 5))
    land.way((16, 52), (16, 38), (14, 36), (14, 19))
    land.way((16, 52), (30, 52))
    land.way((14, 32), (24, 32), (29, 27), (56, 27), (56, 51), (63, 51))
    land.way((56, 33), (78, 33), (78, 8))
    land.lay("grass", list(trail([(17, 12), (20, 10), (25, 10)], 2)))
    river = list(trail([(42, -2), (42, 8), (38, 15), (39, 30), (42, 38), (42, 60)], 4))
    land.lay("bridge", river, over=["road"])
    land.lay("water", river, over=["grass", "pine", "cliff"])
    land.lay("water", area(66, 48, 72, 55))
    land.lay("grass", oval((80, 51), 8.5, 6.9))
    land.lay("bridge", area(64, 51, 73, 52), over=["water"])
    land.crag(66, 0, 92, 7)
    for part in (lay_village, lay_woods, lay_mill):
        part(land)
    land.lay("cave", [(78, 7)])
    return land.finish(0.6, 0.04)


FIRST_BLOCK = """
    ######|######
    #g.........u#
    #...........#
    #..._B___o..#
    #...........#
    #.........?.#
    #u.........g#
    ######..#####
"""
TWO_BLOCKS = """
    ###############
    #u...........h#
    #...._I_oo....#
    #...._IBB_....#
    ....._I__I....|
    ....._____....#
    #.............#
    #g?..........u#
    ###############
"""
FORD = """
    !!!'''''''''!!!
    !!!'''''''''!!!
    !!!!!!!f!!!!!!!
    !!!!E!!f!!!!!!!
    !!!!!!!f!!E!!!!
    !!!!!!!f!!!!!!!
    !!!!!!'''!!!!!!
"""
BOAR_PEN = """
    ++++++++''+++++++
    +%'''''''''''''%+
    +'''R'''''''R'''+
    +'''''.....'''''+
    +'''''r....'''''+
    +''''...c...''''+
    +'''''....r'''''+
    +'''''r....'''''+
    +'''R'''''''R'''+
    +%'''''''''''''%+
    ++++++++''+++++++
"""
BLOCKED_SHOT = """
    ######|########
    #h...........g#
    #!!!!!........#
    #!I!!!_.......#
    #IE!!!B__......
    #!I!!!_I_......
    #.....__B_o...#
    #......_o_....#
    #u............#
    ###############
"""


def fen() -> Land:
    land = Land((80, 56), 11, "marsh")
    land.fill("water", 0.42)
    land.clear((13, 46, 9, 6), (12, 15, 7, 5), (64, 11, 8, 5), (48, 45, 5, 5), (29, 30, 5, 3))
    land.lay("water", area(21, 5, 36, 19))
    land.way((12, 47), (12, 12), (65, 12), (65, 45), (31, 45))
    land.way((29, 41), (29, 28))
    land.add("player", (12, 49))
    land.villager(
        "frog",
        (9, 48),
        "The old gates of the fen go by weight. Lean on a block, and it moves along its slabs.\n"
        "Pushed one into a corner? Walk away, and it creeps back. They are homebodies.\n"
        "When a boar paws the ground, stand before something hard, and then don't.",
    )
    land.house(
        (18, 44),
        "Reed Cottage",
        home(
            "6",
            "Gran hid her savings under a bush, south of the boar pen. She forgot which.\n"
            "She has forgotten the boars, too. Do be careful.\n"
            "The damp gets into everything. Even the chest is glad to be opened.",
            "$",
        ),
    )
    land.hide("gem", "bush", (6, 44), (7, 43), (19, 50))
    land.yard((6, 28), Part(FIRST_BLOCK, "yard", ["Set a block on every plate."]))
    land.notice(
        "sign",
        (10, 22),
        "BOARS. One paws the ground, and then runs straight. Step aside, and let it hit something.",
    )
    land.add("boar", (9, 13))
    land.lay("rock", [(15, 17), (8, 17), (15, 10)])
    land.hide("heart", "bush", (6, 14), (18, 16))
    for x, y in ((23, 8), (28, 17), (33, 8)):
        land.lay("grass", area(x - 1, y - 1, x + 1, y + 1))
        land.add("thistle", (x, y))
    land.lay("bush", area(26, 11, 26, 14) + area(31, 11, 31, 14))
    land.add("gem", (26, 11), (31, 14), (31, 12))
    land.yard(
        (39, 8),
        Part(
            TWO_BLOCKS,
            "yard",
            ["Stuck? Walk out and back, or hold the reset button, and the blocks go home."],
        ),
    )
    land.house(
        (68, 8),
        "The Stilt Shop",
        shop(
            "3",
            "Fresh from the bog, and hardly damp.\n"
            "The boots were a heron's. He has no more use for them. He is fine! He flies.\n"
            "Croak if you need anything.",
            "boots",
            "tonic",
            "blade",
        ),
    )
    land.add("slime", (59, 9), (60, 15), (13, 24), (66, 41))
    land.add("bat", (34, 13), (30, 36))
    land.yard((58, 18), Part(FORD, "yard"))
    land.yard((57, 28), Part(BOAR_PEN, "guarded_yard"))
    land.add("heart", (58, 29), (72, 37))
    land.add("gem", (72, 29), (58, 37))
    land.clear((68, 48, 6, 4))
    land.lay("bush", [(x, y) for x in (68, 70, 72) for y in (47, 49)])
    land.add("gem", (68, 49), (72, 47))
    land.lay("flowers", [(69, 49), (71, 49), (70, 48)])
    land.cave((70, 49), "bush", "Gran's Savings", secret(SHRINE, "v"))
    land.gate(area(56, 42, 56, 49), (56, 45))
    land.add("boar", (46, 42))
    land.add("thistle", (49, 49))
    land.patrol((44, 47), (52, 43))
    land.yard((23, 41), Part(BLOCKED_SHOT, "yard"))
    land.crag(22, 22, 36, 27)
    land.villager(
        "mole",
        (32, 30),
        "Our powder is still in the quarry. Mind Ironback!\n"
        "He was a small thing when we found him. We should not have fed him gravel.\n"
        "Hit a bomb with your sword, and it flies. Our foreman found that out.",
    )
    land.lay("cave", [(29, 27)])
    return land.finish(0.75, 0.015)


FIRST_TARN = """
    RRRRRRRRRRR
    RiiiiiiiixR
    Riiiiiiiii'
    RiiixiiiiiR
    'iiiiiiiiiR
    RiiiixxiiiR
    RRRRRRRRRRR
"""
SECOND_TARN = """
    RRRRRRR'RRRRRRR
    RiiiiiiiiiiiixR
    RixiiiiiiiiiiiR
    RxiiiiiiiiiiiiR
    RiiiiiiixiiixiR
    RiiiixiiiiiixiR
    'iiiiiiiiiiiiiR
    RiiiiixiixiiiiR
    RRRRRRRRRRRRRRR
"""
WATCHED_TARN = """
    RRRRRRRRRRRRRRRRR
    RRRRRRRRRRRRRRRRR
    RiiiiixiiiiiiiRRR
    RiiiiiiiiiiiiiRRR
    RiiiiiiiiiiixiRRR
    |iiiiixiixiiii'''
    RiiiixiiiiiiixRRR
    RiiiiiiiiiixixRRR
    RiiiiiiiixiiiiRRR
    R!!!!!!!!!!!!!RRR
    R!!!!!!!!!!!!!RRR
    RE!!!!!!!!G!!!RRR
    RRRRRRRRRRRRRRRRR
"""
GREAT_TARN = """
    RRRRRRRRRRRRRRRRRRR
    RiiixixiiiiiiixxRRR
    RiiiiiiiiiiiiiixR'R
    Riiiixiiiiiiiiii''R
    RiiiiiiiiiiiiiiiR'R
    RiiiiiiiiiiiiixiRRR
    RiiiiiiiiiiiiiiiRRR
    RiiiiiiiiiiiiiixRRR
    RxiiiiiiiiixxiiiRRR
    RxiiiiixiiixiiiiRRR
    RRRRRRRR'RRRRRRRRRR
"""


def frost() -> Land:
    land = Land((80, 56), 21, "snowfall")
    land.fill("cliff", 0.56)
    land.clear((11, 46, 8, 6), (39, 47, 5, 4), (58, 33, 9, 4), (68, 20, 6, 3), (14, 15, 7, 4))
    land.way((9, 47), (52, 47))
    land.way((56, 40), (56, 33), (69, 33), (69, 20), (14, 20), (14, 9))
    land.way((68, 20), (68, 14))
    land.add("player", (8, 47))
    land.villager(
        "owl",
        (12, 45),
        "On ice you slide until something stops you. Look before you step.\n"
        "Work backward, from where you want to stop. It is how I do everything.\n"
        "The crypt is past the tarns. Even I cannot see in there.",
    )
    land.house(
        (8, 42),
        "The Last Hut",
        shop(
            "4",
            "Nobody comes this way. Have a look anyway.\n"
            "You are my first customer since the thaw. There has not been a thaw.\n"
            "Barbs make short work of thistles.",
            "barbs",
            "vessel",
            "tonic",
        ),
    )
    land.lay("ice", area(11, 49, 15, 51))
    land.add("gem", (13, 49), (13, 51), (15, 50))
    land.yard((21, 43), Part(FIRST_TARN, "yard"))
    land.lay("grass", area(32, 45, 34, 47))
    land.add("boar", (40, 44))
    land.add("shellback", (39, 50))
    land.lay("boulder", area(45, 46, 45, 49))
    land.yard((49, 41), Part(SECOND_TARN, "yard"))
    land.crag(50, 26, 64, 29)
    land.notice("sign", (55, 30), "Frost has cracked these cliffs.")
    land.patrol((52, 32), (62, 35))
    land.add("shellback", (63, 32))
    land.add("boar", (65, 34))
    land.hide("heart", "bush", (51, 34), (73, 21), (9, 15))
    land.yard((60, 5), Part(GREAT_TARN, "yard"))
    land.hide("key", "field_chest", (77, 7))
    land.hide("jewel", "field_chest", (77, 9))
    land.gate(area(58, 17, 58, 24), (58, 20))
    land.yard((33, 15), Part(WATCHED_TARN, "yard"))
    land.add("thistle", (27, 19), (10, 13))
    land.patrol((11, 16), (19, 14))
    land.add("bat", (70, 27), (53, 21), (21, 21))
    land.add("boar", (18, 12))
    land.crag(6, 3, 23, 8)
    land.lay("cave", [(14, 8)])
    land.lay("boulder", area(13, 10, 16, 10))
    land.cave((58, 29), "crag", "The Frost Shrine", secret(SHRINE, "v"))
    land.crag(35, 39, 43, 42)
    land.lay("grass", area(36, 43, 42, 45))
    land.cave((38, 42), "crag", "A Smuggler's Hole", secret(HOARD, "$"))
    return land.finish(0.15, 0)


FIRST_WICK = """
    ###############
    #g..,;;;;;;;L:#
    #...?:::::::::#
    ..............|
    ..............#
    #....::::;;;L:#
    #u..,;;;;;::::#
    ###############
"""
FIRING_RANGE = """
    ###################
    #.V..V..V..V..V...#
    #.................#
    ..................|
    ...,,,,,,,,,,,....#
    #............,....#
    #::::::::::::;::::#
    #:L;;;;;;;;;;;;;L:#
    ###################
"""
FAR_WICK = """
    ########..#######
    #h.............g#
    #...............#
    #::::.......::::#
    #;;:*.......::::#
    #;:::......L::;;#
    #;:II:::-:::II:;#
    #;::::::-::::::;#
    #;;KG:::-:::GK;;#
    #:::::::-:::::::#
    #::::::...::::::#
    ########..#######
"""
LAST_YARD = """
    ########|########
    #h.............h#
    #..d.........d..#
    #....K.....K....#
    >...............#
    #.......r........
    #................
    #....K.....K....#
    #..a............#
    #g.............g#
    #################
"""


def cinders() -> Land:
    land = Land((80, 56), 33, "dusk")
    land.fill("water", 0.56)
    land.fill("cliff", 0, 0.33)
    land.clear((10, 10, 7, 5), (41, 11, 5, 5), (72, 17, 4, 6), (66, 47, 8, 4), (45, 46, 7, 5))
    land.clear((16, 28, 7, 4))
    land.way((8, 11), (71, 11), (71, 23), (66, 26), (66, 47), (24, 47))
    land.way((16, 43), (16, 23))
    land.add("player", (7, 11))
    land.villager(
        "mole",
        (11, 9),
        "We laid wicks all over this waste. Put the lantern to one, and watch it run.\n"
        "Where the lantern cannot reach, shoot an arrow through a flame.\n"
        "This was all meadow once. Some of that is our fault.",
    )
    land.lay("brazier", [(9, 8), (9, 14), (41, 7), (70, 49), (13, 25), (20, 25)])
    land.lay("bramble", area(17, 10, 18, 13))
    land.add("gem", (17, 10), (18, 13))
    land.yard((20, 8), Part(FIRST_WICK, "yard", ["Fire runs along a wick."]))
    land.notice(
        "sign",
        (43, 9),
        "SENTRIES AHEAD. They glow before they spit, and a sword stops what they spit.",
    )
    land.add("shade", (40, 15))
    land.add("boar", (39, 8))
    land.yard((49, 8), Part(FIRING_RANGE, "yard"))
    land.lay("bramble", [*area(73, 16, 75, 17), (73, 18), (75, 18)])
    land.cave((74, 17), "bramble", "The Ember Hoard", secret(HOARD, "$"))
    land.add("shade", (71, 20), (17, 36))
    land.add("bat", (68, 24), (37, 48))
    land.hide("heart", "bush", (69, 16), (60, 48), (11, 29))
    land.yard((58, 28), Part(FAR_WICK, "yard"))
    land.add("shellback", (62, 45))
    land.add("boar", (71, 46))
    land.lay("keg", area(55, 46, 55, 49))
    land.lay("wick", area(56, 47, 60, 47))
    land.house(
        (45, 43),
        "The Tinker's Cart",
        shop(
            "6",
            "Last shop before the keep! Spend it all.\n"
            "He has no use for gems up there. They sparkle, and he hates that.\n"
            "If you do not come back, may I have the boots?",
            "tonic",
            "spark",
            "barbs",
        ),
    )
    land.villager(
        "rabbit",
        (41, 49),
        "I followed you all this way, with soup. It went cold. Bring our flame home, Wick.\n"
        "The whole vale has put its candles in the windows, ready.\n"
        "I shall wait here, and keep the soup cold for you.",
    )
    land.hide("jewel", "field_chest", (49, 50))
    land.lay("bramble", [(48, 49), (49, 49), (50, 49), (48, 50), (50, 50), (49, 51)])
    land.add("thistle", (33, 46), (29, 49))
    land.yard((8, 42), Part(LAST_YARD, "guarded_yard"))
    land.patrol((11, 27), (21, 28))
    land.patrol((20, 30), (12, 30))
    land.crag(7, 18, 26, 23)
    land.lay("cave", [(16, 23)])
    return land.finish(0.7, 0)
