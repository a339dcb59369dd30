//! The nodes that some play enters.
//!
//! He can go on from any such node to each neighbour that is no lock. Whether he can also open a lock
//! depends on the keys that he has left by then, so that takes a trial with the lock as its goal.

use crate::Error;
use crate::roam::budget::Budget;
use crate::roam::graph::{Graph, OUT};
use crate::roam::rules::{Kind, Node};
use crate::roam::search::Question;
use crate::roam::search::reduce::{Detail, Reduced, Starts};
use crate::roam::search::trial::{Trials, Verdict};
use crate::scratch::{TryPush, filled_vec};

struct Reach<'a> {
    graph: &'a Graph,
    is_reached: Vec<bool>,
    /// Locks beside reached nodes, which are not reached yet or have been since.
    locks: Vec<u32>,
}

pub fn nodes(
    graph: &Graph,
    start: u32,
    question: &Question,
    budget: &mut Budget,
) -> Result<Vec<bool>, Error> {
    let mut reach =
        Reach { graph, is_reached: filled_vec(graph.nodes.len(), false)?, locks: Vec::new() };
    reach.add(start)?;
    // One win opens many locks, which then need no trials of their own.
    if let Some(&goal) = graph.goals.first().filter(|_| !reach.locks.is_empty()) {
        let things = things_on_a_way_to(goal, graph, start, question, budget.left() / 3, budget)?;
        things.into_iter().flatten().try_for_each(|id| reach.add(id))?;
    }
    let keys = question.colours() | graph.colours(Kind::Key);
    let mut is_tried = filled_vec(graph.nodes.len(), false)?;
    while let Some(lock) = reach.locks.pop() {
        if reach.is_reached[lock as usize]
            || std::mem::replace(&mut is_tried[lock as usize], true)
            || !graph.node(lock).opens_to(keys)
        {
            continue;
        } else if budget.is_spent() {
            return Err(Error::TooHard);
        }
        let things = things_on_a_way_to(lock, graph, start, question, budget.left(), budget)?;
        things.ok_or(Error::TooHard)?.into_iter().try_for_each(|id| reach.add(id))?;
    }
    Ok(reach.is_reached)
}

impl Reach<'_> {
    /// Adds a node, and all that lies beyond it short of a lock.
    fn add(&mut self, id: u32) -> Result<(), Error> {
        if std::mem::replace(&mut self.is_reached[id as usize], true) {
            return Ok(());
        }
        let mut pending = filled_vec(1, id)?;
        while let Some(id) = pending.pop() {
            for next in self.graph.beside(id, OUT).filter(|_| !self.graph.node(id).is_goal) {
                if self.graph.node(next).is_lock() {
                    self.locks.try_push(next)?;
                } else if !std::mem::replace(&mut self.is_reached[next as usize], true) {
                    pending.try_push(next)?;
                }
            }
        }
        Ok(())
    }
}

/// What some play uses up to `target`, that included. It is empty if no play gets there, and `None` if
/// that takes more work than the `allowance`.
fn things_on_a_way_to(
    target: u32,
    graph: &Graph,
    start: u32,
    question: &Question,
    allowance: i64,
    budget: &mut Budget,
) -> Result<Option<Vec<u32>>, Error> {
    // A play ends at a goal, so the real ones are walls.
    let seen_as = |id| match graph.node(id) {
        node if id == target => Some(Node { is_goal: true, ..node }),
        node => Some(node).filter(|node| !node.is_goal),
    };
    let (aimed, ids) = graph.with(&seen_as)?;
    let start = ids[start as usize];
    let reduced = Reduced::new(&aimed, Detail::Locks, Starts::One(start), question)?;
    let mut trials = Trials::new(reduced, Detail::Locks, question)?;
    budget.charge(4 * graph.size());
    let mut things = Vec::new();
    match trials.run(start, 1, 1, allowance, budget)? {
        Verdict::OutOfWork => return Ok(None),
        Verdict::Lost => {}
        Verdict::Won(win) => {
            let mut is_used = filled_vec(trials.graph().nodes.len(), false)?;
            win.stops.iter().for_each(|stop| is_used[stop.id as usize] = true);
            for &id in graph.things.iter().chain([&target]) {
                let stop = trials.reduced().of[ids[id as usize] as usize];
                if is_used.get(stop as usize) == Some(&true) {
                    things.try_push(id)?;
                }
            }
        }
    }
    Ok(Some(things))
}
