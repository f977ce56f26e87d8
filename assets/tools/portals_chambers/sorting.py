"""The sorting floor: pellets, curtains, ramps and beams."""

from portals_chambers.plan import GLASS, PLASTER, TILE, Chamber, look


def deliveries() -> Chamber:
    c = Chamber(
        "deliveries",
        "Send a pellet to each dish.",
        "The shutter's scales are upstairs. "
        "Then send the post from the first room through the stamp.",
        "Day twelve. Posted my report. It came back at head height. A. Quill",
        look("#e06870", "sprigs", "#ecccc0", "parquet"),
    )
    c.hall((0, 1000), (-500, 500), (0, 625), ceiling=PLASTER)
    c.hall((1125, 2375), (-625, 625), (0, 750))
    c.hall((2375, 2750), (-625, -250), (375, 750))
    c.gate("gate", (1000, -125, 0), 0)
    c.gate("shutter", (1750, 625, 125), 90)
    c.space((1675, 1825), (750, 875), (125, 325))
    c.wall(GLASS, (1675, 1825), (700, 712), (125, 325))
    c.start(
        (130, -100, 0),
        10,
        "This is the internal post. "
        "It travels as a ball of lightning, which has cut down on complaints.",
        "Get one into each pigeonhole, and the door will open. Do not accept delivery in person.",
    )
    c.mount("launcher", (375, 500, 225), -90)
    c.add("catcher", (750, 250, 0), transform={"pitch": 90}, catcher={"opens": "gate"})
    c.add("catcher", (1750, 875, 225), -90)
    c.add("cube", (1750, 0, 225))
    c.put("post", (1750, 0, 0))
    c.add("parcel", (1450, 375, 0), 30)
    c.add("scales", (2625, -375, 375), switch={"opens": "shutter"})
    c.say(
        "glass",
        (1175, 1500),
        (-625, 625),
        0,
        "The green glass stops any letter that has not been stamped. The cube does the stamping.",
    )
    c.exit(
        (2375, 125, 0), 0, 1, "Both delivered. That was my request for a pay rise, and its refusal."
    )
    c.add("letter", (150, 300, 480))
    c.sign("post", (1000, 250, 250))
    c.sign("stamped", (2050, 625, 250))
    c.hang("pigeonholes", (625, 875), -500, 230)
    c.hang("pigeonholes", 0, (-250, 0), 230)
    c.hang("pipes", range(125, 1000, 250), 500, 480)
    c.hang("sconce", (125, 625), 500, 280)
    c.hang("window", (1375, 1750, 2125), (-625, 625), 560)
    c.hang("clock", 2375, 125, 480)
    c.hang("pigeonholes", 2375, -437, 230)
    c.put("sacks", (850, -420, 0), 70)
    c.put("sacks", (2270, 520, 0))
    c.put("postbox", (70, 430, 0), -45)
    c.put("desk", (2150, -570, 0), 90)
    c.bunting(2000, (-625, 625), 700)
    return c


