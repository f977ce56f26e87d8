# shellcheck shell=bash disable=SC2034
# The site for browsers. Source common.sh and sources.sh first.

web_packages=(
    emscripten make cmake pkg-config python3 libxxhash-dev libstb-dev libcglm-dev
    "${source_packages[@]}"
)
browser_packages=(
    chromium chromium-driver firefox-esr xvfb python3-selenium python3-pytest python3-pil ffmpeg
)

# Debian's Emscripten finds neither its Node modules nor its Python where others are installed too.
prepare_emscripten() {
    if ! command -v emcc >/dev/null; then
        echo "The site is built with Emscripten, and there is no emcc on the PATH." >&2
        return 2
    fi
    if [[ $(readlink -f "$(command -v emcc)") == /usr/* ]]; then
        export NODE_PATH=/usr/share/nodejs EMSDK_PYTHON=/usr/bin/python3
    fi
}

# emscripten_library PREFIX NAME FLAG... compiles the files that standard input names, whose base
# names must differ, into PREFIX/lib/libNAME.a, and describes that to pkg-config.
emscripten_library() {
    local prefix=$1 name=$2 objects
    echo "Compiling $name"
    objects=$(mktemp -d "$prefix/objects.XXXXXX")
    (cd "$objects" && quietly xargs -d '\n' -n 16 -P "$(core_count)" emcc -O2 -w "${@:3}" -c) || return
    quietly emar rcs "$prefix/lib/lib$name.a" "$objects"/*.o || return
    rm -r "$objects"
    cat >"$prefix/lib/pkgconfig/$name.pc" <<END
Name: $name
Description: Built for the browser
Version: 0
Cflags: -I$prefix/include/$name
Libs: -L$prefix/lib -l$name
END
}

# Debian's Emscripten has no ports, and SDL's own CMake takes ten minutes to probe it.
build_sdl() {
    local source=$1/libsdl2 prefix=$2 folder
    [[ ! -f $prefix/lib/pkgconfig/SDL2.pc ]] || return 0
    fetch_source libsdl2 "$1"
    mkdir -p "$prefix/lib/cmake/SDL2"
    ln -sfn "$source/include" "$prefix/include/SDL2"
    cat >"$prefix/lib/cmake/SDL2/SDL2Config.cmake" <<'END'
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET GLOBAL SDL2)
add_library(SDL2::SDL2 ALIAS PkgConfig::sdl2)
END
    echo 'set(PACKAGE_VERSION_COMPATIBLE TRUE)' >"$prefix/lib/cmake/SDL2/SDL2ConfigVersion.cmake"
    for folder in . atomic audio audio/{disk,dummy} cpuinfo events file haptic haptic/dummy \
        joystick libm loadso/dlopen locale misc power render render/{opengles2,software} sensor \
        sensor/dummy stdlib thread thread/generic timer timer/unix video video/{dummy,yuv2rgb} \
        {audio,filesystem,joystick,locale,misc,power,video}/emscripten; do
        printf '%s\n' "$source/src/$folder"/*.c
    done | emscripten_library "$prefix" SDL2 -I"$source/include"
}

build_sdl_mixer() {
    local source=$1/libsdl2-mixer prefix=$2
    ! grep -qs Mix_MusicInterface_DRMP3 "$prefix/lib/libSDL2_mixer.a" || return 0
    fetch_source libsdl2-mixer "$1"
    ln -sfn "$source/include" "$prefix/include/SDL2_mixer"
    printf '%s\n' "$source"/src/*.c "$source"/src/codecs/{load_*,mp3utils,music_{wav,ogg_stb,drmp3,drflac}}.c |
        emscripten_library "$prefix" SDL2_mixer -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB \
            -DMUSIC_MP3_DRMP3 -DMUSIC_FLAC_DRFLAC -I"$source"/{include,src,src/codecs} -I"$prefix/include/SDL2"
}

# build_site SOURCE BUILD [CMAKE_FLAG...] makes BUILD/site. Both paths are absolute.
build_site() {
    local sources=$2/sources prefix=$2/libraries
    prepare_emscripten
    link_header_libraries "$prefix"
    build_core_libraries "$sources" "$prefix" emar emcc
    build_sdl "$sources" "$prefix"
    build_sdl_mixer "$sources" "$prefix"
    echo "Building into ${2#"$1"/}/site/"
    quietly env EM_PKG_CONFIG_PATH="$prefix/lib/pkgconfig" PKG_CONFIG_PATH="$prefix/lib/pkgconfig" \
        emcmake cmake -S "$1" -B "$2/program" -DREPRISE_TESTS=OFF -DREPRISE_SITE="$2/site" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_C_COMPILER_LAUNCHER= "${@:3}"
    quietly cmake --build "$2/program" --target site --parallel "$(core_count)"
}
