"""Colours, and ramps of them from dark to light."""

import re
from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int, int]
Ramp: TypeAlias = tuple[Colour, ...]

CLEAR: Colour = (0, 0, 0, 0)
WHITE: Colour = (255, 255, 255, 255)


def colour(code: str) -> Colour:
    """Reads RRGGBB or RRGGBBAA."""
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", code):
        raise ValueError(f"colour '{code}' is not RRGGBB or RRGGBBAA")
    red, green, blue, alpha = bytes.fromhex(code.ljust(8, "f"))
    return red, green, blue, alpha


def ramp(codes: str) -> Ramp:
    return tuple(colour(code) for code in codes.split())


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue, alpha = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha


def translucent(base: Colour, opacity: float) -> Colour:
    return base[0], base[1], base[2], round(255 * opacity)


def stretch(stops: Ramp, length: int) -> Ramp:
    """A ramp of another length through the same colours."""
    places = [step * (len(stops) - 1) / (length - 1) for step in range(length)]
    return tuple(mix(stops[int(p)], stops[min(int(p) + 1, len(stops) - 1)], p % 1) for p in places)


def veil(base: Colour, length: int, opacity: float = 1.0) -> Ramp:
    """One colour, from invisible up to an opacity."""
    return stretch((translucent(base, 0), translucent(base, opacity)), length)
