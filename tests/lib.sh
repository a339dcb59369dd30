# shellcheck shell=bash
# Shared by the test scripts, which the Makefile runs from the top of the tree.
set -euo pipefail

: "${TARGET:?run this through make}" "${CC:=cc}" "${CXX:=c++}"
unset MAKEFLAGS MFLAGS MAKELEVEL
TARGET=$(mkdir -p "$TARGET" && cd "$TARGET" && pwd)
LIB=$TARGET/lib
STRICT=(-Wall -Wextra -Wpedantic -Werror -O2 -g -Iinclude)
SHARED=(-L"$LIB" -ldungeon "-Wl,-rpath,$LIB")
WORK=$(mktemp -d)
passed=0
trap 'rm -rf "$WORK"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# check NAME COMMAND...: stops the script unless the command succeeds.
check() {
    local name=$1
    shift
    "$@" || fail "$name"
    passed=$((passed + 1))
    echo "ok: $name"
}

# prints TEXT COMMAND...: the command succeeds, and TEXT is all that it prints.
prints() {
    local expected=$1 output
    shift
    output=$("$@") && diff <(echo "$expected") <(echo "$output")
}

# refuses TEXT COMMAND...: the command fails, and says TEXT.
refuses() {
    local expected=$1 output
    shift
    ! output=$("$@" 2>&1) && grep -qF -- "$expected" <<<"$output"
}

# run_c ARGUMENT...: builds a C program against the shared library, and runs it.
run_c() {
    "$CC" -std=c11 "${STRICT[@]}" "$@" -o "$WORK/program" "${SHARED[@]}" && "$WORK/program"
}

# run_cpp COMPILER SOURCE: the same for C++, with the flags that Unreal builds with.
run_cpp() {
    "$1" -std=c++17 -fno-exceptions -fno-rtti "${STRICT[@]}" -Wconversion -Wshadow "$2" \
        -o "$WORK/program" "${SHARED[@]}" && "$WORK/program"
}

# judged COMMAND...: the command succeeds, and the oracles agree with the answers that it records.
judged() (
    export DUNGEON_RECORD=$WORK/answers
    rm -f "$DUNGEON_RECORD"
    "$@" && cargo test -q --locked --lib -- --ignored recorded --nocapture | grep -F " 1 passed" >/dev/null
)

# code_in LANGUAGE PAGE: the page's code blocks in that language. It fails if there are none.
code_in() {
    awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside { found = 1; print }
        END { exit !found }' "$2"
}

# warns TEXT COMPILER MACRO: that part of dangling.cpp compiles, with a warning that says TEXT.
warns() {
    "$2" -std=c++17 -Iinclude -fsyntax-only "-D$3" tests/cpp/dangling.cpp 2>"$WORK/warnings" &&
        grep -q "warning: .*$1" "$WORK/warnings"
}

# unoptimised COMMAND...: for a build that only tests the way of building.
unoptimised() { CARGO_PROFILE_RELEASE_OPT_LEVEL=0 "$@"; }

# copy_of_the_tree FOLDER: a repository of the working tree, so that uncommitted changes are tested too.
copy_of_the_tree() {
    mkdir "$1"
    git ls-files -z --cached --others --exclude-standard | tar --null -T - -c | tar -C "$1" -x
    git init -q -b main "$1"
    git -C "$1" add -A
    git -C "$1" -c user.name=test -c user.email=test@example.com commit -qm test
}

# These two install the tools that the packages are tested with, and put them on the PATH.
python_tools() {
    [[ -e $TARGET/venv ]] || python3 -m venv "$TARGET/venv"
    export PATH=$TARGET/venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1
    pip install -q -r tests/packages/requirements.txt
}
js_tools() {
    [[ bindings/js/node_modules -nt bindings/js/package-lock.json ]] || npm ci --silent --no-audit --prefix bindings/js
    export PATH=$PWD/bindings/js/node_modules/.bin:$PATH
}

# with_wasm COMMAND...: WASM_RUST may name the folder of a toolchain that has the target for WebAssembly.
with_wasm() { PATH=${WASM_RUST:+$WASM_RUST/bin:}$PATH CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=$CC "$@"; }

finish() {
    echo "$passed passed, 0 failed"
}

# instrumented NAME RUSTFLAG...: builds the static library with ASan and Rust's own run-time checks,
# and prints its path. Naming the target keeps the flags away from the build script.
instrumented() {
    local folder=$TARGET/$1 host
    shift
    host=$(rustc -vV | sed -n 's/^host: //p')
    RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zsanitizer=address -Zexternal-clangrt -Cdebug-assertions $*" \
        cargo rustc -q --release --locked --no-default-features --lib --crate-type staticlib --target "$host" --target-dir "$folder"
    echo "$folder/$host/release/libdungeon.a"
}
