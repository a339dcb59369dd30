//! The way of least damage from one node to another.
//!
//! It floods from both ends until they meet. One floor can have thousands of neighbours, and two floods
//! that meet on it need not look at any of them.

use super::graph::{Graph, NONE};
use super::queue::{QUEUEING, Queue, Visits};
use crate::scratch::{TryPush, filled_vec};
use crate::{Error, UNREACHABLE};

/// The flood from the targets may do this many times the work of the other, since a route steers by it.
const BACKWARD_SHARE: i64 = 8;

#[derive(Clone, Copy, Default)]
struct Label {
    /// From the flood's own end, with this node's toll.
    damage: i64,
    parent: u32,
}

struct Flood {
    visits: Visits,
    labels: Vec<Label>,
    queue: Queue,
    work: i64,
}

impl Flood {
    fn new(nodes: usize) -> Result<Self, Error> {
        Ok(Self {
            visits: Visits::new(nodes)?,
            labels: filled_vec(nodes, Label::default())?,
            queue: Queue::default(),
            work: 0,
        })
    }

    fn restart(&mut self) {
        self.visits.restart();
        self.queue.restart(0);
        self.work = 0;
    }

    /// Only entering a node costs, so the first way found into it is the best.
    #[inline(always)]
    fn reach(&mut self, id: u32, damage: i64, parent: u32) -> Result<(), Error> {
        if self.visits.is_first(id) {
            self.labels[id as usize] = Label { damage, parent };
            self.work += QUEUEING;
            self.queue.push(damage, id)?;
        }
        Ok(())
    }

    /// From `id` back to the flood's own end.
    fn way_back(&self, id: u32) -> impl Iterator<Item = u32> {
        let parent = |&id: &u32| Some(self.labels[id as usize].parent).filter(|&id| id != NONE);
        std::iter::successors(Some(id), parent)
    }
}

pub(super) struct Legs<'a> {
    graph: &'a Graph,
    forward: Flood,
    backward: Flood,
    /// No node that the backward flood missed has less damage ahead of it.
    horizon: i64,
    /// Of the last way found, without its first node.
    pub path: Vec<u32>,
    pub work: i64,
}

impl<'a> Legs<'a> {
    pub fn new(graph: &'a Graph) -> Result<Self, Error> {
        Ok(Self {
            graph,
            forward: Flood::new(graph.nodes.len())?,
            backward: Flood::new(graph.nodes.len())?,
            horizon: 0,
            path: Vec::new(),
            work: 0,
        })
    }

    /// The least sum of the tolls between `from` and any of the `targets`, if that is below `limit`.
    /// A node without a toll is barred, and so is a goal.
    pub fn find(
        &mut self,
        from: u32,
        targets: impl IntoIterator<Item = u32>,
        limit: i64,
        toll: impl Fn(u32) -> Option<i64>,
    ) -> Result<Option<i64>, Error> {
        self.forward.restart();
        self.backward.restart();
        self.forward.reach(from, 0, NONE)?;
        for target in targets {
            debug_assert_ne!(target, from);
            self.backward.reach(target, 0, NONE)?;
        }
        self.meet(limit, &toll)
    }

    fn meet(
        &mut self,
        limit: i64,
        toll: &dyn Fn(u32) -> Option<i64>,
    ) -> Result<Option<i64>, Error> {
        let (graph, forward, backward) = (self.graph, &mut self.forward, &mut self.backward);
        let (mut least, mut meeting) = (limit, None);
        while let (Some(ahead), Some(behind)) = (forward.queue.peek(), backward.queue.peek())
            && ahead.0 + behind.0 < least
        {
            let after = |flood: &Flood, id| flood.work + i64::from(graph.node(id).len);
            let goes_forward = after(forward, ahead.1) * BACKWARD_SHARE < after(backward, behind.1);
            let (flood, other, (so_far, id)) = match goes_forward {
                true => (&mut *forward, &*backward, ahead),
                false => (&mut *backward, &*forward, behind),
            };
            flood.queue.pop();
            flood.work = after(flood, id);
            for &next in graph.beside(id) {
                let whole = so_far + other.labels[next as usize].damage;
                if other.visits.has(next) && whole < least {
                    least = whole;
                    meeting = Some(if goes_forward { (id, next) } else { (next, id) });
                }
                if let Some(toll) = toll(next).filter(|_| !graph.node(next).is_goal) {
                    flood.reach(next, so_far + toll, id)?;
                }
            }
        }
        self.work += forward.work + backward.work;
        self.horizon = least.min(backward.queue.peek().map_or(UNREACHABLE, |behind| behind.0));
        let Some((last_ahead, first_behind)) = meeting else {
            return Ok(None);
        };
        self.path.clear();
        forward.way_back(last_ahead).try_for_each(|id| self.path.try_push(id))?;
        self.path.pop();
        self.path.reverse();
        backward.way_back(first_behind).try_for_each(|id| self.path.try_push(id))?;
        Ok(Some(least))
    }

    /// After `find`: a lower bound for the tolls between this node and a target. From one node to the
    /// next it falls by no more than the toll.
    #[inline(always)]
    pub fn ahead_of(&self, id: u32) -> i64 {
        let labels = &self.backward.labels;
        match self.backward.visits.has(id) {
            true => labels.get(labels[id as usize].parent as usize).map_or(0, |next| next.damage),
            false => self.horizon,
        }
    }
}
