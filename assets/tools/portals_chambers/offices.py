"""The offices: mirrors, turrets, timers and the carpet."""

from portals_chambers.plan import GLASS, PLASTER, TILE, Chamber, look


def reflections() -> Chamber:
    c = Chamber(
        "reflections",
        "Light every sunflower.",
        "Stand in line with both posts to put the mirror down. A beam leaves a hole at the slant it went in.",
        "Day sixty. There is a clean patch on the hall wall, in the shape of a banister. A. Quill",
        look("#9870c8", "diamonds", "#f8ecff", "chequer"),
    )
    c.hall((0, 875), (-375, 375), (0, 375), ceiling=TILE)
    c.hall((1000, 2250), (-625, 625), (0, 750))
    c.space((250, 500), (-375, -250), (0, 250))
    c.space((1250, 1500), (500, 625), (0, 250))
    c.space((1625, 1875), (-875, -625), (0, 250), floor=PLASTER)
    c.wall("grille", (1625, 1875), (-637, -629), (0, 250))
    c.gate("gate", (875, 125, 0), 0)
    for x, y, rotation in ((1000, -625, 45), (1000, 625, -45), (2250, -625, 135), (2250, 625, -135)):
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
    c.add("flowerpost", (1625, -62, 0), 194)
    c.add("flowerpost", (1875, 0, 0), 194)
    c.mount("sunflower", (1562, 625, 500), -90)
    c.say("share", (1050, 1350), (-375, 375), 0, "These sunflowers were brought up to share. One beam will do for all three.")
    c.exit((2250, -250, 0), 0, 3, "There were stairs once. Two hundred and six. I polished them every day.")
    c.add("letter", (1130, -100, 560))
    c.sign("prism", (625, -375, 220))
    c.hang("portrait", (125, 625), 375, 210)
    c.hang("portrait", 1875, 625, 240)
    c.hang("window", 1875, 625, 520)
    c.hang("window", 1375, -625, 520)
    c.hang("window", 2250, (-200, 200), 520)
    c.hang("sconce", 1000, (-250, 300), 330)
    c.put("cabinet", (35, 300, 0))
    c.put("desk", (1800, 565, 0), -90)
    c.prop("chandelier", (1625, 0, 750))
    return c


def ushers() -> Chamber:
    c = Chamber(
        "ushers",
        "Put all three ushers out of action.",
        "Drop the first. Hide behind the parcel, and then drop it on the second. Burn the third.",
        "Day ninety. Drew myself a ticket. The usher wept. A. Quill",
        look("#c07848", "stripes", "#ffe4d0", "chequer"),
    )
    c.hall((0, 1250), (-500, 500), (0, 625))
    c.space((625, 875), (125, 375), (0, 125), floor=PLASTER)
    c.space((1250, 2250), (-125, 125), (0, 250))
    c.hall((2250, 3250), (-500, 500), (0, 625), ceiling=PLASTER)
    c.space((2625, 2875), (-437.5, -187.5), (0, 125), floor=PLASTER)
    c.hall((2500, 3250), (500, 1250), (0, 500))
    c.wall(GLASS, (380, 392), (-500, 150), (0, 250))
    c.start(
        (130, -120, 0),
        20,
        "These are the ushers. They check tickets. We have never printed any tickets.",
        "The door opens when all three are off duty. They are not fixed to the floor. Nor is the floor.",
    )
    for at, rotation, sweep in (((750, 250, 0), 180, 14), ((2500, 0, 0), 180, 2), ((2875, 1125, 0), -90, 3)):
        c.add("turret", at, rotation, turret={"sweep": sweep, "opens": "door"})
    c.add("parcel", (750, -330, 0), 35)
    c.mount("lamp", (2500, 750, 36), 0)
    c.say("shield", (900, 1250), (-500, 500), 0, "They will not shoot a parcel. It might be for them.")
    c.say("burn", (2550, 3250), (-500, 500), 0, "They dislike things from above. And they are not used to daylight.")
    c.exit((3250, 0, 0), 0, 3, "They will be fine. By which I mean replaced.")
    c.add("letter", (3120, 1130, 350))
    c.sign("drop", (625, 500, 250))
    c.sign("shield", (1250, -270, 230))
    c.sign("mirror", (2375, 500, 250))
    c.hang("window", (375, 875, 1125), 500, 430)
    c.hang("window", (625, 1000), -500, 430)
    c.hang("banner", 1250, (-375, 375), 420)
    c.hang("clock", 1250, 0, 420)
    c.hang("sconce", (1500, 2000), (-125, 125), 190)
    c.hang("window", (2500, 3000), -500, 430)
    c.hang("banner", 3250, (-300, 300), 400)
    c.hang("portrait", (2700, 2950), 1250, 260)
    c.put("bench", (1000, 465, 0), -90)
    c.put("bench", (35, -250, 0))
    c.put("palm", (1180, 430, 0))
    c.put("desk", (2310, 350, 0))
    c.put("cabinet", (2600, 1215, 0), -90)
    return c


