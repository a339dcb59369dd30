//! The options as C lays them out, and their translation.

use crate::{Error, Options, Room, Step};
use std::mem::offset_of;

/// Flag: rooms whose value is `wall` cannot be entered.
pub const DUNGEON_USE_WALL: u32 = 1;
/// Flag: the route ends at `goal`, not bottom-right.
pub const DUNGEON_USE_GOAL: u32 = 2;
/// Flag: the knight starts with a full health bar and cannot heal past it. The answer is the least
/// such bar H, at most `max_hp` where that is set, and takes O(log H) solves. Routes start at H.
/// Routes and maps then use H as the cap, not `max_hp`. For a player's real cap, clear this flag.
/// If no H exists, the map is as without this flag.
pub const DUNGEON_FULL_HP: u32 = 4;

/// How to read a level, and the rules to play it by. Start from DUNGEON_OPTIONS_INIT.
///
/// The start and the goal fix the two moves: down, or up where the goal's row is above the
/// start's; right, or left where the goal's column is left of the start's. They may be one room.
///
/// These give DUNGEON_ERR_OPTIONS: an unknown flag; a non-zero `wall` or `goal` whose flag is
/// clear; a bad `stride`; a negative `max_hp`; a `size` below 40 or above 4096; a larger `size`,
/// from a newer header, with a non-zero byte past these fields.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DungeonOptions {
    /// sizeof(DungeonOptions), so that fields can be added later.
    pub size: u32,
    /// Any of DUNGEON_USE_WALL, DUNGEON_USE_GOAL and DUNGEON_FULL_HP.
    pub flags: u32,
    /// Cells, not bytes, from one row to the next: `cols` to INT32_MAX, or 0 for `cols`.
    pub stride: u32,
    /// With DUNGEON_USE_WALL, the value of a wall.
    pub wall: i32,
    /// The first room; zero is top-left.
    pub start: Room,
    /// With DUNGEON_USE_GOAL, the last room.
    pub goal: Room,
    /// Health never exceeds this, at the start either, and healing past it is lost; 0 for no cap.
    pub max_hp: i64,
}

// The layouts are the ABI, on 32 and 64 bits alike.
const _: () = {
    assert!(size_of::<Room>() == 8);
    assert!(offset_of!(Room, row) == 0 && offset_of!(Room, col) == 4);
    assert!(size_of::<Step>() == 24 && offset_of!(Step, room) == 0);
    assert!(offset_of!(Step, hp_before) == 8 && offset_of!(Step, hp_after) == 16);
    assert!(size_of::<DungeonOptions>() == 40);
    assert!(offset_of!(DungeonOptions, size) == 0 && offset_of!(DungeonOptions, flags) == 4);
    assert!(offset_of!(DungeonOptions, stride) == 8 && offset_of!(DungeonOptions, wall) == 12);
    assert!(offset_of!(DungeonOptions, start) == 16 && offset_of!(DungeonOptions, goal) == 24);
    assert!(offset_of!(DungeonOptions, max_hp) == 32);
};

/// Copies the caller's options, which need no alignment.
///
/// # Safety
/// `options` is NULL, or points to a `size` field and to as many bytes as a valid one says.
#[inline(always)]
pub(super) unsafe fn read(options: *const DungeonOptions) -> Result<Options, Error> {
    let (known, largest) = (size_of::<DungeonOptions>(), 4096);
    if options.is_null() {
        return Ok(Options::new());
    }
    // SAFETY: every layout starts with `size`.
    let size = unsafe { options.cast::<u32>().read_unaligned() } as usize;
    if !(known..=largest).contains(&size) {
        return Err(Error::Options);
    }
    // SAFETY: there are `size` bytes, which cover this layout, and any bits are a valid value.
    let (raw, bytes) = unsafe {
        let bytes = std::slice::from_raw_parts(options.cast::<u8>(), size);
        (options.read_unaligned(), bytes)
    };
    let has = |flag: u32| raw.flags & flag != 0;
    if bytes[known..].iter().any(|&byte| byte != 0)
        || has(!(DUNGEON_USE_WALL | DUNGEON_USE_GOAL | DUNGEON_FULL_HP))
        || (raw.wall != 0 && !has(DUNGEON_USE_WALL))
        || (raw.goal != Room::default() && !has(DUNGEON_USE_GOAL))
    {
        return Err(Error::Options);
    }
    Ok(Options {
        stride: raw.stride as usize,
        wall: has(DUNGEON_USE_WALL).then_some(raw.wall),
        start: raw.start,
        goal: has(DUNGEON_USE_GOAL).then_some(raw.goal),
        max_hp: raw.max_hp,
        full_hp: has(DUNGEON_FULL_HP),
        simd: None,
    })
}
