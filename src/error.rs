//! Why a call failed.

use std::collections::TryReserveError;
use std::ffi::CStr;
use std::fmt;

/// Why a call failed. A failed call leaves its output untouched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// `rows` or `cols` is 0.
    Empty,
    /// A side exceeds `i32::MAX`, the level could not fit in memory, it has more than `i32::MAX`
    /// rooms with free movement, it needs more than 2^62 health, or it is past the limit of a [`textbook`](crate::textbook) method.
    TooLarge,
    /// Scratch memory could not be allocated.
    NoMemory,
    /// The stride is below `cols` or above `i32::MAX`, `max_hp` or `hp` is out of range, or the
    /// options do not go together.
    Options,
    /// The start or the goal lies outside the level.
    OutOfBounds,
    /// The slice of cells or the output is too short.
    Buffer,
    /// With free movement, the search reached its limit before it had proved the least health, or a
    /// route the [shortest](crate::Options::shortest).
    /// [`Options::estimate`](crate::Options::estimate) gives a health that is enough, if a win was found.
    TooHard,
    /// With free movement, a cell from 2^30 up is no entity, or is an entity or an exit without its
    /// option. Or a part belongs to no thing, there is not exactly one entrance under its option, or an
    /// entity's number is out of range.
    Cell,
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::NoMemory
    }
}

impl Error {
    /// Shared with `dungeon_strerror`, and so with every binding. It names an option in words, and
    /// then by its flag in C.
    pub(crate) fn message(self) -> &'static CStr {
        match self {
            Self::Empty => c"the level is empty: rows or cols is 0",
            Self::TooLarge => c"the level or a buffer is too large, or a size is negative",
            Self::NoMemory => c"out of memory for scratch space",
            Self::Options => {
                c"invalid options: bad size, flags, stride, max_hp or hp, a wall, goal or keys without its flag, or settings that do not go together"
            }
            Self::OutOfBounds => c"the start or the goal lies outside the level",
            Self::Buffer => c"a buffer is too short, or the output overlaps the cells",
            Self::TooHard => {
                c"the level is too hard to settle within the limit of work: raise that, or ask for an estimate (DUNGEON_ESTIMATE), which helps if a win was found"
            }
            Self::Cell => {
                c"a cell from 2^30 up is no entity, or needs the option for entities (DUNGEON_USE_ENTITIES) or for exits (DUNGEON_USE_EXITS); or a part belongs to no thing; or the entrance (DUNGEON_USE_ENTRANCE) is missing, double or not asked for"
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}
