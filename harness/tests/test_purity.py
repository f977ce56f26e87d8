"""A step allocates nothing, does no I/O, reads no clock, and has no float or writable global.

The two libraries hold all that a step can reach. Each check is also shown to catch a planted fault.
"""

import json
import re
import shlex
import shutil
import sys

import purity
import pytest
from support import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the checks read ELF objects")
needs_clang = pytest.mark.skipif(not shutil.which("clang"), reason="clang is not installed")

FLOAT_CODE = [
    "int f(int a) { return (int)(a * 0.3); }",
    "void f(float *a) { a[0] += a[1]; }",
    "int f(const double *a) { return a[0] < a[1]; }",
    "void f(float *a, int b) { *a = (float)b; }",
    "void f(float *restrict a, float *restrict b) { for (int i = 0; i < 64; i++) a[i] *= b[i]; }",
]


@pytest.fixture(scope="module")
def libraries(build):
    files = [build / "sim/libreprise_step.a", build / "sim/libreprise_games.a"]
    assert {"rp_step", "pong_game", "asteroids_game"} <= purity.symbols(files, "--defined-only")
    if purity.is_instrumented(files):
        pytest.skip("instrumented objects have calls and globals that are not the project's")
    return files


@pytest.fixture
def plant(tmp_path):
    def compile_object(code, *flags):
        source, target = tmp_path / "planted.c", tmp_path / "planted.o"
        source.write_text(code + "\n")
        purity.output_of("cc", "-O3", *flags, "-c", source, "-o", target)
        return target

    return compile_object


def skip_unknown_processor(file):
    if purity.processor_of(file) is None:
        pytest.skip("the float instructions of this processor are not listed")


def test_no_outside_symbols(libraries):
    assert purity.outside_symbols(libraries) == []


def test_no_writable_data(libraries):
    assert purity.writable_data(libraries) == []


def test_no_float_instructions(libraries):
    skip_unknown_processor(libraries[0])
    assert purity.float_instructions(libraries) == []


@needs_clang
def test_no_floats_in_the_source(build, libraries, tmp_path):
    entries = json.loads((build / "compile_commands.json").read_text())
    entries = [each for each in entries if re.search(r"reprise_(step|games)\.dir", each["command"])]
    assert len(entries) == sum(len(purity.output_of("ar", "t", file).split()) for file in libraries)
    for entry in entries:
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags = [word for word in words if word.startswith(("-I", "-isystem", "-D", "-std="))]
        assert purity.soft_float_calls(entry["file"], flags, tmp_path) == [], entry["file"]


@pytest.mark.parametrize(
    ("code", "symbol"),
    [
        ("#include <stdlib.h>\nvoid *f(void) { return malloc(8); }", "malloc"),
        ('#include <stdio.h>\nvoid f(void) { puts("x"); }', "puts"),
        ("#include <time.h>\nlong f(void) { return clock(); }", "clock"),
        ("#include <stdlib.h>\nint f(void) { return rand(); }", "rand"),
        ("void rp_allocate(void);\nvoid f(void) { rp_allocate(); }", "rp_allocate"),
        ("extern int counter;\nint f(void) { return counter++; }", "counter"),
    ],
)
def test_a_planted_outside_symbol(libraries, plant, code, symbol):
    assert purity.outside_symbols([*libraries, plant(code)]) == [symbol]


@pytest.mark.parametrize(
    ("code", "flags", "fault"),
    [
        ("int counter = 1;", [], ".data"),
        ("int f(void) { static int calls; return calls++; }", [], ".bss"),
        ("int counter = 1;", ["-fdata-sections"], ".data.counter"),
        ('const char *names[] = {"a"};', ["-fPIC"], ".data"),
        ("_Thread_local int counter;", [], ".tbss"),
        ("_Thread_local int counter = 1;", [], ".tdata"),
        ("int counter;", ["-fcommon"], "counter"),
    ],
)
def test_planted_writable_data(plant, code, flags, fault):
    (found,) = purity.writable_data([plant(code, *flags)])
    assert fault in found


def test_a_constant_table_of_pointers_is_not_writable(plant):
    assert purity.writable_data([plant('const char *const names[] = {"a"};', "-fPIC")]) == []


@pytest.mark.parametrize("code", FLOAT_CODE)
def test_a_planted_float_instruction(plant, code):
    planted = plant(code)
    skip_unknown_processor(planted)
    assert purity.float_instructions([planted])


@needs_clang
@pytest.mark.parametrize(
    "code", [*FLOAT_CODE, "int f(void) { double a = 2; return (int)(a * 3); }"]
)
def test_a_planted_float_in_the_source(tmp_path, code):
    source = tmp_path / "planted.c"
    source.write_text(code + "\n")
    assert purity.soft_float_calls(source, [], tmp_path)


def test_no_vec3_is_initialized_by_its_shorter_member():
    # C leaves the rest of the union unspecified, and some builds do not zero it.
    short = re.compile(r"[{,]\s*(\.\w+)*\.xy\s*=")
    assert short.search("(rp_attach){actor, {.xy = reach}, heading}")
    assert [path for path in (ROOT / "sim").rglob("*.[ch]") if short.search(path.read_text())] == []
