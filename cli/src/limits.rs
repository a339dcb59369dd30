//! Limits far above any real map, so that no input can take unbounded time or memory.

use anyhow::{Result, ensure};

/// Of a file together with all that it includes.
pub const BYTES: usize = 128 << 20;
/// Of a level.
pub const ROOMS: usize = 1 << 24;
/// Cells in all the layers and levels of a file, once decompressed. Each takes four bytes.
pub const TILES: usize = 1 << 26;
/// Tests of whether an object covers a room, counting each side of a polygon.
pub const COVERAGE: usize = 1 << 28;
/// XML elements or JSON objects, and corners of a polygon.
pub const ELEMENTS: usize = 1 << 22;
/// Different tiles and objects.
pub const KINDS: usize = 1 << 18;
/// Of XML and JSON. It is also the limit that `serde_json` has built in.
pub const NESTING: usize = 128;
/// Files that include one another, in a chain.
pub const INCLUDES: usize = 8;
/// Rooms along a side of a picture.
pub const PICTURE_SIDE: usize = 1 << 14;

pub fn check(count: usize, limit: usize, what: &str) -> Result<()> {
    ensure!(count <= limit, "past the limit of {limit} {what}");
    Ok(())
}

/// What one file has used so far.
#[derive(Default)]
pub struct Budget {
    pub bytes: usize,
    tiles: usize,
    coverage: usize,
    elements: usize,
    key_bytes: usize,
}

impl Budget {
    pub fn take_tiles(&mut self, count: usize) -> Result<()> {
        self.tiles = self.tiles.saturating_add(count);
        check(
            self.tiles,
            TILES,
            "tiles in all layers and levels, once decompressed",
        )
    }

    pub fn take_coverage(&mut self, count: usize) -> Result<()> {
        self.coverage = self.coverage.saturating_add(count);
        check(self.coverage, COVERAGE, "rooms covered by all objects")
    }

    /// One long name can be part of many keys.
    pub fn take_key_bytes(&mut self, count: usize) -> Result<()> {
        self.key_bytes = self.key_bytes.saturating_add(count);
        check(self.key_bytes, BYTES, "bytes in all keys")
    }

    pub fn take_elements(&mut self, count: usize) -> Result<()> {
        self.elements = self.elements.saturating_add(count);
        check(self.elements, ELEMENTS, "elements, objects and corners")
    }
}
