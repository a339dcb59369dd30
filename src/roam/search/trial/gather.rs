//! Takes all that is free: what he can fetch and come back from, and be no worse off.
//!
//! It follows only edges that go both ways, since what is free to take may not be free to leave.

use super::play::Play;
use crate::Error;
use crate::roam::budget::Budget;
use crate::roam::graph::flood::Visits;
use crate::roam::graph::{BOTH, Edge, Graph};
use crate::roam::rules::{Kind, Node};
use crate::scratch::TryPush;
use crate::shortcuts::Shortcut;

pub struct Gatherer {
    visits: Visits,
    reached: Vec<u32>,
    /// Locks that more keys might make free.
    shut: Vec<u32>,
}

impl Gatherer {
    pub fn new(graph: &Graph) -> Result<Self, Error> {
        Ok(Self { visits: Visits::new(graph)?, reached: Vec::new(), shut: Vec::new() })
    }

    /// The nodes between which he moves for nothing, after the last `gather`.
    pub fn reached(&self) -> &[u32] {
        &self.reached
    }

    /// He uses each thing that he `takes`. Returns his place, which is the lowest of `reached`.
    #[inline]
    pub fn gather(
        &mut self,
        play: &mut Play,
        from: u32,
        takes: impl Fn(&Play, Node) -> bool,
        budget: &mut Budget,
    ) -> Result<u32, Error> {
        self.visits.restart();
        self.visits.is_first(from);
        self.shut.clear();
        self.reached.clear();
        // Coming back to a trap is not free.
        if play.graph().node(from).kind != Kind::Trap {
            self.reached.try_push(from)?;
        }
        let (mut place, mut keys, mut done) = (from, play.knight.keys, 0);
        while let Some(&id) = self.reached.get(done) {
            done += 1;
            place = place.min(id);
            let edges = play.graph().firsts[id as usize]..play.graph().firsts[id as usize + 1];
            budget.charge(edges.len());
            for at in edges {
                if let Edge { other, direction: BOTH } = play.graph().edges[at]
                    && self.visits.is_first(other)
                    && !self.goes_into(play, other, id, &takes, budget)?
                {
                    self.shut.try_push(other)?;
                }
            }
            if done == self.reached.len() && !self.shut.is_empty() && keys != play.knight.keys {
                keys = play.knight.keys;
                budget.charge(self.shut.len());
                for at in (0..self.shut.len()).rev() {
                    if self.goes_into(play, self.shut[at], id, &takes, budget)? {
                        self.shut.swap_remove(at);
                    }
                }
            }
        }
        Ok(place)
    }

    /// Goes into the node if that is free. Returns false for a lock that is not.
    #[inline]
    fn goes_into(
        &mut self,
        play: &mut Play,
        id: u32,
        from: u32,
        takes: &impl Fn(&Play, Node) -> bool,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        let node = play.node(id);
        if node.is_goal {
            return Ok(true);
        } else if node.damage() > 0 {
            self.fetch_guarded_potion(play, id, from, budget)?;
        } else if !node.is_thing() {
            self.reached.try_push(id)?;
        } else if takes(play, node) {
            play.stop_at(id, budget)?;
            self.reached.try_push(id)?;
        } else {
            return Ok(!node.is_lock());
        }
        Ok(true)
    }

    /// A potion may lie behind nothing but one trap or monster. Fetching it costs the same whenever he
    /// does, so if it pays, the best time is now.
    #[inline]
    fn fetch_guarded_potion(
        &mut self,
        play: &mut Play,
        guard: u32,
        from: u32,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let graph = play.graph();
        let &[a, b] = graph.edges(guard) else {
            return Ok(());
        };
        let (node, potion) = (graph.node(guard), a.other ^ b.other ^ from);
        if graph.node(potion).value - node.trap_damage() >= node.damage()
            && graph.only_neighbour(potion).is_some()
            && play.knight.hp > node.damage()
            && play.heals_freely()
            && play.shortcuts.has(Shortcut::GuardedPotions)
        {
            if node.kind == Kind::Monster {
                play.stop_at(guard, budget)?;
                self.reached.try_push(guard)?;
            }
            play.take_damage(node.trap_damage());
            play.stop_at(potion, budget)?;
            play.take_damage(node.trap_damage());
        }
        Ok(())
    }
}
