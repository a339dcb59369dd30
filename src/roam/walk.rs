//! Walks a tour room by room.
//!
//! Each leg is an A* search for the least damage and then the fewest steps. It steers by the damage that
//! the graph shows ahead, and by the distance to a box around its targets.

use super::graph::{Level, NONE};
use super::layer::Layer;
use super::legs::Legs;
use super::node::{Kind, Knight, is_stairs};
use super::queue::Queue;
use super::runs::MOVES;
use super::tidy::toll;
use super::tour::Tour;
use super::trail::Trail;
use crate::scratch::{TryPush, filled_vec, sort_by_key};
use crate::{Error, Movement, Room, UNREACHABLE};

// How a leg came into a room, besides 1 more than an index in `MOVES`.
const NOT_YET: u8 = 0;
const BY_STAIRS: u8 = 9;
const AT_FIRST: u8 = 10;

/// The fewest rooms that a leg settles before it clears its queue again.
const BETWEEN_CLEARINGS: usize = 1024;

/// The rooms between two corners.
#[derive(Clone, Copy)]
struct Area(Room, Room);

impl Area {
    fn around(rooms: impl Iterator<Item = Room>) -> Option<Self> {
        let corner = |a: Room, b: Room, pick: fn(u32, u32) -> u32| Room {
            row: pick(a.row, b.row),
            col: pick(a.col, b.col),
        };
        let join = |a: Self, b: Self| Self(corner(a.0, b.0, u32::min), corner(a.1, b.1, u32::max));
        rooms.map(|room| Self(room, room)).reduce(join)
    }

    /// The fewest steps from a room into it, if nothing is in the way.
    #[inline(always)]
    fn distance(self, room: Room, ways: usize) -> u32 {
        let outside =
            |at: u32, low: u32, high: u32| low.saturating_sub(at) + at.saturating_sub(high);
        let rows = outside(room.row, self.0.row, self.1.row);
        let cols = outside(room.col, self.0.col, self.1.col);
        if ways == 4 { rows + cols } else { rows.max(cols) }
    }
}

pub(super) struct Walker<'a> {
    level: &'a Level<'a>,
    legs: Legs<'a>,
    pub trail: Trail<'a>,
    /// The node and the room of each thing and goal.
    contents: Vec<(u32, Room)>,
    stairs: Option<Area>,

    /// For each node of the level: its place in the tour.
    stop_of: Vec<u32>,
    /// For each node: some walk has led him over it without being sent there.
    pub is_on_the_way: Vec<bool>,

    // Scratch for one leg. A key is the damage above the steps, both with what lies ahead.
    queue: Queue<i128, (u32, u32, u8)>,
    ways_in: Vec<u8>,
    /// For the first flight of each id: the step count when a leg last took those stairs, and where.
    stairs_taken: Vec<(usize, Room)>,
}

impl<'a> Walker<'a> {
    pub fn new(level: &'a Level, start: Knight, cap: i64) -> Result<Self, Error> {
        let (problem, runs, graph) = (level.problem, &level.runs, &level.graph);
        let mut contents = Vec::new();
        for room in runs.all_but_floor(problem.rows)? {
            let id = level.node_at(room);
            if graph.node(id).is_thing() || graph.node(id).is_goal {
                contents.try_push((id, room))?;
            }
        }
        Ok(Self {
            level,
            legs: Legs::new(graph)?,
            trail: Trail::new(level, start, cap)?,
            contents,
            stairs: Area::around(runs.stairs.iter().map(|flight| runs.room(flight.1))),
            stop_of: filled_vec(graph.nodes.len(), NONE)?,
            is_on_the_way: filled_vec(graph.nodes.len(), false)?,
            queue: Queue::default(),
            ways_in: filled_vec(problem.rows * problem.cols, NOT_YET)?,
            stairs_taken: filled_vec(runs.stairs.len(), (0, problem.start))?,
        })
    }

