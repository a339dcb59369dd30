#!/usr/bin/env bash
# Memory errors, panics, threads, reloading and sheer size.
. tests/lib.sh

library=$(instrumented sanitize)
guard_pages=(tests/sanitize/guard_pages.c tests/c/levels*.c)

sanitized() {
    clang "${STRICT[@]}" -fsanitize=address,undefined -fno-sanitize-recover=all "$@" "$library" \
        -o "$WORK/program" && "$WORK/program"
}
check "ASan sees inside Rust" refuses "stack-buffer-overflow" sanitized tests/sanitize/overrun.c
check "the contract, sanitized" sanitized tests/c/contract.c
for release in tests/abi/*/; do
    check "the program of $release, sanitized" sanitized "$release/caller.c"
done
check "guard pages, sanitized" judged sanitized "${guard_pages[@]}"
check "threads, sanitized" sanitized tests/sanitize/threads.c tests/c/levels*.c -pthread

# The rest is the library as it ships.
with_errors() { "$@" 2>&1; }
check "guard pages, in silence" prints "" with_errors run_c "${guard_pages[@]}"
check "uninitialised outputs" valgrind -q --error-exitcode=1 "$WORK/program" heap
check "threads" run_c tests/sanitize/threads.c tests/c/levels*.c -pthread
"$CC" "${STRICT[@]}" tests/sanitize/reload.c -o "$WORK/reload" -ldl
check "hot reload" "$WORK/reload" "$LIB/libdungeon.so"
check "more than 2^32 rooms" run_c tests/sanitize/huge.c

# The panic is planted in a copy of the source, which is then built and sealed as a release is.
mkdir "$WORK/copy"
cp -r Cargo.* bindings build.rs cli src "$WORK/copy"
sed -i -E '/next = select_unpredictable/i assert!(cell != 666, "planted");' "$WORK/copy/src/sweep/scalar.rs"
sh packaging/cargo.sh "$WORK/panic" build -q --no-default-features --manifest-path "$WORK/copy/Cargo.toml" --target-dir "$TARGET/panic"
sh packaging/seal.sh "$WORK/panic/libdungeon.a" "$WORK/sealed.a"
panics() { "$CC" "${STRICT[@]}" tests/sanitize/panic.c "$1" -o "$WORK/program" && "$WORK/program" 2>"$WORK/log"; }
check "a panic in the shared library" panics "$WORK/panic/libdungeon.so"
check "a panic in the static library" panics "$WORK/sealed.a"
finish
