"""Props that are added to every chamber. Nothing hits them, and they go only on tile."""

import itertools
import math

from art.portals.posters import POSTERS

from portals_chambers.plan import TILE, WAYS, Chamber, Entry, Point, ahead

SPACING, EYE_LEVEL, ELBOW_ROOM, MOST_POSTERS = 125, 200, 200, 10
# What stands in the lifts, in turn, with its scale.
PASSENGERS = (("palm", 0.6), ("sacks", 0.7), ("postbox", 0.8), ("cabinet", 0.42))


def place_of(entry: Entry) -> Point:
    at = entry.get("components", {}).get("transform", entry)
    return at.get("x", 0), at.get("y", 0), at.get("z", 0)


def is_boxed_in(chamber: Chamber, at: Point) -> bool:
    """By glass, bars or a slanted wall."""
    return any(
        all(a - 100 < v < b + 100 for a, v, b in zip(wall["from"], at, wall["to"], strict=True))
        for wall in chamber.walls
    )


def hang_posters(chamber: Chamber, number: int) -> None:
    """At eye level, on the bare stretches of the taller halls."""
    taken = [place_of(entry) for entry in chamber.props + chamber.furniture + chamber.actors]
    hung = 0
    for hall in chamber.halls:
        (left, near, floor), (right, far, top) = hall["from"], hall["to"]
        xs = range(math.ceil(left / SPACING) * SPACING, int(right) + 1, SPACING)
        ys = range(math.ceil(near / SPACING) * SPACING, int(far) + 1, SPACING)
        level = top if "solid" in hall else floor
        for x, y, rotation in itertools.product(xs, ys, WAYS):
            at = x, y, level + EYE_LEVEL
            if (
                hung < MOST_POSTERS
                and (x in (left, right) or y in (near, far))
                and all(math.dist(at, other) > ELBOW_ROOM for other in taken)
                and not is_boxed_in(chamber, at)
                and chamber.is_open(ahead(at, rotation, 1, up=100))
                and chamber.finish_behind("poster", at, rotation) == {TILE}
            ):
                name = POSTERS[(number + hung) % len(POSTERS)].__name__
                chamber.prop("poster", at, rotation, texture=f"poster_{name}")
                taken += [ahead(at, rotation, 0, aside) for aside in (-180, 0, 180)]
                hung += 1


def furnish_lift(chamber: Chamber, number: int) -> None:
    for lift in (actor for actor in chamber.actors if actor.get("prefab") == "lift"):
        x, y, z = place_of(lift)
        rotation = lift["components"]["transform"].get("rotation", 0)
        middle, side = (x, y, z - 100), 1 if number % 2 else -1
        notice = ahead(middle, rotation, 105, 68 * side, 84)
        chamber.prop("poster", notice, rotation + 180, scale=0.5, texture=f"notice_{number}")
        mesh, scale = PASSENGERS[number % len(PASSENGERS)]
        chamber.prop(mesh, ahead(middle, rotation, 84, -84 * side), rotation + 180, scale=scale)
