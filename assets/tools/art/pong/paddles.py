"""The paddles: hovering bats with a lit face, an eye, and a jet at each end."""

from art.kit.arrays import Picture, cells
from art.kit.canvas import blank, mirrored, outlined, paint, solid, stamp, washed
from art.kit.colour import WHITE, Ramp, translucent, veil
from art.kit.noise import dice
from art.kit.shading import blur, shade
from art.kit.sketch import sketch
from art.kit.sprite import Sprite
from art.pong.palette import CORAL, GOLD, INK, RIVALS, STEEL, TEAL

FRAME = (22, 71)
BODY_LEFT, BODY_TOP, BODY_HEIGHT = 8, 13, 45
# The top of the body, down to the eye; the bottom is its reflection.
UPPER_BODY = """
    bcddde
    cdeeeW
    bcddde
    aabbbc
    yYYYYY
    aabbbc
    bccdde
    bccdde
    babdde
    babdde
    babdde
    babdde
    babdde
    babdde
    bccdde
    bccdde
    bccdde
    bcddde
    abbccd
"""
EYES = {
    "open": "baaaab aeWWWe aWWkkW aWWkkW aWWkkW aeWWWe baaaab",
    "shut": "baaaab abcddc accddd accddd akkkkk abbccb baaaab",
    "dazed": "bakkka aYkkkY akYkYk akkYkk akYkYk aYkkkY bakkka",
}
BACK_FIN = "..b ..c .bc .bc bcb bcb ycb Ycb ycb bcb bcb .bc .bc ..c ..b"
# The top half of each rival's fin.
RIVAL_FINS = {
    "dabble": ".... .... .... .... ...b ..bc .bcd bcdd bcYY",
    "curlew": "dc.. .dc. ..dc ..cd ...c ...c ..bc .bcd YYdd",
    "tilt": ".dd. dYYd dYYd .ddb ...b ...b .ddb dYYd dYYd",
    "gale": "eddc .ccb ...b eddc .ccb ...b eddc .ccb ..YY",
    "mason": "dddd cbcc cbcc aaaa ccbc ccbc aaaa cbcc cbcc",
    "twins": "YYYy .yYy ..yy YYYy .yYy ..yy ..yy YYYy WWYy",
}
IDLE_JETS = (".dd. ....", "deed .cc.", ".ee. .cc.")
LONG_JETS = (
    ".WWWW. eWWWWe deWWed deWWed cdeedc .deed. .cddc. ..dd.. ..cc.. ..c...",
    ".WWWW. eWWWWe deWWed cdeedc .deed. .cddc. ..cc.. ...... ...c.. ...b..",
    ".WWWW. eWWWWe eWWWWe deWWed deWWed cdeedc .deed. .cddc. ..dd.. ..cc.. ...c..",
)


class Paddle:
    """Draws one team's paddle, facing right."""

    def __init__(self, team: Ramp, fin: str) -> None:
        self.team = team
        self.fin = fin
        self.inks = {"k": INK, "W": WHITE, "y": GOLD[2], "Y": GOLD[3]}
        self.inks |= dict(zip("abcde", team, strict=True))

    def body(self, eye: str, push: int = 0) -> Picture:
        upper = UPPER_BODY.split()
        rows = " ".join([*upper, EYES[eye], *reversed(upper)])
        frame = blank(FRAME)
        fin = sketch(self.fin, self.inks)
        stamp(frame, fin, BODY_LEFT - fin.shape[1] + push, (FRAME[1] - fin.shape[0]) // 2)
        stamp(frame, sketch(rows, self.inks), BODY_LEFT + push, BODY_TOP)
        return outlined(frame, INK)

    def with_aura(self, body: Picture, strength: float) -> Picture:
        frame = shade(blur(solid(body), 5) * 2, veil(self.team[3], 5, strength))
        stamp(frame, body)
        return frame

    def idle(self, step: int) -> Picture:
        frame = self.with_aura(self.body("shut" if step == 17 else "open"), 0.4)
        x, y = cells(FRAME)
        pulse = abs(abs(y - FRAME[1] // 2) - 7 - step % 6 * 2) < 1
        paint(frame, pulse & (x > BODY_LEFT) & (x < BODY_LEFT + 5), translucent(WHITE, 0.55))
        jet = sketch(IDLE_JETS[step % 3], self.inks)
        stamp(frame, jet, BODY_LEFT + 1, BODY_TOP + BODY_HEIGHT + 1)
        stamp(frame, jet[::-1], BODY_LEFT + 1, BODY_TOP - 3)
        return frame

    def move(self, jet: str) -> Picture:
        frame = self.with_aura(self.body("open"), 0.4)
        stamp(frame, sketch(jet, self.inks), BODY_LEFT, BODY_TOP + BODY_HEIGHT + 1)
        return frame

    def hit(self, push: int, flash: float) -> Picture:
        body = self.body("shut" if flash > 0.5 else "open", push)
        return self.with_aura(washed(body, WHITE, flash), 0.4 + 0.5 * flash)

    def hurt(self, step: int) -> Picture:
        push = (-2, 2, -2, 1, -1, 1, -1, 0, 0)[step]
        frame = washed(self.body("dazed", push), STEEL[1], (0.1, 0.5)[step % 2] * (1 - step / 12))
        random = dice(step)
        arc = sketch("..Y .W. YWW .W. Y..", self.inks)
        for _ in range(3 - step // 3):
            stamp(frame, arc, random.choice([2, 16]), random.randint(BODY_TOP, BODY_TOP + 40))
        return frame


def sprites() -> dict[str, Sprite]:
    result = {}
    paddles = {"left": Paddle(TEAL, BACK_FIN), "right": Paddle(CORAL, BACK_FIN)}
    for name, half in RIVAL_FINS.items():
        rows = [row for row in half.split() for _ in range(2)]
        paddles[name] = Paddle(RIVALS[name], " ".join(rows + rows[-2::-1]))
    for side, paddle in paddles.items():
        recoil = ((-1, 1.0), (-2, 0.8), (-2, 0.55), (-1, 0.3), (1, 0.15), (0, 0.0))
        animations = (
            ("", [paddle.idle(step) for step in range(18)], 6, True),
            ("_move", [paddle.move(jet) for jet in LONG_JETS], 3, True),
            ("_hit", [paddle.hit(push, flash) for push, flash in recoil], 2, False),
            ("_hurt", [*map(paddle.hurt, range(9)), paddle.idle(0)], 4, False),
        )
        for suffix, frames, frame_ticks, loop in animations:
            facing = frames if side == "left" else [mirrored(frame) for frame in frames]
            result[f"paddle_{side}{suffix}"] = Sprite(facing, frame_ticks, loop)
    return result
