//! The rooms that the knight has walked, and the side trips that can be cut out of them.

use super::graph::Level;
use super::node::{Kind, Knight};
use super::tour::Tour;
use crate::scratch::{TryPush, collected, filled_vec, sort_by_key};
use crate::{Error, Room, Step};

pub(super) struct Trail<'a> {
    level: &'a Level<'a>,
    start: Knight,
    cap: i64,
    pub knight: Knight,
    /// For each node of the level.
    pub is_used: Vec<bool>,
    pub steps: Vec<Step>,
    /// The same, on the level's own nodes, and the damage since its last stop.
    pub tour: Tour,
    traps: i64,
}

impl<'a> Trail<'a> {
    pub fn new(level: &'a Level, start: Knight, cap: i64) -> Result<Self, Error> {
        Ok(Self {
            level,
            start,
            cap,
            knight: start,
            is_used: filled_vec(level.graph.nodes.len(), false)?,
            steps: Vec::new(),
            tour: Tour::default(),
            traps: 0,
        })
    }

    pub fn restart(&mut self) {
        for step in self.steps.drain(..) {
            self.is_used[self.level.node_at(step.room) as usize] = false;
        }
        self.tour.stops.clear();
        (self.knight, self.traps) = (self.start, 0);
    }

    /// Says whether he gets in and lives.
    pub fn enter(&mut self, room: Room) -> Result<bool, Error> {
        let (id, hp_before) = (self.level.node_at(room), self.knight.hp);
        let node = self.level.graph.node(id);
        let node = if self.is_used[id as usize] { node.used() } else { node };
        if !self.knight.can_open(node) {
            return Ok(false);
        }
        self.tour.pass(id, node, &mut self.traps)?;
        // The graph leaves out a potion on the goal.
        self.knight.enter(if node.is_goal { self.level.room(room)? } else { node }, self.cap);
        let hp_after = self.knight.hp;
        self.steps.try_push(Step { room, hp_before, hp_after })?;
        self.is_used[id as usize] = true;
        Ok(hp_after > 0)
    }

    /// Cuts out one trip that leaves a room, fetches a potion or a key and comes back, if he wins without
    /// it. Its stops may only be needless all together, like a fight and the potions that pay for it.
    pub fn cut_a_side_trip(&mut self, work: &mut i64) -> Result<bool, Error> {
        let old = collected(self.steps.iter().copied())?;
        // For each step: the prizes that he has used so far, and a lower bound for the health that the
        // rest needs.
        let (mut prizes, mut needs) = (filled_vec(old.len(), 0)?, filled_vec(old.len(), 1)?);
        let (mut stops, mut count) = (self.tour.stops.iter().peekable(), 0);
        for (step, prizes) in old.iter().zip(&mut prizes) {
            let stop = stops.next_if(|stop| stop.id == self.level.node_at(step.room));
            count += u32::from(
                stop.is_some_and(|stop| matches!(stop.node.kind, Kind::Potion | Kind::Key)),
            );
            *prizes = count;
        }
        if count == 0 {
            return Ok(false);
        }
        for at in (1..old.len()).rev() {
            let node = self.level.room(old[at].room)?;
            let hurt = old[at].hp_before - old[at].hp_after;
            needs[at - 1] = (needs[at] + if node.value > 0 { -node.value } else { hurt }).max(1);
        }
        let mut visits = collected(0..old.len())?;
        sort_by_key(&mut visits, |&at| (old[at].room.row, old[at].room.col, at));
        *work -= old.len() as i64;

        let mut has_tried = false;
        'rooms: for visits in visits.chunk_by(|&a, &b| old[a].room == old[b].room) {
            for (&off, later) in visits.iter().zip(1..) {
                for &back in &visits[later..] {
                    *work -= 1;
                    if *work <= 0 {
                        break 'rooms;
                    }
                    // The trip from the room before is as good, and has the same things in it.
                    let is_part_of_one = off > 0
                        && old[off - 1].room == old[back + 1].room
                        && !self.level.room(old[off].room)?.is_thing()
                        && prizes[back + 1] == prizes[back];
                    if prizes[off] < prizes[back]
                        && old[off].hp_after >= needs[back]
                        && !is_part_of_one
                    {
                        *work -= old.len() as i64;
                        has_tried = true;
                        if self.replay(&old[..off], &old[back..])? {
                            return Ok(true);
                        }
                    }
                }
            }
        }
        if has_tried {
            self.replay(&old, &[])?;
        }
        Ok(false)
    }

    fn replay(&mut self, first: &[Step], rest: &[Step]) -> Result<bool, Error> {
        self.restart();
        for step in first.iter().chain(rest) {
            if !self.enter(step.room)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
