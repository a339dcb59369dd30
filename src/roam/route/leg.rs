//! Floods over rooms, by the least damage and then the fewest steps.
//!
//! For a leg this is an A* search. It steers by the damage that the graph shows ahead, and by the
//! distance to a box around its targets.

use crate::roam::graph::queue::Queue;
use crate::roam::level::grid::Grid;
use crate::roam::rules::{OPPOSITE, moved};
use crate::scratch::{TryPush, filled_vec};
use crate::{Error, Room, UNREACHABLE};

// How a flood came into a room, besides 1 more than an index in `MOVES`.
const NOT_YET: u8 = 0;
const BY_STAIRS: u8 = 9;
const AT_FIRST: u8 = 10;

/// The fewest rooms that a flood settles before it clears its queue again.
const BETWEEN_CLEARINGS: usize = 1024;

/// The rooms between two corners.
#[derive(Clone, Copy)]
pub struct Area(pub Room, pub Room);

impl Area {
    pub const EMPTY: Self = Self(Room { row: u32::MAX, col: u32::MAX }, Room { row: 0, col: 0 });
    pub const EVERYWHERE: Self = Self(Self::EMPTY.1, Self::EMPTY.0);

    pub fn with(self, other: Self) -> Self {
        let corner = |a: Room, b: Room, pick: fn(u32, u32) -> u32| Room {
            row: pick(a.row, b.row),
            col: pick(a.col, b.col),
        };
        Self(corner(self.0, other.0, u32::min), corner(self.1, other.1, u32::max))
    }

    /// The fewest steps from a room into it, if nothing is in the way.
    #[inline(always)]
    fn distance(self, room: Room, moves: usize) -> u32 {
        let outside =
            |at: u32, low: u32, high: u32| low.saturating_sub(at).max(at.saturating_sub(high));
        let rows = outside(room.row, self.0.row, self.1.row);
        let cols = outside(room.col, self.0.col, self.1.col);
        if moves == 4 { rows.saturating_add(cols) } else { rows.max(cols) }
    }
}

/// What a flood does with a room that it has come to.
pub enum Then {
    GoOn,
    TurnBack,
    End,
}

pub struct Legs<'a> {
    grid: &'a Grid<'a>,
    /// Around the rooms from which a move leads far away.
    stairs: Area,
    /// A key is the damage above the steps, both with what lies ahead.
    queue: Queue<i128, (u32, u32, u8)>,
    ways_in: Vec<u8>,
    /// For the first flight of each id: the last flood that took those stairs, and from where.
    stairs_taken: Vec<(u64, Room)>,
    floods: u64,
}

impl<'a> Legs<'a> {
    pub fn new(grid: &'a Grid) -> Result<Self, Error> {
        let rooms = grid
            .stairs
            .flights
            .iter()
            .map(|flight| &flight.1)
            .chain(&grid.warps)
            .map(|&spot| grid.room(spot));
        Ok(Self {
            grid,
            stairs: rooms.fold(Area::EMPTY, |area, room| area.with(Area(room, room))),
            queue: Queue::default(),
            ways_in: filled_vec(grid.problem.rows * grid.problem.cols, NOT_YET)?,
            stairs_taken: filled_vec(grid.stairs.flights.len(), (0, grid.start))?,
            floods: 0,
        })
    }

    /// Floods from a room towards an area. `toll` gives the damage for entering a node, or `UNREACHABLE`,
    /// and `ahead_of` a lower bound for what follows it. `visit` gets each room, its node and its steps.
    /// Returns the rooms after `from` on the way to the one that ends the flood, last first.
    #[inline(always)]
    pub fn flood(
        &mut self,
        from: Room,
        towards: Area,
        toll: impl Fn(u32) -> i64,
        ahead_of: impl Fn(u32) -> i64,
        mut visit: impl FnMut(Room, u32, u32) -> Result<Then, Error>,
    ) -> Result<Vec<Room>, Error> {
        let (grid, stairs) = (self.grid, self.stairs);
        let index = |room: Room| room.row as usize * grid.problem.cols + room.col as usize;
        let steps_ahead =
            |room| towards.distance(room, grid.moves).min(stairs.distance(room, grid.moves));
        let key = |damage: i64, steps: u32| i128::from(damage) << u32::BITS | i128::from(steps);
        let first = key(ahead_of(grid.node(grid.spot(from))), steps_ahead(from));
        let (mut until_clearing, mut marked) = (BETWEEN_CLEARINGS, index(from)..index(from));
        self.floods += 1;
        self.queue.restart(first);
        self.queue.push(first, (from.row, from.col, AT_FIRST))?;
        let mut room = loop {
            let Some((lowest, (row, col, way_in))) = self.queue.pop() else {
                break from;
            };
            let room = Room { row, col };
            if self.ways_in[index(room)] != NOT_YET {
                continue;
            }
            self.ways_in[index(room)] = way_in;
            marked = marked.start.min(index(room))..marked.end.max(index(room) + 1);
            let (spot, steps) = (grid.spot(room), lowest as u32 - steps_ahead(room));
            let id = grid.node(spot);
            match visit(room, id, steps)? {
                Then::GoOn => {}
                Then::TurnBack => continue,
                Then::End => break room,
            }
            // A room is queued once for each way into it, and those would add up to more than the level.
            until_clearing -= 1;
            if until_clearing == 0 {
                self.queue
                    .drop_where(|(row, col, _)| self.ways_in[index(Room { row, col })] != NOT_YET);
                until_clearing = BETWEEN_CLEARINGS + self.queue.peak() / 4;
            }
            let mut flights = if way_in == BY_STAIRS { 0..0 } else { grid.flights_from(room) };
            if !flights.is_empty() && self.stairs_taken[flights.start].0 != self.floods {
                self.stairs_taken[flights.start] = (self.floods, room);
            } else {
                flights = 0..0;
            }
            let ahead = ahead_of(id);
            let damage = (lowest >> u32::BITS) as i64 - ahead;
            let mut go = |to: usize, next: Room, way_in: u8| {
                if self.ways_in[index(next)] != NOT_YET {
                    return Ok(());
                }
                let (toll, ahead) = match grid.node(to) {
                    next if next == id => (0, ahead),
                    next => (toll(next), ahead_of(next)),
                };
                if toll == UNREACHABLE {
                    return Ok(());
                }
                let key = key(damage + toll + ahead, steps + 1 + steps_ahead(next));
                self.queue.push(key, (next.row, next.col, way_in))
            };
            for way in 0..grid.moves {
                let to = grid.neighbour(spot, way);
                if to != spot && grid.can_move(room, way) {
                    go(to, moved(room, way), way as u8 + 1)?;
                }
            }
            for &(_, to) in &grid.stairs.flights[flights] {
                go(to, grid.room(to), BY_STAIRS)?;
            }
        };

        let mut backwards = Vec::new();
        while room != from {
            backwards.try_push(room)?;
            room = match OPPOSITE.get(usize::from(self.ways_in[index(room)]) - 1) {
                Some(&way) => moved(room, way),
                None => self.stairs_taken[grid.flights_from(room).start].1,
            };
        }
        self.ways_in[marked].fill(NOT_YET);
        Ok(backwards)
    }
}
