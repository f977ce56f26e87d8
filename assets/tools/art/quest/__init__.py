"""Emberwick: a green vale and cold halls, with warm orange for the fox and the flame."""

from art.kit.sprite import Sprite
from art.quest import (
    beasts,
    bosses,
    bursts,
    dungeon,
    ending,
    foes,
    gear,
    hero,
    items,
    land,
    litter,
    props,
    puzzles,
    seasons,
    snuffer,
    village,
)


def sprites() -> dict[str, Sprite]:
    first = (land, props, dungeon, hero, foes, snuffer, items, bursts, ending)
    parts = (*first, puzzles, gear, beasts, bosses, village, seasons, litter)
    return {name: sprite for part in parts for name, sprite in part.sprites().items()}
