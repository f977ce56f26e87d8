"""The machines that can be built for: each one's compiler, and what must be installed for it."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from .tools import KitError, cache_folder

MINGW = "x86_64-w64-mingw32"
SYSTEM_HEADERS = Path("/usr/include")

# Each maps a Debian package to a program or a header that shows it to be there, on any system.
Needs = dict[str, str]
EVERY_BUILD: Needs = {
    "cmake": "cmake",
    "make": "make",
    "pkg-config": "pkg-config",
    "libxxhash-dev": "xxhash.h",
    "libstb-dev": "stb/stb_image.h",
    "libcglm-dev": "cglm/struct.h",
} | ({"dpkg-dev": "dpkg-source"} if shutil.which("apt-get") else {})
NATIVE_HARNESS: Needs = {
    "gcc": "cc",
    "libjansson-dev": "jansson.h",
    "libexpat1-dev": "expat.h",
    "zlib1g-dev": "zlib.h",
    "libzstd-dev": "zstd.h",
}
# SDL leaves out in silence a driver whose headers it does not find.
LINUX_DRIVERS: Needs = {
    "libx11-dev": "X11/Xlib.h",
    "libxext-dev": "X11/extensions/Xext.h",
    "libxcursor-dev": "X11/Xcursor/Xcursor.h",
    "libxfixes-dev": "X11/extensions/Xfixes.h",
    "libxi-dev": "X11/extensions/XInput2.h",
    "libxrandr-dev": "X11/extensions/Xrandr.h",
    "libwayland-dev": "wayland-client.h",
    "libxkbcommon-dev": "xkbcommon/xkbcommon.h",
    "libdecor-0-dev": "libdecor-0/libdecor.h",
    "libgl-dev": "GL/glx.h",
    "libegl-dev": "EGL/egl.h",
    "libasound2-dev": "alsa/asoundlib.h",
    "libpulse-dev": "pulse/pulseaudio.h",
    "libudev-dev": "libudev.h",
}

# These are meant for programs that stay on this machine, as -march=native is.
LOCAL_SETTINGS = ("CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "CMAKE_TOOLCHAIN_FILE")


@dataclass(frozen=True)
class Target:
    name: str
    compiler: str
    archiver: str
    needs: Needs
    cmake_flags: tuple[str, ...] = ()
    cmake: tuple[str, ...] = ("cmake",)

    @property
    def folder(self) -> Path:
        return cache_folder() / self.name

    @property
    def prefix(self) -> Path:
        """Where its third-party libraries are."""
        return self.folder / "libraries"

    def variables(self) -> dict[str, str]:
        variables = {key: value for key, value in os.environ.items() if key not in LOCAL_SETTINGS}
        # Debian's Emscripten finds neither its Node modules nor its Python where there are others.
        if Path(shutil.which(self.compiler) or "").resolve().is_relative_to("/usr/share"):
            variables |= {"NODE_PATH": "/usr/share/nodejs", "EMSDK_PYTHON": "/usr/bin/python3"}
        return variables


WEB = Target("web", "emcc", "emar", {"emscripten": "emcc"}, cmake=("emcmake", "cmake"))
WINDOWS = Target(
    "windows",
    f"{MINGW}-gcc",
    f"{MINGW}-ar",
    {"gcc-mingw-w64-x86-64-win32": f"{MINGW}-gcc", "python3-glad": "glad"},
    (
        "-DCMAKE_SYSTEM_NAME=Windows",
        f"-DCMAKE_C_COMPILER={MINGW}-gcc",
        f"-DCMAKE_RC_COMPILER={MINGW}-windres",
        "-DCMAKE_EXE_LINKER_FLAGS=-static -s",
    ),
)
LINUX = Target(
    "linux",
    "cc",
    "ar",
    {"gcc": "cc", "g++": "c++", "binutils": "objdump", "python3-glad": "glad"} | LINUX_DRIVERS,
    ("-DCMAKE_EXE_LINKER_FLAGS=-static-libgcc -s",),
)


def other_linux(processor: str) -> Target:
    """For the harness alone."""
    triple = f"{processor}-linux-gnu"
    flags = (
        "-DCMAKE_SYSTEM_NAME=Linux",
        f"-DCMAKE_C_COMPILER={triple}-gcc",
        "-DCMAKE_EXE_LINKER_FLAGS=-static",
    )
    needs = {f"gcc-{triple}": f"{triple}-gcc"}
    return Target(processor, f"{triple}-gcc", f"{triple}-ar", needs, flags)


def require(needs: Needs) -> None:
    missing = {
        package: sign
        for package, sign in needs.items()
        if not ((SYSTEM_HEADERS / sign).exists() if sign.endswith(".h") else shutil.which(sign))
    }
    if missing:
        raise KitError(
            f"This machine lacks {', '.join(missing.values())}. On Debian or Ubuntu, run:\n"
            f"  sudo apt-get install {' '.join(missing)}"
        )
