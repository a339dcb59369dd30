#!/usr/bin/env bash
# The examples, linked to the real shared library.
. tests/lib.sh

first_line() { "$@" | sed -n 1p; }
last_line() { "$@" | tail -n 1; }
on_a_terminal() { script -qec "dungeon $(printf '%q ' "$@")" /dev/null </dev/null; }
is_plain_answer() { [[ $1 == *"least starting health: 1"* && $1 != *$'\033'* ]]; }

check "minimal.c" prints 7 run_c examples/c/minimal.c
check "keys.c" prints $'9\n0\n7' run_c examples/c/keys.c
check "the README's program is keys.c" prints "$(cat examples/c/keys.c)" code_in c README.md
check "generate.c" prints "100000 levels, 65751 winnable, 13725 kept" last_line run_c examples/c/generate.c
code_in c docs/recipes.md >"$WORK/recipes.inc"
check "the recipes, as printed" run_c tests/c/recipes.c -I"$WORK"
check "main.cpp" prints "$(cat tests/expected/route.txt)" run_cpp "$CXX" examples/cpp/main.cpp
check "textbook.rs" prints "$(cat tests/expected/textbook.txt)" cargo run -q --locked --profile test --example textbook

check "make run" prints "$(cat tests/expected/solve.txt)" make -s run
printf '1\n' >"$WORK/cost.csv"
# shellcheck disable=SC2016 # Nothing may expand these.
for name in 'my level.csv' 'cost$5.csv' '$(shell false) "a" `b` #;%.csv' "it's.csv"; do
    printf 'The crypt\r\n-3;-5\r\n-7;-4\r\n' >"$WORK/$name"
    check "make run LEVEL=$name" prints "least starting health: 13" first_line make -s run LEVEL="$WORK/$name"
done
check "make run with a missing file" refuses "none.csv: cannot open" make -s run LEVEL="$WORK/none.csv"

# The manual's worked example, as it is printed.
export PATH=$TARGET/bin:$PATH
{ code_in console docs/level-files.md && code_in console docs/worlds.md; } >"$WORK/session"
check "the tool's worked example" prints "$(grep -v '^\$ ' "$WORK/session")" sh -c "$(sed -n 's/^\$ //p' "$WORK/session")"
if [[ $OSTYPE == linux-gnu* ]]; then
    export TERM=xterm-256color
    check "colour on a terminal" grep -q $'\033\\[38' <(NO_COLOR='' on_a_terminal "$WORK/cost.csv")
    check "NO_COLOR" is_plain_answer "$(NO_COLOR=1 on_a_terminal "$WORK/cost.csv")"
    check "progress on a terminal" grep -q '[01]/2' <(on_a_terminal "$WORK/cost.csv" "$WORK/cost.csv")
fi
finish
