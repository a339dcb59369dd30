//! A node's dominators are those that every way from the root to it passes. They form a tree, which is
//! found by the method of Cooper, Harvey and Kennedy.

use crate::Error;
use crate::roam::budget::Budget;
use crate::roam::graph::{Direction, Graph, IN, NONE, OUT, reversed};
use crate::scratch::{TryPush, filled_vec};

/// The nodes beside this one, in a graph that has one more node, its end. Each goal leads only to that.
#[inline]
pub fn beside(graph: &Graph, id: u32, direction: Direction) -> impl Iterator<Item = u32> {
    let end = graph.nodes.len() as u32;
    let is_goal = move |id: u32| id != end && graph.node(id).is_goal;
    let ends = direction == OUT && is_goal(id);
    let edges = if id == end || ends { &[] } else { graph.edges(id) };
    let others =
        edges.iter().filter(move |edge| edge.direction & direction != 0).map(|edge| edge.other);
    let goals = if id == end && direction == IN { &graph.goals[..] } else { &[] };
    others
        .filter(move |&other| direction == OUT || !is_goal(other))
        .chain(goals.iter().copied())
        .chain(ends.then_some(end))
}

pub struct Tree {
    /// Each node's nearest dominator. The root is its own, and a node that it cannot reach has `NONE`.
    pub parents: Vec<u32>,
    /// The nodes that it can reach, each after its dominators.
    pub order: Vec<u32>,
}

impl Tree {
    /// `None` if the budget runs out.
    pub fn new(
        graph: &Graph,
        root: u32,
        direction: Direction,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        // Depth first, and each node is numbered when it is left.
        let mut numbers = filled_vec(graph.nodes.len() + 1, NONE)?;
        let (mut order, mut pending) = (Vec::new(), filled_vec(1, (root, false))?);
        while let Some((id, is_left)) = pending.pop() {
            if is_left {
                numbers[id as usize] = order.len() as u32;
                order.try_push(id)?;
            } else if numbers[id as usize] == NONE {
                numbers[id as usize] = 0;
                pending.try_push((id, true))?;
                let mut new =
                    beside(graph, id, direction).filter(|&next| numbers[next as usize] == NONE);
                new.try_for_each(|next| pending.try_push((next, false)))?;
            }
        }
        order.reverse();

        let (mut parents, mut has_changed) = (filled_vec(numbers.len(), NONE)?, true);
        parents[root as usize] = root;
        while std::mem::take(&mut has_changed) {
            for &id in &order[1..] {
                let known = beside(graph, id, reversed(direction))
                    .filter(|&other| parents[other as usize] != NONE);
                let common = known.reduce(|mut a, mut b| {
                    budget.charge(1);
                    while a != b {
                        let deeper =
                            if numbers[a as usize] < numbers[b as usize] { &mut a } else { &mut b };
                        *deeper = parents[*deeper as usize];
                        budget.charge(1);
                    }
                    a
                });
                let parent = common.expect("the order has a way into each node before it");
                has_changed |= std::mem::replace(&mut parents[id as usize], parent) != parent;
                budget.charge(2);
                if budget.is_spent() {
                    return Ok(None);
                }
            }
        }
        Ok(Some(Self { parents, order }))
    }

    /// A range for each node, which holds the start of each range below it in the tree.
    pub fn ranges(&self) -> Result<Vec<std::ops::Range<u32>>, Error> {
        let mut sizes = filled_vec(self.parents.len(), 1)?;
        for &id in self.order[1..].iter().rev() {
            sizes[self.parents[id as usize] as usize] += sizes[id as usize];
        }
        // A range grows as it is handed out to the node's children.
        let mut ranges = filled_vec(self.parents.len(), 0..1)?;
        for &id in &self.order[1..] {
            let parent = &mut ranges[self.parents[id as usize] as usize];
            let first = parent.end;
            parent.end += sizes[id as usize];
            ranges[id as usize] = first..first + 1;
        }
        Ok(ranges)
    }
}
