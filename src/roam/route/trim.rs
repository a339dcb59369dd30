//! Drops the stops that a plan wins without. This is the one remover of side trips.
//!
//! ```text
//! for each stop, from the last to the first:
//!     find the best leg that goes around it, from the stop before to the next one that stays
//!     drop it if what he has at the stop before pays for that leg and for all the rest
//!     if not, and it is a prize, try the same with the few stops before it as well
//! ```
//!
//! Going backwards drops a spare key first, then the door before it, and then that door's own key. Some
//! stops are only needless together, like a fight and the potion that pays for it.

use super::plan::{Game, Plan, toll};
use crate::roam::budget::Budget;
use crate::roam::graph::ways::Ways;
use crate::roam::graph::{Graph, NONE};
use crate::roam::rules::{Colours, Kind, Knight};
use crate::roam::search::win::Stop;
use crate::scratch::filled_vec;
use crate::{Error, UNREACHABLE};

/// The most stops that are dropped together.
const LONGEST_TRIP: usize = 16;

pub struct Trimmer<'a> {
    pub ways: Ways<'a>,
    /// Each node's place in the plan.
    stop_of: Vec<u32>,
    /// Trimming stops where it runs out.
    pub budget: Budget,
}

/// One pass over a plan, from its end.
struct Pass<'a, 'b> {
    trimmer: &'b mut Trimmer<'a>,
    game: &'b Game<'b>,
    plan: &'b mut Plan,
    hp_after: Vec<i64>,
    /// A later leg passes through this stop.
    is_crossed: Vec<bool>,
    /// The colours of the plan's doors.
    doors: Colours,
    /// The first stop that is known to stay, and what he must have on leaving it.
    next: usize,
    rest: Knight,
}

impl<'a> Trimmer<'a> {
    pub fn new(graph: &'a Graph) -> Result<Self, Error> {
        Ok(Self {
            ways: Ways::new(graph)?,
            stop_of: filled_vec(graph.nodes.len(), NONE)?,
            budget: Budget::new(0),
        })
    }

    /// Drops what it can of the nodes that it `may_drop`. Says whether any went.
    pub fn trim(
        &mut self,
        game: &Game,
        plan: &mut Plan,
        may_drop: &dyn Fn(u32) -> bool,
    ) -> Result<bool, Error> {
        let len = plan.len();
        while plan.len() > 2 && !self.budget.is_spent() {
            let before = (plan.len(), damage(plan));
            self.pass(game, plan, may_drop)?;
            if (plan.len(), damage(plan)) == before {
                break;
            }
        }
        Ok(plan.len() < len)
    }

    /// Takes any list of stops. Says whether what is left of it is proved to win.
    pub fn pass(
        &mut self,
        game: &Game,
        plan: &mut Plan,
        may_drop: &dyn Fn(u32) -> bool,
    ) -> Result<bool, Error> {
        let (mut knight, mut doors) = (game.knight, 0);
        let mut hp_after = filled_vec(plan.len(), knight.hp)?;
        for (at, stop) in plan.iter().enumerate().skip(1) {
            knight.hp -= stop.traps;
            knight.enter(stop.node, game.cap);
            (hp_after[at], self.stop_of[stop.id as usize]) = (knight.hp, at as u32);
            doors |= if stop.node.kind == Kind::Door { stop.node.colours() } else { 0 };
        }
        let (is_crossed, next) = (filled_vec(plan.len(), false)?, plan.len() - 1);
        knight.undo_keys(plan[next].node);
        let rest = Knight { hp: 1, ..Knight::default() };
        let mut pass = Pass { trimmer: self, game, plan, hp_after, is_crossed, doors, next, rest };
        let wins = pass.run(knight, may_drop)?;
        plan.retain(|stop| stop.id != NONE);
        plan.iter().for_each(|stop| self.stop_of[stop.id as usize] = NONE);
        Ok(wins)
    }
}

/// All that hurts him after the first stop.
pub fn damage(plan: &[Stop]) -> i64 {
    plan[1..].iter().fold(0, |sum, stop| sum.saturating_add(stop.traps + stop.node.damage()))
}

impl Pass<'_, '_> {
    /// `knight` has the keys that he comes to the goal with.
    fn run(&mut self, mut knight: Knight, may_drop: &dyn Fn(u32) -> bool) -> Result<bool, Error> {
        let mut at = self.next - 1;
        while !self.trimmer.budget.is_spent() {
            if let Some(before) = self.drop_trip(at, &mut knight, may_drop)? {
                at = before;
            } else if !self.keep(at, &knight)? {
                break;
            } else if at == 0 {
                return Ok(self.game.knight.has(&self.rest));
            } else {
                knight.undo_keys(self.plan[at].node);
                at -= 1;
            }
        }
        Ok(false)
    }

