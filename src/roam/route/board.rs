//! The level as a byte for each room, with walls all around it.

use crate::entity::{DOOR, GATE, GATED_EXIT, ONE_WAY};
use crate::problem::Problem;
use crate::roam::level::grid::Grid;
use crate::roam::rules::MOVES;
use crate::scratch::filled_vec;
use crate::vector::with_bit_counting;
use crate::{Error, Movement, Room};

// What a room is. A wall has neither bit. Four of these, each shifted one further, still fit a byte.
pub const FLOOR: u8 = 0x01;
pub const TRAP: u8 = 0x10;
/// A thing, a goal, or a room with moves of its own.
pub const OTHER: u8 = FLOOR | TRAP;

/// Rooms that are read at once.
const CHUNK: usize = 16;

pub struct Board {
    pub kinds: Vec<u8>,
    /// Where corners may not be cut, the rooms that no diagonal move passes beside. Otherwise empty.
    is_corner: Vec<bool>,
    /// From one row to the next. One wall between two rows serves them both.
    pitch: usize,
}

impl Board {
    /// The cells are valid. Without a grid, they have no large things.
    pub fn new(problem: &Problem, cells: &[i32], grid: Option<&Grid>) -> Result<Self, Error> {
        let (cols, pitch) = (problem.cols, problem.cols + 1);
        let len = (problem.rows as u64 + 2) * pitch as u64 + 2;
        let len = u32::try_from(len).map_err(|_| Error::NoMemory)? as usize;
        let mut board = Self { kinds: filled_vec(len, 0)?, is_corner: Vec::new(), pitch };
        let rows = || cells.chunks(problem.stride).take(problem.rows).map(|row| &row[..cols]);
        with_bit_counting(
            problem.simd.isa,
            #[inline(always)]
            || {
                for (kinds, cells) in board.kinds[pitch + 1..].chunks_mut(pitch).zip(rows()) {
                    read_row(cells, problem.rules.wall, kinds);
                }
            },
        );
        let goal = board.index(problem.goal);
        if !problem.exits && board.kinds[goal] != 0 {
            board.kinds[goal] = OTHER;
        }
        if problem.movement == Movement::EightWayNoCornerCutting {
            board.is_corner = filled_vec(len, true)?;
            let is_corner = |cell: i32| {
                Some(cell) == problem.rules.wall
                    || [DOOR, GATE, GATED_EXIT, ONE_WAY].contains(&(cell & !0xff))
            };
            for (corners, cells) in board.is_corner[pitch + 1..].chunks_mut(pitch).zip(rows()) {
                corners.iter_mut().zip(cells).for_each(|(slot, &cell)| *slot = is_corner(cell));
            }
            if let Some(grid) = grid {
                for part in grid.parts.iter().filter(|part| part.node.is_lock()) {
                    let at = board.index(grid.room(part.spot));
                    board.is_corner[at] = true;
                }
            }
        }
        Ok(board)
    }

    #[inline(always)]
    pub fn index(&self, room: Room) -> usize {
        (room.row as usize + 1) * self.pitch + room.col as usize + 1
    }

    #[inline(always)]
    pub fn room(&self, index: usize) -> Room {
        let (at, pitch) = (index as u32 - 1, self.pitch as u32);
        Room { row: at / pitch - 1, col: at % pitch }
    }

    /// What `MOVES[way]` adds to an index.
    #[inline(always)]
    pub fn offset(&self, way: usize) -> isize {
        MOVES[way].0 as isize * self.pitch as isize + MOVES[way].1 as isize
    }

    /// Whether `MOVES[way]` from this index is a diagonal that cuts a corner, where he may not.
    #[inline(always)]
    pub fn cuts_a_corner(&self, at: usize, way: usize) -> bool {
        let is_corner = |offset: isize| self.is_corner[at.wrapping_add_signed(offset)];
        let across = MOVES[way].1 as isize;
        way >= 4
            && !self.is_corner.is_empty()
            && is_corner(across) | is_corner(self.offset(way) - across)
    }
}

/// It has no branch, and chunks of a fixed size, so that the compiler makes vectors of it.
#[inline(always)]
fn read_row(cells: &[i32], wall: Option<i32>, kinds: &mut [u8]) {
    let (wall, for_walls) = wall.map_or((0, OTHER), |wall| (wall, 0));
    let kind = |cell: i32| {
        let kind = (u8::from(cell >= 0) * FLOOR) | (u8::from(cell != 0) * TRAP);
        kind & ((u8::from(cell != wall) * OTHER) | for_walls)
    };
    let Some(last) = cells.len().checked_sub(CHUNK) else {
        return kinds.iter_mut().zip(cells).for_each(|(slot, &cell)| *slot = kind(cell));
    };
    // The last chunk overlaps the one before it.
    for at in (0..cells.len()).step_by(CHUNK).map(|at| at.min(last)) {
        let (cells, mut chunk) = (&cells[at..at + CHUNK], [0; CHUNK]);
        for i in 0..CHUNK {
            chunk[i] = kind(cells[i]);
        }
        kinds[at..at + CHUNK].copy_from_slice(&chunk);
    }
}
