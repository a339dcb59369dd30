#!/usr/bin/env bash
# The examples, linked to the real shared library.
. tests/lib.sh

solve=$TARGET/examples/solve
first_line() { "$@" | sed -n 1p; }
last_line() { "$@" | tail -n 1; }
colours_on_a_terminal() { script -qec "'$solve'" /dev/null </dev/null | grep -c $'\033' || true; }

check "minimal.c" prints 7 run_c examples/c/minimal.c
check "movement.c" prints $'right and down: 6\nfour ways: 1' run_c examples/c/movement.c
check "the README's program is movement.c" prints "$(cat examples/c/movement.c)" code_in c README.md
check "generate.c" prints "100000 levels, 65751 winnable, 13725 kept" last_line run_c examples/c/generate.c
code_in c docs/recipes.md >"$WORK/recipes.inc"
check "the recipes, as printed" run_c tests/c/recipes.c -I"$WORK"
check "main.cpp" prints "$(cat tests/expected/route.txt)" run_cpp "$CXX" examples/cpp/main.cpp
check "textbook.rs" prints "$(cat tests/expected/textbook.txt)" cargo run -q --example textbook

check "the level reader" run_c tests/c/reader.c examples/c/read_level.c
check "make run" prints "$(cat tests/expected/solve.txt)" make -s run
printf 'The crypt\r\n-3;-5\r\n-7;-4\r\n' >"$WORK/my level.csv"
check "make run LEVEL" prints "least starting health: 13" \
    first_line make -s run LEVEL="$WORK/my level.csv" 2>"$WORK/notes"
check "a title is noted" grep -q "skipped 1 title" "$WORK/notes"
seq -s, -3000 -1 >"$WORK/wide.csv"
check "a wide level is summarised" prints "least starting health: 4501501
1 x 3000 is too large to draw
route: 3000 steps, lowest health 1 at (0, 2999), ending with 1
heat map: the worst room needs 4501501" "$solve" "$WORK/wide.csv"
printf '1,2\n3\n' >"$WORK/ragged.csv"
check "a bad level" refuses "ragged.csv: line 2: ragged row" "$solve" "$WORK/ragged.csv"
check "a missing file" refuses "none.csv: cannot open" "$solve" "$WORK/none.csv"
check "a folder" refuses "cannot read" "$solve" "$WORK"
if [[ $OSTYPE == linux-gnu* ]]; then
    NO_COLOR='' check "colour on a terminal" prints 6 colours_on_a_terminal
    NO_COLOR=1 check "NO_COLOR" prints 0 colours_on_a_terminal
fi
finish
