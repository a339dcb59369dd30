//! A health that is enough, for every node at once and in the time of one shortest path.
//!
//! It is Dijkstra's algorithm backwards, in which a potion lowers the need. No node is reopened, so
//! no way passes a potion twice and each can really be walked. It misses ways that turn back.

use super::distances::{Queue, goal_needs};
use super::graph::Graph;
use super::tour::{Stop, Tour};
use crate::scratch::{TryPush, filled_vec};
use crate::{Error, UNREACHABLE};

#[derive(Clone, Copy)]
struct Label {
    need: i64,
    next: u32,
    is_final: bool,
}

#[derive(Default)]
pub(super) struct Guess {
    pub cap: i64,
    labels: Vec<Label>,
}

impl Guess {
    pub fn new(graph: &Graph, cap: i64) -> Result<Self, Error> {
        let unknown = Label {
            need: UNREACHABLE,
            next: 0,
            is_final: false,
        };
        let labels = filled_vec(graph.nodes.len(), unknown)?;
        let (mut guess, mut queue) = (Self { cap, labels }, Queue::default());
        for (goal, need) in goal_needs(graph).filter(|&(_, need)| need <= cap) {
            guess.labels[goal as usize].need = need;
            queue.push(need, goal.into())?;
        }
        while let Some((_, id)) = queue.pop() {
            if !std::mem::replace(&mut guess.labels[id as usize].is_final, true) {
                for &before in graph.beside(id as u32) {
                    if guess.improves(graph, before, id as u32) {
                        queue.push(guess.need(before), before.into())?;
                    }
                }
            }
        }
        for &id in &graph.dead_ends {
            guess.improves(graph, id, graph.beside(id)[0]);
        }
        Ok(guess)
    }

    /// Lets the way from `id` go on to `next`, if that needs less.
    #[inline(always)]
    fn improves(&mut self, graph: &Graph, id: u32, next: u32) -> bool {
        let (node, to_leave) = (graph.node(id), self.need(next));
        let need = to_leave.saturating_sub(node.value).max(1);
        let label = &mut self.labels[id as usize];
        let improves = !label.is_final && need < label.need && need <= self.cap && !node.is_goal();
        if improves {
            (label.need, label.next) = (need, next);
        }
        improves
    }

    pub fn need(&self, id: u32) -> i64 {
        self.labels[id as usize].need
    }

    /// For a node that has a need.
    pub fn tour(&self, graph: &Graph, mut id: u32) -> Result<Tour, Error> {
        let mut tour = Tour::default();
        loop {
            let node = graph.node(id);
            tour.last_damage += node.damage();
            if node.is_goal() {
                return Ok(tour);
            } else if node.is_potion() {
                let damage = std::mem::take(&mut tour.last_damage);
                tour.stops.try_push(Stop {
                    node: id,
                    damage,
                    healing: node.value,
                })?;
            }
            id = self.labels[id as usize].next;
        }
    }
}
