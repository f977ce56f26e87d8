"""The Watcher, Ironback and the Draught, and the second edition's poses of the Snuffer."""

import math

import numpy as np

from art.kit.arrays import Picture, offsets
from art.kit.canvas import bar, blank, cut, mirrored, outlined, paint, stamp, stencil, washed
from art.kit.colour import WHITE, ramp
from art.kit.noise import scatter
from art.kit.shading import dome, lit, shade, sphere
from art.kit.shapes import box, disc, ellipse, line, polygon
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.quest import snuffer
from art.quest.palette import FIRE, INK, INKS, LEAF, SHADOW, footing

SIZE = (60, 50)
FRAME = (60, 66)
MIDDLE = (30, 27)
GRANITE = ramp("283044 44546c 688098 98b0c0 d0e0e4")
HIDE = ramp("6c3838 b06850 e09c74 ffd0a8")
PLATE = ramp("2c2430 54444c 847068 b8a088 e8d8b8")
MIST = ramp("383c84 5c68b8 8c9ce0 c8d4fc ffffff")
X, Y = offsets(SIZE, MIDDLE)


def placed(picture: Picture, lift: int = 0, shift: int = 0) -> Picture:
    frame = stencil(ellipse(FRAME, (21 - lift / 2, 6 - lift / 8), (30, 59)), SHADOW)
    stamp(frame, picture, shift, 14 - lift)
    return frame


