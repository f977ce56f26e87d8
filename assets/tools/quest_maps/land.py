"""Open country: glades and trails cut from a wilderness, with houses and caves to go into.

The insides of those are rooms in a strip below the land, which the picture never reaches.
"""

from collections.abc import Sequence

import numpy as np
from art.kit.noise import dice, smooth

from quest_maps.drawing import INDOORS, Part, cover, draw
from quest_maps.plan import Cell, Plan, area, oval, trail

INSIDE = (11, 7)
STRIP_ROWS = 16
WILD = ("pine", "water", "cliff")
Glade = tuple[int, int, float, float]  # its centre, and its radii


class Land(Plan):
    def __init__(self, size: Cell, seed: int, kind: str = "room") -> None:
        super().__init__(size[0], size[1] + STRIP_ROWS, "wall")
        self.size, self.random, self.insides = size, dice(seed), 0
        self.cells = area(0, 0, size[0] - 1, size[1] - 1)
        y, x = np.indices((size[1], size[0])).astype(float)
        self.broad, self.fine = smooth(x / 9, y / 7, seed), smooth(x / 2.5, y / 2.5, seed + 1)
        self.lay("pine", self.cells)
        cover(self, kind, (0, 0), (size[0] - 1, size[1] - 1))

    def fill(self, tile: str, low: float, high: float = 1) -> None:
        """Broad patches of the wilderness, where a noise is within some range."""
        self.lay(tile, [(x, y) for x, y in self.cells if low <= self.broad[y, x] <= high])

    def sprinkle(self, tile: str, cells: Sequence[Cell], share: float, over: str = "grass") -> None:
        taken = {(thing[1], thing[2]) for thing in self.objects}
        chosen = [cell for cell in cells if self.random.rand() < share and cell not in taken]
        self.lay(tile, chosen, over=[over])

    def clear(self, *glades: Glade) -> None:
        for x, y, across, down in glades:
            rough = [c for c in oval((x, y), across + 1, down + 1) if self.fine[c[1], c[0]] > 0.5]
            self.lay("grass", oval((x, y), across, down) + rough)

    def way(self, *corners: Cell) -> None:
        self.lay("grass", list(trail([(x - 1, y - 1) for x, y in corners], 4)), over=WILD)
        self.lay("road", list(trail(corners, 2)), over=["grass"])

    def yard(self, corner: Cell, part: Part) -> None:
        """The drawing includes its walls."""
        far = (corner[0] + len(part.rows[0]) - 2, corner[1] + len(part.rows) - 2)
        cover(self, part.kind, (corner[0] + 1, corner[1] + 1), far)
        draw(self, corner, part)

    def gate(self, fence: Sequence[Cell], at: Cell) -> None:
        self.lay("fence", fence, over=["grass", "road"])
        self.lay("gate", [at])

    def villager(self, kind: str, cell: Cell, text: str) -> None:
        self.lay("plot", [cell])
        self.say(kind, cell, text)

    def _inside(self, door: Cell, name: str, part: Part, indoors: bool) -> None:
        left, top = 7 + 15 * self.insides, self.size[1] + 4
        right, bottom = left + INSIDE[0] - 1, top + INSIDE[1] - 1
        self.insides += 1
        if indoors:
            self.lay("timber", area(left - 2, top - 3, right + 2, bottom + 2))
            self.lay("plaster", area(left, top - 1, right, top - 1))
            self.lay("window", [(left + 2, top - 1), (right - 2, top - 1)])
        else:
            self.lay("torch", [(left + 3, top - 1), (right - 3, top - 1)])
        cover(self, part.kind, (left, top), (right, bottom), name)
        draw(self, (left, top), part, INDOORS if indoors else None)
        self.lay("rug" if indoors else "stairs_up", [(left + 5, bottom + 1)])
        hidden = not indoors and self.tiles[door] != "crag"
        self.objects.append(("hole" if hidden else "doorway", *door, left + 5, bottom - 1))
        self.objects.append(("doorway", left + 5, bottom + 1, door[0], door[1] + 1))

    def house(self, centre: Cell, name: str, part: Part) -> None:
        x, y = centre
        self.lay("plot", area(x - 1, y - 1, x + 1, y + 1))
        self.lay("house", [centre])
        self.lay("road", [(x, y + 1), (x, y + 2)])
        self._inside((x, y + 1), name, part, indoors=True)

    def cave(self, cell: Cell, lid: str, name: str, part: Part) -> None:
        """`lid` is the tile that hides the way in."""
        self.lay(lid, [cell])
        self._inside(cell, name, part, indoors=False)

    def crag(self, left: int, top: int, right: int, bottom: int) -> None:
        self.lay("cliff", area(left, top, right, bottom))

    def _hedge(self) -> None:
        """Bushes along the edges of the wilderness, clear of whatever objects name."""
        named = {thing[start : start + 2] for thing in self.objects for start in (1, 3)}
        for x, y in self.cells:
            around = area(x - 1, y - 1, x + 1, y + 1)
            edge = any(self.tiles.get(cell) == "pine" for cell in around)
            free = self.tiles[x, y] == "grass" and named.isdisjoint(around)
            if edge and free and self.random.rand() < 0.07:
                self.lay("bush", [(x, y)])
                if self.random.rand() < 0.3:
                    self.add("gem", (x, y))

    def finish(self, oaks: float, flowers: float) -> "Land":
        for raised, inset in (("cliff", ("cave", "crag")), ("wall", ("torch",))):
            kept = {cell: tile for cell, tile in self.tiles.items() if tile in inset}
            self.lay(raised, list(kept))
            self.show_faces(raised, f"{raised}_face")
            self.tiles |= kept
        self._hedge()
        self.sprinkle("oak", self.cells, oaks, over="pine")
        self.sprinkle("meadow", [(x, y) for x, y in self.cells if self.fine[y, x] < 0.25], 0.7)
        self.sprinkle("flowers", self.cells, flowers)
        return self
