#!/bin/sh
# Builds the libraries as they are installed, into $TARGET/install.
set -eu

out=$(mkdir -p "$TARGET/install" && cd "$TARGET/install" && pwd)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# The number in the SONAME changes only if the ABI breaks, which it must not.
case $(uname) in
Darwin) built=libdungeon.dylib soname=libdungeon.0.dylib file=libdungeon.$version.dylib flag=-install_name,@rpath/ ;;
*) built=libdungeon.so soname=libdungeon.so.0 file=libdungeon.so.$version flag=-soname, ;;
esac

# A SONAME set in build.rs would leak into the crates that depend on this one.
sh packaging/cargo.sh "$out/lib" rustc --lib --target-dir "$out" -- -Cstrip=symbols \
    "-Clink-arg=-Wl,$flag$soname" --print "native-static-libs=$out/native-static-libs"

# The compiler adds these itself, and libgcc_s would defeat `cc -static`.
system_libs=$(tr ' ' '\n' <"$out/native-static-libs" | grep -vx -e -lgcc_s -e -lc | xargs)
echo "version=$version built=$built soname=$soname file=$file system_libs='$system_libs'" >"$out/names"
sh packaging/seal.sh "$out/lib/libdungeon.a" "$out/libdungeon.a"
