"""Writes each mission's level file, heights and colours."""

import json
import math
from pathlib import Path

import numpy as np
from PIL import Image

from art.kit.arrays import Field
from art.kit.noise import dice
from art.tanks import land, pictures
from art.tanks.missions import MISSIONS
from art.tanks.modes import MODES
from art.tanks.plans import Mission, Piece, Wave
from art.tanks.shade import shaded

Entry = dict[str, object]
BUILT = ("tower", "bunker", "barn", "wall", "mill", "pylon", "tunnel", "pass")
STREWN, ON_THE_RIM = 17, 24
CLASSIC = ("downs", "dunes", "keep")
LEVELS = MISSIONS | MODES


def entry(piece: Piece, **components: object) -> Entry:
    prefab, x, y, degrees = piece
    place = {"x": x, "y": y} | ({"rotation": degrees} if degrees else {})
    return {"prefab": prefab, "components": {"transform": place, **components}}


def strewn(mission: Mission, height: Field) -> list[Entry]:
    """Trees and rocks, clear of the road, the water, the buttes and each other."""
    random = dice(mission.land.seed)
    later = [*mission.hunters, *(arrival for wave in mission.waves for arrival in wave.arrivals)]
    taken = [piece[1:3] for piece in [*mission.pieces, *(piece for piece, _ in later)]]
    entries: list[Entry] = []
    while len(entries) < STREWN:
        x, y, degrees = (int(value) for value in random.randint(-1250, 1250, 3))
        if (
            min(math.dist((x, y), other) for other in taken) > 170
            and all(math.dist((x, y), butte[:2]) > butte[2] + 60 for butte in mission.land.buttes)
            and all(
                land.from_road(ridge, np.array(x), np.array(y)) > land.RIDGE_REACH + 60
                for ridge in mission.land.ridges
            )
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
    while len(entries) < ON_THE_RIM:
        x, y = (int(value * land.CELL) for value in random.randint(-54, 55, 2))
        if land.RIM + 170 < (abs(x) ** 3 + abs(y) ** 3) ** (1 / 3) < land.RIM + 320:
            z, scale = round(land.height_at(height, x, y)), round(random.uniform(1.2, 1.9), 1)
            entries.append({"mesh": mission.far_tree, "x": x, "y": y, "z": z, "scale": scale})
    if mission.land.water:
        pool = {"mesh": "water", "z": mission.land.water, "scale": land.RIM + 100}
        pool |= {"texture": "ripples", "tiling": 260}
        entries.append(pool | {"tint": "#68c0f0c0", "flags": ["blended", "shadowless"]})
    return entries


def actors(mission: Mission, height: Field) -> list[Entry]:
    entries = []
    for piece, wait in [*((piece, 0) for piece in mission.pieces), *mission.hunters]:
        changes: Entry = {"crew": {"patience": 60 * wait}} if wait else {}
        if piece[0] == "lorry":
            changes["lorry"] = {"stops": mission.land.road[1:-1]}
        if mission.reload_ticks and piece[0] in ("raider", "tower"):
            changes["gun"] = {"reload_ticks": mission.reload_ticks}
        if "knockouts" in mission.state and piece[0].startswith("player"):
            changes |= {"gun": {"shell": "rival_shell"}, "driver": {"mine": "rival_mine"}}
        entries.append(entry(piece, **changes))
    return entries + strewn(mission, height)


def wave_entry(wave: Wave) -> Entry:
    arrivals = [
        {"prefab": prefab, "x": x, "y": y}
        | ({"rotation": degrees} if degrees else {})
        | ({"delay": round(60 * seconds)} if seconds else {})
        | ({"drives_in": True} if prefab == "hauler" else {})
        for (prefab, x, y, degrees), seconds in wave.arrivals
    ]
    return {"title": wave.title, "orders": wave.orders, **wave.cue, "arrivals": arrivals}


def tint_file(name: str) -> str:
    """A TGA loads several times as fast as a PNG. Classic's levels keep the files that they had."""
    return f"{name}_tint.{'png' if name in CLASSIC else 'tga'}"


def level_text(name: str, mission: Mission, height: Field) -> str:
    """`name` is that of its ground's files."""
    level = {
        "game": "tanks",
        "title": mission.title,
        "goal": mission.goal,
        **mission.keys,
        "state": {"briefing_ticks": 130, "water": mission.land.water, **mission.state},
        "terrain": {
            "heightmap": f"{name}.tga",
            "texture": f"{mission.ground}.png",
            "tintmap": tint_file(name),
            "height_offset": 0,
            "max_height": land.MAX_HEIGHT,
            "side_length": land.SIDE,
            "u_repeat": 22,
            "v_repeat": 22,
        },
        "sky": {
            "sun_rotation": mission.sun[0],
            "sun_pitch": mission.sun[1],
            "fog_from": 700,
            "fog_to": 5200,
            "panorama": f"sky_{name}",
            **mission.sky,
        },
    }
    lists = {
        "waves": [wave_entry(wave) for wave in mission.waves],
        "actors": actors(mission, height),
        "props": props(mission, height),
    }
    lines = [f'  "{key}": {json.dumps(value)}' for key, value in level.items()]
    for key, items in lists.items():
        rows = ",\n".join(f"    {json.dumps(item)}" for item in items)
        lines.append(f'  "{key}": [\n{rows}\n  ]')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def heights_of(mission: Mission) -> Field:
    pads = [(x, y) for prefab, x, y, _ in mission.pieces if prefab in BUILT]
    return land.heights(mission.land, pads)


def write_ground(folder: Path, name: str, mission: Mission, height: Field) -> None:
    greys = np.rint(height / land.MAX_HEIGHT * 255).astype(np.uint8)
    Image.fromarray(greys).save(folder / f"{name}.tga")
    tints = land.tints(mission.land, height)
    tints = shaded(tints, height, mission.sun, mission.shade, mission.land.seed)
    Image.fromarray(tints[..., :3]).save(folder / tint_file(name), optimize=True)
    texture = Image.fromarray(pictures.ground(mission.ground)[..., :3]).quantize(32)
    texture.save(folder / f"{mission.ground}.png", optimize=True)


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, mission in LEVELS.items():
        owner = next(other for other in LEVELS if LEVELS[other].land is mission.land)
        height = heights_of(LEVELS[owner])
        if owner == name:
            write_ground(folder, name, mission, height)
        text = level_text(owner, mission, height)
        (folder / f"{name}.json").write_text(text, encoding="utf-8")
