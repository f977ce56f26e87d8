"""The three rooms. NAME_life is a moving piece whose origin puts it in place.

Draw both a room and its life at the centre of the screen.
"""

from art.bossrush.rooms import attic, bath, parlour
from art.kit.sprite import Sprite


def sprites() -> dict[str, Sprite]:
    return {**bath.sprites(), **parlour.sprites(), **attic.sprites()}
