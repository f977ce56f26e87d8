"""The build of a game's rules fails on a float or a writable global, and names the place."""

import re
import shutil
import subprocess

import pytest
from support import ROOT

# Each compiler, with its family and its nm.
COMPILERS = {
    "gcc": ("GNU", "nm"),
    "clang": ("Clang", "nm"),
    "aarch64-linux-gnu-gcc": ("GNU", "aarch64-linux-gnu-nm"),
    "x86_64-w64-mingw32-gcc": ("GNU", "x86_64-w64-mingw32-nm"),
    "emcc": ("Clang", "nm"),
}

PURE = """#include <reprise/reprise.h>
#include <stdarg.h>
#include <string.h>
typedef struct big { int32_t words[40]; } big;
static const char *const names[] = {"a float, or", "double "};
const rp_scene *const scenes = (const rp_scene[]){{.name = "play"}, {0}};
static inline float never_called(float a) { return a * 2; }
const char *name(int at) { return names[at]; }
rp_fixed half(rp_fixed a) { return rp_mul(a, RP_FIXED(0.5)) - RP_FIXED(-0.1) + (int)(1.5F * 7); }
rp_angle turn(void) { return rp_degrees(RP_FIXED(22.5)); }
void copy(big *a, const big *b, rp_vec3 *c) { *a = *b; c[0] = c[1]; memset(c + 2, 0, 32); }
int first(int n, ...) { va_list l; va_start(l, n); n = va_arg(l, int); va_end(l); return n; }
const char *quoted(void) { return QUOTED; }
"""

# A comment gives what is to be said of its line.
IMPURE = """#include <reprise/reprise.h>
#include "helper.h"
typedef double real;
double sqrt(double);
int scale(int a) { return (int)(a * 0.3); } // float
rp_fixed macro(int a) { return RP_FIXED(a * 0.5); } // float
int whole(int a) { return a * 3 / 10; }
void add(float *a) { a[0] += a[1]; } // float
int less(const real *a) { return a[0] < a[1]; } // float
int root(int a) { return (int)sqrt(a); } // float
int optimized_away(void) { double a = 2; return (int)(a * 3); } // float
int wide(long double *a) { return (int)*a; } // float
int by_header(int a) { return third(a); }
int total = 1; // total
static int zero; // zero
int count(void) {
    static int calls; // calls
    return calls++ + zero++;
}
"""


def compile_rules(compiler, folder, text, *flags):
    if not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")
    family, nm = COMPILERS[compiler]
    folder.mkdir()
    (folder / "helper.h").write_text("\nstatic inline int third(int a) { return a / 3.0F; }\n")
    (folder / "rules.c").write_text(text)
    check = ["cmake", f"-DID={family}", f"-DNM={nm}", "-DLAUNCHERS=1", "-P"]
    check += [ROOT / "cmake/CheckRules.cmake", "--", "env", compiler, "-I", ROOT / "sim/include"]
    check += [*flags, '-DQUOTED="a;b"', "-o", "rules.o", "-c", folder / "rules.c"]
    return subprocess.run(check, cwd=folder, capture_output=True, text=True, check=False)


CASES = [(name, ["-O2"]) for name in COMPILERS] + [
    (name, flags)
    for name in ("gcc", "clang")
    for flags in (["-O0", "--coverage"], ["-O3", "-flto", "-fPIC", "-fsanitize=undefined"])
]
each_build = pytest.mark.parametrize(
    ("compiler", "flags"), CASES, ids=[name + flags[0] for name, flags in CASES]
)


@each_build
def test_folded_constants_and_integers_pass(tmp_path, compiler, flags):
    result = compile_rules(compiler, tmp_path / "my game", PURE, *flags)
    assert result.returncode == 0, result.stderr
    assert [path.name for path in (tmp_path / "my game").glob("*.o*")] == ["rules.o"]


@each_build
def test_each_float_and_global_is_named_with_its_line(tmp_path, compiler, flags):
    folder = tmp_path / "mon jeu d'été"
    result = compile_rules(compiler, folder, IMPURE, *flags)
    expected = {f"{folder}/helper.h:2: error: floating point in the rules"}
    for number, line in enumerate(IMPURE.splitlines(), 1):
        for word in re.findall(r"// (\w+)", line):
            cause = "floating point" if word == "float" else f"'{word}' is a writable global"
            expected.add(f"{folder}/rules.c:{number}: error: {cause} in the rules")
    assert result.returncode == 1
    assert {line for line in result.stderr.splitlines() if ": error: " in line} == expected
    assert not list(folder.glob("*.o*"))


def test_a_mistake_in_the_c_is_the_compilers_to_tell(tmp_path):
    result = compile_rules("gcc", tmp_path / "game", "\nint f(void) { return nothing; }\n")
    assert result.returncode == 1
    assert result.stderr.count("rules.c:2:22: error:") == 1
