"""The launcher's colours."""

from art.kit.colour import colour, ramp

INK = colour("050714")
NAVY = ramp("0a0f26 111a3a 1b2850 2d3f70 55699c 9fb0d4 e6edfa")
AMBER = ramp("4a2418 96481e e0822a ffb640 ffdf85 fffbe6")
TEAL = ramp("0a3a4a 0f6c78 1fb0a8 6ff0d8")
