"""The offices: mirrors, turrets, timers and the carpet."""

from portals_chambers.plan import GLASS, PLASTER, TILE, Chamber, look


def reflections() -> Chamber:
    c = Chamber(
        "reflections",
        "Light every sunflower.",
        "The second room needs both mirrors: one to turn the beam, and one to send it "
        "through the posts.",
        "Day sixty. There is a clean patch on the hall wall, in the shape of a banister. A. Quill",
        look("#9870c8", "diamonds", "#dccce8", "chequer"),
    )
    c.hall((0, 875), (-375, 375), (0, 375), ceiling=TILE)
    c.hall((1000, 2250), (-625, 625), (0, 750))
    c.space((250, 500), (-375, -250), (0, 250))
    c.space((1250, 1500), (500, 625), (0, 250))
    c.space((1625, 1875), (-875, -625), (0, 250), floor=PLASTER)
    c.wall("grille", (1625, 1875), (-637, -629), (0, 250))
    c.gate("gate", (875, 125, 0), 0)
    for x, y, rotation in (
        (1000, -625, 45),
        (1000, 625, -45),
        (2250, -625, 135),
        (2250, 625, -135),
    ):
        c.chamfer(x, y, (0, 750), rotation)
    c.start(
        (110, 100, 0),
        -15,
        "A mirror sends daylight the way that you were facing when you put it down.",
    )
    c.mount("lamp", (375, 375, 36), -90)
    c.mount("sunflower", (875, -250, 56), 180, switch={"opens": "gate"})
    c.add("mirror", (600, 0, 0), 150)
    c.mount("lamp", (1375, -625, 36), 90)
    c.add("mirror", (1750, -750, 0), 90)
    c.add("flowerpost", (1875, -125, 0), -90)
    c.add("flowerpost", (1875, 250, 0), -90)
    c.mount("sunflower", (1562, 625, 500), -90)
    c.say(
        "share",
        (1050, 1350),
        (-375, 375),
        0,
        "These sunflowers were brought up to share. One beam will do for all three.",
    )
    c.exit(
        (2250, -250, 0),
        0,
        3,
        "There were stairs once. Two hundred and six. I polished them every day.",
    )
    c.add("letter", (1130, -100, 560))
    c.sign("prism", (625, -375, 220))
    c.hang("portrait", (125, 625), 375, 210)
    c.hang("portrait", 1875, 625, 240)
    c.hang("window", 1875, 625, 520)
    c.hang("window", 1375, -625, 520)
    c.hang("window", 2250, (-200, 200), 520)
    c.hang("sconce", 1000, (-250, 300), 330)
    c.put("cabinet", (35, 300, 0))
    c.put("desk", (1620, 565, 0), -90)
    c.prop("chandelier", (1625, 0, 750))
    return c


