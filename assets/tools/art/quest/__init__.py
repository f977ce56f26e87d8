"""Emberwick: a green vale and cold halls, with warm orange for the fox and the flame."""

from art.kit.sprite import Sprite
from art.quest import bursts, dungeon, ending, foes, hero, items, land, props, snuffer


def sprites() -> dict[str, Sprite]:
    parts = (land, props, dungeon, hero, foes, snuffer, items, bursts, ending)
    return {name: sprite for part in parts for name, sprite in part.sprites().items()}
