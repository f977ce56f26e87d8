"""The first act: no pits, and each kind of foe is first met alone, on level ground."""

from runner_acts.course import Course, begin


def shore(c: Course) -> None:
    c.lay("flat flat hump flat").put("hero", 160).rings(330, 4).rings(570, 6, arch=16)
    c.plant("tree", 70, 290, 860).plant("bush", 120, 470, 920)
    c.lay("slope flat flat").rings(70, 5).hurdle("snail", 560).plant("tree", 330).plant("bush", 720)
    c.cliff(64).lay("flat steep flat flat flat").rings(300, 6).loop(740)
    c.plant("tree", 120, 1090).plant("bush", 180, 1000)
    c.lay("slope ramp flat flat hump flat flat").rings(300, 4).put("snail", 1000)
    c.aloft("island", 600, 32).aloft("ledge", 1060, 96).aloft("island", 1260, 144)
    c.rings(1260, 4).put("gnat", 1460, 270).plant("bush", 620, 1330).plant("tree", 1690)
    c.lay("flat flat").put("checkpoint", 128).put("spring", 480).column(480, 90, 4)
    c.plant("bush", 220).cliff(160)


def cove(c: Course) -> None:
    c.lay("flat slope plunge flat flat").rings(280, 6).rings(640, 8).loop(1270)
    c.plant("tree", 90, 200).aloft("ledge", 380, 64).aloft("island", 620, 64)
    c.aloft("ledge", 1100, 32, ("spring", 64)).aloft("island", 1330, 128)
    c.lay("slope flat pipe").column(684, 150, 4).aloft("ledge", 400, 16).aloft("ledge", 540, 80)
    c.lay("flat flat bowl flat").put("checkpoint", 160).rings(660, 8)
    c.aloft("ledge", 560, 64).aloft("ledge", 820, 96).put("gnat", 1060, 170)
    c.plant("tree", 60, 400).plant("bush", 300, 1060).cliff(64)


def grotto(c: Course) -> None:
    """A ball flies from the ramp to the roof. On foot, the way is through the cave."""
    c.lay("flat flat flat flat").rings(60, 4).hurdle("urchin", 500).plant("bush", 220, 700)
    c.plant("tree", 800).plant("roll_sign", 990)
    c.lay("plunge ramp*").rings(140, 8).flight(8.2, 7.5, 8)
    c.lay("flat slope flat flat hump flat bowl flat ~slope flat flat flat")
    c.aloft("ledge", 200, 96).rings(620, 4).put("snail", 960).rings(1080, 6, arch=12)
    c.rings(1680, 8).hurdle("spikes", 2200).plant("bush", 90, 760, 1400, 2640)
    c.plant("tree", 3200)
    roof = c.road(384, 192).lay("flat flat hump flat flat flat hump flat flat")
    roof.rings(380, 4).rings(560, 7, arch=10).put("booster", 900).loop(1200).rings(1580, 7, arch=10)
    roof.put("snail", 2000).rings(2140, 5).plant("tree", 60, 820, 1450, 2230).plant("bush", 1850)


def great_wheel(c: Course) -> None:
    c.lay("flat flat").put("checkpoint", 100).put("spring", 480).column(480, 90, 4)
    c.plant("bush", 260).cliff(192)
    c.lay("flat flat flat").rings(90, 4).put("kettle", 560).plant("roll_sign", 300)
    c.plant("tree", 200, 700)
    c.lay("plunge flat flat flat flat").rings(140, 8).giant_loop(1024).plant("bush", 640, 1400)
    c.lay("~steep hump* flat").rings(60, 6).rings(400, 9).plant("tree", 900)


def dunes(c: Course) -> None:
    """Springs lead over the hollow, and a booster up the great pipe."""
    c.lay("flat bowl* flat").put("checkpoint", 60).rings(600, 12).put("snail", 1420)
    c.aloft("ledge", 330, 32).aloft("ledge", 560, 64, ("spring", 64)).aloft("island", 800, 192)
    c.aloft("ledge", 1290, 224).aloft("island", 1520, 224, ("urchin", 330)).put("gnat", 1240, 330)
    c.plant("tree", 190, 1330)
    c.lay("hump* flat flat").rings(150, 9).hurdle("spikes", 760).plant("bush", 560, 960)
    c.lay("slope flat pipe*").rings(60, 5).put("strong_booster", 620).column(874, 300, 7)
    c.plant("tree", 380)


def headland(c: Course) -> None:
    """A spring leads over the sea arch, and a hill under it."""
    c.lay("flat flat flat").put("checkpoint", 300).rings(380, 4).plant("tree", 120, 560)
    c.lay("steep flat flat hump flat flat flat flat").aloft("ledge", 130, 0, ("spring", 96))
    c.rings(300, 4).put("kettle", 720).rings(810, 6, arch=12).hurdle("urchin", 1380)
    c.plant("bush", 480, 1120, 1640).plant("tree", 1960)
    arch = c.road(448, 128, on_arches=True).lay("flat flat hump flat flat")
    arch.rings(120, 8).rings(560, 7, arch=10).put("gnat", 900, 70).rings(1040, 7)
    arch.plant("tree", 420, 1000).plant("bush", 60, 820)
    c.lay("flat steep flat flat flat flat").rings(290, 6).loop(740).loop(1220).plant("tree", 170)
    c.lay("flat ramp*").put("strong_booster", 280).flight(8.4, 8, 13).plant("bush", 90)
    c.lay("flat flat flat flat").rings(120, 6).plant("tree", 420, 800).plant("bush", 560)


def course() -> Course:
    goal = "Run right and strike the gong. Rings save you from a hit."
    c = begin("Parasol Coast", goal, "coast", "surf", 420, 896)
    for section in (shore, cove, grotto, great_wheel, dunes, headland):
        section(c)
    return c.finish()
