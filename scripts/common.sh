# shellcheck shell=bash disable=SC2034
# What ./run and .ci/run share: the system packages, cross builds, and how the suites are run.

build_packages=(
    gcc libc6-dev make cmake pkg-config python3-glad
    libsdl2-dev libsdl2-mixer-dev libxxhash-dev libjansson-dev libstb-dev libcglm-dev
    libexpat1-dev zlib1g-dev libzstd-dev
    libgl1 libglx-mesa0 libegl1 libegl-mesa0 libgl1-mesa-dri
)
# The test of purity reads objects with binutils, and compiles with clang to find floats.
test_packages=(
    ffmpeg vorbis-tools check python3-pytest python3-pytest-xdist python3-pil python3-numpy
    binutils clang xvfb xauth xdotool x11-xkb-utils locales time
    fonts-dejavu-core fonts-misaki fonts-unifont
)
# CPack needs the first for a .deb, FetchContent needs git, and libreprise is tried from C++.
packaging_packages=(dpkg-dev git g++)
browser_packages=(
    chromium chromium-driver firefox-esr xvfb python3-selenium python3-pytest python3-pil ffmpeg
)
kit=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../platform/kit

core_count() {
    getconf _NPROCESSORS_ONLN
}

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

name_requirements() {
    cat >&2 <<'END'
Packages are installed automatically only on Debian and Ubuntu. Here, install these yourself:
  to build: a C17 compiler (gcc or clang), make, CMake 3.21, pkg-config, glad 2 (pip install glad2),
            and the development files of SDL2, SDL2_mixer, Jansson, Expat, zlib, zstd, xxHash, stb
            and cglm (docs/platforms.md has their oldest versions)
  to test:  Check, pytest, pytest-xdist, Pillow, numpy, ffmpeg, oggenc,
            binutils, clang, Xvfb, xdotool, setxkbmap, Mesa,
            GNU time, and the sources of the C library's locales
END
}

# Installs those of the named Debian packages that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if ! command -v cmake >/dev/null || ! command -v glad >/dev/null ||
            ! pkg-config --exists sdl2 SDL2_mixer jansson expat zlib libzstd 2>/dev/null; then
            name_requirements
            exit 2
        fi
        trap '(($? == 0)) || name_requirements' EXIT
        return
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "This needs root, and there is no sudo. As root: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    # One unreachable source need not stop the rest.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# cross_build ACTION TARGET [FOLDER]: see platform/kit/reprise_kit/collection.py.
cross_build() {
    PYTHONPATH=$kit python3 -m reprise_kit.collection "$@"
}

# packages_for TARGET... prints the packages that the kit needs for those.
packages_for() {
    local target
    for target in "$@"; do
        cross_build packages "$target"
    done
}

# Installs them. Without apt, the kit names what is missing.
need_packages_for() {
    local packages
    command -v apt-get >/dev/null || return 0
    need_packages python3
    packages=$(packages_for "$@")
    # shellcheck disable=SC2086
    need_packages $packages
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        return 1
    }
}

# Debian's Python modules import only in its own interpreter, which may not be first on the PATH.
test_python() {
    if /usr/bin/python3 -c 'import pytest' 2>/dev/null; then echo /usr/bin/python3; else echo python3; fi
}

# run_pytest SOURCE BUILD [ARGUMENT...]
run_pytest() {
    (cd "$1" && REPRISE_BUILD=$2 "$(test_python)" -m pytest -q -n "$(core_count)" "${@:3}")
}

# run_suites SOURCE BUILD [PYTEST_ARGUMENT...]
run_suites() {
    ctest --test-dir "$2" --output-on-failure --no-tests=error --parallel "$(core_count)"
    run_pytest "$@"
}
