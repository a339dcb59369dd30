//! Easy levels, without a graph. A tile holds 8 x 8 rooms as the bits of a `u64`, so a few shifts make a
//! move from all of them at once.
//!
//! ```text
//! flood from the start over all that is free                            (flood, moves)
//! queue the traps that the flood touched, if they lead anywhere new
//! take the one that has cost least so far, and flood on from there
//! ```
//!
//! That is Dijkstra's algorithm, with a whole stretch of floor in one step. It is exact if nothing can help
//! him (`unaided`), and gives two bounds otherwise (`bounds`). `map` and `audit` do as they
//! say. Each gives `None` where it cannot tell, and the graph then takes over.
//!
//! The tiles only know where rooms lie. What entering one does is left to `rules`.

mod audit;
pub(super) mod bounds;
mod flood;
mod map;
mod moves;
mod read;
mod unaided;

use super::rules::Node;
use crate::problem::{Problem, verdict};
use crate::{Error, Room};

/// Rooms along a tile's side.
const SIDE: usize = 8;

/// A room, as its tile's index above its bit.
type TileSpot = usize;

/// The top-left room is in the lowest bit, and each row is a byte.
#[derive(Clone, Copy, Default)]
struct Tile {
    /// Not a wall, and no flood has come to it.
    unseen: u64,
    /// Floor and prizes, but no goal. A flood crosses these, and only touches the others.
    free: u64,
    prizes: u64,
    goals: u64,
    /// Lets a diagonal move pass beside it, where corners may not be cut.
    clear: u64,
    /// Rooms that a flood has come to, and has not yet gone on from.
    seeds: u64,
    /// Rooms that are not free, and that a flood has come to.
    touched: u64,
    corner: Room,
}

pub(super) struct Tiles<'a> {
    problem: &'a Problem,
    cells: &'a [i32],
    /// With empty ones all around, so that each has eight neighbours.
    all: Vec<Tile>,
    /// Tiles in a row.
    width: usize,
    pub start: Room,
    has_locks: bool,
    /// There is a prize, or a door that he has a key for.
    pub has_help: bool,
    /// The tiles that have seeds, in the first `seeded` places.
    stack: Vec<u32>,
    seeded: usize,
    /// The tiles that have touched rooms.
    touched: Vec<u32>,
}

impl<'a> Tiles<'a> {
    /// Out of line, so that the graph's stages do not pay for its stack frame.
    #[inline(never)]
    pub fn ask<T>(
        problem: &'a Problem,
        cells: &'a [i32],
        question: impl FnOnce(Self) -> Result<Option<T>, Error>,
    ) -> Result<Option<T>, Error> {
        Self::new(problem, cells)?.map_or(Ok(None), question)
    }

    /// What a solve gives.
    pub fn solve(mut self) -> Result<Option<i64>, Error> {
        match self.has_help {
            true => Ok(self.bounds(false)?.map(|settled| settled.hp)),
            false => Ok(Some(verdict(self.problem.hp, self.least_hp()?))),
        }
    }

    #[inline(always)]
    fn spot(&self, Room { row, col }: Room) -> TileSpot {
        let (row, col) = (row as usize, col as usize);
        ((row / SIDE + 1) * self.width + col / SIDE + 1) * 64 + row % SIDE * SIDE + col % SIDE
    }

    #[inline(always)]
    fn room(&self, spot: TileSpot) -> Room {
        let Room { row, col } = self.all[spot / 64].corner;
        Room { row: row + (spot / SIDE % SIDE) as u32, col: col + (spot % SIDE) as u32 }
    }

    /// A room that is not a wall.
    #[inline(always)]
    fn node(&self, spot: TileSpot) -> Result<Node, Error> {
        let node = Node::of(self.problem, self.problem.cell(self.cells, self.room(spot)))?;
        Ok(Node { is_goal: self.all[spot / 64].goals & bit(spot) != 0, ..node })
    }
}

#[inline(always)]
fn bit(spot: TileSpot) -> u64 {
    1 << (spot % 64)
}

/// The spots of some rooms of one tile.
#[inline(always)]
fn spots(tile: usize, rooms: u64) -> impl Iterator<Item = TileSpot> {
    crate::vector::bits(rooms).map(move |bit| tile * 64 + bit)
}
