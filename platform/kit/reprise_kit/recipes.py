"""Which files of each third-party library are compiled, and how.

Their own build scripts mostly probe the system, which takes minutes under a cross compiler.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from .targets import LINUX, WEB, WINDOWS, Target


@dataclass(frozen=True)
class Recipe:
    version: str
    headers: list[Path]
    files: list[Path] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    written_headers: dict[str, str] = field(default_factory=dict)
    links: str = ""
    requires: str = ""
    cmake_flags: list[str] = field(default_factory=list)  # if any, its own CMake compiles it


def files_in(source: Path, patterns: str) -> list[Path]:
    return [path for pattern in patterns.split() for path in sorted(source.glob(pattern))]


def defines(names: str) -> list[str]:
    return [f"-D{name}" for name in names.split()]


def version_in(header: Path, macros: str) -> str:
    """The values of the macros that match, joined by dots."""
    text = header.read_text(errors="replace")
    return ".".join(re.findall(rf'(?m)^# *define +(?:{macros})\s+"?([\d.]+)', text))


def jansson(source: Path, target: Target) -> Recipe:
    """These answers hold for any C99 library, and leave out the locale, which is never set."""
    config = (source / "src/jansson_config.h.in").read_text().replace("@json_inline@", "inline")
    config = re.sub("@json_have_(long_long|atomic_builtins)@", "1", config)
    return Recipe(
        version_in(source / "src/jansson.h", "JANSSON_VERSION"),
        [source / "src/jansson.h"],
        files_in(source, "src/*.c"),
        ["-O2", *defines("HAVE_STDINT_H HAVE_UNISTD_H HAVE_ATOMIC_BUILTINS")],
        {
            "jansson_config.h": re.sub("@json_have_[a-z_]*@", "0", config),
            "jansson_private_config.h": "",
        },
    )


def expat(source: Path, target: Target) -> Recipe:
    """It salts its hash tables from the system: by rand_s on Windows, or else /dev/urandom."""
    settings = ["XML_STATIC 1", "XML_GE 1", "XML_DTD 1", "XML_CONTEXT_BYTES 1024"]
    settings += ["BYTEORDER __BYTE_ORDER__"] + ([] if target is WINDOWS else ["XML_DEV_URANDOM 1"])
    folder = source / "expat/lib"
    return Recipe(
        version_in(folder / "expat.h", r"XML_M\w+_VERSION"),
        files_in(folder, "expat.h expat_external.h"),
        files_in(folder, "xmlparse.c xmlrole.c xmltok.c"),
        ["-O1"],
        {"expat_config.h": "".join(f"#define {setting}\n" for setting in settings)},
    )


def zlib(source: Path, target: Target) -> Recipe:
    return Recipe(
        version_in(source / "zlib.h", "ZLIB_VERSION"),
        files_in(source, "zlib.h zconf.h"),
        files_in(source, "adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c"),
        ["-O1"],
    )


def zstd(source: Path, target: Target) -> Recipe:
    common = "entropy_common.c error_private.c fse_decompress.c xxhash.c zstd_common.c"
    small = """ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE ZSTD_TRACE=0 ZSTD_NO_INTRINSICS
        HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT"""
    return Recipe(
        version_in(source / "lib/zstd.h", "ZSTD_VERSION_(?:MAJOR|MINOR|RELEASE)"),
        files_in(source, "lib/zstd.h lib/zstd_errors.h"),
        files_in(source, "lib/decompress/*.c") + files_in(source / "lib/common", common),
        ["-O1", *defines(small)],
    )


# The games draw by OpenGL alone, so SDL's renderers and blitters are left out.
LEAN_SDL = defines("SDL_LEAN_AND_MEAN=1 SDL_DISABLE_IMMINTRIN_H")
SDL_FOLDERS = """. atomic audio audio/disk audio/dummy cpuinfo events file haptic joystick libm
    locale misc power render sensor stdlib thread timer video video/dummy"""
SDL_WEB_FOLDERS = """*/emscripten haptic/dummy loadso/dlopen render/opengles2 render/software
    sensor/dummy thread/generic timer/unix"""
SDL_WINDOWS_FOLDERS = """audio/directsound audio/wasapi audio/winmm core/windows dynapi
    filesystem/windows haptic/windows hidapi joystick/hidapi joystick/virtual joystick/windows
    loadso/windows locale/windows misc/windows power/windows render/direct3d* sensor/windows
    thread/windows timer/windows video/windows"""
SDL_WINDOWS_SETTINGS = """HAVE_LIBC=1 SDL_RENDER_DISABLED=1 SDL_VIDEO_RENDER_D3D=0
    SDL_VIDEO_RENDER_D3D11=0 SDL_VIDEO_RENDER_D3D12=0 SDL_VIDEO_RENDER_OGL=0
    SDL_VIDEO_RENDER_OGL_ES2=0 SDL_VIDEO_OPENGL_ES2=0 SDL_VIDEO_OPENGL_EGL=0"""
SDL_WINDOWS_LINKS = "user32 gdi32 winmm imm32 ole32 oleaut32 version uuid advapi32 setupapi shell32"
SDL_LINUX_OMITS = """SHARED TEST RENDER VULKAN KMSDRM RPI VIVANTE OSS JACK ESD ARTS NAS SNDIO
    LIBSAMPLERATE HIDAPI_LIBUSB WAYLAND_QT_TOUCH MMX 3DNOW CCACHE"""


def sdl(source: Path, target: Target) -> Recipe:
    """SDL comes configured for the web and for Windows. On Linux it must look for the drivers'
    libraries, which it then loads only where a player has them."""
    version = version_in(source / "include/SDL_version.h", r"SDL_M\w+_VERSION|SDL_PATCHLEVEL")
    headers = files_in(source, "include/*.h")
    if target is LINUX:
        omitted = [f"-DSDL_{part}=OFF" for part in SDL_LINUX_OMITS.split()]
        links = "-lm -ldl -pthread"
        return Recipe(version, [], [], ["-O1", *LEAN_SDL], links=links, cmake_flags=omitted)
    folders = f"{SDL_FOLDERS} {SDL_WEB_FOLDERS if target is WEB else SDL_WINDOWS_FOLDERS}"
    files = files_in(source / "src", " ".join(f"{folder}/*.c" for folder in folders.split()))
    if target is WEB:
        return Recipe(version, headers, files, ["-O2", *LEAN_SDL])
    files.append(source / "src/thread/generic/SDL_syscond.c")
    flags = ["-O1", *LEAN_SDL, *defines(SDL_WINDOWS_SETTINGS)]
    links = " ".join(f"-l{name}" for name in SDL_WINDOWS_LINKS.split())
    # It supposes a header that MinGW-w64 10 lacks. XInput and HIDAPI serve the same pads.
    config = (source / "include/SDL_config_windows.h").read_text()
    config = config.replace("#define HAVE_WINDOWS_GAMING_INPUT_H 1", "")
    # Half the time to compile a file goes on vector intrinsics that none uses.
    config += "#define _X86INTRIN_H_INCLUDED\n"
    return Recipe(version, headers, files, flags, {"SDL_config_windows.h": config}, links)


def sdl_mixer(source: Path, target: Target) -> Recipe:
    """With the decoders that it carries, so that it needs no other library."""
    codecs = "load_*.c mp3utils.c music_wav.c music_ogg_stb.c music_drmp3.c music_drflac.c"
    formats = "MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_MP3_DRMP3 MUSIC_FLAC_DRFLAC"
    return Recipe(
        version_in(source / "include/SDL_mixer.h", r"SDL_MIXER_(?:M\w+_VERSION|PATCHLEVEL)"),
        [source / "include/SDL_mixer.h"],
        files_in(source, "src/*.c") + files_in(source / "src/codecs", codecs),
        ["-O2", *LEAN_SDL, *defines(formats), "-Isrc", "-Isrc/codecs"],
        requires="SDL2",
    )


@dataclass(frozen=True)
class Library:
    name: str  # to pkg-config
    package: str  # of its source
    recipe: Callable[[Path, Target], Recipe]


CORE_LIBRARIES = (
    Library("jansson", "jansson", jansson),
    Library("expat", "expat", expat),
    Library("zlib", "zlib", zlib),
    Library("libzstd", "libzstd", zstd),
)
WINDOW_LIBRARIES = (
    Library("SDL2", "libsdl2", sdl),
    Library("SDL2_mixer", "libsdl2-mixer", sdl_mixer),
)
