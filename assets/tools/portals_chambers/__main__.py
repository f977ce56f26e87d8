"""Rewrites Hither & Yon's chambers: `python3 -m portals_chambers`, from assets/tools.

A line lasts as long as its voice. So after changing one, run this, then `python3 -m audio` for the
sounds that it names, and then this again.
"""

import json
import math
import string
import struct
from pathlib import Path

from portals_chambers import attics, counters, dressing, offices, sorting
from portals_chambers.plan import Chamber, Entry

FOLDER = Path(__file__).resolve().parents[2] / "portals"
PAUSE_TICKS = 18
TUNES = ("opening", "franking", "second_post", "overtime", "rafters")
FINALE = "handrail"
SKY_KEYS = ("zenith", "horizon", "sun", "light_above", "light_below", "sun_rotation", "sun_pitch")
# A floor takes a quarter of the day.
FLOORS = (
    (counters.CHAMBERS, ("#68a0e8", "#f8e8d0", "#c0a070", "#d0d0d8", "#dcc8b4", 200, 52)),
    (sorting.CHAMBERS, ("#4888e0", "#d0e0e8", "#b0a488", "#d0d0d0", "#d8c8b8", 235, 62)),
    (offices.CHAMBERS, ("#7868b8", "#ffb880", "#d09050", "#c8c4cc", "#dcc8b4", 150, 48)),
    (attics.CHAMBERS, ("#101848", "#404880", "#6080b8", "#c4c0d4", "#f8d8a8", 215, 60)),
)


def classic_sounds() -> dict[str, str]:
    """A line that Classic has keeps its voice."""
    paths = sorted((FOLDER / "rules/1/levels").glob("*.json"))
    speeches = (json.loads(path.read_text(encoding="utf-8"))["speeches"] for path in paths)
    return {
        line["text"]: line["sound"]
        for each in speeches
        for lines in each.values()
        for line in lines
    }


def ticks_of(sound: str) -> int:
    path = FOLDER / f"sounds/{sound}.ogg"
    if not path.exists():
        print(f"portals/{sound} has no voice yet")
        return PAUSE_TICKS
    data = path.read_bytes()
    (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)
    (samples,) = struct.unpack_from("<Q", data, data.rindex(b"OggS") + 6)
    return int(math.ceil(samples / rate * 60) + PAUSE_TICKS)


def voiced(chamber: Chamber) -> Entry:
    known = classic_sounds()
    names = (f"{chamber.name}_{letter}" for letter in string.ascii_lowercase)

    def line(text: str) -> Entry:
        sound = known.get(text) or next(names)
        return {"text": text, "sound": sound, "ticks": ticks_of(sound)}

    return {name: [line(text) for text in lines] for name, lines in chamber.speeches.items()}


def world_of(chamber: Chamber, number: int, tune: str, sky: Entry) -> Entry:
    placed = {actor.get("prefab") for actor in chamber.actors}
    room = {
        "from": [min(hall["from"][axis] for hall in chamber.halls) for axis in range(3)],
        "to": [max(hall["to"][axis] for hall in chamber.halls) for axis in range(3)],
    }
    return {
        "game": "portals",
        "title": f"{number}. {chamber.name.title()}",
        "goal": chamber.goal,
        "hint": chamber.hint,
        "letter": chamber.letter_text,
        "state": {"music": tune, "gun": number > 1},
        "sky": sky,
        "room": room | chamber.look,
        "halls": chamber.halls,
        "walls": chamber.walls,
        "furniture": chamber.furniture,
        "props": chamber.props,
        "speeches": voiced(chamber),
        "actors": chamber.actors + [{"prefab": p} for p in ("blue", "orange") if p not in placed],
    }


def laid_out(value: object, depth: int = 1) -> str:
    """An entry of a list to a line."""
    indent = "  " * depth
    if isinstance(value, list) and value:
        items = ",\n".join(indent + json.dumps(item) for item in value)
        return f"[\n{items}\n{indent[2:]}]"
    if isinstance(value, dict) and "from" not in value and list in map(type, value.values()):
        items = ",\n".join(f'{indent}"{key}": {laid_out(v, depth + 1)}' for key, v in value.items())
        return f"{{\n{items}\n{indent[2:]}}}"
    return json.dumps(value)


def main() -> None:
    number = 0
    for makers, light in FLOORS:
        sky: Entry = dict(zip(SKY_KEYS, light, strict=True)) | {"fog_from": 900, "fog_to": 12000}
        sky |= {} if makers is attics.CHAMBERS else {"panorama": "clouds"}
        for make in makers:
            tune = (*TUNES, FINALE)[number // 3]
            number += 1
            chamber = make()
            dressing.furnish_lift(chamber, number)
            dressing.hang_posters(chamber, number)
            text = laid_out(world_of(chamber, number, tune, sky))
            (FOLDER / f"levels/{chamber.name}.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
