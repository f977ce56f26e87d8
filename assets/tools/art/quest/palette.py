"""The colours, and how a typed drawing gets its outline and its shadow."""

from art.kit.arrays import Picture, Size, size_of
from art.kit.canvas import blank, outlined, stamp, stencil
from art.kit.colour import colour, ramp
from art.kit.shapes import ellipse
from art.kit.sketch import sketch

INK = colour("241a32")
SHADOW = colour("10142c50")
GRASS = ramp("3f8448 539c4c 62ac50 7cc05c")
LEAF = ramp("183c3c 205a40 2f7c44 4ea048 86c85c")
NEEDLE = ramp("142c38 1a4646 246050 38805c 5ca46c")
AUTUMN = ramp("4c2838 8c3c30 c4602c e8903c f8c860")
SAND = ramp("9c7850 c4a068 dcbc80 ecd49c")
WATER = ramp("24508c 2f74b8 3e8ed0 74bce8 dcf4fc")
WOOD = ramp("4a2c2c 74462e a06a3a c89454")
STONE = ramp("3c3850 5c5a74 84849c b0b4c4 dce0e8")
EARTH = ramp("42303c 68484a 8e6654 b48c68")
FIRE = ramp("8c2030 e04c28 ff9430 ffd35c fff8d8")

INKS = {
    "k": INK,
    "w": colour("fff4dc"),
    "o": colour("f08434"),
    "O": colour("b8502c"),
    "t": colour("3c78dc"),
    "T": colour("284898"),
    "r": colour("e8484c"),
    "R": colour("9c2840"),
    "p": colour("ffb0a0"),
    "y": FIRE[3],
    "Y": colour("c88c2c"),
    "v": colour("9060c8"),
    "V": colour("583888"),
    "c": colour("70f0e0"),
    "C": colour("28a0b0"),
    "d": WOOD[0],
    "B": WOOD[1],
    "b": WOOD[2],
    "l": WOOD[3],
    "1": STONE[0],
    "2": STONE[1],
    "3": STONE[2],
    "4": STONE[3],
    "5": STONE[4],
}


def inked(drawing: str) -> Picture:
    """A typed drawing with an outline, and so a pixel larger on every side."""
    picture = sketch(drawing, INKS)
    width, height = size_of(picture)
    frame = blank((width + 2, height + 2))
    stamp(frame, picture, 1, 1)
    return outlined(frame, INK)


def grounded(picture: Picture, size: Size, lift: int = 0, shadow: float = 6.5) -> Picture:
    """A picture that stands on its shadow, at the bottom of a frame."""
    frame = stencil(ellipse(size, (shadow, 2.5), (size[0] / 2, size[1] - 2.5)), SHADOW)
    width, height = size_of(picture)
    stamp(frame, picture, (size[0] - width) // 2, size[1] - height - 1 - lift)
    return frame


def footing(height: int, above_bottom: int = 8) -> tuple[float, float]:
    """The origin of a frame whose cell's centre is so many pixels above its bottom."""
    return 0.5, round(1 - above_bottom / height, 5)
