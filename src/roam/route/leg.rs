//! The search for a leg: by the least damage, and then the fewest steps.
//!
//! ```text
//! for each amount of damage, from 0 up:
//!     go breadth first over all that is free, and list the traps at its edge
//!     let each of them wait for the round of its own damage
//! ```
//!
//! A trap joins that round when the round has taken as many steps as the way to the trap did. Only entering a
//! room costs anything, so the first way found into a room is the best one.
//!
//! What lies beside a room is as good as random, so floor and traps take no branch. The bytes of four
//! neighbours index a table, which appends the floor to one list and the traps to another.

use super::board::{Board, FLOOR, OTHER, TRAP};
use crate::problem::Problem;
use crate::roam::budget::Budget;
use crate::roam::graph::queue::Queue;
use crate::roam::level::grid::Grid;
use crate::roam::rules::{OPPOSITE, joins_rooms_otherwise, moved};
use crate::scratch::{TryPush, collected, filled_vec};
use crate::vector::{bits, with_bit_counting};
use crate::{Error, Movement, Room};
use std::hint::select_unpredictable;

/// A room that the search has come to: its steps, above one flag, above its index on the board.
type Entry = u64;
const HAS_OWN_MOVES: Entry = 1 << 32;
const STEP: Entry = 1 << 33;

/// In place of an index in `MOVES`.
const BY_STAIRS: usize = 8;

/// The mark of a room that was entered this way. It has neither the bit of floor nor that of a trap.
const fn mark(way: usize) -> u8 {
    if way == BY_STAIRS { 0x20 } else { (way as u8) << 1 }
}

/// What entering a thing, a goal or a room with moves of its own does to a search.
pub enum Entering {
    /// `UNREACHABLE` if he may not.
    Costs(i64),
    Ends,
}

/// Why `spread` has stopped.
enum Pause {
    Full,
    /// A room, and a bit for each of its moves that the table cannot make.
    Ask(Entry, u64),
    RoundOver,
}

/// A queue that keeps what it has given out, and has space past its end for what the table writes.
#[derive(Default)]
struct List {
    entries: Vec<Entry>,
    head: usize,
    tail: usize,
    has_forgotten: bool,
}

impl List {
    /// For the neighbours of a room.
    const SPACE: usize = 8;

    /// Once it is as long as `long`, it forgets what it has given out, rather than grow.
    #[inline(always)]
    fn make_space(&mut self, long: usize) -> Result<(), Error> {
        if self.tail + Self::SPACE > self.entries.len() {
            if self.tail >= long && self.head > self.tail / 2 + Self::SPACE {
                self.entries.copy_within(self.head..self.tail, 0);
                self.tail -= std::mem::take(&mut self.head);
                self.has_forgotten = true;
            } else {
                let len = 2 * self.tail + 256;
                self.entries.try_reserve_exact(len - self.entries.len())?;
                self.entries.resize(len, 0);
            }
        }
        Ok(())
    }
}

pub struct Legs<'a> {
    problem: &'a Problem,
    cells: &'a [i32],
    /// For stairs, warps and one-way rooms.
    grid: Option<&'a Grid<'a>>,
    board: Board,
    /// The board, with a `mark` in each room that the search has come to.
    marks: Vec<u8>,
    /// For each set of the straight moves, and then of the diagonals: what they add to an entry.
    table: Vec<[Entry; 4]>,
    free: List,
    traps: List,
    /// By their damage.
    waiting: Queue<Entry>,
    /// Those of this round, the nearest last.
    joining: Vec<Entry>,
    /// For the first flight of each id: the last search that took those stairs, and from where.
    stairs_taken: Vec<(u64, Room)>,
    searches: u64,
    /// The rooms that this search has come to.
    work: usize,
}

