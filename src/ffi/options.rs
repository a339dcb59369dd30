//! The options as C lays them out, and their translation.

use crate::{Error, Movement, Options, Room, Step};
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
/// Flag: free movement up, down, left and right, in any order.
pub const DUNGEON_FOUR_WAY: u32 = 8;
/// Flag: free movement with the diagonals too, whatever lies beside them.
pub const DUNGEON_EIGHT_WAY: u32 = 16;
/// Flag, with DUNGEON_EIGHT_WAY: no diagonal move with a wall on either side.
pub const DUNGEON_NO_CORNER_CUTTING: u32 = 32;
/// Flag, with free movement: every room whose value is DUNGEON_EXIT is a goal, and is worth 0.
pub const DUNGEON_USE_EXITS: u32 = 64;
/// Flag, with free movement: where the least health is too hard to prove, give the best one found
/// instead of DUNGEON_ERR_TOO_HARD. It is enough, its route survives, and it is never above what the
/// level needs without potions. A call that succeeds without this flag gives the same with it.
/// All functions agree on the start's estimate; a map's other entries are enough, but may differ from
/// a solve from there. Under `max_hp`, DUNGEON_UNREACHABLE only means that no route was found.
/// What is too hard, and the estimates, may change between versions.
pub const DUNGEON_ESTIMATE: u32 = 128;

/// How to read a level, and the rules to play it by. Start from DUNGEON_OPTIONS_INIT.
///
/// Without free movement, each move takes the knight one row or one column closer to the goal. The
/// start and the goal may be one room.
///
/// These give DUNGEON_ERR_OPTIONS: an unknown flag; a non-zero `wall` or `goal` whose flag is
/// clear; a bad `stride`; a negative `max_hp`; a `size` below 40 or above 4096; a larger `size`,
/// from a newer header, with a non-zero byte past these fields. So do both FOUR_WAY and EIGHT_WAY;
/// NO_CORNER_CUTTING without EIGHT_WAY; USE_EXITS or ESTIMATE without free movement; and USE_EXITS
/// with USE_GOAL, or with a wall of DUNGEON_EXIT.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct DungeonOptions {
    /// sizeof(DungeonOptions), so that fields can be added later.
    pub size: u32,
    /// Any of the flags above, joined with `|`.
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
        || raw.flags >= 2 * DUNGEON_ESTIMATE
        || (raw.wall != 0 && !has(DUNGEON_USE_WALL))
        || (raw.goal != Room::default() && !has(DUNGEON_USE_GOAL))
    {
        return Err(Error::Options);
    }
    let movement = match [
        DUNGEON_FOUR_WAY,
        DUNGEON_EIGHT_WAY,
        DUNGEON_NO_CORNER_CUTTING,
    ]
    .map(has)
    {
        [false, false, false] => Movement::TowardGoal,
        [true, false, false] => Movement::FourWay,
        [false, true, false] => Movement::EightWay,
        [false, true, true] => Movement::EightWayNoCornerCutting,
        _ => return Err(Error::Options),
    };
    Ok(Options {
        stride: raw.stride as usize,
        wall: has(DUNGEON_USE_WALL).then_some(raw.wall),
        start: raw.start,
        goal: has(DUNGEON_USE_GOAL).then_some(raw.goal),
        max_hp: raw.max_hp,
        full_hp: has(DUNGEON_FULL_HP),
        movement,
        exits: has(DUNGEON_USE_EXITS),
        estimate: has(DUNGEON_ESTIMATE),
        simd: None,
    })
}