    /// Of a stop that is a whole zone, he drinks the nearest potions until he has enough. Returns the work.
    pub fn walk(&mut self, tour: &Tour, layer: Option<&Layer>) -> Result<i64, Error> {
        self.assign_stops(tour, layer)?;
        let mut needs = Vec::new();
        tour.needs_backwards().try_for_each(|need| needs.try_push(need))?;
        self.legs.work = 0;
        self.stairs_taken.iter_mut().for_each(|taken| taken.0 = 0);
        self.trail.restart();
        self.trail.enter(self.level.problem.start)?;

        // The damage of the legs to the stops that he has skipped.
        let (mut skipped, mut first) = (0, 0);
        for ((at, stop), &need) in (0..).zip(&tour.stops).zip(needs.iter().rev().skip(1)) {
            let is_here = |&&(id, _): &&(u32, Room)| self.stop_of[id as usize] == at;
            let members = first..first + self.contents[first..].iter().take_while(is_here).count();
            first = members.end;
            skipped += stop.traps;
            // The start may lie in a zone, but otherwise he is done with it.
            let is_optional = at == 0 || stop.node.kind == Kind::Potion;
            if is_optional && self.trail.knight.hp - skipped >= need {
                continue;
            }
            let area = self.steer_for(members, at)?;
            self.go(at, area)?;
            while is_optional && self.trail.knight.hp < need {
                self.go(at, area)?;
            }
            skipped = 0;
        }
        for stop in &self.trail.tour.stops {
            self.is_on_the_way[stop.id as usize] |= self.stop_of[stop.id as usize] == NONE;
        }
        Ok(self.legs.work)
    }

    /// Also sorts `contents` by stop. Every goal is part of the last one.
    fn assign_stops(&mut self, tour: &Tour, layer: Option<&Layer>) -> Result<(), Error> {
        let graph = &self.level.graph;
        let mut stops = filled_vec(layer.map_or(graph, |layer| &layer.graph).nodes.len(), NONE)?;
        for (at, stop) in (0..).zip(&tour.stops) {
            stops[stop.id as usize] = at;
        }
        for &(id, _) in &self.contents {
            let (node, own) = (graph.node(id), layer.map_or(id, |layer| layer.of[id as usize]));
            self.stop_of[id as usize] = match stops.get(own as usize) {
                _ if node.is_goal => tour.stops.len() as u32 - 1,
                // A zone can also hold keys and gates that make no difference.
                Some(&at) if at != NONE && tour.stops[at as usize].node.kind == node.kind => at,
                _ => NONE,
            };
        }
        sort_by_key(&mut self.contents, |&(id, _)| self.stop_of[id as usize]);
        Ok(())
    }

    fn is_target(&self, id: u32, at: u32) -> bool {
        self.stop_of[id as usize] == at
            && !self.trail.is_used[id as usize]
            && self.trail.knight.can_open(self.level.graph.node(id))
    }

    fn steer_for(&mut self, members: std::ops::Range<usize>, at: u32) -> Result<Area, Error> {
        let mut targets = Vec::new();
        for &member in self.contents[members].iter().filter(|member| self.is_target(member.0, at)) {
            targets.try_push(member)?;
        }
        let (graph, runs) = (&self.level.graph, &self.level.runs);
        let from = runs.node(runs.spot(self.trail.steps[self.trail.steps.len() - 1].room));
        let toll = |id: u32| match self.trail.is_used[id as usize] {
            true => Some(graph.node(id).trap_damage()),
            false => toll(
                graph.node(id),
                self.stop_of[id as usize],
                at.saturating_sub(1),
                &self.trail.knight,
            ),
        };
        self.legs.find(from, targets.iter().map(|target| target.0), UNREACHABLE, toll)?;
        Ok(Area::around(targets.iter().map(|target| target.1)).expect("each stop has a target"))
    }

