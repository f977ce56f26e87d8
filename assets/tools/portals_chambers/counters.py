"""The ground floor: portals, parcels, bars and flings."""

from portals_chambers.plan import GLASS, PLASTER, TILE, Chamber, look


def induction() -> Chamber:
    c = Chamber(
        "induction",
        "Get the gun, and find the door.",
        "Shoot one hole beside where you want to be, and the other beside you.",
        "To the next inspector. He means well. Do not ask about the stairs. A. Quill",
        look("#70a8f0", "stripes", "#e8d8b8"),
    )
    c.hall((0, 500), (-375, 375), (0, 375), ceiling=TILE)
    c.hall((500, 1750), (-625, 625), (0, 750))
    c.hall((1750, 2375), (-375, 375), (375, 750))
    c.hall((1875, 2375), (375, 1625), (375, 750))
    c.space((1875, 2375), (625, 1250), (0, 375), PLASTER)
    c.space((375, 500), (-125, 125), (437.5, 625), PLASTER)
    for y, z in (((-375, -75), (0, 375)), ((75, 375), (0, 375)), ((-75, 75), (200, 375))):
        c.wall(GLASS, (485, 497), y, z)
    c.add("door", (491, 0, 0), 180, "screen")
    c.start(
        (110, -120, 0),
        30,
        "Good morning, Inspector. I am the Caretaker. "
        "You are here to certify this building as safe.",
        "The stairs were removed, as a trip hazard. We use holes now. Do try the blue one.",
    )
    c.add("blue", (300, 375, 62.5), -90, portal={"open": True})
    c.add("orange", (875, -625, 62.5), 90, portal={"open": True})
    c.put("plinth", (1125, 0, 0))
    c.say(
        "gun",
        (1060, 1190),
        (-65, 65),
        -30,
        "That makes the holes. Blue is Hither, and orange is Yon. "
        "Please sign for it in your heart.",
        "It works on plaster only. The tiles are listed.",
        gives_gun=True,
        opens="screen",
    )
    c.say(
        "ledge",
        (1800, 2375),
        (-375, 500),
        375,
        "The corridor is out of order. We are waiting for a part.",
    )
    c.say("across", (1875, 2375), (1275, 1625), 375, "There. Who needs a floor?", opens="door")
    c.exit((2125, 1625, 375), 90, 1, "One room, and no injuries. I shall have it framed.")
    c.add("letter", (455, 0, 520))
    c.sign("through", (125, 375, 220))
    c.sign("through", (1125, 625, 220))
    c.sign("plaster", (1750, 0, 250))
    c.hang("pigeonholes", 0, 125, 200)
    c.hang("portrait", 250, -375, 210)
    c.hang("window", (750, 1125, 1500), (-625, 625), 520)
    c.hang("sconce", (625, 1625), (-625, 625), 250)
    c.hang("clock", 1750, (-500, 500), 520)
    c.hang("sconce", (1875, 2375), (750, 1125), 590)
    c.hang("portrait", 2375, 0, 560)
    c.put("bench", (250, -340, 0), 90)
    c.put("bench", (875, 590, 0), -90)
    c.put("desk", (1560, -330, 0), 180)
    c.put("postbox", (1690, 300, 0), 180)
    c.put("sacks", (2150, 950, 0), 20)
    c.put("palm", (575, -550, 0))
    c.put("palm", (575, 550, 0))
    c.bunting((875, 1375), (-625, 625), 700)
    return c


def weighing() -> Chamber:
    c = Chamber(
        "weighing",
        "Put a parcel on each of the scales.",
        "The first door has done its job. Open a hole on each side of it, and fetch its parcel.",
        "Day two. That parcel is addressed to me. I am not allowed to open it. A. Quill",
        look("#58b890", "sprigs", "#c8e0c0", "parquet"),
    )
    c.hall((0, 1000), (-500, 500), (0, 500))
    c.hall((1125, 2250), (-625, 625), (0, 750))
    c.hall((1500, 2000), (625, 1000), (375, 750))
    c.space((1000, 1125), (-437.5, -250), (250, 437.5))
    c.gate("gate", (1000, 0, 0), 0)
    c.chamfer(0, -500, (0, 500), 45)
    c.chamfer(0, 500, (0, 500), -45)
    c.start(
        (130, 0, 0),
        10,
        "This is a parcel. Do pick it up. It has been waiting for eleven years.",
        "The scales hold a door open while something weighs on them. I know the feeling.",
    )
    c.add("parcel", (500, 200, 0), 25)
    c.add("parcel", (1875, 800, 375), -10)
    c.add("scales", (750, -250, 0), switch={"opens": "gate"})
    c.add("scales", (1875, -375, 0))
    c.add("scales", (2000, 250, 0))
    c.say(
        "two",
        (1175, 1500),
        (-625, 625),
        0,
        "Two scales, this time. You have already met one of the parcels.",
    )
    c.exit(
        (2250, 0, 0), 0, 2, "The last inspector left letters everywhere. Please do not read them."
    )
    c.add("letter", (1260, 480, 560))
    c.sign("parcel", (1000, 300, 220))
    c.hang("pigeonholes", (500, 750), 500, 290)
    c.hang("window", 0, 0, 290)
    c.hang("sconce", (375, 875), -500, 270)
    c.hang("window", (1375, 1750, 2125), -625, 520)
    c.hang("window", 2250, (-375, 375), 520)
    c.hang("clock", 2250, 0, 480)
    c.hang("sconce", 2250, (-200, 200), 220)
    c.hang("portrait", 1750, 625, 240)
    c.put("desk", (700, 440, 0), -90)
    c.put("cabinet", (2215, 520, 0), 180)
    c.put("cabinet", (2215, -520, 0), 180)
    c.put("sacks", (1260, -520, 0), 40)
    c.put("bench", (1750, 590, 0), -90)
    c.bunting((1500, 2000), (-625, 625), 700)
    return c


