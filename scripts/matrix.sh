# shellcheck shell=bash disable=SC2034,SC2154
# Every golden, verified on each target. Source common.sh first.

matrix_targets=(x86-64-gcc x86-64-clang i686 aarch64 s390x wasm32 windows-x64)
matrix_cross_targets=(i686 aarch64 s390x web windows)
matrix_packages=(
    gcc clang ninja-build libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev
    libc6-dev-{i386,arm64,s390x}-cross qemu-user wine wine64
)

# run_in_wine FOLDER PROGRAM ARGUMENT... keeps Wine's own files in FOLDER.
run_in_wine() {
    mkdir -p "$1"
    LC_ALL=C.UTF-8 WINEPREFIX=$1/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine "${@:2}"
}

# Each of these builds a harness in FOLDER, and sets `harness` to the command that runs it.

# SOURCE FOLDER COMPILER [CMAKE_FLAG...]. With the flags of a release build, ccache has gcc's objects already.
native_harness() {
    harness=("$2/bin/reprise-headless")
    [[ $(uname -m) == x86_64 ]] || {
        echo "This machine is not x86-64." >&2
        return 1
    }
    CMAKE_GENERATOR=Ninja quietly cmake -S "$1" -B "$2" -DREPRISE_FRONTEND=OFF -DREPRISE_TESTS=OFF \
        -DCMAKE_C_COMPILER="$3" "${@:4}" &&
        quietly cmake --build "$2" --target reprise-headless --parallel "$(core_count)"
}

# FOLDER PROCESSOR EMULATOR
linux_harness() {
    harness=("$3" "$1/bin/reprise-headless")
    cross_build harness "$2" "$1" || return
    # Most x86-64 kernels run i686 programs themselves, and far faster.
    if "${harness[1]}" --help >/dev/null 2>&1; then
        harness=("${harness[1]}")
    fi
}

wasm_harness() {
    harness=(node "$1/bin/reprise-headless.js")
    cross_build harness web "$1"
}

# SOURCE FOLDER. It shares Wine's files with the tests of ./run windows.
windows_harness() {
    harness=(run_in_wine "$1/build-windows" "$2/bin/reprise-headless.exe")
    cross_build harness windows "$2"
}

prepare_target() {
    local folder=$1/build-matrix/$2
    case $2 in
    x86-64-gcc) native_harness "$1" "$folder" gcc ;;
    x86-64-clang) native_harness "$1" "$folder" clang -DREPRISE_UNITY=ON ;;
    i686) linux_harness "$folder" i686 qemu-i386 ;;
    aarch64 | s390x) linux_harness "$folder" "$2" "qemu-$2" ;;
    wasm32) wasm_harness "$folder" ;;
    windows-x64) windows_harness "$1" "$folder" ;;
    esac
}

# Blesses a replay and verifies it, with its level, in a folder whose name is not ASCII.
try_awkward_paths() {
    local folder="build-matrix/paths/$1/Ünï 世界" status=0
    rm -rf "${folder%/*}"
    mkdir -p "$folder/replays"
    cp assets/pong/levels/solo.json "$folder/replays/поле.json"
    printf 'reprise-replay 1\ngame pong\nlevel поле.json\n90 up\n' >"$folder/replays/ça.replay"
    "${harness[@]}" bless "$folder" --assets assets && [[ -f $folder/golden/ça.golden ]] &&
        "${harness[@]}" verify "$folder" --assets assets || status=1
    rm -rf "${folder%/*}"
    return $status
}

# Prints a target's result. It passes only if the harness itself says that every replay did.
verify_target() {
    local harness=() count summary
    count=$(find replays -name '*.replay' | wc -l)
    if ! prepare_target "$PWD" "$1" >&2; then
        echo "NOT RUN: it did not build"
        return 1
    fi
    summary=$("${harness[@]}" verify replays --assets assets | tr -d '\r' | tail -n 1) || true
    if [[ $summary != "$count passed, 0 failed" ]]; then
        [[ $summary == *" passed, "* ]] && echo "FAILED: $summary" || echo "NOT RUN: it gave no result"
        return 1
    fi
    quietly "${harness[@]}" verify harness/tests/files/tiled --assets assets || {
        echo "FAILED: Tiled's maps"
        return 1
    }
    quietly try_awkward_paths "$1" || {
        echo "FAILED: paths that are not ASCII"
        return 1
    }
    echo "$summary"
}

# run_matrix [TARGET...], from the source folder.
run_matrix() {
    local targets=("$@") target result table='' status=0
    (($# > 0)) || targets=("${matrix_targets[@]}")
    for target in "${targets[@]}"; do
        if [[ " ${matrix_targets[*]} " != *" $target "* ]]; then
            echo "unknown target \"$target\"; choose from: ${matrix_targets[*]}" >&2
            return 2
        fi
    done
    need_packages "${matrix_packages[@]}"
    need_packages_for "${matrix_cross_targets[@]}"
    local -x REPRISE_WERROR=ON
    for target in "${targets[@]}"; do
        echo "Building and verifying $target"
        result=$(verify_target "$target") || status=1
        table+=$(printf '\n%-14s%s' "$target" "$result")
    done
    printf '\n%-14s%s%s\n' Target Goldens "$table"
    return $status
}