    /// Drops the fewest stops that end with `last` and that he wins without, and their keys from
    /// `knight`. Returns the stop before them.
    fn drop_trip(
        &mut self,
        last: usize,
        knight: &mut Knight,
        may_drop: &dyn Fn(u32) -> bool,
    ) -> Result<Option<usize>, Error> {
        let (mut before, mut least, next) = (*knight, self.rest, self.plan[self.next]);
        if !next.node.is_goal {
            least.before(next.node);
        }
        let (mut limit, mut first, mut is_wanted) = (next.traps + 1, last + 1, false);
        let longest = if self.plan[last].node.is_prize() { LONGEST_TRIP } else { 1 };
        while first > 1 && last + 1 - first < longest && !self.is_crossed[first - 1] {
            first -= 1;
            let stop = self.plan[first];
            self.trimmer.stop_of[stop.id as usize] = NONE;
            before.undo_keys(stop.node);
            before.hp = self.hp_after[first - 1];
            // To walk around a monster is only better if it hurts no more.
            let saved = if stop.node.is_lock() { before.hp } else { stop.node.damage() };
            limit = limit.saturating_add(stop.traps).saturating_add(saved);
            is_wanted |= may_drop(stop.id);
            if is_wanted
                && before.has(&least)
                && let Some(leg) =
                    self.leg(first - 1, &before, limit.min(before.hp - least.hp + 1))?
                && before.has(&self.need(first - 1, leg))
            {
                self.plan[first..=last].iter_mut().for_each(|stop| stop.id = NONE);
                self.arrive_by(leg);
                *knight = before;
                return Ok(Some(first - 1));
            }
        }
        (first..=last).for_each(|at| self.trimmer.stop_of[self.plan[at].id as usize] = at as u32);
        Ok(None)
    }

    /// Makes this the first stop that is known to stay, unless he cannot go on from it.
    fn keep(&mut self, at: usize, knight: &Knight) -> Result<bool, Error> {
        let Some(leg) = self.leg(at, knight, UNREACHABLE)? else {
            return Ok(false);
        };
        for &id in &self.trimmer.ways.path {
            let (node, stop) = (self.game.node(id), self.trimmer.stop_of[id as usize] as usize);
            if stop <= at && node.is_blocker() && !self.opens_again(id, at) {
                self.is_crossed[stop] = true;
            }
        }
        self.rest = self.need(at, leg);
        self.arrive_by(leg);
        self.next = at;
        Ok(self.rest.hp <= self.game.cap)
    }

    /// The goal may be another one than before.
    fn arrive_by(&mut self, leg: Stop) {
        self.trimmer.stop_of[self.plan[self.next].id as usize] = NONE;
        self.trimmer.stop_of[leg.id as usize] = self.next as u32;
        self.plan[self.next] = leg;
    }

    /// The next stop, as he gets there from the stop `from` for less than `limit`. Any goal will do.
    fn leg(&mut self, from: usize, knight: &Knight, limit: i64) -> Result<Option<Stop>, Error> {
        let (game, next, Trimmer { ways, stop_of, budget }) =
            (self.game, &self.plan[self.next], &mut *self.trimmer);
        let targets =
            if next.node.is_goal { &game.graph.goals } else { std::slice::from_ref(&next.id) };
        let mut targets = targets.iter().copied().filter(|&id| knight.can_open(game.node(id)));
        let toll = |id: u32| toll(game.node(id), stop_of[id as usize], from as u32, knight);
        let traps = ways.find(self.plan[from].id, &mut targets, limit, &toll, budget)?;
        Ok(traps.zip(ways.path.last()).map(|(traps, &id)| game.stop(id, traps)))
    }

    /// What he must have on leaving the stop `from` by the leg just found.
    fn need(&self, from: usize, leg: Stop) -> Knight {
        let mut need = self.rest;
        need.before(leg.node);
        need.hp += leg.traps;
        for &id in self.trimmer.ways.path.iter().filter(|&&id| self.opens_again(id, from)) {
            need.before(self.game.node(id));
        }
        need
    }

    /// Whether this is a gate that he should pass by its key, after the stop `from`. If no door takes
    /// that key he still has it, so it is no use to have opened the gate before.
    fn opens_again(&self, id: u32, from: usize) -> bool {
        let (node, is_open) =
            (self.game.node(id), self.trimmer.stop_of[id as usize] as usize <= from);
        node.kind == Kind::Gate && !(is_open && self.doors & node.colours() != 0)
    }
}
