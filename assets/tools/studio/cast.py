"""The six people, and the wall behind each."""

import numpy as np
from art.kit.arrays import Field, Mask

from studio.body import BRASS, Costume, Head, Pose, trail
from studio.clay import Stuff

RED_WALL, GREEN_WALL = (196, 36, 38), (44, 176, 70)
Patches = list[tuple[Stuff, Mask]]


def _cap_of_hair(head: Head, hair: Stuff) -> None:
    head.add(-2.6 + 3.4j, 0.4 + 4.6j, 4.2, 8.4, hair)
    head.add(-5 + 1j, -5 - 2j, 4, 6.4, hair)


def _neckline(along: Field, across: Field, start: float, width: float) -> Mask:
    return np.asarray(np.abs(across) < (along - start) * width)


def odo() -> Costume:
    """A docker: vest, work trousers, boots and taped fists."""
    skin, hair = Stuff("9a6844", gloss=0.22), Stuff("241e20")
    vest, tape = Stuff("e6e2d4", creases=0.35), Stuff("f0ead8", creases=0.3, bulk=0.4)
    cloth, boot = Stuff("2f6096", creases=0.8, bulk=1.4), Stuff("4e4034", gloss=0.15, bulk=1.2)
    wool, strap = Stuff("e0b838", creases=0.3), Stuff("27405c")

    def dress_head(head: Head, _: Pose) -> None:
        head.add(-1.6 + 6.2j, 0.4 + 6.8j, 5, 7.6, wool)
        head.add(-7.5 + 3.2j, 6.5 + 6j, 11.4, 2.3, Stuff("c89c28"))
        head.clay.limb((head.at(0.6 - 6j), head.at(5.6 - 10.6j)), (8, 7), (4.2, 4.3), hair)
        head.add(6.5 - 5.2j, 9.2 - 5j, 11, 1, hair)

    def front(along: Field, across: Field) -> Patches:
        braces = (np.abs(np.abs(across) - 0.5) < 0.11) & (along > 0.2)
        return [(skin, _neckline(along**3, across, 0.5, 0.85)), (strap, braces)]

    return Costume(
        skin,
        hair,
        [(0, cloth), (0.13, Stuff("3a3028", bulk=1.4)), (0.23, vest)],
        front,
        [(0, skin)],
        [(0, skin), (0.62, tape)],
        tape,
        [(0, cloth)],
        [(0, cloth), (0.62, boot)],
        boot,
        dress_head,
        brawn=1.24,
    )


def isaura() -> Costume:
    """A fencer: a crimson doublet, white sleeves and tall boots."""
    skin, hair = Stuff("f0c0a0", gloss=0.1), Stuff("b05a28", gloss=0.25)
    doublet, shirt = Stuff("c02c48", 0.08, 0.25), Stuff("f4f0ea", creases=0.9, bulk=1.3)
    hose, leather = Stuff("484064", creases=0.2), Stuff("7a4c30", gloss=0.25, bulk=0.6)

    def dress_head(head: Head, pose: Pose) -> None:
        _cap_of_hair(head, hair)
        head.add(3 + 7.5j, 7.6 + 5.4j, 8, 3, hair)
        head.add(-9 + 7j, -11 + 8j, 4, 3, BRASS)
        trail(head.clay, head.at(-13 + 8j), 4, [3.4, 4.8, 4.6, 3.6, 2.4, 1], pose.sway + 8, hair)

    def front(along: Field, across: Field) -> Patches:
        buttons = (np.abs(across) < 0.08) & (np.sin(along * 44) > 0) & (along > 0.3)
        return [(BRASS, buttons), (shirt, _neckline(along, across, 0.72, 1.5))]

    return Costume(
        skin,
        hair,
        [(0, Stuff("c02c48", bulk=1.8)), (0.18, Stuff("e8b848", creases=0.4)), (0.33, doublet)],
        front,
        [(0, Stuff("c02c48", bulk=1)), (0.25, shirt)],
        [(0, shirt), (0.5, leather)],
        leather,
        [(0, Stuff("c02c48", creases=0.3, bulk=1.6)), (0.3, hose)],
        [(0, Stuff("94603c", bulk=1.5)), (0.2, leather)],
        leather,
        dress_head,
        sash=Stuff("e8b848"),
        brawn=0.88,
        sword=True,
    )


def ansel() -> Costume:
    """A lamplighter: a green coat, a tall hat, white whiskers and his pole."""
    skin, hair = Stuff("dcbca0", gloss=0.1), Stuff("e8e8e4")
    coat, felt = Stuff("2c8058", creases=0.5, bulk=1.6), Stuff("2c3038", gloss=0.2)
    cloth, scarf = Stuff("586070", creases=0.6, bulk=0.4), Stuff("e8d878", creases=0.4)

    def dress_head(head: Head, pose: Pose) -> None:
        head.add(-6 + 1j, -6 - 3j, 5, 5.4, hair)
        head.add(0.5 - 3j, 2 - 8j, 11, 2.8, hair)
        head.add(6.4 - 5j, 9.6 - 5.6j, 11, 1.5, hair)
        head.clay.limb((head.at(-1 + 8j), head.at(-2 + 19j)), (6, 6), (8, 8.8), felt, flatness=0.2)
        head.add(-7 + 9j, 6 + 9.6j, 13, 1.6, scarf)
        head.add(-12 + 5j, 12 + 6.4j, 13, 1.7, felt)
        head.add(-5 - 12j, 2 - 13j, 8, 4.4, scarf)
        trail(head.clay, head.at(-8 - 13j), 12, [3, 3.2, 3.2, 3, 2.6], pose.sway + 14, scarf)

    def front(along: Field, across: Field) -> Patches:
        return [(BRASS, (np.abs(np.abs(across) - 0.22) < 0.09) & (np.sin(along * 30) > 0.5))]

    return Costume(
        skin,
        hair,
        [(0, coat), (0.2, Stuff("2c3038", bulk=1.8)), (0.3, coat)],
        front,
        [(0, coat)],
        [(0, coat), (0.78, hair)],
        skin,
        [(0, Stuff("2c8058", creases=0.7, bulk=3.4)), (0.72, cloth)],
        [(0, cloth), (0.7, hair)],
        felt,
        dress_head,
        brawn=0.86,
        pole=True,
    )


