//! Drops the stops that a tour wins without.
//!
//! ```text
//! for each stop, from the last to the first:
//!     find the best leg that goes around it, from the stop before to the next one that stays
//!     drop it if what he has at the stop before pays for that leg and for all the rest
//! ```
//!
//! Going backwards drops a spare key first, then the door before it, and then that door's own key.

use super::graph::{Graph, NONE};
use super::legs::Legs;
use super::node::{Colours, Kind, Knight, Node};
use super::tour::{Stop, Tour};
use crate::scratch::filled_vec;
use crate::{Error, UNREACHABLE};

/// What it costs to cross a node on the leg that follows stop `last`, or `None` if he may not. `stop` is
/// the node's own place in the tour, or `NONE`.
#[inline(always)]
pub(super) fn toll(node: Node, stop: u32, last: u32, knight: &Knight) -> Option<i64> {
    let is_open = match node.kind {
        _ if stop != NONE => stop <= last,
        Kind::Monster | Kind::Door => false,
        _ => knight.can_open(node),
    };
    is_open.then_some(node.trap_damage())
}

pub(super) struct Tidier<'a> {
    legs: Legs<'a>,
    graph: &'a Graph,
    start: Knight,
    cap: i64,
    /// Each node's place in the tour.
    stop_of: Vec<u32>,
}

impl<'a> Tidier<'a> {
    pub fn new(graph: &'a Graph, start: Knight, cap: i64) -> Result<Self, Error> {
        Ok(Self {
            legs: Legs::new(graph)?,
            graph,
            start,
            cap,
            stop_of: filled_vec(graph.nodes.len(), NONE)?,
        })
    }

    /// Drops what it can of the nodes that `may_drop`, until the work runs out. Says whether any went.
    pub fn tidy(
        &mut self,
        tour: &mut Tour,
        work: &mut i64,
        may_drop: &dyn Fn(u32) -> bool,
    ) -> Result<bool, Error> {
        let len = tour.stops.len();
        while tour.stops.len() > 2 && *work > 0 && self.pass(&mut tour.stops, work, may_drop)? {}
        Ok(tour.stops.len() < len)
    }

    /// Says whether anything got better.
    fn pass(
        &mut self,
        stops: &mut Vec<Stop>,
        work: &mut i64,
        may_drop: &dyn Fn(u32) -> bool,
    ) -> Result<bool, Error> {
        let (mut knight, mut doors) = (self.start, 0);
        let mut hp_after = filled_vec(stops.len(), 0)?;
        for (at, stop) in stops.iter().enumerate() {
            knight.hp -= stop.traps;
            knight.enter(stop.node, self.cap);
            debug_assert!(knight.hp > 0);
            (hp_after[at], self.stop_of[stop.id as usize]) = (knight.hp, at as u32);
            doors |= if stop.node.kind == Kind::Door { stop.node.colours() } else { 0 };
        }
        // Later legs pass through these stops.
        let mut is_crossed = filled_vec(stops.len(), false)?;
        // `next` is the first stop that stays, and `rest` what he must have on leaving it.
        let (mut next, mut rest) = (stops.len() - 1, Knight { hp: 1, ..Knight::default() });
        let mut has_improved = false;
        knight.undo_keys(stops[next].node);
        for at in (0..stops.len() - 1).rev() {
            let (stop, mut before) = (stops[at], knight);
            before.undo_keys(stop.node);
            if at > 0 && !is_crossed[at] && may_drop(stop.id) {
                before.hp = hp_after[at - 1];
                self.stop_of[stop.id as usize] = NONE;
                // To walk around a monster is only better if it hurts no more.
                let limit = match stop.node.kind {
                    Kind::Door | Kind::Gate => before.hp,
                    _ => (stop.traps + stop.node.damage() + stops[next].traps).saturating_add(1),
                };
                let leg = self.leg(stops, at - 1, next, &before, limit)?;
                let need = leg.map(|leg| self.need(leg, rest, at - 1, doors));
                let pays = |need: Knight| {
                    need.hp <= before.hp
                        && need.keys.iter().zip(before.keys).all(|(&need, has)| need <= has)
                };
                if let Some(leg) = leg.filter(|_| need.is_some_and(pays)) {
                    self.stop_of[stops[next].id as usize] = NONE;
                    self.stop_of[leg.id as usize] = next as u32;
                    (stops[next], stops[at].id, has_improved) = (leg, NONE, true);
                } else {
                    self.stop_of[stop.id as usize] = at as u32;
                }
            }
            if stops[at].id != NONE {
                let leg = self.leg(stops, at, next, &knight, UNREACHABLE)?;
                let leg = leg.expect("the tour has such a leg");
                debug_assert!(leg.traps <= stops[next].traps);
                has_improved |= leg.traps < stops[next].traps;
                rest = self.need(leg, rest, at, doors);
                for &id in &self.legs.path {
                    let node = self.graph.node(id);
                    if node.is_blocker() && self.stop_of[id as usize] <= at as u32 {
                        let relies_on_key = node.kind == Kind::Gate && doors & node.colours() == 0;
                        is_crossed[self.stop_of[id as usize] as usize] |= !relies_on_key;
                    }
                }
                self.stop_of[stops[next].id as usize] = NONE;
                self.stop_of[leg.id as usize] = next as u32;
                (stops[next], next) = (leg, at);
            }
            knight = before;
            *work -= std::mem::take(&mut self.legs.work) + 1;
            if *work <= 0 {
                break;
            }
        }
        stops.retain(|stop| stop.id != NONE);
        stops.iter().for_each(|stop| self.stop_of[stop.id as usize] = NONE);
        Ok(has_improved)
    }

    /// The stop `to` as he gets there from the stop `from`. For the last one, any goal will do.
    fn leg(
        &mut self,
        stops: &[Stop],
        from: usize,
        to: usize,
        knight: &Knight,
        limit: i64,
    ) -> Result<Option<Stop>, Error> {
        let (graph, stop_of) = (self.graph, &self.stop_of);
        let targets = match stops[to].node.is_goal {
            true => &graph.goals,
            false => std::slice::from_ref(&stops[to].id),
        };
        let targets = targets.iter().copied().filter(|&id| knight.can_open(graph.node(id)));
        let toll = |id: u32| toll(graph.node(id), stop_of[id as usize], from as u32, knight);
        let traps = self.legs.find(stops[from].id, targets, limit, toll)?;
        Ok(traps.zip(self.legs.path.last()).map(|(traps, &id)| {
            let node = graph.node(id);
            Stop { id, node, traps }
        }))
    }

    /// What he must have on leaving the stop `from` along the path just found, so as to leave its end
    /// with `rest`. Gates that he has not opened need their keys, and so do those of a colour that has
    /// no door among `doors`: he will still have that key, so opening them early is no use.
    fn need(&self, leg: Stop, mut rest: Knight, from: usize, doors: Colours) -> Knight {
        rest.before(leg.node);
        rest.hp += leg.traps;
        for &id in &self.legs.path {
            let (node, is_open) = (self.graph.node(id), self.stop_of[id as usize] <= from as u32);
            if node.kind == Kind::Gate && !(is_open && doors & node.colours() != 0) {
                rest.before(node);
            }
        }
        rest
    }
}
