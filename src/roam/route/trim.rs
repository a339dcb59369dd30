//! Drops the stops that a win does without.
//!
//! ```text
//! for each stop, from the last to the first:
//!     find the best leg that goes around it, from the stop before to the next one that stays
//!     drop it if what he has at the stop before pays for that leg and for all the rest
//!     if not, and it is a prize, try the same with the few stops before it as well
//! ```
//!
//! Going backwards drops a spare key first, then the door before it, and then that door's own key. Some
//! stops are only needless together, like a fight and the potion that pays for it. A prize that lies on his
//! way has no leg around it, so it stays, and can stand in for one that he would have to fetch.

use crate::roam::budget::Budget;
use crate::roam::graph::ways::Ways;
use crate::roam::graph::{Graph, NONE};
use crate::roam::rules::{Colours, Kind, Knight};
use crate::roam::search::win::{Stop, Win};
use crate::scratch::{collected, filled_vec};
use crate::{Error, UNREACHABLE};

/// The most stops that are dropped together.
const LONGEST_TRIP: usize = 16;

struct Trimmer<'a> {
    graph: &'a Graph,
    ways: Ways,
    budget: &'a mut Budget,
    cap: i64,
    /// One that is dropped has the id `NONE` until the end of the pass.
    stops: Vec<Stop>,
    /// Each node's place among them.
    place_of: Vec<u32>,
    /// The colours of their doors.
    doors: Colours,
    /// For each stop: his health after it, and whether a later leg passes through it.
    hp_after: Vec<i64>,
    is_crossed: Vec<bool>,
    /// The first stop that is known to stay, and what he must have on leaving it.
    next: usize,
    rest: Knight,
}

/// Drops as much as the budget allows. `knight` has yet to enter the first stop.
pub fn trimmed(
    graph: &Graph,
    win: &Win,
    knight: Knight,
    cap: i64,
    budget: &mut Budget,
) -> Result<Win, Error> {
    let stops = collected(win.stops.iter().copied())?;
    if stops.len() <= 2 {
        return Ok(Win { stops });
    }
    let mut trimmer = Trimmer {
        graph,
        ways: Ways::new(graph)?,
        budget,
        cap,
        place_of: filled_vec(graph.nodes.len(), NONE)?,
        doors: 0,
        hp_after: filled_vec(stops.len(), 0)?,
        is_crossed: filled_vec(stops.len(), false)?,
        stops,
        next: 0,
        rest: Knight::default(),
    };
    // A drop can leave him more health, and so allow another.
    let size = |stops: &[Stop]| {
        (stops.len(), stops.iter().fold(0, |sum, stop| stop.traps.saturating_add(sum)))
    };
    while trimmer.stops.len() > 2 && !trimmer.budget.is_spent() {
        let before = size(&trimmer.stops);
        trimmer.pass(knight)?;
        if size(&trimmer.stops) == before {
            break;
        }
    }
    Ok(Win { stops: trimmer.stops })
}

