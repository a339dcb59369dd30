//! A call's arguments, checked once, as plain data.

use crate::{EXIT, Error, Movement, Options, Room, Simd, UNREACHABLE};

/// Keeps every health value below `i64::MAX`: a route has under 2^32 rooms of at most 2^31 each.
/// With free movement a route can pass every room, so there it limits their number.
const MAX_SIDE: usize = i32::MAX as usize;

/// What, besides the edges of the level, can make a room unreachable.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub wall: Option<i32>,
    /// `UNREACHABLE` for no cap.
    pub max_hp: i64,
}

impl Rules {
    #[inline(always)]
    pub fn capped(self, max_hp: i64) -> Self {
        Self { max_hp, ..self }
    }

    /// Whether there is a wall value or a cap.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.wall.is_some() || self.max_hp != UNREACHABLE
    }
}

/// A level's shape and rules, known to be valid. It holds no cells, so it serves a whole batch.
#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub rows: usize,
    pub cols: usize,
    pub stride: usize,
    pub start: Room,
    pub goal: Room,
    pub rules: Rules,
    pub full_hp: bool,
    pub movement: Movement,
    /// The rooms of `EXIT` are the goals, and `goal` is not.
    pub exits: bool,
    pub estimate: bool,
    pub simd: Simd,
}

impl Problem {
    #[inline(always)]
    pub fn new(rows: usize, cols: usize, options: &Options) -> Result<Self, Error> {
        check_sides(rows, cols)?;
        let stride = match options.stride {
            0 => cols,
            stride if (cols..=MAX_SIDE).contains(&stride) => stride,
            _ => return Err(Error::Options),
        };
        let max_hp = match options.max_hp {
            ..0 => return Err(Error::Options),
            0 => UNREACHABLE,
            max_hp => max_hp,
        };
        let Options {
            movement,
            exits,
            estimate,
            ..
        } = *options;
        let is_free = movement != Movement::TowardGoal;
        if (exits || estimate) && !is_free
            || exits && (options.goal.is_some() || options.wall == Some(EXIT))
        {
            return Err(Error::Options);
        } else if is_free && rows.saturating_mul(cols) > MAX_SIDE {
            return Err(Error::TooLarge);
        }
        let last = Room {
            row: rows as u32 - 1,
            col: cols as u32 - 1,
        };
        let (start, goal) = (options.start, options.goal.unwrap_or(last));
        if start.row.max(goal.row) > last.row || start.col.max(goal.col) > last.col {
            return Err(Error::OutOfBounds);
        }
        Ok(Self {
            rows,
            cols,
            stride,
            start,
            goal,
            rules: Rules {
                wall: options.wall,
                max_hp,
            },
            full_hp: options.full_hp,
            movement,
            exits,
            estimate,
            simd: options.simd.unwrap_or_else(Simd::best),
        })
    }

    #[inline(always)]
    pub fn moves_freely(&self) -> bool {
        self.movement != Movement::TowardGoal
    }

    #[inline(always)]
    pub fn cell(&self, cells: &[i32], room: Room) -> i32 {
        cells[room.row as usize * self.stride + room.col as usize]
    }

    #[inline(always)]
    pub fn is_goal(&self, room: Room, cell: i32) -> bool {
        if self.exits {
            cell == EXIT
        } else {
            room == self.goal
        }
    }

    /// How many cells lie from the first of `levels` levels to the last.
    #[inline(always)]
    pub fn span(&self, levels: usize) -> Result<usize, Error> {
        if levels == 0 {
            return Ok(0);
        }
        levels
            .checked_mul(self.rows)
            .and_then(|rows| (rows - 1).checked_mul(self.stride)?.checked_add(self.cols))
            .ok_or(Error::TooLarge)
    }

    /// Cuts `cells` down to the span of `levels` levels.
    #[inline(always)]
    pub fn trim<'a>(&self, cells: &'a [i32], levels: usize) -> Result<&'a [i32], Error> {
        cells.get(..self.span(levels)?).ok_or(Error::Buffer)
    }
}

#[inline(always)]
pub(crate) fn check_sides(rows: usize, cols: usize) -> Result<(), Error> {
    if rows == 0 || cols == 0 {
        Err(Error::Empty)
    } else if rows.max(cols) > MAX_SIDE {
        Err(Error::TooLarge)
    } else {
        Ok(())
    }
}
