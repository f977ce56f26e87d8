"""Lilyhop's colours."""

from art.kit.colour import colour, ramp

INK = colour("101c1c")
SHADOW = colour("08101850")
GRASS = ramp("1f5a38 2c7340 398748 4f9c50 78b85c")
LEAF = ramp("0c2620 123a2a 1b5434 2a7440 48964c")
WATER = ramp("143c70 1a4e8a 2464a4 4890c8 a8dcf0")
ROAD = ramp("262836 323446 3c3f54 8a8ca0 c4c4cc")
WOOD = ramp("2c1810 4e2c18 7a4824 a06834 c89450 ecc884")
STONE = ramp("343c4c 565e70 80889a b0b6c4")
PINK = ramp("a83c78 e86ca8 ffa8d0 ffe8f4")
FROG = ramp("2c6c1c 58b024 98e030 d8ff78")
RIVAL = ramp("98301c e86828 ffa040 ffe090")
CREAM = colour("fff2cc")
GOLD = colour("ffd848")
RED = colour("ff3828")
