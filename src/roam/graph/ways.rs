//! The way of least damage from one node to another.
//!
//! It floods from both ends until they meet. One stretch can have thousands of neighbours, and two
//! floods that meet on it need not look at any of them.

use super::flood::Flood;
use super::{Graph, IN, NONE, OUT};
use crate::roam::budget::Budget;
use crate::scratch::TryPush;
use crate::{Error, UNREACHABLE};

pub struct Ways {
    /// Each cost is from the flood's own end, and has the node's own toll in it.
    floods: [Flood; 2],
    /// Of the last way found, without its first node.
    pub path: Vec<u32>,
}

impl Ways {
    pub fn new(graph: &Graph) -> Result<Self, Error> {
        Ok(Self { floods: [Flood::new(graph)?, Flood::new(graph)?], path: Vec::new() })
    }

    /// The least sum of the tolls between `from` and any of the `targets`, if that is below `limit`.
    /// A toll of `UNREACHABLE` bars a node, and no way passes a goal.
    pub fn find(
        &mut self,
        graph: &Graph,
        from: u32,
        targets: &mut dyn Iterator<Item = u32>,
        limit: i64,
        toll: &dyn Fn(u32) -> i64,
        budget: &mut Budget,
    ) -> Result<Option<i64>, Error> {
        let [forward, backward] = &mut self.floods;
        forward.restart();
        backward.restart();
        forward.reach(from, 0, NONE, budget)?;
        for target in targets {
            debug_assert_ne!(target, from);
            backward.reach(target, 0, NONE, budget)?;
        }
        let (mut least, mut meeting) = (limit, None);
        // The work that the backward flood has done more than the other.
        let mut lead = 0;
        while let (Some(ahead), Some(behind)) = (forward.peek(), backward.peek())
            && ahead.0 + behind.0 < least
        {
            let edges = |id| graph.edges(id).len() as i64;
            let goes_forward = edges(ahead.1) < lead + edges(behind.1);
            let (flood, other, (so_far, id), direction) = match goes_forward {
                true => (&mut *forward, &backward.costs, ahead, OUT),
                false => (&mut *backward, &forward.costs, behind, IN),
            };
            // Only entering a node costs, so the first way into it is the best, and no entry is stale.
            flood.pop();
            let left = budget.left();
            flood.spread(graph, id, direction, budget, |next| {
                if other.of(next) < least - so_far {
                    least = so_far + other.of(next);
                    meeting = Some(if goes_forward { (id, next) } else { (next, id) });
                }
                if graph.node(next).is_goal {
                    UNREACHABLE
                } else {
                    so_far.saturating_add(toll(next))
                }
            })?;
            lead += (left - budget.left()) * if goes_forward { -1 } else { 1 };
        }
        let Some((last_ahead, first_behind)) = meeting else {
            return Ok(None);
        };
        self.path.clear();
        forward.costs.way_back(last_ahead).try_for_each(|id| self.path.try_push(id))?;
        self.path.pop();
        self.path.reverse();
        backward.costs.way_back(first_behind).try_for_each(|id| self.path.try_push(id))?;
        Ok(Some(least))
    }
}
