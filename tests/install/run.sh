#!/usr/bin/env bash
# Installs from a clone, deletes the clone, and uses the library in every documented way.
. tests/lib.sh
unset PREFIX LIBDIR DESTDIR CARGO_BUILD_TARGET CARGO_TARGET_DIR

top=$PWD
prefix=$WORK/prefix
route=$(cat tests/expected/route.txt)

check "the C++ wrapper with clang" run_cpp clang++ tests/cpp/wrapper.cpp
check "cells that dangle, with clang" warns "keep it in a variable" clang++ CELLS
check "options that dangle, with clang" warns "will be destroyed" clang++ OPTIONS

copy_of_the_tree "$WORK/origin"
cd "$WORK"
git clone -q -c core.autocrlf=true origin clone
cp -r "$top/tests/install/consumer" .
code_in cmake "$top/docs/linking.md" | grep -e ^install -e RPATH >consumer/ship.cmake
cp "$top/examples/c/minimal.c" "$top/examples/cpp/main.cpp" consumer

files_in() { (cd "$1" && find . ! -type d | LC_ALL=C sort); }
in_clone() { make -s -C clone "$@"; }
staged=(DESTDIR="$WORK/stage" PREFIX=/usr LIBDIR=/usr/lib/arch)
host=$(rustc -vV | sed -n 's/^host: //p')
check "a first make with CARGO_BUILD_TARGET" unoptimised env CARGO_BUILD_TARGET="$host" make -s -C clone
mkdir -p "$prefix" && mkdir -m 2775 "$prefix/lib"
# What that build left must not be installed in place of newer code.
sed -i 's/unknown error code/unheard-of error code/' clone/src/ffi/codes.rs
check "make install" in_clone install prefix="$prefix"
check "it is the current code" grep -q unheard-of "$prefix/lib/libdungeon.so"
check "a folder keeps its mode" prints 2775 stat -c %a "$prefix/lib"
in_clone install DESTDIR="$WORK/gnu" prefix=/usr libdir=/usr/lib/arch includedir=/usr/include/arch
check "the GNU spellings" prints "$(sed 's|include/|&arch/|' "$top/tests/expected/installed.txt")" files_in gnu
check "make install with DESTDIR and LIBDIR" in_clone install "${staged[@]}"
check "the installed files" prints "$(cat "$top/tests/expected/installed.txt")" files_in stage
cp -a stage/usr "moved tree"
others=(./usr/lib/arch/cmake/dungeon/dungeon-config-own.cmake ./usr/lib/arch/libdungeon.conf ./usr/lib/arch/libdungeon.so.1)
(cd stage && touch "${others[@]}")
check "make uninstall" in_clone uninstall "${staged[@]}"
check "only others' files are left" prints "$(printf '%s\n' "${others[@]}")" files_in stage
check "make dist" tar -xf "clone/$(in_clone dist)"
tool=("$WORK"/dungeon-*-linux/bin/dungeon)
check "its tool" grep -q "health: 3" <(echo -2 | "${tool[0]}" -)
# Each source in the index has a crate with a licence's text.
lacks_a_text() (
    cd dungeon-*-linux/THIRD-PARTY-LICENSES && grep -q '^fearless_simd v' INDEX &&
        awk -F ' [|] ' 'NF == 3 { sub(/ v/, "-", $1); found[$3] += !system("ls " $1 "/LICEN* >/dev/null 2>&1") }
            END { for (source in found) if (!found[source]) print source }' INDEX
)
check "no crate lacks its licence" prints "" lacks_a_text
check "or its notice" test -s dungeon-*-linux/THIRD-PARTY-LICENSES/colorous-*/NOTICE
check "and Rust's licences" grep -q "Apache" dungeon-*-linux/RUST-LICENSES.html
check "it names its glibc" grep -q "glibc 2\.[0-9]" dungeon-*-linux/REQUIREMENTS
cp clone/target/install/lib/libdungeon.a unsealed.a
git -C clone checkout -q src
check "cargo package" cargo package -q --locked --target-dir clone/target --manifest-path clone/Cargo.toml
tar -xf clone/target/package/dungeon-*.crate --one-top-level=crate --strip-components=1
# Both reuse the crates that `make dist` has built.
installs() {
    cargo install -q --locked --root "$WORK/tools" --force --target-dir clone/target "$@" &&
        echo -2 | tools/bin/dungeon - | sed -n 1p
}
check "cargo install --path" prints "least starting health: 3" installs --path clone/cli
check "cargo install --git" prints "least starting health: 3" installs --git "file://$WORK/origin"
check "building leaves the tree clean" prints "" git -C clone status --porcelain
rm -rf clone

