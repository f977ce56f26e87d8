"""Icons for the buttons of a gamepad and a mouse. The part to press is amber."""

import numpy as np

from art.common.palette import AMBER, INK, NAVY
from art.font import lettering
from art.kit.arrays import Mask, Picture
from art.kit.canvas import bar, blank, centred, outlined, paint, stamp, stencil
from art.kit.colour import Colour, Ramp, ramp
from art.kit.shading import bevelled
from art.kit.shapes import box, disc, rim, shift
from art.kit.sketch import silhouette, sketch
from art.kit.sprite import Sprite

ICON = (15, 15)
QUARTER_TURNS = {"up": 0, "left": 1, "down": 2, "right": 3}
FACE_BUTTONS = {
    "a": ramp("14602f 238c45 62d67a"),
    "b": ramp("80202c c8383e ff8272"),
    "x": ramp("1c3f8f 2f6ad8 7ab4ff"),
    "y": ramp("80500e c48812 ffd85a"),
}
SMALL_LETTERS = {
    "l": "#.. #.. #.. #.. ###",
    "r": "##. #.# ##. #.# #.#",
    "b": "##. #.# ##. #.# ##.",
    "t": "### .#. .#. .#. .#.",
    "s": ".## #.. .#. ..# ##.",
}
INKS = {"#": NAVY[5], "-": NAVY[2], "+": NAVY[4], "w": NAVY[6], "a": AMBER[3]}
MOUSE = """
    ..#######.. .#LLL#RRR#. #LLL#M#RRR# #LLL#M#RRR# #LLL#M#RRR# #LLLL#RRRR# ###########
    #---------# #---------# #---------# #---------# .#-------#. ..#######..
"""
MOVING_MOUSE = """
    ......a...... .....aaa..... ............. .....###..... ....#-#-#.... .a..#-#-#..a.
    aa..#####..aa .a..#---#..a. ....#---#.... .....###..... ............. .....aaa.....
    ......a......
"""
KEYBOARD = """
    .###################. #-------------------# #-ww-ww-aa-ww-ww-ww-# #-ww-ww-aa-ww-ww-ww-#
    #-------------------# #-ww-aa-aa-aa-ww-ww-# #-ww-aa-aa-aa-ww-ww-# #-------------------#
    #-ww-wwwwwwwwwww-ww-# #-------------------# .###################. ..+++++++++++++++++..
"""
GAMEPAD = """
    ...++++.......++++... ..#################.. .#-----------------#. #----w---------a----#
    #---www--+-+--a-a---# #----w---------a----# #-------------------# #------#######------#
    #-----#.......#-----# #----#.........#----# .####...........####.
"""


def _mark(icon: Picture, mask: Mask, ink: Colour, down: int = 0) -> None:
    stamp(icon, centred(stencil(mask, ink), ICON), 0, down)


def _small(text: str) -> Mask:
    letters = [np.pad(silhouette(SMALL_LETTERS[letter]), ((0, 0), (0, 1))) for letter in text]
    return np.hstack(letters)[:, :-1]


def _plate(shape: Mask) -> Picture:
    icon = stencil(shape, NAVY[2])
    paint(icon, rim(shape), NAVY[5])
    paint(icon, shape & ~shift(shape, 0, -1), NAVY[4])
    return icon


def _labelled(shape: Mask, label: Mask, down: int = 0) -> Picture:
    icon = _plate(shape)
    _mark(icon, label, NAVY[6], down)
    return icon


def _face_button(letter: str, colours: Ramp) -> Picture:
    icon = bevelled(disc(ICON, 6.7), *colours)
    glyph = lettering(letter.upper())[2:9]
    # One column more makes the letter as odd in width as the button, so it centres.
    glyph = np.insert(glyph, 3, glyph[:, 3], axis=1)
    _mark(icon, glyph, colours[0], 1)
    _mark(icon, glyph, NAVY[6])
    return icon


def _direction_pad(turns: int) -> Picture:
    cross = box(ICON, 5, 1, 5, 13) | box(ICON, 1, 5, 13, 5)
    icon = stencil(cross, NAVY[2])
    paint(icon, rim(cross), NAVY[4])
    bar(icon, 5, 1, 5, 5, AMBER[3])
    bar(icon, 5, 1, 5, 1, AMBER[4])
    stamp(icon, stencil(silhouette(".#. ###"), AMBER[0]), 6, 3)
    return np.rot90(icon, turns).copy()


def _tilted_stick(letter: str, turns: int) -> Picture:
    arrow = blank(ICON)
    stamp(arrow, stencil(silhouette("...#... ..###.. .#####."), AMBER[3]), 4, 1)
    cap = np.rot90(disc(ICON, 4.8, (7.5, 9.5)), turns)
    icon = _plate(cap)
    stamp(icon, np.rot90(arrow, turns))
    rows, columns = np.nonzero(cap)
    stamp(icon, stencil(_small(letter), NAVY[6]), int(columns.min()) + 3, int(rows.min()) + 2)
    return icon


def _stick_click(letter: str) -> Picture:
    icon = _labelled(disc(ICON, 6.7), _small(letter + "s"))
    paint(icon, rim(disc(ICON, 6.7)), AMBER[3])
    return icon


def _mouse(pressed: str) -> Picture:
    buttons = {button: AMBER[3] if button == pressed else NAVY[2] for button in "LMR"}
    icon = centred(sketch(MOUSE, INKS | buttons), ICON)
    if pressed == "M":
        bar(icon, 6, 2, 3, 5, AMBER[3])
    return icon


def sprites() -> dict[str, Sprite]:
    bumper = box(ICON, 1, 3, 13, 9, chamfer=1)
    trigger = box(ICON, 2, 1, 11, 20, chamfer=3) & box(ICON, 0, 0, 15, 14)
    menu, back = "##### ..... ##### ..... #####", "..#..# .##.## ###### .##.## ..#..#"
    icons = {
        "pad_start": _labelled(disc(ICON, 6.7), silhouette(menu)),
        "pad_back": _labelled(disc(ICON, 6.7), silhouette(back)),
        "mouse_left": _mouse("L"),
        "mouse_middle": _mouse("M"),
        "mouse_right": _mouse("R"),
        "mouse_move": centred(sketch(MOVING_MOUSE, INKS), ICON),
        "device_keyboard": centred(sketch(KEYBOARD, INKS), (23, 15)),
        "device_pad": centred(sketch(GAMEPAD, INKS), (23, 15)),
    }
    for letter, colours in FACE_BUTTONS.items():
        icons[f"pad_{letter}"] = _face_button(letter, colours)
    for way, turns in QUARTER_TURNS.items():
        icons[f"pad_{way}"] = _direction_pad(turns)
    for side, letter in (("left", "l"), ("right", "r")):
        icons[f"pad_{letter}b"] = _labelled(bumper, _small(letter + "b"))
        icons[f"pad_{letter}t"] = _labelled(trigger, _small(letter + "t"), down=1)
        icons[f"pad_{letter}s"] = _stick_click(letter)
        for way, turns in QUARTER_TURNS.items():
            icons[f"stick_{side}_{way}"] = _tilted_stick(letter, turns)
    return {name: Sprite([outlined(icon, INK)]) for name, icon in icons.items()}
