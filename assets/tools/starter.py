"""Regenerates the pictures and sounds of the project that `reprise-kit new` makes."""

import math
from pathlib import Path

import numpy as np
from art.kit.arrays import Picture, cells
from art.kit.canvas import bar, blank, centred, cut, dot, outlined, paint, stamp
from art.kit.colour import colour, ramp, stretch
from art.kit.noise import dice
from art.kit.shading import shade, sphere
from art.kit.shapes import disc, polygon, shift
from art.kit.sketch import sketch
from art.kit.sprite import save_png
from audio.envelopes import glide, strike
from audio.files import SOUND_QUALITY, write_ogg
from audio.foley import whoosh
from audio.instruments import bell
from audio.master import Sound, master_sound
from audio.oscillators import wave
from audio.samples import Signal, mix
from audio.song import phrase

FOLDER = Path(__file__).resolve().parents[2] / "platform/kit/template/assets/starter"
INK = colour("120f2a")
GOLD = ramp("d88430 f8c048 ffe88c fffbe0")
SHORE = 132  # the row at which the lake begins

BOAT = """
    ...............hhhh.............ww....
    ..............hhhhhh...........w..w...
    ............hhhhhhhhhh.........w.ggg..
    ..............ffffff...........w.gGg..
    ..............fffkfk...........w.ggg..
    ..............ffffff...........w......
    l............cccccccc..........w.....l
    ll..........ccccccccff.........w....ll
    wlll........cccccccc...........w..lllw
    wwwllllllllllllllllllllllllllllllllwww
    .wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww.
    ..dddddddddddddddddddddddddddddddddd..
    ...wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww...
    .....dddddddddddddddddddddddddddd.....
"""
LANTERN = "..ww.. .w..w. wwwwww wggggw wgGGgw wgGGgw wggggw wwwwww"
INKS = {
    "h": colour("e8c878"),
    "f": colour("f4c0a0"),
    "k": INK,
    "c": colour("d84860"),
    "l": colour("e0a068"),
    "w": colour("a86444"),
    "d": colour("6c3c38"),
    "g": GOLD[1],
    "G": GOLD[3],
}


def star() -> Picture:
    size = (17, 17)
    reaches = [(8 if point % 2 == 0 else 3.6, point * math.pi / 5) for point in range(10)]
    shape = polygon(size, [(8.5 + r * math.sin(a), 8.5 - r * math.cos(a)) for r, a in reaches])
    picture = blank(size)
    paint(picture, shape, GOLD[1])
    paint(picture, shape & shift(shape, -1, -1), GOLD[2])
    paint(picture, disc(size, 1.8), GOLD[3])
    return outlined(picture, GOLD[0])


def lake() -> Picture:
    size = (320, 180)
    x, y = cells(size)
    roll = dice(5)
    picture = shade(y / SHORE, stretch(ramp("10122e 242860 4c3c80 a05c8c"), 12), 0.5)
    for _ in range(70):
        dot(picture, roll.randint(0, 320), roll.randint(0, 90), colour("c8d0ff90"))
    stamp(picture, sphere(size, 14, ramp("a8a8d0 d0d4ec f4f4ff"), (232, 46)))
    for level, height, length, code in ((108, 12, 31, "38306c"), (122, 6, 19, "201e4c")):
        ridge = level + height * np.sin(x / length + level) + 2 * np.sin(x / 7 + length)
        paint(picture, y > ridge, colour(code))
    water = shade((y - SHORE) / 48, stretch(ramp("54488c 283068 141c40"), 7), 0.5)
    stamp(picture, cut(water, y > SHORE))
    for row in range(SHORE + 2, 180, 3):
        width = roll.randint(6, 26)
        bar(picture, 232 - width // 2 + roll.randint(-4, 5), row, width, 1, colour("d0d4ec70"))
        for left in roll.randint(0, 320, 3):
            bar(picture, left, row + 1, roll.randint(4, 14), 1, colour("8890d838"))
    return picture


def splash() -> Signal:
    plop = wave("triangle", glide(0.18, 520, 140), 0.18) * strike(0.18, 0.06)
    return mix(plop, whoosh(0.3, 2800, 700))


def main() -> None:
    sprites = {
        "boat": outlined(centred(sketch(BOAT, INKS), (40, 16)), INK),
        "lake": lake(),
        "lantern": outlined(centred(sketch(LANTERN, INKS), (8, 10)), INK),
        "speck": blank((2, 2), colour("ffffff")),
        "star": star(),
    }
    # They are saved at the size at which they are shown, so that none needs an entry.
    for name, picture in sprites.items():
        save_png(FOLDER / f"sprites/{name}.png", picture.repeat(2, 0).repeat(2, 1))
    cover = sprites["lake"][76:156, 150:262].copy()
    stamp(cover, sprites["boat"], 24, 56)
    stamp(cover, sprites["star"], 52, 14)
    save_png(FOLDER / "picture.png", cover)
    sounds = {"catch": lambda: phrase(bell, 260, "C", "G5:1 C6 E6:4 r:10"), "splash": splash}
    for name, make in sounds.items():
        write_ogg(FOLDER / f"sounds/{name}.ogg", master_sound(Sound(make, -20)), SOUND_QUALITY)


if __name__ == "__main__":
    main()
