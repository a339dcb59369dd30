//! A plan as he follows it. At each stop he looks around for a thing that is nearer than the next one,
//! and that will do as well.

use super::leg::{Area, Legs, Then};
use super::plan::{Game, Plan, toll};
use super::trim::{Trimmer, damage};
use crate::roam::budget::Budget;
use crate::roam::graph::{Graph, NONE};
use crate::roam::rules::Kind;
use crate::roam::search::win::Stop;
use crate::scratch::{TryPush, collected, filled_vec, sort_by_key};
use crate::{Error, Room, UNREACHABLE};

/// The rooms and the work that a walk may spend on looking around in vain.
const EFFORT: i64 = 4000;

/// To see whether a thing will do can take a whole pass of trimming. So only this many are tried at a
/// stop, each with this much work, and only with this few stops to go.
const TRIES: usize = 4;
const WORK_A_TRY: i64 = 10_000;
const FEW_STOPS: usize = 32;

pub struct Course {
    pub plan: Plan,
    /// Each node's place in the plan.
    stop_of: Vec<u32>,
    /// The stop that he is on his way to.
    next: usize,
    /// From this stop on there are only monsters and the goal.
    last_leg: usize,
    /// The stops from `next` to here are prizes beside one stretch and nothing else, so any order will do.
    any_order_until: usize,
    pub effort: i64,
}

impl Course {
    pub fn new(graph: &Graph, plan: &[Stop]) -> Result<Self, Error> {
        let (plan, stop_of) =
            (collected(plan.iter().copied())?, filled_vec(graph.nodes.len(), NONE)?);
        let mut course =
            Self { plan, stop_of, next: 1, last_leg: 0, any_order_until: 0, effort: EFFORT };
        course.index();
        Ok(course)
    }

    fn index(&mut self) {
        for (at, stop) in self.plan.iter().enumerate().skip(self.next) {
            self.stop_of[stop.id as usize] = at as u32;
        }
        let is_last = |stop: &&Stop| stop.node.kind == Kind::Monster || stop.node.is_goal;
        self.last_leg = self.plan.len() - self.plan.iter().rev().take_while(is_last).count();
        self.any_order_until = 0;
    }

    pub fn has(&self, id: u32) -> bool {
        self.stop_of[id as usize] != NONE
    }

    pub fn next(&self) -> Stop {
        self.plan[self.next.min(self.plan.len() - 1)]
    }

    pub fn arrive_at(&mut self, id: u32) {
        self.next += usize::from(id == self.next().id);
    }

    /// On the last leg he fights whichever monsters hurt least, and goes to any goal.
    #[inline(always)]
    pub fn is_last_leg(&self) -> bool {
        self.next >= self.last_leg
    }

    /// What it costs to cross a node on the way to the next stop, or `UNREACHABLE` if he may not.
    #[inline(always)]
    pub fn toll(&self, game: &Game, id: u32) -> i64 {
        match game.node(id) {
            node if node.is_goal || game.graph.way_out_of_dead_end(id).is_some() => UNREACHABLE,
            node if node.kind == Kind::Monster && self.is_last_leg() => node.damage(),
            node => toll(node, self.stop_of[id as usize], self.next as u32 - 1, &game.knight),
        }
    }

    /// Makes the nearest thing that will do the next stop. Says whether that is another one than before.
    pub fn take_nearer(
        &mut self,
        game: &Game,
        from: Room,
        legs: &mut Legs,
        trimmer: &mut Trimmer,
    ) -> Result<bool, Error> {
        if self.is_last_leg()
            || self.next().traps > 0
            || self.effort <= 0
            || game.graph.things.len() < 2
        {
            return Ok(false);
        }
        let (graph, next) = (game.graph, self.next());
        if self.any_order_until <= self.next {
            let home = graph.only_neighbour(next.id);
            let is_alike = |stop: &&Stop| {
                stop.node.is_prize() && home.is_some() && graph.only_neighbour(stop.id) == home
            };
            self.any_order_until =
                self.next + self.plan[self.next..].iter().take_while(is_alike).count();
        }
        let (mut met, mut farthest, mut rooms) = (Vec::new(), u32::MAX, 0);
        let toll = |id| if game.node(id).kind == Kind::Trap { UNREACHABLE } else { 0 };
        legs.flood(
            from,
            Area::EVERYWHERE,
            toll,
            |_| 0,
            |_, id, steps| {
                rooms += 1;
                if steps > farthest {
                    return Ok(Then::End);
                } else if game.node(id).is_thing() && !game.node(id).is_goal {
                    met.try_push((steps, id))?;
                    farthest =
                        if id == next.id || self.can_swap(game, id) { steps } else { farthest };
                }
                Ok(if steps == 0 || self.toll(game, id) == 0 { Then::GoOn } else { Then::TurnBack })
            },
        )?;
        sort_by_key(&mut met, |&met| met);
        let mut tries = 0;
        for &(_, id) in met.iter().take_while(|met| met.1 != next.id) {
            let node = game.node(id);
            let is_alike =
                node.kind == next.node.kind || node.is_blocker() && next.node.is_blocker();
            if self.can_swap(game, id) {
                self.swap(game, id);
                return Ok(true);
            } else if is_alike
                && !self.has(id)
                && tries < TRIES
                && self.plan.len() - self.next <= FEW_STOPS
            {
                tries += 1;
                if self.replan(game, id, trimmer)? {
                    return Ok(true);
                }
            }
        }
        self.effort -= rooms;
        Ok(false)
    }

    /// Whether a thing will plainly do in place of the next stop: it is as good, or he needs both.
    fn can_swap(&self, game: &Game, id: u32) -> bool {
        let (graph, node, next) = (game.graph, game.node(id), self.next());
        let is_as_good = (node.kind, node.colour) == (next.node.kind, next.node.colour)
            && node.value >= next.node.value
            && graph.only_neighbour(id) == graph.only_neighbour(next.id);
        match self.stop_of[id as usize] {
            NONE => self.next < self.any_order_until && is_as_good,
            stop => (stop as usize) < self.any_order_until,
        }
    }

    fn swap(&mut self, game: &Game, id: u32) {
        let (old, later) = (self.next(), self.stop_of[id as usize]);
        if let Some(later) = self.plan.get_mut(later as usize) {
            *later = old;
        }
        (self.stop_of[old.id as usize], self.stop_of[id as usize]) = (later, self.next as u32);
        self.plan[self.next] = game.stop(id, 0);
    }

    /// Goes to this thing first, if it then stands in for other stops and he takes no more damage.
    fn replan(&mut self, game: &Game, id: u32, trimmer: &mut Trimmer) -> Result<bool, Error> {
        let old = &self.plan[self.next - 1..];
        let mut new = filled_vec(old.len() + 1, game.stop(id, 0))?;
        new[0] = old[0];
        new[2..].copy_from_slice(&old[1..]);
        trimmer.budget = Budget::new(WORK_A_TRY);
        let wins = trimmer.pass(game, &mut new, &|_| true)?;
        self.effort -= WORK_A_TRY - trimmer.budget.left();
        if !wins || new[1].id != id || damage(&new) > damage(old) {
            return Ok(false);
        }
        self.plan.drain(self.next..).for_each(|stop| self.stop_of[stop.id as usize] = NONE);
        new[1..].iter().try_for_each(|&stop| self.plan.try_push(stop))?;
        self.index();
        Ok(true)
    }
}
