#!/usr/bin/env bash
# Other CPUs and systems. Each target's standard library is built from source, so the toolchain
# needs rust-src: CROSS_RUST may name the folder of one that has it.
. tests/lib.sh

out=$TARGET/cross
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_I686_UNKNOWN_LINUX_GNU_LINKER=i686-linux-gnu-gcc
export WINEPREFIX=$WORK/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml="

# cross COMMAND TARGET ARGUMENT...
cross() {
    PATH=${CROSS_RUST:+$CROSS_RUST/bin:}$PATH RUSTC_BOOTSTRAP=1 CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=$CC \
        cargo "$1" -q --release --locked --no-default-features -Zbuild-std=std,panic_abort,panic_unwind --target-dir "$out" --target "${@:2}"
}

# c_tests SIMD COMPILER LIBRARY RUNNER...: an empty SIMD accepts whichever this CPU has.
c_tests() {
    local simd=$1 compiler=$2 library=$3
    shift 3
    build() { "$compiler" -std=c11 "${STRICT[@]}" "$@" "$library" -o "$WORK/program.exe"; }
    for release in tests/abi/*/; do
        build "$release/caller.c" && "$@" "$WORK/program.exe" || return
    done
    build tests/c/contract.c && "$@" "$WORK/program.exe" "$simd" &&
        build tests/cross/record.c tests/c/levels*.c && "$@" "$WORK/program.exe" "$WORK/record" &&
        cmp "$WORK/record" "$WORK/expected" && rm "$WORK/record" || return
    [[ $library == *.dll ]] || {
        build tests/sanitize/guard_pages.c tests/c/levels*.c && "$@" "$WORK/program.exe" &&
            build tests/c/memory.c -pthread -Wl,-z,now && "$@" "$WORK/program.exe"
    }
}

"$CC" "${STRICT[@]}" tests/cross/record.c tests/c/levels*.c "${SHARED[@]}" -o "$WORK/native"
check "this CPU" "$WORK/native" "$WORK/expected"
check "x86-64 with SSE2 only" c_tests sse2 "$CC" "$LIB/libdungeon.so" qemu-x86_64 -cpu qemu64
check "x86-64 without AVX2" c_tests sse2 "$CC" "$LIB/libdungeon.so" qemu-x86_64 -cpu Nehalem
check "x86-64 with AVX2" c_tests avx2 "$CC" "$LIB/libdungeon.so" qemu-x86_64 -cpu Haswell,check=off

# linux TARGET SIMD COMPILER RUNNER...
linux() {
    cross test "$1" --test api --test cases --config "target.$1.runner='${*:4}'" &&
        c_tests "$2" "$3" "$out/$1/release/deps/libdungeon.so" "${@:4}"
}
check "aarch64" linux aarch64-unknown-linux-gnu neon aarch64-linux-gnu-gcc qemu-aarch64 -L /usr/aarch64-linux-gnu
check "32-bit x86" linux i686-unknown-linux-gnu "" i686-linux-gnu-gcc \
    /usr/i686-linux-gnu/lib/ld-linux.so.2 --library-path /usr/i686-linux-gnu/lib

# configure SYSTEM COMPILER ARGUMENT...: a game that has the library as a subdirectory.
configure() {
    mkdir -p "$WORK/game" && cp examples/c/minimal.c "$WORK/game" && rm -rf "$WORK/build"
    printf 'set(CMAKE_SYSTEM_NAME %s)\nset(CMAKE_C_COMPILER %s)\n' "$1" "$2" >"$WORK/toolchain.cmake"
    cat >"$WORK/game/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.18)
project(game C)
add_subdirectory("$PWD" dungeon)
foreach(kind dungeon static)
  add_executable(with_\${kind} minimal.c)
  target_link_libraries(with_\${kind} dungeon::\${kind})
endforeach()
END
    cmake -S "$WORK/game" -B "$WORK/build" -DCMAKE_TOOLCHAIN_FILE="$WORK/toolchain.cmake" "${@:3}" >&2
}
cmake_for_aarch64() (
    unset CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER
    export PATH=${CROSS_RUST:+$CROSS_RUST/bin:}$PATH CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=$CC
    # In place of `rustup target add`: a rustc that finds the standard library built above.
    local target=aarch64-unknown-linux-gnu
    mkdir -p "$WORK/sysroot/lib/rustlib/$target"
    ln -s "$out/$target/release/deps" "$WORK/sysroot/lib/rustlib/$target/lib"
    cat >"$WORK/rustc" <<END
#!/bin/sh
case "\$*" in *"--target $target"*) set -- --sysroot "$WORK/sysroot" "\$@" ;; esac
exec rustc "\$@"
END
    chmod +x "$WORK/rustc"
    configure Linux aarch64-linux-gnu-gcc -DDUNGEON_RUSTC="$WORK/rustc" &&
        RUSTC=$WORK/rustc unoptimised cmake --build "$WORK/build" >&2 &&
        qemu-aarch64 -L /usr/aarch64-linux-gnu "$WORK/build/with_dungeon" &&
        qemu-aarch64 -L /usr/aarch64-linux-gnu "$WORK/build/with_static"
)
check "CMake with an aarch64 toolchain" prints $'7\n7' cmake_for_aarch64
check "CMake with an unknown toolchain" refuses DUNGEON_RUST_TARGET configure Generic aarch64-linux-gnu-gcc

windows() {
    cross build x86_64-pc-windows-gnu && cp "$out/x86_64-pc-windows-gnu/release/dungeon.dll" "$WORK" &&
        x86_64-w64-mingw32-gcc -shared tests/cross/bcryptprimitives.c -o "$WORK/bcryptprimitives.dll" &&
        c_tests "" x86_64-w64-mingw32-gcc "$WORK/dungeon.dll" wine && wineserver -w
}
check "a Windows DLL under Wine" windows

# The JavaScript package's tests do the same with SIMD.
wasm() {
    cross rustc wasm32-unknown-unknown --lib --crate-type cdylib &&
        node tests/cross/replay.mjs "$out/wasm32-unknown-unknown/release/dungeon.wasm" "$WORK/expected" scalar
}
check "wasm32" wasm

for target in x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-linux-android; do
    check "cargo check for $target" cross check "$target"
done
finish
