"""Parts of a map that are typed as text: a dungeon's rooms, a land's yards, and houses."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from quest_maps.plan import Cell, Plan, area

# A mark's tile, and the object on it. A backtick leaves its cell as it is.
LEGEND = {
    ".": "floor", "#": "wall", "~": "pool", ":": "pit", "=": "carpet", "I": "statue",
    "*": "brazier", "u": "pot", "g": "pot gem", "h": "pot heart", "@": "carpet player",
    "_": "slab", "B": "block", "o": "slab plate", "/": "rising_vane", "\\": "falling_vane",
    "E": "pillar eye", "e": "pillar quick_eye", "L": "plinth lamp", "l": "plinth quick_lamp",
    "G": "pillar gong", "|": "bars", "-": "span", "X": "rubble_heap", "K": "keg", "w": "web",
    ",": "wick", ";": "hung_wick", "P": "post", "i": "ice", "^": "floor spikes",
    "k": "chest key", "c": "cage key", "$": "chest jewel", "v": "chest vessel", "j": "floor gem",
    "T": "cage tool", "W": "carpet boss", "?": "tablet notice", "s": "floor slime",
    "b": "floor bat", "t": "floor thistle", "r": "floor boar", "a": "floor shellback",
    "d": "floor shade", "S": "floor soldier", "N": "floor knight", "Z": "floor saw",
    "z": "floor saw", ">": "footing sentry", "<": "footing sentry", "V": "footing sentry",
    "A": "footing sentry", "'": "grass", "Y": "oak", "%": "bush", "R": "rock", "+": "fence",
    "O": "boulder", "&": "bramble", "!": "water", "f": "ford", "x": "ice_rock",
    "H": "shelf", "J": "bed", "Q": "table", "C": "counter", "m": "floor ware",
    "1": "footing rabbit", "2": "footing badger", "3": "footing frog", "4": "footing mole",
    "5": "footing owl", "6": "footing mouse",
}  # fmt: skip
WAYS = {"n": (0, -1), "s": (0, 1), "w": (-1, 0), "e": (1, 0)}
# Where the object of a mark faces or runs.
HEADINGS = {">": "e", "<": "w", "V": "s", "A": "n", "Z": "ew", "z": "sn", "S": "ew", "N": "ew"}
WALKED = ".=SNZz^j,"
INDOORS = {"floor": "planks", "carpet": "rug", "footing": "stand", "pot": "jar", "chest": "coffer"}
OVER_A_POOL = {"span": "pool_span", "hung_wick": "pool_wick"}
WARES = {
    "blade": "A long blade, which reaches further.",
    "boots": "Swift boots.",
    "barbs": "Barbs, with which an arrow hits twice as hard.",
    "spark": "A spare spark, in every level.",
    "tonic": "A tonic, which fills your hearts when the last one goes.",
    "vessel": "A vessel: one more heart.",
}


@dataclass(frozen=True)
class Part:
    drawing: str
    kind: str = "room"  # the prefab that covers it, if any
    words: Sequence[str] = ()  # of its tablets and villagers, in reading order
    holds: Sequence[str] = ()  # its tools, bosses and wares, likewise

    @property
    def rows(self) -> list[str]:
        rows = self.drawing.split()
        if uneven := [row for row in rows if len(row) != len(rows[0])]:
            raise ValueError(f"the row {uneven[0]} is not as long as {rows[0]}")
        return rows


def _far_end(rows: Sequence[str], x: int, y: int, way: str) -> Cell:
    across, down = WAYS[way]
    while 0 <= y + down < len(rows) and 0 <= x + across < len(rows[0]):
        if rows[y + down][x + across] not in WALKED:
            break
        x, y = x + across, y + down
    return x, y


def _heading(rows: Sequence[str], x: int, y: int) -> Cell:
    ways = HEADINGS[rows[y][x]]
    if len(ways) == 1:
        return x + WAYS[ways][0], y + WAYS[ways][1]
    ends = (_far_end(rows, x, y, way) for way in ways)
    return max(ends, key=lambda end: abs(end[0] - x) + abs(end[1] - y))


def _add(plan: Plan, kind: str, cell: Cell, words: Iterator[str], holds: Iterator[str]) -> None:
    if kind == "ware":
        ware = next(holds)
        plan.objects.append((f"ware_{ware}", *cell, "", "", WARES[ware]))
    elif kind in ("tool", "boss"):
        plan.add(next(holds), cell)
    elif plan.tiles[cell] in ("tablet", "footing", "stand"):
        plan.say(kind, cell, next(words))
    else:
        plan.add(kind, cell)


def draw(plan: Plan, corner: Cell, part: Part, swaps: Mapping[str, str] | None = None) -> None:
    """`swaps` gives other tiles in place of some of the legend's."""
    rows, words, holds = part.rows, iter(part.words), iter(part.holds)
    for x, y in area(0, 0, len(rows[0]) - 1, len(rows) - 1):
        if rows[y][x] == "`":
            continue
        tile, _, kind = LEGEND[rows[y][x]].partition(" ")
        cell = (corner[0] + x, corner[1] + y)
        plan.lay((swaps or {}).get(tile, tile), [cell])
        if rows[y][x] in HEADINGS:
            to_x, to_y = _heading(rows, x, y)
            plan.objects.append((kind, *cell, corner[0] + to_x, corner[1] + to_y))
        elif kind:
            _add(plan, kind, cell, words, holds)