impl Trimmer<'_> {
    fn pass(&mut self, mut knight: Knight) -> Result<(), Error> {
        self.budget.charge(self.stops.len());
        self.doors = 0;
        for (at, stop) in self.stops.iter().enumerate() {
            knight.hp -= stop.traps;
            knight.enter(stop.node, self.cap);
            self.hp_after[at] = knight.hp;
            self.place_of[stop.id as usize] = at as u32;
            self.doors |= if stop.node.kind == Kind::Door { stop.node.colours() } else { 0 };
        }
        self.is_crossed.fill(false);
        self.next = self.stops.len() - 1;
        self.rest = Knight { hp: 1, ..Knight::default() };

        // From here on, `knight` has the keys that he leaves the stop `at` with.
        knight.undo_keys(self.stops[self.next].node);
        let mut at = self.next - 1;
        while !self.budget.is_spent() {
            if let Some(before) = self.drop_trip(at, &mut knight)? {
                at = before;
            } else if self.keep(at, &knight)? && at > 0 {
                knight.undo_keys(self.stops[at].node);
                at -= 1;
            } else {
                break;
            }
        }
        self.stops.retain(|stop| stop.id != NONE);
        Ok(())
    }

    /// Drops the fewest stops that end with `last` and that he wins without, and their keys from
    /// `knight`. Returns the stop before them.
    fn drop_trip(&mut self, last: usize, knight: &mut Knight) -> Result<Option<usize>, Error> {
        let (mut before, mut least, next) = (*knight, self.rest, self.stops[self.next]);
        if !next.node.is_goal {
            least.before(next.node);
        }
        let (mut limit, mut first) = (next.traps + 1, last + 1);
        let longest = if self.stops[last].node.is_prize() { LONGEST_TRIP } else { 1 };
        while first > 1 && last + 1 - first < longest && !self.is_crossed[first - 1] {
            first -= 1;
            let stop = self.stops[first];
            // He may still pass a gate by its key.
            if stop.node.kind == Kind::Gate {
                self.place_of[stop.id as usize] = NONE;
            }
            before.undo_keys(stop.node);
            before.hp = self.hp_after[first - 1];
            // To walk around a monster is only better if it hurts no more.
            let saved = if stop.node.is_lock() { before.hp } else { stop.node.damage() };
            limit = limit.saturating_add(stop.traps).saturating_add(saved);
            if before.has(&least)
                && let Some(leg) =
                    self.leg(first - 1, &before, limit.min(before.hp - least.hp + 1))?
                && before.has(&self.need(first - 1, leg))
            {
                for stop in &mut self.stops[first..=last] {
                    self.place_of[std::mem::replace(&mut stop.id, NONE) as usize] = NONE;
                }
                self.arrive_by(leg);
                *knight = before;
                return Ok(Some(first - 1));
            }
        }
        (first..=last).for_each(|at| self.place_of[self.stops[at].id as usize] = at as u32);
        Ok(None)
    }

    /// Makes this the first stop that is known to stay, unless he cannot go on from it.
    fn keep(&mut self, at: usize, knight: &Knight) -> Result<bool, Error> {
        let Some(leg) = self.leg(at, knight, UNREACHABLE)? else {
            return Ok(false);
        };
        for &id in &self.ways.path {
            let place = self.place_of[id as usize] as usize;
            if place <= at && self.graph.node(id).is_blocker() && !self.opens_again(id, at) {
                self.is_crossed[place] = true;
            }
        }
        self.rest = self.need(at, leg);
        self.arrive_by(leg);
        self.next = at;
        Ok(self.rest.hp <= self.cap)
    }

    /// The goal may be another one than before.
    fn arrive_by(&mut self, leg: Stop) {
        self.place_of[self.stops[self.next].id as usize] = NONE;
        self.place_of[leg.id as usize] = self.next as u32;
        self.stops[self.next] = leg;
    }

    /// The next stop, as he gets there from the stop `from` for less than `limit`. Any goal will do.
    fn leg(&mut self, from: usize, knight: &Knight, limit: i64) -> Result<Option<Stop>, Error> {
        let (graph, next) = (self.graph, &self.stops[self.next]);
        let targets = if next.node.is_goal { &graph.goals } else { std::slice::from_ref(&next.id) };
        self.budget.charge(targets.len());
        let mut targets = targets.iter().copied().filter(|&id| knight.can_open(graph.node(id)));
        let toll = |id: u32| {
            let (node, place) = (graph.node(id), self.place_of[id as usize]);
            let is_open = match node.kind {
                Kind::Floor | Kind::Trap => true,
                _ if place != NONE => place as usize <= from,
                Kind::Monster | Kind::Door => false,
                _ => knight.can_open(node),
            };
            if is_open { node.trap_damage() } else { UNREACHABLE }
        };
        let traps =
            self.ways.find(graph, self.stops[from].id, &mut targets, limit, &toll, self.budget)?;
        Ok(traps.zip(self.ways.path.last()).map(|(traps, &id)| Stop {
            id,
            node: graph.node(id),
            traps,
        }))
    }

    /// What he must have on leaving the stop `from` by the leg just found.
    fn need(&self, from: usize, leg: Stop) -> Knight {
        let mut need = self.rest;
        need.before(leg.node);
        need.hp += leg.traps;
        for &id in self.ways.path.iter().filter(|&&id| self.opens_again(id, from)) {
            need.before(self.graph.node(id));
        }
        need
    }

    /// Whether this is a gate that he should pass by its key, after the stop `from`. If no door takes
    /// that key he still has it, so it is no use to have opened the gate before.
    fn opens_again(&self, id: u32, from: usize) -> bool {
        let (node, place) = (self.graph.node(id), self.place_of[id as usize] as usize);
        node.kind == Kind::Gate && place > 0 && !(place <= from && self.doors & node.colours() != 0)
    }
}