def ushers() -> Chamber:
    c = Chamber(
        "ushers",
        "Put the ushers out of action.",
        "Drop the first. Drop the parcel on the second. Show the caged one its own back. "
        "Burn the last.",
        "Day ninety. Drew myself a ticket. The usher wept. A. Quill",
        look("#c07848", "stripes", "#e4dcb4", "chequer"),
    )
    c.hall((0, 1250), (-500, 500), (0, 625))
    c.space((625, 875), (125, 375), (0, 125), floor=PLASTER)
    c.space((1250, 2250), (-125, 125), (0, 250))
    c.hall((2250, 3250), (-500, 500), (0, 625), ceiling=PLASTER)
    c.space((2625, 2875), (-437.5, -187.5), (0, 125), floor=PLASTER)
    c.hall((2500, 3250), (625, 1375), (0, 500))
    c.space((3000, 3250), (-875, -500), (0, 250), PLASTER)
    c.wall("grille", (3000, 3250), (-512, -504), (0, 250))
    c.gate("gate", (2875, 500, 0), 90)
    c.wall(GLASS, (380, 392), (-500, 150), (0, 250))
    c.start(
        (130, -120, 0),
        20,
        "These are the ushers. They check tickets. We have never printed any tickets.",
        "The door opens when all three are off duty. They are not fixed to the floor. "
        "Nor is the floor.",
    )
    for at, rotation, sweep in (
        ((750, 250, 0), 180, 14),
        ((2500, 0, 0), 180, 2),
        ((2875, 1250, 0), 0, 30),
    ):
        c.add("turret", at, rotation, turret={"sweep": sweep, "opens": "door"})
    c.add("turret", (3125, -720, 0), 90, turret={"opens": "gate"})
    c.add("parcel", (750, -330, 0), 35)
    c.mount("lamp", (2500, 875, 36), 0)
    c.say(
        "shield", (900, 1250), (-500, 500), 0, "They will not shoot a parcel. It might be for them."
    )
    c.say(
        "cloakroom",
        (2550, 3250),
        (-500, 500),
        0,
        "An usher will challenge anyone at the end of its beam. "
        "They have never been told what they look like.",
    )
    c.say("burn", (2500, 3250), (650, 900), 0, "That one works nights. It is not used to daylight.")
    c.exit((3250, 0, 0), 0, 3, "They will be fine. By which I mean replaced.")
    c.add("letter", (3120, 1250, 350))
    c.sign("drop", (625, 500, 250))
    c.sign("shield", (1250, -270, 230))
    c.sign("mirror", (3125, 500, 250))
    c.hang("window", (375, 875, 1125), 500, 430)
    c.hang("window", (625, 1000), -500, 430)
    c.hang("banner", 1250, (-375, 375), 420)
    c.hang("clock", 1250, 0, 420)
    c.hang("sconce", (1500, 2000), (-125, 125), 190)
    c.hang("window", (2625, 3050), -500, 430)
    c.hang("banner", 3250, (-300, 300), 400)
    c.hang("portrait", (2700, 2950), 1375, 260)
    c.put("bench", (1000, 465, 0), -90)
    c.put("bench", (35, -250, 0))
    c.put("palm", (1180, 430, 0))
    c.put("desk", (2310, 350, 0))
    c.put("cabinet", (2600, 1340, 0), -90)
    return c


def closing() -> Chamber:
    c = Chamber(
        "closing",
        "Reach each door before its timers run out.",
        "Start with whatever lasts longest. "
        "In the last room, stand by the door and move only one hole.",
        "Day one hundred and something. He asks if I am nearly finished. He hopes not. A. Quill",
        look("#c85868", "sprigs", "#ecd0c4", "parquet"),
    )
    c.hall((0, 2000), (-250, 250), (0, 375))
    c.hall((2125, 3375), (-750, 750), (0, 750))
    c.hall((2500, 3000), (750, 1125), (375, 750))
    c.hall((2500, 3000), (-1125, -750), (375, 750))
    for x in (625, 1125):
        c.space((x, x + 250), (-375, 375), (0, 250), PLASTER)
    c.hall((2125, 3375), (-2500, -1250), (375, 1000))
    c.space((3250, 3375), (-1875, -1625), (375, 625))
    c.gate("gate", (2000, 0, 0), 0)
    c.gate("upper", (2750, -1125, 375), -90, 2)
    c.chamfer(2125, -2500, (375, 1000), 45)
    c.chamfer(3375, -2500, (375, 1000), 135)
    c.chamfer(3375, 750, (0, 750), -135)
    c.chamfer(3375, -750, (0, 750), 135)
    c.start(
        (70, -130, 0),
        12,
        "These scales run on a timer. We are closing in three seconds. We always are.",
    )
    c.add("scales", (250, 0, 0), switch={"opens": "gate", "linger": 210})
    c.mount("lamp", (3375, -250, 36), 180)
    c.mount("sunflower", (3375, 375, 56), 180, switch={"opens": "upper", "linger": 690})
    c.add("scales", (2750, 850, 375), switch={"opens": "upper", "linger": 420})
    c.mount("lamp", (2125, -1750, 411), 0)
    c.add("mirror", (3000, -1600, 375), 40)
    for at, rotation in (
        ((3000, -1250, 750), -90),
        ((2125, -2125, 625), 0),
        ((3375, -1500, 750), 180),
    ):
        c.mount("sunflower", at, rotation, switch={"linger": 540})
    c.say(
        "both",
        (2175, 2500),
        (-750, 750),
        0,
        "That sunflower remembers daylight for a while. As do I.",
    )
    c.say(
        "three",
        (2125, 3375),
        (-1550, -1300),
        375,
        "Three at once. I used to do this with a watering can.",
    )
    c.exit(
        (2750, -2500, 375),
        -90,
        3,
        "It was the polish, you see. The Postmaster went down all two hundred and six.",
    )
    c.add("letter", (3240, 100, 560))
    c.sign("timer", (480, 250, 220))
    c.hang("clock", (1000, 1500), (-250, 250), 220)
    c.hang("clock", 480, -250, 220)
    c.hang("clock", 3375, (-375, -125, 375), 400)
    c.hang("clock", 2750, (-750, 750), 240)
    c.hang("window", 2310, (-750, 750), 520)
    c.hang("window", 2125, (-500, 0, 500), 520)
    c.hang("window", 2750, 1125, 560)
    for x in (750, 1250):
        c.put("bench", (x, -340, 0), 90)
        c.put("postbox", (x, 320, 0), -90)
    c.put("desk", (2750, 690, 0), -90)
    c.put("bench", (2750, -715, 0), 90)
    c.hang("clock", 2750, -2500, 790)
    c.hang("window", (2125, 3375), -1825, 800)
    c.hang("portrait", 2400, -1250, 620)
    c.put("cabinet", (2300, -1285, 375), -90)
    c.prop("chandelier", (2750, 0, 750))
    c.prop("chandelier", (2750, -1875, 1000))
    return c


