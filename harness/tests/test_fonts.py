"""A game's fonts/ folder. poster/ draws its level's title as a line, and its goal as a paragraph.

The fonts are Debian's fonts-dejavu-core, fonts-misaki and fonts-unifont. FreeType, through Pillow,
says how they should look.
"""

import base64
import shutil
import struct
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from conftest import runner
from PIL import Image, ImageDraw, ImageFont
from support import ROOT, carried_by, put, write_replay

DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
# Japanese and Cyrillic, with no é. Its pixels are 256 units, 8 to the em, and its capitals are 6.
MISAKI = Path("/usr/share/fonts/truetype/misaki/misaki_gothic.ttf")
# Its outlines are CFF. Its pixels are 16 to the em, and its capitals are 10.
UNIFONT = Path("/usr/share/fonts/opentype/unifont/unifont.otf")
LEFT, TITLE_MIDDLE, GOAL_MIDDLE = 20, 50, 150
TITLE, GOAL = slice(0, 120), slice(120, 480)


def tables(font):
    """Each one's tag, with the offsets of its entry and of itself, and its size."""
    (count,) = struct.unpack_from(">H", font, 4)
    entries = range(12, 12 + 16 * count, 16)
    return {font[at : at + 4]: (at, *struct.unpack_from(">II", font, at + 8)) for at in entries}


def as_collection(font):
    moved = bytearray(font)
    for entry, start, _ in tables(font).values():
        struct.pack_into(">I", moved, entry + 8, start + 16)
    return struct.pack(">4sIII", b"ttcf", 0x10000, 1, 16) + moved


class Poster:
    def __init__(self, build, folder):
        self.folder = folder
        self.assets = shutil.copytree(ROOT / "harness/tests/poster/assets", folder / "assets")
        self.fonts = self.assets / "poster/fonts"
        self.replay = write_replay(folder / "a.replay", "game poster\n1 -\n")
        self.program = runner(build / "bin/poster", "--user-dir", folder / "user")
        self.headless = runner(build / "bin/poster-headless")

    def add(self, *fonts):
        for font in fonts:
            put(self.fonts / font.name, font.read_bytes())

    def write(self, title, goal="", **state):
        level = {"title": title, "goal": goal, "state": state, "actors": []}
        put(self.assets / "poster/levels/words.json", level)

    def shoot(self, *flags):
        out = self.folder / "shot.png"
        return self.program("--replay", self.replay, "--screenshot", out, "--force", *flags)

    def draw(self, title, goal="", **state):
        """How white each pixel is. The shadow, which is nearly black, is left out."""
        self.write(title, goal, **state)
        result = self.shoot("--assets", self.assets)
        assert (result.returncode, result.stderr) == (0, "")
        green = np.asarray(Image.open(self.folder / "shot.png").convert("RGB"))[..., 1]
        return np.where(green > 8, green, 0).astype(int)


