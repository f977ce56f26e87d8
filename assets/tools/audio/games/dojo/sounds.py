"""Iron Crane's sounds. The jingles are in the key of its tune."""

from ...combat import FOOTWORK, fists, gong
from ...effects import reverb
from ...foley import explosion, knock, whoosh
from ...instruments import bell, brass, flute
from ...master import Sound
from ...samples import Signal, delayed, mix
from ...song import phrase


def belt() -> Signal:
    tune = phrase(brass, 140, "Em | Em", "E5:2 G5 A5 B5:4 D6:2 B5 D6 | E6:12 r:4")
    return reverb(mix(tune, 0.3 * gong(165, 2)), 1, 0.25)


SOUNDS = {
    **FOOTWORK,
    **fists(),
    "block": Sound(lambda: knock(330, 0.022, 0.7), -22),
    "fireball": Sound(
        lambda: mix(whoosh(0.3, 250, 1500), delayed(explosion(0.45, 110, 2400, 83), 0.16)), -21
    ),
    "rise": Sound(lambda: whoosh(0.36, 260, 900, 2800), -22),
    "storm": Sound(lambda: mix(whoosh(0.5, 200, 3600), 0.4 * gong(330, 0.9)), -20),
    "gong": Sound(lambda: gong(110, 2), -21),
    "tick": Sound(lambda: knock(880, 0.015, 0.3), -26),
    "trial": Sound(lambda: reverb(phrase(bell, 190, "Em", "B5:1 D6 E6 B6:4 r:9"), 0.6, 0.2), -19),
    "belt": Sound(belt, -18),
    "lose": Sound(lambda: reverb(phrase(flute, 76, "Em", "B5:2 A5 G5 D5 E5:8"), 1, 0.3), -19),
}
