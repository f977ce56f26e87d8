# shellcheck shell=bash disable=SC2034
# Cross builds for Windows. Source common.sh and sources.sh first.

mingw=x86_64-w64-mingw32
windows_packages=(
    gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 make cmake pkg-config python3-glad
    libxxhash-dev libstb-dev libcglm-dev "${source_packages[@]}"
)

# prepare_windows SOURCES PREFIX builds what the harness needs, and sets `windows_flags` for CMake.
prepare_windows() {
    windows_flags=(
        -DCMAKE_SYSTEM_NAME=Windows "-DCMAKE_C_COMPILER=$mingw-gcc" "-DCMAKE_RC_COMPILER=$mingw-windres"
        "-DCMAKE_PREFIX_PATH=$2" -DCMAKE_EXE_LINKER_FLAGS=-static
    )
    link_header_libraries "$2" && build_core_libraries "$1" "$2" "$mingw-ar" "$mingw-gcc"
}

# run_in_wine FOLDER PROGRAM ARGUMENT... keeps Wine's own files in FOLDER.
run_in_wine() {
    LC_ALL=C.UTF-8 WINEPREFIX=$1/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine "${@:2}"
}

# windows_library SOURCES PREFIX PACKAGE CMAKE_FLAG...
windows_library() {
    [[ ! -f $2/$3.built || $(<"$2/$3.built") != "${*:4}" ]] || return 0
    fetch_source "$3" "$1"
    echo "Compiling $3"
    quietly cmake -S "$1/$3" -B "$1/$3-windows" "${windows_flags[@]}" "-DCMAKE_CXX_COMPILER=$mingw-g++" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$2" "${@:4}"
    quietly cmake --build "$1/$3-windows" --target install --parallel "$(core_count)"
    echo "${*:4}" >"$2/$3.built"
}

# build_for_windows SOURCE BUILD [CMAKE_FLAG...] makes BUILD/reprise, a folder to copy. Both paths are absolute.
build_for_windows() {
    local sources=$2/sources prefix=$2/libraries
    prepare_windows "$sources" "$prefix"
    windows_library "$sources" "$prefix" libsdl2 -DSDL_STATIC=OFF -DSDL_TEST=OFF -DSDL_{OPENGLES,VULKAN,RENDER}=OFF \
        -DSDL_HIDAPI=ON
    windows_library "$sources" "$prefix" libsdl2-mixer -DSDL2MIXER_{SAMPLES,VENDORED,FLAC_LIBFLAC,MOD,MIDI,OPUS}=OFF \
        -DSDL2MIXER_{FLAC,MP3}=ON
    echo "Building into ${2#"$1"/}/reprise/"
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig quietly cmake -S "$1" -B "$2/program" "${windows_flags[@]}" \
        -DREPRISE_TESTS=OFF "${@:3}"
    quietly cmake --build "$2/program" --target reprise reprise-headless --parallel "$(core_count)"
    rm -rf "$2/reprise"
    mkdir -p "$2"/reprise/{bin,share/reprise}
    cp "$2"/program/bin/reprise{,-headless}.exe "$prefix"/bin/SDL2{,_mixer}.dll "$2/reprise/bin/"
    cp -r "$1"/{assets,replays,golden} "$2/reprise/share/reprise/"
    rm -r "$2/reprise/share/reprise/assets/tools"
    (cd "$1" && cp -r --parents assets/tools/{footage,art/kit} "$2/reprise/share/reprise/")
    cp "$1/assets/tools/make_fighter.py" "$2/reprise/bin/reprise-make-fighter.py"
}
