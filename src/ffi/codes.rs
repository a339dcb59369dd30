//! The error codes and their texts, and the bits of an audit.

use crate::{Error, Findings, mark};
use std::ffi::CStr;

/// `rows` or `cols` is 0. This is checked first; of other faults, a call may report any one.
pub const DUNGEON_ERR_EMPTY: i64 = -1;
/// `cells` or an output is NULL, or misaligned for its type.
pub const DUNGEON_ERR_POINTER: i64 = -2;
/// A side exceeds INT32_MAX (as a negative int cast to size_t does), a buffer's bytes would
/// exceed PTRDIFF_MAX, or with free movement the level has more than INT32_MAX rooms or needs more
/// than 2^62 health.
pub const DUNGEON_ERR_TOO_LARGE: i64 = -3;
/// Scratch memory could not be allocated.
pub const DUNGEON_ERR_NO_MEMORY: i64 = -4;
/// A panic was caught: a bug in the library.
pub const DUNGEON_ERR_INTERNAL: i64 = -5;
/// The options break a rule given at DungeonOptions.
pub const DUNGEON_ERR_OPTIONS: i64 = -6;
/// `start` or `goal` lies outside the level.
pub const DUNGEON_ERR_OUT_OF_BOUNDS: i64 = -7;
/// The output is too short, or its capacity overlaps the span from the first cell to the last.
pub const DUNGEON_ERR_BUFFER: i64 = -8;
/// With free movement, the search reached its limit before it had proved the least health. See
/// DUNGEON_ESTIMATE. Unless `work_limit` is set, it never happens on a level with 8 or fewer
/// things, however many rooms each has. The exception is a route with DUNGEON_SHORTEST.
pub const DUNGEON_ERR_TOO_HARD: i64 = -9;
/// With free movement, a value from 2^30 up is none of these: the wall, an entity under
/// DUNGEON_USE_ENTITIES, an exit under DUNGEON_USE_EXITS, or an entrance under DUNGEON_USE_ENTRANCE.
/// Or that flag finds no entrance, or two. Or a chain of parts ends in neither a thing nor a 0. A bad
/// cell counts wherever it lies, and in a batch fails the whole call.
pub const DUNGEON_ERR_CELL: i64 = -10;

/// Finding: no play reaches a goal.
pub const DUNGEON_FOUND_NO_WAY: i64 = 1;
/// Finding: some play reaches a goal, and some other leaves him where he no longer can.
pub const DUNGEON_FOUND_SOFT_LOCK: i64 = 2;
/// Finding: no play enters some thing, stairs or warp. Any room of a large thing counts for all of it.
/// Exits do not count, gated or not.
pub const DUNGEON_FOUND_UNREACHED: i64 = 4;

/// Mark: some play enters the room.
pub const DUNGEON_MARK_REACHED: u8 = 1;
/// Mark: the room is a lock's, and no play enters it. He can stand one move from it, or starts on it,
/// and lacks only the key.
pub const DUNGEON_MARK_SHUT: u8 = 2;
/// Mark: some move into the room turns a game that could still be won into one that cannot. This is
/// the wrong door, or the ledge.
pub const DUNGEON_MARK_STRANDS: u8 = 4;

const _: () = assert!(
    DUNGEON_MARK_REACHED == mark::REACHED
        && DUNGEON_MARK_SHUT == mark::SHUT
        && DUNGEON_MARK_STRANDS == mark::STRANDS
);

pub(super) fn of_findings(findings: Findings) -> i64 {
    i64::from(findings.no_way) * DUNGEON_FOUND_NO_WAY
        + i64::from(findings.soft_lock) * DUNGEON_FOUND_SOFT_LOCK
        + i64::from(findings.unreached) * DUNGEON_FOUND_UNREACHED
}

/// One of the error codes.
pub(super) struct Code(pub i64);

impl From<Error> for Code {
    fn from(error: Error) -> Self {
        Self(match error {
            Error::Empty => DUNGEON_ERR_EMPTY,
            Error::TooLarge => DUNGEON_ERR_TOO_LARGE,
            Error::NoMemory => DUNGEON_ERR_NO_MEMORY,
            Error::Options => DUNGEON_ERR_OPTIONS,
            Error::OutOfBounds => DUNGEON_ERR_OUT_OF_BOUNDS,
            Error::Buffer => DUNGEON_ERR_BUFFER,
            Error::TooHard => DUNGEON_ERR_TOO_HARD,
            Error::Cell => DUNGEON_ERR_CELL,
        })
    }
}

pub(super) fn message(code: i64) -> &'static CStr {
    match code {
        0.. => c"no error",
        DUNGEON_ERR_EMPTY => Error::Empty.message(),
        DUNGEON_ERR_POINTER => c"a pointer is NULL or misaligned",
        DUNGEON_ERR_TOO_LARGE => Error::TooLarge.message(),
        DUNGEON_ERR_NO_MEMORY => Error::NoMemory.message(),
        DUNGEON_ERR_INTERNAL => c"internal error: a bug in the dungeon library",
        DUNGEON_ERR_OPTIONS => Error::Options.message(),
        DUNGEON_ERR_OUT_OF_BOUNDS => Error::OutOfBounds.message(),
        DUNGEON_ERR_BUFFER => Error::Buffer.message(),
        DUNGEON_ERR_TOO_HARD => Error::TooHard.message(),
        DUNGEON_ERR_CELL => Error::Cell.message(),
        _ => c"unknown error code",
    }
}
