//! Takes out of a graph the nodes that some best route does without, until none is left.

use super::graph::Graph;
use super::node::{Kind, Node};
use crate::Error;
use crate::scratch::{TryPush, collected};

/// Only nodes with this few neighbours are compared with others, and only with `RIVALS` of them. That
/// keeps the time linear.
const FEW: usize = 8;
const RIVALS: usize = 32;

/// Stands for the number of neighbours of a node that is gone.
const GONE: u32 = u32::MAX;

struct Pruner<'a> {
    graph: &'a mut Graph,
    is_start: &'a [bool],
    /// Nothing that he drinks is lost to a cap.
    heals_freely: bool,
    degrees: Vec<u32>,
    /// Nodes that have lost a neighbour.
    stale: Vec<u32>,
}

/// The nodes keep their numbers, and those that go lose their edges. Lists the things and the goals.
pub(super) fn prune(graph: &mut Graph, is_start: &[bool], heals_freely: bool) -> Result<(), Error> {
    let count = graph.nodes.len() as u32;
    let mut pruner = Pruner {
        degrees: collected(graph.nodes.iter().map(|node| node.len))?,
        stale: Vec::new(),
        graph,
        is_start,
        heals_freely,
    };
    for id in 0..count {
        pruner.examine(id)?;
        while let Some(id) = pruner.stale.pop() {
            pruner.examine(id)?;
        }
    }

    let (degrees, mut kept) = (pruner.degrees, 0);
    for id in 0..count {
        let (node, first) = (&mut graph.nodes[id as usize], kept);
        let is_gone = degrees[id as usize] == GONE;
        for at in node.first..node.first + if is_gone { 0 } else { node.len as usize } {
            graph.edges[kept] = graph.edges[at];
            kept += usize::from(degrees[graph.edges[at] as usize] != GONE);
        }
        (node.first, node.len) = (first, (kept - first) as u32);
        if !is_gone {
            debug_assert_eq!(node.len, degrees[id as usize]);
            graph.list(id)?;
        }
    }
    graph.edges.truncate(kept);
    Ok(())
}

impl Pruner<'_> {
    fn examine(&mut self, id: u32) -> Result<(), Error> {
        let node = self.graph.node(id);
        if self.degrees[id as usize] as usize > FEW || node.is_goal || self.is_start[id as usize] {
            return Ok(());
        }
        let (mut beside, mut len) = ([0; FEW], 0);
        for next in self.beside(id) {
            beside[len] = next;
            len += 1;
        }
        let is_needless = match (node.kind, &beside[..len]) {
            (Kind::Potion, &[guard]) => self.costs_its_worth(guard, node.value),
            (Kind::Potion | Kind::Key, _) => false,
            (_, [] | [_]) => true,
            (_, &[a, b]) if self.are_beside(a, b) => true,
            (_, &[a, b]) if self.joins(id, a, b) || self.joins(id, b, a) => true,
            (_, beside) => self.has_a_better_rival(id, beside),
        };
        if is_needless {
            self.degrees[id as usize] = GONE;
            for &next in &beside[..len] {
                self.degrees[next as usize] -= 1;
                self.stale.try_push(next)?;
            }
        }
        Ok(())
    }

    fn beside(&self, id: u32) -> impl Iterator<Item = u32> {
        let all = self.graph.beside(id).iter().copied();
        all.filter(|&next| self.degrees[next as usize] != GONE)
    }

    fn are_beside(&self, a: u32, b: u32) -> bool {
        let (of_a, of_b) = (self.graph.beside(a), self.graph.beside(b));
        match of_a.len() < of_b.len() {
            true => of_a.contains(&b),
            false => of_b.contains(&a),
        }
    }

    /// Whether `id` is a passage between two nodes, and no start or goal.
    fn is_passage(&self, id: u32) -> bool {
        self.degrees[id as usize] == 2
            && !self.is_start[id as usize]
            && !self.graph.node(id).is_goal
    }

    /// For a potion that lies behind nothing but this guard.
    fn costs_its_worth(&self, guard: u32, healing: i64) -> bool {
        let node = self.graph.node(guard);
        self.heals_freely && self.is_passage(guard) && node.damage() >= healing - node.trap_damage()
    }

    /// Adds the trap `id` to the next one in a corridor, which then lies beside `other`.
    fn joins(&mut self, id: u32, next: u32, other: u32) -> bool {
        let is_trap = |id| self.graph.node(id).kind == Kind::Trap;
        if !(is_trap(id) && is_trap(next) && self.is_passage(next))
            || self.graph.beside(other).len() > RIVALS
        {
            return false;
        }
        self.graph.nodes[next as usize].value += self.graph.node(id).value;
        for (from, to) in [(next, other), (other, next)] {
            let Node { first, len, .. } = self.graph.node(from);
            let edges = &mut self.graph.edges[first..][..len as usize];
            edges.iter_mut().filter(|edge| **edge == id).for_each(|edge| *edge = to);
            self.degrees[from as usize] += 1;
        }
        true
    }

    /// Whether another node leads to all of this one's neighbours, and asks no more.
    fn has_a_better_rival(&self, id: u32, beside: &[u32]) -> bool {
        let node = self.graph.node(id);
        let asks_no_more = |rival: Node| match rival.kind {
            _ if rival.is_goal => false,
            Kind::Floor | Kind::Key => true,
            Kind::Potion => self.heals_freely,
            // A trap can be paid twice, so it never stands in for a monster.
            Kind::Trap => node.kind == Kind::Trap && rival.value >= node.value,
            Kind::Monster => rival.value >= node.value,
            Kind::Door | Kind::Gate => (rival.kind, rival.colour) == (node.kind, node.colour),
        };
        let loneliest = beside.iter().min_by_key(|&&next| self.graph.node(next).len);
        let rivals = loneliest.map_or(&[][..], |&next| self.graph.beside(next));
        rivals.iter().take(RIVALS).any(|&rival| {
            rival != id
                && self.degrees[rival as usize] != GONE
                && asks_no_more(self.graph.node(rival))
                && (beside.iter()).all(|&next| next == rival || self.are_beside(next, rival))
        })
    }
}
