"""The three missions: their ground, what stands on it, and their level files."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from art.kit.arrays import Field
from art.kit.noise import dice
from art.tanks import land, pictures
from art.tanks.land import Land

Entry = dict[str, object]
Piece = tuple[str, int, int, int]  # A prefab, x, y and degrees.
FOES = ("raider", "brute", "monarch", "tower", "bunker")
BUILT = ("tower", "bunker", "barn", "wall")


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
    pieces: Sequence[Piece]
    hunters: Sequence[tuple[Piece, int]]  # With the seconds after which each sets out.
    rock_tint: str = "#ffffff"
    reload_ticks: int = 0  # In place of each foe's own.


# fmt: off
MISSIONS = {
    "downs": Mission(
        "Clover Downs", "Wreck every tower and tank. Stay out of the red rings.",
        Land(
            seed=3, relief=110, water=48,
            mounds=[(-250, 130, 330, 35), (620, -520, 420, 60), (760, 620, 380, 50),
                    (-380, -520, 430, -75), (150, 760, 380, -60), (-1150, 0, 400, 30)],
            road=[(-1350, -60), (-700, -40), (-150, -140), (350, 60), (900, 40), (1300, 260)],
            soil="548c48 78a850 a4bc60 c8cc78", track="d0b47c",
            cliff="7c7468 b0a48c", shore="d8c890",
        ),
        "grass", "oak", "pine",
        {"music": "march", "par_seconds": 120, "undergrowth": "grass"},
        {"zenith": "#3880d8", "horizon": "#bcdcf0", "sun": "#fff0d0", "sun_rotation": 115,
         "sun_pitch": 42, "light_above": "#8494b4", "light_below": "#586048"},
        [("player", -1100, -40, 5), ("tower", -250, 130, 180), ("tower", 620, -520, 180),
         ("tower", 760, 620, 180), ("raider", 950, 120, 190), ("barn", -620, 330, 0),
         ("barn", 250, -260, 0), ("wall", 420, 330, 60), ("wall", -560, -200, 15),
         ("tower", -150, -980, 90), ("drum", -60, -930, 0), ("drum", 560, -470, 0),
         ("drum", 590, -440, 0),
         ("crate", -60, -90, 0), ("crate", 560, 90, 0), ("crate", 900, -250, 0),
         ("crate", -640, 60, 0), ("crate", 100, -640, 0)],
        [(("raider", 330, 20, 180), 20), (("raider", 300, -900, 140), 60),
         (("raider", -350, 1000, 270), 100)],
        reload_ticks=330,
    ),
    "dunes": Mission(
        "Ember Dunes", "Silence the mortars and their escort. Fuel drums burn well.",
        Land(
            seed=11, relief=150,
            mounds=[(0, 0, 480, 60), (800, 700, 380, 45), (-650, 650, 420, -45),
                    (750, -650, 400, 45), (-900, -900, 450, 35)],
            road=[(-1200, -1000), (-500, -520), (250, -420), (520, 100), (420, 700), (900, 1200)],
            soil="d8a068 ecc488 f8e0a8 fff0c8", track="b08864", cliff="8c4434 d8845c",
        ),
        "sand", "cactus", "cactus",
        {"music": "siege", "par_seconds": 170, "undergrowth": "scrub"},
        {"zenith": "#585ca8", "horizon": "#f8c490", "sun": "#ffe8c0", "sun_rotation": 100,
         "sun_pitch": 32, "light_above": "#a498b0", "light_below": "#785040"},
        [("player", -950, -880, 40), ("tower", 0, 0, 180), ("tower", -620, 620, 270),
         ("bunker", 750, -650, 180), ("bunker", 800, 700, 180), ("brute", 520, 420, 220),
         ("raider", -200, 900, 270), ("wall", -330, -300, 130), ("wall", 560, -480, 50),
         ("wall", 600, 560, 130), ("wall", -480, 400, 20), ("drum", -60, -50, 0),
         ("drum", -100, -10, 0), ("drum", 700, -720, 0), ("drum", 650, -750, 0),
         ("drum", 860, 640, 0), ("drum", 480, 350, 0), ("drum", 430, 380, 0),
         ("crate", -300, -560, 0), ("crate", 420, -120, 0), ("crate", -250, 520, 0),
         ("crate", 950, 100, 0)],
        [(("raider", 100, -600, 190), 6), (("raider", -750, 150, 270), 25),
         (("brute", 1050, -150, 180), 60)],
        "#ffd0a8",
    ),
    "keep": Mission(
        "Frost Keep", "Break the keep, and the Monarch that waits inside it.",
        Land(
            seed=21, relief=120,
            mounds=[(720, 0, 800, 55), (-350, 620, 380, 55), (-300, -640, 380, 55),
                    (-1150, 0, 380, 40)],
            road=[(-1350, 40), (-600, -40), (0, 30), (800, 0)],
            soil="a4b8e0 d4e0f4 f8f8ff ffffff", track="9490a8", cliff="40445c 7c80a0",
        ),
        "snow", "snow_pine", "snow_pine",
        {"music": "siege", "par_seconds": 220, "undergrowth": "stones"},
        {"zenith": "#242c68", "horizon": "#b4a4cc", "sun": "#ffd8b8", "sun_rotation": -60,
         "sun_pitch": 29, "light_above": "#90a0cc", "light_below": "#606890"},
        [("player", -1150, 20, 0), ("tower", -350, 620, 200), ("tower", -300, -640, 160),
         ("tower", 420, 250, 180), ("tower", 420, -250, 180), ("bunker", 950, 560, 180),
         ("bunker", 950, -560, 180), ("monarch", 1020, 0, 180), ("brute", 150, 760, 200),
         ("wall", 520, 380, 50), ("wall", 520, -380, 130), ("wall", 720, 470, 5),
         ("wall", 720, -470, 175), ("wall", -520, 200, 100), ("barn", -120, -300, 0),
         ("drum", 370, 190, 0), ("drum", 370, -190, 0), ("drum", 900, 130, 0),
         ("drum", 900, -130, 0), ("drum", -400, 560, 0), ("crate", -620, -260, 0),
         ("crate", -100, 330, 0), ("crate", 120, -620, 0), ("crate", 180, 60, 0),
         ("crate", 560, 820, 0)],
        [(("raider", -150, 80, 180), 4), (("raider", 100, -900, 160), 20),
         (("brute", 700, -900, 160), 55)],
        "#b8c0e8",
    ),
}
# fmt: on


def entry(piece: Piece, **components: object) -> Entry:
    prefab, x, y, degrees = piece
    place = {"x": x, "y": y} | ({"rotation": degrees} if degrees else {})
    return {"prefab": prefab, "components": {"transform": place, **components}}


def strewn(mission: Mission, height: Field) -> list[Entry]:
    """Trees and rocks, clear of the road, the water and each other."""
    random = dice(mission.land.seed)
    taken = [piece[1:3] for piece in [*mission.pieces, *(piece for piece, _ in mission.hunters)]]
    entries: list[Entry] = []
    while len(entries) < 36:
        x, y, degrees = (int(value) for value in random.randint(-1250, 1250, 3))
        if (
            min(math.dist((x, y), other) for other in taken) > 190
            and math.hypot(x, y) < 1380
            and land.from_road(mission.land.road, np.array(x), np.array(y)) > 150
            and land.height_at(height, x, y) > mission.land.water + 6
        ):
            taken.append((x, y))
            is_rock = len(entries) % 4 == 0
            model = {"tint": mission.rock_tint} if is_rock else {"mesh": mission.tree}
            entries.append(entry(("rock" if is_rock else "tree", x, y, degrees % 360), model=model))
    return entries


def props(mission: Mission, height: Field) -> list[Entry]:
    """Woods on the rim, where nothing can reach them, and the water."""
    random = dice(mission.land.seed + 1)
    entries: list[Entry] = []
    while len(entries) < 70:
        x, y = (int(value * land.CELL) for value in random.randint(-54, 55, 2))
        if land.RIM + 170 < (abs(x) ** 3 + abs(y) ** 3) ** (1 / 3) < land.RIM + 320:
            z, scale = round(land.height_at(height, x, y)), round(random.uniform(0.9, 1.5), 1)
            entries.append({"mesh": mission.far_tree, "x": x, "y": y, "z": z, "scale": scale})
    if mission.land.water:
        pool = {"mesh": "water", "z": mission.land.water, "scale": land.RIM + 100}
        pool |= {"texture": "ripples", "tiling": 260}
        entries.append(pool | {"tint": "#68c0f0c0", "flags": ["blended", "shadowless"]})
    return entries


def actors(mission: Mission, height: Field) -> list[Entry]:
    entries = []
    for piece, wait in [*((piece, 0) for piece in mission.pieces), *mission.hunters]:
        changes = {"crew": {"patience": 60 * wait}} if wait else {}
        if mission.reload_ticks and piece[0] in FOES:
            changes["gun"] = {"reload_ticks": mission.reload_ticks}
        entries.append(entry(piece, **changes))
    return entries + strewn(mission, height)


def level_text(name: str, mission: Mission, height: Field) -> str:
    level = {
        "game": "tanks",
        "title": mission.title,
        "goal": mission.goal,
        "state": {"briefing_ticks": 130, "water": mission.land.water, **mission.state},
        "terrain": {
            "heightmap": f"{name}.tga",
            "texture": f"{mission.ground}.png",
            "tintmap": f"{name}_tint.png",
            "height_offset": 0,
            "max_height": land.MAX_HEIGHT,
            "side_length": land.SIDE,
            "u_repeat": 22,
            "v_repeat": 22,
        },
        "sky": {**mission.sky, "fog_from": 700, "fog_to": 5200, "panorama": f"sky_{name}"},
    }
    lists = {
        "actors": actors(mission, height),
        "props": props(mission, height),
    }
    lines = [f'  "{key}": {json.dumps(value)}' for key, value in level.items()]
    for key, items in lists.items():
        rows = ",\n".join(f"    {json.dumps(item)}" for item in items)
        lines.append(f'  "{key}": [\n{rows}\n  ]')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, mission in MISSIONS.items():
        pads = [(x, y) for prefab, x, y, _ in mission.pieces if prefab in BUILT]
        height = land.heights(mission.land, pads)
        greys = np.rint(height / land.MAX_HEIGHT * 255).astype(np.uint8)
        Image.fromarray(greys).save(folder / f"{name}.tga")
        tints = Image.fromarray(land.tints(mission.land, height)[..., :3])
        tints.save(folder / f"{name}_tint.png", optimize=True)
        texture = Image.fromarray(pictures.ground(mission.ground)[..., :3]).quantize(32)
        texture.save(folder / f"{mission.ground}.png", optimize=True)
        text = level_text(name, mission, height)
        (folder / f"{name}.json").write_text(text, encoding="utf-8")
