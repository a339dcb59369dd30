//! Gives up on a state that would lose even in the best case.

use super::Search;
use crate::Error;
use crate::UNREACHABLE;
use crate::roam::needs::{Needs, Things};
use crate::roam::node::Kind;
use crate::roam::queue::QUEUEING;
use crate::scratch::{TryPush, sort_by_key};

impl Search {
    /// Whether he could win if each potion and key in reach came to him for nothing, and keys never
    /// ran out. Even then, the potions that he counts on must pay for the way to a goal, and for one
    /// that passes the farthest of them. Only traps count on the way on from a potion, since the
    /// monsters there may be those that he killed on the way to it.
    pub(super) fn could_win(&mut self, from: u32) -> Result<bool, Error> {
        let (graph, hp) = (&self.play.graph, self.hp());
        if self.has_blockers && self.traps_to_goal.is_none() {
            self.traps_to_goal = Some(Needs::new(graph, UNREACHABLE, Things::AreGone)?);
        }
        let onwards = self.traps_to_goal.as_ref().unwrap_or(&self.sure);
        // Without blockers, the way from here to a goal is known, and he cannot pay for it yet.
        let mut to_goal = if self.has_blockers { UNREACHABLE } else { hp + 1 };
        let (mut purse, mut dearest, mut keys) = (hp, 0, self.play.knight.colours());
        self.visits.restart();
        self.visits.is_first(from);
        self.found.clear();
        self.shut.clear();
        self.queue.restart(0);
        self.queue.push(0, from)?;
        while let Some((so_far, id)) = self.queue.pop().filter(|&(damage, _)| damage < purse) {
            let node = graph.node(id);
            if node.is_lock() && keys & node.colours() == 0 {
                self.shut.try_push(id)?;
                continue;
            } else if node.is_goal {
                to_goal = to_goal.min(so_far + 1);
            } else if node.kind == Kind::Potion {
                let healing = node.value.min(self.play.cap - 1);
                let price = so_far.saturating_add(onwards.of(id));
                (purse, dearest) = (purse + healing, dearest.max(price));
                self.found.try_push((price, healing))?;
            } else if node.kind == Kind::Key && keys & node.colours() == 0 {
                // He cannot pass those locks for less than it takes to get here.
                keys |= node.colours();
                self.work += self.shut.len() as i64;
                for lock in self.shut.drain(..) {
                    self.queue.push(so_far, lock)?;
                }
            }
            if purse >= dearest.max(to_goal) || hp >= to_goal {
                return Ok(true);
            }
            let beside = if node.is_goal { &[] } else { graph.beside(id) };
            self.work += beside.len() as i64;
            for &next in beside {
                if self.visits.is_first(next) && graph.node(next).damage() < self.play.cap {
                    self.work += QUEUEING;
                    self.queue.push(so_far + graph.node(next).damage(), next)?;
                }
            }
        }
        sort_by_key(&mut self.found, |&(price, _)| price);
        purse = hp;
        Ok(self.found.iter().any(|&(price, healing)| {
            purse += healing;
            purse >= price.max(to_goal)
        }))
    }
}
