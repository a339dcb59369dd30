//! The level as bits, 64 rooms at a time, and the moves between its rooms.
//!
//! A run is floor rooms side by side in a row, or any one other room that is not a wall. A room's run
//! is found by counting the bits before it, and each run belongs to a node.

use super::compare::{Test, compare, compare_on_vectors};
use super::join::number_nodes;
use super::parts::{Part, follow_chains};
use super::stairs::Stairs;
use crate::entity::{ENTRANCE, RESERVED};
use crate::output::Slot;
use crate::problem::Problem;
use crate::roam::graph::{Direction, IN, OUT};
use crate::roam::rules::{self, MOVES, Node, OPPOSITE, moved, stairs_id, warp_id};
use crate::scratch::{TryPush, filled_vec};
use crate::vector::bits;
use crate::vector::lanes::with_8_lanes;
use crate::{Error, Movement, Room};
use fearless_simd::prelude::*;
use std::hint::select_unpredictable;

pub const WORD: usize = 64;

/// A room, as the index of its bit among all the words.
pub type Spot = usize;

/// Up to 64 rooms of one row, the leftmost in the lowest bit.
#[derive(Clone, Copy, Default)]
pub struct Word {
    /// Not a wall.
    pub open: u64,
    /// Lets a diagonal move pass beside it, where corners may not be cut.
    pub clear: u64,
    /// Worth 0 for good, and neither a goal, a part nor a room that limits his moves.
    pub floor: u64,
    /// The first room of a run. No run goes on into the next word.
    pub starts: u64,
    /// Runs in all earlier words.
    pub runs_before: u32,
}

impl Word {
    /// The run of an open room.
    #[inline(always)]
    pub fn run(&self, bit: usize) -> usize {
        (self.runs_before + (self.starts << (WORD - 1 - bit)).count_ones() - 1) as usize
    }
}

pub struct Grid<'a> {
    pub problem: &'a Problem,
    pub cells: &'a [i32],
    pub start: Room,
    /// With walls all around the level, so that every room has eight neighbours.
    pub words: Vec<Word>,
    /// Words in a row.
    pub width: usize,
    /// How many of `MOVES` he has.
    pub moves: usize,
    pub cuts_corners: bool,
    /// For each run.
    pub nodes: Vec<u32>,
    pub node_count: usize,
    pub stairs: Stairs,
    pub warps: Vec<Spot>,
    pub parts: Vec<Part>,
    /// Some move cannot be undone.
    pub has_one_ways: bool,
    entrances: usize,
}

