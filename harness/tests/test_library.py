"""libreprise, as a linker and another language see it."""

import re
import subprocess

from support import ROOT

HEADER = ROOT / "platform/embed/include/reprise/play.h"


def test_it_exports_the_header_and_nothing_else(build):
    command = ["nm", "--dynamic", "--defined-only", build / "lib/libreprise.so"]
    listed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    declared = re.findall(r"^REPRISE_API [^(]*?(\w+)\(", HEADER.read_text(), re.MULTILINE)
    assert "reprise_step" in declared
    assert {line.split()[-1] for line in listed.splitlines()} == set(declared)


def test_the_header_is_cpp_with_c_linkage():
    source = f'#include "{HEADER}"\nextern "C" int32_t reprise_tick(const reprise_play *);\n'
    command = [
        "clang",
        "-xc++",
        "-std=c++11",
        "-Wall",
        "-Wpedantic",
        "-Werror",
        "-fsyntax-only",
        "-",
    ]
    subprocess.run(command, input=source, text=True, check=True)