impl<'a> Legs<'a> {
    pub fn new(
        problem: &'a Problem,
        cells: &'a [i32],
        grid: Option<&'a Grid>,
    ) -> Result<Self, Error> {
        let board = Board::new(problem, cells, grid)?;
        let sets = if problem.movement == Movement::FourWay { 16 } else { 32 };
        let mut table = filled_vec(sets, [0; 4])?;
        for set in (0..sets).filter(|set| set % 16 != 0) {
            let first = set / 16 * 4 + set.trailing_zeros() as usize;
            let [a, b, c, _] = table[set & (set - 1)];
            table[set] = [STEP.wrapping_add_signed(board.offset(first) as i64), a, b, c];
        }
        let flights = grid.map_or(0, |grid| grid.stairs.flights.len());
        Ok(Self {
            problem,
            cells,
            grid,
            marks: collected(board.kinds.iter().copied())?,
            board,
            table,
            free: List::default(),
            traps: List::default(),
            waiting: Queue::default(),
            joining: Vec::new(),
            stairs_taken: filled_vec(flights, (0, problem.start))?,
            searches: 0,
            work: 0,
        })
    }

    #[inline(always)]
    pub fn is_floor(&self, room: Room) -> bool {
        self.board.kinds[self.board.index(room)] == FLOOR
    }

    /// For a room whose thing he has used.
    pub fn make_floor(&mut self, room: Room) {
        let at = self.board.index(room);
        self.board.kinds[at] = FLOOR;
        self.marks[at] = FLOOR;
    }

    /// The least damage on a way to a room that ends the search, if that is at most `most`. It leaves the rooms
    /// after `from` in `path`. It charges the rooms that it comes to, but does not stop for the budget.
    pub fn find(
        &mut self,
        from: Room,
        most: i64,
        entering: &mut dyn FnMut(Room) -> Entering,
        path: &mut Vec<Room>,
        budget: &mut Budget,
    ) -> Result<Option<i64>, Error> {
        self.restart();
        self.add(from, 0, 0, false)?;
        let mut damage = 0;
        let found = loop {
            self.make_space()?;
            let pause = with_bit_counting(
                self.problem.simd.isa,
                #[inline(always)]
                || if self.table.len() == 16 { self.spread::<1>() } else { self.spread::<2>() },
            );
            match pause {
                Pause::Full => {}
                Pause::Ask(entry, ways) => {
                    if let Some((end, steps)) = self.ask(entry, ways, damage, most, entering)? {
                        self.trace_back(end, steps, path)?;
                        break Some(damage);
                    }
                }
                Pause::RoundOver => match self.next_round(damage, most)? {
                    Some(more) => damage = more,
                    None => break None,
                },
            }
        };
        budget.charge(std::mem::take(&mut self.work));
        Ok(found)
    }

    fn restart(&mut self) {
        if self.free.has_forgotten || self.traps.has_forgotten {
            self.marks.copy_from_slice(&self.board.kinds);
        }
        for list in [&mut self.free, &mut self.traps] {
            for &entry in &list.entries[..list.tail] {
                self.marks[entry as u32 as usize] = self.board.kinds[entry as u32 as usize];
            }
            *list = List { entries: std::mem::take(&mut list.entries), ..List::default() };
        }
        self.joining.clear();
        self.waiting.restart(0);
        self.searches += 1;
    }

    #[inline(always)]
    fn make_space(&mut self) -> Result<(), Error> {
        // From this length on, to copy the whole board afterwards is as quick as to undo each mark.
        let long = self.marks.len() / 32;
        self.free.make_space(long)?;
        self.traps.make_space(long)
    }

    /// Marks a room, and lists it.
    fn add(&mut self, room: Room, way: usize, steps: Entry, hurts: bool) -> Result<Entry, Error> {
        self.make_space()?;
        let at = self.board.index(room);
        let has_own_moves =
            self.grid.is_some() && joins_rooms_otherwise(self.problem.cell(self.cells, room));
        let entry = steps * STEP + Entry::from(has_own_moves) * HAS_OWN_MOVES + at as Entry;
        let list = if hurts { &mut self.traps } else { &mut self.free };
        list.entries[list.tail] = entry;
        list.tail += 1;
        self.marks[at] = mark(way);
        self.work += 1;
        Ok(entry)
    }

