//! A plan: the errands that he runs, in their order, before he heads for a goal.
//!
//! A win takes every prize that it can get for nothing, and most are not needed. So a plan lists no single
//! prizes. It lists the places where he can fetch some, with what he must have on leaving each.

use super::game::Ground;
use crate::roam::graph::{BOTH, NONE};
use crate::roam::level::Level;
use crate::roam::rules::{Colours, Kind, Knight, Node};
use crate::roam::search::reduce::Reduced;
use crate::roam::search::win::Win;
use crate::roam::tiles::bounds::Settled;
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, Room};
use std::ops::Range;

pub struct Errand {
    /// The most damage on the way here from the errand before.
    pub damage: i64,
    pub task: Task,
}

pub enum Task {
    /// He kills this monster, or opens this lock.
    Use(Room),
    /// He takes of these prizes until he has what the rest of the plan needs. He can go between them for nothing.
    Fetch {
        prizes: Range<usize>,
        /// The plan counts on this many, from the first on. The rest will do as well, if they are still there.
        counted: usize,
        need: Knight,
        /// A room that he heads for afterwards, and the most damage between here and there.
        way_on: (Room, i64),
    },
}

#[derive(Default)]
pub struct Plan {
    pub errands: Vec<Errand>,
    /// Each `Fetch` has a range of these.
    pub prizes: Vec<Room>,
    /// The most damage between the last errand and a goal.
    pub last_damage: i64,
}

/// Ties the stops of a win to the level.
pub struct Whereabouts {
    /// For each node of the level's own graph: the place of its stop in the win or `NONE`, and one of its rooms.
    places: Vec<u32>,
    rooms: Vec<Room>,
    /// A room for each stop.
    pub stop_rooms: Vec<Room>,
}

impl Whereabouts {
    pub fn new(level: &Level, reduced: Option<&Reduced>, win: &Win) -> Result<Self, Error> {
        let (grid, graph) = (&level.grid, &level.graph);
        let mut places = filled_vec(graph.nodes.len(), NONE)?;
        (0..).zip(&win.stops).for_each(|(place, stop)| places[stop.id as usize] = place);
        if let Some(reduced) = reduced {
            places =
                collected(reduced.of.iter().map(|&id| *places.get(id as usize).unwrap_or(&NONE)))?;
        }
        let mut rooms = filled_vec(graph.nodes.len(), grid.start)?;
        let mut stop_rooms = filled_vec(win.stops.len(), grid.start)?;
        for room in grid.all_but_floor()? {
            let id = grid.node(grid.spot(room)) as usize;
            rooms[id] = room;
            if places[id] != 0 && places[id] != NONE {
                stop_rooms[places[id] as usize] = room;
            }
        }
        Ok(Self { places, rooms, stop_rooms })
    }
}

impl Plan {
    /// A win of the tiles is a chain of regions. Going backwards along it gives what he must have on leaving
    /// each, if he takes all the prizes of the later ones.
    pub fn of_regions(ground: Ground, settled: Settled) -> Result<Self, Error> {
        let mut plan = Self { prizes: settled.prizes, ..Self::default() };
        let (mut need, mut way_on) = (Knight { hp: 1, ..Knight::default() }, (ground.start, 0));
        for (crossed, prizes) in settled.regions {
            if !prizes.is_empty() {
                plan.add(
                    0,
                    Task::Fetch { prizes: prizes.clone(), counted: prizes.len(), need, way_on },
                )?;
                plan.prizes[prizes].iter().for_each(|&room| need.before(ground.node(room)));
            }
            let Some(room) = crossed.filter(|&room| room != ground.start) else { continue };
            let node = ground.node(room);
            need.before(node);
            way_on = (room, 0);
            if node.is_goal {
                continue;
            } else if node.kind == Kind::Door {
                plan.add(0, Task::Use(room))?;
            } else {
                // The errands are still in reverse, so the last of them is the next that he runs.
                let next = plan.errands.last_mut().map(|errand| &mut errand.damage);
                *next.unwrap_or(&mut plan.last_damage) += node.damage();
            }
        }
        plan.errands.reverse();
        Ok(plan)
    }

