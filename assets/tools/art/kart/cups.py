"""The second edition's eight tracks: each one's road, what is on it, and its look."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from art.kart.course import EVERY_LINE, Course, Keys

QUICK, ODD, EVEN = (1, 2, 3), (1, 3, 5), (2, 4, 6)


# fmt: off
def hayfield() -> Course:
    course = Course(70, [
        (26, 62, 0), (60, 62, 0), (65, 44, 40), (48, 35, 70), (64, 20, 50), (58, 6, 20),
        (42, 7, 20), (31, 24, 40), (20, 7, 20), (5, 9, 30), (7, 30, 60), (16, 41, 30), (5, 52, 0),
        (8, 62, 0),
    ], 2.9, 4)
    course.open_between((46, 7), (16, 7))
    course.add("mud", (38, 10), (24, 10), radius=80)
    course.crates((46, 62), (56, 27), (7, 26))
    course.pad((39, 62), 1, ODD)
    course.pad((53, 6), -1, EVEN)
    course.pad((12, 36), 0, QUICK)
    course.across("mud", (58, 41), 2.2, 3.4, radius=70)
    course.across("mud", (10, 47), -2.2, -3.4, radius=70)
    course.add("land", (34, 44), radius=800, height=150)
    course.prop("windmill", (34, 44), 140, 300)
    course.prop("barn", (31, 1), 0, 270)
    return course


def pasture() -> Course:
    course = Course(68, [
        (24, 6, 20), (60, 6, 20), (62, 24, 60), (42, 25, 110), (42, 41, 100), (62, 44, 40),
        (60, 62, 10), (39, 61, 10), (29, 43, 50), (19, 61, 20), (5, 60, 20), (6, 6, 20),
    ], 2.7)
    course.shortcut([(45, 61), (35, 62), (29, 59), (23, 62), (14, 61)], 1.3, (1, 4))
    course.add("mud", (29, 61), radius=75)
    course.add("walker", (25, 57), (25, 66), mesh="sheep", ticks=420)
    course.across("walker", (46, 6), -4, 4, mesh="sheep", ticks=560, phase=130)
    for number, column in enumerate((55, 50)):
        course.across("walker", (column, 25), -4, 4, mesh="sheep", ticks=500, phase=210 * number)
    course.across("walker", (53, 43), 4, -4, mesh="sheep", ticks=460)
    for number, row in enumerate((46, 38, 30)):
        course.across("roller", (5, row), 8, -5, mesh="bale", radius=32, ticks=270,
                      phase=100 * number)
    course.add("land", (16, 28), (15, 44), radius=520, height=130)
    course.crates((38, 6), (42, 33), (6, 21))
    course.pad((61, 15), 0, QUICK)
    course.pad((61, 52), 1, EVEN)
    course.pad((5, 52), -1, ODD)
    course.prop("barn", (27, 24), -4, 40)
    course.prop("windmill", (16, 32), 120, 0)
    return course


def millrace() -> Course:
    course = Course(68, [
        (21, 62, 60), (52, 62, 60), (63, 52, 80), (63, 40, 110), (47, 28, 120), (59, 16, 90),
        (56, 6, 70), (6, 6, 70), (6, 22, 70), (21, 34, 80), (6, 46, 60), (6, 62, 60),
    ], 2.6)
    course.main.dip((41, 62), 1, 24)
    course.main.ramp((40, 6))
    course.main.gap((40, 6), 5)
    course.pads += [(45, 5), (45, 6), (45, 7)]
    course.main.aim((43, 6), 0)
    leap = course.shortcut([(6, 16), (6, 52)], 1.5, (1, 3))
    leap.ramp((6, 31))
    leap.gap((6, 31), 7)
    course.pads.append((6, 27))
    for start, end in (((37, 0), (37, 20)), ((37, 20), (33, 40)), ((33, 40), (41, 54)),
                       ((41, 54), (41, 67)), ((0, 35), (9, 35))):
        course.add("land", start, end, radius=300, height=-20)
    course.add("land", (24, 18), radius=420, height=90)
    course.add("land", (24, 50), radius=420, height=80)
    course.across("roller", (63, 46), -6, 4, mesh="barrel", radius=26, ticks=240)
    course.across("walker", (18, 6), -4, 4, mesh="goose", radius=18, ticks=420)
    course.crates((31, 62), (55, 34), (25, 6))
    course.pad((58, 57), -1, EVEN)
    course.prop("windmill", (24, 18), 84, 20)
    return course


def gulch() -> Course:
    course = Course(66, [
        (24, 60, 0), (59, 60, 0), (59, 45, 40), (35, 45, 110), (35, 29, 130), (59, 28, 70),
        (58, 6, 30), (6, 6, 30), (6, 60, 0),
    ], 2.55, 3.4)
    slot = course.shortcut([(32, 6), (25, 9), (9, 24), (6, 31)], 1.6, (2, 3))
    for number, place in enumerate(((22, 12), (17, 17), (12, 21))):
        course.add("geyser", slot.spot(place, 0.6 * (-1) ** number), radius=40, speed=330,
                   ticks=200, phase=200 - 70 * number)
    vents = [((44, 60), 1.6), ((50, 45), -1.2), ((45, 45), 1.2), ((45, 28), 0), ((50, 28), -1.6),
             ((46, 6), 1.3), ((41, 6), -1.3)]
    for number, (place, right) in enumerate(vents):
        course.add("geyser", course.main.spot(place, right), radius=36, speed=330, ticks=260,
                   phase=97 * number)
    course.main.ramp((6, 41))
    course.across("roller", (58, 17), -8, 5, mesh="rock", radius=34, ticks=250)
    course.add("land", (13, 13), radius=300, height=230)
    course.add("land", (23, 24), (20, 42), radius=520, height=280)
    course.add("land", (44, 17), radius=420, height=200)
    course.crates((37, 60), (35, 37), (6, 49))
    course.pad((54, 28), 1, ODD)
    course.pad((6, 36), 0, (1, 2, 4, 5))
    course.pad((16, 6), -1, (1, 4, 5, 6))
    return course


def tideway() -> Course:
    course = Course(76, [
        (23, 14, 70), (46, 4, 70), (64, 14, 80), (70, 32, 90), (55, 39, 60), (65, 58, 56),
        (56, 70, 56), (44, 66, 56), (37, 47, 70), (24, 61, 56), (7, 58, 70), (5, 43, 60),
        (17, 36, 56), (9, 20, 70),
    ], 2.6)
    course.main.dip((37, 8), 1, 35)
    course.main.dip((60, 48), 1, 35)
    causeway = course.shortcut([(50, 68), (18, 60)], 1.5, (1, 2, 5))
    causeway.dip((34, 64), 7, 31)
    for column, right in product(range(26, 44, 4), (-2, 2)):
        course.prop("pole", causeway.spot((column, 64), right), -20)
    for number, place in enumerate(((55, 9), (63, 35), (6, 50), (13, 28))):
        course.across("walker", place, -3, 3, mesh="crab", radius=22, ticks=320, phase=70 * number)
    for place, radius in (((40, 26), 760), ((50, 53), 340), ((21, 48), 380), ((59, 24), 380)):
        course.add("land", place, radius=radius, height=90)
    course.crates((31, 10), (62, 62), (11, 39))
    course.pad((66, 20), 1, EVEN)
    course.pad((41, 57), 0, (3, 4, 6, 7))
    course.pad((31, 53), 0, (3, 4, 6, 7))
    course.prop("lighthouse", (40, 26), 84)
    return course


def cannery() -> Course:
    course = Course(70, [
        (21, 63, 20), (37, 63, 20), (37, 36, 20), (37, 6, 50), (52, 5, 70), (53, 18, 60),
        (65, 21, 40), (63, 37, 20), (37, 37, 20), (6, 37, 20), (6, 63, 20),
    ], 2.7, 3.2)
    for start, end, right in (((37, 55), (37, 44), 1.3), ((57, 37), (45, 37), -1.3),
                              ((37, 30), (37, 21), -1.3)):
        course.along("belt", start, end, right, radius=64, speed=170)
        course.along("belt", end, start, -right, radius=64, speed=150)
        for place in (start, end):
            course.main.aim(place, right, (1, 2, 3, 4, 6))
            course.main.aim(place, right / 3, (5, 7))
    chute = course.shortcut([(29, 37), (22, 40), (9, 51), (7, 56)], 1.5, (1, 3))
    course.add("belt", chute.spot((21, 41)), chute.spot((11, 49)), radius=56, speed=170)
    course.add("sweeper", chute.spot((16, 45), -2.4), chute.spot((16, 45), 0.6), radius=8,
               ticks=220)
    course.across("sweeper", (37, 15), 3.2, 0.2, radius=8, ticks=260)
    course.across("sweeper", (64, 28), 3.2, 0.2, radius=8, ticks=260, phase=90)
    course.across("roller", (15, 37), 6, -2.4, mesh="barrel", radius=26, ticks=200)
    course.crates((29, 63), (45, 6), (32, 37))
    course.pad((7, 44), 0, (2, 4, 5, 6))
    for place, rotation in (((22, 22), 0), ((54, 53), 90)):
        course.prop("works", place, -6, rotation)
    return course


def glacier() -> Course:
    course = Course(64, [
        (24, 57, 10), (57, 57, 10), (57, 7, 200), (42, 6, 220), (42, 36, 120), (28, 36, 100),
        (28, 7, 60), (6, 6, 40), (6, 20, 40), (20, 31, 40), (6, 43, 30), (6, 57, 10),
    ], 2.7, 3.3)
    course.along("ice", (37, 57), (45, 57), 0, radius=190)
    course.along("ice", (42, 22), (40, 33), 0, radius=190)
    course.along("ice", (28, 16), (21, 7), 0, radius=200)
    course.shortcut([(6, 15), (7, 24), (4, 31), (7, 38), (6, 48)], 1.7, (2, 3))
    course.add("ice", (5, 26), (5, 36), radius=260)
    course.add("walker", (1, 31), (9, 31), mesh="penguin", radius=18, ticks=300)
    for number, right in enumerate((-1.5, 1.5)):
        course.along("roller", (57, 16), (57, 48), right, mesh="snowball", radius=34, ticks=470,
                     phase=235 * number)
    course.main.aim((57, 40), 0, (1, 2, 3, 4, 5))
    course.main.aim((57, 30), 0, (1, 2, 3, 4, 5))
    course.main.aim((57, 20), 0, (1, 2, 3, 4, 5))
    course.crates((33, 57), (42, 16), (28, 26))
    course.pad((57, 44), 0, QUICK)
    course.pad((15, 27), 0, (1, 4, 5, 6))
    return course


def beanstalk() -> Course:
    course = Course(76, [
        (9, 50, 150), (18, 8, 170), (33, 7, 190), (43, 25, 200), (53, 7, 190), (71, 9, 200),
        (61, 45, 170), (44, 45, 160), (46, 68, 150), (5, 68, 150),
    ], 2.7)
    course.across("spring", (13, 32), -1.8, 1.8, radius=56, speed=380)
    course.main.gap((13, 31), 4)
    course.across("spring", (30, 68), -1.8, 1.8, radius=56, speed=400)
    course.main.gap((29, 68), 5)
    leaf = course.shortcut([(27, 7), (58, 8)], 1.2, (1,))
    course.add("spring", leaf.spot((39, 7)), radius=56, speed=400)
    leaf.gap((40, 7), 5)
    for middle in ((14, 28.5), (26, 68)):
        course.across("land", middle, -4, 4, radius=220, height=0)
    course.add("land", (43, 4), (43, 10), radius=220, height=0)
    course.across("gust", (67, 22), -3.5, 3.5, radius=260, speed=130, ticks=300)
    course.across("gust", (64, 34), 3.5, -3.5, radius=260, speed=130, ticks=300, phase=120)
    course.across("sweeper", (45, 56), -3.2, -0.2, radius=8, ticks=280)
    course.across("walker", (39, 18), -2.6, 2.6, mesh="goose", radius=18, ticks=360)
    course.crates((11, 41), (63, 8), (53, 45))
    course.pads += [(36, 67), (36, 68), (36, 69)]
    course.pad((36, 13), 0, EVERY_LINE[2:])
    course.pad((49, 14), 0, EVEN)
    for place in ((26, 30), (52, 33), (28, 55), (4, 20), (58, 60)):
        course.add("land", place, radius=360, height=120)
        course.prop("stalk", place, 90, 50 * place[0])
    return course
# fmt: on


def sky(colours: str, panorama: str, sun: tuple[int, int], fog_to: int = 4200) -> Keys:
    names = ("zenith", "horizon", "sun", "light_above", "light_below")
    tints = {name: f"#{tint}" for name, tint in zip(names, colours.split(), strict=True)}
    reach = {"fog_from": 900, "fog_to": fog_to, "shadow_reach": 1000}
    return reach | {"sun_rotation": sun[0], "sun_pitch": sun[1]} | tints | {"panorama": panorama}


def look(
    tune: str, ground: str, road: str, kerb: str, dust: str, scenery: str
) -> dict[str, object]:
    tints = {"road": f"#{road}", "kerb": f"#{kerb}"}
    rest = {"dust": dust, "scenery": scenery.split()}
    return {"last_lap": f"{tune}_fast", "ground": ground, **tints, **rest}


@dataclass(frozen=True)
class Race:
    lay_out: Callable[[], Course]
    title: str
    tip: str
    qualify: int
    nerve: int
    sky: Keys
    keys: Keys


WATER = {"sea": "water", "sea_tint": "#ffffffb0"}
CUPS = {
    "Sprout": [
        Race(
            hayfield,
            "Hayfield Ring",
            "Hold drift through a bend, and let go for a boost.",
            6,
            -40,
            sky("2878e8 c8e8f8 fff0c8 98a8c8 788860", "noon", (245, 48)),
            look(
                "orchard", "grass", "a0a4b8", "e83838", "clippings", "apple_tree haystack blossom"
            ),
        ),
        Race(
            pasture,
            "Mutton Meadows",
            "Watch what crosses, and pass behind it.",
            5,
            -15,
            sky("4898f0 fff0d8 fff0c8 b8b8d0 88a070", "noon", (20, 36), 3600),
            look("seaside", "clover", "ffe8c0", "3878d8", "clippings", "poplar blossom haystack")
            | {"weather": "petals"},
        ),
        Race(
            millrace,
            "Millrace Leap",
            "Shallows slow you. Keep your speed up for the leap.",
            5,
            0,
            sky("3888e0 ffe8c0 ffe8b8 b8b0c0 a08860", "noon", (200, 38)),
            look("orchard", "stubble", "fff0e8", "208878", "dust", "maple poplar apple_tree")
            | {"paving": "cobbles", "weather": "leaves", "sea_level": 30}
            | WATER,
        ),
        Race(
            gulch,
            "Geyser Gulch",
            "A geyser bubbles before it blows.",
            4,
            0,
            sky("5850a8 ffc090 ffd8a8 c8b0c0 b08060", "sunset", (150, 34)),
            look("dustbowl", "sand", "e0c0b0", "20a8a0", "dust", "cactus boulder hoodoo"),
        ),
    ],
    "Harvest": [
        Race(
            tideway,
            "Tide Flats",
            "Take the causeway while the tide is out.",
            4,
            10,
            sky("1880f0 b8f0f8 fff8e0 a8b8d0 a09878", "open", (300, 55)),
            look("seaside", "sand", "e8a078", "f86848", "dust", "palm parasol boulder")
            | {"paving": "planks", "sea_level": 24, "tide": 19, "tide_ticks": 1300, "shore": 3}
            | WATER,
        ),
        Race(
            cannery,
            "Cannery Eight",
            "Ride the green belts, and mind the crossroads.",
            4,
            15,
            sky("284090 f0b098 ffe0c0 a8b8e0 888098", "sunset", (330, 32), 3600),
            look("dustbowl", "slabs", "98b0d8", "ffc020", "dust", "tins silo poplar"),
        ),
        Race(
            glacier,
            "Glacier Run",
            "Turn early on ice. The snowballs keep to the sides.",
            4,
            30,
            sky("0c1440 304078 b8c8f0 8c98cc 8888b8", "aurora", (60, 40), 3600),
            look("moonfrost", "snow", "9098c8", "e848a0", "powder", "pine crystal lantern")
            | {"weather": "snowfall"},
        ),
        Race(
            beanstalk,
            "Beanstalk Heights",
            "Lean into the gusts, and take the springs straight.",
            3,
            30,
            sky("4058d0 ffd8e0 fff0d0 b0a8d8 c0a0b0", "open", (100, 42)),
            look("moonfrost", "clover", "ffe868", "8848d8", "clippings", "toadstool poplar blossom")
            | {"paving": "cobbles", "sea": "clouds", "sea_level": 60, "shore": 1},
        ),
    ],
}
# The quick rivals start behind the slow, and the players together at the back.
GRID = ["cobb", "gordy", "aubrey", "tops", "clove", "snap", "roma", "pip"]
ACTORS = [{"prefab": name} for name in (*GRID, "camera", "camera2", "camera3", "camera4")]


def write(folder: Path) -> None:
    for cup, races in CUPS.items():
        for race in races:
            level = {
                "game": "kart",
                "title": race.title,
                "goal": f"Three laps. {race.tip}",
                "players": [1, 4],
                "state": {"music": str(race.keys["last_lap"]).removesuffix("_fast")},
                "sky": race.sky,
                "actors": ACTORS,
            }
            keys = {
                "qualify": race.qualify,
                "nerve": race.nerve,
                "cup": cup,
                "final": race is races[-1],
                **race.keys,
            }
            race.lay_out().write(folder, race.lay_out.__name__, level, keys)
