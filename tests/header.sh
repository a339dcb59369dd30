#!/usr/bin/env bash
# include/dungeon.h is what build.rs generates. Building refreshes it, so it is copied first.
. tests/lib.sh

cp include/dungeon.h "$WORK/found.h"
cargo test -q --locked --no-run
check "include/dungeon.h was current (if not, it is now: commit it)" diff "$WORK/found.h" include/dungeon.h
finish
