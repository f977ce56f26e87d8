"""What the bosses share: six animations, told as moods that each boss draws in its own way."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from art.bossrush.palette import CREAM, FIRE, GOLD, INK, RED
from art.kit.arrays import Picture
from art.kit.canvas import blank, outlined, paint, stamp
from art.kit.colour import WHITE, Ramp
from art.kit.figure import mould
from art.kit.pen import Pen
from art.kit.shapes import grow
from art.kit.sprite import Sprite

FRAME = (144, 144)
CENTRE = Pen(FRAME, (72, 72))
SOLES = 45  # How far below the centre a standing boss's last row of colour ends.


@dataclass(frozen=True)
class Mood:
    phase: float
    lunge: float = 0.0  # -1 reared back, 1 thrown forward
    mouth: float = 0.0  # 0 shut, 1 wide
    eyes: Literal["glare", "wide", "shut", "out"] = "glare"
    furious: bool = False
    slump: float = 0.0  # 1 is beaten

    def sway(self, lag: float = 0.0, beats: int = 1) -> float:
        return math.sin((self.phase * beats - lag) * math.tau) * (1 - self.slump)


def eye(figure: Picture, pen: Pen, mood: Mood) -> None:
    """About 9 across, with the nose toward +x. It looks to the picture's left."""
    if mood.eyes == "shut":
        paint(figure, pen.limb(1, 1, (-3, -3), (3, 0), (3, 0), (-3, 2)), INK)
        return
    if mood.eyes == "out":
        paint(
            figure, pen.limb(0.9, 0.9, (-3, -3), (3, 3)) | pen.limb(0.9, 0.9, (3, -3), (-3, 3)), INK
        )
        return
    x, y = pen.grid()
    wide = mood.eyes == "wide"
    ball = pen.oval(0, 0, 4.2, 5.4 if wide else 4.4) & (y > 0.5 * x - (3.6 if wide else 2.2))
    paint(figure, grow(ball), INK)
    paint(figure, ball, GOLD[3] if mood.furious or wide else WHITE)
    look = -math.copysign(1.2, pen.across[0])
    paint(figure, ball & pen.oval(look, 0.8, 1.6 if wide else 2.2), RED[3] if mood.furious else INK)
    paint(figure, ball & pen.oval(look, 0.8, 0.9, 1.5), INK)


def jaws(figure: Picture, pen: Pen, width: float, mood: Mood) -> None:
    """A mouth that opens downward from the pen's origin."""
    x, y = pen.grid()
    depth = 3 + 7 * mood.mouth
    gape = pen.oval(0, 1, width, depth) & (y > 0)
    paint(figure, grow(gape), INK)
    paint(figure, gape, RED[0])
    paint(figure, gape & pen.oval(1, depth + 1, width * 0.6, depth * 0.45), RED[3])
    paint(figure, gape & (y < 3) & (x % 3 < 2), CREAM[4])


def fumes(figure: Picture, pen: Pen, mood: Mood, colours: Ramp) -> None:
    """Puffs that rise from the pen's origin and shrink."""
    for puff in range(3):
        age = (mood.phase + puff) / 3
        radius = 1 + 4 * math.sin(age * math.pi)
        x, y = 2 * math.sin(age * 7), -age * 22
        mould(figure, pen.oval(x, y, radius) | pen.oval(x + 3, y + 1, radius * 0.7), colours)


def _alarmed(picture: Picture, step: int) -> Picture:
    """A wind-up has a double outline and rays as well as its pose, to be seen in a crowd."""
    frame = blank(FRAME)
    for degrees in (-78, -52, -26, 26, 52, 78):
        ray = CENTRE.at(0, -4, degrees).limb(
            0.8, 2, (0, -53 - step % 2 * 3), (0, -61 - step % 2 * 3)
        )
        paint(frame, ray, GOLD[3])
    stamp(frame, outlined(outlined(picture, GOLD[3]), FIRE[2 + step // 2 % 2]))
    return frame


def _dazed(picture: Picture, pen: Pen, phase: float) -> Picture:
    stars = blank(FRAME)
    for star in range(3):
        angle = (phase + star / 3) * math.tau
        spot = pen.at(15 * math.cos(angle), 4 * math.sin(angle))
        paint(stars, spot.oval(0, 0, 3.2, 1) | spot.oval(0, 0, 1, 3.2), GOLD[3])
    stamp(picture, outlined(stars, INK))
    return picture


def repertoire(name: str, draw: Callable[[Mood], Picture], stars: Pen) -> dict[str, Sprite]:
    """`stars` is where they circle over the beaten boss."""

    def act(mood: Mood) -> Picture:
        return outlined(draw(mood), INK)

    windup = [Mood(step / 4, -1 + step % 2 * 0.1, 0.2, "wide") for step in range(4)]
    attack = [Mood(step / 4, push, push) for step, push in enumerate((1, 0.85, 0.65, 0.8))]
    hurt = [act(Mood(0, -push, 0.6, "shut")) for push in (0.6, 0.45, 0.3, 0.15)]
    down = [act(Mood(step / 3, 0.4 * (-1) ** step, 1, "shut")) for step in range(4)]
    for step, slump in enumerate((0.15, 0.4, 0.75, 1, 0.88, 1)):
        down.append(_dazed(act(Mood(0, 0, 0.4, "out", slump=slump)), stars, step / 9))
    rage = [Mood(step / 8, 0.2, 0.45 + step % 4 * 0.1, furious=True) for step in range(8)]
    return {
        f"{name}_idle": Sprite([act(Mood(step / 8)) for step in range(8)], 7),
        f"{name}_windup": Sprite([_alarmed(act(m), step) for step, m in enumerate(windup)], 4),
        f"{name}_attack": Sprite([act(mood) for mood in attack], 4),
        f"{name}_rage": Sprite([act(mood) for mood in rage], 4),
        f"{name}_hurt": Sprite(hurt, 3, loop=False),
        f"{name}_down": Sprite(down, 7, loop=False),
    }
