#!/usr/bin/env bash
# Runs the libFuzzer target for FUZZ_SECONDS. The corpus and findings stay under target/fuzz.
. tests/lib.sh

library=$(instrumented fuzz -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table})
folder=$TARGET/fuzz/solvers
mkdir -p "$folder/corpus"

check "the fuzzer builds" clang "${STRICT[@]}" -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    tests/fuzz/solvers.c tests/c/levels*.c "$library" -o "$folder/fuzzer"
check "the solvers" judged "$folder/fuzzer" -max_total_time="${FUZZ_SECONDS:-900}" -max_len=2048 -timeout=20 \
    -artifact_prefix="$folder/" "$folder/corpus"
finish
