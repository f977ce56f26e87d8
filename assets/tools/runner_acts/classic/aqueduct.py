"""The second act: short pits below, and broken spans above for those who keep their speed."""

from runner_acts.course import Course, begin


def outskirts(c: Course) -> None:
    c.lay("flat flat").put("hero", 160).rings(300, 5).plant("tree", 60, 430).plant("bush", 250)
    c.lay("steep flat pipe").rings(40, 6).column(684, 150, 4).put("booster", 330)
    c.lay("flat flat flat").hurdle("snail", 330).plant("tree", 90).plant("sign", 726).pit(128)


def first_span(c: Course) -> None:
    c.lay("flat flat").plant("bush", 90).plant("tree", 300).plant("roll_sign", 480)
    c.lay("plunge ramp*").rings(140, 8).flight(8.2, 7.5, 8)
    c.lay("flat slope flat flat flat bowl flat flat flat ~slope flat flat")
    c.aloft("ledge", 200, 96).rings(600, 4).put("kettle", 1060).rings(1420, 8)
    c.hurdle("spikes", 1980).put("snail", 2380).plant("bush", 90, 800, 1180, 2180)
    span = c.road(384, 192, on_arches=True).lay("flat flat flat flat").rings(380, 10)
    span.plant("tree", 120).plant("sign", 980).rings(990, 8, 40, 56).pit(192)
    span.lay("flat flat hump flat flat").put("gnat", 420, 40).rings(560, 7, arch=10)
    span.rings(1000, 8).plant("bush", 200, 880)
    c.cliff(96).lay("flat flat").put("checkpoint", 128).plant("tree", 300).rings(340, 4)


def mill_race(c: Course) -> None:
    """Three loops, the last a giant, and a strong spring to the top of the wall."""
    c.lay("steep flat flat slope flat flat").rings(40, 6).loop(480).loop(1250).plant("bush", 1470)
    c.lay("flat flat flat flat").giant_loop(400).rings(760, 6).plant("tree", 960)
    c.lay("~steep flat flat flat").rings(40, 6).put("snail", 700).put("strong_spring", 992)
    c.column(992, 220, 8).plant("bush", 400).cliff(384)
    c.aloft("ledge", 1032, 640).aloft("island", 1252, 640, ("spikes", 330))
    c.aloft("ledge", 1742, 608).aloft("island", 1962, 608)
    c.lay("flat hump flat").put("gnat", 420, 40).plant("tree", 110).plant("sign", 730)
    c.rings(750, 7, 40, 56).pit(128)
    c.lay("flat flat flat").put("checkpoint", 600).plant("bush", 120).plant("tree", 380)


def cistern(c: Course) -> None:
    """The roof is a jump away, and has holes. Below it the foes stand close."""
    c.lay("flat steep steep flat flat hump flat flat flat flat ~steep flat flat")
    c.rings(300, 6).rings(800, 4).hurdle("urchin", 1140).rings(1330, 6, arch=12)
    c.put("kettle", 1900).put("snail", 2200).put("booster", 2480).rings(2600, 6)
    c.aloft("ledge", 384, 32).plant("bush", 120, 900, 1640, 2340).put("kettle", 3200)
    c.plant("tree", 3060)
    roof = c.road(640, 32).lay("flat flat hump").rings(100, 6).put("kettle", 460).plant("bush", 300)
    roof.rings(750, 7, 40, 56).pit(128).lay("flat flat flat flat").hurdle("urchin", 520)
    roof.rings(800, 7).plant("tree", 160, 740)


def stairs(c: Course) -> None:
    """Up by a spring and a great pipe, then a leap from the ramp."""
    c.lay("flat").put("spring", 224).column(224, 90, 4).cliff(160)
    c.lay("flat flat").put("checkpoint", 200).plant("tree", 360).plant("sign", 470).pit(128)
    c.lay("flat bowl* flat").rings(600, 12).put("gnat", 560, 150).put("gnat", 980, 150)
    c.aloft("ledge", 360, 32).aloft("ledge", 700, 32).aloft("ledge", 1040, 32).plant("bush", 120)
    c.lay("slope flat pipe*").put("strong_booster", 620).column(874, 300, 7).plant("tree", 330)
    c.lay("flat flat flat").hurdle("spikes", 420).plant("tree", 150).plant("roll_sign", 740)


def long_span(c: Course) -> None:
    """Whoever misses the span has three pits to cross under it."""
    c.lay("plunge ramp*").rings(140, 8).flight(8.2, 7.5, 8)
    c.lay("flat slope flat flat flat").aloft("ledge", 200, 96).put("checkpoint", 700)
    span = c.road(384, 192, on_arches=True)
    c.rings(800, 4).plant("sign", 1240).rings(1260, 7, 40, 56).pit(128)
    c.lay("flat flat flat flat").put("kettle", 480).plant("bush", 280).plant("sign", 986).pit(128)
    c.lay("flat flat flat").hurdle("urchin", 420).plant("sign", 730).pit(128)
    c.lay("flat flat flat ~slope flat").rings(300, 5).plant("bush", 200).plant("tree", 1150)
    span.lay("flat flat flat flat flat flat").rings(420, 8).put("booster", 760).loop(1060)
    span.plant("tree", 130).plant("sign", 1490).rings(1500, 8, 40, 56).pit(192)
    span.lay("flat flat hump flat flat flat").rings(300, 5).rings(560, 7, arch=10).put("snail", 960)
    span.rings(1100, 6).plant("bush", 180, 840)
    c.cliff(64).lay("flat steep flat flat pipe").loop(740).column(1196, 150, 4).put("booster", 120)
    c.lay("flat bowl").put("snail", 512).rings(400, 8, 60)


def course() -> Course:
    goal = "Roll downhill for speed. Hold Roll and tap Jump to dash."
    c = begin("Amber Aqueduct", goal, "aqueduct", "arches", 360, 960)
    for section in (outskirts, first_span, mill_race, cistern, stairs, long_span):
        section(c)
    return c.finish()