def customs() -> Chamber:
    c = Chamber(
        "customs",
        "Get two parcels past the curtains.",
        "Shoot through the barred window. The low curtain can be cleared from a hole high up.",
        "Day twenty. Declared myself. Was returned to sender. A. Quill",
        look("#5878c8", "diamonds", "#c4d4ec"),
    )
    c.hall((0, 875), (-500, 500), (0, 500))
    c.hall((1000, 1500), (-500, 875), (0, 875))
    c.hall((1000, 1500), (-875, -500), (375, 875))
    c.space((1500, 2250), (125, 875), (0, 875), ceiling=GLASS)
    c.space((875, 1000), (125, 375), (0, 250))
    c.space((875, 1000), (-375, -125), (125, 375))
    c.wall("curtain", (933, 941), (125, 375), (0, 250))
    c.wall("grille", (879, 887), (-375, -125), (125, 375))
    c.wall("curtain", (1500, 1508), (125, 875), (0, 250))
    c.chamfer(0, -500, (0, 500), 45)
    c.start(
        (130, 60, 0),
        0,
        "The blue curtain is Customs. It confiscates holes, and returns parcels to the sender.",
        "Inspectors may pass. I could not possibly advise you to smuggle.",
    )
    c.add("parcel", (400, 250, 0), 20)
    c.add("parcel", (1375, -750, 375), -20)
    c.add("scales", (1950, 300, 0))
    c.add("scales", (1950, 700, 0))
    c.say("low", (1025, 1500), (-500, 500), 0, "The money ran out halfway up the second curtain.")
    c.exit((2250, 500, 0), 0, 2, "Nothing to declare. Nobody ever has. Nobody comes.")
    c.add("letter", (1440, 750, 470))
    c.sign("curtain", (875, 0, 250))
    c.sign("curtain", (1500, -30, 250))
    c.hang("window", (375, 625), 500, 300)
    c.hang("portrait", 0, 125, 260)
    c.hang("window", (1750, 2050), (125, 875), 620)
    c.hang("banner", 2250, (250, 750), 560)
    c.hang("clock", 2250, 500, 480)
    c.hang("window", 1250, 875, 620)
    c.hang("sconce", 1000, (0, 750), 300)
    c.hang("pigeonholes", 1250, -500, 230)
    c.put("desk", (600, 440, 0), -90)
    c.put("cabinet", (35, 400, 0))
    c.put("sacks", (2160, 790, 0))
    c.put("palm", (2180, 200, 0))
    return c


def airmail() -> Chamber:
    c = Chamber(
        "airmail",
        "Fly the parcel from one tower to the other.",
        "From the balcony, put one hole on a ramp and the other in the floor. Then jump.",
        "Day thirty. Found a stair rod in the umbrella stand. He says it is a wand. A. Quill",
        look("#e8b048", "stripes", "#bcdcec", "parquet"),
    )
    c.space((0, 1250), (-625, 625), (0, 1250), ceiling=GLASS)
    c.space((0, 1250), (-625, 625), (0, 1000), PLASTER, PLASTER)
    c.block((0, 375), (-625, 625), (0, 625), PLASTER)
    c.space((1250, 2375), (-250, 250), (0, 1250), ceiling=GLASS)
    c.space((1250, 1750), (-250, 250), (0, 375), PLASTER)
    c.block((1750, 2375), (-250, 250), (0, 500))
    c.space((625, 1125), (625, 1875), (0, 1250), ceiling=GLASS)
    c.space((625, 1125), (625, 1375), (0, 625), PLASTER)
    c.block((625, 1125), (1375, 1875), (0, 750))
    c.ramp((625, 0, 0), 0, 45)
    c.ramp((875, 375, -25), 90, 60)
    c.start(
        (1100, -450, 0),
        130,
        "The ramps are for step-free access. Leave one fast enough, and you will not touch a step.",
    )
    c.add("parcel", (2100, 150, 500), 10)
    c.add("scales", (750, 1600, 750))
    c.say("tower", (1800, 2375), (-250, 250), 500, "It is marked fragile. So are you, on the form.")
    c.exit((875, 1875, 750), 90, 1, "You have not asked where the stairs went. I appreciate that.")
    c.add("letter", (550, 450, 1080))
    c.sign("ramp", (375, -250, 250))
    c.sign("ramp", (0, 0, 800))
    c.hang("window", range(250, 1250, 375), -625, 1090)
    c.hang("window", 0, range(-375, 500, 375), 1090)
    c.hang("window", range(1500, 2375, 375), (-250, 250), 950)
    c.hang("window", (625, 1125), (875, 1250, 1625), 1050)
    c.hang("banner", 1250, (-437, 437), 700)
    c.hang("banner", 2375, 0, 900)
    c.hang("clock", 375, 250, 400)
    c.hang("sconce", 750, -625, 300)
    c.hang("pigeonholes", 1750, 0, 240)
    c.put("sacks", (1650, 130, 0))
    c.put("sacks", (760, 1280, 0), 50)
    c.put("postbox", (2320, -190, 500), 180)
    c.put("bench", (35, 350, 625))
    c.bunting(500, (-625, 625), 1200)
    return c


