"""The arrows between folders are those of the architecture page, and the API is documented."""

import re
from pathlib import PurePosixPath

import pytest
from support import ROOT

SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for top in ("sim", "render", "platform", "harness")
    for path in (ROOT / top).rglob("*.[ch]")
    if not {"tests", "build", "compatibility"} & set(path.relative_to(ROOT).parts)
}
HEADERS = [path for path in SOURCES if path.endswith(".h")]
PUBLIC = [path for path in HEADERS if "/include/" in path]
GAMES = sorted(path.name for path in (ROOT / "sim/games").iterdir())

PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
ARROWS = {
    folder: set(re.findall(r"`(.*?)`", allowed))
    for folder, allowed in re.findall(r"^\| `(\S+/)` \|[^|]*\|([^|]*)\|", PAGE, re.MULTILINE)
}


def folder_of(path):
    return max((folder for folder in ARROWS if path.startswith(folder)), key=len)


def game_of(path):
    found = re.match(r"\w+/games/(\w+)/|harness/(example[\w-]*)/", path)
    return found and (found[1] or found[2])


def included_by(path, text):
    """The project's headers. Of several that end alike, the nearest is meant."""
    for name in re.findall(r'^#include (?:<(?=reprise/)|")(.*)[>"]', text, re.MULTILINE):
        for folder in PurePosixPath(path).parents:
            below = f"{folder}/".removeprefix("./")
            found = [each for each in HEADERS if each == f"{below}{name}"] or [
                each for each in HEADERS if not below and each.endswith(f"/{name}")
            ]
            if found:
                yield found[0]
                break


def is_allowed(path, header):
    if game_of(path):
        own = game_of(header) == game_of(path)
        if not (own or header in PUBLIC):
            return False
    if path in PUBLIC and header not in PUBLIC:
        return False
    return folder_of(header) in {folder_of(path), *ARROWS[folder_of(path)]}


def breaches(path, text):
    return [header for header in included_by(path, text) if not is_allowed(path, header)]


def test_every_include_follows_an_arrow():
    found = {path: breaches(path, text) for path, text in SOURCES.items()}
    assert {path: headers for path, headers in found.items() if headers} == {}


@pytest.mark.parametrize(
    ("path", "include"),
    [
        ("sim/world/a.c", "<reprise/host.h>"),
        ("sim/world/a.c", '"pong/pong.h"'),
        ("sim/games/maze/a.c", '"pong/pong.h"'),
        ("sim/games/maze/a.c", '"world/engine.h"'),
        ("render/games/maze/a.c", "<reprise/replay.h>"),
        ("render/view/a.c", '"app/app.h"'),
        ("harness/cli/a.c", "<reprise/view.h>"),
        ("sim/include/reprise/world.h", "<reprise/replay.h>"),
    ],
)
def test_a_planted_include_is_found(path, include):
    assert len(breaches(path, f"#include {include}\n")) == 1


def test_the_engine_names_no_game():
    naming = re.compile(rf'"({"|".join(GAMES)})"|\b({"|".join(GAMES)})_(game|artist|state)\b')
    assert naming.search('find("pong")')
    engine = [path for path in SOURCES if not game_of(path) and "/bots/" not in path]
    assert [path for path in engine if naming.search(SOURCES[path])] == []


def undocumented(text):
    """The paragraphs of declarations that open with no comment, and lack one on some line."""
    text = re.split(r"// The rest serves", text)[0]
    text = re.sub(r"^\}", "}\0", text, flags=re.MULTILINE)
    text = re.sub(r"\{\n[^\0]*\0", "{}", text)
    return [
        paragraph
        for paragraph in text.split("\n\n")
        if not re.match(r"//|#include|#endif|$", paragraph)
        and not all("//" in line for line in paragraph.splitlines())
    ]


def test_each_public_declaration_is_documented():
    assert undocumented("// A header.\n\n// So.\nint a(void);\n\nint b(void);") == ["int b(void);"]
    found = {path: undocumented(SOURCES[path]) for path in PUBLIC}
    assert {path: paragraphs for path, paragraphs in found.items() if paragraphs} == {}


def test_one_loop_steps_worlds():
    calling = [path for path, text in SOURCES.items() if re.search(r"(?<!void )\brp_step\(", text)]
    assert calling == ["sim/play/play.c"]
    assert SOURCES["sim/play/play.c"].count("rp_step(") == 1


@pytest.mark.parametrize(
    ("lower", "upper"),
    [
        ("platform/player/", "platform/app/"),
        ("platform/player/", "platform/ui/"),
        ("platform/stage/", "platform/player/"),
        ("render/canvas/", "render/scene/"),
    ],
)
def test_a_part_reaches_nothing_of_the_part_above_it(lower, upper):
    reached = [path for path in SOURCES if path.startswith(lower)]
    assert reached
    for path in reached:
        reached += set(included_by(path, SOURCES[path])) - set(reached)
    assert [path for path in reached if path.startswith(upper)] == []
    # A declaration of its own would let it call upward with no include.
    above = "".join(text for path, text in SOURCES.items() if path.startswith(upper))
    defined = set(re.findall(r"^(?!static)\w[^(\n]*\b(rp_\w+)\([^;{]*\{", above, re.MULTILINE))
    assert defined
    below = "".join(text for path, text in SOURCES.items() if path.startswith(lower))
    assert defined & set(re.findall(r"\b(rp_\w+)\(", below)) == set()
