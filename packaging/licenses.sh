#!/bin/sh
# usage: licenses.sh FOLDER OPTION...
# Copies the licence and notice files of each crate that "cargo tree OPTION..." lists into FOLDER.
set -eu

out=$1
shift
sources=$(mktemp -d)
trap 'rm -rf "$sources"' EXIT
cargo vendor --quiet --locked --versioned-dirs --respect-source-config "$sources/crates" >/dev/null
cargo tree --locked "$@" --edges normal,no-proc-macro --prefix none --no-dedupe \
    --format '{p}|{l}|{r}' >"$sources/tree"

mkdir -p "$out"
echo "Each crate, with its licence and source. A crate without a folder here has the texts of the
one with the same source." >"$out/INDEX"
grep -v -e '^dungeon' -e '^$' "$sources/tree" | sort -u | while IFS='|' read -r crate license source; do
    echo "$crate | $license | $source" >>"$out/INDEX"
    folder=${crate%% *}-${crate##* v}
    for file in "$sources/crates/$folder"/*; do
        case ${file##*/} in
        LICEN[CS]E* | UNLICENSE* | COPYING* | COPYRIGHT* | NOTICE*) mkdir -p "$out/$folder" && cp -R "$file" "$out/$folder" ;;
        esac
    done
done