library=$prefix/lib/libdungeon.so
check "the SONAME" grep -qF '[libdungeon.so.0]' <(readelf -d "$library")
check "the library is stripped" prints .dynsym grep -ow -e '\.dynsym' -e '\.symtab' <(readelf -SW "$library")
check "the library is at most 1,100 KB" test "$(stat -Lc %s "$library")" -le 1100000

# with_pkg_config PREFIX [--static -static]
with_pkg_config() {
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags --libs "${@:2:1}" dungeon)
    "$CC" consumer/minimal.c "${@:3}" "${flags[@]}" -o program && LD_LIBRARY_PATH=$1/lib ./program
}
check "pkg-config" prints 7 with_pkg_config "$prefix"
check "pkg-config --static" prints 7 with_pkg_config "$prefix" --static -static
ln -s prefix/lib lib
check "pkg-config through a link" prints 7 with_pkg_config "$WORK"
check "the unpacked archive" prints 7 with_pkg_config "$WORK"/dungeon-*-linux

beside_other_rust() {
    echo '#[no_mangle] extern "C" fn other() -> bool { std::panic::catch_unwind(|| std::env::args().count()).is_ok() }' |
        rustc - --edition 2021 --crate-type staticlib -O -Clto -o other.a &&
        "$CC" consumer/minimal.c -I"$prefix/include" -Wl,-u,other "$@" -o program && ./program
}
check "before another Rust library" prints 7 beside_other_rust "$prefix/lib/libdungeon.a" other.a
check "after another Rust library" prints 7 beside_other_rust other.a "$prefix/lib/libdungeon.a"

for linker in bfd lld gold; do
    CC="$CC -fuse-ld=$linker" check "sealing with $linker" sh origin/packaging/seal.sh unsealed.a sealed.a
    check "that, before another Rust library" prints 7 beside_other_rust sealed.a other.a
    check "that, after another Rust library" prints 7 beside_other_rust other.a sealed.a
done

with_cmake() {
    rm -rf build
    cmake -S consumer -B build -DWAY="$1" -DFROM="$2" >&2 && unoptimised cmake --build build >&2 &&
        build/game && readelf -d build/static >needs && ! grep libdungeon needs && build/static
}
check "find_package" prints "$route"$'\n7' with_cmake package "$prefix"
check "find_package in a moved tree" prints "$route"$'\n7' with_cmake package "$WORK/moved tree/lib/arch/cmake"
check "find_package through a link" prints "$route"$'\n7' with_cmake package "$WORK/lib/cmake"
ships() {
    rm -rf shipped && cmake --install build --prefix shipped >&2 && mv build gone && shipped/bin/game &&
        grep -q shipped/ <(ldd shipped/bin/game) && rm -r gone
}
check "shipping the installed library" prints "$route" ships
echo '[workspace]' >Cargo.toml
CARGO_BUILD_TARGET=$host check "add_subdirectory, inside a Cargo workspace" prints "$route"$'\n7' \
    with_cmake subdirectory "$WORK/origin"
rm Cargo.toml
built_crates() { find build -name '*.rlib' | grep -o -e cbindgen -e fearless_simd | sort -u; }
check "that build skips cbindgen" prints fearless_simd built_crates
check "shipping the library that CMake built" prints "$route" ships
check "FetchContent" prints "$route"$'\n7' with_cmake fetch "file://$WORK/origin"

with_cargo() {
    mkdir -p rust/src
    printf '[package]\nname = "user"\nedition = "2024"\n[dependencies]\ndungeon = { %s }\n' "$1" >rust/Cargo.toml
    echo 'fn main() { println!("{:?}", dungeon::min_hp(&[-3, -5, -7, -4], 2, 2)) }' >rust/src/main.rs
    cargo run -q --manifest-path rust/Cargo.toml
}
check "a git dependency" prints "Ok(13)" with_cargo "git = 'file://$WORK/origin'"
check "the crate archive" prints "Ok(13)" with_cargo "path = '../crate'"

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib GOCACHE=$WORK/go-cache
cd origin/bindings/go
check "go vet" go vet ./...
check "go test -race" go test -race -bench . -benchtime 1x ./...
cd ../../examples/go
check "go vet, the example" go vet ./...
check "the Go example" prints "$route" go run .
go mod vendor
rm -r ../../bindings ../../include
check "the Go example, vendored" prints "$route" go run -mod=vendor .
finish
