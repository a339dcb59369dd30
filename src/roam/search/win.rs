//! A win, as the things that it uses in their order.

use crate::roam::graph::Graph;
use crate::roam::graph::flood::Costs;
use crate::roam::rules::Node;
use crate::scratch::TryPush;
use crate::{Error, UNREACHABLE};

#[derive(Clone, Copy)]
pub struct Stop {
    pub id: u32,
    /// As he finds it.
    pub node: Node,
    /// The damage since the stop before, on a way that passes no later stop and no shut lock other
    /// than a gate whose key he has. There may be a better one.
    pub traps: i64,
}

/// The start, the things, and a goal.
#[derive(Default)]
pub struct Win {
    pub stops: Vec<Stop>,
}

impl Win {
    /// Goes on through a node. It is either a stop, or adds to the `traps` before the next one.
    pub fn pass(&mut self, id: u32, node: Node, traps: &mut i64) -> Result<(), Error> {
        if node.is_thing() || node.is_goal || self.stops.is_empty() {
            let traps = std::mem::take(traps);
            return self.stops.try_push(Stop { id, node, traps });
        }
        *traps = traps.saturating_add(node.damage());
        Ok(())
    }

    /// Goes on from `id` to a goal, the way that `needs` was flooded. `traps` hurt him before `id`.
    pub fn follow(
        &mut self,
        graph: &Graph,
        needs: &Costs,
        id: u32,
        mut traps: i64,
    ) -> Result<(), Error> {
        needs.way_back(id).try_for_each(|id| self.pass(id, graph.node(id), &mut traps))
    }

    /// The health needed on leaving each stop, from the last to the first, and then at the start.
    pub fn needs_backwards(&self) -> impl Iterator<Item = i64> {
        let mut stops = self.stops.iter().rev();
        std::iter::successors(Some(1), move |&hp| {
            stops.next().map(|stop| stop.node.need(hp).saturating_add(stop.traps))
        })
    }

    /// The least starting health that survives it under `cap`, or with `full_hp` the least bar.
    pub fn least_hp(&self, cap: i64, full_hp: bool) -> i64 {
        let add = |(_, most): (i64, i64), need: i64| (need, most.max(need));
        match self.needs_backwards().fold((1, 1), add) {
            (_, most) if most > cap => UNREACHABLE,
            (_, most) if full_hp => most,
            (first, _) => first,
        }
    }
}
