//! The options as the caller states them; `problem` checks them.

use crate::{Room, Simd};

/// How to read a level, and the rules to play it by.
///
/// The start and the goal fix the two moves: down, or up where the goal's row is above the
/// start's; right, or left where the goal's column is left of the start's.
///
/// ```
/// use dungeon::Options;
///
/// let cells = [-2, -3, 3, -5, -10, 1, 10, 30, -5];
/// let y_up = Options::new().start(2, 0).goal(0, 2);
/// assert_eq!(dungeon::solve(&cells, 3, 3, &y_up), Ok(Some(1)));
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) stride: usize,
    pub(crate) wall: Option<i32>,
    pub(crate) start: Room,
    pub(crate) goal: Option<Room>,
    pub(crate) max_hp: i64,
    pub(crate) full_hp: bool,
    pub(crate) simd: Option<Simd>,
}

impl Options {
    /// Top-left to bottom-right, with no padding, walls or cap.
    pub fn new() -> Self {
        Self::default()
    }

    /// Cells from one row to the next: `cols` to `i32::MAX`, or 0 for `cols`.
    pub fn stride(self, stride: usize) -> Self {
        Self { stride, ..self }
    }

    /// Rooms of this value cannot be entered.
    pub fn wall(self, value: i32) -> Self {
        let wall = Some(value);
        Self { wall, ..self }
    }

    /// The first room.
    pub fn start(self, row: u32, col: u32) -> Self {
        let start = Room { row, col };
        Self { start, ..self }
    }

    /// The last room.
    pub fn goal(self, row: u32, col: u32) -> Self {
        let goal = Some(Room { row, col });
        Self { goal, ..self }
    }

    /// Health never exceeds this, and healing past it is lost; 0 for no cap.
    pub fn max_hp(self, max_hp: i64) -> Self {
        Self { max_hp, ..self }
    }

    /// The knight starts with a full bar and cannot heal past it. The answer is the least such
    /// bar, and routes and maps are those of that cap.
    pub fn full_hp(self, full_hp: bool) -> Self {
        Self { full_hp, ..self }
    }

    /// Uses this instruction set instead of the best one. It changes the speed, never a result.
    pub fn simd(self, simd: Simd) -> Self {
        let simd = Some(simd);
        Self { simd, ..self }
    }
}
