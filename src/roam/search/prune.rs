//! Takes out of a graph the nodes that some best route does without, until none is left.

use crate::Error;
use crate::roam::budget::Budget;
use crate::roam::graph::{Direction, Edge, Graph, IN, OUT, reversed};
use crate::roam::rules::{Kind, Node};
use crate::scratch::{TryPush, collected};
use crate::shortcuts::{Shortcut, Shortcuts};

/// Only nodes with this few neighbours are compared with others, and only with `RIVALS` of them. That
/// keeps the time linear.
const FEW: usize = 8;
const RIVALS: usize = 32;

/// Whether two nodes with more than `RIVALS` neighbours each are joined takes a long scan. Those scans get
/// the work of this many passes over the graph. After that the answer is no, which only keeps more nodes.
const PASSES: i64 = 4;

/// Stands for the number of neighbours of a node that is gone.
const GONE: u32 = u32::MAX;

struct Pruner<'a> {
    graph: &'a Graph,
    is_start: &'a [bool],
    /// Nothing that he drinks is lost to a cap.
    heals_freely: bool,
    shortcuts: Shortcuts,
    degrees: Vec<u32>,
    /// Nodes that have lost a neighbour.
    stale: Vec<u32>,
    long_scans: Budget,
}

/// The nodes keep their numbers, and those that go lose their edges. Lists the things and the goals.
pub fn prune(
    graph: &mut Graph,
    is_start: &[bool],
    heals_freely: bool,
    shortcuts: Shortcuts,
) -> Result<(), Error> {
    let degrees = collected(graph.ids().map(|id| graph.edges(id).len() as u32))?;
    let long_scans = Budget::new(PASSES * graph.size() as i64);
    let mut pruner =
        Pruner { graph, is_start, heals_freely, shortcuts, degrees, stale: Vec::new(), long_scans };
    for id in graph.ids() {
        pruner.examine(id)?;
        while let Some(id) = pruner.stale.pop() {
            pruner.examine(id)?;
        }
    }

    let (degrees, mut kept) = (pruner.degrees, 0);
    for id in 0..degrees.len() {
        let first = std::mem::replace(&mut graph.firsts[id], kept);
        if degrees[id] != GONE {
            for at in first..graph.firsts[id + 1] {
                graph.edges[kept] = graph.edges[at];
                kept += usize::from(degrees[graph.edges[at].other as usize] != GONE);
            }
            graph.list(id as u32)?;
        }
    }
    graph.firsts[degrees.len()] = kept;
    graph.edges.truncate(kept);
    Ok(())
}

impl Pruner<'_> {
    fn examine(&mut self, id: u32) -> Result<(), Error> {
        let node = self.graph.node(id);
        let is_kept = node.is_goal || self.is_start[id as usize] || !self.graph.pieces.is_empty();
        if self.degrees[id as usize] as usize > FEW || is_kept {
            return Ok(());
        }
        let (mut edges, mut len) = ([Edge::default(); FEW], 0);
        for &edge in self.graph.edges(id) {
            if self.degrees[edge.other as usize] != GONE {
                edges[len] = edge;
                len += 1;
            }
        }
        let edges = &edges[..len];
        let is_needless = !node.is_prize()
            && (self.shortcuts.has(Shortcut::Bypasses) && self.is_bypassed(edges)
                || self.shortcuts.has(Shortcut::Rivals) && self.has_a_better_rival(id, edges));
        if is_needless {
            self.degrees[id as usize] = GONE;
            for edge in edges {
                self.degrees[edge.other as usize] -= 1;
                self.stale.try_push(edge.other)?;
            }
        }
        Ok(())
    }

    /// Whether `a` is `b`, or has an edge to it in this direction.
    fn joins(&mut self, a: u32, b: u32, direction: Direction) -> bool {
        let (of_a, of_b) = (self.graph.edges(a).len(), self.graph.edges(b).len());
        if a == b {
            return true;
        } else if of_a.min(of_b) > RIVALS {
            if self.long_scans.is_spent() {
                return false;
            }
            self.long_scans.charge(of_a.min(of_b));
        }
        match of_a < of_b {
            true => self.graph.beside(a, direction).any(|id| id == b),
            false => self.graph.beside(b, reversed(direction)).any(|id| id == a),
        }
    }

    /// Whether each way through a node with these edges is one move without it.
    fn is_bypassed(&mut self, edges: &[Edge]) -> bool {
        let ends = |direction| {
            edges.iter().filter(move |edge| edge.direction & direction != 0).map(|edge| edge.other)
        };
        ends(IN).all(|from| ends(OUT).all(|to| self.joins(from, to, OUT)))
    }

    /// Whether another node has all of this one's edges, and asks no more.
    fn has_a_better_rival(&mut self, id: u32, edges: &[Edge]) -> bool {
        let (node, heals_freely) = (self.graph.node(id), self.heals_freely);
        let asks_no_more = |rival: Node| match rival.kind {
            _ if rival.is_goal => false,
            Kind::Floor | Kind::Key => true,
            Kind::Potion => heals_freely,
            // A trap can be paid twice, so it never stands in for a monster.
            Kind::Trap => node.kind == Kind::Trap && rival.value >= node.value,
            Kind::Monster => rival.value >= node.value,
            Kind::Door | Kind::Gate => (rival.kind, rival.colour) == (node.kind, node.colour),
        };
        let neighbours = edges.iter().map(|edge| self.graph.edges(edge.other));
        let rivals = neighbours.min_by_key(|edges| edges.len()).unwrap_or_default();
        rivals.iter().take(RIVALS).map(|edge| edge.other).any(|rival| {
            rival != id
                && self.degrees[rival as usize] != GONE
                && asks_no_more(self.graph.node(rival))
                && edges.iter().all(|edge| self.joins(rival, edge.other, edge.direction))
        })
    }
}
