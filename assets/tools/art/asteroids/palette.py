"""Driftrock's colours."""

from art.kit.colour import colour, ramp

INK = colour("0a0618")
AMBER = ramp("351c3c 5e2c3c 92482f c4742f eaa844 ffdc8a")
MINT = ramp("0d4a52 16927c 3fe0a4 9cffd2 f0fff8")
MAGENTA = ramp("42104c 851c6e d42c8c ff6eb4 ffd4ec")
HULL = ramp("2a2a5c 4e5690 8c9acb cdd8f4 ffffff")
FIRE = ramp("2c1c48 4c2460 8e2868 dc4450 ff8c3a ffd65c fffce8")
ICE = ramp("1c2c68 2c58a4 4c94d8 88ccf4 c8f0ff ffffff")
LIME = ramp("14281c 28502c 508c30 90c83c c8f060 f4ffb8")
