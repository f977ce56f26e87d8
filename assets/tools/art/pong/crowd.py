"""The spectators on the terraces."""

from dataclasses import dataclass

from art.kit.arrays import Picture
from art.kit.canvas import blank, centred, cut, outlined, stamp, washed
from art.kit.colour import Colour, ramp
from art.kit.noise import dice
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.pong.palette import BAND, CORAL, GOLD, INK, STEEL, TEAL
from art.pong.rooftop import TERRACE_WIDTH, scoreboard_area

SKINS = ramp("f5c9a0 dba070 b0714c 80503c")
HAIRS = ramp("3a2438 6b3a2a d9a648 4a3c60 b8bcd0 a8442c")
SEATED = "....... ..hhh.. ..hsh.. ..sss.. .ccccc. .ccccd. .sccds. ..ccd.. ..d.d.."
CLAPPING = "....... ..hhh.. ..hsh.. ..sss.. .ccccc. .csssd. ..ccd.. ..ccd.. ..d.d.."
WAVING = "......s ..hhh.c ..hsh.c ..sssc. .cccc.. .cccd.. .sccd.. ..ccd.. ..d.d.."
CHEERING = "s.....s c.hhh.c c.hsh.c .csssc. ..ccc.. ..ccd.. ..ccd.. ..ccd.. ..d.d.."
FLAGS = ("wfff. wffff w.ff. w.... w....", "wff.f wffff wf.f. w.... w....")
ROWS = ((23, 0.25), (30, 0.0))  # top, and how far it sinks into shadow
FRAMES = 4


@dataclass(frozen=True)
class Fan:
    x: int
    y: int
    inks: dict[str, Colour]
    shadow: float
    beat: int
    habit: str
    has_flag: bool


def _fans() -> list[Fan]:
    random = dice(7)
    fans = []
    for row, (top, shadow) in enumerate(ROWS):
        for from_edge in range(-3 + row * 4, TERRACE_WIDTH - 8, 8):
            for team, x in ((TEAL, from_edge), (CORAL, BAND[0] - 9 - from_edge)):
                shirt = (team, team, team, team[1:], GOLD, STEEL[2:])[random.randint(6)]
                inks = {"c": shirt[2], "d": shirt[1], "f": team[3], "w": STEEL[4]}
                inks |= {"s": SKINS[random.randint(4)], "h": HAIRS[random.randint(6)]}
                habit = (SEATED, SEATED, CLAPPING, WAVING)[random.randint(4)]
                has_flag = row == 0 and random.rand() < 0.25
                y = top + random.randint(2)
                fans.append(Fan(x, y, inks, shadow, random.randint(FRAMES), habit, has_flag))
    return fans


def _frame(frame: int, cheering: bool) -> Picture:
    band = blank(BAND)
    for fan in _fans():
        beat = (frame + fan.beat) % FRAMES
        if cheering:
            pose, lift = (CHEERING if beat else WAVING), (0, 2, 3, 1)[beat]
        else:
            pose, lift = (fan.habit if beat % 2 else SEATED), int(beat == 2)
        figure = outlined(centred(sketch(pose, fan.inks), (9, 11)), INK)
        stamp(band, washed(figure, STEEL[1], fan.shadow), fan.x, fan.y - lift)
        if fan.has_flag:
            stamp(band, sketch(FLAGS[beat % 2], fan.inks), fan.x + 7, fan.y - lift - 2)
    return cut(band, ~scoreboard_area())


def sprites() -> dict[str, Sprite]:
    return {
        "crowd": Sprite([_frame(frame, cheering=False) for frame in range(FRAMES)], 14),
        "crowd_cheer": Sprite([_frame(frame, cheering=True) for frame in range(FRAMES)], 5),
    }