def daylight() -> Chamber:
    c = Chamber(
        "daylight",
        "Show the daylight to the sunflowers.",
        "Deal with each parcel first, and aim its beam last. A beam can come out of a ceiling.",
        "Day forty. He waters the sunflowers. They are brass. A. Quill",
        look("#88b848", "sprigs", "#e4dca8"),
    )
    c.hall((0, 1000), (-500, 500), (0, 500), ceiling=TILE)
    c.hall((1125, 2375), (-750, 500), (0, 875))
    c.block((2000, 2375), (-750, 500), (0, 375), PLASTER)
    c.space((500, 750), (500, 625), (250, 437.5), PLASTER)
    c.hall((2500, 3500), (-750, 250), (375, 1000), ceiling=PLASTER)
    c.space((2875, 3125), (250, 625), (375, 625), floor=PLASTER)
    c.wall("grille", (2875, 3125), (254, 262), (375, 625))
    c.gate("gate", (1000, -250, 0), 0)
    c.gate("upper", (2375, -250, 375), 0, 2)
    c.chamfer(0, -500, (0, 500), 45)
    c.chamfer(0, 500, (0, 500), -45)
    c.start(
        (780, -330, 0),
        140,
        "This is bottled daylight. Show it to a sunflower, and its door stays open.",
    )
    c.mount("lamp", (375, 500, 36), -90)
    c.mount("sunflower", (0, 125, 56), 0, switch={"opens": "gate"})
    c.mount("lamp", (1375, 500, 36), -90)
    c.mount("sunflower", (1750, 500, 625), -90, switch={"opens": "upper"})
    c.add("parcel", (1375, -500, 0))
    c.add("scales", (2200, -20, 375), switch={"opens": "upper"})
    c.mount("lamp", (3000, 625, 411), -90)
    c.add("parcel", (3000, 420, 375))
    c.add("sunflower", (3250, 0, 375), transform={"pitch": 90})
    c.add("scales", (3300, -550, 375))
    c.say(
        "three",
        (1175, 1500),
        (-750, 500),
        0,
        "Two holes, and three things to do with them. Welcome to management.",
    )
    c.say(
        "noon",
        (2550, 2800),
        (-750, 250),
        375,
        "That one only opens at noon. You will have to arrange one.",
    )
    c.exit((3500, -250, 375), 0, 2, "Halfway. You could stop here, you know. There is a bench.")
    c.add("letter", (625, 545, 320))
    c.sign("light", (0, -100, 250))
    c.hang("portrait", 625, -500, 270)
    c.hang("sconce", 1000, (0, 375), 300)
    c.hang("window", (1375, 2125), -750, 660)
    c.hang("window", 1375, 500, 660)
    c.hang("window", 1125, (-500, -125, 250), 660)
    c.hang("fern", (1625, 1875), 500, 250)
    c.hang("fern", 2000, (-500, 250), 250)
    c.hang("clock", 2375, 250, 660)
    c.hang("window", (2750, 3250), (-750, 250), 790)
    c.hang("fern", 3500, (-560, 60), 640)
    c.hang("clock", 3500, -250, 790)
    c.put("palm", (2570, 180, 375))
    c.put("bench", (3465, 50, 375), 180)
    c.put("bench", (2340, 250, 375), 180)
    c.put("bench", (1965, -125, 0), 180)
    c.put("palm", (930, 430, 0))
    c.put("palm", (1930, 430, 0))
    c.prop("chandelier", (500, 0, 500))
    return c


CHAMBERS = (deliveries, customs, airmail, daylight)
