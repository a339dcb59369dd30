//! The things that he could use next, and which of them to try first.

use super::{Search, Spell};
use crate::roam::needs::{Needs, Things};
use crate::roam::node::Kind;
use crate::roam::queue::QUEUEING;
use crate::scratch::{TryPush, sort_by_key};
use crate::{Error, UNREACHABLE};

/// Healing that is lost to the cap counts as this many times as much damage.
const WASTE_WEIGHT: i64 = 4;

/// A node to go to.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    promise: i64,
    pub id: u32,
    /// The damage on the way there.
    pub traps: i64,
}

/// The most that he could have at a node, from any stop of one spell.
#[derive(Clone, Copy, Default)]
pub(super) struct Best {
    spell: u64,
    credit: i64,
}

#[derive(Default)]
pub(super) struct Found {
    /// The node from which he wins most surely, and the damage on the way there.
    pub win: Option<(u32, i64)>,
    /// He can get to a trap, or to a potion that would overflow.
    pub is_urgent: bool,
}

impl Search {
    /// Adds the things that he can get to without passing another.
    pub(super) fn add_choices(&mut self, from: u32, spell: Spell) -> Result<Found, Error> {
        let (play, hp) = (&self.play, self.hp());
        let (graph, mut found, mut to_win) = (&play.graph, Found::default(), hp + 1);
        let mut improves = |id: u32, traps: i64| {
            let (best, credit) = (&mut self.best[id as usize], hp + spell.paid - traps);
            let improves = best.spell != spell.id || credit > best.credit;
            if improves {
                self.undo.try_push((id, *best))?;
                (best.spell, best.credit) = (spell.id, credit);
            }
            Ok::<_, Error>(improves)
        };
        improves(from, 0)?;
        self.queue.restart(0);
        self.queue.push(0, from)?;
        while let Some((so_far, id)) = self.queue.pop().filter(|entry| entry.0 + 1 < to_win) {
            self.work += graph.beside(id).len() as i64;
            for &next in graph.beside(id) {
                let node = graph.node(next);
                if !play.knight.can_open(node) {
                    continue;
                }
                let sure = if node.is_goal { 1 + node.damage() } else { self.sure.of(next) };
                if sure < to_win - so_far {
                    (found.win, to_win) = (Some((next, so_far)), so_far + sure);
                }
                found.is_urgent |= node.kind == Kind::Trap || node.value > play.cap - hp;
                let traps = so_far + node.trap_damage();
                if hp - so_far <= node.damage()
                    || self.at_least.as_ref().is_some_and(|needs| hp - so_far < needs.of(next))
                    || node.is_goal
                    || !improves(next, traps)?
                {
                    continue;
                }
                self.work += QUEUEING;
                if !node.is_thing() {
                    self.queue.push(traps, next)?;
                    continue;
                }
                self.choices.try_push(Choice { promise: 0, id: next, traps })?;
            }
        }
        Ok(found)
    }

    /// Puts the choices from `first` on in order, and drops those that another makes needless.
    pub(super) fn rank_choices(&mut self, first: usize, spell: Spell) -> Result<(), Error> {
        let (graph, hp, heals_freely) = (&self.play.graph, self.hp(), self.heals_freely());
        let is_free = |choice: &&Choice| {
            choice.traps == 0 && self.play.is_free(graph.node(choice.id), heals_freely)
        };
        // A monster or a door has led to something free, and he may as well take that now.
        if let Some(&free) = self.choices[first..].iter().find(is_free).filter(|_| spell.has_paid) {
            self.choices.truncate(first);
            return self.choices.try_push(free);
        }
        if self.choices.len() < first + 2 {
            return Ok(());
        }
        if self.has_blockers && self.lure.0 != spell.id {
            self.lure = (spell.id, self.lure_of_prizes()?);
            self.work += self.lure.1.work;
        }
        for choice in &mut self.choices[first..] {
            let healed = hp - choice.traps + self.play.graph.node(choice.id).value;
            let wasted = (healed - self.play.cap).max(0);
            choice.promise = match self.has_blockers {
                true => (-choice.traps)
                    .saturating_sub(wasted.saturating_mul(WASTE_WEIGHT))
                    .saturating_sub(self.lure.1.of(choice.id)),
                false => healed - wasted - self.sure.of(choice.id),
            };
        }
        sort_by_key(&mut self.choices[first..], |choice| (choice.promise, choice.id));
        Ok(())
    }

    /// What it costs from each node to get to a goal, a key or a potion, less what that one heals.
    fn lure_of_prizes(&mut self) -> Result<Needs, Error> {
        let (play, room_to_heal) = (&self.play, self.play.cap - self.hp());
        self.prizes.clear();
        for &id in &play.graph.things {
            let node = play.graph.node(id);
            if matches!(node.kind, Kind::Potion | Kind::Key) {
                self.prizes.try_push((id, 1 - node.value.min(room_to_heal)))?;
            }
        }
        let prices = Things::HaveAPrice {
            keys: play.knight.colours(),
            door: self.door_price,
            cap: play.cap,
        };
        Needs::spread(&play.graph, UNREACHABLE, prices, &self.prizes, i64::MAX)
    }
}
