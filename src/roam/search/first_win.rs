//! Quick wins that need no trial. They give the solver a health to start below, and an estimate.

use super::reduce::Reduced;
use super::win::Win;
use super::{Question, needs};
use crate::roam::budget::Budget;
use crate::roam::graph::flood::Costs;
use crate::roam::graph::ways::Ways;
use crate::roam::graph::{Graph, NONE};
use crate::roam::rules::{Kind, Knight};
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, UNREACHABLE};

/// The least full bar below `enough` that wins by drinking what lies on the way, if one is found within
/// the budget. No bar below `low` is tried.
pub fn least_bar(
    graph: &Graph,
    from: u32,
    (mut low, mut enough): (i64, i64),
    max_hp: i64,
    budget: &mut Budget,
) -> Result<Option<(i64, Win)>, Error> {
    let (mut cap, mut best) = (max_hp, None);
    // The first flood is a single pass, so it is free.
    let mut needs = needs::drinking_on_the_way(graph, cap, &mut Budget::unlimited())?;
    loop {
        if needs.of(from) == UNREACHABLE {
            low = cap.saturating_add(1);
        } else {
            let win = along(graph, &needs, from)?;
            let bar = win.least_hp(cap, true);
            if bar < enough {
                enough = bar;
                best = Some((bar, win));
            }
        }
        let highest = enough.min(max_hp);
        if low >= highest || budget.left() < graph.size() as i64 {
            return Ok(best);
        }
        cap = if cap == max_hp { highest - 1 } else { low.midpoint(highest - 1) };
        needs = needs::drinking_on_the_way(graph, cap, budget)?;
    }
}

pub fn along(graph: &Graph, needs: &Costs, from: u32) -> Result<Win, Error> {
    let mut win = Win::default();
    win.follow(graph, needs, from, 0)?;
    Ok(win)
}

/// Turns a win that ignores all damage into a real one: it goes to the same keys and locks, each time
/// by the least damage. `order` is on the graph of `locks`. `None` if the budget runs out.
pub fn with_damage(
    graph: &Graph,
    locks: &Reduced,
    from: u32,
    order: &Win,
    question: &Question,
    budget: &mut Budget,
) -> Result<Option<Win>, Error> {
    let mut knight = Knight::new(0, question.keys);
    let mut originals = filled_vec(locks.graph.nodes.len(), NONE)?;
    for &id in graph.things.iter().chain(&graph.goals) {
        if let Some(original) = originals.get_mut(locks.of[id as usize] as usize) {
            *original = id;
        }
    }
    let mut nodes = collected(graph.nodes.iter().copied())?;
    let (mut ways, mut win, mut traps) = (Ways::new(graph)?, Win::default(), 0);
    let mut targets = order.stops[1..].iter().map(|stop| originals[stop.id as usize]);
    budget.charge(nodes.len());
    ways.path.try_push(from)?;
    loop {
        for &id in &ways.path {
            let node = &mut nodes[id as usize];
            win.pass(id, *node, &mut traps)?;
            knight.hp = 0;
            knight.enter(*node, 0);
            *node = node.used();
        }
        let at = ways.path[ways.path.len() - 1];
        let is_left =
            |&id: &u32| id != at && (nodes[id as usize].is_thing() || nodes[id as usize].is_goal);
        let Some(target) = targets.find(is_left) else {
            return Ok(Some(win));
        };
        let toll = |id: u32| match nodes[id as usize] {
            node if node.kind != Kind::Door && knight.can_open(node) => node.damage(),
            _ => UNREACHABLE,
        };
        let found = ways.find(graph, at, &mut [target].into_iter(), UNREACHABLE, &toll, budget)?;
        if found.is_none() || budget.is_spent() {
            return Ok(None);
        }
    }
}
