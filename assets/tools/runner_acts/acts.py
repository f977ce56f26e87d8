"""The three acts and the practice ground.

A jump rises 100, a spring 230 and a strong spring 590. Ledges and islands are the high route.
"""

from runner_acts.course import Course


def _begin(title: str, goal: str, look: str, tune: str, seconds: int, y: int) -> Course:
    state = {"music": tune, "allowed_ticks": seconds * 60}
    return Course({"title": title, "goal": goal, "look": look, "state": state}, y)


def _finish(c: Course) -> Course:
    c.lay("flat flat flat flat").rings(60, 5).put("goal", 480)
    return c.plant("tree", 320, 640, 900).plant("bush", 380, 580, 780)


def coast() -> Course:
    """No pits, and a way up every wall that needs no speed."""
    goal = "Run right and strike the gong. Rings save you from a hit."
    c = _begin("Parasol Coast", goal, "coast", "surf", 420, 896)
    c.lay("flat flat hump flat").put("hero", 160).rings(330, 4).rings(570, 6, arch=16)
    c.plant("tree", 70, 290, 860).plant("bush", 120, 470, 920)
    c.lay("slope flat flat").rings(70, 5).put("snail", 560).rings(480, 7, 40, 56)
    c.plant("tree", 330).plant("bush", 720)
    c.cliff(64).lay("flat steep flat flat flat").rings(300, 6).loop(740)
    c.plant("tree", 120, 1090).plant("bush", 180, 1000)
    c.lay("slope ramp flat flat hump flat flat").rings(300, 4).put("snail", 1000)
    c.aloft("island", 600, 32).aloft("ledge", 1060, 96).aloft("island", 1260, 144)
    c.rings(1260, 4).put("gnat", 1460, 270).plant("bush", 620, 1330).plant("tree", 1690)
    c.lay("flat flat").put("checkpoint", 128).put("spring", 480).column(480, 90, 4).plant(
        "bush", 220
    )
    c.cliff(160).lay("flat slope plunge flat flat").rings(280, 6).rings(640, 8).loop(1270)
    c.plant("tree", 90, 200).aloft("ledge", 380, 64).aloft("island", 620, 64)
    c.aloft("ledge", 1100, 32, ("spring", 64)).aloft("island", 1330, 128)
    c.lay("slope flat pipe").column(684, 150, 4).aloft("ledge", 400, 16).aloft("ledge", 540, 80)
    c.lay("flat flat bowl flat").put("checkpoint", 160).rings(660, 8).put("snail", 1180)
    c.aloft("ledge", 560, 64).aloft("ledge", 820, 96).put("gnat", 1060, 170)
    c.plant("tree", 60, 400).plant("bush", 300, 1060)
    c.cliff(64).lay("flat hump flat").put("spikes", 640).rings(556, 7, 40, 56).plant("bush", 100)
    c.lay("plunge slope ramp flat flat hump flat").rings(120, 8).put("snail", 1300)
    c.aloft("island", 1130, -208).aloft("island", 1640, -160).plant("tree", 1030).plant(
        "bush", 1800
    )
    c.lay("flat steep flat flat").rings(290, 6).loop(740).plant("tree", 170)
    c.lay("~slope flat").rings(40, 6).put("snail", 420)
    return _finish(c)


def aqueduct() -> Course:
    """Short pits, and ramps that reach the top of the arches."""
    goal = "Roll downhill for speed. Hold Roll and tap Jump to dash."
    c = _begin("Amber Aqueduct", goal, "aqueduct", "arches", 360, 960)
    c.lay("flat flat").put("hero", 160).rings(300, 5).plant("tree", 60, 430).plant("bush", 250)
    c.lay("steep flat pipe").rings(40, 6).column(684, 150, 4).put("booster", 330)
    c.lay("flat flat").put("snail", 330).rings(250, 7, 40, 56).plant("tree", 90).plant("sign", 470)
    c.pit(128).lay("flat plunge ramp flat flat bowl flat flat").rings(330, 8)
    c.aloft("island", 1150, -96, ("snail", 330)).aloft("island", 1650, -32).aloft("ledge", 2130, 0)
    c.put("spikes", 1330).rings(1620, 6).put("snail", 2130).put("gnat", 1560, 240)
    c.plant("bush", 90, 1060).plant("tree", 2330)
    c.cliff(96).lay("flat flat").put("checkpoint", 128).plant("tree", 300).rings(340, 4)
    c.lay("steep flat flat slope flat flat").rings(40, 6).loop(480).loop(1250).plant("bush", 1470)
    c.lay("flat flat").put("snail", 200).put("strong_spring", 480).column(480, 220, 8)
    c.cliff(384).aloft("ledge", 520, 512).aloft("island", 740, 512, ("spikes", 330))
    c.aloft("ledge", 1230, 480).aloft("island", 1450, 480)
    c.lay("flat hump flat").put("gnat", 420, 40).plant("tree", 110).plant("sign", 730)
    c.rings(750, 7, 40, 56).pit(128).lay("flat flat").put("checkpoint", 400).plant("bush", 120)
    c.lay("plunge flat ~steep flat").rings(140, 8).put("snail", 640).put("spring", 1250)
    c.cliff(160).lay("flat steep slope ramp").rings(290, 6).plant("tree", 130).plant("sign", 770)
    c.aloft("island", 1200, -64).aloft("island", 1700, -32, ("snail", 320)).put("gnat", 1640, 250)
    c.pit(128).cliff(-64).lay("flat flat hump flat flat").put("spikes", 900).put("snail", 1120)
    c.rings(540, 7).plant("bush", 420).plant("tree", 1240)
    c.cliff(64).lay("flat steep flat flat pipe").loop(740).column(1196, 150, 4).put("booster", 120)
    c.lay("flat bowl").put("snail", 512).rings(400, 8, 60)
    return _finish(c)


