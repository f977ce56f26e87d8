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

# download_source APT PACKAGE gets the newest version that the mirror has the files of. A mirror may
# list an update before it holds its source.
download_source() {
    local version
    for version in $(apt-cache -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$1/sources" \
        -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache" showsrc --only-source "$2" |
        sed -n 's/^Version: //p' | sort -ruV); do
        private_apt "$1" source "$2=$version" >"$1/download.log" 2>&1 && return
        echo "The mirror lacks the source of $2 $version, so this build will lack its fixes." >&2
    done
    cat "$1/download.log" >&2
    return 1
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
    if ! (cd "$download" && download_source "$folder/apt" "$package"); then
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

# static_library PREFIX NAME VERSION ARCHIVER COMPILER [FLAG...] compiles the files that standard input
# names, whose base names must differ, into a library that pkg-config knows as NAME.
static_library() {
    local prefix=$1 name=$2 objects
    objects=$(mktemp -d "$prefix/objects.XXXXXX")
    (cd "$objects" && quietly xargs -d '\n' -n 3 -P "$(core_count)" "${@:5}" -O1 -w -DNDEBUG -c) || return
    quietly "$4" rcs "$prefix/lib/lib${name#lib}.a" "$objects"/*.o || return
    rm -r "$objects"
    cat >"$prefix/lib/pkgconfig/$name.pc" <<END
Name: $name
Description: Built for Reprise
Version: $3
Cflags: -I$prefix/include
Libs: -L$prefix/lib -l${name#lib}
END
}

# The version of the source package that is unpacked in a folder, without Debian's parts.
source_version() {
    sed -n '1s/^[^(]*(\([0-9]*:\)\?\([0-9.]*[0-9]\).*/\2/p' "$1/debian/changelog" 2>/dev/null | grep . || echo 0
}

# These three take the arguments of build_jansson, with absolute folders, and build only what reads.

# Expat salts its hash tables from the system: by rand_s on Windows, and elsewhere /dev/urandom.
build_expat() {
    local source=$1/expat/expat/lib
    [[ ! -f $2/lib/pkgconfig/expat.pc ]] || return 0
    fetch_source expat "$1" || return
    cp "$source"/expat{,_external}.h "$2/include/"
    printf '%s\n' '#define XML_STATIC 1' '#define XML_GE 1' '#define XML_DTD 1' '#define XML_CONTEXT_BYTES 1024' \
        '#define BYTEORDER __BYTE_ORDER__' '#ifndef _WIN32' '#define XML_DEV_URANDOM 1' '#endif' \
        >"$2/include/expat_config.h"
    printf '%s\n' "$source"/xml{parse,role,tok}.c |
        static_library "$2" expat "$(source_version "$1/expat")" "${@:3}" -I"$2/include"
}

build_zlib() {
    [[ ! -f $2/lib/pkgconfig/zlib.pc ]] || return 0
    fetch_source zlib "$1" || return
    cp "$1"/zlib/{zlib,zconf}.h "$2/include/"
    printf '%s\n' "$1"/zlib/{adler32,crc32,inffast,inflate,inftrees,zutil}.c |
        static_library "$2" zlib "$(source_version "$1/zlib")" "${@:3}"
}

build_zstd() {
    local source=$1/libzstd/lib
    [[ ! -f $2/lib/pkgconfig/libzstd.pc ]] || return 0
    fetch_source libzstd "$1" || return
    cp "$source"/zstd{,_errors}.h "$2/include/"
    printf '%s\n' "$source"/decompress/*.c "$source"/common/{entropy_common,error_private,fse_decompress,xxhash,zstd_common}.c |
        static_library "$2" libzstd "$(source_version "$1/libzstd")" "${@:3}" -DZSTD_DISABLE_ASM -DDYNAMIC_BMI2=0 \
            -DZSTD_NO_INLINE -DZSTD_TRACE=0 -DHUF_FORCE_DECOMPRESS_X1 -DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT
}

# build_core_libraries SOURCES PREFIX ARCHIVER COMPILER [FLAG...] builds all that the harness links.
build_core_libraries() {
    local folders
    build_jansson "$@" && mkdir -p "$1" || return
    folders=("$(readlink -f "$1")" "$(readlink -f "$2")")
    build_expat "${folders[@]}" "${@:3}" && build_zlib "${folders[@]}" "${@:3}" &&
        build_zstd "${folders[@]}" "${@:3}"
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
