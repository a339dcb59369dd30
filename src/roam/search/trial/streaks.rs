//! Keeps him from paying for what he does not need yet.
//!
//! A streak is stops in a row that only cost him something: monsters, and doors whose keys are scarce.
//! Say that he kills a monster, and then goes to a node that he could have reached without the fight.
//! He might as well have gone there first, and left the monster until his way crosses it. So within a
//! streak he comes to a node again only if traps have taken less.
//!
//! Any other stop, such as a key, makes old places worth another visit, and so starts a new streak.
//!
//! If all things are potions, the whole search is one streak. He then comes to a node again only with more
//! health, since he has fewer potions left. Even a key that opens nothing rules this out: two choices could
//! gather the same keys, and each be given up for the other.

use super::play::Play;
use crate::Error;
use crate::roam::graph::Graph;
use crate::roam::rules::{Kind, Node};
use crate::scratch::{TryPush, filled_vec};
use crate::shortcuts::Shortcut;

#[derive(Clone, Copy, Default)]
pub struct Streak {
    pub id: u64,
    pub has_paid: bool,
    /// The damage of its monsters.
    pub paid: i64,
    /// Healing may yet be lost to the cap. Then it can pay to fight early, and drink afterwards.
    pub may_overflow: bool,
    /// Such a fight cannot wait, so each monster starts a new streak.
    pub fights_early: bool,
}

impl Streak {
    /// The streak after a stop at this thing, unless it ends there.
    pub fn after(self, play: &Play, node: Node) -> Option<Self> {
        if play.graph().has_only_potions() {
            return play.shortcuts.has(Shortcut::Streaks).then_some(self);
        }
        let ends = play.costs_nothing(node) || node.kind == Kind::Monster && self.fights_early;
        let goes_on = !ends && play.shortcuts.has(Shortcut::Streaks);
        goes_on.then_some(Self { has_paid: true, paid: self.paid + node.damage(), ..self })
    }
}

/// The most health that he could have at a node in one streak, if its monsters had done no damage.
#[derive(Clone, Copy, Default)]
struct Visit {
    streak: u64,
    hp: i64,
}

pub struct Streaks {
    count: u64,
    visits: Vec<Visit>,
    /// What each visit has replaced, to undo it.
    log: Vec<(u32, Visit)>,
}

impl Streaks {
    pub fn new(graph: &Graph) -> Result<Self, Error> {
        Ok(Self {
            count: 0,
            visits: filled_vec(graph.nodes.len(), Visit::default())?,
            log: Vec::new(),
        })
    }

    pub fn begin(&mut self, play: &Play) -> Streak {
        self.count += 1;
        Streak { id: self.count, may_overflow: !play.heals_freely(), ..Streak::default() }
    }

    /// Notes that he comes to the node with this health, if that beats the streak's earlier visits.
    #[inline]
    pub fn is_best_visit(&mut self, streak: &Streak, id: u32, hp: i64) -> Result<bool, Error> {
        let (old, new) =
            (&mut self.visits[id as usize], Visit { streak: streak.id, hp: hp + streak.paid });
        let is_best = old.streak != new.streak || new.hp > old.hp;
        if is_best {
            self.log.try_push((id, std::mem::replace(old, new)))?;
        }
        Ok(is_best)
    }

    pub fn visit_count(&self) -> usize {
        self.log.len()
    }

    pub fn forget_visits_after(&mut self, count: usize) {
        for (id, visit) in self.log.drain(count..).rev() {
            self.visits[id as usize] = visit;
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.log[..])
    }
}
