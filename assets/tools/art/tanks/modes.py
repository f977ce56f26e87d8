"""The two modes: survival, on the ground of a mission, and a battle between the players."""

from dataclasses import replace

from art.tanks.land import Land
from art.tanks.missions import MISSIONS
from art.tanks.plans import Mission, Wave

SOON = {"foes": 0, "seconds": 30}
SUPPLY = {"foes": -1, "seconds": 16}

# fmt: off
MODES = {
    "holdout": replace(
        MISSIONS["moor"],
        title="Last Stand", goal="Hold the hill for as many waves as you can.",
        keys={"players": [1, 4]},
        state={"music": "onslaught", "undergrowth": "scrub", "endless": True, "toughening": 50},
        sky={"zenith": "#585ca8", "horizon": "#f8c490", "sun": "#ffe0b8",
             "light_above": "#b0a0b8", "light_below": "#785040", "panorama": "sky_dunes"},
        pieces=[("player", -80, 60, 150), ("player2", 80, -60, 330), ("player3", 90, 110, 50),
                ("player4", -90, -110, 230), ("barn", 60, 300, 0), ("wall", 150, -260, 30)],
        hunters=[],
        waves=[
            Wave("SCOUTS", "Each round, their armour is thicker.", SOON,
                 [(("raider", -900, 200, 0), 0), (("raider", 700, 600, 220), 2)]),
            Wave("BOARS", "Lay a mine, and back away.", SOON,
                 [(("boar", 100, -1050, 90), 0), (("raider", -1000, -100, 0), 2),
                  (("boar", 100, 1050, 270), 3), (("crate", 0, 0, 0), 0)]),
            Wave("LURKERS", "Mark where they land.", SOON,
                 [(("lurker", 750, -650, 140), 0), (("lurker", -950, 700, 320), 2),
                  (("raider", 700, 250, 190), 2), (("ammunition", -200, 0, 0), 0)]),
            Wave("HEAVY ARMOUR", "Wreck the mender first.", SOON,
                 [(("brute", -800, 0, 0), 0), (("mender", -1050, 150, 0), 1),
                  (("brute", 700, 600, 220), 4), (("boar", 750, -650, 140), 4)]),
        ],
    ),
    "quarry": Mission(
        "Chalk Quarry", "The first to five knockouts wins, or the leader after three minutes.",
        Land(
            seed=61, relief=50, mounds=[(0, 0, 900, -35)],
            buttes=[(430, 0, 160, 110), (-430, 0, 160, 110), (0, 760, 170, 120),
                    (0, -760, 170, 120)],
            road=[(-900, -700), (0, 0), (900, 700), (0, 0), (-900, 700), (0, 0), (900, -700)],
            soil="e8e0c8 c8cc98 88b060 68a050", track="f0e8d4", cliff="a8a498 f4f0e4",
        ),
        "grass", "oak", "pine",
        {"music": "advance", "par_seconds": 180, "undergrowth": "stones", "knockouts": 5,
         "endless": True, "follows": [True] * 4},
        {**MISSIONS["downs"].sky, "panorama": "sky_downs"},
        (115, 38), "8c9cc0",
        [("player", -620, -520, 40), ("player2", 620, 520, 220), ("player3", -620, 520, 320),
         ("player4", 620, -520, 140), ("wall", 0, 300, 0), ("wall", 0, -300, 0),
         ("barn", 950, 0, 0), ("barn", -950, 0, 0), ("drum", 140, 330, 0),
         ("drum", -140, -330, 0), ("drum", -140, 330, 0), ("drum", 140, -330, 0)],
        [],
        [
            Wave("", "", SUPPLY, [(("ammunition", 0, 0, 0), 0)]),
            Wave("", "", SUPPLY, [(("crate", 740, 0, 0), 0), (("crate", -740, 0, 0), 0)]),
        ],
        keys={"players": [2, 4]},
    ),
}
# fmt: on
