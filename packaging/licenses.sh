#!/bin/sh
# usage: licenses.sh FOLDER
# Copies the licence and notice files of each crate in the library and the command into FOLDER.
set -eu

sources=$(mktemp -d)
trap 'rm -rf "$sources"' EXIT
cargo vendor --quiet --locked --versioned-dirs --respect-source-config "$sources/crates" >/dev/null
cargo tree --locked -p dungeon -p dungeon-cli --edges normal,no-proc-macro --prefix none --no-dedupe \
    --format '{p}|{l}|{r}' >"$sources/tree"

mkdir -p "$1"
echo "Each crate, with its licence and source. A crate without a folder here has the texts of the
one with the same source." >"$1/INDEX"
grep -v -e '^dungeon' -e '^$' "$sources/tree" | sort -u | while IFS='|' read -r crate license source; do
    echo "$crate | $license | $source" >>"$1/INDEX"
    folder=${crate%% *}-${crate##* v}
    for file in "$sources/crates/$folder"/*; do
        case ${file##*/} in
        LICEN[CS]E* | UNLICENSE* | COPYING* | COPYRIGHT* | NOTICE*) mkdir -p "$1/$folder" && cp -R "$file" "$1/$folder" ;;
        esac
    done
done