    /// Goes over floor, four or eight ways, until it meets something else, a list is full or the round is over.
    #[inline(always)]
    fn spread<const FOURS: usize>(&mut self) -> Pause {
        let (board, marks, table) = (&self.board, &mut self.marks[..], &self.table[..16 * FOURS]);
        let (free, traps) = (&mut self.free.entries[..], &mut self.traps.entries[..]);
        let (mut head, mut tail, mut trap_tail) = (self.free.head, self.free.tail, self.traps.tail);
        let mut next_to_join = self.joining.last().copied().unwrap_or(Entry::MAX);
        let pause = loop {
            if head + 1 == tail && FOURS == 1 {
                tail += along_a_corridor(board, marks, next_to_join, &mut free[head..]);
                head = tail - 1;
            }
            let mut entry = if head < tail { free[head] } else { Entry::MAX };
            let (Some(free), Some(traps)) = (space_at(free, tail), space_at(traps, trap_tail))
            else {
                break Pause::Full;
            };
            if entry < next_to_join {
                head += 1;
            } else if let Some(trap) = self.joining.pop() {
                entry = trap;
                next_to_join = self.joining.last().copied().unwrap_or(Entry::MAX);
            } else {
                break Pause::RoundOver;
            }
            if entry & HAS_OWN_MOVES != 0 {
                break Pause::Ask(entry, (1 << (4 * FOURS)) - 1);
            }
            let (at, mut to_ask, mut floor_count, mut trap_count) =
                (entry as u32 as usize, 0, 0, 0);
            for four in 0..FOURS {
                // The low half has a bit for each neighbour that is floor, and the high half for each trap.
                let mut found = 0;
                for i in (0..4).filter(|i| !board.cuts_a_corner(at, 4 * four + i)) {
                    let slot = &mut marks[at.wrapping_add_signed(board.offset(4 * four + i))];
                    let kind = usize::from(*slot & OTHER);
                    found += kind << i;
                    *slot = select_unpredictable(kind != 0, mark(4 * four + i), *slot);
                }
                let append = |list: &mut [Entry; List::SPACE], count: &mut usize, set: usize| {
                    let new = table[16 * four + set % 16].map(|step| entry.wrapping_add(step));
                    list[*count..*count + 4].copy_from_slice(&new);
                    *count += (set % 16).count_ones() as usize;
                };
                append(free, &mut floor_count, found & !(found >> 4));
                append(traps, &mut trap_count, found >> 4 & !found);
                to_ask |= ((found & found >> 4) as u64) << (4 * four);
            }
            tail += floor_count;
            trap_tail += trap_count;
            if to_ask != 0 {
                bits(to_ask)
                    .for_each(|way| marks[at.wrapping_add_signed(board.offset(way))] = OTHER);
                break Pause::Ask(entry, to_ask);
            }
        };
        self.work += tail - self.free.tail + trap_tail - self.traps.tail;
        self.free.head = head;
        self.free.tail = tail;
        self.traps.tail = trap_tail;
        pause
    }

    /// Makes these moves from a room one by one, and takes its stairs. Returns the room that ends the search,
    /// if there is one, and its steps.
    fn ask(
        &mut self,
        entry: Entry,
        ways: u64,
        damage: i64,
        most: i64,
        entering: &mut dyn FnMut(Room) -> Entering,
    ) -> Result<Option<(Room, usize)>, Error> {
        let (at, steps, grid) = (entry as u32 as usize, entry / STEP + 1, self.grid);
        let (room, mut flights) = (self.board.room(at), &[][..]);
        if let Some(grid) = grid.filter(|_| entry & HAS_OWN_MOVES != 0) {
            let all = grid.flights_from(room);
            if !all.is_empty() && self.stairs_taken[all.start].0 != self.searches {
                self.stairs_taken[all.start] = (self.searches, room);
                flights = &grid.stairs.flights[all];
            }
        }
        let is_open = |&way: &usize| {
            self.marks[at.wrapping_add_signed(self.board.offset(way))] & OTHER != 0
                && !self.board.cuts_a_corner(at, way)
                && grid.is_none_or(|grid| grid.can_move(room, way))
        };
        let ways = bits(ways).filter(is_open).fold(0, |ways, way| ways | 1 << way);
        let by_stairs = flights.iter().filter_map(|flight| Some((BY_STAIRS, grid?.room(flight.1))));
        for (way, next) in bits(ways).map(|way| (way, moved(room, way))).chain(by_stairs) {
            match self.marks[self.board.index(next)] {
                kind @ (FLOOR | TRAP) => _ = self.add(next, way, steps, kind == TRAP)?,
                OTHER => match entering(next) {
                    Entering::Ends => {
                        self.add(next, way, steps, false)?;
                        return Ok(Some((next, steps as usize)));
                    }
                    Entering::Costs(0) => _ = self.add(next, way, steps, false)?,
                    Entering::Costs(toll) if toll <= most - damage => {
                        let entry = self.add(next, way, steps, true)?;
                        self.waiting.push(damage + toll, entry)?;
                    }
                    Entering::Costs(_) => {}
                },
                _ => {}
            }
        }
        Ok(None)
    }