    /// Goes to the target of stop `at` that takes the least damage, in the fewest steps.
    fn go(&mut self, at: u32, area: Area) -> Result<(), Error> {
        let (problem, runs, graph) = (self.level.problem, &self.level.runs, &self.level.graph);
        let ways = if problem.movement == Movement::FourWay { 4 } else { 8 };
        let index = |room: Room| room.row as usize * problem.cols + room.col as usize;
        let moved = |room: Room, (rows, cols): (i32, i32)| Room {
            row: room.row.wrapping_add_signed(rows),
            col: room.col.wrapping_add_signed(cols),
        };
        let flights = |room: Room| {
            let cell = problem.cell(self.level.cells, room);
            if is_stairs(cell) { runs.flights(cell) } else { 0..0 }
        };
        let steps_ahead = |room: Room| {
            let by_stairs = self.stairs.map_or(u32::MAX, |stairs| stairs.distance(room, ways));
            area.distance(room, ways).min(by_stairs)
        };
        let (first_step, from) =
            (self.trail.steps.len(), self.trail.steps[self.trail.steps.len() - 1].room);
        let key = |damage: i64, steps: u32| i128::from(damage) << u32::BITS | i128::from(steps);
        let first = key(self.legs.ahead_of(self.level.node_at(from)), steps_ahead(from));
        let mut until_clearing = BETWEEN_CLEARINGS;
        let mut marked = index(from)..index(from);
        self.queue.restart(first);
        self.queue.push(first, (from.row, from.col, AT_FIRST))?;
        let mut room = loop {
            let (lowest, (row, col, way_in)) = self.queue.pop().expect("the tour has such a leg");
            let room = Room { row, col };
            if self.ways_in[index(room)] != NOT_YET {
                continue;
            }
            self.ways_in[index(room)] = way_in;
            marked = marked.start.min(index(room))..marked.end.max(index(room) + 1);
            let spot = runs.spot(room);
            let id = runs.node(spot);
            if self.is_target(id, at) {
                break room;
            }
            self.legs.work += 1;
            // A room is queued once for each way into it, and those would add up to more than the level.
            until_clearing -= 1;
            if until_clearing == 0 {
                self.queue
                    .drop_where(|(row, col, _)| self.ways_in[index(Room { row, col })] != NOT_YET);
                until_clearing = BETWEEN_CLEARINGS + self.queue.peak() / 4;
            }
            let (damage, steps) = (
                (lowest >> u32::BITS) as i64 - self.legs.ahead_of(id),
                lowest as u32 - steps_ahead(room) + 1,
            );
            let mut flights = flights(room);
            if !flights.is_empty() && self.stairs_taken[flights.start].0 != first_step {
                self.stairs_taken[flights.start] = (first_step, room);
            } else {
                flights = 0..0;
            }
            let beside = (0..ways)
                .map(|way| (runs.after(spot, way), moved(room, MOVES[way]), way as u8 + 1));
            let by_stairs =
                runs.stairs[flights].iter().map(|&(_, spot)| (spot, runs.room(spot), BY_STAIRS));
            for (to, next, way_in) in beside.chain(by_stairs) {
                if to == spot || self.ways_in[index(next)] != NOT_YET {
                    continue;
                }
                let id = runs.node(to);
                let (node, stop) = (graph.node(id), self.stop_of[id as usize]);
                let toll = match self.trail.is_used[id as usize] {
                    true => Some(node.trap_damage()),
                    false if self.is_target(id, at) => Some(0),
                    false if node.is_goal || node.is_dead_end => None,
                    false => toll(node, stop, at.saturating_sub(1), &self.trail.knight),
                };
                if let Some(toll) = toll {
                    let key =
                        key(damage + toll + self.legs.ahead_of(id), steps + steps_ahead(next));
                    self.queue.push(key, (next.row, next.col, way_in))?;
                }
            }
        };

        let mut backwards = Vec::new();
        while room != from {
            backwards.try_push(room)?;
            room = match MOVES.get(usize::from(self.ways_in[index(room)]) - 1) {
                Some(&(rows, cols)) => moved(room, (-rows, -cols)),
                None => self.stairs_taken[flights(room).start].1,
            };
        }
        self.ways_in[marked].fill(NOT_YET);
        for &room in backwards.iter().rev() {
            let survives = self.trail.enter(room)?;
            debug_assert!(survives);
        }
        Ok(())
    }
}
