"""Acts 5 and 6: fans and owls; then bumpers and cannons among all else, and the last boss."""

from runner_acts.classic import aurora
from runner_acts.course import Course, begin_act


def _updraughts(c: Course) -> None:
    """The first fan stands on the ground, under a cliff."""
    c.lay("flat flat").sign("fan", 200).put("fan", 448).column(448, 90, 6).cliff(192)
    c.lay("flat hump flat flat flat").rings(300, 6).put("owl", 700, 120).plant("tree", 200, 980)
    c.plant("sign", 1240).fans(4)
    c.lay("flat flat flat").put("checkpoint", 480).rings(540, 6).plant("tree", 300)
    c.lay("plunge flat flat flat").rings(140, 8).loop(860).plant("bush", 1180)


def _rookery(c: Course) -> None:
    """Owls watch the low road. A fan on a ledge leads over them."""
    c.lay("flat flat flat flat bowl flat flat slope flat").aloft("ledge", 300, 64, ("fan", 64)).put(
        "bubble_box", 120
    )
    c.put("owl", 900, 110).put("owl", 1280, 130).rings(1140, 10).hurdle("spikes", 1800)
    top = c.road(512, 272, on_arches=True).lay("flat flat flat").rings(120, 10).planks(5)
    top.lay("flat flat flat").put("owl", 260, 110).put("life_box", 560).plant("tree", 420)
    c.plant("sign", 2520).fans(6).cliff(64)
    c.lay("flat flat flat").put("checkpoint", 520).rings(580, 6).plant("tree", 300)


def _aurora() -> Course:
    goal = "Ride the wind, and watch what the owls drop."
    c = begin_act("Aurora Glacier", goal, "aurora", "aurora", "highwire", 1280)
    _updraughts(c)
    _rookery(c)
    aurora.icefall(c)
    c.lay("flat flat").put("magnet_box", 120).plant("tree", 300)
    aurora.ice_bridges(c)
    c.lay("steep flat flat flat").rings(40, 6).put("owl", 560, 120).plant("sign", 990).fans(5)
    c.lay("flat flat").plant("tree", 300)
    return c.finish()


def _pinball(c: Course) -> None:
    """The first bumpers have snow under them. One more leads to the high road."""
    c.lay("flat flat").sign("bumper", 380).plant("bush", 120).cliff(-80)
    c.lay("flat flat").row("bumper", 100, 4, 7, 48).row("ring", 100, 200, 12, 28).cliff(80)
    c.lay("flat hump flat flat slope flat").rings(300, 6).put("cannon", 860).plant(
        "tree", 520, 1100
    )
    c.plant("sign", 1500).bumpers(12)
    c.lay("flat flat flat").put("checkpoint", 480).rings(540, 6).plant("tree", 300)
    c.lay("flat flat flat flat flat hump flat bowl flat flat").row("bumper", 260, 48, 3, 40).put(
        "cannon", 1100
    ).rings(1300, 6)
    c.put("mace", 2050, 100).put("cannon", 2440).plant("bush", 700, 2100)
    top = c.road(512, 232, on_arches=True).lay("flat flat flat").rings(200, 10).pit(384)
    c.row("ferry", 1472, 232, 1, 0)
    top.lay("flat flat flat").put("barrier", 380).put("life_box", 560).plant("tree", 160)


def _last_climb(c: Course) -> None:
    """Each way up in turn: a lift, a fan and a pipe, with each kind of pit between."""
    c.lay("flat flat").put("checkpoint", 120).rings(180, 5).lift()
    c.lay("flat flat flat flat flat").put("ember_box", 160).row("vent", 560, 0, 2, 40)
    c.plant("tree", 900).plant("sign", 1240).planks(7)
    c.lay("flat flat flat flat").hurdle("beetle", 420).put("fan", 960).cliff(192)
    c.lay("flat flat flat flat flat").put("checkpoint", 380).rings(440, 6).put("owl", 900, 120)
    c.plant("tree", 200).plant("sign", 1240).fans(4)
    c.lay("flat flat flat flat flat").hurdle("hopper", 560).plant("sign", 1240).bumpers(16)
    c.lay("flat flat flat pipe").rings(420, 6).plant("tree", 300)
    c.lay("flat flat flat").put("checkpoint", 300).rings(380, 6).plant("roll_sign", 730)


def _summit() -> Course:
    goal = "Bounce to the top, and beat the Storm Owl."
    c = begin_act("Daybreak Summit", goal, "aurora", "summit", "highwire", 1408)
    _pinball(c)
    _last_climb(c)
    c.lay("plunge flat flat flat flat flat flat").rings(140, 8).loop(740).giant_loop(1500)
    c.lay("flat flat").put("barrier", 120).put("bubble_box", 400)
    return c.boss("stormowl").finish()


def acts() -> dict[str, Course]:
    return {"aurora": _aurora(), "summit": _summit()}
