#!/usr/bin/env bash
# Runs the libFuzzer target for FUZZ_SECONDS. Corpora and findings stay under target/fuzz.
. tests/lib.sh

library=$(instrumented fuzz -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table})

fuzz() {
    local name=$1 folder=$TARGET/fuzz/$1
    shift
    mkdir -p "$folder/corpus"
    clang "${STRICT[@]}" -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
        "tests/fuzz/$name.c" "$@" -o "$folder/fuzzer" &&
        "$folder/fuzzer" -max_total_time="${FUZZ_SECONDS:-900}" -max_len=2048 -timeout=20 \
            -artifact_prefix="$folder/" "$folder/corpus"
}

check "the solvers" fuzz solvers tests/c/oracle*.c "$library"
finish
