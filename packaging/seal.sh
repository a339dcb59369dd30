#!/bin/sh
# usage: seal.sh IN.a OUT.a
# Cargo's archive exposes all of Rust's runtime, which clashes with any other Rust library's.
# This merges what the exports need into one object, in which only they are global.
set -eu

if [ "$(uname)" = Darwin ]; then
    # The tools below are for ELF.
    exec cp "$1" "$2"
fi

object=${2%.a}.o
# The exports return int64_t or const char *.
roots=$(sed -n 's/^[ic].*[ *]\(dungeon_[a-z_]*\)(.*/-Wl,-u,\1/p' "$(dirname "$0")/../include/dungeon.h")
# gold cannot drop unused code here, and lld 14 then writes what objcopy cannot read. The game's own
# link can still drop it.
case $(${CC:-cc} -Wl,--version 2>&1) in
*"GNU ld"*) drop_unused=-Wl,--gc-sections ;;
*) drop_unused= ;;
esac
# shellcheck disable=SC2086 # These are lists of words.
${CC:-cc} -r -nostdlib $roots $drop_unused "$1" -o "$object"
# A linker keeps only one section group of each name, and another Rust library has the same ones.
"${OBJCOPY:-objcopy}" --wildcard --keep-global-symbol 'dungeon_*' --strip-unneeded \
    --remove-section .group --remove-section .llvmbc --remove-section .llvmcmd "$object"
rm -f "$2"
"${AR:-ar}" rcs "$2" "$object"