impl<'a> Grid<'a> {
    pub fn new(problem: &'a Problem, cells: &'a [i32]) -> Result<Self, Error> {
        let width = problem.cols / WORD + 1;
        let len = (problem.rows + 2) * width + 2;
        len.checked_mul(WORD).ok_or(Error::NoMemory)?;
        let (moves, cuts_corners) = match problem.movement {
            Movement::TowardGoal | Movement::FourWay => (4, false),
            Movement::EightWay => (8, true),
            Movement::EightWayNoCornerCutting => (8, false),
        };
        let mut grid = Self {
            problem,
            cells,
            start: problem.start,
            words: filled_vec(len, Word::default())?,
            width,
            moves,
            cuts_corners,
            nodes: Vec::new(),
            node_count: 0,
            stairs: Stairs::default(),
            warps: Vec::new(),
            parts: Vec::new(),
            has_one_ways: false,
            entrances: 0,
        };
        let on_vectors = problem.simd.isa.and_then(|isa| {
            with_8_lanes!(isa, zero => {
                Some(grid.read(#[inline(always)] |cells, test| compare_on_vectors(zero, cells, test)))
            })
        });
        on_vectors.unwrap_or_else(|| grid.read(compare))?;
        Ok(grid)
    }

    /// Inlined for each instruction set, which also gets it the instruction for counting bits.
    #[inline(always)]
    fn read(&mut self, compare: impl Fn(&[i32], Test) -> [u64; 2]) -> Result<(), Error> {
        let problem = self.problem;
        let goal = (!problem.exits).then(|| self.spot(problem.goal));
        let (wall, mut count) = (problem.rules.wall, 0);
        let (shift, below) =
            if problem.ignores_health { (0, RESERVED) } else { (i32::MIN, i32::MIN + 1) };
        let test = Test { wall: wall.unwrap_or(0), shift, below };
        for row in 0..problem.rows {
            let cells = &self.cells[row * problem.stride..][..problem.cols];
            for (at, cells) in (self.first_word(row)..).zip(cells.chunks(WORD)) {
                let [floor, walls] = compare(cells, test);
                let open = u64::MAX >> (WORD - cells.len()) & !wall.map_or(0, |_| walls);
                let mut word = Word { open, clear: open, floor: floor & open, ..Word::default() };
                if problem.entities {
                    for bit in bits(open & !floor).filter(|&bit| cells[bit] >= RESERVED) {
                        self.read_entity(cells[bit], at * WORD + bit, &mut word)?;
                    }
                }
                let goal = goal.filter(|goal| goal / WORD == at);
                word.floor &= !goal.map_or(0, |goal| 1 << (goal % WORD));
                (word.starts, word.runs_before) = (open & !(word.floor & word.floor << 1), count);
                count += word.starts.count_ones();
                self.words[at] = word;
            }
        }
        if self.entrances != usize::from(problem.entrance) {
            return Err(Error::Cell);
        }
        self.stairs.sort()?;
        self.read_parts()?;
        (self.nodes, self.node_count) = number_nodes(self, count as usize)?;
        Ok(())
    }

    fn read_entity(&mut self, cell: i32, spot: Spot, word: &mut Word) -> Result<(), Error> {
        let (node, bit) = (Node::of(self.problem, cell)?, spot % WORD);
        let (limits_moves, is_part) =
            (rules::limits_moves(cell), rules::way_to_the_rest(cell).is_some());
        word.floor |= u64::from(node.is_floor() && !limits_moves && !is_part) << bit;
        word.clear &= !(u64::from(node.is_lock() || rules::ins_and_outs(cell).is_some()) << bit);
        self.has_one_ways |= limits_moves;
        if let Some(id) = stairs_id(cell) {
            self.stairs.flights.try_push((id, spot))?;
        } else if warp_id(cell).is_some() {
            self.warps.try_push(spot)?;
        } else if is_part {
            self.parts.try_push(Part { spot, next: spot, whole: None, node })?;
        } else if cell == ENTRANCE {
            (self.start, self.entrances) = (self.room(spot), self.entrances + 1);
        }
        Ok(())
    }

    fn read_parts(&mut self) -> Result<(), Error> {
        let mut parts = std::mem::take(&mut self.parts);
        follow_chains(self, &mut parts)?;
        for part in parts.iter().filter(|part| part.node.is_lock()) {
            self.words[part.spot / WORD].clear &= !(1 << (part.spot % WORD));
        }
        self.parts = parts;
        Ok(())
    }

    #[inline(always)]
    fn first_word(&self, row: usize) -> usize {
        (row + 1) * self.width + 1
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Word] {
        &self.words[self.first_word(row)..][..self.width]
    }

    #[inline(always)]
    pub fn spot(&self, room: Room) -> Spot {
        self.first_word(room.row as usize) * WORD + room.col as usize
    }

    pub fn room(&self, spot: Spot) -> Room {
        let (at, pitch) = (spot - self.first_word(0) * WORD, self.width * WORD);
        Room { row: (at / pitch) as u32, col: (at % pitch) as u32 }
    }

    #[inline(always)]
    pub fn cell(&self, room: Room) -> i32 {
        self.problem.cell(self.cells, room)
    }

    /// A room that is not a wall, as it is before he has entered any.
    #[inline(always)]
    pub fn content(&self, room: Room) -> Result<Node, Error> {
        let cell = self.cell(room);
        if !self.parts.is_empty()
            && let Ok(at) = self.parts.binary_search_by_key(&self.spot(room), |part| part.spot)
        {
            return Ok(self.parts[at].node);
        }
        Node::of(self.problem, cell)
    }

    #[inline(always)]
    fn is(&self, spot: Spot, bits: fn(&Word) -> u64) -> bool {
        bits(&self.words[spot / WORD]) >> (spot % WORD) & 1 != 0
    }

    #[inline(always)]
    pub fn is_floor(&self, spot: Spot) -> bool {
        self.is(spot, |word| word.floor)
    }

    /// Whether it is not a wall.
    #[inline(always)]
    pub fn is_open(&self, spot: Spot) -> bool {
        self.is(spot, |word| word.open)
    }

    /// The run of an open spot.
    #[inline(always)]
    pub fn run(&self, spot: Spot) -> usize {
        self.words[spot / WORD].run(spot % WORD)
    }

    /// The node of an open spot.
    #[inline(always)]
    pub fn node(&self, spot: Spot) -> u32 {
        self.nodes[self.run(spot)]
    }

    /// `None` for a wall.
    pub fn node_of(&self, room: Room) -> Option<u32> {
        let spot = self.spot(room);
        self.is_open(spot).then(|| self.node(spot))
    }

    /// The neighbour by `MOVES[way]`, or `spot` itself if a wall or a corner is in the way.
    #[inline(always)]
    pub fn neighbour(&self, spot: Spot, way: usize) -> Spot {
        let (rows, cols) = MOVES[way];
        let to = |rows: i32, cols: i32| {
            spot.wrapping_add_signed(rows as isize * (self.width * WORD) as isize + cols as isize)
        };
        let is_clear = |spot| self.is(spot, |word| word.clear);
        let mut is_allowed = self.is_open(to(rows, cols));
        if way >= 4 && !self.cuts_corners {
            is_allowed &= is_clear(to(rows, 0)) & is_clear(to(0, cols));
        }
        select_unpredictable(is_allowed, to(rows, cols), spot)
    }

    /// The part of `stairs.flights` that he can move to from this room.
    #[inline(always)]
    pub fn flights_from(&self, room: Room) -> std::ops::Range<usize> {
        let cell = self.cell(room);
        stairs_id(cell).or(warp_id(cell)).map_or(0..0, |id| self.stairs.with_id(id))
    }

    /// For a room that has a `neighbour` that way: whether he may go there.
    #[inline(always)]
    pub fn can_move(&self, room: Room, way: usize) -> bool {
        !self.has_one_ways || rules::can_move(self.cell(room), way, self.cell(moved(room, way)))
    }

    /// For a room that has a `neighbour` that way: which ways he can go between the two.
    pub fn direction(&self, room: Room, way: usize) -> Direction {
        let (goes, comes) =
            (self.can_move(room, way), self.can_move(moved(room, way), OPPOSITE[way]));
        (if goes { OUT } else { 0 }) | (if comes { IN } else { 0 })
    }

    /// Writes the value of its node for each room, and `for_walls` for the others.
    pub fn paint<T: Copy>(
        &self,
        by_node: &[T],
        for_walls: T,
        rooms: &mut [impl Slot<T>],
    ) -> Result<(), Error> {
        let mut by_run = filled_vec(self.nodes.len() + 1, for_walls)?;
        for (slot, &node) in by_run[1..].iter_mut().zip(&self.nodes) {
            *slot = by_node[node as usize];
        }
        // Runs are short and of every length, so a step for each room is faster than a loop for each run.
        for (row, rooms) in rooms.chunks_mut(self.problem.cols).enumerate() {
            for (word, rooms) in self.row(row).iter().zip(rooms.chunks_mut(WORD)) {
                let (mut run, mut starts, mut open) =
                    (word.runs_before as usize, word.starts, word.open);
                for slot in rooms {
                    run += (starts & 1) as usize;
                    slot.set(by_run[run * (open & 1) as usize]);
                    (starts, open) = (starts >> 1, open >> 1);
                }
            }
        }
        Ok(())
    }

    /// Whether this link of a chain is cut. Past the goal lies no more of his way, so for an audit a large
    /// thing with the goal in it falls into pieces.
    pub fn is_cut(&self, part: &Part) -> bool {
        let Problem { ignores_health, exits, goal, .. } = *self.problem;
        ignores_health && !exits && [part.spot, part.next].contains(&self.spot(goal))
    }

    /// The traps, things, goals, parts and rooms that limit his moves.
    #[inline(always)]
    pub fn all_but_floor(&self) -> Result<Vec<Room>, Error> {
        // Writing a fixed number of rooms, wanted or not, spares most words a mispredicted branch.
        const AT_ONCE: usize = 4;
        let others = |word: &Word| word.open & !word.floor;
        let count: u32 = self.words.iter().map(|word| others(word).count_ones()).sum();
        let (mut rooms, mut len) = (filled_vec(count as usize + AT_ONCE, Room::default())?, 0);
        for row in 0..self.problem.rows as u32 {
            for (first, word) in (0..).step_by(WORD).zip(self.row(row as usize)) {
                let mut left = others(word);
                loop {
                    for room in &mut rooms[len..len + AT_ONCE] {
                        *room = Room { row, col: first + left.trailing_zeros() };
                        len += usize::from(left != 0);
                        left &= left.wrapping_sub(1);
                    }
                    if left == 0 {
                        break;
                    }
                }
            }
        }
        rooms.truncate(len);
        Ok(rooms)
    }
}
