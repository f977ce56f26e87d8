"""The last act: long drops, wide gaps, and ledges over nothing."""

from runner_acts.course import Course, begin


def snowfield(c: Course) -> None:
    c.lay("flat flat").put("hero", 160).rings(300, 4).plant("tree", 60, 260, 440)
    c.lay("plunge flat flat slope ramp").rings(140, 8).loop(760).plant("sign", 1280)
    c.aloft("island", 1730, -192).aloft("ledge", 2210, -160)
    c.aloft("island", 2440, -128, ("snail", 320)).pit(192).cliff(-64)
    c.lay("flat flat flat hump flat flat").put("snail", 560).rings(810, 6).hurdle("urchin", 1200)
    c.plant("bush", 300).plant("tree", 690).plant("sign", 1496)
    c.aloft("ledge", 1636, 0).aloft("ledge", 1866, 32).put("gnat", 1816, 130).pit(576)
    c.lay("flat flat").put("checkpoint", 200).rings(260, 4).plant("tree", 430)


def icefall(c: Course) -> None:
    c.lay("flat flat").put("gnat", 200, 36).put("spikes", 380).put("spring", 480).plant("bush", 90)
    c.cliff(192).aloft("ledge", 700, 272).aloft("island", 920, 304, ("spikes", 40))
    c.aloft("ledge", 1420, 272, ("spring", 64)).aloft("island", 1680, 384)
    c.lay("flat plunge bowl flat").rings(380, 8).put("snail", 1030).plant("tree", 120)
    c.plant("sign", 1500).rings(1500, 8, 40, 56).pit(192).cliff(-32)
    c.lay("flat flat flat").put("checkpoint", 400).plant("tree", 250).plant("roll_sign", 740)


def ice_cave(c: Course) -> None:
    """The cave has a pit and kettles; its roof, a giant loop."""
    c.lay("plunge ramp*").rings(140, 8).flight(8.2, 7.5, 8)
    c.lay("flat slope flat flat flat flat").aloft("ledge", 200, 96).rings(600, 4)
    roof = c.road(384, 192)
    c.put("urchin", 960).put("kettle", 1200).plant("bush", 780).plant("sign", 1496).pit(192)
    c.lay("flat flat hump flat flat ~slope flat flat flat").rings(200, 4).hurdle("spikes", 470)
    c.put("kettle", 880).rings(1320, 6).plant("bush", 1060).plant("tree", 1700, 2000)
    c.put("gnat", 1960, 36).put("snail", 2140)
    roof.lay("flat " * 9).rings(420, 8).giant_loop(1100).rings(1500, 12).plant("tree", 90, 700)
    roof.plant("bush", 1420, 2100)
    c.lay("flat flat").put("checkpoint", 100).put("strong_spring", 480).column(480, 220, 8)
    c.cliff(416).aloft("island", 544, 544).aloft("ledge", 1034, 544).aloft("island", 1264, 512)


def crevasses(c: Course) -> None:
    """Ledges, and then a flight that the booster makes."""
    c.lay("flat flat").put("spikes", 280).plant("tree", 130).plant("sign", 470)
    c.aloft("ledge", 610, 0).aloft("ledge", 840, -32).put("gnat", 790, 100).pit(576).cliff(-64)
    c.lay("flat flat flat").rings(90, 4).put("kettle", 380).plant("sign", 730)
    c.aloft("island", 880, 0, ("urchin", 330)).aloft("ledge", 1380, 32).pit(832)
    c.lay("flat flat").put("checkpoint", 200).plant("tree", 330)
    c.lay("steep flat flat ramp*").rings(40, 6).put("strong_booster", 520).plant("sign", 700)
    c.put("strong_booster", 800).flight(8.4, 8, 14).pit(384).cliff(-64)
    c.lay("flat flat flat").rings(480, 6).plant("tree", 160, 700)


def ice_bridges(c: Course) -> None:
    """A great pipe leads to the summit. A bridge there spares whoever finds it the gaps."""
    c.lay("flat flat pipe*").hurdle("urchin", 220).put("strong_booster", 620).column(874, 300, 7)
    c.lay("flat flat flat").put("checkpoint", 300).rings(380, 4).plant("tree", 120, 560)
    c.lay("steep flat flat").aloft("ledge", 130, 0, ("spring", 96)).plant("sign", 730)
    bridge = c.road(448, 128, on_arches=True)
    c.rings(740, 8, 40, 56).pit(192).lay("flat flat").put("gnat", 300, 36).plant("sign", 470)
    c.pit(192).lay("flat flat flat").put("kettle", 380).plant("sign", 730)
    c.pit(192).lay("flat flat flat flat").rings(300, 5).put("checkpoint", 760)
    c.plant("tree", 860).plant("roll_sign", 990)
    bridge.lay("flat flat hump flat flat").rings(120, 8).plant("tree", 420).hurdle("urchin", 860)
    bridge.plant("sign", 1240).rings(1250, 8, 40, 56).pit(192)
    bridge.lay("flat flat flat flat").put("gnat", 520, 40).rings(700, 10).plant("bush", 160, 600)


def descent(c: Course) -> None:
    c.lay("plunge flat flat flat flat flat flat").rings(140, 8).loop(740).giant_loop(1500)
    c.lay("flat steep ramp").rings(290, 6).plant("sign", 520).aloft("island", 1074, -32)
    c.pit(256).cliff(-96).lay("flat flat flat flat flat pipe").put("kettle", 620)
    c.put("booster", 1200).column(1452, 150, 4).plant("tree", 400, 1060)


def course() -> Course:
    c = begin(
        "Aurora Glacier", "Keep your speed, and mind the signs.", "aurora", "glacier", 360, 960
    )
    for section in (snowfield, icefall, ice_cave, crevasses, ice_bridges, descent):
        section(c)
    return c.finish()
