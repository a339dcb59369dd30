#!/bin/sh
# usage: install.sh install|uninstall|dist PREFIX LIBDIR INCLUDEDIR
set -eu
umask 022

out=$TARGET/install
prefix=${2%/}
in_prefix() {
    case $1 in
    "$prefix"/* | /*) echo "${1%/}" ;;
    *) echo "$prefix/${1%/}" ;;
    esac
}
libdir=$(in_prefix "$3") includedir=$(in_prefix "$4")

# from_libdir HERE FOLDER: names FOLDER from HERE, which stands for libdir, so that the installed tree
# can be moved. The result is escaped for sed.
from_libdir() {
    case $libdir/:$2/ in
    "$prefix"/?*:"$prefix"/*) printf %s "$1/$(echo "${libdir#"$prefix"/}" | sed 's|[^/][^/]*|..|g')${2#"$prefix"}" ;;
    *) printf %s "$2" ;;
    esac | sed 's/[&|\\]/\\&/g'
}

# fill TEMPLATE DESTINATION HERE, where HERE is how that kind of file names libdir.
fill() {
    sed -e "s|@PREFIX@|$(from_libdir "$3" "$prefix")|; s|@INCLUDEDIR@|$(from_libdir "$3" "$includedir")|" \
        -e "s|@LIBDIR@|$3|; s|@VERSION@|$version|; s|@FILE@|$file|" \
        -e "s|@SONAME@|$soname|; s|@SYSTEM_LIBS@|$system_libs|" "packaging/$1.in" >"$2/$1"
    chmod 644 "$2/$1"
}

# shellcheck disable=SC2016 # pkg-config and CMake expand these.
install_tree() {
    lib=$1$libdir
    # Unlike `install -d`, this leaves the mode of an existing folder alone.
    mkdir -p "$1$includedir" "$lib/pkgconfig" "$lib/cmake/dungeon"
    install -m 644 include/dungeon.h include/dungeon.hpp "$1$includedir"
    install -m 644 "$out/libdungeon.a" "$lib"
    install -m 755 "$out/lib/$built" "$lib/$file"
    ln -sf "$file" "$lib/$soname"
    ln -sf "$soname" "$lib/$built"
    fill dungeon.pc "$lib/pkgconfig" '${pcfiledir}/..'
    fill dungeon-config.cmake "$lib/cmake/dungeon" '${_dungeon_lib}'
    fill dungeon-config-version.cmake "$lib/cmake/dungeon" ''
}

if [ "$1" = uninstall ]; then
    lib=${DESTDIR:-}$libdir
    # The link names the installed version, which need not be this one.
    for link in "$lib/libdungeon.so.0" "$lib/libdungeon.0.dylib"; do
        [ ! -L "$link" ] || rm -f "$lib/$(basename "$(readlink "$link")")" "$link"
    done
    rm -f "${DESTDIR:-}$includedir/dungeon.h" "${DESTDIR:-}$includedir/dungeon.hpp" \
        "$lib/libdungeon.a" "$lib/libdungeon.so" "$lib/libdungeon.dylib" "$lib/pkgconfig/dungeon.pc" \
        "$lib/cmake/dungeon/dungeon-config.cmake" "$lib/cmake/dungeon/dungeon-config-version.cmake"
    [ ! -d "$lib/cmake/dungeon" ] || [ -n "$(ls -A "$lib/cmake/dungeon")" ] || rmdir "$lib/cmake/dungeon"
    exit
fi

version='' built='' soname='' file='' system_libs=''
# shellcheck source=/dev/null
. "$out/names"
if [ "$1" = install ]; then
    install_tree "${DESTDIR:-}"
    exit
fi

name=dungeon-$version-$($CC -dumpmachine | cut -d- -f1)-$(uname | tr '[:upper:]' '[:lower:]')
prefix=/$name libdir=/$name/lib includedir=/$name/include
tree=$TARGET/dist/$name
rm -rf "$TARGET/dist"
install_tree "$TARGET/dist"
cp LICENSE "$tree"
sh packaging/licenses.sh "$tree/THIRD-PARTY-LICENSES" -p dungeon -p dungeon-cli
# rustup's toolchains have this file. Others keep their notices elsewhere.
cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$tree/RUST-LICENSES.html" ||
    echo "Add the licences of Rust's standard library to the archive yourself." >&2
mkdir "$tree/bin"
install -m 755 "$TARGET/bin/dungeon" "$tree/bin"
if [ "$(uname)" = Linux ]; then
    for binary in "lib/$file" bin/dungeon; do
        glibc=$(readelf -V "$tree/$binary" | sed -n 's/.*Name: GLIBC_\([0-9.]*\).*/\1/p' | sort -V | tail -n 1)
        [ -z "$glibc" ] || echo "$binary needs glibc $glibc or later."
    done | tee "$tree/REQUIREMENTS" >&2
fi
tar -C "$TARGET/dist" -czf "$tree.tar.gz" "$name"
echo "$tree.tar.gz"