def gala() -> Chamber:
    c = Chamber(
        "gala",
        "Lay the carpet to the parcel, the scales and the door.",
        "Catch the carpet in a hole at floor level. You can walk along it into that hole.",
        "The invitations to the reopening are in a drawer. Every one is addressed. A. Quill",
        look("#4870c0", "diamonds", "#b4d8fc", "parquet"),
    )
    c.space((0, 2000), (-750, 1000), (0, 750), ceiling=GLASS)
    c.space((0, 1000), (-750, 1000), (0, 687.5), PLASTER)
    c.space((0, 625), (-125, 500), (-125, 0))
    c.soup((750, 2000), (-750, 1000), 0)
    c.block((1625, 2000), (-750, -375), (-125, 0))
    c.block((1625, 2000), (625, 1000), (-125, 375))
    c.block((1750, 2000), (-125, 375), (-125, 750))
    c.space((750, 1000), (1000, 2000), (250, 625), ceiling=GLASS)
    c.soup((750, 1000), (1062.5, 1750), 250)
    c.start(
        (200, 800, 0),
        -55,
        "The red carpet. It was ordered for the reopening. "
        "It will bear your weight, and it goes through holes.",
    )
    c.add("roller", (375, 1000, 0), -90)
    c.put("plate", (375, 1000, 20), -90)
    c.add("parcel", (1870, -560, 0), 20)
    c.add("scales", (875, 1900, 250))
    c.say(
        "island",
        (1650, 2000),
        (-750, -375),
        0,
        "Do not move a hole while you are standing on what comes out of it.",
    )
    c.exit(
        (2000, 850, 375),
        0,
        1,
        "He was fine. He bounced. "
        "But I took the stairs away that night, and people stopped coming.",
    )
    c.add("letter", (1500, 190, 70))
    c.sign("carpet", (700, -750, 250))
    c.sign("carpet", (600, 1000, 250))
    c.hang("portrait", 875, 2000, 440)
    c.hang("sconce", (750, 1000), (1250, 1625), 480)
    c.hang("window", (250, 625, 1250, 1750), -750, 520)
    c.hang("window", (250, 625, 1250), 1000, 520)
    c.hang("banner", 1750, (0, 250), 540)
    c.hang("portrait", 1750, 125, 260)
    c.hang("banner", 2000, -560, 480)
    c.hang("sconce", (1125, 1500), (-750, 1000), 260)
    c.hang("portrait", 0, (-200, 500), 300)
    c.put("palm", (680, 930, 0))
    c.put("palm", (1940, -690, 0))
    c.put("sacks", (130, 0, -125))
    c.bunting((500, 1000, 1500), (-750, 1000), 720)
    c.prop("chandelier", (1250, 125, 750))
    return c


CHAMBERS = (reflections, ushers, closing, gala)