@pytest.fixture
def poster(build, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    return Poster(build, tmp_path)


@cache
def face(font, em):
    return ImageFont.truetype(str(font), em, layout_engine=ImageFont.Layout.BASIC)


def typeset(font, em, size, *lines, left=LEFT, middle=TITLE_MIDDLE):
    """Capitals are centred on `middle` if they are 7 times the pen's size. Lines are 12 apart."""
    picture = Image.new("L", (640, 480))
    for number, line in enumerate(lines):
        at = (left, round(middle + (3.5 + 12 * number) * size))
        ImageDraw.Draw(picture).text(at, line, 255, face(font, em), anchor="ls")
    return np.asarray(picture).astype(int)


def bounds(picture):
    """Left, top, right and bottom of what is at least half white."""
    return Image.fromarray((picture > 127).astype(np.uint8)).getbbox()


@pytest.mark.sweep
def test_cyrillic_and_japanese_are_drawn_sharp_at_each_size(poster):
    poster.add(MISAKI)
    for size in (2, 4):
        drawn = poster.draw("Лёд 氷の上 Ice", size=size)
        assert np.array_equal(drawn, typeset(MISAKI, 8 * size, size, "Лёд 氷の上 Ice"))
        assert set(np.unique(drawn)) == {0, 255}


def test_an_otf_is_drawn_with_capitals_of_the_usual_height(poster):
    poster.add(UNIFONT)
    drawn = poster.draw("Лёд 氷の上 Ice", size=20 / 7)
    assert np.array_equal(drawn > 127, typeset(UNIFONT, 32, 20 / 7, "Лёд 氷の上 Ice") > 127)


@pytest.mark.sweep
def test_capitals_stand_where_the_pixel_fonts_do(poster):
    plain = bounds(poster.draw("HE", size=6))
    poster.add(DEJAVU)
    assert bounds(poster.draw("НЕ", size=6))[1::2] == plain[1::2] == (29, 71)  # noqa: RUF001


@pytest.mark.sweep
def test_letters_are_kerned_as_the_font_says(poster):
    poster.add(DEJAVU)
    # Its em is 2,048 units and its capitals 1,493. A is 1,401 wide, and V stands 131 closer.
    unit = 7 * 6 / 1493
    wider = bounds(poster.draw("AVAVAVA", size=6))[2] - bounds(poster.draw("A", size=6))[2]
    assert wider == pytest.approx(6 * (1401 - 131) * unit, abs=1)


@pytest.mark.parametrize(("align", "left"), [("centred", 320 - 32), ("right", 620 - 64)])
@pytest.mark.sweep
def test_a_line_is_measured_by_its_characters(poster, align, left):
    poster.add(MISAKI)
    drawn = poster.draw("氷の上で", align=align)
    assert np.array_equal(drawn, typeset(MISAKI, 16, 2, "氷の上で", left=left))


@pytest.mark.parametrize(
    "lines",
    [
        ["あいうえお", "かきくけこ", "さ"],
        ["あいうえ", "お。かきく"],
        ["あいうえ", "「お」か"],
        ["あいうえ", "おっと"],
        ["あいう", "Penguin え"],
        ["Лёд ", "тает"],
    ],
    ids=["anywhere", "a stop", "a bracket", "a small kana", "a word within", "a space"],
)
def test_a_paragraph_of_five_characters_to_a_line_breaks_as_it_should(poster, lines):
    poster.add(MISAKI)
    drawn = poster.draw("", "".join(lines), room=5 * 16)
    assert np.array_equal(drawn, typeset(MISAKI, 16, 2, *lines, middle=GOAL_MIDDLE))


@pytest.mark.parametrize(("room", "shown"), [(80, "あいうえお"), (79, "あいう…")])
def test_a_fitted_line_is_cut_between_characters(poster, room, shown):
    poster.add(MISAKI)
    drawn = poster.draw("", "あいうえお", room=room, fitted=True)
    assert np.array_equal(drawn, typeset(MISAKI, 16, 2, shown, middle=GOAL_MIDDLE))


def test_half_a_character_is_left_out(poster):
    poster.add(MISAKI)
    assert np.array_equal(poster.draw("氷の上", bytes=8), typeset(MISAKI, 16, 2, "氷の"))


@pytest.mark.sweep
def test_a_line_of_many_bytes_is_drawn_to_its_end(poster):
    poster.add(MISAKI)
    drawn = poster.draw("あ" * 300 + "ん", align="right")
    assert np.array_equal(drawn[:, 604:], typeset(MISAKI, 16, 2, "ん", left=604)[:, 604:])


def test_a_word_is_in_the_first_font_that_has_all_of_it(poster):
    plain = poster.draw("café")
    poster.add(MISAKI)
    drawn = poster.draw("café", "cafe")
    assert np.array_equal(drawn[TITLE], plain[TITLE])
    assert np.array_equal(drawn[GOAL], typeset(MISAKI, 16, 2, "cafe", middle=GOAL_MIDDLE)[GOAL])
    poster.add(DEJAVU)
    drawn = poster.draw("氷", "cafe")
    assert np.array_equal(drawn[TITLE], typeset(MISAKI, 16, 2, "氷")[TITLE])
    assert len(np.unique(drawn[GOAL])) > 10


def test_what_no_font_has_is_a_question_mark_and_a_hint_is_nothing(poster):
    poster.add(MISAKI)
    assert np.array_equal(poster.draw("a한b\ufe0fc"), typeset(MISAKI, 16, 2, "a?bc"))


@pytest.mark.parametrize(
    ("count", "sizes"), [(3, 300), (600, 12)], ids=["of large glyphs", "of many glyphs"]
)
def test_a_full_cache_loses_no_text(poster, count, sizes):
    """The texture has 4 million texels and room for 4,096 glyphs. Each case passes one of those."""
    poster.add(MISAKI)
    kanji = [bytes([0xB0 + number // 94, 0xA1 + number % 94]) for number in range(count)]
    title = b"".join(kanji).decode("euc_jp")
    wanted = typeset(MISAKI, 16, 2, title) | typeset(MISAKI, 16, 2, title[0], middle=GOAL_MIDDLE)
    assert np.array_equal(poster.draw(title, title[0], sizes=sizes), wanted)


def test_a_glyph_larger_than_the_cache_takes_is_magnified(poster):
    poster.add(MISAKI)
    drawn = poster.draw("", "ロ", size=100)
    wanted = typeset(MISAKI, 800, 100, "ロ", middle=GOAL_MIDDLE)
    assert wanted.any()
    assert ((drawn > 127) != (wanted > 127)).mean() < 0.01


@pytest.mark.sweep
def test_a_collection_in_capitals_among_other_files(poster):
    folder = poster.fonts.with_name("Fonts")
    put(folder / "My Font[wght] 氷.TTC", as_collection(MISAKI.read_bytes()))
    put(folder / "._My Font.ttf", b"\0\5\x16\7")
    put(folder / "OFL.txt", "A licence.")
    assert np.array_equal(poster.draw("氷"), typeset(MISAKI, 16, 2, "氷"))
    assert poster.headless("check", poster.assets).returncode == 0


def flipped(font, tag):
    _, start, size = tables(font)[tag]
    at = start + size // 2
    return font[:at] + bytes([font[at] ^ 0x80]) + font[at + 1 :]


def renamed(font, tag):
    entry, _, _ = tables(font)[tag]
    return font[:entry] + b"none" + font[entry + 4 :]


def rewritten(font, tag, at, new):
    """As a faulty tool would save it, with the right checksum."""
    entry, start, size = tables(font)[tag]
    made = bytearray(font)
    made[start + at : start + at + len(new)] = new
    words = np.frombuffer(bytes(made[start : start + size]) + bytes(-size % 4), ">u4")
    struct.pack_into(">I", made, entry + 4, int(words.sum(dtype=np.uint64)) % 2**32)
    return bytes(made)


# The first glyph, with -1 contours and any box, has one part: itself.
OWN_PART = struct.pack(">h8xHHbb", -1, 2, 0, 0, 0)
# One map, for all of Unicode, with far more groups of characters than there are bytes.
ENDLESS_MAP = struct.pack(">4HIH10xI", 0, 1, 3, 10, 12, 12, 2**31)

BROKEN = {
    "empty": (lambda _: b"", "not a TrueType or OpenType font"),
    "a header": (lambda font: font[:20], "cut off"),
    "half": (lambda font: font[: len(font) // 2], "cut off"),
    "a collection": (lambda font: as_collection(font)[:18], "cut off"),
    "glyphs": (lambda font: flipped(font, b"glyf"), 'table "glyf" fails its checksum'),
    "offsets": (lambda font: flipped(font, b"loca"), 'table "loca" fails its checksum'),
    "far offset": (lambda font: rewritten(font, b"loca", 400, b"\x7f"), '"loca" makes no sense'),
    "a circle": (lambda font: rewritten(font, b"glyf", 0, OWN_PART), '"glyf" makes no sense'),
    "long map": (lambda font: rewritten(font, b"cmap", 0, ENDLESS_MAP), '"cmap" makes no sense'),
    "long list": (
        lambda _: rewritten(UNIFONT.read_bytes(), b"CFF ", 4, b"\0\1\4\0\0\0\1\x10"),
        '"CFF " makes no sense',
    ),
    "line ends": (lambda font: font.replace(b"\n", b"\r\n"), "damaged"),
    "no map": (lambda font: renamed(font, b"cmap"), 'no table "cmap"'),
    "no outlines": (lambda font: renamed(font, b"glyf"), "no outlines"),
    "woff": (lambda font: b"wOF2" + font, "a web font"),
    "a page": (lambda _: b"<!DOCTYPE html>", "a web page"),
}


@pytest.mark.parametrize("case", BROKEN)
def test_check_names_a_broken_font(poster, case):
    spoil, cause = BROKEN[case]
    font = put(poster.fonts / "bad.ttf", spoil(DEJAVU.read_bytes()))
    checked = poster.headless("check", poster.assets)
    assert checked.returncode == 2
    assert checked.stderr.startswith(f"{font}: ")
    assert cause in checked.stderr


def test_the_window_names_a_broken_font_after_a_sound_one(poster):
    poster.add(DEJAVU)
    font = put(poster.fonts / "later.ttf", flipped(DEJAVU.read_bytes(), b"loca"))
    shown = poster.shoot("--assets", poster.assets)
    assert shown.returncode == 2
    assert shown.stderr.startswith(f"{font}: this font is damaged")


def test_too_many_fonts_are_refused(poster):
    poster.fonts.mkdir()
    for number in range(17):
        (poster.fonts / f"{number}.ttf").symlink_to(DEJAVU)
    assert (
        "holds 17 fonts, and a game may have 16" in poster.shoot("--assets", poster.assets).stderr
    )


def test_a_font_changes_no_play_and_is_not_packed(poster):
    poster.write("Лёд")
    play = (poster.replay, "--assets", poster.assets)
    assert poster.headless("bless", *play).returncode == 0
    poster.add(MISAKI)
    verified = poster.headless("verify", *play)
    assert (verified.stdout, verified.stderr) == ("1 passed, 0 failed\n", "")
    packed = poster.folder / "packed.replay"
    assert poster.headless("pack", *play, "-o", packed).returncode == 0
    assert carried_by(packed) == ["assets/poster/levels/words.json"]


@pytest.mark.sweep
def test_a_font_that_a_replay_carries_is_never_used(poster):
    plain = poster.draw("Words", "Read them.")
    carried = base64.b64encode(MISAKI.read_bytes()).decode()
    write_replay(poster.replay, f"game poster\nfile assets/poster/fonts/a.ttf {carried}\n1 -\n")
    assert poster.shoot().returncode == 0
    green = np.asarray(Image.open(poster.folder / "shot.png").convert("RGB"))[..., 1]
    assert np.array_equal(green > 127, plain > 127)


def test_watch_takes_a_font_that_is_added_and_then_replaced(poster, build, desk):
    def shows(font, em, size):
        wanted = typeset(font, em, size, "氷の上", middle=GOAL_MIDDLE)[120:220] > 127
        return lambda: np.array_equal(desk.display.picture()[120:220, :, 1] > 127, wanted)

    # At this size, a pixel of Misaki is 10 of the screen's, and one of Unifont 7.
    poster.write("", "氷の上", size=10)
    desk.executable = build / "bin/poster"
    desk.add_display(640, 480)
    program = desk.open("--assets", poster.assets, "--watch")
    program.resize(640, 480)
    for font, em in ((MISAKI, 80), (UNIFONT, 112)):
        put(poster.fonts / "a.ttf", font.read_bytes())
        program.wait_for(shows(font, em, 10), font.name)
