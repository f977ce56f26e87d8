"""Nine-slice frames. Ornament stays in the corners, so that everything else can stretch."""

from art.common.palette import AMBER, INK, NAVY
from art.kit.arrays import Picture
from art.kit.canvas import paint, stencil
from art.kit.colour import Colour, Ramp, colour, translucent
from art.kit.shapes import box, inset, rim, shift, shrink
from art.kit.sprite import Sprite

PANEL = (24, 24)
KEYCAP = (12, 15)


def _panel(fill: Colour, edge: Ramp) -> Picture:
    """`edge` runs from the inner line's colour to that of the corners."""
    outer = box(PANEL, 0, 0, *PANEL, chamfer=2)
    plate = inset(outer)
    picture = stencil(plate, fill)
    paint(picture, outer & ~plate, INK)
    paint(picture, rim(shrink(plate)), edge[0])
    paint(picture, rim(plate), edge[1])
    paint(picture, plate & ~shift(plate, 0, 1), edge[2])
    corners = ~box(PANEL, 6, 0, 12, 24) & ~box(PANEL, 0, 6, 24, 12)
    paint(picture, rim(plate) & corners, edge[3])
    paint(picture, rim(shrink(plate)) & shrink(corners), edge[1])
    return picture


def _keycap() -> Picture:
    picture = stencil(box(KEYCAP, 0, 0, 12, 15, chamfer=1), NAVY[4])
    face = box(KEYCAP, 0, 0, 12, 14, chamfer=1)
    paint(picture, face, NAVY[1])
    paint(picture, box(KEYCAP, 1, 1, 10, 1), NAVY[3])
    paint(picture, face & ~inset(face), NAVY[5])
    return picture


def sprites() -> dict[str, Sprite]:
    return {
        "panel": Sprite([_panel(translucent(NAVY[1], 0.94), (NAVY[0], NAVY[3], NAVY[3], NAVY[4]))]),
        "panel_lit": Sprite([_panel(colour("33242c"), (AMBER[0], *AMBER[2:5]))]),
        "keycap": Sprite([_keycap()]),
    }
