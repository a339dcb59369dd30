//! Walks a tour room by room, and leaves out the potions that the knight can do without.

use super::distances::Queue;
use super::graph::Graph;
use super::runs::{MOVES, Runs};
use super::solver::Solver;
use crate::problem::Problem;
use crate::scratch::{TryPush, filled_vec};
use crate::{EXIT, Error, Movement, Room, Step, UNREACHABLE};

pub(crate) fn route(problem: &Problem, cells: &[i32]) -> Result<Vec<Step>, Error> {
    let runs = Runs::new(problem, cells)?;
    let graph = Graph::new(problem, cells, &runs)?;
    let start = runs.node_of(problem.start);
    let mut solver = Solver::new(problem, &graph, start)?;
    let answer = solver.answer()?;
    let Some(start) = start.filter(|_| answer.hp != UNREACHABLE) else {
        return Ok(Vec::new());
    };
    let mut knight = Knight {
        problem,
        cells,
        runs: &runs,
        hp: answer.hp,
        cap: answer.cap,
        steps: Vec::new(),
        marks: filled_vec(problem.rows * problem.cols, Mark::default())?,
    };
    knight.enter(problem.start)?;

    if let (tour, Some(layer)) = solver.tour(start, answer)? {
        let mut stop_at = filled_vec(layer.graph.nodes.len(), None)?;
        for (i, stop) in tour.stops.iter().enumerate() {
            stop_at[stop.node as usize] = Some(i);
        }
        let mut needs = Vec::new();
        tour.needs_backwards()
            .try_for_each(|need| needs.try_push(need))?;
        // The damage still ahead of him on the way to a stop. He has paid for the first room.
        let mut ahead = -graph.node(start).damage();
        for (i, (stop, &need)) in tour
            .stops
            .iter()
            .zip(needs.iter().rev().skip(1))
            .enumerate()
        {
            ahead += stop.damage;
            while knight.hp - ahead < need {
                knight.walk(|room| match room {
                    Special::Goal => Is::Barred,
                    Special::Potion(node) => match stop_at[layer.node_for(node) as usize] {
                        Some(stop) if stop == i => Is::Target,
                        Some(stop) if stop > i => Is::Barred,
                        _ => Is::Passable,
                    },
                })?;
                ahead = 0;
            }
        }
    }
    if !graph.node(start).is_goal() {
        knight.walk(|room| {
            if room == Special::Goal {
                Is::Target
            } else {
                Is::Passable
            }
        })?;
    }
    Ok(knight.steps)
}

#[derive(PartialEq)]
enum Special {
    Goal,
    /// One that is still full, by its node.
    Potion(u32),
}

#[derive(PartialEq)]
enum Is {
    Passable,
    Barred,
    Target,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    entered: bool,
    /// During a walk: the index in `MOVES` of the best move into the room.
    way_in: Option<u8>,
}

struct Knight<'a> {
    problem: &'a Problem,
    cells: &'a [i32],
    runs: &'a Runs,
    hp: i64,
    cap: i64,
    steps: Vec<Step>,
    marks: Vec<Mark>,
}

impl Knight<'_> {
    fn index(&self, room: Room) -> usize {
        room.row as usize * self.problem.cols + room.col as usize
    }

    fn enter(&mut self, room: Room) -> Result<(), Error> {
        let (cell, at) = (self.problem.cell(self.cells, room), self.index(room));
        let is_spent = std::mem::replace(&mut self.marks[at].entered, true)
            || self.problem.exits && cell == EXIT;
        let hp_before = self.hp;
        self.hp = self
            .cap
            .min(hp_before + i64::from(if is_spent { cell.min(0) } else { cell }));
        self.steps.try_push(Step {
            room,
            hp_before,
            hp_after: self.hp,
        })
    }

    /// Goes to the target that takes the least damage, in the fewest steps.
    fn walk(&mut self, judge: impl Fn(Special) -> Is) -> Result<(), Error> {
        let (from, cols) = (
            self.steps[self.steps.len() - 1].room,
            self.problem.cols as u32,
        );
        let moved = |room: Room, (rows, cols): (i32, i32)| Room {
            row: room.row.wrapping_add_signed(rows),
            col: room.col.wrapping_add_signed(cols),
        };
        // An entry is the damage, and the steps above the room's index. A harmless move keeps the
        // entries in order, so only traps go through the queue.
        let (mut harmless, mut taken, mut traps) = (Vec::new(), 0, Queue::default());
        let ways = if self.problem.movement == Movement::FourWay {
            4
        } else {
            8
        };
        let mut marked = Vec::new();
        harmless.try_push((0, self.index(from) as u64))?;
        let mut room = loop {
            let (damage, key) = match (harmless.get(taken), traps.peek()) {
                (Some(&entry), trap) if trap.is_none_or(|trap| entry < trap) => {
                    taken += 1;
                    entry
                }
                _ => traps.pop().expect("the solver found this way"),
            };
            let room = Room {
                row: key as u32 / cols,
                col: key as u32 % cols,
            };
            match self
                .special(room)
                .filter(|_| room != from)
                .map_or(Is::Passable, &judge)
            {
                Is::Target => break room,
                Is::Barred => continue,
                Is::Passable => {}
            }
            let spot = self.runs.spot(room);
            for way in (0..ways).filter(|&way| self.runs.after(spot, way) != spot) {
                let next = moved(room, MOVES[way]);
                let at = self.index(next);
                if self.marks[at].way_in.is_none() && next != from {
                    self.marks[at].way_in = Some(way as u8);
                    marked.try_push(at as u32)?;
                    let key = ((key >> 32) + 1) << 32 | at as u64;
                    match self.problem.cell(self.cells, next) {
                        trap @ ..0 => traps.push(damage - i64::from(trap), key)?,
                        _ => harmless.try_push((damage, key))?,
                    }
                }
            }
        };

        let mut backwards = Vec::new();
        while let Some(way) = self.marks[self.index(room)].way_in {
            backwards.try_push(room)?;
            let (rows, cols) = MOVES[usize::from(way)];
            room = moved(room, (-rows, -cols));
        }
        marked
            .iter()
            .for_each(|&at| self.marks[at as usize].way_in = None);
        backwards
            .iter()
            .rev()
            .try_for_each(|&room| self.enter(room))
    }

    fn special(&self, room: Room) -> Option<Special> {
        let cell = self.problem.cell(self.cells, room);
        if self.problem.is_goal(room, cell) {
            return Some(Special::Goal);
        }
        let is_full = cell > 0 && !self.marks[self.index(room)].entered;
        is_full.then(|| Special::Potion(self.runs.node(self.runs.spot(room))))
    }
}