def watcher(lid: float, iris: str, spread: int = 0, spin: int = 0) -> Picture:
    """`lid` is half the height of the eye's opening; `iris` has its two inks."""
    picture = blank(SIZE)
    wing = blank(SIZE)
    for feather in range(3):
        top, tip = 14 + 7 * feather, 1 + 3 * feather
        corners = [
            (14, top + 3),
            (tip, top - 6 + spread),
            (tip + 1, top + 3 + spread),
            (14, top + 10),
        ]
        stamp(wing, outlined(stencil(polygon(SIZE, corners), GRANITE[3 - feather]), INK))
    stamp(picture, wing)
    stamp(picture, mirrored(wing))
    ball = sphere(SIZE, 19, GRANITE, MIDDLE)
    column, row = np.floor(X).astype(int), np.floor(Y).astype(int)
    moss = (-13 + 5 * scatter(column // 2, row * 0, 5) > Y) & (ball[..., 3] > 0)
    paint(ball, moss, LEAF[2])
    paint(ball, moss & (scatter(column, row, 2) > 0.6), LEAF[3])
    paint(
        ball,
        line(SIZE, [(40, 37), (37, 39), (38, 43)]) | line(SIZE, [(15, 19), (19, 18)]),
        GRANITE[0],
    )
    stamp(picture, outlined(ball, INK))
    almond = 1 - (X / 15) ** 2
    paint(picture, np.abs(Y - 1) < 11.5 * almond, GRANITE[0])
    paint(picture, np.abs(Y - 1) < 10 * almond, GRANITE[2])
    paint(picture, (np.abs(Y - 1) < 10 * almond) & (Y > 1), GRANITE[1])
    paint(picture, np.abs(Y - 1) < lid * almond + 0.9 * (almond > 0), INK)
    eye = blank(SIZE, INKS["w"])
    centre = (30 + (0, 4, 0, -4)[spin], 28 + (-2, 0, 2, 0)[spin] * (iris == "vV"))
    for radius, ink in ((7, INKS[iris[1]]), (5.5, INKS[iris[0]]), (3, INK)):
        paint(eye, disc(SIZE, radius, centre), ink)
    bar(eye, centre[0] - 4, centre[1] - 4, 2, 2, WHITE)
    stamp(picture, cut(eye, np.abs(Y - 1) < lid * almond))
    return outlined(picture, INK)


def armour(radius: float, turn: float, squat: float = 1) -> Picture:
    normal = dome(SIZE, radius, (30, 29))
    band = (np.arcsin(np.clip(normal[1], -1, 1)) * 2.2 + turn + normal[0] ** 2 * 0.7) % 1
    light = 0.35 + 0.5 * lit(normal) + 0.3 * (band - 0.5)
    light[band < 0.14] = 0
    light[(np.abs(band - 0.6) < 0.1) & (np.floor(X) % 7 == 0)] = 1
    return cut(shade(light, PLATE), (normal[2] > 0) & (radius * squat > Y))


def paw(picture: Picture, x: int, y: int) -> None:
    stamp(picture, sketch("..kkkkk.. .kppooOk. kpoooOOOk kwkwwkwwk .k.kk.kk.", INKS), x, y)


def ironback(stride: int, eyes: str, duck: int = 0) -> Picture:
    picture = blank(SIZE)
    for x in (12, 21, 30, 39, 48):
        top = 2 + abs(x - 30) ** 2 // 32
        paint(
            picture,
            polygon(SIZE, [(x - 4, top + 10), (x, top), (x + 3, top + 10)]),
            PLATE[4 - x // 30],
        )
    stamp(picture, outlined(armour(22, 0.2, 0.72), INK))
    paw(picture, 9, 43 - max(stride, 0))
    paw(picture, 42, 43 - max(-stride, 0))
    head = blank(SIZE)
    for x in (21, 39):
        paint(head, ellipse(SIZE, (3, 5.5), (x, 28 + duck)), HIDE[1])
    stamp(head, sphere(SIZE, 10, HIDE, (30, 36 + duck)))
    stamp(head, outlined(sphere(SIZE, 4.5, HIDE[1:], (30, 42 + duck)), HIDE[0]))
    paint(head, box(SIZE, 24, 26 + duck, 12, 6, 2), PLATE[3])
    stamp(head, sketch("k..k k..k", INKS), 28, 41 + duck)
    stamp(head, sketch(eyes, INKS), 22, 33 + duck)
    stamp(head, mirrored(sketch(eyes, INKS)), 33, 33 + duck)
    stamp(picture, outlined(head, INK))
    return outlined(picture, INK)


def overturned(kick: int) -> Picture:
    picture = outlined(armour(21, 0.2), INK)
    picture = cut(picture, (Y > -4) | ellipse(SIZE, (22, 10), (30, 25)))
    belly = cut(sphere(SIZE, 22, HIDE, (30, 28)), ellipse(SIZE, (18, 10), (30, 25)))
    paint(belly, (np.floor(Y) % 4 == 0) & (belly[..., 3] > 0) & (np.abs(X) < 10), HIDE[1])
    stamp(picture, outlined(belly, INK))
    feet = blank(SIZE)
    for number, (x, y) in enumerate(((10, 28), (41, 28), (17, 32), (34, 32))):
        paw(feet, x, y + 2 * ((number + kick) % 2))
    stamp(picture, feet[::-1])
    stamp(picture, outlined(sphere(SIZE, 8, HIDE, (30, 37)), INK))
    stamp(picture, sketch("k.k...k.k .k.....k. k.k...k.k ......... ...rrr...", INKS), 26, 34)
    return outlined(picture, INK)


def draught(phase: float, mood: str) -> Picture:
    """`mood` is calm, puffed or caught."""
    picture = blank(SIZE)
    for step in range(7, 0, -1):
        sway = math.sin(phase * math.tau + step * 0.8) * step
        stamp(picture, sphere(SIZE, 12 - step * 1.35, MIST[:4], (30 + sway, 24 + step * 3.3)))
    for number in range(7):
        angle = math.pi * (number / 6 + 1)
        puff = 6.5 + math.sin(phase * math.tau + number * 2)
        stamp(
            picture,
            sphere(SIZE, puff, MIST, (30 + 18 * math.cos(angle), 22 + 13 * math.sin(angle))),
        )
    stamp(picture, sphere(SIZE, 15, MIST[1:], (30, 22)))
    for x in (19, 41):
        stamp(picture, sphere(SIZE, 8 if mood == "puffed" else 4.5, MIST[1:], (x, 28)))
    eye = sketch(
        snuffer.EYES["dazed" if mood == "caught" else "angry"],
        {**INKS, "y": INKS["c"], "r": INKS["C"], "w": INK if mood == "caught" else WHITE},
    )
    stamp(picture, eye, 21, 17)
    stamp(picture, mirrored(eye), 32, 17)
    paint(picture, ellipse(SIZE, (2.5, 2.5) if mood == "puffed" else (6, 2), (30, 29)), INK)
    if mood == "caught":
        return outlined(washed(picture, FIRE[3], 0.3), INK)
    picture = outlined(picture, MIST[0])
    picture[..., 3] = picture[..., 3] * np.clip(1.0 - Y / 34, 0.3, 0.92)
    return picture


def winded(glint: int) -> Picture:
    """The Snuffer at rest, with his hoop shining for the hook."""
    picture = snuffer.bell("shut", 4)
    hoop = (26, 12)
    shine = disc(snuffer.BODY, 6 + glint, hoop) & ~disc(snuffer.BODY, 2.6, hoop)
    paint(picture, shine, (INKS["c"], WHITE)[glint])
    return snuffer.placed(picture)


def sprites() -> dict[str, Sprite]:
    glare, shut = "kk... krkk. kyrrk .kkk.", "..... k...k .kkk. ....."
    flaps = ((0, 8), (2, 9), (4, 10), (2, 9))
    poses = {
        "watcher_asleep": ([placed(watcher(0, "rR", 8), -1)], 6),
        "watcher_moving": ([placed(watcher(0, "rR", s), lift) for s, lift in flaps], 7),
        "watcher_warning": ([placed(watcher(1.8, "rR", -2), 9, x) for x in (-1, 1)], 3),
        "watcher_open": (
            [placed(watcher(9.5, "cC", s, n), lift - 6) for n, (s, lift) in enumerate(flaps)],
            11,
        ),
        "watcher_dazed": ([placed(watcher(6, "vV", 9, n), -1) for n in range(4)], 6),
        "ironback_asleep": ([placed(ironback(0, shut, duck)) for duck in (1, 2)], 40),
        "ironback_moving": ([placed(ironback(s, glare, s % 4 // 2)) for s in (2, 0, -2, 0)], 8),
        "ironback_warning": ([placed(ironback(0, glare, -3), 0, x) for x in (-1, 1)], 3),
        "ironback_rolling": ([placed(outlined(armour(19, -n / 4), INK)) for n in range(4)], 2),
        "ironback_dazed": ([placed(overturned(kick)) for kick in range(2)], 6),
        "draught_moving": ([placed(draught(n / 6, "calm"), 6) for n in range(6)], 7),
        "draught_warning": ([placed(draught(n / 4, "puffed"), 6, n % 2) for n in range(4)], 3),
        "draught_dazed": ([placed(draught(n / 4, "caught"), -1) for n in range(4)], 8),
    }
    return {
        **{
            name: Sprite(frames, ticks, origin=footing(66, 23))
            for name, (frames, ticks) in poses.items()
        },
        "snuffer_winded": Sprite([winded(0), winded(1)], 8, origin=footing(100, 13)),
    }