def aurora() -> Course:
    """Long drops, wide gaps, and ledges over nothing."""
    goal = "Keep your speed, and mind the signs."
    c = _begin("Aurora Glacier", goal, "aurora", "glacier", 300, 704)
    c.lay("flat flat").put("hero", 160).rings(300, 4).plant("tree", 60, 260, 440)
    c.lay("plunge flat flat slope ramp").rings(140, 8).loop(760).plant("sign", 1280)
    c.aloft("island", 1730, -192).aloft("ledge", 2210, -160).aloft(
        "island", 2440, -128, ("snail", 320)
    )
    c.pit(192).cliff(-64).lay("flat flat flat hump flat").put("snail", 560).put("spikes", 1100)
    c.rings(810, 6).plant("bush", 300).plant("tree", 690).plant("sign", 1240)
    c.aloft("ledge", 1380, 0).aloft("ledge", 1610, 32).put("gnat", 1560, 130)
    c.pit(576).lay("flat flat").put("checkpoint", 200).plant("tree", 330)
    c.lay("steep flat pipe").put("booster", 330).column(684, 150, 4)
    c.lay("flat flat").put("gnat", 200, 36).put("spikes", 380).put("spring", 480).plant("bush", 90)
    c.cliff(192).aloft("ledge", 700, 272).aloft("island", 920, 304, ("spikes", 40))
    c.aloft("ledge", 1420, 272, ("spring", 64)).aloft("island", 1680, 384)
    c.lay("flat plunge bowl flat").rings(380, 8).put("snail", 1030).plant("tree", 120)
    c.plant("sign", 1500).rings(1500, 8, 40, 56)
    c.pit(192).cliff(-32).lay("flat flat").put("checkpoint", 400).plant("tree", 250)
    c.lay("plunge flat flat flat flat").rings(140, 8).loop(740).loop(1220)
    c.lay("~steep flat flat").put("snail", 400).put("strong_spring", 736).column(736, 220, 8)
    c.cliff(416).aloft("island", 800, 672).aloft("ledge", 1290, 672).aloft("island", 1520, 640)
    c.lay("flat flat").put("spikes", 280).plant("tree", 130).plant("sign", 470)
    c.aloft("ledge", 610, 0).aloft("ledge", 840, -32).put("gnat", 790, 100)
    c.pit(576).cliff(-64).lay("flat flat").put("checkpoint", 200).put("snail", 400)
    c.lay("plunge steep ramp").rings(140, 8).plant("sign", 780).aloft("island", 1330, -224)
    c.pit(256).cliff(-96).lay("flat flat flat flat flat pipe").put("spikes", 620).put(
        "gnat", 860, 36
    )
    c.put("booster", 1000).column(1452, 150, 4).plant("tree", 400, 740)
    return _finish(c)


def flat() -> Course:
    goal = "Practise on level ground. A loop and a quarter pipe wait at the far end."
    c = _begin("The Flats", goal, "coast", "surf", 0, 512)
    c.lay("flat " * 22).put("hero", 1280).plant("tree", *range(150, 5600, 500))
    c.plant("bush", *range(330, 5600, 700))
    c.lay("flat flat flat pipe").loop(256).column(940, 150, 4)
    c.lay("flat flat").plant("tree", 200)
    return _finish(c.cliff(64))
