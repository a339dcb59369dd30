//! The level as bits, 64 rooms at a time, and the node that each room belongs to.
//!
//! Floor is handled a word at a time. A room's run is found by counting the bits before it.

use super::node::{Node, is_stairs};
use crate::entity::RESERVED;
use crate::problem::Problem;
use crate::scratch::{TryPush, filled_vec, sort_by_key};
use crate::vector::lanes::{Lanes, with_8_lanes};
use crate::{Error, Movement, Room};
use fearless_simd::prelude::*;
use std::hint::select_unpredictable;
use std::ops::Range;

pub(super) const WORD: usize = 64;

/// As rows and columns. The first four are those of four-way movement.
pub(super) const MOVES: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Up to 64 rooms of one row, the leftmost in the lowest bit.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    /// Not a wall.
    pub open: u64,
    /// Lets a diagonal move pass beside it, where that matters: neither a wall nor a lock.
    clear: u64,
    /// Worth 0 for good, and not a goal.
    floor: u64,
    /// The first room of a run. No run goes on into the next word.
    pub starts: u64,
    /// Runs in all earlier words.
    pub runs_before: u32,
}

impl Word {
    /// The run of an open room.
    #[inline(always)]
    fn run(&self, bit: usize) -> usize {
        (self.runs_before + (self.starts << (WORD - 1 - bit)).count_ones() - 1) as usize
    }
}

/// A `spot` is the index of a room's bit among all the words.
pub(super) struct Runs {
    /// With walls all around the level, so that every room has eight neighbours.
    words: Vec<Word>,
    /// Words in a row.
    width: usize,
    movement: Movement,
    /// For each run. Nodes are numbered in the order of their first rooms.
    pub nodes: Vec<u32>,
    pub node_count: usize,
    /// Each flight's cell and spot, in order.
    pub stairs: Vec<(i32, usize)>,
}

