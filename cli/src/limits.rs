//! Limits far above any real map, so that no input can take unbounded time or memory.

use anyhow::{Context, Result, ensure};
use std::cell::Cell;

/// Of a level.
pub const ROOMS: usize = 1 << 24;
/// In all lists of a file.
pub const ELEMENTS: usize = 1 << 22;
/// Different tiles and objects.
pub const KINDS: usize = 1 << 18;
/// Of one layer, tile or object.
pub const PROPERTIES: usize = 1 << 12;
/// Stacked in one room.
pub const THINGS_IN_A_ROOM: usize = 256;
/// Of a world.
pub const MAPS: usize = 1 << 14;
/// Words of a meaning, patterns of a world, and types of one name in a project.
pub const PARTS: usize = 64;
/// Of XML. `serde_json` has the same limit built in.
pub const NESTING: usize = 128;
/// Files that include one another, in a chain.
pub const INCLUDES: usize = 8;
/// Rooms along a side of a picture.
pub const PICTURE_SIDE: usize = 1 << 14;

pub fn check(count: usize, limit: usize, what: &str) -> Result<()> {
    ensure!(count <= limit, "past the limit of {limit} {what}");
    Ok(())
}

/// An empty `Vec` with room for the one large list of a job.
pub fn reserved<T>(len: usize) -> Result<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).ok().context(NO_MEMORY)?;
    Ok(list)
}

pub const NO_MEMORY: &str = "there is not enough memory";

/// Of a file together with all that it includes.
pub const BYTES: usize = 128 << 20;

/// What is counted over a whole file, or a whole world.
#[derive(Clone, Copy)]
pub enum Total {
    Bytes,
    /// Cells in all layers and levels, once decompressed.
    Tiles,
    /// Tests of whether an object covers a room, counting each side of a polygon.
    Coverage,
    /// XML elements or JSON objects, and corners of a polygon.
    Elements,
    /// One long name can be part of many names.
    NameBytes,
    /// Bytes of what has been parsed. An empty element takes far more memory than text.
    Memory,
}

thread_local! {
    /// They lie here because serde has no way to hand them to a list that it is reading.
    static TOTALS: [Cell<usize>; 6] = Default::default();
}

pub fn start_file() {
    TOTALS.with(|totals| totals.iter().for_each(|total| total.set(0)));
}

pub fn taken(total: Total) -> usize {
    TOTALS.with(|totals| totals[total as usize].get())
}

pub fn take(total: Total, count: usize) -> Result<()> {
    let sum = taken(total).saturating_add(count);
    TOTALS.with(|totals| totals[total as usize].set(sum));
    let (limit, what) = match total {
        Total::Bytes => (BYTES, "bytes (128 MiB)"),
        Total::Tiles => (1 << 26, "tiles in all layers and levels, once decompressed"),
        Total::Coverage => (1 << 28, "rooms covered by all objects"),
        Total::Elements => (ELEMENTS, "elements, objects and corners"),
        Total::NameBytes => (BYTES, "bytes in all names"),
        Total::Memory => return check_memory(0, 0),
    };
    check(sum, limit, what)
}

/// Whether there is room for `more` bytes for a while, in a map of this many rooms.
pub fn check_memory(more: usize, rooms: usize) -> Result<()> {
    // The text itself and its copies take the rest of 20 times the size.
    let limit = (16 << 20) + 16 * taken(Total::Bytes) + 16 * rooms;
    check(
        taken(Total::Memory).saturating_add(more),
        limit,
        "bytes of memory for a file of this size",
    )
}
