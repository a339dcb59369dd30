//! Takes all that is free: what he can fetch and come back from, and be no worse off.

use super::Search;
use crate::Error;
use crate::roam::node::{Kind, Node};
use crate::scratch::TryPush;

impl Search {
    /// Returns the lowest of the nodes between which he now moves for nothing.
    pub(super) fn gather(&mut self, from: u32) -> Result<u32, Error> {
        let mut place = from;
        self.visits.restart();
        self.visits.is_first(from);
        self.pending.clear();
        self.shut.clear();
        // Coming back to a trap is not free.
        if self.play.graph.node(from).kind != Kind::Trap {
            self.pending.try_push(from)?;
        }
        let mut keys = self.play.knight.keys;
        while let Some(id) = self.pending.pop() {
            place = place.min(id);
            let Node { first, len, .. } = self.play.graph.node(id);
            self.work += i64::from(len);
            for at in first..first + len as usize {
                let next = self.play.graph.edges[at];
                if self.visits.is_first(next) && !self.goes_into(next, id)? {
                    self.shut.try_push(next)?;
                }
            }
            if self.pending.is_empty() && keys != self.play.knight.keys {
                keys = self.play.knight.keys;
                self.work += self.shut.len() as i64;
                for at in (0..self.shut.len()).rev() {
                    if self.goes_into(self.shut[at], id)? {
                        self.shut.swap_remove(at);
                    }
                }
            }
        }
        Ok(place)
    }

    /// Goes into the node if that is free. Returns false for a lock that more keys might make so.
    #[inline(always)]
    fn goes_into(&mut self, id: u32, from: u32) -> Result<bool, Error> {
        let node = self.play.graph.node(id);
        if node.is_goal {
            return Ok(true);
        } else if node.value < 0 {
            self.raid_closet(id, from)?;
        } else if !node.is_thing() {
            self.pending.try_push(id)?;
        } else if self.play.is_free(node, self.heals_freely()) {
            self.take(id, 0)?;
            self.pending.try_push(id)?;
        } else {
            return Ok(!node.is_lock());
        }
        Ok(true)
    }

    /// A closet is a potion that lies behind nothing but one trap or monster. Fetching it costs the same
    /// whenever he does, so if it pays, the best time is now.
    #[inline(always)]
    fn raid_closet(&mut self, guard: u32, from: u32) -> Result<(), Error> {
        let graph = &self.play.graph;
        let &[a, b] = graph.beside(guard) else {
            return Ok(());
        };
        let (node, id) = (graph.node(guard), a ^ b ^ from);
        let (potion, traps) = (graph.node(id), node.trap_damage());
        if potion.len == 1
            && potion.value - traps >= node.damage()
            && self.play.knight.hp - self.owed > node.damage()
            && self.heals_freely()
        {
            if node.kind == Kind::Monster {
                self.take(guard, 0)?;
                self.pending.try_push(guard)?;
            }
            self.take(id, traps)?;
            self.owed = traps;
        }
        Ok(())
    }
}
