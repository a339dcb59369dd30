//! Gives up on a game that he would lose even in the best case.

use super::play::Play;
use crate::roam::graph::flood::{Costs, Flood};
use crate::roam::graph::{Graph, NONE, OUT};
use crate::roam::rules::Kind;
use crate::roam::search::needs;
use crate::roam::shortcuts::Shortcut;
use crate::scratch::{TryPush, sort_by_key};
use crate::{Error, UNREACHABLE};

#[derive(Default)]
pub struct Bound {
    /// Under a cap that binds: no less wins from each node.
    under_cap: Option<Costs>,
    /// These are made when they are first needed.
    traps_to_goal: Option<Costs>,
    flood: Option<Flood>,
    shut: Vec<u32>,
    /// For each potion in reach: the least that a win by way of it takes, and its healing.
    potions: Vec<(i64, i64)>,
}

impl Bound {
    pub fn set_cap(&mut self, play: &mut Play, allowance: i64) -> Result<(), Error> {
        if play.shortcuts.has(Shortcut::BoundUnderCap) {
            let flood = needs::at_least_under_cap(play.graph(), play.cap, allowance)?;
            play.work += flood.work;
            self.under_cap = (flood.work <= allowance).then_some(flood.costs);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn least_to_enter(&self, id: u32) -> i64 {
        self.under_cap.as_ref().map_or(1, |needs| needs.of(id))
    }

    /// Whether he could win if each prize in reach came to him for nothing, and keys never ran out.
    /// Even then, the potions that he counts on must pay for the way to a goal, and for one that passes
    /// the farthest of them. Only traps count on the way on from a potion, since the monsters there may
    /// be those that he killed on the way to it.
    pub fn could_win(
        &mut self,
        play: &mut Play,
        from: u32,
        unaided: &Costs,
    ) -> Result<bool, Error> {
        if !play.shortcuts.has(Shortcut::Bound) {
            return Ok(true);
        }
        let (graph, hp): (&Graph, _) = (&play.reduced.graph, play.knight.hp);
        if graph.has_blockers() && self.traps_to_goal.is_none() {
            self.traps_to_goal = Some(needs::traps_only(graph)?);
        }
        let onwards = self.traps_to_goal.as_ref().unwrap_or(unaided);
        let flood = match &mut self.flood {
            Some(flood) => flood,
            none => none.insert(Flood::new(graph)?),
        };
        // Without blockers, the way from here to a goal is known, and he cannot pay for it yet.
        let mut to_goal = if graph.has_blockers() { UNREACHABLE } else { hp + 1 };
        let (mut most_hp, mut dearest, mut keys) = (hp, 0, play.knight.colours());
        self.potions.clear();
        self.shut.clear();
        flood.restart();
        flood.reach(from, 0, NONE)?;
        while let Some((so_far, id)) = flood.pop().filter(|&(damage, _)| damage < most_hp) {
            let node = graph.node(id);
            if !node.opens_to(keys) {
                self.shut.try_push(id)?;
                continue;
            } else if node.is_goal {
                to_goal = to_goal.min(so_far + 1);
            } else if node.kind == Kind::Potion {
                let (healing, price) =
                    (node.value.min(play.cap - 1), so_far.saturating_add(onwards.of(id)));
                (most_hp, dearest) = (most_hp + healing, dearest.max(price));
                self.potions.try_push((price, healing))?;
            } else if node.kind == Kind::Key && keys & node.colours() == 0 {
                // He cannot pass those locks for less than it takes to get here.
                keys |= node.colours();
                self.shut.drain(..).try_for_each(|lock| flood.requeue(lock, so_far))?;
            }
            if most_hp >= dearest.max(to_goal) || hp >= to_goal {
                play.work += flood.work;
                return Ok(true);
            } else if !node.is_goal {
                flood.spread(graph, id, OUT, |next| match graph.node(next).damage() {
                    damage if damage < play.cap => so_far + damage,
                    _ => UNREACHABLE,
                })?;
            }
        }
        play.work += flood.work;
        sort_by_key(&mut self.potions, |&(price, _)| price);
        most_hp = hp;
        Ok(self.potions.iter().any(|&(price, healing)| {
            most_hp += healing;
            most_hp >= price.max(to_goal)
        }))
    }
}
