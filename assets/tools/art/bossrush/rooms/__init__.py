"""The six rooms. NAME_life is a moving piece whose origin puts it in place.

Draw both a room and its life at the centre of the screen.
"""

from art.bossrush.rooms import attic, bath, hall, kitchen, nursery, parlour
from art.kit.sprite import Sprite


def sprites() -> dict[str, Sprite]:
    rooms = (bath, parlour, kitchen, hall, nursery, attic)
    return {name: sprite for room in rooms for name, sprite in room.sprites().items()}