def enquiries() -> Chamber:
    c = Chamber(
        "enquiries",
        "Get both parcels out from behind bars.",
        "A hole in the floor takes whatever stands there. The top of the pillar has a view.",
        "Day five. Asked where the public is. He said: out. A. Quill",
        look("#d88858", "diamonds", "#e8d0a8", "chequer"),
    )
    c.hall((0, 750), (-375, 375), (0, 500))
    c.hall((750, 2000), (-625, 625), (0, 875))
    c.space((1000, 1750), (-375, 375), (812.5, 875), ceiling=PLASTER)
    c.block((1250, 1500), (-125, 125), (0, 375))
    c.space((1000, 1250), (625, 875), (0, 250), floor=PLASTER)
    c.space((1500, 1750), (-875, -625), (250, 500), floor=PLASTER)
    c.space((250, 500), (-625, -375), (250, 437.5), PLASTER)
    c.wall("grille", (738, 746), (-375, 375), (0, 500))
    c.wall("grille", (1000, 1250), (629, 637), (0, 250))
    c.wall("grille", (1500, 1750), (-637, -629), (250, 500))
    c.wall("grille", (250, 500), (-387, -379), (250, 437.5))
    c.start(
        (130, 60, 0), 0, "Enquiries. The bars keep the public out, but they let a shot through."
    )
    c.add("parcel", (1125, 750, 0), 15)
    c.add("parcel", (1625, -750, 250), 40)
    c.add("scales", (1375, 0, 375))
    c.add("scales", (1800, -375, 0))
    c.say(
        "custody",
        (800, 1200),
        (-625, 625),
        0,
        "Those parcels are in custody. The floor under them is not.",
    )
    c.exit((2000, 0, 0), 0, 2, "You are doing rather well. That is not a complaint, yet.")
    c.add("letter", (375, -500, 310))
    c.sign("bars", (600, 375, 250))
    c.sign("trapdoor", (1250, 0, 220))
    c.hang("portrait", 250, 375, 260)
    c.hang("clock", 0, 0, 300)
    c.hang("window", (1000, 1375, 1750), (-625, 625), 660)
    c.hang("window", 2000, (-375, 0, 375), 660)
    c.hang("pigeonholes", 1625, 625, 230)
    c.hang("sconce", (875, 1375), (-625, 625), 330)
    c.put("desk", (810, -230, 0), 0)
    c.put("bench", (35, -200, 0))
    c.put("bench", (250, -340, 0), 90)
    c.put("cabinet", (1625, 590, 0), -90)
    c.put("palm", (1930, -555, 0))
    return c


def momentum() -> Chamber:
    c = Chamber(
        "momentum",
        "Cross the soup. What goes in fast comes out faster.",
        "Put one hole high on the end wall, and the other far below you. Fall in, looking down.",
        "Day nine. Tried the soup. Would advise against, from any height. A. Quill",
        look("#48a8b0", "stripes", "#c0e0d8", "chequer"),
    )
    c.space((0, 2125), (-375, 375), (0, 1000), ceiling=GLASS)
    c.space((0, 625), (-375, 375), (0, 937.5), PLASTER, PLASTER)
    c.space((625, 1250), (-375, 375), (0, 500), PLASTER, PLASTER)
    c.block((0, 500), (-375, 375), (0, 500), PLASTER)
    c.block((1250, 2125), (-375, 375), (0, 250))
    c.space((875, 1250), (-375, 375), (250, 500))
    c.space((1875, 2125), (375, 625), (250, 500))
    c.space((375, 2375), (625, 1375), (250, 1000), ceiling=GLASS)
    c.space((1625, 2375), (625, 1375), (250, 937.5), PLASTER)
    c.space((1875, 2250), (1000, 1375), (-500, 250), PLASTER, PLASTER)
    c.soup((1000, 1625), (625, 1375), 250)
    c.start(
        (200, 0, 500),
        0,
        "A hole gives back half as much speed again as you put in. Accounts are looking into it.",
        "So fall into a low one, and come out of a high one. I shall look away.",
    )
    c.say("across", (1300, 2125), (-375, 375), 250, "That was a corridor, for insurance purposes.")
    c.say(
        "soup",
        (1625, 2375),
        (660, 1000),
        250,
        "The purple substance is the staff canteen's soup. Please do not land in it.",
    )
    c.say("over", (375, 950), (625, 1375), 250, "Not a drop spilled.", opens="door")
    c.exit((375, 1000, 250), 180, 1, "You screamed very little. I have made a note.")
    c.add("letter", (700, 250, 790))
    c.sign("fling", (750, -375, 640))
    c.sign("fling", (1750, 1375, 450))
    c.hang("window", (1000, 1375, 1750), (-375, 375), 780)
    c.hang("window", (625, 1000, 1375), (625, 1375), 780)
    c.hang("pipes", range(1375, 1800, 250), (-375, 375), 520)
    c.hang("pipes", range(500, 1600, 250), (625, 1375), 520)
    c.hang("clock", 2125, 0, 760)
    c.hang("banner", 2125, (-250, 250), 720)
    c.hang("banner", 375, (750, 1250), 720)
    c.hang("sconce", 250, (-375, 375), 720)
    c.hang("portrait", 2125, 0, 480)
    c.put("bench", (2090, -100, 250), 180)
    c.put("palm", (2050, -300, 250))
    c.put("sacks", (480, 1290, 250))
    c.put("postbox", (430, 720, 250))
    return c


CHAMBERS = (induction, weighing, enquiries, momentum)
