"""Acts 3 and 4: lifts, ferries and beetles; then fire and maces, and a boss."""

from runner_acts.classic import aqueduct
from runner_acts.course import Course, begin_act


def _hoists(c: Course) -> None:
    c.lay("flat flat").sign("lift", 300).plant("bush", 120).lift()
    c.lay("hump flat flat flat slope").rings(60, 6).hurdle("beetle", 720).plant("tree", 300, 1100)
    c.lay("flat flat").sign("magnet", 120).put("magnet_box", 280).put("checkpoint", 460)
    c.lay("plunge flat bowl flat").rings(100, 12, 70).rings(800, 14, 80).plant("tree", 640)


def _ferries(c: Course) -> None:
    """A lift leads to the upper channel, and ferries join its three parts."""
    c.lay("flat flat bowl flat bowl flat flat flat bowl flat").put("lift", 330, 108).rings(
        600, 8
    ).hurdle("beetle", 1150)
    c.hurdle("spikes", 1900).put("beetle", 2350).rings(2700, 8).plant("bush", 120, 1450, 2150)
    c.row("ferry", 1088, 208, 2, 896).row("ring", 960, 240, 10, 28).row("ring", 1856, 240, 10, 28)
    top = c.road(384, 208, on_arches=True).lay("flat flat").rings(80, 8).plant("tree", 380).pit(384)
    top.lay("flat flat").put("rings_box", 250).pit(384)
    top.lay("flat flat").put("life_box", 300).plant("tree", 120)
    c.lay("flat flat").put("checkpoint", 100).plant("tree", 240).lift()
    c.lay("flat flat flat").rings(80, 6).put("barrier", 520).plant("tree", 330)


def _aqueduct() -> Course:
    goal = "Ride the lifts. Roll downhill for speed."
    c = begin_act("Amber Aqueduct", goal, "aqueduct", "aqueduct", "tradewind", 1280)
    _hoists(c)
    _ferries(c)
    aqueduct.first_span(c)
    aqueduct.mill_race(c)
    c.lay("flat flat flat flat").rings(60, 5).hurdle("beetle", 620).plant("tree", 300).lift()
    c.lay("flat flat").rings(80, 6).plant("sign", 480).planks(7)
    c.lay("flat plunge flat flat").rings(380, 8).put("barrier", 920).put("rings_box", 1100)
    return c.finish()


def _furnaces(c: Course) -> None:
    """An ember walks through the flames, and dashes over the gap in the roof."""
    c.lay("flat flat flat flat").sign("flame", 200).hurdle("vent", 560).plant("bush", 860)
    c.lay("flat flat").sign("ember", 100).put("ember_box", 260).plant("tree", 430)
    c.lay("flat flat flat flat flat flat flat bowl flat hump").aloft(
        "ledge", 120, 64, ("spring", 64)
    ).row("vent", 700, 0, 3, 40)
    c.rings(1000, 6).row("vent", 1400, 0, 3, 40).rings(1940, 8).put("beetle", 2440)
    roof = c.road(384, 208).lay("flat flat flat").rings(200, 10).pit(416)
    roof.lay("flat flat flat").rings(120, 8).put("life_box", 600).plant("bush", 420)
    c.lay("flat flat").put("checkpoint", 200).rings(280, 6).plant("tree", 90)


def _hammers(c: Course) -> None:
    c.lay("flat flat flat flat").sign("mace", 160).put("mace", 560, 100).rings(700, 6)
    c.lay("steep flat flat flat flat").rings(40, 6).put("barrier", 420).loop(860).plant(
        "tree", 1180
    )
    c.lay("flat flat hump flat flat").put("mace", 380, 100).rings(560, 5).hurdle("vent", 900).lift()
    c.lay("flat flat flat").put("checkpoint", 200).rings(280, 6).plant("sign", 730).planks(6)
    c.lay("flat flat flat").put("mace", 380, 100).rings(520, 6).plant("bush", 120)


def _foundry() -> Course:
    goal = "Time the flames and the maces, and beat the Boiler."
    c = begin_act("Cinder Foundry", goal, "aqueduct", "foundry", "highwire", 1280)
    _furnaces(c)
    _hammers(c)
    aqueduct.cistern(c)
    aqueduct.stairs(c)
    c.lay("plunge flat flat").rings(140, 8).put("ember_box", 860)
    return c.boss("boiler").finish()


def acts() -> dict[str, Course]:
    return {"aqueduct": _aqueduct(), "foundry": _foundry()}
