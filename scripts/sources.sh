# shellcheck shell=bash disable=SC2034
# Libraries for other targets, built from the system's source packages. Source common.sh first.

source_packages=(dpkg-dev)

# private_apt FOLDER ARGUMENT...: apt-get with lists of its own, so that it needs no root and
# changes nothing of the system's.
private_apt() {
    apt-get -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$1/sources" \
        -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache" "${@:2}"
}

# Lists the sources of the repositories that the system takes its binary packages from.
list_source_packages() {
    local apt=$1 list
    mkdir -p "$apt/sources" "$apt/lists/partial" "$apt/cache/archives/partial"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -r $list ]] || continue
        sed -E -e '/^\s*deb-src\s/d' -e 's/^\s*deb\s/deb-src /' -e 's/^Types:.*/Types: deb-src/' \
            "$list" >"$apt/sources/${list##*/}"
    done
    # One unreachable repository, or one with no sources, need not stop the rest.
    private_apt "$apt" update >"$apt/update.log" 2>&1 || true
}

# fetch_source PACKAGE FOLDER unpacks a source package as FOLDER/PACKAGE, unless that is there.
fetch_source() {
    local package=$1 folder download
    [[ ! -d $2/$package ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get to fetch $package with. Unpack its source as $2/$package." >&2
        return 2
    fi
    mkdir -p "$2"
    folder=$(readlink -f "$2")
    echo "Fetching the source of $package"
    # Lists that are kept go stale, so they are fetched once in each run that needs them.
    if [[ ${listed_sources:-} != "$folder" ]]; then
        list_source_packages "$folder/apt"
        listed_sources=$folder
    fi
    download=$(mktemp -d "$folder/download.XXXXXX")
    if ! (cd "$download" && quietly private_apt "$folder/apt" source "$package"); then
        cat "$folder/apt/update.log" >&2
        echo "Could not fetch $package. Try again, or unpack its source as $folder/$package." >&2
        rm -rf "$download"
        return 2
    fi
    mv "$download"/*/ "$folder/$package"
    rm -rf "$download"
}

# Jansson's build scripts only probe the system, which takes a minute under Emscripten. These
# answers hold for any C99 library, and leave out the locale, which the programs never set.
configure_jansson() {
    sed -e 's/@json_inline@/inline/' -e 's/@json_have_long_long@/1/' \
        -e 's/@json_have_atomic_builtins@/1/' -e 's/@json_have_[a-z_]*@/0/' \
        "$1/src/jansson_config.h.in"
}

# build_jansson SOURCES PREFIX ARCHIVER COMPILER [FLAG...] fetches Jansson into the folder SOURCES,
# and makes PREFIX/lib/libjansson.a, its headers and its pkg-config file, unless they are there.
build_jansson() {
    local source=$1/jansson prefix archiver=$3 compiler=("${@:4}") file objects
    [[ ! -f $2/lib/pkgconfig/jansson.pc ]] || return 0
    fetch_source jansson "$1" || return
    mkdir -p "$2/include" "$2/lib/pkgconfig"
    prefix=$(readlink -f "$2")
    cp "$source/src/jansson.h" "$prefix/include/"
    configure_jansson "$source" >"$prefix/include/jansson_config.h"
    objects=$(mktemp -d "$prefix/objects.XXXXXX")
    printf '#define HAVE_%s 1\n' STDINT_H UNISTD_H ATOMIC_BUILTINS >"$objects/jansson_private_config.h"
    for file in "$source"/src/*.c; do
        quietly "${compiler[@]}" -O2 -w -DNDEBUG -DHAVE_CONFIG_H -I"$objects" -I"$prefix/include" \
            -c "$file" -o "$objects/${file##*/}.o" || return
    done
    quietly "$archiver" rcs "$prefix/lib/libjansson.a" "$objects"/*.o || return
    rm -r "$objects"
    cat >"$prefix/lib/pkgconfig/jansson.pc" <<END
Name: Jansson
Description: JSON for C
Version: $(sed -n 's/^#define JANSSON_VERSION "\(.*\)"/\1/p' "$source/src/jansson.h")
Cflags: -I$prefix/include
Libs: -L$prefix/lib -ljansson
END
}

# link_header_libraries PREFIX links xxHash, stb and cglm into PREFIX/include. A cross compiler
# cannot be given the system's own folder, which also holds the wrong C library.
link_header_libraries() {
    local name
    mkdir -p "$1/include"
    for name in xxhash.h stb cglm; do
        [[ ! -e /usr/include/$name ]] || ln -sfn "/usr/include/$name" "$1/include/$name"
    done
}