    /// A win of the search, on the graph of `reduced` or else on the level's own.
    pub fn of_win(level: &Level, reduced: Option<&Reduced>, win: &Win) -> Result<Self, Error> {
        let (grid, graph, stops) = (&level.grid, &level.graph, &win.stops);
        let Whereabouts { places, rooms: room_of, stop_rooms } =
            Whereabouts::new(level, reduced, win)?;
        let place_of =
            |id: u32| Some(places[id as usize] as usize).filter(|&place| place < stops.len());
        let (mut plan, mut keys) = (Self::default(), Knight::new(0, grid.problem.keys));
        let (mut is_listed, mut pending) = (filled_vec(graph.nodes.len(), false)?, Vec::new());
        // The stops before this one are prizes that follow each other without damage, so any order will do.
        let mut end_of_run = 0;
        for (place, stop) in stops[..stops.len() - 1].iter().enumerate() {
            let first = grid.node(grid.spot(stop_rooms[place]));
            if !stop.node.is_prize() && !stop.node.is_floor() {
                keys.gain_keys(stop.node);
                plan.add(stop.traps, Task::Use(stop_rooms[place]))?;
                continue;
            } else if std::mem::replace(&mut is_listed[first as usize], true) {
                continue;
            }
            end_of_run = end_of_run.max(place + 1);
            while stops[end_of_run].node.is_prize() && stops[end_of_run].traps == 0 {
                end_of_run += 1;
            }
            let (before, mut spares) = (plan.prizes.len(), Vec::new());
            pending.try_push(first)?;
            while let Some(id) = pending.pop() {
                if graph.node(id).is_prize() && place_of(id).is_some() {
                    keys.gain_keys(graph.node(id));
                    plan.prizes.try_push(room_of[id as usize])?;
                } else if graph.node(id).is_prize() {
                    spares.try_push(room_of[id as usize])?;
                }
                for next in graph.beside(id, BOTH) {
                    let is_free = graph.node(next).is_floor() || graph.node(next).is_prize();
                    let is_due = place_of(next).is_none_or(|place| place < end_of_run);
                    if is_free && is_due && !std::mem::replace(&mut is_listed[next as usize], true)
                    {
                        pending.try_push(next)?;
                    }
                }
            }
            let counted = plan.prizes.len() - before;
            spares.into_iter().try_for_each(|room| plan.prizes.try_push(room))?;
            let way_on = (stop_rooms[end_of_run], stops[end_of_run].traps);
            plan.add(
                stop.traps,
                Task::Fetch { prizes: before..plan.prizes.len(), counted, need: keys, way_on },
            )?;
        }
        let goal = stops[stops.len() - 1];
        plan.last_damage = goal.traps;
        plan.set_needs(Ground::of(level), goal.node, graph.colours(Kind::Gate));
        plan.leave_out_last_fights(Ground::of(level));
        Ok(plan)
    }

    fn add(&mut self, damage: i64, task: Task) -> Result<(), Error> {
        self.errands.try_push(Errand { damage, task })
    }

    /// Works out the health that he needs after each `Fetch`. A win passes gates without a stop, so he needs the
    /// keys that it has there, but never more than one for each door ahead and one for the gates.
    fn set_needs(&mut self, ground: Ground, goal: Node, gates: Colours) {
        let mut rest = Knight::new(1, std::array::from_fn(|colour| (gates >> colour & 1) as u8));
        rest.before(goal);
        rest.hp += self.last_damage;
        for Errand { damage, task } in self.errands.iter_mut().rev() {
            match task {
                Task::Use(room) => rest.before(ground.node(*room)),
                Task::Fetch { prizes, counted, need, .. } => {
                    need.hp = rest.hp;
                    need.keys =
                        std::array::from_fn(|colour| need.keys[colour].min(rest.keys[colour]));
                    for &room in &self.prizes[prizes.start..][..*counted] {
                        rest.hp = ground.node(room).need(rest.hp);
                    }
                }
            }
            rest.hp += *damage;
        }
    }

    /// On his last leg he may fight whichever monsters are nearest, if they hurt no more.
    fn leave_out_last_fights(&mut self, ground: Ground) {
        while let Some(&Errand { damage, task: Task::Use(room) }) = self.errands.last()
            && ground.node(room).kind == Kind::Monster
            && !ground.has_large_things()
        {
            self.last_damage += damage + ground.node(room).damage();
            self.errands.pop();
        }
    }
}
