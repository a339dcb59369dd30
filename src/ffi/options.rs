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
/// Flag, with DUNGEON_EIGHT_WAY: no diagonal move with a wall or a one-way room on either side, or a
/// door or a gate, whether that is open or shut.
pub const DUNGEON_NO_CORNER_CUTTING: u32 = 32;
/// Flag, with free movement: every room whose value is DUNGEON_EXIT is a goal, and is worth 0.
pub const DUNGEON_USE_EXITS: u32 = 64;
/// Flag, with free movement: where the least health is too hard to prove, give the best one found.
/// It is enough, and its route survives. DUNGEON_UNREACHABLE is still proved: where no win was found
/// and none was ruled out, the call gives DUNGEON_ERR_TOO_HARD, and a map's entry DUNGEON_UNDECIDED.
///
/// A call that succeeds without this flag gives the same with it. All functions agree on the start's
/// estimate; a map's other entries may differ from a solve from there. Without entities an estimate
/// is never above what the level needs without potions. What is too hard, and the estimates, may
/// change between versions.
pub const DUNGEON_ESTIMATE: u32 = 128;
/// Flag, with free movement: cells may be DUNGEON_MONSTER and the other entities.
pub const DUNGEON_USE_ENTITIES: u32 = 256;
/// Flag, with DUNGEON_USE_ENTITIES: he starts in the level's one DUNGEON_ENTRANCE, and not at `start`.
/// So each level of a batch has its own start.
pub const DUNGEON_USE_ENTRANCE: u32 = 512;
/// Flag: dungeon_route gives a route with the fewest steps of all that dungeon_solve's health survives.
/// So a huge `hp` asks for the fewest steps that win at all. It changes nothing in the other functions,
/// or without free movement.
///
/// That takes a second search, with a `work_limit` of its own. Unlike a solve, it keeps to the limit
/// however few things there are. If it cannot prove a route the shortest, the call gives
/// DUNGEON_ERR_TOO_HARD. With DUNGEON_ESTIMATE it gives the shortest found, which is never longer than
/// the route without this flag. With no things and the least health it is never too hard.
pub const DUNGEON_SHORTEST: u32 = 1024;

/// Keys and locks have a colour from 0 to one less than this.
pub const DUNGEON_COLOURS: usize = 16;

/// The size of the options in the first release, which ended with `max_hp`.
const OLDEST_SIZE: usize = 40;

/// How to read a level, and the rules to play it by. Start from DUNGEON_OPTIONS_INIT.
///
/// Without free movement, each move takes the knight one row or one column closer to the goal. The
/// start and the goal may be one room.
///
/// Each of these gives DUNGEON_ERR_OPTIONS:
/// - a `size` below 40 or above 4096;
/// - a larger `size`, from a newer header, with a non-zero byte past these fields;
/// - an unknown flag;
/// - a non-zero `wall`, `goal` or `keys` whose flag is clear;
/// - a bad `stride`;
/// - a negative `max_hp`;
/// - an `hp` above 2^53, or with FULL_HP;
/// - both FOUR_WAY and EIGHT_WAY;
/// - NO_CORNER_CUTTING without EIGHT_WAY;
/// - USE_EXITS, ESTIMATE or USE_ENTITIES without free movement;
/// - USE_EXITS with USE_GOAL, or with a wall of DUNGEON_EXIT;
/// - USE_ENTRANCE without USE_ENTITIES, or with a non-zero `start`.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub struct DungeonOptions {
    /// sizeof(DungeonOptions), so that fields can be added later. Nothing past it is read, and the
    /// fields there count as 0.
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
    /// With DUNGEON_USE_ENTITIES, how many keys of each colour he starts with.
    pub keys: [u8; DUNGEON_COLOURS],
    /// The health that he starts with, or 0 to find the least. The answer is then `hp` if that wins,
    /// and else DUNGEON_UNREACHABLE. It takes one trial in place of a search. A negative `hp` is a dead
    /// player, who never wins. Above a set `max_hp` it counts as `max_hp`, in the answer too.
    pub hp: i64,
    /// With free movement, the steps that the search may take for an answer, in a batch for each level;
    /// 0 for ten million, and UINT64_MAX for no limit. A map takes at most three times as many. A call's
    /// time is about linear in this, the rooms and the steps of a route.
    pub work_limit: u64,
}

