"""The attics: draughts, ferries, loops, and the stairs."""

import math

from portals_chambers.plan import GLASS, PLASTER, Chamber, look, pose


def draught() -> Chamber:
    c = Chamber(
        "draught",
        "Blow the parcel across, and follow it.",
        "Catch the draught on the ceiling, and aim it at the parcel. "
        "It will come out of a floor, too.",
        "A new room appeared overnight. The paste on the wallpaper is still wet. A. Quill",
        look("#58a0a8", "stripes", "#c8e8dc"),
    )
    c.space((0, 2875), (-500, 500), (0, 750), ceiling=GLASS)
    c.space((0, 1375), (-500, 500), (0, 687.5), PLASTER)
    c.space((250, 750), (-250, 250), (687.5, 750), ceiling=PLASTER)
    c.soup((1000, 2250), (-500, 500), 0)
    c.block((1562.5, 1687.5), (187.5, 312.5), (-125, 375))
    c.block((2250, 2875), (-500, 500), (0, 125))
    c.space((2500, 2750), (-375, -125), (125, 250), floor=PLASTER)
    c.space((2375, 2875), (-500, 0), (750, 1250), ceiling=GLASS)
    c.space((2875, 3250), (-500, 0), (875, 1250), PLASTER, ceiling=GLASS)
    c.space((2125, 2375), (-375, -125), (875, 1125), PLASTER)
    c.start(
        (130, -250, 0),
        25,
        "There is a draught. Step into it, and it will take you where it is going. "
        "Walk, to get out.",
    )
    c.add("fan", (500, 0, 0), transform={"pitch": 90})
    c.add("parcel", (1625, 250, 375), 15)
    c.add("scales", (2450, 250, 125))
    c.say("landing", (2275, 2875), (-500, 500), 125, "The door is upstairs. So to speak.")
    c.exit(
        (3250, -250, 875),
        0,
        1,
        "If you fail the building, they will close it. If you pass it, you will leave.",
        "So I have been adding rooms.",
    )
    c.add("letter", (2200, -250, 935))
    c.sign("wind", (750, 500, 250))
    c.hang("window", range(375, 2250, 500), (-500, 500), 520)
    c.hang("pipes", range(1500, 2875, 250), (-500, 500), 320)
    c.hang("clock", 2875, -250, 480)
    c.hang("window", 2625, (-500, 0), 1040)
    c.hang("radiator", (250, 750), -500, 1)
    c.hang("sconce", 2875, (50, 440), 560)
    c.put("sacks", (110, 400, 0))
    c.put("cabinet", (900, -465, 0), 90)
    c.put("bench", (2600, 465, 125), -90)
    c.bunting((1125, 1875), (-500, 500), 730)
    return c


def ferry() -> Chamber:
    c = Chamber(
        "ferry",
        "Keep the ferry lit, and collect the parcel on the way.",
        "Board before you light the sunflower. Past the curtain, look for another lamp.",
        "I saw something under the soup. It had a handrail. A. Quill",
        look("#5068a8", "sprigs", "#acd4ff", "chequer"),
    )
    c.hall((-625, 0), (-250, 250), (-500, 500))
    c.hall((0, 750), (-500, 500), (0, 750))
    c.space((750, 3500), (-375, 375), (0, 750), ceiling=GLASS)
    c.space((750, 2375), (-375, 375), (0, 687.5), PLASTER)
    c.soup((750, 3000), (-375, 375), 0)
    c.space((3500, 3750), (-375, 0), (375, 750), ceiling=GLASS)
    c.block((2500, 2625), (140, 265), (-125, 0))
    c.wall("curtain", (1746, 1754), (-375, 375), (-45, 750))
    c.start(
        (-520, 0, -500), 0, "Mind the hoist. It has been going up and down for years, just in case."
    )
    c.add("ferry", (-127, 0, -498), ferry={"travel": [0, 0, 498], "wait": 330})
    c.add("ferry", (877, 0, 0), name="ferry", ferry={"travel": [1996, 0, 0]})
    c.mount("lamp", (250, 500, 36), -90)
    c.mount("sunflower", (500, 500, 400), -90, switch={"opens": "ferry", "linger": 60})
    c.mount("lamp", (2125, 375, 250), -90)
    c.mount("sunflower", (2250, -375, 500), 90, switch={"opens": "ferry", "linger": 60})
    c.add("parcel", (2562, 180, 0), 10)
    c.add("ferry", (3373, -250, 2), name="hoist", ferry={"travel": [0, 0, 373], "wait": 150})
    c.add("scales", (3250, 220, 0), switch={"opens": "hoist"})
    c.say(
        "dock",
        (100, 750),
        (-500, 500),
        0,
        "The ferry runs on daylight. It does not wait for passengers.",
    )
    c.say(
        "border", (1790, 1990), (-375, 375), 0, "Customs again. I am so sorry. Was that important?"
    )
    c.say("top", (3525, 3750), (-375, 0), 375, "I am running out of rooms.", opens="door")
    c.exit((3750, -187.5, 375), 0, 1, "I only built the next one on Tuesday.")
    c.add("letter", (-480, 0, 300))
    c.sign("ferry", (1000, 375, 250))
    c.hang("window", (1000, 1375, 2000, 2625, 3125), (-375, 375), 530)
    c.hang("pipes", range(2500, 3250, 250), (-375, 375), 300)
    c.hang("pipes", (-500, -250), (-250, 250), -200)
    c.hang("sconce", (1250, 1625), (-375, 375), 230)
    c.hang("clock", 3500, 190, 280)
    c.hang("banner", 3500, 190, 520)
    c.hang("clock", 0, 0, -230)
    c.hang("portrait", -330, (-250, 250), -330)
    c.put("palm", (-320, 190, -500))
    c.put("sacks", (-520, 170, -500))
    c.put("bench", (35, -380, 0))
    c.put("postbox", (690, 440, 0), -135)
    c.put("palm", (3440, 60, 0))
    c.bunting((1125, 2250, 3000), (-375, 375), 720)
    return c


