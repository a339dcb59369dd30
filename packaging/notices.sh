#!/bin/sh
# usage: notices.sh PACKAGE
# Prints the licences of the crates in a package, for its THIRD-PARTY-LICENSES. That file is committed, because
# pip builds a wheel without running this.
set -eu
export LC_ALL=C

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
sh packaging/licenses.sh "$folder" -p "$1" --target all
echo "This package holds Rust's standard library (MIT OR Apache-2.0, by the Rust Project Contributors), and these crates.
Where a crate offers MIT or Apache-2.0, it is used under MIT.
"
grep -F ' | ' "$folder/INDEX"
for file in "$folder"/*/*; do
    case $file in
    *APACHE*) [ ! -e "${file%/*}/LICENSE-MIT" ] || continue ;;
    esac
    printf '\n==> %s <==\n' "${file#"$folder/"}"
    cat "$file"
done