def cover(plan: Plan, kind: str, first: Cell, last: Cell, name: str = "") -> None:
    plan.objects.append((kind, *first, *last, name))


ROOM = (19, 11)
PITCH = (21, 14)
MARGIN = (3, 5)  # so that the picture can rest on the outer rooms
DOORS = {"": "floor", "lock": "door", "bars": "bars", "crack": "rubble_heap", "web": "web"}
# The cell of each doorway, from the room's corner.
DOORWAYS = {"n": (9, -1), "s": (9, 11), "w": (-1, 5), "e": (19, 5)}


@dataclass(frozen=True)
class Room:
    name: str
    doors: str  # such as "n:lock w"; "n:exit" is the stairs, behind bars
    part: Part


def _corner(place: Cell) -> Cell:
    return MARGIN[0] + place[0] * PITCH[0], MARGIN[1] + place[1] * PITCH[1]


def _hang_doors(plan: Plan, place: Cell, room: Room) -> None:
    left, top = _corner(place)
    for door in room.doors.split():
        side, _, sort = door.partition(":")
        x, y = left + DOORWAYS[side][0], top + DOORWAYS[side][1]
        tile = "bars" if sort == "exit" else DOORS[sort]
        plan.lay("shutter" if "ambush" in room.part.kind and not sort else tile, [(x, y)])
        if side == "n":
            plan.lay("stairs" if sort == "exit" else "floor", [(x, y - 1)])


def _strew(plan: Plan, place: Cell, name: str) -> None:
    """Litter gathers along walls and banks, and leaves the cells of objects clear."""
    left, top = _corner(place)
    dice = random.Random(name)
    taken = {entry[1:3] for entry in plan.objects}
    for x, y in area(left, top - 1, left + ROOM[0] - 1, top + ROOM[1] - 1):
        edged = any(plan.tiles[x + a, y + b] not in ("floor", "litter") for a, b in WAYS.values())
        luck = dice.random()
        if (x, y) not in taken and y >= top and luck < (0.2 if edged else 0.05):
            plan.lay("litter", [(x, y)], over=["floor"])
        if (x, y) not in taken and luck > 0.72:
            plan.lay("relief", [(x, y)], over=["wall_face"])


def dungeon(rooms: Mapping[Cell, Room]) -> Plan:
    right, bottom = _corner((max(x for x, _ in rooms) + 1, max(y for _, y in rooms) + 1))
    plan = Plan(right + 1, bottom, "wall")
    for place, room in rooms.items():
        left, top = _corner(place)
        if (len(room.part.rows[0]), len(room.part.rows)) != ROOM:
            raise ValueError(f"{room.name} is not {ROOM[0]}x{ROOM[1]}")
        cover(plan, room.part.kind, (left, top), (left + 18, top + 10), room.name)
        draw(plan, (left, top), room.part, OVER_A_POOL if "~" in room.part.drawing else None)
        _hang_doors(plan, place, room)
    plan.show_faces("wall", "wall_face")
    for place, room in rooms.items():
        left, top = _corner(place)
        if "dark" not in room.part.kind:
            plan.lay("torch", [(left + x, top - 1) for x in (2, 7, 11, 16)], over=["wall_face"])
        _strew(plan, place, room.name)
    return plan
