//! Dijkstra's algorithm, backwards: from the nodes whose needs are known to all the others.

use super::graph::{Graph, Node};
use crate::scratch::filled_vec;
use crate::{Error, UNREACHABLE};
use std::collections::BinaryHeap;

/// Gives out the node with the lowest key first, and among equals the lowest node.
#[derive(Default)]
pub(super) struct Queue(BinaryHeap<u128>);

impl Queue {
    /// One wide integer compares faster than a pair. `key` may not be negative.
    #[inline(always)]
    pub fn push(&mut self, key: i64, node: u64) -> Result<(), Error> {
        self.0.try_reserve(1)?;
        self.0.push(!((key as u128) << 64 | u128::from(node)));
        Ok(())
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<(i64, u64)> {
        self.0
            .peek()
            .map(|entry| ((!entry >> 64) as i64, !entry as u64))
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(i64, u64)> {
        let lowest = self.peek();
        self.0.pop();
        lowest
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// What a potion does for the nodes behind it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Potions {
    DoNothing,
    /// Each time, which makes the needs a lower bound.
    HealFully,
    /// They keep the needs that they were given, if any.
    AreKnown,
}

/// Every node's need, on the way to a goal and under `cap`.
pub(super) fn to_goals(graph: &Graph, cap: i64, potions: Potions) -> Result<Vec<i64>, Error> {
    spread(graph, cap, potions, goal_needs(graph))
}

pub(super) fn goal_needs(graph: &Graph) -> impl Iterator<Item = (u32, i64)> {
    graph
        .goals
        .iter()
        .map(|&goal| (goal, 1 + graph.node(goal).damage()))
}

/// Every node's need, on the way to one of the `known` ones and under `cap`.
pub(super) fn spread(
    graph: &Graph,
    cap: i64,
    potions: Potions,
    known: impl Iterator<Item = (u32, i64)>,
) -> Result<Vec<i64>, Error> {
    let mut needs = filled_vec(graph.nodes.len(), UNREACHABLE)?;
    let mut queue = Queue::default();
    for (id, need) in known.filter(|&(_, need)| need <= cap && need != UNREACHABLE) {
        needs[id as usize] = need;
        queue.push(need, id.into())?;
    }
    flood(graph, cap, potions, &mut needs, queue)?;
    Ok(needs)
}

fn flood(
    graph: &Graph,
    cap: i64,
    potions: Potions,
    needs: &mut [i64],
    mut queue: Queue,
) -> Result<(), Error> {
    let to_enter = |node: Node, to_leave: i64| match potions {
        _ if node.is_goal() => UNREACHABLE,
        Potions::HealFully if node.is_potion() => 1,
        Potions::AreKnown if node.is_potion() => UNREACHABLE,
        _ if to_leave > cap - node.damage() => UNREACHABLE,
        _ => to_leave + node.damage(),
    };
    while let Some((need, id)) = queue.pop() {
        if need > needs[id as usize] {
            continue;
        }
        for &next in graph.beside(id as u32) {
            // Only a potion can need less than the node after it.
            if need < needs[next as usize] || potions == Potions::HealFully {
                let need = to_enter(graph.node(next), need);
                if need < needs[next as usize] {
                    needs[next as usize] = need;
                    queue.push(need, next.into())?;
                }
            }
        }
    }
    for &id in &graph.dead_ends {
        let need = to_enter(graph.node(id), needs[graph.beside(id)[0] as usize]);
        needs[id as usize] = needs[id as usize].min(need);
    }
    Ok(())
}
