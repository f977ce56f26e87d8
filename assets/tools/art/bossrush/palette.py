"""The colours of everything that moves. Each room keeps its own, darker ones."""

from art.kit.arrays import Picture
from art.kit.colour import colour, ramp

INK = colour("140a1c")
GINGER = ramp("5a2218 b04c1e e67a26 f99c38 ffc66a")
CREAM = ramp("6a4450 b8907e e6c8a4 fbe9c6 fffcf0")
SCARF = ramp("0c3450 12708c 1cb4bc 6cf0dc")
PORCELAIN = ramp("28345c 5a74a4 8fb0cf c6e0ea e8f6f6 ffffff")
FOAM = ramp("4a78b0 8cc0e4 cdeefa ffffff ffffff")
WATER = ramp("123c8c 1c6cd8 38b0ff 9ceaff ffffff")
BRASS = ramp("442414 84501e c4882c eebe4a fff2a8")
CHROME = ramp("1e2038 444c70 7482a4 a8b8d0 d4e0ee ffffff")
NAVY = ramp("10122c 1a2250 28387c 3c56ac 6488d8")
RED = ramp("3c0e28 781832 b8283c ea4c4c ff9478")
PLUM = ramp("24102e 44205c 6c3490 9a52bc cc88e0")
ROSE = ramp("50164c 962c78 d8509c ff8cbc ffd4e4")
SOOT = ramp("0e0c1a 221e34 38324e 544c6c 7c7494")
GOLD = ramp("7a3c10 d8861c ffc42e ffec78 ffffff")
FIRE = ramp("401838 8c2038 e03c30 ff8428 ffd04c fffce0")
SILVER = ramp("2c3050 646c94 929cc0 b8c2dc e0e8f8")
WOOD = ramp("2c1418 5c2c20 8c4c28 b87438 e0a458")


def greyed(ginger: Picture) -> Picture:
    """The second cat: silver, with a pink scarf."""
    picture = ginger.copy()
    for old, new in zip((*GINGER, *SCARF), (*SILVER, *ROSE[:4]), strict=True):
        picture[(ginger == old).all(axis=-1)] = new
    return picture