    /// Lets the new traps wait, and those with the least damage join. Returns that damage.
    #[inline(always)]
    fn next_round(&mut self, damage: i64, most: i64) -> Result<Option<i64>, Error> {
        for &trap in &self.traps.entries[self.traps.head..self.traps.tail] {
            let room = self.board.room(trap as u32 as usize);
            // A monster's cell is above 0, and it waits already.
            let toll = -i64::from(self.problem.cell(self.cells, room));
            if (1..=most - damage).contains(&toll) {
                self.waiting.push(damage + toll, trap)?;
            }
        }
        self.traps.head = self.traps.tail;
        let Some((least, first)) = self.waiting.pop() else { return Ok(None) };
        self.joining.try_push(first)?;
        while let Some((_, entry)) = self.waiting.pop_at(least) {
            self.joining.try_push(entry)?;
        }
        self.joining.sort_unstable_by_key(|&entry| !entry);
        Ok(Some(least))
    }

    fn trace_back(&self, mut room: Room, steps: usize, path: &mut Vec<Room>) -> Result<(), Error> {
        path.clear();
        path.try_reserve(steps)?;
        path.resize(steps, room);
        let (mut at, mut last_mark, mut back, mut offset) = (self.board.index(room), OTHER, 0, 0);
        for slot in path.iter_mut().rev() {
            *slot = room;
            // On a straight line this branch is predicted, so no step waits for the mark before it.
            if self.marks[at] != last_mark {
                if let Some(grid) = self.grid.filter(|_| self.marks[at] == mark(BY_STAIRS)) {
                    room = self.stairs_taken[grid.flights_from(room).start].1;
                    at = self.board.index(room);
                    continue;
                }
                last_mark = self.marks[at];
                back = OPPOSITE[usize::from(last_mark >> 1) % 8];
                offset = self.board.offset(back);
            }
            room = moved(room, back);
            at = at.wrapping_add_signed(offset);
        }
        Ok(())
    }
}

#[inline(always)]
fn space_at(entries: &mut [Entry], at: usize) -> Option<&mut [Entry; List::SPACE]> {
    entries.get_mut(at..)?.first_chunk_mut()
}

/// In a lone corridor each step of `spread` would wait for the last. So this goes straight on from the only
/// entry, while there is no other way and no trap is due to join. Returns how many rooms it has added after it.
#[inline(always)]
fn along_a_corridor(board: &Board, marks: &mut [u8], until: Entry, list: &mut [Entry]) -> usize {
    let (mut entry, mut count) = (list[0], 0);
    let mut at = entry as u32 as usize;
    let way = usize::from(marks[at] >> 1) % 4;
    let (ahead, side) = (board.offset(way), board.offset((way + 1) % 4));
    let step = STEP.wrapping_add_signed(ahead as i64);
    let beside = |marks: &[u8], at: usize, offset: isize| marks[at.wrapping_add_signed(offset)];
    while (beside(marks, at, side) | beside(marks, at, -side) | beside(marks, at, -ahead)) & OTHER
        == 0
        && beside(marks, at, ahead) == FLOOR
        && entry & HAS_OWN_MOVES == 0
        && entry + step < until
        && count + 1 < list.len()
    {
        entry += step;
        at = at.wrapping_add_signed(ahead);
        marks[at] = mark(way);
        count += 1;
        list[count] = entry;
    }
    count
}
