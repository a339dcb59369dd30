//! Generates the C header from `src/ffi`, and tells the kernels whether they are being optimised.

use std::env;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if !matches!(&*env::var("OPT_LEVEL")?, "0" | "1") {
        println!("cargo::rustc-cfg=optimized");
    }
    #[cfg(feature = "header")]
    write_header()?;
    Ok(())
}

#[cfg(feature = "header")]
fn write_header() -> Result<(), Box<dyn Error>> {
    use std::fs;
    const HEADER: &str = "include/dungeon.h";
    for input in ["cbindgen.toml", "src/ffi", "src/room.rs", HEADER] {
        println!("cargo::rerun-if-changed={input}");
    }

    let mut config = cbindgen::Config::from_file("cbindgen.toml")?;
    config.header = Some(include_str!("src/ffi/preamble.h").trim_end().into());
    config.after_includes = Some(macros());
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/room.rs")
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write(&mut header);

    // A dependant's build leaves these sources alone, and the tree may be read-only.
    if option_env!("CARGO_PRIMARY_PACKAGE").is_some()
        && !fs::read(HEADER).is_ok_and(|old| old == header)
        && let Err(error) = fs::write(HEADER, &header)
    {
        println!("cargo::warning={HEADER} is stale and could not be refreshed: {error}");
    }
    Ok(())
}

/// What cbindgen cannot derive from Rust constants.
#[cfg(feature = "header")]
fn macros() -> String {
    format!(
        "
#define DUNGEON_VERSION_MAJOR {}
#define DUNGEON_VERSION_MINOR {}
#define DUNGEON_VERSION_PATCH {}

// No route can be survived. It is not an error.
#define DUNGEON_UNREACHABLE INT64_MAX

// In a batch's answers or a map: it is too hard to tell.
#define DUNGEON_UNDECIDED (INT64_MAX - 1)

// Whether `result` is a real health, and `hp` is at least that. It takes what a solve returns, or an
// entry of a map or a batch. It is 0 for an error, DUNGEON_UNREACHABLE and DUNGEON_UNDECIDED.
static inline int dungeon_wins(int64_t hp, int64_t result) {{
  return result > 0 && result < DUNGEON_UNDECIDED && hp >= result;
}}

// The value of an exit, under DUNGEON_USE_EXITS.
#define DUNGEON_EXIT INT32_MAX

// Entities, under DUNGEON_USE_ENTITIES. The first four are floor once he has entered them.
//
// Hurts by `damage`, from 0 to 2^28 - 1.
#define DUNGEON_MONSTER(damage) (0x50000000 + (damage))
// He picks it up, however many he has. A colour is from 0 to DUNGEON_COLOURS - 1.
#define DUNGEON_KEY(colour) (0x61000000 + (colour))
// Needs a key of its colour, and uses it up. A start on a lock that he cannot open has no route.
#define DUNGEON_DOOR(colour) (0x62000000 + (colour))
// Needs a key of its colour, which he keeps. It stays open even if he spends the key later.
#define DUNGEON_GATE(colour) (0x63000000 + (colour))
// A gate that is also an exit, under DUNGEON_USE_EXITS.
#define DUNGEON_GATED_EXIT(colour) (0x64000000 + (colour))
// Worth 0. All stairs of one id, from 0 to 65535, are neighbours, and he may also walk past them.
#define DUNGEON_STAIRS(id) (0x65000000 + (id))
// Worth 0. He enters it only by a move in one of the directions `in`, and leaves it only by one in
// `out`. No diagonal move does either. A ledge is (DOWN, DOWN), and a conveyor is (ANY_WAY, RIGHT).
#define DUNGEON_ONE_WAY(in, out) (0x66000000 + 16 * (in) + (out))
// Worth 0. His only moves from it are to the stairs of its id. Without any, he never leaves it.
#define DUNGEON_WARP(id) (0x67000000 + (id))
// It belongs to the same thing as its neighbour in that one direction, which may be a part too. He uses
// the thing once, in the first of its rooms that he enters. Parts that lead to a 0 are floor.
#define DUNGEON_PART(direction) (0x68000000 + (direction))
// Worth 0. It is the start, under DUNGEON_USE_ENTRANCE.
#define DUNGEON_ENTRANCE 0x69000000

// Directions, which can be joined with `|`. Up is towards row 0, and left towards column 0.
#define DUNGEON_UP 1
#define DUNGEON_DOWN 2
#define DUNGEON_LEFT 4
#define DUNGEON_RIGHT 8
#define DUNGEON_ANY_WAY 15

// The default options: `DungeonOptions options = DUNGEON_OPTIONS_INIT;`
#define DUNGEON_OPTIONS_INIT {{sizeof(DungeonOptions), 0, 0, 0, {{0, 0}}, {{0, 0}}, 0, {{0}}, 0, 0}}",
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    )
}