def closing() -> Chamber:
    c = Chamber(
        "closing",
        "Reach each door before its timers run out.",
        "The sunflower lasts longer than the scales, so light it first. Then hurry.",
        "Day one hundred and something. He asks if I am nearly finished. He hopes not. A. Quill",
        look("#c85868", "sprigs", "#ffe8d8", "parquet"),
    )
    c.hall((0, 2000), (-250, 250), (0, 375))
    c.hall((2125, 3375), (-750, 750), (0, 750))
    c.hall((2500, 3000), (750, 1125), (375, 750))
    c.hall((2500, 3000), (-1125, -750), (375, 750))
    for x in (625, 1125):
        c.space((x, x + 250), (-375, 375), (0, 250), PLASTER)
    c.gate("gate", (2000, 0, 0), 0)
    c.chamfer(3375, 750, (0, 750), -135)
    c.chamfer(3375, -750, (0, 750), 135)
    c.start(
        (70, -130, 0),
        12,
        "These scales run on a timer. We are closing in three seconds. We always are.",
    )
    c.add("scales", (250, 0, 0), switch={"opens": "gate", "linger": 210})
    c.mount("lamp", (3375, -250, 36), 180)
    c.mount("sunflower", (3375, 375, 56), 180, switch={"linger": 690})
    c.add("scales", (2750, 850, 375), switch={"linger": 420})
    c.say("both", (2175, 2500), (-750, 750), 0, "That sunflower remembers daylight for a while. As do I.")
    c.exit(
        (2750, -1125, 375),
        -90,
        2,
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
    c.prop("chandelier", (2750, 0, 750))
    return c


def gala() -> Chamber:
    c = Chamber(
        "gala",
        "Lay the carpet to the parcel, and then to the door.",
        "Catch the carpet in a hole at floor level. You can walk along it into that hole.",
        "The invitations to the reopening are in a drawer. Every one is addressed. A. Quill",
        look("#4870c0", "diamonds", "#fff0d8", "parquet"),
    )
    c.space((0, 2000), (-750, 1000), (0, 750), ceiling=GLASS)
    c.space((0, 1000), (-750, 1000), (0, 687.5), PLASTER)
    c.space((0, 625), (-125, 500), (-125, 0))
    c.soup((750, 2000), (-750, 1000), 0)
    c.block((1625, 2000), (-750, -375), (-125, 0))
    c.block((1625, 2000), (625, 1000), (-125, 375))
    c.block((1750, 2000), (-125, 375), (-125, 750))
    c.start(
        (200, 800, 0),
        -55,
        "The red carpet. It was ordered for the reopening. It will bear your weight, and it goes through holes.",
    )
    c.add("roller", (375, 1000, 0), -90)
    c.put("plate", (375, 1000, 20), -90)
    c.add("parcel", (1870, -560, 0), 20)
    c.add("scales", (1800, 700, 375))
    c.say("island", (1650, 2000), (-750, -375), 0, "Do not move a hole while you are standing on what comes out of it.")
    c.exit(
        (2000, 850, 375),
        0,
        1,
        "He was fine. He bounced. But I took the stairs away that night, and people stopped coming.",
    )
    c.add("letter", (1500, 190, 70))
    c.sign("carpet", (700, -750, 250))
    c.sign("carpet", (700, 1000, 250))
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
