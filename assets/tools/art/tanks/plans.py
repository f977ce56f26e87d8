"""How a mission or a mode is written down."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from art.tanks.land import Land

Piece = tuple[str, int, int, int]  # A prefab, x, y and degrees.


@dataclass(frozen=True)
class Wave:
    title: str
    orders: str
    cue: Mapping[str, int]
    arrivals: Sequence[tuple[Piece, float]]  # With the seconds since the one before.


@dataclass(frozen=True)
class Mission:
    title: str
    goal: str
    land: Land
    ground: str
    tree: str
    far_tree: str
    state: Mapping[str, object]
    sky: Mapping[str, object]
    sun: tuple[int, int]  # Its rotation and pitch.
    shade: str
    pieces: Sequence[Piece]
    hunters: Sequence[tuple[Piece, int]]  # With the seconds after which each sets out.
    waves: Sequence[Wave]
    rock_tint: str = "#ffffff"
    reload_ticks: int = 0  # In place of their own, for the foes that are there from the start.
    keys: Mapping[str, object] = field(default_factory=dict)  # Further ones of the level file.