def pim() -> Costume:
    """An acrobat: violet and white in diamonds, a ruff, and her hair in two puffs."""
    skin, hair = Stuff("70482e", gloss=0.25), Stuff("241820", creases=0.6)
    violet, white = Stuff("9848d8", gloss=0.3), Stuff("f8f0f4", gloss=0.15)
    pink = Stuff("f868a8", creases=0.5, bulk=1)

    def dress_head(head: Head, _: Pose) -> None:
        _cap_of_hair(head, hair)
        head.add(-9 + 11j, -9.5 + 12j, 7, 6, hair)
        head.add(2 + 14j, 2 + 15j, 1, 5.2, hair)
        head.add(-8 + 5j, -3.5 + 8.6j, 12, 1.7, pink)
        head.add(-9 - 12j, 5 - 14j, 9, 3.6, Stuff("f8f0f4", creases=1))

    def front(along: Field, across: Field) -> Patches:
        diamonds = np.sin(along * 11 + across * 4) * np.sin(along * 11 - across * 4) > 0.05
        return [(white, diamonds & (along > 0.3))]

    return Costume(
        skin,
        hair,
        [(0, violet), (0.16, pink), (0.28, violet)],
        front,
        [(0, Stuff("9848d8", creases=0.8, bulk=2)), (0.36, skin)],
        [(0, skin), (0.75, pink)],
        skin,
        [(0, Stuff("9848d8", creases=0.8, bulk=2)), (0.5, white)],
        [(0, white), (0.3, violet), (0.45, white), (0.6, violet), (0.75, white)],
        pink,
        dress_head,
        sash=Stuff("f868a8"),
        brawn=0.84,
    )


def nima() -> Costume:
    """A student: a scarlet wrap top, indigo trousers and a long plait."""
    skin, hair = Stuff("d09868", gloss=0.18), Stuff("2c2030", gloss=0.22)
    top, trim = Stuff("d8343c", creases=0.45), Stuff("fff0d0")
    cloth, wrap = Stuff("40449c", creases=1, bulk=2.2), Stuff("f0e8dc", creases=0.35, bulk=0.3)
    sash = Stuff("f0b838", bulk=1)

    def dress_head(head: Head, pose: Pose) -> None:
        _cap_of_hair(head, hair)
        head.add(3.5 + 7.6j, 7.4 + 5.8j, 8, 2.8, hair)
        head.add(-9.5 + 3j, -10.5 + 2j, 6, 2.8, sash)
        trail(head.clay, head.at(-12 + 2j), 5, [3, 3.4, 2.6, 3, 2.2, 2.4, 1], pose.sway + 16, hair)

    def front(along: Field, across: Field) -> Patches:
        lapel = (np.abs(across - (along - 0.7) * 1.3) < 0.13) & (along > 0.3)
        collar = _neckline(along, across, 0.62, 1.3)
        return [(trim, lapel | collar), (skin, _neckline(along, across, 0.76, 1.3))]

    return Costume(
        skin,
        hair,
        [(0, cloth), (0.13, sash), (0.3, top)],
        front,
        [(0, Stuff("d8343c", bulk=0.9)), (0.24, trim), (0.32, skin)],
        [(0, skin), (0.5, wrap)],
        skin,
        [(0, cloth)],
        [(0, cloth), (0.55, wrap)],
        Stuff("302838"),
        dress_head,
        sash=sash,
        brawn=0.93,
    )


def brack() -> Costume:
    """The sparring partner: grey-haired, and padded for the job."""
    skin, hair = Stuff("e8b898", gloss=0.15), Stuff("b8b8c0")
    pad, suit = Stuff("2c8c88", gloss=0.3, bulk=1.6), Stuff("dcdcd8", creases=0.9, bulk=1.6)
    belt = Stuff("282430", bulk=2)

    def dress_head(head: Head, _: Pose) -> None:
        _cap_of_hair(head, hair)
        head.add(-8 + 3j, 7 + 5.6j, 11.4, 2.2, pad)
        head.add(6.4 - 5j, 9.4 - 5j, 11, 1.3, hair)
        head.add(6 - 10j, 6.4 - 12j, 7, 2.6, hair)

    def front(along: Field, across: Field) -> Patches:
        plate = (along > 0.3) & (along < 0.9) & (across > -0.95)
        return [(pad, plate), (Stuff("1c5c60"), plate & (np.sin(along * 42) > 0.75))]

    return Costume(
        skin,
        hair,
        [(0, suit), (0.14, belt), (0.26, Stuff("dcdcd8", creases=0.2, bulk=1.4))],
        front,
        [(0, suit)],
        [(0, suit), (0.35, skin), (0.75, pad)],
        pad,
        [(0, suit)],
        [(0, suit), (0.7, pad)],
        skin,
        dress_head,
        sash=belt,
        brawn=1.06,
    )
