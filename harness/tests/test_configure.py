"""A tool or library that is too old is named when CMake configures, and not by a failed build."""

import subprocess

import pytest
from support import ROOT

# A stand-in, with the option that only glad 1 has.
GLAD_1 = "#!/bin/sh\necho 'usage: glad [-h] [--profile P] --out-path OUT --generator {c,d,nim}'\n"


@pytest.fixture(scope="module")
def configure(tmp_path_factory):
    folder = tmp_path_factory.mktemp("configured")

    def run(*flags):
        fresh = ["-UXXHASH_INCLUDE_DIR", "-UCGLM_INCLUDE_DIR", "-DREPRISE_TESTS=OFF"]
        command = ["cmake", "-S", ROOT, "-B", folder, *fresh, *flags]
        result = subprocess.run(command, capture_output=True, text=True, timeout=300)
        return result.returncode, " ".join(result.stderr.split())

    return run


def test_glad_1_is_refused_and_then_forgotten(configure, tmp_path):
    glad = tmp_path / "glad"
    glad.write_text(GLAD_1)
    glad.chmod(0o755)
    status, errors = configure(f"-DGLAD_PROGRAM={glad}")
    assert status == 1
    assert f'needs glad 2, and {glad} is glad 1. Run "pip install glad2"' in errors
    assert configure() == (0, "")


@pytest.mark.parametrize(
    ("name", "header", "last_macro", "found", "least"),
    [
        ("xxHash", "xxhash.h", "XXH_VERSION_RELEASE", "0.7.4", "0.8.0"),
        ("cglm", "cglm/version.h", "CGLM_VERSION_PATCH", "0.7.9", "0.8.4"),
    ],
)
def test_an_old_header_is_refused(configure, tmp_path, name, header, last_macro, found, least):
    start, last = last_macro.rsplit("_", 1)
    parts = zip(("MAJOR", "MINOR", last), found.split("."), strict=True)
    (tmp_path / header).parent.mkdir(exist_ok=True)
    (tmp_path / header).write_text("".join(f"#define {start}_{a}  {b}\n" for a, b in parts))
    status, errors = configure(f"-D{name.upper()}_INCLUDE_DIR={tmp_path}")
    assert status == 1
    assert f"Reprise needs {name} {least} or later, and found {found}." in errors