impl Runs {
    pub fn new(problem: &Problem, cells: &[i32]) -> Result<Self, Error> {
        let width = problem.cols / WORD + 1;
        let len = (problem.rows + 2) * width + 2;
        len.checked_mul(WORD).ok_or(Error::NoMemory)?;
        let mut runs = Self {
            words: filled_vec(len, Word::default())?,
            width,
            movement: problem.movement,
            nodes: Vec::new(),
            node_count: 0,
            stairs: Vec::new(),
        };
        let on_vectors = problem.simd.level.and_then(|level| {
            with_8_lanes!(level, zero => {
                Some(runs.fill(problem, cells, #[inline(always)] |cells, wall| compare_on_vectors(zero, cells, wall)))
            })
        });
        on_vectors.unwrap_or_else(|| runs.fill(problem, cells, compare))?;
        Ok(runs)
    }

    /// Inlined for each instruction set, which also gets it the instruction for counting bits.
    #[inline(always)]
    fn fill(
        &mut self,
        problem: &Problem,
        cells: &[i32],
        compare: impl Fn(&[i32], i32) -> [u64; 2],
    ) -> Result<(), Error> {
        let goal = (!problem.exits).then(|| self.spot(problem.goal));
        let (wall, mut count) = (problem.rules.wall, 0);
        for row in 0..problem.rows {
            let cells = &cells[row * problem.stride..][..problem.cols];
            for (at, cells) in (self.first_word(row)..).zip(cells.chunks(WORD)) {
                let [zeroes, walls] = compare(cells, wall.unwrap_or(0));
                let open = u64::MAX >> (WORD - cells.len()) & !wall.map_or(0, |_| walls);
                let goal =
                    goal.filter(|goal| goal / WORD == at).map_or(0, |goal| 1 << (goal % WORD));
                let (mut floor, mut clear) = (zeroes & open, open);
                if problem.entities {
                    for bit in bits(open & !floor).filter(|&bit| cells[bit] >= RESERVED) {
                        let node = Node::of(problem, cells[bit])?;
                        floor |= u64::from(node.is_floor()) << bit;
                        clear &= !(u64::from(node.is_lock()) << bit);
                        if is_stairs(cells[bit]) {
                            self.stairs.try_push((cells[bit], at * WORD + bit))?;
                        }
                    }
                }
                floor &= !goal;
                let starts = open & !(floor & floor << 1);
                self.words[at] = Word { open, clear, floor, starts, runs_before: count };
                count += starts.count_ones();
            }
        }
        self.nodes = filled_vec(count as usize, 0)?;
        sort_by_key(&mut self.stairs, |&flight| flight);
        self.join_floors();
        Ok(())
    }

    /// Union-find, in which a run's parent is always an earlier run.
    #[inline(always)]
    fn join_floors(&mut self) {
        let (words, parents) = (&self.words[..], &mut self.nodes[..]);
        for (run, parent) in parents.iter_mut().enumerate() {
            *parent = run as u32;
        }
        for at in self.width + 1..words.len() - 1 {
            let above = at - self.width;
            let (here, up) = (&words[at], &words[above]);
            if here.floor & words[at - 1].floor >> (WORD - 1) != 0 {
                join(parents, here.run(0), here.run(0) - 1);
            }
            for bit in bits(here.floor & up.floor & (here.starts | up.starts)) {
                join(parents, here.run(bit), up.run(bit));
            }
            if self.movement == Movement::FourWay {
                continue;
            }
            for side in [-1, 1] {
                // The bits of the rooms one column to that side.
                let beside = |at: usize, of: fn(&Word) -> u64| match side {
                    -1 => of(&words[at]) << 1 | of(&words[at - 1]) >> (WORD - 1),
                    _ => of(&words[at]) >> 1 | of(&words[at + 1]) << (WORD - 1),
                };
                let joined_anyway = up.floor | beside(at, |word| word.floor);
                let mut diagonal = here.floor & beside(above, |word| word.floor) & !joined_anyway;
                if self.movement == Movement::EightWayNoCornerCutting {
                    diagonal &= up.clear & beside(at, |word| word.clear);
                }
                for bit in bits(diagonal) {
                    let spot = (above * WORD + bit).wrapping_add_signed(side);
                    join(parents, here.run(bit), words[spot / WORD].run(spot % WORD));
                }
            }
        }
        for flights in self.stairs.chunk_by(|a, b| a.0 == b.0) {
            let mut runs = flights.iter().filter_map(|&(_, spot)| {
                let (word, bit) = (&words[spot / WORD], spot % WORD);
                (word.floor >> bit & 1 != 0).then(|| word.run(bit))
            });
            if let Some(first) = runs.next() {
                runs.for_each(|run| join(parents, first, run));
            }
        }
        let mut count = 0;
        for run in 0..parents.len() {
            let parent = parents[run] as usize;
            parents[run] = count;
            parents[run] = parents[parent];
            count += u32::from(parent == run);
        }
        self.node_count = count as usize;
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
    pub fn spot(&self, room: Room) -> usize {
        self.first_word(room.row as usize) * WORD + room.col as usize
    }

    pub fn room(&self, spot: usize) -> Room {
        let (at, pitch) = (spot - self.first_word(0) * WORD, self.width * WORD);
        Room { row: (at / pitch) as u32, col: (at % pitch) as u32 }
    }

    /// The part of `stairs` that has this cell.
    pub fn flights(&self, cell: i32) -> Range<usize> {
        let up_to = |cell: i32| self.stairs.partition_point(|flight| flight.0 <= cell);
        up_to(cell - 1)..up_to(cell)
    }

    /// If the goal is on stairs, the floor that they come from.
    pub fn stairs_to_goal(&self, problem: &Problem, cells: &[i32]) -> Option<u32> {
        let cell = problem.cell(cells, problem.goal);
        let flights = (is_stairs(cell) && !problem.exits).then(|| self.flights(cell))?;
        let mut spots = self.stairs[flights].iter().map(|flight| flight.1);
        Some(self.node(spots.find(|&spot| self.is_floor(spot))?))
    }

    #[inline(always)]
    fn is_clear(&self, spot: usize) -> bool {
        self.words[spot / WORD].clear >> (spot % WORD) & 1 != 0
    }

    #[inline(always)]
    fn is_open(&self, spot: usize) -> bool {
        self.words[spot / WORD].open >> (spot % WORD) & 1 != 0
    }

    #[inline(always)]
    pub fn is_floor(&self, spot: usize) -> bool {
        self.words[spot / WORD].floor >> (spot % WORD) & 1 != 0
    }

    /// The node of an open spot.
    #[inline(always)]
    pub fn node(&self, spot: usize) -> u32 {
        self.nodes[self.words[spot / WORD].run(spot % WORD)]
    }

    /// `None` for a wall.
    pub fn node_of(&self, room: Room) -> Option<u32> {
        let spot = self.spot(room);
        self.is_open(spot).then(|| self.node(spot))
    }

    /// Where `MOVES[way]` leads from `spot`, or `spot` itself if a wall is in the way.
    #[inline(always)]
    pub fn after(&self, spot: usize, way: usize) -> usize {
        let (rows, cols) = MOVES[way];
        let to = |rows: i32, cols: i32| {
            spot.wrapping_add_signed(rows as isize * (self.width * WORD) as isize + cols as isize)
        };
        let mut is_allowed = self.is_open(to(rows, cols));
        if way >= 4 && self.movement == Movement::EightWayNoCornerCutting {
            is_allowed &= self.is_clear(to(rows, 0)) & self.is_clear(to(0, cols));
        }
        select_unpredictable(is_allowed, to(rows, cols), spot)
    }

    /// The traps, things and goals.
    #[inline(always)]
    pub fn all_but_floor(&self, rows: usize) -> Result<Vec<Room>, Error> {
        // Writing a fixed number of rooms, wanted or not, spares most words a mispredicted branch.
        const AT_ONCE: usize = 4;
        let others = |word: &Word| word.open & !word.floor;
        let count: u32 = self.words.iter().map(|word| others(word).count_ones()).sum();
        let (mut rooms, mut len) = (filled_vec(count as usize + AT_ONCE, Room::default())?, 0);
        for row in 0..rows as u32 {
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

/// The places of the set bits, from the lowest.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

#[inline(always)]
fn join(parents: &mut [u32], a: usize, b: usize) {
    let [a, b] = [a, b].map(
        #[inline(always)]
        |mut run| {
            while parents[parents[run] as usize] != parents[run] {
                parents[run] = parents[parents[run] as usize];
                run = parents[run] as usize;
            }
            parents[run]
        },
    );
    parents[a.max(b) as usize] = a.min(b);
}

/// A bit for each cell that is 0, and one for each that is `wall`.
#[inline(always)]
fn compare(cells: &[i32], wall: i32) -> [u64; 2] {
    [0, wall].map(|value| cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == value)))
}

#[inline(always)]
fn compare_on_vectors<S: Simd, V: Lanes<S>>(zero: V, cells: &[i32], wall: i32) -> [u64; 2] {
    let Some(last) = cells.len().checked_sub(V::LEN) else {
        return compare(cells, wall);
    };
    let mut found = [0; 2];
    for at in (0..cells.len()).step_by(V::LEN) {
        // The last load overlaps the one before it.
        let at = at.min(last);
        let vector = V::from_slice(zero.token(), &cells[at..at + V::LEN]);
        for (found, value) in found.iter_mut().zip([0, wall]) {
            *found |= vector.simd_eq(value).to_bitmask() << at;
        }
    }
    found
}