def circulation() -> Chamber:
    c = Chamber(
        "circulation",
        "Keep things going round until they can get where they are wanted.",
        "Trap the post between two holes, with the stamp between. "
        "In the tower, put both holes in the floor.",
        "I am leaving by the window. Be kinder than I was. Ask him for the stairs. A. Quill",
        look("#8060b8", "diamonds", "#dcd0f0"),
    )
    c.hall((0, 1750), (-750, 750), (0, 750))
    c.space((1750, 1875), (-100, 100), (400, 600))
    c.wall(GLASS, (1755, 1767), (-100, 100), (400, 600))
    c.space((1875, 2625), (-750, -125), (0, 1750), ceiling=GLASS)
    c.space((1875, 2625), (-750, -125), (0, 875), PLASTER, PLASTER)
    c.space((2625, 3000), (-625, -250), (1250, 1750), ceiling=GLASS)
    c.space((1250, 1500), (750, 875), (375, 625), PLASTER)
    c.gate("gate", (1750, -375, 0), 0)
    c.chamfer(0, -750, (0, 750), 45)
    c.chamfer(0, 750, (0, 750), -45)
    c.chamfer(1750, 750, (0, 750), -135)
    c.start(
        (250, 200, 0),
        -15,
        "The stamp is over here. The pigeonhole is over there. This room won an award.",
        "You may move a hole while a letter is in the air.",
        "A letter between two facing holes goes round and round until wanted. "
        "Much like a committee.",
    )
    c.mount("launcher", (625, 750, 250), -90, launcher={"period": 420})
    c.add("cube", (875, 0, 225))
    c.put("post", (875, 0, 0))
    c.add("catcher", (1875, 0, 500), 180, catcher={"opens": "gate"})
    c.say(
        "tower",
        (1900, 2200),
        (-750, -125),
        0,
        "It works on inspectors too. Two holes in the floor, and hold on to your hat.",
    )
    c.say(
        "top",
        (2650, 3000),
        (-625, -250),
        1250,
        "Delivered, at six times the speed limit. First class.",
        opens="door",
    )
    c.exit((3000, -437.5, 1250), 0, 1, "Very well. They are in the next room. They were never far.")
    c.add("letter", (1375, 795, 470))
    c.sign("loop", (1250, -750, 250))
    c.sign("bounce", (2625, -437, 250))
    c.hang("window", (500, 1000), (-750, 750), 530)
    c.hang("window", 1500, -750, 530)
    c.hang("window", (2062, 2437), (-750, -125), 1050)
    c.hang("window", (2062, 2437), (-750, -125), 1450)
    c.hang("banner", 2625, -437, 1060)
    c.hang("pigeonholes", 1750, 250, 230)
    c.hang("pigeonholes", 0, (-300, 300), 230)
    c.put("desk", (1250, 690, 0), -90)
    c.put("sacks", (1620, -660, 0))
    c.put("bench", (35, 0, 0))
    c.prop("chandelier", (1250, -250, 750))
    return c


