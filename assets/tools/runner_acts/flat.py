"""The practice ground."""

from runner_acts.course import Course, begin


def course(belted: bool) -> Course:
    goal = "Practise on level ground. A loop and a quarter pipe wait at the far end."
    c = begin("The Flats", goal, "coast", "surf", 0, 512)
    c.belted = belted
    c.lay("flat " * 22).put("hero", 1280).plant("tree", *range(150, 5600, 500))
    c.plant("bush", *range(330, 5600, 700))
    c.lay("flat flat flat pipe").loop(256).column(940, 150, 4)
    c.lay("flat flat").plant("tree", 200)
    return c.cliff(64).finish()
