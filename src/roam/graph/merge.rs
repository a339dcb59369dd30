//! Makes one node of many.

use super::{Direction, Edge, Graph, NONE, OUT};
use crate::Error;
use crate::roam::rules::Node;
use crate::scratch::{TryPush, filled_vec};

/// The nodes of a graph, sorted into groups.
pub struct Groups {
    /// For each node its group, or `NONE`.
    pub of: Vec<u32>,
    /// The nodes, those of one group together.
    members: Vec<u32>,
    /// What each group is worth.
    nodes: Vec<Node>,
}

impl Graph {
    /// All nodes, as a depth-first search finishes them. It takes the moves that it `may_take`.
    pub fn finishing_order(&self, may_take: impl Fn(u32, u32) -> bool) -> Result<Vec<u32>, Error> {
        let (mut is_seen, mut order) = (filled_vec(self.nodes.len(), false)?, Vec::new());
        let mut path = Vec::new();
        for root in self.ids() {
            let mut next = Some(root).filter(|&id| !is_seen[id as usize]);
            loop {
                if let Some(id) = next {
                    is_seen[id as usize] = true;
                    path.try_push((id, self.beside(id, OUT)))?;
                }
                let Some((id, beside)) = path.last_mut() else { break };
                next = beside.find(|&next| !is_seen[next as usize] && may_take(*id, next));
                if next.is_none() {
                    order.try_push(*id)?;
                    path.pop();
                }
            }
        }
        Ok(order)
    }

    /// Takes each node of `order` that has no group yet, and makes it one with all the nodes that hang
    /// together with it. Two hang together if both `can_join`, and an edge joins them in `direction`.
    /// `seen_as` says what a node is worth, or `None` to leave it out.
    #[inline]
    pub fn groups(
        &self,
        order: impl Iterator<Item = u32>,
        direction: Direction,
        seen_as: impl Fn(u32) -> Option<Node>,
        can_join: impl Fn(Node) -> bool,
    ) -> Result<Groups, Error> {
        let (mut of, mut members, mut nodes) =
            (filled_vec(self.nodes.len(), NONE)?, vec![], vec![]);
        members.try_reserve_exact(of.len())?;
        nodes.try_reserve_exact(of.len())?;
        for first in order {
            let is_new = of[first as usize] == NONE;
            let Some(mut node) = is_new.then(|| seen_as(first)).flatten() else {
                continue;
            };
            let (group, mut at) = (nodes.len() as u32, members.len());
            of[first as usize] = group;
            members.push(first);
            while let Some(&member) = members.get(at).filter(|_| can_join(node)) {
                for next in self.beside(member, direction) {
                    if of[next as usize] == NONE
                        && let Some(joined) = seen_as(next).filter(|&next| can_join(next))
                    {
                        of[next as usize] = group;
                        members.push(next);
                        node.value += joined.value;
                        node.kind = if joined.is_thing() { joined.kind } else { node.kind };
                    }
                }
                at += 1;
            }
            nodes.push(node);
        }
        Ok(Groups { of, members, nodes })
    }

    /// A copy with other nodes, or without some. Also returns each old node's new one.
    pub fn with(&self, seen_as: &dyn Fn(u32) -> Option<Node>) -> Result<(Self, Vec<u32>), Error> {
        let (mut graph, of) = self.merged(self.groups(self.ids(), OUT, seen_as, |_| false)?)?;
        graph.ids().try_for_each(|id| graph.list(id))?;
        Ok((graph, of))
    }

    /// A graph with a node for each group, and one edge at most between any two. Its things and goals
    /// are not listed yet. Also returns each old node's new one.
    pub fn merged(&self, Groups { of, members, nodes }: Groups) -> Result<(Self, Vec<u32>), Error> {
        let (mut firsts, mut edges) = (filled_vec(nodes.len() + 1, 0)?, Vec::<Edge>::new());
        let mut latest_edge_to = filled_vec(nodes.len(), usize::MAX)?;
        edges.try_reserve_exact(self.edges.len())?;
        for member in members {
            let id = of[member as usize];
            let first = firsts[id as usize];
            for &Edge { other, direction } in self.edges(member) {
                let other = of[other as usize];
                if other == NONE || other == id {
                    continue;
                }
                let at = &mut latest_edge_to[other as usize];
                if (first..edges.len()).contains(at) {
                    edges[*at].direction |= direction;
                } else {
                    *at = edges.len();
                    edges.try_push(Edge { other, direction })?;
                }
            }
            firsts[id as usize + 1] = edges.len();
        }
        let mut pieces = Vec::new();
        for id in self.pieces.iter().map(|piece| of[piece.0 as usize]).filter(|&id| id != NONE) {
            pieces.try_push((id, nodes[id as usize]))?;
        }
        Ok((Self { nodes, firsts, edges, pieces, ..Self::default() }, of))
    }
}
