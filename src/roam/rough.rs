//! A first win for a level with locks, from an order of keys and locks that ignores all damage.

use super::graph::{Level, NONE};
use super::legs::Legs;
use super::node::{Kind, Knight};
use super::search::Search;
use super::tour::Tour;
use crate::scratch::{TryPush, collected, filled_vec};
use crate::{Error, UNREACHABLE};

/// Goes through the stops of `order`, which are nodes of `locks`, by the least damage. The tour is on the
/// level itself. `None` if it takes more than half of the work.
pub(super) fn with_damage(
    level: &Level,
    locks: &Search,
    from: u32,
    order: &Tour,
    work: &mut i64,
) -> Result<Option<Tour>, Error> {
    let (graph, mut knight) = (&level.graph, Knight::new(level.problem, 0));
    let reserve = *work / 2;
    let mut originals = filled_vec(locks.graph().nodes.len(), NONE)?;
    for &id in graph.things.iter().chain(&graph.goals) {
        if let Some(original) = originals.get_mut(locks.node_for(id) as usize) {
            *original = id;
        }
    }
    let mut nodes = collected(graph.nodes.iter().copied())?;
    let (mut legs, mut tour, mut traps) = (Legs::new(graph)?, Tour::default(), 0);
    let mut targets = order.stops[1..].iter().map(|stop| originals[stop.id as usize]);
    legs.path.try_push(from)?;
    loop {
        for &id in &legs.path {
            let node = &mut nodes[id as usize];
            tour.pass(id, *node, &mut traps)?;
            knight.hp = 0;
            knight.enter(*node, 0);
            *node = node.used();
        }
        let at = legs.path[legs.path.len() - 1];
        let is_left =
            |&id: &u32| id != at && (nodes[id as usize].is_thing() || nodes[id as usize].is_goal);
        let Some(target) = targets.find(is_left) else {
            return Ok(Some(tour));
        };
        let toll = |id: u32| {
            let node = nodes[id as usize];
            (node.kind != Kind::Door && knight.can_open(node)).then_some(node.damage())
        };
        let found = legs.find(at, [target], UNREACHABLE, toll)?;
        *work -= std::mem::take(&mut legs.work);
        debug_assert!(found.is_some());
        if *work <= reserve {
            return Ok(None);
        }
    }
}