// The layouts are the ABI, on 32 and 64 bits alike.
const _: () = {
    assert!(size_of::<Room>() == 8);
    assert!(offset_of!(Room, row) == 0 && offset_of!(Room, col) == 4);
    assert!(size_of::<Step>() == 24 && offset_of!(Step, room) == 0);
    assert!(offset_of!(Step, hp_before) == 8 && offset_of!(Step, hp_after) == 16);
    assert!(size_of::<DungeonOptions>() == 72);
    assert!(offset_of!(DungeonOptions, size) == 0 && offset_of!(DungeonOptions, flags) == 4);
    assert!(offset_of!(DungeonOptions, stride) == 8 && offset_of!(DungeonOptions, wall) == 12);
    assert!(offset_of!(DungeonOptions, start) == 16 && offset_of!(DungeonOptions, goal) == 24);
    assert!(
        offset_of!(DungeonOptions, max_hp) == 32 && offset_of!(DungeonOptions, keys) == OLDEST_SIZE
    );
    assert!(offset_of!(DungeonOptions, hp) == 56 && offset_of!(DungeonOptions, work_limit) == 64);
};

/// Copies the caller's options, which need no alignment.
///
/// # Safety
/// `options` is NULL, or points to a `size` field and to as many bytes as a valid one says.
#[inline(always)]
pub(super) unsafe fn read(options: *const DungeonOptions) -> Result<DungeonOptions, Error> {
    let (known, largest) = (size_of::<DungeonOptions>(), 4096);
    if options.is_null() {
        return Ok(DungeonOptions::default());
    }
    // SAFETY: every layout starts with `size`.
    let size = unsafe { options.cast::<u32>().read_unaligned() } as usize;
    if !(OLDEST_SIZE..=largest).contains(&size) {
        return Err(Error::Options);
    }
    // SAFETY: there are `size` bytes.
    let bytes = unsafe { std::slice::from_raw_parts(options.cast::<u8>(), size) };
    let mut padded;
    let whole = match bytes.split_at_checked(known) {
        Some((_, newer)) if newer.iter().any(|&byte| byte != 0) => return Err(Error::Options),
        Some((whole, _)) => whole,
        None => {
            padded = [0; size_of::<DungeonOptions>()];
            padded[..OLDEST_SIZE].copy_from_slice(&bytes[..OLDEST_SIZE]);
            if size > OLDEST_SIZE {
                padded[..size].copy_from_slice(bytes);
            }
            &padded
        }
    };
    // SAFETY: `whole` covers this layout, and any bits are a valid value.
    Ok(unsafe { whole.as_ptr().cast::<DungeonOptions>().read_unaligned() })
}

impl DungeonOptions {
    /// Only free movement has a limit of work, so that field may hold anything.
    #[inline(always)]
    pub(super) fn has_default_rules(&self) -> bool {
        let Self { size, stride, work_limit, .. } = *self;
        *self == Self { size, stride, work_limit, ..Self::default() }
    }

    #[inline(always)]
    pub(super) fn translate(&self) -> Result<Options, Error> {
        let has = |flag: u32| self.flags & flag != 0;
        if self.flags >= 2 * DUNGEON_SHORTEST
            || (self.wall != 0 && !has(DUNGEON_USE_WALL))
            || (self.goal != Room::default() && !has(DUNGEON_USE_GOAL))
        {
            return Err(Error::Options);
        }
        let movement =
            match [DUNGEON_FOUR_WAY, DUNGEON_EIGHT_WAY, DUNGEON_NO_CORNER_CUTTING].map(has) {
                [false, false, false] => Movement::TowardGoal,
                [true, false, false] => Movement::FourWay,
                [false, true, false] => Movement::EightWay,
                [false, true, true] => Movement::EightWayNoCornerCutting,
                _ => return Err(Error::Options),
            };
        Ok(Options {
            stride: self.stride as usize,
            wall: has(DUNGEON_USE_WALL).then_some(self.wall),
            start: self.start,
            goal: has(DUNGEON_USE_GOAL).then_some(self.goal),
            max_hp: self.max_hp,
            full_hp: has(DUNGEON_FULL_HP),
            movement,
            exits: has(DUNGEON_USE_EXITS),
            estimate: has(DUNGEON_ESTIMATE),
            shortest: has(DUNGEON_SHORTEST),
            entities: has(DUNGEON_USE_ENTITIES),
            entrance: has(DUNGEON_USE_ENTRANCE),
            keys: self.keys,
            hp: (self.hp != 0).then_some(self.hp),
            work_limit: self.work_limit,
            simd: None,
        })
    }
}