def staircase(c: Chamber) -> None:
    """Three flights, sunk in the soup between their landings."""
    for x, top in (((1500, 2125), 625), ((2125, 2750), 875), ((2750, 3625), 1250)):
        c.space(x, (-187.5, 187.5), (0, top), ceiling=GLASS)
    c.soup((1625, 3375), (-187.5, 187.5), 0)
    for number, name in enumerate(("first", "second", "third")):
        foot, top = 1625 + 625 * number, 250 * (number + 1)
        c.block(
            (foot + 500, foot + (750 if name == "third" else 625)), (-187.5, 187.5), (-125, top)
        )
        pitch = {"pitch": round(math.degrees(math.atan(0.5)), 3)}
        c.add(
            "flight",
            (foot + 250, 0, -330),
            name=name,
            transform=pitch,
            ferry={"travel": [0, 0, top + 205]},
        )
        c.hang("sconce", foot + 562, (-187.5, 187.5), top + 200)
        c.hang("portrait", foot + 250, (-187.5, 187.5), top + 150)


def certificate() -> Chamber:
    c = Chamber(
        "certificate",
        "Raise the three flights of stairs.",
        "The mirror's beam will do for the usher and the sunflower. The carpet reaches the parcel.",
        "P.S. If he ever opens, send me an invitation. I have kept the hat. A. Quill",
        look("#b84858", "sprigs", "#e8d0a8", "chequer"),
    )
    c.hall((0, 1500), (-750, 750), (0, 1250))
    c.hall((250, 1250), (-1500, -875), (0, 500))
    c.space((250, 625), (-875, -750), (0, 375))
    c.space((1125, 1250), (-1375, -1125), (0, 250))
    c.space((750, 1000), (-1750, -1500), (250, 437.5), PLASTER)
    c.space((375, 1125), (750, 2250), (0, 500), ceiling=GLASS)
    c.space((375, 1125), (750, 1125), (0, 437.5), PLASTER)
    c.soup((375, 1125), (875, 1875), 0)
    c.space((-125, 0), (-100, 100), (900, 1100))
    c.wall(GLASS, (-17, -5), (-100, 100), (900, 1100))
    staircase(c)
    for x, y, rotation in ((0, -750, 45), (0, 750, -45), (1500, -750, 135), (1500, 750, -135)):
        c.chamfer(x, y, (0, 1250), rotation)
    c.start(
        (200, 0, 0),
        0,
        "I kept them under the soup. Three flights. "
        "I put the switches where I could not reach them.",
        "Daylight for one, a parcel for one, and stamped post for the last.",
    )
    c.mount("lamp", (250, -1250, 36), 0)
    c.add("mirror", (800, -1600, 250), 90)
    c.mount("sunflower", (0, -375, 750), 0, switch={"opens": "first", "latches": True})
    c.add("roller", (0, 375, 0))
    c.put("plate", (0, 375, 20))
    c.add("turret", (1060, 2100, 0), 180, turret={"sweep": 25})
    c.add("parcel", (550, 2125, 0), 15)
    c.add("scales", (1125, -375, 0), switch={"opens": "second", "latches": True})
    c.mount("launcher", (625, 750, 875), -90)
    c.add("cube", (750, 0, 1000))
    c.add("catcher", (-125, 0, 1000), catcher={"opens": "third"})
    c.say(
        "stairs",
        (1750, 2100),
        (-187.5, 187.5),
        100,
        "Oh. They do look well. Go on, then. Hold the rail.",
    )
    c.exit(
        (3625, 0, 750),
        0,
        3,
        "That concludes the inspection. The form has two boxes: safe, and safe.",
        "We open on Monday. There will be people. I shall not polish a thing.",
    )
    c.actors.append({"name": "stage", "components": {"transform": pose((1000, 280, 260))}})
    c.add("letter", (1370, -100, 900))
    c.hang("window", (375, 1125), (-750, 750), 1040)
    c.hang("window", 1500, (-375, 375), 1040)
    c.hang("banner", 1500, (-300, 300), 420)
    c.hang("window", (375, 1125), (1375, 1750), 300)
    c.hang("banner", 750, 2250, 300)
    c.hang("window", 500, -1500, 300)
    c.hang("portrait", 0, 0, 300)
    c.hang("sconce", 1500, (-240, 240), 220)
    c.hang("clock", 1500, 0, 760)
    c.put("bench", (35, 0, 0))
    c.put("sacks", (300, 640, 0), 30)
    c.put("desk", (1455, -400, 0), 180)
    c.put("postbox", (1450, 250, 0), 180)
    c.prop("chandelier", (750, 350, 1250))
    c.put("cabinet", (1150, -910, 0), -90)
    c.bunting((400, 1100), (-750, 750), 1200)
    return c


CHAMBERS = (draught, ferry, circulation, certificate)
