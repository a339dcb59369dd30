#!/usr/bin/env bash
# The shared library and its headers, from C and C++.
. tests/lib.sh

header_compiles() {
    echo 'DungeonOptions options = DUNGEON_OPTIONS_INIT;' |
        "$@" "${STRICT[@]}" -include dungeon.h -fsyntax-only -
}

exports() {
    nm -D --defined-only "$LIB/libdungeon.so" | awk '{ print $3 }' | LC_ALL=C sort
}

check "the header is C99" header_compiles "$CC" -x c -std=c99
check "the header is C++11" header_compiles "$CXX" -x c++ -std=c++11
check "the C contract" run_c tests/c/contract.c
check "seeded levels, which every platform must answer alike" judged run_c tests/cross/record.c tests/c/levels*.c
check "the C++ wrapper" run_cpp "$CXX" tests/cpp/wrapper.cpp
check "the shared cases" run_cpp "$CXX" tests/cpp/cases.cpp
check "cells that dangle" warns "keep it in a variable" "$CXX" CELLS
for release in tests/abi/*/; do
    check "a program built against $release" run_c "$release/caller.c"
done
# From standard input it does not find the header beside it. Older ones assert the options' size.
check "the program of 0.1.2, built against today's header" run_c -x c - -x none <tests/abi/0.1.2/caller.c
if [[ $OSTYPE == linux-gnu* ]]; then
    check "the export list" prints "$(cat tests/abi/exports.txt)" exports
    # Binding lazily would count the dynamic linker's stack as the library's.
    check "heap and stack" run_c tests/c/memory.c -pthread -Wl,-z,now
    check "the ceiling on the search's memory" "$WORK/program" ceiling
fi
finish
