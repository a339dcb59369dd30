//! What an audit gives.

/// What is wrong with a level, if nothing hurts. A play is any series of moves from the start, and it
/// ends at a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// No play reaches a goal.
    pub no_way: bool,
    /// Some play reaches a goal, and some other leaves him where he no longer can.
    pub soft_lock: bool,
    /// No play enters some potion, monster, key, lock, stairs or warp. Exits do not count.
    pub unreached: bool,
}

impl Findings {
    /// Whether nothing was found.
    pub fn is_sound(self) -> bool {
        self == Self::default()
    }
}

/// The bits of a room's mark, from [`audit`](crate::audit).
pub mod mark {
    /// Some play enters the room.
    pub const REACHED: u8 = 1;
    /// It is a lock's. He can stand one move from it, or starts on it, but never with its key.
    pub const SHUT: u8 = 2;
    /// Some move into it turns a game that could be won into one that cannot.
    pub const STRANDS: u8 = 4;
}
