//! Quick wins that need no trial. They give the solver a health to start below, and an estimate.

use super::reduce::Reduced;
use super::win::Win;
use super::{Question, needs};
use crate::roam::graph::flood::Costs;
use crate::roam::graph::ways::Ways;
use crate::roam::graph::{Graph, NONE};
use crate::roam::rules::{Kind, Knight};
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, UNREACHABLE};

/// The least full bar below `enough` that wins by drinking what lies on the way, if one is found with
/// half of the work. No bar below `low` is tried.
pub fn least_bar(
    graph: &Graph,
    from: u32,
    (mut low, mut enough): (i64, i64),
    max_hp: i64,
    work: &mut i64,
) -> Result<Option<(i64, Win)>, Error> {
    let (mut cap, reserve, mut best) = (max_hp, *work / 2, None);
    loop {
        let flood = needs::drinking_on_the_way(graph, cap)?;
        if flood.costs.of(from) == UNREACHABLE {
            low = cap.saturating_add(1);
        } else {
            let win = along(graph, &flood.costs, from)?;
            let bar = win.least_hp(cap, true);
            if bar < enough {
                (enough, best) = (bar, Some((bar, win)));
            }
        }
        let highest = enough.min(max_hp);
        if low >= highest || *work - flood.work < reserve {
            return Ok(best);
        }
        *work -= flood.work;
        cap = if cap == max_hp { highest - 1 } else { low.midpoint(highest - 1) };
    }
}

pub fn along(graph: &Graph, needs: &Costs, from: u32) -> Result<Win, Error> {
    let mut win = Win::default();
    win.follow(graph, needs, from, 0)?;
    Ok(win)
}

/// Turns a win that ignores all damage into a real one: it goes to the same keys and locks, each time
/// by the least damage. `order` is on the graph of `locks`. `None` if it takes over half of the work.
pub fn with_damage(
    graph: &Graph,
    locks: &Reduced,
    from: u32,
    order: &Win,
    question: &Question,
    work: &mut i64,
) -> Result<Option<Win>, Error> {
    let (reserve, mut knight) = (*work / 2, Knight::new(0, question.keys));
    let mut originals = filled_vec(locks.graph.nodes.len(), NONE)?;
    for &id in graph.things.iter().chain(&graph.goals) {
        if let Some(original) = originals.get_mut(locks.of[id as usize] as usize) {
            *original = id;
        }
    }
    let mut nodes = collected(graph.nodes.iter().copied())?;
    let (mut ways, mut win, mut traps) = (Ways::new(graph)?, Win::default(), 0);
    let mut targets = order.stops[1..].iter().map(|stop| originals[stop.id as usize]);
    *work -= nodes.len() as i64;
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
        let found = ways.find(at, &mut [target].into_iter(), UNREACHABLE, &toll)?;
        *work -= std::mem::take(&mut ways.work);
        if found.is_none() || *work <= reserve {
            return Ok(None);
        }
    }
}
