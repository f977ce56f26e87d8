"""Acts 1 and 2: the moves and the boxes, with no pits; then planks that crumble, and a boss."""

from runner_acts.classic import coast
from runner_acts.course import Course, begin_act


def _school(c: Course) -> None:
    """Crates bar the way to the first loop, where only a spin dash has the speed."""
    c.lay("hump flat flat flat").rings(60, 6, arch=16).sign("jump", 420).hurdle("snail", 700)
    c.plant("tree", 330, 900).plant("bush", 520).cliff(64)
    c.lay("flat flat flat").sign("box", 200).put("rings_box", 380).plant("tree", 90, 600)
    c.lay("flat flat flat slope flat").rings(70, 5).sign("dash", 560).put("barrier", 680)
    c.rings(760, 10).plant("bush", 330, 1150)
    c.lay("flat flat flat flat").loop(420).plant("tree", 120, 760).put("checkpoint", 900)
    c.lay("flat plunge flat flat").sign("roll", 160).rings(380, 8).put("barrier", 900)
    c.put("snail", 1100).plant("tree", 60)


def _bubble_stacks(c: Course) -> None:
    """The high road is a double jump away."""
    c.lay("flat flat flat").rings(60, 4).sign("bubble", 260).put("bubble_box", 420)
    c.plant("tree", 140, 640)
    c.lay("flat flat hump flat flat flat flat flat").aloft("ledge", 120, 132)
    c.hurdle("spikes", 1000).put("gnat", 1500, 36).rings(560, 6, arch=12).plant("bush", 300, 1250)
    top = c.road(320, 224, on_arches=True).lay("flat flat flat flat flat").rings(60, 10)
    top.put("gnat", 560, 50).rings(700, 8).put("life_box", 1120).plant("tree", 420, 980)


def _coast() -> Course:
    goal = "Run right and strike the gong. Rings save you from a hit."
    c = begin_act("Parasol Coast", goal, "coast", "coast", "tradewind", 896)
    _school(c)
    _bubble_stacks(c)
    coast.cove(c)
    c.lay("flat flat").put("rings_box", 120).sign("spines", 480)
    coast.grotto(c)
    coast.dunes(c)
    c.lay("flat flat").put("checkpoint", 200).put("bubble_box", 400)
    c.lay("plunge flat flat flat ramp flat hump flat").rings(140, 8).put("barrier", 640).loop(1020)
    c.aloft("island", 1640, -120, ("rings_box", 330)).put("snail", 2100).plant("tree", 1560)
    return c.finish()


def _boardwalk(c: Course) -> None:
    """The first planks have sand under them."""
    c.lay("flat flat").sign("plank", 400).plant("bush", 120).cliff(-64)
    c.lay("flat flat").row("plank", 32, 64, 8, 64).row("ring", 32, 86, 8, 64).cliff(64)
    c.lay("hump flat flat slope flat").hurdle("hopper", 520).plant("tree", 160, 900)
    c.plant("sign", 1240).planks(5)
    c.lay("flat flat steep flat flat flat flat").put("checkpoint", 200).rings(540, 6).loop(1200)
    c.plant("tree", 380, 1560)


def _piers(c: Course) -> None:
    """A stair of planks leads to the upper pier, and a barrier hides its prize."""
    c.lay("flat flat flat flat flat bowl flat flat").put("bubble_box", 120)
    c.row("plank", 330, 72, 2, 64).row("plank", 520, 144, 2, 64)
    c.hurdle("hopper", 1000).put("hopper", 1536).rings(1700, 6).plant("bush", 760, 1240, 2000)
    pier = c.road(704, 208, on_arches=True).lay("flat flat").rings(60, 8).planks(6)
    pier.lay("flat flat").put("barrier", 260).put("life_box", 400).plant("tree", 120)
    c.plant("sign", 2270).planks(9)
    c.lay("flat flat flat flat").put("gnat", 380, 36).plant("tree", 200).plant("sign", 990).planks(
        4
    )
    c.lay("flat").rings(60, 5).planks(6).lay("flat flat").plant("tree", 300)


def _reef() -> Course:
    goal = "Keep moving on the planks, and beat the Dredger."
    c = begin_act("Lantern Reef", goal, "coast", "reef", "tradewind", 896)
    _boardwalk(c)
    _piers(c)
    coast.great_wheel(c)
    coast.headland(c)
    return c.boss("dredger").finish()


def acts() -> dict[str, Course]:
    return {"coast": _coast(), "reef": _reef()}
