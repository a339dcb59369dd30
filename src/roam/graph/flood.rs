//! Dijkstra's algorithm, which every flood by cost shares.

use super::queue::Queue;
use super::{Direction, Graph, NONE};
use crate::roam::budget::{Budget, QUEUEING};
use crate::scratch::filled_vec;
use crate::{Error, UNREACHABLE};

#[derive(Clone, Copy, Default)]
struct Label {
    cost: i64,
    from: u32,
    /// The `round` of the last flood that reached the node, and 1 more once its cost is final.
    round: u32,
}

/// The least cost of each node that a flood has reached, and where it came from.
#[derive(Default)]
pub struct Costs {
    labels: Vec<Label>,
    /// Even. Counting it up forgets all labels at once.
    round: u32,
}

impl Costs {
    #[inline]
    pub fn of(&self, id: u32) -> i64 {
        let label = self.labels[id as usize];
        if label.round >= self.round { label.cost } else { UNREACHABLE }
    }

    /// From `id`, which has a cost, back to where the flood began.
    #[inline]
    pub fn way_back(&self, id: u32) -> impl Iterator<Item = u32> {
        let from = |&id: &u32| Some(self.labels[id as usize].from).filter(|&id| id != NONE);
        std::iter::successors(Some(id), from)
    }
}

pub struct Flood {
    pub costs: Costs,
    queue: Queue,
}

impl Flood {
    pub fn new(graph: &Graph) -> Result<Self, Error> {
        Self::with_nodes(graph.nodes.len())
    }

    pub fn with_nodes(count: usize) -> Result<Self, Error> {
        let costs = Costs { labels: filled_vec(count, Label::default())?, round: 2 };
        Ok(Self { costs, queue: Queue::default() })
    }

    pub fn restart(&mut self) {
        if self.costs.round == u32::MAX - 1 {
            self.costs.labels.fill(Label::default());
            self.costs.round = 0;
        }
        self.costs.round += 2;
        self.queue.restart(0);
    }

    /// Queues the node, if this is the cheapest way to it so far. `from` is `NONE` where a flood begins.
    #[inline]
    pub fn reach(
        &mut self,
        id: u32,
        cost: i64,
        from: u32,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        if cost < self.costs.of(id) {
            self.costs.labels[id as usize] = Label { cost, from, round: self.costs.round };
            budget.charge(QUEUEING);
            self.queue.push(cost, id)?;
        }
        Ok(())
    }

    /// Keeps `spread` from lowering this node's cost.
    #[inline]
    pub fn settle(&mut self, id: u32) {
        let (cost, label) = (self.costs.of(id), &mut self.costs.labels[id as usize]);
        (label.cost, label.round) = (cost, self.costs.round + 1);
    }

    /// The cheapest entry in the queue, which may be stale.
    #[inline]
    pub fn peek(&self) -> Option<(i64, u32)> {
        self.queue.peek()
    }

    /// The cheapest node in the queue, and its cost.
    #[inline]
    pub fn pop(&mut self) -> Option<(i64, u32)> {
        loop {
            let (cost, id) = self.queue.pop()?;
            if cost == self.costs.labels[id as usize].cost {
                return Some((cost, id));
            }
        }
    }

    /// Reaches the nodes beside this one. `cost_of` gives the cost of each, or `UNREACHABLE`.
    #[inline]
    pub fn spread(
        &mut self,
        graph: &Graph,
        id: u32,
        direction: Direction,
        budget: &mut Budget,
        mut cost_of: impl FnMut(u32) -> i64,
    ) -> Result<(), Error> {
        budget.charge(graph.edges(id).len());
        for next in graph.beside(id, direction) {
            if self.costs.labels[next as usize].round <= self.costs.round {
                self.reach(next, cost_of(next), id, budget)?;
            }
        }
        Ok(())
    }
}

/// Which nodes a flood without costs has come to.
pub struct Visits {
    last_flood: Vec<u64>,
    flood: u64,
}

impl Visits {
    pub fn new(graph: &Graph) -> Result<Self, Error> {
        Ok(Self { last_flood: filled_vec(graph.nodes.len(), 0)?, flood: 1 })
    }

    pub fn restart(&mut self) {
        self.flood += 1;
    }

    /// Notes a visit.
    #[inline]
    pub fn is_first(&mut self, id: u32) -> bool {
        std::mem::replace(&mut self.last_flood[id as usize], self.flood) != self.flood
    }
}
