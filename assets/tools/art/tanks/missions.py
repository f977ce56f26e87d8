"""The three missions: their ground, what stands on it, and what comes later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from art.tanks.land import Land

Piece = tuple[str, int, int, int]  # A prefab, x, y and degrees.


@dataclass(frozen=True)
class Wave:
    title: str
    orders: str
    cue: Mapping[str, int]
    arrivals: Sequence[tuple[Piece, float]]  # With the seconds since the one before.


@dataclass(frozen=True)
class Mission:
    title: str
    goal: str
    land: Land
    ground: str
    tree: str
    far_tree: str
    state: Mapping[str, object]
    sky: Mapping[str, object]
    sun: tuple[int, int]  # Its rotation and pitch.
    shade: str
    pieces: Sequence[Piece]
    hunters: Sequence[tuple[Piece, int]]  # With the seconds after which each sets out.
    waves: Sequence[Wave]
    rock_tint: str = "#ffffff"
    reload_ticks: int = 0  # In place of their own, for the foes that are there from the start.


def convoy(x: int, y: int, degrees: int, count: int, after: float = 0) -> list[tuple[Piece, float]]:
    return [(("hauler", x, y, degrees), 3.5 if number else after) for number in range(count)]


# fmt: off
MISSIONS = {
    "downs": Mission(
        "Clover Downs", "Wreck the towers, then guard the mill. Stay out of the red rings.",
        Land(
            seed=3, relief=110, water=48,
            mounds=[(-250, 130, 330, 35), (620, -520, 420, 60), (760, 620, 380, 50),
                    (-380, -520, 430, -75), (150, 760, 380, -60), (-1150, 0, 400, 30),
                    (170, 200, 330, 30)],
            buttes=[(-620, 760, 210, 130), (330, -950, 180, 110)],
            road=[(-1350, -60), (-700, -40), (-150, -140), (350, 20), (900, 40), (1300, 260)],
            soil="548c48 78a850 a4bc60 c8cc78", track="d0b47c",
            cliff="7c7468 b0a48c", shore="d8c890",
        ),
        "grass", "oak", "pine",
        {"music": "march", "par_seconds": 200, "undergrowth": "grass"},
        {"zenith": "#3880d8", "horizon": "#bcdcf0", "sun": "#fff0d0",
         "light_above": "#8c9cbc", "light_below": "#586048"},
        (115, 38), "788cb8",
        [("player", -1100, -40, 5), ("mill", 170, 210, 200), ("tower", -330, 190, 180),
         ("tower", 620, -520, 180), ("tower", 760, 620, 180), ("raider", 950, 120, 190),
         ("barn", -680, 300, 0), ("barn", 250, -260, 0), ("wall", 470, 330, 60),
         ("wall", -560, -200, 15), ("drum", -400, 250, 0), ("drum", 560, -470, 0),
         ("drum", 590, -440, 0), ("crate", 560, 90, 0)],
        [(("raider", 330, 20, 180), 20)],
        [
            Wave("PARACHUTES", "Raiders are dropping in. Hit them as they fall.",
                 {"foes": 0, "seconds": 70},
                 [(("raider", -150, 480, 300), 0), (("raider", 150, -520, 90), 3),
                  (("crate", 20, 60, 0), 1), (("raider", -750, 60, 0), 5)]),
            Wave("GUARD THE MILL", "Sappers shell the mill until they are hit.",
                 {"foes": 0, "seconds": 50},
                 [(("ammunition", 330, 60, 0), 0), (("sapper", 1120, 250, 180), 1),
                  (("sapper", 1000, -330, 150), 4), (("sapper", -250, 1100, 290), 8),
                  (("crate", -60, -120, 0), 1)]),
            Wave("PINCER", "They are closing on the mill from both sides.",
                 {"foes": 0, "seconds": 50},
                 [(("sapper", -1100, 350, 0), 0), (("sapper", -950, -600, 30), 2),
                  (("crate", 380, -60, 0), 1), (("raider", 800, -100, 160), 6),
                  (("sapper", 950, 900, 220), 4)]),
            Wave("THE BRUTE", "It shoots ahead of you. Change your course.",
                 {"foes": 0, "seconds": 50},
                 [(("ammunition", -20, 330, 0), 0), (("crate", 100, -60, 0), 0.5),
                  (("brute", 1050, 60, 180), 2), (("sapper", -50, -1050, 80), 6)]),
        ],
        reload_ticks=330,
    ),
    "dunes": Mission(
        "Ember Dunes", "Silence the mortars, and stop the convoys before they reach the pass.",
        Land(
            seed=11, relief=150,
            mounds=[(0, 0, 480, 30), (350, 900, 380, 45), (-650, 500, 420, -45),
                    (750, -500, 400, 45), (-900, -900, 450, 35)],
            buttes=[(60, 160, 240, 170), (-780, -20, 190, 140), (150, -880, 200, 150),
                    (980, 220, 170, 120)],
            road=[(-1100, -1050), (-450, -480), (-330, 300), (-1050, 1080), (-330, 300),
                  (-450, -480), (250, -300), (1100, -980), (250, -300), (520, 300), (1050, 1100)],
            soil="d8a068 ecc488 f8e0a8 fff0c8", track="b08864", cliff="8c4434 d8845c",
        ),
        "sand", "cactus", "cactus",
        {"music": "siege", "par_seconds": 230, "undergrowth": "scrub", "weather": "sand"},
        {"zenith": "#585ca8", "horizon": "#f8c490", "sun": "#ffe8c0",
         "light_above": "#a498b0", "light_below": "#785040"},
        (100, 32), "9480b0",
        [("player", -800, -760, 30), ("pass", -1050, -1000, 43), ("tunnel", 1000, 1050, 230),
         ("tunnel", -1000, 1040, 312), ("tunnel", 1080, -960, 140),
         ("tower", -60, -260, 180), ("tower", -300, 700, 270), ("bunker", 750, -380, 180),
         ("bunker", 330, 880, 180), ("brute", 560, 420, 220), ("wall", -230, -160, 130),
         ("wall", 560, -230, 80), ("wall", 250, 680, 160), ("drum", -120, -310, 0),
         ("drum", 800, -310, 0), ("drum", 410, 840, 0), ("drum", -370, 660, 0),
         ("crate", -300, -560, 0), ("crate", 420, 20, 0)],
        [(("raider", 350, -560, 190), 6), (("raider", -650, 450, 270), 25)],
        [
            Wave("CONVOY", "Stop the haulers. If three get away, all is lost.",
                 {"foes": 1, "seconds": 80},
                 [*convoy(930, 965, 230, 3), (("crate", -380, 100, 0), 1)]),
            Wave("ESCORT", "Another convoy, with raiders to keep you off it.",
                 {"foes": 0, "seconds": 60},
                 [*convoy(995, -890, 140, 3), (("raider", 330, -330, 180), 0),
                  (("raider", -350, -330, 90), 2)]),
            Wave("AMBUSH", "Take the gold crate, and load twice as fast.",
                 {"foes": 0, "seconds": 40},
                 [(("ammunition", -330, -420, 0), 0), (("raider", -420, 300, 270), 1),
                  (("raider", 480, -560, 160), 1), (("brute", 480, 120, 220), 3)]),
            Wave("THE BIG PUSH", "Two convoys, by two roads. Take the nearer first.",
                 {"foes": 0, "seconds": 70},
                 [(("ammunition", -420, -200, 0), 0), *convoy(-925, 960, 312, 3),
                  *convoy(930, 965, 230, 3, after=14), (("brute", 300, -420, 180), 1)]),
        ],
        "#ffd0a8",
    ),
    "keep": Mission(
        "Frost Keep", "Break the four pylons that shield the Monarch, and then the Monarch.",
        Land(
            seed=21, relief=120,
            mounds=[(720, 0, 800, 55), (-450, 820, 380, 55), (-400, -840, 380, 55),
                    (-1150, 0, 380, 40)],
            buttes=[(-600, 380, 190, 140), (-560, -400, 180, 150), (150, 1020, 170, 120)],
            road=[(-1350, 40), (-600, -10), (0, 30), (800, 0)],
            soil="a4b8e0 d4e0f4 f8f8ff ffffff", track="9490a8", cliff="40445c 7c80a0",
        ),
        "snow", "snow_pine", "snow_pine",
        {"music": "siege", "par_seconds": 260, "undergrowth": "stones", "weather": "snow"},
        {"zenith": "#242c68", "horizon": "#b4a4cc", "sun": "#ffd8b8",
         "light_above": "#90a0cc", "light_below": "#606890"},
        (-60, 29), "7888c8",
        [("player", -1150, 20, 0), ("pylon", -450, 900, 0), ("pylon", -400, -920, 0),
         ("pylon", 900, 850, 0), ("pylon", 900, -850, 0), ("monarch", 900, 0, 180),
         ("tower", -200, 620, 200), ("tower", -150, -640, 160), ("tower", 420, 250, 180),
         ("tower", 420, -250, 180), ("bunker", 1150, 380, 180),
         ("wall", 520, 380, 50), ("wall", 520, -380, 130), ("wall", 720, 470, 5),
         ("wall", 720, -470, 175), ("barn", -120, -280, 0), ("drum", 370, 190, 0),
         ("drum", 370, -190, 0), ("drum", -260, 580, 0), ("crate", -850, -260, 0),
         ("crate", -100, 330, 0), ("crate", 120, -620, 0)],
        [(("raider", -150, 80, 180), 4), (("raider", 200, -900, 160), 20)],
        [
            Wave("ALARM", "The keep has seen you. Look out behind.",
                 {"pylons": 3, "seconds": 45},
                 [(("raider", -250, 0, 180), 0), (("raider", -900, 650, 0), 2),
                  (("raider", -900, -700, 0), 2), (("crate", -350, 120, 0), 1)]),
            Wave("HEAVY ARMOUR", "Brutes are on their way to guard the pylons.",
                 {"pylons": 2, "seconds": 90},
                 [(("ammunition", -150, -60, 0), 0), (("brute", 250, 620, 200), 1),
                  (("brute", 300, -650, 160), 5)]),
            Wave("THE LAST PYLON", "They will throw everything at you now.",
                 {"pylons": 1},
                 [(("raider", 600, 800, 200), 0), (("raider", 600, -800, 160), 1),
                  (("brute", 100, 0, 0), 3), (("raider", 620, 0, 180), 4),
                  (("crate", 250, -420, 0), 1)]),
            Wave("THE MONARCH", "Its shield is gone. Keep moving, and finish it.",
                 {"pylons": 0},
                 [(("ammunition", 150, 0, 0), 0), (("crate", -50, 250, 0), 1),
                  (("raider", -300, 0, 0), 10), (("raider", 250, 700, 270), 14)]),
        ],
        "#b8c0e8",
    ),
}
# fmt: on
