//! A plan is a win on the level's own graph. Its first stop is where he is, and has entered already.

use crate::roam::budget::Budget;
use crate::roam::graph::flood::Visits;
use crate::roam::graph::ways::Ways;
use crate::roam::graph::{BOTH, Graph, NONE};
use crate::roam::rules::{Kind, Knight, Node};
use crate::roam::search::Answer;
use crate::roam::search::win::Stop;
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, UNREACHABLE};

pub type Plan = Vec<Stop>;

/// What he has, and what he has used.
pub struct Game<'a> {
    pub graph: &'a Graph,
    pub knight: Knight,
    pub cap: i64,
    is_used: Vec<bool>,
}

impl<'a> Game<'a> {
    pub fn new(graph: &'a Graph, knight: Knight, cap: i64) -> Result<Self, Error> {
        Ok(Self { graph, knight, cap, is_used: filled_vec(graph.nodes.len(), false)? })
    }

    pub fn copy(&self) -> Result<Self, Error> {
        Ok(Self { is_used: collected(self.is_used.iter().copied())?, ..*self })
    }

    #[inline(always)]
    pub fn node(&self, id: u32) -> Node {
        if self.is_used[id as usize] { self.graph.node(id).used() } else { self.graph.node(id) }
    }

    /// Returns the node as he found it.
    #[inline(always)]
    pub fn enter(&mut self, id: u32) -> Node {
        let node = self.node(id);
        self.knight.enter(node, self.cap);
        self.is_used[id as usize] = true;
        node
    }

    /// If the node is a prize, it is gone.
    pub fn lose_prize(&mut self, id: u32) {
        self.is_used[id as usize] |= self.graph.node(id).is_prize();
    }

    pub fn stop(&self, id: u32, traps: i64) -> Stop {
        Stop { id, node: self.node(id), traps }
    }
}

/// What it costs to cross a node on the leg after stop `last`, or `UNREACHABLE` if he may not. `stop` is
/// the node's own place in the plan, or `NONE`.
#[inline(always)]
pub fn toll(node: Node, stop: u32, last: u32, knight: &Knight) -> i64 {
    let is_open = match node.kind {
        Kind::Floor | Kind::Trap => true,
        _ if stop != NONE => stop <= last,
        Kind::Monster | Kind::Door => false,
        _ => knight.can_open(node),
    };
    if is_open { node.trap_damage() } else { UNREACHABLE }
}

/// The plan for an answer. Of each zone it has only as many potions as he needs.
pub fn unfold(game: &Game, start: u32, Answer { win, reduced, .. }: Answer) -> Result<Plan, Error> {
    let Some(reduced) = reduced else {
        return Ok(win.stops);
    };
    let (graph, mut knight) = (game.graph, game.knight);
    let mut stop_of_zone = filled_vec(reduced.graph.nodes.len(), NONE)?;
    (0..).zip(&win.stops).for_each(|(at, stop)| stop_of_zone[stop.id as usize] = at);
    let stop_of = |id: u32| *stop_of_zone.get(reduced.of[id as usize] as usize).unwrap_or(&NONE);
    let mut originals = filled_vec(win.stops.len(), start)?;
    for &id in graph.things.iter().chain(&graph.goals) {
        if let Some(original) = originals.get_mut(stop_of(id) as usize) {
            *original = id;
        }
    }
    let mut needs = Vec::new();
    win.needs_backwards().try_for_each(|need| needs.try_push(need))?;

    let (mut plan, mut traps, mut floods) = (Plan::new(), 0, None);
    plan.try_push(game.stop(start, 0))?;
    for ((at, stop), &need) in (0..).zip(&win.stops).zip(needs.iter().rev().skip(1)) {
        let (original, from) = (originals[at as usize], plan[plan.len() - 1].id);
        (traps, knight.hp) = (traps + stop.traps, knight.hp - stop.traps);
        if (at == 0 || stop.node.kind == Kind::Potion) && knight.hp >= need {
            continue;
        } else if stop.node.kind != Kind::Potion || stop.node.value == graph.node(original).value {
            if at > 0 || original != start && stop.node.kind == Kind::Potion {
                knight.enter(graph.node(original), game.cap);
                plan.try_push(game.stop(original, std::mem::take(&mut traps)))?;
            }
            continue;
        }
        // He drinks outwards from where he comes into the zone.
        let (ways, visits) = match &mut floods {
            Some(floods) => floods,
            none => none.insert((Ways::new(graph)?, Visits::new(graph)?)),
        };
        let is_inside = |&id: &u32| reduced.of[id as usize] == stop.id;
        let mut entry = from;
        if at > 0 {
            let toll = |id| toll(game.node(id), stop_of(id), at, &knight);
            ways.find(
                from,
                &mut [original].into_iter(),
                UNREACHABLE,
                &toll,
                &mut Budget::unlimited(),
            )?;
            entry = ways.path.iter().copied().find(is_inside).expect("a win has its legs");
        }
        let (mut reached, mut done) = (filled_vec(1, entry)?, 0);
        visits.is_first(entry);
        while knight.hp < need {
            let id = reached[done];
            if game.node(id).kind == Kind::Potion {
                knight.enter(graph.node(id), game.cap);
                plan.try_push(game.stop(id, std::mem::take(&mut traps)))?;
            }
            let mut beside =
                graph.beside(id, BOTH).filter(|id| is_inside(id) && visits.is_first(*id));
            beside.try_for_each(|id| reached.try_push(id))?;
            done += 1;
        }
    }
    Ok(plan)
}
