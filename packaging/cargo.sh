#!/bin/sh
# usage: cargo.sh FOLDER COMMAND ARGUMENT...
# Runs cargo, and copies the libraries or programs that it built into FOLDER. Only cargo knows where
# they are: CARGO_BUILD_TARGET and its configuration files move them.
set -eu

folder=$1 command=$2
shift 2
messages=$(cargo "$command" --release --locked --message-format json-render-diagnostics "$@")
# The last artifact is the one asked for.
files=$(printf '%s\n' "$messages" | sed -n 's/.*"filenames":\["\(.*\)"\],"executable".*/\1/p' | tail -n 1 | awk '{ gsub(/","/, "\n") } 1')
mkdir -p "$folder"
printf '%s\n' "$files" | while IFS= read -r file; do
    copy=$folder/${file##*/}
    # Renaming leaves a program that has the old file open undisturbed.
    cmp -s "$file" "$copy" || { cp "$file" "$copy.$$" && mv "$copy.$$" "$copy"; }
done
