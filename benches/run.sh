#!/usr/bin/env bash
# Builds the shared library once for each SIMD level, and times them all in one process.
# AGAINST names earlier commits, which are built as they shipped and timed in the same process.
set -euo pipefail

out=${TARGET:?run this through make}/bench
host=$(rustc -vV | sed -n 's/^host: //p')
suffix=so
[[ $host != *-apple-* ]] || suffix=dylib
levels=(best)
[[ $host != x86_64-* ]] || levels+=(avx512 avx2)

flags=${RUSTFLAGS:-}
libraries=()
for level in "${levels[@]}"; do
    # Each build passes over one more level than the last. The first is the library as shipped.
    [[ $level == best ]] || flags+=" --cfg disable_dispatch_$level"
    RUSTFLAGS=$flags cargo build --quiet --release --locked --no-default-features --target "$host" --target-dir "$out"
    cp "$out/$host/release/libdungeon.$suffix" "$out/$level.$suffix"
    libraries+=("$out/$level.$suffix")
done

libraries+=(--against)
for commit in ${AGAINST:-}; do
    commit=$(git rev-parse --short "$commit^{commit}")
    if [[ ! -e $out/$commit.$suffix ]]; then
        # Outside the checkout, where Cargo does not take it for a part of this workspace.
        copy=$(mktemp -d)
        git archive "$commit" | tar -x -C "$copy"
        sh packaging/cargo.sh "$copy/built" build --quiet --manifest-path "$copy/Cargo.toml" --target-dir "$copy/target"
        cp "$copy/built/libdungeon.$suffix" "$out/$commit.$suffix"
        rm -r "$copy"
    fi
    libraries+=("$out/$commit.$suffix")
done

"$CC" -O3 -march=native -Iinclude -c benches/baseline.c -o "$out/baseline.o"
"$CC" -O2 -Iinclude benches/speed.c "$out/baseline.o" -ldl -o "$out/speed"
"$out/speed" "${libraries[@]}"

cp "${libraries[0]}" "$out/libdungeon.$suffix"
for program in roam growth large; do
    echo
    "$CC" -O2 -Iinclude "benches/$program.c" "$out/baseline.o" -L"$out" -ldungeon -ldl -o "$out/$program"
    LD_LIBRARY_PATH=$out DYLD_LIBRARY_PATH=$out "$out/$program" ${commit:+"$out/$commit.$suffix"}
done
